package engine

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/testutil"
)

func drawEvent(t *rapid.T) Event {
	cell := rapid.Map(rapid.IntRange(0, MaxCells-1), func(c int) Cell { return Cell(c) })
	class := rapid.IntRange(NoClass, MaxPieces-1)
	e := Event{
		Kind:   Kind(rapid.IntRange(int(Fired), int(Sank)).Draw(t, "kind")),
		Player: rapid.Uint8Range(0, 2).Draw(t, "player"),
		Opens:  rapid.Bool().Draw(t, "opens"),
		At:     cell.Draw(t, "at"),
		Class:  class.Draw(t, "class"),
		Cause:  class.Draw(t, "cause"),
	}
	e.Cells = append(e.Cells, rapid.SliceOfN(cell, 0, 2*cellsPerEntry+1).Draw(t, "cells")...)
	switch e.Kind {
	case Fired, FiredBack:
		e.Result = Result(rapid.IntRange(int(Miss), int(Withheld)).Draw(t, "result"))
	case Disclosed:
		e.Secret = rapid.SampledFrom([]Secret{ShipCell, MineCell}).Draw(t, "secret")
	case Counted:
		e.YesNo = rapid.Bool().Draw(t, "yes or no")
		e.OfMiss = rapid.Bool().Draw(t, "of a miss")
		e.Count = rapid.IntRange(0, MaxCells).Draw(t, "count")
	default:
	}
	return e
}

func TestLog_IsAListOfEvents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		events := rapid.SliceOfN(rapid.Custom(drawEvent), 1, 10).Draw(t, "events")
		var log Log
		for i := range events {
			log.Append(&events[i])
		}
		var read []Event
		for e := range log.Events() {
			read = append(read, copyOf(e))
		}
		testutil.Same(t, "events", read, events, cmp.AllowUnexported(Event{}))
	})
}

func TestMissEntry_IsWhatAppendWrites(t *testing.T) {
	var log Log
	log.Append(&Event{Kind: Fired, Player: 2, Opens: true, At: 77, Result: Miss, Class: NoClass, Cause: NoClass})
	testutil.Same(t, "log", Log{MissEntry(2, 77)}, log)
}

func TestBorrowed_CannotChangeTheLog(t *testing.T) {
	log := Log{MissEntry(1, 0), MissEntry(2, 1)}
	borrowed := log[:1].Borrowed()
	e := NewEvent(Ended, 1)
	borrowed.Append(&e)
	testutil.Same(t, "second entry", log[1], MissEntry(2, 1))
}

func TestHiddenHits_BoundsTheTruth(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		g.play()
		if least, most := g.log.HiddenHits(1, g.rules); g.hiddenHits < least || g.hiddenHits > most {
			t.Fatalf("%d withheld shots hit, not %d to %d", g.hiddenHits, least, most)
		}
	})
}

func TestHiddenHits_NarrowsWithEachAnswer(t *testing.T) {
	r := smallRules(0, straightShip(2, 2))
	var log Log
	for _, step := range []struct {
		event       Event
		least, most int
	}{
		{shot(0, Withheld, NoClass), 0, 1},
		{shot(1, Withheld, NoClass), 0, 2},
		{shot(2, Withheld, NoClass), 0, 3},
		{Event{Kind: Sank, Class: 0}, 1, 3},
		{reading(0, 2), 1, 3}, // not of exactly the salvo's cells
		{reading(2, 0, 1, 2), 2, 2},
	} {
		log.Append(&step.event)
		least, most := log.HiddenHits(0, r)
		testutil.Same(t, "bounds", []int{least, most}, []int{step.least, step.most})
	}
}
