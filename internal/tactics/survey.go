package tactics

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/layouts"
)

// Survey is the chances of the ships afloat, sorted for aiming.
type Survey struct {
	*layouts.Problem
	fresh, wounded []spot // with no deck hit, and with some
	cells          []cell
	halos          bool // whether any ship afloat has one

	seen    []int // by cell, the last call of halo that met it
	calls   int
	scratch []layouts.Cell
}

// spot is a place that a ship may have.
type spot struct {
	class  int
	cells  []layouts.Cell
	chance float64
}

// cell holds the chances of what a shot would hit. They are zero once it is fired at.
type cell struct {
	hit            float64 // any ship
	fresh, wounded float64 // of the survey's spots
	sinks          float64 // the last deck of a wounded ship
	mine           float64 // or a minesweeper
}

func (c *cell) ship() float64 { return c.fresh + c.wounded }
func (c *cell) live() bool    { return c.ship() > 0 }

// NewSurvey sorts the chances.
func NewSurvey(chances *layouts.Chances) *Survey {
	s := &Survey{
		Problem: chances.Problem,
		fresh:   make([]spot, 0, len(chances.Spots)),
		cells:   make([]cell, chances.Cells()),
		seen:    make([]int, chances.Cells()),
	}
	chances.Each(s.add)
	if s.halos {
		// A ship with no halo can be anywhere, and the search for the others
		// looks for it too. So it is left for last.
		s.drop(func(at spot) bool { return !s.hasHalo(at.class) })
	}
	return s
}

func (s *Survey) add(at layouts.Spot, chance float64) {
	class, unhit := &s.Classes[at.Class], 0
	for _, c := range at.Cells {
		if !s.Fired(c) {
			unhit++
		}
	}
	if chance == 0 || unhit == 0 {
		return
	}
	if !class.Role.IsShip() {
		if class.Role == seabattle.Mine || class.Role == seabattle.Minesweeper {
			s.cells[at.Cells[0]].mine += chance
		}
		return
	}
	s.halos = s.halos || s.hasHalo(at.Class)
	if unhit == len(at.Cells) {
		s.fresh = append(s.fresh, spot{at.Class, at.Cells, chance})
		for _, c := range at.Cells {
			s.cells[c].fresh += chance
			s.cells[c].hit += chance
		}
		return
	}
	s.wounded = append(s.wounded, spot{at.Class, at.Cells, chance})
	for _, c := range at.Cells {
		if to := &s.cells[c]; !s.Fired(c) {
			if to.wounded, to.hit = to.wounded+chance, to.hit+chance; unhit == 1 {
				to.sinks += chance
			}
		}
	}
}

// aim takes a cell for a salvo. The fresh spots on it then need no other shot.
func (s *Survey) aim(target layouts.Cell) {
	s.drop(func(at spot) bool { return slices.Contains(at.cells, target) })
	s.cells[target] = cell{}
}

// drop forgets some of the fresh spots.
func (s *Survey) drop(which func(spot) bool) {
	s.fresh = slices.DeleteFunc(s.fresh, which)
	for c := range s.cells {
		s.cells[c].fresh = 0
	}
	for _, at := range s.fresh {
		for _, c := range at.cells {
			s.cells[c].fresh += at.chance
		}
	}
}

// hasHalo leaves out a grown ship, whose chances come cell by cell.
func (s *Survey) hasHalo(class int) bool { return s.Classes[class].Spaced && !s.Grown(class) }

// halo lists the live cells that sinking a ship there would rule out. The next
// call overwrites the list.
func (s *Survey) halo(at spot) []layouts.Cell {
	if s.scratch = s.scratch[:0]; !s.hasHalo(at.class) {
		return nil
	}
	s.calls++
	for _, c := range at.cells {
		s.seen[c] = s.calls
	}
	for _, c := range at.cells {
		for _, next := range s.Halo[c] {
			if s.seen[next] != s.calls && s.cells[next].live() {
				s.seen[next], s.scratch = s.calls, append(s.scratch, next)
			}
		}
	}
	return s.scratch
}

// arms counts a ship's decks in a row to the left and right of one of its cells,
// and above and below.
type arms [4]int8

func (s *Survey) arms(at spot, from layouts.Cell) (a arms) {
	if len(at.cells) == 1 {
		return a
	}
	col := int(from) % s.Width
	room := [...]int{col, s.Width - 1 - col, s.Height, s.Height}
	for way, step := range [...]int{-1, 1, -s.Width, s.Width} {
		for next := int(from) + step; int(a[way]) < room[way] && slices.Contains(at.cells, layouts.Cell(next)); next += step {
			a[way]++
		}
	}
	return a
}
