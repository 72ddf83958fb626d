package seabattle_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

const shortNotation = `seabattle 1; rules: mines;
first: A1-D1, F1-H1, J1-J3, A3-A4, C3-D3, H10-I10, F5 (torpedo_boat), J6 (torpedo_boat), D7 (torpedo_boat), ` +
	`A10 (torpedo_boat), F8 (mine);
second: A1-D1, F1-H1, J1-J3, A3-A4, C3-D3, H10-I10, F5 (torpedo_boat), J6 (torpedo_boat), D7 (torpedo_boat), ` +
	`A10 (torpedo_boat), F8 (mine);
moves: B5/A3+,A4#,B6 F8!,[disclose: A1]/A1+,A2 [forfeit second: skipped_turn];
result: first wins;`

func shortGame() *sb.Game {
	b := board(sb.MustPreset("mines"), classicPieces+", mine:F8")
	g := sb.Must(sb.NewGame(b, b))
	for _, c := range cells("B5 A3 A4 B6 F8 A1 A1 A2") {
		sb.Must(g.Play(g.Turn().Move(c)))
	}
	sb.Must(g.Play(sb.Move{Player: sb.Second, Action: sb.Forfeit, Why: sb.SkippedTurn}))
	return g
}

func TestGame_Notation(t *testing.T) {
	testutil.Same(t, "notation", shortGame().Notation(), shortNotation)
	testutil.Same(t, "notation of no game", new(sb.Game).Notation(), "")
}

// wrapped breaks a text after every so many characters, as the roughest program would.
func wrapped(text string, width int) string {
	var lines strings.Builder
	for i, r := range []rune(text) {
		if i%width == 0 {
			lines.WriteString("\r\n  ")
		}
		lines.WriteRune(r)
	}
	return lines.String()
}

func TestParseGame_ReadsAnyGameHoweverItIsWrapped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		g := seabattletest.Games(v).Draw(t, "game")
		text := wrapped(g.Notation(), rapid.IntRange(1, 80).Draw(t, "width"))
		read, err := sb.ParseGame(text, v)
		if err != nil {
			t.Fatalf("%v in\n%s", err, g.Notation())
		}
		testutil.Same(t, "game", read, g)
	})
}

func TestParseGame_KeepsAnyName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		awkward := rapid.StringOfN(rapid.RuneFrom([]rune(" _%;:,[]()/+>`\n\u00a0\u200b\U000e0001é\\\"A1")), 0, 8, -1)
		name := "x" + awkward.Draw(t, "name")
		v := variant(sb.Rules{
			Name:      name,
			Fleet:     sb.Fleet{{Name: name, Size: 1, Count: 1}, {Name: "other", Size: 1, Count: 1}},
			Abilities: []sb.Ability{{Name: name, Stock: 1, Rule: sb.Pass{}}},
		})
		b := board(v, "A1, C1")
		g := sb.Must(sb.NewGame(b, b))
		sb.Must(g.Play(g.Turn().Use(name)))
		sb.Must(g.Play(sb.Move{Player: sb.First, Action: sb.Forfeit, Why: name}))
		read, err := sb.ParseGame(wrapped(g.Notation(), 3))
		if err != nil {
			t.Fatalf("%v in\n%s", err, g.Notation())
		}
		testutil.Same(t, "game", read, g)
	})
}

func TestParseGame_KeepsEachPlayersLetters(t *testing.T) {
	first := board(sb.Must(sb.Classic().WithScheme(sb.Cyrillic)), classicPieces)
	second := board(sb.Must(sb.Classic().WithScheme(sb.Must(sb.NewScheme("МОРСКЙБАЛТ")))), classicPieces)
	g := sb.Must(sb.NewGame(first, second))
	if !strings.HasPrefix(g.Notation(), "seabattle 1; rules: classic; scheme: cyrillic; second-scheme: ") {
		t.Errorf("the preset is not named in %s", g.Notation())
	}
	testutil.Same(t, "save", saved(sb.Must(sb.ParseGame(g.Notation()))), saved(g))
}

func TestParseGame_TakesAByteOrderMark(t *testing.T) {
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + shortNotation)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{"\ufeff" + shortNotation, string(wide)} {
		testutil.Same(t, "game", sb.Must(sb.ParseGame(text)), shortGame())
	}
}

func TestParseGame_TakesAQuoteOrACodeBlock(t *testing.T) {
	for _, text := range []string{
		"`" + shortNotation + "`",
		"```\n" + shortNotation + "\n```\n",
		"```text\n" + shortNotation + "\n```\n",
		"\r\n> ``` seabattle\r\n> " + shortNotation + "\r\n> ```",
		"```" + shortNotation + "```",
		"```seabattle\n" + strings.TrimPrefix(shortNotation, "seabattle") + "```",
		"> " + strings.ReplaceAll(wrapped(shortNotation, 30), "\n", "\n> "),
	} {
		testutil.Same(t, "game", sb.Must(sb.ParseGame(text)), shortGame())
	}
}

