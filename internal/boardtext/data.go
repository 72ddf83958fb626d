package boardtext

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Writing a program's data as the lines of a picture or of a list.

func lineOf(number int, text string) textscan.Line {
	return textscan.Line{Number: number, Raw: text, Text: fold.Plain(text)}
}

// grids finds the pictures in a value. In a map, only what has the board's height counts.
func (n *node) grids(rules *Rules) (grids [][]textscan.Line) {
	const mostGrids = 4
	if lines := n.asRows(rules); lines != nil && (!n.hasKey() || len(lines) == rules.Height && rules.classNamed(n.key) == nil) &&
		numbersAlone(rules, lines) == nil && isPicture(rules, lines) {
		return [][]textscan.Line{lines}
	}
	for _, item := range n.items {
		if len(grids) < mostGrids && item.brackets && (item.hasKey() || len(n.items) == 1) {
			grids = append(grids, item.grids(rules)...)
		}
	}
	return grids
}

var label = regexp.MustCompile(`^(\pL\pL?|\d\d?)$`)

// asRows takes rows that are arrays or strings, perhaps in a map by their
// labels, or one array of all the cells.
func (n *node) asRows(rules *Rules) (lines []textscan.Line) {
	rows := n.items
	if n.isFlat() && len(rows) == rules.Size() && rules.Width > 1 {
		rows = nil
		for cells := range slices.Chunk(n.items, rules.Width) {
			rows = append(rows, &node{items: cells, brackets: true, line: cells[0].line})
		}
	}
	// Strings of just the board's width may have spaces for water.
	spaced := slices.ContainsFunc(rows, func(r *node) bool { return strings.Contains(r.text, "  ") }) &&
		!slices.ContainsFunc(rows, func(r *node) bool { return utf8.RuneCountInString(r.text) != rules.Width })
	letters := n.rowLetters()
	for i, r := range rows {
		cells := r.scalars()
		switch {
		case r.brackets && !r.isFlat(), r.hasKey() && (!r.brackets || !label.MatchString(r.key)):
			return nil
		case r.hasKey():
			cells = slices.Insert(cells, 0, r.key)
		case spaced:
			cells = strings.Split(r.text, "")
		}
		if len(letters) == len(rows) && !r.hasKey() {
			cells = slices.Insert(cells, 0, letters[i])
		}
		lines = append(lines, lineOf(r.line, strings.Join(cells, "\t")))
	}
	return lines
}

var letterNote = regexp.MustCompile(`^[/*# ]+(?:(?i:row) +)?(\pL)\W*$`)

// rowLetters lists the comments that give a row its letter, such as "// A".
func (n *node) rowLetters() (letters []string) {
	for _, note := range n.notes {
		if m := letterNote.FindStringSubmatch(note); m != nil {
			letters = append(letters, m[1])
		}
	}
	return letters
}

