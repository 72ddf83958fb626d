package render_test

import (
	"bytes"
	"os"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

// The file holds every released key, each with all of its placeholders.
func TestLoadLanguage_OpensEveryReleasedPhrase(t *testing.T) {
	file := sb.Must(os.ReadFile("testdata/language-v1-every-key.json"))
	l, err := render.LoadLanguage(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	testutil.Same(t, "its own phrase", l.Say("turn.over"), "x")
	testutil.Same(t, "a later phrase", l.Say("room.wins.you"), "You win!")
}

func TestLanguage_HoldsProgramsPhrases(t *testing.T) {
	phrases := map[string]string{"app.won": "{name}: {n} победа|{name}: {n} победы|{name}: {n} побед"}
	l := throughJSON(t, sb.Must(render.Russian.Derive("ru", phrases)))
	testutil.Same(t, "a count", l.SayCount("app.won", 22, "name", "Аня"), "Аня: 22 победы")
	testutil.Same(t, "an unknown key", l.Say("app.lost"), "")

	_, err := l.Derive("ru", map[string]string{"app.won": "{name won"})
	testutil.Refused(t, err, sb.ErrArgument, "app.won", "{name won")

	english := render.Wording{Language: sb.Must(render.English.Derive("en", phrases)), Variant: sb.Classic()}
	testutil.Refused(t, testutil.ErrorOf(english.ParseCells("I love F1")), render.ErrSmallTalk)
}

func TestLanguage_SayShowsAPlaceholderThatGotNoValue(t *testing.T) {
	l := sb.Must(render.English.Derive("en", map[string]string{
		"app.hi":  "Hi {name}!",
		"app.won": "{name} won {n} game|{name} won {n} games",
	}))
	for _, test := range []struct{ what, got, want string }{
		{"a name", l.Say("app.hi", "name", "Ann"), "Hi Ann!"},
		{"a name in braces", l.Say("app.hi", "{name}", "Ann"), "Hi Ann!"},
		{"a value in braces", l.Say("app.hi", "name", "{n}", "n", "2"), "Hi {n}!"},
		{"an empty value", l.Say("app.hi", "name", ""), "Hi !"},
		{"no name", l.Say("app.hi", "Ann"), "Hi {name}!"},
		{"no value", l.Say("app.hi", "name"), "Hi {name}!"},
		{"a wrong name", l.Say("app.hi", "player", "Ann"), "Hi {name}!"},
		{"a count, with braces", l.SayCount("app.won", 2, "{name}", "Ann"), "Ann won 2 games"},
		{"a count, with no value", l.SayCount("app.won", 1), "{name} won 1 game"},
	} {
		testutil.Same(t, test.what, test.got, test.want)
	}
}

func TestWording_ParseBoardTakesSecondFleet(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Fleet: sb.Ships(1), SecondFleet: sb.Ships(3)}))
	for _, w := range []render.Wording{{Variant: v, Reader: sb.Second}, {Variant: v.For(sb.Second)}} {
		board, err := w.ParseBoard("A1-C1")
		if err != nil {
			t.Fatal(err)
		}
		testutil.Same(t, "the board", board.String(), "cruiser: A1-C1\n")
	}
}
