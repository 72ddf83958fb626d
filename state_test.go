package seabattle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// Games that share a past and then go different ways.

func TestGame_Play_ChangesNoCloneViewOrReport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		moves := g.MoveCount()
		view := g.View(sb.First)
		clone := g.Clone()
		viewBefore := string(sb.Must(json.Marshal(view)))

		reports, cloneReports := playOut(g, 1), playOut(clone, 2)
		testutil.Same(t, "view", string(sb.Must(json.Marshal(view))), viewBefore)
		for game, got := range map[*sb.Game][]sb.Report{g: reports, clone: cloneReports} {
			var want []sb.Report
			for report := range game.Steps() {
				want = append(want, report)
			}
			testutil.Same(t, "reports", fmt.Sprint(got), fmt.Sprint(want[moves:]))
			testutil.Same(t, "replayed", sb.Must(game.At(game.MoveCount())), game)
			testutil.Same(t, "view then", sb.Must(game.At(moves)).View(sb.First), view)
		}
	})
}

func TestGame_Clone_OwesItsOwnDisclosures(t *testing.T) {
	// Three disclosures in one move leave spare room in the list of those owed.
	g := scene{
		rules: sb.Rules{Fleet: with(sb.Ships(4), mines(3), sweeper), Turns: sb.Salvo{Shots: 3}},
		first: "A1-D1, mine:A3, mine:C3, mine:E3, minesweeper:A5",
		script: `
			1 A3 C3 E3 => first fired A3 triggered mine; first fired C3 triggered mine;
				first fired E3 triggered mine | 1 discloses ship
			1 disclose A1 => first disclosed ship A1 | 1 discloses ship
			1 disclose B1 => first disclosed ship B1 | 1 discloses ship
			1 disclose C1 => first disclosed ship C1 | 2 shoots 3`,
	}.play(t)
	clone := g.Clone()
	sb.Must(g.Fire(sb.Second, cells("A3 E6 F6")...))
	sb.Must(clone.Fire(sb.Second, cells("A5 E6 F6")...))
	report := sb.Must(g.Play(g.Turn().Move(cell("A1"))))
	testutil.Same(t, "report", report.String(), "second disclosed ship A1")
	testutil.Same(t, "cause", slices.Collect(report.Events())[0].Cause, "mine")
}

func TestGame_Equal_SeesAFlight(t *testing.T) {
	stayed := scene{
		rules:  sb.Rules{Fleet: sb.Fleet{dutchman}},
		first:  "dutchman:A1-C1",
		script: "1 A1 => first fired A1 hit dutchman | 2 flies 2",
	}.play(t)
	flew := stayed.Clone()
	sb.Must(stayed.Play(stayed.Turn().Move()))
	sb.Must(flew.Play(flew.Turn().Move(cells("E5 F6")...)))
	testutil.Same(t, "games are equal", flew.Equal(stayed), false)
	testutil.Same(t, "the owner's views are equal", flew.View(sb.Second).Equal(stayed.View(sb.Second)), false)
	testutil.Same(t, "the shooter's views are equal", flew.View(sb.First).Equal(stayed.View(sb.First)), true)
}

func TestGame_Reset_ChangesNoViewOrReport(t *testing.T) {
	for _, v := range append(sb.Presets(), sb.HousePresets()...) {
		one, other := newScript(v, 1), newScript(v, 2)
		for _, keepsView := range []bool{false, true} {
			g := one.play(0)
			var kept []fmt.Stringer
			for _, m := range one.moves[:len(one.moves)/4] {
				kept = append(kept, sb.Must(g.Play(m)))
			}
			var view sb.View
			if keepsView {
				view = g.View(sb.First)
			}
			said := fmt.Sprint(kept, slices.Collect(view.Events()), view.Grid(sb.Second))
			testutil.Refused(t, g.Reset(other.first, nil), sb.ErrArgument)
			testutil.Refused(t, g.Reset(other.first, other.second), nil)
			other.playOn(g, len(other.moves))
			testutil.Same(t, v.Name(), g, other.finished())
			saidNow := fmt.Sprint(kept, slices.Collect(view.Events()), view.Grid(sb.Second))
			testutil.Same(t, "what was kept", saidNow, said)
		}
	}
}

func TestGame_Clone_OwesItsOwnFlights(t *testing.T) {
	rules := sb.Rules{Spacing: sb.MayTouch, Turns: sb.Salvo{Shots: 5}}
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		rules.Fleet = append(rules.Fleet, sb.Class{Name: name, Size: 2, Count: 1, Moves: true})
	}
	b := board(variant(rules), "a:A1-A2, b:B1-B2, c:C1-C2, d:D1-D2, e:E1-E2")
	g := sb.Must(sb.NewGame(b, b))
	// Five flights in one move leave spare room in the list of those owed.
	sb.Must(g.Fire(sb.First, cells("A1-E1")...))
	for range 5 {
		sb.Must(g.Play(g.Turn().Move()))
	}
	clone := g.Clone()
	sb.Must(g.Fire(sb.Second, cells("A1 B1 J1-J3")...))
	sb.Must(clone.Fire(sb.Second, cells("A1 C1 J1-J3")...))
	sb.Must(g.Play(g.Turn().Move()))
	testutil.Same(t, "the ship to fly next", g.Turn().Class, "b")
}

func TestGame_Equal_SeesTheReasonForAForfeit(t *testing.T) {
	peeked, lied := classicGame(), classicGame()
	sb.Must(peeked.Play(sb.Move{Player: sb.First, Action: sb.Forfeit, Why: sb.Peeking}))
	sb.Must(lied.Play(sb.Move{Player: sb.First, Action: sb.Forfeit, Why: sb.FalseAnswer}))
	testutil.Same(t, "games are equal", peeked.Equal(lied), false)
}

func TestGame_Clone_RemembersItsOwnFlights(t *testing.T) {
	b := board(sb.MustPreset("flying-dutchman"), "A1-E1")
	g := sb.Must(sb.NewGame(b, b))
	// Three flights leave spare room in the list of those made.
	for _, deck := range cells("A1-C1") {
		sb.Must(g.Fire(sb.First, deck))
		sb.Must(g.Play(g.Turn().Move()))
	}
	sb.Must(g.Fire(sb.First, cell("D1")))
	clone := g.Clone()
	sb.Must(g.Play(g.Turn().Move(cell("G7"))))
	sb.Must(clone.Play(clone.Turn().Move(cell("J9"))))
	events := slices.Collect(g.View(sb.Second).Events())
	testutil.Same(t, "the last flight", events[len(events)-1].Flight.To, cells("G7"))
}
