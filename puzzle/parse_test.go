package puzzle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle"
)

const tiny = `Fleet: 3 2 1
    A B C D
 1  . . . .  3
 2  . . . .  0
 3  . . . o  2
 4  . . . .  1
    3 1 1 1
`

func tinyPuzzle() puzzle.Puzzle {
	return puzzle.Puzzle{
		Variant: variant(4, 4, 3, 2, 1), Rows: []int{3, 0, 2, 1}, Cols: []int{3, 1, 1, 1},
		Hints: map[sb.Coord]puzzle.Hint{{Col: 3, Row: 2}: puzzle.Single},
	}
}

func wantPuzzle(t rapid.TB, v *sb.Variant, text string, want puzzle.Puzzle) {
	t.Helper()
	got, err := puzzle.Parse(v, text)
	if err != nil {
		t.Fatalf("%v, for\n%s", err, text)
	}
	if !cmp.Equal(want, got) {
		t.Fatalf("%s\nwas read as\n%v\nwant\n%v", text, got, want)
	}
}

var tinyForms = map[string]string{
	"as written":     tiny,
	"close":          "ships 1 2 3\n....3\n....0\n...S2\n....1\n3111",
	"above and left": "FLEET = 3, 2, 1\n  3 1 1 1\n3 - - - -\n0 - - - -\n2 - - - О\n1 - - - -",
	"titles":         "Solo\n----\nPuzzle 7, 2024-01-05\n\n" + tiny + "\nGood luck!",
	"framed": "+---------+\n| . . . . | 3\n| . . . . | 0\n| . . . ● | 2\n" +
		"| . . . . | 1\n+---------+\n  3 1 1 1\nFleet: 3 2 1",
	"numbered": "Fleet: 3 2 1\n   1 2 3 4\n1: . . . . 3\n2: . . . . 0\n3: . . . o 2\n4: . . . . 1\n   3 1 1 1",
	"spreadsheet": "\ufeffMy puzzle;;;;;\r\nFleet;3;2;1;;\r\n;A;B;C;D;Sum\r\n1;;;;;3\r\n2;;;;;0\r\n" +
		"3;;;;\"o\";2\r\n4;;;;;1\r\n;;;;;\r\nTotal;3;1;1;1;\r\n",
	"margins":      ",Fleet: 3 2 1\n,,,,,,3,\n,,,,,,0,\n,,,,o,,2,\n,,,,,,1,\n,3,1,1,1,,,",
	"ragged":       "Fleet: 3 2 1\n\t3\t1\t1\t1\n3\t\n0\t\n2\t\t\t\to\n1\t",
	"no corner":    "Fleet: 3 2 1\nA,B,C,D\n1,.,.,.,.,3\n2,.,.,.,.,0\n3,.,.,.,o,2\n4,.,.,.,.,1\n3,1,1,1",
	"Windows-1251": "\xd4\xeb\xee\xf2: 3 2 1\n....3\n....0\n...\xee2\n....1\n3 1 1 1",
}

func TestParse_Reads(t *testing.T) {
	for name, text := range tinyForms {
		t.Run(name, func(t *testing.T) {
			want := tinyPuzzle()
			wantPuzzle(t, nil, text, want)
			wantPuzzle(t, want.Variant, text, want)
		})
	}
	want := tinyPuzzle()
	want.Rows[0], want.Rows[1] = puzzle.Hidden, puzzle.Hidden
	want.Cols[3] = puzzle.Hidden
	wantPuzzle(t, want.Variant, ". . . . -1\n. . . . -\n. . . o 2\n. . . . 1\n3 1 1 ?", want)
	wantPuzzle(t, want.Variant, "1,,,,,\n2,,,,,?\n3,,,,o,2\n4,,,,,1\n,3,1,1,,", want)

	// Rows with a tally alone do not start another program's form.
	bare := puzzle.Puzzle{
		Variant: variant(3, 3, 1),
		Rows:    []int{1, 0, puzzle.Hidden},
		Cols:    []int{1, 0, 0},
		Hints:   map[sb.Coord]puzzle.Hint{},
	}
	wantPuzzle(t, nil, "Fleet: 1\n;1;0;0\n1;;;\n0;;;\n-;;;", bare)

	letters := sb.Must(puzzle.Parse(nil, "Fleet: 3 2\nL M R w T ?\n. . . . B ?\n? ? ? ? ?"))
	wantPuzzle(t, nil, "Fleet: 3 2\n< # > ~ ^ ?\n. . . . v ?\n? ? ? ? ?", letters)
	if got := letters.Hints; len(got) != 6 || !agrees(sb.Must(sb.ParseBoard(letters.Variant, "A1-C1 E1-E2")), got) {
		t.Errorf("the letters were read as %v", got)
	}
}

