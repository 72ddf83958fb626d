package seabattle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func formFile(name string) string {
	return string(sb.Must(os.ReadFile(filepath.Join("testdata", "forms", name))))
}

// formSample is a line of testdata/forms/expected.tsv.
type formSample struct {
	file    string
	variant *sb.Variant
	form    *sb.Form // nil for ParseBoard
	reading string
}

func formSamples() (samples []formSample) {
	for _, line := range strings.Split(strings.TrimSpace(formFile("expected.tsv")), "\n")[1:] {
		fields := strings.Split(line, "\t")
		sample := formSample{file: fields[0], variant: presetIn(fields[1] + "/" + fields[2]), reading: fields[4]}
		if fields[3] != "-" {
			sb.Must(0, json.Unmarshal([]byte(fields[3]), &sample.form))
		}
		samples = append(samples, sample)
	}
	return samples
}

func wantFormReading(t rapid.TB, form sb.Form, text string, want *sb.Board) {
	t.Helper()
	var wantErr error
	if len(want.Missing()) > 0 {
		wantErr = sb.ErrIncomplete
	}
	got, err := form.ParseBoard(want.Variant(), text)
	if !errors.Is(err, wantErr) {
		t.Fatalf("%+v: error %v, want %v, for\n%s", form, err, wantErr, text)
	}
	if diff := cmp.Diff(want.Pieces(), got.Pieces()); diff != "" {
		t.Fatalf("%+v: misread (-want +got):\n%s\n%s", form, diff, text)
	}
}

func TestFormFiles(t *testing.T) {
	causes := map[string]struct {
		sentinel error
		words    string
	}{
		"smallest-first.txt":        {sb.ErrSyntax, "^line 5: А1 .*smallest ship up"},
		"size-contradicts-ends.txt": {sb.ErrShape, "^line 3: A6-C6 has size 3, not 2"},
	}
	for _, s := range formSamples() {
		t.Run(s.file, func(t *testing.T) {
			switch text := formFile(s.file); {
			case s.reading == "refused":
				wantParseError(t, s.variant, text, causes[s.file].sentinel, causes[s.file].words)
			case s.form == nil:
				wantReading(t, text, boardOfRuns(s.variant, s.reading))
			default:
				wantFormReading(t, *s.form, text, boardOfRuns(s.variant, s.reading))
			}
		})
	}
}

func listForm(fields string) sb.Form { return sb.Form{Fields: fields} }

