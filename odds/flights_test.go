package odds_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/seabattletest"
)

// variantsWithMovingShips is the generated variants, most with one more ship that
// moves, and many with salvoes: then shots follow a hit before its flight.
func variantsWithMovingShips(t *rapid.T) *seabattle.Variant {
	v := rapid.OneOf(seabattletest.HouseVariants(), seabattletest.Variants()).Draw(t, "variant")
	rules := v.Rules()
	rules.Turns = oneOf[seabattle.TurnRule](t, "turns", seabattle.Salvo{Shots: 3}, rules.Turns)
	ghost := seabattle.Class{
		Name:  "ghost",
		Size:  oneOf(t, "size", 3, 2, 4),
		Count: 1,
		Shape: oneOf(t, "shape", seabattle.Straight, seabattle.Joined),
		Moves: true,
	}
	rules.Fleet = append(rules.Fleet[:min(len(rules.Fleet), 2)], ghost)
	changed, err := seabattle.NewVariant(rules)
	if err != nil {
		return v
	}
	return changed
}

// marksSalvoEnds reports whether a view's chart can tell its withheld salvoes apart.
// It cannot if a custom answer rule says nothing at all between two of them.
func marksSalvoEnds(view seabattle.View) bool {
	moves := map[int]bool{}
	for e := range view.Events() {
		if e.Player == view.Player() && e.Shot.Result == seabattle.Withheld {
			moves[e.Seq] = true
		}
	}
	salvoes := 0
	inSalvo := false
	for e := range view.Chart().Events() {
		if e.Kind != seabattle.Fired {
			inSalvo = false
		} else if e.Shot.Result == seabattle.Withheld && !inSalvo {
			inSalvo = true
			salvoes++
		}
	}
	return salvoes == len(moves)
}

// drawnBoards counts the boards that were checked.
type drawnBoards struct{ fitting, flightOwed, gaveUp int }

func (count *drawnBoards) check(t *rapid.T, view seabattle.View, prior *odds.Prior, rng *rand.Rand) {
	layouts, err := odds.Draw(t.Context(), view.Chart(), 1, &odds.Options{Prior: prior, Work: 1e4}, rng)
	if errors.Is(err, seabattle.ErrGaveUp) {
		return // the budget is very small
	}
	testutil.Refused(t, err, nil)
	for _, layout := range layouts {
		board, err := layout.Board()
		if errors.Is(err, seabattle.ErrGaveUp) {
			count.gaveUp++
			continue
		}
		if err == nil {
			_, err = seabattle.Suppose(view, board)
		}
		if err != nil {
			t.Fatalf("the layout %v, after %v: %v", layout.Pieces(), slices.Collect(view.Chart().Events()), err)
		}
		count.fitting++
		if view.Turn().Action == seabattle.Relocate {
			count.flightOwed++
		}
	}
}

func TestEveryDrawnBoardFitsItsView(t *testing.T) {
	count := checkDrawnBoards(t, variantsWithMovingShips)
	if count.flightOwed <= count.fitting/50 || count.gaveUp > count.fitting/20 {
		t.Errorf("too few boards were checked: %+v", count)
	}
}

// checkDrawnBoards draws a board at every point of generated games.
func checkDrawnBoards(t *testing.T, variants func(*rapid.T) *seabattle.Variant) (count drawnBoards) {
	rapid.Check(t, func(t *rapid.T) {
		v := variants(t)
		player := oneOf(t, "player", seabattle.First, seabattle.Second)
		rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
		first, firstErr := seabattle.RandomBoard(v, rng)
		second, secondErr := seabattle.RandomBoard(v.For(seabattle.Second), rng)
		if firstErr != nil || secondErr != nil {
			t.Skip("no room")
		}
		prior := seabattle.Must(odds.NewPrior(t.Context(), v.For(player.Opponent())))
		game := seabattle.Must(seabattle.NewGame(first, second))
		for marksSalvoEnds(game.View(player)) {
			count.check(t, game.View(player), prior, rng)
			if game.Turn().Player == seabattle.Nobody {
				break
			}
			playRandomMove(game, rng)
		}
	})
	t.Logf("%+v", count)
	return count
}

func TestLayout_BoardWhileAFlightIsOwed(t *testing.T) {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{
		Width:  5,
		Height: 5,
		Fleet:  seabattle.Fleet{{Name: "ghost", Size: 3, Count: 1, Moves: true}, {Name: "boat", Size: 2, Count: 1}},
		Turns:  seabattle.Salvo{Shots: 2},
	}))
	board := seabattle.NewBoard(v)
	testutil.Refused(t, board.Place("ghost", coords("A1 B1 C1")...), nil)
	testutil.Refused(t, board.Place("boat", coords("D5 E5")...), nil)
	game := seabattle.Must(seabattle.NewGame(board, board))
	seabattle.Must(game.Play(seabattle.Move{Player: seabattle.First, Action: seabattle.Shoot, Cells: coords("A1 A2")}))

	view := game.View(seabattle.First)
	for _, layout := range seabattle.Must(odds.Draw(t.Context(), view.Chart(), 200, nil, testutil.Rand(1))) {
		if _, err := seabattle.Suppose(view, seabattle.Must(layout.Board())); err != nil {
			t.Errorf("%v: %v", layout.Pieces(), err)
		}
	}
}

