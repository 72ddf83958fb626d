package tactics

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// arms counts a ship's decks in a row to the left and right of one of its cells,
// and above and below.
type arms [4]int8

func (s *Survey) arms(at spot, from geom.Cell) (a arms) {
	if len(at.cells) == 1 {
		return a
	}
	col := int(from) % s.Width
	room := [...]int{col, s.Width - 1 - col, s.Height, s.Height}
	for way, step := range [...]int{-1, 1, -s.Width, s.Width} {
		for next := int(from) + step; int(a[way]) < room[way] && slices.Contains(at.cells, geom.Cell(next)); next += step {
			a[way]++
		}
	}
	return a
}

// lie is a way that a ship hit on some cell may lie.
type lie struct {
	arms   arms
	chance float64
}

// finishCosts gives, for each cell, the misses that a shot there is expected to
// bring, by hitting a ship that then has to be finished.
func (s *Survey) finishCosts() []float64 {
	counts, all := make([]int, len(s.cells)), 0
	for _, at := range s.fresh {
		for _, c := range at.cells {
			counts[c]++
		}
		all += len(at.cells)
	}
	room, lies := make([]lie, all), make([][]lie, len(s.cells))
	for c, n := range counts {
		lies[c], room = room[:0:n], room[n:]
	}
	for _, at := range s.fresh {
		for _, c := range at.cells {
			lies[c] = append(lies[c], lie{s.arms(at, c), at.chance})
		}
	}
	costs := make([]float64, len(s.cells))
	for c := range costs {
		costs[c] = missesToFinish(lies[c], arms{})
	}
	return costs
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
