package engine

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
)

func objectionTo(k *Knowledge, e *Event) Objection {
	if objection := k.Check(e); objection.Reason != "" {
		return objection
	}
	return k.CheckRoom(e)
}

func TestCheck_AcceptsTheTruth(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		g.before = func(e *Event) {
			heard := copyOf(e)
			if objection := objectionTo(&g.known, &heard); objection.Reason != "" {
				t.Fatalf("%+v is true, but gets %v", heard, objection)
			}
		}
		g.play()
	})
}

func TestCheck_GivesEachReason(t *testing.T) {
	const two, mines, vital = 0, 1, 2
	plain := smallRules(geom.Apart, straightShip(2, 1))
	mixed := smallRules(geom.Apart, straightShip(2, 2), mineClass(1), bentShip(0))
	wreck := Event{Kind: Fired, At: 0, Result: Sunk, Class: vital, Cells: []Cell{0, 1, 4}}
	cases := map[Reason]struct {
		rules   *Rules
		earlier []Event
		event   Event
		cells   []Cell
	}{
		"mine-there":      {mixed, []Event{disclosure(0, MineCell)}, miss(0), nil},
		"ship-there":      {mixed, []Event{disclosure(0, ShipCell)}, miss(0), nil},
		"other-there":     {mixed, []Event{reading(1, 0)}, miss(0), nil},
		"sunk-already":    {mixed, []Event{wreck}, sunk(1), nil},
		"ship-free":       {mixed, []Event{reading(0, 0)}, hit(0), nil},
		"spacing":         {plain, []Event{hit(0)}, sunk(5), []Cell{5, 0}},
		"needs-class":     {mixed, nil, shot(0, Triggered, NoClass), nil},
		"no-such-piece":   {mixed, nil, shot(0, Triggered, two), nil},
		"all-disclosed":   {mixed, []Event{disclosure(0, MineCell)}, shot(15, Triggered, mines), nil},
		"deck-count":      {plain, nil, sunk(0), nil},
		"no-ship-fits":    {plain, []Event{miss(1), miss(4)}, hit(0), []Cell{0, 1, 4}},
		"nothing-there":   {plain, nil, disclosure(0, MineCell), nil},
		"not-disclosed":   {plain, nil, Event{Kind: Flew, Cells: []Cell{3}}, []Cell{3}},
		"no-such-sinking": {plain, nil, Event{Kind: Sank, Class: two}, nil},
		"no-such-miss":    {plain, nil, Event{Kind: Counted, Class: NoClass, OfMiss: true}, nil},
		"fewer-decks":     {plain, nil, reading(3, 0, 1, 2), nil},
		"reading-misfits": {plain, []Event{miss(0)}, reading(1, 0), nil},
		"earlier-reading": {mixed, []Event{reading(1, 0, 1, 2)}, wreck, []Cell{0, 1, 2}},
		"no-room-left":    {plain, []Event{hit(0), miss(1)}, miss(4), []Cell{0, 1, 4}},
		"unknown-kind":    {plain, nil, Event{Kind: Ended}, nil},
	}
	testutil.Same(t, "reasons", len(EnglishReasons()), len(cases))
	for reason, c := range cases {
		t.Run(string(reason), func(t *testing.T) {
			got := objectionTo(knowing(c.rules, c.earlier), &c.event)
			testutil.Same(t, "objection", got, Objection{reason, c.cells})
			if reason.English() == "" || reason.English() != EnglishReasons()[reason] {
				t.Errorf("its phrase is %q", reason.English())
			}
		})
	}
}
