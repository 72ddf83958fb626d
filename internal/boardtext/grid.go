package boardtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Finding the cells of a picture among titles, labels, margins and remarks.

type row = textscan.Row

// frame is what a picture must fit.
type frame struct {
	geom.Grid // as drawn
	rules     *Rules
	turned    bool     // the picture's rows are the board's columns
	letters   []string // that labelled the rows, if any
}

// cells finds a grid among the rows, and returns just its rows, each of just
// its cells. A cell is one character, a number, or empty.
func (f frame) cells(rows []row) ([]row, error) {
	rows, header, err := f.body(rows)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, textscan.Refuse(0, "no-board")
	}
	rows, first, err := f.unlabelled(rows, header != nil)
	if err != nil {
		return nil, err
	}
	labelled, numbered := first != noLabels, hasShipNumbers(rows) || header != nil && hasCounts(rows)
	var misplaced error // the cause, if the rows turn out not to fit
	if !labelled && hasStrayLabels(rows, min(f.Width, f.Height)) {
		misplaced = textscan.Refuse(rows[0].Number, "row-labels")
	}
	for i := range rows {
		if labelled {
			f.dropSuffix(&rows[i], f.label(i, first))
		}
		if !rows[i].Ruled && (!numbered || len(rows[i].Cells) != f.Width || !f.isSpaced(rows[i])) {
			rows[i].Cells = marksOf(rows[i])
		}
	}
	// With water left blank, a short row is normal and the edges cannot be seen.
	blank := f.isBlank(rows)
	if !labelled {
		if rows, err = f.crop(rows, header, blank); err != nil {
			return nil, cmp.Or(misplaced, err)
		}
	}
	if len(rows) != f.Height {
		return nil, cmp.Or[error](misplaced, textscan.Miscount(0, "row-count", len(rows), f.Height))
	}
	for i := range rows {
		if blank && labelled && header != nil && !rows[i].Ruled && len(rows[i].Cells) < f.Width {
			alignUnder(&rows[i], *header)
		}
		if labelled {
			f.dropSuffix(&rows[i], f.label(i, first))
		}
		if err := f.fit(&rows[i], blank, numbered); err != nil {
			return nil, cmp.Or(misplaced, err)
		}
	}
	return rows, nil
}

// isSpaced reports whether something stands between the cells of a row.
func (f frame) isSpaced(r row) bool {
	return len(strings.FieldsFunc(r.Text, func(c rune) bool { return c == ' ' || strings.ContainsRune(textscan.Separators, c) })) >= f.Width
}

func marksOf(r row) []string { return strings.Split(strings.Join(r.Cells, ""), "") }

// hasShipNumbers reports whether the rows hold so many different numbers that
// one of several digits is a ship's, and not two cells run together.
func hasShipNumbers(rows []row) bool {
	numbers := map[string]bool{}
	for _, r := range rows {
		for _, cell := range r.Cells {
			if len(cell) <= len("1024") && textscan.IsDigits(cell) {
				numbers[cell] = true
			}
		}
	}
	return len(numbers) > 3
}

// hasCounts reports whether any number is one that a miss told, as ships have render's marks.
func hasCounts(rows []row) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return !r.Ruled && strings.ContainsAny(r.Text, "■#🚢X❌") })
}

// isBlank reports whether water has no mark. A few zeros are one ship's number.
func (f frame) isBlank(rows []row) bool {
	zeros := 0
	for _, r := range rows {
		for _, cell := range r.Cells {
			if cell == "0" {
				zeros++
			} else if isWater(cell) {
				return false
			}
		}
	}
	return zeros <= min(f.rules.longest(), f.Size()/4)
}

