package room_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

func TestNew_DrawsTheLot(t *testing.T) {
	req, hostFirst := ann, 0
	req.Rand = testutil.Rand(1)
	for range 200 {
		if seabattle.Must(room.New(req, room.Config{})).Player(room.Host) == seabattle.First {
			hostFirst++
		}
	}
	if hostFirst < 70 || hostFirst > 130 {
		t.Errorf("the host is first in %d of 200 rooms", hostFirst)
	}
}

func TestNew_Refusals(t *testing.T) {
	open := func(req room.Request, c room.Config) error { return testutil.ErrorOf(room.New(req, c)) }
	for field, err := range map[string]error{
		"Request.User":   open(room.Request{}, room.Config{}),
		"Request.Now":    open(room.Request{User: "a"}, room.Config{Clocks: room.Clocks{Move: time.Second}}),
		"Config.Name":    open(ann, room.Config{Name: "\xff"}),
		"Config.First":   open(ann, room.Config{First: 3}),
		"Config.Variant": open(ann, room.Config{Variant: new(seabattle.Variant)}),
	} {
		testutil.Refused(t, err, seabattle.ErrArgument, field)
	}
	testutil.Refused(t, open(ann, room.Config{Clocks: room.Clocks{Game: -1}}), seabattle.ErrLimit, "Config.Clocks")
	testutil.Refused(t, open(withID(ann, strings.Repeat("x", 201)), room.Config{}), seabattle.ErrLimit, "Request.ID")
}

func TestRoom_NilAndZero(t *testing.T) {
	for _, r := range []*room.Room{nil, new(room.Room)} {
		errs := []error{r.Join(bob, ""), r.Ready(ann), fire(r, ann, "A1"), r.Claim(ann), r.Save(io.Discard)}
		for _, err := range errs {
			testutil.Refused(t, err, seabattle.ErrArgument, "New or Load")
		}
		told := fmt.Sprint(r.Revision(), r.SeatOf("a"), r.Player(room.Host), r.AwaitsBot(), r.Game() == nil, r.Clone())
		testutil.Same(t, "what it tells", told, "0 none nobody false true no room")
		testutil.Same(t, "its host and its status", r.User(room.Host)+seenBy(r, ann).Status, "")
	}
}

func TestRoom_KeepsSecretsFromLogs(t *testing.T) {
	r := playing(t, room.Clocks{})
	text := fmt.Sprintf("%v %+v %#v", r, *r, r)
	if strings.Contains(text, "user-") || !strings.Contains(text, "playing") {
		t.Errorf("printed as %s", text)
	}
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(r)), errors.ErrUnsupported, "Room.Save")
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(*r)), errors.ErrUnsupported, "Room.Save")
	testutil.Refused(t, json.Unmarshal([]byte(saved(t, r)), r), errors.ErrUnsupported, "Load")
}

func TestRoom_Join(t *testing.T) {
	r := seated(t, room.Clocks{})
	ok(t, r.Join(bob, "Robert"))
	testutil.Same(t, "revision after a second join", r.Revision(), 2)
	testutil.Same(t, "guest", r.User(room.Guest), bob.User)
	testutil.Refused(t, r.Join(ann, ""), room.ErrOwnRoom)
	testutil.Refused(t, r.Join(eve, ""), room.ErrSeatTaken)
	testutil.Refused(t, r.PlaceRandom(eve), room.ErrSpectator)
}

func TestRoom_Reopen(t *testing.T) {
	r := seated(t, room.Clocks{})
	place(t, r, ann)
	ok(t, r.PlaceRandom(bob))
	testutil.Refused(t, r.Reopen(bob), room.ErrNotHost)
	ok(t, r.Reopen(ann), r.Join(eve, "Eve"))
	testutil.Same(t, "Bob's seat", r.SeatOf(bob.User), room.NoSeat)
	testutil.Same(t, "the pieces that Eve finds", len(seenBy(r, eve).Board.Pieces()), 0)
	place(t, r, eve)
	testutil.Refused(t, r.Reopen(ann), room.ErrBegun)
	ok(t, resign(r, eve), r.Reopen(ann))
	s := seenBy(r, ann)
	reopened := fmt.Sprint(s.Phase, s.Round, s.Sides[0].Wins, s.Sides[1].Vacant)
	testutil.Same(t, "after a game", reopened, "placing 2 0 true")
}

