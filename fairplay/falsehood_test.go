package fairplay

import (
	"fmt"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestFalsehoods_ListsEveryOne(t *testing.T) {
	board := sb.Must(sb.ParseBoard(pond, "А1-Б1, Г4"))
	events := notes("first A1 miss, second A1 miss, first C3 hit, first B1 sunk, first D4 hit")
	var got []string
	for _, f := range sb.Must(Falsehoods(board, sb.Second, events)) {
		got = append(got, fmt.Sprint(f.Said.Seq, " ", f.Said.Shot, ", truly ", f.Truth.Shot.Result))
	}
	want := []string{"1 A1 miss, truly hit", "3 C3 hit, truly miss", "5 D4 hit, truly sunk"}
	testutil.Same(t, "falsehoods", got, want)

	testutil.Refused(t, testutil.ErrorOf(Falsehoods(nil, sb.Second, events)), sb.ErrArgument, "board")
	testutil.Refused(t, testutil.ErrorOf(Falsehoods(board, sb.Nobody, events)), sb.ErrArgument, "player")
}

func TestFalsehoods_FindsSinkingsWronglyTold(t *testing.T) {
	board := sb.Must(sb.ParseBoard(blindBay.For(sb.Second), "A1-C1, A2-B2, E5"))
	sank := func(class string) sb.Event { return sb.Event{Seq: 1, Kind: sb.Sank, Player: sb.First, Class: class} }
	events := append(notes("first E5 withheld, first A2 withheld, first D4 withheld"), sank("destroyer"))
	want := []Falsehood{{Said: sank("destroyer")}, {Truth: sank("torpedo boat")}}
	testutil.Same(t, "falsehoods", sb.Must(Falsehoods(board, sb.Second, events)), want)

	events[3].Seq = 0
	testutil.Same(t, "with no Seq", sb.Must(Falsehoods(board, sb.Second, events)), want)
	events[3].Class = "Torpedo Boat"
	testutil.Same(t, "a true sinking in capitals", sb.Must(Falsehoods(board, sb.Second, events)), nil)
}

func TestFalsehoods_RefusesTheOtherPlayersFleet(t *testing.T) {
	for _, owner := range players {
		board := sb.Must(sb.RandomBoard(blindBay.For(owner), testutil.Rand(1)))
		succeeds(t, testutil.ErrorOf(Falsehoods(board, owner, nil)))
		_, err := Falsehoods(board, owner.Opponent(), nil)
		testutil.Refused(t, err, sb.ErrRules, "the fleet of "+owner.String())
	}
}

func TestFalsehoods_FollowsAShipThatMoves(t *testing.T) {
	flew := sb.Event{Kind: sb.Flew, Player: sb.Second, Flight: sb.Flight{Class: "dutchman"}}
	events := append(append(notes("first D4 miss, first A1 hit"), flew), notes("first B1 miss")...)
	events[1].Shot.Class = "dutchman"
	count := func(flights ...[]sb.Coord) (int, error) {
		found, err := Falsehoods(coveBoard(), sb.Second, events, flights...)
		return len(found), err
	}
	testutil.Same(t, "after a flight", sb.Must(count(cells("C1 D1"))), 1)
	testutil.Same(t, "after a stay", sb.Must(count(nil)), 2)
	testutil.Refused(t, testutil.ErrorOf(count(cells("C1 C6"))), sb.ErrShape, "move 3")
	n, err := count()
	testutil.Refused(t, err, sb.ErrIncomplete, "flight 1", "move 3")
	testutil.Same(t, "before the flight", n, 1)
}
