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

// reading is a way to understand the marks of a picture.
type reading struct {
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
	reading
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
func (p *picture) split(r reading, effort int) (found [][]Piece, finished bool) {
	s := search{
		reading: r, picture: p, effort: effort, left: p.counts(), bySize: slices.Clone(r.only),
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
	for k := 0; r.only == nil && k < len(p.Classes); k++ {
		s.bySize = append(s.bySize, &p.Classes[k])
	}
	slices.SortStableFunc(s.bySize, func(a, b *Class) int { return b.Size - a.Size })
	s.cover(s.order)
	return s.found, s.effort >= 0
}

// splitCells splits cells into pieces of the classes, or into any ships for
// nil. If there is no way, it gives the patches, whose faults explain why.
func splitCells(rules *Rules, cells []geom.Point, classes []*Class, effort int) (pieces [][]geom.Point, sure bool) {
	p := &picture{Rules: rules, marks: make([]string, rules.Size()), lines: make([]int, rules.Size())}
	for _, at := range cells {
		p.marks[p.Cell(at)] = anyDeck
	}
	if len(p.patches()) == 1 && (classes == nil || slices.ContainsFunc(classes, func(c *Class) bool { return c.Size == len(cells) })) {
		return p.patches(), true
	}
	found, finished := p.split(reading{only: classes, byMarks: classes == nil}, effort)
	if len(found) != 1 {
		return p.patches(), finished && len(found) == 0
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
					patch, seen[next] = append(patch, p.Point(next)), true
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
			if s.effort -= placeEffort + len(s.Classes)/8; s.effort < 0 || len(s.found) > 1 {
				return
			}
			if piece := (Piece{c.Name, shape, s.lines[s.Cell(cells[0])]}); s.fits(c, piece) {
				s.placed, s.left[c] = append(s.placed, piece), s.left[c]-1
				s.own(shape, c)
				s.cover(cells)
				s.own(shape, nil)
				s.placed, s.left[c] = s.placed[:len(s.placed)-1], s.left[c]+1
			}
		}
	}
}

func (s *search) own(cells []geom.Point, c *Class) {
	for _, at := range cells {
		s.owner[s.Cell(at)] = c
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
	return (s.shown == nil || c.Role != ship || s.agrees(c, piece.Cells)) && s.Check(piece) == nil
}

// classesFor lists the missing classes that a mark may stand for, one of each kind.
func (s *search) classesFor(mark string) []*Class {
	var named, others []*Class
	isRole := func(c *Class) bool { return isOneOf(mark, roleMarks[c.Role]) }
	byRole := s.exact || s.shown != nil
	for _, c := range s.bySize {
		switch {
		case byRole && isRole(c), s.byMarks && c.Special && s.names(mark, c):
			named = append(named, c)
		case s.left[c] == 0, s.byMarks && c.Special && c.Size == 1, byRole && c.Role != ship, s.shown != nil && mark != anyDeck && mark != vital:
		case s.byFill && mark != s.vital && !s.isFillOf(mark, c):
		case !slices.ContainsFunc(others, func(other *Class) bool { return s.alike(c, other) }):
			others = append(others, c)
		}
	}
	s.effort -= len(s.Classes) * (1 + len(others)/4)
	// A role's own mark goes before an initial: m is a mine before it is a minesweeper.
	if slices.ContainsFunc(named, isRole) {
		named = slices.DeleteFunc(named, func(c *Class) bool { return !isRole(c) })
	}
	if len(named) > 0 {
		return named
	}
	return others
}

// isFillOf reports whether render gives the fill to ships of the class.
func (s *search) isFillOf(mark string, c *Class) bool {
	s.effort -= len(s.Classes) / 8
	return s.Rules.isFillOf(mark, c)
}

func (r *Rules) isFillOf(mark string, c *Class) bool {
	rank, rivals := 0, 0
	for k := range r.Classes {
		if other := &r.Classes[k]; other.Role == ship && other.Size == c.Size {
			if other == c {
				rank = rivals
			}
			rivals++
		}
	}
	return fillNumber(mark) >= 0 && rivals > 0 && fillNumber(mark)%rivals == rank
}

// shapes lists the ways for a class to cover a cell, which is the first bare one of its patch.
func (s *search) shapes(c *Class, first geom.Point) (shapes [][]geom.Point) {
	mark, patch := s.markAt(first), s.patchOf[s.Cell(first)]
	isBare := func(at geom.Point) bool { return s.markAt(at) == mark && s.owner[s.Cell(at)] == nil }
	switch {
	case s.vital != "" && c.Vital != nil:
	case mark == s.vital:
		return nil
	case s.exact && c.Role == ship, s.whole && mark != anyDeck && !s.names(mark, c):
		return [][]geom.Point{patch}
	case c.Joined:
		s.effort -= len(patch)
		return s.blobs(c, slices.DeleteFunc(slices.Clone(patch), func(at geom.Point) bool { return !isBare(at) }), isBare)
	}
	for _, form := range c.Forms {
		cells := make([]geom.Point, len(form))
		for i, at := range form {
			cells[i] = geom.Add(first, geom.Sub(at, form[0]))
		}
		if s.effort--; s.isOneMark(c, cells) {
			shapes = append(shapes, cells)
		}
	}
	return shapes
}

// isOneMark reports whether the cells are bare and share a mark, but for a vital cell that has its own.
func (s *search) isOneMark(c *Class, cells []geom.Point) bool {
	body, heads := "", []geom.Point(nil)
	for _, at := range cells {
		switch mark := s.markAt(at); {
		case mark == "" || s.owner[s.Cell(at)] != nil:
			return false
		case mark == s.vital:
			heads = append(heads, at)
		case body == "":
			body = mark
		case mark != body:
			return false
		}
	}
	if s.byFill && body != "" && c.Role == ship && !s.isFillOf(body, c) {
		return false
	}
	return heads == nil || len(heads) == 1 && c.Vital != nil && c.Vital(cells) == heads[0]
}

// blobs lists the joined shapes of a class that hold the first of a patch's bare cells.
func (s *search) blobs(c *Class, bare []geom.Point, isBare func(geom.Point) bool) (shapes [][]geom.Point) {
	if len(bare) <= c.Size || s.Spacing == geom.Apart && !slices.ContainsFunc(s.Classes, func(c Class) bool { return c.MayTouch }) {
		return [][]geom.Point{bare}
	}
	// Each cell of the edge is taken, or else left out for good.
	var grow func(shape, edge, seen []geom.Point)
	grow = func(shape, edge, seen []geom.Point) {
		if s.effort -= len(seen); len(shape) == c.Size {
			shapes = append(shapes, geom.Sorted(shape))
			return
		}
		for _, step := range geom.Ring {
			if next := geom.Add(shape[len(shape)-1], step); isBare(next) && !slices.Contains(seen, next) {
				edge, seen = append(slices.Clip(edge), next), append(slices.Clip(seen), next)
			}
		}
		for i := 0; i < len(edge) && s.effort >= 0; i++ {
			grow(append(shape, edge[i]), edge[i+1:], seen)
		}
	}
	grow(bare[:1:1], nil, bare[:1])
	return shapes
}
