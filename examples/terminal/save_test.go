package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

func TestAResumedGameGoesOnAsIfNeverLeft(t *testing.T) {
	inFolder(t, nil)
	const args = "-preset flying-dutchman -scheme cyrillic -seed 4"
	want, placing, moves := rehearse(t, args, bot.Hunter)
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

	checkSays(t, typed(t, "-seed 4 -resume game.json", moves[made:made+3]...), "hit (Flying Dutchman).",
		"Move your Flying Dutchman")
	got := refereed("game.json")
	if got.MoveCount() < steps[hit].Seq+2 || !got.Equal(seabattle.Must(want.At(got.MoveCount()))) {
		t.Errorf("after %d moves the save is another game", got.MoveCount())
	}
	if diff := cmp.Diff([]string{"game.json"}, filesHere()); diff != "" {
		t.Error(diff)
	}
}

func TestASaveOverwritesNoOtherFile(t *testing.T) {
	inFolder(t, map[string]string{"notes.txt": "mine"})
	checkSays(t, typed(t, "-random", "save", "save notes.txt", "save nowhere/game.json"), "Name a file",
		"notes.txt: that file exists", "nowhere/game.json: ")
	status, _, log := start(pipe, "-random -save notes.txt")
	if status != 1 || !strings.Contains(log, "that file exists") {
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

// testdata/second-seat.json is never written again: every later version must read it.
func TestASaveKeepsThePlayersSeat(t *testing.T) {
	golden := string(seabattle.Must(os.ReadFile("testdata/second-seat.json")))
	newer := strings.Replace(golden, `"version": 1`, `"version": 2`, 1)
	inFolder(t, map[string]string{"old.json": golden, "newer.json": newer})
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
	_, out, log := start(terminal{width: 80}, "-random -seed 1 -memory me.json -save game.json", "A1",
		"resign", "again", "B2", "resign", "")
	checkSays(t, out, "You fire at A1", "Type again for a rematch", "Placed at random", "You fire at B2", "Type again")
	first := slices.Collect(refereed("game.json").Events())[0]
	if games() != 2 || log != "" || first.Shot.At.String() != "A1" {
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
	_, out, _ := start(terminal{width: 80}, "-random -seed 1 -save g.json", "A1", "resign", "again",
		"B2", "resign", "again", "C7", "quit")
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
