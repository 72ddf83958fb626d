package solver

import (
	"context"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
)

// cover sums up the spots that could cover a needed cell.
type cover struct {
	spots       int
	last        Spot
	anyClass    bool // they are of several classes, or one is grown
	anyUnspaced bool
}

// narrow fixes the pieces that have one spot left, and drops the spots that
// would leave a needed cell with none. Where all pieces are spaced, it leaves
// no spot with a needed cell in its halo; the sweep relies on that.
func (p *Problem) narrow(ctx context.Context) error {
	covers := make([]cover, p.Cells())
	for !p.impossible {
		if err := deadline.Err(ctx); err != nil {
			return err
		}
		before := p.size()
		if err := p.narrowByClues(); err != nil {
			return err
		}
		p.listNeeded()
		if len(p.needed) == 0 && before.clues == 0 {
			break
		}
		p.narrowByCovers(covers)
		if p.size() == before {
			break
		}
	}
	return nil
}

// problemSize changes whenever a deduction is made.
type problemSize struct{ spots, fixed, clues int }

func (p *Problem) size() problemSize {
	return problemSize{len(p.spots), len(p.fixed), len(p.table.clues)}
}

func (p *Problem) listNeeded() {
	p.needed = p.needed[:0]
	for c := range Cell(p.Cells()) {
		if p.facts[c].needed {
			p.needed = append(p.needed, c)
		}
	}
}

func (p *Problem) narrowByCovers(covers []cover) {
	p.findCovers(covers)
	fixedBefore := len(p.fixed)
	for _, c := range p.needed {
		cover := covers[c]
		switch {
		case !p.facts[c].needed: // a piece that was just fixed covers it
		case cover.spots == 0:
			p.impossible = true
		case cover.spots == 1 && !cover.anyClass:
			p.fix(cover.last)
		}
	}
	if len(p.fixed) == fixedBefore {
		p.dropBlockingSpots(covers)
		return
	}
	p.spots = slices.DeleteFunc(p.spots, func(s Spot) bool { return p.left[s.Class] == 0 || !p.isOpen(s) })
}

func (p *Problem) findCovers(covers []cover) {
	clear(covers)
	for _, s := range p.spots {
		for _, c := range s.Cells {
			if !p.facts[c].needed {
				continue
			}
			cover := &covers[c]
			if cover.spots > 0 && cover.last.Class != s.Class {
				cover.anyClass = true
			}
			cover.count(&p.Classes[s.Class])
			cover.last = s
		}
	}
	for k := range p.Classes {
		if !p.mustGrow(k) {
			continue
		}
		for _, c := range p.needed {
			if p.couldHold(c, k) {
				covers[c].anyClass = true
				covers[c].count(&p.Classes[k])
			}
		}
	}
}

func (c *cover) count(class *Class) {
	c.spots++
	if !class.spaced {
		c.anyUnspaced = true
	}
}

// dropBlockingSpots drops the spots that would keep a needed cell from being covered.
func (p *Problem) dropBlockingSpots(covers []cover) {
	byClass := make([][]Cell, len(p.Classes)) // the needed cells that a class's last piece must cover
	byCell := make([][]Cell, p.Cells())       // the needed cells that a spaced piece here must cover
	for _, c := range p.needed {
		cover := covers[c]
		class := cover.last.Class
		if !cover.anyClass && p.left[class] == 1 {
			byClass[class] = append(byClass[class], c)
		}
		if !cover.anyUnspaced {
			for _, next := range p.halo[c] {
				byCell[next] = append(byCell[next], c)
			}
		}
	}
	p.spots = slices.DeleteFunc(p.spots, func(s Spot) bool {
		if p.Classes[s.Class].spaced {
			for _, c := range s.Cells {
				if !containsAll(s.Cells, byCell[c]) {
					return true
				}
			}
		}
		return !containsAll(s.Cells, byClass[s.Class])
	})
}
