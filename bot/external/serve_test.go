package external_test

import (
	"context"
	"encoding/json"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/bot/external"
	"github.com/seabattle/seabattle/internal/testutil"
)

func documentedGame(t testing.TB) (requests, replies string) {
	for line := range strings.Lines(string(seabattle.Must(os.ReadFile("../../docs/contests.md")))) {
		if request, ok := strings.CutPrefix(line, "→ "); ok {
			requests += request
		} else if reply, ok := strings.CutPrefix(line, "← "); ok {
			replies += reply
		}
	}
	if requests == "" || replies == "" {
		t.Fatal("the page shows no game")
	}
	return requests, replies
}

// witness is a Hunter that notes what it is given.
type witness struct {
	bot.Bot
	timeLeft time.Duration
	last     seabattle.View
	closed   bool
}

func (w *witness) make(rng *rand.Rand) bot.Bot { w.Bot = bot.Config{}.Bot(rng); return w }

func (w *witness) Place(ctx context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	end, _ := ctx.Deadline()
	w.timeLeft = time.Until(end)
	return w.Bot.Place(ctx, v)
}

func (w *witness) GameOver(_ context.Context, view seabattle.View) { w.last = view }
func (w *witness) Close() error                                    { w.closed = true; return nil }

func TestServe_ReadsTheGameOnThePage(t *testing.T) {
	requests, replies := documentedGame(t)
	requests = strings.Replace(requests, `"version"`, `"timeMs":100000,"later":true,"version"`, 1)
	fromWindows := "\ufeff" + strings.ReplaceAll(requests, "\n", "\r\n\r\n")
	for _, text := range []string{requests, fromWindows, strings.TrimSpace(requests)} {
		var w witness
		var out strings.Builder
		testutil.Same(t, "the error", external.Serve(t.Context(), w.make, strings.NewReader(text), &out), nil)
		testutil.Same(t, "replies", strings.Count(out.String(), "\n"), strings.Count(replies, "\n"))
		outcome, _ := w.last.Outcome()
		firstWins := seabattle.Outcome{Winner: seabattle.First, Reason: seabattle.FleetSunk}
		testutil.Same(t, "the outcome", outcome, firstWins)
		if !w.closed || w.timeLeft < time.Minute || w.timeLeft > 80*time.Second {
			t.Errorf("closed: %v; time left: %v of 100s", w.closed, w.timeLeft)
		}
	}
}

func TestServe_AnswersABadRequestWithItsCause(t *testing.T) {
	const first = `{"version":1,"seed":0,"rules":{"width":3,"height":3,"fleet":[{"size":2,"count":1}]},"type":`
	customRules := string(seabattle.Must(withCustomTurns().MarshalJSON()))
	custom := `{"version":1,"seed":0,"type":"place","rules":` + customRules + `}`
	for _, c := range []struct {
		in   string
		want error
		word string
	}{
		{"hello", seabattle.ErrSyntax, `request 1: "hello"`},
		{`{"type":"place","version":2}`, seabattle.ErrVersion, "2"},
		{`{"type":"place","version":1}`, seabattle.ErrSyntax, "seed"},
		{first + `"dance"}`, seabattle.ErrSyntax, "dance"},
		{first + `"end"}`, seabattle.ErrSyntax, "outcome"},
		{first + `"move","player":"first"}`, seabattle.ErrIncomplete, "first board"},
		{custom, seabattle.ErrCustomRule, "twoShots"},
	} {
		var out strings.Builder
		err := external.Serve(t.Context(), bot.Config{}.Bot, strings.NewReader(c.in), &out)
		testutil.Refused(t, err, c.want, c.word)
		testutil.Same(t, "the reply", out.String(), `{"error":`+string(seabattle.Must(json.Marshal(err.Error())))+"}\n")
	}
	testutil.Refused(t, external.Serve(t.Context(), nil, nil, nil), seabattle.ErrArgument)
}

func TestServe_EndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	silent, end := io.Pipe()
	defer end.Close()
	testutil.Refused(t, external.Serve(ctx, bot.Config{}.Bot, silent, io.Discard), context.DeadlineExceeded)
}

func FuzzServe(f *testing.F) {
	requests, _ := documentedGame(f)
	f.Add(requests)
	f.Fuzz(func(t *testing.T, requests string) {
		var out strings.Builder
		err := external.Serve(t.Context(), bot.Config{}.Bot, strings.NewReader(requests), &out)
		for line := range strings.Lines(out.String()) {
			if !json.Valid([]byte(line)) {
				t.Errorf("the reply %q is not JSON", line)
			}
		}
		if (err != nil) != strings.Contains("\n"+out.String(), "\n"+`{"error":`) {
			t.Errorf("got %v, and the replies %s", err, &out)
		}
	})
}
