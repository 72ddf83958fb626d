package puzzle_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle"
)

func hints(byCell map[string]puzzle.Hint) map[sb.Coord]puzzle.Hint {
	all := map[sb.Coord]puzzle.Hint{}
	for name, hint := range byCell {
		all[cells(name)[0]] = hint
	}
	return all
}

// Never change these files: every later version must read them.
func TestStoredPuzzlesStillOpen(t *testing.T) {
	for name, want := range map[string]puzzle.Puzzle{
		"classic": {
			Variant: sb.Classic(),
			Rows:    []int{6, 0, 1, 2, 1, 2, 2, 1, 1, 4}, Cols: []int{puzzle.Hidden, 3, 3, 1, 1, 2, 2, 2, 2, 1},
			Hints: hints(map[string]puzzle.Hint{
				"E1": puzzle.Middle, "H4": puzzle.Single, "B5": puzzle.Bottom,
				"I6": puzzle.Top, "A8": puzzle.Bottom, "H10": puzzle.Right,
			}),
		},
		"every-hint": {
			Variant: sb.Must(sb.NewVariant(sb.Rules{
				Width: 5, Height: 4, Scheme: sb.Cyrillic, Fleet: sb.Ships(3, 2, 2, 1),
			})),
			Rows: []int{4, puzzle.Hidden, 1, 2}, Cols: []int{3, puzzle.Hidden, 1, 1, 2},
			Hints: hints(map[string]puzzle.Hint{
				"A1": puzzle.Left, "B1": puzzle.Middle, "C1": puzzle.Right, "E1": puzzle.Top, "E2": puzzle.Bottom,
				"A3": puzzle.Ship, "C3": puzzle.Water, "D4": puzzle.Single,
			}),
		},
	} {
		text := string(sb.Must(os.ReadFile("testdata/v1/" + name + ".txt")))
		wantPuzzle(t, nil, text, want)
		stored := sb.Must(os.ReadFile("testdata/v1/" + name + ".json"))
		var got puzzle.Puzzle
		if err := json.Unmarshal(stored, &got); err != nil || !cmp.Equal(want, got) {
			t.Errorf("%s.json was read as\n%v\n%v", name, got, err)
		}
		written := []string{want.String(), string(sb.Must(json.Marshal(want))) + "\n"}
		if diff := cmp.Diff([]string{text, string(stored)}, written); diff != "" {
			t.Errorf("%s is written in another way now:\n%s", name, diff)
		}
	}
}

func TestTheSamplesInTheDocsAreOnePuzzle(t *testing.T) {
	page := string(sb.Must(os.ReadFile("../docs/puzzle.md")))
	sample := func(kind string) string {
		_, rest, _ := strings.Cut(page, "```"+kind+"\n")
		block, _, _ := strings.Cut(rest, "```")
		return block
	}
	var p puzzle.Puzzle
	sb.Must(0, json.Unmarshal([]byte(sample("json")), &p))
	wantPuzzle(t, nil, sample("text"), p)
}

func TestStepsAndMistakesAsJSON(t *testing.T) {
	step := sb.Must(puzzle.Next(t.Context(), tinyPuzzle(), marked("", "D2 C2 C3 C4 D4")))
	mistake := puzzle.Check(t.Context(), tinyPuzzle(), marked("B1 B4", ""))
	want := []string{
		`{"cells":["A2","B2"],"mark":"water","reason":"line-full",` +
			`"text":"A2 and B2 are water: row 2 has met its tally of 0","line":{"column":false,"index":1}}`,
		`{"wrong":["B4"],"breach":{"fault":"over-tally","cells":["B1","B4"],"line":{"column":true,"index":1}},` +
			`"text":"B4 is wrong: column B has more ship cells than its tally of 1"}`,
	}
	got := []string{string(sb.Must(json.Marshal(step))), string(sb.Must(json.Marshal(mistake)))}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
