package solver

import (
	"errors"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestRead_RefusesUnknownKinds(t *testing.T) {
	r := reader{Problem: problemOf(t, seabattle.Rules{})}
	unknownEvent := seabattle.Event{Kind: 99}
	testutil.Refused(t, r.readEvent(&unknownEvent), errors.ErrUnsupported, "event")
	unknownResult := seabattle.Event{Kind: seabattle.Fired, Shot: seabattle.Shot{Result: 99}}
	testutil.Refused(t, r.readEvent(&unknownResult), errors.ErrUnsupported, "result")
}

func TestRead_Narrows(t *testing.T) {
	rules := seabattle.Rules{Width: 7, Height: 1, Fleet: seabattle.Ships(3, 1)}

	p := problemOf(t, rules, hit("A1"))
	testutil.Same(t, "the only spot over a hit", p.namesOf(p.fixed), []string{"A1B1C1"})
	testutil.Same(t, "the spots outside its halo", p.namesOf(p.spots), []string{"E1", "F1", "G1"})

	p = problemOf(t, rules, hit("C1"))
	want := []string{"A1B1C1", "B1C1D1", "C1D1E1", "A1", "E1", "F1", "G1"}
	testutil.Same(t, "the spots that let a hit be covered", p.namesOf(p.spots), want)

	p = problemOf(t, rules, reading("A1 B1 C1", 0))
	want = []string{"D1E1F1", "E1F1G1", "D1", "E1", "F1", "G1"}
	testutil.Same(t, "the spots outside an empty reading", p.namesOf(p.spots), want)
	testutil.Same(t, "whether that reading is still a clue", p.hasClues(), false)
}
