package forecast

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func tinyVariant(t *rapid.T) *sb.Variant {
	row := []sb.Coord{{Col: 0}, {Col: 1}, {Col: 2}}
	fleets := []sb.Fleet{
		sb.Ships(2, 1),
		{{Size: 2, Count: 1}, {Role: sb.Mine, Count: 1}},
		{{Size: 2, Count: 1}, {Role: sb.Submarine, Count: 1}},
		{{Name: "plane", Count: 1, Outlines: [][]sb.Coord{row}, Vital: row[1:2]}, {Size: 1, Count: 1}},
	}
	return sb.Must(sb.NewVariant(sb.Rules{
		Width:   3,
		Height:  3,
		Fleet:   rapid.SampledFrom(fleets).Draw(t, "fleet"),
		Spacing: rapid.SampledFrom([]sb.Spacing{sb.Apart, sb.MayTouch}).Draw(t, "spacing"),
		Answers: rapid.SampledFrom([]sb.Answers{sb.ShowSunk, sb.NameSunk, sb.NameHits, sb.SunkOnly}).Draw(t, "answers"),
	}))
}

func TestAShotsOutlookIsThatOfPlayingItOnEveryLayout(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		v := tinyVariant(t)
		rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
		g := sb.Must(sb.NewGame(sb.Must(sb.RandomBoard(v, rng)), sb.Must(sb.RandomBoard(v, rng))))
		f := sb.Must(New(ctx, v, 1))
		for g.Turn().Player != sb.Nobody {
			view := g.View(g.Turn().Player)
			m := sb.Must(view.RandomMove(rng))
			if m.Action == sb.Shoot && rng.IntN(3) == 0 {
				fast := sb.Must(f.shotOutlook(ctx, view.Chart(), m.Cells[0]))
				slow := sb.Must(f.supposedOutlook(ctx, view, m))
				testutil.Same(t, m.String(), fast, slow, cmpopts.EquateApprox(0, 1e-6))
			}
			sb.Must(g.Play(m))
		}
	})
}

func TestTermsOfOneBoat(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 3, Height: 3, Fleet: sb.Ships(1)}))
	got := sb.Must(sb.Must(New(t.Context(), v, 1)).needed(t.Context(), sb.NewChart(v)))

	testutil.Same(t, "decks", got[decks], 1, cmpopts.EquateApprox(0, 1e-9))
	testutil.Same(t, "misses before the boat, of 8", got[search], 4, cmpopts.EquateApprox(0, 1e-9))
	testutil.Same(t, "entropy", got[entropy], math.Log(9), cmpopts.EquateApprox(0, 1e-9))
	testutil.Same(t, "finishing", got[finishing], 0)
}
