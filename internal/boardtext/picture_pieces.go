package boardtext

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Choosing how to split a picture whose water is blank.

// pieces takes the plainest way of splitting that gives a legal board, provided that it gives only one.
func (p *picture) pieces() ([]Piece, error) {
	// Where damage hides some fills, the rest do not show where a ship ends.
	damaged := p.usesAny(damageMarks) && p.usesAny(firstFills)
	merged := p.mapped(func(mark string) string {
		if isOneOf(mark, deckMarks) || damaged && isOneOf(mark, colourMarks+"□") {
			return anyDeck
		}
		return mark
	})
	mixesDeckMarks := !damaged && len(merged.uses) < len(p.uses)
	if pieces, ok := p.asDrawn(mixesDeckMarks); ok {
		return pieces, nil
	}
	for _, rule := range []splitRule{{whole: true, byMarks: true}, {byMarks: true}, {whole: true}, {}} {
		if rule.whole && len(merged.uses) <= 1 {
			continue
		}
		if pieces, err := merged.onlySplit(rule); pieces != nil || err != nil {
			return merged.renamed(pieces, merged.isMarkedAs), err
		}
	}
	return nil, merged.fault()
}

func (p *picture) usesAny(marks string) bool {
	return strings.ContainsFunc(marks, func(mark rune) bool { return p.uses[string(mark)] > 0 })
}

// onlySplit gives the one board that a rule finds, or nil if it finds none.
func (p *picture) onlySplit(rule splitRule) ([]Piece, error) {
	switch found, finished := p.split(rule, searchEffort); {
	case !finished:
		return nil, textscan.Refuse(0, "tangled")
	case len(found) > 1:
		first := firstDifference(found[0], found[1])
		return nil, p.refuseAt(first.Line, "picture-unsure", first.Cells[:1])
	case len(found) == 1:
		return append([]Piece{}, found[0]...), nil // an empty board is one too
	}
	return nil, nil
}

// asDrawn reads a picture in which each patch of one mark is one piece, as
// render draws it, or as someone does who mixes the marks for any ship.
func (p *picture) asDrawn(mixesDeckMarks bool) ([]Piece, bool) {
	var rules []splitRule
	if p.printed {
		rules = append(rules, splitRule{exact: true, byFill: true})
	}
	if p.printed || mixesDeckMarks {
		rules = append(rules, splitRule{exact: true})
	}
	// People draw with # alone too, and they let ships touch.
	sure := p.printed && (p.uses[anyDeck] == 0 || len(p.uses) > 1)
	for _, rule := range rules {
		if pieces, _ := p.onlySplit(rule); pieces != nil && (sure || p.isWhole(pieces)) {
			return pieces, true
		}
	}
	return nil, false
}

// standsFor reports whether a mark looks as if it stood for the class.
func (p *picture) standsFor(mark string, c *Class) bool {
	isForAllShips := mark == anyDeck || len(p.uses) == 1 && p.uses[mark] > c.Size
	if isForAllShips || p.uses[mark] > c.Count*c.Size {
		return false
	}
	return strings.HasPrefix(fold.Mark(c.Name), mark) || c.hasRoleMark(mark)
}

func (p *picture) isMarkedAs(cells []geom.Point, c *Class) bool {
	return p.standsFor(p.markAt(cells[0]), c)
}

// fault explains a picture that no rule splits, by placing its patches as they are.
func (p *picture) fault() error {
	noSplit := textscan.Refuse(0, "no-split")
	if p.vital != "" {
		return noSplit
	}
	var pieces []Piece
	fleet := p.fleet()
	left := p.counts()
	for _, patch := range p.patches() {
		piece := Piece{Cells: patch, Line: p.lines[p.Cell(patch[0])]}
		at := slices.IndexFunc(fleet, func(c *Class) bool {
			return left[c] > 0 && c.Special && c.Size == len(patch) && p.isMarkedAs(patch, c)
		})
		if at >= 0 {
			piece.Class = fleet[at].Name
			left[fleet[at]]--
		}
		pieces = append(pieces, piece)
	}
	_, err := p.Place(pieces)
	return cmp.Or[error](err, noSplit)
}

// renamed gives a ship the class that its marks name, among classes that differ in name alone.
func (p *picture) renamed(pieces []Piece, isMarkedAs func([]geom.Point, *Class) bool) []Piece {
	var named, rest []Piece
	fleet := p.fleet()
	for _, piece := range pieces {
		given := p.classNamed(piece.Class)
		at := slices.IndexFunc(fleet, func(c *Class) bool { return p.alike(given, c) && isMarkedAs(piece.Cells, c) })
		switch {
		case at >= 0:
			named = append(named, Piece{fleet[at].Name, piece.Cells, piece.Line})
		case given.Special:
			named = append(named, piece)
		default:
			rest = append(rest, Piece{"", piece.Cells, piece.Line})
		}
	}
	if len(named) == 0 {
		return pieces
	}
	slices.SortFunc(rest, comparePieces)
	if better, err := p.Place(append(named, rest...)); err == nil {
		return better
	}
	return pieces
}
