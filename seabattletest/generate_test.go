package seabattletest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// On 6×5, RandomBoard places this fleet with most seeds, and gives up with a few.
func TestRoomy_RefusesATightFitForAJoinedShip(t *testing.T) {
	rules := seabattle.Rules{Placement: island{}, Fleet: seabattle.Fleet{
		{Name: "a", Size: 5, Count: 1, Shape: seabattle.Joined},
		{Name: "b", Size: 1, Count: 2, Shape: seabattle.Joined},
		{Name: "c", Size: 3, Count: 1, Outlines: [][]seabattle.Coord{{{Col: 1}, {Row: 1}, {Col: 2, Row: 1}}}},
		{Role: seabattle.Mine, Count: 1},
		{Role: seabattle.Minesweeper, Count: 1, MayTouch: true},
		{Role: seabattle.Submarine, Count: 2, MayTouch: true},
		{Name: "trap", Role: seabattle.Other, Count: 1},
	}}
	for width, want := range map[int]bool{6: false, 7: true} {
		rules.Width, rules.Height = width, width-1
		v := seabattle.Must(seabattle.NewVariant(rules))
		if got := roomy(v); got != want {
			t.Errorf("%v: roomy is %t, want %t", v, got, want)
		}
	}
}

func TestGames_ReachEveryKindOfTurnAndEvent(t *testing.T) {
	turns, events := map[seabattle.Action]bool{}, map[seabattle.EventKind]bool{}
	for seed := 0; len(turns) < 4 || len(events) < 9; seed++ {
		if seed == 400 {
			t.Fatalf("turns %v, events %v", turns, events)
		}
		// The traditional rules must reach their own six kinds first.
		variants := Variants()
		if len(turns) == 4 && len(events) >= 6 {
			variants = HouseVariants()
		}
		g := Games(variants.Example(seed)).Example(seed)
		turns[g.Turn().Action] = true
		for e := range g.Events() {
			events[e.Kind] = true
		}
	}
}

// houseRulesOf names each house rule that a variant has.
func houseRulesOf(v *seabattle.Variant) (names []string) {
	rules := v.Rules()
	if len(rules.Land) > 0 {
		names = append(names, "land")
	}
	if rules.SecondFleet != nil {
		names = append(names, "second fleet")
	}
	if rules.Answering != nil {
		names = append(names, fmt.Sprintf("%T", rules.Answering))
	}
	for _, a := range rules.Abilities {
		names = append(names, fmt.Sprintf("%T", a.Rule))
	}
	for _, class := range rules.Fleet {
		if class.Vital != nil {
			names = append(names, "vital cell")
		}
	}
	return names
}

// A program that knows only the traditional rules may rely on these two.
func TestVariants_HaveNoHouseRules(t *testing.T) {
	for seed := range 40 {
		testutil.Same(t, "house rules of Variants", houseRulesOf(Variants().Example(seed)), nil)
		testutil.Same(t, "house rules of CustomVariants", houseRulesOf(CustomVariants().Example(seed)), nil)
	}
}

func TestHouseVariants_GiveEveryHouseRule(t *testing.T) {
	const kinds = 3 + 4 + 7 // of data, of answer rules and of move rules
	seen := map[string]bool{}
	for seed := range 100 {
		v := HouseVariants().Example(seed)
		names := houseRulesOf(v)
		if len(names) == 0 || !refmodel.Knows(v.Rules()) {
			t.Errorf("%s has no house rule, or a hook that the model cannot run", seabattle.Must(v.MarshalJSON()))
		}
		for _, name := range names {
			seen[name] = true
		}
	}
	if len(seen) != kinds {
		t.Errorf("got %v, want %d kinds", seen, kinds)
	}
}

// Faults hide where rules meet, so 100 variants must bring each of these together.
func TestHouseVariants_MixTheRules(t *testing.T) {
	mixtures := [][]string{
		{"name-hits", "seabattle.BlindSalvo", "seabattle.Torpedo"},
	}
	common := []string{"land", "second fleet", "vital cell", "seabattle.BlindSalvo", "seabattle.Torpedo"}
	for i, rule := range common {
		for _, other := range append([]string{"show-sunk", "name-sunk", "name-hits", "sunk-only"}, common[:i]...) {
			mixtures = append(mixtures, []string{rule, other})
		}
	}
	counts := make([]int, len(mixtures))
	for seed := range 100 {
		v := HouseVariants().Example(seed)
		names := append(houseRulesOf(v), v.Answers().String())
		for i, mixture := range mixtures {
			if !slices.ContainsFunc(mixture, func(name string) bool { return !slices.Contains(names, name) }) {
				counts[i]++
			}
		}
	}
	for i, count := range counts {
		if count == 0 {
			t.Errorf("no variant has %q", mixtures[i])
		}
	}
}
