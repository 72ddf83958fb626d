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

func TestHistory_KeepsAShipOnItsDisclosedCellWhileAFlightIsOwed(t *testing.T) {
	p := problemOf(t, ghostRules(), disclosed("A3"), shot("A1", seabattle.Hit, "ghost"))
	history := seabattle.Must(p.History([]Spot{p.spotAt(0, "A3 B4"), p.spotAt(1, "E5")}))
	testutil.Same(t, "the start", p.namesOf(history.Start), []string{"A1A2A3", "E5"})

	p = problemOf(t, ghostRules(), disclosed("E5"), shot("A1", seabattle.Hit, "ghost"))
	_, err := p.History([]Spot{p.spotAt(0, "D5 E5"), p.spotAt(1, "E1")})
	testutil.Refused(t, err, seabattle.ErrGaveUp, "ghost")
}

func TestHistory_AssumesFlightsOnlyIfTheChartCannotBeAGames(t *testing.T) {
	wound := shot("A1", seabattle.Hit, "ghost")
	salvo := seabattle.Salvo{Shots: 3}
	for name, c := range map[string]struct {
		turns seabattle.TurnRule
		notes []note
		boat  string
		start string // of the moving ship; empty if it has none
	}{
		"a flight is owed":        {salvo, []note{wound, miss("A2")}, "A5", "A1B1C1"},
		"the boat is in the way":  {salvo, []note{wound, miss("A2")}, "D1", ""},
		"a reading between shots": {salvo, []note{wound, reading("E3", 0), miss("A2")}, "D1", ""},
		"no one place fits":       {salvo, []note{wound, miss("A2"), miss("B1")}, "D1", "A1A2A3"},
		"each shot is a move":     {seabattle.OneShotEach{}, []note{wound, miss("A2")}, "D1", "A1A2A3"},
	} {
		rules := ghostRules()
		rules.Turns = c.turns
		p := problemOf(t, rules, c.notes...)
		history, err := p.History([]Spot{p.spotAt(0, "D5 E5"), p.spotAt(1, c.boat)})
		if c.start == "" {
			testutil.Refused(t, err, seabattle.ErrGaveUp, "ghost")
			continue
		}
		testutil.Same(t, name, p.namesOf(history.Start), []string{c.start, c.boat})
	}
}
