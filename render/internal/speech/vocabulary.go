package speech

import (
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
)

// vocabulary is a tree of folded words, in which a path spells a phrase.
type vocabulary struct {
	meaning
	source       int // who gave the meaning; a later source does not add to it
	words, stems branches
	longestStem  int
}

type branches map[string]*vocabulary

// grow returns the branch for a word, and makes it if there is none.
func (b *branches) grow(key string) *vocabulary {
	if *b == nil {
		*b = branches{}
	}
	if (*b)[key] == nil {
		(*b)[key] = new(vocabulary)
	}
	return (*b)[key]
}

// learn adds a spelling. With stems, a word that ends in * takes any ending.
func (v *vocabulary) learn(spelling string, m meaning, source int, stems bool) {
	if len(spelling) > seabattle.MaxNameBytes {
		return // which bounds the work at each word of a message
	}
	text := fold.Plain(spelling)
	node := v
	for _, t := range tokenize(text) {
		if stems && strings.HasPrefix(text[t.end:], "*") {
			node.longestStem = max(node.longestStem, len(t.key))
			node = node.stems.grow(t.key)
		} else {
			node = node.words.grow(t.key)
		}
	}
	isTaken := node.roles != 0 && node.source != source
	if node != v && !isTaken {
		node.source = source
		node.add(m)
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
	key := tokens[0].key
	rest := tokens[1:]
	if len(rest) > 0 && rest[0].afterPause && !overPauses {
		rest = nil
	}
	follow := func(branch *vocabulary) {
		if branch == nil {
			return
		}
		if m, n := branch.longest(rest, overPauses); m != nil && n+1 > length {
			found = m
			length = n + 1
		}
	}
	follow(v.words[key])
	for n := min(len(key), v.longestStem); n > 0; n-- {
		follow(v.stems[key[:n]])
	}
	return found, length
}
