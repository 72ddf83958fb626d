package review_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/review"
)

func TestEveryGradeReasonAndActionHasWords(t *testing.T) {
	for grade := review.NotJudged; grade <= review.Mistake; grade++ {
		for reason := review.NoAttack; reason <= review.FewerCells; reason++ {
			for _, action := range []sb.Action{sb.Shoot, sb.Disclose, sb.Relocate, sb.Resign, sb.Forfeit} {
				checkWords(t, review.MoveReview{Move: sb.Move{Action: action}, Grade: grade, Reason: reason})
			}
		}
	}
}

func TestSummary(t *testing.T) {
	measured := []review.MoveReview{{HasLuck: true}}
	for want, r := range map[string]review.Review{
		"Mistakes: 2. Good luck saved about 3 shots.": {Mistakes: 2, Luck: 2.6, Moves: measured},
		"Mistakes: 0. Bad luck cost about 1 shot.":    {Luck: -1.2, Moves: measured},
		"Mistakes: 0. Luck was about even.":           {Luck: -0.4, Moves: measured},
		"Mistakes: 0. Luck was not measured.":         {},
	} {
		testutil.Same(t, "the summary", r.Summary(render.Wording{}), want)
	}
}