func TestRoom_Undo(t *testing.T) {
	r := seated(t, room.Clocks{})
	board := func() string { return seenBy(r, ann).Board.String() }
	var history []string
	for _, step := range []func() error{
		func() error { return r.Place(ann, "", cells("A1 B1")...) },
		func() error { return r.Place(ann, "", cells("D4")...) },
		func() error { return r.Remove(ann, cells("B1")[0]) },
		func() error { return r.PlaceRandom(ann) },
		func() error { return r.SetPieces(ann) },
	} {
		history = append(history, board())
		ok(t, step())
	}
	for i := range history {
		ok(t, r.Undo(ann))
		testutil.Same(t, "board", board(), history[len(history)-1-i])
	}
	testutil.Refused(t, r.Undo(ann), seabattle.ErrNoUndo)

	for range room.UndoSteps {
		ok(t, r.PlaceRandom(ann), r.SetPieces(ann))
	}
	for range room.UndoSteps {
		ok(t, r.Undo(ann))
	}
	testutil.Refused(t, r.Undo(ann), seabattle.ErrNoUndo)
}

func TestRoom_Ready(t *testing.T) {
	r := seated(t, room.Clocks{})
	ok(t, r.Place(ann, "", cells("A1 B1")...))
	testutil.Refused(t, r.Ready(ann), seabattle.ErrIncomplete)
	place(t, r, ann) // which places A1 B1 a second time
	testutil.Refused(t, r.PlaceRandom(ann), room.ErrFleetFixed)
	testutil.Refused(t, fire(r, ann, "A1"), room.ErrNotBegun)
	place(t, r, bob)
	testutil.Same(t, "phase", r.Phase(), room.Playing)
}

func TestRoom_Resume(t *testing.T) {
	old := playing(t, room.Clocks{})
	ok(t, fire(old, ann, "C3"))
	r := seated(t, room.Clocks{})
	testutil.Refused(t, r.Resume(ann, nil), seabattle.ErrRules)
	testutil.Refused(t, r.Resume(bob, old.Game()), room.ErrNotHost)
	ok(t, r.Resume(ann, old.Game()))
	testutil.Same(t, "game", r.Game(), old.Game())
	testutil.Refused(t, r.Resume(ann, old.Game()), room.ErrBegun)
}

func TestRequest_ID(t *testing.T) {
	r := playing(t, room.Clocks{})
	ok(t, fire(r, withID(ann, "1"), "A1"))
	r = seabattle.Must(load(saved(t, r)))
	testutil.Refused(t, fire(r, withID(ann, "1"), "B1"), room.ErrRepeated)
	testutil.Refused(t, fire(r, withID(bob, "1"), "B1"), seabattle.ErrNotYourTurn)
	for i := range 64 {
		testutil.Refused(t, r.Ready(withID(ann, "1")), room.ErrRepeated)
		ok(t, r.Ready(withID(ann, fmt.Sprint("later", i))))
	}
	ok(t, r.Ready(withID(ann, "1")))
}

func TestRoom_Offer(t *testing.T) {
	r := playing(t, room.Clocks{})
	testutil.Refused(t, r.Offer(ann, room.Rematch), seabattle.ErrNotOver)
	testutil.Refused(t, r.Offer(ann, 9), seabattle.ErrArgument)
	ok(t, r.Offer(ann, room.Draw))
	testutil.Same(t, "notice", seenBy(r, bob).Notice, "Ann offers a draw.")
	testutil.Refused(t, r.Accept(ann), room.ErrNoOffer)
	ok(t, r.Decline(bob))
	testutil.Same(t, "notice", seenBy(r, ann).Notice, "Bob declines the draw.")
	testutil.Refused(t, r.Accept(bob), room.ErrNoOffer)
	ok(t, r.Offer(ann, room.Draw), r.Withdraw(ann))
	testutil.Refused(t, r.Accept(bob), room.ErrNoOffer)

	ok(t, r.Offer(ann, room.Draw), fire(r, ann, "C3"))
	testutil.Same(t, "Bob may answer after Ann's move", seenBy(r, bob).Can.Accept, true)
	ok(t, fire(r, bob, "C3"))
	testutil.Refused(t, r.Accept(bob), room.ErrNoOffer)

	ok(t, r.Offer(ann, room.Draw), r.Accept(bob))
	s := seenBy(r, ann)
	testutil.Same(t, "result", s.Result, room.Result{Ending: room.AgreedDraw})
	testutil.Same(t, "Bob's ship is shown", s.Sides[1].Grid[0][0].Mark, seabattle.Intact)
	testutil.Refused(t, fire(r, ann, "A1"), seabattle.ErrGameOver)
}

