package seabattle_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// sampleRuns is the board that most files of testdata/boards hold.
const sampleRuns = "A1-D1 F1-H1 J1-J3 A3-A4 C3-D3 H10-I10 F5 A10 D7 J6"

func boardFile(name string) string {
	return string(sb.Must(os.ReadFile(filepath.Join("testdata", "boards", name))))
}

// presetIn takes a preset's name, and after a slash a scheme's.
func presetIn(name string) *sb.Variant {
	preset, scheme, _ := strings.Cut(name, "/")
	rules := sb.Must(sb.Preset(preset)).Rules()
	if err := rules.Scheme.UnmarshalText([]byte(scheme)); scheme != "" && err != nil {
		panic(err)
	}
	return sb.Must(sb.NewVariant(rules))
}

// boardOfRuns builds a board without ParseBoard, from words such as "A1-D1",
// "A1+A2+B2" and "mine=F5".
func boardOfRuns(v *sb.Variant, runs string) *sb.Board {
	b := sb.NewBoard(v)
	for _, word := range strings.Fields(runs) {
		class, run, named := strings.Cut(word, "=")
		if !named {
			class, run = "", word
		}
		var cells []sb.Coord
		for part := range strings.SplitSeq(run, "+") {
			ends := strings.Split(part, "-")
			from, to := sb.Must(sb.Latin.Parse(ends[0])), sb.Must(sb.Latin.Parse(ends[len(ends)-1]))
			cells = append(cells, sb.Must(sb.Line(from, to))...)
		}
		if err := b.Place(class, cells...); err != nil {
			panic(err)
		}
	}
	return b
}

func wantReading(t rapid.TB, text string, want *sb.Board) {
	t.Helper()
	var wantErr error
	if len(want.Missing()) > 0 {
		wantErr = sb.ErrIncomplete
	}
	got, err := sb.ParseBoard(want.Variant(), text)
	if !errors.Is(err, wantErr) {
		t.Fatalf("error %v, want %v, for\n%s", err, wantErr, text)
	}
	if diff := cmp.Diff(want.Pieces(), got.Pieces()); diff != "" {
		t.Fatalf("misread (-want +got):\n%s\n%s", diff, text)
	}
}

func wantParseError(t *testing.T, v *sb.Variant, text string, sentinel error, words string) {
	t.Helper()
	b, err := sb.ParseBoard(v, text)
	var detailed *sb.Error
	if !errors.Is(err, sentinel) || !errors.As(err, &detailed) || !regexp.MustCompile(words).MatchString(err.Error()) {
		t.Errorf("error %q, want %q that matches %q", err, sentinel, words)
	}
	if (b != nil) != errors.Is(err, sb.ErrIncomplete) {
		t.Errorf("board %v with the error %v", b, err)
	}
}

func TestParseBoardFiles(t *testing.T) {
	refusals := map[string]struct {
		sentinel error
		words    string
	}{
		"bad-corner-contact.txt": {sb.ErrTouching, "E4.*C3-D3"},
		"bad-past-edge.txt":      {sb.ErrOffBoard, "^line 2:"},
		"bad-diagonal.txt":       {sb.ErrShape, "^line 6:"},
		"bad-fifth-boat.txt":     {sb.ErrNotInFleet, "^line 11:"},
		"bad-missing-boat.txt":   {sb.ErrIncomplete, "torpedo boat"},
		"bad-nine-rows.txt":      {sb.ErrSyntax, "9 rows where 10 are needed"},
		"touching-ambiguous.txt": {sb.ErrSyntax, "more than one way.*letter.*list"},
		"bad-numbers-alone.txt":  {sb.ErrSyntax, "^line 1: .*numbers alone.*count from 0.*B3"},
	}
	for _, line := range strings.Split(strings.TrimSpace(boardFile("expected.tsv")), "\n")[1:] {
		fields := strings.Split(line, "\t")
		file, reading := fields[0], fields[3]
		v := presetIn(fields[1] + "/" + fields[2])
		t.Run(file, func(t *testing.T) {
			switch {
			case strings.HasPrefix(reading, "Err"):
				wantParseError(t, v, boardFile(file), refusals[file].sentinel, refusals[file].words)
			case strings.HasPrefix(reading, "the same as"):
				wantReading(t, boardFile(file), boardOfRuns(v, sampleRuns))
			default:
				wantReading(t, boardFile(file), boardOfRuns(v, reading))
			}
		})
	}
}

