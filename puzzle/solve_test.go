package puzzle_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle"
)

func TestSolve_PublishedPuzzles(t *testing.T) {
	testutil.Long(t)
	total := 0
	for i, c := range csplib(t) {
		if got := sb.Must(puzzle.Solve(t.Context(), c.puzzle)); !got.Equal(c.solution) {
			t.Errorf("puzzle %d: solved as\n%v\nwant\n%v", i+1, got, c.solution)
		}
		if n := sb.Must(puzzle.Count(t.Context(), c.puzzle, 0)); n != 1 {
			t.Errorf("puzzle %d has %d solutions, want 1", i+1, n)
		}
		c.puzzle.Hints = nil
		n := sb.Must(puzzle.Count(t.Context(), c.puzzle, 0))
		total += n
		if n != c.withoutHints {
			t.Errorf("puzzle %d has %d solutions without its hints, want %d", i+1, n, c.withoutHints)
		}
	}
	if total != 343_869 {
		t.Errorf("%d solutions in all, want 343,869", total)
	}
}

func sortedTexts(boards []*sb.Board) (texts []string) {
	for _, b := range boards {
		var text []byte
		for _, piece := range b.Pieces() {
			for _, c := range piece.Cells {
				text = append(text, c.String()...)
			}
			text = append(text, ' ')
		}
		texts = append(texts, string(text))
	}
	slices.Sort(texts)
	return texts
}

func TestSolutions_AgreeWithBruteForce(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		p := smallPuzzle(t)
		want := bruteForce(p)
		var got []*sb.Board
		for b, err := range puzzle.Solutions(ctx, p) {
			got = append(got, sb.Must(b, err))
		}
		if diff := cmp.Diff(sortedTexts(want), sortedTexts(got)); diff != "" {
			t.Fatalf("solutions (-want +got):\n%s\n%v", diff, p)
		}
		all, two := sb.Must(puzzle.Count(ctx, p, 0)), sb.Must(puzzle.Count(ctx, p, 2))
		if all != len(want) || two != min(2, len(want)) {
			t.Fatalf("counted %d, and %d up to 2, of %d\n%v", all, two, len(want), p)
		}
		b, err := puzzle.Solve(ctx, p)
		lacksError := len(want) == 0 && !errors.Is(err, puzzle.ErrNoSolution)
		if lacksError || len(want) > 0 && !b.Equal(got[0]) {
			t.Fatalf("Solve gives %v, %v\n%v", b, err, p)
		}
	})
}

// Turning a puzzle over changes the order of the whole search, but not the count.
// These are large enough for the search to lose patience with a line.
func TestCount_IsTheSameTransposed(t *testing.T) {
	testutil.Long(t)
	for seed := range uint64(3) {
		p, _ := generated(t, largest(), puzzle.Config{Level: puzzle.Hard}, seed)
		turned := puzzle.Puzzle{Variant: p.Variant, Rows: p.Cols, Cols: p.Rows, Hints: puzzle.Marks{}}
		swap := map[puzzle.Hint]puzzle.Hint{
			puzzle.Left:   puzzle.Top,
			puzzle.Top:    puzzle.Left,
			puzzle.Right:  puzzle.Bottom,
			puzzle.Bottom: puzzle.Right,
		}
		for at, hint := range p.Hints {
			if at.Row == at.Col+1 || at.Row == 6 {
				delete(p.Hints, at)
				continue
			}
			if other, ok := swap[hint]; ok {
				hint = other
			}
			turned.Hints[sb.Coord{Col: at.Row, Row: at.Col}] = hint
		}
		a, b := sb.Must(puzzle.Count(t.Context(), p, 0)), sb.Must(puzzle.Count(t.Context(), turned, 0))
		if a != b || a == 0 {
			t.Errorf("%d solutions, but %d when turned\n%v", a, b, p)
		}
	}
}

func hiddenPuzzle(v *sb.Variant) puzzle.Puzzle {
	return puzzle.Puzzle{
		Variant: v,
		Rows:    slices.Repeat([]int{puzzle.Hidden}, v.Height()),
		Cols:    slices.Repeat([]int{puzzle.Hidden}, v.Width()),
	}
}

func TestCount_AtTheEdgesOfAWord(t *testing.T) {
	for _, c := range []struct {
		v    *sb.Variant
		want int
	}{
		{variant(64, 64, 64), 128},
		{variant(64, 64, 63), 256},
		{variant(64, 1, 1, 1), 64*63/2 - 63},
		{variant(1, 64, 32, 31), 2},
		{variant(64, 3, 64, 64), 1},
		{variant(1, 1, 1), 1},
	} {
		if got := sb.Must(puzzle.Count(t.Context(), hiddenPuzzle(c.v), 0)); got != c.want {
			t.Errorf("%v with %v: %d layouts, want %d", c.v, c.v.Fleet(), got, c.want)
		}
	}
}

func TestClassesOfOneSizeAreAlike(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Width:  3,
		Height: 3,
		Fleet:  sb.Fleet{{Name: "cruiser", Size: 3, Count: 1}, {Name: "frigate", Size: 3, Count: 1}},
	}))
	p := puzzle.Puzzle{Variant: v, Rows: []int{3, 0, 3}, Cols: []int{2, 2, 2}}
	n, b := sb.Must(puzzle.Count(t.Context(), p, 0)), sb.Must(puzzle.Solve(t.Context(), p))
	if n != 1 || len(b.Missing()) > 0 {
		t.Errorf("%d solutions, the first\n%v", n, b)
	}
}