func TestRoom_Offer_Rematch(t *testing.T) {
	r := playing(t, room.Clocks{})
	ok(t, fire(r, ann, "A1"), fire(r, ann, "B1"), fire(r, ann, "D4"))
	testutil.Same(t, "result", seenBy(r, eve).Result, room.Result{Ending: room.Played, Winner: room.Host})
	ok(t, r.Offer(bob, room.Rematch), r.Offer(bob, room.Rematch))
	testutil.Same(t, "phase", r.Phase(), room.Over)
	ok(t, r.Offer(ann, room.Rematch))
	s := seenBy(r, ann)
	rematch := fmt.Sprint(s.Phase, s.Round, s.Sides[0].Player, s.Sides[0].Wins, s.Sides[1].Wins)
	testutil.Same(t, "the rematch", rematch, "placing 2 second 1 0")
}

func TestRoom_Cancel(t *testing.T) {
	r := playing(t, room.Clocks{})
	early := r.Clone()
	ok(t, early.Cancel(bob), early.Cancel(bob), early.Offer(ann, room.Rematch), early.Accept(bob))
	testutil.Same(t, "the host's side after a game canceled", early.Player(room.Host), seabattle.First)

	ok(t, fire(r, ann, "C3"))
	testutil.Refused(t, r.Cancel(ann), room.ErrBegun)
	alone := ann
	alone.OpponentGone = true
	ok(t, r.Cancel(alone))
	testutil.Same(t, "result", seenBy(r, bob).Result, room.Result{Ending: room.Canceled})
}

func TestRoom_Claim(t *testing.T) {
	claimsAt := func(r *room.Room, req room.Request, d time.Duration) {
		t.Helper()
		r = seabattle.Must(load(saved(t, r)))
		testutil.Same(t, "deadline", seenBy(r, req).Sides[1].Deadline, noon.Add(d))
		testutil.Refused(t, r.Claim(after(req, d-1)), room.ErrNoClaim)
		ok(t, r.Claim(after(req, d)))
		want := room.Result{Ending: room.TimedOut, Winner: r.SeatOf(req.User)}
		testutil.Same(t, "result", seenBy(r, req).Result, want)
	}
	t.Run("placing, from the join", func(t *testing.T) {
		r := seabattle.Must(room.New(ann, room.Config{Variant: tiny, Clocks: room.Clocks{Placing: time.Minute}}))
		place(t, r, ann)
		testutil.Refused(t, r.Claim(after(ann, time.Hour)), room.ErrNoClaim)
		ok(t, r.Join(after(bob, time.Hour), ""))
		testutil.Refused(t, r.Claim(after(bob, 2*time.Hour)), room.ErrNoClaim)
		claimsAt(r, ann, time.Hour+time.Minute)
	})
	t.Run("a move and a game", func(t *testing.T) {
		r := playing(t, room.Clocks{Move: 30 * time.Second, Game: 40 * time.Second})
		claimsAt(r, bob, 30*time.Second)
		testutil.Refused(t, r.Claim(after(ann, time.Hour)), room.ErrNoClaim)
		ok(t, fire(r, after(ann, 25*time.Second), "C3"), fire(r, after(bob, 26*time.Second), "C3"))
		claimsAt(r, bob, 41*time.Second)
	})
	t.Run("a late move counts, and time does not go back", func(t *testing.T) {
		r := playing(t, room.Clocks{Move: time.Minute})
		ok(t, fire(r, after(ann, time.Hour), "A1"), fire(r, ann, "C3"))
		claimsAt(r, ann, time.Hour+time.Minute)
	})
	t.Run("the opponent is gone", func(t *testing.T) {
		r, alone := playing(t, room.Clocks{}), ann
		alone.OpponentGone = true
		ok(t, r.Claim(alone))
		testutil.Same(t, "status", seenBy(r, ann).Status, "Bob has left the game. You win!")
		testutil.Same(t, "status", seenBy(r, bob).Status, "You were away for too long. Ann wins!")
	})
}