func TestLayout_BoardLetsAShipFlyBesideADeckThatAnotherHasLost(t *testing.T) {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{
		Width:  5,
		Height: 5,
		Fleet: seabattle.Fleet{
			{Name: "d", Size: 2, Count: 1, Moves: true},
			{Name: "e", Size: 2, Count: 1, Moves: true},
		},
		Turns: seabattle.Salvo{Shots: 3},
	}))
	board := seabattle.NewBoard(v)
	testutil.Refused(t, board.Place("d", coords("A1 B1")...), nil)
	testutil.Refused(t, board.Place("e", coords("D5 E5")...), nil)
	game := seabattle.Must(seabattle.NewGame(board, board))
	for _, move := range []string{"D5 E5 A1", "C4", "A3 B3 C3", "C4 A5 B5"} {
		seabattle.Must(game.Play(game.Turn().Move(coords(move)...)))
	}
	view := game.View(seabattle.First)
	layout := seabattle.Must(odds.Draw(t.Context(), view.Chart(), 1, nil, testutil.Rand(1)))[0]
	supposed, err := layout.Board()
	testutil.Refused(t, err, nil)
	testutil.Refused(t, testutil.ErrorOf(seabattle.Suppose(view, supposed)), nil)
}

func TestLayout_BoardReplaysTheFlightsOfAMovingShip(t *testing.T) {
	ghost := seabattle.Class{Name: "ghost", Size: 4, Count: 1, Shape: seabattle.Joined, Moves: true}
	phantom := seabattle.Class{Name: "phantom", Size: 3, Count: 1, Moves: true}
	boat := seabattle.Class{Size: 2, Count: 1}
	mixed := seabattle.Fleet{ghost, phantom, boat, {Role: seabattle.Mine, Count: 2}}
	salvo := seabattle.Salvo{Shots: 4}
	for name, rules := range map[string]seabattle.Rules{
		"preset":    seabattle.MustPreset("flying-dutchman").Rules(),
		"alone":     {Width: 5, Height: 5, Fleet: seabattle.Fleet{ghost}, Land: coords("C3")},
		"mixed":     {Width: 8, Height: 8, Fleet: mixed},
		"salvo":     {Width: 6, Height: 6, Fleet: mixed[:3], Turns: salvo, Spacing: seabattle.MayTouch},
		"near miss": {Width: 6, Height: 6, Fleet: seabattle.Fleet{ghost, boat}, Answering: seabattle.NearMiss{}},
	} {
		t.Run(name, func(t *testing.T) {
			v := seabattle.Must(seabattle.NewVariant(rules))
			rng := testutil.Rand(1)
			for range 6 {
				whole := randomGame(v, math.MaxInt, rng)
				game := seabattle.Must(whole.At(whole.MoveCount() - rng.IntN(whole.MoveCount()*2/3+1)))
				checkFlightsEndAtTheLayout(t, game.View(seabattle.First), rng)
			}
		})
	}
}

func checkFlightsEndAtTheLayout(t *testing.T, view seabattle.View, rng *rand.Rand) {
	for _, layout := range seabattle.Must(odds.Draw(t.Context(), view.Chart(), 5, &odds.Options{Samples: 500}, rng)) {
		board, err := layout.Board()
		if err != nil {
			t.Fatalf("Board of %v: %v", layout.Pieces(), err)
		}
		supposed, err := seabattle.Suppose(view, board)
		if err != nil {
			t.Fatalf("Suppose of %v: %v", layout.Pieces(), err)
		}
		if view.Turn().Action != seabattle.Relocate { // or the last flight is still to come
			pieces := supposed.View(seabattle.Second).Pieces(seabattle.Second)
			testutil.Same(t, "pieces", nameOf(pieces), nameOf(layout.Pieces()))
		}
	}
}

func TestLayout_BoardOfAChartThatLeavesOutTheFlights(t *testing.T) {
	chart := chartOf(seabattle.MustPreset("flying-dutchman").Rules())
	for _, shot := range said(seabattle.Hit, "A1 T20") {
		shot.Class = chart.Variant().Fleet()[0].Name
		if err := chart.Note(shot); err != nil {
			t.Fatal(err)
		}
	}
	board := seabattle.Must(seabattle.Must(odds.Draw(t.Context(), chart, 1, nil, testutil.Rand(1)))[0].Board())
	if _, ok := board.PieceAt(seabattle.MustParseCoord("A1")); !ok {
		t.Errorf("the ship did not begin where it was first hit: %v", board)
	}
}