// sketch pads the top left corner of a picture, its rows parted by spaces, to a side.
func sketch(side int, corner string) string {
	rows := append(strings.Fields(corner), make([]string, side)...)[:side]
	for i, row := range rows {
		rows[i] += strings.Repeat(".", side-len([]rune(row)))
	}
	return strings.Join(rows, "\n")
}

func TestParseBoardReads(t *testing.T) {
	list, picture := boardFile("list.txt"), boardFile("picture.txt")
	swap := func(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	crowded := sketch(10, ".........X .......X.X X......X.X X......X.X ..X ..X.X.X ........X ........X .X.X....X ...X")
	withRemarks := swap(boardFile("spreadsheet-ru.csv"), "\r\n", ";all clear\n")
	withRemarks = strings.Replace(withRemarks, "all clear", "Remarks", 1)
	for name, c := range map[string]struct{ variant, text, want string }{
		"nothing":           {"classic", " \n", ""},
		"runs and spaces":   {"classic", sampleRuns, sampleRuns},
		"ends in columns":   {"classic", "from,to\n" + swap(list, "-", ","), sampleRuns},
		"ends and spaces":   {"classic", swap(list, "-", " "), sampleRuns},
		"named ends":        {"classic", "ship;from;to\nBattleship;A1;D1\nTorpedo_Boat;F5;F5", "A1-D1 F5"},
		"cell by cell":      {"classic", "A1,B1,C1,D1\nF1 G1 H1\nJ2+J1+J3", "A1-D1 F1-H1 J1-J3"},
		"all cells in line": {"classic", "A1 B1 C1 D1 F1 G1 H1 A10", "A1-D1 F1-H1 A10"},
		"other dashes": {"classic", "A1..D1\nF1 to H1\nJ1 -> J3\nA3—4\nc 3 - d 3\n10H-10I",
			"A1-D1 F1-H1 J1-J3 A3-A4 C3-D3 H10-I10"},
		"bullets":           {"classic", "1. A1-D1\n2) Cruiser 1: F1-H1\n- J1-J3\n* F5", "A1-D1 F1-H1 J1-J3 F5"},
		"quotes":            {"classic", `"Battleship: A1-D1","cruiser","F1-H1"` + "\n“J1-J3”", "A1-D1 F1-H1 J1-J3"},
		"names after":       {"mines", "A1 (mine), C1-D1 destroyer", "mine=A1 C1-D1"},
		"sizes":             {"classic", "Battleship (4): A1-D1\nF1-H1,3", "A1-D1 F1-H1"},
		"plurals, headings": {"minefield", "Cruisers: A1-C1, E1-G1\nMines:\nA3\nA5", "A1-C1 E1-G1 mine=A3 mine=A5"},
		"Russian names":     {"mines/cyrillic", "Мой флот\nЛинкор: а1-г1\nмина к10", "A1-D1 mine=J10"},
		"comments":          {"classic", "# not B2\nA1-D1 // nor C5\nF5 # last", "A1-D1 F5"},
		"title with a cell": {"classic", "Plan B2\n\n" + list + "\nGood luck", sampleRuns},
		"title off board":   {"classic", "Fleet v2\n--------\n" + list, sampleRuns},
		"bent":              {"bent", "A1 A2 B2\nE1-E3-F3\nH1-I1 I2", "A1+A2+B2 E1-E3+F3 H1+I1+I2"},
		"touching runs":     {"milton-bradley", "A1-C1 D1-E1, submarine: A2-C2", "A1-C1 D1-E1 submarine=A2-C2"},
		"Dutchman":          {"flying-dutchman", "A1 B2 C3 D2 E1", "A1+B2+C3+D2+E1"},

		"empty picture":     {"classic", sketch(10, ""), ""},
		"ten-letter title":  {"classic", "Battleship\n----------\n" + picture + "by Anna", sampleRuns},
		"date and comment":  {"classic", "2024-01-05\n# my best\n```\n" + picture + "```", sampleRuns},
		"dashes for water":  {"classic", swap(picture, ".", "-"), sampleRuns},
		"O for ocean":       {"classic", swap(picture, ".", "O", "#", "X"), sampleRuns},
		"O for a ship":      {"classic", swap(picture, "#", "O"), sampleRuns},
		"X and zero":        {"classic", swap(picture, ".", "0 ", "#", "X "), sampleRuns},
		"X and zero, close": {"classic", swap(crowded, ".", "0"), "J1-J4 H2-H4 A3-A4 C5-C6 E6 G6 I7-I9 B9 D9-D10"},
		"ones and zeros":    {"classic", swap(picture, ".", "0", "#", "1"), sampleRuns},
		"emoji":             {"classic", swap(picture, ".", "🌊", "#", "⬛\ufe0f"), sampleRuns},
		"full-width marks":  {"classic", swap(picture, ".", "０", "#", "１"), sampleRuns},
		"full-width cells":  {"classic", "Ａ１－Ｄ１，Ｆ５", "A1-D1 F5"},
		"remarks column":    {"classic/cyrillic", withRemarks, sampleRuns},
		"mixed ship marks":  {"classic", sketch(10, "xX#х"), "A1-D1"},
		"sizes as marks":    {"classic", sketch(10, "4444.333.1 . 22"), "A1-D1 F1-H1 J1 A3-B3"},
		"corner contact":    {"corners", sketch(10, "## ..###"), "A1-B1 C2-E2"},
		"bent picture":      {"bent", sketch(10, "##.# ##.##"), "A1+B1+A2+B2 D1+D2+E2"},
		"marked mines":      {"minefield", sketch(16, "M.*.T.#"), "mine=A1 mine=C1 minesweeper=E1 G1"},
		"marked submarine":  {"submarine", sketch(10, "###S"), "A1-C1 submarine=D1"},
		"initials":          {"milton-bradley", sketch(10, "SSSCCCDD"), "submarine=A1-C1 cruiser=D1-F1 G1-H1"},
		"letters are whole": {"milton-bradley", sketch(10, "xxxx qqqqq"), "A1-D1 A2-E2"},
		"one way to split":  {"milton-bradley", sketch(10, "##### ..# ..#"), "A1-E1 C2-C3"},
		"Dutchman picture":  {"flying-dutchman", sketch(20, "#...# .#.# ..#"), "A1+B2+C3+D2+E1"},
	} {
		t.Run(name, func(t *testing.T) { wantReading(t, c.text, boardOfRuns(presetIn(c.variant), c.want)) })
	}
}

func TestParseBoardRefuses(t *testing.T) {
	list, picture := boardFile("list.txt"), boardFile("picture.txt")
	labelled := boardFile("picture-labelled.txt")
	once := func(text, old, with string) string { return strings.Replace(text, old, with, 1) }
	blank := strings.NewReplacer(".", ",", "#", "x,")
	for name, c := range map[string]struct {
		variant, text string
		sentinel      error
		words         string
	}{
		"too long":          {"classic", list + strings.Repeat(" ", sb.MaxTextBytes), sb.ErrLimit, "1 MiB"},
		"workbook":          {"classic", "PK\x03\x04\x14\x00", sb.ErrSyntax, "CSV"},
		"UTF-32":            {"classic", "\xff\xfe\x00\x00A\x00\x00\x00", sb.ErrSyntax, "UTF-32"},
		"UTF-16 cut off":    {"classic", "\xff\xfeA\x001", sb.ErrSyntax, "cut off"},
		"stray zero":        {"classic", "A1-D1\x00\nF5\nJ10", sb.ErrSyntax, "zero bytes"},
		"KOI8-R":            {"classic/cyrillic", "\xd71-\xd73", sb.ErrOffBoard, "Windows-1251"},
		"prose":             {"classic", "hello", sb.ErrSyntax, "neither a list of pieces nor a picture"},
		"wrong alphabet":    {"classic/cyrillic", "B3", sb.ErrSyntax, "line 1.*Latin"},
		"misspelt class":    {"classic", "Bottleship: A1-D1\nF5", sb.ErrNotInFleet, "line 1.*Bottleship"},
		"class too many":    {"classic", "Submarine: A6\n" + list, sb.ErrNotInFleet, "line 1.*Submarine"},
		"size of the class": {"classic", "Cruiser: A1-D1", sb.ErrShape, "line 1.*cruiser"},
		"size as given":     {"classic", "A1-D1,3", sb.ErrShape, "size 4, not 3"},
		"words among":       {"classic", once(list, "F5", "hello\nF5"), sb.ErrSyntax, `line 7: "hello"`},
		"words after":       {"classic", "Cruiser: A1 fast", sb.ErrSyntax, `"fast" is not a cell`},
		"words, not whole":  {"classic", "A1-D1\n\nFI-HI", sb.ErrSyntax, "line 3"},
		"typo for a title": {"classic", once(list, "A1-D1", "AI-DI"),
			sb.ErrIncomplete, "battleship.*line 1 was taken for a title"},
		"half a run":         {"classic", "F5\nA1-", sb.ErrSyntax, "line 2.*no end"},
		"bare number":        {"classic/cyrillic", "а1\n33", sb.ErrSyntax, "line 2"},
		"digit for a letter": {"classic/cyrillic", "31-И1", sb.ErrSyntax, `"31" is not a cell`},
		"runs end to end":    {"classic", "A1-B1 C1-D1", sb.ErrTouching, "C1"},
		"cell twice":         {"classic", "A1+A1", sb.ErrShape, "line 1"},
		"ends or boats":      {"classic", "F5\nA1 D1", sb.ErrSyntax, "line 2: A1.*one piece or several"},
		"overlap":            {"submarine", "A1-A3\nA1", sb.ErrOverlap, "line 2"},

		"eleven rows": {"classic", picture + "..........", sb.ErrSyntax, "11 rows"},
		"short row": {"classic", once(picture, "#.##.....#", "#.##....#"),
			sb.ErrSyntax, "line 3.*9 cells where 10"},
		"long row":     {"classic", once(picture, "#.##.....#", "#.##......#"), sb.ErrSyntax, "line 3.*11 cells"},
		"strange mark": {"classic", once(picture, ".....#....", ".....?...."), sb.ErrSyntax, `line 5: F5: "\?"`},
		"word in a cell": {"classic", "NaN" + boardFile("picture-zero-one.csv")[1:],
			sb.ErrSyntax, `line 1: "NaN" is more than one mark`},
		"row left out": {"classic", once(labelled, " 8 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~\n", ""),
			sb.ErrSyntax, "line 11: row 8 is not labelled 8"},
		"columns turned": {"classic", once(labelled, "A B C D E F G H I J", "J I H G F E D C B A"),
			sb.ErrSyntax, "line 3.*order"},
		"lettered, two rows": {"classic", "  1 2 3 4 5 6 7 8 9 10\nA . . . . . . . . . .\nB . . . . . . . . . .",
			sb.ErrSyntax, "2 rows where 10"},
		"which rows": {"classic", blank.Replace(sketch(10, ". #........#") + "\n.........."),
			sb.ErrSyntax, "more than one row"},
		"which columns": {"classic", blank.Replace(sketch(10, ".# . . . . . . . . .#")),
			sb.ErrSyntax, "11 columns where 10"},
		"touch":          {"classic", sketch(10, "## ..#"), sb.ErrTouching, "line 2: C2.*A1-B1"},
		"bent":           {"classic", sketch(10, ". ## #"), sb.ErrShape, "line 2"},
		"too long a run": {"classic", sketch(10, "#####"), sb.ErrNotInFleet, "line 1: A1-E1"},
		"boat or mine":   {"mines", sketch(10, "#.#.#.#.#"), sb.ErrSyntax, "more than one way"},
		"one run or two": {"milton-bradley", sketch(10, "#####"), sb.ErrSyntax, "more than one way"},
	} {
		t.Run(name, func(t *testing.T) { wantParseError(t, presetIn(c.variant), c.text, c.sentinel, c.words) })
	}
	wantParseError(t, nil, list, sb.ErrArgument, "variant")
}

func TestParseBoardGivesUpOnATangle(t *testing.T) {
	// Dominoes cannot tile a board that lacks two opposite corners, but a search is slow to learn it.
	dominoes := sb.Fleet{{Size: 2, Count: 71}}
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 12, Height: 12, Spacing: sb.MayTouch, Fleet: dominoes}))
	full := strings.Repeat(strings.Repeat("#", 12)+"\n", 12)
	wantParseError(t, v, "."+full[1:len(full)-2]+".", sb.ErrSyntax, "too tangled")
}

