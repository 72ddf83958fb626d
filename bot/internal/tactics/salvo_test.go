package tactics

import (
	"slices"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestASparingSalvoHasOneShotAtAWoundedShip(t *testing.T) {
	hit := seabattle.Shot{At: seabattle.Coord{Col: 3, Row: 3}, Result: seabattle.Hit}
	survey := surveyAfter(t, small, hit)
	judge := NewJudge(survey, seabattle.NewChart(survey.Variant))
	atWounded := func(sparing bool) (shots int) {
		salvo := slices.Collect(judge.Salvo(4, sparing, testutil.Rand(1)))
		testutil.Same(t, "shots", len(salvo), 4)
		elsewhere := func(c geom.Cell) bool { return survey.cells[c].wounded == 0 }
		return len(slices.DeleteFunc(salvo, elsewhere))
	}
	testutil.Same(t, "sparing", atWounded(true), 1)
	testutil.Same(t, "not sparing", atWounded(false), 4)
}
