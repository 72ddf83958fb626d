package seabattle_test

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"

	sb "github.com/seabattle/seabattle"
)

func TestWhatEachViewerSees(t *testing.T) {
	g := classicGame()
	for _, move := range []string{"1 A1", "1 B3", "2 A3", "2 A4"} {
		must(g.Play(scriptedMove(move)))
	}
	first, second, spectator := g.View(sb.First), g.View(sb.Second), g.View(sb.Nobody)
	same(t, "own grid", corner(first.Grid(sb.First)), "!!!!? --??? #-!!?")
	same(t, "foreign grid", corner(first.Grid(sb.Second)), "x???? ?-??? ?.???")
	same(t, "own wounded ship", second.Grid(sb.Second).At(at("A1")), sb.Cell{Mark: sb.Wounded, Class: "battleship", Piece: 1})
	same(t, "spectator", []sb.Grid{spectator.Grid(sb.First), spectator.Grid(sb.Second)}, []sb.Grid{second.Grid(sb.First), first.Grid(sb.Second)})
	same(t, "ships left", []int{first.ShipsLeft(sb.First), first.ShipsLeft(sb.Second)}, []int{9, 10})
	same(t, "allowed", []int{len(first.Allowed()), len(second.Allowed()), len(spectator.Allowed())}, []int{0, 98, 0})
	same(t, "own board", first.Board(sb.First), board(sb.Classic(), classicPieces))
	for _, view := range []sb.View{first, spectator, g.View(7)} {
		if view.Board(sb.Second) != nil || view.Pieces(sb.Second) != nil {
			t.Errorf("%v shows the second board", view)
		}
	}
	refused(t, errorOf(first.RandomMove(nil)), sb.ErrNotYourTurn)
	refused(t, first.Check(g.Turn().Move(at("E5"))), sb.ErrNotYourTurn)
}

func TestBothBoardsAreShownOnlyOnceTheGameIsOver(t *testing.T) {
	g := classicGame()
	refused(t, errorOf(g.Reveal(sb.First)), sb.ErrNotOver)
	must(g.Play(sb.Move{Player: sb.First, Action: sb.Resign}))
	same(t, "a plain view", g.View(sb.First).Pieces(sb.Second), nil)

	var shown sb.View
	refused(t, json.Unmarshal(must(json.Marshal(must(g.Reveal(sb.Nobody)))), &shown), nil)
	b := board(sb.Classic(), classicPieces)
	same(t, "grids", []sb.Grid{shown.Grid(sb.First), shown.Grid(sb.Second)}, []sb.Grid{b.Grid(), b.Grid()})
}

func flownGame(t *testing.T) *sb.Game {
	return scene{sb.Rules{Fleet: sb.Fleet{dutchman}, Placement: islands{cells("C3")}}, "A1-C1", "", `
		1 A1 => first fired A1 hit dutchman | 2 flies 2
		2 relocate E5 F6 => second flew dutchman | 1 shoots 1
		1 E5 => first fired E5 hit dutchman | 2 flies 1`}.play(t)
}

func TestAFlightIsInItsOwnersViewAlone(t *testing.T) {
	g := flownGame(t)
	same(t, "owner", slices.Collect(g.View(sb.Second).Events())[1].Flight.To, cells("E5 F6"))
	same(t, "pieces now", g.View(sb.Second).Pieces(sb.Second), []sb.Piece{{Class: "dutchman", Cells: cells("F6")}})
	same(t, "as placed", g.View(sb.Second).Board(sb.Second).Pieces()[0].Cells, cells("A1-C1"))
	for _, p := range []sb.Player{sb.First, sb.Nobody} {
		if text := string(must(json.Marshal(g.View(p)))); strings.Contains(text, "F6") {
			t.Errorf("%v sees the flight: %s", p, text)
		}
	}
}

func TestADecodedViewWorksWithoutItsHooks(t *testing.T) {
	g := flownGame(t)
	var view sb.View
	refused(t, json.Unmarshal(must(json.Marshal(g.View(sb.Second))), &view), nil)
	same(t, "allowed", view.Allowed(), g.View(sb.Second).Allowed())
	same(t, "it can only stay", must(view.RandomMove(nil)), g.Turn().Move())
	refused(t, view.Check(g.Turn().Move()), nil)
	refused(t, view.Check(g.Turn().Move(at("C3"))), sb.ErrCustomRule, "islands")
	refused(t, errorOf(sb.RandomBoard(view.Variant(), nil)), sb.ErrCustomRule)
	refused(t, errorOf(sb.NewGame(view.Board(sb.Second), view.Board(sb.Second))), sb.ErrCustomRule)
}

