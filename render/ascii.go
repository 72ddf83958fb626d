package render

import (
	"maps"
	"strconv"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle/render/internal/textwidth"
)

func isASCII(texts ...string) bool {
	return !strings.ContainsFunc(strings.Join(texts, ""), func(r rune) bool { return r > unicode.MaxASCII })
}

// toASCII keeps a text's width: it puts a question mark in each column that ASCII cannot fill.
func toASCII(text string) string {
	var out strings.Builder
	for text != "" {
		character, columns := textwidth.FirstCharacter(text)
		text = text[len(character):]
		switch {
		case character[0] <= unicode.MaxASCII && columns == 1:
			out.WriteByte(character[0]) // without its accents
		case character == "…":
			out.WriteByte('~')
		case character == "×":
			out.WriteByte('x')
		case character == "–":
			out.WriteByte('-')
		default:
			out.WriteString(strings.Repeat("?", columns))
		}
	}
	return out.String()
}

// isLostInASCII reports whether ASCII would spoil a text and leave no letter of it.
func isLostInASCII(text string) bool {
	isLatinLetter := func(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }
	return !isASCII(text) && !strings.ContainsFunc(text, isLatinLetter)
}

// keepToASCII drops a language and names of which ASCII would leave nothing to read.
func (o *Options) keepToASCII() {
	if isLostInASCII(o.Language.Say("title.own")) {
		o.Language = English
	}
	o.Names = maps.Clone(o.Names)
	for player, name := range o.Names {
		if isLostInASCII(name) {
			delete(o.Names, player)
		}
	}
}

// asciiLabels numbers the columns or rows if their letters are not ASCII.
// Wording.ParseCells takes two numbers for a cell.
func asciiLabels(labels []string) []string {
	if isASCII(labels...) {
		return labels
	}
	return numbered(len(labels))
}

func numbered(n int) []string {
	labels := make([]string, n)
	for i := range labels {
		labels[i] = strconv.Itoa(i + 1)
	}
	return labels
}