func TestForm_Reads(t *testing.T) {
	const hasbro = "milton-bradley"
	upward := sb.Form{Fields: "size x y direction", From: 1, Upward: true}
	for name, c := range map[string]struct {
		variant    string
		form       sb.Form
		text, want string
	}{
		"nothing":            {hasbro, listForm("x y x y"), "\n", ""},
		"brackets":           {hasbro, listForm("class x y x y"), "Carrier: (0,0) - (4,0)", "A1-E1"},
		"dashes":             {hasbro, listForm("x x y y"), "0-4 2-2", "A3-E3"},
		"name of two words":  {"classic", listForm("class x y"), "Torpedo Boat 3 4", "D5"},
		"name by size":       {"classic", listForm("y x class direction"), "3 4 2-deck ship v", "E4-E5"},
		"initial and size":   {hasbro, listForm("class x y x y"), "C 0 0 2 0\nS 0 1 2 1", "A1-C1 submarine=A2-C2"},
		"D is no direction":  {hasbro, listForm("class x y direction"), "D 0 0 D", "A1-A2"},
		"no spaces":          {"classic", listForm("letter y direction size"), "b0h4", "B1-E1"},
		"letter for the row": {"classic", listForm("letter x direction size"), "b 0 h 4", "A2-D2"},
		"Cyrillic letter":    {"classic/cyrillic", listForm("size letter y direction"), "2 к 0 в", "J1-J2"},
		"typed arrow":        {"classic", listForm("size x y direction"), "2 3 3 ^", "D3-D4"},
		"vertical, upward":   {"classic", upward, "3 1 1 v", "A8-A10"},
		"down, upward":       {"classic", upward, "3 1 10 down", "A1-A3"},
		"boat, no direction": {"classic", upward, "1 2 2", "B9"},
		"fleet's order":      {hasbro, listForm("x y direction"), "0 0 h\n0 2 v", "A1-E1 A3-A6"},
		"header":             {hasbro, listForm("x y x y"), "Game one\nx1,y1,x2,y2\n0,0,1,0 # last\n,,,", "A1-B1"},
		"empty skip":         {hasbro, listForm("skip x y x y skip"), ";0;0e+00;1,00;0;by the edge;;", "A1-B1"},
		"Markdown":           {hasbro, listForm("x y x y"), "|x|y|x|y|\n|-|-|-|-|\n| 0 | 0 | 1.0 | 0 |", "A1-B1"},
		"all cells":          {"bent", listForm("x y x y x y x y"), "0 0 0 1 1 1\n5 5 5 6\n9 9", "A1+A2+B2 F6-F7 J10"},
		"a cell a line":      {"classic", listForm("x y"), "0 0\n5 5\n1 0", "A1-B1 F6"},
		"cells of classes": {hasbro, listForm("x y class"), "0 0 D\n0 1 S\n1 0 D\n1 1 S\n2 1 S",
			"A1-B1 submarine=A2-C2"},
		"cells of sizes": {hasbro, listForm("size x y"), "2 0 0\n2 1 0\n3 2 0\n3 3 0\n3 4 0", "A1-B1 C1-E1"},

		"marks as declared": {"classic", sb.Form{Ships: ".", Water: "#"}, swapMarks(sketch(10, "##"), "#", "."),
			"A1-B1"},
		"m is no mine":       {"mines", sb.Form{Ships: "lmr", Water: "."}, sketch(10, "lmr"), "A1-C1"},
		"letter case":        {"classic", sb.Form{Ships: "X", Water: "x."}, sketch(10, "xXXx"), "B1-C1"},
		"hits split no ship": {hasbro, sb.Form{Ships: "OX", Water: "."}, sketch(10, "OOXX"), "A1-D1"},
		"initials": {hasbro, sb.Form{Ships: "ABCDS", Water: "."}, sketch(10, "SSSDD AAAAA CCC BBBB"),
			"submarine=A1-C1 D1-E1 A2-E2 A3-C3 A4-D4"},
		"land": {"archipelago", sb.Form{Ships: "#", Water: "."}, sketch(12, "# . ..^"), "A1"},
	} {
		t.Run(name, func(t *testing.T) { wantFormReading(t, c.form, c.text, boardOfRuns(presetIn(c.variant), c.want)) })
	}
}

func swapMarks(text, a, b string) string { return strings.NewReplacer(a, b, b, a).Replace(text) }

