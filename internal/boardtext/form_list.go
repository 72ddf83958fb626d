package boardtext

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// read makes a group of each line. From there on it is any list.
func (l *listForm) read(text string) reading {
	pieces := l.newList(noDirections, true)
	for _, line := range withoutFences(l.Rules, textscan.Lines(text)) {
		if pieces.isOverfull() {
			break
		}
		if !isSpreadsheetError(line.Text) {
			line.Text = withoutComment(line.Text)
		}
		if textscan.Only(line.Text, betweenValues+"-+") {
			continue
		}
		g, err := l.groupIn(line, pieces)
		isAbovePieces := len(pieces.groups) == 0 && line.Number <= mostRows
		switch {
		case err == nil:
			pieces.groups = append(pieces.groups, g)
			pieces.cells += len(g.parts[0].cells)
		case isAbovePieces && l.isHeader(line.Text):
			pieces.title = line.Number
		case isAbovePieces && hasLongWord(line.Text) && isOfOtherForm(err):
			pieces.skip(line, err)
		default:
			return refusal(OnLine(line.Number, err))
		}
	}
	if len(l.cells) == 1 && !l.has(directionField) {
		return pieces.withSkippedLines(l.readCells(pieces))
	}
	return pieces.withSkippedLines(readingOf(pieces.pieces()))
}

// isSpreadsheetError reports whether a line starts with the likes of "#REF!", which is no comment.
func isSpreadsheetError(text string) bool {
	s := textscan.NewScanner(text)
	return s.One("#") != "" && s.Letters() != "" && s.One("!?/") != ""
}

// isOfOtherForm tells a line that may be a title from a piece that breaks the rules.
func isOfOtherForm(err error) bool {
	var fault *textscan.Error
	return errors.As(err, &fault) && (fault.Reason == "form-line" || fault.Reason == "form-value")
}

// isHeader reports whether a line has words and no number by itself, as "x1, y1, x2, y2" has.
func (l *listForm) isHeader(text string) bool {
	words := strings.FieldsFunc(text, isPunctuation)
	isValue := func(word string) bool { return textscan.IsDigits(word) || l.has(letterField) && isPlainCell(word) }
	return !slices.ContainsFunc(words, isValue)
}

// readCells reads a list with one cell on each line. Cells of one name are split into pieces as a picture is.
func (l *listForm) readCells(pieces *list) reading {
	if drafts, ok := pieces.pooled(); ok {
		return pieces.place(drafts)
	}
	p := newPicture(l.Rules)
	for _, g := range pieces.groups {
		at := g.parts[0].cells[0]
		if p.markAt(at) != "" {
			return refusal(l.refuseAt(g.line, "form-twice", []geom.Point{at}))
		}
		p.set(at, anyDeck, g.line)
	}
	found, err := p.splitWithoutMarks()
	if err == nil && (l.has(classField) || l.has(sizeField)) { // this split would ignore them
		return refusal(textscan.Refuse(0, "no-split"))
	}
	return readingOf(found, err)
}

// groupIn reads one line.
func (l *listForm) groupIn(line textscan.Line, pieces *list) (group, error) {
	values := l.valuesIn(line.Text)
	g := group{line: line.Number, parts: make([]part, 1)}
	if values == nil || !l.hasAllValues(values) {
		return g, textscan.Refuse(line.Number, "form-line", "input", line.Text, "fields", strings.TrimSpace(l.Fields))
	}
	if err := cmp.Or(
		l.readDirection(&g.parts[0], values),
		l.readPlace(&g.parts[0], values),
		l.readClass(&g, values, pieces),
		l.readSize(&g, values),
	); err != nil {
		return g, err
	}
	return g, pieces.checkName(g, geom.Point{})
}

// valueOf gives "" if the form does not have the field.
func (l *listForm) valueOf(name field, values []string) string {
	if at := slices.Index(l.fields, name); at >= 0 {
		return values[at]
	}
	return ""
}

