package seabattle_test

import (
	"errors"
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// wild is a move rule and an answer rule that does what it holds.
type wild struct {
	Planned   sb.Plan
	Telling   sb.Telling
	Questions int // copies of a question about A1
	Refusal   string
	Panics    bool
}

func (w wild) questions() []sb.Question {
	return slices.Repeat([]sb.Question{{Cells: cells("A1")}}, w.Questions)
}

func (w wild) Plan(sb.Record, sb.Move) (sb.Plan, error) {
	panicIf(w.Panics)
	if w.Refusal != "" {
		return sb.Plan{}, errors.New(w.Refusal)
	}
	w.Planned.Ask = append(w.questions(), w.Planned.Ask...)
	return w.Planned, nil
}

func (w wild) Tell(sb.Record, []sb.Coord) sb.Telling {
	panicIf(w.Panics)
	w.Telling.Ask = append(w.questions(), w.Telling.Ask...)
	return w.Telling
}

func TestMoveRuleAndAnswerRule_DecisionsAndFaults(t *testing.T) {
	fleet := with(sb.Ships(2), mines(1))
	moves := func(w wild) sb.Rules { return armed(fleet, sb.Ability{Name: "x", Stock: 1, Rule: w}) }
	answers := func(w wild) sb.Rules { return sb.Rules{Fleet: fleet, Answering: w} }
	odd := append(cells("B1 G7 B1 A2"), sb.Coord{Col: -1})
	const voidMove = `1 use x => first used x; nobody wins: void the move rule \wild\ `
	const voidAnswer = `1 A1 => first fired A1 hit; nobody wins: void the answer rule \wild\ `
	for name, test := range map[string]struct {
		rules  sb.Rules
		script string
	}{
		"odd cells are left out": {
			moves(wild{Planned: sb.Plan{Fire: odd, Ask: []sb.Question{{Cells: odd}, {Cells: cells("G7")}}}}),
			"1 use x => first used x; first fired B1 hit; first fired A2 miss; first counted 1 in B1 A2 | 2 shoots 1",
		},
		"a question about nothing": {
			moves(wild{Planned: sb.Plan{Ask: []sb.Question{{}}}}),
			"1 use x => refused: x would reach no cell that is left",
		},
		"a refusal":            {moves(wild{Refusal: "no\x1b"}), "1 use x => refused: x: no\ufffd"},
		"the move rule panics": {moves(wild{Panics: true}), voidMove + "panicked: oops | over"},
		"a million questions": {
			moves(wild{Questions: 1_000_000}),
			voidMove + "asked 1000000 questions, past the limit of 8192 | over",
		},
		"the answer rule panics": {answers(wild{Panics: true}), voidAnswer + "panicked: oops | over"},
		"too many questions": {answers(wild{
			Questions: 8193,
			Telling:   sb.Telling{Withhold: true},
		}), voidAnswer + "asked 8193 questions, past the limit of 8192 | over"},
		"a question about no class": {answers(wild{Telling: sb.Telling{Ask: []sb.Question{{
			Cells: odd,
			Class: "yacht",
		}}}}), voidAnswer + `asked what cannot be answered: the fleet has no \yacht\ | over`},
		"a question about a mine": {answers(wild{Telling: sb.Telling{Ask: []sb.Question{{
			Cells: odd,
			Class: "mine",
		}}}}), voidAnswer + `asked what cannot be answered: a reading counts ships, and the \mine\ is none | over`},
		"no miss is told if withheld": {
			answers(wild{Telling: sb.Telling{Withhold: true, IfMiss: []sb.Question{{Cells: odd}}}}),
			"1 C3 => first fired C3 withheld | 2 shoots 1",
		},
	} {
		t.Run(name, func(t *testing.T) {
			scene{rules: test.rules, first: "A1-B1, mine:F6", script: test.script}.play(t)
		})
	}
}

func TestAnswerRule_AQuestionAboutNoCellIsNotAsked(t *testing.T) {
	offBoard := sb.Telling{Ask: []sb.Question{{Cells: cells("G7")}}}
	scene{
		rules:  sb.Rules{Fleet: sb.Ships(2), Answering: wild{Telling: offBoard}},
		first:  "A1-B1",
		script: "1 C3 => first fired C3 miss | 2 shoots 1",
	}.play(t)
}

func TestMoveRule_MayAskAsManyQuestionsAsTheLimit(t *testing.T) {
	const limit = 8192
	b := board(variant(armed(sb.Ships(1), sb.Ability{Name: "x", Stock: 1, Rule: wild{Questions: limit}})), "A1")
	g := sb.Must(sb.NewGame(b, b))
	report := sb.Must(g.Play(g.Turn().Use("x")))
	testutil.Same(t, "the use and its readings", len(slices.Collect(report.Events())), 1+limit)
}

// survey asks about the whole board, many times over.
type survey struct{ Times int }

func (s survey) Plan(r sb.Record, _ sb.Move) (sb.Plan, error) {
	everywhere := sb.Question{Cells: slices.Collect(sb.NewChart(r.Variant()).Cells())}
	return sb.Plan{Ask: slices.Repeat([]sb.Question{everywhere}, s.Times)}, nil
}

func TestMoveRule_TheLimitOnAskedCellsIsForTheWholeGame(t *testing.T) {
	testutil.Long(t)
	// 1,024 questions about 4,096 cells are exactly the limit, so one before them is too many.
	b := board(variant(sb.Rules{
		Width: 64, Height: 64, Fleet: sb.Ships(1),
		Abilities: []sb.Ability{
			{Name: "once", Stock: 1, Rule: survey{Times: 1}},
			{Name: "often", Stock: 1, Rule: survey{Times: 1024}},
		},
	}), "A1")
	g := sb.Must(sb.NewGame(b, b))
	sb.Must(g.Play(g.Turn().Use("once")))
	sb.Must(g.Play(g.Turn().Use("often")))
	outcome, _ := g.Outcome()
	const why = `the move rule "survey" asked about more cells than the limit of 4194304 in a game`
	testutil.Same(t, "outcome", outcome, sb.Outcome{Reason: sb.Void, Why: why})
}
