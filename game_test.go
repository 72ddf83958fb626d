package seabattle_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestNewGame_NeedsTwoCompleteBoardsOfOneVariant(t *testing.T) {
	whole := board(sb.Classic(), classicPieces)
	_, err := sb.NewGame(whole, board(sb.Classic(), "A1-D1"))
	testutil.Refused(t, err, sb.ErrIncomplete, "second board", `2 × "cruiser"`)
	_, err = sb.NewGame(whole, board(sb.MustPreset("corners"), classicPieces))
	testutil.Refused(t, err, sb.ErrRules, "classic", "corners")
	testutil.Refused(t, testutil.ErrorOf(sb.NewGame(nil, whole)), sb.ErrArgument, "first board")

	g := sb.Must(sb.NewGame(whole, board(variant(sb.Classic().Rules()), classicPieces)))
	sb.Must(whole.Remove(cell("A1")))
	testutil.Same(t, "the game's own copy", g, classicGame())
}

func TestGame_Format_ShowsNoFleet(t *testing.T) {
	show := func(seed uint64) string {
		b := sb.Must(sb.RandomBoard(sb.Classic(), testutil.Rand(seed)))
		g := sb.Must(sb.NewGame(b, b))
		target := sb.Must(sb.NewTarget(b))
		side := sb.Must(sb.NewSide(b, sb.First))
		text := ""
		for _, secret := range []any{g, *g, target, *target, side, *side} {
			text += fmt.Sprintf("%v %+[1]v %#[1]v %[1]s %[1]d %[1]x", secret)
			data, _ := json.Marshal(secret)
			text += string(data)
		}
		return text
	}
	testutil.Same(t, "text", show(1), show(2))
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(classicGame())), new(sb.Game)), sb.ErrArgument, "Load")
}

func TestNewGame_EachPlayerKeepsTheirScheme(t *testing.T) {
	cyrillic := sb.Must(sb.Classic().WithScheme(sb.Cyrillic))
	g := sb.Must(sb.NewGame(board(sb.Classic(), classicPieces), board(cyrillic, classicPieces)))
	sb.Must(g.Fire(sb.First, cell("B2")))
	sb.Must(g.Fire(sb.Second, cell("B1")))
	for _, g := range []*sb.Game{g, g.Clone(), sb.Must(g.At(2)), sb.Must(sb.Load(bytes.NewReader(saved(g))))} {
		testutil.Same(t, "the first scheme", g.View(sb.First).Variant().Scheme(), sb.Latin)
		testutil.Same(t, "the second scheme", g.View(sb.Second).Chart().Variant().Scheme(), sb.Cyrillic)
		testutil.Refused(t, testutil.ErrorOf(g.Fire(sb.Second, cell("B1"))), sb.ErrAlreadyShot, "Б1")
	}
	checkStoredForms(t, g)
}

func TestGame_AppendMarksAndAppendAllowed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		for _, p := range []sb.Player{sb.First, sb.Second, sb.Nobody} {
			marks := []sb.Mark{sb.OffBoard}
			unfired := []sb.Coord(nil)
			c := g.View(p).Chart()
			for at := range c.Cells() {
				mark := c.At(at).Mark
				marks = append(marks, mark)
				if !mark.Fired() && mark != sb.Land {
					unfired = append(unfired, at)
				}
			}
			testutil.Same(t, "marks", g.AppendMarks([]sb.Mark{sb.OffBoard}, p), marks)
			if turn := g.Turn(); turn.Player != p || turn.Action != sb.Shoot {
				unfired = g.View(p).Allowed()
			}
			earlier := []sb.Coord{{Col: -1}}
			testutil.Same(t, "allowed", g.AppendAllowed(earlier, p), slices.Concat(earlier, unfired))
		}
	})
}

func TestGame_RevealStopped(t *testing.T) {
	g := classicGame()
	sb.Must(g.Fire(sb.First, cell("A1")))
	view := sb.Must(g.RevealStopped(sb.First, sb.ByRule))
	outcome, over := view.Outcome()
	testutil.Same(t, "over", over, true)
	testutil.Same(t, "outcome", outcome, sb.Outcome{Reason: sb.ByRule})
	testutil.Same(t, "allowed cells", len(view.Allowed()), 0)
	testutil.Same(t, "the opponent's pieces", len(view.Pieces(sb.Second)), 10)
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(view)), new(sb.View)), nil)
	testutil.Refused(t, testutil.ErrorOf(g.Reveal(sb.First)), sb.ErrNotOver)
	testutil.Refused(t, testutil.ErrorOf(g.RevealStopped(sb.First, sb.Resigned)), sb.ErrArgument)
}
