package seabattletest

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// checkViews compares all that the views show of each board with the board itself.
func (g *modelled) checkViews() error {
	for _, owner := range players {
		if err := g.checkViewsOf(owner); err != nil {
			return err
		}
	}
	return nil
}

func (g *modelled) checkViewsOf(owner seabattle.Player) error {
	view := g.View(seabattle.Nobody)
	fleet := g.fleets[owner]
	if err := checkAbilities(view, owner, fleet); err != nil {
		return err
	}
	if view.ShipsLeft(owner) != fleet.Afloat() {
		return fmt.Errorf("%v has %d ships left, not %d", owner, fleet.Afloat(), view.ShipsLeft(owner))
	}
	chart := view.ChartOf(owner)
	if err := checkChart(chart, fleet); err != nil {
		return fmt.Errorf("the chart of %v's board: %w", owner, err)
	}
	if err := checkGrid(g.View(owner).Grid(owner), chart, fleet); err != nil {
		return fmt.Errorf("the own grid of %v: %w", owner, err)
	}
	cells := refmodel.Cells(fleet.Rules)
	for i, mark := range g.AppendMarks(nil, owner.Opponent()) {
		if want := chart.At(cells[i]).Mark; mark != want {
			return fmt.Errorf("%v's %v is %v on the chart, and %v by AppendMarks", owner, cells[i], want, mark)
		}
	}
	return nil
}

// checkAbilities lets a view drop a sunk ship's abilities before the round is over,
// once their owner has no more moves in it.
func checkAbilities(view seabattle.View, owner seabattle.Player, fleet *refmodel.Fleet) error {
	got, want := view.Abilities(owner), fleet.Abilities()
	turn := view.Turn()
	mayUseNow := turn.Player == owner && turn.Action == seabattle.Shoot
	hasReply := turn.Player != seabattle.Nobody && view.TurnCount(owner) < view.TurnCount(owner.Opponent())
	dropped := !mayUseNow && !hasReply && slices.EqualFunc(got, fleet.LastingAbilities(), sameStock)
	if !dropped && !slices.EqualFunc(got, want, sameStock) {
		return fmt.Errorf("%v has the abilities %v, not %v", owner, want, got)
	}
	return nil
}

func sameStock(a, b seabattle.Ability) bool { return a.Name == b.Name && a.Stock == b.Stock }

// checkNotes fills charts by hand with the game's answers: as they were given, and
// as bare as a player on paper may give them.
func (g *modelled) checkNotes() error {
	for _, owner := range players {
		fleet := g.fleets[owner]
		v := g.Variant().For(owner)
		full, bare := seabattle.NewChart(v), seabattle.NewChart(v)
		for e := range g.Events() {
			if e.Owner() != owner {
				continue
			}
			if err := full.NoteEvent(e); err != nil {
				return fmt.Errorf("a chart refuses the true %q: %w", e, err)
			}
			if class, _ := refmodel.Class(fleet.Rules, e.Shot.Class); !refmodel.Special(class) {
				e.Shot.Class = ""
			}
			e.Shot.Wreck = nil
			if err := bare.NoteEvent(e); err != nil {
				return fmt.Errorf("a chart of bare answers refuses the true %q: %w", e, err)
			}
		}
		shown := g.View(seabattle.Nobody).ChartOf(owner)
		if !full.Equal(shown) {
			return fmt.Errorf("a chart of %v's board that is filled by hand is not the view's", owner)
		}
		// The chart filled by hand has never seen the fleet, so anything more in the view is a leak.
		if !reflect.DeepEqual(full.Grid(), shown.Grid()) {
			return fmt.Errorf("the view shows cells of %v's board that do not follow from the events", owner)
		}
		if err := checkChart(bare, fleet); err != nil {
			return fmt.Errorf("the chart of %v's bare answers: %w", owner, err)
		}
	}
	return nil
}

func checkChart(chart *seabattle.Chart, fleet *refmodel.Fleet) error {
	if chart.ShipsLeft() != fleet.Afloat() {
		return fmt.Errorf("%d ships are left, not %d", fleet.Afloat(), chart.ShipsLeft())
	}
	for _, class := range fleet.Rules.Fleet {
		got, want := chart.PiecesLeft(class.Name), fleet.Left(class.Name)
		if got < want || got > class.Count {
			return fmt.Errorf("%d of %q are left, not %d", want, class.Name, got)
		}
	}
	return checkGrid(chart.Grid(), chart, fleet)
}

// checkGrid compares a grid with the fleet, and its counts with what the chart was told.
func checkGrid(grid seabattle.Grid, chart *seabattle.Chart, fleet *refmodel.Fleet) error {
	told := map[seabattle.Coord]int{}
	for e := range chart.Events() {
		if r := e.Reading; r.Miss != nil && !r.YesNo {
			told[*r.Miss] = r.Count
		}
	}
	numbered := map[int]*seabattle.Piece{}
	for _, at := range refmodel.Cells(fleet.Rules) {
		cell := grid.At(at)
		count, counted := told[at]
		wrongCount := cell.Counted && (!counted || cell.Count != count)
		if wrongCount || !hasTrueMark(cell, fleet, at) || !hasTrueDetails(cell, fleet, at) {
			return fmt.Errorf("%v is %+v, among %v", at, cell, fleet.Pieces)
		}
		piece, _ := fleet.At(at)
		if cell.Piece == 0 || piece == nil {
			continue
		}
		if other, seen := numbered[cell.Piece]; seen && other != piece {
			return fmt.Errorf("%v and %v are drawn as one piece", *other, *piece)
		}
		numbered[cell.Piece] = piece
	}
	return nil
}

func hasTrueDetails(cell seabattle.Cell, fleet *refmodel.Fleet, at seabattle.Coord) bool {
	p, class := fleet.At(at)
	disclosed := fleet.Disclosed[at] && !fleet.Fired[at]
	switch {
	case cell.Disclosed && !disclosed:
		return false
	case !cell.Disclosed && disclosed && cell.Mark != seabattle.WreckedUnhit:
		return false
	case cell.Class != "" && cell.Class != class.Name && cell.Class != fleet.Lost[at]:
		return false
	case !cell.Vital:
		return true
	case p == nil:
		return false
	}
	vital, has := fleet.Vital(*p)
	return has && vital == at
}

func hasTrueMark(cell seabattle.Cell, fleet *refmodel.Fleet, at seabattle.Coord) bool {
	if cell.Mark.Fired() != fleet.Fired[at] || (cell.Mark == seabattle.Land) == fleet.IsWater(at) {
		return false
	}
	p, class := fleet.At(at)
	lost := fleet.Lost[at]
	isShip := p != nil && class.Role.IsShip() && cell.Role.IsShip()
	switch cell.Mark {
	case seabattle.Unknown, seabattle.AnswerWithheld, seabattle.Land:
		return true
	case seabattle.Clear, seabattle.Missed:
		return p == nil && lost == ""
	case seabattle.Vacated:
		return lost != ""
	case seabattle.Wounded:
		return isShip
	case seabattle.Wrecked, seabattle.WreckedUnhit:
		return isShip && fleet.Gone(*p)
	case seabattle.Spent:
		return p != nil && !class.Role.IsShip() && cell.Role == class.Role
	case seabattle.Intact:
		return p != nil && cell.Role.IsShip() == class.Role.IsShip()
	default:
		return false
	}
}
