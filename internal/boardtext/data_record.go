package boardtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/boardtext/literal"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// record is a map that describes one piece. A member that it lacks is nil.
type record struct {
	class, size                     *literal.Value
	cells, start, end, row, column  *literal.Value
	direction, horizontal, vertical *literal.Value
}

// recordIn finds the members of a map by the keys that programs use. It gives nil if none says where the piece is.
func (w *dataList) recordIn(v *literal.Value) *record {
	const longestKey = 32
	members := map[string]*literal.Value{}
	for _, item := range slices.Backward(v.Items) {
		if item.HasKey() && len(item.Key) <= longestKey && w.classNamed(item.Key) == nil {
			members[fold.Key(item.Key)] = item
		}
	}
	find := func(keys string) *literal.Value {
		for key := range strings.FieldsSeq(keys) {
			if member := members[key]; member != nil {
				return member
			}
		}
		return nil
	}
	rec := record{
		class:      find("class name type ship kind shipname shiptype"),
		size:       find("size length len decks"),
		cells:      find("cells coords coordinates positions locations squares"),
		start:      find("start from at cell position pos location origin coord coordinate bow"),
		end:        find("end to stern"),
		row:        find("row y"),
		column:     find("col column x"),
		direction:  find("direction dir orientation"),
		horizontal: find("horizontal ishorizontal"),
		vertical:   find("vertical isvertical"),
	}
	hasRowAndColumn := rec.row != nil && rec.column != nil
	if rec.cells == nil && rec.start == nil && !hasRowAndColumn {
		return nil
	}
	return &rec
}

func textOf(member *literal.Value) string {
	if member == nil {
		return ""
	}
	return strings.Join(scalars(member), " ")
}

func (w *dataList) writeRecord(v *literal.Value, rec *record, class string) {
	text := rec.place()
	if len(v.Items) == 2 && v.Items[0].Key == "class" && v.Items[1].Key == "cells" {
		text = w.fromLatin(scalars(v.Items[1]))
	}
	if direction := rec.directionWord(); direction != "" {
		text = rec.withDirection(text, direction)
	}
	own := textOf(rec.class)
	if classes := w.withInitial(own); len(classes) == 1 && !w.knows(own) { // here it is no direction
		own = classes[0].Name
	}
	w.add(v.Line, cmp.Or(own, class), strings.TrimSpace(text+" "+textOf(rec.size)))
}

func (rec *record) place() string {
	switch {
	case textOf(rec.cells) != "":
		return textOf(rec.cells)
	case textOf(rec.end) != "":
		return textOf(rec.start) + "-" + textOf(rec.end)
	case textOf(rec.start) != "":
		return textOf(rec.start)
	}
	return joinCell(textOf(rec.row), textOf(rec.column))
}

// withDirection adds a direction to the record's place. A list of cells then follows
// the start and direction, as a piece that is given twice.
func (rec *record) withDirection(place, direction string) string {
	direction = " (" + direction + ")" // the brackets keep "h 4" from passing for a cell
	if rec.cells == nil {
		return place + direction
	}
	cells := scalars(rec.cells)
	if len(cells) < 2 || !isPlainCell(cells[0]) {
		return place + direction
	}
	return cmp.Or(textOf(rec.start), cells[0]) + direction + " " + place
}

func (rec *record) directionWord() string {
	isYes, err := strconv.ParseBool(textOf(cmp.Or(rec.horizontal, rec.vertical)))
	switch {
	case textOf(rec.direction) != "" || err != nil:
		return textOf(rec.direction)
	case isYes == (rec.horizontal != nil):
		return "horizontal"
	}
	return "vertical"
}

// fromLatin rewrites the cells of the root's Piece, which in JSON are Latin whatever the scheme.
func (w *dataList) fromLatin(names []string) string {
	cells := make([]string, len(names))
	for i, name := range names {
		at, err := textscan.Notation{}.Parse(name)
		if err != nil || !w.Contains(at) || len(name) != length(name) {
			return strings.Join(names, " ")
		}
		cells[i] = w.Format(at)
	}
	return strings.Join(cells, "+")
}
