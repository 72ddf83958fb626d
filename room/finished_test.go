package room_test

import (
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

func TestRoom_ShowsTheGameAfterEveryEndingAndNotBefore(t *testing.T) {
	late := after(bob, time.Hour)
	gone := bob
	gone.OpponentGone = true
	for ending, end := range map[room.Ending]func(*room.Room){
		room.Played:     func(r *room.Room) { ok(t, resign(r, ann)) },
		room.AgreedDraw: func(r *room.Room) { ok(t, r.Offer(ann, room.Draw), r.Accept(bob)) },
		room.Canceled:   func(r *room.Room) { ok(t, r.Cancel(late)) },
		room.TimedOut:   func(r *room.Room) { ok(t, r.Claim(late)) },
		room.Abandoned:  func(r *room.Room) { ok(t, r.Claim(gone)) },
	} {
		r := playing(t, room.Clocks{Move: time.Minute})
		ok(t, fire(r, ann, "C3"))
		bobsTurn := seenBy(r, bob).View.Turn()
		ok(t, fire(r, bob, "C2"))
		testutil.Refused(t, testutil.ErrorOf(r.FinishedGame()), seabattle.ErrNotOver)
		testutil.Refused(t, testutil.ErrorOf(r.RevealAt(room.Guest, 1)), seabattle.ErrNotOver)

		end(r)
		testutil.Same(t, "ending", seenBy(r, bob).Result.Ending, ending)
		game := seabattle.Must(r.FinishedGame())
		testutil.Same(t, "game from its notation", seabattle.Must(seabattle.ParseGame(game.Notation())), game)
		earlier := seabattle.Must(r.RevealAt(room.Guest, 1))
		testutil.Same(t, "the turn then", earlier.Turn(), bobsTurn)
		testutil.Same(t, "Ann's pieces", len(earlier.Pieces(seabattle.First)), 2)
		last := seabattle.Must(r.RevealAt(room.Guest, game.MoveCount()))
		testutil.Same(t, "the last position", last, seenBy(r, bob).View)
		testutil.Refused(t, testutil.ErrorOf(r.RevealAt(room.Guest, game.MoveCount()+1)), seabattle.ErrArgument)

		ok(t, r.Offer(ann, room.Rematch), r.Accept(bob))
		testutil.Refused(t, testutil.ErrorOf(r.FinishedGame()), seabattle.ErrNotOver)
	}
}

func TestRoom_FinishedGame_WithNoGame(t *testing.T) {
	r := seated(t, room.Clocks{})
	ok(t, r.Cancel(ann))
	testutil.Refused(t, testutil.ErrorOf(r.FinishedGame()), room.ErrNotBegun)
	testutil.Refused(t, testutil.ErrorOf((*room.Room)(nil).RevealAt(room.Host, 0)), seabattle.ErrArgument)
}