func TestParse_Refuses(t *testing.T) {
	with := func(old, instead string) string { return strings.Replace(tiny, old, instead, 1) }
	for name, c := range map[string]struct {
		text     string
		sentinel error
		words    string
	}{
		"empty":         {"", sb.ErrSyntax, "no picture"},
		"too long":      {tiny + strings.Repeat("\n", sb.MaxTextBytes), sb.ErrLimit, "1 MiB"},
		"numbers alone": {strings.Repeat("1\n", 10_001), sb.ErrLimit, "10000 lines"},
		"words alone":   {strings.Repeat("a\n", 10_001), sb.ErrLimit, "10000 lines"},
		"too high":      {strings.Repeat(". . 0\n", 65) + "0 0", sb.ErrLimit, "65 rows"},
		"no tallies":    {with("    3 1 1 1\n", ""), sb.ErrSyntax, "line 6: the columns' tallies are missing"},
		"no row tally":  {with(". o  2", ". o"), sb.ErrSyntax, "line 5: row 3 has no tally"},
		"short row":     {with(". . o", ". o"), sb.ErrSyntax, "line 5: row 3 has 3 cells"},
		"few tallies":   {with("3 1 1 1", "3 2 1"), puzzle.ErrTally, "line 7: column D has no tally"},
		"many tallies":  {with("3 1 1 1", "3 1 1 1 0"), puzzle.ErrTally, "line 7: there are 5 tallies"},
		"row left out":  {with(" 2  . . . .  0\n", ""), sb.ErrSyntax, "labels count from 1|3 rows"},
		"only labels": {
			"Fleet: 3 2 1\n1 . . . .\n2 . . . .\n3 . . . o\n4 . . . .\n3 1 1 1",
			puzzle.ErrTally,
			"labels and no tallies",
		},
		"word in row 1": {
			"Fleet: 3 2 1\n.,.,.,.,none\n.,.,.,.,3\n.,.,.,.,0\n.,.,.,.,3\n2,2,1,1",
			sb.ErrSyntax,
			"line 2: row 1 has no tally",
		},
		"word in last row": {
			"Fleet: 3 2 1\n2,2,1,1\n.,.,.,.,3\n.,.,.,.,0\n.,.,.,.,3\n.,.,sea,.,0",
			sb.ErrSyntax,
			`line 6: C4: "sea" is no hint`,
		},
		"remarks":        {"1,.,.,.,.,3,seen\n2,.,.,.,.,3,seen\n,3,1,1,1", sb.ErrSyntax, "line 1: row 1 has no tally"},
		"strange mark":   {with(". o", ". x"), sb.ErrSyntax, `line 5: D3: "x" is no hint`},
		"large tally":    {with(".  0", ".  99999999999999999999"), puzzle.ErrTally, "line 4: row 2 has the tally"},
		"wrong sum":      {with(".  0", ".  1"), puzzle.ErrTally, "rows' tallies add up to 7"},
		"fleet by times": {with("3 2 1", "3×1 2×1"), sb.ErrSyntax, "line 1.*each ship's size"},
		"fleet twice":    {tiny + "Fleet: 3 3", sb.ErrSyntax, "line 8: line 1"},
		"no decks":       {with("3 2 1", "3 2 0"), sb.ErrSyntax, "line 1.*from 1 to 64"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, v := range []*sb.Variant{nil, tinyPuzzle().Variant} {
				_, err := puzzle.Parse(v, c.text)
				wantError(t, err, c.sentinel, c.words)
			}
		})
	}
	_, err := puzzle.Parse(variant(4, 4, 2, 2, 2), tiny)
	wantError(t, err, sb.ErrSyntax, "line 1: this is not the variant's fleet")
	_, err = puzzle.Parse(sb.MustPreset("bent"), tiny)
	wantError(t, err, errors.ErrUnsupported, "bent")
}