// scalars lists all the scalars in a value. A letter and a number that stand
// alone between brackets are one cell.
func (n *node) scalars() (texts []string) {
	if n.isScalar() {
		return []string{n.text}
	}
	for _, item := range n.items {
		texts = append(texts, item.scalars()...)
	}
	if n.isMap() && len(texts) == 2 {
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

// fieldNames gives, for each thing that a piece's record can tell, the keys that programs use.
var fieldNames = map[string]string{
	"class":      "class name type ship kind shipname shiptype",
	"cells":      "cells coords coordinates positions locations squares",
	"start":      "start from at cell position pos location origin coord coordinate bow",
	"end":        "end to stern",
	"row":        "row y",
	"column":     "col column x",
	"direction":  "direction dir orientation",
	"horizontal": "horizontal ishorizontal",
	"vertical":   "vertical isvertical",
	"size":       "size length len decks",
}

// cellsAlone matches cells or runs with no direction, so that a number beside them cannot be a size that matters.
var cellsAlone = regexp.MustCompile(`^(\pL\pL?\d+[^\pL\d]*)*\pL\pL?\d+$`)

// containers are keys that name no class.
var containers = strings.Fields("fleet board pieces layout placement placements")

// asList writes a value as a list of pieces, or gives nil if the text is better read as it stands.
// The cells that a map gives the number 0 are listed apart.
func (n *node) asList(rules *Rules, x *lexicon) (lines, zeros []textscan.Line) {
	if !n.isMap() && !slices.ContainsFunc(n.items, (*node).isMap) && (n.named || n.isFlat()) {
		return nil, nil
	}
	w := listWriter{Rules: rules, lexicon: x, lines: []textscan.Line{}}
	w.write(n, "")
	if len(w.lines)+len(w.zeros) == 0 && !slices.ContainsFunc(n.items, func(item *node) bool { return item.key == "pieces" }) {
		return nil, nil
	}
	return w.lines, w.zeros
}

type listWriter struct {
	*Rules
	*lexicon
	lines, zeros []textscan.Line
}

func (w *listWriter) add(line int, class, text string) {
	if class != "" {
		text = strconv.Quote(class) + ": " + text
	}
	w.lines = append(w.lines, lineOf(line, text))
}

// write adds the pieces in a value, which stands under the name of a class or under none.
func (w *listWriter) write(n *node, class string) {
	switch {
	case n.isScalar() || n.isFlat():
		if text := strings.Join(n.scalars(), ", "); text != "" {
			w.add(n.line, class, text)
		}
		return
	case w.writeRecord(n, class):
		return
	}
	// Among directions D is down, and among other letters a ship's mark.
	headed := !slices.ContainsFunc(n.items, func(item *node) bool { return w.directions[fold.Lower(item.text)] == geom.Point{} })
	for _, item := range n.items {
		_, known := w.lookUp(item.key)
		switch key := fold.Plain(item.key); {
		case item.key == "rules":
		case key == "" || !known && slices.Contains(containers, fold.Key(key)):
			w.write(item, class)
		case known:
			w.write(item, item.key)
		case cellAt(key) == key && item.isScalar() && class != "": // the value tells something else, such as a hit
			w.add(item.line, class, key)
		case cellAt(key) == key && item.isScalar():
			w.writeCell(item, headed)
		case item.brackets && slices.ContainsFunc(item.items, func(inner *node) bool { return inner.hasKey() || inner.isMap() }) && !w.isRecord(item):
			w.write(item, class)
		case textscan.IsDigits(key) && !slices.ContainsFunc(item.scalars(), func(text string) bool { return !cellsAlone.MatchString(text) }):
			w.write(item, cmp.Or(class, "ship "+key))
		case slices.ContainsFunc(item.scalars(), hasPlainCell): // the unknown class will be refused
			w.write(item, item.key)
		}
	}
}

// asNamedCells writes a grid whose cells are words, such as "water", Cell.SHIP
// or "carrier", as a list. It gives nil if the value holds no such grid.
func (n *node) asNamedCells(rules *Rules, x *lexicon) []textscan.Line {
	for len(n.items) == 1 && n.items[0].brackets {
		n = n.items[0]
	}
	isNoRow := func(r *node) bool { return !r.isFlat() || r.hasKey() || len(r.items) != rules.Width }
	if len(n.items) != rules.Height || slices.ContainsFunc(n.items, isNoRow) || n.rowLetters() != nil {
		return nil
	}
	w := listWriter{Rules: rules, lexicon: x}
	for row, r := range n.items {
		for col, cell := range r.items {
			word := cell.text[strings.LastIndexByte(cell.text, '.')+1:]
			if _, known := x.lookUp(word); known && textscan.IsWord(word) {
				w.add(cell.line, word, rules.Format(geom.Point{Col: col, Row: row}))
			} else if !meansWater(fold.Mark(word)) {
				return nil
			}
		}
	}
	return w.lines
}

func meansWater(mark string) bool {
	return mark == "" || isWater(mark) || slices.Contains([]string{"false", "water", "empty", "sea", "ocean", "none"}, mark)
}

// writeCell adds an entry of a map from cells to classes, to ships' numbers or to marks.
func (w *listWriter) writeCell(n *node, headed bool) {
	_, known := w.lookUp(n.text)
	switch mark := fold.Mark(n.text); {
	case known && mark != "":
		w.add(n.line, n.text, n.key)
	case mark == "0":
		w.zeros = append(w.zeros, lineOf(n.line, `"ship 0": `+n.key))
	case meansWater(mark):
	case textscan.IsDigits(mark):
		w.add(n.line, "ship "+mark, n.key)
	case isOneOf(mark, deckMarks) || mark == "true":
		w.add(n.line, "ship", n.key)
	case !headed && utf8.RuneCountInString(mark) == 1:
		w.add(n.line, w.classOfMark(mark), n.key)
	default:
		w.add(n.line, n.text, n.key)
	}
}

// classOfMark names the one class that has the initial, or else some ship of its own.
func (w *listWriter) classOfMark(mark string) string {
	classes := slices.DeleteFunc(slices.Clone(w.Classes), func(c Class) bool { return !strings.HasPrefix(fold.Mark(c.Name), mark) })
	if len(classes) == 1 {
		return classes[0].Name
	}
	letter, _ := utf8.DecodeRuneInString(mark)
	return "ship " + strconv.Itoa(int(letter))
}

// fields sorts the members of a map by what they tell of a piece.
func (w *listWriter) fields(n *node) map[string]*node {
	fields := map[string]*node{}
	for field, keys := range fieldNames {
		for key := range strings.FieldsSeq(keys) {
			at := slices.IndexFunc(n.items, func(item *node) bool {
				return len(item.key) < 2*len(key)+2 && fold.Key(item.key) == key && w.classNamed(item.key) == nil
			})
			if at >= 0 && fields[field] == nil {
				fields[field] = n.items[at]
			}
		}
	}
	return fields
}

func (w *listWriter) isRecord(n *node) bool {
	fields := w.fields(n)
	return fields["cells"] != nil || fields["start"] != nil || fields["row"] != nil && fields["column"] != nil
}

// writeRecord adds a map that describes one piece, if n is one.
func (w *listWriter) writeRecord(n *node, class string) bool {
	if !n.isMap() || !w.isRecord(n) {
		return false
	}
	fields := w.fields(n)
	text := func(field string) string {
		if fields[field] == nil {
			return ""
		}
		return strings.Join(fields[field].scalars(), " ")
	}
	place := text("cells")
	switch {
	case len(n.items) == 2 && n.items[0].key == "class" && n.items[1].key == "cells":
		place = w.ownCells(n.items[1].scalars())
	case place != "":
	case text("end") != "":
		place = text("start") + "-" + text("end")
	case text("start") != "":
		place = text("start")
	default:
		place = joinCell(text("row"), text("column"))
	}
	direction := text("direction")
	for field, ways := range map[string][2]string{"horizontal": {"vertical", "horizontal"}, "vertical": {"horizontal", "vertical"}} {
		if yes, err := strconv.ParseBool(text(field)); err == nil && direction == "" && (field == "horizontal" || fields["horizontal"] == nil) {
			if direction = ways[0]; yes {
				direction = ways[1]
			}
		}
	}
	if text("class") != "" {
		class = text("class")
	}
	if _, known := w.lookUp(text("class")); !known && len(w.withInitial(text("class"))) == 1 { // here it is no direction
		class = w.withInitial(class)[0].Name
	}
	// The brackets keep "h 4" from passing for a cell.
	w.add(n.line, class, strings.TrimSpace(place+strings.TrimSuffix(" ("+direction+")", " ()")+" "+text("size")))
	return true
}

// ownCells rewrites the cells of the root's Piece, which in JSON are Latin whatever the scheme.
func (w *listWriter) ownCells(names []string) string {
	cells := make([]string, len(names))
	for i, name := range names {
		at, err := textscan.Notation{}.Parse(name)
		if err != nil || !w.Contains(at) || len(name) != utf8.RuneCountInString(name) {
			return strings.Join(names, " ")
		}
		cells[i] = w.Format(at)
	}
	return strings.Join(cells, "+")
}