func TestForm_Refuses(t *testing.T) {
	ends := listForm("x y x y")
	starts := sb.Form{Fields: "size x y direction", From: 1}
	dots := sb.Form{Ships: "#", Water: "."}
	spaces := sb.Form{Ships: "#", Water: " "}
	played := sb.Form{Ships: "OX", Water: "~M"}
	for name, c := range map[string]struct {
		form     sb.Form
		text     string
		sentinel error
		words    string
	}{
		"no form":       {sb.Form{}, "A1-E1", sb.ErrArgument, "Fields.*either"},
		"two forms":     {sb.Form{Fields: "x y", Ships: "#", Water: "."}, "", sb.ErrArgument, "Fields.*either"},
		"from 2":        {sb.Form{Fields: "x y", From: 2}, "", sb.ErrArgument, "From.*not 2"},
		"unknown field": {listForm("x row"), "", sb.ErrArgument, `Fields.*"row"`},
		"field twice":   {listForm("size x y size"), "", sb.ErrArgument, "size is there twice"},
		"half a cell":   {listForm("x y x"), "", sb.ErrArgument, "each cell needs"},
		"no cell":       {listForm("class size"), "", sb.ErrArgument, "each cell needs"},
		"no water":      {sb.Form{Ships: "#"}, "", sb.ErrArgument, "Water"},
		"no ships":      {sb.Form{Water: "."}, "", sb.ErrArgument, "Ships"},
		"mark for both": {sb.Form{Ships: "#o.", Water: "o"}, "", sb.ErrArgument, `"o" is a mark for ships too`},

		"Windows-1251":    {ends, "\xd4\xeb\xee\xf2\n0 0 4 0", sb.ErrSyntax, "not UTF-8"},
		"unmarked UTF-16": {ends, "0\x00 \x000\x00", sb.ErrSyntax, "not UTF-8"},
		"too long":        {ends, strings.Repeat(" ", sb.MaxTextBytes+1), sb.ErrLimit, "1 MiB"},

		"a value too few":  {ends, "0 0 4 0\n0 2 3", sb.ErrSyntax, `^line 2: "0 2 3".*x y x y`},
		"a value too many": {ends, "0 0 4 0 5", sb.ErrSyntax, "^line 1: .*x y x y"},
		"no direction":     {starts, "5 1 1", sb.ErrSyntax, "^line 1: .*fields"},
		"a number's place": {ends, "0 0 4 0\n0 b 3 2", sb.ErrSyntax, `^line 2: "b".*"y"`},
		"a fraction":       {ends, "0 0 4.5 0", sb.ErrSyntax, `"4.5".*"x"`},
		"a sheet's fault":  {ends, "0,0,4,0\n#REF!,2,3,2", sb.ErrSyntax, `^line 2: "#REF!"`},
		"a sign":           {ends, "0 0 -4 0", sb.ErrOffBoard, `"-4".*x goes from 0 to 9`},
		"zero, from 1":     {starts, "5 1 0 h", sb.ErrOffBoard, `^line 1: "0".*y goes from 1 to 10`},
		"letter too far":   {listForm("letter y"), "k 1", sb.ErrOffBoard, "letter goes from A to J"},
		"past the edge":    {starts, "5 8 1 h", sb.ErrOffBoard, "size 5.*H1"},
		"direction as 0":   {starts, "5 1 1 0", sb.ErrSyntax, `"0".*"direction"`},
		"size and ends":    {listForm("size x y x y"), "2 0 5 2 5", sb.ErrShape, "A6-C6 has size 3, not 2"},
		"ends and heading": {listForm("x y x y direction"), "0 0 4 0 v", sb.ErrShape, "A1-E1.*direction"},
		"not in line":      {ends, "0 0 1 1", sb.ErrShape, "A1 and B2"},
		"unknown class":    {listForm("class x y direction"), "Zeppelin 0 0 h", sb.ErrNotInFleet, "^line 1.*Zeppelin"},
		"a sixth ship": {listForm("class x y direction"), "Zeppelin 0 9 h\n" + formFile("rows-upward.txt"),
			sb.ErrNotInFleet, "^line 1.*Zeppelin"},
		"unsure initial": {listForm("class x y direction"), "C 0 0 h", sb.ErrSyntax, `"carrier" or "cruiser"`},
		"overlap":        {ends, "0 0 4 0\n1 0 1 1", sb.ErrOverlap, "^line 2"},
		"cell twice":     {listForm("x y"), "0 0\n1 0\n0 0", sb.ErrOverlap, "^line 3: A1"},

		"other mark": {dots, sketch(10, ". ##x"), sb.ErrSyntax, `^line 2: C2: "x"`},
		"short row":  {dots, sketch(10, "##")[1:], sb.ErrSyntax, "^line 1: .*9 cells"},
		"nine rows":  {dots, sketch(10, "##")[11:], sb.ErrSyntax, "9 rows"},
		"two splits": {dots, sketch(10, "#####"), sb.ErrSyntax, "more than one way"},
		"hits as a hint": {sb.Form{Ships: "OX", Water: "."}, sketch(10, "OOOXX . OOOOO . OOOO . OOO"),
			sb.ErrSyntax, "more"},
		"columns turned": {dots, "JIHGFEDCBA\n" + sketch(10, "##"), sb.ErrSyntax, "11 rows"},
		"one short line": {spaces, "##         ###", sb.ErrSyntax, "14 cells where 100"},
		"which rows":     {spaces, "\n##" + strings.Repeat("\n", 12), sb.ErrSyntax, "more than one row"},
		"wrong label": {played, strings.Replace(formFile("played-picture.txt"), "\n7", "\n8", 1),
			sb.ErrSyntax, "^line 8"},
	} {
		t.Run(name, func(t *testing.T) {
			b, err := c.form.ParseBoard(sb.MustPreset("milton-bradley"), c.text)
			if b != nil || !errors.Is(err, c.sentinel) || !regexp.MustCompile(c.words).MatchString(err.Error()) {
				t.Errorf("board %q and error %q, want %q that matches %q", b, err, c.sentinel, c.words)
			}
		})
	}
	testutil.Refused(t, testutil.ErrorOf(ends.ParseBoard(nil, "")), sb.ErrArgument, "variant")
}

