package literal_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/boardtext/literal"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/internal/textscan"
)

func TestMain(m *testing.M) { testutil.Main(m) }

// parse writes what a text holds in one plain way.
func parse(text string) string {
	lines := textscan.Lines(text)
	if !literal.Starts(lines[0]) {
		return "no start"
	}
	switch root, cutOff := literal.Parse(lines); {
	case cutOff:
		return "cut off"
	case root == nil:
		return "no value"
	default:
		return written(root)
	}
}

func written(v *literal.Value) string {
	text := v.Text
	if v.Brackets {
		var items []string
		for _, item := range v.Items {
			items = append(items, written(item))
		}
		text = "[" + strings.Join(items, " ") + "]"
	}
	if v.HasKey() {
		return v.Key + ":" + text
	}
	return text
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		`{"a": [1, null], 'b': "x\"y"}`:                   `[a:[1 ] b:x"y]`,
		"int[][] b = new int[2][1]{new int[] {1}, {2}};":  "[[1] [2]]",
		"b := [2][1]int{{1}, // one\n{2}}":                "[[1] [2]]",
		"m := map[string][]int{\"a\": {1}}":               "[a:[1]]",
		"np.array([[1. 0.]], dtype=int8)":                 "[[1 0]]",
		"let b = vec![vec![1]];":                          "[[1]]",
		"std::vector<int> v{1, /* a\nb */ 2};":            "[1 2]",
		"val b = arrayOf(intArrayOf(1))\nprint(b)":        "[[1]]",
		"My board: [# . #]":                               "[# . #]",
		"[1, # note\n2]":                                  "[1 2]",
		"[1,2,3]\n[4,5,6]":                                "[[1 2 3] [4 5 6]]",
		"[1] and more":                                    "no value",
		"Cruiser (3)":                                     "no start",
		`{"a": [1,`:                                       "cut off",
		strings.Repeat("[", 20) + strings.Repeat("]", 20): "no value",
	} {
		testutil.Same(t, text, parse(text), want)
	}
}

func TestParse_KeepsLinesAndComments(t *testing.T) {
	root, _ := literal.Parse(textscan.Lines("b = [\n[1], # A\n\n/* x\ny */ [2]]"))
	testutil.Same(t, "lines", []int{root.Line, root.Items[0].Line, root.Items[1].Line}, []int{1, 2, 5})
	testutil.Same(t, "comments", root.Comments, []string{"# A", "/* x\ny "})
	testutil.Same(t, "named", root.Named, true)
}

func TestParse_ReadsAnyStringOfJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.StringOf(rapid.RuneFrom([]rune("aЯ\"'\\\n#/[]:, —"))).Draw(t, "string")
		data, err := json.Marshal([]string{want})
		if err != nil {
			t.Fatal(err)
		}
		if got := parse(string(data)); got != "["+want+"]" {
			t.Fatalf("%s was read as %s", data, got)
		}
	})
}
