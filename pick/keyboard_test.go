package pick_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/render"
)

var (
	telegram = pick.KeyboardOptions{PerRow: 8, Rows: 12}
	discord  = pick.KeyboardOptions{PerRow: 5, Rows: 5}
	smallest = pick.KeyboardOptions{PerRow: 3, Rows: 2}
)

const telegramDataBytes = 64

// keysWithin checks a keyboard against its limits, and lists its keys.
func keysWithin(t testutil.T, rows [][]pick.Key, limits pick.KeyboardOptions) []pick.Key {
	keys := slices.Concat(rows...)
	tooLong := func(row []pick.Key) bool { return len(row) == 0 || len(row) > limits.PerRow }
	tooMuchData := func(key pick.Key) bool { return len(key.Data) > telegramDataBytes }
	fits := len(rows) <= limits.Rows && !slices.ContainsFunc(rows, tooLong) && !slices.ContainsFunc(keys, tooMuchData)
	testutil.Same(t, "the keyboard fits", fits, true)
	return keys
}

// picker is a Choice or a Hand.
type picker interface {
	Apply(text string) error
	Keyboard(options pick.KeyboardOptions) [][]pick.Key
	String() string
}

func keyNamed(t *testing.T, rows [][]pick.Key, label string) pick.Key {
	t.Helper()
	keys := slices.Concat(rows...)
	i := slices.IndexFunc(keys, func(key pick.Key) bool { return key.Label == label })
	if i < 0 {
		t.Fatalf("there is no key %q in %v", label, rows)
	}
	return keys[i]
}

// press presses keys by their labels, and returns the last.
func press(t *testing.T, p picker, options pick.KeyboardOptions, labels ...string) (key pick.Key) {
	t.Helper()
	for _, label := range labels {
		key = keyNamed(t, p.Keyboard(options), label)
		testutil.Same(t, label, p.Apply(key.Data), nil)
	}
	return key
}

// cellsBehind presses every key that only changes the menu, and lists the cells that it finds.
func cellsBehind(t testutil.T, view sb.View, start string, limits pick.KeyboardOptions) (found []sb.Coord) {
	queue := []string{start}
	for i := 0; i < len(queue); i++ {
		choice := pick.NewChoice(view)
		testutil.Same(t, "Apply", choice.Apply(queue[i]), nil)
		for _, key := range keysWithin(t, choice.Keyboard(limits), limits) {
			changesMenu := key.Kind == pick.ColumnKey || key.Kind == pick.MoreKey
			if changesMenu && !slices.Contains(queue, key.Data) {
				queue = append(queue, key.Data)
			}
			if key.Kind == pick.CellKey {
				testutil.Same(t, "label", key.Label, view.Variant().Scheme().Format(*key.At))
				found = append(found, *key.At)
			}
		}
	}
	slices.SortFunc(found, sb.Coord.Compare)
	return found
}

func TestChoice_KeyboardReachesEveryCell(t *testing.T) {
	view := newGame(sb.Must(sb.NewVariant(sb.Rules{Width: 64, Height: 30}))).View(sb.First)
	choice := pick.NewChoice(view)
	for _, limits := range []pick.KeyboardOptions{telegram, discord} {
		testutil.Same(t, "cells", cellsBehind(t, view, choice.String(), limits), choice.Next())
	}
}

func TestChoice_KeysAloneMakeLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := gamesInPlay(t)
		view := g.View(g.Turn().Player)
		limits := rapid.SampledFrom([]pick.KeyboardOptions{telegram, discord, smallest}).Draw(t, "limits")
		choice := pick.NewChoice(view)
		found := cellsBehind(t, view, choice.String(), limits)
		testutil.Same(t, "cells", found, choice.Next(), cmpopts.EquateEmpty())
		for presses := 0; presses < 40 && !choice.Done(); presses++ {
			key := rapid.SampledFrom(keysWithin(t, choice.Keyboard(limits), limits)).Draw(t, "key")
			choice = pick.NewChoice(view)
			testutil.Same(t, "Apply", choice.Apply(key.Data), nil)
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
			hand = pick.NewHand(board)
			testutil.Same(t, "Apply", hand.Apply(keys[rng.IntN(len(keys))].Data), nil)
		}
		testutil.Same(t, preset+" missing", len(board.Missing()), 0)
	}
}

func TestHand_KeyboardLeadsOutOfADeadEnd(t *testing.T) {
	board := sb.NewBoard(sb.Must(sb.NewVariant(sb.Rules{Width: 3, Height: 1, Fleet: sb.Ships(1, 1)})))
	hand := pick.NewHand(board)
	testutil.Same(t, "Put", hand.Put(at("B1")), nil)
	testutil.Same(t, "keys", len(keysWithin(t, hand.Keyboard(smallest), smallest)), 1)
	press(t, hand, smallest, "⌫ B1")
	testutil.Same(t, "pieces", len(board.Pieces()), 0)
}

func TestKeyboard_UsesTheReadersSchemeAndLanguage(t *testing.T) {
	russian := pick.KeyboardOptions{PerRow: 8, Rows: 12, Scheme: &sb.Cyrillic, Language: render.Russian}
	choice := using(t, newGame(sb.MustPreset("arsenal")), "")
	testutil.Same(t, "the column", *press(t, choice, russian, "бомба", "В").At, at("C1"))
	testutil.Same(t, "the cell", *press(t, choice, russian, "В4").At, at("C4"))
	testutil.Same(t, "move", sb.Must(choice.Move()).String(), `first use "bomb" C4`)

	board := sb.NewBoard(sb.Classic())
	hand := pick.NewHand(board)
	press(t, hand, russian, "крейсер", "↻", "Б", "Б2")
	testutil.Same(t, "pieces", board.Pieces(), []sb.Piece{{Class: "cruiser", Cells: cells("B2 B3 B4")}})
	testutil.Same(t, "the lifted cell", *press(t, hand, russian, "⌫ Б2").At, at("B2"))
}

func TestKeyboard_IgnoresASchemeWithTooFewLetters(t *testing.T) {
	short := sb.Must(sb.NewScheme("XYZ"))
	hand := pick.NewHand(sb.NewBoard(sb.Classic()))
	for _, scheme := range []sb.Scheme{short, short.WithLetteredRows()} {
		options := telegram
		options.Scheme = &scheme
		testutil.Same(t, "keys", hand.Keyboard(options), hand.Keyboard(telegram))
	}
}

func TestKey_JSON(t *testing.T) {
	b2 := at("B2")
	keys := []pick.Key{
		{Kind: pick.CellKey, Label: "Б2", At: &b2, Data: "x"},
		{Kind: pick.MoreKey, Label: "…", Data: "y"},
	}
	data := sb.Must(json.Marshal(keys))
	const want = `[{"kind":"cell","label":"Б2","at":"B2","data":"x"},{"kind":"more","label":"…","data":"y"}]`
	testutil.Same(t, "JSON", string(data), want)
	var decoded []pick.Key
	testutil.Same(t, "Unmarshal", json.Unmarshal(data, &decoded), nil)
	testutil.Same(t, "keys", decoded, keys)
}

func TestKeyKind_String(t *testing.T) {
	for kind, want := range map[pick.KeyKind]string{
		pick.ColumnKey: "column", pick.CellKey: "cell", pick.AbilityKey: "ability",
		pick.ClassKey: "class", pick.RotateKey: "rotate", pick.LiftKey: "lift",
		pick.SendKey: "send", pick.BackKey: "back", pick.MoreKey: "more",
	} {
		testutil.Same(t, "name", kind.String(), want)
	}
}
