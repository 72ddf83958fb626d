package puzzle_test

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle"
)

// sample is one puzzle in a form of another program, by the name of its file.
func sample(name string) string {
	return string(sb.Must(os.ReadFile("testdata/forms/" + name + ".txt")))
}

func samplePuzzle() (p puzzle.Puzzle) {
	sb.Must(0, p.UnmarshalJSON(sb.Must(os.ReadFile("testdata/forms/expected.json"))))
	return p
}

var formNames = []string{"boats-id", "boats-text", "csplib", "digits-first", "row-column-hint", "size-first"}

func TestParse_ReadsOtherPrograms(t *testing.T) {
	for _, name := range formNames {
		text := sample(name)
		for _, text := range []string{
			text,
			"\ufeff" + strings.ReplaceAll(text, "\n", " \r\n\r\n"),
			"Puzzle 7, 2024-01-05\n```\n" + text + "```\nGood luck!",
			strings.ReplaceAll(text, "\n", ";;\n"),
		} {
			wantPuzzle(t, nil, text, samplePuzzle())
			wantPuzzle(t, sb.Classic(), text, samplePuzzle())
		}
	}
	id := strings.TrimSpace(sample("boats-id"))
	for _, text := range []string{
		"Game ID: " + id,
		"boats.html#" + strings.NewReplacer(",", "%2C", ":", "%3A").Replace(id),
		strings.Replace(id, "f4,4,3,2,1", "f4", 1),
		strings.Replace(id, "f4", "f4dn", 1) + "q",
	} {
		wantPuzzle(t, nil, text, samplePuzzle())
	}
}

// written puts a puzzle in a form, from the form's description. It gives "" if the form cannot hold it.
func written(p puzzle.Puzzle, form string) string {
	var counts []int
	for _, class := range p.Variant.Rules().Fleet {
		counts = append(counts, make([]int, max(0, class.Size-len(counts)))...)
		counts[class.Size-1] += class.Count
	}
	join := func(numbers []int, gap, hidden string) string {
		return strings.Join(strings.Split(strings.ReplaceAll(strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", "\x00"), "-1", hidden), "\x00"), gap)
	}
	grid := func(marks, gap string, end func(row int) string) (text string) {
		for row := range p.Rows {
			var cells []string
			for col := range p.Cols {
				cells = append(cells, string(marks[p.Hints[sb.Coord{Col: col, Row: row}]]))
			}
			text += strings.Join(cells, gap) + end(row) + "\n"
		}
		return text
	}
	bare := func(int) string { return "" }
	list := func(format string, kinds ...string) (text string) {
		for _, at := range slices.SortedFunc(maps.Keys(p.Hints), sb.Coord.Compare) {
			text += fmt.Sprintf(format, at.Row, at.Col, kinds[p.Hints[at]-1])
		}
		return text
	}
	anyPart := slices.Contains(slices.Collect(maps.Values(p.Hints)), puzzle.Ship)
	switch all := slices.Concat(p.Rows, p.Cols); {
	case form == "own":
		return p.String()
	case form == "boats-id":
		return sb.Must(p.BoatsID()) + "\n"
	case form == "boats-text" && len(p.Hints) < len(p.Rows)*len(p.Cols) && slices.Max(p.Rows) >= 0 && slices.Max(p.Cols) >= 0:
		fleet, _, _ := strings.Cut(p.String(), "\n")
		return fleet + "\n" + grid(".-O#<>^V@", " ", func(row int) string { return " " + join(p.Rows[row:row+1], "", " ") }) + join(p.Cols, " ", " ") + "  \n"
	case anyPart:
	case form == "csplib":
		return fmt.Sprintf("Board ID: 9\nSTART-NEW-BOARD %d %d\n%s\nRow tallies: %s\nColumn tallies: %s\nHint count: 2\nSolution 1\n%s",
			len(p.Rows), len(p.Cols), list("Hint: %d %d %s 2\n", "Water", "Circle", "Middle", "Left", "Right", "Top", "Bottom"),
			join(p.Rows, "  ", "-1"), join(p.Cols, "  ", "-1"), grid("00111111", " ", bare))
	case form == "row-column-hint":
		return fmt.Sprintf("ROW\t%s\nCOLUMN\t%s\n%d\n%s", join(p.Rows, "\t", "-1"), join(p.Cols, "\t", "-1"), len(p.Hints), list("HINT\t%d\t%d\t%s\n", strings.Split("WCMLRTB", "")...))
	case form == "digits-first" && slices.Min(all) >= 0 && slices.Max(all) < 10:
		return fmt.Sprintf("%s\n%s\n%s\n%s", join(p.Rows, "", ""), join(p.Cols, "", ""), join(counts, "", ""), grid("0.SM<>^v", "", bare))
	case form == "size-first":
		return fmt.Sprintf("%d %d %s\n%s\n%s\n%s", len(p.Rows), len(p.Cols), join(counts, " ", ""), join(p.Cols, " ", "-"), join(p.Rows, " ", "-"), grid("-xomwens", " ", bare))
	}
	return ""
}

func TestParseAll_ReadsEveryPuzzleInEveryForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzles := []puzzle.Puzzle{smallPuzzle(t), smallPuzzle(t), smallPuzzle(t)}
		between := rapid.SampledFrom([]string{"", "\n", "\nPuzzle 12\n", "# next one\n", "\n----------\n\n"}).Draw(t, "between")
		for _, form := range append(formNames, "own") {
			var v *sb.Variant
			var text string
			var want []puzzle.Puzzle
			for _, p := range puzzles {
				if form == "csplib" || form == "row-column-hint" { // which name no fleet
					p, v = puzzles[0], puzzles[0].Variant
				}
				if one := written(p, form); one != "" {
					wantPuzzle(t, v, one, p)
					text, want = text+between+one, append(want, p)
				}
			}
			if got, err := puzzle.ParseAll(v, text); !cmp.Equal(want, got) {
				t.Fatalf("%s\nwas read as %v, %v", text, got, err)
			}
		}
	})
}

