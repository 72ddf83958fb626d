package boardtext

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
)

// Making pieces of the cells that a list gives.

// style is a way to read cells that stand side by side in a list, such as
// "A1 A2": as two boats, as one ship's cells, or as its ends. One list has one style.
type style struct {
	across joint // parts make one piece across such joints, and closer ones
	ends   bool
}

var styles = []style{{comma, false}, {space, false}, {plus, false}, {space, true}, {comma, true}}

// draft is a piece whose class is not settled, nor its size if it has only a
// start and a direction.
type draft struct {
	*group
	cells []geom.Point
	way   heading
}

// pieces tries each style. A whole fleet beats a part of one; two boards of
// equal rank make the list ambiguous. If there is none, the error is that of
// the style that got furthest.
func (l *list) pieces() ([]Piece, error) {
	var boards [][]Piece
	var failure error
	furthest := -1
	try := func(drafts []draft) {
		pieces, err := l.place(drafts)
		isSame := func(other []Piece) bool {
			_, differ := firstDifference(pieces, other)
			return !differ
		}
		switch {
		case err != nil && len(pieces) > furthest:
			failure, furthest = err, len(pieces)
		case err == nil && !slices.ContainsFunc(boards, isSame):
			boards = append(boards, pieces)
		}
	}
	for _, s := range styles {
		var drafts []draft
		for i := range l.groups {
			drafts = append(drafts, l.groups[i].drafts(s)...)
		}
		try(drafts)
		if !slices.ContainsFunc(l.groups, func(g group) bool { return len(g.parts) > 1 }) {
			break // the styles cannot differ
		}
	}
	if len(boards) == 0 {
		if drafts, ok := l.pooled(); ok {
			try(drafts)
		}
	}
	if slices.ContainsFunc(boards, l.isWhole) {
		boards = slices.DeleteFunc(boards, func(pieces []Piece) bool { return !l.isWhole(pieces) })
	}
	switch len(boards) {
	case 0:
		return nil, failure
	case 1:
		return boards[0], nil
	}
	p, _ := firstDifference(boards[0], boards[1])
	return nil, l.refuseAt(p.Line, "list-unsure", p.Cells[:1])
}

func (g *group) drafts(s style) (drafts []draft) {
	for parts := g.parts; len(parts) > 0; {
		if parts[0].headed() {
			drafts, parts = append(drafts, draft{g, parts[0].cells, parts[0].heading}), parts[1:]
			continue
		}
		n := 1
		for n < len(parts) && !parts[n].headed() && parts[n].joint <= s.across && (parts[n].joint < comma || !parts[n].run && !parts[n-1].run) {
			n++
		}
		for _, cells := range piecesAmong(parts[:n], s.ends) {
			drafts = append(drafts, draft{group: g, cells: cells})
		}
		parts = parts[n:]
	}
	return drafts
}

