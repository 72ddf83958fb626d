package bot_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

var background = context.Background()

var at = seabattle.MustParseCoord

func seed(n int) *rand.Rand { return testutil.Rand(uint64(n)) }

func computer(level bot.Level, n int) *bot.Computer {
	return bot.New(bot.Config{Level: level}, seed(n))
}

func variantOf(rules seabattle.Rules) *seabattle.Variant {
	return seabattle.Must(seabattle.NewVariant(rules))
}

// thinking is the levels that look at the chart.
var thinking = []bot.Level{bot.Hunter, bot.Diagonal, bot.Expert}

func shot(name string, result seabattle.Result) seabattle.Shot {
	return seabattle.Shot{At: at(name), Result: result}
}

func chartOf(v *seabattle.Variant, shots ...seabattle.Shot) *seabattle.Chart {
	chart := seabattle.NewChart(v)
	for _, s := range shots {
		if err := chart.Note(s); err != nil {
			panic(err)
		}
	}
	return chart
}

// aims is where a level fires at a chart, by name, over several seeds.
func aims(level bot.Level, chart *seabattle.Chart, seeds int) map[string]int {
	counts := map[string]int{}
	for n := range seeds {
		counts[seabattle.Must(computer(level, n).Aim(context.Background(), chart, 1))[0].String()]++
	}
	return counts
}

func newGame(v *seabattle.Variant, n int) *seabattle.Game {
	first := seabattle.Must(seabattle.RandomBoard(v.For(seabattle.First), seed(n)))
	second := seabattle.Must(seabattle.RandomBoard(v.For(seabattle.Second), seed(-n)))
	return seabattle.Must(seabattle.NewGame(first, second))
}

// noReply lets the first player do all the firing.
type noReply struct{}

func (noReply) NextTurn(seabattle.Record) (seabattle.Player, int) { return seabattle.First, 1 }

func withNoReply(v *seabattle.Variant) *seabattle.Variant {
	rules := v.Rules()
	rules.Turns = noReply{}
	return variantOf(rules)
}

// sink has a shooter sink a fleet under noReply, and returns its shots.
func sink(shooter bot.Bot, fleet *seabattle.Board) (shots []seabattle.Shot) {
	g := seabattle.Must(seabattle.NewGame(fleet, fleet))
	if err := bot.Finish(context.Background(), g, shooter, computer(bot.Hunter, 0)); err != nil {
		panic(err)
	}
	if outcome, _ := g.Outcome(); outcome.Reason != seabattle.FleetSunk {
		panic(outcome)
	}
	for e := range g.Events() {
		if e.Kind == seabattle.Fired {
			shots = append(shots, e.Shot)
		}
	}
	return shots
}

// meanShots is what a level needs against a placement, on the same fleets for all levels.
func meanShots(v *seabattle.Variant, level bot.Level, p bot.Placement, games int) float64 {
	v = withNoReply(v)
	total := 0
	for n := range games {
		fleet := seabattle.Must(bot.New(bot.Config{Placement: p}, seed(n)).Place(context.Background(), v))
		total += len(sink(computer(level, games+n), fleet))
	}
	return float64(total) / float64(games)
}
