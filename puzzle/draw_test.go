package puzzle_test

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle"
)

func TestPuzzle_String(t *testing.T) {
	if diff := cmp.Diff(tiny, tinyPuzzle().String()); diff != "" {
		t.Error(diff)
	}
	if text := (puzzle.Puzzle{}).String(); !strings.Contains(text, "variant is nil") {
		t.Errorf("the zero puzzle is written as %q", text)
	}
}

func TestMarksTakeShapeOnceItIsSure(t *testing.T) {
	want := `Fleet: 3 2 1
    A B C D
 1  ⊂ □ ◇ ·  3
 2  · · · ·  0
 3  ◇ · · ○  2
 4  ∪ · · ~  1
    3 1 1 1
`
	if diff := cmp.Diff(want, sb.Must(tinyPuzzle().Text(marked("A1 B1 C1 A3 A4", "D3 D4")))); diff != "" {
		t.Error(diff)
	}
}

// element is any element of an SVG picture.
type element struct {
	XMLName  xml.Name
	Fill     string    `xml:"fill,attr"`
	D        string    `xml:"d,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

func (e element) visit(f func(element)) {
	f(e)
	for _, child := range e.Children {
		child.visit(f)
	}
}

func TestPuzzle_SVG(t *testing.T) {
	rules := tinyPuzzle().Variant.Rules()
	rules.Scheme = sb.Cyrillic
	p := tinyPuzzle()
	p.Variant, p.Rows[1] = sb.Must(sb.NewVariant(rules)), puzzle.Hidden
	marks := puzzle.Reveal(sb.Must(puzzle.Solve(t.Context(), p)))
	var root element
	if err := xml.Unmarshal([]byte(sb.Must(p.SVG(marks))), &root); err != nil {
		t.Fatal(err)
	}
	var texts, decks []string
	root.visit(func(e element) {
		switch {
		case e.XMLName.Local == "text":
			texts = append(texts, e.Text)
		case e.Fill == "#4f7cac":
			isDot := func(shape string) bool { return strings.Contains(shape, "a3.2 3.2") }
			decks = slices.DeleteFunc(strings.Split(e.D, "M")[1:], isDot)
		}
	})
	if got, want := strings.Join(texts, " "), "А Б В Г 1 2 3 4 3 1 1 1 3 2 1"; got != want {
		t.Errorf("the labels and tallies are %s, want %s", got, want)
	}
	want := []string{
		"32 32m26.24-26.24h-26.24a26.24 26.24 0 0 0 0 52.48h26.24z",   // A1 is round on the left
		"96 32m-26.24-26.24h52.48v52.48h-52.48z",                      // B1 is square
		"160 32m-26.24 26.24h26.24a26.24 26.24 0 0 0 0-52.48h-26.24z", // C1 is round on the right
		"32 160m26.24 26.24v-26.24a26.24 26.24 0 0 0 -52.48 0v26.24z", // A3 is round on top
		"32 224m-26.24-26.24v26.24a26.24 26.24 0 0 0 52.48 0v-26.24z", // A4 is round below
	}
	if diff := cmp.Diff(want, decks); diff != "" {
		t.Error(diff)
	}
}
