package seabattletest

import (
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// checkViews holds each chart and each own grid against the board that it is of.
func (g *modelled) checkViews() error {
	view := g.View(seabattle.Nobody)
	for _, owner := range players {
		fleet, chart := g.fleets[owner], view.ChartOf(owner)
		if got, want := view.Abilities(owner), fleet.Abilities(); !slices.EqualFunc(got, want, sameStock) {
			return fmt.Errorf("%v has the abilities %v, not %v", owner, want, got)
		}
		if view.ShipsLeft(owner) != fleet.Afloat() {
			return fmt.Errorf("%v has %d ships left, not %d", owner, fleet.Afloat(), view.ShipsLeft(owner))
		}
		if err := checkChart(chart, fleet); err != nil {
			return fmt.Errorf("the chart of %v's board: %w", owner, err)
		}
		if err := checkGrid(g.View(owner).Grid(owner), chart, fleet); err != nil {
			return fmt.Errorf("the own grid of %v: %w", owner, err)
		}
		for i, mark := range g.AppendMarks(nil, owner.Opponent()) {
			if at := (seabattle.Coord{Col: i % fleet.Rules.Width, Row: i / fleet.Rules.Width}); mark != chart.At(at).Mark {
				return fmt.Errorf("%v's %v is %v on the chart, and %v by AppendMarks", owner, at, chart.At(at).Mark, mark)
			}
		}
	}
	return nil
}

func sameStock(a, b seabattle.Ability) bool { return a.Name == b.Name && a.Stock == b.Stock }

// checkNotes fills charts by hand with the game's answers: as they were given, and
// as bare as a player on paper may give them.
func (g *modelled) checkNotes() error {
	for _, owner := range players {
		fleet, v := g.fleets[owner], g.Variant().For(owner)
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
		if !full.Equal(g.View(seabattle.Nobody).ChartOf(owner)) {
			return fmt.Errorf("a chart of %v's board that is filled by hand is not the view's", owner)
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

// checkGrid holds a grid against the fleet, and its counts against what the chart was told.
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
		piece, _ := fleet.At(at)
		if !isTrue(cell, fleet, at) || cell.Counted && !counted || cell.Counted && cell.Count != count {
			return fmt.Errorf("%v is %+v, among %v", at, cell, fleet.Pieces)
		}
		if other, seen := numbered[cell.Piece]; cell.Piece > 0 && piece != nil {
			if seen && other != piece {
				return fmt.Errorf("%v and %v are drawn as one piece", *other, *piece)
			}
			numbered[cell.Piece] = piece
		}
	}
	return nil
}

func isTrue(cell seabattle.Cell, fleet *refmodel.Fleet, at seabattle.Coord) bool {
	p, class := fleet.At(at)
	lost := fleet.Lost[at]
	switch {
	case cell.Mark.Fired() != fleet.Fired[at], (cell.Mark == seabattle.Land) == fleet.IsWater(at):
		return false
	case cell.Disclosed != (fleet.Disclosed[at] && !fleet.Fired[at]) && (cell.Disclosed || cell.Mark != seabattle.WreckedUnhit):
		return false
	case cell.Class != "" && cell.Class != class.Name && cell.Class != lost:
		return false
	case cell.Vital:
		if p == nil {
			return false
		}
		if vital, has := fleet.Vital(*p); !has || vital != at {
			return false
		}
	}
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
