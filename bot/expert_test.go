package bot_test

import (
	"slices"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestExpertVariesItsOpening(t *testing.T) {
	for _, name := range []string{"classic", "milton-bradley"} {
		if got := aims(bot.Expert, seabattle.NewChart(seabattle.MustPreset(name)), 12); len(got) < 4 {
			t.Errorf("%s: it opens only at %v", name, got)
		}
	}
}

// Against a shooter with a fixed order, the layout that it found last once would
// be found last every time.
func TestNoFixedLayoutIsAlwaysFoundLast(t *testing.T) {
	testutil.Long(t)
	t.Parallel()
	const games = 12
	v := withNoReply(seabattle.Classic())
	fleet := seabattle.Must(seabattle.RandomBoard(v, seed(1)))
	lastFound, lengths := map[seabattle.Coord]int{}, map[int]bool{}
	for n := range games {
		shots := sink(computer(bot.Expert, n), fleet)
		lastFound[shots[len(shots)-1].At]++
		lengths[len(shots)] = true
	}
	if len(lastFound) < 2 || len(lengths) < games/2 {
		t.Errorf("one fleet's games end on %v, after %v shots", lastFound, lengths)
	}
}

func TestExpertSpreadsASalvo(t *testing.T) {
	chart := seabattle.NewChart(seabattle.MustPreset("salvo"))
	cells := seabattle.Must(computer(bot.Expert, 1).Aim(t.Context(), chart, 5))
	for _, c := range cells {
		right := seabattle.Coord{Col: c.Col + 1, Row: c.Row}
		below := seabattle.Coord{Col: c.Col, Row: c.Row + 1}
		if slices.Contains(cells, right) || slices.Contains(cells, below) {
			t.Errorf("%v has shots side by side, which look for the same ships", cells)
		}
	}
}

func TestExpertSkipsCellsThatOnlyReasoningRulesOut(t *testing.T) {
	// On one row of six, the two ships fill all but the third or the fourth cell.
	v := variantOf(seabattle.Rules{Width: 6, Height: 1, Fleet: seabattle.Ships(3, 2)})
	if got := aims(bot.Expert, seabattle.NewChart(v), 30); got["C1"]+got["D1"] > 0 {
		t.Errorf("it fired at %v, though four cells are sure hits", got)
	}
}

func TestExpertLeavesHalosUntilOnlyTheSubmarineIsLeft(t *testing.T) {
	chart := chartOf(seabattle.MustPreset("submarine"), shot("E5", seabattle.Sunk))
	for _, c := range seabattle.Must(computer(bot.Expert, 1).Aim(t.Context(), chart, 40)) {
		if max(c.Col-4, 4-c.Col, c.Row-4, 4-c.Row) == 1 {
			t.Errorf("it fired at %v, where only the submarine can be", c)
		}
	}
}

func TestExpertHurriesToSinkWhereThatShrinksTheEnemysSalvo(t *testing.T) {
	hit := seabattle.Shot{At: at("E5"), Result: seabattle.Hit, Class: "destroyer"}
	chart := chartOf(seabattle.MustPreset("salvo"), hit)
	cells := seabattle.Must(computer(bot.Expert, 1).Aim(t.Context(), chart, 4))
	slices.SortFunc(cells, seabattle.Coord.Compare)
	testutil.Same(t, "cells", cells, []seabattle.Coord{at("E4"), at("D5"), at("F5"), at("E6")})
}
