package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsWater reports whether a mark can mean nothing but water.
func IsWater(mark string) bool {
	return utf8.RuneCountInString(mark) == 1 && strings.Contains(".~-_0·•∙⋅≈∼░□▢☐◻⬜🌊🟦", mark)
}

// IsDeck reports whether a mark is one of those that stand for any ship at all.
func IsDeck(mark string) bool {
	return utf8.RuneCountInString(mark) == 1 && strings.Contains("#x×✕✖✗@+■█▓▪▣◼⬛❌🚢⛵🟥", Fold(mark))
}

var (
	// plainCell matches a cell in its usual form, which no picture holds.
	plainCell = regexp.MustCompile(`(^|[^\pL\d])\pL\pL?\d\d?($|[^\pL\d])`)
	// zero matches the number 0, which is water and never a row.
	zero = regexp.MustCompile(`(^|\D)0+($|\D)`)
)

// IsPicture reports whether the lines look more like a picture than like a list of pieces.
func IsPicture(lines []Line) bool {
	listed, drawn, prose := 0, 0, 0
	for _, l := range lines {
		switch {
		case l.isComment(), strings.Trim(l.Text, separators+` "=*`) == "":
		case plainCell.MatchString(l.Text) || !zero.MatchString(l.Text) && isEntry(l):
			listed++
		case Row{Line: l, Cells: atoms(l.Text)}.IsProse():
			prose++
		default:
			drawn++
		}
	}
	return drawn > listed || listed == 0 && prose > 0
}

func isEntry(l Line) bool {
	entries, err := Entries(l)
	return err == nil && len(entries) > 0 && len(entries[0].Items) > 0
}

// Frame is what a picture must fit.
type Frame struct {
	Width, Height int
	Alphabets     [][]string // as for [Row.Header]
}

// Picture finds a grid among the lines, and returns just its rows, each of just
// its cells. A cell is one character, or empty.
func (f Frame) Picture(lines []Line) ([]Row, error) {
	rows, header, err := f.body(Table(lines))
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, Errorf(0, "the text holds neither a list of pieces nor a picture")
	}
	rows, labelled, err := f.unlabelled(rows, header != nil)
	if err != nil {
		return nil, err
	}
	for i, row := range rows {
		if !row.Ruled {
			rows[i].Cells = row.marks()
		}
	}
	// With water left blank, a short row is normal and the edges cannot be seen.
	blank := !slices.ContainsFunc(rows, func(r Row) bool { return slices.ContainsFunc(r.Cells, IsWater) })
	if !labelled {
		if rows, err = f.crop(rows, header, blank); err != nil {
			return nil, err
		}
	}
	if len(rows) != f.Height {
		return nil, Errorf(0, "the picture has %s where %s needed", Count(len(rows), "row"), needed(f.Height))
	}
	for i := range rows {
		if blank && labelled && header != nil && !rows[i].Ruled && len(rows[i].Cells) < f.Width {
			rows[i].alignUnder(*header)
		}
		if labelled {
			rows[i].dropSuffix(f.Width, strconv.Itoa(i+1))
		}
		if err := f.fit(&rows[i], blank); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func (r Row) marks() []string { return strings.Split(strings.Join(r.Cells, ""), "") }

// body drops what stands above and below the picture, and finds its header.
func (f Frame) body(rows []Row) (body []Row, header *Row, err error) {
	isHeader := func(r Row) bool {
		_, lettered := r.Header(f.Alphabets)
		filled := r.Filled()
		// On a narrow board, "ab" may as well be two ships.
		return (lettered || IsCount(filled)) && len(filled) >= f.Width && (f.Width > 3 || len(rows) > f.Height)
	}
	if at := slices.IndexFunc(rows, isHeader); at >= 0 {
		header = &rows[at]
		body = slices.DeleteFunc(slices.Clone(rows[at+1:]), isHeader)
		if !slices.ContainsFunc(body, func(r Row) bool { return r.Extent() > 0 && !r.IsProse() }) && len(body) < f.Height {
			body = rows[:at] // the letters stand below
		}
		if IsCount(header.Filled()) && len(body) > 1 && Fold(body[0].first()+body[1].first()) == "ab" {
			return nil, nil, Errorf(header.Number, "the columns are numbered and the rows lettered; letters must name the columns")
		}
		rows = body
		dropRemarks(rows, *header, f.Alphabets)
	}
	body, err = f.trim(rows)
	return body, header, err
}

// dropRemarks cuts off a spreadsheet's columns that are headed by words and
// stand after the lettered ones.
func dropRemarks(rows []Row, header Row, alphabets [][]string) {
	h, lettered := header.Header(alphabets)
	end := h.At + h.Columns
	if !lettered || !header.Ruled || header.Extent() <= end || !isWord(header.Cells[end]) {
		return
	}
	for i, row := range rows {
		if row.Ruled && len(row.Cells) > end {
			rows[i].Cells = row.Cells[:end]
			rows[i].Text = strings.Join(rows[i].Cells, "\t")
		}
	}
}

func (r Row) isMostlyMarks() bool {
	filled := r.Filled()
	marks := slices.DeleteFunc(r.Filled(), func(cell string) bool { return utf8.RuneCountInString(cell) > 1 })
	return len(marks) > 2 && len(marks)*2 > len(filled)
}

func (r Row) first() string {
	if at := r.Indent(); at < len(r.Cells) {
		return r.Cells[at]
	}
	return ""
}

// IsCount reports whether the cells are 1, 2, 3 and so on.
func IsCount(cells []string) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(i+1) {
			return false
		}
	}
	return len(cells) > 2
}

