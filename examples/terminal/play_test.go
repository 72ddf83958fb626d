package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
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
func rehearse(t *testing.T, args string) (game *seabattle.Game, placing, moves []string) {
	o := must(parseFlags(strings.Fields(args), pipe, io.Discard))
	v := must(o.variant())
	player := bot.New(bot.Config{}, rand.New(rand.NewPCG(o.seed, 99)))
	ours := must(player.Place(t.Context(), v))
	for _, piece := range ours.Pieces() {
		placing = append(placing, o.language.Class(piece.Class)+" "+spell(v, piece.Cells...))
	}
	game = must(seabattle.NewGame(ours, must(o.computer(enemyFleet, 0).Place(t.Context(), v))))
	for turn := game.Turn(); turn.Player != seabattle.Nobody; turn = game.Turn() {
		mover := player
		if turn.Player == enemy {
			mover = o.computer(aiming, turn.Seq)
		}
		move := must(mover.Move(t.Context(), game.View(turn.Player)))
		must(game.Play(move))
		if turn.Player == you {
			moves = append(moves, cmp.Or(spell(v, move.Cells...), "stay"))
		}
	}
	return game, append(placing, ""), moves
}

func TestAWholeGameOfEveryPreset(t *testing.T) {
	ownEvents := map[seabattle.EventKind]int{}
	for i, v := range seabattle.Presets() {
		language := render.Languages()[i%2]
		args := fmt.Sprintf("-seed 4 -preset %s -lang %v -scheme %v", v.Name(), language, seabattle.Schemes()[i%2])
		game, placing, moves := rehearse(t, args)
		out := typed(t, args, slices.Concat(placing, moves)...)

		view := must(game.Reveal(you))
		var story []string
		for event := range game.View(you).Events() {
			story = append(story, language.For(view).Event(event))
			if event.Player == you {
				ownEvents[event.Kind]++
			}
		}
		checkSays(t, out, story...)
		checkSays(t, out, render.ViewText(view, &render.Options{Language: language, Width: 80, Legend: true}))
		if got, want := strings.Count(out, "\n> "), len(placing)+len(moves); got != want {
			t.Errorf("%s: %d prompts for %d lines", args, got, want)
		}
	}
	if ownEvents[seabattle.Disclosed] == 0 || ownEvents[seabattle.Flew] == 0 {
		t.Errorf("the player must disclose and fly in some game: %v", ownEvents)
	}
}

func TestEveryLevelPlaysToTheEndOnAuto(t *testing.T) {
	inFolder(t, map[string]string{"small.json": `{"width": 5, "height": 5, "fleet": [{"size": 3, "count": 1}, {"size": 1, "count": 2}]}`})
	for _, level := range bot.Levels() {
		out := typed(t, "-rules small.json -random -seed 1 -level "+level.String(), slices.Repeat([]string{"auto"}, 25)...)
		checkSays(t, out, "House rules, 5×5", "no ships left.")
	}
}

func TestAMistakeAsksAgainAndChangesNothing(t *testing.T) {
	inFolder(t, nil)
	out := typed(t, "-random -seed 1 -save muddled.json",
		"", "hnit", "K1", "б3", "A1 A2", "stay", "A1"+strings.Repeat(" ", 10_000)+"x", "help", "board", "save", "\ufeff a 1\r", "A1", "h 5")
	checkSays(t, out, "Type help", "“hnit” means nothing", "K1 is off the board", "Б is Cyrillic", "> A1 A2", "Your shot.",
		"Another kind of move is owed.", "“…” means nothing", "resign give up", "Your fleet", "Saved.", "You fire at A1", "already", "You fire at H5")
	typed(t, "-random -seed 1 -save clean.json", "A1", "H5")
	if diff := gocmp.Diff(must(loadGame("clean.json")), must(loadGame("muddled.json"))); diff != "" {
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
	if got := []int{strings.Count(before, "■"), strings.Count(after, "■")}; !slices.Equal(got, []int{21, 41}) {
		t.Errorf("decks drawn, with one in the legend, before and after: %v", got)
	}
	checkSays(t, after, "You resign. The opponent wins.")
}

func TestAResumedGameGoesOnAsIfNeverLeft(t *testing.T) {
	inFolder(t, nil)
	const args = "-preset flying-dutchman -scheme cyrillic -seed 4"
	want, placing, moves := rehearse(t, args)
	steps := slices.Collect(want.Events())
	hit := slices.IndexFunc(steps, func(e seabattle.Event) bool { return e.Kind == seabattle.Flew && e.Player == you })
	made := 0 // before the player's first flight
	for _, e := range steps[:hit] {
		if e.Player == you {
			made++
		}
	}
	out := typed(t, args, slices.Concat(placing, moves[:made], []string{"save my game.json"})...)
	checkSays(t, out, "Saved.", "-resume my game.json")
	must(0, os.Rename("my game.json", "game.json"))

	checkSays(t, typed(t, "-seed 4 -resume game.json", moves[made:made+3]...), "hit (Flying Dutchman).", "Move your Flying Dutchman")
	got := must(loadGame("game.json"))
	if got.MoveCount() < steps[hit].Seq+2 || !got.Equal(must(want.At(got.MoveCount()))) {
		t.Errorf("after %d moves the save is another game", got.MoveCount())
	}
	if diff := gocmp.Diff([]string{"game.json"}, filesHere()); diff != "" {
		t.Error(diff)
	}
}

func TestASaveOverwritesNoOtherFile(t *testing.T) {
	inFolder(t, map[string]string{"notes.txt": "mine"})
	checkSays(t, typed(t, "-random", "save", "save notes.txt", "save nowhere/game.json"), "Name a file", "notes.txt: that file exists", "nowhere/game.json: ")
	if status, _, log := start(pipe, "-random -save notes.txt"); status != 1 || !strings.Contains(log, "that file exists") {
		t.Errorf("status %d: %s", status, log)
	}
	if text := string(must(os.ReadFile("notes.txt"))); text != "mine" {
		t.Errorf("the file holds %q", text)
	}
}

func TestAFailedSaveIsToldAndCanBeMadeElsewhere(t *testing.T) {
	inFolder(t, map[string]string{"file": ""})
	status, out, log := start(pipe, "-random -save file/game.json", "A1")
	checkSays(t, out, "not saved (file/game.json: ", "You fire at A1", "not saved")
	if status != 1 || !strings.Contains(log, "file/game.json: ") {
		t.Errorf("status %d: %s", status, log)
	}
	typed(t, "-random -save file/game.json", "A1", "save game.json")
	if moves := must(loadGame("game.json")).MoveCount(); moves == 0 {
		t.Error("the move was lost")
	}
}
