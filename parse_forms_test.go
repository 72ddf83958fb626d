package seabattle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// hasbroRuns is the board that the milton-bradley files of testdata/boards hold.
const hasbroRuns = "A1-E1 A3-A6 C4-E4 H6-H8 I10-J10"

func TestParseBoard_ReadsDirectionsAndNames(t *testing.T) {
	for _, c := range []struct{ variant, text, want string }{
		{"classic", "F1 H 3", "F1-H1"},
		{"classic", "F1 H3", "F1 H3"},
		{"classic", "f1, h 3", "F1 H3"},
		{"classic", "A1 D 4", "A1-A4"},
		{"classic", "A1 H 4\nH3 H4", "A1-D1 H3-H4"},
		{"classic", "A1 H4\nF3 V3", "A1-D1 F3-F5"},
		{"classic", "A1H4 F1H3 J1V3 A3V2 C3H2 H10H2 F5H1 A10H1 D7H1 J6H1", sampleRuns},
		{"classic", "A1 H 4, F1 H 3; J1 V 3 A3 down 2", "A1-D1 F1-H1 J1-J3 A3-A4"},
		{"classic", "start,direction,size\nA1,H,4\nJ1,V,3", "A1-D1 J1-J3"},
		{"classic", "A1 4 H\nJ1, 3, vertical", "A1-D1 J1-J3"},
		{"classic", "3 A1 H\n4 J1 V", "A1-C1 J1-J4"},
		{"classic", "1 A1 H\n2 F1 H\n3 J1 V\n4 A3 V\n5 C3 H", "A1-D1 F1-H1 J1-J3 A3-A4 C3-D3"},
		{"classic", "1. A1 H\n2. F1 H", "A1-D1 F1-H1"},
		{"classic", "H A1 2\nV,J1,3", "A1-B1 J1-J3"},
		{"classic", "D1 left 4\nJ3 up 3\nA3 south 2\nC3 E 2", "A1-D1 J1-J3 A3-A4 C3-D3"},
		{"classic", "A1 → 4\nJ1↓3\nF5 ➡️ 1\nA3 → A4", "A1-D1 J1-J3 F5 A3-A4"},
		{"classic", "A1 > 4\nJ1 v 3\nD3 < 2\nA4^2", "A1-D1 J1-J3 C3-D3 A3-A4"},
		{"classic", "A1>\nF1>, J1v", "A1-D1 F1-H1 J1-J3"},
		{"classic", "<F5>, <J6>\n<A1-B1>", "F5 J6 A1-B1"},
		{"classic", "My cruiser is at A1 down.", "A1-A3"},
		{"classic", "Place the cruiser at A1 facing east\nJ1 down, length 2", "A1-C1 J1-J2"},
		{"classic", "A1 to the right 4 cells\nship (2): J1 V", "A1-D1 J1-J2"},
		{"classic", "A1-D1 horizontal\nJ1-J3 (V, 3)", "A1-D1 J1-J3"},
		{"classic", "A1 H\nF1 H\nJ1 V\nA3 V\nC3 H\nH10 H\nF5\nA10\nD7\nJ6", sampleRuns},
		{"classic", "Vertical:\nA1 3\nC1 2", "A1-A3 C1-C2"},
		{"classic", "two-decker A1 H\n3-deck ship: J1 V\nsingle-decker F5", "A1-B1 J1-J3 F5"},
		{"classic", "Submarine: A1\nPatrol boat: C1-D1", "A1 C1-D1"},
		{"classic/cyrillic", "двухтрубный а1 вниз\n3-х палубный: в1-д1\nОднотрубный к10", "A1-A2 C1-E1 J10"},
		{"classic/cyrillic", "а1 г 4\nк1 в 3\nЧЕТЫРЕХПАЛУБНЫЕ:\nэсминцы: а3 вертикально", "A1-D1 J1-J3 A3-A4"},
		{"classic/greek", "ΘΩΡΗΚΤΟ α1 δεξια\nτορπιλάκατος Κ10", "A1-D1 J10"},
		{"classic/latin-lettered-rows", "B1 right 4", "A2-D2"},
		{"milton-bradley", "a1r a3d c4r h6d i10r", hasbroRuns},
		{"milton-bradley", "A1 H\nA3 V\nC4 H\nH6 V\nI10 H", hasbroRuns},
		{"milton-bradley", "Carrier A1 H 5, Battleship A3 V 4", "A1-E1 A3-A6"},
		{"milton-bradley", "A1 H Carrier\nvertical sub H6", "A1-E1 submarine=H6-H8"},
		{"milton-bradley", "Destroyer C4 H\nPatrol Boat I10 H", "C4-E4 I10-J10"},
		{"milton-bradley", "H6 V\nCarrier A1 H", "A1-E1 H6-H9"},
		{"milton-bradley", "A1,carrier\nI10,destroyer\nC1,carrier\nB1,carrier\nE1,carrier\nJ10,destroyer\nD1,carrier",
			"A1-E1 I10-J10"},
		{"milton-bradley", "Carrier A9 H\nBattleship A7 H\nCruiser A5 H\nD A1 H\nS A3 H",
			"A9-E9 A7-D7 A5-C5 A1-B1 submarine=A3-C3"},
		{"milton-bradley", "D A1 H", "A1-B1"},
		{"milton-bradley", "D A1 V\nC1 H S\nB: A7-D7\nC A9 H 5", "A1-A2 submarine=C1-E1 A7-D7 A9-E9"},
		{"milton-bradley", "D:\nA1 H", "A1-B1"},
		{"milton-bradley", "D A1\nS C1 3", "A1-A5 C1-C3"},
		{"milton-bradley", "E A1-E1\nS A3-A5", "A1-E1 A3-A5"},
		{"milton-bradley", "Submarine (S): A1 H\nvertical J5 up\ndown C3 V", "submarine=A1-C1 J1-J5 C3-C6"},
		{"classic", "Vertical:\nA1 3\nC1 H 2", "A1-A3 C1-D1"},
		{"classic", "BATTLESHIP\n==========\nA1-D1\nF1-H1", "A1-D1 F1-H1"},
		{"classic", "Battleship\n\nA1-D1\nF1-H1", "A1-D1 F1-H1"},
		{"classic", "Battleships\n" + sampleRuns, sampleRuns},
		{"milton-bradley", "Battleship\n\nA1 H", "A1-D1"},
		{"classic/cyrillic", "4х палубный а1-а4\n3х палубные: в1-в3, д1-д3\nк1 вниз 2x-трубный",
			"A1-A4 C1-C3 E1-E3 J1-J2"},
		{"classic", "```text\nA1-D1\n```", "A1-D1"},
		{"classic", "| Ship | From | To |\n|:-:|:-:|:-:|\n| **Cruiser** | A1 | C1 |", "A1-C1"},

		{"classic", `{"destroyer": [["A1", "A2"], ["C1", "D1"]], "torpedo_boat": ["F5", "J6"]}`, "A1-A2 C1-D1 F5 J6"},
		{"classic", `{"A1": "destroyer", "C1": "destroyer", "A2": "destroyer", "C2": "destroyer", "F5": null}`,
			"A1-A2 C1-C2"},
		{"classic", `{"A1": 1, "B1": 1, "C1": 0, "F5": 2}`, "A1-B1 F5"},
		{"classic", "ships = {\n 'Cruiser': 'A1-C1',  # by the edge\n 'Boat': ('F5',),\n}", "A1-C1 F5"},
		{"classic", `const fleet = {cruiser: {start: "A1", direction: "v"}};`, "A1-A3"},
		{"classic", `{"player": "Ann", "ships": [{"type": "cruiser", "positions": ["A1", "B1", "C1"]}, ` +
			`{"from": "J1", "to": "J4"}]}`, "A1-C1 J1-J4"},
		{"classic",
			`[{"row": "B", "col": 3, "size": 2, "horizontal": false}, {"start": "F1", "dir": "H", "length": 3}]`,
			"B3-B4 F1-H1"},
		{"classic", `[["A1", "H", 4], ["J1", "V", 3]]`, "A1-D1 J1-J3"},
		{"classic/cyrillic", `{"\u043b\u0438\u043d\u043a\u043e\u0440": ["\u04101-\u04131"]}`, "A1-D1"},
		{"milton-bradley", `{"sub": {"A1": false, "B1": true, "C1": false}}`, "submarine=A1-C1"},
		{"milton-bradley", `{"A1": "S", "A2": "S", "A3": "S", "B1": "C", "B2": "C", "B3": "C"}`,
			"submarine=A1-A3 B1-B3"},
		{"milton-bradley", `{"A1": "H", "A3": "D"}`, "A1-E1 A3-A6"},
		{"milton-bradley", `[{"name":"D","start":"A1","dir":"h"}]`, "A1-B1"},
		{"milton-bradley", `{"D":["A1","B1"],"S":["A3","B3","C3"]}`, "A1-B1 submarine=A3-C3"},
		{"milton-bradley", `{"A1":"D","B1":"D","A3":"S","B3":"S","C3":"S"}`, "A1-B1 submarine=A3-C3"},
		{"milton-bradley", `{"A1":0,"B1":0,"C1":0,"D1":0,"E1":0,"A3":1,"A4":1,"A5":1,"A6":1,` +
			`"C4":2,"D4":2,"E4":2,"H6":3,"H7":3,"H8":3,"I10":4,"J10":4}`, hasbroRuns},
		{"classic", `{"A1": 1, "B1": 1, "E5": 0, "G7": 0}`, "A1-B1"},
		{"milton-bradley", `{"0":["A1","B1","C1","D1","E1"],"1":["A3","A4","A5","A6"],"2":"C4-E4"}`,
			"A1-E1 A3-A6 C4-E4"},
		{"mines", "mines = [[A1]]", "mine=A1"},
	} {
		t.Run(c.text, func(t *testing.T) { wantReading(t, c.text, boardOfRuns(presetIn(c.variant), c.want)) })
	}
}

