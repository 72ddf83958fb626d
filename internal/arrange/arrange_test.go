package arrange

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

// piece is the slow twin of a spot on a grid: a list of cells.
type piece struct {
	cells []Point
	loose bool
}

// clash compares every cell of one piece with every cell of another.
func clash(a, b piece, spacing geom.Spacing) bool {
	for _, p := range a.cells {
		for _, q := range b.cells {
			tooClose := !a.loose && !b.loose && slices.Contains(spacing.Halo(), geom.Sub(p, q))
			if p == q || tooClose {
				return true
			}
		}
	}
	return false
}

func fitsAmong(p piece, others []piece, spacing geom.Spacing) bool {
	return !slices.ContainsFunc(others, func(other piece) bool { return clash(p, other, spacing) })
}

func line(size int) [][]Point {
	var across, down []Point
	for i := range size {
		across = append(across, Point{Col: i})
		down = append(down, Point{Row: i})
	}
	return [][]Point{across, down}[:min(size, 2)]
}

// scene is a board with some cells taken, and the pieces to place on it.
type scene struct {
	grid  Grid
	taken []piece
	kinds []*Kind
}

func drawScene(t *rapid.T, widths, heights *rapid.Generator[int]) scene {
	s := scene{grid: Grid{
		Width:   widths.Draw(t, "width"),
		Height:  heights.Draw(t, "height"),
		Spacing: geom.Spacing(rapid.IntRange(0, 2).Draw(t, "spacing")),
	}}
	g := &s.grid
	for range rapid.IntRange(0, 3).Draw(t, "taken") {
		p := Point{Col: rapid.IntRange(0, g.Width-1).Draw(t, "col"), Row: rapid.IntRange(0, g.Height-1).Draw(t, "row")}
		loose := rapid.Bool().Draw(t, "loose")
		g.Occupy(p, loose)
		s.taken = append(s.taken, piece{[]Point{p}, loose})
	}
	corners := [][]Point{{{}, {Col: 1}, {Row: 1}}, {{Col: 1}, {Row: 1}, {Col: 1, Row: 1}}}
	diagonal := [][]Point{{{Col: 1}, {Row: 1}}}
	anyShapes := rapid.SampledFrom([][][]Point{line(3), line(2), line(1), corners, diagonal})
	for _, shapes := range rapid.SliceOfN(anyShapes, 1, 2).Draw(t, "shapes") {
		kind := NewKind(g.Width, g.Height, shapes, g.Spacing, rapid.Bool().Draw(t, "loose"), nil)
		s.kinds = append(s.kinds, slices.Repeat([]*Kind{kind}, rapid.IntRange(1, 2).Draw(t, "count"))...)
	}
	return s
}

// countLayouts tries every spot for every piece, and stops at the limit.
func countLayouts(kinds []*Kind, taken []piece, spacing geom.Spacing, limit int) (count int) {
	if len(kinds) == 0 {
		return 1
	}
	for _, spot := range kinds[0].Spots {
		p := piece{kinds[0].Points(spot), kinds[0].Loose}
		if count < limit && fitsAmong(p, taken, spacing) {
			count += countLayouts(kinds[1:], append(slices.Clip(taken), p), spacing, limit-count)
		}
	}
	return count
}

func (s *scene) checkLayout(t *rapid.T, job *Job) {
	var pieces []piece
	for i, kind := range job.Kinds {
		pieces = append(pieces, piece{kind.Points(job.Spots[i]), kind.Loose})
	}
	for i, blob := range job.Blobs {
		if len(job.Grown[i]) != blob.Size || !geom.Joined(job.Grown[i]) {
			t.Fatalf("%v is not %d joined cells", job.Grown[i], blob.Size)
		}
		pieces = append(pieces, piece{job.Grown[i], blob.Loose})
	}
	board := geom.Grid{Width: s.grid.Width, Height: s.grid.Height}
	for i, p := range pieces {
		offBoard := slices.ContainsFunc(p.cells, func(c Point) bool { return !board.Contains(c) })
		if offBoard || !fitsAmong(p, slices.Concat(s.taken, pieces[:i]), s.grid.Spacing) {
			t.Fatalf("piece %d of %v has no room beside %v", i, pieces, s.taken)
		}
	}
}

