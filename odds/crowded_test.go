package odds_test

import (
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func joined(decks, count int) seabattle.Fleet {
	return seabattle.Fleet{{Size: decks, Count: count, Shape: seabattle.Joined}}
}

func classicFleets(n int) seabattle.Fleet {
	fleet := seabattle.Classic().Fleet()
	for i := range fleet {
		fleet[i].Count *= n
	}
	return fleet
}

// crowdedCharts are legal charts on which layouts built piece by piece nearly all fail.
var crowdedCharts = []struct {
	name  string
	rules seabattle.Rules
	shots int
}{
	{"9 joined ships", seabattle.Rules{Fleet: joined(4, 9)}, 0},
	{"6 classic fleets", seabattle.Rules{Width: 20, Height: 20, Fleet: classicFleets(6)}, 0},
	{"16 classic fleets", seabattle.Rules{Width: 32, Height: 32, Fleet: classicFleets(16)}, 0},
	{"16 classic fleets", seabattle.Rules{Width: 32, Height: 32, Fleet: classicFleets(16)}, 300},
	{"20 joined ships", seabattle.Rules{Width: 32, Height: 32, Fleet: joined(8, 20)}, 300},
	{"20 joined ships", seabattle.Rules{Width: 32, Height: 32, Fleet: joined(8, 20)}, 600},
}

// afterRandomShots charts a random board.
func afterRandomShots(rules seabattle.Rules, shots int) *seabattle.Chart {
	v, rng := seabattle.Must(seabattle.NewVariant(rules)), testutil.Rand(1)
	target := seabattle.Must(seabattle.NewTarget(seabattle.Must(seabattle.RandomBoard(v, rng))))
	var answers []seabattle.Shot
	cells := allCells(v)
	for _, i := range rng.Perm(len(cells))[:shots] {
		answers = append(answers, seabattle.Must(target.Fire(cells[i])))
	}
	return chartOf(rules, answers...)
}

func TestEstimate_CrowdedBoards(t *testing.T) {
	for i, c := range crowdedCharts {
		t.Run(fmt.Sprint(c.name, " after ", c.shots), func(t *testing.T) {
			chart, opts := afterRandomShots(c.rules, c.shots), &odds.Options{Samples: 400}
			if testing.Short() {
				opts.Work = 2e6
			}
			if i > 0 {
				testutil.Long(t)
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			heat, err := odds.Estimate(t.Context(), chart, opts, testutil.Rand(1))
			runtime.ReadMemStats(&after)
			if err != nil || after.TotalAlloc-before.TotalAlloc > 48<<20 {
				t.Fatalf("%v, with %d bytes", err, after.TotalAlloc-before.TotalAlloc)
			}
			decks := 0.0
			for _, class := range c.rules.Fleet {
				decks += float64(class.Size * class.Count)
			}
			for _, at := range allCells(chart.Variant()) {
				decks -= heat.At(at)
			}
			if math.Abs(decks) > 1e-6 {
				t.Errorf("the chances miss the decks by %v", decks)
			}
			if c.shots == 0 && i > 0 {
				return // the other charts are enough for Draw
			}
			for _, layout := range seabattle.Must(odds.Draw(t.Context(), chart, 2, opts, testutil.Rand(1))) {
				if !fits(seabattle.Must(layout.Board()), chart) {
					t.Errorf("Draw gave a board that does not fit: %v", layout.Pieces())
				}
			}
		})
	}
}
