package boardtext

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// pictureForm is a Form for a picture, checked. Its marks are plain, as the text will be.
type pictureForm struct {
	Form
	*Rules
}

func newPictureForm(f Form, rules *Rules) (pictureForm, error) {
	f.Ships = fold.Plain(f.Ships)
	f.Water = fold.Plain(f.Water)
	p := pictureForm{f, rules}
	switch both := strings.IndexAny(f.Ships, f.Water); {
	case f.Ships == "":
		return p, formErrorf("Ships", "a picture needs a mark for ships")
	case f.Water == "":
		return p, formErrorf("Water", "a picture needs a mark for water, which may be a space")
	case both >= 0:
		return p, formErrorf("Water", "%.1q is a mark for ships too", f.Ships[both:])
	}
	return p, nil
}

func (p pictureForm) isMark(r rune) bool {
	return strings.ContainsRune(p.Ships, r) || strings.ContainsRune(p.Water, r)
}

// markedRow is a line with one character for each cell, after a label if it has one.
type markedRow struct {
	textscan.Line
	chars []rune
}

func (p pictureForm) read(text string) reading {
	rows, err := p.rowsIn(text)
	if err != nil {
		return refusal(err)
	}
	f, rows, err := p.findGrid(rows)
	if err != nil {
		return refusal(err)
	}
	decks := newPicture(p.Rules)
	for i, r := range rows {
		for col, mark := range r.chars {
			switch at := f.onBoard(i, col); {
			case strings.ContainsRune(p.Ships, mark):
				decks.set(at, string(mark), r.Number)
			case !p.isMark(mark) && !slices.Contains(p.Land, at):
				return refusal(p.refuseAt(r.Number, "form-mark", []geom.Point{at}, "input", string(mark)))
			}
		}
	}
	if pieces := decks.splitByMarks(); pieces != nil {
		return readingOf(pieces, nil)
	}
	return readingOf(decks.splitWithoutMarks())
}

// rowsIn gives the lines, blank ones too. A single line of all the board's cells gives all its rows.
func (p pictureForm) rowsIn(text string) (rows []markedRow, _ error) {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if len(lines) > mostRows {
		return nil, textscan.Miscount(0, "row-count", len(lines), p.Height)
	}
	var marked []markedRow
	for i, raw := range lines {
		r := markedRow{Line: textscan.LineOf(i+1, raw)}
		isBlank := textscan.Only(r.Text, " ")
		if !isBlank || len(r.Text) == p.Width {
			r.chars = p.charsIn(r.Text)
		}
		if !isBlank && !p.isTitle(r) {
			marked = append(marked, r)
		}
		rows = append(rows, r)
	}
	if len(marked) != 1 || p.Height == 1 {
		return rows, nil
	}
	if only := marked[0]; len(only.chars) == p.Size() || len(withoutSpareSpaces(only.chars, 0)) > p.Width {
		return p.cutIntoRows(only)
	}
	return rows, nil
}

func (p pictureForm) cutIntoRows(all markedRow) (rows []markedRow, _ error) {
	chars := withoutSpareSpaces(all.chars, p.Size())
	if len(chars) != p.Size() {
		return nil, textscan.Miscount(all.Number, "row-length", len(chars), p.Size())
	}
	for cells := range slices.Chunk(chars, p.Width) {
		rows = append(rows, markedRow{textscan.Line{Number: all.Number}, cells})
	}
	return rows, nil
}

// withoutSpareSpaces drops the spaces at the end that are past a length.
func withoutSpareSpaces(chars []rune, length int) []rune {
	for len(chars) > length && chars[len(chars)-1] == ' ' {
		chars = chars[:len(chars)-1]
	}
	return chars
}

func (r markedRow) isEmpty() bool { return len(r.chars) == 0 }

// charsIn drops what parts the cells of a line, unless it is a mark. Where a space is a mark, so is an empty field.
func (p pictureForm) charsIn(text string) []rune {
	isSeparator := func(r rune) bool { return strings.ContainsRune(textscan.Separators, r) && !p.isMark(r) }
	at := strings.IndexFunc(text, isSeparator)
	if at >= 0 && p.isMark(' ') {
		fields := strings.Split(strings.Trim(text, "|"), text[at:at+1])
		for i, field := range fields {
			if len(fields) > 1 {
				fields[i] = cmp.Or(strings.Trim(field, ` "'`), " ")
			}
		}
		text = strings.Join(fields, "")
	}
	return slices.DeleteFunc([]rune(text), func(r rune) bool {
		return strings.ContainsRune(textscan.Separators+` "'/[]`, r) && !p.isMark(r)
	})
}

// splitByMarks reads each patch of one mark as one piece. It gives nil unless
// that is the whole fleet and the marks tell the classes apart, since they may
// as well tell a hit deck from a whole one, or a ship's ends from its middle.
func (p *picture) splitByMarks() []Piece {
	p = p.mapped(func(mark string) string { return mark })
	pieces, _ := p.onlySplit(splitRule{whole: true, byMarks: true})
	if !p.isWhole(pieces) {
		return nil
	}
	sizes := map[string]int{} // of the plain ships with each mark
	mixesSizes := false
	for _, piece := range pieces {
		if mark := p.markAt(piece.Cells[0]); !p.classNamed(piece.Class).Special {
			sizes[mark] = cmp.Or(sizes[mark], len(piece.Cells))
			mixesSizes = mixesSizes || sizes[mark] != len(piece.Cells)
		}
	}
	if len(p.uses) == 1 || mixesSizes && len(sizes) > 1 {
		return nil
	}
	return p.renamed(pieces, p.isMarkedAs)
}

// splitWithoutMarks takes every mark for a deck of any piece.
func (p *picture) splitWithoutMarks() ([]Piece, error) {
	p = p.mapped(func(mark string) string {
		if mark == "" {
			return ""
		}
		return anyDeck
	})
	if pieces, err := p.onlySplit(splitRule{}); pieces != nil || err != nil {
		return pieces, err
	}
	return nil, p.fault()
}
