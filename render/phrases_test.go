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

func TestNoTwoSymbolsLookAlikeWithoutColor(t *testing.T) {
	glyphs, drawings := map[string]symbol{}, map[string]symbol{}
	for s := range symbolCount {
		drawing := ""
		for _, st := range strokes[s] {
			drawing += st.shape
		}
		if other, taken := glyphs[symbols[s].glyph]; taken {
			t.Errorf("symbols %d and %d have one glyph", other, s)
		}
		if other, taken := drawings[drawing]; taken {
			t.Errorf("symbols %d and %d have one shape", other, s)
		}
		glyphs[symbols[s].glyph], drawings[drawing] = s, s
	}
}
