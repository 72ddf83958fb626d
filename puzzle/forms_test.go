package puzzle_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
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
	paths := sb.Must(filepath.Glob("testdata/forms/" + name + ".*"))
	return string(sb.Must(os.ReadFile(paths[0])))
}

func samplePuzzle() (p puzzle.Puzzle) {
	sb.Must(0, p.UnmarshalJSON(sb.Must(os.ReadFile("testdata/forms/expected.json"))))
	return p
}

var formNames = []string{
	"boats-id", "boats-text", "csplib", "digits-first", "digits-first-letters",
	"minizinc", "row-column-hint", "size-first",
}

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

func TestParseAll_ReadsEveryPuzzleInEveryForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzles := []puzzle.Puzzle{smallPuzzle(t), smallPuzzle(t), smallPuzzle(t)}
		partings := []string{"", "\n", "\nPuzzle 12\n", "# next one\n", "\n----------\n\n"}
		between := rapid.SampledFrom(partings).Draw(t, "between")
		for _, form := range append(formNames, "own") {
			var v *sb.Variant
			var text string
			var want []puzzle.Puzzle
			for _, p := range puzzles {
				if form == "csplib" || form == "row-column-hint" { // which name no fleet
					p = puzzles[0]
					v = p.Variant
				}
				if one := written(p, form); one != "" {
					wantPuzzle(t, v, one, p)
					text += between + one
					want = append(want, p)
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
	for i, name := range []string{
		"boats-text", "size-first", "boats-text", "digits-first", "csplib", "row-column-hint", "boats-id",
	} {
		text += fmt.Sprintf("\n%d.\n%s", i+2, sample(name))
	}
	testutil.Same(t, "the puzzles", sb.Must(puzzle.ParseAll(nil, text)), slices.Repeat([]puzzle.Puzzle{want}, 8))
	wantError(t, testutil.ErrorOf(puzzle.Parse(nil, text)), sb.ErrSyntax, "8 puzzles.*ParseAll")

	for _, next := range []string{sample("row-column-hint"), sample("minizinc"), "Puzzle 2\n" + tinyPuzzle().String()} {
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
		{"digits-first-letters", "000M0", "000M.", sb.ErrSyntax, `line 6: E3: "." is no hint: this form has 0 w`},
		{"minizinc", "width = 10", "width = 9", puzzle.ErrTally, "line 2: the height is 10 and the width 9"},
		{"minizinc", "maxship = 4", "maxship = 5", sb.ErrSyntax, "line 5: maxship is 5"},
		{"minizinc", "0, 7, 0", "0, 8, 0", sb.ErrSyntax, `line 9: D3: "8" is no hint`},
		{"minizinc", "0, 7, 0", "7, 0", sb.ErrSyntax, "line 9: row 3 has 9 cells"},
		{"minizinc", "0, 7, 0", "0, _, 0", sb.ErrSyntax, `line 9: .*"_" in place of a number`},
		{"minizinc", "hint =", "hints =", sb.ErrSyntax, `line 6: .*"hints" in place of "hint"`},
		{"minizinc", "0, 4];", "0, 4", sb.ErrSyntax, "line 18: .*the end of the text"},
		{"minizinc", "0, 4];", "0, 4]; n = 1;", sb.ErrSyntax, `line 18: .*"n" in place of the end of the line`},
		{"minizinc", "colsum", "% colsum", sb.ErrSyntax, `line 2: .*no "colsum"`},
		{"minizinc", "[3, 1, 4", "[3, 2, 4", puzzle.ErrTally, "line 17: .*add up to 21"},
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
	_, err := puzzle.Parse(variant(10, 10, 4, 4, 4, 4, 4), sample("size-first"))
	wantError(t, err, sb.ErrSyntax, "line 1: this is not the variant's fleet")
}

func TestParse_ReadsMiniZincHoweverItIsLaidOut(t *testing.T) {
	const hints = "0,0,0,0, 0,0,0,0, 0,0,0,2, 0,0,0,0"
	for _, text := range []string{
		"ship=[1,1,1];rowsum=[3,0,2,1];colsum=[3,1,1,1];hint=array2d(1..4,1..4,[" + hints + "])",
		"% 4 4 1 1 1\ncolsum = [3,1,1,1]; % 6 in all\n/* ship = [9];\n*/ ship =\n[1,1,1,];\nheight = 4;\nhint =\n[|\n" +
			strings.ReplaceAll(hints, ", ", "\n| ") + "\n|]\n;\nrowsum = [3,0,2,1];\n% 1 2 3 4 0",
		"hint =\n[\n" + hints + "];\nship=[1,1,1];\nrowsum=[3,0,2,1];\ncolsum=[3,1,1,1];",
		"width = 4;\n" + tiny, // a picture's title
	} {
		wantPuzzle(t, nil, text, tinyPuzzle())
	}
}

func TestParse_RefusesAnUnknownFormAsThat(t *testing.T) {
	const words = "unknown form.*picture with tallies, Boats text, Boats ID, CSPLib, row-column-hint, " +
		"digits first, size first, MiniZinc"
	const otherJSON = "{\"rowSums\": [3, 0, 2],\n\"columnSums\": [3, 1, 1],\n\"grid\": [\n[\".\", \".\", \"o\"]]}"
	for _, text := range []string{
		otherJSON,
		"board 4 4\nrows 3 0 2 1\ncols 3 1 1 1\ncruiser\nconstraint 2 3 o\n",
		"hint 2 3 single\nacross 3 0 2 1\ndown 3 1 1 1\n",
		"ships 3 2 1\nrows 3 0 2 1\ncols 3 1 1 1\n2 3 o\n",
		"rows:\n  - 3\n  - 0\ncolumns:\n  - 2\n  - 1\n",
		"<puzzle><rows>3 0 2 1</rows><cols>3 1 1 1</cols></puzzle>",
		"row(1,3).\nrow(2,0).\ncol(1,3).\n",
		"4 4\n3 0 2 1\n3 1 1 1\n....\n....\n...o\n....\n",
		"n = 4;\nrows = [3,0,2,1];\ncols = [3,1,1,1];\n",
	} {
		wantError(t, testutil.ErrorOf(puzzle.Parse(nil, text)), sb.ErrSyntax, words)
	}
	wantError(t, testutil.ErrorOf(puzzle.ParseAll(nil, sample("boats-id")+otherJSON)), sb.ErrSyntax, "line 2: "+words)
	wantError(t, new(puzzle.Puzzle).UnmarshalJSON([]byte(otherJSON)), sb.ErrSyntax, words)
}

func TestParse_RefusesASpreadsheetThatIsOneColumnOff(t *testing.T) {
	for _, sheet := range []string{
		",A,B,C,D,,\n1,,.,.,.,.,3\n2,,.,.,.,.,0\n3,,.,.,.,o,2\n4,,.,.,.,.,1\n,3,1,1,1,,",
		",A,B,C,D,,\n1,,,,,,3\n2,,,,,,0\n3,,,,,o,2\n4,,,,,,1\n,3,1,1,1,,",
		",1,2,3,4,,\n1,,,,,,3\n2,,,,,,0\n3,,,,,o,2\n4,,,,,,1\n,3,1,1,1,,",
		",1,2,3,4,Sum\n,3,1,1,1,\n1,,,,,,3\n2,,,,,,0\n3,,,,,o,2\n4,,,,,,1",
		";;A;B;C;D\n;;3;1;1;1\n3;.;.;.;.\n0;.;.;.;.\n2;.;.;.;o\n1;.;.;.;.",
		";;A;B;C;D\n;;3;1;1;1\n3;<;;;\n0;;;;\n2;;;;o\n1;;;;",
		";A;B;C;D\n;;3;1;1;1\n3;;;;\n0;;;;\n2;;;;o\n1;;;;",      // the tallies alone
		";;3;1;1;1\n3;.;.;.;.\n0;.;.;.;.\n2;.;.;.;o\n1;.;.;.;.", // and with no labels
		";;3;1;1;1\n3;<;;;\n0;;;;\n2;;;;o\n1;;;;",               // and no marks for open cells
		";;3;1;1;1\n3;;;;\n0;;;;\n2;;;;o\n1;;;;",
		";3;1;1;1\n;;;;3\n;;;;0\n;;;o;2\n;;;;1",
	} {
		for _, v := range []*sb.Variant{nil, tinyPuzzle().Variant} {
			_, err := puzzle.Parse(v, "Fleet: 3 2 1\n"+sheet)
			wantError(t, err, sb.ErrSyntax, "line [237]: .*one column off")
		}
	}
	// An empty column that the labels and the tallies leave too is only a gap.
	wantPuzzle(t, nil, "Fleet: 3 2 1\n,,A,B,C,D,\n1,,,,,,3\n2,,,,,,0\n3,,,,,o,2\n4,,,,,,1\n,,3,1,1,1,", tinyPuzzle())
}

func TestParse_TellsTheCornerFromAHiddenTally(t *testing.T) {
	const numberedRows = "1,.,.,.,.,3\n2,.,.,.,.,0\n3,.,.,.,o,2\n4,.,.,.,.,1\n"
	const paddedRows = "3,,,,\n0,,,,\n2,,,,o\n1,,,,\n"
	for _, sheet := range []string{"A,B,C,D\n" + numberedRows + ",1,1,1", paddedRows + ",1,1,1"} {
		_, err := puzzle.Parse(nil, "Fleet: 3 2 1\n"+sheet)
		wantError(t, err, sb.ErrSyntax, "line [67]: .*corner or a hidden tally")
	}
	firstHidden := tinyPuzzle()
	firstHidden.Cols[0] = puzzle.Hidden
	wantPuzzle(t, nil, "Fleet: 3 2 1\nA,B,C,D\n"+numberedRows+"?,1,1,1", firstHidden)
	wantPuzzle(t, firstHidden.Variant, paddedRows+",,1,1,1", firstHidden)

	lastHidden := tinyPuzzle()
	lastHidden.Cols[3] = puzzle.Hidden
	wantPuzzle(t, nil, "Fleet: 3 2 1\n,A,B,C,D\n"+numberedRows+",3,1,1", lastHidden) // its rows were trimmed
	wantPuzzle(t, nil, "Fleet: 3 2 1\n"+paddedRows+",3,1,1,", lastHidden)
}

func TestParse_KeepsAnEmptyColumnThatHasANumber(t *testing.T) {
	want := tinyPuzzle()
	want.Cols[3] = puzzle.Hidden
	clear(want.Hints)
	wantPuzzle(t, nil, "Fleet: 3 2 1\n,1,2,3,4,\n1,,,,,3\n2,,,,,0\n3,,,,,2\n4,,,,,1\n,3,1,1,,", want)
}

func TestParse_TakesADashForWaterOnlyAsBoatsDoes(t *testing.T) {
	for row, want := range map[string]puzzle.Hint{
		"- . . O": puzzle.Water, "- - - @": puzzle.Water, "- - - O": 0, "- . ~ O": 0,
	} {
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
	const byRows = "Fleet: 2\n   1 2 3\nA  . . . 0\nB  . < . 2\n   0 1 1"
	const byColumns = "Fleet: 2\n  A B\n1 . . 0\n2 . ^ 1\n3 . . 1\n  0 2"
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
	texts["widths"] = "width = 1;\n"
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
