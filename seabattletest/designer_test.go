package seabattletest

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// designerRulesOf names each rule for designers that a variant has.
func designerRulesOf(v *seabattle.Variant) (names []string) {
	rules := v.Rules()
	_, byClass := rules.Turns.(seabattle.SalvoByClass)
	_, limited := rules.Ending.(seabattle.TurnLimit)
	choosesCells := func(a seabattle.Ability) bool { return a.MinCells > 0 }
	movesShip := func(a seabattle.Ability) bool { return a.Name == "sail" }
	for name, has := range map[string]bool{
		"rounds":                         rules.Rounds,
		"salvo by class":                 byClass,
		"supply":                         rules.Supply != seabattle.Supply{},
		"turn limit":                     limited,
		"chosen cells":                   slices.ContainsFunc(rules.Abilities, choosesCells),
		"ship moves":                     slices.ContainsFunc(rules.Abilities, movesShip),
		fmt.Sprintf("%T", rules.Scoring): rules.Scoring != nil,
	} {
		if has {
			names = append(names, name)
		}
	}
	return names
}

// A program that does not know these rules may rely on the older generators.
func TestHouseVariants_HaveNoRulesForDesigners(t *testing.T) {
	for seed := range 40 {
		testutil.Same(t, "rules for designers", designerRulesOf(HouseVariants().Example(seed)), nil)
	}
}

func TestDesignerRules_AreAlwaysAccepted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if v := DesignerVariants().Draw(t, "variant"); designerRulesOf(v) == nil {
			t.Errorf("%s has no rule for designers", seabattle.Must(v.MarshalJSON()))
		}
	})
}

func TestDesignerVariants_GiveEveryRuleAloneAndEveryPair(t *testing.T) {
	const kinds = 8 // with two score rules
	alone := map[string]bool{}
	pairs := map[[2]string]bool{}
	for seed := range 250 {
		names := designerRulesOf(DesignerVariants().Example(seed))
		if len(names) == 1 {
			alone[names[0]] = true
		}
		slices.Sort(names)
		for i, name := range names {
			for _, earlier := range names[:i] {
				pairs[[2]string{earlier, name}] = true
			}
		}
	}
	testutil.Same(t, "rules that come alone", len(alone), kinds)
	testutil.Same(t, "pairs, less that of two score rules", len(pairs), kinds*(kinds-1)/2-1)
}

func TestGames_ReachWhatTheRulesForDesignersAdd(t *testing.T) {
	seen := map[string]bool{}
	wanted := []string{
		"a turn to move a ship", "a turn of zero shots", "a moved ship", "a barrage of 2", "a barrage of 4",
		seabattle.OutOfTurns, seabattle.OutOfSupply,
	}
	isMissing := func(what string) bool { return !seen[what] }
	for seed := 0; slices.ContainsFunc(wanted, isMissing); seed++ {
		if seed == 400 {
			t.Fatalf("got only %v of %q", seen, wanted)
		}
		g := Games(DesignerVariants().Example(seed)).Example(seed)
		for _, what := range featuresOf(g) {
			seen[what] = true
		}
	}
}

func featuresOf(g *seabattle.Game) (features []string) {
	switch turn := g.Turn(); {
	case turn.MovesAnyShip():
		features = append(features, "a turn to move a ship")
	case turn.Action == seabattle.Shoot && turn.Shots == 0:
		features = append(features, "a turn of zero shots")
	}
	for e := range g.View(seabattle.First).Events() {
		switch {
		case e.Flight.From != nil:
			features = append(features, "a moved ship")
		case e.Kind == seabattle.Used:
			features = append(features, fmt.Sprintf("a %s of %d", e.Ability, len(e.Cells)))
		case e.Kind == seabattle.Ended:
			features = append(features, e.Outcome.Why)
		}
	}
	return features
}
