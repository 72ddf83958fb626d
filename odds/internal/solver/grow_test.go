package solver

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestGrower_KnowsTheChanceOfEachShape(t *testing.T) {
	const tries = 5000
	fleet := seabattle.Fleet{{Size: 3, Count: 1, Shape: seabattle.Joined}}
	p := problemOf(t, seabattle.Rules{Width: 3, Height: 3, Fleet: fleet})
	g := newGrower(p)
	rng := fixedRand()
	observed := map[string]float64{}
	claimed := map[string]float64{}
	for range tries {
		g.clearLayout()
		weight, retraced := newProduct(), newProduct()
		cells, ok := g.grow(0, 0, &weight, rng)
		if !ok {
			continue
		}
		if !g.retrace(Spot{Cells: cells}, 0, &retraced) || retraced != weight {
			t.Fatalf("%v was grown with the weight %v, and retraced with %v", cells, weight, retraced)
		}
		observed[fmt.Sprint(cells)] += 1.0 / tries
		claimed[fmt.Sprint(cells)] = math.Exp(-weight.log())
	}
	// 3 pairs of A1's neighbours, and B1, A2 or B2 with one of 2, 2 and 5 cells further out.
	testutil.Same(t, "the number of shapes over A1", len(observed), 12)
	testutil.Same(t, "their chances", observed, claimed, cmpopts.EquateApprox(0, 0.015))
}

func TestGrower_JoinsAShipThroughItsLostDeck(t *testing.T) {
	p := problemOf(t, ghostRules(), shot("B1", seabattle.Hit, "ghost"))
	g := newGrower(p)
	for cells, want := range map[string]bool{"A1 C1": true, "D4 E5": true, "A3 C3": false, "A1 D1": false} {
		got, _ := g.isJoined(p.spotAt(0, cells))
		testutil.Same(t, cells, got, want)
	}
}