func TestParseBoard_ReadsOtherLabelsAndMarks(t *testing.T) {
	picture, lettered := boardFile("picture.txt"), boardFile("lettered-rows.txt")
	header, rows, _ := strings.Cut(lettered, "\n")
	swap := func(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	byLetter := map[string][]string{}
	for row := range strings.Lines(rows) {
		byLetter[row[:1]] = strings.Fields(row[1:])
	}
	for name, text := range map[string]string{
		"no header":          rows,
		"header below":       rows + header,
		"last digits":        " 1234567890\n" + swap(rows, " ", ""),
		"padded numbers":     "01 02 03 04 05 06 07 08 09 10\n" + rows,
		"blank water":        swap(lettered, ".", " "),
		"boxes":              header + "\n" + swap(rows, " #", "[X]", " .", "[ ]"),
		"rows by letter":     string(sb.Must(json.Marshal(byLetter))),
		"any corner":         swap(boardFile("keycaps.txt"), "▫️", "🏴‍☠️ "),
		"rows of quotes":     "[" + swap(strings.TrimSpace(picture), ".", "' ', ", "#", "'S', ", "\n", "]\n[") + "]",
		"black water":        swap(picture, ".", "⬛", "#", "🟩"),
		"white ships":        swap(picture, ".", "🟦", "#", "⬜"),
		"hollow water":       swap(picture, ".", "□", "#", "■"),
		"zeros for misses":   swap(picture, "..........", "0........0"),
		"quotation":          "> " + swap(strings.TrimSpace(picture), "\n", "\n> "),
		"dark theme":         swap(picture, ".", "⬛", "#", "⬜"),
		"ticks":              swap(picture, ".", "➖", "#", "✅"),
		"rows by slashes":    swap(picture, "\n", "/"),
		"rows by bars":       swap(picture, "\n", "|"),
		"rows by spaces":     swap(picture, "\n", " "),
		"one long row":       swap(picture, "\n", "", ".", "0", "#", "1"),
		"a string of JSON":   strconv.Quote(picture),
		"a string of Python": "board = \"\"\"\n" + picture + `"""`,
		"a string of Go":     "const board = `\n" + strings.TrimSpace(picture) + "`",
		"fence of tildes":    "~~~\n" + picture + "~~~",
		"fence on the rows":  "```" + strings.TrimSpace(picture) + "```",
	} {
		t.Run(name, func(t *testing.T) { wantReading(t, text, boardOfRuns(sb.Classic(), sampleRuns)) })
	}
}

func TestParseBoard_ReadsProgramsArrays(t *testing.T) {
	// array writes a picture's rows by a format, which is given the cells and the row's letter.
	array := func(picture, format, water, ship string) (text string) {
		for i, row := range strings.Fields(picture) {
			cells := strings.NewReplacer(".", water+", ", "#", ship+", ").Replace(row)
			text += fmt.Sprintf(format, strings.TrimSuffix(cells, ", "), 'A'+i) + "\n"
		}
		return text
	}
	picture := boardFile("picture.txt")
	turned := strings.Map(func(r rune) rune {
		if strings.ContainsRune(".#\n", r) {
			return r
		}
		return -1
	}, boardFile("lettered-rows.txt"))
	for name, text := range map[string]string{
		"C++":    "std::vector<std::vector<int>> v{" + array(picture, "{%[1]s},", "0", "1") + "};",
		"Kotlin": "val b = arrayOf(" + array(picture, "intArrayOf(%[1]s),", "0", "1") + ")",
		"Java":   "int[][] b = {" + array(picture, "new int[] {%[1]s},", "0", "1") + "};",
		"PHP":    "$b = array(" + array(picture, "array(%[1]s),", "0", "1") + ");",
		"C": "int b[10][10] = { /* my\nfleet */\n" +
			array(picture, "/* a row */ {%[1]s},", "0", "1") + "};",
		"a module":            "const b = [" + array(picture, "[%[1]s],", "0", "1") + "];\nexport default b;",
		"a prompt":            ">>> b\n[" + array(picture, "[%[1]s],", "0", "1") + "]\n>>> ",
		"words":               "[" + array(picture, "[%[1]s],", "'water'", "'ship'") + "]",
		"an enum":             "b = [" + array(picture, "[%[1]s],", "Cell.EMPTY", "Cell.SHIP") + "]",
		"lettered JavaScript": "b = [\n" + array(turned, "[%s], // %c", "0", "1") + "]",
		"lettered Python": "b = [\n# 1  2  3  4  5  6  7  8  9  10\n" +
			array(turned, "[%s], # row %c", "0", "1") + "]",
	} {
		t.Run(name, func(t *testing.T) { wantReading(t, text, boardOfRuns(sb.Classic(), sampleRuns)) })
	}
}

func TestParseBoard_NamesTheTrueCause(t *testing.T) {
	lettered, picture := boardFile("lettered-rows.txt"), boardFile("picture.txt")
	labelled := boardFile("picture-labelled.txt")
	const fifthRow = "0, 0, 0, 0, 0, 1, 0, 0, 0"
	shortRow := strings.Replace(boardFile("array-assigned.txt"), fifthRow+", 0", fifthRow, 1)
	for _, c := range []struct {
		variant, text string
		sentinel      error
		reason, words string
	}{
		{"classic", "F5\nH1 H 4", sb.ErrOffBoard, "past-edge", "line 2: .*size 4.*H1"},
		{"classic", "A1 up 99999999", sb.ErrOffBoard, "past-edge", "A1"},
		{"classic", "A1-D1 down", sb.ErrShape, "direction", "A1-D1"},
		{"classic", "two-decker: A1-C1", sb.ErrShape, "size", "size 3, not 2"},
		{"classic", "Cruiser A1 H 4", sb.ErrShape, "", "cruiser.*3, not 4"},
		{"classic", "F 1 H 3", sb.ErrSyntax, "letter-or-way", "F1"},
		{"classic", "F1H3", sb.ErrSyntax, "letter-or-way", "F1"},
		{"classic", "F5, L2", sb.ErrOffBoard, "", "L2"},
		{"classic", "1 A1 H\n2 C1 H", sb.ErrSyntax, "size-or-count", "line 1"},
		{"classic", "3 A1 H, 3 F1 H", sb.ErrSyntax, "not-cell", `"3"`},
		{"classic", "Sub: A1-B1", sb.ErrNotInFleet, "", "Sub"},
		{"milton-bradley", "a1r\na2r\na3r\na4r\na5r\na6r", sb.ErrNotInFleet, "no-size", "line 6: A6"},
		{"milton-bradley", "1 1 h 5\n1 3 v 4", sb.ErrSyntax, "numbers-alone", "B3"},
		{"milton-bradley", "carrier 0,0,horizontal", sb.ErrSyntax, "numbers-alone", "B3"},
		{"milton-bradley", "Destroyer: (0,0) (0,1)", sb.ErrSyntax, "numbers-alone", "B3"},
		{"milton-bradley", `{"destroyer": [[0, 0], [0, 1]]}`, sb.ErrSyntax, "numbers-alone", "B3"},
		{"milton-bradley", `[[0, 0, 5], [1, 2, 4]]`, sb.ErrSyntax, "numbers-alone", "B3"},
		{"milton-bradley", `[{"name": "carrier", "x": 1, "y": 2, "direction": "h"}]`,
			sb.ErrSyntax, "numbers-alone", "B3"},
		{"classic/cyrillic", "1 1 вниз", sb.ErrSyntax, "numbers-alone", "Б3"},
		{"classic", "{\n\"cruiser\": [\"A1-C1\"],\n\"zeppelin\": [\"F5\"]}", sb.ErrNotInFleet, "", "line 3.*zeppelin"},
		{"classic", "{\"A1\": \"cruiser\",\n\"B1\": \"cruiser\"}", sb.ErrShape, "", "cruiser"},
		{"classic", shortRow, sb.ErrSyntax, "row-length", "line 5.*9 cells"},
		{"classic", strings.Replace(lettered, "E . . . . . . . . . .\n", "", 1),
			sb.ErrSyntax, "row-label", "line 6: row 5 is not labelled E"},
		{"classic", strings.Replace(lettered, "E . . . .", "E . . ? .", 1), sb.ErrSyntax, "mark", "line 6: E3"},
		{"classic", strings.Replace(boardFile("lettered-rows.csv"), "F,,,,,,,,,,", "F,,,,,,,,,,oops", 1),
			sb.ErrSyntax, "long-mark", `line 7: "oops"`},
		{"classic", labelled + strings.NewReplacer(" 5 ~ ~ ~ ~ ~ X ~", " 5 ~ ~ ~ ~ ~ ~ X").Replace(labelled),
			sb.ErrSyntax, "two-grids", "two grids"},
		{"classic", strings.Replace(lettered, "3 4", "4 3", 1), sb.ErrSyntax, "column-labels", "line 1"},
		{"milton-bradley", "A1 H V", sb.ErrSyntax, "way-twice", "line 1: A1"},
		{"milton-bradley", "A1 down right", sb.ErrSyntax, "way-twice", "A1"},
		{"milton-bradley", "up A1 right", sb.ErrSyntax, "way-twice", "A1"},
		{"milton-bradley", "left A1 right", sb.ErrSyntax, "way-twice", "A1"},
		{"milton-bradley", "C A1 H", sb.ErrSyntax, "class-unsure", `"carrier" or "cruiser"`},
		{"milton-bradley", `{"A1":"D","B1":"D"}`, sb.ErrSyntax, "class-or-way", `"D"`},
		{"milton-bradley", "S A1-A3", sb.ErrSyntax, "class-or-way", `"S"`},
		{"milton-bradley", "D A1 H\nS A3-B3", sb.ErrShape, "", "line 2.*submarine"},
		{"milton-bradley", `[{"name":"D","start":"A1"}]`, sb.ErrShape, "", "destroyer"},
		{"milton-bradley", `{"A1":0,"B1":0,"A3":1,"B3":1,"C3":1}`, sb.ErrSyntax, "water-or-ship", "water"},
		{"classic", "Battleship\nA1-C1", sb.ErrShape, "", "battleship"},
		{"classic", "Battleship:\n\nA1-C1", sb.ErrShape, "", "battleship"},
		{"classic/cyrillic", `{"линкор":["А1",`, sb.ErrSyntax, "cut-off", "cut off"},
		{"classic", "{\"cruiser\": \"A1-C1\",\n\"boat\": \"J1", sb.ErrSyntax, "cut-off", "line 2"},
		{"classic", boardFile("array-assigned.txt")[:150], sb.ErrSyntax, "cut-off", "cut off"},
		{"classic", regexp.MustCompile(`(?m)^([A-J]) (.*)$`).ReplaceAllString(lettered, "$2 $1"),
			sb.ErrSyntax, "row-labels", "line 2.*left"},
		{"classic", strings.NewReplacer(strings.Split("AJBICHDGEFFEGDHCIBJA", "")...).Replace(lettered),
			sb.ErrSyntax, "row-labels", "line 2.*order"},
		{"classic", picture[:22], sb.ErrSyntax, "row-count", "2 rows"},
	} {
		t.Run(c.text, func(t *testing.T) {
			wantParseError(t, presetIn(c.variant), c.text, c.sentinel, c.words)
			var e *sb.Error
			if _, err := sb.ParseBoard(presetIn(c.variant), c.text); errors.As(err, &e) && e.Reason != c.reason {
				t.Errorf("the reason is %q, want %q", e.Reason, c.reason)
			}
		})
	}
}

func TestError_ReasonAndArgs(t *testing.T) {
	var e *sb.Error
	errors.As(testutil.ErrorOf(sb.ParseBoard(sb.Classic(), "\xc8\xe3\xf0\xe0\n"+boardFile("bad-nine-rows.txt"))), &e)
	testutil.Same(t, "reason", e.Reason, "row-count")
	testutil.Same(t, "args", e.Args, map[string]string{"n": "9", "want": "10", "encoding": "Windows-1251"})

	errors.As(testutil.ErrorOf(sb.ParseBoard(presetIn("classic/cyrillic"), "а1\nа3-б4")), &e)
	testutil.Same(t, "cells", e.Cells, []sb.Coord{{Row: 2}, {Col: 1, Row: 3}})
	testutil.Same(t, "text", e.Error(), "line 2: А3 and Б4 share neither a row nor a column")
}

func TestVocabulary_ParseBoard(t *testing.T) {
	german := sb.Vocabulary{
		Classes: map[string][]string{
			"cruiser":      {"Kreuzer", "Schiff"},
			"destroyer":    {"Zerstörer", "Schiff"},
			"torpedo boat": {"U-Boot"},
			"absent":       {"x"},
		},
		Right: []string{"waagerecht"}, Down: []string{"Senkrecht", "s"}, Filler: []string{"auf"},
	}
	const text = "KREUZER auf A1 waagerecht\nZersto\u0308rer J1 senkrecht\nF5 (U-Boot)\nbattleship A7 down"
	got, err := german.ParseBoard(sb.Classic(), text)
	testutil.Refused(t, err, sb.ErrIncomplete)
	testutil.Same(t, "pieces", got.Pieces(), boardOfRuns(sb.Classic(), "A1-C1 J1-J2 F5 A7-A10").Pieces())
	_, err = german.ParseBoard(sb.Classic(), "Schiff: A1-B1")
	testutil.Refused(t, err, sb.ErrSyntax, `"cruiser" or "destroyer"`)
}

// marksOfBoard gives each cell the mark of its piece, counted from zero, or of water for -1.
func marksOfBoard(b *sb.Board, mark func(piece int) string) (rows [][]string) {
	for range b.Variant().Height() {
		rows = append(rows, slices.Repeat([]string{mark(-1)}, b.Variant().Width()))
	}
	for i, p := range b.Pieces() {
		for _, c := range p.Cells {
			rows[c.Row][c.Col] = mark(i)
		}
	}
	return rows
}

// drawMarks draws the values that programs and spreadsheets put in cells.
func drawMarks(t *rapid.T, b *sb.Board, pairs ...string) [][]string {
	pairs = append(pairs, "0 1", "0 from1", "-1 from0", "FALSE TRUE", "False True")
	pair := drawOneOf(t, "marks", append(pairs, "0.0 1.0", "0.00 1.00", "0.00e+00 1.00e+00")...)
	water, ship, _ := strings.Cut(pair, " ")
	return marksOfBoard(b, func(piece int) string {
		first, numbered := strings.CutPrefix(ship, "from")
		switch {
		case piece < 0:
			return water
		case numbered:
			return strconv.Itoa(piece + sb.Must(strconv.Atoi(first)))
		}
		return ship
	})
}

func drawPlainBoard(t *rapid.T) *sb.Board {
	oblong := sb.Must(sb.NewVariant(sb.Rules{Width: 12, Height: 8}))
	variants := []*sb.Variant{sb.Classic(), presetIn("bent/cyrillic"), presetIn("carrier/greek"), oblong}
	return drawBoard(t, rapid.SampledFrom(variants).Draw(t, "variant"))
}

func TestParseBoard_ReadsAnyArray(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawPlainBoard(t)
		form := rapid.SampledFrom([][4]string{
			{"[%s]", "[%s]", ",", ","},
			{"board = [\n%s,\n]", "  [%s]", ", ", ",  # a row\n"},
			{"int p1[10][10] = {%s};", "{%s}", ", ", ",\n"},
			{"// mine\nint[][] b = new int[][]{%s};", "{%s}", ",", ", "},
			{"grid := [10][10]int{\n%s,\n}", "\t{%s}", ", ", ",\n"},
			{"let grid: Vec<Vec<u8>> = vec![%s];", "vec![%s]", ", ", ", "},
			{"array([%s], dtype=int8)", "[%s]", ", ", ",\n       "},
			{"[%s]", "[%s]", " ", "\n "},
			{"My board:\n```python\nsea = (%s)\n```\nYour turn!", "(%s)", ", ", ",\n"},
			{`{"name": "Ann", "board": [%s]}`, "[\n%s\n]", ",\n", ",\n"},
			{"[%s]", "%s", ",", ","},
			{"B = [%s];", "%s", " ", "; "},
			{"`%s`", "[%s]", ", ", ", "},
			{"```C#\nint[,] b = new int[10,10] {%s};\n```", "{%s}", ",", ","},
		}).Draw(t, "form")
		var rows []string
		values := []string{`"." "#"`, `'~' 'S'`, `"" "X"`, "null from0", "None 'x'", "0. 1.", "false true"}
		for _, row := range drawMarks(t, b, values...) {
			rows = append(rows, fmt.Sprintf(form[1], strings.Join(row, form[2])))
		}
		text := fmt.Sprintf(form[0], strings.Join(rows, form[3]))
		wantReading(t, asSaved(t, strings.ReplaceAll(text, "None", "null")), b)
	})
}

