package render

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
)

// role is a set of parts that a word can play in a message.
type role uint64

const (
	roleFiller     role = 1 << iota // adds nothing to an answer
	roleLead                        // may stand before a cell, or between two
	roleFire                        // says that a cell follows
	roleAt                          // a preposition before a cell
	roleAnd                         // joins a list
	roleAll                         // "all", which is no number
	roleThen                        // starts a clause, even with no comma
	roleRemark                      // makes its clause talk about a cell, and not fire at it
	roleThrough                     // joins the ends of a run
	roleRow                         // says that a row follows
	roleColumn                      // says that a column follows
	roleNot                         // denies what follows
	roleNo                          // the answer "no"
	roleYes                         // the answer "yes"
	roleDoubt                       // "or", "maybe"
	roleCorrection                  // takes back what was said
	roleMiss
	roleHit
	roleSunk
	roleWithheld
	roleFound // says that a ship is there
	roleStay
	roleResign
	roleRight
	roleDown
	roleLeft
	roleUp
	roleDeck    // makes the number before it a size
	roleSize    // names a ship by meaning.number, its decks
	roleNumber  // meaning.number
	roleLetter  // one of meaning.letters
	roleClass   // a class, of this fleet if meaning.name is set
	roleAbility // an ability, of this variant if meaning.name is set
	roleShared  // a name that fits more than one

	roleResult    = roleMiss | roleHit | roleSunk
	roleDirection = roleRight | roleDown | roleLeft | roleUp
)

// wordLists are the phrases that list words between bars, by the role of those words.
var wordLists = map[string]role{
	"words.filler": roleFiller, "words.idioms": roleFiller, "words.lead": roleLead,
	"words.fire": roleFire, "words.at": roleAt, "words.and": roleAnd, "words.through": roleThrough,
	"words.all": roleAll, "words.then": roleThen, "words.remark": roleRemark,
	"words.row": roleRow, "words.column": roleColumn,
	"words.not": roleNot, "words.no": roleNo, "words.yes": roleYes, "words.doubt": roleDoubt, "words.correction": roleCorrection,
	"words.miss": roleMiss, "words.hit": roleHit, "words.sunk": roleSunk,
	"answer.miss": roleMiss, "answer.hit": roleHit, "answer.sunk": roleSunk,
	"words.deck": roleDeck, "words.found": roleFound, "answer.withheld": roleWithheld, "words.stay": roleStay, "words.resign": roleResign,
	"words.right": roleRight, "words.down": roleDown, "words.left": roleLeft, "words.up": roleUp,
}

// valueLists are the phrases that give each word a value: "1=one,uno|2=two".
var valueLists = map[string]role{"words.numbers": roleNumber, "words.sizes": roleSize, "words.letters": roleLetter}

// meaning is all that a word, or a few words together, can mean.
type meaning struct {
	roles   role
	number  int
	letters []string
	name    string
}

func (m *meaning) is(r role) bool { return m.roles&r != 0 }

func (m *meaning) add(other meaning) {
	if other.is(roleNumber | roleSize) {
		m.number = other.number
	}
	if m.name == "" {
		m.name = other.name
	} else if other.name != "" && other.name != m.name {
		m.roles |= roleShared
	}
	m.roles |= other.roles
	m.letters = append(slices.Clip(m.letters), other.letters...)
}

// vocabulary is a tree of folded words, in which a path spells a phrase.
type vocabulary struct {
	meaning
	source       int // who gave the meaning; a later source does not add to it
	words, stems map[string]*vocabulary
	longestStem  int
}

// learn adds a spelling. With stems, a word that ends in * takes any ending.
func (v *vocabulary) learn(spelling string, m meaning, source int, stems bool) {
	if len(spelling) > seabattle.MaxNameBytes {
		return // which bounds the work at each word of a message
	}
	text := fold.Plain(spelling)
	tokens := tokenize(text)
	for _, t := range tokens {
		branches := &v.words
		if stems && strings.HasPrefix(text[t.end:], "*") {
			branches, v.longestStem = &v.stems, max(v.longestStem, len(t.key))
		}
		if *branches == nil {
			*branches = map[string]*vocabulary{}
		}
		if (*branches)[t.key] == nil {
			(*branches)[t.key] = new(vocabulary)
		}
		v = (*branches)[t.key]
	}
	if len(tokens) > 0 && (v.roles == 0 || v.source == source) {
		v.source = source
		v.add(m)
	}
}

