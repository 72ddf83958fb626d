package puzzle_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func variant(width, height int, sizes ...int) *sb.Variant {
	return sb.Must(sb.NewVariant(sb.Rules{Width: width, Height: height, Fleet: sb.Ships(sizes...)}))
}

// largest is the largest size in which puzzles are usually published.
func largest() *sb.Variant {
	return variant(14, 14, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1)
}

func cells(names string) (coords []sb.Coord) {
	for _, name := range strings.Fields(names) {
		coords = append(coords, sb.MustParseCoord(name))
	}
	return coords
}

func marked(ships, water string) puzzle.Marks {
	marks := puzzle.Marks{}
	for _, c := range cells(ships) {
		marks[c] = puzzle.Ship
	}
	for _, c := range cells(water) {
		marks[c] = puzzle.Water
	}
	return marks
}

func wantError(t *testing.T, err, sentinel error, words string) {
	t.Helper()
	if !errors.Is(err, sentinel) || !regexp.MustCompile(words).MatchString(err.Error()) {
		t.Errorf("error %q, want %q that matches %q", err, sentinel, words)
	}
}

// smallPuzzle draws a well-formed puzzle, which may have any number of solutions.
func smallPuzzle(t *rapid.T) puzzle.Puzzle {
	rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
	var b *sb.Board
	for b == nil {
		sizes := make([]int, 1+rng.IntN(4))
		for i := range sizes {
			sizes[i] = 1 + rng.IntN(4-i)
		}
		rules := sb.Rules{Width: 1 + rng.IntN(6), Height: 1 + rng.IntN(6), Fleet: sb.Ships(sizes...)}
		if v, err := sb.NewVariant(rules); err == nil {
			b, _ = sb.RandomBoard(v, rng) // nil if there is no room
		}
	}
	p, truth := puzzle.FromBoard(b), puzzle.Reveal(b)
	hide := rapid.IntRange(0, 4).Draw(t, "quarters hidden")
	for _, tallies := range [][]int{p.Rows, p.Cols} {
		if rng.IntN(6) == 0 {
			rng.Shuffle(len(tallies), func(i, j int) { tallies[i], tallies[j] = tallies[j], tallies[i] })
		}
		for i := range tallies {
			if rng.IntN(4) < hide {
				tallies[i] = puzzle.Hidden
			}
		}
	}
	for at, hint := range someMarks(rng, p.Variant, truth, rapid.IntRange(0, 4).Draw(t, "hints")) {
		p.Hints[at] = hint
	}
	return p
}

// someMarks picks marks from the truth, and now and then makes one up.
func someMarks(rng *rand.Rand, v *sb.Variant, truth puzzle.Marks, n int) puzzle.Marks {
	marks := puzzle.Marks{}
	for range n {
		at := sb.Coord{Col: rng.IntN(v.Width()), Row: rng.IntN(v.Height())}
		marks[at] = truth[at]
		if rng.IntN(5) == 0 || marks[at] == 0 {
			marks[at] = puzzle.Water + puzzle.Hint(rng.IntN(int(puzzle.Ship)))
		}
	}
	return marks
}

// bruteForce is the solver's slow twin: it has the root package place the fleet
// in every way, and keeps the boards that suit the puzzle.
func bruteForce(p puzzle.Puzzle) (solutions []*sb.Board) {
	var classes []string
	places := map[string][][]sb.Coord{}
	b := sb.NewBoard(p.Variant)
	for _, class := range p.Variant.Fleet() {
		classes = append(classes, slices.Repeat([]string{class.Name}, class.Count)...)
		places[class.Name] = sb.Must(b.Positions(class.Name))
	}
	rows, cols := make([]int, len(p.Rows)), make([]int, len(p.Cols))
	tally := func(ship []sb.Coord, by int) {
		for _, c := range ship {
			rows[c.Row], cols[c.Col] = rows[c.Row]+by, cols[c.Col]+by
		}
	}
	within := func(have, want int) bool { return want == puzzle.Hidden || have <= want }
	meets := func(have, want int) bool { return want == puzzle.Hidden || have == want }
	var place func(ship, from int)
	place = func(ship, from int) {
		if ship == len(classes) {
			if slices.EqualFunc(rows, p.Rows, meets) && slices.EqualFunc(cols, p.Cols, meets) && agrees(b, p.Hints) {
				solutions = append(solutions, b.Clone())
			}
			return
		}
		if ship > 0 && classes[ship-1] != classes[ship] {
			from = 0
		}
		for i, at := range places[classes[ship]][from:] {
			tally(at, 1)
			fits := slices.EqualFunc(rows, p.Rows, within) && slices.EqualFunc(cols, p.Cols, within)
			if fits && b.Place(classes[ship], at...) == nil {
				place(ship+1, from+i+1)
				sb.Must(b.Remove(at[0]))
			}
			tally(at, -1)
		}
	}
	place(0, 0)
	return solutions
}

// agrees judges marks by the pieces themselves, with no help from the package.
func agrees(b *sb.Board, marks puzzle.Marks) bool {
	for at, mark := range marks {
		piece, isShip := b.PieceAt(at)
		part := puzzle.Water
		if isShip {
			first, last := piece.Cells[0], piece.Cells[len(piece.Cells)-1]
			switch across := first.Row == last.Row; {
			case first == last:
				part = puzzle.Single
			case at == first && across:
				part = puzzle.Left
			case at == first:
				part = puzzle.Top
			case at == last && across:
				part = puzzle.Right
			case at == last:
				part = puzzle.Bottom
			default:
				part = puzzle.Middle
			}
		}
		if mark != part && (mark != puzzle.Ship || !isShip) {
			return false
		}
	}
	return true
}

// published is a puzzle by Moshe Rubin, from CSPLib problem 14 (CC BY 4.0).
type published struct {
	puzzle       puzzle.Puzzle
	solution     *sb.Board
	withoutHints int
}

// csplib reads the published puzzles, which are kept outside the project.
func csplib(tb testing.TB) (all []published) {
	tb.Helper()
	const path = "../../shared/data/csplib-puzzles.jsonl"
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skipf("%s is absent: it is outside data, and no part of the project", path)
	}
	defer sb.Must(file, err).Close()
	for lines := bufio.NewScanner(file); lines.Scan(); {
		var record struct {
			Rows, Cols []int
			Hints      map[sb.Coord]puzzle.Hint
			Solution   []string
			Count      int `json:"solutions_without_hints"`
		}
		if err := json.Unmarshal(lines.Bytes(), &record); err != nil {
			tb.Fatal(err)
		}
		all = append(all, published{
			puzzle.Puzzle{Variant: sb.Classic(), Rows: record.Rows, Cols: record.Cols, Hints: record.Hints},
			sb.Must(sb.ParseBoard(sb.Classic(), strings.Join(record.Solution, "\n"))), record.Count,
		})
	}
	if len(all) != 150 {
		tb.Fatalf("%s holds %d puzzles, want 150", path, len(all))
	}
	return all
}