func TestParseBoard_ReadsAnySpreadsheet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawPlainBoard(t)
		v, separator := b.Variant(), rapid.SampledFrom([]string{",", ";", "\t", " | ", " "}).Draw(t, "separator")
		more := []string{". from0", "ЛОЖЬ ИСТИНА", "🌊 🚢", "0,0 1,0"}
		if separator != " " {
			more = append(more, " x", " from0", " from1", " TRUE")
		}
		rows := drawMarks(t, b, more...)
		labels := drawOneOf(t, "labels", "usual", "from zero", "lettered rows", "lettered rows from zero", "none")
		if labels == "none" && slices.Contains(rows[0], "") {
			labels = "usual"
		}
		columnLabel, rowLabel := v.Scheme().Column, v.Scheme().Row
		if strings.HasSuffix(labels, "from zero") {
			rowLabel = strconv.Itoa
		}
		if strings.HasPrefix(labels, "lettered") {
			rows = transposedMarks(rows)
			columnLabel, rowLabel = rowLabel, columnLabel
		}
		remarks := separator != " " && rapid.Bool().Draw(t, "remarks")
		header := []string{""}
		for col := range rows[0] {
			header = append(header, columnLabel(col))
		}
		for i := range rows {
			if labels != "none" {
				rows[i] = slices.Insert(rows[i], 0, rowLabel(i))
			}
			if remarks {
				remark := drawOneOf(t, "remark", "", "", "ok", "near B2", "one, two; three", "first\nsecond")
				rows[i] = append(rows[i], remark)
			}
		}
		if labels != "none" {
			rows = slices.Insert(rows, 0, header)
		}
		var text strings.Builder
		for _, row := range rows {
			for i, cell := range row {
				if strings.Contains(cell, "\n") || strings.Contains(cell, separator) {
					row[i] = `"` + cell + `"`
				}
			}
			if line := strings.Join(row, separator); separator == " | " {
				text.WriteString("| " + strings.ReplaceAll(line, "\n", " ") + " |\n")
			} else {
				text.WriteString(line + "\n")
			}
		}
		wantReading(t, asSaved(t, text.String()), b)
	})
}