func TestFitsAndFree_AreTheObviousTests(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sides := rapid.SampledFrom([]int{1, 3, 5, geom.MaxSide})
		s := drawScene(t, sides, sides)
		kind := s.kinds[0]
		for _, spot := range kind.Spots {
			p := piece{kind.Points(spot), kind.Loose}
			if got := s.grid.Fits(kind, spot); got != fitsAmong(p, s.taken, s.grid.Spacing) {
				t.Fatalf("Fits is %t for %v beside %v", got, p, s.taken)
			}
			p.cells = p.cells[:1]
			if got := s.grid.Free(p.cells[0], p.loose); got != fitsAmong(p, s.taken, s.grid.Spacing) {
				t.Fatalf("Free is %t for %v beside %v", got, p, s.taken)
			}
		}
	})
}

func TestNewKind_ListsTheAllowedSpotsInReadingOrder(t *testing.T) {
	avoidsCorner := func(cells []Point) bool { return !slices.Contains(cells, Point{}) }
	kind := NewKind(3, 2, line(2), geom.Apart, false, avoidsCorner)
	want := []Spot{{Form: 0, X: 1}, {Form: 1, X: 1}, {Form: 1, X: 2}, {Form: 0, Y: 1}, {Form: 0, X: 1, Y: 1}}
	testutil.Same(t, "spots", kind.Spots, want)
}

func TestPack_FindsALayoutExactlyIfThereIsOne(t *testing.T) {
	verdicts := map[Verdict]int{}
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t, rapid.IntRange(2, 5), rapid.IntRange(2, 4))
		want := NoRoom
		if countLayouts(s.kinds, s.taken, s.grid.Spacing, 1) > 0 {
			want = Found
		}
		job := Job{Kinds: s.kinds, Spots: make([]Spot, len(s.kinds))}
		testutil.Same(t, "verdict", job.pack(&s.grid, testutil.Rand(rapid.Uint64().Draw(t, "seed"))), want)
		if want == Found {
			s.checkLayout(t, &job)
		}
		verdicts[want]++
	})
	if verdicts[Found] == 0 || verdicts[NoRoom] == 0 {
		t.Errorf("the scenes gave only %v", verdicts)
	}
}

func TestSolve_GivesALegalLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sides := rapid.IntRange(9, 14) // with and without the search in two words
		s := drawScene(t, sides, sides)
		job := Job{Kinds: s.kinds, Spots: make([]Spot, len(s.kinds))}
		for range rapid.IntRange(0, 2).Draw(t, "blobs") {
			job.Blobs = append(job.Blobs, Blob{Size: 4, Loose: rapid.Bool().Draw(t, "loose")})
			job.Grown = append(job.Grown, nil)
		}
		testutil.Same(t, "verdict", job.Solve(&s.grid, testutil.Rand(rapid.Uint64().Draw(t, "seed"))), Found)
		s.checkLayout(t, &job)
	})
}

func TestSolve_DrawsEachLayoutEquallyOften(t *testing.T) {
	const drawsEach = 400
	kinds := []*Kind{NewKind(4, 4, line(3), geom.Apart, false, nil), NewKind(4, 4, line(2), geom.Apart, false, nil)}
	layouts := countLayouts(kinds, nil, geom.Apart, math.MaxInt)
	rng := testutil.Rand(1)
	drawn := map[[2]Spot]int{}
	for range layouts * drawsEach {
		job := Job{Kinds: kinds, Spots: make([]Spot, 2)}
		job.Solve(&Grid{Width: 4, Height: 4}, rng)
		drawn[[2]Spot(job.Spots)]++
	}
	testutil.Same(t, "layouts", len(drawn), layouts)
	for layout, count := range drawn {
		if math.Abs(float64(count-drawsEach)) > 4.5*math.Sqrt(drawsEach) {
			t.Errorf("%v was drawn %d times, want about %d", layout, count, drawsEach)
		}
	}
}

func TestGrow_KeepsToFreeCellsAndToWhatIsAllowed(t *testing.T) {
	inTopRow := func(p Point) bool { return p.Row == 0 }
	reachesCorner := func(cells []Point) bool { return slices.Contains(cells, Point{}) }
	rng := testutil.Rand(1)
	grown := Blob{Size: 3, Allow: reachesCorner}.Grow(5, 5, inTopRow, rng)
	testutil.Same(t, "grown", geom.Sorted(grown), line(3)[0])
	testutil.Same(t, "too large", Blob{Size: 6}.Grow(5, 5, inTopRow, rng), nil)
	testutil.Same(t, "no free cell", Blob{Size: 1}.Grow(5, 5, func(Point) bool { return false }, rng), nil)
}
