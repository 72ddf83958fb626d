package boardtext

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
)

// mergeIfGivenTwice makes one part of a piece that its line gives in two ways,
// as in "B2 right: B2, C2, D2" or "B2 C2 D2 (B2-D2)".
func (l *list) mergeIfGivenTwice(g *group) error {
	l.joinEndsBeforeCells(g)
	last := len(g.parts) - 1
	if last < 1 {
		return nil
	}
	for _, way := range []struct {
		short part
		long  []part
	}{{g.parts[0], g.parts[1:]}, {g.parts[last], g.parts[:last]}} {
		cells := l.otherSpelling(way.short, way.long)
		if cells == nil {
			continue
		}
		if merged, agrees := way.short.withCells(cells); agrees {
			l.cells += len(cells) - len(cellsOfParts(g.parts))
			g.parts = []part{merged}
			return nil
		}
		if len(way.long) > 1 && cells[0] == way.short.cells[0] {
			return l.refuseAt(g.line, "given-twice", cells[:1])
		}
	}
	return nil
}

// joinEndsBeforeCells makes a run of two ends that the piece's cells follow, as in "A1,C1,A1 B1 C1".
func (l *list) joinEndsBeforeCells(g *group) {
	const ends = 2
	if len(g.parts) < 2*ends || count(g.parts, part.isLone) < len(g.parts) {
		return
	}
	cells := cellsOfParts(g.parts)
	run := l.between(cells[0], cells[1])
	if run != nil && cells[ends] == cells[0] {
		g.parts = append([]part{{cells: run, run: true}}, g.parts[ends:]...)
	}
}

// otherSpelling gives the cells of the long parts, if they could be the short
// part written in another way: cell by cell, by its ends, or as a run for a direction.
func (l *list) otherSpelling(short part, long []part) []geom.Point {
	if short.isLone() {
		return nil
	}
	if len(long) == 1 && long[0].run && !long[0].headed() && !short.run {
		return long[0].cells
	}
	if count(long, part.isLone) < len(long) {
		return nil
	}
	cells := cellsOfParts(long)
	if len(cells) == 2 {
		if run := l.between(cells[0], cells[1]); run != nil {
			return run
		}
	}
	return cells
}

// withCells completes a run or a start with the cells that repeat it, and reports whether the two agree.
func (p part) withCells(cells []geom.Point) (_ part, agrees bool) {
	sizeAgrees := p.size == 0 || p.size == len(cells)
	if !p.run {
		p.cells = ray(p.cells[0], p.step, len(cells))
		p.size = len(cells)
		p.run = true
	}
	return p, sizeAgrees && slices.Equal(geom.Sorted(p.cells), geom.Sorted(cells))
}

func cellsOfParts(parts []part) (cells []geom.Point) {
	for _, p := range parts {
		cells = append(cells, p.cells...)
	}
	return cells
}
