package seabattle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/typed"
)

// Reading a board from a list of pieces.

// listEntry is cells that a list gives under one name, or under none.
type listEntry struct {
	line  int
	class string
	size  int // of each piece, if the list says
	items []listItem
}

// listItem is cells that surely belong to one piece.
type listItem struct {
	cells []Coord
	run   bool // written with a dash or a plus, and not as a lone cell
	joint typed.Joint
}

// boardList gathers the entries of a list.
type boardList struct {
	v       *Variant
	names   map[string][]string // the classes that a name may mean, by typed.Key
	heading string              // the class named on a line of its own above
	entries []listEntry
	cells   int
	ended   bool  // closing words have begun
	skipped error // what is wrong with a line that was taken for a title or closing words
	title   int   // the last line taken for a title
}

func parseList(v *Variant, lines []typed.Line) (*Board, error) {
	list := boardList{v: v, names: classNames(v)}
	for i, line := range lines {
		if list.cells > v.cells() {
			break // two pieces overlap, so the rest cannot matter
		}
		if err := list.read(line, i+1 < len(lines) && lines[i+1].Gap); err != nil {
			return nil, onLine(line.Number, err)
		}
	}
	b, err := list.board()
	if err != nil {
		return nil, err
	}
	switch err = b.complete(); {
	case err == nil:
	case list.skipped != nil:
		return nil, list.skipped
	case list.title > 0:
		onLine(0, err).Detail += fmt.Sprintf(" (line %d was taken for a title)", list.title)
	}
	return b, err
}

// read takes in a line. Words above the pieces, or below them after a blank
// line, are let pass if the fleet turns out whole without them.
func (l *boardList) read(line typed.Line, gapAfter bool) error {
	entries, err := typed.Entries(line)
	wordsOnly := err == nil && len(entries) == 1 && len(entries[0].Items) == 0
	if wordsOnly {
		class, unknown := l.class(entries[0])
		switch {
		case unknown == nil:
			l.heading = class
			return nil
		case len(l.entries) == 0:
			l.title = line.Number
			return nil
		}
		l.ended = l.ended || line.Gap
		err = refuse(ErrSyntax, "%s is neither a piece nor a class of the fleet", typed.Excerpt(line.Text))
	}
	before := len(l.entries)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = l.add(line.Number, entries[i])
	}
	isTitle := before == 0 && len(l.entries) == 0 && typed.HasWord(line.Text) && (gapAfter || !l.namesCell(entries))
	if err != nil && (isTitle || l.ended && wordsOnly) {
		l.skipped = cmp.Or(l.skipped, error(onLine(line.Number, err)))
		return nil
	}
	return err
}

func (l *boardList) namesCell(entries []typed.Entry) bool {
	return slices.ContainsFunc(entries, func(e typed.Entry) bool {
		return slices.ContainsFunc(e.Items, func(item typed.Item) bool {
			_, err := l.v.ParseCoord(item.From)
			return err == nil
		})
	})
}

func (l *boardList) add(line int, e typed.Entry) error {
	class, err := l.class(e)
	if err != nil {
		return err
	}
	entry := listEntry{line: line, class: cmp.Or(class, l.heading), size: e.Size}
	for _, item := range e.Items {
		cells, err := l.cellsOf(item)
		if err != nil {
			return err
		}
		if item.Joint == typed.Plus {
			last := &entry.items[len(entry.items)-1]
			cells = slices.DeleteFunc(cells, func(c Coord) bool { return item.To != "" && slices.Contains(last.cells, c) })
			last.cells, last.run = append(last.cells, cells...), true
		} else {
			entry.items = append(entry.items, listItem{cells, item.To != "", item.Joint})
		}
		if l.cells += len(cells); l.cells > l.v.cells() {
			break
		}
	}
	l.entries = append(l.entries, entry)
	return nil
}

func (l *boardList) cellsOf(item typed.Item) ([]Coord, error) {
	from, err := l.v.ParseCoord(item.From)
	if err != nil || item.To == "" {
		return []Coord{from}, err
	}
	to, err := l.v.ParseCoord(item.To)
	if err != nil {
		return nil, err
	}
	return l.v.line(from, to)
}

// otherNames are what the traditional classes are also called, in Russian above all.
var otherNames = map[string][]string{
	"carrier":      {"aircraft carrier", "авианосец", "авианосцы", "пятипалубный"},
	"battleship":   {"линкор", "линкоры", "четырёхпалубный", "четырехпалубный"},
	"cruiser":      {"крейсер", "крейсеры", "крейсера", "трёхпалубный", "трехпалубный"},
	"destroyer":    {"эсминец", "эсминцы", "двухпалубный"},
	"torpedo boat": {"boat", "boats", "торпедный катер", "торпедные катера", "катер", "катера", "однопалубный"},
	"mine":         {"мина", "мины"},
	"minesweeper":  {"минный тральщик", "тральщик", "тральщики"},
	"submarine":    {"подводная лодка", "подлодка", "подлодки"},
}

// classNames maps each way to name a class to the classes meant. A class's own
// name goes before plurals and other names; "" stands for any ship.
func classNames(v *Variant) map[string][]string {
	names := map[string][]string{"ship": {""}, "ships": {""}, "корабль": {""}, "корабли": {""}}
	own := map[string][]string{}
	for _, c := range v.rules.Fleet {
		key := typed.Key(c.Name)
		own[key] = append(own[key], c.Name)
		names[key+"s"] = own[key]
		for _, name := range otherNames[c.Name] {
			names[typed.Key(name)] = []string{c.Name}
		}
	}
	maps.Copy(names, own)
	return names
}

