package render

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
)

// ErrSmallTalk is wrapped, beside ErrSyntax, by the error for a message that
// holds no clear move or answer. A bot in a group may want to stay silent on it.
var ErrSmallTalk = errors.New("small talk")

type tokenKind uint8

const (
	noToken tokenKind = iota
	wordToken
	numberToken
	symbolToken // such as an emoji, which counts only in a name
)

// token is a run of letters, a run of digits, or one symbol.
type token struct {
	key        string // folded
	start, end int
	kind       tokenKind
	afterPause bool
}

func kindOf(r rune) tokenKind {
	switch {
	case unicode.IsLetter(r):
		return wordToken
	case unicode.IsDigit(r):
		return numberToken
	case unicode.IsSymbol(r):
		return symbolToken
	}
	return noToken
}

// tokenize splits a text that [fold.Plain] has evened out.
func tokenize(text string) []token {
	tokens := make([]token, 0, len(text)/2+1)
	for at, last := 0, 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		t := token{kind: kindOf(r), start: at, end: at + size}
		if t.kind == wordToken || t.kind == numberToken {
			t.end = endOfRun(text, t.end, t.kind)
		}
		if at = t.end; t.kind != noToken {
			t.key = cmp.Or(fold.Key(text[t.start:t.end]), text[t.start:t.end])
			t.afterPause = isPause(text[last:t.start])
			tokens, last = append(tokens, t), t.end
		}
	}
	return tokens
}

// endOfRun takes in marks, and an apostrophe between letters: "it's" is one word.
func endOfRun(text string, from int, kind tokenKind) int {
	for i, r := range text[from:] {
		if kindOf(r) == kind || kind == wordToken && unicode.IsMark(r) {
			continue
		}
		if strings.ContainsRune("'\"`´", r) && kind == wordToken {
			if next, _ := utf8.DecodeRuneInString(text[from+i+utf8.RuneLen(r):]); unicode.IsLetter(next) {
				continue
			}
		}
		return from + i
	}
	return len(text)
}

// isPause reports whether what stands between two words ends a clause.
func isPause(gap string) bool {
	return strings.ContainsAny(gap, ",.;!?…·\n。、") || strings.Contains(gap, " - ") ||
		strings.ContainsFunc(gap, func(r rune) bool { return unicode.Is(unicode.So, r) })
}

var questionMark = regexp.MustCompile(`[?\x{37e}]|\p{Greek} *;`)

// isQuestion reports whether a text asks, and does not exclaim.
func isQuestion(text string) bool {
	return questionMark.MatchString(text) && !strings.Contains(text, "!")
}

// withoutAddresses blanks links, mail addresses and the names of users, whose
// letters and digits are no cells. "/fire@bot" keeps its command.
func withoutAddresses(text string) string {
	if !strings.Contains(text, "@") && !strings.Contains(text, "://") {
		return text
	}
	const shortestUser = 4 // "@B3" is "at B3"
	var kept strings.Builder
	for line := range strings.Lines(text) {
		for field := range strings.FieldsSeq(line) {
			command, user, _ := strings.Cut(field, "@")
			switch isUser := len(strings.TrimFunc(user, unicode.IsPunct)) > shortestUser; {
			case isUser && strings.HasPrefix(field, "/"):
				kept.WriteString(command + " ")
			case !isUser && !strings.Contains(field, "://"):
				kept.WriteString(field + " ")
			}
		}
		kept.WriteString("\n")
	}
	return kept.String()
}

// term is a word or a phrase of a message, with all that it can mean.
type term struct {
	*meaning
	start, end int
	afterPause bool
	ordinary   bool // a word of the language, whatever letter it may name
}

// message is a text split into terms.
type message struct {
	variant *seabattle.Variant
	input   string // as given
	text    string // evened out
	terms   []term
}

var (
	unknownWord = &meaning{}
	commandWord = &meaning{roles: roleFire | roleFiller}
	leadWord    = &meaning{roles: roleLead}
	fillerWord  = &meaning{roles: roleFiller}
)

