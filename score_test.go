package seabattle_test

import (
	"encoding/json"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestTurnLimit(t *testing.T) {
	missTurn := sb.Class{Role: sb.Mine, Count: 1, Effect: sb.MissTurn{}}
	playScenes(t, map[string]scene{
		"the last turn lasts until it passes": {
			rules: sb.Rules{Fleet: sb.Ships(3), Ending: sb.TurnLimit{Turns: 1}}, first: "A1-C1", script: `
			1 A2 => first fired A2 miss | 2 shoots 1
			2 A1 => second fired A1 hit | 2 shoots 1
			2 A2 => second fired A2 miss; second wins: by-rule turn limit | over`},
		"a missed turn counts, and equal scores are a draw": {
			rules: sb.Rules{Fleet: append(sb.Ships(3), missTurn), Ending: sb.TurnLimit{Turns: 2}},
			first: "A1-C1, mine:F6", script: `
			1 A2 => first fired A2 miss | 2 shoots 1
			2 F6 => second fired F6 triggered mine | 1 shoots 1
			1 A3 => first fired A3 miss; second missed-turn; nobody wins: by-rule turn limit | over`},
		"nothing is owed after the last turn": {
			rules: sb.Rules{Fleet: append(sb.Ships(3), mines(1)), Ending: sb.TurnLimit{Turns: 1}},
			first: "A1-C1, mine:F6", script: `
			1 A2 => first fired A2 miss | 2 shoots 1
			2 F6 => second fired F6 triggered mine; nobody wins: by-rule turn limit | over`},
	})
}

func TestPoints_ScoreWhatWasSaidAloud(t *testing.T) {
	byClass := sb.Points{
		Hit:         1,
		Sunk:        10,
		HitByClass:  map[string]int{"destroyer": 100},
		SunkByClass: map[string]int{"Destroyer": 1000},
	}
	cases := map[string]struct {
		rules sb.Rules
		want  int
	}{
		"no rule":           {sb.Rules{}, 3},
		"the zero Points":   {sb.Rules{Scoring: sb.Points{}}, 3},
		"hits and sinkings": {sb.Rules{Scoring: sb.Points{Hit: 10, Sunk: 30}}, 60},
		"by class alone":    {sb.Rules{Scoring: sb.Points{SunkByClass: map[string]int{"destroyer": 7}}}, 7},
		"every hit named":   {sb.Rules{Scoring: byClass, Answers: sb.NameHits}, 1201},
		"sinkings named":    {sb.Rules{Scoring: byClass, Answers: sb.NameSunk}, 1102},
		"nothing named":     {sb.Rules{Scoring: byClass, Answers: sb.SunkOnly}, 13},
		"blind, by class":   {sb.Rules{Scoring: byClass, Answering: sb.BlindSalvo{}}, 1201},
		"blind, in total":   {sb.Rules{Scoring: byClass, Answering: sb.BlindSalvo{TotalOnly: true}}, 1102},
	}
	for name, c := range cases {
		c.rules.Fleet = sb.Ships(3, 2)
		c.rules.Turns = sb.Salvo{Shots: 4}
		b := board(variant(c.rules), "A1-C1, A3-B3")
		g := sb.Must(sb.NewGame(b, b))
		sb.Must(g.Fire(sb.First, cells("A1 A2 A3 B3")...))
		view := g.View(sb.Nobody)
		testutil.Same(t, name, []int{view.Score(sb.First), view.Score(sb.Second)}, []int{c.want, 0})
	}
}

func TestScoring_DecidesNoDrawWithoutRounds(t *testing.T) {
	rules := sb.Rules{Fleet: sb.Fleet{submarine}, Scoring: sb.Points{}}
	scene{rules: rules, first: "submarine:A1", script: `
		1 A1 => first fired A1 sunk submarine; second fired-back A1 sunk submarine;
			nobody wins: fleet-sunk | over`}.play(t)
}

func TestVariant_KeepsScore(t *testing.T) {
	for name, c := range map[string]struct {
		rules sb.Rules
		want  bool
	}{
		"classic":                {sb.Rules{}, false},
		"a score rule":           {sb.Rules{Scoring: sb.Points{}}, true},
		"a turn limit":           {sb.Rules{Ending: sb.TurnLimit{Turns: 9}}, true},
		"a supply that runs out": {sb.Rules{Supply: sb.Supply{Start: 9, Shot: 1}}, true},
		"a supply that grows":    {sb.Rules{Supply: sb.Supply{PerTurn: 1, Shot: 1}}, false},
		"free shots":             {sb.Rules{Supply: sb.Supply{Start: 9}}, false},
	} {
		testutil.Same(t, name, variant(c.rules).KeepsScore(), c.want)
	}
}

// doubled is a score rule that builds on the plain score.
type doubled struct{ Panics bool }

func (d doubled) Score(r sb.Record, p sb.Player) int {
	if d.Panics {
		panic("no score")
	}
	return 2 * r.Score(p)
}

func TestView_KeepsScoresWithoutTheCodeOfTheirRule(t *testing.T) {
	g := scene{rules: sb.Rules{Fleet: sb.Ships(3), Scoring: doubled{}}, first: "A1-C1", script: `
		1 A1 => first fired A1 hit | 1 shoots 1`}.play(t)
	var decoded sb.View
	if err := json.Unmarshal(sb.Must(json.Marshal(g.View(sb.Second))), &decoded); err != nil {
		t.Fatal(err)
	}
	testutil.Same(t, "score", decoded.Score(sb.First), 2)
}

func TestScoreRule_VoidsTheGameThatItCannotDecide(t *testing.T) {
	rules := sb.Rules{Fleet: sb.Ships(3), Scoring: doubled{Panics: true}, Supply: sb.Supply{Start: 1, Shot: 1}}
	scene{rules: rules, first: "A1-C1", script: `
		1 A2 => first fired A2 miss | 2 shoots 1
		2 A2 => second fired A2 miss; nobody wins: void the score rule \doubled\ panicked: no score | over`}.play(t)
}
