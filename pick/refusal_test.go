package pick_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/render"
)

var words = render.Wording{Variant: sb.Classic()}

func TestChoice_SaysThatACellIsPickedAlready(t *testing.T) {
	flight := newGame(sb.MustPreset("flying-dutchman"))
	sb.Must(flight.Fire(sb.First, flight.View(sb.Second).Pieces(sb.Second)[0].Cells[0]))
	for name, choice := range map[string]*pick.Choice{
		"a salvo":     using(t, newGame(sb.MustPreset("salvo")), ""),
		"named cells": using(t, newGame(withDesignersRules(sb.Classic())), "few cells"),
		"a torpedo":   using(t, newGame(sb.MustPreset("arsenal")), "torpedo"),
		"a flight":    using(t, flight, ""),
	} {
		pickAll(t, choice, "A1")
		testutil.Same(t, name, words.Error(choice.Pick(at("A1"))), "A1 is picked already.")
	}
}

func TestHand_TakeSaysWhyNot(t *testing.T) {
	hand := pick.NewHand(sb.NewBoard(sb.Classic()))
	testutil.Same(t, "Put", hand.Put(at("A1")), nil)
	testutil.Same(t, "a placed class", words.Error(hand.Take("Battleship")), "No battleship is left to place.")
	testutil.Same(t, "an unknown class", words.Error(hand.Take("raft")), "The fleet has no “raft”.")
}

func TestChoice_NilAndZero(t *testing.T) {
	for _, c := range []*pick.Choice{nil, {}, pick.NewChoice(sb.View{})} {
		a1 := at("A1")
		for _, err := range []error{
			c.Pick(a1), c.Toggle(a1), c.Use(""), c.Apply(c.String()), testutil.ErrorOf(c.Move()),
		} {
			testutil.Refused(t, err, sb.ErrArgument, "NewChoice")
		}
		testutil.Same(t, "cells", len(c.Next())+len(c.Picked())+len(c.Preview(a1)), 0)
		testutil.Same(t, "abilities", len(c.Abilities())+len(c.Ability()), 0)
		testutil.Same(t, "keys", c.Keyboard(telegram), nil)
		testutil.Same(t, "owner", c.Owner(), sb.Nobody)
		testutil.Same(t, "done", c.Done(), false)
	}
}

func TestHand_NilAndZero(t *testing.T) {
	for _, h := range []*pick.Hand{nil, {}, pick.NewHand(nil), pick.NewHand(new(sb.Board))} {
		a1 := at("A1")
		for _, err := range []error{h.Put(a1), h.Lift(a1), h.Toggle(a1), h.Take("cruiser"), h.Apply(h.String())} {
			testutil.Refused(t, err, sb.ErrArgument, "NewHand")
		}
		h.Rotate()
		testutil.Same(t, "orientation", h.Orientation(), 0)
		testutil.Same(t, "class", h.Class(), "")
		testutil.Same(t, "outline", h.Outline(a1), pick.Outline{})
		testutil.Same(t, "keys", h.Keyboard(telegram), nil)
	}
}
