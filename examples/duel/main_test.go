package main

import (
	"bufio"
	"io"
	"net"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/fairplay"
	"github.com/seabattle/seabattle/internal/testutil"
)

// TestMain lets the test binary stand in for the program, which starts itself.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "-connect" {
		main()
		return
	}
	os.Exit(m.Run())
}

func output(t *testing.T, args string) string {
	t.Helper()
	var out strings.Builder
	if err := run(strings.Fields(args), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantMatch(t *testing.T, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("no match for %q in:\n%s", pattern, text)
	}
}

func TestAnHonestDuelStands(t *testing.T) {
	for _, preset := range []string{
		"classic", "mines", "submarine", "salvo", "flying-dutchman",
		"blind-salvo", "near-miss", "planes", "archipelago", "handicap",
	} {
		wantMatch(t, output(t, "-seed 1 -preset "+preset), `\naudit: the result stands: .*fleet-sunk\n$`)
	}
}

func TestADuelUnderEachRulesFileStands(t *testing.T) {
	for name := range testutil.RulesFiles(t, "../rules") {
		wantMatch(t, output(t, "-seed 1 -level random -rules ../rules/"+name), `\naudit: the result stands: `)
	}
}

func TestBadRulesAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"-rules main.go":   "main.go: ",
		"-rules none.json": "none.json",
		"-preset salvo -rules ../rules/contest.json": "not both",
	} {
		if err := run(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestTheStoryTellsOfAbilities(t *testing.T) {
	story := output(t, "-seed 1 -preset arsenal -level expert -story")
	wantMatch(t, story, `(?s)You use the .*Your fleet.*audit: the result stands`)
}

func TestTheCheatIsCaughtAndLoses(t *testing.T) {
	for _, preset := range []string{"classic", "submarine", "near-miss", "blind-salvo"} {
		out := output(t, "-seed 1 -cheat -preset "+preset)
		honest, cheat := "first", "second"
		if strings.HasPrefix(out, "seat: second") {
			honest, cheat = cheat, honest
		}
		finding := cheat + `: false answer at move \d+: .*\n$`
		wantMatch(t, out, `\nplay: .*fleet-sunk\naudit: .*: `+honest+` wins.*\n`+finding)
	}
}

// hostFor runs a host on a free port, has guest join it, and returns what the host printed.
func hostFor(t *testing.T, args string, guest func(address string)) string {
	printed, out := io.Pipe()
	go func() { out.CloseWithError(run(strings.Fields("-listen 127.0.0.1:0 "+args), out)) }()
	lines := bufio.NewReader(printed)
	waiting, err := lines.ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	rest := make(chan string)
	go func() {
		text, err := io.ReadAll(lines)
		if err != nil {
			t.Error(err)
		}
		rest <- string(text)
	}()
	guest(strings.TrimSpace(strings.TrimPrefix(waiting, "waiting at ")))
	return <-rest
}

func TestTheHostCanCheatToo(t *testing.T) {
	host := hostFor(t, "-cheat -seed 1", func(address string) {
		wantMatch(t, output(t, "-seed 2 -connect "+address), "false answer at move")
	})
	wantMatch(t, host, "this side cheated")
}

func TestOtherRulesMakeNoGame(t *testing.T) {
	host := hostFor(t, "", func(address string) {
		wantMatch(t, output(t, "-preset mines -connect "+address), "never began")
	})
	wantMatch(t, host, `rules are not "classic.*\naudit: the game is void`)
}

func TestAnOpponentThatCommitsAndThenFailsLoses(t *testing.T) {
	board, err := seabattle.RandomBoard(seabattle.Classic(), nil)
	if err != nil {
		t.Fatal(err)
	}
	_, hello, err := fairplay.NewPeer(board)
	if err != nil {
		t.Fatal(err)
	}
	for then, cause := range map[string]string{
		"":                       "timeout",
		"\x1b[2J\n":              `invalid character '\\x1b'`,
		hello[0].String() + "\n": "message 2 is awaited",
	} {
		host := hostFor(t, "-timeout 1s", func(address string) {
			conn, err := net.Dial("tcp", address)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { conn.Close() })
			if _, err := io.WriteString(conn, hello[0].String()+"\n"+then); err != nil {
				t.Fatal(err)
			}
		})
		const ruling = `audit: the result stands: first wins.*second: no reveal`
		wantMatch(t, host, `(?s)^giving up on the opponent: [^\n]*`+cause+`.*`+ruling)
	}
}

func TestBadFlagsNameTheCause(t *testing.T) {
	for args, cause := range map[string]string{
		"-listen a -connect b":             "not both",
		"-preset chess":                    "chess",
		"-timeout 0s":                      "above zero",
		"cheat":                            `"cheat" is not a flag`,
		"-listen 127.0.0.1:0 -timeout 1ms": "nobody came",
	} {
		if err := run(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", args, err, cause)
		}
	}
}