// body drops what stands above and below the picture, and finds its header.
func (f frame) body(rows []row) (body []row, header *row, err error) {
	isHeader := func(r row) bool { return f.isHeader(r, len(rows)) }
	if at := slices.IndexFunc(rows, isHeader); at >= 0 {
		header = &rows[at]
		body = slices.DeleteFunc(slices.Clone(rows[at+1:]), isHeader)
		if !slices.ContainsFunc(body, func(r row) bool { return r.Extent() > 0 && !r.IsProse() }) && len(body) < f.Height {
			body = rows[:at] // the letters stand below
		}
		rows = body
	}
	if end := f.remarksAt(rows, header); end > 0 {
		for i, r := range rows {
			if r.Ruled && len(r.Cells) > end {
				rows[i].Cells, rows[i].Text = r.Cells[:end], strings.Join(r.Cells[:end], "\t")
			}
		}
	}
	if len(rows) > f.Height && textscan.Numbered(rows[:f.Height]) && f.areNotes(rows[f.Height:]) {
		rows = rows[:f.Height]
	}
	body, err = f.trim(rows)
	return body, header, err
}

// areNotes reports whether the rows below a grid are a legend or notes, and no more of a picture.
func (f frame) areNotes(rows []row) bool {
	if rows[0].Gap && textscan.HasWord(rows[0].Text) {
		return true
	}
	for i := range len(rows) - f.Height + 1 {
		if f.Height > 1 && textscan.Numbered(rows[i:i+f.Height]) {
			return false
		}
	}
	return !rows[0].Ruled && rows[0].IsProse() && longWord.MatchString(rows[0].Text)
}

// remarksAt finds a spreadsheet's first column of remarks, or gives 0. It stands
// past the cells, and has a word in its heading or in one of its rows.
func (f frame) remarksAt(rows []row, header *row) int {
	isRemark := func(cell string) bool { return textscan.IsWord(cell) || textscan.HasWord(cell) }
	least, labels := f.Width, map[int]bool{}
	for _, r := range rows {
		if n, ok := r.Label(); ok {
			labels[n] = true
		}
	}
	if len(labels) >= f.Height {
		least++
	}
	if header != nil && header.Ruled {
		at, columns := f.span(*header)
		if least = max(least, at+columns); header.Extent() > at+columns {
			return at + columns
		}
	}
	end := 0
	for _, r := range rows {
		if at := slices.IndexFunc(r.Cells, isRemark); r.Ruled && at >= least && (end == 0 || at < end) {
			end = at
		}
	}
	// With a margin at the left, a stray word may stand in a column of the picture.
	water := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.Cells) <= end || !isWater(r.Cells[end]) })
	if len(water)*2 > len(rows) {
		return 0
	}
	return end
}

func isMostlyMarks(r row) bool {
	filled := r.Filled()
	marks := slices.DeleteFunc(r.Filled(), func(cell string) bool { return utf8.RuneCountInString(cell) > 1 })
	return len(marks) > 2 && len(marks)*2 > len(filled)
}

// trim drops titles and closing words.
func (f frame) trim(rows []row) ([]row, error) {
	dashed := 0
	for _, r := range rows {
		if slices.Contains(r.Cells, "-") && !r.IsProse() {
			dashed++
		}
	}
	isTitle := func(r row, spare bool) bool {
		// It could be a row of lettered ships, or one with a stray word in a cell.
		wide := !r.Ruled && len(marksOf(r)) == f.Width || r.Ruled && isMostlyMarks(r)
		underline := strings.Trim(r.Text, "-*|: ") == "" && (!wide || spare && dashed <= 2)
		return underline || r.IsDated() || r.IsProse() && (!wide || spare && !slices.ContainsFunc(r.Cells, isWater))
	}
	for _, spare := range [2]bool{false, true} {
		// Empty rows of a spreadsheet may lie between titles, and beyond them.
		for at := 0; at < len(rows) && (rows[at].Extent() == 0 || isTitle(rows[at], spare && len(rows) > f.Height)); at++ {
			if rows[at].Extent() > 0 {
				rows, at = rows[at+1:], -1
			}
		}
		for at := len(rows) - 1; at >= 0 && (rows[at].Extent() == 0 || isTitle(rows[at], spare && len(rows) > f.Height)); at-- {
			if rows[at].Extent() > 0 {
				rows = rows[:at]
			}
		}
	}
	if len(rows) > f.Height && isLetters(rows[0].Filled()) && len(rows[0].Filled()) == f.Width {
		return nil, textscan.Refuse(rows[0].Number, "column-labels", "input", rows[0].Text)
	}
	return rows, nil
}