// hasAllValues reports whether a line lacks nothing that it needs. A piece of one
// cell needs no direction, and where cells are listed one by one a piece may have fewer.
func (l *listForm) hasAllValues(values []string) bool {
	for i, cell := range l.cells {
		isLeftOut := values[cell.column]+values[cell.row] == "" && i > 0 && len(l.cells) > 2
		if !isLeftOut && (values[cell.column] == "" || values[cell.row] == "") {
			return false
		}
	}
	isMissing := func(name field) bool { return l.has(name) && l.valueOf(name, values) == "" }
	m, _ := l.words().lookUp(l.valueOf(classField, values))
	isOneCell := l.valueOf(sizeField, values) == "1" || len(m.classes) == 1 && m.classes[0].Size == 1
	if isMissing(directionField) && !isOneCell {
		return false
	}
	return !isMissing(classField) && !isMissing(sizeField)
}

func errValue(name field, value string) error {
	return textscan.Refuse(0, "form-value", "input", value, "field", string(name))
}

func (l *listForm) readClass(g *group, values []string, pieces *list) (err error) {
	g.name = l.valueOf(classField, values)
	g.meaning, err = pieces.meaningOf(g.name)
	isNoName := g.name != "" && g.classes == nil && !pieces.knows(g.name)
	if err == nil && (isNoName || g.step != geom.Point{}) {
		return l.NoClass(g.name)
	}
	return err
}

func (l *listForm) readSize(g *group, values []string) error {
	value := l.valueOf(sizeField, values)
	if value == "" {
		return nil
	}
	size, err := strconv.Atoi(value)
	nameDisagrees := g.size != 0 && g.size != size
	if err != nil || size < 1 || nameDisagrees {
		return errValue(sizeField, value)
	}
	g.size = size
	g.name = cmp.Or(g.name, value) // lone cells are gathered by their names
	return nil
}

// readDirection takes north for the top of the board, and vertical for the way in which y grows.
func (l *listForm) readDirection(p *part, values []string) error {
	value := l.valueOf(directionField, values)
	if value == "" {
		return nil
	}
	word := fold.Lower(trueArrow(value))
	step, known := l.words().directions[word]
	if !known {
		return errValue(directionField, value)
	}
	if l.Upward && isAxis(word) {
		step.Row = -step.Row
	}
	p.step = step
	return nil
}

// readPlace takes one cell for a start, two for the ends, and more for all the cells.
func (l *listForm) readPlace(p *part, values []string) (err error) {
	for _, cell := range l.cells {
		if values[cell.column] == "" {
			continue
		}
		at, err := l.cellIn(cell, values)
		if err != nil {
			return err
		}
		p.cells = append(p.cells, at)
	}
	p.run = len(l.cells) > 1
	if len(l.cells) == 2 {
		p.cells, err = l.run(p.cells[0], p.cells[1])
	}
	if p.run && len(p.cells) == 1 {
		p.heading = heading{} // it must not be taken for the start of a longer piece
	}
	return err
}

func (l *listForm) cellIn(cell cellFields, values []string) (geom.Point, error) {
	col, err := l.indexIn(l.fields[cell.column], values[cell.column], l.Width)
	if err != nil {
		return geom.Point{}, err
	}
	row, err := l.indexIn(l.fields[cell.row], values[cell.row], l.Height)
	if l.Upward {
		row = l.Height - 1 - row
	}
	return geom.Point{Col: col, Row: row}, err
}

// indexIn gives the column or the row, of so many and counted from zero, that a value names.
func (l *listForm) indexIn(name field, value string, lines int) (int, error) {
	first, last := strconv.Itoa(l.From), strconv.Itoa(l.From+lines-1)
	index, err := strconv.Atoi(value)
	index -= l.From
	if name == letterField {
		notation := textscan.Notation{Letters: l.Notation.Letters}
		first = notation.Letter(0)
		last = notation.Letter(min(lines, notation.Len()) - 1)
		at, fault := notation.Parse(value + "1")
		if fault != nil || !textscan.IsLetters(value) {
			return 0, errValue(name, value)
		}
		index = at.Col
	} else if err != nil {
		return 0, errValue(name, value)
	}
	if index < 0 || index >= lines {
		return 0, textscan.Refuse(0, "form-range", "input", value, "field", string(name), "first", first, "last", last)
	}
	return index, nil
}
