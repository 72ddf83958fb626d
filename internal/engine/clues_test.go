package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/testutil"
)

// slowHolds is holds with no table.
func slowHolds(k *Knowledge, c Cell, class int) certainty {
	q := k.at(c)
	isDeck := slices.Contains([]state{deck, wreckedUnhit, wounded, wrecked, vacated}, q.state())
	shownEmpty := q.has(shipFreeBit) || q.has(barredBit) && k.touchingOthers == 0
	switch {
	case isDeck && (class == NoClass || q.class() == class):
		return yes
	case isDeck && q.class() == NoClass, q.state() == withheld, q.state() == open && !shownEmpty:
		return maybe
	}
	return no
}

func TestCountDecks_IsTheObviousLoop(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		g.after = func() {
			cells := g.randomCells(8, func(Cell) bool { return true })
			class := g.rng.IntN(len(g.rules.Classes)+1) - 1
			counts := map[certainty]int{}
			for _, c := range cells {
				counts[slowHolds(&g.known, c, class)]++
			}
			if sure, unsure := g.known.countDecks(cells, class); sure != counts[yes] || unsure != counts[maybe] {
				t.Fatalf("%v hold %d and maybe %d of class %d, want %v", cells, sure, unsure, class, counts)
			}
		}
		g.play()
	})
}

// Apply looks only at the clues and the wounded cells that an event can have changed.
func TestApply_LeavesNothingToDeduce(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		g.before = func(*Event) {
			slow := g.known.Clone()
			if slow.clues != nil {
				slow.followClues(0, everywhere)
				testutil.Same(t, "open clues", len(g.known.clues.open), len(slow.clues.open))
			}
			if slow.woundedMayBeSunk && slow.hidesWreckCells() {
				slow.wreckWounded(slow.hasNoShipAfloat)
			}
			if !slices.Equal(g.known.words, slow.words) {
				t.Fatalf("Apply gives %v, and a look at everything %v", g.known.words, slow.words)
			}
		}
		g.play()
	})
}

func TestApply_AddsUpTheCountsOfClasses(t *testing.T) {
	count := func(class int, cells ...Cell) Event { return Event{Kind: Counted, Class: class, Cells: cells} }
	r := smallRules(0, straightShip(2, 1), straightShip(3, 1))
	const unknown = "???? ???? ???? ????"
	for name, c := range map[string]struct {
		events []Event
		want   string
	}{
		"every class":     {[]Event{count(0, 0, 1), count(1, 0, 1)}, "--?? ???? ???? ????"},
		"one class twice": {[]Event{count(0, 0, 1), count(0, 0, 1)}, unknown},
		"other cells":     {[]Event{count(0, 0, 1), count(1, 0, 2)}, unknown},
		"a new start":     {[]Event{count(0, 0, 1), count(1, 2, 3), count(0, 2, 3)}, "??-- ???? ???? ????"},
	} {
		testutil.Same(t, name, picture(knowing(r, c.events)), c.want)
	}
}
