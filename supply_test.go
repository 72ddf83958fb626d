package seabattle_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

var barrage = sb.Ability{Name: "barrage", MinCells: 2, Cells: 3, Stock: 9, Cost: 1, CellCost: 1, Rule: sb.NamedCells{}}

func TestSupply(t *testing.T) {
	freeShot := sb.Ability{Name: "free", Cells: 1, Stock: 1, Rule: sb.NamedCells{}}
	playScenes(t, map[string]scene{
		"a salvo shrinks, and the score decides": {
			rules: sb.Rules{Fleet: sb.Ships(3), Turns: sb.Salvo{Shots: 2}, Supply: sb.Supply{Start: 7, Shot: 2}},
			first: "A1-C1", script: `
			1 A2 B2 => first fired A2 miss; first fired B2 miss | 2 shoots 2
			2 A1 B2 => second fired A1 hit; second fired B2 miss | 1 shoots 1
			1 C2 => first fired C2 miss | 2 shoots 1
			2 C2 => second fired C2 miss; second wins: by-rule out of supply | over`},
		"a hit earns no shot that cannot be paid for": {
			rules: sb.Rules{Fleet: sb.Ships(3), Supply: sb.Supply{Start: 1, Shot: 1}}, first: "A1-C1", script: `
			1 A1 => first fired A1 hit; first missed-turn | 2 shoots 1
			2 A1 => second fired A1 hit; nobody wins: by-rule out of supply | over`},
		"turns are missed until a shot is saved up, from the start": {
			rules: sb.Rules{Fleet: sb.Ships(3), Supply: sb.Supply{PerTurn: 1, Shot: 2}}, first: "A1-C1", script: `
			1 A2 => first fired A2 miss | 2 shoots 1
			2 A2 => second fired A2 miss; first missed-turn; second missed-turn | 1 shoots 1`},
		"an ability takes a chosen number of cells, and is paid for": {
			rules: sb.Rules{Fleet: sb.Ships(3), Abilities: []sb.Ability{barrage}, Supply: sb.Supply{Start: 3, Shot: 1}},
			first: "A1-C1", script: `
			1 use barrage A2 => refused: barrage takes from 2 to 3 cells, not 1
			1 use barrage A2-D2 => refused: barrage takes from 2 to 3 cells, not 4
			1 use barrage A2-C2 => refused: barrage costs 4, and the supply is 3
			1 use barrage A2 F6 => first used barrage A2 F6; first fired A2 miss; first fired F6 miss | 2 shoots 1
			2 A2 => second fired A2 miss; first missed-turn | 2 shoots 1`},
		"the cheapest use is enough for a turn, which may go by while the supply grows": {
			rules: sb.Rules{
				Fleet: sb.Ships(3), Abilities: []sb.Ability{barrage}, Supply: sb.Supply{Start: 2, PerTurn: 1, Shot: 9},
			},
			first: "A1-C1", script: `
			1 shoot => first missed-turn | 2 shoots 0
			2 shoot => second missed-turn | 1 shoots 0`},
		"a player who can pay only for an ability may use it, or stop": {
			rules: sb.Rules{Fleet: sb.Ships(3), Abilities: []sb.Ability{freeShot}, Supply: sb.Supply{Shot: 1}},
			first: "A1-C1", script: `
			1 A1 => refused: a shot costs 1, and the supply is 0, so this turn has no shots
			1 shoot => first missed-turn | 2 shoots 0
			2 use free A1 => second used free A1; second fired A1 hit; second wins: by-rule out of supply | over`},
	})
}

func TestSupply_EndsAGameInRoundsOnlyWithARound(t *testing.T) {
	freeShot := sb.Ability{Name: "free", Cells: 1, Stock: 1, Needs: "torpedo boat", Rule: sb.NamedCells{}}
	playScenes(t, map[string]scene{
		"the second player misses the last reply": {
			rules: sb.Rules{Fleet: sb.Ships(3), Rounds: true, Supply: sb.Supply{Start: 2, Shot: 1}},
			first: "A1-C1", script: `
			1 A2 => first fired A2 miss | 2 shoots 1
			2 A1 => second fired A1 hit | 2 shoots 1
			2 A2 => second fired A2 miss | 1 shoots 1
			1 B2 => first fired B2 miss; second missed-turn; second wins: by-rule out of supply | over`},
		"an ability that was kept through the round does not begin another": {
			rules: sb.Rules{
				Fleet: sb.Ships(3, 1), Abilities: []sb.Ability{freeShot}, Rounds: true,
				Turns: sb.OneShotEach{}, Supply: sb.Supply{Start: 1, Shot: 1},
			},
			first: "A1-C1, F6", script: `
			1 F6 => first fired F6 sunk torpedo boat | 2 shoots 1
			2 F6 => second fired F6 sunk torpedo boat; nobody wins: by-rule out of supply | over`},
	})
}

func TestView_Supply(t *testing.T) {
	rules := sb.Rules{
		Fleet:     sb.Ships(3),
		Abilities: []sb.Ability{barrage},
		Supply:    sb.Supply{Start: 1, PerTurn: 4, Shot: 1},
	}
	g := scene{rules: rules, first: "A1-C1", script: `
		1 A1 => first fired A1 hit | 1 shoots 1
		1 use barrage A2 B2 => first used barrage A2 B2; first fired A2 miss; first fired B2 miss | 2 shoots 1
		2 A2 => second fired A2 miss | 1 shoots 1`}.play(t)
	var got [][2]int
	for moves := range g.MoveCount() + 1 {
		view := sb.Must(g.At(moves)).View(sb.Nobody)
		got = append(got, [2]int{view.Supply(sb.First), view.Supply(sb.Second)})
	}
	testutil.Same(t, "supply at each point", got, [][2]int{{5, 1}, {4, 1}, {1, 5}, {5, 4}})
}

func TestView_Supply_GrowsNoFurtherThanTheLimit(t *testing.T) {
	rules := sb.Rules{Fleet: sb.Ships(3), Supply: sb.Supply{Start: sb.MaxSupply - 1, PerTurn: 5, Shot: 1}}
	g := scene{rules: rules, first: "A1-C1", script: `
		1 A2 => first fired A2 miss | 2 shoots 1`}.play(t)
	testutil.Same(t, "standing", standingOf(g.View(sb.Nobody)), "turns 1:1, supply 999999:1000000, score 0:0")
}

func TestSide_View_KeepsTheTurnAndItsSupplyWhileAShotAwaitsItsAnswer(t *testing.T) {
	v := variant(sb.Rules{Fleet: sb.Ships(3), Supply: sb.Supply{PerTurn: 4, Shot: 1}})
	side := sb.Must(sb.NewSide(board(v, "A1-C1"), sb.First))
	_, _, err := side.Play(firstShoots("A1"))
	testutil.Refused(t, err, nil)
	testutil.Same(t, "standing", standingOf(side.View()), "turns 1:0, supply 4:0, score 0:0")
}

// alwaysFirst never passes the turn.
type alwaysFirst struct{}

func (alwaysFirst) NextTurn(sb.Record) (sb.Player, int) { return sb.First, 1 }

func TestSupply_PassesTheTurnWhateverTheRuleSays(t *testing.T) {
	rules := sb.Rules{Fleet: sb.Ships(3), Turns: alwaysFirst{}, Supply: sb.Supply{Start: 1, Shot: 1}}
	scene{rules: rules, first: "A1-C1", script: `
		1 A2 => first fired A2 miss; first missed-turn | 2 shoots 1`}.play(t)
}
