package paper

import (
	"errors"
	"os"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// golden reads a file that is never written again: every later version must read it.
func golden(name string) string { return string(sb.Must(os.ReadFile("testdata/v1/" + name))) }

func goldenGames(t testing.TB) map[string]*Game {
	return map[string]*Game{
		"cove.json": after(t, coveBoard(),
			"E3", "miss", "F6", "miss", "F1", "C2", "A1", "hit the dutchman",
			"C2", "D4", "sunk", "A6", "miss", "A1", "C1 D1", "E3", "A4"),
		"blind-salvo.json": after(t, hasbroBoard("blind-salvo"),
			"A1 B1 E5 G7 I9", "2 on the destroyer, sunk; 1 on the carrier", "A1 A2 J9 J10", "J1 J2 J3 J4 J5"),
		"arsenal.json": after(t, hasbroBoard("arsenal"), "sonar E5", "yes", "bomb B2", "I resign"),
	}
}

func TestLoad_OpensTheGoldenSaves(t *testing.T) {
	for name, want := range goldenGames(t) {
		got := sb.Must(Load(strings.NewReader(golden(name))))
		testutil.Same(t, name, got, want)
		testutil.Same(t, name+": prompt", got.Prompt(), want.Prompt())
		testutil.Same(t, name+": text", saved(want), golden(name))
		sb.Must(0, errors.Join(got.Undo(), want.Undo()))
		testutil.Same(t, name+": after Undo", got, want)
	}
}

func TestLoad_RefusesADamagedSaveAndNamesThePlace(t *testing.T) {
	for _, c := range []struct {
		old, with string
		sentinel  error
		words     string
	}{
		{`"seabattle-paper"`, `"seabattle-game"`, sb.ErrSyntax, "format"},
		{`"version": 1`, `"version": 2, "more": 1`, sb.ErrVersion, "version 2"},
		{`"program": "first",`, ``, sb.ErrSyntax, "seat"},
		{`"program"`, `"programme"`, sb.ErrSyntax, "line 5"},
		{`"width":6`, `"width":-6`, sb.ErrRules, "rules: Width"},
		{`["D4"]}`, `["C4"]}`, sb.ErrTouching, "board: piece 3"},
		{`{"at":"E3","result":"miss"}`, `{"at":"E4","result":"miss"}`, sb.ErrSequence, "step 2"},
		{`{"at":"E3","result":"miss"}`, `{"result":"miss"}`, sb.ErrSyntax, `"at"`},
		{`{"answer":{"at":"E3","result":"miss"}}`, `{}`, sb.ErrSyntax, "step 2"},
		{`"cells":["E3"]}`, `"cells":["E3"]},"voided":["A1"]`, sb.ErrSyntax, "step 1"},
		{"\n}\n", strings.Repeat(" ", sb.MaxSaveBytes), sb.ErrLimit, "8 MiB"},
	} {
		damaged := strings.Replace(golden("cove.json"), c.old, c.with, 1)
		testutil.Refused(t, testutil.ErrorOf(Load(strings.NewReader(damaged))), c.sentinel, c.words)
	}
}

type secondAlways struct{}

func (secondAlways) NextTurn(sb.Record) (sb.Player, int) { return sb.Second, 1 }

func TestLoad_NeedsTheCodeOfACustomRule(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Turns: secondAlways{}}))
	g := after(t, sb.Must(sb.RandomBoard(v, testutil.Rand(1))), "A1", "A2")
	testutil.Refused(t, testutil.ErrorOf(Load(strings.NewReader(saved(g)))), sb.ErrCustomRule, "secondAlways")
	testutil.Same(t, "game", sb.Must(Load(strings.NewReader(saved(g)), v)), g)
}

func FuzzLoad(f *testing.F) {
	for name := range goldenGames(f) {
		f.Add(golden(name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := Load(strings.NewReader(text))
		if placed := (*sb.Error)(nil); err != nil && !errors.As(err, &placed) {
			t.Fatalf("a bare error: %v", err)
		}
		if err == nil {
			testutil.Same(t, "game", sb.Must(Load(strings.NewReader(saved(g)))), g)
		}
	})
}
