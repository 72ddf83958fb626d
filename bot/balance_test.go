package bot_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

// oneBoat is a game that can be worked out: a player finds the boat with their
// first, second, third or fourth shot, each as likely, and First wins a tie.
func oneBoat() seabattle.Rules {
	return seabattle.Rules{Width: 2, Height: 2, Fleet: seabattle.Ships(1)}
}

func checkCovers(t *testing.T, what string, got bot.Interval, want, widest float64) {
	t.Helper()
	if got.Low > want || got.High < want || got.High-got.Low > widest {
		t.Errorf("%s: got %+v, want %v in an interval of at most %v", what, got, want, widest)
	}
}

func TestBalance_AgreesWithAGameThatIsWorkedOut(t *testing.T) {
	balance := bot.Balance{Variant: variantOf(oneBoat()), Games: 2000, BetterGames: -1}
	report := seabattle.Must(balance.Measure(t.Context(), seed(1)))
	checkCovers(t, "first", report.FirstWins, 10.0/16, 0.05)
	checkCovers(t, "second", report.SecondWins, 6.0/16, 0.05)
	checkCovers(t, "draws", report.Draws, 0, 0.002)
	// Of 16 games, 4, 3, 3, 2, 2, 1 and 1 have from one to seven moves.
	checkCovers(t, "moves", report.Moves, 50.0/16, 0.2)
	byMoves := report.GamesByMoves
	testutil.Same(t, "First's games", byMoves[1]+byMoves[3]+byMoves[5]+byMoves[7], report.Seats.Wins[0])
	testutil.Same(t, "endings", report.Endings, map[seabattle.Reason]int{seabattle.FleetSunk: 2000})
	testutil.Same(t, "the better player", report.Better, bot.Score{})
	testutil.Same(t, "a figure that was not measured", report.ShipsAhead, bot.Interval{})
	testutil.Same(t, "games measured", [2]int{report.FirstWins.Games, report.Moves.Games}, [2]int{2000, 2000})
}

// drawAfterAShotEach ends a game in a draw.
type drawAfterAShotEach struct{}

func (drawAfterAShotEach) Judge(r seabattle.Record) seabattle.Verdict {
	return seabattle.Verdict{Over: r.ShotsFired(seabattle.Second) > 0}
}

func TestBalance_CountsDrawsAndGamesThatEndByARule(t *testing.T) {
	rules := oneBoat()
	rules.Ending = drawAfterAShotEach{}
	balance := bot.Balance{Variant: variantOf(rules), Games: 1000, BetterGames: -1}
	report := seabattle.Must(balance.Measure(t.Context(), seed(1)))
	checkCovers(t, "draws", report.Draws, 9.0/16, 0.07)
	draws := report.Seats.Draws
	want := map[seabattle.Reason]int{seabattle.ByRule: draws, seabattle.FleetSunk: 1000 - draws}
	testutil.Same(t, "endings", report.Endings, want)
}

func TestBalance_CountsTheEndingsOfEachRule(t *testing.T) {
	rules := oneBoat()
	rules.Rounds = true
	rules.Scoring = seabattle.Points{Sunk: 1}
	rules.Ending = seabattle.TurnLimit{Turns: 1}
	balance := bot.Balance{Variant: variantOf(rules), Games: 1000, BetterGames: -1}
	report := seabattle.Must(balance.Measure(t.Context(), seed(1)))
	checkCovers(t, "draws", report.Draws, 10.0/16, 0.07)
	want := map[string]int{seabattle.OutOfTurns: 1000 * 9 / 16, seabattle.BothSunk: 1000 / 16}
	near := cmp.Comparer(func(a, b int) bool { return max(a-b, b-a) < 45 })
	testutil.Same(t, "endings by rule", report.RuleEndings, want, near)
}

func TestBalance_FindsRoundsEven(t *testing.T) {
	rules := oneBoat()
	rules.Rounds = true
	balance := bot.Balance{Variant: variantOf(rules), Games: 2000, BetterGames: -1}
	report := seabattle.Must(balance.Measure(t.Context(), seed(1)))
	got := []float64{report.FirstWins.Value, report.SecondWins.Value, report.Draws.Value}
	const threeStandardErrors = 0.033
	want := []float64{6.0 / 16, 6.0 / 16, 4.0 / 16}
	testutil.Same(t, "wins and draws", got, want, cmpopts.EquateApprox(0, threeStandardErrors))
}

// bomber opens with a bomb at B2.
type bomber struct{ bot.Bot }

func (b bomber) Move(_ context.Context, view seabattle.View) (seabattle.Move, error) {
	return view.Turn().Use("bomb", at("B2")), nil
}

