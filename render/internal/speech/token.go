package speech

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
)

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

// tokenize splits a text that [fold.Plain] has cleaned.
func tokenize(text string) []token {
	tokens := make([]token, 0, len(text)/2+1)
	lastEnd := 0
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		t := token{kind: kindOf(r), start: at, end: at + size}
		if t.kind == wordToken || t.kind == numberToken {
			t.end = endOfRun(text, t.end, t.kind)
		}
		at = t.end
		if t.kind == noToken {
			continue
		}
		raw := text[t.start:t.end]
		t.key = cmp.Or(fold.Key(raw), raw)
		t.afterPause = isPause(text[lastEnd:t.start])
		tokens = append(tokens, t)
		lastEnd = t.end
	}
	return tokens
}

// endOfRun takes in marks, and an apostrophe between letters: "it's" is one word.
func endOfRun(text string, from int, kind tokenKind) int {
	for i, r := range text[from:] {
		if kindOf(r) == kind {
			continue
		}
		insideWord := kind == wordToken && (unicode.IsMark(r) || startsWithApostrophe(text[from+i:]))
		if !insideWord {
			return from + i
		}
	}
	return len(text)
}

// startsWithApostrophe reports whether a text starts with an apostrophe and then a letter.
func startsWithApostrophe(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	return strings.ContainsRune("'\"`´", first) && unicode.IsLetter(next)
}

// isPause reports whether what stands between two words ends a clause.
func isPause(gap string) bool {
	isEmoji := func(r rune) bool { return unicode.Is(unicode.So, r) }
	return strings.ContainsAny(gap, ",.;!?…·\n。、") || strings.Contains(gap, " - ") || strings.ContainsFunc(gap, isEmoji)
}

// isQuestion reports whether a text asks, and does not exclaim.
func isQuestion(text string) bool {
	if strings.Contains(text, "!") {
		return false
	}
	var previous rune
	for _, r := range text {
		isGreekMark := r == '\u037e' || r == ';' && unicode.Is(unicode.Greek, previous)
		if r == '?' || isGreekMark {
			return true
		}
		if r != ' ' {
			previous = r
		}
	}
	return false
}

// withoutAddresses blanks links, mail addresses and the names of users, whose
// letters and digits are no cells. "/fire@bot" keeps its command.
func withoutAddresses(text string) string {
	if !strings.Contains(text, "@") && !strings.Contains(text, "://") {
		return text
	}
	const longestCell = 4 // "@B3" is "at B3"
	var kept strings.Builder
	for line := range strings.Lines(text) {
		for field := range strings.FieldsSeq(line) {
			command, user, _ := strings.Cut(field, "@")
			isUser := len(strings.TrimFunc(user, unicode.IsPunct)) > longestCell
			switch {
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
