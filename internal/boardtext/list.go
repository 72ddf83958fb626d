package boardtext

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Reading a list of pieces, line by line.

// group is the cells that a list gives under one name, or under none.
type group struct {
	meaning
	name   string
	line   int
	number string // that stands before it, as in "4 A1 H"
	parts  []part
}

// part is cells that surely belong to one piece.
type part struct {
	cells []geom.Point
	run   bool // written with a dash or a plus, and not as a lone cell
	joint joint
	heading
}

// list gathers the groups of a list.
type list struct {
	*Rules
	scanner
	above   group // the name on a line of its own above
	groups  []group
	cells   int
	ended   bool  // closing words have begun
	skipped error // what is wrong with a line that was taken for a title or closing words
	title   int   // the last line taken for a title

	byInitials bool   // a name of one letter is a class's initial, and no direction
	initial    string // the first name that could be one
	spelledOut bool   // a piece with such a name needs no direction from it

	result Result
	err    error
}

// gameName matches a title that is also the name of a class.
var gameName = regexp.MustCompile(`(?i)^[^\pL\d]*battle ?ships?[^\pL:]*$`)

// readList takes the game's name for a title where it cannot head the pieces
// below it, if it is set apart from them or they are the whole fleet.
func readList(rules *Rules, x *lexicon, lines []textscan.Line) (Result, error) {
	result, err := readNames(rules, x, lines)
	if err == nil {
		return result, nil
	}
	if numbered, fault := readNames(rules, x, withShipNumbers(lines)); fault == nil && rules.isWhole(numbered.Pieces) {
		return numbered, nil
	}
	at := slices.IndexFunc(lines, func(l textscan.Line) bool { return hasCell(l) || gameName.MatchString(l.Text) })
	if at < 0 || at+1 == len(lines) || hasCell(lines[at]) {
		return result, err
	}
	apart := lines[at+1].Gap || strings.TrimFunc(lines[at+1].Text, isPunctuation) == "" || strings.ContainsAny(lines[at].Text, "=*")
	if titled, fault := readNames(rules, x, lines[at+1:]); apart || rules.isWhole(titled.Pieces) {
		titled.Notes = []*textscan.Error{textscan.Refuse(0, textscan.TitleNote, "title", strconv.Itoa(lines[at].Number))}
		return titled, fault
	}
	return result, err
}

var cellAndNumber = regexp.MustCompile(`^"?(\pL\pL?\d\d?)"?[ ,;:=\t]+"?(\d\d?)"?$`)

// withShipNumbers reads the number in each line such as "A1,2" as that of a ship,
// and not as a size. It is nil if another line has a cell.
func withShipNumbers(lines []textscan.Line) (named []textscan.Line) {
	for _, l := range lines {
		if parts := cellAndNumber.FindStringSubmatch(strings.TrimSpace(l.Text)); parts != nil {
			l = lineOf(l.Number, `"ship `+parts[2]+`": `+parts[1])
		} else if hasCell(l) {
			return nil
		}
		named = append(named, l)
	}
	return named
}

// readNames settles whether the likes of "D" are directions or classes' initials.
func readNames(rules *Rules, x *lexicon, lines []textscan.Line) (Result, error) {
	ways := readWays(rules, x, lines, false)
	if ways.initial == "" {
		return ways.result, ways.err
	}
	named := readWays(rules, x, lines, true)
	switch {
	case named.err == nil && ways.err == nil:
		return rules.either(ways.result, named.result, textscan.Refuse(0, "class-or-way", "input", ways.initial))
	case named.err == nil, ways.err != nil && named.spelledOut:
		return named.result, named.err
	}
	return ways.result, ways.err
}

// readWays settles whether the likes of "H 3" are directions or cells: one list
// keeps to one meaning. The likelier wins, unless only another gives the whole fleet.
func readWays(rules *Rules, x *lexicon, lines []textscan.Line, byInitials bool) *list {
	first := readListWith(rules, x, lines, likelyWay, byInitials)
	met := first.met
	if first.proved > first.trust {
		first = readListWith(rules, x, lines, first.proved, byInitials)
	}
	if first.isWhole(first.result.Pieces) {
		return first
	}
	met[noDirections], met[likelyWay] = met[likelyWay], false
	var unsure error
	for trust := range doubts {
		if !met[trust] || trust == first.trust {
			continue
		}
		other := readListWith(rules, x, lines, trust, byInitials)
		if other.isWhole(other.result.Pieces) {
			return other
		}
		if trust == evenChance && first.trust < trust && first.err == nil && other.err == nil {
			if p, differ := firstDifference(first.result.Pieces, other.result.Pieces); differ {
				unsure = rules.refuseAt(p.Line, "letter-or-way", p.Cells[:1])
			}
		}
	}
	first.err = cmp.Or(unsure, first.err)
	return first
}

