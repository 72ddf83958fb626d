package room_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

func TestMain(m *testing.M) { testutil.Main(m) }

var (
	noon = time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC)
	ann  = room.Request{User: "user-ann", Now: noon}
	bob  = room.Request{User: "user-bob", Now: noon}
	eve  = room.Request{User: "user-eve", Now: noon}

	tiny = seabattle.Must(seabattle.NewVariant(seabattle.Rules{
		Name: "tiny", Width: 4, Height: 4, Fleet: seabattle.Ships(2, 1),
	}))
)

func after(req room.Request, d time.Duration) room.Request {
	req.Now = req.Now.Add(d)
	return req
}

func withID(req room.Request, id string) room.Request {
	req.ID = id
	return req
}

func ok(t testutil.T, errs ...error) {
	t.Helper()
	for i, err := range errs {
		if err != nil {
			t.Fatalf("call %d: %v", i+1, err)
		}
	}
}

func cells(text string) []seabattle.Coord {
	return seabattle.Must(seabattle.Classic().ParseCoords(text))
}

func fire(r *room.Room, req room.Request, at string) error {
	return testutil.ErrorOf(r.Play(req, seabattle.Move{Action: seabattle.Shoot, Cells: cells(at)}))
}

func resign(r *room.Room, req room.Request) error {
	return testutil.ErrorOf(r.Play(req, seabattle.Move{Action: seabattle.Resign}))
}

// seated is a tiny room of Ann, who fires first, and Bob.
func seated(t testutil.T, clocks room.Clocks) *room.Room {
	r := seabattle.Must(room.New(ann, room.Config{Variant: tiny, Name: "Ann", First: room.Host, Clocks: clocks}))
	ok(t, r.Join(bob, "Bob"))
	return r
}

// place puts the tiny fleet on A1 B1 and D4, and gets ready.
func place(t testutil.T, r *room.Room, req room.Request) {
	t.Helper()
	ok(t, r.Place(req, "", cells("A1 B1")...), r.Place(req, "", cells("D4")...), r.Ready(req))
}

func playing(t testutil.T, clocks room.Clocks) *room.Room {
	r := seated(t, clocks)
	place(t, r, ann)
	place(t, r, bob)
	return r
}

func seenBy(r *room.Room, req room.Request) room.Snapshot {
	return r.Snapshot(room.Reader{User: req.User, Now: req.Now, OpponentGone: req.OpponentGone})
}

func saved(t testutil.T, r *room.Room) string {
	var out bytes.Buffer
	ok(t, r.Save(&out))
	return out.String()
}

func load(text string) (*room.Room, error) { return room.Load(strings.NewReader(text)) }
