package seabattle_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// The engine does not recognise these types, so it calls their Tell.
type (
	wrappedNearMiss   struct{ sb.NearMiss }
	wrappedBlindSalvo struct{ sb.BlindSalvo }
)

// answerRuleTwins is a built-in rule, and the same rule with no shortcut.
type answerRuleTwins struct{ builtin, wrapped sb.AnswerRule }

var builtinAnswerRules = []answerRuleTwins{
	{sb.NearMiss{}, wrappedNearMiss{}},
	{sb.BlindSalvo{}, wrappedBlindSalvo{}},
	{sb.BlindSalvo{TotalOnly: true}, wrappedBlindSalvo{sb.BlindSalvo{TotalOnly: true}}},
}

func TestAnswerRule_ABuiltInRulePlaysAsItsTellSays(t *testing.T) {
	otherClasses := variant(sb.Rules{Width: 6, Height: 6, Fleet: sb.Ships(2), SecondFleet: sb.Ships(3, 2, 1)})
	variants := rapid.OneOf(anyVariant(), rapid.SampledFrom(sb.HousePresets()), rapid.Just(otherClasses))
	rapid.Check(t, func(t *rapid.T) {
		rules := variants.Draw(t, "variant").Rules()
		twins := rapid.SampledFrom(builtinAnswerRules).Draw(t, "rule")
		if rapid.Bool().Draw(t, "with an ability that fires and asks") {
			plan := sb.Plan{Fire: cells("B1 A1 A2"), Ask: []sb.Question{{Cells: cells("A1 B2")}}}
			plan.UntilHit = rapid.Bool().Draw(t, "until a hit")
			rules.Abilities = append(rules.Abilities, sb.Ability{Name: "probe", Stock: 1, Rule: wild{Planned: plan}})
		}
		rules.Answering = twins.builtin
		if _, err := sb.NewVariant(rules); err != nil {
			t.Skip("the rule does not go with the others")
		}
		s := newScript(variant(rules), rapid.Uint64().Draw(t, "seed"))
		fast := s.play(0)

		rules.Answering = twins.wrapped
		v := variant(rules)
		slow := sb.Must(sb.NewGame(copyTo(v, s.first), copyTo(v.For(sb.Second), s.second)))

		for _, m := range s.moves {
			playAlike(t, fast, slow, m)
		}
	})
}

func TestNearMiss_AsksNothingAboutACellWithNoWaterAround(t *testing.T) {
	v := variant(sb.Rules{Width: 3, Height: 1, Land: cells("B1"), Fleet: sb.Ships(1), Answering: sb.NearMiss{}})
	g := sb.Must(sb.NewGame(board(v, "A1"), board(v, "A1")))
	testutil.Same(t, "events", kindsOf(sb.Must(g.Fire(sb.First, cell("C1")))), []sb.EventKind{sb.Fired})
}

func kindsOf(report sb.Report) (kinds []sb.EventKind) {
	for e := range report.Events() {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

// These embed a built-in rule, and replace its Tell with one that tells nothing more.
type (
	silentNearMiss   struct{ sb.NearMiss }
	silentBlindSalvo struct{ sb.BlindSalvo }
)

func (silentNearMiss) Tell(sb.Record, []sb.Coord) sb.Telling   { return sb.Telling{} }
func (silentBlindSalvo) Tell(sb.Record, []sb.Coord) sb.Telling { return sb.Telling{} }

func TestAnswerRule_ThatEmbedsABuiltInOneHasItsOwnTellCalled(t *testing.T) {
	for _, rule := range []sb.AnswerRule{silentNearMiss{}, silentBlindSalvo{}} {
		v := variant(sb.Rules{Fleet: sb.Ships(1), Answering: rule})
		g := sb.Must(sb.NewGame(board(v, "A1"), board(v, "A1")))
		testutil.Same(t, "events", kindsOf(sb.Must(g.Fire(sb.First, cell("E5")))), []sb.EventKind{sb.Fired})
	}
}

// askToTheLimit asks about as many cells as a whole game may.
type askToTheLimit struct{}

func (askToTheLimit) Plan(r sb.Record, _ sb.Move) (sb.Plan, error) {
	const limit = 1 << 22
	all := slices.Collect(sb.NewChart(r.Variant()).Cells())
	return sb.Plan{Ask: slices.Repeat([]sb.Question{{Cells: all}}, limit/len(all))}, nil
}

func TestAnswerRule_ABuiltInRuleKeepsTheLimitOnAskedCells(t *testing.T) {
	for _, twins := range builtinAnswerRules {
		v := variant(sb.Rules{
			Width: 64, Height: 64, Fleet: sb.Ships(1), Answering: twins.builtin,
			Abilities: []sb.Ability{{Name: "ask", Stock: 1, Rule: askToTheLimit{}}},
		})
		g := sb.Must(sb.NewGame(board(v, "A1"), board(v, "A1")))
		sb.Must(g.Play(g.Turn().Use("ask")))
		sb.Must(g.Fire(sb.Second, cell("E5")))
		outcome, _ := g.Outcome()
		testutil.Same(t, "reason", outcome.Reason, sb.Void)
	}
}

func TestGame_Play_AllocatesLittleUnderABuiltInAnswerRule(t *testing.T) {
	const most = 60 // NewGame, and the blocks and lists that grow
	for _, name := range []string{"near-miss", "blind-salvo"} {
		s := newScript(sb.MustPreset(name), 1)
		if allocations := testing.AllocsPerRun(3, func() { s.finished() }); allocations > most {
			t.Errorf("%s: %v allocations in a game, want at most %d", name, allocations, most)
		}
	}
}
