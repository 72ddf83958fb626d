package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
)

// you and enemy are the seats unless -first says otherwise.
const you, enemy = seabattle.First, seabattle.Second

// refereed loads a game in which the player's fleet is not on paper.
func refereed(path string) *seabattle.Game {
	g, _, err := loadGame(path)
	return seabattle.Must(g, err).(*seabattle.Game)
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped under -short")
	}
}

func parsed(args string) options {
	return seabattle.Must(parseFlags(strings.Fields(args), pipe, io.Discard))
}

func presetFlags(presets []*seabattle.Variant) (flags []string) {
	for _, v := range presets {
		flags = append(flags, "-preset "+v.Name())
	}
	return flags
}

func rulesFlags(t *testing.T) (flags []string) {
	for _, file := range seabattle.Must(filepath.Glob("../rules/*.json")) {
		flags = append(flags, "-rules "+file)
	}
	if len(flags) == 0 {
		t.Fatal("there are no rules files")
	}
	return flags
}

var pipe = terminal{width: 80, echo: true}

func start(term terminal, args string, lines ...string) (status int, out, log string) {
	var stdout, stderr strings.Builder
	input := strings.NewReader(strings.Join(append(lines, ""), "\n"))
	status = run(context.Background(), strings.Fields(args), term, input, &stdout, &stderr)
	return status, stdout.String(), stderr.String()
}

// typed runs the program on some lines of input, and returns what it printed.
func typed(t *testing.T, args string, lines ...string) string {
	t.Helper()
	status, out, log := start(pipe, args, lines...)
	if status != 0 || log != "" {
		t.Fatalf("%s: status %d: %s", args, status, log)
	}
	for line := range strings.Lines(out) {
		if utf8.RuneCountInString(line) > pipe.width+1 && !strings.HasPrefix(line, "> ") {
			t.Fatalf("%s: a line is wider than the screen: %s", args, line)
		}
	}
	return out
}

// checkSays looks for texts in their order, wherever their lines were broken.
func checkSays(t *testing.T, out string, texts ...string) {
	t.Helper()
	unbroken := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	rest := unbroken(out)
	for _, text := range texts {
		_, after, found := strings.Cut(rest, unbroken(text))
		if !found {
			t.Fatalf("%q is not in what follows:\n%.1500s", text, rest)
		}
		rest = after
	}
}

// decksDrawn counts those in the rows of grids, and not in a legend or a list of ships.
func decksDrawn(out string) (decks int) {
	for _, row := range regexp.MustCompile(`(?m)^ ?\d+ .*`).FindAllString(out, -1) {
		decks += strings.Count(row, "■")
	}
	return decks
}

// inFolder makes a new folder with some files the current one.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		seabattle.Must(0, os.WriteFile(name, []byte(text), 0o600))
	}
}

func filesHere() []string { return seabattle.Must(filepath.Glob("*")) }
