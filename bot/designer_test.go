package bot_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestEveryLevelPlaysEveryRulesFile(t *testing.T) {
	for _, text := range testutil.RulesFiles(t, "../examples/rules") {
		v := seabattle.Must(seabattle.LoadVariant(strings.NewReader(text)))
		for _, level := range bot.Levels() {
			t.Run(v.Name()+"/"+level.String(), func(t *testing.T) {
				t.Parallel()
				if level == bot.Expert {
					testutil.Long(t)
				}
				bots := [2]bot.Maker{bot.Config{Level: level}.Bot, bot.Config{Level: bot.Random}.Bot}
				match := bot.Match{Variant: v, Bots: bots, Games: 1, MoveTime: time.Minute}
				testutil.Same(t, "faults", seabattle.Must(match.Play(t.Context(), seed(1))).Faults, [2]string{})
			})
		}
	}
}

// gameOn starts a game in which both players have the same board.
func gameOn(rules seabattle.Rules, board string) *seabattle.Game {
	b := seabattle.Must(seabattle.ParseBoard(variantOf(rules), board))
	return seabattle.Must(seabattle.NewGame(b, b))
}

// fire plays one shot for whoever is next, at each of the cells.
func fire(g *seabattle.Game, cells ...string) {
	for _, name := range cells {
		seabattle.Must(g.Play(g.Turn().Move(at(name))))
	}
}

func nextMove(t *testing.T, level bot.Level, g *seabattle.Game) seabattle.Move {
	move := seabattle.Must(computer(level, 1).Move(t.Context(), g.View(g.Turn().Player)))
	testutil.Same(t, "the fault in "+move.String(), g.View(move.Player).Check(move), nil)
	return move
}

// anyCells is a user's rule that does what NamedCells does.
type anyCells struct{}

func (anyCells) Plan(_ seabattle.Record, m seabattle.Move) (seabattle.Plan, error) {
	return seabattle.Plan{Fire: m.Cells}, nil
}

func TestExpertAimsFreelyChosenCellsAsASalvo(t *testing.T) {
	for _, rule := range []seabattle.MoveRule{seabattle.NamedCells{}, anyCells{}} {
		rules := seabattle.MustPreset("salvo").Rules()
		rules.Turns = seabattle.OneShotEach{}
		rules.Fleet = seabattle.Ships(3)
		rules.Abilities = []seabattle.Ability{{Name: "four", Cells: 4, Stock: 1, Rule: rule}}
		g := gameOn(rules, "D5-F5")
		fire(g, "E5", "A1")
		cells := nextMove(t, bot.Expert, g).Cells
		slices.SortFunc(cells, seabattle.Coord.Compare)
		testutil.Same(t, "cells", cells, []seabattle.Coord{at("E4"), at("D5"), at("F5"), at("E6")})
	}
}

func withShells(shells int) seabattle.Rules {
	barrage := seabattle.Ability{MinCells: 2, Cells: 4, CellCost: 1, Stock: 35, Rule: seabattle.NamedCells{}}
	barrage.Name = "barrage"
	return seabattle.Rules{
		Turns:     seabattle.OneShotEach{},
		Supply:    seabattle.Supply{Start: shells, Shot: 1},
		Abilities: []seabattle.Ability{barrage},
	}
}

func TestExpertChoosesHowManyShellsToFire(t *testing.T) {
	hurried := withShells(30)
	hurried.Ending = seabattle.TurnLimit{Turns: 5}
	for name, tt := range map[string]struct {
		rules seabattle.Rules
		want  int
	}{
		"enough to sink the fleet":    {withShells(80), 4},
		"too few, and time to aim":    {withShells(30), 1},
		"too few, and also few turns": {hurried, 4},
	} {
		testutil.Same(t, name, len(nextMove(t, bot.Expert, newGame(variantOf(tt.rules), 1)).Cells), tt.want)
	}
}

func TestExpertSavesForTheBetterWeapon(t *testing.T) {
	star := seabattle.Pattern{Rows: []string{"#.#", ".#.", "#.#"}}
	rules := seabattle.MustPreset("milton-bradley").Rules()
	rules.Abilities = []seabattle.Ability{
		{Name: "double", Cells: 2, Cost: 32, Stock: 9, Rule: seabattle.NamedCells{}},
		{Name: "star", Cells: 1, Cost: 48, Stock: 9, Rule: star},
		{Name: "bomb", Cells: 1, Cost: 900, Stock: 9, Rule: seabattle.Pattern{Rows: []string{"###", "###", "###"}}},
	}
	for start, want := range map[int]string{36: "", 44: "star", 896: "star"} {
		rules.Supply = seabattle.Supply{Start: start, PerTurn: 4, Shot: 1}
		testutil.Same(t, "the ability", nextMove(t, bot.Expert, newGame(variantOf(rules), 1)).Ability, want)
	}
}