func TestParseGame_SaysWhereATextBreaks(t *testing.T) {
	cases := []struct {
		old, new string
		sentinel error
		want     string
	}{
		{"seabattle 1", "hello", sb.ErrSyntax, "line 1: this is no notation"},
		{"seabattle 1", "text\nseabattle 1", sb.ErrSyntax, "line 1: this is no notation"},
		{"seabattle 1", "```seabattle 1;\nseabattle 1", sb.ErrSyntax, `line 2: rules: "rules:" should come next`},
		{"seabattle 1", "```text\nseabattle 2", sb.ErrVersion, "line 2: the notation has version 2"},
		{"seabattle 1", "seabattle 2", sb.ErrVersion, "version 2"},
		{"mines", "mimes", sb.ErrArgument, `line 1: rules: there is no preset "mimes"`},
		{"second: A1-D1, F1-H1", "second: A1-D1, E1-G1", sb.ErrTouching, "line 3: second board: piece 2: E1 touches"},
		{"first: A1-D1, ", "first: ", sb.ErrIncomplete, "line 2: first board: still to place"},
		{"(mine)", "(mi%e)", sb.ErrSyntax, "line 2: first board: piece 11: in"},
		{"A3+", "B3+", sb.ErrContradiction, `line 4: move 2: it is written "/B3+", but`},
		{"A4#", "\nA4+", sb.ErrContradiction, "line 4: move 3"},
		{"B5/", "", sb.ErrContradiction, `move 4: it is written "F8!", but`},
		{",A2", ",\n\nA1", sb.ErrAlreadyShot, "move 8: A1 has already"},
		{"[disclose: A1]", "\n[tell: A1]", sb.ErrSyntax, "line 5: move 6: an action should come next"},
		{" [forfeit second: skipped_turn]", "", sb.ErrContradiction, `line 5: result: it is written "firstwins"`},
		{"first wins;", "first wins; bye", sb.ErrSyntax, "the end of the text should come next"},
	}
	for _, c := range cases {
		_, err := sb.ParseGame(strings.Replace(shortNotation, c.old, c.new, 1))
		testutil.Refused(t, err, c.sentinel, c.want)
	}
}

func TestParseGame_ReadsUpToMaxTextBytes(t *testing.T) {
	longest := shortNotation + strings.Repeat(" ", sb.MaxTextBytes-len(shortNotation))
	testutil.Same(t, "game", sb.Must(sb.ParseGame(longest)), shortGame())
	testutil.Refused(t, testutil.ErrorOf(sb.ParseGame(longest+" ")), sb.ErrLimit, "1 MiB")
}

func TestGame_Notation_CanBeTooLongWhereASaveIsNot(t *testing.T) {
	name := strings.Repeat("?", sb.MaxNameBytes) // which takes three times as many bytes in the notation
	pass := sb.Ability{Name: name, Stock: sb.MaxStock, Rule: sb.Pass{}}
	b := board(variant(sb.Rules{Abilities: []sb.Ability{pass}}), classicPieces)
	g := sb.Must(sb.NewGame(b, b))
	for range 2 * sb.MaxStock {
		sb.Must(g.Play(g.Turn().Use(name)))
	}
	testutil.Refused(t, testutil.ErrorOf(sb.ParseGame(g.Notation())), sb.ErrLimit, "use a save")
	var save bytes.Buffer
	if err := g.Save(&save); err != nil {
		t.Fatal(err)
	}
	testutil.Same(t, "moves in the save", sb.Must(sb.Load(&save)).MoveCount(), g.MoveCount())
}

func TestParseGame_RefusesEveryTextThatIsCutShort(t *testing.T) {
	for end := range len(shortNotation) {
		if _, err := sb.ParseGame(shortNotation[:end]); err == nil {
			t.Errorf("it read %q", shortNotation[:end])
		}
	}
}

// Each golden notation stands beside the save of the same game.
func TestParseGame_ReadsVersion1(t *testing.T) {
	files := sb.Must(filepath.Glob("testdata/notation/v1/*.txt"))
	if len(files) == 0 {
		t.Fatal("no golden files")
	}
	for _, file := range files {
		read, err := sb.ParseGame(string(sb.Must(os.ReadFile(file))))
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		save := sb.Must(os.ReadFile(strings.TrimSuffix(file, ".txt") + ".json"))
		testutil.Same(t, file, read, sb.Must(sb.Load(bytes.NewReader(save))))
	}
}

func FuzzParseGame(f *testing.F) {
	f.Add(shortNotation)
	for _, file := range sb.Must(filepath.Glob("testdata/notation/v1/*.txt")) {
		f.Add(string(sb.Must(os.ReadFile(file))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := sb.ParseGame(text)
		if err != nil {
			if !errors.As(err, new(*sb.Error)) {
				t.Errorf("%v is no *Error", err)
			}
			return
		}
		testutil.Same(t, "game read again", sb.Must(sb.ParseGame(g.Notation())), g)
	})
}

func TestGame_Moves_GiveAnEqualGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		again := sb.Must(g.At(0))
		for _, m := range g.Moves() {
			sb.Must(again.Play(m))
		}
		testutil.Same(t, "game", again, g)
	})
}

func TestGame_RevealAt(t *testing.T) {
	g := shortGame()
	view := sb.Must(g.RevealAt(sb.First, 2))
	_, over := view.Outcome()
	testutil.Same(t, "over", over, false)
	testutil.Same(t, "turn", view.Turn(), sb.Must(g.At(2)).Turn())
	enemy := view.Grid(sb.Second)
	marks := []sb.Mark{enemy.At(sb.MustParseCoord("B5")).Mark, enemy.At(sb.MustParseCoord("F8")).Mark}
	testutil.Same(t, "the enemy's board", marks, []sb.Mark{sb.Missed, sb.Intact})

	testutil.Refused(t, testutil.ErrorOf(g.RevealAt(sb.First, 10)), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(sb.Must(g.At(5)).RevealAt(sb.First, 2)), sb.ErrNotOver)
}
