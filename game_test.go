package seabattle_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestGame_Play_RefusalsChangeNothing(t *testing.T) {
	g := classicGame()
	sb.Must(g.Fire(sb.First, sb.MustParseCoord("A1")))
	before := g.Clone()
	for _, test := range []struct {
		move     sb.Move
		sentinel error
		words    string
	}{
		{sb.Move{Player: sb.Second, Action: sb.Shoot, Cells: cells("B2")}, sb.ErrNotYourTurn, "first is to shoot"},
		{sb.Move{Action: sb.Shoot, Cells: cells("B2")}, sb.ErrNotYourTurn, ""},
		{sb.Move{Action: sb.Resign}, sb.ErrNotYourTurn, ""},
		{g.Turn().Move(sb.MustParseCoord("K1")), sb.ErrOffBoard, "K1"},
		{g.Turn().Move(sb.Coord{Col: -1}), sb.ErrOffBoard, "(-1,0)"},
		{g.Turn().Move(sb.MustParseCoord("A1")), sb.ErrAlreadyShot, "A1"},
		{g.Turn().Move(), sb.ErrCellCount, "is 1, not 0"},
		{g.Turn().Move(cells("B2 B3")...), sb.ErrCellCount, "is 1, not 2"},
		{sb.Move{Player: sb.First, Action: sb.Shoot, Cells: cells("B2"), Seq: 1}, sb.ErrSequence, "move 2 is awaited"},
		{sb.Move{Player: sb.First, Action: sb.Disclose, Cells: cells("A1")}, sb.ErrWrongAction, "must shoot"},
		{sb.Move{Player: sb.First, Action: sb.Answer}, sb.ErrWrongAction, ""},
		{sb.Move{Player: sb.First, Action: sb.Resign, Cells: cells("A1")}, sb.ErrCellCount, ""},
		{sb.Move{Player: sb.First, Action: sb.Resign, Why: "bored"}, sb.ErrArgument, "forfeit"},
		{sb.Move{Player: sb.First, Action: sb.Forfeit, Why: strings.Repeat("x", 201)}, sb.ErrLimit, "200"},
	} {
		testutil.Refused(t, testutil.ErrorOf(g.Play(test.move)), test.sentinel, test.words)
		testutil.Same(t, "game", g, before)
	}
	sb.Must(g.Play(sb.Move{Player: sb.Second, Action: sb.Resign}))
	testutil.Refused(t, testutil.ErrorOf(g.Fire(sb.First, sb.MustParseCoord("B2"))), sb.ErrGameOver)
	testutil.Refused(t, testutil.ErrorOf(g.Play(sb.Move{Player: sb.First, Action: sb.Resign, Seq: 2})), sb.ErrGameOver)
}

func TestGame_Play_NoAction(t *testing.T) {
	testutil.Refused(t, testutil.ErrorOf(classicGame().Play(sb.Move{Player: sb.First, Cells: cells("A1")})), sb.ErrWrongAction, "first must shoot", "no action")
}

func TestNewGame_NeedsTwoCompleteBoardsOfOneVariant(t *testing.T) {
	whole := board(sb.Classic(), classicPieces)
	testutil.Refused(t, testutil.ErrorOf(sb.NewGame(whole, board(sb.Classic(), "A1-D1"))), sb.ErrIncomplete, "second board", `2 × "cruiser"`)
	testutil.Refused(t, testutil.ErrorOf(sb.NewGame(whole, board(sb.MustPreset("corners"), classicPieces))), sb.ErrRules, "classic", "corners")
	testutil.Refused(t, testutil.ErrorOf(sb.NewGame(nil, whole)), sb.ErrArgument, "first board")

	g := sb.Must(sb.NewGame(whole, board(variant(sb.Classic().Rules()), classicPieces)))
	sb.Must(whole.Remove(sb.MustParseCoord("A1")))
	testutil.Same(t, "the game's own copy", g, classicGame())
}

func anyGame() *rapid.Generator[*sb.Game] {
	return rapid.Custom(func(t *rapid.T) *sb.Game {
		return seabattletest.Games(anyVariant().Draw(t, "variant")).Draw(t, "game")
	})
}

// playOut finishes a game at random, and returns the reports.
func playOut(g *sb.Game, seed uint64) (reports []sb.Report) {
	for rng := testutil.Rand(seed); g.Turn().Player != sb.Nobody; {
		reports = append(reports, sb.Must(g.Play(sb.Must(g.View(g.Turn().Player).RandomMove(rng)))))
	}
	return reports
}

func TestGame_Play_ChangesNoCloneViewOrReport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		moves, view, clone := g.MoveCount(), g.View(sb.First), g.Clone()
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

func TestGame_AtAndSteps(t *testing.T) {
	g := newScript(sb.MustPreset("flying-dutchman"), 3).finished()
	moves := 0
	for _, then := range g.Steps() {
		if moves++; moves%50 == 0 {
			testutil.Same(t, "game", then, sb.Must(g.At(moves)))
			playOut(then, 1)
		}
	}
	testutil.Same(t, "steps", moves, g.MoveCount())
	testutil.Refused(t, testutil.ErrorOf(g.At(-1)), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(g.At(moves+1)), sb.ErrArgument)
}

