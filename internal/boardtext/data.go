package boardtext

import (
	"slices"
	"strings"
	"sync"

	"github.com/seabattle/seabattle/internal/boardtext/literal"
	"github.com/seabattle/seabattle/internal/textscan"
)

// data is a text that holds a program's value, with the forms that it may have.
// Each is worked out on first use, and is nil if the value does not have it.
type data struct {
	*Rules
	root      *literal.Value // nil if the text ends inside it
	hasQuotes bool

	asLines  func() reading
	wordGrid func() []textscan.Line
	grids    func() [][]textscan.Line
	list     func() *dataList
}

// dataIn gives nil if the lines hold no value. Titles and comments may stand above it.
func (r reader) dataIn(lines []textscan.Line) *data {
	start := slices.IndexFunc(lines, literal.Starts)
	isPiece := func(l textscan.Line) bool { return hasCell(l) && !strings.Contains(l.Text, "=") }
	if start < 0 || slices.ContainsFunc(lines[:start], isPiece) {
		return nil
	}
	root, cutOff := literal.Parse(lines[start:])
	if root == nil && !cutOff {
		return nil
	}
	return &data{
		Rules:     r.Rules,
		root:      root,
		hasQuotes: slices.ContainsFunc(lines, func(l textscan.Line) bool { return strings.ContainsAny(l.Text, `"'`) }),
		asLines:   sync.OnceValue(func() reading { return r.readLines(lines) }),
		wordGrid:  sync.OnceValue(func() []textscan.Line { return r.wordGridIn(root) }),
		grids:     sync.OnceValue(func() [][]textscan.Line { return r.gridsIn(root) }),
		list:      sync.OnceValue(func() *dataList { return r.listIn(root) }),
	}
}

// isCutOff reports whether a bracket is never closed, and that matters.
func (d *data) isCutOff() bool {
	if d.root != nil {
		return false
	}
	got := d.asLines()
	return got.err != nil || d.hasQuotes && !d.isWhole(got.Pieces)
}

// isPunctuation reports whether the brackets are no more than a person's punctuation.
func (d *data) isPunctuation() bool {
	switch {
	case d.root == nil:
		return true
	case d.hasQuotes:
		return false
	case d.root.IsFlat() && slices.ContainsFunc(scalars(d.root), hasPlainCell):
		return true
	}
	got := d.asLines()
	return got.err == nil && len(got.Pieces) > 0
}

// scalars lists all the scalars in a value. A letter and a number that are alone in a map are one cell.
func scalars(v *literal.Value) (texts []string) {
	if !v.Brackets {
		return []string{v.Text}
	}
	for _, item := range v.Items {
		texts = append(texts, scalars(item)...)
	}
	if v.IsMap() && len(texts) == 2 {
		return []string{joinCell(texts[0], texts[1])}
	}
	return texts
}

func joinCell(a, b string) string {
	switch {
	case textscan.IsDigits(a) == textscan.IsDigits(b):
		return a + " " + b
	case textscan.IsDigits(a):
		return b + a
	}
	return a + b
}

// meansWater reports whether a folded value of a program stands for water.
func meansWater(mark string) bool {
	return isWater(mark) || slices.Contains([]string{"", "false", "water", "empty", "sea", "ocean", "none"}, mark)
}
