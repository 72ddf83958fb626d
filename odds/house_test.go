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
)

// anyHit is an answer rule that tells only whether a salvo hit anything.
type anyHit struct{}

func (anyHit) Tell(_ seabattle.Record, targets []seabattle.Coord) seabattle.Telling {
	return seabattle.Telling{Withhold: true, Ask: []seabattle.Question{{Cells: targets, YesNo: true}}}
}

// withHouseRules adds any mix of readings, withheld answers, land and a vital cell.
func withHouseRules(t *rapid.T, rules seabattle.Rules) seabattle.Rules {
	rules.Turns = oneOf[seabattle.TurnRule](t, "turns",
		seabattle.Salvo{Shots: 3}, seabattle.OneShotEach{}, seabattle.Salvo{Shots: 2})
	rules.Answering = oneOf[seabattle.AnswerRule](t, "answering",
		seabattle.BlindSalvo{TotalOnly: true}, seabattle.NearMiss{}, seabattle.BlindSalvo{}, anyHit{}, nil)
	rules.Land = oneOf(t, "land", nil, coords("B1"))
	radar := seabattle.Scan{Rows: []string{"###", "###", "###"}, CountDecks: true}
	rules.Abilities = []seabattle.Ability{
		{Name: "sonar", Cells: 1, Stock: 3, Rule: seabattle.Scan{Rows: []string{"###", ".#.", "..."}}},
		{Name: "radar", Cells: 1, Stock: 3, Rule: radar},
	}
	if oneOf(t, "vital", false, false, true) {
		outline := oneOf(t, "outline", coords("A1 B1 B2"), coords("A1 B1 C1 B2"))
		rules.Fleet[0] = seabattle.Class{
			Name: "plane", Size: len(outline), Count: rules.Fleet[0].Count, Shape: seabattle.Listed,
			Outlines: [][]seabattle.Coord{outline}, Vital: coords("B1"),
		}
	}
	return rules
}

// playOut plays random moves until the game is over, or so many are made.
func playOut(first, second *seabattle.Board, moves int, rng *rand.Rand) *seabattle.Game {
	game := seabattle.Must(seabattle.NewGame(first, second))
	for game.Turn().Player != seabattle.Nobody && game.MoveCount() < moves {
		playRandomMove(game, rng)
	}
	return game
}

func playRandomMove(game *seabattle.Game, rng *rand.Rand) {
	move := seabattle.Must(game.View(game.Turn().Player).RandomMove(rng))
	seabattle.Must(game.Play(move))
}

func randomGame(v *seabattle.Variant, moves int, rng *rand.Rand) *seabattle.Game {
	first := seabattle.Must(seabattle.RandomBoard(v, rng))
	second := seabattle.Must(seabattle.RandomBoard(v.For(seabattle.Second), rng))
	return playOut(first, second, moves, rng)
}

// The slow twin is the engine itself: a board fits if the game replays on it.
func TestHouseRulesAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := withHouseRules(t, smallRules(t, seabattle.Straight, seabattle.Bent, seabattle.Joined))
		_, all := worldOf(t, rules, 250)
		rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
		view := playOut(all[rng.IntN(len(all))], all[rng.IntN(len(all))], 1+rng.IntN(9), rng).View(seabattle.First)
		boards := slices.DeleteFunc(all, func(b *seabattle.Board) bool {
			return testutil.ErrorOf(seabattle.Suppose(view, b)) != nil
		})
		_, err := odds.Count(t.Context(), view.Chart(), nil)
		if !errors.Is(err, errors.ErrUnsupported) || !hasJoined(view.Chart().Variant()) {
			checkExact(t, view.Chart(), boards)
		}
		checkSamples(t, view.Chart(), boards)
		checkChain(t, view.Chart(), boards, odds.Habit{Closeness: 1})
	})
}

func hasJoined(v *seabattle.Variant) bool {
	return slices.ContainsFunc(v.Fleet(), func(c seabattle.Class) bool { return c.Shape == seabattle.Joined })
}

func TestCount_Planes(t *testing.T) {
	chart := seabattle.NewChart(seabattle.MustPreset("planes"))
	testutil.Same(t, "layouts", seabattle.Must(odds.Count(t.Context(), chart, nil)).String(), "66816")
}

func TestHeat_LikeliestSkipsTheRestOfASunkPlane(t *testing.T) {
	v, rng := seabattle.MustPreset("planes"), testutil.Rand(1)
	board := seabattle.Must(seabattle.RandomBoard(v, rng))
	target := seabattle.Must(seabattle.NewTarget(board))
	chart := seabattle.NewChart(v)
	shots := 0
	for ; ; shots++ {
		at, ok := seabattle.Must(odds.Exact(t.Context(), chart, nil)).Likeliest()
		if !ok {
			break
		}
		if err := chart.Note(seabattle.Must(target.Fire(at))); err != nil {
			t.Fatal(err)
		}
	}
	if chart.ShipsLeft() > 0 || shots > 20 { // the planes have 30 cells
		t.Errorf("%d planes are left after %d shots", chart.ShipsLeft(), shots)
	}
}

func TestExact_RefusesReadingsThatTieALargeFleet(t *testing.T) {
	chart := seabattle.NewChart(seabattle.Classic())
	reading := seabattle.Reading{Question: seabattle.Question{Cells: allCells(chart.Variant())[:20]}, Count: 3}
	if err := chart.NoteReading(reading); err != nil {
		t.Fatal(err)
	}
	testutil.Refused(t, testutil.ErrorOf(odds.Count(t.Context(), chart, nil)), errors.ErrUnsupported, "readings")
	testutil.Refused(t, testutil.ErrorOf(odds.Exact(t.Context(), chart, nil)), errors.ErrUnsupported, "readings")
	heat := estimate(t.Context(), chart, odds.Options{Samples: 1000})
	decks := 0.0
	for _, at := range reading.Cells {
		decks += heat.At(at)
	}
	if math.Abs(decks-3) > 1e-6 {
		t.Errorf("the cells of a reading of 3 hold %v decks", decks)
	}
}
