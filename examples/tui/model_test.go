package main

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
)

func everyGame(t *testing.T) map[string]options {
	games := map[string]options{}
	for _, v := range slices.Concat(seabattle.Presets(), seabattle.HousePresets()) {
		games[v.Name()] = options{preset: v.Name()}
	}
	files := seabattle.Must(filepath.Glob("../rules/*.json"))
	if len(files) == 0 {
		t.Fatal("there are no rules files")
	}
	for _, file := range files {
		games[filepath.Base(file)] = options{rules: file}
	}
	return games
}

// moveAtRandom uses only keys, and fails if one that the screen offered is refused.
func (p player) moveAtRandom(rng *rand.Rand) {
	before := p.game.MoveCount()
	if rng.IntN(3) == 0 {
		p.keys(strings.Repeat("tab ", rng.IntN(6)))
	}
	for p.game.MoveCount() == before {
		next := p.choice.Next()
		_, err := p.choice.Move()
		isLegal := err == nil
		switch {
		case isLegal && (len(next) == 0 || rng.IntN(4) == 0):
			p.keys("s")
		case len(next) == 0 && p.choice.Ability() != "": // it has nowhere left to be aimed
			p.keys("esc")
		default:
			p.pickByKeys(next[rng.IntN(len(next))])
		}
		if p.refusal != nil {
			p.t.Fatalf("%v:\n%s", p.refusal, p.View())
		}
	}
}

func TestAWholeGameOfEveryPresetAndRulesFile(t *testing.T) {
	endings := map[seabattle.Player]string{you: "You win!", enemy: "The opponent wins.", seabattle.Nobody: "draw"}
	for name, o := range everyGame(t) {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, o)
			p.sees("Place the", "q: quit")
			p.keys("f s")
			rng := rand.New(rand.NewPCG(1, 2))
			for moves := 0; p.game.Turn().Player == you; moves++ {
				if moves%8 == 0 {
					p.sees(p.words().Turn(p.game.Turn()), "q: quit")
				}
				p.moveAtRandom(rng)
			}
			outcome, over := p.game.Outcome()
			if !over {
				t.Fatalf("the computer did not move: %v", p.refusal)
			}
			p.sees(endings[outcome.Winner], "The game is over.")
		})
	}
}

func TestPlacingByKeysAndMouse(t *testing.T) {
	p := newPlayer(t, options{})
	p.keys("s")
	p.sees("Place the battleship.", "not all placed")
	p.keys("enter down")
	p.sees("Place the cruiser.", "would touch the battleship")
	p.click(you, "J", "3")
	p.sees("off the board")
	p.receive(tea.MouseMsg{Action: tea.MouseActionPress, Button: tea.MouseButtonRight})
	p.click(you, "J", "3")
	p.click(you, "B", "1") // lifts the battleship by its second deck
	p.click(you, "E", "10")
	if diff := cmp.Diff("battleship: D10-G10\ncruiser: J3-J5", strings.TrimSpace(p.board.String())); diff != "" {
		t.Error(diff)
	}
}

func TestAClickFiresOnlyOnTheEnemysGrid(t *testing.T) {
	p := newPlayer(t, options{preset: "milton-bradley"})
	p.keys("f s")
	p.click(you, "E", "6")
	p.click(enemy, "G", "7")
	p.sees("You fire at G7", "The opponent fires")
	p.click(enemy, "G", "7")
	p.sees("G7 has already been fired at.")
	if got := p.game.MoveCount(); got != 2 {
		t.Errorf("%d moves, want one of each player", got)
	}
}

func TestALargeBoardScrollsUnderTheCursor(t *testing.T) {
	p := newPlayer(t, options{preset: "flying-dutchman"})
	p.keys("f s " + strings.Repeat("right down ", 30))
	p.sees("↔ ↕")
	p.click(enemy, "S", "19")
	p.sees("S19")
	p.receive(tea.WindowSizeMsg{Width: 120, Height: 40})
	p.click(enemy, "A", "2")
	p.sees("A2")
	for _, side := range []int{0, 1, 12} {
		p.receive(tea.WindowSizeMsg{Width: side, Height: side})
		p.keys("left enter")
		if p.View() == "" {
			t.Errorf("nothing is drawn at %d×%[1]d", side)
		}
	}
}

func TestTabChoosesAnAbilityAndEscapeDropsIt(t *testing.T) {
	p := newPlayer(t, options{preset: "arsenal"})
	p.keys("f s tab tab")
	p.sees("[bomb]", "the 3×3 square")
	p.keys("esc")
	p.sees("Your shot.")
	p.keys("tab tab enter")
	if got := p.game.Moves()[0]; got.Ability != "bomb" {
		t.Errorf("the move is %v", got)
	}
}

func TestNothingIsPickedWhileTheComputerThinks(t *testing.T) {
	p := newPlayer(t, options{preset: "milton-bradley"})
	p.keys("f s")
	_, thinking := p.Update(tea.KeyMsg{Type: tea.KeyEnter})
	p.keys("right enter")
	p.sees("It is not your turn.")
	p.runCommands(thinking)
	p.sees("Your shot.")
	if got := p.game.MoveCount(); got != 2 {
		t.Errorf("%d moves, want one of each player", got)
	}
}