func drawOneOf(t *rapid.T, label string, options ...string) string {
	return rapid.SampledFrom(options).Draw(t, label)
}

// drawStraightBoard draws a board whose ships are straight and do not touch.
func drawStraightBoard(t *rapid.T) *sb.Board {
	oblong := sb.Must(sb.NewVariant(sb.Rules{Width: 12, Height: 8}))
	variants := []*sb.Variant{sb.Classic(), presetIn("classic/cyrillic"), presetIn("carrier"), oblong}
	return drawBoard(t, rapid.SampledFrom(variants).Draw(t, "variant"))
}

// fieldValues writes a piece, from one end to the other, as a value for each field.
func fieldValues(form sb.Form, v *sb.Variant, p sb.Piece) (values []string) {
	ends := []sb.Coord{p.Cells[0], p.Cells[len(p.Cells)-1]}
	var columns, rows int
	for _, field := range strings.Fields(form.Fields) {
		value := "-"
		switch field {
		case "class":
			value = p.Class
		case "size":
			value = strconv.Itoa(len(p.Cells))
		case "x":
			value = strconv.Itoa(form.From + ends[columns].Col)
			columns++
		case "letter":
			value = v.Scheme().Column(ends[columns].Col)
			columns++
		case "y":
			y := ends[rows].Row
			if form.Upward {
				y = v.Height() - 1 - y
			}
			value = strconv.Itoa(form.From + y)
			rows++
		case "direction":
			step := sb.Coord{Col: ends[1].Col - ends[0].Col, Row: ends[1].Row - ends[0].Row}
			value = []string{"north", "west", "east", "east", "south"}[2+sign(step.Col)+2*sign(step.Row)]
		case "skip":
			value = "p1"
		}
		values = append(values, value)
	}
	return values
}

func sign(n int) int { return min(1, max(-1, n)) }

func TestForm_ReadsAnyList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawStraightBoard(t)
		fields := strings.Fields(drawOneOf(t, "fields", "x y x y", "letter y letter y skip", "class size x y x y",
			"size x y direction", "class letter y direction", "class size x y direction skip"))
		form := sb.Form{
			Fields: strings.Join(rapid.Permutation(fields).Draw(t, "order"), " "),
			From:   rapid.IntRange(0, 1).Draw(t, "from"),
			Upward: rapid.Bool().Draw(t, "upward"),
		}
		separator := drawOneOf(t, "separator", " ", "  ", ",", ", ", ";", "\t", " | ", ":")
		text := drawOneOf(t, "title", "", "My fleet\n", "Round 2\n\n", form.Fields+"\n")
		for _, p := range rapid.Permutation(b.Pieces()).Draw(t, "pieces") {
			if rapid.Bool().Draw(t, "from the far end") {
				slices.Reverse(p.Cells)
			}
			text += strings.Join(fieldValues(form, b.Variant(), p), separator) + "\n"
		}
		wantFormReading(t, form, asSaved(t, text), b)
	})
}

// labelledRows adds a header and the rows' labels in one of the usual ways, or in none.
func labelledRows(t *rapid.T, v *sb.Variant, rows [][]string) [][]string {
	columnLabel, rowLabel := v.Scheme().Column, v.Scheme().Row
	switch drawOneOf(t, "labels", "none", "usual", "from zero", "lettered rows") {
	case "none":
		return rows
	case "from zero":
		columnLabel = strconv.Itoa
		rowLabel = strconv.Itoa
	case "lettered rows":
		rows = transposedMarks(rows)
		columnLabel, rowLabel = rowLabel, columnLabel
	}
	header := []string{""}
	for col := range rows[0] {
		header = append(header, columnLabel(col))
	}
	labelled := [][]string{header}
	for i, row := range rows {
		labelled = append(labelled, slices.Insert(row, 0, rowLabel(i)))
	}
	return labelled
}

