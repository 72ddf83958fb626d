package boardtext

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// The shapes with which a search can cover a cell.

// shapes lists the ways for a class to cover a cell, which is the first bare one of its patch.
func (s *search) shapes(c *Class, first geom.Point) (shapes [][]geom.Point) {
	mark := s.markAt(first)
	patch := s.patchOf[s.Cell(first)]
	isBare := func(at geom.Point) bool { return s.markAt(at) == mark && s.owner[s.Cell(at)] == nil }
	switch {
	case s.vital != "" && c.Vital != nil:
	case mark == s.vital:
		return nil
	case s.exact && c.Role == ship, s.whole && mark != anyDeck && !s.standsFor(mark, c):
		return [][]geom.Point{patch}
	case c.Joined:
		s.effort -= len(patch)
		bare := slices.DeleteFunc(slices.Clone(patch), func(at geom.Point) bool { return !isBare(at) })
		return s.joinedShapes(c, bare, isBare)
	}
	for _, form := range c.Forms {
		cells := make([]geom.Point, len(form))
		for i, at := range form {
			cells[i] = geom.Add(first, geom.Sub(at, form[0]))
		}
		s.effort--
		if s.isOneMark(c, cells) {
			shapes = append(shapes, cells)
		}
	}
	return shapes
}

// isOneMark reports whether the cells are bare and share a mark, but for a vital cell that has its own.
func (s *search) isOneMark(c *Class, cells []geom.Point) bool {
	var body string
	var vitals []geom.Point
	for _, at := range cells {
		switch mark := s.markAt(at); {
		case mark == "" || s.owner[s.Cell(at)] != nil:
			return false
		case mark == s.vital:
			vitals = append(vitals, at)
		case body == "":
			body = mark
		case mark != body:
			return false
		}
	}
	if s.byFill && body != "" && c.Role == ship && !s.isFillOf(body, c) {
		return false
	}
	if vitals == nil {
		return true
	}
	return len(vitals) == 1 && c.Vital != nil && c.Vital(cells) == vitals[0]
}

// joinedShapes lists the joined shapes of a class that hold the first of a patch's bare cells.
func (s *search) joinedShapes(c *Class, bare []geom.Point, isBare func(geom.Point) bool) (shapes [][]geom.Point) {
	mayTouch := s.Spacing != geom.Apart || slices.ContainsFunc(s.Classes, func(c Class) bool { return c.MayTouch })
	if len(bare) <= c.Size || !mayTouch {
		return [][]geom.Point{bare}
	}
	// Each cell of the edge is taken, or else left out for good.
	var grow func(shape, edge, seen []geom.Point)
	grow = func(shape, edge, seen []geom.Point) {
		s.effort -= len(seen)
		if len(shape) == c.Size {
			shapes = append(shapes, geom.Sorted(shape))
			return
		}
		for _, step := range geom.Ring {
			if next := geom.Add(shape[len(shape)-1], step); isBare(next) && !slices.Contains(seen, next) {
				edge = append(slices.Clip(edge), next)
				seen = append(slices.Clip(seen), next)
			}
		}
		for i := 0; i < len(edge) && s.effort >= 0; i++ {
			grow(append(shape, edge[i]), edge[i+1:], seen)
		}
	}
	grow(bare[:1:1], nil, bare[:1])
	return shapes
}