// piecesAmong makes one piece of parts that touch, as long as they stand next
// to each other in the list or all touch.
func piecesAmong(parts []part, ends bool) (pieces [][]geom.Point) {
	var all []geom.Point
	for _, p := range parts {
		all = append(all, p.cells...)
	}
	if ends && len(all) == 2 && len(parts) == 2 && geom.InLine(all) {
		return [][]geom.Point{straight(all[0], all[1])}
	}
	joined := len(all) <= geom.MaxSide && geom.Joined(all)
	if slices.ContainsFunc(parts, func(p part) bool { return p.run }) {
		// Runs make up a bent ship at most: nobody writes a straight one in parts.
		if joined && !geom.InLine(all) {
			return [][]geom.Point{all}
		}
		for _, p := range parts {
			pieces = append(pieces, p.cells)
		}
		return pieces
	}
	if joined {
		return [][]geom.Point{all}
	}
	for _, c := range all {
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
	var names []*group
	pools, named := map[string][]geom.Point{}, true
	for i := range l.groups {
		g, key := &l.groups[i], fold.Key(l.groups[i].name)
		if pools[key] == nil && len(g.parts) > 0 {
			names = append(names, g)
		}
		for _, p := range g.parts {
			if p.run || p.headed() || slices.Contains(pools[key], p.cells[0]) {
				return nil, false
			}
			pools[key], named = append(pools[key], p.cells[0]), named && key != ""
		}
	}
	if len(names) > l.fleetSize() {
		return nil, false
	}
	for _, g := range names {
		pieces, sure := splitCells(l.Rules, pools[fold.Key(g.name)], g.classes, searchEffort/len(names))
		if !sure {
			return nil, false
		}
		for _, cells := range pieces {
			drafts = append(drafts, draft{group: g, cells: cells})
		}
	}
	return drafts, named || len(drafts) == l.fleetSize()
}

// place returns the pieces as far as it got, even with an error.
func (l *list) place(drafts []draft) ([]Piece, error) {
	// In a list that is too long, a name from another fleet is the likely fault.
	if at := slices.IndexFunc(drafts, func(d draft) bool { return d.borrowed }); at >= 0 && len(drafts) > l.fleetSize() {
		return nil, OnLine(drafts[at].line, l.NoClass(drafts[at].name))
	}
	var pieces []Piece
	var fault error
	for i, c := range l.classesOf(drafts) {
		piece, err := l.finish(drafts[i], c)
		if fault = err; err != nil {
			break
		}
		pieces = append(pieces, piece)
	}
	placed, err := l.Place(pieces)
	return placed, cmp.Or(err, fault)
}

// knownSize is 0 for a start and a direction alone.
func (d draft) knownSize() int {
	if d.way.headed() && len(d.cells) == 1 {
		return cmp.Or(d.way.size, d.size)
	}
	return len(d.cells)
}

// classesOf gives each draft a class, or nil. Those that leave the least choice
// go first, and a bare start and direction takes what is left, in the fleet's order.
func (l *list) classesOf(drafts []draft) []*Class {
	classes, left := make([]*Class, len(drafts)), l.counts()
	fleet := make([]*Class, len(l.Classes))
	for k := range fleet {
		fleet[k] = &l.Classes[k]
	}
	choice := func(d draft) int {
		switch {
		case len(d.classes) == 1, d.classes != nil && d.knownSize() > 0:
			return 0
		case d.classes != nil:
			return 1
		case d.knownSize() > 0:
			return 2
		}
		return 3
	}
	for round := range 4 {
		for i, d := range drafts {
			if choice(d) != round {
				continue
			}
			options, size := d.classes, d.knownSize()
			if options == nil {
				options = fleet
			}
			fits := func(c *Class) bool { return size == 0 || c.Size == size && (d.classes != nil || c.isShip()) }
			at := slices.IndexFunc(options, func(c *Class) bool { return fits(c) && left[c] > 0 })
			if at < 0 && d.classes != nil {
				at = max(0, slices.IndexFunc(options, fits))
			}
			if at >= 0 {
				classes[i] = options[at]
				left[options[at]]--
			}
		}
	}
	return classes
}

func (c *Class) isShip() bool { return c.Role == ship || c.Role == submarine }

// finish makes a piece of a draft and the class that was found for it.
func (l *list) finish(d draft, c *Class) (Piece, error) {
	piece, size := Piece{Cells: d.cells, Line: d.line}, d.knownSize()
	switch {
	case c == nil && size == 0:
		return piece, l.refuseAt(d.line, "no-size", d.cells)
	case d.borrowed && size != 0 && size != c.Size:
		return piece, OnLine(d.line, l.NoClass(d.name))
	case d.classes != nil || size == 0: // otherwise the board chooses, by shape too
		piece.Class, size = c.Name, cmp.Or(size, c.Size)
	}
	switch step := d.way.step; {
	case !d.way.headed():
	case len(d.cells) > 1:
		if along := geom.Sub(d.cells[1], d.cells[0]); !geom.InLine(d.cells) || (along.Row == 0) != (step.Row == 0) {
			return piece, l.refuseAt(d.line, "direction", d.cells)
		}
	default:
		if piece.Cells = ray(d.cells[0], step, min(size, geom.MaxSide+1)); !l.Contains(piece.Cells[len(piece.Cells)-1]) {
			return piece, l.refuseAt(d.line, "past-edge", d.cells, "n", strconv.Itoa(size))
		}
	}
	for _, want := range []int{d.way.size, d.size} {
		if want != 0 && want != len(piece.Cells) {
			return piece, l.refuseAt(d.line, "size", piece.Cells, "n", strconv.Itoa(len(piece.Cells)), "want", strconv.Itoa(want))
		}
	}
	return piece, nil
}