func TestBalance_FollowsTheBetterPlayerThroughBothSeats(t *testing.T) {
	// The bomb covers the board, and a hunter's shots cannot sink a ship before it falls.
	v := variantOf(seabattle.Rules{
		Width: 3, Height: 3, Turns: seabattle.OneShotEach{},
		Scoring: seabattle.Points{Sunk: 10},
		Fleet:   seabattle.Ships(3), SecondFleet: seabattle.Ships(2, 2),
		Abilities: []seabattle.Ability{
			{Name: "pass", Stock: 1, Rule: seabattle.Pass{}},
			{Name: "bomb", Cells: 1, Stock: 1, Rule: seabattle.Pattern{Rows: []string{"###", "###", "###"}}},
		},
	})
	better := func(rng *rand.Rand) bot.Bot { return bomber{bot.Config{}.Bot(rng)} }
	balance := bot.Balance{Variant: v, Games: 4, BetterBot: better, BetterGames: 10}
	report := seabattle.Must(balance.Measure(t.Context(), seed(1)))
	testutil.Same(t, "the score", report.Better, bot.Score{Games: 10, Wins: [2]int{10, 0}})
	testutil.Same(t, "ships ahead", report.ShipsAhead.Value, 1.5)
	testutil.Same(t, "points ahead", report.PointsAhead.Value, 15.0)
	never := bot.Interval{Games: 4}
	testutil.Same(t, "uses", report.Abilities, []bot.AbilityUse{
		{Name: "pass", ByEqual: never, ByBetter: bot.Interval{Games: 10}},
		{Name: "bomb", ByEqual: never, ByBetter: bot.Interval{Value: 1, Low: 1, High: 1, Games: 10}},
	})

	balance.Bot = better
	report = seabattle.Must(balance.Measure(t.Context(), seed(1)))
	testutil.Same(t, "uses where Second never moves", report.Abilities[1].ByEqual.Value, 0.5)
}

func TestBalance_IsTheSameOnAnyNumberOfCores(t *testing.T) {
	measure := func(workers int) string {
		calls := 0
		report := seabattle.Must(bot.Balance{
			Variant:     seabattle.MustPreset("salvo"),
			Games:       20,
			BetterBot:   bot.Config{Level: bot.Diagonal}.Bot,
			BetterGames: 6,
			Workers:     workers,
			Progress: func(done, total int) {
				calls++
				testutil.Same(t, "progress", [2]int{done, total}, [2]int{calls, 26})
			},
		}.Measure(t.Context(), seed(1)))
		testutil.Same(t, "calls of Progress", calls, 26)
		return string(seabattle.Must(json.Marshal(report)))
	}
	testutil.Same(t, "the report", measure(5), measure(1))
}

func TestBalance_RefusesPlayersWhoNeverFire(t *testing.T) {
	rules := oneBoat()
	rules.Supply = seabattle.Supply{Start: 4, Shot: 100}
	rules.Abilities = []seabattle.Ability{{Name: "burst", Cells: 1, Cost: 1, Stock: 4, Rule: seabattle.NamedCells{}}}
	balance := bot.Balance{Variant: variantOf(rules), Games: 5, BetterGames: -1}
	_, err := balance.Measure(t.Context(), seed(1))
	testutil.Refused(t, err, seabattle.ErrArgument, "Balance.Bot", "fired no shot")

	balance.Bot = bot.Config{Level: bot.Expert}.Bot
	report := seabattle.Must(balance.Measure(t.Context(), seed(1)))
	testutil.Same(t, "endings between experts", report.Endings, map[seabattle.Reason]int{seabattle.FleetSunk: 5})
}

func TestBalance_RefusesWhatWouldSpoilItsFigures(t *testing.T) {
	measure := func(b bot.Balance) error { return testutil.ErrorOf(b.Measure(t.Context(), seed(1))) }
	testutil.Refused(t, measure(bot.Balance{Games: -1}), seabattle.ErrArgument, "Balance.Games")
	testutil.Refused(t, measure(bot.Balance{Workers: -1}), seabattle.ErrArgument, "Balance.Workers")
	testutil.Refused(t, measure(bot.Balance{Variant: new(seabattle.Variant)}), seabattle.ErrArgument, "variant")
	_, err := bot.Balance{}.Measure(testutil.PastDeadline(), nil)
	testutil.Refused(t, err, context.DeadlineExceeded)

	err = measure(bot.Balance{Games: 2, BetterBot: func(*rand.Rand) bot.Bot { panic("no parts") }})
	if want := `with the better player: game 0: forfeited: "panic: no parts"`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
