package phrase

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func TestBuiltInBooksAreWholeAndWellFormed(t *testing.T) {
	want := slices.Sorted(maps.Keys(English.Own()))
	for _, book := range []*Book{&English, &Russian, &Greek} {
		testutil.Same(t, "the keys of "+book.Tag(), slices.Sorted(maps.Keys(book.Own())), want)
		for key, phrase := range book.Own() {
			if err := check(key, phrase); err != nil || phrase == "" {
				t.Errorf("%s: %q is %q: %v", book.Tag(), key, phrase, err)
			}
		}
	}
}

// The JSON decoder would keep the last of two phrases, and say nothing.
func TestFilesHoldEachKeyOnce(t *testing.T) {
	for _, file := range []string{englishFile, russianFile, greekFile} {
		testutil.Same(t, "lines with a key", strings.Count(file, "\n \""), len(loadTable(file, nil)))
	}
}

func TestPluralPhrasesHaveEveryForm(t *testing.T) {
	for book, want := range map[*Book]int{&English: 2, &Russian: 3, &Greek: 2} {
		for key, phrase := range book.Own() {
			got := len(strings.Split(phrase, "|"))
			if strings.Contains(phrase, "{n}") && got != 1 && got != want {
				t.Errorf("%s: %q has %d forms, want %d", book.Tag(), key, got, want)
			}
		}
	}
}

// A Latin letter inside a Russian or Greek phrase is English left behind, or a look-alike.
func TestTranslationsHoldNoEnglish(t *testing.T) {
	allowed := regexp.MustCompile(`\{\w+\}|UTF|CSV|MiB|[A-Z]=`)
	isLatin := func(r rune) bool { return unicode.Is(unicode.Latin, r) }
	for _, book := range []*Book{&Russian, &Greek} {
		for key, phrase := range book.Own() {
			if strings.ContainsFunc(allowed.ReplaceAllString(phrase, ""), isLatin) {
				t.Errorf("%s: %q is %q", book.Tag(), key, phrase)
			}
		}
	}
}
