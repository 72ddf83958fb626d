package odds_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

// position is a piece with its cells and its halo as bits.
type position struct {
	seabattle.Piece
	body, halo uint64
}

// everyPosition tries every set of cells for a class, unless the board can list them.
func everyPosition(v *seabattle.Variant, class seabattle.Class) (positions []*position) {
	bitsOf := func(cells []seabattle.Coord) (bits uint64) {
		for _, c := range cells {
			bits |= 1 << (c.Row*v.Width() + c.Col)
		}
		return bits
	}
	empty := seabattle.NewBoard(v)
	listed, err := empty.Positions(class.Name)
	if err != nil {
		listed = slices.DeleteFunc(subsets(allCells(v), class.Size), func(cells []seabattle.Coord) bool {
			return !geom.Joined(cells) || empty.Check(class.Name, cells...) != nil
		})
	}
	for _, cells := range listed {
		piece := seabattle.Piece{Class: class.Name, Cells: cells}
		positions = append(positions, &position{piece, bitsOf(cells), bitsOf(v.Halo(piece))})
	}
	return positions
}

// everyLayout tries every position for every piece. It returns none if they are more than most.
func everyLayout(v *seabattle.Variant, most int) (layouts [][]*position) {
	type piece struct {
		positions              []*position
		mayTouch, firstOfClass bool
	}
	var pieces []piece
	for _, class := range v.Fleet() {
		positions := everyPosition(v, class)
		for n := range class.Count {
			pieces = append(pieces, piece{positions, class.MayTouch, n == 0})
		}
	}
	placed := make([]*position, len(pieces))
	var place func(n, from int, bodies, halos uint64)
	place = func(n, from int, bodies, halos uint64) {
		if n == len(pieces) {
			layouts = append(layouts, slices.Clone(placed))
			return
		}
		if pieces[n].firstOfClass {
			from = 0
		}
		closed := bodies
		if !pieces[n].mayTouch {
			closed |= halos
		}
		for i := from; i < len(pieces[n].positions) && len(layouts) <= most; i++ {
			if next := pieces[n].positions[i]; next.body&closed == 0 {
				placed[n] = next
				place(n+1, i+1, bodies|next.body, halos|next.halo)
			}
		}
	}
	place(0, 0, 0, 0)
	if len(layouts) > most {
		return nil
	}
	return layouts
}

// everyBoard is the slow twin's first half: all complete boards, or none if they are more than most.
func everyBoard(v *seabattle.Variant, most int) (boards []*seabattle.Board) {
	for _, layout := range everyLayout(v, most) {
		b := seabattle.NewBoard(v)
		for _, p := range layout {
			if err := b.Place(p.Class, p.Cells...); err != nil {
				panic(err)
			}
		}
		boards = append(boards, b)
	}
	return boards
}

func subsets(cells []seabattle.Coord, size int) [][]seabattle.Coord {
	if size == 0 {
		return [][]seabattle.Coord{nil}
	}
	var all [][]seabattle.Coord
	for i, first := range cells {
		for _, rest := range subsets(cells[i+1:], size-1) {
			all = append(all, append([]seabattle.Coord{first}, rest...))
		}
	}
	return all
}

// fits is its second half: whether a board would have said what the chart holds.
func fits(b *seabattle.Board, chart *seabattle.Chart) bool {
	target := seabattle.Must(seabattle.NewTarget(b))
	for e := range chart.Events() {
		if e.Kind == seabattle.Disclosed {
			if target.Disclose(e.Disclosure) != nil {
				return false
			}
			continue
		}
		shot := seabattle.Must(target.Fire(e.Shot.At))
		if shot.Result != e.Shot.Result || shot.Class != e.Shot.Class || !slices.Equal(shot.Wreck, e.Shot.Wreck) {
			return false
		}
	}
	return true
}

type keepOff struct{ Cell seabattle.Coord }

func (k keepOff) CheckPlacement(_ *seabattle.Variant, p seabattle.Piece) error {
	if slices.Contains(p.Cells, k.Cell) {
		return errors.New("keep off")
	}
	return nil
}

