package main

import (
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

const shortGame = `seabattle 1; rules: milton-bradley;
first: A1-E1, A2-D2, A3-C3 (cruiser), A4-C4 (submarine), A5-B5;
second: F1-F5, H1-H4, J1-J3 (cruiser), A9-C9 (submarine), E7-F7;
moves: A2/J10 B1/J9 A1/E5 E7+; result: not over;`

func reviewSays(input string, args ...string) (out, log string, status int) {
	var printed, logged strings.Builder
	status = run(args, strings.NewReader(input), &printed, &logged)
	return printed.String(), logged.String(), status
}

func TestTheReportHasEveryPart(t *testing.T) {
	for language, parts := range map[string][]string{
		"en": {"A1 (0%)", "mistake: It fires where no ship can be.", "Luck so far", "█", "You fire at E7: hit", "◎"},
		"ru": {"ошибка: Выстрел туда", "Самые важные ходы"},
		"el": {"λάθος: Βολή εκεί", "seabattle 1; rules: milton-bradley;"},
	} {
		out, log, _ := reviewSays(shortGame, "-lang", language)
		for _, part := range parts {
			if !strings.Contains(out, part) {
				t.Errorf("%q is missing from:\n%s%s", part, out, log)
			}
		}
	}
}

func TestASaveReadsLikeItsNotation(t *testing.T) {
	var save strings.Builder
	if err := seabattle.Must(seabattle.ParseGame(shortGame)).Save(&save); err != nil {
		t.Fatal(err)
	}
	want, _, _ := reviewSays(shortGame)
	got, log, status := reviewSays("\ufeff"+save.String(), "-")
	testutil.Same(t, log, status, 0)
	testutil.Same(t, "the report", got, want)
}

func TestBadInputIsNamed(t *testing.T) {
	for _, c := range []struct{ input, args, want string }{
		{"", "", "no notation"},
		{strings.Replace(shortGame, "E7+", "E7", 1), "", "move 7"},
		{shortGame, "-lang xx", "xx"},
		{shortGame, "-player nobody", "player"},
		{"", "missing.txt", "missing.txt"},
		{"", "game.txt -lang ru", "give the flags"},
	} {
		out, log, status := reviewSays(c.input, strings.Fields(c.args)...)
		if status == 0 || out != "" || !strings.Contains(log, c.want) {
			t.Errorf("status %d, output %q, and %q should say %q", status, out, log, c.want)
		}
	}
}

func TestPlot(t *testing.T) {
	want := `  +2.0 │ █
  +1.0 │██
   0.0 │────
  -1.0 │   █
`
	testutil.Same(t, "the plot", plot([]float64{1, 2.2, 0.3, -1}), want)
}