func TestSuppose_FitsExactlyTheBoardsThatWouldAnswerAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		v, me := g.Variant(), rapid.SampledFrom([]sb.Player{sb.First, sb.Second}).Draw(t, "player")
		var view sb.View // through JSON, so without the hooks
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(g.View(me))), &view), nil)

		truth := g.View(me.Opponent())
		if !slices.ContainsFunc(slices.Collect(truth.Events()), func(e sb.Event) bool { return e.Flight.To != nil }) {
			testutil.Same(t, "with the true board", sb.Must(sb.Suppose(view, truth.Board(me.Opponent()))), g)
		}
		if supposed, err := sb.Suppose(view, seabattletest.Boards(v.For(view.Player().Opponent())).Draw(t, "guess")); err == nil {
			testutil.Same(t, "view", supposed.View(me), view)
		} else {
			testutil.Refused(t, err, sb.ErrContradiction, "move ")
		}
	})
}

func TestSuppose_Refusals(t *testing.T) {
	g := classicGame()
	sb.Must(g.Fire(sb.First, sb.MustParseCoord("F5")))
	moved := board(sb.Classic(), strings.Replace(classicPieces, "F5", "F7", 1))
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.First), moved)), sb.ErrContradiction, "move 1")
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.Nobody), moved)), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.First), sb.NewBoard(sb.Classic()))), sb.ErrIncomplete)
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.First), board(sb.MustPreset("corners"), classicPieces))), sb.ErrRules)
}

func TestGame_Format_ShowsNoFleet(t *testing.T) {
	show := func(seed uint64) string {
		b := sb.Must(sb.RandomBoard(sb.Classic(), testutil.Rand(seed)))
		g, target, side := sb.Must(sb.NewGame(b, b)), sb.Must(sb.NewTarget(b)), sb.Must(sb.NewSide(b, sb.First))
		text := ""
		for _, secret := range []any{g, *g, target, *target, side, *side} {
			text += fmt.Sprintf("%v %+[1]v %#[1]v %[1]s %[1]d %[1]x", secret)
			data, _ := json.Marshal(secret)
			text += string(data)
		}
		return text
	}
	testutil.Same(t, "text", show(1), show(2))
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(classicGame())), new(sb.Game)), sb.ErrArgument, "Load")
}

func TestGame_Fire_DoesNotAllocate(t *testing.T) {
	s := classicScript()
	start := testing.AllocsPerRun(10, func() { s.play(0) })
	whole := testing.AllocsPerRun(10, func() {
		g := s.play(0)
		for _, m := range s.moves[:len(s.moves)-1] {
			sb.Must(g.Fire(m.Player, m.Cells[0]))
		}
	})
	testutil.Same(t, "allocations", whole-start, 0)
}

// Games that share a past and then go different ways.

func TestGame_Clone_OwesItsOwnDisclosures(t *testing.T) {
	// Three disclosures in one move leave spare room in the list of those owed.
	g := scene{
		rules: sb.Rules{Fleet: with(sb.Ships(4), mines(3), sweeper), Turns: sb.Salvo{Shots: 3}},
		first: "A1-D1, mine:A3, mine:C3, mine:E3, minesweeper:A5",
		script: `
		1 A3 C3 E3 => first fired A3 triggered mine; first fired C3 triggered mine; first fired E3 triggered mine | 1 discloses ship
		1 disclose A1 => first disclosed ship A1 | 1 discloses ship
		1 disclose B1 => first disclosed ship B1 | 1 discloses ship
		1 disclose C1 => first disclosed ship C1 | 2 shoots 3`,
	}.play(t)
	clone := g.Clone()
	sb.Must(g.Fire(sb.Second, cells("A3 E6 F6")...))
	sb.Must(clone.Fire(sb.Second, cells("A5 E6 F6")...))
	report := sb.Must(g.Play(g.Turn().Move(sb.MustParseCoord("A1"))))
	testutil.Same(t, "report", report.String(), "second disclosed ship A1")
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

func TestNewGame_EachPlayerKeepsTheirScheme(t *testing.T) {
	g := sb.Must(sb.NewGame(board(sb.Classic(), classicPieces), board(sb.Must(sb.Classic().WithScheme(sb.Cyrillic)), classicPieces)))
	sb.Must(g.Fire(sb.First, sb.MustParseCoord("B2")))
	sb.Must(g.Fire(sb.Second, sb.MustParseCoord("B1")))
	for _, g := range []*sb.Game{g, g.Clone(), sb.Must(g.At(2)), sb.Must(sb.Load(bytes.NewReader(saved(g))))} {
		testutil.Same(t, "schemes", []sb.Scheme{g.View(sb.First).Variant().Scheme(), g.View(sb.Second).Chart().Variant().Scheme()}, []sb.Scheme{sb.Latin, sb.Cyrillic})
		testutil.Refused(t, testutil.ErrorOf(g.Fire(sb.Second, sb.MustParseCoord("B1"))), sb.ErrAlreadyShot, "Б1")
	}
	checkStoredForms(t, g)
}

func TestGame_Undo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		if g.MoveCount() == 0 {
			testutil.Refused(t, g.Undo(), sb.ErrNoUndo, "no move")
			return
		}
		before, view := sb.Must(g.At(g.MoveCount()-1)), g.View(sb.First)
		said := sb.Must(json.Marshal(view))
		testutil.Refused(t, g.Undo(), nil)
		testutil.Same(t, "game", g, before)
		sb.Must(g.Play(sb.Move{Player: sb.Second, Action: sb.Forfeit}))
		testutil.Same(t, "the earlier view", sb.Must(json.Marshal(view)), said)
	})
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
			testutil.Same(t, "what was kept", fmt.Sprint(kept, slices.Collect(view.Events()), view.Grid(sb.Second)), said)
		}
	}
}

