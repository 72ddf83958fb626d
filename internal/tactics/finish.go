package tactics

import (
	"slices"

	"github.com/seabattle/seabattle/internal/layouts"
)

// lie is a way that a ship hit on some cell may lie.
type lie struct {
	arms   arms
	chance float64
}

// FinishCost is the misses that a shot at a cell is expected to bring, by hitting
// a ship that then has to be finished.
func (s *Survey) FinishCost(c layouts.Cell) float64 {
	var lies []lie
	for _, at := range s.fresh {
		if slices.Contains(at.cells, c) {
			lies = append(lies, lie{s.arms(at, c), at.chance})
		}
	}
	return missesToFinish(lies, arms{})
}

func (s *Survey) sumFinishing(all [][Features]float64) {
	const usual = 20 // the classic fleet has up to 19 on a cell
	room, lies := make([]lie, usual*len(s.cells)), make([][]lie, len(s.cells))
	for c := range lies {
		lies[c] = room[usual*c:][:0:usual]
	}
	for _, at := range s.fresh {
		for _, c := range at.cells {
			lies[c] = append(lies[c], lie{s.arms(at, c), at.chance})
		}
	}
	for c := range lies {
		all[c][finishCost] = missesToFinish(lies[c], arms{})
	}
}

// missesToFinish sums, by chance, the misses that sinking a ship takes once so
// much of it is hit, always firing the likeliest way. It spoils lies.
func missesToFinish(lies []lie, hit arms) float64 {
	var chances [len(hit)]float64
	afloat := lies[:0]
	for _, l := range lies {
		if l.arms == hit {
			continue
		}
		afloat = append(afloat, l)
		for way, decks := range l.arms {
			if decks > hit[way] {
				chances[way] += l.chance
			}
		}
	}
	if len(afloat) < 2 {
		return 0
	}
	best := 0
	for way, chance := range chances {
		if chance > chances[best] {
			best = way
		}
	}
	hits, missed := 0, 0.0
	for i, l := range afloat {
		if l.arms[best] > hit[best] {
			afloat[i], afloat[hits] = afloat[hits], l
			hits++
		} else {
			missed += l.chance
		}
	}
	further := hit
	further[best]++
	return missed + missesToFinish(afloat[:hits], further) + missesToFinish(afloat[hits:], hit)
}
