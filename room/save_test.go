package room_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

// goldenRooms are the rooms that testdata/v1 holds. Never rewrite those files.
func goldenRooms(t *testing.T) map[string]*room.Room {
	clocks := room.Clocks{Placing: 5 * time.Minute, Move: time.Minute, Game: 10 * time.Minute}
	placing := seabattle.Must(room.New(ann, room.Config{Variant: tiny, Name: "Аня", Bot: "expert", First: room.Guest}))
	ok(t, placing.Place(ann, "", cells("A1 B1")...), placing.Place(withID(ann, "7"), "", cells("D4")...))
	begun := playing(t, clocks)
	ok(t, fire(begun, after(ann, 5*time.Second), "A1"), begun.Offer(bob, room.Draw))
	over := begun.Clone()
	ok(t, over.Claim(after(bob, time.Hour)), over.Offer(ann, room.Rematch), over.Decline(bob))
	return map[string]*room.Room{"placing": placing, "playing": begun, "over": over}
}

func golden(name string) string {
	return string(seabattle.Must(os.ReadFile("testdata/v1/" + name + ".json")))
}

func TestLoad_Version1(t *testing.T) {
	for name, want := range goldenRooms(t) {
		r, err := load(golden(name))
		ok(t, err)
		testutil.Same(t, name, saved(t, r), saved(t, want))
		testutil.Same(t, name+", saved again", saved(t, r), golden(name))

		var indented bytes.Buffer
		ok(t, json.Indent(&indented, []byte(golden(name)), "", "\t"))
		testutil.Same(t, name+", laid out by a tool", saved(t, seabattle.Must(load(indented.String()))), golden(name))
	}
}

func TestLoad_Damaged(t *testing.T) {
	for _, c := range []struct {
		file, old, new string
		want           error
		place          string
	}{
		{"playing", `"version":1,`, `"version":2,"new":1,`, seabattle.ErrVersion, "version"},
		{"playing", `seabattle-room`, `seabattle-game`, seabattle.ErrSyntax, "format"},
		{"playing", `"round":1`, `"round":1,"x":1`, seabattle.ErrSyntax, `"x"`},
		{"playing", `"round":1`, `"round":1,"Game":{}`, seabattle.ErrSyntax, "twice"},
		{"playing", "\n}\n}", "\n},\"round\":1}", seabattle.ErrSyntax, "twice"},
		{"playing", `"round":1`, `"round":0`, seabattle.ErrSyntax, "round"},
		{"playing", `"first":"host",`, ``, seabattle.ErrSyntax, "first"},
		{"playing", `user-bob`, `user-ann`, seabattle.ErrSyntax, "guest"},
		{"playing", `"ready":true`, `"ready":false`, seabattle.ErrSyntax, "game"},
		{"playing", `"used":"5s"`, `"used":"11m"`, seabattle.ErrSyntax, "host.used"},
		{"playing", `"move":"1m0s"`, `"move":"-1s"`, seabattle.ErrLimit, "clocks"},
		{"playing", `"draw"`, `"rematch"`, seabattle.ErrSyntax, "proposal"},
		{"playing", `"first A1"`, `"second A1"`, seabattle.ErrNotYourTurn, "game"},
		{"over", `"winner":"guest"`, `"winner":"host"`, seabattle.ErrSyntax, "result"},
		{"over", `"wins":1`, `"wins":2`, seabattle.ErrSyntax, "wins"},
		{"placing", `"D4"`, `"C2"`, seabattle.ErrTouching, "host.pieces"},
		{"placing", `"bot":"expert"`, `"bot":"expert","ready":true`, seabattle.ErrIncomplete, "guest.pieces"},
	} {
		testutil.Refused(t, testutil.ErrorOf(load(strings.Replace(golden(c.file), c.old, c.new, 1))), c.want, c.place)
	}
	testutil.Refused(t, testutil.ErrorOf(room.Load(nil)), seabattle.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(load(strings.Repeat(" ", seabattle.MaxSaveBytes+1))), seabattle.ErrLimit)
}

type neverEnds struct{}

func (neverEnds) Judge(seabattle.Record) seabattle.Verdict { return seabattle.Verdict{} }

func TestLoad_CustomRules(t *testing.T) {
	rules := tiny.Rules()
	rules.Ending = neverEnds{}
	v := seabattle.Must(seabattle.NewVariant(rules))
	text := saved(t, seabattle.Must(room.New(ann, room.Config{Variant: v})))
	testutil.Refused(t, testutil.ErrorOf(load(text)), seabattle.ErrCustomRule, "rules")
	ok(t, testutil.ErrorOf(room.Load(strings.NewReader(text), v)))
}

// Whatever loads can be shown, used and saved again.
func FuzzLoad(f *testing.F) {
	for _, name := range []string{"placing", "playing", "over"} {
		f.Add(golden(name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := load(text)
		if err != nil {
			return
		}
		for _, c := range calls {
			next := r.Clone()
			_ = c.do(next, room.Request{User: r.User(room.Host), Now: noon, Rand: testutil.Rand(1)}, seabattle.Coord{})
			snapshotJSON(t, next, ann)
			ok(t, testutil.ErrorOf(load(saved(t, next))))
		}
	})
}

// BenchmarkLoadMoveSave is one request to a server that keeps nothing in memory,
// 100 moves into a classic game in which every request has had an ID.
func BenchmarkLoadMoveSave(b *testing.B) {
	rng := testutil.Rand(1)
	r := seabattle.Must(room.New(ann, room.Config{First: room.Host, Clocks: room.Clocks{Move: time.Minute}}))
	ok(b, r.Join(bob, "Bob"))
	next := func() (room.Request, seabattle.Move) {
		turn := r.Game().Turn()
		req := withID([]room.Request{ann, bob}[turn.Player-seabattle.First], fmt.Sprint(1_000_000+turn.Seq))
		return req, seabattle.Must(seenBy(r, req).View.RandomMove(rng))
	}
	for _, req := range []room.Request{ann, bob} {
		req.Rand = rng
		ok(b, r.PlaceRandom(req), r.Ready(req))
	}
	for range 100 {
		ok(b, testutil.ErrorOf(r.Play(next())))
	}
	req, move := next()
	text := saved(b, r)
	var out bytes.Buffer
	b.ReportAllocs()
	for b.Loop() {
		r := seabattle.Must(load(text))
		out.Reset()
		ok(b, testutil.ErrorOf(r.Play(req, move)), r.Save(&out))
	}
}
