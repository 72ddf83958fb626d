package render

import (
	"strings"
	"testing"
)

func TestRussianIsWholeAndWellFormed(t *testing.T) {
	if _, err := NewLanguage("ru", russianPhrases, russianPlural); err != nil {
		t.Error(err)
	}
	for key := range englishPhrases {
		if russianPhrases[key] == "" {
			t.Errorf("no Russian for %q", key)
		}
	}
	for key := range russianPhrases {
		if englishPhrases[key] == "" {
			t.Errorf("no English for %q", key)
		}
	}
}

func TestPluralPhrasesHaveEveryForm(t *testing.T) {
	for forms, phrases := range map[int]map[string]string{2: englishPhrases, 3: russianPhrases} {
		for key, phrase := range phrases {
			if got := len(strings.Split(phrase, "|")); strings.Contains(phrase, "{n}") && got != 1 && got != forms {
				t.Errorf("%q has %d forms, want %d", key, got, forms)
			}
		}
	}
}
