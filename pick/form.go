package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// form is what cells one kind of move takes. Its functions get the cells picked so far.
type form struct {
	least, most func(picked []seabattle.Coord) int
	// candidates returns a new list, in reading order, of the cells worth trying next.
	candidates func(picked []seabattle.Coord) []seabattle.Coord
	// exact is set if every candidate leads to a legal move, so that none must be tried.
	exact bool
}

func always(n int) func([]seabattle.Coord) int { return func([]seabattle.Coord) int { return n } }

func isViewersTurn(view seabattle.View) bool {
	turn := view.Turn()
	return turn.Player == view.Player() && turn.Player != seabattle.Nobody && turn.Action != seabattle.Answer
}

// turnForm is the form of the move that the turn itself asks for.
func turnForm(view seabattle.View) form {
	turn := view.Turn()
	switch {
	case !isViewersTurn(view):
		return anyOf(nil, 0, 0)
	case turn.MovesAnyShip():
		return shipMoveForm(view)
	case turn.Action == seabattle.Relocate:
		return flightForm(view)
	}
	return anyOf(view.Allowed(), turn.CellCount(), turn.CellCount())
}

// anyOf takes different cells of a list, in any order.
func anyOf(cells []seabattle.Coord, least, most int) form {
	candidates := func(picked []seabattle.Coord) []seabattle.Coord { return without(cells, picked) }
	return form{least: always(least), most: always(most), candidates: candidates, exact: true}
}

func abilityForm(view seabattle.View, a seabattle.Ability) form {
	least, most := a.FewestCells(), a.Cells
	for most > least && a.CostOf(most) > view.Supply(view.Player()) {
		most--
	}
	if open := view.Allowed(); isNamedCells(a.Rule) && len(open) >= least {
		return anyOf(open, least, most)
	}
	everywhere := slices.Collect(view.Chart().Cells())
	f := anyOf(everywhere, least, most)
	f.exact = false
	if reach, ok := reachOf(a.Rule); ok {
		f.candidates = func(picked []seabattle.Coord) []seabattle.Coord {
			if len(picked) == 0 {
				return slices.Clone(everywhere)
			}
			return inLineWith(view.Variant(), picked[0], reach)
		}
	}
	return f
}

func isNamedCells(rule seabattle.MoveRule) bool {
	_, is := rule.(seabattle.NamedCells)
	return is
}

// reachOf is how far the second cell of a built-in rule is from the first, along a
// row or a column. Knowing it spares trying every cell of the board.
func reachOf(rule seabattle.MoveRule) (reach int, ok bool) {
	switch rule := rule.(type) {
	case seabattle.Strafe:
		return rule.Length - 1, true
	case seabattle.Torpedo:
		return 1, true
	}
	return 0, false
}

func inLineWith(v *seabattle.Variant, from seabattle.Coord, reach int) (cells []seabattle.Coord) {
	for _, side := range geom.Sides {
		if at := geom.Add(from, geom.Point{Col: side.Col * reach, Row: side.Row * reach}); v.Contains(at) {
			cells = append(cells, at)
		}
	}
	return cells
}

// flightForm takes the decks of a wounded ship, each beside an earlier one.
func flightForm(view seabattle.View) form {
	decks := view.Turn().Decks
	roomy := inGroupsOf(decks, view.Allowed())
	candidates := func(picked []seabattle.Coord) []seabattle.Coord {
		if len(picked) == 0 {
			return slices.Clone(roomy)
		}
		return beside(picked, roomy)
	}
	exact := view.Variant().Rules().Placement == nil
	return form{least: always(decks), most: always(decks), candidates: candidates, exact: exact}
}

// shipMoveForm takes a cell of a ship that may move, and then the cells of its new place.
func shipMoveForm(view seabattle.View) form {
	count := func(picked []seabattle.Coord) int {
		for _, ship := range view.Pieces(view.Player()) {
			if len(picked) > 0 && slices.Contains(ship.Cells, picked[0]) {
				return 1 + len(ship.Cells)
			}
		}
		return 1
	}
	candidates := func(picked []seabattle.Coord) (cells []seabattle.Coord) {
		if len(picked) == 0 {
			return view.Allowed() // each ship can at least stay where it is
		}
		from, to := picked[0], picked[1:]
		for place := range view.Destinations(from) {
			if rest := without(place, to); len(rest) == len(place)-len(to) {
				cells = append(cells, rest...)
			}
		}
		return slices.Compact(geom.Sorted(cells))
	}
	return form{least: count, most: count, candidates: candidates, exact: true}
}

// maxTrials bounds the moves that are tried for one cell, to about a millisecond.
const maxTrials = 2000

// leadsToMove reports whether a legal move can follow from picking a candidate.
func (c *Choice) leadsToMove(at seabattle.Coord) bool {
	trials := maxTrials
	return c.form.exact || c.canComplete(c.with(at), &trials)
}

// canComplete also reports true once the trials are used up.
func (c *Choice) canComplete(picked []seabattle.Coord, trials *int) bool {
	*trials--
	if *trials < 0 || len(picked) >= c.form.least(picked) && c.isLegal(picked) {
		return true
	}
	if len(picked) >= c.form.most(picked) {
		return false
	}
	for _, at := range c.form.candidates(picked) {
		if c.canComplete(append(slices.Clip(picked), at), trials) {
			return true
		}
	}
	return false
}