// trim drops titles and closing words.
func (f Frame) trim(rows []Row) ([]Row, error) {
	dashed := 0
	for _, row := range rows {
		if slices.Contains(row.Cells, "-") && !row.IsProse() {
			dashed++
		}
	}
	isTitle := func(r Row, spare bool) bool {
		// It could be a row of lettered ships, or one with a stray word in a cell.
		wide := !r.Ruled && len(r.marks()) == f.Width || r.Ruled && r.isMostlyMarks()
		underline := strings.Trim(r.Text, "-* ") == "" && (!wide || spare && dashed <= 2)
		return underline || stamp.MatchString(r.Text) || r.IsProse() && (!wide || spare && !slices.ContainsFunc(r.Cells, IsWater))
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
		return nil, Errorf(rows[0].Number, "%s does not name the columns in the order of any scheme", Excerpt(rows[0].Text))
	}
	return rows, nil
}

// isLetters reports whether the cells are different letters.
func isLetters(cells []string) bool {
	return strings.TrimFunc(strings.Join(cells, ""), unicode.IsLetter) == "" &&
		len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(cells)
}

// unlabelled takes the numbers off the rows, if they have any.
func (f Frame) unlabelled(rows []Row, headed bool) (_ []Row, labelled bool, _ error) {
	filled := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.Extent() == 0 })
	overlong := slices.ContainsFunc(filled, func(r Row) bool { return len(r.marks()) > f.Width })
	if Numbered(filled) && (len(filled) > 2 || headed || overlong) {
		Unlabel(filled)
		// A dot after each label is not water.
		if !slices.ContainsFunc(filled, func(r Row) bool { return len(r.marks()) != f.Width+1 || r.Cells[0] != "." }) {
			for i := range filled {
				filled[i].Cells = filled[i].Cells[1:]
			}
		}
		return filled, true, nil
	}
	var labels []int
	for _, row := range filled {
		if n, ok := row.Label(); ok && !slices.Contains(labels, n) {
			labels = append(labels, n)
		}
	}
	// So many different numbers are not the sizes of ships.
	if len(labels) > 2 && len(labels)*4 > len(filled)*3 && (headed || overlong || filled[0].Ruled) {
		for i, row := range filled {
			if n, ok := row.Label(); !ok || n != i+1 {
				return nil, false, Errorf(row.Number, "row %d is not labelled %[1]d: rows count from 1 at the top, and none may be left out", i+1)
			}
		}
	}
	return rows, false, nil
}

// crop cuts the empty margins off a spreadsheet that has no row labels.
func (f Frame) crop(rows []Row, header *Row, blank bool) ([]Row, error) {
	const advice = "label the rows and columns, or mark the water with dots"
	top, bottom, left, right, widest := len(rows), 0, MaxSize, 0, 0
	for i, row := range rows {
		widest = max(widest, len(row.Cells))
		if row.Extent() > 0 {
			top, bottom, left, right = min(top, i), i+1, min(left, row.Indent()), max(right, row.Extent())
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
			return nil, Errorf(0, "with empty rows at its edges, the picture could start in more than one row: %s", advice)
		}
		if header != nil && header.Ruled {
			if h, ok := header.Header(f.Alphabets); ok {
				left = min(left, h.At)
			} else {
				left = min(left, header.Indent())
			}
		} else if left, _, sure = window(left, right, f.Width, widest); !sure || widest < f.Width {
			return nil, Errorf(0, "the picture has %s where %s needed: %s", Count(widest, "column"), needed(f.Width), advice)
		}
	}
	rows = slices.DeleteFunc(rows[top:bottom], func(r Row) bool { return !blank && r.Extent() == 0 })
	for i, row := range rows {
		if row.Ruled {
			rows[i].Cells = row.Cells[min(left, len(row.Cells)):]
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
// the header's letters. It does nothing if one stands under none.
func (r *Row) alignUnder(header Row) {
	text := []rune(r.Text)
	var cells []string
	for at, letter := range []rune(header.Text) {
		switch {
		case !unicode.IsLetter(letter):
		case at < len(text) && text[at] != ' ':
			cells = append(cells, string(text[at]))
		default:
			cells = append(cells, "")
		}
	}
	if strings.Join(cells, "") == strings.Join(r.Cells, "") {
		r.Cells, r.Ruled = cells, true
	}
}

// dropSuffix takes off a label that is repeated after the row's cells.
func (r *Row) dropSuffix(width int, label string) {
	if len(r.Cells) > width && strings.Join(r.Cells[width:], "") == label {
		r.Cells = r.Cells[:width]
	}
}

// fit makes a row exactly as wide as the frame, or says why it is not.
func (f Frame) fit(r *Row, blank bool) error {
	cells := r.Cells[:max(r.Extent(), min(len(r.Cells), f.Width))]
	if len(cells) > f.Width || len(cells) < f.Width && (!blank || !r.Ruled) {
		return Errorf(r.Number, "the row has %s where %s needed", Count(len(cells), "cell"), needed(f.Width))
	}
	for _, cell := range cells {
		if utf8.RuneCountInString(cell) > 1 {
			return Errorf(r.Number, "%s is more than one mark", Excerpt(cell))
		}
	}
	r.Cells = append(slices.Clone(cells), make([]string, f.Width-len(cells))...)
	return nil
}

// Count writes a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func needed(n int) string {
	if n == 1 {
		return "1 is"
	}
	return strconv.Itoa(n) + " are"
}
