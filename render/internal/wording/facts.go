package wording

import (
	"cmp"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render/internal/textwidth"
)

// facts gives the values of an error's placeholders, each after its name.
func (s Speaker) facts(key string, e *seabattle.Error) []string {
	class := e.Class
	if strings.HasSuffix(key, ".other") {
		class = e.Other.Class
	}
	why := ""
	if e.Cause != nil {
		why = s.reason(e.Cause.Error())
	}
	lastCell := seabattle.Coord{Col: s.Variant.Width() - 1, Row: s.Variant.Height() - 1}
	facts := []string{
		"input", s.inputOf(key, e),
		"ability", s.Book.Ability(Excerpt(e.Ability)),
		"why", why,
		"other", s.Cells(e.Other.Cells...),
		"class", s.Book.Class(class),
		"cells", s.Cells(e.Cells...),
		"columns", s.letters(),
		"first", s.Cells(seabattle.Coord{}),
		"last", s.Cells(lastCell),
	}
	for name, value := range e.Args {
		if name == "axis" || name == "typed" || name == "wanted" {
			value = cmp.Or(s.Book.Say("term."+value), value)
		}
		facts = append(facts, name, value)
	}
	return facts
}

// inputOf is what was typed. A cell off the board is given in the reader's scheme,
// if that has a name for it.
func (s Speaker) inputOf(key string, e *seabattle.Error) string {
	input := Excerpt(e.Input)
	if !strings.HasSuffix(key, ".range") || len(e.Cells) == 0 {
		return input
	}
	cells := s.Cells(e.Cells...)
	hasNoName := strings.Contains(cells, "(")
	if hasNoName && input != "" {
		return input
	}
	return cells
}

// letters lists the letters of the board.
func (s Speaker) letters() string {
	scheme := s.Variant.Scheme()
	count := s.Variant.Width()
	label := scheme.Column
	if scheme.LetteredRows() {
		count = s.Variant.Height()
		label = scheme.Row
	}
	all := make([]string, count)
	for i := range all {
		all[i] = label(i)
	}
	return strings.Join(all, " ")
}

// Excerpt is the start of a user's text, to quote.
func Excerpt(text string) string {
	const (
		longestQuote = 40      // columns
		enoughBytes  = 1 << 10 // to fill them
	)
	text = strings.TrimSpace(text)
	return textwidth.Clip(text[:min(len(text), enoughBytes)], longestQuote)
}