func oneOf[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// smallWorld draws a variant with few enough boards to list, and lists them.
func smallWorld(t *rapid.T, shapes ...seabattle.Shape) (*seabattle.Variant, []*seabattle.Board) {
	return worldOf(t, smallRules(t, shapes...), 500)
}

func smallRules(t *rapid.T, shapes ...seabattle.Shape) seabattle.Rules {
	rules := seabattle.Rules{
		Width:     oneOf(t, "width", 4, 5, 3, 2, 7),
		Spacing:   oneOf(t, "spacing", seabattle.Apart, seabattle.CornersMayTouch, seabattle.MayTouch),
		Answers:   oneOf(t, "answers", seabattle.SunkOnly, seabattle.NameSunk, seabattle.NameHits, seabattle.ShowSunk),
		Placement: oneOf[seabattle.PlacementRule](t, "placement", nil, nil, keepOff{seabattle.MustParseCoord("B2")}),
	}
	rules.Height = oneOf(t, "cells", 16, 12, 20) / rules.Width
	for i := range oneOf(t, "classes", 2, 1, 3) {
		class := seabattle.Class{
			Name: fmt.Sprint("ship ", i), Size: oneOf(t, "size", 2, 3, 1, 4), Count: oneOf(t, "count", 1, 2),
			Shape: oneOf(t, "shape", shapes...), MayTouch: oneOf(t, "loose", false, false, false, true),
		}
		if class.Shape == seabattle.Listed {
			class.Outlines = [][]seabattle.Coord{coords("A1 B2 A3 A4")[:class.Size]}
		}
		rules.Fleet = append(rules.Fleet, class)
	}
	role := oneOf(t, "special", seabattle.Mine, seabattle.Ship, seabattle.Submarine, seabattle.Minesweeper)
	if role != seabattle.Ship {
		special := seabattle.Class{Role: role, Count: oneOf(t, "count", 1, 2), MayTouch: rapid.Bool().Draw(t, "loose")}
		rules.Fleet = slices.Insert(rules.Fleet, 1, special)
	}
	return rules
}

// worldOf drops classes until there are at most so many boards.
func worldOf(t *rapid.T, rules seabattle.Rules, most int) (*seabattle.Variant, []*seabattle.Board) {
	for ; len(rules.Fleet) > 0; rules.Fleet = rules.Fleet[:len(rules.Fleet)-1] {
		if v, err := seabattle.NewVariant(rules); err == nil {
			if boards := everyBoard(v, most); boards != nil {
				return v, boards
			}
		}
	}
	t.Skip("no room")
	return nil, nil
}

// history draws a chart. Now and then it takes answers from two boards, as a
// careless player might, so that perhaps nothing fits.
func history(t *rapid.T, v *seabattle.Variant, boards []*seabattle.Board) *seabattle.Chart {
	rng, chart := testutil.Rand(rapid.Uint64().Draw(t, "seed")), seabattle.NewChart(v)
	var targets []*seabattle.Target
	for range oneOf(t, "boards", 1, 1, 2) {
		targets = append(targets, seabattle.Must(seabattle.NewTarget(boards[rng.IntN(len(boards))])))
	}
	cells := allCells(v)
	for _, i := range rng.Perm(len(cells))[:rng.IntN(1+len(cells)*3/4)] {
		told := seabattle.Disclosure{At: cells[rng.IntN(len(cells))], Of: seabattle.Secret(1 + rng.IntN(2))}
		if rng.IntN(2) == 0 && targets[0].Disclose(told) == nil {
			_ = chart.NoteDisclosure(told) // the chart may refuse a plain contradiction
		}
		var answers []seabattle.Shot
		for _, target := range targets {
			answers = append(answers, seabattle.Must(target.Fire(cells[i])))
		}
		if chart.Note(answers[rng.IntN(len(answers))]) != nil {
			break
		}
	}
	return chart
}

type chanceByCell = func(seabattle.Coord) float64

// share is the part of the boards that have a piece which passes a test on a cell.
func share(boards []*seabattle.Board, test func(seabattle.Class) bool) chanceByCell {
	return weigh(boards, slices.Repeat([]float64{1 / float64(len(boards))}, len(boards)), test)
}

// weightedShare is the chance of a ship on a cell, given each board's chance.
func weightedShare(boards []*seabattle.Board, chances []float64) chanceByCell {
	return weigh(boards, chances, isShip)
}

func weigh(boards []*seabattle.Board, chances []float64, test func(seabattle.Class) bool) chanceByCell {
	passes, sums := map[string]bool{}, map[seabattle.Coord]float64{}
	for _, class := range boards[0].Variant().Fleet() {
		passes[class.Name] = test(class)
	}
	for i, b := range boards {
		for _, piece := range b.Pieces() {
			for _, c := range piece.Cells {
				if passes[piece.Class] {
					sums[c] += chances[i]
				}
			}
		}
	}
	return func(c seabattle.Coord) float64 { return sums[c] }
}

func isShip(c seabattle.Class) bool { return c.Role.IsShip() }

func fitting(boards []*seabattle.Board, chart *seabattle.Chart) []*seabattle.Board {
	return slices.DeleteFunc(slices.Clone(boards), func(b *seabattle.Board) bool { return !fits(b, chart) })
}

func TestCountAndExactAgreeWithBruteForce(t *testing.T) {
	impossible := 0
	rapid.Check(t, func(t *rapid.T) {
		v, all := smallWorld(t, seabattle.Straight, seabattle.Bent, seabattle.Listed)
		for range 6 {
			chart := history(t, v, all)
			boards := fitting(all, chart)
			checkExact(t, chart, boards)
			if len(boards) == 0 {
				impossible++
			}
		}
	})
	if impossible == 0 {
		t.Error("no chart was impossible")
	}
}

func checkExact(t *rapid.T, chart *seabattle.Chart, boards []*seabattle.Board) {
	if got := seabattle.Must(odds.Count(t.Context(), chart, nil)); got.Int64() != int64(len(boards)) {
		t.Fatalf("Count = %v, want %d", got, len(boards))
	}
	checkList(t, chart, boards)
	v := chart.Variant()
	heat, err := odds.Exact(t.Context(), chart, nil)
	if len(boards) == 0 {
		testutil.Refused(t, err, seabattle.ErrContradiction)
		return
	}
	if gap := widestGap(v, heat.At, share(boards, isShip)); err != nil || !(gap < 1e-9) {
		t.Fatalf("Exact is off by %v: %v", gap, err)
	}
	class := oneOf(t, "class", v.Fleet()...).Name
	got := func(c seabattle.Coord) float64 { return heat.ClassAt(class, c) }
	if gap := widestGap(v, got, share(boards, func(c seabattle.Class) bool { return c.Name == class })); !(gap < 1e-9) {
		t.Fatalf("ClassAt is off by %v", gap)
	}
}

// nameOf is the same for the same pieces.
func nameOf(pieces []seabattle.Piece) string {
	var name []byte
	for _, piece := range pieces {
		name = append(name, piece.Class...)
		for _, c := range piece.Cells {
			name = append(name, byte('A'+c.Col), byte('1'+c.Row))
		}
	}
	return string(name)
}

func checkList(t *rapid.T, chart *seabattle.Chart, boards []*seabattle.Board) {
	listed, err := odds.List(t.Context(), chart, max(len(boards), 1), nil)
	if len(boards) == 0 {
		testutil.Refused(t, err, seabattle.ErrContradiction)
		return
	}
	if err != nil || len(listed) != len(boards) {
		t.Fatalf("List gave %d layouts of %d: %v", len(listed), len(boards), err)
	}
	if len(boards) > 1 {
		_, err := odds.List(t.Context(), chart, len(boards)-1, nil)
		testutil.Refused(t, err, seabattle.ErrLimit, "more than")
	}
	if len(boards) <= 50 {
		var got, want []string
		for i, layout := range listed {
			got = append(got, nameOf(layout.Pieces()))
			want = append(want, nameOf(boards[i].Pieces()))
		}
		testutil.Same(t, "List", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	}
}

func TestSamplesAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v, all := smallWorld(t, seabattle.Joined, seabattle.Straight, seabattle.Bent, seabattle.Listed)
		chart := history(t, v, all)
		checkSamples(t, chart, fitting(all, chart))
	})
}

