package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

// rehearse plays beforehand the game that some flags give, with a bot in the
// player's seat, and returns it with the lines that type that bot's part.
func rehearse(t *testing.T, args string, level bot.Level) (game *seabattle.Game, placing, moves []string) {
	o := parsed(args)
	v := seabattle.Must(o.variant())
	player := bot.New(bot.Config{Level: level}, rand.New(rand.NewPCG(o.seed, 99)))
	ours := seabattle.Must(player.Place(t.Context(), v.For(you)))
	for _, piece := range ours.Pieces() {
		placing = append(placing, o.language.Class(piece.Class)+" "+v.Scheme().FormatCoords(piece.Cells...))
	}
	theirs := seabattle.Must(o.computer(enemyFleet, 0).Place(t.Context(), v.For(enemy)))
	game = seabattle.Must(seabattle.NewGame(ours, theirs))
	for turn := game.Turn(); turn.Player != seabattle.Nobody; turn = game.Turn() {
		mover := player
		if turn.Player == enemy {
			mover = o.computer(aiming, turn.Seq)
		}
		move := seabattle.Must(mover.Move(t.Context(), game.View(turn.Player)))
		seabattle.Must(game.Play(move))
		if turn.Player == you {
			line := move.Ability + " " + v.Scheme().FormatCoords(move.Cells...)
			moves = append(moves, cmp.Or(strings.TrimSpace(line), "stay"))
		}
	}
	return game, append(placing, ""), moves
}

// checkWholeGame types a rehearsed game, and checks what is told after each line.
func checkWholeGame(t *testing.T, args string, level bot.Level) *seabattle.Game {
	t.Helper()
	game, placing, moves := rehearse(t, args, level)
	out := typed(t, args, slices.Concat(placing, moves)...)
	if got, want := strings.Count(out, "\n> "), len(placing)+len(moves); got != want {
		t.Fatalf("%s: %d prompts for %d lines", args, got, want)
	}
	language := parsed(args).language
	shown := screens(out)[len(placing):]
	told := 0
	for _, then := range game.Steps() {
		if then.Turn().Player == enemy {
			continue
		}
		view := then.View(you)
		events := slices.Collect(view.Events())
		shown = shown[1:]
		checkSays(t, shown[0], language.For(view).Summary(view, slices.Values(events[told:])))
		told = len(events)
	}
	drawing := &render.Options{Language: language, Width: 80, Legend: true, Remaining: true}
	checkSays(t, shown[0], render.ViewText(seabattle.Must(game.Reveal(you)), drawing))
	return game
}

func inEachAlphabet(i int) string {
	schemes := []seabattle.Scheme{seabattle.Latin, seabattle.Cyrillic, seabattle.Greek}
	return fmt.Sprintf(" -lang %v -scheme %v", render.Languages()[i%3], schemes[i%3])
}

func TestAWholeGameOfEveryPreset(t *testing.T) {
	skipIfShort(t)
	ownEvents := map[seabattle.EventKind]int{}
	for i, preset := range presetFlags(slices.Concat(seabattle.Presets(), seabattle.HousePresets())) {
		for event := range checkWholeGame(t, "-seed 4 "+preset+inEachAlphabet(i), bot.Hunter).Events() {
			if event.Player == you {
				ownEvents[event.Kind]++
			}
		}
	}
	if ownEvents[seabattle.Disclosed] == 0 || ownEvents[seabattle.Flew] == 0 {
		t.Errorf("the player must disclose and fly in some game: %v", ownEvents)
	}
}

// The random level is the one that uses every ability.
func TestAWholeGameOfEveryRulesFileInEveryLanguage(t *testing.T) {
	skipIfShort(t)
	used := map[string]bool{}
	for _, rules := range rulesFlags(t) {
		for i := range render.Languages() {
			for _, move := range checkWholeGame(t, "-seed 4 "+rules+inEachAlphabet(i), bot.Random).Moves() {
				if move.Player == you {
					used[move.Ability] = true
				}
			}
		}
	}
	if !used["sail"] || !used["barrage"] || !used["double"] {
		t.Errorf("the player used only %v", used)
	}
}

func TestEveryLevelPlaysToTheEndOnAuto(t *testing.T) {
	inFolder(t, map[string]string{
		"small.json": `{"width": 5, "height": 5, "fleet": [{"size": 3, "count": 1}, {"size": 1, "count": 2}]}`,
	})
	for _, level := range bot.Levels() {
		args := "-rules small.json -random -seed 1 -level " + level.String()
		out := typed(t, args, slices.Repeat([]string{"auto"}, 25)...)
		checkSays(t, out, "House rules, 5×5", "none left", " win")
	}
}

