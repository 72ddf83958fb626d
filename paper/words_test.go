package paper

import (
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

var blindMines = sb.Must(sb.NewVariant(sb.Rules{
	Width: 5, Height: 5, Turns: sb.Salvo{Shots: 2}, Answering: sb.BlindSalvo{TotalOnly: true},
	Fleet: append(sb.Ships(2, 1), sb.Class{Role: sb.Mine, Count: 1}),
}))

func TestGame_Ask(t *testing.T) {
	mined := sb.Must(sb.RandomBoard(blindMines, testutil.Rand(1)))
	for _, c := range []struct {
		board *sb.Board
		lines string
		want  string
	}{
		{classicBoard(), "B3", "I fire at B3. Your answer for B3?"},
		{classicBoard(), "B3|miss", "Your shot."},
		{hasbroBoard("salvo"), "A1 C3 E5 G7 I9", "I fire at A1 C3 E5 G7 I9. Your answer for A1?"},
		{hasbroBoard("salvo"), "A1 C3 E5 G7 I9|hit", "Your answer for C3?"},
		{coveBoard(), "E3|miss|F6", "I fire back at F6. Your answer for F6?"},
		{coveBoard(), "A1|hit the dutchman", "Move your dutchman on paper if you like, and then say yes."},
		{hasbroBoard("arsenal"), "sonar E5", "Is there a ship in D4-F6?"},
		{mined, "A1 C3", "I fire at A1 C3. Is there a special piece at A1? Name it, or say no."},
		{mined, "A1 C3|no|mine", "Name any ship that sank."},
	} {
		got := after(t, c.board, strings.Split(c.lines, "|")...).Ask(render.Wording{})
		if !strings.HasSuffix(got, c.want) {
			t.Errorf("after %q: got %q, want %q", c.lines, got, c.want)
		}
	}
}

func TestGame_AskAndHearInTheHumansLanguageAndScheme(t *testing.T) {
	g := after(t, classicBoard(), "C3")
	words := sb.Must(render.Wording{Language: render.Russian, Variant: g.Variant()}.WithScheme(sb.Cyrillic))
	testutil.Same(t, "question", g.Ask(words), "Стреляю: В3. Ваш ответ для В3?")
	sb.Must(g.Hear(words, "мимо"))
	testutil.Same(t, "shot", sb.Must(g.Hear(words, "в5"))[0].Shot.String(), `C5 sunk "torpedo boat"`)
}

func TestGame_HearTakesReadings(t *testing.T) {
	counts := func(g *Game) (found []int, sunk []string) {
		for e := range g.Events() {
			if e.Kind == sb.Counted {
				found = append(found, e.Reading.Count)
			}
			if e.Kind == sb.Sank {
				sunk = append(sunk, e.Class)
			}
		}
		return found, sunk
	}
	for _, c := range []struct {
		preset, lines string
		counts        []int
		sunk          []string
	}{
		{"near-miss", "E5|miss, 2", []int{2}, nil},
		{"near-miss", "E5|miss|two", []int{2}, nil},
		{"near-miss", "E5|hit", nil, nil},
		{"arsenal", "sonar E5|yes", []int{1}, nil},
		{"arsenal", "torpedo A1 down|miss|miss|hit", nil, nil},
		{
			"blind-salvo", "A1 B1 E5 G7 I9|2 on the destroyer, sunk; 1 on the carrier",
			[]int{1, 0, 0, 0, 2}, []string{"destroyer"},
		},
	} {
		g := after(t, hasbroBoard(c.preset), strings.Split(c.lines, "|")...)
		got, sunk := counts(g)
		if !slices.Equal(got, c.counts) || !slices.Equal(sunk, c.sunk) || g.Prompt().Kind != HumanMove {
			t.Errorf("%q: counts %v, sunk %v, waiting for %v", c.lines, got, sunk, g.Prompt())
		}
	}

	g := after(t, hasbroBoard("near-miss"), "A1")
	testutil.Refused(t, testutil.ErrorOf(say(g, "miss, 7")), sb.ErrContradiction)
	testutil.Same(t, "after a miss with an impossible count", g, after(t, hasbroBoard("near-miss"), "A1"))
}

func TestGame_HearTakesAnyWordThatTheShipHasMoved(t *testing.T) {
	for _, line := range []string{"yes", "no", "stay"} {
		testutil.Same(t, line, after(t, coveBoard(), "A1", "hit the dutchman", line).Prompt().Kind, ProgramMove)
	}
}