func TestParseAll_ReadsMixedForms(t *testing.T) {
	want := samplePuzzle()
	text := want.String()
	for i, name := range []string{"boats-text", "size-first", "boats-text", "digits-first", "csplib", "row-column-hint", "boats-id"} {
		text += fmt.Sprintf("\n%d.\n%s", i+2, sample(name))
	}
	testutil.Same(t, "the puzzles", sb.Must(puzzle.ParseAll(nil, text)), slices.Repeat([]puzzle.Puzzle{want}, 8))
	wantError(t, testutil.ErrorOf(puzzle.Parse(nil, text)), sb.ErrSyntax, "8 puzzles.*ParseAll")

	for _, next := range []string{sample("row-column-hint"), "Puzzle 2\n" + tinyPuzzle().String()} {
		both := []puzzle.Puzzle{want, sb.Must(puzzle.Parse(nil, next))}
		testutil.Same(t, "after a CSPLib board", sb.Must(puzzle.ParseAll(nil, sample("csplib")+next)), both)
	}
	for _, form := range []string{"above and left", "close", "framed", "numbered", "spreadsheet"} {
		one := strings.TrimPrefix(tinyForms[form], "\ufeff") + "\n\n"
		testutil.Same(t, form, sb.Must(puzzle.ParseAll(nil, one+one)), []puzzle.Puzzle{tinyPuzzle(), tinyPuzzle()})
	}
}

func TestParse_RefusesASpoiltForm(t *testing.T) {
	for _, c := range []struct {
		form, old, instead string
		sentinel           error
		words              string
	}{
		{"boats-id", "0,5,3", "5,3", puzzle.ErrTally, "line 1: .*20 tallies, and the ID has 19"},
		{"boats-id", "f4,4", "f4", sb.ErrSyntax, "numbers of ships for 3 sizes"},
		{"boats-id", "f4,4", "f4,4444", sb.ErrLimit, "fleet"},
		{"boats-id", "10x10", "99x10", sb.ErrLimit, "64"},
		{"boats-id", ":", "#", sb.ErrSyntax, "random seed"},
		{"boats-id", "bW", "bX", sb.ErrSyntax, `"X" is no cell`},
		{"boats-id", "bW", "zW", sb.ErrSyntax, "more cells"},
		{"boats-id", "SmCaRyTdSvBbW", "", sb.ErrSyntax, "cut off"},
		{"boats-text", "O 3", "S 3", sb.ErrSyntax, "line 9: .*could be water or an open cell"},
		{"boats-text", "0 5 3 2 2 1 1 2 0 4", "0 5  2 2 1 1 2 0 4", puzzle.ErrTally, "line 11"},
		{"boats-text", "O 3", "O 4", puzzle.ErrTally, "names no fleet"},
		{"csplib", "8 2 Water", "10 2 Water", sb.ErrOffBoard, "line 4: row 10, column 2"},
		{"csplib", "8 2 Water", "x 2 Water", sb.ErrSyntax, "line 4: a hint is"},
		{"csplib", "8 2 Water", "5 1 Water", sb.ErrSyntax, "line 4: B6 is given as top and as water"},
		{"csplib", "Water", "Wave", sb.ErrSyntax, `line 4: "Wave"`},
		{"csplib", "Column", "Pillar", sb.ErrSyntax, `line 2: .*"Column tallies:"`},
		{"csplib", "Column", "Row", sb.ErrSyntax, "line 12: line 11"},
		{"csplib", "4  0  0", "4  0", puzzle.ErrTally, "9 rows"},
		{"digits-first", "000M0", "00M0", sb.ErrSyntax, "line 6: row 3 has 9 cells"},
		{"digits-first", "000M0", "000X0", sb.ErrSyntax, `line 6: D3: "x" is no hint`},
		{"digits-first", "4321", "0000", sb.ErrSyntax, "line 3: the fleet has no ships"},
		{"digits-first", "4321", "3321", puzzle.ErrTally, "line 1: .*19 cells"},
		{"digits-first", "00.0000000\n", "", sb.ErrSyntax, "line 1: .*the grid has 9"},
		{"row-column-hint", "HINT\t7\t9\tB\n", "", sb.ErrSyntax, "line 3: .*the list has 6"},
		{"row-column-hint", "ROW\t3", "ROW\tn/a", sb.ErrSyntax, `line 1: "n/a" is no tally`},
		{"size-first", "10 10", "11 10", puzzle.ErrTally, "line 1: the height is 11"},
		{"size-first", "- - x", "- - - - - - - - - -\n- - x", sb.ErrSyntax, "line 14: the grid goes on"},
	} {
		text := strings.Replace(sample(c.form), c.old, c.instead, 1)
		wantError(t, testutil.ErrorOf(puzzle.Parse(nil, text)), c.sentinel, c.words)
		if all, err := puzzle.ParseAll(nil, sample(c.form)+"\n"+text); err == nil {
			t.Errorf("after a good one, the puzzle with %q is passed over or read: %v", c.instead, all)
		}
	}
	wantError(t, testutil.ErrorOf(puzzle.Parse(variant(10, 10, 4, 4, 4, 4, 4), sample("size-first"))), sb.ErrSyntax, "line 1: this is not the variant's fleet")
}