// isLetters reports whether the cells are different letters.
func isLetters(cells []string) bool {
	return strings.TrimFunc(strings.Join(cells, ""), unicode.IsLetter) == "" &&
		len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(cells)
}

// crop cuts the empty margins off a spreadsheet that has no row labels.
func (f frame) crop(rows []row, header *row, blank bool) ([]row, error) {
	top, bottom, left, right, widest := len(rows), 0, textscan.MaxSize, 0, 0
	for i, r := range rows {
		widest = max(widest, len(r.Cells))
		if r.Extent() > 0 {
			top, bottom, left, right = min(top, i), i+1, min(left, r.Indent()), max(right, r.Extent())
		}
	}
	if bottom == 0 {
		return rows, nil
	}
	if blank {
		var sure bool
		if header != nil {
			top, bottom = 0, min(len(rows), max(bottom, f.Height))
		} else if top, bottom, sure = window(top, bottom, f.Height, len(rows)); !sure {
			return nil, textscan.Refuse(0, "top-unsure")
		}
		if header != nil && header.Ruled {
			at, _ := f.span(*header)
			left = min(left, at)
		} else if left, _, sure = window(left, right, f.Width, widest); !sure || widest < f.Width {
			return nil, textscan.Miscount(0, "column-count", widest, f.Width)
		}
	}
	rows = slices.DeleteFunc(rows[top:bottom], func(r row) bool { return !blank && r.Extent() == 0 })
	for i, r := range rows {
		if r.Ruled {
			rows[i].Cells = r.Cells[min(left, len(r.Cells)):]
		}
	}
	return rows, nil
}

// window places a run of the size within total so that it holds all from start
// to end. It is not sure if there are several ways. If there is none, it gives
// the run that will explain why.
func window(start, end, size, total int) (from, to int, sure bool) {
	switch first, last := max(0, end-size), min(start, total-size); {
	case total < size:
		return 0, total, true
	case first > last:
		return start, end, true
	default:
		return first, first + size, first == last
	}
}

// alignUnder reads a row whose water is spaces, by where its marks stand under
// the header's labels. It does nothing if one stands under none.
func alignUnder(r *row, header row) {
	text, labels := []rune(r.Text), []rune(header.Text)
	var cells []string
	for at, label := range labels {
		if isPunctuation(label) {
			continue
		}
		if at == 0 || !isDigit(label) || !isDigit(labels[at-1]) {
			cells = append(cells, "")
		}
		if at < len(text) && text[at] != ' ' {
			cells[len(cells)-1] += string(text[at])
		}
	}
	if strings.Join(cells, "") == strings.Join(r.Cells, "") {
		r.Cells, r.Ruled = cells, true
	}
}

// dropSuffix takes off a label that is repeated after the row's cells.
func (f frame) dropSuffix(r *row, label string) {
	if len(r.Cells) > f.Width && strings.EqualFold(strings.Join(r.Cells[f.Width:], ""), label) {
		r.Cells = r.Cells[:f.Width]
	}
}

// fit makes a row exactly as wide as the frame, or says why it is not.
func (f frame) fit(r *row, blank, numbered bool) error {
	cells := r.Cells[:max(r.Extent(), min(len(r.Cells), f.Width))]
	if len(cells) > f.Width || len(cells) < f.Width && (!blank || !r.Ruled) {
		return textscan.Miscount(r.Number, "row-length", len(cells), f.Width)
	}
	for _, cell := range cells {
		if _, err := strconv.ParseUint(cell, 10, 16); utf8.RuneCountInString(cell) > 1 && !isWater(cell) && (!numbered || err != nil) {
			return textscan.Refuse(r.Number, "long-mark", "input", cell)
		}
	}
	r.Cells = append(slices.Clone(cells), make([]string, f.Width-len(cells))...)
	return nil
}
