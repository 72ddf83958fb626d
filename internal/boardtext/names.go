package boardtext

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/seabattle/seabattle/internal/classnames"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// meaning is what a name in a list says of a piece.
type meaning struct {
	classes  []*Class   // that it may be, the likeliest first; none for any ship
	size     int        // or 0
	borrowed bool       // the name is of a class that this fleet lacks
	rival    *Class     // another class with an equal right to the name
	step     geom.Point // a direction that stands with the name
}

// anyShip are names that leave the class open.
var anyShip = []string{"ship", "ships", "корабль", "корабли", "πλοίο", "πλοία"}

// edition is a name that means other classes in other editions of the game, the
// most usual first. The piece's size decides.
type edition struct {
	name    string
	classes []string
}

var editions = []edition{
	{"destroyer", []string{"cruiser"}},
	{"submarine", []string{"torpedo boat", "cruiser"}},
	{"patrol boat", []string{"torpedo boat", "destroyer"}},
	{"patrol", []string{"torpedo boat", "destroyer"}},
	{"pt boat", []string{"torpedo boat", "destroyer"}},
	{"frigate", []string{"cruiser", "destroyer"}},
}

var traditional struct {
	once sync.Once
	keys map[string][]string
}

// traditionalNames gives, for a traditional class or a name of some edition,
// the keys of all its names in the built-in languages.
func traditionalNames() map[string][]string {
	traditional.once.Do(func() {
		keys := map[string][]string{}
		for _, table := range []map[string]string{classnames.English(), classnames.Russian(), classnames.Greek()} {
			for class, names := range table {
				for name := range strings.SplitSeq(names, "|") {
					keys[class] = append(keys[class], fold.Key(name))
				}
			}
		}
		for _, e := range editions {
			keys[e.name] = append(keys[e.name], fold.Key(e.name))
		}
		traditional.keys = keys
	})
	return traditional.keys
}

// namesOfFleet goes from the weakest claim on a name to the strongest: any ship,
// a traditional name, the caller's, and a class's own.
func namesOfFleet(rules *Rules, given map[string][]string) map[string]meaning {
	const usualNames = 96
	names := make(map[string]meaning, usualNames)
	for _, name := range anyShip {
		names[fold.Key(name)] = meaning{}
	}
	fleet := classesByName{}
	for _, c := range rules.fleet() {
		fleet[strings.ToLower(c.Name)] = c
	}
	for name, keys := range traditionalNames() {
		if m := fleet.meaningOf(name); len(m.classes) > 0 {
			for _, key := range keys {
				names[key] = m
			}
		}
	}
	maps.Copy(names, fleet.claims(rules.Classes, func(class string) []string { return given[class] }))
	maps.Copy(names, fleet.claims(rules.Classes, func(class string) []string { return []string{class} }))
	return names
}

// classesByName is a fleet's classes by their names in small letters.
type classesByName map[string]*Class

// meaningOf gives the fleet's class of that name, and those that the name means in other editions.
func (fleet classesByName) meaningOf(name string) meaning {
	own := fleet[name]
	m := meaning{borrowed: own == nil}
	if own != nil {
		m.classes = []*Class{own}
		if own.Special || name == submarine { // a special piece is never taken for a plain ship
			return m
		}
	}
	at := slices.IndexFunc(editions, func(e edition) bool { return e.name == name })
	if at < 0 {
		return m
	}
	for _, class := range editions[at].classes {
		c := fleet[class]
		if c == nil || c.Special {
			continue
		}
		if own == nil || c.Size != own.Size {
			m.classes = append(m.classes, c)
		}
	}
	return m
}

// claims gives each class the names listed for it. A name that two classes claim has a rival.
func (fleet classesByName) claims(classes []Class, namesOf func(class string) []string) map[string]meaning {
	claimed := map[string]meaning{}
	for _, c := range classes {
		for _, name := range namesOf(c.Name) {
			m := fleet.meaningOf(strings.ToLower(c.Name))
			if first, taken := claimed[fold.Key(name)]; taken && first.classes[0] != m.classes[0] {
				m = meaning{classes: first.classes, rival: m.classes[0]}
			}
			claimed[fold.Key(name)] = m
		}
	}
	return claimed
}

