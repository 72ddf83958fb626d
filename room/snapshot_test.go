package room_test

import (
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

func TestRoom_Snapshot_LanguageAndScheme(t *testing.T) {
	r := playing(t, room.Clocks{})
	report := seabattle.Must(r.Play(ann, seabattle.Move{Action: seabattle.Shoot, Cells: cells("C3")}))
	shot := slices.Collect(report.Events())[0]
	narrow := seabattle.Must(seabattle.NewScheme("XY"))
	for want, scheme := range map[string]*seabattle.Scheme{"В3": &seabattle.Cyrillic, "C3": &narrow, " C3": nil} {
		s := r.Snapshot(room.Reader{User: bob.User, Language: render.Russian, Scheme: scheme})
		if text := s.Wording.Event(shot); !strings.Contains(text, want) || !strings.Contains(text, "мимо") {
			t.Errorf("got %q, want Russian with %q", text, want)
		}
	}
}

func TestRoom_Snapshot_Names(t *testing.T) {
	for _, c := range [][4]string{
		{"Ann", " Bob ", "Ann", "Bob"},
		{"Ann", "ann", "Ann (1)", "ann (2)"},
		{"Ann", "you", "Ann", "you (2)"},
		{"Вы", "Bob", "Вы (1)", "Bob"},
		{"The opponent", "", "The opponent (1)", ""},
		{"", "a\x1b[1m", "", "a\uFFFD[1m"},
	} {
		r := seabattle.Must(room.New(ann, room.Config{Name: c[0]}))
		ok(t, r.Join(bob, c[1]))
		s := seenBy(r, ann)
		testutil.Same(t, "names", []string{s.Sides[0].Name, s.Sides[1].Name}, c[2:])
	}
}

func TestSnapshot_Explain(t *testing.T) {
	r := playing(t, room.Clocks{})
	own := map[string]string{"error.no-claim": "Рано."}
	s := r.Snapshot(room.Reader{User: bob.User, Language: render.Russian, Phrases: own})
	testutil.Same(t, "the room's", s.Explain(r.Undo(bob)), "Флот уже нельзя переставить.")
	testutil.Same(t, "the reader's own", s.Explain(r.Claim(bob)), "Рано.")
	testutil.Same(t, "the game's", s.Explain(fire(r, bob, "A1")), s.Wording.Error(seabattle.ErrNotYourTurn))
	testutil.Same(t, "none", s.Explain(nil), "")
}

func TestPhrases_AreAllTranslated(t *testing.T) {
	english := room.Phrases(render.English)
	for _, language := range render.Languages()[1:] {
		table := room.Phrases(language)
		testutil.Same(t, "keys", slices.Sorted(maps.Keys(table)), slices.Sorted(maps.Keys(english)))
		for key, phrase := range table {
			if phrase == english[key] || strings.Count(phrase, "{player}") != strings.Count(english[key], "{player}") {
				t.Errorf("%v: %s is %q", language, key, phrase)
			}
		}
	}
}

// The race detector is what fails this test.
func TestRoom_ManyReaders(t *testing.T) {
	r := playing(t, room.Clocks{})
	ok(t, fire(r, ann, "A1"))
	screens := make(chan room.Screen)
	for range 4 {
		go func() {
			_, _ = fire(r.Clone(), ann, "B1"), r.Save(io.Discard)
			screens <- seenBy(r, bob).Screen()
		}()
	}
	for range 4 {
		testutil.Same(t, "lines in the log", len((<-screens).Log), 1)
	}
}

func TestRoom_Snapshot_OfAGameThatWasStopped(t *testing.T) {
	drawn, canceled := playing(t, room.Clocks{}), playing(t, room.Clocks{})
	ok(t, fire(drawn, ann, "A1"), drawn.Offer(ann, room.Draw), drawn.Accept(bob), canceled.Cancel(bob))
	for r, reason := range map[*room.Room]seabattle.Reason{drawn: seabattle.ByRule, canceled: seabattle.Void} {
		view := seenBy(r, ann).View
		outcome, _ := view.Outcome()
		testutil.Same(t, "outcome", outcome, seabattle.Outcome{Reason: reason})
		testutil.Same(t, "allowed cells", len(view.Allowed()), 0)
		testutil.Same(t, "Bob's pieces", len(view.Pieces(seabattle.Second)), 2)
	}
}

func TestRoom_Snapshot_NamesTheGroundOfAClaim(t *testing.T) {
	r := playing(t, room.Clocks{Move: time.Minute})
	ok(t, r.Claim(after(bob, time.Hour)))
	if text := seenBy(r, ann).Screen().Log[0].Text; !strings.Contains(text, "out of time") {
		t.Errorf("the log says %q", text)
	}
}

func TestRoom_Snapshot_InADerivedLanguage(t *testing.T) {
	derived := seabattle.Must(render.Russian.Derive("be", map[string]string{"answer.miss": "міма"}))
	s := seated(t, room.Clocks{}).Snapshot(room.Reader{User: ann.User, Language: derived})
	testutil.Same(t, "status", s.Status, "Расставьте флот.")
}

func TestSnapshot_JSON(t *testing.T) {
	for _, r := range []*room.Room{seated(t, room.Clocks{Placing: time.Minute}), playing(t, room.Clocks{})} {
		data := seabattle.Must(json.Marshal(seenBy(r, ann)))
		var back room.Snapshot
		ok(t, json.Unmarshal(data, &back))
		testutil.Same(t, "written again", string(seabattle.Must(json.Marshal(back))), string(data))
	}
}

// A draw may come in the middle of a disclosure or a flight, under any rules.
func TestRoom_Snapshot_OfADrawAtAnyMove(t *testing.T) {
	for _, name := range []string{"flying-dutchman", "mines", "arsenal", "blind-salvo", "handicap"} {
		reqs := []room.Request{ann, bob}
		r := seabattle.Must(room.New(ann, room.Config{Variant: seabattle.MustPreset(name), First: room.Host}))
		ok(t, r.Join(bob, ""))
		for i := range reqs {
			reqs[i].Rand = testutil.Rand(uint64(i))
			ok(t, r.PlaceRandom(reqs[i]), r.Ready(reqs[i]))
		}
		for r.Phase() == room.Playing && r.Game().MoveCount() < 150 {
			turn := r.Game().Turn()
			if turn.Action != seabattle.Shoot || turn.Seq%30 == 9 {
				drawn := r.Clone()
				ok(t, drawn.Offer(ann, room.Draw), drawn.Accept(bob))
				_, over := seenBy(drawn, bob).View.Outcome()
				testutil.Same(t, name+": the view is over", over, true)
			}
			ok(t, randomMove(r, reqs[turn.Player-seabattle.First]))
		}
	}
}

func TestSnapshot_NoticeNamesAnOpenOfferBesideAClaim(t *testing.T) {
	alone, late := ann, after(ann, time.Hour)
	alone.OpponentGone = true
	r := playing(t, room.Clocks{Move: time.Minute})
	ok(t, fire(r, ann, "C3"), r.Offer(bob, room.Draw))
	testutil.Same(t, "left", seenBy(r, alone).Notice, "Bob offers a draw. Bob has left. You may claim the win.")
	testutil.Same(t, "late", seenBy(r, late).Notice, "Bob offers a draw. Bob is out of time. You may claim the win.")
	ok(t, r.Decline(ann))
	testutil.Same(t, "declined", seenBy(r, alone).Notice, "Bob has left. You may claim the win.")
	ok(t, r.Offer(ann, room.Draw))
	const both = "You have offered a draw. Bob has left. You may claim the win."
	testutil.Same(t, "her own", seenBy(r, alone).Notice, both)
}

func TestSnapshot_OfNoRoomExplainsInTheReadersLanguage(t *testing.T) {
	var none *room.Room
	seen := none.Snapshot(room.Reader{Language: render.Russian, Phrases: map[string]string{"error.begun": "Поздно."}})
	testutil.Same(t, "the room's", seen.Explain(room.ErrSeatTaken), "Это место уже занято.")
	testutil.Same(t, "the reader's", seen.Explain(room.ErrBegun), "Поздно.")
	russian := render.Wording{Language: render.Russian}
	testutil.Same(t, "the game's", seen.Explain(seabattle.ErrGameOver), russian.Error(seabattle.ErrGameOver))
}