func readListWith(rules *Rules, x *lexicon, lines []textscan.Line, trust doubt, byInitials bool) *list {
	l := &list{Rules: rules, scanner: scanner{lexicon: x, trust: trust}, byInitials: byInitials}
	l.isCell = func(name string) bool {
		_, err := rules.Parse(name)
		return err == nil
	}
	// Past the board's size two pieces overlap, so the rest cannot matter.
	for i := 0; i < len(lines) && l.cells <= l.Size(); i++ {
		if err := l.read(lines[i], i+1 < len(lines) && lines[i+1].Gap); err != nil {
			l.err = OnLine(lines[i].Number, err)
			return l
		}
	}
	if l.err = l.takeNumbers(); l.err == nil {
		l.result.Pieces, l.err = l.pieces()
	}
	switch {
	case l.err != nil, l.isWhole(l.result.Pieces):
	case l.skipped != nil:
		l.err = l.skipped
	case l.title > 0:
		l.result.Notes = append(l.result.Notes, textscan.Refuse(0, textscan.TitleNote, "title", strconv.Itoa(l.title)))
	}
	return l
}

// read takes in a line. Words above the pieces, or below them after a blank
// line, are let pass if the fleet turns out whole without them.
func (l *list) read(line textscan.Line, gapAfter bool) error {
	entries, err := l.entries(line)
	wordsOnly := err == nil && len(entries) == 1 && len(entries[0].items) == 0
	if wordsOnly {
		m, unknown := l.meaningOf(entries[0].name)
		switch {
		case unknown == nil:
			l.above = group{meaning: m, name: entries[0].name}
			return nil
		case len(l.groups) == 0:
			l.title = line.Number
			return nil
		}
		l.ended = l.ended || line.Gap
		err = textscan.Refuse(line.Number, "not-piece", "input", line.Text)
	}
	before := len(l.groups)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = l.add(line.Number, entries[i])
	}
	isTitle := before == 0 && len(l.groups) == 0 && textscan.HasWord(line.Text) && (gapAfter || !l.namesCell(entries))
	if err != nil && (isTitle || l.ended && wordsOnly) {
		l.skipped = cmp.Or(l.skipped, OnLine(line.Number, err))
		return nil
	}
	return err
}

func (l *list) namesCell(entries []entry) bool {
	return slices.ContainsFunc(entries, func(e entry) bool {
		return slices.ContainsFunc(e.items, func(it item) bool { return l.isCell(it.from) })
	})
}

// numberBefore matches a number that may be a size: one in brackets, or one
// that is no bullet and no part of a name.
var numberBefore = regexp.MustCompile(`\((\d\d?)\)|^[^\pL\d]*(?:(?i:size|length|длина)\W*)?(\d\d?)(?:[ ,;:|\t]|$)`)

func (l *list) add(line int, e entry) error {
	m, err := l.meaningOf(e.name)
	if err != nil {
		return err
	}
	g := group{meaning: m, name: e.name, line: line}
	if m.classes == nil && m.size == 0 {
		g.meaning, g.name = l.above.meaning, cmp.Or(e.name, l.above.name)
	}
	g.step, g.size = cmp.Or(m.step, l.above.step), cmp.Or(e.size, g.size)
	if number := numberBefore.FindStringSubmatch(e.before); number != nil {
		g.number = number[1] + number[2]
	}
	for _, it := range e.items {
		cells, err := l.cellsOf(it)
		if err != nil {
			return err
		}
		if it.joint == plus {
			last := &g.parts[len(g.parts)-1]
			cells = slices.DeleteFunc(cells, func(c geom.Point) bool { return it.to != "" && slices.Contains(last.cells, c) })
			last.cells, last.run = append(last.cells, cells...), true
		} else {
			g.parts = append(g.parts, part{cells, it.to != "", it.joint, it.heading})
		}
		if l.cells += len(cells); l.cells > l.Size() {
			break
		}
	}
	if err := l.checkName(g, m.step); err != nil {
		return err
	}
	if g.step != (geom.Point{}) && !slices.ContainsFunc(g.parts, part.headed) {
		for i := range g.parts {
			g.parts[i].step = g.step
		}
	}
	l.groups = append(l.groups, g)
	return nil
}

// checkName refuses a name that is at odds with the direction after a cell, and
// an initial that leaves the size open. The step is the one on the group's own line.
func (l *list) checkName(g group, step geom.Point) error {
	_, known := l.names[fold.Key(g.name)]
	isInitial := !known && l.withInitial(g.name) != nil && !l.filler[fold.Lower(g.name)]
	for _, p := range g.parts {
		l.spelledOut = l.spelledOut || isInitial && (p.headed() || p.run || len(g.parts) > 1)
		switch {
		case !p.headed():
		case isInitial && g.classes == nil, step != geom.Point{} && step != p.step && !l.allows(g, p.step):
			return l.refuseAt(g.line, "way-twice", p.cells[:1])
		case isInitial && len(g.classes) > 1 && !p.run && cmp.Or(p.size, g.size) == 0:
			return errClassUnsure(g.name, g.classes[0], g.classes[1])
		}
	}
	return nil
}

