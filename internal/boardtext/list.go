package boardtext

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Reading a list line by line, into groups of cells.

// group is the cells that a list gives under one name, or under none.
type group struct {
	meaning
	name   string
	line   int
	number string // that stands before it, as in "4 A1 H"
	parts  []part

	// otherNumber is checked against the size, but never gives one: "Cruiser,3,A1,C1", "[3] A1-C1".
	otherNumber string
	// nameHasNumber is set for a class with a name such as "4 deck", which says nothing of its size.
	nameHasNumber bool
}

// part is cells that surely belong to one piece.
type part struct {
	cells []geom.Point
	run   bool // written with a dash or a plus, and not as a lone cell
	joint joint
	heading
}

func (p part) isLone() bool { return !p.run && !p.headed() }

// list is one reading of a list.
type list struct {
	lineScanner
	reading
	byInitials bool // a name of one letter is a class's initial, and no direction

	groups []group
	cells  int   // in all the groups
	above  group // the name on a line of its own above

	title   int   // the last line taken for a title
	ended   bool  // closing words have begun
	skipped error // what is wrong with a line that was taken for a title or closing words

	initial          string // the first name that could be a class's initial
	needsNoDirection bool   // a piece with such a name is complete without a direction from it
}

func (r reader) newList(trust doubt, byInitials bool) *list {
	return &list{lineScanner: lineScanner{Rules: r.Rules, lexicon: r.words(), trust: trust}, byInitials: byInitials}
}

// isOverfull reports whether two pieces must overlap, so that the rest of the list cannot matter.
func (l *list) isOverfull() bool { return l.cells > l.Size() }

func (l *list) read(lines []textscan.Line) reading {
	for i := 0; i < len(lines) && !l.isOverfull(); i++ {
		gapAfter := i+1 < len(lines) && lines[i+1].Gap
		if err := l.readLine(lines[i], gapAfter); err != nil {
			return refusal(OnLine(lines[i].Number, err))
		}
	}
	if err := l.takeSizes(); err != nil {
		return refusal(err)
	}
	return l.withSkippedLines(readingOf(l.pieces()))
}

// withSkippedLines reports a line that was skipped if pieces are missing, since it may hold them.
func (l *list) withSkippedLines(got reading) reading {
	switch {
	case got.err != nil, l.isWhole(got.Pieces):
	case l.skipped != nil:
		got.err = l.skipped
	case l.title > 0:
		got.Notes = titleNote(l.title)
	}
	return got
}

func (l *list) skip(line textscan.Line, fault error) {
	l.skipped = cmp.Or(l.skipped, OnLine(line.Number, fault))
}

// readLine takes in a line. One that looks like a title is skipped if it cannot be read.
func (l *list) readLine(line textscan.Line, gapAfter bool) error {
	if len(l.groups) == 0 && l.isTitleWithBoardSize(line.Text) {
		l.title = line.Number
		return nil
	}
	entries, err := l.entries(line)
	if len(entries) == 1 && len(entries[0].items) == 0 {
		return l.readWords(line, entries[0].name)
	}
	for i := 0; i < len(entries) && err == nil; i++ {
		err = l.add(line.Number, entries[i])
	}
	mayBeTitle := err != nil && len(l.groups) == 0 && textscan.HasWord(line.Text)
	if mayBeTitle && (gapAfter || !l.namesCell(entries)) {
		l.skip(line, err)
		return nil
	}
	return err
}

// readWords takes in a line with no cell: a name for the pieces below it, a
// title, or closing words after a blank line.
func (l *list) readWords(line textscan.Line, words string) error {
	if m, err := l.meaningOf(words); err == nil {
		l.above = group{meaning: m, name: words}
		return nil
	}
	if len(l.groups) == 0 {
		l.title = line.Number
		return nil
	}
	fault := textscan.Refuse(line.Number, "not-piece", "input", line.Text)
	l.ended = l.ended || line.Gap
	if !l.ended {
		return fault
	}
	l.skip(line, fault)
	return nil
}

func (l *list) namesCell(entries []entry) bool {
	return slices.ContainsFunc(entries, func(e entry) bool {
		return slices.ContainsFunc(e.items, func(it item) bool { return l.isCell(it.from) })
	})
}

// add makes a group of an entry.
func (l *list) add(line int, e entry) error {
	m, err := l.meaningOf(e.name)
	if err != nil {
		return err
	}
	g := group{meaning: m, name: e.name, line: line, number: numberIn(e.before)}
	g.otherNumber = l.bracketedNumberIn(e.before)
	switch _, isWholeName := l.names[fold.Key(e.name)]; {
	case m.classes == nil:
	case isWholeName:
		g.nameHasNumber = strings.ContainsAny(e.name, digits)
	default:
		g.otherNumber = cmp.Or(g.otherNumber, lastNumberIn(e.name))
	}
	if m.classes == nil && m.size == 0 {
		g.meaning = l.above.meaning
		g.name = cmp.Or(e.name, l.above.name)
	}
	g.step = cmp.Or(m.step, l.above.step)
	g.size = cmp.Or(e.size, g.size)
	if err := l.addParts(&g, e.items); err != nil {
		return err
	}
	if err := l.mergeIfGivenTwice(&g); err != nil {
		return err
	}
	if err := l.checkName(g, m.step); err != nil {
		return err
	}
	if !slices.ContainsFunc(g.parts, part.headed) {
		for i := range g.parts {
			g.parts[i].step = g.step
		}
	}
	l.groups = append(l.groups, g)
	return nil
}

func (l *list) addParts(g *group, items []item) error {
	for _, it := range items {
		cells, err := l.cellsOf(it)
		if err != nil {
			return err
		}
		if it.joint == byPlus {
			last := &g.parts[len(g.parts)-1]
			if it.to != "" { // runs share their corners
				cells = slices.DeleteFunc(cells, func(c geom.Point) bool { return slices.Contains(last.cells, c) })
			}
			last.cells = append(last.cells, cells...)
			last.run = true
		} else {
			g.parts = append(g.parts, part{cells, it.to != "", it.joint, it.heading})
		}
		l.cells += len(cells)
		if l.isOverfull() {
			break
		}
	}
	return nil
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
	return l.run(from, to)
}
