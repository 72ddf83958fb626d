package speech

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
)

// utterance is a text to read: a whole message, or a part of one.
type utterance struct {
	input string // the whole message as given, for errors
	text  string // cleaned
}

func clean(input string) utterance {
	return utterance{input: input, text: withoutAddresses(fold.Plain(input))}
}

// listen splits a text into terms. Names are the variant's own, and may be nil.
func (r Reader) listen(said utterance, names *vocabulary) *message {
	tokens := tokenize(said.text)
	m := &message{Reader: r, utterance: said, terms: make([]term, 0, len(tokens))}
	lastEnd := 0
	for len(tokens) > 0 {
		first := tokens[0]
		found, length := r.lookUp(tokens, names)
		if found == nil && first.kind == symbolToken {
			tokens = tokens[1:]
			continue
		}
		length = max(length, 1)
		t := term{
			meaning:    found,
			start:      first.start,
			end:        tokens[length-1].end,
			afterPause: isPause(m.text[lastEnd:first.start]),
			ordinary:   found != nil && found.is(^(roleLetter | onlyInAnswers)),
		}
		if length == 1 {
			t.meaning = m.literal(first, found)
		}
		m.terms = append(m.terms, t)
		tokens = tokens[length:]
		lastEnd = t.end
	}
	return m
}

// lookUp finds the longest word or name that the tokens start with. One that is
// both has both meanings.
func (r Reader) lookUp(tokens []token, names *vocabulary) (found *meaning, length int) {
	word, wordLength := r.Dictionary.words.longest(tokens, false)
	if names == nil {
		return word, wordLength
	}
	name, nameLength := names.longest(tokens, true)
	switch {
	case nameLength > wordLength:
		return name, nameLength
	case nameLength > 0 && nameLength == wordLength:
		both := *word
		both.add(*name)
		return &both, nameLength
	}
	return word, wordLength
}

// literal adds what a token means by its form: a number, a letter, a command.
func (m *message) literal(t token, known *meaning) *meaning {
	raw := m.text[t.start:t.end]
	before := m.text[:t.start]
	isCommand := before == "/" || strings.HasSuffix(before, " /")
	var byForm meaning
	switch {
	case t.kind == numberToken:
		byForm = meaning{roles: roleNumber, number: numberOf(t.key)}
	case t.kind == wordToken && m.isLabel(raw, t.key):
		byForm = meaning{roles: roleLetter, letters: []string{raw}}
	case isCommand && (known == nil || known.isUnknown()):
		return commandWord
	case known == nil:
		return unknownWord
	default:
		return known
	}
	both := byForm
	if known != nil {
		both.add(meaning{roles: known.roles, number: known.number, name: known.name})
	}
	return &both
}

func numberOf(digits string) int {
	const huge = 1 << 20 // off any board
	n, err := strconv.Atoi(digits)
	if err != nil {
		return huge
	}
	return min(n, huge)
}

// isLabel reports whether a word is one letter, or the two of a wide Latin board.
func (r Reader) isLabel(raw, key string) bool {
	const latinLetters = 26
	isTwoLatin := len(raw) == 2 && len(key) == 2 && key[0] < utf8.RuneSelf
	if !isTwoLatin {
		return utf8.RuneCountInString(key) == 1
	}
	if max(r.Variant.Width(), r.Variant.Height()) <= latinLetters {
		return false
	}
	_, err := r.Variant.ParseCoord(raw + "1")
	return err == nil
}

// dropCodes takes the meaning from letters and digits that are glued into
// something other than cells or a size: "mp3", "b2b", "3rd".
func (m *message) dropCodes() {
	for start := 0; start < len(m.terms); {
		end := start + 1
		for m.glued(end) {
			end++
		}
		if m.isCode(start, end) {
			m.replace(start, end, roleLetter|roleNumber, unknownWord)
		}
		start = end
	}
}

// isCode reports whether glued terms are anything but "A1B2", "3b" or "3deck".
func (m *message) isCode(start, end int) bool {
	length := end - start
	numberFirst := length == 2 && m.is(start, roleNumber) && m.is(start+1, roleLetter|roleDeck)
	if length == 1 || numberFirst {
		return false
	}
	for i := start; i < end; i += 2 {
		if !m.is(i, roleLetter) || !m.is(i+1, roleNumber) {
			return true
		}
	}
	return length%2 == 1
}

// replace gives a new meaning to the terms from i up to j that can play one of the roles.
func (m *message) replace(i, j int, r role, with *meaning) {
	for ; i < j; i++ {
		if m.terms[i].is(r) {
			m.terms[i].meaning = with
		}
	}
}