// axis matches the built-in directions that do not say which way along a line.
var axis = regexp.MustCompile(`^(h|v|across|г|в$|верт|οριζ|καθε|κατακ)`)

// allows reports whether the direction in a name leaves room for another, as
// in "vertical A5 up" and "Submarine (S): A1 H".
func (l *list) allows(g group, step geom.Point) bool {
	return slices.ContainsFunc(strings.FieldsFunc(fold.Lower(g.name), isPunctuation), func(word string) bool {
		return l.directions[word] == g.step &&
			(axis.MatchString(word) && geom.Add(g.step, step) == geom.Point{} || g.classes != nil && slices.Contains(l.withInitial(word), g.classes[0]))
	})
}

// withInitial lists the classes whose names start with a letter. It is nil for any other text.
func (r *Rules) withInitial(letter string) (classes []*Class) {
	if utf8.RuneCountInString(letter) != 1 || !strings.ContainsFunc(letter, unicode.IsLetter) {
		return nil
	}
	for k := range r.Classes {
		if strings.HasPrefix(fold.Lower(r.Classes[k].Name), fold.Lower(letter)) {
			classes = append(classes, &r.Classes[k])
		}
	}
	return classes
}

func errClassUnsure(name string, one, another *Class) error {
	return textscan.Refuse(0, "class-unsure", "input", name, "one", one.Name, "another", another.Name)
}

func (l *list) cellsOf(it item) ([]geom.Point, error) {
	from, err := l.Parse(it.from)
	if err != nil || it.to == "" {
		return []geom.Point{from}, err
	}
	to, err := l.Parse(it.to)
	if err != nil {
		return nil, err
	}
	cells := straight(from, to)
	if cells == nil {
		return nil, textscan.Refuse(0, "not-in-line", "cells", l.Format(from)+" and "+l.Format(to)).At(from, to)
	}
	return cells, nil
}

// meaningOf finds the class that a name gives. A direction or filler may stand with it.
func (l *list) meaningOf(name string) (meaning, error) {
	if name == "" {
		return meaning{}, nil
	}
	m, known := l.lookUp(name)
	if exact := l.classNamed(name); exact != nil && (m.rival != nil || !slices.Contains(m.classes, exact)) {
		return meaning{classes: []*Class{exact}}, nil
	}
	if !known && utf8.RuneCountInString(name) == 1 && !l.filler[fold.Lower(name)] {
		classes := l.withInitial(name)
		if classes != nil {
			l.initial = cmp.Or(l.initial, name)
		}
		if l.byInitials {
			return l.meaningOfInitial(name, classes)
		}
	}
	if !known {
		var step geom.Point
		words := strings.FieldsFunc(fold.Lower(name), isPunctuation)
		rest := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			if next, ok := l.directions[word]; ok && step == (geom.Point{}) {
				step = next
				return true
			}
			return l.filler[word]
		})
		bare := strings.Join(rest, " ")
		if m, known = l.lookUp(bare); !known && (len(rest) == len(words) || strings.Trim(bare, "0123456789") != "") {
			return m, l.NoClass(name)
		}
		m.step = step
	}
	if m.rival != nil {
		return m, errClassUnsure(name, m.classes[0], m.rival)
	}
	return m, nil
}

// meaningOfInitial leaves it to the piece's size to choose among the classes, if it can.
func (l *list) meaningOfInitial(name string, classes []*Class) (meaning, error) {
	if classes == nil {
		return meaning{}, l.NoClass(name)
	}
	bySize := map[int]*Class{}
	for _, c := range classes {
		if rival := bySize[c.Size]; rival != nil {
			l.spelledOut = true
			return meaning{}, errClassUnsure(name, rival, c)
		}
		bySize[c.Size] = c
	}
	return meaning{classes: classes}, nil
}

// takeNumbers gives a start and direction the size that stands before it,
// unless those numbers count the pieces.
func (l *list) takeNumbers() error {
	var open []*group
	numbers, counting, sizes, first := 0, true, true, 0
	for i := range l.groups {
		g := &l.groups[i]
		n, err := strconv.Atoi(g.number)
		if err != nil {
			continue
		}
		if numbers == 0 {
			first = min(n, 1)
		}
		counting = counting && n == first+numbers
		sizes = sizes && slices.ContainsFunc(l.Classes, func(c Class) bool { return c.Size == n })
		numbers++
		if g.size == 0 && g.classes == nil && len(g.parts) == 1 && !g.parts[0].run && g.parts[0].headed() && g.parts[0].size == 0 {
			g.size, open = n, append(open, g)
		}
	}
	for _, g := range open {
		switch {
		case !counting || numbers == 1:
		case sizes:
			return textscan.Refuse(g.line, "size-or-count")
		default:
			g.size = 0
		}
	}
	return nil
}