func TestGame_Reset_AndALearnersLoopDoNotAllocate(t *testing.T) {
	for _, name := range []string{"classic", "milton-bradley", "archipelago", "handicap"} {
		s := newScript(sb.MustPreset(name), 1)
		g, marks, allowed := s.finished(), make([]sb.Mark, 0, 144), make([]sb.Coord, 0, 144)
		testutil.Same(t, name, testing.AllocsPerRun(3, func() {
			testutil.Refused(t, g.Reset(s.first, s.second), nil)
			for _, m := range s.moves {
				marks, allowed = g.AppendMarks(marks[:0], m.Player), g.AppendAllowed(allowed[:0], m.Player)
				sb.Must(g.Fire(m.Player, m.Cells[0]))
			}
		}), 0)
	}
}

func TestGame_Fire_NoPresetAllocatesForAPlainShot(t *testing.T) {
	for _, v := range append(sb.Presets(), sb.MustPreset("arsenal"), sb.MustPreset("planes"), sb.MustPreset("archipelago"), sb.MustPreset("handicap")) {
		s := newScript(v, 1)
		g, water := s.play(0), map[sb.Player][]sb.Coord{}
		for p, b := range map[sb.Player]*sb.Board{sb.First: s.second, sb.Second: s.first} {
			water[p] = slices.DeleteFunc(slices.Collect(sb.NewChart(v).Cells(sb.Unknown)), func(c sb.Coord) bool { _, taken := b.PieceAt(c); return taken })
		}
		testutil.Same(t, v.Name(), testing.AllocsPerRun(1, func() {
			for range 10 {
				turn := g.Turn()
				sb.Must(g.Fire(turn.Player, water[turn.Player][:turn.Shots]...))
				water[turn.Player] = water[turn.Player][turn.Shots:]
			}
		}), 0)
	}
}

func TestGame_AppendMarksAndAppendAllowed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		for _, p := range []sb.Player{sb.First, sb.Second, sb.Nobody} {
			marks, unfired, c := []sb.Mark{sb.OffBoard}, []sb.Coord(nil), g.View(p).Chart()
			for at := range c.Cells() {
				if marks = append(marks, c.At(at).Mark); !c.At(at).Mark.Fired() && c.At(at).Mark != sb.Land {
					unfired = append(unfired, at)
				}
			}
			testutil.Same(t, "marks", g.AppendMarks([]sb.Mark{sb.OffBoard}, p), marks)
			if turn := g.Turn(); turn.Player != p || turn.Action != sb.Shoot {
				unfired = g.View(p).Allowed()
			}
			testutil.Same(t, "allowed", g.AppendAllowed([]sb.Coord{{Col: -1}}, p), append([]sb.Coord{{Col: -1}}, unfired...))
		}
	})
}

func TestSuppose_FollowsPlannedFlights(t *testing.T) {
	g := flownGame(t)
	guess := board(g.Variant(), "A1-C1")
	testutil.Refused(t, testutil.ErrorOf(sb.Suppose(g.View(sb.First), guess)), sb.ErrContradiction, "move 3")
	guess.SupposeFlights(sb.Flight{Class: "dutchman", To: cells("E5 F6")})
	testutil.Same(t, "game", sb.Must(sb.Suppose(g.View(sb.First), guess.Clone())), g)
}

func TestGame_RevealStopped(t *testing.T) {
	g := classicGame()
	sb.Must(g.Fire(sb.First, sb.MustParseCoord("A1")))
	view := sb.Must(g.RevealStopped(sb.First, sb.ByRule))
	outcome, over := view.Outcome()
	testutil.Same(t, "the view", fmt.Sprint(outcome, over, len(view.Allowed()), len(view.Pieces(sb.Second))), "nobody wins: by-rule true 0 10")
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(view)), new(sb.View)), nil)
	testutil.Refused(t, testutil.ErrorOf(g.Reveal(sb.First)), sb.ErrNotOver)
	testutil.Refused(t, testutil.ErrorOf(g.RevealStopped(sb.First, sb.Resigned)), sb.ErrArgument)
}
