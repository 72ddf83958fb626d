package puzzle_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle"
)

func apply(step puzzle.Step, marks puzzle.Marks) {
	for _, c := range step.Cells {
		marks[c] = step.Mark
	}
}

// follow takes every step, checks it against the solutions, and returns the error that ends them.
func follow(
	ctx context.Context, t rapid.TB, p puzzle.Puzzle, marks puzzle.Marks, solutions []*sb.Board,
) (steps []puzzle.Step, end error) {
	t.Helper()
	for {
		step, err := puzzle.Next(ctx, p, marks)
		if err != nil {
			return steps, err
		}
		isKnown := func(c sb.Coord) bool { return marks[c] != 0 || p.Hints[c] != 0 }
		if len(step.Cells) == 0 || slices.ContainsFunc(step.Cells, isKnown) {
			t.Fatalf("%q tells nothing new\n%v", step.Text, sb.Must(p.Text(marks)))
		}
		apply(step, marks)
		if slices.ContainsFunc(solutions, func(b *sb.Board) bool { return !agrees(b, marks) }) {
			t.Fatalf("%q is not forced\n%v", step.Text, sb.Must(p.Text(marks)))
		}
		if (step.Reason == puzzle.Contradiction) != (step.Breach.Fault != 0) {
			t.Fatalf("%q ends in %v", step.Text, step.Breach)
		}
		steps = append(steps, step)
	}
}

// Steps settle just the cells on which all solutions agree.
func TestNext_AgreesWithBruteForce(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		p := smallPuzzle(t)
		solutions, marks := bruteForce(p), puzzle.Marks{}
		_, end := follow(ctx, t, p, marks, solutions)
		ends := []error{puzzle.ErrNoSolution, puzzle.ErrFinished, puzzle.ErrManySolutions}
		if want := ends[min(2, len(solutions))]; !errors.Is(end, want) {
			t.Fatalf("the steps end with %q, want %q\n%v", end, want, p)
		}
		if len(solutions) == 0 {
			return
		}
		for at := range puzzle.Reveal(solutions[0]) {
			water := func(b *sb.Board) bool { return agrees(b, puzzle.Marks{at: puzzle.Water}) }
			varies := slices.ContainsFunc(solutions, func(b *sb.Board) bool { return water(b) != water(solutions[0]) })
			if !varies && marks[at] == 0 && p.Hints[at] == 0 {
				t.Fatalf("%v is forced, but was left open\n%v", at, p)
			}
		}
	})
}

func TestNext_GivesEachReason(t *testing.T) {
	for _, c := range []struct {
		puzzle, ships, water string
		reason               puzzle.Reason
		text                 string
	}{
		{
			"Fleet: 3\n. . . ?\n# . . ?\n. . . ?\n? ? ?", "", "", puzzle.HintShape,
			"A1 and A3 are ship cells: that follows from the shape at A2",
		},
		{
			"Fleet: 2\n. . . ?\n. * . ?\n. . . ?\n? ? ?", "", "", puzzle.Corner,
			"A1, C1, A3 and C3 are water: nothing may touch the ship at B2",
		},
		{"Fleet: 2\n. . . 0\n. . . ?\n? ? ?", "", "", puzzle.LineFull, "A1-C1 are water: row 1 has met its tally of 0"},
		{
			"Fleet: 2\n. . ?\n. . ?\n? 2", "", "", puzzle.LineNeedsAll,
			"B1 and B2 are ship cells: column B has no other way to reach its tally of 2",
		},
		{
			"Fleet: 2 1\n. . . . . . ?\n? ? ? ? ? ?", "B1 C1", "", puzzle.ShipComplete,
			"A1 and D1 are water: the ship at B1-C1 is whole, as no longer one is missing",
		},
		{"Fleet: 2 2\n. . . . . 4\n. . . . . ?\n? ? ? ? ?", "", "", puzzle.LineCrowded,
			"A1, B1, D1 and E1 are ship cells: row 1 cannot otherwise reach its tally of 4, " +
				"as no missing ship is longer than 2"},
		{
			"Fleet: 3\n. . . . . ?\n? ? ? ? ?", "B1", "", puzzle.MustGrow,
			"C1 is a ship cell: every way to finish the ship at B1 agrees on that",
		},
		{
			"Fleet: 3\n. . . . ?\n? ? ? ?", "", "", puzzle.FewPlaces,
			"B1 and C1 are ship cells: otherwise a 3-deck ship has no room",
		},
		{
			"Fleet: 2\n. . . . . . ?\n? ? ? ? ? ?", "", "B1", puzzle.NoShipFits,
			"A1 is water: no missing ship fits there",
		},
		{
			"Fleet: 2 1\n. . . . ?\n? ? ? ?", "", "", puzzle.Contradiction,
			"A1 is a ship cell: if not, then after 2 steps a 2-deck ship has no room",
		},
	} {
		step := sb.Must(puzzle.Next(t.Context(), sb.Must(puzzle.Parse(nil, c.puzzle)), marked(c.ships, c.water)))
		if step.Reason != c.reason || step.Text != c.text {
			t.Errorf("got  %v: %s\nwant %v: %s", step.Reason, step.Text, c.reason, c.text)
		}
	}
}