func TestRoom_PlayBot(t *testing.T) {
	ctx, computer := context.Background(), bot.New(bot.Config{}, testutil.Rand(1))
	r := seabattle.Must(room.New(ann, room.Config{Variant: tiny, Bot: "hunter", First: room.Guest}))
	testutil.Refused(t, r.Join(bob, ""), room.ErrSeatTaken)
	testutil.Refused(t, testutil.ErrorOf(r.PlayBot(ctx, nil, noon)), seabattle.ErrArgument)
	place(t, r, ann)
	for r.AwaitsBot() {
		ok(t, testutil.ErrorOf(r.PlayBot(ctx, computer, noon)))
	}
	if r.Game().MoveCount() == 0 {
		t.Fatal("the computer has not fired")
	}
	testutil.Refused(t, testutil.ErrorOf(r.PlayBot(ctx, computer, noon)), seabattle.ErrNotYourTurn)
	ok(t, r.Offer(ann, room.Draw))
	testutil.Same(t, "offer", seenBy(r, ann).Proposal, room.Proposal{Offer: room.Draw, By: room.Host, Declined: true})
	ok(t, resign(r, ann), r.Offer(ann, room.Rematch))
	testutil.Same(t, "the computer owes a new fleet", r.AwaitsBot(), true)
}

// Each seat's fleet follows the side that it plays, which a rematch swaps.
func TestRoom_SecondFleet(t *testing.T) {
	handicap := seabattle.MustPreset("handicap").For(seabattle.Second)
	r := seabattle.Must(room.New(ann, room.Config{Variant: handicap, First: room.Guest}))
	ok(t, r.Join(bob, ""))
	for _, want := range [][]int{{10, 8}, {8, 10}} {
		ok(t, r.PlaceRandom(ann), r.Ready(ann), r.PlaceRandom(bob))
		r = seabattle.Must(load(saved(t, r)))
		ok(t, r.Ready(bob))
		sides := seenBy(r, ann).Screen().Sides
		testutil.Same(t, "Ann's and Bob's ships", []int{sides[0].ShipsLeft, sides[1].ShipsLeft}, want)
		testutil.Same(t, "the fleets read alike", sides[0].Fleet == sides[1].Fleet, false)
		ok(t, resign(r, ann), r.Offer(ann, room.Rematch), r.Accept(bob))
	}
}

func TestRoom_EveryPresetToTheEnd(t *testing.T) {
	for _, v := range append(seabattle.HousePresets(), seabattle.Presets()...) {
		req := ann
		req.Rand = testutil.Rand(1)
		r := seabattle.Must(room.New(req, room.Config{Variant: v, Bot: "random"}))
		ok(t, r.PlaceRandom(req), r.Ready(req))
		for computer := bot.New(bot.Config{Level: bot.Random}, req.Rand); r.Phase() != room.Over; {
			if r.AwaitsBot() {
				ok(t, testutil.ErrorOf(r.PlayBot(t.Context(), computer, noon)))
			} else {
				ok(t, randomMove(r, req))
			}
		}
		testutil.Same(t, v.Name(), snapshotJSON(t, seabattle.Must(load(saved(t, r))), eve), snapshotJSON(t, r, eve))
	}
}

func TestRoom_ARepeatedRequestChangesNothing(t *testing.T) {
	againstBot := seabattle.Must(room.New(ann, room.Config{Variant: tiny, Bot: "random", First: room.Host}))
	place(t, againstBot, ann)
	seabattle.Must(againstBot.PlayBot(t.Context(), bot.New(bot.Config{}, testutil.Rand(1)), noon))
	placing, begun := seated(t, room.Clocks{}), playing(t, room.Clocks{})
	ship := seabattle.Piece{Class: "Destroyer", Cells: cells("B1 A1")} // the fleet spells it "destroyer"
	offerDraw := func(r *room.Room, req room.Request) error { return r.Offer(req, room.Draw) }
	for name, c := range map[string]struct {
		from *room.Room
		do   func(*room.Room, room.Request) error
	}{
		"a draw to a computer": {againstBot, offerDraw},
		"a draw to a person":   {begun, offerDraw},
		"Cancel":               {begun, (*room.Room).Cancel},
		"Reopen":               {placing, (*room.Room).Reopen},
		"SetPieces":            {placing, func(r *room.Room, req room.Request) error { return r.SetPieces(req, ship) }},
		"Place": {placing, func(r *room.Room, req room.Request) error {
			return r.Place(req, ship.Class, ship.Cells...)
		}},
	} {
		r := c.from.Clone()
		ok(t, c.do(r, ann))
		testutil.Same(t, name+": the revision", r.Revision(), c.from.Revision()+1)
		once := saved(t, r)
		ok(t, c.do(r, after(ann, time.Second)))
		testutil.Same(t, name+": the room after a repeat", saved(t, r), once)
	}
}
