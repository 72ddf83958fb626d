package seabattle_test

import (
	"errors"
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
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
