package forms

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// A line is a line of the text, with what the scan found in it.
type line struct {
	textscan.Line
	tokens []string
	fleet  string   // what follows the word in a line such as "Fleet: 3 2 1"
	kind   lineKind // set by classified, since only pictures need it
}

func scan(text []textscan.Line) []line {
	lines := make([]line, len(text))
	for i, l := range text {
		lines[i] = line{Line: l, tokens: tokensOf(l.Text), fleet: fleetIn(l.Text)}
	}
	return lines
}

// tokensOf cuts a line at spaces and at what a spreadsheet puts between cells. An
// empty cell between two others is an empty token.
func tokensOf(text string) []string {
	text = strings.TrimFunc(text, endsToken)
	if text == "" {
		return nil
	}
	const usualMost = 12
	tokens := make([]string, 0, min(len(text)/2+1, usualMost))
	s := textscan.NewScanner(text)
	for !s.Done() {
		tokens = append(tokens, s.While(func(r rune) bool { return !endsToken(r) }))
		s.While(isGap)
		if s.Prefix(",", ";") != "" {
			s.While(isGap)
		}
	}
	if len(tokens) > 1 && strings.Contains(text, ".") { // alone on its line, "00.0" is a row of a grid
		for i, token := range tokens {
			tokens[i] = withoutZeroDecimals(token)
		}
	}
	return tokens
}

func endsToken(r rune) bool { return r == ',' || r == ';' || isGap(r) }

func isGap(r rune) bool {
	switch r {
	case ' ', '\t', '"', '\'', '|', ':', '[', ']', '`':
		return true
	}
	return false
}

// withoutZeroDecimals gives "3" for "3.00".
func withoutZeroDecimals(token string) string {
	whole, decimals, _ := strings.Cut(token, ".")
	if decimals != "" && textscan.Only(decimals, "0") && textscan.IsDigits(strings.TrimPrefix(whole, "-")) {
		return whole
	}
	return token
}

// withTokens leaves out the lines that have no token. A spreadsheet's empty row matters only in a picture.
func withTokens(lines []line) []line {
	isEmpty := func(l line) bool { return len(l.tokens) == 0 }
	if !slices.ContainsFunc(lines, isEmpty) {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), isEmpty)
}

// cutAt parts the lines before a line number from the others.
func cutAt(lines []line, number int) (before, from []line) {
	at, _ := slices.BinarySearchFunc(lines, number, func(l line, number int) int { return l.Number - number })
	return lines[:at], lines[at:]
}

// after returns the tokens that follow the words, if the line starts with them in any letter case.
func (l line) after(words ...string) (rest []string, ok bool) {
	if len(l.tokens) < len(words) || !slices.EqualFunc(l.tokens[:len(words)], words, strings.EqualFold) {
		return nil, false
	}
	return l.tokens[len(words):], true
}

func (l line) startsWith(words ...string) bool {
	_, ok := l.after(words...)
	return ok
}

// isNumber reports whether the line is one number.
func (l line) isNumber() bool { return len(l.tokens) == 1 && textscan.IsDigits(l.tokens[0]) }

// isLoneTally reports whether the line may be a spreadsheet's row, with a tally and no hint.
func (l line) isLoneTally() bool {
	return len(l.tokens) == 1 && len(l.tokens[0]) <= 2 && strings.ContainsAny(l.Text, textscan.Separators)
}