func TestParse_TakesADashForWaterOnlyAsBoatsDoes(t *testing.T) {
	for row, want := range map[string]puzzle.Hint{"- . . O": puzzle.Water, "- - - @": puzzle.Water, "- - - O": 0, "- . ~ O": 0} {
		p := sb.Must(puzzle.Parse(nil, "Fleet: 1\n"+row+" 1\n0 0 0 1"))
		testutil.Same(t, row, p.Hints[sb.Coord{}], want)
	}
}

func TestPuzzle_BoatsID(t *testing.T) {
	testutil.Same(t, "the ID", sb.Must(samplePuzzle().BoatsID())+"\n", sample("boats-id"))
	p := hiddenPuzzle(variant(9, 6, 3, 1))
	p.Hints = map[sb.Coord]puzzle.Hint{{Col: 8, Row: 5}: puzzle.Ship}
	testutil.Same(t, "the ID", sb.Must(p.BoatsID()), "9x6f3,1,0,1:"+strings.Repeat("-,", 15)+"zzaV")
	testutil.Refused(t, testutil.ErrorOf(puzzle.Puzzle{}.BoatsID()), sb.ErrArgument)
}

func TestParse_KeepsACellsNameWhicheverWayThePictureIsLettered(t *testing.T) {
	const byRows, byColumns = "Fleet: 2\n   1 2 3\nA  . . . 0\nB  . < . 2\n   0 1 1", "Fleet: 2\n  A B\n1 . . 0\n2 . ^ 1\n3 . . 1\n  0 2"
	across, down := sb.Must(puzzle.Parse(nil, byRows)), sb.Must(puzzle.Parse(nil, byColumns))
	testutil.Same(t, "the scheme", across.Variant.Scheme().String(), sb.Latin.WithLetteredRows().String())
	wantPuzzle(t, across.Variant, byColumns, across)
	wantPuzzle(t, down.Variant, byRows, down)
	testutil.Same(t, "the text", across.String(), "Fleet: 2\n    1 2 3\n A  . . .  0\n B  . < .  2\n    0 1 1\n")
	if picture := sb.Must(across.SVG(nil)); !regexp.MustCompile(`(?s)>1<.*>3<.*>A<.*>B<`).MatchString(picture) {
		t.Errorf("the labels are wrong in %s", picture)
	}
	across.Rows[0] = 9
	wantError(t, across.Validate(), puzzle.ErrTally, "row A")
}

// BenchmarkParseAll shows that the time for a byte does not grow with the text.
func BenchmarkParseAll(b *testing.B) {
	texts := map[string]string{"digits": "1\n", "one line": "1,", "hints": "Hint: 1 1 Top\n", "tiny": "1x1f1,1:1,1,\n"}
	for _, name := range formNames {
		texts[name] = sample(name)
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		for _, size := range []int{sb.MaxTextBytes / 16, sb.MaxTextBytes} {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				text := strings.Repeat(texts[name], size/len(texts[name]))
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					_, _ = puzzle.ParseAll(nil, text)
				}
			})
		}
	}
}