func TestParseBoard_ReadsAnyMapOfCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t, rapid.SampledFrom(append(sb.Presets(), sb.MustPreset("archipelago"))).Draw(t, "preset"))
		classes, cells := map[string]string{}, map[string][][]sb.Coord{}
		for _, p := range b.Pieces() {
			cells[p.Class] = append(cells[p.Class], p.Cells)
			for _, c := range p.Cells {
				classes[c.String()] = p.Class
			}
		}
		wantReading(t, string(sb.Must(json.Marshal(classes))), b)
		wantReading(t, string(sb.Must(json.MarshalIndent(cells, "", " "))), b)
		wantReading(t, string(sb.Must(json.Marshal(b.Pieces()))), b)
	})
}

// redraw draws a board with a mark for each cell.
func redraw(b *sb.Board, mark func(at sb.Coord, p sb.Piece) string) string {
	var text strings.Builder
	for row := range b.Variant().Height() {
		for col := range b.Variant().Width() {
			at := sb.Coord{Col: col, Row: row}
			p, _ := b.PieceAt(at)
			text.WriteString(mark(at, p))
		}
		text.WriteString("\n")
	}
	return text.String()
}

func TestParseBoard_ReadsLand(t *testing.T) {
	v := sb.MustPreset("archipelago")
	b := sb.Must(sb.RandomBoard(v, testutil.Rand(1)))
	drawn := func(land string) string {
		return redraw(b, func(at sb.Coord, p sb.Piece) string {
			switch {
			case v.IsLand(at):
				return land
			case p.Class != "":
				return "X"
			}
			return "."
		})
	}
	for _, land := range []string{".", "^", "▒", "🌴", "L", "#", "?"} {
		wantReading(t, drawn(land), b)
	}
	wantParseError(t, v, sketch(12, ". . .##"), sb.ErrLand, "line 3.*C3")
	wantParseError(t, v, sketch(12, "▒"), sb.ErrSyntax, "line 1: A1")
	wantParseError(t, v, "A3 right 3", sb.ErrLand, "line 1.*C3")
}