func TestParseBoardSplitsJoinedShips(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Spacing: sb.MayTouch, Fleet: sb.Fleet{{Size: 3, Count: 2, Shape: sb.Joined}}}))
	wantReading(t, sketch(10, "#.#.# .#.#.#"), boardOfRuns(v, "A1+B2+C1 D2+E1+F2"))
	wantParseError(t, v, sketch(10, "### ###"), sb.ErrSyntax, "more than one way")
}

// typedPicture draws a board in one of the many ways that people do.
func typedPicture(t *rapid.T, b *sb.Board) string {
	pick := func(label string, options ...string) string { return rapid.SampledFrom(options).Draw(t, label) }
	v, separator := b.Variant(), pick("separator", "", " ", "  ", ",", ";", "\t", ", ", "|", " | ")
	ruled := strings.Trim(separator, " ") != ""
	ship, water := pick("ship", "#", "X", "x", "х", "1", "■", "S", "@"), pick("water", ".", "~", "-", "0", "·", "_", "")
	header, labels := rapid.Bool().Draw(t, "header"), rapid.Bool().Draw(t, "labels")
	if water == "" && !ruled {
		water = " "
		header = true
		labels = true
	}
	quote := ""
	if ruled && separator[0] != ' ' {
		quote = pick("quote", "", `"`)
	}
	var lines []string
	line := func(label string, cell func(col int) string) {
		var cells []string
		for col := range v.Width() {
			cells = append(cells, quote+cell(col)+quote)
		}
		text := strings.Join(cells, separator)
		switch {
		case labels && ruled:
			text = label + separator + text
		case labels:
			text = fmt.Sprintf("%2s %s", label, text)
		}
		if strings.Contains(separator, "|") {
			text = "|" + text + "|"
		}
		lines = append(lines, text)
	}
	if header {
		line("", v.Scheme().Column)
	}
	for row := range v.Height() {
		line(fmt.Sprint(row+1), func(col int) string {
			if _, ok := b.PieceAt(sb.Coord{Col: col, Row: row}); ok {
				return ship
			}
			return water
		})
	}
	title := pick("title", "", "My fleet\n", "Round 2\n\n", "Игра 1, Маша\n", "sep=;\n")
	return title + strings.Join(lines, "\n") + pick("end", "", "\n", "\n\n\n")
}