const (
	longestName = 400 // in bytes; no more of a text is searched for a name

	digits = "0123456789"
	times  = "xхχXХΧ" // Latin, Cyrillic and Greek, as in "Cruiser x2"
)

// lookUp finds a name. It may be a plural, or have a number or a count beside it.
func (x *lexicon) lookUp(name string) (meaning, bool) {
	if m, known := x.lookUpKey(fold.Key(name)); known {
		return m, true
	}
	if counted := withoutCount(name); counted != "" {
		return x.lookUpKey(fold.Key(counted))
	}
	return meaning{}, false
}

func (x *lexicon) knows(name string) bool {
	_, known := x.lookUp(name)
	return known
}

func (x *lexicon) lookUpKey(key string) (meaning, bool) {
	bare := strings.Trim(key, digits)
	for _, key := range []string{key, strings.TrimSuffix(key, "s"), bare, strings.TrimSuffix(bare, "s")} {
		if m, ok := x.names[key]; ok {
			return m, true
		}
	}
	for _, key := range []string{key, strings.TrimRight(key, digits), bare} {
		if size := sizeNamed(key); size > 0 {
			return meaning{size: size}, true
		}
	}
	return meaning{}, false
}

// withoutCount gives the name in "2x cruiser" or "Cruiser (x 2)", or "" if there is no count.
func withoutCount(name string) string {
	if len(name) > longestName {
		return ""
	}
	var words []string
	for token := range textscan.Tokens(name) {
		if token.Kind == textscan.Word || token.Kind == textscan.Number {
			words = append(words, token.Text)
		}
	}
	switch n := len(words); {
	case n < 3:
	case textscan.IsDigits(words[0]) && isOneOf(words[1], times):
		return strings.Join(words[2:], " ")
	case isOneOf(words[n-2], times) && textscan.IsDigits(words[n-1]):
		return strings.Join(words[:n-2], " ")
	}
	return ""
}

// numberWords start the names of ships of one deck, of two, and so on.
var numberWords = [][]string{
	{"one", "single", "одно"}, {"two", "double", "дву"}, {"three", "triple", "тре"}, {"four", "четыре"},
	{"five", "пяти"}, {"six", "шести"}, {"seven", "семи"}, {"eight", "восьми"},
}

var russianDecks = []string{"палубн", "трубн", "клеточн"}

// sizeNamed gives 0 unless the key names a ship by its size, as "two-decker" and "3-х трубный" do.
func sizeNamed(key string) int {
	s := textscan.NewScanner(key)
	size := takeSize(&s)
	if s.Prefix("decker", "deck", "master", "cell") != "" {
		s.Prefix("sship", "ship") // "3 decks ship" too
		s.One("s")
	} else {
		s.One(times)
		if s.Prefix(russianDecks...) == "" {
			return 0
		}
		s.Letters()
	}
	if !s.Done() {
		return 0
	}
	return size
}

func takeSize(s *textscan.Scanner) int {
	if number := s.Digits(); number != "" {
		s.One("еу")
		return shortNumber(number)
	}
	return 1 + slices.IndexFunc(numberWords, func(words []string) bool { return s.Prefix(words...) != "" })
}

// shortNumber gives 0 unless the text is one or two digits.
func shortNumber(text string) int {
	if !textscan.IsShortNumber(text) {
		return 0
	}
	n, _ := strconv.Atoi(text)
	return n
}

// startsWithSizeName reports whether a text starts with the likes of "4х палубный", whose "4х" is no cell.
func startsWithSizeName(text string) bool {
	const longest = 32
	s := textscan.NewScanner(strings.ToLower(clip(text, longest)))
	number := s.Digits()
	s.One("-")
	s.One("еёу")
	s.One(times)
	gap := s.Any(" -")
	return textscan.IsShortNumber(number) && len(gap) <= 3 && s.Prefix(russianDecks...) != ""
}

// startsWithName reports whether the text starts with a class's name, such as "U-boat".
func (x *lexicon) startsWithName(text string) bool {
	s := textscan.NewScanner(clip(text, longestName))
	if s.Peek().Kind != textscan.Word {
		return false
	}
	words := s.While(func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune("' -", r) })
	_, known := x.names[fold.Key(words)]
	return known
}
