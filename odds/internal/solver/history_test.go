package solver

import (
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func ghostRules() seabattle.Rules {
	fleet := seabattle.Fleet{{Name: "ghost", Size: 3, Count: 1, Moves: true}, {Size: 1, Count: 1}}
	return seabattle.Rules{Width: 5, Height: 5, Fleet: fleet}
}

func TestHistory_AssumesFlightsOnlyIfTheChartCannotBeAGames(t *testing.T) {
	wound := shot("A1", seabattle.Hit, "ghost")
	for name, c := range map[string]struct {
		notes []note
		boat  string
		start string // of the moving ship; empty if it has none
	}{
		"a flight is owed":                  {[]note{wound, miss("A2")}, "A5", "A1B1C1"},
		"and the boat is in the ship's way": {[]note{wound, miss("A2")}, "D1", ""},
		"no one place fits the shots":       {[]note{wound, miss("A2"), miss("B1")}, "D1", "A1A2A3"},
		"a reading ended the move":          {[]note{wound, reading("E3", 0), miss("A2")}, "D1", "A1A2A3"},
	} {
		p := problemOf(t, ghostRules(), c.notes...)
		history, err := p.History([]Spot{p.spotAt(0, "D5 E5"), p.spotAt(1, c.boat)})
		if c.start == "" {
			testutil.Refused(t, err, seabattle.ErrGaveUp, "ghost")
			continue
		}
		testutil.Same(t, name, p.namesOf(history.Start), []string{c.start, c.boat})
	}
}
