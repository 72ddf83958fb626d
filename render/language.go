package render

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
)

// Language is a table of phrases. The zero Language is [English]. Languages
// never change, and can be compared with ==.
type Language struct{ book *phrasebook }

type phrasebook struct {
	tag     string
	phrases map[string]string
	plural  func(n int) int
}

// The built-in languages.
var (
	English = Language{}
	Russian = Language{&phrasebook{"ru", russianPhrases, russianPlural}}
)

var englishBook = &phrasebook{"en", englishPhrases, englishPlural}

// Languages lists the built-in languages, for a menu.
func Languages() []Language { return []Language{English, Russian} }

var (
	tagPattern         = regexp.MustCompile(`^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*$`)
	placeholderPattern = regexp.MustCompile(`\{[^{}]*\}?`)
)

// NewLanguage makes a language of your own, with a tag such as "de".
// [Language.Phrases] shows the keys; a phrase left out stays English. The keys
// "class.NAME", "preset.NAME", "about.NAME" and "why.TEXT" may also be added
// for your own classes, variants and reasons.
//
// A phrase may use the {placeholders} of the English one, and that of an error
// also those of any other error. With an {n}, it may list plural forms between
// bars, and plural says which to take, from 0; nil is the English rule. Under
// "class." and "words.", bars part the spellings that [Wording.ParseAnswer]
// accepts.
func NewLanguage(tag string, phrases map[string]string, plural func(n int) int) (Language, error) {
	if !tagPattern.MatchString(tag) {
		return Language{}, refuse("%.40q is not a language tag, such as de or pt-BR", tag)
	}
	for _, key := range slices.Sorted(maps.Keys(phrases)) {
		if err := checkPhrase(key, phrases[key]); err != nil {
			return Language{}, err
		}
	}
	if plural == nil {
		plural = englishPlural
	}
	return Language{&phrasebook{tag, maps.Clone(phrases), plural}}, nil
}

func checkPhrase(key, phrase string) error {
	model, known := englishPhrases[key]
	family, _, _ := strings.Cut(key, ".")
	if !known && !slices.Contains([]string{"class", "preset", "about", "why"}, family) {
		return refuse("there is no phrase %.60q", key)
	}
	if family == "error" && key != "error.line" {
		model += errorFacts
	}
	allowed := placeholderPattern.FindAllString(model, -1)
	for _, used := range placeholderPattern.FindAllString(phrase, -1) {
		if !slices.Contains(allowed, used) {
			return refuse("the phrase %.60q cannot use %.40q", key, used)
		}
	}
	return nil
}

func refuse(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrArgument, Detail: fmt.Sprintf(format, args...)}
}

func (l Language) orEnglish() *phrasebook { return cmp.Or(l.book, englishBook) }

// Phrases returns a copy of the whole table, to translate or to amend.
func (l Language) Phrases() map[string]string {
	all := maps.Clone(englishPhrases)
	maps.Copy(all, l.orEnglish().phrases)
	return all
}

// Name is what the language calls itself, such as "Русский".
func (l Language) Name() string {
	return plain.Text(cmp.Or(l.orEnglish().phrases["language"], l.String()))
}

// String is the language's tag, such as "ru".
func (l Language) String() string { return l.orEnglish().tag }

// Equal reports whether l == other.
func (l Language) Equal(other Language) bool { return l == other }

// MarshalText writes the language's tag.
func (l Language) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the tag of a built-in language, so a Language can be a
// flag.TextVar. A region or an encoding, as in "ru_RU.UTF-8", is ignored.
func (l *Language) UnmarshalText(text []byte) error {
	if l == nil {
		return refuse("the Language is nil")
	}
	tag := strings.TrimSpace(string(text))
	if i := strings.IndexAny(tag, "-_."); i >= 0 {
		tag = tag[:i]
	}
	for _, known := range Languages() {
		if strings.EqualFold(tag, known.String()) {
			*l = known
			return nil
		}
	}
	return refuse("unknown language %.40q: use one of %v", text, Languages())
}

// Class names a class. One that the language does not know keeps its name.
func (l Language) Class(name string) string { return plain.Text(l.classSpellings(name)[0]) }

func (l Language) classSpellings(name string) []string {
	if phrase, _ := l.lookup("class." + name); phrase != "" {
		return strings.Split(phrase, "|")
	}
	digits, isLong := strings.CutSuffix(name, "-deck ship")
	if decks, err := strconv.Atoi(digits); isLong && err == nil && strconv.Itoa(decks) == digits {
		return []string{l.count("long-ship", decks)}
	}
	return []string{name}
}

// Preset gives the title of a variant, by its name. One that the language does
// not know keeps its name.
func (l Language) Preset(name string) string { return cmp.Or(l.say("preset."+name), plain.Text(name)) }

// About says in a line what sets a preset apart. It is "" for other names.
func (l Language) About(preset string) string { return l.say("about." + preset) }

// Fleet lists classes with their sizes and counts, such as those of
// Board.Missing: "battleship (4 decks), 2 × cruiser (3 decks), mine".
func (l Language) Fleet(f seabattle.Fleet) string {
	items := make([]string, len(f))
	for i, class := range f {
		items[i] = l.Class(class.Name)
		if class.Role == seabattle.Ship {
			items[i] += " (" + l.count("decks", class.Size) + ")"
		}
		if class.Count != 1 {
			items[i] = strconv.Itoa(class.Count) + " × " + items[i]
		}
	}
	return strings.Join(items, ", ")
}

// lookup finds a phrase, and the book whose plural rule goes with it.
func (l Language) lookup(key string) (string, *phrasebook) {
	if phrase := l.orEnglish().phrases[key]; phrase != "" {
		return phrase, l.orEnglish()
	}
	return englishPhrases[key], englishBook
}

// say fills in a phrase from pairs of a placeholder's name and its value.
func (l Language) say(key string, pairs ...string) string {
	phrase, _ := l.lookup(key)
	return fill(phrase, pairs)
}

// count is say for a phrase with a number {n}.
func (l Language) count(key string, n int, pairs ...string) string {
	phrase, book := l.lookup(key)
	forms := strings.Split(phrase, "|")
	form := max(0, min(book.plural(n), len(forms)-1))
	return fill(forms[form], append([]string{"n", strconv.Itoa(n)}, pairs...))
}

// fill goes through the phrase once, so braces in a value stay as they are.
func fill(phrase string, pairs []string) string {
	var out strings.Builder
	for phrase != "" {
		var text, name string
		text, phrase, _ = strings.Cut(phrase, "{")
		name, phrase, _ = strings.Cut(phrase, "}")
		out.WriteString(text)
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				out.WriteString(pairs[i+1])
			}
		}
	}
	return plain.Text(out.String())
}
