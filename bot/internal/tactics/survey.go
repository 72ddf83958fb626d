package tactics

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/odds"
)

// Survey is the chances of the ships afloat, sorted for aiming.
type Survey struct {
	*Table
	tuning         Tuning
	afloat         int       // ships
	fired          []bool    // by cell
	unplaced       []float64 // by class, the pieces whose place is not certain
	doubtful       int       // the positions that those may have
	byCell         []bool    // by class: it has too many shapes to list, and its spots are single cells
	fresh, wounded []spot    // with no deck hit, and with some
	ships          []spot    // all of them, wrecks too: what a question counts
	cells          []cell
	vital          bool  // whether a ship with a vital cell is afloat
	spaced         bool  // whether any ship afloat has a halo
	salvo          bool  // whether several shots are aimed before any is answered
	sparing        bool  // whether a salvo leaves out shots that its own answers could make needless
	goal           *goal // nil while the aim is to sink the fleet

	seen    []int // by cell, the last call of halo that met it
	calls   int
	scratch []geom.Cell
	counter *counter // made when first needed
}

// spot is a place that a ship may have.
type spot struct {
	class    int
	position int // its number in the table, unless its class goes by cell
	cells    []geom.Cell
	chance   float64
	byHabit  float64 // the part of the chance that the opponent's habits add; it may be negative
}

// cell holds the chances of what a shot would hit. They are zero once it is fired at.
type cell struct {
	hit            float64 // a deck that must be hit
	body           float64 // another deck of a ship with a vital cell, sunk or not
	fresh, wounded float64 // of the survey's spots
	mine           float64 // or a minesweeper
	postponed      bool    // left out of a sparing salvo
}

func (c *cell) ship() float64 { return c.fresh + c.wounded }
func (c *cell) live() bool    { return c.ship() > 0 }

// NewSurvey sorts the mean of some estimates for one chart.
func NewSurvey(t *Table, tuning Tuning, chart *seabattle.Chart, heats ...odds.Heat) *Survey {
	s := &Survey{
		Table:    t,
		tuning:   tuning,
		afloat:   chart.ShipsLeft(),
		fired:    make([]bool, t.Size()),
		unplaced: make([]float64, len(t.Classes)),
		byCell:   make([]bool, len(t.Classes)),
		ships:    make([]spot, 0, len(t.Positions)),
		fresh:    make([]spot, 0, len(t.Positions)),
		cells:    make([]cell, t.Size()),
		seen:     make([]int, t.Size()),
	}
	for c := range s.fired {
		s.fired[c] = chart.At(t.Coord(geom.Cell(c))).Mark.Fired()
	}
	s.addHeats(heats)
	if s.spaced {
		// A ship with no halo can be anywhere, and the search for the others
		// looks for it too. So it is left for last.
		s.drop(func(at spot) bool { return !s.hasHalo(at.class) })
	}
	return s
}

// clone returns a survey that can be used up without changing this one.
func (s *Survey) clone() *Survey {
	copied := *s
	copied.cells = slices.Clone(s.cells)
	copied.fresh = slices.Clone(s.fresh)
	copied.seen = slices.Clone(s.seen)
	copied.scratch = nil
	return &copied
}

// addHeats adds each position with its mean chance.
func (s *Survey) addHeats(heats []odds.Heat) {
	t := s.Table
	share := 1 / float64(len(heats))
	chances := make([]float64, len(t.Positions))
	for _, heat := range heats {
		for i, chance := range heat.PositionChances() {
			chances[i] += share * chance
		}
	}
	listed := make([]bool, len(t.Classes))
	for i, at := range t.Positions {
		if chances[i] > 0 {
			listed[at.Class] = true
			s.add(i, at, chances[i])
		}
	}
	for k, class := range t.Classes {
		if listed[k] {
			continue
		}
		s.byCell[k] = true
		for c := range geom.Cell(t.Size()) {
			chance := 0.0
			for _, heat := range heats {
				chance += share * heat.ClassAt(class.Name, t.Coord(c))
			}
			s.add(0, Position{Class: k, Cells: []geom.Cell{c}}, chance)
		}
	}
}

func (s *Survey) add(number int, at Position, chance float64) {
	place := spot{class: at.Class, position: number, cells: at.Cells, chance: chance}
	class := &s.Classes[at.Class]
	unhit := s.unhitDecks(at.Cells)
	if !Certain(chance) && !s.byCell[at.Class] {
		s.unplaced[at.Class] += chance
		s.doubtful++
	}
	if chance > 0 && class.Role.IsShip() {
		s.ships = append(s.ships, place)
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
	if at.Vital != nil {
		s.addVital(place, at.Vital)
		return
	}
	s.spaced = s.spaced || s.hasHalo(at.Class)
	if unhit == len(at.Cells) {
		s.fresh = append(s.fresh, place)
		for _, c := range at.Cells {
			s.cells[c].fresh += chance
			s.cells[c].hit += chance
		}
		return
	}
	s.wounded = append(s.wounded, place)
	for _, c := range at.Cells {
		if !s.fired[c] {
			s.cells[c].wounded += chance
			s.cells[c].hit += chance
		}
	}
}

func (s *Survey) unhitDecks(cells []geom.Cell) (decks int) {
	for _, c := range cells {
		if !s.fired[c] {
			decks++
		}
	}
	return decks
}

// addVital makes a spot of the vital cell alone, since no other has to be hit.
func (s *Survey) addVital(place spot, vital []geom.Cell) {
	for _, c := range place.cells {
		switch to := &s.cells[c]; {
		case s.fired[c]:
		case c == vital[0]:
			s.vital = true
			target := place
			target.cells = vital
			s.fresh = append(s.fresh, target)
			to.fresh += place.chance
			to.hit += place.chance
		default:
			to.body += place.chance
		}
	}
}

// aim takes a cell for a salvo. The fresh spots on it then need no other shot.
func (s *Survey) aim(target geom.Cell) {
	if s.sparing {
		s.postponeAround(target)
	}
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

func (s *Survey) hasHalo(class int) bool {
	return !s.Classes[class].MayTouch && !s.byCell[class] && s.Variant.Spacing() != seabattle.MayTouch
}

// halo lists the live cells that sinking a ship there would rule out. The next
// call overwrites the list.
func (s *Survey) halo(at spot) []geom.Cell {
	if !s.hasHalo(at.class) {
		return nil
	}
	s.scratch = s.scratch[:0]
	s.calls++
	for _, c := range at.cells {
		s.seen[c] = s.calls
	}
	for _, c := range at.cells {
		for _, next := range s.halos[c] {
			if s.seen[next] != s.calls && s.cells[next].live() {
				s.seen[next] = s.calls
				s.scratch = append(s.scratch, next)
			}
		}
	}
	return s.scratch
}

// MayBeEndgame reports whether only ships that stay put are left, and there may be
// no more layouts than most.
func (s *Survey) MayBeEndgame(most int) bool {
	pieces := 0.0
	for k, unplaced := range s.unplaced {
		if class := &s.Classes[k]; unplaced > 0 && (class.Moves || !class.Role.IsShip()) {
			return false
		}
		pieces += unplaced
	}
	return pieces > 0 && float64(s.doubtful) <= pieces*float64(most)
}
