package main

import (
	"context"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func arenaSays(ctx context.Context, args string) (out, log string, status int) {
	var outText, logText strings.Builder
	status = run(ctx, strings.Fields(args), nil, &outText, &logText)
	return outText.String(), logText.String(), status
}

// untimed is a table's words, less those that differ from run to run.
func untimed(table string) []string {
	return strings.Fields(regexp.MustCompile(`[\d.]+[nµm]?s\b`).ReplaceAllString(table, ""))
}

func TestTheTableIsTheSameOnAnyNumberOfCores(t *testing.T) {
	testutil.Long(t)
	const args = "-games 3 -shooters hunter,expert,likeliest -placements mixed -workers "
	one, log, status := arenaSays(t.Context(), args+"1")
	rows := regexp.MustCompile(`(?m)^\w+ +mixed +[\d.]+ ± [\d.]+ .*% \(`).FindAllString(one, -1)
	if status != 0 || len(rows) != 3 {
		t.Fatalf("status %d, %d rows:\n%s%s", status, len(rows), one, log)
	}
	three, _, _ := arenaSays(t.Context(), args+"3")
	if diff := cmp.Diff(untimed(one), untimed(three)); diff != "" {
		t.Error(diff)
	}
}

// The last of 17 decks among 100 cells in random order comes at 17·101/18 on average.
func TestRandomShotsMatchTheFormula(t *testing.T) {
	testutil.Long(t)
	const args = "-preset milton-bradley -shooters random -placements uniform -games 1000 -duels 0"
	out, _, _ := arenaSays(t.Context(), args)
	figures := regexp.MustCompile(`([\d.]+) ± ([\d.]+)`).FindStringSubmatch(out)
	if figures == nil {
		t.Fatal(out)
	}
	mean, _ := strconv.ParseFloat(figures[1], 64)
	margin, _ := strconv.ParseFloat(figures[2], 64)
	if want := 17.0 * 101 / 18; mean-margin > want || mean+margin < want || margin > 0.4 {
		t.Errorf("got %s, want about %.2f ± 0.3", figures[0], want)
	}
}

func TestThePresetsTableGivesThePairedLead(t *testing.T) {
	out, log, status := arenaSays(t.Context(), "-presets salvo -games 4 -duels 2 -rival hunter")
	row := regexp.MustCompile(`(?m)^salvo +([\d.]+) ± \S+ +([\d.]+) ± \S+ +(\S+) ± .*% \(`).FindStringSubmatch(out)
	if status != 0 || row == nil {
		t.Fatalf("status %d:\n%s%s", status, out, log)
	}
	figure := func(i int) float64 { return seabattle.Must(strconv.ParseFloat(row[i], 64)) }
	expert, diagonal := figure(1), figure(2)
	if lead := figure(3); lead != diagonal-expert || expert > 20 {
		t.Errorf("want salvos counted, and their difference: %s", row[0])
	}
}

func TestLearningMeetsTheSameFleets(t *testing.T) {
	// The hunter has no use for a memory, so it must fire the very same shots.
	const args = "-shooters hunter -placements boats-inland,second-ring -learn 2 -games 4 -duels 0"
	out, log, _ := arenaSays(t.Context(), args)
	if strings.Count(out, " 0.00 ± 0.00") != 2 {
		t.Errorf("%s%s", out, log)
	}
}

// With one degree of freedom, Student's t is 12.71.
func TestTheIntervalOfTwoGamesIsWide(t *testing.T) {
	testutil.Same(t, "the mean", sample{50, 60}.String(), "55.00 ± 63.53")
}

func TestTheTableSaysWhichOfTwoFleetsIsSunk(t *testing.T) {
	for preset, want := range map[string]bool{"handicap": true, "classic": false} {
		out, _ := arenaSucceeds(t, "-preset", preset, "-shooters", "hunter", "-placements", "uniform", "-games", "2")
		testutil.Same(t, preset, strings.Contains(out, "the second player's"), want)
	}
}

func TestALongRunReportsProgress(t *testing.T) {
	defer func(usual time.Duration) { progressEvery = usual }(progressEvery)
	progressEvery = 0
	_, log, _ := arenaSays(t.Context(), "-games 2 -duels 0 -shooters hunter -placements uniform")
	if want := "hunter against uniform, shots: 1 of 2 games"; !strings.Contains(log, want) {
		t.Errorf("got %q, want %q", log, want)
	}
}

func TestAnInterruptedRunFails(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, log, status := arenaSays(ctx, ""); status != 1 || !strings.Contains(log, "canceled") {
		t.Errorf("status %d: %s", status, log)
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-preset chess":                    `no preset "chess"`,
		"-shooters hunter,oracle":          `no "oracle"`,
		"-shooters hunter expert":          `"expert" is not a flag`,
		"-answers loud":                    `"loud"`,
		"-games 1":                         "-games",
		"-effort 0":                        "-effort",
		"-effort 1001":                     "-effort",
		"-roundrobin -movetime -1s":        "-movetime",
		"-movetime 1s":                     "need -roundrobin",
		"-roundrobin -duels 3":             "do not apply",
		"-roundrobin -shooters hunter":     "two entrants",
		"-shooters none":                   "nothing to measure",
		"-program no-such-program":         "not found",
		"-program mine=":                   "no command",
		"-program 'go":                     "quote",
		"-learn -1":                        "-learn",
		"-presets classic,chess":           `no preset "chess"`,
		"-presets all -learn 1":            "do not apply",
		"-rules no-such-file":              "no-such-file",
		"-balance -roundrobin":             "does not apply",
		"-balance -learn 1":                "do not apply",
		"-balance -duels 1":                "-duels",
		"-balance -shooters hunter,expert": "one of -shooters",
		"-presets all -shooters hunter":    "do not apply",
		"-workers -1":                      "-workers",
	} {
		if out, log, status := arenaSays(t.Context(), args); status != 2 || out != "" || !strings.Contains(log, want) {
			t.Errorf("%s: status %d, want 2 and %s in:\n%s", args, status, want, log)
		}
	}
}
