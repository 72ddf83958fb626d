package boardtext

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
)

// Deciding which cells of a list make one piece.

// style is a way to read cells that stand side by side in a list, such as
// "A1 A2": as two boats, as one ship's cells, or as its ends. One list has one style.
type style struct {
	across joint // parts make one piece across such joints, and closer ones
	ends   bool
}

var styles = []style{{byComma, false}, {bySpace, false}, {byPlus, false}, {bySpace, true}, {byComma, true}}

// draft is a piece whose class is not settled, nor its size if it has only a
// start and a direction.
type draft struct {
	*group
	cells   []geom.Point
	heading heading
}

// attempts gathers the ways in which a list was tried.
type attempts struct {
	legal    []reading
	drafts   [][]draft // of each legal reading
	furthest reading   // of the others, the one that placed most pieces
}

func (a *attempts) add(drafts []draft, got reading) {
	switch {
	case got.err == nil:
		a.legal = append(a.legal, got)
		a.drafts = append(a.drafts, drafts)
	case a.furthest.err == nil || len(got.Pieces) > len(a.furthest.Pieces):
		a.furthest = got
	}
}

// pieces tries each style, and takes the best board. If there is none, the
// error is that of the style that got furthest.
func (l *list) pieces() ([]Piece, error) {
	var tried attempts
	stylesDiffer := slices.ContainsFunc(l.groups, func(g group) bool { return len(g.parts) > 1 })
	for i, s := range styles {
		if i > 0 && !stylesDiffer {
			break
		}
		drafts := l.drafts(s)
		tried.add(drafts, l.place(drafts))
	}
	if len(tried.legal) == 0 {
		if drafts, ok := l.pooled(); ok {
			tried.add(drafts, l.place(drafts))
		}
	}
	best := l.best(tried.legal...)
	if len(best) == 0 {
		return nil, tried.furthest.err
	}
	pieces := tried.legal[best[0]].Pieces
	if len(best) > 1 {
		p := firstDifference(pieces, tried.legal[best[1]].Pieces)
		return nil, l.refuseAt(p.Line, "list-unsure", p.Cells[:1])
	}
	drafts := tried.drafts[best[0]]
	if err := cmp.Or(l.checkSizes(drafts, pieces), l.checkOrder(drafts)); err != nil {
		return nil, err
	}
	return pieces, nil
}

// drafts cuts every group into pieces in one style.
func (l *list) drafts(s style) (drafts []draft) {
	for i := range l.groups {
		g := &l.groups[i]
		for parts := g.parts; len(parts) > 0; {
			n := 1
			for n < len(parts) && s.joins(parts[n-1], parts[n]) {
				n++
			}
			if parts[0].headed() {
				drafts = append(drafts, draft{g, parts[0].cells, parts[0].heading})
			} else {
				for _, cells := range l.piecesAmong(parts[:n], s.ends) {
					drafts = append(drafts, draft{group: g, cells: cells})
				}
			}
			parts = parts[n:]
		}
	}
	return drafts
}

// joins reports whether a part and the next may be of one piece.
func (s style) joins(p, next part) bool {
	if p.headed() || next.headed() || next.joint > s.across {
		return false
	}
	return next.joint < byComma || !p.run && !next.run
}

// piecesAmong makes one piece of parts that touch, as long as they stand next
// to each other in the list or all touch.
func (r *Rules) piecesAmong(parts []part, ends bool) (pieces [][]geom.Point) {
	all := cellsOfParts(parts)
	if ends && len(all) == 2 && len(parts) == 2 {
		if run := r.between(all[0], all[1]); run != nil {
			return [][]geom.Point{run}
		}
	}
	joined := len(all) <= geom.MaxSide && geom.Joined(all)
	hasRun := slices.ContainsFunc(parts, func(p part) bool { return p.run })
	switch {
	case joined && (!hasRun || !geom.InLine(all)): // nobody writes a straight ship as several runs
		return [][]geom.Point{all}
	case !hasRun:
		return chains(all)
	}
	for _, p := range parts {
		pieces = append(pieces, p.cells)
	}
	return pieces
}

// chains starts a new piece at each cell that is not beside the piece before it.
func chains(cells []geom.Point) (pieces [][]geom.Point) {
	for _, c := range cells {
		isBeside := func(d geom.Point) bool { return slices.Contains(geom.Sides, geom.Sub(c, d)) }
		if n := len(pieces); n > 0 && slices.ContainsFunc(pieces[n-1], isBeside) {
			pieces[n-1] = append(pieces[n-1], c)
		} else {
			pieces = append(pieces, []geom.Point{c})
		}
	}
	return pieces
}

// pooled reads a list of lone cells in any order, such as a map from cells to
// classes: all those of one name are split into pieces as a picture is. Cells
// with no name must make the whole fleet, or they may be boats that touch.
func (l *list) pooled() (drafts []draft, ok bool) {
	var firsts []*group // of each name
	pools := map[string][]geom.Point{}
	for i := range l.groups {
		g := &l.groups[i]
		key := fold.Key(g.name)
		if pools[key] == nil && len(g.parts) > 0 {
			firsts = append(firsts, g)
		}
		for _, p := range g.parts {
			if !p.isLone() || slices.Contains(pools[key], p.cells[0]) {
				return nil, false
			}
			pools[key] = append(pools[key], p.cells[0])
		}
	}
	if len(firsts) > l.fleetSize() {
		return nil, false
	}
	for _, g := range firsts {
		pieces, sure := splitCells(l.Rules, pools[fold.Key(g.name)], g.classes, searchEffort/len(firsts))
		if !sure {
			return nil, false
		}
		for _, cells := range pieces {
			drafts = append(drafts, draft{group: g, cells: cells})
		}
	}
	return drafts, pools[""] == nil || len(drafts) == l.fleetSize()
}
