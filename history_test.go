package seabattle_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestGame_AtAndSteps(t *testing.T) {
	g := newScript(sb.MustPreset("flying-dutchman"), 3).finished()
	moves := 0
	for _, then := range g.Steps() {
		moves++
		if moves%50 == 0 {
			testutil.Same(t, "game", then, sb.Must(g.At(moves)))
			playOut(then, 1)
		}
	}
	testutil.Same(t, "steps", moves, g.MoveCount())
	testutil.Refused(t, testutil.ErrorOf(g.At(-1)), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(g.At(moves+1)), sb.ErrArgument)
}

func TestGame_Undo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		if g.MoveCount() == 0 {
			testutil.Refused(t, g.Undo(), sb.ErrNoUndo, "no move")
			return
		}
		before, view := sb.Must(g.At(g.MoveCount()-1)), g.View(sb.First)
		said := sb.Must(json.Marshal(view))
		testutil.Refused(t, g.Undo(), nil)
		testutil.Same(t, "game", g, before)
		sb.Must(g.Play(sb.Move{Player: sb.Second, Action: sb.Forfeit}))
		testutil.Same(t, "the earlier view", sb.Must(json.Marshal(view)), said)
	})
}
