package pick_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/pick"
)

var (
	telegram = pick.Limits{PerRow: 8, Rows: 12}
	discord  = pick.Limits{PerRow: 5, Rows: 5}
	smallest = pick.Limits{PerRow: 3, Rows: 2}
)

const telegramDataBytes = 64

// keysWithin checks a keyboard against its limits, and lists its keys.
func keysWithin(t testutil.T, rows [][]pick.Key, limits pick.Limits) []pick.Key {
	keys := slices.Concat(rows...)
	tooLong := func(row []pick.Key) bool { return len(row) == 0 || len(row) > limits.PerRow }
	tooMuchData := func(key pick.Key) bool { return len(key.Data) > telegramDataBytes }
	fits := len(rows) <= limits.Rows && !slices.ContainsFunc(rows, tooLong) && !slices.ContainsFunc(keys, tooMuchData)
	testutil.Same(t, "the keyboard fits", fits, true)
	return keys
}

// cellsBehind presses every key that only changes the menu, and lists the cells that it finds.
func cellsBehind(t testutil.T, view sb.View, start string, limits pick.Limits) (found []sb.Coord) {
	queue := []string{start}
	for i := 0; i < len(queue); i++ {
		for _, key := range keysWithin(t, sb.Must(pick.ParseChoice(view, queue[i])).Keyboard(limits), limits) {
			changesMenu := key.Kind == pick.Column || key.Kind == pick.More
			if changesMenu && !slices.Contains(queue, key.Data) {
				queue = append(queue, key.Data)
			}
			if key.Kind == pick.Cell {
				found = append(found, sb.Must(view.Variant().ParseCoord(key.Label)))
			}
		}
	}
	slices.SortFunc(found, sb.Coord.Compare)
	return found
}

func TestChoice_KeyboardReachesEveryCell(t *testing.T) {
	view := newGame(sb.Must(sb.NewVariant(sb.Rules{Width: 64, Height: 30}))).View(sb.First)
	choice := pick.NewChoice(view)
	for _, limits := range []pick.Limits{telegram, discord} {
		testutil.Same(t, "cells", cellsBehind(t, view, choice.String(), limits), choice.Next())
	}
}

func TestChoice_KeysAloneMakeLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := gamesInPlay(t)
		view := g.View(g.Turn().Player)
		limits := rapid.SampledFrom([]pick.Limits{telegram, discord, smallest}).Draw(t, "limits")
		choice := pick.NewChoice(view)
		found := cellsBehind(t, view, choice.String(), limits)
		testutil.Same(t, "cells", found, choice.Next(), cmpopts.EquateEmpty())
		for presses := 0; presses < 40 && !choice.Done(); presses++ {
			key := rapid.SampledFrom(keysWithin(t, choice.Keyboard(limits), limits)).Draw(t, "key")
			choice = sb.Must(pick.ParseChoice(view, key.Data))
			testutil.Same(t, "text", choice.String(), key.Data)
		}
		if move, _ := choice.Move(); choice.Done() {
			testutil.Same(t, "Play", testutil.ErrorOf(g.Play(move)), nil)
		}
	})
}

func TestHand_KeysAlonePlaceAFleet(t *testing.T) {
	rng := testutil.Rand(1)
	for _, preset := range []string{"bent", "flying-dutchman", "archipelago"} {
		board := sb.NewBoard(sb.MustPreset(preset))
		hand := pick.NewHand(board)
		for presses := 0; presses < 2000 && hand.Class() != ""; presses++ {
			keys := keysWithin(t, hand.Keyboard(discord), discord)
			hand = sb.Must(pick.ParseHand(board, keys[rng.IntN(len(keys))].Data))
			if cell, ok := hand.Chosen(); ok {
				testutil.Same(t, "Toggle", hand.Toggle(cell), nil)
			}
		}
		testutil.Same(t, preset+" missing", len(board.Missing()), 0)
	}
}

func TestHand_KeyboardLeadsOutOfADeadEnd(t *testing.T) {
	board := sb.NewBoard(sb.Must(sb.NewVariant(sb.Rules{Width: 3, Height: 1, Fleet: sb.Ships(1, 1)})))
	hand := pick.NewHand(board)
	testutil.Same(t, "Put", hand.Put(at("B1")), nil)
	keys := keysWithin(t, hand.Keyboard(smallest), smallest)
	testutil.Same(t, "the only key", []int{len(keys), int(keys[0].Kind)}, []int{1, int(pick.Lift)})

	hand = sb.Must(pick.ParseHand(board, keys[0].Data))
	cell, _ := hand.Chosen()
	testutil.Same(t, "Toggle", hand.Toggle(cell), nil)
	testutil.Same(t, "pieces", len(board.Pieces()), 0)
}

func TestAnOldButtonIsRefused(t *testing.T) {
	g := newGame(sb.Classic())
	old := pick.NewChoice(g.View(sb.First)).String()
	sb.Must(g.Fire(sb.First, at("A1")))
	testutil.Refused(t, testutil.ErrorOf(pick.ParseChoice(g.View(sb.First), old)), sb.ErrSequence)

	board := sb.NewBoard(sb.Classic())
	hand := pick.NewHand(board)
	old = hand.String()
	testutil.Same(t, "Put", hand.Put(at("A1")), nil)
	testutil.Refused(t, testutil.ErrorOf(pick.ParseHand(board, old)), sb.ErrSequence)
}

func FuzzParse(f *testing.F) {
	seeds := []string{"m1.3.0.0.0.0020", "m1.9.z.z.1.", "h0.1.3.2.1.0.0.1.44", "h0.2.0.0.0.0.0.0.0011", ""}
	for _, text := range seeds {
		f.Add(text)
	}
	view := newGame(sb.MustPreset("arsenal")).View(sb.First)
	fleet := sb.Fleet{{Size: 4, Count: 1, Shape: sb.Bent}, {Size: 5, Count: 1, Shape: sb.Joined}}
	board := sb.NewBoard(sb.Must(sb.NewVariant(sb.Rules{Fleet: fleet})))
	f.Fuzz(func(t *testing.T, text string) {
		choice, choiceErr := pick.ParseChoice(view, text)
		if choiceErr == nil {
			keysWithin(t, choice.Keyboard(discord), discord)
		}
		hand, handErr := pick.ParseHand(board, text)
		if handErr == nil {
			keysWithin(t, hand.Keyboard(discord), discord)
		}
		for _, err := range []error{choiceErr, handErr} {
			if err != nil && !errors.As(err, new(*sb.Error)) {
				t.Errorf("%v is no *Error", err)
			}
		}
		testutil.Same(t, "pieces on the board", len(board.Pieces()), 0)
	})
}
