package endgame

import (
	"math"
	"math/bits"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

const cellsInTests = 7

// fewestShots tries every cell, always. The result is weighted by chance.
func fewestShots(layouts []Layout, fired uint64) float64 {
	if len(layouts) == 0 || layouts[0].Ships[0].Cells&^fired == 0 {
		return 0
	}
	best := math.Inf(1)
	for cell := range cellsInTests {
		shot, shots := uint64(1)<<cell, 0.0
		var hit, missed []Layout
		for _, l := range layouts {
			shots += l.Chance
			if l.Ships[0].Cells&^fired&shot != 0 {
				hit = append(hit, l)
			} else {
				missed = append(missed, l)
			}
		}
		if hit != nil {
			best = min(best, shots+fewestShots(hit, fired|shot)+fewestShots(missed, fired|shot))
		}
	}
	return best
}

func TestSolve_OneShipMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var places []uint64
		decks := rapid.IntRange(1, 4).Draw(t, "decks")
		for cells := range uint64(1 << cellsInTests) {
			if bits.OnesCount64(cells) == decks {
				places = append(places, cells)
			}
		}
		var set []*layout
		p, total := Problem{Work: 1e9}, 0.0
		for _, cells := range rapid.SliceOfN(rapid.SampledFrom(places), 1, 12).Draw(t, "places") {
			chance := rapid.SampledFrom([]float64{1, 1, 1.5, 10}).Draw(t, "chance")
			l := Layout{chance, []Ship{{Cells: cells, Needed: cells, Hit: 1, Sunk: 2}}}
			p.Layouts = append(p.Layouts, l)
			set = append(set, &layout{Layout: l, cells: cells})
			total += chance
		}
		_, got, ok := p.Solve(t.Context())
		want := fewestShots(p.Layouts, 0) / total
		if !ok || math.Abs(got-want) > 1e-9 {
			t.Fatalf("got %v shots (solved: %v), want %v", got, ok, want)
		}
		s := &search{oneShip: isOneShip(p.Layouts)}
		if least := float64(decks) + s.leastWaste(set, 0)/total; least > want+1e-9 {
			t.Fatalf("the lower bound is %v shots, but %v are enough", least, want)
		}
	})
}