func TestAMistakeAsksAgainAndChangesNothing(t *testing.T) {
	inFolder(t, nil)
	out := typed(t, "-random -seed 1 -save muddled.json",
		"", "hnit", "K1", "б3", "A1 A2", "stay", "A1"+strings.Repeat(" ", 10_000)+"x", "help", "board",
		"save", "\ufeff a 1\r", "A1", "h 5")
	checkSays(t, out, "Type help", "no cell in “hnit”", "K1 is off the board", "Б is Cyrillic", "> A1 A2", "Your shot.",
		"no cell in “stay”", "no cell in “…”", "resign give up", "Your fleet", "Saved.",
		"You fire at A1", "already", "You fire at H5")
	typed(t, "-random -seed 1 -save clean.json", "A1", "H5")
	if diff := gocmp.Diff(refereed("clean.json"), refereed("muddled.json")); diff != "" {
		t.Error(diff)
	}
}

func TestEndOfInputAndQuitLeaveQuietly(t *testing.T) {
	for _, args := range []string{"", "-random", "-paper -level hunter"} {
		if out := typed(t, args); !strings.HasSuffix(out, "\n> \n") {
			t.Errorf("%q ends with %q", args, out[len(out)-20:])
		}
		if out := typed(t, args, "Выход", "help"); !strings.HasSuffix(out, "\n> Выход\n") {
			t.Errorf("%q goes on after quit:\n%s", args, out)
		}
	}
}

func TestResigningShowsTheOtherFleet(t *testing.T) {
	before, after, _ := strings.Cut(typed(t, "-random", "resign"), "> resign")
	if got := []int{decksDrawn(before), decksDrawn(after)}; !slices.Equal(got, []int{20, 40}) {
		t.Errorf("decks drawn, before and after: %v", got)
	}
	checkSays(t, after, "You resign. The opponent wins.")
}

func TestTheLotFallsBothWays(t *testing.T) {
	fell := map[bool]int{}
	for seed := range 12 {
		out := typed(t, fmt.Sprint("-random -first lot -seed ", seed))
		yours := strings.Contains(out, "The lot gives you")
		fell[yours]++
		if yours == strings.Contains(out, "The opponent fires") {
			t.Errorf("the first move is not the lot's:\n%s", out)
		}
	}
	if len(fell) != 2 {
		t.Errorf("the lot always falls one way: %v", fell)
	}
}

func TestAbilitiesAreListedPreviewedAndUsedUp(t *testing.T) {
	shown := screens(typed(t, "-preset arsenal -random -seed 1", "help", "preview bomb E5", "bomb E5",
		"bomb A1", "sonar H8"))
	checkSays(t, shown[1], "2 × cross:", "bomb:", "preview bomb E5")
	checkSays(t, shown[2], "aimed at")
	checkSays(t, shown[3], "You use the bomb at E5: 2 hits", "1 hit", "6 misses.")
	checkSays(t, shown[4], "used up")
	checkSays(t, shown[5], "G7-I9")
}

func TestTheScoreIsToldOnceOnEachScreen(t *testing.T) {
	out := typed(t, "-rules ../rules/most-points.json -random -seed 1", slices.Repeat([]string{"auto"}, 30)...)
	for _, screen := range screens(out) {
		if strings.Count(screen, "Score:") != 1 {
			t.Errorf("the screen is\n%s", screen)
		}
	}
}

func TestThePreviewOfAShipsMoveIsOnTheOwnGrid(t *testing.T) {
	const args = "-rules ../rules/sailing-ships.json -seed 1"
	out := typed(t, args, "A1-D1", "random", "start", "sail", "preview A1 A2-D2")
	if !strings.Contains(out, "\n 2 ◎ ◎ ◎ ◎") {
		t.Errorf("the marks are not on the left grid:\n%s", out)
	}
}

func TestAShipSailsOrStays(t *testing.T) {
	const args = "-rules ../rules/sailing-ships.json -seed 1"
	out := typed(t, args, "A1-D1", "random", "start", "sail", "A1 A1-D1", "sail", "stay")
	checkSays(t, out, "> sail", "then its new cells", "> A1 A1-D1", "Your shot.", "> stay", "Your shot.")
}