// listen splits a text into terms. Names are the variant's own, and may be nil.
func (w Wording) listen(input string, names *vocabulary) *message {
	m := &message{variant: w.Variant, input: input, text: withoutAddresses(fold.Plain(input))}
	words, tokens, last := w.Language.vocabulary(), tokenize(m.text), 0
	m.terms = make([]term, 0, len(tokens))
	for len(tokens) > 0 {
		first := tokens[0]
		found, length := words.longest(tokens, false)
		if names != nil {
			switch name, n := names.longest(tokens, true); {
			case n > length:
				found, length = name, n
			case n > 0 && n == length:
				both := *found
				both.add(*name)
				found = &both
			}
		}
		if found == nil && first.kind == symbolToken {
			tokens = tokens[1:]
			continue
		}
		t := term{meaning: found, start: first.start, end: tokens[max(length, 1)-1].end, afterPause: isPause(m.text[last:first.start])}
		t.ordinary = found != nil && found.is(^roleLetter)
		if length <= 1 {
			t.meaning = w.literal(m.text, first, found)
		}
		m.terms, tokens, last = append(m.terms, t), tokens[max(length, 1):], t.end
	}
	return m
}

// literal adds what a token means by its form: a number, a letter, a command.
func (w Wording) literal(text string, t token, known *meaning) *meaning {
	const huge = 1 << 20 // off any board
	var m meaning
	switch raw := text[t.start:t.end]; {
	case t.kind == numberToken:
		n, err := strconv.Atoi(t.key)
		if err != nil || n > huge {
			n = huge
		}
		m = meaning{roles: roleNumber, number: n}
	case t.kind == wordToken && w.isLabel(raw, t.key):
		m = meaning{roles: roleLetter, letters: []string{raw}}
	case known != nil:
		return known
	case strings.HasSuffix(text[:t.start], " /") || text[:t.start] == "/":
		return commandWord
	default:
		return unknownWord
	}
	if known != nil {
		m.add(meaning{roles: known.roles, number: known.number, name: known.name})
	}
	return &m
}

// isLabel reports whether a word is one letter, or the two of a wide Latin board.
func (w Wording) isLabel(raw, key string) bool {
	const latinLetters = 26
	if len(raw) != 2 || len(key) != 2 || key[0] >= utf8.RuneSelf {
		return utf8.RuneCountInString(key) == 1
	}
	if max(w.Variant.Width(), w.Variant.Height()) <= latinLetters {
		return false
	}
	_, err := w.Variant.ParseCoord(raw + "1")
	return err == nil
}

// is reports whether there is a term at i, and it can play one of the roles.
func (m *message) is(i int, r role) bool { return i >= 0 && i < len(m.terms) && m.terms[i].is(r) }

// gap is the text between the term at i and the one before it.
func (m *message) gap(i int) string {
	switch {
	case i <= 0:
		return m.text[:m.terms[0].start]
	case i >= len(m.terms):
		return m.text[m.terms[len(m.terms)-1].end:]
	}
	return m.text[m.terms[i-1].end:m.terms[i].start]
}

// glued reports whether the term at i touches the one before it, as in "B3".
func (m *message) glued(i int) bool { return i > 0 && i < len(m.terms) && m.gap(i) == "" }

// pause reports whether a clause ends before the term at i.
func (m *message) pause(i int) bool { return i <= 0 || i >= len(m.terms) || m.terms[i].afterPause }

// quote is the text of the terms from i up to j.
func (m *message) quote(i, j int) string { return m.text[m.terms[i].start:m.terms[j-1].end] }

// unclear refuses the message for what its terms from i up to j say.
func (m *message) unclear(reason string, i, j int) error {
	return m.refusal(reason, m.quote(i, j), nil)
}

// smallTalk refuses a message that says nothing of the game.
func (m *message) smallTalk(reason, part string) error { return m.refusal(reason, part, ErrSmallTalk) }

func (m *message) refusal(reason, part string, cause error) error {
	e := &seabattle.Error{Err: seabattle.ErrSyntax, Cause: cause, Input: m.input, Reason: reason, Args: map[string]string{"part": excerpt(part)}}
	english := Wording{Variant: m.variant}
	e.Detail = strings.TrimSuffix(english.refusal(english.refusalKeys(e)[0], e), ".")
	return e
}

// excerpt is the start of a user's text, to quote.
func excerpt(text string) string {
	const longestQuote, enough = 40, 1 << 10 // columns, and bytes that surely fill them
	text = strings.TrimSpace(text)
	return clipped(text[:min(len(text), enough)], longestQuote)
}
