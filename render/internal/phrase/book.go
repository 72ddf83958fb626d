// Package phrase holds the phrases of a language, and fills them in.
//
// The built-in phrases are data: en.json, ru.json and el.json, each read on first
// use. To add a phrase, add a line with the same key to all three. A released key
// or placeholder is never removed, since users' language files hold them.
//
// For translators: a key that ends in ".you" is said to the player whom it is about.
// In Russian and Greek, names of players and classes stay in the nominative with no
// article, and Russian uses the present tense for a third person. So any name fits,
// whatever its gender. docs/languages.md says what each "words." list is for.
package phrase

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// Book is the phrases of one language, by key. It never changes.
type Book struct {
	tag    string
	plural func(n int) int
	base   *Book // the built-in book that this one adds to; nil for a built-in one

	once      sync.Once
	load      func() map[string]string // gives phrases on first use
	phrases   map[string]string
	classKeys map[string]string // the keys of classes, by the name in small letters
}

// Tag is the language's tag, such as "ru".
func (b *Book) Tag() string { return b.tag }

// Plural is the rule that picks a phrase's form for a number, from 0.
func (b *Book) Plural() func(n int) int { return b.plural }

// Base is the built-in book that b adds to, or nil if b is built in.
func (b *Book) Base() *Book { return b.base }

// Own is the book's table without what it inherits. The caller must not change it.
func (b *Book) Own() map[string]string {
	b.once.Do(b.prepare)
	return b.phrases
}

func (b *Book) prepare() {
	b.phrases = b.load()
	b.classKeys = map[string]string{}
	for key := range b.phrases {
		name, isClass := strings.CutPrefix(key, classPrefix)
		if !isClass {
			continue
		}
		name = strings.ToLower(name)
		b.classKeys[name] = max(b.classKeys[name], key) // the same choice in every run
	}
}

// Chain lists where a phrase is looked for, in order. English is last.
func (b *Book) Chain() []*Book {
	switch {
	case b == &English:
		return []*Book{&English}
	case b.base == nil, b.base == &English:
		return []*Book{b, &English}
	}
	return []*Book{b, b.base, &English}
}

// lookup finds a phrase, and the book whose plural rule goes with it.
func (b *Book) lookup(key string) (string, *Book) {
	if phrase := b.Own()[key]; phrase != "" {
		return phrase, b
	}
	if b == &English {
		return "", &English
	}
	return b.parentFor(key).lookup(key)
}

// parentFor is the book from which b inherits a phrase.
func (b *Book) parentFor(key string) *Book {
	if b.base == nil {
		return &English
	}
	// Package room promises its built-in phrases to any language with a built-in tag.
	if strings.HasPrefix(key, roomPrefix) {
		for _, builtIn := range []*Book{&English, &Russian, &Greek} {
			if builtIn.tag == b.tag {
				return builtIn
			}
		}
	}
	return b.base
}

// All returns a new table of every phrase, the inherited ones included.
func (b *Book) All() map[string]string {
	all := map[string]string{}
	for _, book := range b.Chain() {
		for key := range book.Own() {
			all[key], _ = b.lookup(key)
		}
	}
	return all
}

// Translates reports whether a phrase comes from anywhere but built-in English.
func (b *Book) Translates(key string) bool {
	_, source := b.lookup(key)
	return source != &English
}

// Untranslated lists the keys that are said in built-in English, sorted.
func (b *Book) Untranslated() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(English.Own())), b.Translates)
}

// Choose picks among keys that say one thing, listed from the most exact. The
// language's own phrase wins over a more exact one that it inherits or copies.
func (b *Book) Choose(keys ...string) string {
	chain := b.Chain()
	for i, book := range chain {
		for _, key := range keys {
			phrase := book.Own()[key]
			hasSame := func(later *Book) bool { return later.Own()[key] == phrase }
			if phrase != "" && !slices.ContainsFunc(chain[i+1:], hasSame) {
				return key
			}
		}
	}
	return keys[0]
}

// Equal reports whether two books have the same tag, base, phrases and plurals.
func (b *Book) Equal(other *Book) bool {
	if b == other {
		return true
	}
	if b.tag != other.tag || b.base != other.base {
		return false
	}
	return maps.Equal(b.Own(), other.Own()) && maps.Equal(Tabulate(b.plural), Tabulate(other.plural))
}
