package puzzle_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle"
)

var levels = []puzzle.Level{puzzle.Easy, puzzle.Medium, puzzle.Hard}

func generated(tb testing.TB, v *sb.Variant, config puzzle.Config, seed uint64) (puzzle.Puzzle, *sb.Board) {
	tb.Helper()
	p, solution, err := puzzle.Generate(tb.Context(), v, config, testutil.Rand(seed))
	if err != nil {
		tb.Fatal(err)
	}
	return p, solution
}

func TestGenerate_MakesProperPuzzles(t *testing.T) {
	used := map[puzzle.Reason]bool{}
	for _, c := range []struct {
		v           *sb.Variant
		hide, seeds int
	}{{sb.Classic(), 0, 8}, {variant(6, 6, 3, 2, 2, 1, 1, 1), 0, 10}, {variant(9, 6, 4, 3, 2, 2, 1), 5, 6}} {
		for _, level := range levels {
			for seed := range uint64(c.seeds) {
				t.Run(fmt.Sprint(c.v, " ", level, " ", seed), func(t *testing.T) {
					p, solution := generated(t, c.v, puzzle.Config{Level: level, Hide: c.hide}, seed)
					isHidden := func(tally int) bool { return tally == puzzle.Hidden }
					shown := slices.DeleteFunc(slices.Concat(p.Rows, p.Cols), isHidden)
					if len(shown) != len(p.Rows)+len(p.Cols)-c.hide {
						t.Errorf("want %d hidden tallies in\n%v", c.hide, p)
					}
					for _, step := range checkProper(t, p, solution, level) {
						used[step.Reason] = true
					}
					checkNoSpareHint(t, p, level)
				})
			}
		}
	}
	for reason := puzzle.HintShape; reason <= puzzle.Contradiction; reason++ {
		if !used[reason] {
			t.Errorf("no puzzle put %v to the test", reason)
		}
	}
	if used[puzzle.Exhaustion] {
		t.Error("a small puzzle cannot be followed step by step")
	}
}

// checkProper checks that a puzzle has the one solution, and that the steps to it reach just the level.
func checkProper(t *testing.T, p puzzle.Puzzle, solution *sb.Board, level puzzle.Level) []puzzle.Step {
	t.Helper()
	n, got := sb.Must(puzzle.Count(t.Context(), p, 0)), sb.Must(puzzle.Solve(t.Context(), p))
	if n != 1 || !got.Equal(solution) || !agrees(solution, p.Hints) {
		t.Fatalf("%d solutions, the first\n%v\nfor\n%v", n, got, p)
	}
	steps, end := follow(t.Context(), t, p, puzzle.Marks{}, []*sb.Board{solution})
	var deepest puzzle.Level
	for _, step := range steps {
		deepest = max(deepest, step.Reason.Level())
	}
	grade := sb.Must(puzzle.Grade(t.Context(), p))
	if !errors.Is(end, puzzle.ErrFinished) || deepest != level || grade != level {
		t.Fatalf("graded %v, and steps up to %v end with %q; want %v\n%v", grade, deepest, end, level, p)
	}
	return steps
}

func checkNoSpareHint(t *testing.T, p puzzle.Puzzle, level puzzle.Level) {
	t.Helper()
	for at := range p.Hints {
		fewer := p
		fewer.Hints = maps.Clone(p.Hints)
		delete(fewer.Hints, at)
		if grade, err := puzzle.Grade(t.Context(), fewer); !errors.Is(err, puzzle.ErrManySolutions) && grade <= level {
			t.Errorf("without the hint at %v it is still %v (%v)\n%v", at, grade, err, p)
		}
	}
}

func TestGenerate_PuzzlesAreUniqueByBruteForce(t *testing.T) {
	for _, level := range levels {
		for seed := range uint64(5) {
			config := puzzle.Config{Level: level, Hide: int(seed)}
			p, solution := generated(t, variant(6, 6, 3, 2, 2, 1, 1), config, seed)
			if all := bruteForce(p); len(all) != 1 || !all[0].Equal(solution) {
				t.Errorf("%d solutions for\n%v", len(all), p)
			}
		}
	}
}

func TestGenerate_LargePuzzles(t *testing.T) {
	testutil.Long(t)
	p, solution := generated(t, largest(), puzzle.Config{Level: puzzle.Hard}, 1)
	checkNoSpareHint(t, p, puzzle.Hard)
	steps := checkProper(t, p, solution, puzzle.Hard)
	if !slices.ContainsFunc(steps, func(s puzzle.Step) bool { return s.Reason == puzzle.Exhaustion }) {
		t.Error("the puzzle did not put exhaustion to the test")
	}
	p, solution = generated(t, variant(64, 30, 40, 12, 7, 5, 5, 3, 3, 2, 1), puzzle.Config{Level: puzzle.Easy}, 1)
	checkProper(t, p, solution, puzzle.Easy)
}

func TestGenerate_Repeats(t *testing.T) {
	for _, level := range levels {
		first, _ := generated(t, sb.Classic(), puzzle.Config{Level: level}, 7)
		again, _ := generated(t, sb.Classic(), puzzle.Config{Level: level}, 7)
		other, _ := generated(t, sb.Classic(), puzzle.Config{Level: level}, 8)
		if !cmp.Equal(first, again) || cmp.Equal(first, other) {
			t.Errorf("seeds 7, 7 and 8 gave\n%v\n%v\n%v", first, again, other)
		}
	}
	p, _, err := puzzle.Generate(t.Context(), sb.Classic(), puzzle.Config{}, nil)
	if level := sb.Must(puzzle.Grade(t.Context(), sb.Must(p, err))); level != puzzle.Medium {
		t.Errorf("the default level is %v", level)
	}
}

func TestGenerate_Refuses(t *testing.T) {
	for words, c := range map[string]struct {
		v        *sb.Variant
		config   puzzle.Config
		sentinel error
	}{
		"variant":    {nil, puzzle.Config{}, sb.ErrArgument},
		"Level":      {sb.Classic(), puzzle.Config{Level: 9}, sb.ErrArgument},
		"Hide: 21":   {sb.Classic(), puzzle.Config{Hide: 21}, sb.ErrArgument},
		"Hide: -1":   {sb.Classic(), puzzle.Config{Hide: -1}, sb.ErrArgument},
		"spacing":    {sb.MustPreset("salvo"), puzzle.Config{}, errors.ErrUnsupported},
		"no room":    {variant(2, 2, 1, 1), puzzle.Config{}, sb.ErrNoRoom},
		"level hard": {variant(2, 2, 1), puzzle.Config{Level: puzzle.Hard}, sb.ErrGaveUp},
	} {
		_, _, err := puzzle.Generate(t.Context(), c.v, c.config, testutil.Rand(1))
		wantError(t, err, c.sentinel, words)
	}
}
