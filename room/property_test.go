package room_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

// A call is one kind of request. If can is set, it must foretell whether the
// call will change the room.
type call struct {
	name string
	do   func(*room.Room, room.Request, seabattle.Coord) error
	can  func(room.Permissions) bool
}

func plain(do func(*room.Room, room.Request) error) func(*room.Room, room.Request, seabattle.Coord) error {
	return func(r *room.Room, req room.Request, _ seabattle.Coord) error { return do(r, req) }
}

func join(r *room.Room, req room.Request) error { return r.Join(req, "Name") }

func randomMove(r *room.Room, req room.Request) error {
	move, _ := seenBy(r, req).View.RandomMove(req.Rand) // out of turn it is the zero Move, which is refused
	return testutil.ErrorOf(r.Play(req, move))
}

var calls = []call{
	{"join", plain(join), func(o room.Permissions) bool { return o.Join }},
	{"ready", plain((*room.Room).Ready), func(o room.Permissions) bool { return o.Ready }},
	{"move", plain(randomMove), func(o room.Permissions) bool { return o.Play }},
	{"accept", plain((*room.Room).Accept), func(o room.Permissions) bool { return o.Accept }},
	{"scatter", plain((*room.Room).PlaceRandom), nil},
	{"place", func(r *room.Room, req room.Request, at seabattle.Coord) error { return r.Place(req, "", at) }, nil},
	{"lift", (*room.Room).Remove, nil},
	{"fire", func(r *room.Room, req room.Request, at seabattle.Coord) error { return fire(r, req, at.String()) }, nil},
	{"draw", plain(func(r *room.Room, req room.Request) error { return r.Offer(req, room.Draw) }), nil},
	{"rematch", plain(func(r *room.Room, req room.Request) error { return r.Offer(req, room.Rematch) }), nil},
	{"undo", plain((*room.Room).Undo), func(o room.Permissions) bool { return o.Undo }},
	{"decline", plain((*room.Room).Decline), func(o room.Permissions) bool { return o.Accept }},
	{"withdraw", plain((*room.Room).Withdraw), func(o room.Permissions) bool { return o.Withdraw }},
	{"claim", plain((*room.Room).Claim), func(o room.Permissions) bool { return o.Claim }},
	{"resign", plain(resign), func(o room.Permissions) bool { return o.Resign }},
	{"call off", plain((*room.Room).Cancel), func(o room.Permissions) bool { return o.Cancel }},
	{"reopen", plain((*room.Room).Reopen), func(o room.Permissions) bool { return o.Reopen }},
}

func snapshotJSON(t testutil.T, r *room.Room, req room.Request) string {
	s := seenBy(r, req)
	data, err := json.Marshal([]any{s, s.Screen()})
	ok(t, err)
	return string(data)
}

func TestRoom_AnyRequests(t *testing.T) {
	reached := map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		allClocks := []room.Clocks{{}, {Placing: time.Minute, Move: time.Minute}, {Game: time.Minute}}
		clocks := rapid.SampledFrom(allClocks).Draw(t, "clocks")
		rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
		host := room.Request{User: ann.User, Now: noon, Rand: rng}
		r := seabattle.Must(room.New(host, room.Config{Variant: tiny, Clocks: clocks}))
		if rapid.Bool().Draw(t, "begun") {
			r = playing(t, clocks)
		}
		now := noon
		for step := range 40 {
			now = now.Add(time.Duration(rng.IntN(40)-5) * time.Second)
			req := []room.Request{ann, bob, ann, bob, eve}[rng.IntN(5)]
			req.Now = now
			req.Rand = rng
			req.OpponentGone = rng.IntN(8) == 0
			if rng.IntN(3) == 0 {
				req.ID = fmt.Sprint(step)
			}
			// The calls that end a game are last, and rarer.
			c := calls[min(rng.IntN(len(calls)), rng.IntN(2*len(calls)))]
			t.Logf("%s: %s", req.User, c.name)
			checkCall(t, r, c, req, seabattle.Coord{Col: rng.IntN(5), Row: rng.IntN(4)})
			reached[fmt.Sprint(r.Phase())] = true
		}
	})
	testutil.Same(t, "phases reached", len(reached), 3)
}

func checkCall(t *rapid.T, r *room.Room, c call, req room.Request, at seabattle.Coord) {
	before := saved(t, r)
	revision := r.Revision()
	can := seenBy(r, req).Can
	clone := r.Clone()
	err := c.do(r, req, at)
	now := saved(t, r)
	changed := now != before
	var refusal *seabattle.Error
	hasCode := errors.As(err, &refusal) && refusal.Code() != ""
	switch {
	case err != nil && (changed || !hasCode):
		t.Fatalf("refused with %#v, changed: %v", err, changed)
	case changed != (r.Revision() == revision+1):
		t.Fatalf("changed: %v, but the revision went from %d to %d", changed, revision, r.Revision())
	case c.can != nil && req.ID == "" && c.can(can) != changed:
		t.Fatalf("the options were %+v, but changed: %v, with the error %v", can, changed, err)
	case !changed:
		return
	}
	testutil.Same(t, "the clone", saved(t, clone), before)
	loaded, err := load(now)
	ok(t, err)
	testutil.Same(t, "the loaded room", saved(t, loaded), now)
	shown := snapshotJSON(t, r, req)
	testutil.Same(t, "the loaded room's snapshot", snapshotJSON(t, loaded, req), shown)
	if strings.Contains(shown, "user-") || seenBy(r, req).Status == "" {
		t.Fatalf("the snapshot shows a user, or has no status: %s", shown)
	}
	if _, over := seenBy(r, req).View.Outcome(); r.Game() != nil && over != (r.Phase() == room.Over) {
		t.Fatalf("the phase is %v, but the view is over: %v", r.Phase(), over)
	}
	if req.ID != "" {
		testutil.Refused(t, c.do(loaded, req, at), room.ErrRepeated)
	}
}

// Two rooms differ only in Bob's fleet, and in how he placed it. Until a shot
// tells them apart, nobody else can.
func TestRoom_Snapshot_HidesTheOtherFleet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
		twins := []*room.Room{seated(t, room.Clocks{Placing: time.Hour}), seated(t, room.Clocks{Placing: time.Hour})}
		alike := func() {
			for _, reader := range []room.Request{ann, eve} {
				testutil.Same(t, "snapshot", snapshotJSON(t, twins[0], reader), snapshotJSON(t, twins[1], reader))
			}
		}
		placer := after(bob, time.Second)
		placer.Rand = rng
		for i, r := range twins {
			for range 1 + 2*i {
				ok(t, r.PlaceRandom(placer))
				alike()
			}
		}
		boards := []*seabattle.Board{seenBy(twins[0], bob).Board, seenBy(twins[1], bob).Board}
		for _, r := range twins {
			ok(t, r.Ready(bob))
			place(t, r, ann)
		}
		alike()
		for at := range seabattle.NewChart(tiny).Cells() {
			_, inOne := boards[0].PieceAt(at)
			if _, inOther := boards[1].PieceAt(at); !inOne && !inOther {
				ok(t, fire(twins[0], ann, at.String()), fire(twins[1], ann, at.String()))
				alike()
				break
			}
		}
	})
}
