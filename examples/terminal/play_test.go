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
	o := seabattle.Must(parseFlags(strings.Fields(args), pipe, io.Discard))
	v := seabattle.Must(o.variant())
	player := bot.New(bot.Config{}, rand.New(rand.NewPCG(o.seed, 99)))
	ours := seabattle.Must(player.Place(t.Context(), v.For(you)))
	for _, piece := range ours.Pieces() {
		placing = append(placing, o.language.Class(piece.Class)+" "+spell(v, piece.Cells...))
	}
	game = seabattle.Must(seabattle.NewGame(ours, seabattle.Must(o.computer(enemyFleet, 0).Place(t.Context(), v.For(enemy)))))
	for turn := game.Turn(); turn.Player != seabattle.Nobody; turn = game.Turn() {
		mover := player
		if turn.Player == enemy {
			mover = o.computer(aiming, turn.Seq)
		}
		move := seabattle.Must(mover.Move(t.Context(), game.View(turn.Player)))
		seabattle.Must(game.Play(move))
		if turn.Player == you {
			moves = append(moves, cmp.Or(strings.TrimSpace(move.Ability+" "+spell(v, move.Cells...)), "stay"))
		}
	}
	return game, append(placing, ""), moves
}

func TestAWholeGameOfEveryPreset(t *testing.T) {
	skipIfShort(t)
	ownEvents := map[seabattle.EventKind]int{}
	for i, v := range slices.Concat(seabattle.Presets(), seabattle.HousePresets()) {
		language := render.Languages()[i%3]
		args := fmt.Sprintf("-seed 4 -preset %s -lang %v -scheme %v", v.Name(), language, []seabattle.Scheme{seabattle.Latin, seabattle.Cyrillic, seabattle.Greek}[i%3])
		game, placing, moves := rehearse(t, args)
		out := typed(t, args, slices.Concat(placing, moves)...)

		view := seabattle.Must(game.Reveal(you))
		story := language.For(view).Events(game.View(you).Events())
		for event := range game.View(you).Events() {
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
	checkSays(t, out, "Type help", "no cell in “hnit”", "K1 is off the board", "Б is Cyrillic", "> A1 A2", "Your shot.",
		"no cell in “stay”", "no cell in “…”", "resign give up", "Your fleet", "Saved.", "You fire at A1", "already", "You fire at H5")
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
	seabattle.Must(0, os.Rename("my game.json", "game.json"))

	checkSays(t, typed(t, "-seed 4 -resume game.json", moves[made:made+3]...), "hit (Flying Dutchman).", "Move your Flying Dutchman")
	got := refereed("game.json")
	if got.MoveCount() < steps[hit].Seq+2 || !got.Equal(seabattle.Must(want.At(got.MoveCount()))) {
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
	if text := string(seabattle.Must(os.ReadFile("notes.txt"))); text != "mine" {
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
	if moves := refereed("game.json").MoveCount(); moves == 0 {
		t.Error("the move was lost")
	}
}

func TestTheLotFallsBothWays(t *testing.T) {
	fell := map[bool]int{}
	for seed := range 12 {
		out := typed(t, fmt.Sprint("-random -first lot -seed ", seed))
		yours := strings.Contains(out, "The lot gives you")
		if fell[yours]++; yours == strings.Contains(out, "The opponent fires") {
			t.Errorf("the first move is not the lot's:\n%s", out)
		}
	}
	if len(fell) != 2 {
		t.Errorf("the lot always falls one way: %v", fell)
	}
}

// testdata/second-seat.json is never written again: every later version must read it.
func TestASaveKeepsThePlayersSeat(t *testing.T) {
	golden := string(seabattle.Must(os.ReadFile("testdata/second-seat.json")))
	inFolder(t, map[string]string{"old.json": golden, "newer.json": strings.Replace(golden, `"version": 1`, `"version": 2`, 1)})
	typed(t, "-random -first computer -seed 1 -save new.json", "A1")
	for _, path := range []string{"old.json", "new.json"} {
		checkSays(t, typed(t, "-resume "+path, "J10"), "Your shot.", "You fire at J10")
		if _, seat, err := loadGame(path); seat != seabattle.Second || err != nil {
			t.Errorf("%s: the seat is %v: %v", path, seat, err)
		}
	}
	if status, _, log := start(pipe, "-resume newer.json"); status != 1 || !strings.Contains(log, "version") {
		t.Errorf("status %d: %s", status, log)
	}
}

func TestTheComputerLearnsAcrossRematchesAndRuns(t *testing.T) {
	inFolder(t, nil)
	games := func() int { return seabattle.Must(loadMemory("me.json")).Games() }
	_, out, log := start(terminal{width: 80}, "-random -seed 1 -memory me.json -save game.json", "A1", "resign", "again", "B2", "resign", "")
	checkSays(t, out, "You fire at A1", "Type again for a rematch", "Placed at random", "You fire at B2", "Type again")
	if first := slices.Collect(refereed("game.json").Events())[0]; games() != 2 || log != "" || first.Shot.At.String() != "A1" {
		t.Errorf("%d games are remembered, and the save begins with %v: %s", games(), first, log)
	}
	typed(t, "-random -memory me.json", "A1", "resign")
	typed(t, "-resume game.json -memory me.json") // it is over, and was learned
	if games() != 3 {
		t.Errorf("%d games are remembered, want 3", games())
	}
}

func TestARematchIsKeptInANewFile(t *testing.T) {
	inFolder(t, map[string]string{"g-rematch-1.json": "mine"})
	_, out, _ := start(terminal{width: 80}, "-random -seed 1 -save g.json", "A1", "resign", "again", "B2", "resign", "again", "C7", "quit")
	checkSays(t, out, "kept in g-rematch-2.json", "kept in g-rematch-3.json", "-resume g-rematch-3.json")
	for path, want := range map[string]string{"g.json": "A1", "g-rematch-2.json": "B2", "g-rematch-3.json": "C7"} {
		if first := slices.Collect(refereed(path).Events())[0]; first.Shot.At.String() != want {
			t.Errorf("%s begins with %v, want %s", path, first, want)
		}
	}
	if kept := seabattle.Must(os.ReadFile("g-rematch-1.json")); string(kept) != "mine" {
		t.Errorf("another file was overwritten with %s", kept)
	}
}

func TestAbilitiesAreListedPreviewedAndUsedUp(t *testing.T) {
	shown := screens(typed(t, "-preset arsenal -random -seed 1", "help", "preview bomb E5", "bomb E5", "bomb A1", "sonar H8"))
	checkSays(t, shown[1], "2 × cross:", "bomb:", "preview bomb E5")
	checkSays(t, shown[2], "aimed at")
	checkSays(t, shown[3], "You use the bomb at E5", "You fire at D4", "You fire at F6")
	checkSays(t, shown[4], "used up")
	checkSays(t, shown[5], "G7-I9")
}
