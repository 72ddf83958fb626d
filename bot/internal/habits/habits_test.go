package habits

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

func chancesOn(t *testing.T, chart *seabattle.Chart) []float64 {
	heat := seabattle.Must(odds.Estimate(t.Context(), chart, &odds.Options{Samples: 500}, testutil.Rand(1)))
	return heat.PositionChances()
}

func modelOf(t *testing.T, v *seabattle.Variant, boards ...*seabattle.Board) *Model {
	table := tactics.NewTable(v, seabattle.Must(odds.NewPrior(t.Context(), v)).Positions())
	past := make([]Board, len(boards))
	for i, b := range boards {
		for _, piece := range b.Pieces() {
			past[i] = append(past[i], table.Cells(piece.Cells))
		}
	}
	return NewModel(table, chancesOn(t, seabattle.NewChart(v)), past)
}

// weightOf is the weight of a straight ship's position, once some others are sunk.
func weightOf(t *testing.T, m *Model, sunk string) func(from, to string) float64 {
	chart := seabattle.NewChart(m.Variant)
	board, _ := seabattle.ParseBoard(m.Variant, sunk) // it is incomplete
	for _, piece := range board.Pieces() {
		for i, at := range piece.Cells {
			shot := seabattle.Shot{At: at, Result: seabattle.Hit}
			if i == len(piece.Cells)-1 {
				shot = seabattle.Shot{At: at, Result: seabattle.Sunk, Class: piece.Class, Wreck: piece.Cells}
			}
			testutil.Same(t, "error", chart.Note(shot), nil)
		}
	}
	weights := m.Weights(chancesOn(t, chart))
	return func(from, to string) float64 {
		cells := m.Cells(seabattle.Must(seabattle.Line(seabattle.MustParseCoord(from), seabattle.MustParseCoord(to))))
		i := slices.IndexFunc(m.Positions, func(at tactics.Position) bool { return slices.Equal(at.Cells, cells) })
		return weights[i]
	}
}

func TestModel_WeightsFollowTheShipsFound(t *testing.T) {
	m := modelOf(t, seabattle.Classic())
	edgeOverInland := func(sunk string) float64 {
		weight := weightOf(t, m, sunk)
		return weight("J5", "J6") / weight("H5", "H6")
	}
	onEdge := edgeOverInland("D1-G1, A4-A6, D10-F10, A8-A9, I1-J1")
	inland := edgeOverInland("B2-E2, B4-B6, D9-F9, D5-D6, H2-I2")
	if onEdge < 1.5 || inland > 0.85 {
		t.Errorf("the edge is liked %.2f times after ships on it, and %.2f after ships off it", onEdge, inland)
	}
}

func TestModel_WeightsFollowPacking(t *testing.T) {
	m := modelOf(t, seabattle.Classic())
	weight := weightOf(t, m, "A1-D1, F1-H1, J1-J3")
	if near, far := weight("J5", "J6"), weight("E10", "F10"); near < 2*far {
		t.Errorf("on the edge, the weight is %.2f beside the packed ships, and %.2f away from them", near, far)
	}
	if near, far := weight("J5", "J5"), weight("E10", "E10"); near > 1.2*far {
		t.Errorf("for a boat, the weight is %.2f beside the packed ships, and %.2f away from them", near, far)
	}
	weight = weightOf(t, m, "D4-G4, D6-F6, B4-B6, D8-E8, D2-E2")
	if near, far := weight("G8", "H8"), weight("H9", "I9"); near < 1.03*far {
		t.Errorf("inland, the weight is %.2f beside the packed ships, and %.2f away from them", near, far)
	}
}

// Ships stand close together in a uniform fleet too, and that must not look like a habit.
func TestModel_UniformFleetsDoNotLookPacked(t *testing.T) {
	const boards, packedHabit = 300, 2
	v, rng := seabattle.Classic(), testutil.Rand(1)
	m := modelOf(t, v)
	var seen, expected float64
	for range boards {
		p := m.newPlacing()
		for _, piece := range seabattle.Must(seabattle.RandomBoard(v, rng)).Pieces()[:4] {
			at := m.piecesOf(Board{m.Cells(piece.Cells)})[0]
			usual := p.usual(at.Class)
			expected += usual.of(packedHabit)
			seen += packed(p.amongPlaced(m.stanceAlone(at), at))
			p.place(at)
		}
	}
	if ratio := seen / expected; ratio < 0.8 || ratio > 1.1 {
		t.Errorf("the packed habit likes uniform fleets %.2f times as much as it expects to", ratio)
	}
}

func TestModel_RandomBoardsTeachLittle(t *testing.T) {
	v, rng := seabattle.Classic(), testutil.Rand(1)
	var boards []*seabattle.Board
	for range 10 {
		boards = append(boards, seabattle.Must(seabattle.RandomBoard(v, rng)))
	}
	m := modelOf(t, v, boards...)
	weights, strayed := m.Weights(m.start), 0.0
	for _, weight := range weights {
		strayed += math.Abs(math.Log(weight)) / float64(len(weights))
	}
	if strayed > 0.1 {
		t.Errorf("the weights are off by %.2f on average", strayed)
	}
}

// With one piece nothing is approximated, so the blend must be the mixture itself.
func TestModel_WeightsAreExactForOnePiece(t *testing.T) {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 7, Height: 7, Fleet: seabattle.Ships(3)}))
	m, chart := modelOf(t, v), seabattle.NewChart(v)
	for _, name := range []string{"A1", "B2", "G7", "D1"} {
		miss := seabattle.Shot{At: seabattle.MustParseCoord(name), Result: seabattle.Miss}
		testutil.Same(t, "error", chart.Note(miss), nil)
	}
	now := chancesOn(t, chart)
	var open []int
	want, got := make([]float64, len(now)), make([]float64, len(now))
	for i, chance := range now {
		if chance > 0 {
			open, got[i] = append(open, i), 1
		}
	}
	for _, h := range placeHabits() {
		total := 0.0
		for _, at := range m.Positions {
			total += h.likes(m.Grid, at.Cells)
		}
		for _, i := range open {
			want[i] += h.share * h.likes(m.Grid, m.Positions[i].Cells) / total
		}
	}
	m.weighLiking(m.place, m.sort(now), got)
	for _, i := range slices.Backward(open) {
		got[i], want[i] = got[i]/got[open[0]], want[i]/want[open[0]]
	}
	testutil.Same(t, "weights", got, want, cmpopts.EquateApprox(1e-9, 0))
}

func TestWithMirrorImages(t *testing.T) {
	got := withMirrorImages(geom.Grid{Width: 5, Height: 4}, geom.Point{Col: 1})
	testutil.Same(t, "images", got, []geom.Point{{Col: 1}, {Col: 1, Row: 3}, {Col: 3}, {Col: 3, Row: 3}})
}
