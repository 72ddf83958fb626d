package solver

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// Package odds compares the public calls with the engine, and they choose a method.
// These tests run every method on the same problems.

// slowLayouts is the methods' slow twin: it tries every choice of spots.
func slowLayouts(p *Problem, chosen []Spot, rest []Spot) (layouts [][]Spot) {
	if len(chosen) == p.piecesLeft() {
		if solves(p, chosen) {
			return [][]Spot{slices.Concat(p.fixed, chosen)}
		}
		return nil
	}
	for i, s := range rest {
		if canJoin(p, chosen, s) {
			layouts = append(layouts, slowLayouts(p, append(chosen, s), rest[i+1:])...)
		}
	}
	return layouts
}

func canJoin(p *Problem, chosen []Spot, s Spot) bool {
	left := p.left[s.Class]
	for _, other := range chosen {
		if other.Class == s.Class {
			left--
		}
		spaced := p.Classes[s.Class].spaced && p.Classes[other.Class].spaced
		for _, c := range s.Cells {
			touches := slices.ContainsFunc(p.halo[c], func(d Cell) bool { return slices.Contains(other.Cells, d) })
			if slices.Contains(other.Cells, c) || spaced && touches {
				return false
			}
		}
	}
	return left > 0
}

// solves takes every clue to be a count of decks.
func solves(p *Problem, chosen []Spot) bool {
	for _, clue := range p.cluesWithNeeded() {
		decks := 0
		for _, s := range chosen {
			decks += len(s.Cells) - len(without(s.Cells, clue.cells))
		}
		if clue.gap(decks) > 0 {
			return false
		}
	}
	return true
}

// spotShares gives each Listed spot its share of some equally likely layouts.
func spotShares(p *Problem, layouts [][]Spot) []float64 {
	shares := make([]float64, len(p.Listed))
	for _, layout := range layouts {
		for _, s := range layout {
			shares[s.id-1] += 1 / float64(len(layouts))
		}
	}
	return shares
}

// weightedSpotShares is spotShares for all the layouts, under the problem's habit.
func weightedSpotShares(p *Problem, layouts [][]Spot) []float64 {
	shares := make([]float64, len(p.Listed))
	for i, share := range p.Shares(layouts) {
		for _, s := range layouts[i] {
			shares[s.id-1] += share
		}
	}
	return shares
}

func likesTheRight(p seabattle.Piece) float64 { return float64(1 + p.Cells[0].Col) }

func TestEveryMethodAgreesWithTheSlowTwin(t *testing.T) {
	apart := seabattle.Rules{Width: 5, Height: 4, Fleet: seabattle.Ships(3, 2, 1)}
	mixed := seabattle.Rules{
		Width:  4,
		Height: 5,
		Fleet:  seabattle.Fleet{{Size: 2, Count: 2}, {Name: "raft", Size: 1, Count: 1, MayTouch: true}},
	}
	for name, p := range map[string]*Problem{
		"empty":            problemOf(t, apart),
		"a hit and a miss": problemOf(t, apart, hit("B2"), miss("D4")),
		"mixed spacing":    problemOf(t, mixed, hit("B2")),
		"a reading":        problemOf(t, apart, reading("A1 B1 C1 D1 E1 A2", 3)),
	} {
		t.Run(name, func(t *testing.T) {
			all := slowLayouts(p, nil, p.spots)
			want := spotShares(p, all)
			check := func(method string, got []float64, tolerance float64) {
				testutil.Same(t, method, got, want, cmpopts.EquateApprox(0, tolerance))
			}
			checkExactMethods(t, p, len(all), check)
			checkRandomMethods(t, p, check)
		})
	}
}

type checkFunc func(method string, got []float64, tolerance float64)

func checkExactMethods(t *testing.T, p *Problem, count int, check checkFunc) {
	ctx := t.Context()
	b := Budget{Memory: testMemory, Work: searchWork}
	testutil.Same(t, "searchCount", seabattle.Must(p.searchCount(ctx, b)).Int64(), int64(count))
	check("searchChances", seabattle.Must(p.searchChances(ctx, b)).OfListed(), 1e-9)
	check("List", spotShares(p, seabattle.Must(p.List(ctx, count, b))), 1e-9)
	check("searchDraw", spotShares(p, seabattle.Must(p.searchDraw(ctx, 2000, b, fixedRand()))), 0.04)
	if p.hasClues() {
		return
	}
	testutil.Same(t, "sweepCount", seabattle.Must(p.sweepCount(ctx, p.onePart(), testMemory)).Int64(), int64(count))
	check("sweepChances", seabattle.Must(p.sweepChances(ctx, p.onePart(), testMemory)).OfListed(), 1e-9)
	check("sweepDraw", spotShares(p, seabattle.Must(p.sweepDraw(ctx, 2000, testMemory, fixedRand()))), 0.04)
}

func checkRandomMethods(t *testing.T, p *Problem, check checkFunc) {
	ctx := t.Context()
	b := Budget{Memory: testMemory, Samples: 5000}
	check("samplerChances", seabattle.Must(p.samplerChances(ctx, b, fixedRand())).chances.OfListed(), 0.03)

	drawn, _, err := seabattle.Must(p.newSampler(testMemory, fixedRand())).draw(ctx, 500, b)
	testutil.Refused(t, err, nil)
	check("the sampler's draw", spotShares(p, drawn), 0.08)

	chained, _, err := p.ChainChances(ctx, 5e6, fixedRand())
	testutil.Refused(t, err, nil)
	check("ChainChances", chained.OfListed(), 0.06)
	check("chainDraw", spotShares(p, seabattle.Must(p.chainDraw(ctx, 500, 5e6, true, fixedRand()))), 0.08)
}

// On boards small enough for the slow twin, a search ends too soon to use all its short cuts.
func TestSearchAgreesWithSweep(t *testing.T) {
	ctx := t.Context()
	b := Budget{Memory: testMemory, Work: searchWork}
	rules := seabattle.Rules{Width: 7, Height: 6, Spacing: seabattle.CornersMayTouch}
	for _, sizes := range [][]int{{4, 3, 2, 1}, {3, 3, 3, 2}, {3, 2, 2}, {2, 2}, {3, 2}, {4}} {
		for _, weigh := range []func(seabattle.Piece) float64{nil, likesTheRight} {
			rules.Fleet = seabattle.Ships(sizes...)
			p := problemOf(t, rules)
			p.Habits = []*Habit{seabattle.Must(p.NewHabit(ctx, weigh, 1))}

			count := seabattle.Must(p.searchCount(ctx, b))
			swept := seabattle.Must(p.sweepCount(ctx, p.cheapestParts(), b.Memory))
			testutil.Same(t, "count", count.String(), swept.String())
			got := seabattle.Must(p.searchChances(ctx, b))
			want := seabattle.Must(p.sweepChances(ctx, p.cheapestParts(), b.Memory))
			testutil.Same(t, "chances", got.ofSpot, want.ofSpot, cmpopts.EquateApprox(1e-9, 0))
		}
	}
}
