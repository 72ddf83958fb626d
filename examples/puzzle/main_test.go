package main

import (
	"strings"
	"testing"
)

func output(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out, log strings.Builder
	if run(args, strings.NewReader(input), &out, &log) != 0 {
		t.Fatal(&log)
	}
	return out.String()
}

func TestItSolvesWhatItMakes(t *testing.T) {
	solved := map[string]string{}
	for _, format := range []string{"text", "json", "boats"} {
		made := output(t, "", "-seed", "5", "-level", "hard",
			"-width", "8", "-fleet", "4,3,2,2,1,1", "-hide", "2", "-format", format)
		solved[format] = output(t, made, "-solve", "-", "-explain")
	}
	text := solved["text"]
	isExplained := strings.HasPrefix(text, "  1. ") && strings.HasSuffix(text, "only solution. The puzzle is hard.\n")
	if text != solved["json"] || text != solved["boats"] || !isExplained {
		t.Errorf("from text:\n%s\nfrom JSON:\n%s", text, solved["json"])
	}
	if text := output(t, "Fleet: 1\n. . 1\n? ?", "-solve", "-", "-explain"); !strings.Contains(text, "several") {
		t.Errorf("a puzzle with two solutions gave\n%s", text)
	}
}

func TestItSolvesEachPuzzleOfAFile(t *testing.T) {
	text := output(t, "3x1f1,2:1,1,0,2,\n3x1f1,2:1,0,1,2,\n", "-solve", "-")
	const start = "Puzzle 1 of 2\nIt has no solution.\n\nPuzzle 2 of 2\n"
	if !strings.HasPrefix(text, start) || !strings.Contains(text, "○ ~ ○") {
		t.Error(text)
	}
}

func TestBooklet(t *testing.T) {
	html := output(t, "", "-print", "7", "-level", "easy", "-title", "<b>Ours</b>")
	for part, want := range map[string]int{
		"<section>": 4, "<svg ": 14, "&lt;b&gt;Ours&lt;/b&gt;: solutions": 2, "<b>": 0,
	} {
		if got := strings.Count(html, part); got != want {
			t.Errorf("%q is there %d times, want %d", part, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for args, words := range map[string]string{
		"puzzle.txt":           "use -solve",
		"-explain":             "goes with -solve",
		"-format pdf":          "use text, json or svg",
		"-solve -":             "no picture",
		"-solve - -width 8":    "-width does not go with -solve",
		"-print 2 -format svg": "writes HTML",
		"-print 0":             "from 1",
		"-title Ours":          "goes with -print",
		"-level fiendish":      "unknown level",
		"-timeout 0s":          "gave up",
		"-print 1 -hide 99":    "cannot be hidden",
	} {
		var out, log strings.Builder
		status := run(strings.Fields(args), strings.NewReader(""), &out, &log)
		if status == 0 || strings.Count(log.String(), words) != 1 || out.Len() > 0 {
			t.Errorf("%s: complaint %q and output %q, want just %q", args, &log, &out, words)
		}
	}
}
