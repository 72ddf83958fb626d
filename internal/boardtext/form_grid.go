package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Finding the rows of a picture whose marks are declared.

// findGrid returns just the picture's rows, each of just its cells.
func (p pictureForm) findGrid(rows []markedRow) (frame, []markedRow, error) {
	f, rows := p.withoutHeader(rows)
	rows, err := p.withoutBlankLines(p.withoutTitles(f, rows), f)
	if err != nil {
		return f, nil, err
	}
	if len(rows) == f.Height+1 && p.Upward && p.numbersColumns(rows[f.Height], f) { // as on a graph
		rows = rows[:f.Height]
	}
	f, labels := p.rowLabels(f, rows)
	for i := range min(len(rows), f.Height) {
		r := &rows[i]
		if labels != nil && !p.cutLabel(r, labels[i], f.Width) {
			return f, nil, errRowLabel(r.Number, i, labels[i])
		}
		if p.isMark(' ') { // editors add and drop spaces at the ends of lines
			r.chars = withoutSpareSpaces(slices.Concat(r.chars, slices.Repeat([]rune{' '}, f.Width)), f.Width)
		}
		if len(r.chars) != f.Width {
			return f, nil, textscan.Miscount(r.Number, "row-length", len(r.chars), f.Width)
		}
	}
	if len(rows) != f.Height {
		return f, nil, textscan.Miscount(0, "row-count", len(rows), f.Height)
	}
	return f, rows, nil
}

// withoutHeader drops the labels of the columns, and all above them. If they are
// letters, they say which way round the picture is.
func (p pictureForm) withoutHeader(rows []markedRow) (frame, []markedRow) {
	byRows, byColumns := p.frames()
	upright := frame{Grid: p.Grid, rules: p.Rules}
	for i, r := range rows[:max(0, len(rows)-1)] {
		if len(r.Text) > mostRowBytes {
			continue
		}
		filled := count(rows[i:], func(r markedRow) bool { return !r.isEmpty() })
		labels := looseRow(r.Line)
		h, lettered := labels.Header(p.Alphabets)
		// Labels that are all marks are a row, unless there is a line to spare.
		isNoRowOf := func(f frame) bool { return p.countOthers(r) > 0 || filled > f.Height }
		switch n := countIn(labels); {
		case lettered && h.Columns == byColumns.Width && isNoRowOf(byColumns):
			return byColumns, rows[i+1:]
		case n == p.Width && isNoRowOf(upright), n == byRows.Width && isNoRowOf(byRows):
			return upright, rows[i+1:]
		}
	}
	return upright, rows
}

func (p pictureForm) numbersColumns(r markedRow, f frame) bool {
	return len(r.Text) <= mostRowBytes && countIn(looseRow(r.Line)) == f.Width
}

// countOthers counts the characters of a line that are no marks.
func (p pictureForm) countOthers(r markedRow) int {
	return count(r.chars, func(c rune) bool { return !p.isMark(c) })
}

// isTitle reports whether a line is words. Letters that could label the columns in some other order are not.
func (p pictureForm) isTitle(r markedRow) bool {
	const longestLabel = 3
	isWords := p.countOthers(r) > longestLabel && textscan.HasWord(r.Text)
	mayBeHeader := len(r.chars) == p.Width && !strings.Contains(strings.TrimSpace(r.Text), " ") &&
		areDifferentLetters(strings.Split(string(r.chars), ""))
	return isWords && !mayBeHeader || r.IsDated()
}

// withoutTitles drops frames, and words above and below the picture.
func (p pictureForm) withoutTitles(f frame, rows []markedRow) []markedRow {
	isFrame := func(r markedRow) bool {
		return textscan.IsFrame(r.Text) && (p.countOthers(r) > 0 || len(r.chars) > f.Width+len("10"))
	}
	rows = slices.DeleteFunc(rows, isFrame)
	isRow := func(r markedRow) bool { return !r.isEmpty() && !p.isTitle(r) }
	first := slices.IndexFunc(rows, isRow)
	if first < 0 {
		return slices.DeleteFunc(rows, p.isTitle)
	}
	last := len(rows) - 1
	for !isRow(rows[last]) {
		last--
	}
	above := slices.DeleteFunc(slices.Clone(rows[:first]), p.isTitle)
	below := slices.DeleteFunc(slices.Clone(rows[last+1:]), p.isTitle)
	return slices.Concat(above, rows[first:last+1], below)
}

// withoutBlankLines keeps a blank line only where it is needed as a row of water whose spaces were dropped.
func (p pictureForm) withoutBlankLines(rows []markedRow, f frame) ([]markedRow, error) {
	filled := slices.DeleteFunc(slices.Clone(rows), markedRow.isEmpty)
	if !p.isMark(' ') || len(filled) >= f.Height || len(filled) == 0 {
		return filled, nil
	}
	indexOf := func(r markedRow) int {
		return slices.IndexFunc(rows, func(other markedRow) bool { return other.Number == r.Number })
	}
	marked := interval{indexOf(filled[0]), indexOf(filled[len(filled)-1]) + 1}
	all, sure := marked.widened(f.Height, len(rows))
	if !sure {
		return nil, textscan.Refuse(0, "top-unsure")
	}
	return rows[all.start:all.end], nil
}

// rowLabels finds the labels that the rows have, if any: numbers from 1 or from
// 0, or letters. With Upward they go from the bottom.
func (p pictureForm) rowLabels(f frame, rows []markedRow) (_ frame, best []string) {
	most := 0
	try := func(g frame, first int) {
		labels := make([]string, g.Height)
		for i := range labels {
			labels[i] = g.label(i, first)
		}
		if p.Upward {
			slices.Reverse(labels)
		}
		n := 0
		for i, r := range rows[:min(len(rows), g.Height)] {
			if p.cutLabel(&r, labels[i], g.Width) && (len(r.chars) >= g.Width || !p.isMark(rune(labels[i][0]))) {
				n++
			}
		}
		if n > most && n*2 > min(len(rows), g.Height) {
			most = n
			best = labels
			f = g
		}
	}
	numbered := f
	try(numbered, 1)
	try(numbered, 0)
	byRows, _ := p.frames()
	for _, alphabet := range p.Alphabets {
		if len(alphabet) >= byRows.Height {
			byRows.letters = alphabet
			try(byRows, 1)
		}
	}
	return f, best
}

// cutLabel takes a label off the start of a row, with the punctuation after it,
// and off the end if it is there too. It reports whether the row has the label.
func (p pictureForm) cutLabel(r *markedRow, label string, width int) bool {
	// Among spaces that are cells, only a separator shows where a label ends.
	if p.isMark(' ') && !strings.ContainsAny(r.Text, textscan.Separators) {
		return false
	}
	chars := r.chars
	n := length(label)
	if len(chars) < n || fold.Mark(string(chars[:n])) != fold.Mark(label) {
		return false
	}
	chars = chars[n:]
	if len(chars) == width+n && fold.Mark(string(chars[width:])) == fold.Mark(label) {
		chars = chars[:width]
	}
	if len(chars) > 0 && strings.ContainsRune(".):", chars[0]) && !p.isMark(chars[0]) {
		chars = chars[1:]
	}
	r.chars = chars
	return true
}