func checkSamples(t *rapid.T, chart *seabattle.Chart, boards []*seabattle.Board) {
	if len(boards) == 0 {
		opts := &odds.Options{Work: 1e5} // a search in vain takes long
		for _, err := range []error{
			testutil.ErrorOf(odds.Estimate(t.Context(), chart, opts, testutil.Rand(1))),
			testutil.ErrorOf(odds.Draw(t.Context(), chart, 3, opts, testutil.Rand(1))),
		} {
			if !errors.Is(err, seabattle.ErrContradiction) && !errors.Is(err, seabattle.ErrGaveUp) {
				t.Fatalf("of a chart that nothing fits: %v", err)
			}
		}
		return
	}
	v := chart.Variant()
	want := share(boards, isShip)
	known := map[string]bool{}
	for _, b := range boards {
		known[nameOf(b.Pieces())] = true
	}
	converges(t, "Estimate", 0.025, func(effort int) float64 {
		return widestGap(v, estimate(t.Context(), chart, odds.Options{Samples: 2000 * effort}).At, want)
	})
	converges(t, "Draw", 0.12, func(effort int) float64 {
		var samples []*seabattle.Board
		for _, layout := range seabattle.Must(odds.Draw(t.Context(), chart, 100*effort, nil, testutil.Rand(2))) {
			b := seabattle.Must(layout.Board())
			if name := nameOf(layout.Pieces()); name != nameOf(b.Pieces()) || !known[name] {
				t.Fatalf("Draw gave %v, which does not fit, as the board\n%v", layout.Pieces(), b)
			}
			samples = append(samples, b)
		}
		return widestGap(v, share(samples, isShip), want)
	})
}