// longest finds the longest phrase that the tokens start with, and its length in
// tokens. A whole word wins over a stem, and a longer stem over a shorter.
func (v *vocabulary) longest(tokens []token, overPauses bool) (found *meaning, length int) {
	if v.roles != 0 {
		found = &v.meaning
	}
	if len(tokens) == 0 {
		return found, 0
	}
	key, rest := tokens[0].key, tokens[1:]
	if len(rest) > 0 && rest[0].afterPause && !overPauses {
		rest = nil
	}
	follow := func(branch *vocabulary) {
		if branch == nil {
			return
		}
		if m, n := branch.longest(rest, overPauses); m != nil && n+1 > length {
			found, length = m, n+1
		}
	}
	follow(v.words[key])
	for n := min(len(key), v.longestStem); n > 0; n-- {
		follow(v.stems[key[:n]])
	}
	return found, length
}

// vocabulary holds the words of the language, and those of the built-in ones that
// it gives no meaning of its own.
func (l Language) vocabulary() *vocabulary {
	book := l.orEnglish()
	book.indexOnce.Do(func() {
		book.index = new(vocabulary)
		for source, b := range l.readBooks() {
			for _, key := range slices.Sorted(maps.Keys(b.phrases)) {
				book.index.learnPhrase(key, b.phrases[key], source)
			}
		}
	})
	return book.index
}

// readBooks lists the books whose words are understood, the language's own first.
func (l Language) readBooks() []*phrasebook {
	books := l.books()
	for _, known := range Languages() {
		if !slices.Contains(books, known.orEnglish()) {
			books = append(books, known.orEnglish())
		}
	}
	return books
}

func (v *vocabulary) learnPhrase(key, phrase string, source int) {
	roles := wordLists[key] | valueLists[key]
	switch family, _, _ := strings.Cut(key, "."); {
	case family == "class":
		roles = roleClass
	case family == "ability":
		roles = roleAbility
	case key == "words.filler": // single words, which spaces may part too
		phrase = strings.ReplaceAll(phrase, " ", "|")
	case roles == 0:
		return
	}
	for entry := range strings.SplitSeq(phrase, "|") {
		m, spellings := meaning{roles: roles}, []string{entry}
		if valueLists[key] != 0 {
			m, spellings, _ = parseValueEntry(roles, entry)
		}
		for _, spelling := range spellings {
			v.learn(spelling, m, source, true)
		}
	}
}

// parseValueEntry reads "7=seven" or "B=bravo,bee".
func parseValueEntry(r role, entry string) (m meaning, spellings []string, ok bool) {
	value, list, found := strings.Cut(entry, "=")
	value, m.roles = strings.TrimSpace(value), r
	if r == roleLetter {
		m.letters, ok = []string{value}, utf8.RuneCountInString(value) == 1
	} else {
		number, err := strconv.ParseUint(value, 10, 16)
		m.number, ok = int(number), err == nil
	}
	return m, strings.Split(list, ","), ok && found
}

// checkValueList refuses a list of values and their words that cannot be read.
func checkValueList(key, phrase string) error {
	if phrase == "" || valueLists[key] == 0 {
		return nil
	}
	for entry := range strings.SplitSeq(phrase, "|") {
		if _, _, ok := parseValueEntry(valueLists[key], entry); !ok {
			model, _, _ := strings.Cut(englishPhrases[key], "|")
			return refuse("the phrase %q has the entry %.40q, where one like %q is needed", key, entry, model)
		}
	}
	return nil
}

// names is the vocabulary of a variant's own names, which come before any
// translation of another name.
func (l Language) names(r role, all []string, spellings func(Language, string) []string) *vocabulary {
	v := new(vocabulary)
	for _, name := range all {
		v.learn(name, meaning{roles: r, name: name}, 0, false)
	}
	for i, book := range l.readBooks() {
		for _, name := range all {
			for _, spelling := range spellings(Language{book}, name) {
				v.learn(spelling, meaning{roles: r, name: name}, i+1, spelling != name)
			}
		}
	}
	return v
}
