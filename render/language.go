package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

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
	base    *phrasebook // the built-in book that this one adds to; nil for a built-in one

	indexOnce sync.Once
	index     *vocabulary
}

// The built-in languages.
var (
	English = Language{}
	Russian = Language{&phrasebook{tag: "ru", phrases: russianPhrases, plural: russianPlural}}
	Greek   = Language{&phrasebook{tag: "el", phrases: greekPhrases, plural: englishPlural}}
)

var englishBook = &phrasebook{tag: "en", phrases: englishPhrases, plural: englishPlural}

// Languages lists the built-in languages, for a menu.
func Languages() []Language { return []Language{English, Russian, Greek} }

func merged(tables ...map[string]string) map[string]string {
	all := map[string]string{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

func prefixed(prefix string, table map[string]string) map[string]string {
	all := map[string]string{}
	for key, phrase := range table {
		all[prefix+key] = phrase
	}
	return all
}

// builtIn finds a language by its tag, less any region or encoding.
func builtIn(tag string) (Language, bool) {
	if i := strings.IndexAny(tag, "-_."); i >= 0 {
		tag = tag[:i]
	}
	for _, known := range Languages() {
		if strings.EqualFold(tag, known.String()) {
			return known, true
		}
	}
	return English, false
}

func refuse(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrArgument, Detail: fmt.Sprintf(format, args...)}
}

func errTooLong() error {
	return &seabattle.Error{Err: seabattle.ErrLimit, Detail: fmt.Sprintf("the text is past the limit of %d MiB", seabattle.MaxTextBytes>>20)}
}

func (l Language) orEnglish() *phrasebook { return cmp.Or(l.book, englishBook) }

// books lists where a phrase is looked for, in order. English is last.
func (l Language) books() []*phrasebook {
	book := l.orEnglish()
	return slices.Compact([]*phrasebook{book, cmp.Or(book.base, englishBook), englishBook})
}

// Name is what the language calls itself, such as "Русский".
func (l Language) Name() string {
	return plain.Text(cmp.Or(l.orEnglish().phrases["language"], l.String()))
}

// String is the language's tag, such as "ru".
func (l Language) String() string { return l.orEnglish().tag }

// Equal reports whether two languages have the same tag, phrases and plurals, as
// one has after a trip through JSON.
func (l Language) Equal(other Language) bool {
	a, b := l.orEnglish(), other.orEnglish()
	return a == b || a.tag == b.tag && a.base == b.base && maps.Equal(a.phrases, b.phrases) &&
		maps.Equal(tabulate(a.plural), tabulate(b.plural))
}

// MarshalText writes the language's tag.
func (l Language) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the tag of a built-in language, so a Language can be a
// flag.TextVar. A region or an encoding, as in "ru_RU.UTF-8", is ignored.
func (l *Language) UnmarshalText(text []byte) error {
	if l == nil {
		return refuse("the Language is nil")
	}
	known, ok := builtIn(strings.TrimSpace(string(text)))
	if !ok {
		return refuse("unknown language %.40q: use one of %v", text, Languages())
	}
	*l = known
	return nil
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

// Ability names an ability. One that the language does not know keeps its name.
func (l Language) Ability(name string) string { return plain.Text(l.abilitySpellings(name)[0]) }

func (l Language) abilitySpellings(name string) []string {
	if phrase, _ := l.lookup("ability." + name); phrase != "" {
		return strings.Split(phrase, "|")
	}
	return []string{name}
}

// AboutAbility says in a line what a built-in ability does and how to aim it. It
// is "" for other names.
func (l Language) AboutAbility(name string) string { return l.say("about-ability." + name) }

// Abilities lists abilities with their stock, such as those of View.Abilities:
// "2 × cross, bomb".
func (l Language) Abilities(all []seabattle.Ability) string {
	items := make([]string, len(all))
	for i, ability := range all {
		items[i] = times(ability.Stock, l.Ability(ability.Name))
	}
	return strings.Join(items, ", ")
}

func times(count int, item string) string {
	if count == 1 {
		return item
	}
	return strconv.Itoa(count) + " × " + item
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
		items[i] = times(class.Count, items[i])
	}
	return strings.Join(items, ", ")
}

// lookup finds a phrase, and the book whose plural rule goes with it.
func (l Language) lookup(key string) (string, *phrasebook) {
	for _, book := range l.books() {
		if phrase := book.phrases[key]; phrase != "" {
			return phrase, book
		}
	}
	return "", englishBook
}

// translates reports whether a phrase comes from anywhere but built-in English.
func (l Language) translates(key string) bool {
	_, book := l.lookup(key)
	return book != englishBook
}

// choose picks among keys that say one thing, listed from the most exact. The
// language's own phrase wins over a more exact one that it inherits or copies.
func (l Language) choose(keys ...string) string {
	books := l.books()
	for i, book := range books {
		for _, key := range keys {
			copied := slices.ContainsFunc(books[i+1:], func(b *phrasebook) bool { return b.phrases[key] == book.phrases[key] })
			if book.phrases[key] != "" && !copied {
				return key
			}
		}
	}
	return keys[0]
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
				break
			}
		}
	}
	return plain.Text(out.String())
}
