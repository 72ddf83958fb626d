package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
)

// obviousResult answers a shot from the list of pieces and the cells fired at, this one among them.
func obviousResult(g *game, fired []Cell, at Cell) Result {
	for _, piece := range g.fleet.Start.Pieces {
		switch {
		case !slices.Contains(piece.Cells, at):
			continue
		case !g.rules.Classes[piece.Class].Ship:
			return Triggered
		case piece.Vital != NoVital && piece.Cells[piece.Vital] == at:
			return Sunk
		case piece.Vital == NoVital && containsAll(fired, piece.Cells):
			return Sunk
		}
		return Hit
	}
	return Miss
}

func TestAnswer_IsTheObviousOne(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		var fired []Cell
		g.before = func(e *Event) {
			if e.Kind != Fired {
				return
			}
			fired = append(fired, e.At)
			if e.Result != Withheld {
				testutil.Same(t, "result", e.Result, obviousResult(g, fired, e.At))
			}
		}
		g.play()
	})
}

func TestConfirms_TakesTheTruthAndNoOtherAnswer(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		g.before = func(e *Event) {
			if !g.fleet.Confirms(&g.known, e) {
				t.Fatalf("%+v is true, but not confirmed", e)
			}
			lie := copyOf(e)
			switch e.Kind {
			case Fired:
				lie.Class++
			case Counted:
				lie.Count++
			case Disclosed:
				lie.Secret = ShipCell + MineCell - e.Secret
			case Flew:
				lie.Cells = append(lie.Cells, 0)
			default:
				return
			}
			if g.fleet.Confirms(&g.known, &lie) {
				t.Fatalf("%+v is false, but confirmed", lie)
			}
		}
		g.play()
	})
}

func TestFly_MovesWhatIsLeft(t *testing.T) {
	r := smallRules(geom.Apart, moving(straightShip(3, 1)))
	fleet := NewFleet(NewPlacement(r, []Piece{{Cells: []Cell{0, 1, 2}, Vital: NoVital}}))
	known := knowing(r, []Event{shot(0, Hit, 0), disclosure(1, ShipCell)})
	testutil.Same(t, "standing", fleet.Standing(known, NoClass).Pieces[0].Cells, []Cell{1, 2})
	testutil.Same(t, "voided", fleet.Voided(known, 0), []Cell{1})

	moved := fleet
	moved.Fly(known, Flight{To: Piece{Cells: []Cell{14, 15}, Vital: NoVital}})
	testutil.Same(t, "after the flight", moved.Now.Pieces, []Piece{{Cells: []Cell{14, 15}, Vital: NoVital}})
	testutil.Same(t, "the copy", fleet.Now.Pieces[0].Cells, []Cell{0, 1, 2})
	testutil.Same(t, "equal", moved.Equal(&fleet), false)

	question := reading(0, 0, 1, 14)
	testutil.Same(t, "the lost deck and one that moved", moved.Count(known, &question), 2)
}
