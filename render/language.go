package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/render/internal/phrase"
	"github.com/seabattle/seabattle/render/internal/speech"
	"github.com/seabattle/seabattle/render/internal/wording"
)

// Language is a table of phrases. The zero Language is [English]. Languages
// never change, and can be compared with ==.
type Language struct{ data *languageData }

// languageData is what a language says, and what it understands.
type languageData struct {
	book *phrase.Book

	once       sync.Once
	dictionary *speech.Dictionary // made when the first message is read
}

// The built-in languages.
var (
	English = Language{}
	Russian = Language{&languageData{book: &phrase.Russian}}
	Greek   = Language{&languageData{book: &phrase.Greek}}
)

var englishData = languageData{book: &phrase.English}

// Languages lists the built-in languages, for a menu.
func Languages() []Language { return []Language{English, Russian, Greek} }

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

func (l Language) hasEnglishTag() bool {
	same, ok := builtIn(l.String())
	return ok && same == English
}

func refuse(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrArgument, Detail: fmt.Sprintf(format, args...)}
}

func (l Language) book() *phrase.Book { return cmp.Or(l.data, &englishData).book }

// dictionary holds the words of the language, and then those of the built-in ones.
func (l Language) dictionary() *speech.Dictionary {
	data := cmp.Or(l.data, &englishData)
	data.once.Do(func() {
		books := data.book.Chain()
		for _, known := range Languages() {
			if !slices.Contains(books, known.book()) {
				books = append(books, known.book())
			}
		}
		listsVerbs := l.hasEnglishTag() || data.book.Translates("words.fire")
		data.dictionary = speech.NewDictionary(books, listsVerbs)
	})
	return data.dictionary
}

// Name is the language's name in that language, such as "Русский".
func (l Language) Name() string { return plain.Text(cmp.Or(l.book().Own()["language"], l.String())) }

// String is the language's tag, such as "ru".
func (l Language) String() string { return l.book().Tag() }

// Equal reports whether two languages have the same tag, phrases and plural rule. A language
// that is encoded as JSON and decoded is Equal to the original.
func (l Language) Equal(other Language) bool { return l.book().Equal(other.book()) }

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

// Say returns the phrase with this key as one line of plain text, or "" if there is none. Each
// pair is the name of a placeholder and then its value:
//
//	l.Say("app.welcome", "name", "Ann")
//
// The name may have its braces, as in "{name}". A placeholder that gets no value stays in the
// text, so that the mistake is visible. For a phrase with plural forms, use [Language.SayCount].
//
// A program adds its own phrases with [Language.Derive], under keys that start with "app.".
func (l Language) Say(key string, pairs ...string) string {
	book := l.book()
	return book.Say(key, book.CompletePairs(key, pairs)...)
}

// SayCount is [Language.Say] for a phrase with a number {n}. It chooses the plural form for n.
func (l Language) SayCount(key string, n int, pairs ...string) string {
	book := l.book()
	return book.SayCount(key, n, book.CompletePairs(key, pairs)...)
}

// Class translates the name of a class, given in any letter case. An unknown name is not
// translated.
func (l Language) Class(name string) string { return l.book().Class(name) }

// Ability translates the name of an ability. An unknown name is not translated.
func (l Language) Ability(name string) string { return l.book().Ability(name) }

// AboutAbility says in one line what an ability does and how to aim it. It returns "" if the
// language has no description of that ability.
func (l Language) AboutAbility(name string) string { return l.Say("about-ability." + name) }

// Abilities lists abilities, such as those of View.Abilities, with the number of uses left:
// "2 × cross, bomb".
func (l Language) Abilities(all []seabattle.Ability) string {
	items := make([]string, len(all))
	for i, ability := range all {
		items[i] = wording.Times(ability.Stock, l.Ability(ability.Name))
	}
	return strings.Join(items, ", ")
}

// Preset returns the title of the variant with this name. An unknown name is not translated.
func (l Language) Preset(name string) string { return cmp.Or(l.Say("preset."+name), plain.Text(name)) }

// About says in one line what is special about a preset. It returns "" if the language has no
// description for that name.
func (l Language) About(preset string) string { return l.Say("about." + preset) }

// Rules describes a variant's rules for designers, with one line for each: rounds, a salvo by
// class, diagonal ships, a supply, a chosen number of cells, moving a ship, points and a turn
// limit. No preset has these rules: for a preset, use [Language.About].
func (l Language) Rules(v *seabattle.Variant) []string {
	return Wording{Language: l, Variant: v}.speaker().Rules()
}

// Fleet lists classes with their sizes and counts, such as those of
// Board.Missing: "battleship (4 decks), 2 × cruiser (3 decks), mine".
func (l Language) Fleet(f seabattle.Fleet) string {
	items := make([]string, len(f))
	for i, class := range f {
		item := l.Class(class.Name)
		if class.Role == seabattle.Ship {
			item += " (" + l.SayCount("decks", class.Size) + ")"
		}
		items[i] = wording.Times(class.Count, item)
	}
	return strings.Join(items, ", ")
}
