package review_test

import (
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/review"
)

// everyBoard lists the boards with a destroyer and a torpedo boat, without the help of the odds.
func everyBoard(v *sb.Variant) (boards []*sb.Board) {
	cells := sb.NewChart(v).Cells()
	for bow := range cells {
		for _, stern := range []sb.Coord{{Col: bow.Col + 1, Row: bow.Row}, {Col: bow.Col, Row: bow.Row + 1}} {
			for boat := range cells {
				board := sb.NewBoard(v)
				if board.Place("destroyer", bow, stern) == nil && board.Place("torpedo boat", boat) == nil {
					boards = append(boards, board)
				}
			}
		}
	}
	return boards
}

func TestLuckSumsToZeroOverAllFleets(t *testing.T) {
	for name, rules := range tinyRules() {
		boards := everyBoard(sb.Must(sb.NewVariant(rules)))
		for _, level := range []bot.Level{bot.Random, bot.Hunter} {
			var sum, greatest float64
			for _, hidden := range boards {
				g := playOn(sb.Must(sb.NewGame(boards[0], hidden)), level, math.MaxInt, 1)
				luck := sb.Must(review.Luck(t.Context(), g, sb.First, testutil.Rand(1)))
				sum += luck
				greatest = max(greatest, luck)
			}
			if math.Abs(sum) > 1e-6 || greatest < 0.5 {
				t.Errorf("%s, %v: over %d fleets luck sums to %g, and is at most %g",
					name, level, len(boards), sum, greatest)
			}
		}
	}
}

func TestLuckExplainsMostOfAClassicGame(t *testing.T) {
	testutil.Long(t)
	rules := sb.Classic().Rules()
	rules.Turns = firstOnly{1}
	var shots, withLuck []float64
	for seed := range uint64(8) {
		g := playOn(randomGame(sb.Must(sb.NewVariant(rules)), seed), bot.Hunter, math.MaxInt, seed)
		luck := sb.Must(review.Luck(t.Context(), g, sb.First, testutil.Rand(seed)))
		shots = append(shots, float64(g.MoveCount()))
		withLuck = append(withLuck, float64(g.MoveCount())+luck)
	}
	plain := bot.Mean(shots)
	corrected := bot.Mean(withLuck)
	if corrected.High-corrected.Low > (plain.High-plain.Low)/2 {
		t.Errorf("luck does not halve the interval: shots %v, and with luck %v", shots, withLuck)
	}
}

func TestASureShotHasNoLuck(t *testing.T) {
	r := reviewOf(scripted(t, "classic", "A1", "B1", "B2"), sb.First)
	testutil.Same(t, "measured", r.Moves[2].HasLuck, true)
	testutil.Same(t, "a shot into a halo", r.Moves[2].Luck, 0, cmpopts.EquateApprox(0, 1e-9))
}

func TestLuckIsNotMeasuredAgainstAFlyingShip(t *testing.T) {
	g := playOn(randomGame(sb.MustPreset("flying-dutchman"), 1), bot.Hunter, 2, 1)
	_, err := review.Luck(t.Context(), g, sb.First, nil)
	testutil.Refused(t, err, errors.ErrUnsupported, "flies")
	testutil.Same(t, "in a review", reviewOf(g, sb.First).Moves[0].HasLuck, false)
}
