package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// cover sums up the spots that could cover a needed cell.
type cover struct {
	spots int
	last  Spot
	mixed bool // they are of several classes
	loose bool // one of them is not spaced
}

// narrow fixes the pieces that have one spot left, and drops the spots that
// would leave a needed cell with none. Where all pieces are spaced, it leaves
// no spot with a needed cell in its halo; the sweep relies on that.
func (p *Problem) narrow(ctx context.Context) error {
	covers := make([]cover, p.Cells())
	for changed := true; changed && !p.impossible; {
		spots, fixed, clues := len(p.Spots), len(p.Fixed), len(p.table.clues)
		if err := cmp.Or(deadline.Err(ctx), p.dropByClues()); err != nil {
			return err
		}
		p.needed = p.needed[:0]
		for c := range Cell(p.Cells()) {
			if p.facts[c].needed {
				p.needed = append(p.needed, c)
			}
		}
		if len(p.needed) == 0 && clues == 0 {
			break
		}
		p.findCovers(covers)
		for _, c := range p.needed {
			switch cover := covers[c]; {
			case !p.facts[c].needed:
			case cover.spots == 0:
				p.impossible = true
			case cover.spots == 1 && !cover.mixed:
				p.fix(cover.last)
			}
		}
		if len(p.Fixed) > fixed {
			p.Spots = slices.DeleteFunc(p.Spots, func(s Spot) bool { return p.Left[s.Class] == 0 || !p.open(s) })
		} else {
			p.dropSpoilers(covers)
		}
		changed = len(p.Fixed) > fixed || len(p.Spots) < spots || len(p.table.clues) < clues
	}
	return nil
}

func (p *Problem) findCovers(covers []cover) {
	clear(covers)
	for _, s := range p.Spots {
		for _, c := range s.Cells {
			if at := &covers[c]; p.facts[c].needed {
				at.mixed = at.mixed || at.spots > 0 && at.last.Class != s.Class
				at.loose = at.loose || !p.Classes[s.Class].Spaced
				at.spots, at.last = at.spots+1, s
			}
		}
	}
	for k, left := range p.Left {
		if left == 0 || !p.Grown(k) {
			continue
		}
		for _, c := range p.needed {
			if at := &covers[c]; p.couldHold(c, k) {
				at.spots, at.mixed, at.loose = at.spots+1, true, at.loose || !p.Classes[k].Spaced
			}
		}
	}
}

// dropSpoilers drops the spots that would keep a needed cell from being covered.
func (p *Problem) dropSpoilers(covers []cover) {
	owed := make([][]Cell, len(p.Classes)) // the cells that a class's last piece must cover
	beside := make([][]Cell, p.Cells())    // the needed cells that a spaced piece here must cover too
	for _, c := range p.needed {
		cover := covers[c]
		if k := cover.last.Class; !cover.mixed && p.Left[k] == 1 {
			owed[k] = append(owed[k], c)
		}
		if !cover.loose {
			for _, next := range p.Halo[c] {
				beside[next] = append(beside[next], c)
			}
		}
	}
	p.Spots = slices.DeleteFunc(p.Spots, func(s Spot) bool {
		if p.Classes[s.Class].Spaced {
			for _, c := range s.Cells {
				if !containsAll(s.Cells, beside[c]) {
					return true
				}
			}
		}
		return !containsAll(s.Cells, owed[s.Class])
	})
}

func containsAll(cells, wanted []Cell) bool {
	for _, c := range wanted {
		if !slices.Contains(cells, c) {
			return false
		}
	}
	return true
}