type anywhere struct{}

func (anywhere) CheckPlacement(*sb.Variant, sb.Piece) error { return nil }

func TestPuzzle_ValidateRefuses(t *testing.T) {
	preset := func(name string) func(*puzzle.Puzzle) {
		return func(p *puzzle.Puzzle) { p.Variant = sb.Must(sb.Preset(name)) }
	}
	for name, c := range map[string]struct {
		spoil    func(*puzzle.Puzzle)
		sentinel error
		words    string
	}{
		"zero":         {func(p *puzzle.Puzzle) { *p = puzzle.Puzzle{} }, sb.ErrArgument, "variant"},
		"zero variant": {func(p *puzzle.Puzzle) { p.Variant = new(sb.Variant) }, sb.ErrArgument, "variant"},
		"few rows":     {func(p *puzzle.Puzzle) { p.Rows = p.Rows[:3] }, puzzle.ErrTally, "row 4 has no tally"},
		"many columns": {func(p *puzzle.Puzzle) { p.Cols = append(p.Cols, 0) }, puzzle.ErrTally, "5 tallies.*column D"},
		"too large":    {func(p *puzzle.Puzzle) { p.Cols[1] = 5 }, puzzle.ErrTally, "column B has the tally 5"},
		"negative":     {func(p *puzzle.Puzzle) { p.Rows[2] = -2 }, puzzle.ErrTally, "row 3 has the tally -2"},
		"sum too high": {
			func(p *puzzle.Puzzle) { p.Rows[1], p.Rows[3] = 2, -1 },
			puzzle.ErrTally,
			"rows' tallies add up to 7.*6 cells",
		},
		"sum too low":  {func(p *puzzle.Puzzle) { p.Cols[0] = 2 }, puzzle.ErrTally, "columns' tallies add up to 5"},
		"off board":    {func(p *puzzle.Puzzle) { p.Hints[sb.Coord{Col: 4}] = puzzle.Water }, sb.ErrOffBoard, "E1"},
		"no such hint": {func(p *puzzle.Puzzle) { p.Hints[sb.Coord{}] = 0 }, sb.ErrArgument, "A1"},
		"corners":      {preset("corners"), errors.ErrUnsupported, "spacing"},
		"bent":         {preset("bent"), errors.ErrUnsupported, "battleship.*bent"},
		"mines":        {preset("mines"), errors.ErrUnsupported, "mine.*special"},
		"Dutchman":     {preset("flying-dutchman"), errors.ErrUnsupported, "dutchman"},
		"placement": {
			func(p *puzzle.Puzzle) { p.Variant = sb.Must(sb.NewVariant(sb.Rules{Placement: anywhere{}})) },
			errors.ErrUnsupported,
			"placement",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := sb.Must(puzzle.Parse(nil, tiny))
			c.spoil(&p)
			errs := searches(t.Context(), p)
			_, errs["Text"] = p.Text(nil)
			_, errs["SVG"] = p.SVG(nil)
			_, errs["MarshalJSON"] = p.MarshalJSON()
			errs["Validate"] = p.Validate()
			for _, err := range errs {
				wantError(t, err, c.sentinel, c.words)
			}
		})
	}
	p := sb.Must(puzzle.Parse(nil, tiny))
	_, err := puzzle.Count(t.Context(), p, -1)
	wantError(t, err, sb.ErrArgument, "limit")
	wantError(t, puzzle.Check(t.Context(), p, marked("A5", "")), sb.ErrOffBoard, "Marks: A5")
	wantError(t, puzzle.FromBoard(nil).Validate(), sb.ErrArgument, "variant")
	for _, err := range searches(nil, p) { //nolint:staticcheck // nil is the point
		wantError(t, err, sb.ErrArgument, "context")
	}
}

// searches runs each search on a puzzle, and gives the errors by name.
func searches(ctx context.Context, p puzzle.Puzzle) map[string]error {
	errs := map[string]error{"Check": puzzle.Check(ctx, p, nil)}
	_, errs["Solve"] = puzzle.Solve(ctx, p)
	_, errs["Count"] = puzzle.Count(ctx, p, 0)
	_, errs["Next"] = puzzle.Next(ctx, p, nil)
	_, errs["Grade"] = puzzle.Grade(ctx, p)
	return errs
}

func TestSolve_NoSolution(t *testing.T) {
	p := sb.Must(puzzle.Parse(nil, tiny))
	p.Hints[sb.Coord{}] = puzzle.Right
	for name, err := range searches(t.Context(), p) {
		if (name == "Count") != (err == nil) || err != nil && !errors.Is(err, puzzle.ErrNoSolution) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestPuzzle_ValidateRefusesHouseRules(t *testing.T) {
	vital := sb.Must(sb.NewVariant(sb.Rules{
		Width:  4,
		Height: 4,
		Fleet:  sb.Fleet{{Count: 1, Outlines: [][]sb.Coord{cells("A1 B1 C1")}, Vital: cells("B1")}},
	}))
	for words, v := range map[string]*sb.Variant{
		"land":         sb.MustPreset("archipelago"),
		"second fleet": sb.MustPreset("handicap"),
		"vital cell":   vital,
	} {
		testutil.Refused(t, hiddenPuzzle(v).Validate(), errors.ErrUnsupported, words)
	}
}