// asSaved changes a text's letter case, line ends and encoding.
func asSaved(t *rapid.T, text string) string {
	if rapid.Bool().Draw(t, "lower") {
		text = strings.ToLower(text)
	}
	text = strings.ReplaceAll(text, "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r", "\n\n"}).Draw(t, "line end"))
	encoding := rapid.SampledFrom([]string{"UTF-8", "marked UTF-8", "UTF-16LE", "UTF-16BE"}).Draw(t, "encoding")
	if encoding != "UTF-8" {
		text = "\ufeff" + text
	}
	if !strings.HasPrefix(encoding, "UTF-16") {
		return text
	}
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if encoding == "UTF-16BE" {
			slices.Reverse(pair)
		}
		data = append(data, pair...)
	}
	return string(data)
}

func TestParseBoardReadsAnyPicture(t *testing.T) {
	var variants []*sb.Variant
	for _, name := range []string{
		"classic", "classic/cyrillic", "corners/respublika", "bent/cyrillic-yo",
		"carrier", "torpedo-boats", "flying-dutchman",
	} {
		variants = append(variants, presetIn(name))
	}
	variants = append(variants, sb.Must(sb.NewVariant(sb.Rules{Width: 12, Height: 7})))
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.SampledFrom(variants).Draw(t, "variant")
		b := sb.Must(sb.RandomBoard(v, testutil.Rand(rapid.Uint64().Draw(t, "seed"))))
		wantReading(t, asSaved(t, typedPicture(t, b)), b)
	})
}