func TestParseBoard_ReadsVitalCells(t *testing.T) {
	v := sb.MustPreset("planes")
	rapid.Check(t, func(t *rapid.T) {
		b, head := drawBoard(t, v), rapid.SampledFrom([]string{"H", "V", "◉", ""}).Draw(t, "head")
		wantReading(t, redraw(b, func(at sb.Coord, p sb.Piece) string {
			if vital, ok := v.VitalCell(p); ok && vital == at && head != "" {
				return head
			}
			isHere := func(q sb.Piece) bool { return slices.Contains(q.Cells, at) }
			return strconv.Itoa(1 + slices.IndexFunc(b.Pieces(), isHere))
		}), b)
	})
	wantReading(t, sketch(10, "..H ##### ..# .###"), boardOfRuns(v, "C1+A2-E2+C3+B4-D4"))
	wantParseError(t, v, sketch(10, "..# ##### ..H .###"), sb.ErrSyntax, "cannot be split")
}

func TestParseBoard_RefusesAHugeLineInLittleMemory(t *testing.T) {
	text := strings.Repeat("#", 1_000_000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := sb.ParseBoard(sb.Classic(), text)
	runtime.ReadMemStats(&after)
	testutil.Refused(t, err, sb.ErrSyntax, "line 1", "1000000 cells where 10")
	if used := after.TotalAlloc - before.TotalAlloc; used > 4<<20 {
		t.Errorf("%d bytes were allocated", used)
	}
}

func BenchmarkParseBoard_Huge(b *testing.B) {
	for _, unit := range []string{
		"#", "#\n", ",", ",\n", "A1 ", "a", "a ", "word\n", "1 ", "[", "[0],", `"`, "A1 to ", "A1 H ", "é", "🚢",
		"# a note\n", "- ", "Cruiser:\n", "cruiser x2 ", "2x cruiser ",
	} {
		text := strings.Repeat(unit, 1_000_000/len(unit))
		b.Run(strconv.Quote(unit), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := sb.ParseBoard(sb.Classic(), text); err == nil {
					b.Fatal("it was read as a whole fleet")
				}
			}
		})
	}
}

func TestParseBoard_ReadsAWideBoardWithLetteredRowsAndARemark(t *testing.T) {
	v, water := variant(sb.Rules{Width: 12, Height: 8, Fleet: sb.Ships(1)}), strings.Repeat(",FALSE", 7)
	text := ",1,2,3,4,5,6,7,8\nA" + water + ",TRUE,\"first\nsecond\"\n"
	for _, letter := range "BCDEFGHIJK" {
		text += string(letter) + water + ",FALSE,\n"
	}
	wantReading(t, text+"L"+water+",FALSE,near B2\n", board(v, "A8"))
}

func TestParseBoard_ReadsCellsWithTheirShipsNumbers(t *testing.T) {
	for _, name := range []string{"classic", "milton-bradley"} {
		board := sb.Must(sb.RandomBoard(sb.MustPreset(name), testutil.Rand(1)))
		for first, heading := range []string{"", "cell,ship\n"} {
			text := heading
			for i, piece := range board.Pieces() {
				for _, at := range piece.Cells {
					text += fmt.Sprintf("%v,%d\n", at, first+i)
				}
			}
			got, err := sb.ParseBoard(board.Variant(), text)
			testutil.Same(t, fmt.Sprint(text, err), got, board)
		}
	}
}
