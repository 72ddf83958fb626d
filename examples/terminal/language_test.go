package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// placeholders has those of each of the program's phrases, by key.
func placeholders(language render.Language) map[string][]string {
	placeholder := regexp.MustCompile(`\{\w+\}`)
	found := map[string][]string{}
	for key, phrase := range seabattle.Must(loadLanguages())[language].Phrases() {
		if name, isOwn := strings.CutPrefix(key, "app."); isOwn {
			found[name] = slices.Sorted(slices.Values(placeholder.FindAllString(phrase, -1)))
		}
	}
	return found
}

func TestEveryPhraseIsTranslated(t *testing.T) {
	for _, language := range render.Languages()[1:] {
		if diff := cmp.Diff(placeholders(render.English), placeholders(language)); diff != "" {
			t.Errorf("%v:\n%s", language, diff)
		}
	}
}

func TestEveryPhraseThatTheCodeNamesExists(t *testing.T) {
	phrases := placeholders(render.English)
	call := regexp.MustCompile(`\.(?:phrase|tell|refusal)\("([a-z-]+)"(?:, "(\w+)")?[,)]`)
	calls := 0
	for _, file := range seabattle.Must(filepath.Glob("*.go")) {
		for _, match := range call.FindAllStringSubmatch(string(seabattle.Must(os.ReadFile(file))), -1) {
			calls++
			wanted, exists := phrases[match[1]]
			isFilled := len(wanted) == 0 || slices.Contains(wanted, "{"+match[2]+"}")
			if !exists || !isFilled {
				t.Errorf("%s: %s does not fit a phrase", file, match[0])
			}
		}
	}
	if calls == 0 {
		t.Error("no call was found")
	}
}
