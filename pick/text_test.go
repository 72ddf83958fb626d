package pick_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/pick"
)

func TestChoice_RefusesAnOldKey(t *testing.T) {
	sail := sb.Ability{Name: "set sail", Stock: 1, Rule: sb.MoveShip{}}
	b := sb.NewBoard(sb.Must(sb.NewVariant(sb.Rules{Fleet: sb.Ships(3), Abilities: []sb.Ability{sail}})))
	testutil.Same(t, "Place", b.Place("", cells("A1 B1 C1")...), nil)
	g := sb.Must(sb.NewGame(b, b))
	sb.Must(g.Play(g.Turn().Use("set sail")))
	selectsShip := keyNamed(t, using(t, g, "").Keyboard(telegram), "B1")

	later := g.Clone()
	sb.Must(later.Play(later.Turn().Move()))

	undone := g.Clone()
	testutil.Same(t, "Undo", undone.Undo(), nil)
	sb.Must(undone.Fire(sb.First, at("A1")))
	wantTurn := sb.Turn{Player: sb.First, Action: sb.Shoot, Shots: 1, Seq: g.Turn().Seq}
	testutil.Same(t, "the turn in which the key would fire", undone.Turn(), wantTurn)

	elsewhere := sb.NewBoard(b.Variant())
	testutil.Same(t, "Place", elsewhere.Place("", cells("B1 B2 B3")...), nil)
	otherShip := sb.Must(sb.NewGame(elsewhere, b))
	sb.Must(otherShip.Play(otherShip.Turn().Use("set sail")))

	for _, view := range []sb.View{
		later.View(sb.First), undone.View(sb.First), otherShip.View(sb.First), g.View(sb.Second),
	} {
		testutil.Refused(t, pick.NewChoice(view).Apply(selectsShip.Data), sb.ErrSequence)
	}
}

func TestChoice_RefusesAKeyOfOtherRules(t *testing.T) {
	rules := sb.MustPreset("arsenal").Rules()
	bomb := keyNamed(t, using(t, newGame(sb.Must(sb.NewVariant(rules))), "").Keyboard(telegram), "bomb")
	slices.Reverse(rules.Abilities)
	testutil.Refused(t, using(t, newGame(sb.Must(sb.NewVariant(rules))), "").Apply(bomb.Data), sb.ErrSequence)
}

func TestChoice_KeysWorkAfterTheGameIsSavedAndLoaded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := gamesInPlay(t)
		var saved strings.Builder
		testutil.Same(t, "Save", g.Save(&saved), nil)
		loaded := sb.Must(sb.Load(strings.NewReader(saved.String()), g.Variant()))
		text := pick.NewChoice(g.View(g.Turn().Player)).String()
		testutil.Same(t, "Apply", pick.NewChoice(loaded.View(g.Turn().Player)).Apply(text), nil)
	})
}

func TestHand_RefusesOldKeysWhenAPieceHasMoved(t *testing.T) {
	board := sb.NewBoard(sb.Classic())
	hand := pick.NewHand(board)
	testutil.Same(t, "placing", errors.Join(hand.Put(at("A1")), hand.Put(at("A3"))), nil)
	old := hand.Keyboard(telegram)
	testutil.Same(t, "moving", errors.Join(hand.Lift(at("A3")), hand.Put(at("A8"))), nil)
	before := board.Clone()
	for _, key := range slices.Concat(old...) {
		testutil.Refused(t, hand.Apply(key.Data), sb.ErrSequence)
	}
	testutil.Same(t, "board", board, before)
}

func TestHand_RefusesAKeyOfAnotherFleet(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Fleet: sb.Ships(3, 2), SecondFleet: sb.Ships(4, 1)}))
	text := pick.NewHand(sb.NewBoard(v.For(sb.First))).String()
	testutil.Refused(t, pick.NewHand(sb.NewBoard(v.For(sb.Second))).Apply(text), sb.ErrSequence)
}

// Any key that was ever shown may be pressed at any later time.
func TestHand_AKeyDoesWhatItSaidOrNothing(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 4, Height: 4, Fleet: sb.Ships(2, 1, 1)}))
	rapid.Check(t, func(t *rapid.T) {
		board := sb.NewBoard(v)
		hand := pick.NewHand(board)
		var shown []pick.Key
		for range 20 {
			shown = append(slices.Concat(hand.Keyboard(telegram)...), shown...)
			key := rapid.SampledFrom(shown).Draw(t, "key")
			want := board.Clone()
			err := hand.Apply(key.Data)
			switch {
			case err != nil:
				testutil.Refused(t, err, sb.ErrSequence)
			case key.Kind == pick.LiftKey:
				testutil.Same(t, "lifting", testutil.ErrorOf(want.Remove(*key.At)), nil)
			case key.Kind == pick.CellKey:
				piece, _ := board.PieceAt(*key.At)
				testutil.Same(t, "placing", want.Place(piece.Class, piece.Cells...), nil)
			}
			testutil.Same(t, "board", board, want)
		}
	})
}

// FuzzApply changes the text after the checksum, which would hide every other check.
func FuzzApply(f *testing.F) {
	seeds := []string{"3.0.0.0.0020", "9.z.z.1.", "1.3.2.1.0.0.1.44", "1.0.0.0.0.0.2.44", "2.0.0.0.0.0.0.0011", ""}
	for _, state := range seeds {
		f.Add(state)
	}
	view := newGame(sb.MustPreset("arsenal")).View(sb.First)
	fleet := sb.Fleet{{Size: 4, Count: 1, Shape: sb.Bent}, {Size: 5, Count: 1, Shape: sb.Joined}}
	v := sb.Must(sb.NewVariant(sb.Rules{Fleet: fleet}))
	f.Fuzz(func(t *testing.T, state string) {
		for _, p := range []picker{pick.NewChoice(view), pick.NewHand(sb.NewBoard(v))} {
			before := p.String()
			checksum, _, _ := strings.Cut(before, ".")
			if err := p.Apply(checksum + "." + state); err != nil {
				testutil.Same(t, "it is an *Error", errors.As(err, new(*sb.Error)), true)
				testutil.Same(t, "the state after an error", p.String(), before)
			}
			keysWithin(t, p.Keyboard(discord), discord)
		}
	})
}