func TestATurnOfNoShots(t *testing.T) {
	g := newGame(variantOf(seabattle.Rules{
		Supply:    seabattle.Supply{Start: 1, Shot: 2},
		Abilities: []seabattle.Ability{{Name: "dart", Cells: 1, Cost: 1, Stock: 1, Rule: seabattle.NamedCells{}}},
	}), 1)
	testutil.Same(t, "the hunter's cells", len(nextMove(t, bot.Hunter, g).Cells), 0)
	testutil.Same(t, "the expert's ability", nextMove(t, bot.Expert, g).Ability, "dart")
}

func TestExpertFinishesTheShipThatIsWorthMost(t *testing.T) {
	for class, want := range map[string]string{"Left": "B1", "Right": "I10"} {
		g := gameOn(seabattle.Rules{
			Answers: seabattle.NameHits, Turns: seabattle.OneShotEach{},
			Fleet:   seabattle.Fleet{{Name: "left", Size: 2, Count: 1}, {Name: "right", Size: 2, Count: 1}},
			Scoring: seabattle.Points{Hit: 1, SunkByClass: map[string]int{class: 50}},
			Ending:  seabattle.TurnLimit{Turns: 5},
		}, "left A1-B1\nright I10-J10")
		fire(g, "A1", "E1", "A2", "E2", "J10", "E3", "J9", "E4")
		testutil.Same(t, "the last shot", nextMove(t, bot.Expert, g).Cells, []seabattle.Coord{at(want)})
	}
}

func withRadarAndSail() seabattle.Rules {
	return seabattle.Rules{
		Fleet: seabattle.Ships(2), Turns: seabattle.OneShotEach{},
		Abilities: []seabattle.Ability{
			{Name: "radar", Cells: 1, Stock: 1, Rule: radar{}},
			{Name: "sail", Stock: 1, Rule: seabattle.MoveShip{}},
		},
	}
}

func TestExpertMovesAShipOnlyIfAReadingHasFoundIt(t *testing.T) {
	afterRadarAt := func(cell string) *seabattle.Game {
		g := gameOn(withRadarAndSail(), "D5-E5")
		seabattle.Must(g.Play(g.Turn().Use("radar", at("A1"))))
		seabattle.Must(g.Play(g.Turn().Use("radar", at(cell))))
		return g
	}
	testutil.Same(t, "after a reading elsewhere", nextMove(t, bot.Expert, afterRadarAt("A9")).Action, seabattle.Shoot)

	g := afterRadarAt("A5")
	use := nextMove(t, bot.Expert, g)
	testutil.Same(t, "the ability", use.Ability, "sail")
	seabattle.Must(g.Play(use))
	seabattle.Must(g.Play(nextMove(t, bot.Expert, g)))
	for _, deck := range g.View(seabattle.First).Pieces(seabattle.First)[0].Cells {
		if deck.Row == at("A5").Row {
			t.Errorf("the ship is at %v, in the row of the reading", deck)
		}
	}
}

func TestMemoryLearnsAFleetThatMovedAsItWasPlaced(t *testing.T) {
	g := gameOn(withRadarAndSail(), "D5-E5")
	seabattle.Must(g.Play(g.Turn().Use("sail")))
	seabattle.Must(g.Play(g.Turn().MoveShip(at("D5"), at("A1"), at("B1"))))
	fire(g, "A1", "J10", "B1")
	var memory, placed bot.Memory
	view := seabattle.Must(g.Reveal(seabattle.Second))
	testutil.Same(t, "error", memory.Learn(view), nil)
	testutil.Same(t, "error", placed.LearnBoard(seabattle.Must(seabattle.ParseBoard(view.Variant(), "D5-E5"))), nil)
	testutil.Same(t, "error", placed.LearnShots(view.ChartOf(seabattle.Second)), nil)
	stored := func(m bot.Memory) string { return string(seabattle.Must(json.Marshal(m))) }
	testutil.Same(t, "memory", stored(memory), stored(placed))
}
