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
		next := int(from) + step
		for int(a[way]) < room[way] && slices.Contains(at.cells, geom.Cell(next)) {
			a[way]++
			next += step
		}
	}
	return a
}

// pose is a way that a ship hit on some cell may lie.
type pose struct {
	arms   arms
	chance float64
}

// finishCosts gives, for each cell, the misses that a shot there is expected to
// bring, by hitting a ship that then has to be finished.
func (s *Survey) finishCosts() []float64 {
	counts := make([]int, len(s.cells))
	all := 0
	for _, at := range s.fresh {
		for _, c := range at.cells {
			counts[c]++
		}
		all += len(at.cells)
	}
	room := make([]pose, all) // one allocation for all the lists
	poses := make([][]pose, len(s.cells))
	for c, n := range counts {
		poses[c] = room[:0:n]
		room = room[n:]
	}
	for _, at := range s.fresh {
		for _, c := range at.cells {
			poses[c] = append(poses[c], pose{s.arms(at, c), at.chance})
		}
	}
	costs := make([]float64, len(s.cells))
	for c := range costs {
		costs[c] = missesToFinish(poses[c], arms{})
	}
	return costs
}

// missesToFinish sums, by chance, the misses that sinking a ship takes once so
// much of it is hit, always firing the likeposest way. It overwrites poses.
func missesToFinish(poses []pose, hit arms) float64 {
	var chances [len(hit)]float64
	afloat := poses[:0]
	for _, p := range poses {
		if p.arms == hit {
			continue
		}
		afloat = append(afloat, p)
		for way, decks := range p.arms {
			if decks > hit[way] {
				chances[way] += p.chance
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
	for i, p := range afloat {
		if p.arms[best] > hit[best] {
			afloat[i], afloat[hits] = afloat[hits], p
			hits++
		} else {
			missed += p.chance
		}
	}
	further := hit
	further[best]++
	return missed + missesToFinish(afloat[:hits], further) + missesToFinish(afloat[hits:], hit)
}