var oddClassNames = []string{
	"Ｕ２", "ｂｏａｔ：",
	"A1", "b 2", "x: y", `"`, `a\b`, "to", "and", "ship", "#1", "// no", "line\nbreak", "\x00", "\x1b[2J", " padded ",
	"4", "4-deck", "4 deck", "U-boat", "u boat", "boat", "boats", "—", "«Аврора»",
	"Е\u0308ж", "..........", "a,b;c", "\ufeffx", "катер",
}

func TestANumberInAClassNameIsNoSize(t *testing.T) {
	v := variant(sb.Rules{Fleet: sb.Fleet{{Name: "4 deck", Size: 2, Count: 1}, {Name: "3 deck", Size: 4, Count: 1}}})
	wantReading(t, "4 deck: A1-B1", board(v, "A1-B1"))
	wantReading(t, "4 deck: A1-B1\n3 deck: A3-D3", board(v, "A1-B1, A3-D3"))
}

func TestBoardTextReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(sb.Presets()).Draw(t, "preset").Rules()
		ownScheme := sb.Must(sb.NewScheme("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦ"))
		rules.Scheme = rapid.SampledFrom(append(sb.Schemes(), ownScheme)).Draw(t, "scheme")
		rules.Width = min(rules.Width+rapid.SampledFrom([]int{0, 0, 44}).Draw(t, "wider"), rules.Scheme.Columns())
		rules.Height += 5
		if rapid.Bool().Draw(t, "odd names") {
			names := rapid.Permutation(oddClassNames).Draw(t, "names")
			for i := range rules.Fleet {
				rules.Fleet[i].Name = names[i]
			}
			rules.Fleet[0].Name += rapid.StringN(0, 5, -1).Draw(t, "suffix")
		}
		v, err := sb.NewVariant(rules)
		if err != nil {
			t.Skip(err) // the suffix made two names alike
		}
		b := sb.Must(sb.RandomBoard(v, testutil.Rand(rapid.Uint64().Draw(t, "seed"))))
		for _, p := range b.Pieces()[:rapid.IntRange(0, len(b.Pieces())).Draw(t, "removed")] {
			sb.Must(b.Remove(p.Cells[0]))
		}
		wantReading(t, b.String(), b)
	})
}

