package main

import (
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestFreeForAllPassesOverAPlayerWhoIsOut(t *testing.T) {
	game := seabattle.Must(newFreeForAll(4, testutil.Rand(1)))
	for out := game.targets[1]; out.ShipsLeft() > 0; {
		seabattle.Must(out.Fire(out.AppendAllowed(nil)[0]))
	}
	a1 := seabattle.Coord{}
	for _, notAnEnemy := range []int{-1, 0, 1, 4} {
		if _, err := game.fire(notAnEnemy, a1); err == nil {
			t.Errorf("player 0 may fire at player %d", notAnEnemy)
		}
	}
	seabattle.Must(game.fire(3, a1))
	testutil.Refused(t, testutil.ErrorOf(game.fire(3, a1)), seabattle.ErrAlreadyShot)
	testutil.Same(t, "shooter", game.shooter, 2)
	testutil.Same(t, "enemies", game.enemies(), []int{3, 0})
}

func TestFreeForAllIsWonByTheLastPlayerAfloat(t *testing.T) {
	var out strings.Builder
	testutil.Refused(t, showFreeForAll(&out, 1), nil)
	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	testutil.Same(t, "a heading, three losers and the winner", len(lines), 5)
	winner := strings.Fields(lines[4])[1]
	if strings.Contains(out.String(), "of player "+winner) || !strings.HasPrefix(lines[3], "Player "+winner) {
		t.Errorf("the wrong player wins:\n%s", &out)
	}
}
