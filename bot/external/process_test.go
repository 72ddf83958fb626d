//go:build linux || darwin

package external_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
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
	const startChild = "exec 3>alive; echo started >&3; sleep 60 & "
	return external.Program{Dir: dir, Command: []string{"sh", "-c", startChild + text}}
}

const places = `read r; echo '{"random":true}'; `

func faultOf(t *testing.T, p external.Program, moveTime time.Duration) string {
	return seabattle.Must(bot.Match{
		Bots: [2]bot.Maker{p.Bot, bot.Config{}.Bot}, Games: 1, MoveTime: moveTime, PlaceTime: time.Minute,
	}.Play(t.Context(), testutil.Rand(1))).Faults[0]
}

func TestProgram_ForfeitsWithTheCauseAndLeavesNoProcess(t *testing.T) {
	const (
		crashes  = `printf 'Traceback\n  raise Error\nKeyError: 7\n  at main\n\nv1\n' >&2; exit 3`
		offBoard = `echo '{"pieces":[{"class":"destroyer","cells":["J1","K1"]}]}'`
	)
	for cause, text := range map[string]string{
		"the program ended (exit status 0) without a reply": `true`,

		"(exit status 3): KeyError: 7":      places + `read r; ` + crashes,
		"(signal: killed)":                  places + `read r; kill -9 $$`,
		"a line is past the limit of 1 MiB": `cat /dev/zero`,
		"more than one line":                `yes '{"random":true}'`,
		`"thinking" is not a JSON object`:   `echo thinking; wait`,
		`"null" is not a JSON object`:       `echo null`,
		`either "pieces" or "random"`:       `echo '{}'`,
		"gave up: no ideas":                 `echo '{"error":"no ideas"}'`,
		"not all placed":                    `echo '{"pieces":[]}'`,
		"K1":                                offBoard,
		`"cell"`:                            places + `read r; echo '{"cell":"A1"}'`,
		"already":                           places + `while read r; do echo '{"cells":["A1"]}'; done`,
		"move of second":                    places + `read r; echo '{"player":"second","action":"resign"}'`,
	} {
		t.Run(cause, func(t *testing.T) {
			if got := faultOf(t, script(t, text), time.Minute); !strings.Contains(got, cause) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestProgram_ThatFloodsStandardErrorForfeitsForTheLimit(t *testing.T) {
	// The child that script starts holds the output too, so it must go first.
	const closesOutput = `kill $!; exec >&-; sleep 0.05; `
	for name, text := range map[string]string{
		"with its output open":   `cat /dev/zero >&2; wait`,
		"with its output closed": closesOutput + `cat /dev/zero >&2`,
		"in place of a move":     places + `read r; ` + closesOutput + `cat /dev/zero >&2`,
		"and exits":              closesOutput + `head -c 4194305 /dev/zero >&2`,
	} {
		t.Run(name, func(t *testing.T) {
			got := faultOf(t, script(t, text), time.Minute)
			if !strings.Contains(got, "standard error is past the limit of 4 MiB") {
				t.Errorf("got %q", got)
			}
		})
	}
}

// The caller is a second run of this test, which has no signal handler.
func TestProgram_LeavesNoProcessWhenItsCallerDies(t *testing.T) {
	const variable = "SEABATTLE_TEST_SCRIPT"
	if text := os.Getenv(variable); text != "" {
		b := external.New(external.Program{Command: []string{"sh", "-c", text}}, nil)
		seabattle.Must(b.Place(t.Context(), seabattle.Classic()))
		fmt.Println("placed")
		time.Sleep(time.Minute)
		runtime.KeepAlive(b)
		return
	}
	test := t.Name()
	for _, fatal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		t.Run(fatal.String(), func(t *testing.T) {
			if signal.Ignored(fatal) {
				t.Skip("the caller would ignore it too")
			}
			p := script(t, places+`wait`)
			caller := exec.Command(seabattle.Must(os.Executable()), "-test.run=^"+test+"$")
			caller.Dir = p.Dir
			caller.Env = append(os.Environ(), variable+"="+p.Command[2])
			caller.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			out := bufio.NewReader(seabattle.Must(caller.StdoutPipe()))
			if err := caller.Start(); err != nil {
				t.Fatal(err)
			}
			testutil.Same(t, "the caller's line", seabattle.Must(out.ReadString('\n')), "placed\n")
			// A terminal signals the whole group.
			testutil.Same(t, "error", syscall.Kill(-caller.Process.Pid, fatal), nil)
			testutil.Same(t, "the caller's end", fmt.Sprint(caller.Wait()), "signal: "+fatal.String())
		})
	}
}

func TestBot_TakesAClassInAnyLetterCase(t *testing.T) {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 3, Height: 3, Fleet: seabattle.Ships(2)}))
	b := external.New(script(t, `read r; echo '{"pieces":[{"class":"DestroyeR","cells":["A1","B1"]}]}'`), nil)
	defer b.Close()
	testutil.Same(t, "the class", seabattle.Must(b.Place(t.Context(), v)).Pieces()[0].Class, "destroyer")
}

func TestProgram_ThatHangsForfeits(t *testing.T) {
	got := faultOf(t, script(t, `trap '' TERM INT HUP; `+places+`wait`), 50*time.Millisecond)
	testutil.Same(t, "the cause", got, "no move within the time limit of 50ms")
}

func TestProgram_LeavesNoChildThatLeftItsGroup(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil || runtime.GOOS != "linux" {
		t.Skip("needs Linux and setsid")
	}
	const leavesGroup = `read r; setsid sh -c 'echo {\"random\":true}; while :; do sleep 60 & sleep 0.05; done' & `
	for name, rest := range map[string]string{
		"hangs":   `wait`,
		"resigns": `read r; echo '{"action":"resign"}'; cat >/dev/null`,
	} {
		t.Run(name, func(t *testing.T) {
			faultOf(t, script(t, leavesGroup+rest), 300*time.Millisecond)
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

func (c cancelOnWrite) Write(data []byte) (int, error) {
	c()
	return len(data), nil
}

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
	placed := seabattle.Must(b.Place(t.Context(), v))
	g := seabattle.Must(seabattle.NewGame(placed, seabattle.Must(seabattle.ParseBoard(v, "C2-C3"))))
	seabattle.Must(g.Play(seabattle.Must(b.Move(t.Context(), g.View(seabattle.First)))))
	seabattle.Must(g.Play(g.Turn().Move(seabattle.MustParseCoord("B3"))))
	testutil.Same(t, "Finish", bot.Finish(t.Context(), g, b, bot.Config{}.Bot(nil)), nil)
	b.Close()
	testutil.Same(t, "the requests", got.String(), requests)
}
