package boardtext

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// Searching for the ways to split a picture's marks into pieces.

const (
	// searchEffort bounds one search's work, at a tenth of a second or so.
	searchEffort = 2_000_000
	placeEffort  = 32
)

// splitRule is a way to understand the marks of a picture.
type splitRule struct {
	whole bool // a patch of one letter is one piece
	// byMarks: a mark that names a special class is that class, and a special
	// piece of one cell has such a mark.
	byMarks bool
	exact   bool     // every patch is one ship, and every other piece has its role's mark
	byFill  bool     // a ship's fill tells its class; see charset
	only    []*Class // if not nil, the classes that there may be
}

// search is the state of one search.
type search struct {
	splitRule
	*picture
	order   []geom.Point   // of the cells to cover
	patchOf [][]geom.Point // by cell
	bySize  []*Class
	owner   []*Class // by cell
	left    map[*Class]int
	placed  []Piece
	effort  int
	found   [][]Piece
}

// split finds at most two boards that the picture can mean. It may not finish within the effort.
func (p *picture) split(rule splitRule, effort int) (found [][]Piece, finished bool) {
	s := search{
		splitRule: rule, picture: p, effort: effort, left: p.counts(), bySize: slices.Clone(rule.only),
		patchOf: make([][]geom.Point, p.Size()), owner: make([]*Class, p.Size()),
	}
	for _, patch := range p.patches() {
		s.order = append(s.order, patch...)
		for _, at := range patch {
			s.patchOf[p.Cell(at)] = patch
		}
	}
	if p.vital != "" { // a piece then spans patches
		s.order = geom.Sorted(s.order)
	}
	if rule.only == nil {
		s.bySize = p.fleet()
	}
	slices.SortStableFunc(s.bySize, func(a, b *Class) int { return b.Size - a.Size })
	s.cover(s.order)
	return s.found, s.effort >= 0
}

// splitCells splits cells into pieces of the classes, or into any ships for
// nil. If there is no way, it gives the patches, whose faults explain why.
func splitCells(rules *Rules, cells []geom.Point, classes []*Class, effort int) (pieces [][]geom.Point, sure bool) {
	p := newPicture(rules)
	for _, at := range cells {
		p.marks[p.Cell(at)] = anyDeck
	}
	patches := p.patches()
	hasSize := classes == nil || slices.ContainsFunc(classes, func(c *Class) bool { return c.Size == len(cells) })
	if len(patches) == 1 && hasSize {
		return patches, true
	}
	found, finished := p.split(splitRule{only: classes, byMarks: classes == nil}, effort)
	if len(found) != 1 {
		return patches, finished && len(found) == 0
	}
	for _, piece := range found[0] {
		pieces = append(pieces, piece.Cells)
	}
	return pieces, finished
}

// patches lists the cells of one mark that are joined as a piece could be.
func (p *picture) patches() (patches [][]geom.Point) {
	steps := geom.Sides
	if slices.ContainsFunc(p.Classes, func(c Class) bool { return c.Diagonal }) {
		steps = geom.Ring
	}
	seen := make([]bool, len(p.marks))
	for first, mark := range p.marks {
		if mark == "" || seen[first] {
			continue
		}
		patch := []geom.Point{p.Point(geom.Cell(first))}
		seen[first] = true
		for i := 0; i < len(patch); i++ {
			for next := range p.Neighbours(p.Cell(patch[i]), steps) {
				if p.marks[next] == mark && !seen[next] {
					patch = append(patch, p.Point(next))
					seen[next] = true
				}
			}
		}
		patches = append(patches, geom.Sorted(patch))
	}
	return patches
}

// cover places pieces on those of the cells that are still bare.
func (s *search) cover(cells []geom.Point) {
	for len(cells) > 0 && s.owner[s.Cell(cells[0])] != nil {
		cells = cells[1:]
	}
	if len(cells) == 0 {
		s.found = append(s.found, slices.Clone(s.placed))
		return
	}
	for _, c := range s.classesFor(s.markAt(cells[0])) {
		for _, shape := range s.shapes(c, cells[0]) {
			s.effort -= placeEffort + len(s.Classes)/8
			if s.effort < 0 || len(s.found) > 1 {
				return
			}
			if piece := (Piece{c.Name, shape, s.lines[s.Cell(cells[0])]}); s.fits(c, piece) {
				s.place(c, piece)
				s.cover(cells)
				s.takeBack(c, piece)
			}
		}
	}
}

func (s *search) place(c *Class, piece Piece) {
	s.placed = append(s.placed, piece)
	s.left[c]--
	for _, at := range piece.Cells {
		s.owner[s.Cell(at)] = c
	}
}

func (s *search) takeBack(c *Class, piece Piece) {
	s.placed = s.placed[:len(s.placed)-1]
	s.left[c]++
	for _, at := range piece.Cells {
		s.owner[s.Cell(at)] = nil
	}
}

// fits reports whether the piece may join those that are placed.
func (s *search) fits(c *Class, piece Piece) bool {
	if s.left[c] == 0 || len(piece.Cells) != c.Size {
		return false
	}
	for _, at := range piece.Cells {
		if s.owner[s.Cell(at)] != nil {
			return false
		}
		for next := range s.Neighbours(s.Cell(at), s.Spacing.Halo()) {
			if other := s.owner[next]; other != nil && !other.MayTouch && !c.MayTouch {
				return false
			}
		}
	}
	if s.shown != nil && c.Role == ship && !s.agreesWithPlay(c, piece.Cells) {
		return false
	}
	return s.Check(piece) == nil
}

// classesFor lists the missing classes that a mark may stand for, one of each kind.
func (s *search) classesFor(mark string) []*Class {
	var named, others []*Class
	for _, c := range s.bySize {
		isAlike := func(other *Class) bool { return s.alike(c, other) }
		switch {
		case s.isNamedBy(mark, c):
			named = append(named, c)
		case s.mayHaveMark(c, mark) && !slices.ContainsFunc(others, isAlike):
			others = append(others, c)
		}
	}
	s.effort -= len(s.Classes) * (1 + len(others)/4)
	// A role's own mark goes before an initial: m is a mine before it is a minesweeper.
	if slices.ContainsFunc(named, func(c *Class) bool { return c.hasRoleMark(mark) }) {
		named = slices.DeleteFunc(named, func(c *Class) bool { return !c.hasRoleMark(mark) })
	}
	if len(named) > 0 {
		return named
	}
	return others
}

// marksRoles reports whether every piece that is no ship has its role's mark.
func (s *search) marksRoles() bool { return s.exact || s.shown != nil }

func (s *search) isNamedBy(mark string, c *Class) bool {
	if s.marksRoles() && c.hasRoleMark(mark) {
		return true
	}
	return s.byMarks && c.Special && s.standsFor(mark, c)
}

// mayHaveMark reports whether a piece of the class is missing, and may have a mark that does not name it.
func (s *search) mayHaveMark(c *Class, mark string) bool {
	switch {
	case s.left[c] == 0,
		s.byMarks && c.Special && c.Size == 1,
		s.marksRoles() && c.Role != ship,
		s.shown != nil && mark != anyDeck && mark != shownVital:
		return false
	}
	return !s.byFill || mark == s.vital || s.isFillOf(mark, c)
}

// isFillOf is [Rules.isFillOf], and counts its cost.
func (s *search) isFillOf(mark string, c *Class) bool {
	s.effort -= len(s.Classes) / 8
	return s.Rules.isFillOf(mark, c)
}
