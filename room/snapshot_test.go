package room_test

import (
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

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
	s := r.Snapshot(room.Reader{User: bob.User, Language: render.Russian, Phrases: map[string]string{"error.no-claim": "Рано."}})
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

func TestSnapshot_Screen(t *testing.T) {
	r := seated(t, room.Clocks{})
	ok(t, r.Place(ann, "", cells("D4")...))
	s := seenBy(r, ann).Screen()
	testutil.Same(t, "dock", s.Dock[0], room.ScreenClass{Class: "destroyer", Title: "destroyer", Size: 2, Left: 1, Shapes: [][][2]int{{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}}})
	testutil.Same(t, "beside the boat", s.Sides[0].Cells[2][2].Mark, seabattle.Clear)

	r = playing(t, room.Clocks{})
	ok(t, fire(r, ann, "C3"))
	s = seenBy(r, bob).Screen()
	testutil.Same(t, "task", s.Task, &room.ScreenTask{Action: seabattle.Shoot, Seq: 2, Side: 1, Cells: 1})
	testutil.Same(t, "log", s.Log, []room.ScreenLine{{N: 1, Seq: 1, Kind: seabattle.Fired, Text: "Ann fires at C3: miss.", Side: 1, At: &cells("C3")[0], Result: seabattle.Miss, Answer: "miss"}})
	own, foreign := s.Sides[0].Cells[2][2], s.Sides[1].Cells[2][2]
	testutil.Same(t, "latest and allowed", []bool{own.Latest, own.Allowed, foreign.Latest, foreign.Allowed}, []bool{true, false, false, true})
	testutil.Same(t, "the zero snapshot's", room.Snapshot{}.Screen().Columns, nil)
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
