package main

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func arenaSucceeds(t *testing.T, args ...string) (out, log string) {
	t.Helper()
	var outText, logText strings.Builder
	if status := run(t.Context(), args, nil, &outText, &logText); status != 0 {
		t.Fatalf("status %d: %s", status, &logText)
	}
	return outText.String(), logText.String()
}

func needs(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(err)
	}
}

func TestARoundRobinRanksItsEntrantsAndNamesForfeits(t *testing.T) {
	needs(t, "sh")
	const broken = `broken=sh -c 'echo "no fuel" >&2; exit 3'`
	out, log := arenaSucceeds(t, "-games", "4", "-movetime", "1m", "-shooters", "random,diagonal", "-program", broken)
	_, table, _ := strings.Cut(out, "\n\n")
	want := `rank  entrant   score   95% interval  won  drawn  lost  forfeited
1     diagonal  100.0%  63.1–100.0    8    0      0     0
2     random    50.0%   15.7–84.3     4    0      4     0
3     broken    0.0%    0.0–36.9      0    0      8     8

broken first forfeited for "the program ended (exit status 3): no fuel"
`
	if diff := cmp.Diff(want, table); diff != "" {
		t.Error(diff)
	}
	if want := "match 3 of 3, random against diagonal: 0 to 4"; !strings.Contains(log, want) {
		t.Errorf("got %q, want %q", log, want)
	}
}

func TestEqualScoresShareARank(t *testing.T) {
	var out strings.Builder
	even := bot.Score{Games: 4, Wins: [2]int{2, 2}}
	if err := printRanking(&out, []standing{{"c", bot.Score{Games: 4}}, {"a", even}, {"b", even}}); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`\n1 +a .*\n1 +b .*\n3 +c `).MatchString(out.String()) {
		t.Error(out.String())
	}
}

func TestThePythonBotPlays(t *testing.T) {
	needs(t, "python3")
	args := strings.Fields("-preset mines -games 2 -movetime 1m -shooters hunter")
	out, _ := arenaSucceeds(t, append(args, "-program", "python3 bot.py")...)
	if !strings.Contains(out, "python3 bot.py") || strings.Contains(out, "forfeited for") {
		t.Error(out)
	}
}

func TestThePythonBotPlaysTheRulesForDesigners(t *testing.T) {
	needs(t, "python3")
	testutil.Long(t)
	turnsOfNoShots := rulesFile(t, `{"width": 3, "height": 3, "fleet": [{"size": 2, "count": 1}],
		"supply": {"perTurn": 1, "shot": 2}, "abilities": [{"name": "sail", "stock": 3, "rule": "move-ship"}]}`)
	for _, file := range append(seabattle.Must(filepath.Glob("../rules/*.json")), turnsOfNoShots) {
		args := strings.Fields("-games 2 -movetime 1m -shooters random")
		out, _ := arenaSucceeds(t, append(args, "-rules", file, "-program", "python3 bot.py")...)
		if !strings.Contains(out, "python3 bot.py") || strings.Contains(out, "forfeited for") {
			t.Error(out)
		}
	}
}

func TestAShooterIsServed(t *testing.T) {
	var out, log strings.Builder
	const rules = `{"width":2,"height":1,"fleet":[{"size":2,"count":1}]}`
	in := strings.NewReader(`{"type":"place","version":1,"seed":1,"rules":` + rules + `}`)
	status := run(t.Context(), []string{"-serve", "hunter"}, in, &out, &log)
	if want := `{"pieces":[{"class":"destroyer","cells":["A1","B1"]}]}` + "\n"; status != 0 || out.String() != want {
		t.Errorf("status %d, got %s%s, want %s", status, &out, &log, want)
	}
}

func TestNoTwoEntrantsShareAName(t *testing.T) {
	needs(t, "sh")
	for _, args := range []string{
		"-program random=sh -shooters random",
		"-program random=sh",
		"-program random=sh -program random=sh -shooters none",
		"-roundrobin -shooters random,random",
	} {
		var log strings.Builder
		_, err := parseFlags(strings.Fields(args), &log)
		if err == nil || !strings.Contains(log.String(), `"random" is entered already`) {
			t.Errorf("%s: got %q", args, &log)
		}
	}
	if _, err := parseFlags(strings.Fields("-program random=sh -shooters hunter"), io.Discard); err != nil {
		t.Errorf("the name of a shooter that stays out: %v", err)
	}
}

func TestAHangupStopsTheArenaUnlessItIsIgnored(t *testing.T) {
	caught := slices.ContainsFunc(stopSignals(), func(s os.Signal) bool { return s.String() == "hangup" })
	if ignored := signal.Ignored(syscall.Signal(1)); caught == ignored {
		t.Errorf("caught: %t, ignored: %t", caught, ignored)
	}
}