func TestEveryOddNameReadsBack(t *testing.T) {
	for _, name := range oddClassNames {
		fleet := sb.Fleet{{Name: "first", Size: 1, Count: 1}, {Name: name, Size: 1, Count: 1}}
		v := sb.Must(sb.NewVariant(sb.Rules{Fleet: fleet}))
		b := sb.NewBoard(v)
		if err := b.Place(name, sb.Coord{}); err != nil {
			t.Fatal(err)
		}
		wantReading(t, b.String(), b)
		if strings.ContainsAny(b.String(), "\x00\x1b") {
			t.Errorf("%q is not safe to print", b)
		}
	}
	if text := (*sb.Board)(nil).String() + new(sb.Board).String(); text != "" {
		t.Errorf("no board is written as %q", text)
	}
}

func fuzzedVariants() []*sb.Variant {
	tinyFleet := sb.Fleet{{Size: 2, Count: 2, Shape: sb.Joined}, {Role: sb.Mine, Count: 1}}
	return append(sb.Presets(),
		presetIn("classic/cyrillic"), presetIn("planes/greek-lettered-rows"), presetIn("archipelago"),
		sb.Must(sb.NewVariant(sb.Rules{Width: 1, Height: 5, Fleet: sb.Ships(2, 1)})),
		sb.Must(sb.NewVariant(sb.Rules{Width: 3, Height: 2, Spacing: sb.MayTouch, Fleet: tinyFleet})))
}

// wantSoundResult checks what must hold for any text at all.
func wantSoundResult(t *testing.T, b *sb.Board, err error) {
	t.Helper()
	var detailed *sb.Error
	if err != nil && (!errors.As(err, &detailed) || strings.ContainsAny(err.Error(), "\x00\x1b\n")) {
		t.Fatalf("a bare or unsafe error: %q", err)
	}
	if (b != nil) != (err == nil || errors.Is(err, sb.ErrIncomplete)) {
		t.Fatalf("board %v with the error %v", b, err)
	}
	if b != nil {
		wantReading(t, b.String(), b)
	}
}

func FuzzParseBoard(f *testing.F) {
	variants := fuzzedVariants()
	for _, file := range sb.Must(os.ReadDir(filepath.Join("testdata", "boards"))) {
		f.Add(uint8(0), boardFile(file.Name()))
	}
	for _, sample := range formSamples() {
		f.Add(uint8(0), formFile(sample.file))
	}
	f.Add(uint8(0), "Sea Battle 10x10\nCruiser x2: A1-C1, E1-G1\n2x destroyer\nA3 H: A3, B3")
	f.Add(uint8(len(variants)-1), ",A,B,C\n1,x,,m\n2,x,,")
	f.Add(uint8(len(variants)-1), "  A B C\n1 # #\n2   # o")
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		b, err := sb.ParseBoard(variants[int(which)%len(variants)], text)
		wantSoundResult(t, b, err)
	})
}

func BenchmarkParseBoard(b *testing.B) {
	for _, file := range []string{"list-named.txt", "picture-labelled.txt"} {
		text := boardFile(file)
		b.Run(file, func(b *testing.B) {
			for b.Loop() {
				sb.Must(sb.ParseBoard(sb.Classic(), text))
			}
		})
	}
}
