package phrase

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
)

// Derive makes a book that differs from b in its tag, its plural rule and some
// phrases, which it checks. An empty phrase is left out.
func (b *Book) Derive(tag string, phrases map[string]string, plural func(n int) int) (*Book, error) {
	if !isTag(tag) {
		return nil, refuse("%.40q is not a language tag, such as de or pt-BR", tag)
	}
	base := b
	own := map[string]string{}
	if b.base != nil {
		base = b.base
		maps.Copy(own, b.Own())
	}
	for _, key := range slices.Sorted(maps.Keys(phrases)) {
		if err := check(key, phrases[key]); err != nil {
			return nil, err
		}
		if phrases[key] != "" {
			own[key] = phrases[key]
		}
	}
	return &Book{tag: tag, plural: plural, base: base, load: func() map[string]string { return own }}, nil
}

const (
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits  = "0123456789"
)

// isRun reports whether a text is made of the given characters, and its length is in the range.
func isRun(text, characters string, shortest, longest int) bool {
	return len(text) >= shortest && len(text) <= longest && strings.Trim(text, characters) == ""
}

func isTag(tag string) bool {
	parts := strings.Split(tag, "-")
	for _, part := range parts[1:] {
		if !isRun(part, letters+digits, 1, 8) {
			return false
		}
	}
	return isRun(parts[0], letters, 2, 8)
}

func check(key, phrase string) error {
	family, _, _ := strings.Cut(key, ".")
	switch family {
	case "app":
		return checkProgramPhrase(key, phrase)
	case "class", "ability", "about-ability", "preset", "about", "why": // these end in a user's own name
	default:
		if English.Own()[key] == "" {
			return refuse("there is no phrase %.60q", key)
		}
	}
	allowed := Placeholders(key)
	for _, used := range placeholdersIn(phrase) {
		if !slices.Contains(allowed, used) {
			return refuse("the phrase %.60q cannot use %.40q: its placeholders are %v", key, used, allowed)
		}
	}
	return checkValueList(key, phrase)
}

// checkProgramPhrase checks a phrase of a front end, which names its own placeholders.
func checkProgramPhrase(key, phrase string) error {
	for _, used := range placeholdersIn(phrase) {
		if !strings.HasSuffix(used, "}") {
			return refuse("the phrase %.60q does not close the placeholder %.40q", key, used)
		}
	}
	return nil
}

// checkValueList refuses a list of values and their words that cannot be read.
func checkValueList(key, phrase string) error {
	isValueList := key == "words.numbers" || key == "words.sizes" || key == "words.letters"
	if phrase == "" || !isValueList {
		return nil
	}
	for entry := range strings.SplitSeq(phrase, "|") {
		value, spellings := ValueEntry(entry)
		if spellings == nil || !isValueFor(key, value) {
			model, _, _ := strings.Cut(English.Own()[key], "|")
			return refuse("the phrase %q has the entry %.40q, where one like %q is needed", key, entry, model)
		}
	}
	return nil
}

func isValueFor(key, value string) bool {
	if key == "words.letters" {
		return utf8.RuneCountInString(value) == 1
	}
	_, err := strconv.ParseUint(value, 10, 16)
	return err == nil
}

// ValueEntry reads "7=seven" or "B=bravo,bee". With no "=" there are no spellings.
func ValueEntry(entry string) (value string, spellings []string) {
	value, list, found := strings.Cut(entry, "=")
	if !found {
		return "", nil
	}
	return strings.TrimSpace(value), strings.Split(list, ",")
}

func refuse(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrArgument, Detail: fmt.Sprintf(format, args...)}
}
