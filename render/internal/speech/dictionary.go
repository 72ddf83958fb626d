package speech

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/seabattle/seabattle/render/internal/phrase"
)

// Dictionary is the words that are understood in one language. It is safe for concurrent use.
type Dictionary struct {
	books      []*phrase.Book
	words      vocabulary
	listsVerbs bool

	// A program mostly reads with one variant, and learning its names takes longer
	// than reading a short message.
	lastClasses, lastAbilities atomic.Pointer[learntNames]
}

// learntNames is some names with their vocabulary.
type learntNames struct {
	names []string
	words *vocabulary
}

// NewDictionary learns the words of some books. A word has the meanings of the
// first book that lists it. listsVerbs says that the language has its verbs of
// firing listed: only then can a reader tell that a clause has none.
func NewDictionary(books []*phrase.Book, listsVerbs bool) *Dictionary {
	d := &Dictionary{books: books, listsVerbs: listsVerbs}
	lists := rolesOfList()
	for source, book := range books {
		own := book.Own()
		for _, key := range slices.Sorted(maps.Keys(own)) {
			roles := lists[key]
			list := own[key]
			switch {
			case strings.HasPrefix(key, "class."):
				roles = roleClass
			case key == "ability.pass":
				roles = roleAbility | roleStay // it also lets a turn with no shots go by
			case strings.HasPrefix(key, "ability."):
				roles = roleAbility
			case key == "words.filler": // single words, which spaces may part too
				list = strings.ReplaceAll(list, " ", "|")
			case roles == 0:
				continue
			}
			d.learnList(list, roles, source)
		}
	}
	return d
}

func (d *Dictionary) learnList(list string, roles role, source int) {
	for entry := range strings.SplitSeq(list, "|") {
		m, spellings := readEntry(entry, roles)
		for _, spelling := range spellings {
			d.words.learn(spelling, m, source, true)
		}
	}
}

// readEntry reads one entry of a list: a spelling, or a value with its spellings.
func readEntry(entry string, roles role) (meaning, []string) {
	m := meaning{roles: roles}
	if !m.is(roleLetter | roleNumber | roleSize) {
		return m, []string{entry}
	}
	value, spellings := phrase.ValueEntry(entry)
	if m.is(roleLetter) {
		m.letters = []string{value}
	} else {
		m.number, _ = strconv.Atoi(value) // which was checked when the book was made
	}
	return m, spellings
}

func (d *Dictionary) classNames(all []string) *vocabulary {
	return d.names(&d.lastClasses, roleClass, all, (*phrase.Book).ClassSpellings)
}

func (d *Dictionary) abilityNames(all []string) *vocabulary {
	return d.names(&d.lastAbilities, roleAbility, all, (*phrase.Book).AbilitySpellings)
}

// names is the vocabulary of a variant's own names, which come before any
// translation of another name.
func (d *Dictionary) names(
	last *atomic.Pointer[learntNames], r role, all []string, spellings func(*phrase.Book, string) []string,
) *vocabulary {
	if learnt := last.Load(); learnt != nil && slices.Equal(learnt.names, all) {
		return learnt.words
	}
	v := new(vocabulary)
	for _, name := range all {
		v.learn(name, meaning{roles: r, name: name}, 0, false)
	}
	for i, book := range d.books {
		for _, name := range all {
			for _, spelling := range spellings(book, name) {
				v.learn(spelling, meaning{roles: r, name: name}, i+1, spelling != name)
			}
		}
	}
	last.Store(&learntNames{names: all, words: v})
	return v
}
