package boardtext

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/internal/textscan"
)

func TestMain(m *testing.M) { testutil.Main(m) }

// The root package tests the readers with real variants. These tests need only a small one.

var errIllegal = errors.New("illegal")

// smallRules has a board of 6×6, and a cruiser and a destroyer that may touch.
func smallRules() *Rules {
	var latin textscan.Notation
	r := &Rules{
		Grid:      geom.Grid{Width: 6, Height: 6},
		Spacing:   geom.MayTouch,
		Alphabets: [][]string{latin.Labels()},
		NoClass:   func(string) error { return errIllegal },
		Check:     func(Piece) error { return nil },
		Format: func(cells ...geom.Point) string {
			return fmt.Sprint(latin.Letter(cells[0].Col), cells[0].Row+1)
		},
	}
	for i, name := range []string{"cruiser", "destroyer"} {
		size := 3 - i
		across := ray(geom.Point{}, geom.Point{Col: 1}, size)
		down := ray(geom.Point{}, geom.Point{Row: 1}, size)
		forms := [][]geom.Point{across, down}
		r.Classes = append(r.Classes, Class{Name: name, Role: ship, Size: size, Count: 1, Forms: forms})
	}
	r.Parse = func(cell string) (geom.Point, error) {
		at, err := latin.Parse(cell)
		if err != nil || !r.Contains(at) {
			return at, errIllegal
		}
		return at, nil
	}
	r.Place = r.placeBySize
	return r
}

func (r *Rules) placeBySize(pieces []Piece) (placed []Piece, _ error) {
	left := r.fleet()
	for _, p := range pieces {
		at := slices.IndexFunc(left, func(c *Class) bool {
			return c.Size == len(p.Cells) && (p.Class == "" || p.Class == c.Name)
		})
		if at < 0 {
			return placed, errIllegal
		}
		placed = append(placed, Piece{left[at].Name, geom.Sorted(p.Cells), p.Line})
		left = slices.Delete(left, at, at+1)
	}
	return placed, nil
}

// summary gives each piece's class and first cell, or the reason of the error.
func summary(rules *Rules, got Result, err error) string {
	var fault *textscan.Error
	if errors.As(err, &fault) {
		return fault.Reason
	}
	if err != nil {
		return err.Error()
	}
	var pieces []string
	for _, p := range got.Pieces {
		pieces = append(pieces, p.Class+" "+rules.Format(p.Cells...))
	}
	slices.Sort(pieces)
	return strings.Join(pieces, ", ")
}

// TestRead_TableOfForms has a text for each line of the table.
func TestRead_TableOfForms(t *testing.T) {
	const both = "cruiser A1, destroyer A2"
	picture := "###...\n##....\n" + strings.Repeat("......\n", 4)
	array := func(ship, water string) string {
		rows := strings.NewReplacer("#", ship+",", ".", water+",", "\n", "],[").Replace(strings.TrimSpace(picture))
		return "[[" + rows + "]]"
	}
	words := strings.Replace(array(`"destroyer"`, `"water"`), "destroyer", "cruiser", 3)
	for text, want := range map[string]string{
		`{"cruiser": ["A1",`: "cut-off",
		"(A1-C1, A2-B2)":     both,
		words:                both,
		array(`"x"`, `""`):   both,
		`{"cruiser": "A1-C1", "destroyer": "A2 h"}`:   both,
		`["A1-C1", "A2-B2"]`:                          both,
		"0 0 h\n0 1 h":                                "numbers-alone",
		picture:                                       both,
		"A1 right 3\nDestroyer: A2 B2":                both,
		"#####.\n" + strings.Repeat("......\n", 5):    "picture-unsure",
		"> ```\n> cruiser A1 h\n> 2:A2:B2\n> ```\n":   both,
		"A1 right\ncruiser: A2-C2\nzeppelin: A4 down": "line 3: illegal",
	} {
		rules := smallRules()
		got, err := Read(rules, Vocabulary{}, text)
		testutil.Same(t, text, summary(rules, got, err), want)
	}
}

func TestBest_PrefersAWholeFleetAndSeesTwoBoards(t *testing.T) {
	piece := func(class string, col int) Piece { return Piece{Class: class, Cells: []geom.Point{{Col: col}}} }
	part := readingOf([]Piece{piece("a", 0)}, nil)
	whole := readingOf([]Piece{piece("a", 0), piece("b", 1)}, nil)
	reordered := readingOf([]Piece{piece("b", 1), piece("a", 0)}, nil)
	other := readingOf([]Piece{piece("a", 0), piece("b", 2)}, nil)
	rules := smallRules()
	testutil.Same(t, "part alone", rules.best(part, part), []int{0})
	testutil.Same(t, "one board", rules.best(part, whole, reordered), []int{1})
	testutil.Same(t, "two boards", rules.best(whole, part, other), []int{0, 2})
	testutil.Same(t, "difference", firstDifference(whole.Pieces, other.Pieces), piece("b", 1))
}

// TestSyntax_AgreesWithRegularExpressions holds the scanning functions to patterns that say the same.
func TestSyntax_AgreesWithRegularExpressions(t *testing.T) {
	holds := func(test func(string) bool) func(string) string {
		return func(text string) string {
			if test(text) {
				return text
			}
			return ""
		}
	}
	for name, c := range map[string]struct {
		scan    func(string) string
		pattern string // its first group that matches is the result
		parts   string
	}{
		"cellAt":      {cellAt, `^(\pL\pL?\d+|\pL *[-,;\t]? *\d+)|^(\d+\pL)(?:[^\pL\d]|$)`, "B|я|3|12| |-|,|."},
		"isDash":      {holds(isDash), `(?i)^( *(?:-+>?|:|\.\.+|to|till) *)$`, " |-|>|:|.|TO|till"},
		"isLetterKey": {holds(isLetterKey), `^((?:\d+=\pL+ *)+)$`, "1=А|1|=|Б| "},
		"isGameName": {holds(isGameName), `(?i)^([^\pL\d]*battle ?ships?[^\pL:]*)$`,
			"Battleship|battle ship|s| |*|:|2"},
		"cellsAlone": {holds(areCellsAlone), `^((?:\pL\pL?\d+[^\pL\d]*)*\pL\pL?\d+)$`, "A1|B|2|-| "},
		"comment":    {withoutComment, `^(?://|#\D|#$)|^(.*?)[\s"](?://|#\D|#$)|^(.*)`, `A|1| |#|/|"`},
	} {
		twin := regexp.MustCompile(c.pattern)
		parts := rapid.SliceOfN(rapid.SampledFrom(strings.Split(c.parts, "|")), 0, 6)
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			text := strings.Join(parts.Draw(t, "parts"), "")
			want := ""
			if match := twin.FindStringSubmatch(text); match != nil {
				want = strings.Join(match[1:], "")
			}
			if got := c.scan(text); got != want {
				t.Fatalf("%q gives %q, want %q", text, got, want)
			}
		}))
	}
}

func TestName_QuotesAllButPlainWords(t *testing.T) {
	for _, name := range []string{"torpedo boat", "U-boat", "4-deck", "линкор", "νάρκη"} {
		testutil.Same(t, name, Name(name), name)
	}
	for _, name := range []string{"U2", "b 2", "4", "a: b", " boat", "ｂｏａｔ", "Е\u0308ж"} {
		testutil.Same(t, name, Name(name), fmt.Sprintf("%q", name))
	}
}
