package seabattle_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func playScenes(t *testing.T, scenes map[string]scene) {
	for name, s := range scenes {
		t.Run(name, func(t *testing.T) { checkSaveAndViews(t, s.play(t)) })
	}
}

func TestRounds(t *testing.T) {
	bomb := sb.Ability{Name: "bomb", Cells: 1, Stock: 5, Needs: "destroyer", Rule: sb.NamedCells{}}
	playScenes(t, map[string]scene{
		"the last reply lasts until it misses": {
			rules: sb.Rules{Fleet: sb.Ships(2), Rounds: true}, first: "A1-B1", script: `
			1 A1 => first fired A1 hit | 1 shoots 1
			1 B1 => first fired B1 sunk destroyer | 2 shoots 1
			2 A1 => second fired A1 hit | 2 shoots 1
			2 A2 => second fired A2 miss; first wins: fleet-sunk | over`},
		"both fleets sunk are a draw": {
			rules: sb.Rules{Fleet: sb.Ships(1), Rounds: true}, first: "A1", script: `
			1 A1 => first fired A1 sunk torpedo boat | 2 shoots 1
			2 A1 => second fired A1 sunk torpedo boat; nobody wins: fleet-sunk | over`},
		"or go to the higher score": {
			rules: sb.Rules{Fleet: sb.Ships(2), SecondFleet: sb.Ships(1), Rounds: true, Scoring: sb.Points{}},
			first: "A1-B1", second: "A1", script: `
			1 A1 => first fired A1 sunk torpedo boat | 2 shoots 1
			2 A1 => second fired A1 hit | 2 shoots 1
			2 B1 => second fired B1 sunk destroyer; second wins: by-rule both fleets sunk | over`},
		"the first player gets no reply": {
			rules: sb.Rules{Fleet: sb.Ships(1), Rounds: true}, first: "A1", script: `
			1 A2 => first fired A2 miss | 2 shoots 1
			2 A1 => second fired A1 sunk torpedo boat; second wins: fleet-sunk | over`},
		"shots are kept through the round, and no longer": {
			rules: sb.Rules{Fleet: sb.Ships(1, 1), Turns: sb.SalvoPerShip{}, Rounds: true}, first: "A1, C1", script: `
			1 A1 A2 => first fired A1 sunk torpedo boat; first fired A2 miss | 2 shoots 2
			2 A1 A2 => second fired A1 sunk torpedo boat; second fired A2 miss | 1 shoots 1
			1 F6 => first fired F6 miss | 2 shoots 1`},
		"so are abilities": {
			rules: sb.Rules{Fleet: sb.Ships(2, 1), Abilities: []sb.Ability{bomb}, Rounds: true},
			first: "A1-B1, F6", script: `
			1 A1 => first fired A1 hit | 1 shoots 1
			1 B1 => first fired B1 sunk destroyer | 1 shoots 1
			1 C3 => first fired C3 miss | 2 shoots 1
			2 use bomb C3 => second used bomb C3; second fired C3 miss | 1 shoots 1
			1 C4 => first fired C4 miss | 2 shoots 1
			2 use bomb C4 => refused: bomb needs a destroyer, and none is left`},
		"there is no reply to a fleet that return fire has sunk": {
			rules: sb.Rules{Fleet: sb.Ships(1), SecondFleet: with(sb.Ships(2), submarine), Rounds: true},
			first: "A1", second: "submarine:A1, E6-F6", script: `
			1 A1 => first fired A1 sunk submarine; second fired-back A1 sunk torpedo boat | 1 shoots 1
			1 A2 => first fired A2 miss; second wins: fleet-sunk | over`},
		"a reply that must be missed ends the round": {
			rules: sb.Rules{
				Fleet:  sb.Fleet{{Size: 1, Count: 1}, {Role: sb.Mine, Count: 1, Effect: sb.MissTurn{}}},
				Rounds: true,
			},
			first: "A1, mine:C1", script: `
			1 F6 => first fired F6 miss | 2 shoots 1
			2 C1 => second fired C1 triggered mine | 1 shoots 1
			1 A1 => first fired A1 sunk torpedo boat; second missed-turn; first wins: fleet-sunk | over`},
	})
}

func TestRounds_PassTheTurnOnceAllIsSunkWhateverTheRuleSays(t *testing.T) {
	scene{rules: sb.Rules{Fleet: sb.Ships(1), Turns: alwaysFirst{}, Rounds: true}, first: "A1", script: `
		1 A1 => first fired A1 sunk torpedo boat | 2 shoots 1`}.play(t)
}

// drawAtOnce ends the game whenever it is asked.
type drawAtOnce struct{}

func (drawAtOnce) Judge(sb.Record) sb.Verdict { return sb.Verdict{Over: true, Why: "asked"} }

func TestRounds_AskAnEndRuleOnlyAtTheirEnd(t *testing.T) {
	scene{rules: sb.Rules{Fleet: sb.Ships(2), Ending: drawAtOnce{}, Rounds: true}, first: "A1-B1", script: `
		1 A2 => first fired A2 miss | 2 shoots 1
		2 A1 => second fired A1 hit | 2 shoots 1
		2 A2 => second fired A2 miss; nobody wins: by-rule asked | over`}.play(t)
}

func TestSalvoByClass(t *testing.T) {
	salvo := sb.SalvoByClass{Shots: map[string]int{"Destroyer": 3}}
	playScenes(t, map[string]scene{
		"ships that give no shots still give one": {
			rules: sb.Rules{Fleet: sb.Ships(2), Turns: sb.SalvoByClass{Shots: map[string]int{"destroyer": 0}}},
			first: "A1-B1", script: `
			1 A1 => first fired A1 hit | 2 shoots 1`},
		"a class that is not named gives one shot": {
			rules: sb.Rules{Fleet: sb.Ships(2, 1), Turns: salvo}, first: "A1-B1, F6", script: `
			1 A1 => refused: the number of cells to shoot is 4, not 1
			1 A1-D1 => first fired A1 hit; first fired B1 sunk destroyer; first fired C1 miss; ` +
				`first fired D1 miss | 2 shoots 1
			2 F6 => second fired F6 sunk torpedo boat | 1 shoots 3`},
	})
}

func TestView_Turns(t *testing.T) {
	g := scene{rules: sb.Rules{Fleet: sb.Ships(2, 1)}, first: "A1-B1, F6", script: `
		1 A1 => first fired A1 hit | 1 shoots 1
		1 A2 => first fired A2 miss | 2 shoots 1
		2 A2 => second fired A2 miss | 1 shoots 1
		1 A3 => first fired A3 miss | 2 shoots 1`}.play(t)
	var got [][2]int
	for _, then := range g.Steps() {
		view := then.View(sb.Nobody)
		got = append(got, [2]int{view.TurnCount(sb.First), view.TurnCount(sb.Second)})
	}
	testutil.Same(t, "turns after each move", got, [][2]int{{1, 0}, {1, 1}, {2, 1}, {2, 2}})
}