func checkReadsBack(t rapid.TB, p puzzle.Puzzle) {
	t.Helper()
	wantPuzzle(t, p.Variant, p.String(), p)
	wantPuzzle(t, p.Variant, sb.Must(p.Text(nil)), p)
	wantPuzzle(t, p.Variant, sb.Must(p.BoatsID()), p)
	var decoded puzzle.Puzzle
	if err := json.Unmarshal(sb.Must(json.Marshal(p)), &decoded); err != nil || !cmp.Equal(p, decoded) {
		t.Fatalf("%v\ncame back from JSON as\n%v\n%v", p, decoded, err)
	}
}

func TestPuzzlesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := smallPuzzle(t)
		wantPuzzle(t, nil, p.String(), p)
		rules := p.Variant.Rules()
		rules.Scheme = rapid.SampledFrom(append(sb.Schemes(), sb.Must(sb.NewScheme("VOWELS")))).Draw(t, "scheme")
		if rapid.Bool().Draw(t, "lettered rows") {
			rules.Scheme = rules.Scheme.WithLetteredRows()
		}
		p.Variant = sb.Must(sb.NewVariant(rules))
		checkReadsBack(t, p)
	})
	wide := sb.Must(sb.RandomBoard(variant(64, 12, 12, 12, 11, 30), testutil.Rand(1)))
	p := puzzle.FromBoard(wide)
	p.Hints = puzzle.Reveal(wide)
	checkReadsBack(t, p)
	tall := sb.Must(sb.NewVariant(sb.Rules{
		Width: 4, Height: 30, Fleet: sb.Ships(12, 3), Scheme: sb.Latin.WithLetteredRows(),
	}))
	checkReadsBack(t, puzzle.FromBoard(sb.Must(sb.RandomBoard(tall, testutil.Rand(1)))))

	p, _ = generated(t, sb.Classic(), puzzle.Config{}, 1)
	_, withoutFleet, _ := strings.Cut(p.String(), "\n")
	wantPuzzle(t, nil, withoutFleet, p)
}

func TestParse_ReadsAnySheet(t *testing.T) {
	p, _ := generated(t, sb.Classic(), puzzle.Config{Level: puzzle.Easy, Hide: 2}, 3)
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{" ", ",", ";", "\t", " | ", `","`}).Draw(t, "separator")
		blank := separator != " " && rapid.Bool().Draw(t, "blank")
		labels := rapid.Bool().Draw(t, "labels")
		left := rapid.Bool().Draw(t, "left")
		above := rapid.Bool().Draw(t, "above")
		var lines []string
		for i, line := range strings.Split(strings.TrimSpace(p.String()), "\n")[1:] {
			cells := strings.Fields(line)
			var label, tally string
			if i > 0 && i <= 10 {
				label, tally = cells[0], cells[11]
				cells = cells[1:11]
			}
			text := strings.Join(cells, separator) + separator + tally
			if left {
				text = tally + separator + strings.Join(cells, separator)
			}
			if labels {
				text = label + separator + text
			}
			if blank {
				text = strings.ReplaceAll(text, ".", "")
			}
			if edge := strings.Trim(separator, " ,;\t"); edge != "" {
				text = edge[:1] + text + edge[:1]
			}
			lines = append(lines, text)
		}
		if above {
			lines = append([]string{lines[0], lines[11]}, lines[1:11]...)
		}
		text := strings.Join(lines[rapid.IntRange(0, 1).Draw(t, "no header"):], "\r\n")
		wantPuzzle(t, nil, text, p)
		wantPuzzle(t, p.Variant, text, p)
	})
}