func TestCheck_PointsAtTheMistake(t *testing.T) {
	const text = "Fleet: 3 2 1\n. . . . . 3\n. . . . . 0\n. . . . . ?\n. . . . . ?\n. . . . o ?\n3 1 1 0 1"
	p := sb.Must(puzzle.Parse(nil, text))
	for _, c := range []struct {
		ships, water, wrong string
		breach              puzzle.Breach
		text                string
	}{
		{
			"", "E5", "E5", puzzle.Breach{Fault: puzzle.AgainstHint, Cells: cells("E5")},
			"E5 is wrong: the grid does not suit what E5 shows",
		},
		{
			"E4", "", "E4", puzzle.Breach{Fault: puzzle.AgainstHint, Cells: cells("E5")},
			"E4 is wrong: the grid does not suit what E5 shows",
		},
		{
			"A4 B3", "", "B3", puzzle.Breach{Fault: puzzle.Touching, Cells: cells("B3 A4")},
			"B3 is wrong: B3 and A4 touch at a corner",
		},
		{"C1 C3", "", "C3", puzzle.Breach{
			Fault: puzzle.OverTally, Cells: cells("C1 C3"), Line: puzzle.Line{Column: true, Index: 2},
		},
			"C3 is wrong: column C has more ship cells than its tally of 1"},
		{
			"", "A1 B1 E1", "A1 B1", puzzle.Breach{Fault: puzzle.UnderTally, Cells: cells("A1 B1 E1")},
			"A1 and B1 are wrong: row 1 cannot reach its tally of 3",
		},
		{
			"B3", "A3 C3 B2 B4 D5 E4", "B3", puzzle.Breach{Fault: puzzle.NotInFleet, Cells: cells("E5"), Size: 1},
			"B3 is wrong: the fleet has no ship left for E5",
		},
		{
			"", "C1", "C1", puzzle.Breach{Fault: puzzle.DeadEnd},
			"C1 is wrong: no rule is broken yet, but the grid cannot be finished",
		},
	} {
		var got *puzzle.Mistake
		err := puzzle.Check(t.Context(), p, marked(c.ships, c.water))
		if !errors.As(err, &got) || !errors.Is(err, puzzle.ErrMistake) {
			t.Fatalf("%s: got %v", c.text, err)
		}
		if diff := cmp.Diff(puzzle.Mistake{Wrong: cells(c.wrong), Breach: c.breach, Text: c.text}, *got); diff != "" {
			t.Error(diff)
		}
	}
}

// Check blames marks just when no solution has them all, and the rest are then right.
func TestCheck_AgreesWithBruteForce(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		p := smallPuzzle(t)
		solutions := bruteForce(p)
		if len(solutions) == 0 {
			return
		}
		possible := func(marks puzzle.Marks) bool {
			return slices.ContainsFunc(solutions, func(b *sb.Board) bool { return agrees(b, marks) })
		}
		for i := range 8 {
			rng := testutil.Rand(rapid.Uint64().Draw(t, "marks"))
			marks := someMarks(rng, p.Variant, puzzle.Reveal(solutions[i%len(solutions)]), 2*i)
			var mistake *puzzle.Mistake
			err := puzzle.Check(ctx, p, marks)
			if possible(marks) != (err == nil) || err != nil && !errors.As(err, &mistake) {
				t.Fatalf("got %v for\n%v", err, sb.Must(p.Text(marks)))
			} else if err == nil {
				continue
			}
			right := maps.Clone(marks)
			maps.DeleteFunc(right, func(at sb.Coord, _ puzzle.Hint) bool { return slices.Contains(mistake.Wrong, at) })
			for _, at := range mistake.Wrong {
				with := maps.Clone(right)
				with[at] = marks[at]
				if possible(with) {
					t.Fatalf("%v is blamed for nothing: %v\n%v", at, mistake, sb.Must(p.Text(marks)))
				}
			}
			if !possible(right) {
				t.Fatalf("more is wrong than %v\n%v", mistake, sb.Must(p.Text(marks)))
			}
		}
	})
}