func TestAViewAsJSON(t *testing.T) {
	g := scene{sb.Rules{Width: 3, Height: 1, Fleet: sb.Ships(2)}, "A1-B1", "B1-C1", "1 B1 => first fired B1 hit | 1 shoots 1"}.play(t)
	same(t, "JSON", string(must(json.Marshal(g.View(sb.First)))), strings.Join(strings.Fields(`{
		"player":"first",
		"rules":{"width":3,"height":1,"scheme":"latin","spacing":"apart","answers":"show-sunk","turns":"again-after-hit",
			"fleet":[{"name":"destroyer","size":2,"count":1}]},
		"turn":{"player":"first","action":"shoot","shots":1,"seq":2},
		"allowed":["A1","C1"],
		"first":{"shipsLeft":1,"board":[{"class":"destroyer","cells":["A1","B1"]}],
			"known":{"A1":{"mark":"intact","class":"destroyer","piece":1},"B1":{"mark":"intact","class":"destroyer","piece":1}}},
		"second":{"shipsLeft":1,"known":{"B1":{"mark":"wounded"}}},
		"events":[{"seq":1,"kind":"fired","player":"first","shot":{"at":"B1","result":"hit"}}]}`), ""))
}

func TestAnImpossibleViewIsRefused(t *testing.T) {
	good := string(must(json.Marshal(flownGame(t).View(sb.Second))))
	for _, test := range []struct {
		old, new string
		sentinel error
		words    string
	}{
		{`"at":"A1"`, `"at":"A2"`, sb.ErrContradiction, "event 1"},
		{`"at":"E5"`, `"at":"A1"`, sb.ErrAlreadyShot, "event 3"},
		{`"to":["E5","F6"]`, `"to":["E5"]`, sb.ErrCellCount, "event 2"},
		{`"seq":3`, `"seq":7`, sb.ErrSequence, "event 3"},
		{`"decks":1`, `"decks":2`, sb.ErrContradiction, "turn"},
		{`"cells":["A1","B1","C1"]`, `"cells":["A1"]`, sb.ErrShape, "second board"},
		{`"turn"`, `"trun"`, sb.ErrSyntax, "trun"},
	} {
		view := classicGame().View(sb.First)
		refused(t, json.Unmarshal([]byte(strings.Replace(good, test.old, test.new, 1)), &view), test.sentinel, test.words)
		same(t, "view", view, classicGame().View(sb.First))
	}
}

// The race detector is the judge of this one, beside the comparison.
func TestViewsMayBeReadWhileTheGameGoesOn(t *testing.T) {
	s := newScript(variant(preset("minefield").Rules()), 1)
	g := s.play(0)
	var readers sync.WaitGroup
	got := make([]string, len(s.moves))
	for i, m := range s.moves {
		must(g.Play(m))
		if view := g.View(sb.First); i%40 == 0 {
			readers.Add(1)
			go func() {
				defer readers.Done()
				got[i] = string(must(json.Marshal(view)))
			}()
		}
	}
	readers.Wait()
	for i := 0; i < len(got); i += 40 {
		same(t, "view", got[i], string(must(json.Marshal(s.play(i+1).View(sb.First)))))
	}
}

func FuzzViewJSON(f *testing.F) {
	for _, s := range scenes {
		if len(s.script) > 400 {
			f.Add(must(json.Marshal(s.play(f).View(sb.Second))))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var view, again sb.View
		if json.Unmarshal(data, &view) != nil {
			return
		}
		refused(t, json.Unmarshal(must(json.Marshal(view)), &again), nil)
		same(t, "view", again, view)
		if m, err := view.RandomMove(seededRand(1)); err == nil {
			_ = view.Check(m) // a turn from outside may be impossible; it must not panic
		}
		_, _ = sb.Suppose(view, view.Board(view.Player()))
	})
}

func FuzzChartJSON(f *testing.F) {
	for _, s := range scenes {
		f.Add(must(json.Marshal(s.play(f).View(sb.Second).Chart())))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var c, again sb.Chart
		if json.Unmarshal(data, &c) == nil && c.Variant().Width() > 0 {
			refused(t, json.Unmarshal(must(json.Marshal(&c)), &again), nil)
			same(t, "grid", again.Grid(), c.Grid())
		}
	})
}