func TestPuzzle_JSON(t *testing.T) {
	const stored = `{"rows":[2,1,-1,0,4,0,5,1,3,2],"cols":[6,0,2,1,2,3,0,2,3,1],"hints":{"A1":"top","J9":"water"}}`
	var p puzzle.Puzzle
	if err := p.UnmarshalJSON([]byte("\ufeff" + strings.Replace(stored, "-1", "null", 1) + "\r\n")); err != nil {
		t.Fatal(err)
	}
	got := string(sb.Must(json.Marshal(p)))
	if got != stored || !p.Variant.Equal(sb.Classic()) || p.Hints[sb.Coord{}] != puzzle.Top {
		t.Fatalf("read %v, and wrote %s", p, got)
	}
	for words, c := range map[string]struct {
		old, with string
		sentinel  error
	}{
		`"hint"`:                {"hints", "hint", sb.ErrSyntax},
		`"bow"`:                 {"top", "bow", sb.ErrSyntax},
		"A1 holds nothing":      {`"top"`, "null", sb.ErrArgument},
		"cut off":               {"}}", "}", sb.ErrSyntax},
		"K9":                    {"J9", "K9", sb.ErrOffBoard},
		"column J":              {",1],", "],", puzzle.ErrTally},
		"Width":                 {"{", `{"rules":{"width":99},`, sb.ErrLimit},
		"A1 is given twice":     {`"J9"`, `"1A"`, sb.ErrSyntax},
		`twice, once as "a1"`:   {`"J9"`, `"a1"`, sb.ErrSyntax},
		`line 3: field "width"`: {"{", "{\n\"rules\": {\n\"width\": \"n/a\",\n\"height\": 10},", sb.ErrSyntax},
		"1 MiB":                 {"{", "{" + strings.Repeat(" ", sb.MaxTextBytes), sb.ErrLimit},
	} {
		before := fmt.Sprint(p)
		wantError(t, p.UnmarshalJSON([]byte(strings.Replace(stored, c.old, c.with, 1))), c.sentinel, words)
		if fmt.Sprint(p) != before {
			t.Errorf("%s: the refused document changed the puzzle", words)
		}
	}
}

func checkFuzzed(t *testing.T, p puzzle.Puzzle, err error) {
	t.Helper()
	var detailed *sb.Error
	if err != nil && (!errors.As(err, &detailed) || strings.ContainsAny(err.Error(), "\x00\x1b\n")) {
		t.Fatalf("a bare or unsafe error: %q", err)
	}
	if err != nil {
		return
	}
	checkReadsBack(t, p)
	if b, err := puzzle.Solve(&fuse{t.Context(), 100}, p); err == nil && (!agrees(b, p.Hints) || len(b.Missing()) > 0) {
		t.Fatalf("%v\nis no solution of\n%v", b, p)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range tinyForms {
		f.Add(false, text)
		f.Add(true, text)
	}
	for _, name := range formNames {
		f.Add(false, sample(name))
	}
	f.Add(false, tiny+tiny+"4x4f3,1,1,1:3,1,1,1,3,0,2,1,kS")
	f.Fuzz(func(t *testing.T, withVariant bool, text string) {
		var v *sb.Variant
		if withVariant {
			v = tinyPuzzle().Variant
		}
		all, err := puzzle.ParseAll(v, text)
		if len(all) == 0 {
			checkFuzzed(t, puzzle.Puzzle{}, err)
		}
		for _, p := range all {
			checkFuzzed(t, p, err)
		}
	})
}

func FuzzJSON(f *testing.F) {
	f.Add(sb.Must(json.Marshal(tinyPuzzle())))
	f.Fuzz(func(t *testing.T, data []byte) {
		p := tinyPuzzle()
		err := p.UnmarshalJSON(data)
		checkFuzzed(t, p, err)
	})
}
