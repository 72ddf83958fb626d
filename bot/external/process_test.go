//go:build linux || darwin

package external_test

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/bot/external"
	"github.com/seabattle/seabattle/internal/testutil"
)

// script is a shell program with a child. Every process of it holds one named
// pipe open, so the test fails unless all of them are gone when it ends.
func script(t *testing.T, text string) external.Program {
	dir := t.TempDir()
	if err := syscall.Mkfifo(filepath.Join(dir, "alive"), 0o600); err != nil {
		t.Fatal(err)
	}
	alive := seabattle.Must(os.OpenFile(filepath.Join(dir, "alive"), os.O_RDONLY|syscall.O_NONBLOCK, 0))
	t.Cleanup(func() {
		defer alive.Close()
		_ = alive.SetReadDeadline(time.Now().Add(10 * time.Second))
		if said, err := io.ReadAll(alive); err != nil || string(said) != "started\n" {
			t.Errorf("a process is left, or none ran: %q, %v", said, err)
		}
	})
	return external.Program{Dir: dir, Command: []string{"sh", "-c", "exec 3>alive; echo started >&3; sleep 60 & " + text}}
}

const places = `read r; echo '{"random":true}'; `

func faultOf(t *testing.T, p external.Program, moveTime time.Duration) string {
	return seabattle.Must(bot.Match{
		Bots: [2]bot.Maker{p.Bot, bot.Config{}.Bot}, Games: 1, MoveTime: moveTime, PlaceTime: time.Minute,
	}.Play(t.Context(), testutil.Rand(1))).Faults[0]
}

func TestProgram_ForfeitsWithTheCauseAndLeavesNoProcess(t *testing.T) {
	for cause, text := range map[string]string{
		"the program ended (exit status 0) without a reply": `true`,
		"(exit status 3): KeyError: 7":                      places + `read r; printf 'Traceback\n  raise Error\nKeyError: 7\n  at main\n\nv1\n' >&2; exit 3`,
		"(signal: killed)":                                  places + `read r; kill -9 $$`,
		"a line is past the limit of 1 MiB":                 `cat /dev/zero`,
		"standard error is past the limit of 4 MiB":         `cat /dev/zero >&2; wait`,
		"more than one line":                                `yes '{"random":true}'`,
		`"thinking" is not a JSON object`:                   `echo thinking; wait`,
		`"null" is not a JSON object`:                       `echo null`,
		`either "pieces" or "random"`:                       `echo '{}'`,
		"gave up: no ideas":                                 `echo '{"error":"no ideas"}'`,
		"not all placed":                                    `echo '{"pieces":[]}'`,
		"K1":                                                `echo '{"pieces":[{"class":"destroyer","cells":["J1","K1"]}]}'`,
		`"cell"`:                                            places + `read r; echo '{"cell":"A1"}'`,
		"already":                                           places + `while read r; do echo '{"cells":["A1"]}'; done`,
		"move of second":                                    places + `read r; echo '{"player":"second","action":"resign"}'`,
	} {
		t.Run(cause, func(t *testing.T) {
			if got := faultOf(t, script(t, text), time.Minute); !strings.Contains(got, cause) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestProgram_ThatHangsForfeits(t *testing.T) {
	got := faultOf(t, script(t, `trap '' TERM INT HUP; `+places+`wait`), 50*time.Millisecond)
	testutil.Same(t, "the cause", got, "no move within the time limit of 50ms")
}

func TestProgram_LeavesNoChildThatLeftItsGroup(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil || runtime.GOOS != "linux" {
		t.Skip("needs Linux and setsid")
	}
	for name, rest := range map[string]string{"hangs": `wait`, "resigns": `read r; echo '{"action":"resign"}'; cat >/dev/null`} {
		t.Run(name, func(t *testing.T) {
			faultOf(t, script(t, `read r; setsid sh -c 'echo {\"random\":true}; while :; do sleep 60 & sleep 0.05; done' & `+rest), 300*time.Millisecond)
		})
	}
}

func TestBot_CloseEndsAProgramThatIgnoresTheEndOfItsInput(t *testing.T) {
	testutil.Long(t)
	b := external.New(script(t, places+`wait`), nil)
	seabattle.Must(b.Place(t.Context(), seabattle.Classic()))
	testutil.Same(t, "Close", b.Close(), nil)
}

// cancelOnWrite ends a context once a program has said something.
type cancelOnWrite context.CancelFunc

func (c cancelOnWrite) Write(data []byte) (int, error) { c(); return len(data), nil }

func TestProgram_EndsWithTheMatchThoughItReadsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := script(t, `echo ready >&2; wait`)
	p.Stderr = cancelOnWrite(cancel)
	_, err := bot.Match{Bots: [2]bot.Maker{p.Bot, bot.Config{}.Bot}, Games: 1}.Play(ctx, nil)
	testutil.Refused(t, err, context.Canceled)
}

// The game on the protocol's page is the golden file of version 1.
func TestProgram_IsSentWhatThePageShows(t *testing.T) {
	requests, replies := documentedGame(t)
	var text string
	for reply := range strings.Lines(replies) {
		text += `read -r r; printf '%s\n' "$r" >&2; echo '` + strings.TrimSpace(reply) + `'; `
	}
	var got strings.Builder
	p := script(t, text+`cat >&2`)
	p.Stderr = &got
	b := external.New(p, testutil.Rand(1))
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 3, Height: 3, Fleet: seabattle.Ships(2)}))
	g := seabattle.Must(seabattle.NewGame(seabattle.Must(b.Place(t.Context(), v)), seabattle.Must(seabattle.ParseBoard(v, "C2-C3"))))
	seabattle.Must(g.Play(seabattle.Must(b.Move(t.Context(), g.View(seabattle.First)))))
	seabattle.Must(g.Play(g.Turn().Move(seabattle.MustParseCoord("B3"))))
	testutil.Same(t, "Finish", bot.Finish(t.Context(), g, b, bot.Config{}.Bot(nil)), nil)
	b.Close()
	testutil.Same(t, "the requests", got.String(), requests)
}