func transposedMarks(rows [][]string) [][]string {
	turned := make([][]string, len(rows[0]))
	for _, row := range rows {
		for col, mark := range row {
			turned[col] = append(turned[col], mark)
		}
	}
	return turned
}

func TestForm_ReadsAnyPicture(t *testing.T) {
	forms := []sb.Form{
		{Ships: "1", Water: "0"}, {Ships: "0", Water: "12"}, {Ships: "abcdefghij", Water: "."},
		{Ships: ".", Water: "#"},
		{Ships: "+", Water: "-"}, {Ships: "<>^v", Water: "~w"}, {Ships: "x", Water: " "}, {Ships: "🟥", Water: "⬛⬜"},
	}
	rapid.Check(t, func(t *rapid.T) {
		b := drawStraightBoard(t)
		form := rapid.SampledFrom(forms).Draw(t, "form")
		rng := testutil.Rand(rapid.Uint64().Draw(t, "marks"))
		rows := marksOfBoard(b, func(int) string { return "" })
		for row := range rows {
			for col := range rows[row] {
				marks := []rune(form.Water)
				if _, isShip := b.PieceAt(sb.Coord{Col: col, Row: row}); isShip {
					marks = []rune(form.Ships)
				}
				rows[row][col] = string(marks[rng.IntN(len(marks))])
			}
		}
		separator := drawOneOf(t, "separator", "", " ", ",", "\t", " | ")
		if form.Water == " " && strings.Trim(separator, " ") == "" {
			separator = ""
		} else {
			rows = labelledRows(t, b.Variant(), rows)
		}
		text := drawOneOf(t, "title", "", "My own fleet\n")
		for _, row := range rows {
			text += strings.Join(row, separator) + "\n"
		}
		wantFormReading(t, form, asSaved(t, text), b)
	})
}

func TestForm_ReadsSpacesAsWater(t *testing.T) {
	form := sb.Form{Ships: "#", Water: " "}
	want := boardOfRuns(sb.Classic(), "B2-C2 J10")
	full := swapMarks(sketch(10, ". .## . . . . . . . .........#"), ".", " ")
	trimmed := regexp.MustCompile(" +\n").ReplaceAllString(full, "\n")
	framed := "+----------+\n|" + strings.ReplaceAll(full, "\n", "|\n|") + "|\n+----------+"
	oneLine := "My own fleet\n" + strings.ReplaceAll(full, "\n", "") + "  \n \n"
	for _, text := range []string{full, trimmed, "\n" + full + "\n \n", framed, oneLine} {
		wantFormReading(t, form, text, want)
	}
}

func TestForm_ReadsRowsLabelledUpward(t *testing.T) {
	var text string
	for i, row := range strings.Fields(sketch(10, "##")) {
		text += fmt.Sprintf("%2d %s\n", 10-i, row)
	}
	wantFormReading(t, sb.Form{Ships: "#", Water: ".", Upward: true}, text, boardOfRuns(sb.Classic(), "A1-B1"))
	graph := text + "   1 2 3 4 5 6 7 8 9 10\n"
	wantFormReading(t, sb.Form{Ships: "#", Water: ".", Upward: true}, graph, boardOfRuns(sb.Classic(), "A1-B1"))
	_, err := sb.Form{Ships: "#", Water: "."}.ParseBoard(sb.Classic(), text)
	testutil.Refused(t, err, sb.ErrSyntax, "line 1")
}

func FuzzForm(f *testing.F) {
	variants := fuzzedVariants()
	for i, s := range formSamples() {
		if s.form != nil {
			f.Add(uint8(i), s.form.Fields, s.form.Upward, s.form.Ships, s.form.Water, formFile(s.file))
		}
	}
	f.Add(uint8(len(variants)-1), "x y", false, "", "", "0 0\n1 0")
	f.Add(uint8(len(variants)-1), "", false, "x", " ", ",1,2\nA,x,\nB,x,\nC,,")
	f.Fuzz(func(t *testing.T, which uint8, fields string, upward bool, ships, water, text string) {
		form := sb.Form{Fields: fields, From: int(which) % 2, Upward: upward, Ships: ships, Water: water}
		b, err := form.ParseBoard(variants[int(which)%len(variants)], text)
		wantSoundResult(t, b, err)
	})
}
