package room_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

func TestSnapshot_Screen(t *testing.T) {
	r := seated(t, room.Clocks{})
	ok(t, r.Place(ann, "", cells("D4")...))
	s := seenBy(r, ann).Screen()
	testutil.Same(t, "dock", s.ToPlace[0], room.ScreenClass{
		Class: "destroyer", Title: "destroyer", Size: 2, Left: 1,
		Shapes: [][][2]int{{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}},
	})
	testutil.Same(t, "beside the boat", s.Sides[0].Cells[2][2].Mark, seabattle.Clear)

	r = playing(t, room.Clocks{})
	ok(t, fire(r, ann, "C3"))
	s = seenBy(r, bob).Screen()
	testutil.Same(t, "task", s.Task, &room.ScreenTask{Action: seabattle.Shoot, Seq: 2, Side: 1, CellCount: 1})
	testutil.Same(t, "log", s.Log, []room.ScreenLine{{
		N: 1, Seq: 1, Kind: seabattle.Fired, Text: "Ann fires at C3: miss.", Side: 1,
		At: &cells("C3")[0], Result: seabattle.Miss, Answer: "miss",
	}})
	own, foreign := s.Sides[0].Cells[2][2], s.Sides[1].Cells[2][2]
	testutil.Same(t, "latest", []bool{own.Latest, foreign.Latest}, []bool{true, false})
	testutil.Same(t, "allowed", []bool{own.Allowed, foreign.Allowed}, []bool{false, true})
	testutil.Same(t, "the zero snapshot's", room.Snapshot{}.Screen().Columns, nil)
}

func TestSnapshot_Screen_TellsWholeTurns(t *testing.T) {
	r := playing(t, room.Clocks{})
	ok(t, fire(r, ann, "D4"), fire(r, ann, "A4"), fire(r, bob, "C3"))
	s := seenBy(r, bob).Screen()
	annsTurn := "Ann fires 2 shots: 1 hit (D4), 1 miss (A4). You lose the torpedo boat."
	testutil.Same(t, "history", s.History, []room.ScreenTurn{
		{Side: 0, FirstSeq: 3, LastSeq: 3, Text: "You fire at C3: miss."},
		{Side: 1, FirstSeq: 1, LastSeq: 2, Text: annsTurn},
	})
	testutil.Same(t, "latest", s.Latest, "You fire at C3: miss.")
	testutil.Same(t, "Bob's ships", s.Sides[0].Remaining, []string{
		"destroyer (2 decks): 1 of 1",
		"torpedo boat (1 deck): none left",
	})
	testutil.Same(t, "score line where the rules have none", s.ScoreLine, "")
}

func decoded(t testutil.T, s room.Snapshot) (back room.Snapshot) {
	ok(t, json.Unmarshal(seabattle.Must(json.Marshal(s)), &back))
	return back
}

func TestSnapshot_Screen_OfADecodedSnapshot(t *testing.T) {
	placing := seabattle.Must(room.New(ann, room.Config{Variant: seabattle.MustPreset("handicap"), First: room.Guest}))
	ok(t, placing.PlaceRandom(ann))
	begun := playing(t, room.Clocks{})
	ok(t, fire(begun, ann, "A1"))
	for _, r := range []*room.Room{placing, begun} {
		s := seenBy(r, ann)
		got, want := decoded(t, s).Screen(), s.Screen()
		for i := range want.Log {
			want.Log[i].Text = got.Log[i].Text // the names and the reader are in the Wording, which JSON leaves out
		}
		want.Latest = got.Latest
		for i := range want.History {
			want.History[i].Text = got.History[i].Text
		}
		asJSON := func(s room.Screen) string { return string(seabattle.Must(json.Marshal(s))) }
		testutil.Same(t, "screen", asJSON(got), asJSON(want))
	}
}

func TestSnapshot_Screen_OfAViewWithNoSides(t *testing.T) {
	r := playing(t, room.Clocks{})
	ok(t, fire(r, ann, "A1"))
	s := decoded(t, room.Snapshot{View: seenBy(r, ann).View, Can: room.Permissions{Play: true}}).Screen()
	testutil.Same(t, "columns", s.Columns, []string{"A", "B", "C", "D"})
	testutil.Same(t, "lines in the log", len(s.Log), 1)
	testutil.Same(t, "the side that fired", s.Log[0].Side, -1)
}

// snapshotsOfEveryKind has every phase and reader, on boards of several sizes.
func snapshotsOfEveryKind(t *testing.T) []room.Snapshot {
	all := []room.Snapshot{{}, {Board: new(seabattle.Board), Variant: new(seabattle.Variant), Seat: 9, Phase: 9}}
	host, guest := ann, bob
	host.Rand = testutil.Rand(1)
	guest.Rand = host.Rand
	for _, v := range []*seabattle.Variant{tiny, seabattle.MustPreset("handicap"), seabattle.MustPreset("arsenal")} {
		r := seabattle.Must(room.New(host, room.Config{Variant: v, First: room.Host}))
		for _, step := range []func(){
			func() { ok(t, r.Join(guest, "Bob"), r.PlaceRandom(host), r.PlaceRandom(guest)) },
			func() { ok(t, r.Ready(host), r.Ready(guest), randomMove(r, host)) },
			func() { ok(t, resign(r, guest)) },
		} {
			step()
			all = append(all, seenBy(r, host), seenBy(r, guest), seenBy(r, eve))
		}
	}
	return all
}

func TestSnapshot_WorksWithAnyMixtureOfFields(t *testing.T) {
	all := snapshotsOfEveryKind(t)
	rapid.Check(t, func(t *rapid.T) {
		from := func(field string) room.Snapshot { return all[rapid.IntRange(0, len(all)-1).Draw(t, field)] }
		s := room.Snapshot{
			Variant: from("Variant").Variant,
			Phase:   from("Phase").Phase,
			Seat:    from("Seat").Seat,
			Sides:   [2]room.SeatInfo{from("Sides[0]").Sides[0], from("Sides[1]").Sides[1]},
			Board:   from("Board").Board,
			View:    from("View").View,
			Result:  from("Result").Result,
			Can:     from("Can").Can,
			Wording: from("Wording").Wording,
		}
		if rapid.Bool().Draw(t, "odd side") {
			s.Sides[0].Player = seabattle.Player(rapid.IntRange(-1, 3).Draw(t, "player"))
			s.Sides[0].Grid = seabattle.Grid{nil, {{Mark: -1}, {Mark: 99, Role: 99, Class: "none such"}}}
		}
		screen := s.Screen()
		testutil.Same(t, "lines in the log", len(screen.Log), len(slices.Collect(s.View.Events())))
		testutil.Same(t, "rows", len(screen.Sides[0].Cells), len(s.Sides[0].Grid))
		if s.Explain(room.ErrBegun) == "" || s.Explain(seabattle.ErrOffBoard) == "" {
			t.Fatal("a refusal has no words")
		}
	})
}