// class finds the class that an entry names, which may have a number beside it.
func (l *boardList) class(e typed.Entry) (string, error) {
	if _, exact := l.v.byName[e.Name]; exact || e.Name == "" {
		return e.Name, nil
	}
	key := typed.Key(e.Name)
	classes := l.names[key]
	if classes == nil {
		classes = l.names[strings.Trim(key, "0123456789")]
	}
	switch len(classes) {
	case 0:
		return "", errNoClass(e.Name)
	case 1:
		return classes[0], nil
	}
	return "", refuse(ErrSyntax, "%s could mean %q or %q: write the name exactly, in double quotes", typed.Excerpt(e.Name), classes[0], classes[1])
}

// listStyle is a way to read cells that stand side by side in a list, such as
// "A1 A2": as two boats, as one ship's cells, or as its ends. One list has one style.
type listStyle struct {
	across typed.Joint // items make one piece across such joints, and closer ones
	ends   bool
}

var listStyles = []listStyle{{typed.Comma, false}, {typed.Space, false}, {typed.Plus, false}, {typed.Space, true}, {typed.Comma, true}}

// board tries each style. A complete board beats a part of one; two boards of
// equal rank make the list ambiguous. If there is none, the error is that of
// the style that got furthest.
func (l *boardList) board() (*Board, error) {
	var boards []*Board
	var failure error
	furthest := -1
	for _, style := range listStyles {
		b, err := l.boardIn(style)
		switch {
		case err != nil && len(b.pieces) > furthest:
			failure, furthest = err, len(b.pieces)
		case err == nil && !slices.ContainsFunc(boards, b.Equal):
			boards = append(boards, b)
		}
	}
	isPart := func(b *Board) bool { return len(b.pieces) < l.v.pieces }
	if whole := slices.DeleteFunc(slices.Clone(boards), isPart); len(whole) > 0 {
		boards = whole
	}
	switch len(boards) {
	case 0:
		return nil, failure
	case 1:
		return boards[0], nil
	}
	at := firstDifference(boards[0], boards[1])
	entry := slices.IndexFunc(l.entries, func(e listEntry) bool {
		return slices.ContainsFunc(e.items, func(item listItem) bool { return slices.Contains(item.cells, at) })
	})
	return nil, onLine(l.entries[max(0, entry)].line, refuse(ErrSyntax,
		"%s and the cells listed with it could be one piece or several: write a run with a dash, join other cells with +, or give each piece a line",
		l.v.spell(at)).at(at))
}

// firstDifference finds a cell at which two unequal boards have different pieces.
func firstDifference(a, b *Board) Coord {
	for c := range cell(a.v.cells()) {
		p, q := a.at(c), b.at(c)
		if (p == nil) != (q == nil) || p != nil && (p.class != q.class || !slices.Equal(p.cells, q.cells)) {
			return a.v.coordOf(c)
		}
	}
	return Coord{}
}

// boardIn returns the board as far as it got, even with an error.
func (l *boardList) boardIn(style listStyle) (*Board, error) {
	b := NewBoard(l.v)
	for _, e := range l.entries {
		for _, cells := range e.pieces(style) {
			if e.size != 0 && e.size != len(cells) {
				return b, onLine(e.line, refuse(ErrShape, "%s has size %d, not %d", l.v.spell(cells...), len(cells), e.size).at(cells...))
			}
			if err := b.Place(e.class, cells...); err != nil {
				return b, onLine(e.line, err)
			}
		}
	}
	return b, nil
}

func (e listEntry) pieces(style listStyle) (pieces [][]Coord) {
	for items := e.items; len(items) > 0; {
		n := 1
		for n < len(items) && items[n].joint <= style.across && (items[n].joint < typed.Comma || !items[n].run && !items[n-1].run) {
			n++
		}
		pieces, items = append(pieces, piecesAmong(items[:n], style.ends)...), items[n:]
	}
	return pieces
}

// piecesAmong makes one piece of items that touch, as long as they stand next
// to each other in the list or all touch.
func piecesAmong(items []listItem, ends bool) (pieces [][]Coord) {
	var all []Coord
	for _, item := range items {
		all = append(all, item.cells...)
	}
	if ends && len(all) == 2 && len(items) == 2 {
		if run, err := Line(all[0], all[1]); err == nil {
			return [][]Coord{run}
		}
	}
	if slices.ContainsFunc(items, func(item listItem) bool { return item.run }) {
		// Runs make up a bent ship at most: nobody writes a straight one in parts.
		if len(all) <= MaxDecks && joined(all) && !isStraight(all) {
			return [][]Coord{all}
		}
		for _, item := range items {
			pieces = append(pieces, item.cells)
		}
		return pieces
	}
	if len(all) <= MaxDecks && joined(all) {
		return [][]Coord{all}
	}
	for _, c := range all {
		if n := len(pieces); n > 0 && slices.ContainsFunc(pieces[n-1], func(d Coord) bool { return slices.Contains(sideSteps, c.minus(d)) }) {
			pieces[n-1] = append(pieces[n-1], c)
		} else {
			pieces = append(pieces, []Coord{c})
		}
	}
	return pieces
}

func isStraight(cells []Coord) bool {
	return !slices.ContainsFunc(cells, func(c Coord) bool { return c.Row != cells[0].Row }) ||
		!slices.ContainsFunc(cells, func(c Coord) bool { return c.Col != cells[0].Col })
}
