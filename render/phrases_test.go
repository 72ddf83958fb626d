package render

import (
	"regexp"
	"strings"
	"testing"
	"unicode"
)

func TestBuiltInLanguagesAreWholeAndWellFormed(t *testing.T) {
	for _, l := range Languages() {
		if _, err := NewLanguage(l.String(), l.orEnglish().phrases, nil); err != nil {
			t.Error(err)
		}
		if missing := l.Untranslated(); len(missing) > 0 {
			t.Errorf("%v misses %q", l, missing)
		}
		for key := range l.orEnglish().phrases {
			if englishPhrases[key] == "" {
				t.Errorf("%v has %q, and English has not", l, key)
			}
		}
	}
}

func TestPluralPhrasesHaveEveryForm(t *testing.T) {
	for l, forms := range map[Language]int{English: 2, Russian: 3, Greek: 2} {
		for key, phrase := range l.Phrases() {
			if got := len(strings.Split(phrase, "|")); strings.Contains(phrase, "{n}") && got != 1 && got != forms {
				t.Errorf("%v: %q has %d forms, want %d", l, key, got, forms)
			}
		}
	}
}

// A Latin letter inside a Russian or Greek phrase is English left behind, or a look-alike.
func TestTranslationsHoldNoEnglish(t *testing.T) {
	allowed := regexp.MustCompile(`\{\w+\}|UTF|CSV|MiB|[A-Z]=`)
	for _, l := range []Language{Russian, Greek} {
		for key, phrase := range l.Phrases() {
			if strings.ContainsFunc(allowed.ReplaceAllString(phrase, ""), func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
				t.Errorf("%v: %q is %q", l, key, phrase)
			}
		}
	}
}
