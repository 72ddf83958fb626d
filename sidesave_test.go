package seabattle_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestSide_Save_RoundTripAtEveryMessage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pair, rng := drawSidePair(t)
		pair.playOn(t, rapid.IntRange(0, 60).Draw(t, "moves before"), rng)
		pair.reload = true
		pair.playOn(t, 5, rng)
	})
}

// goldenSide is the second player's, after a mine, a disclosure and flights on
// both boards, while its dying shot awaits an answer.
func goldenSide(t testing.TB) *sb.Side {
	v := sb.Must(sb.NewVariant(sb.Rules{Name: "golden", Width: 6, Height: 6, Fleet: sb.Fleet{
		{Name: "dutchman", Size: 3, Count: 1, Shape: sb.Joined, Moves: true},
		{Role: sb.Mine, Count: 1},
		{Role: sb.Submarine, Count: 1},
	}}))
	b := board(v, "dutchman:A1 B1 C2, mine:F1, submarine:F6")
	pair := newSidePair(b, b)
	pair.reload = true
	for _, named := range []string{"F1", "A1", "B1", "", "D4", "A1", "A5 B6"} {
		pair.play(t, pair.referee.Turn().Move(cells(named)...))
	}
	shot, _, _ := pair.sides[sb.First].Play(firstShoots("F6"))
	if _, _, err := pair.sides[sb.Second].Receive(shot[0]); err != nil {
		t.Fatal(err)
	}
	return pair.sides[sb.Second]
}

// The file is never written again: every later version must load it.
func goldenSideSave() string { return string(sb.Must(os.ReadFile("testdata/side-v1.json"))) }

func TestLoadSide_GoldenSave(t *testing.T) {
	golden, want := goldenSideSave(), goldenSide(t)
	for _, text := range []string{golden, "\ufeff" + strings.ReplaceAll(golden, "\n", "\r\n")} {
		side := sb.Must(sb.LoadSide(strings.NewReader(text)))
		testutil.Same(t, "side", side, want)
		testutil.Same(t, "awaited action", side.Turn().Action, sb.Answer)
	}
}

func TestLoadSide_NamesTheCauseAndThePlace(t *testing.T) {
	golden := goldenSideSave()
	edit := func(old, edited string) string { return strings.Replace(golden, old, edited, 1) }
	for _, c := range []struct {
		name, text string
		want       error
		says       string
	}{
		{"cut off", golden[:len(golden)/2], sb.ErrSyntax, "cut off"},
		{"newer", edit(`"version": 1`, `"version": 2, "news": 1`), sb.ErrVersion, "version 2"},
		{"a game's", string(saved(smallSidePair().referee)), sb.ErrSyntax, "seabattle-game"},
		{"misspelt", edit(`"flights"`, `"flihgts"`), sb.ErrSyntax, "flihgts"},
		{"too long", golden + strings.Repeat(" ", sb.MaxSaveBytes), sb.ErrLimit, "8 MiB"},
		{"no seat", edit(`"player": "second"`, `"player": "nobody"`), sb.ErrArgument, "player"},
		{"illegal board", edit(`"F1"`, `"C1"`), sb.ErrTouching, "board"},
		{"another board", edit(`"F1"`, `"F2"`), sb.ErrContradiction, "message 2"},
		{"illegal flight", edit(`"A5 B6"`, `"A5 C6"`), sb.ErrShape, "message 11"},
		{"a flight too few", edit(`"A5 B6"`, ``), sb.ErrSyntax, "flight 1 is missing"},
		{"a flight too many", edit(`"A5 B6"`, `"A5 B6", ""`), sb.ErrSyntax, "missing at the end"},
		{"out of order", edit(`"n": 2`, `"n": 3`), sb.ErrSequence, "message 3"},
		{"a reply lost", golden[:strings.LastIndex(golden, ",\n  {")] + "]}", sb.ErrSyntax, "missing at the end"},
	} {
		_, err := sb.LoadSide(strings.NewReader(c.text))
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q with %q", c.name, err, c.want, c.says)
		}
	}
}

func FuzzLoadSide(f *testing.F) {
	addDesignersFiles(f, ".side.json")
	f.Add([]byte(goldenSideSave()))
	f.Add(savedSide(smallSidePair().sides[sb.First]))
	f.Fuzz(func(t *testing.T, data []byte) {
		side, err := sb.LoadSide(bytes.NewReader(data))
		if err != nil {
			return
		}
		if again, err := sb.LoadSide(bytes.NewReader(savedSide(side))); err != nil || !again.Equal(side) {
			t.Fatalf("what loaded does not save and load again: %v", err)
		}
	})
}
