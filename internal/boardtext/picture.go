package boardtext

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Reading a board from a picture.

// readPicture reads the grids in one or more texts. Of several, such as a
// player's own and foreign grids, the board is the one so captioned, or else
// the only one that can have the whole fleet.
func readPicture(rules *Rules, texts ...[]textscan.Line) (Result, error) {
	var grids [][]row
	for _, lines := range texts {
		lines, err := tidied(rules, lines)
		if err != nil {
			return Result{}, err
		}
		grids = append(grids, separateGrids(rules, textscan.Table(lines))...)
	}
	if len(texts) == 1 && len(grids) == 2 {
		if own, ok := ownByCaptions(texts[0]); ok {
			grids = grids[own : own+1]
		}
	}
	first, err := pictureIn(rules, grids[0])
	var best []Piece
	if err == nil {
		best, err = first.read()
	}
	// A fault in a grid that may have all the fleet's cells does not make another the board.
	mayBeFull := func() bool {
		if first == nil {
			return len(texts) == 1
		}
		return first.inPlay() != nil || first.without(first.waterMarks()).hasAllDecks()
	}
	for _, rows := range grids[1:] {
		var pieces []Piece
		if p, err := pictureIn(rules, rows); err == nil {
			pieces, _ = p.read()
		}
		switch _, differ := firstDifference(best, pieces); {
		case rules.isWhole(pieces) && !rules.isWhole(best) && !mayBeFull():
			best, err = pieces, nil
		case differ && rules.isWhole(pieces), differ && len(pieces) > 0 && err == nil && !rules.isWhole(best):
			return Result{}, textscan.Refuse(0, "two-grids")
		}
	}
	return Result{Pieces: best}, err
}

func pictureIn(rules *Rules, rows []row) (*picture, error) {
	f := frameOf(rules, rows)
	headed := slices.ContainsFunc(rows, func(r row) bool { return f.isHeader(r, len(rows)) })
	rows, err := f.cells(rows)
	if err != nil {
		return nil, err
	}
	p := &picture{Rules: rules, headed: headed, marks: make([]string, rules.Size()), typed: make([]string, rules.Size()), lines: make([]int, rules.Size())}
	for r, row := range rows {
		for col, cell := range row.Cells {
			at := geom.Point{Col: col, Row: r}
			if f.turned {
				at = geom.Point{Col: r, Row: col}
			}
			p.typed[p.Cell(at)], p.marks[p.Cell(at)], p.lines[p.Cell(at)] = cell, fold.Mark(cell), row.Number
		}
	}
	p.markLand()
	return p, nil
}

// read tells water from pieces, and splits the pieces.
func (p *picture) read() ([]Piece, error) {
	if q := p.inPlay(); q != nil {
		if pieces, err := q.piecesInPlay(); pieces != nil || err != nil {
			return pieces, err
		}
	}
	water := p.waterMarks()
	for c, mark := range p.marks {
		if !water[mark] && !isPieceMark(mark) {
			return nil, p.refuseAt(p.lines[c], "mark", []geom.Point{p.Point(geom.Cell(c))}, "input", p.typed[c])
		}
	}
	// A mark that could be water or a ship gets its likelier meaning, unless
	// only the other gives the whole fleet.
	pieces, err := p.without(water).pieces()
	for _, marks := range append(strings.Split(twoWayMarks+oceanMarks, ""), "⬜⬛") { // a dark theme swaps these two
		if p.isWhole(pieces) || !slices.ContainsFunc(p.marks, func(mark string) bool { return isOneOf(mark, marks) }) {
			continue
		}
		swapped := maps.Clone(water)
		for mark := range strings.SplitSeq(marks, "") {
			swapped[mark] = !water[mark]
		}
		if q := p.without(swapped); q.hasAllDecks() {
			if other, err := q.pieces(); err == nil {
				return other, nil
			}
		}
	}
	return pieces, err
}

// picture is a grid of marks, to be split into pieces.
type picture struct {
	*Rules
	marks   []string // by cell; "" is water
	typed   []string // by cell, before folding
	lines   []int    // by cell
	headed  bool     // its columns are labelled
	uses    map[string]int
	vital   string // the mark of vital cells, if they have one
	printed bool   // render could have drawn it

	shown []string // by cell, in a grid in play: a fill, or a key of playMarks
	moved bool     // a ship in play has lost a deck
}

func countUses(marks []string) map[string]int {
	uses := map[string]int{}
	for _, mark := range marks {
		uses[mark]++
	}
	return uses
}

// landMark stands on each cell that was drawn as land.
const landMark = "land"

// markLand finds the land. Any mark will do that is on all of it, and nowhere else.
func (p *picture) markLand() {
	if len(p.Land) == 0 {
		return
	}
	first := p.markAt(p.Land[0])
	isOwn := countUses(p.marks)[first] == len(p.Land) && !slices.ContainsFunc(p.Land, func(at geom.Point) bool { return p.markAt(at) != first })
	for _, at := range p.Land {
		if isOwn || isOneOf(p.markAt(at), landMarks) {
			p.marks[p.Cell(at)] = landMark
		}
	}
}

// waterMarks tells which of the picture's marks are likely no pieces.
func (p *picture) waterMarks() map[string]bool {
	uses := countUses(p.marks)
	delete(uses, landMark)
	water, sea, numbered := map[string]bool{landMark: true}, 0, true
	for mark, n := range uses {
		if water[mark] = mark == "" || isWater(mark); water[mark] {
			sea += n
		} else {
			numbered = numbered && textscan.IsDigits(mark)
		}
	}
	if sea == 0 { // elsewhere these marks are pieces
		water[slices.MaxFunc(append([]string{""}, strings.Split(oceanMarks, "")...), func(a, b string) int { return uses[a] - uses[b] })] = true
	}
	water["0"] = !numbered || uses["0"] > p.longest() || uses["0"] == sea
	water["□"] = uses["·"] == 0 && uses["□"]*2 > sea || uses["■"] == 0 && uses["□"] > uses["·"]
	return water
}

// without returns the picture with its water left blank.
func (p *picture) without(water map[string]bool) *picture {
	q := p.mapped(func(mark string) string {
		if water[mark] {
			return ""
		}
		return mark
	})
	vitals := 0
	for _, c := range p.Classes {
		if c.Vital != nil {
			vitals += c.Count
		}
	}
	for _, mark := range strings.Split(vitalMarks, "") {
		if n := q.uses[mark]; n > 0 && n <= vitals && q.vital == "" {
			q.vital = mark
		}
	}
	for _, set := range charsets {
		isForeign := func(mark string) bool {
			return mark != q.vital && !slices.Contains(set.fills, mark) &&
				!slices.ContainsFunc(p.Classes, func(c Class) bool { return isOneOf(mark, roleMarks[c.Role]) })
		}
		hasOtherWater := slices.ContainsFunc(p.marks, func(mark string) bool { return water[mark] && mark != set.water && mark != landMark })
		// People draw with the other marks of ASCII too, but then not with # beside them.
		isTyped := set.fills[0] == anyDeck && q.uses[anyDeck] == 0
		if !hasOtherWater && !isTyped && !slices.ContainsFunc(slices.Collect(maps.Keys(q.uses)), isForeign) {
			q.printed = true
		}
	}
	return q
}

func (p *picture) mapped(change func(mark string) string) *picture {
	q := *p
	q.marks = make([]string, len(p.marks))
	for c, mark := range p.marks {
		q.marks[c] = change(mark)
	}
	q.uses = countUses(q.marks)
	delete(q.uses, "")
	return &q
}

// hasAllDecks reports whether the marks are just as many as the fleet's cells.
func (p *picture) hasAllDecks() bool {
	spare := 0
	for _, n := range p.uses {
		spare += n
	}
	for _, c := range p.Classes {
		spare -= c.Size * c.Count
	}
	return spare == 0
}

func (p *picture) markAt(at geom.Point) string {
	if !p.Contains(at) {
		return ""
	}
	return p.marks[p.Cell(at)]
}

// pieces takes the plainest way of reading the picture that gives a legal
// board, provided that it gives only one.
func (p *picture) pieces() ([]Piece, error) {
	// Where damage hides some fills, the rest do not show where a ship ends.
	damaged := slices.ContainsFunc(strings.Split(damageMarks, ""), func(mark string) bool { return p.uses[mark] > 0 }) &&
		slices.ContainsFunc(charsets, func(set charset) bool { return p.uses[set.fills[0]] > 0 })
	merged := p.mapped(func(mark string) string {
		if isOneOf(mark, deckMarks) || damaged && isOneOf(mark, colourMarks+"□") {
			return anyDeck
		}
		return mark
	})
	if pieces, ok := p.asDrawn(!damaged && len(merged.uses) < len(p.uses)); ok {
		return pieces, nil
	}
	lettered := len(merged.uses) > 1
	readings := []reading{{whole: true, byMarks: true}, {byMarks: true}, {whole: true}, {}}
	for _, r := range readings {
		if r.whole && !lettered {
			continue
		}
		if pieces, err := merged.sole(r); pieces != nil || err != nil {
			return merged.relabelled(pieces, func(cells []geom.Point, c *Class) bool { return merged.names(merged.markAt(cells[0]), c) }), err
		}
	}
	return nil, merged.fault()
}

// sole gives the one board that a reading finds, or nil if it finds none.
func (p *picture) sole(r reading) ([]Piece, error) {
	switch found, finished := p.split(r, searchEffort); {
	case !finished:
		return nil, textscan.Refuse(0, "tangled")
	case len(found) > 1:
		first, _ := firstDifference(found[0], found[1])
		return nil, p.refuseAt(first.Line, "picture-unsure", first.Cells[:1])
	case len(found) == 1:
		return append([]Piece{}, found[0]...), nil // an empty board is one too
	}
	return nil, nil
}

// asDrawn reads a picture in which each patch of one mark is one piece, as
// render draws it, or as someone does who mixes the marks for any ship.
func (p *picture) asDrawn(mixed bool) ([]Piece, bool) {
	var readings []reading
	if p.printed {
		readings = append(readings, reading{exact: true, byFill: true})
	}
	if p.printed || mixed {
		readings = append(readings, reading{exact: true})
	}
	// People draw with # alone too, and they let ships touch.
	sure := p.printed && (p.uses[anyDeck] == 0 || len(p.uses) > 1)
	for _, r := range readings {
		if found, finished := p.split(r, searchEffort); finished && len(found) == 1 && (sure || p.isWhole(found[0])) {
			return found[0], true
		}
	}
	return nil, false
}

// names reports whether a mark looks as if it stood for the class.
func (p *picture) names(mark string, c *Class) bool {
	if mark == anyDeck || len(p.uses) == 1 && p.uses[mark] > c.Size || p.uses[mark] > c.Count*c.Size {
		return false
	}
	return strings.HasPrefix(fold.Mark(c.Name), mark) || isOneOf(mark, roleMarks[c.Role])
}

// fault explains a picture that no reading fits, by placing its patches as they are.
func (p *picture) fault() error {
	if p.vital != "" {
		return textscan.Refuse(0, "no-split")
	}
	var pieces []Piece
	left := p.counts()
	for _, patch := range p.patches() {
		piece := Piece{Cells: patch, Line: p.lines[p.Cell(patch[0])]}
		for k := range p.Classes {
			if c := &p.Classes[k]; piece.Class == "" && left[c] > 0 && c.Special && c.Size == len(patch) && p.names(p.markAt(patch[0]), c) {
				piece.Class = c.Name
				left[c]--
			}
		}
		pieces = append(pieces, piece)
	}
	_, err := p.Place(pieces)
	return cmp.Or[error](err, textscan.Refuse(0, "no-split"))
}

// relabelled gives a ship the class that its marks name, among classes that
// differ in name alone.
func (p *picture) relabelled(pieces []Piece, names func([]geom.Point, *Class) bool) []Piece {
	var named, rest []Piece
	for _, piece := range pieces {
		given, k := p.classNamed(piece.Class), 0
		for k < len(p.Classes) && (!p.alike(given, &p.Classes[k]) || !names(piece.Cells, &p.Classes[k])) {
			k++
		}
		switch {
		case k < len(p.Classes):
			named = append(named, Piece{p.Classes[k].Name, piece.Cells, piece.Line})
		case given.Special:
			named = append(named, piece)
		default:
			rest = append(rest, Piece{"", piece.Cells, piece.Line})
		}
	}
	if len(named) == 0 {
		return pieces
	}
	slices.SortFunc(rest, func(a, b Piece) int { return geom.Compare(a.Cells[0], b.Cells[0]) })
	if better, err := p.Place(append(named, rest...)); err == nil {
		return better
	}
	return pieces
}

// alike reports whether nothing in play tells two classes apart but their names.
func (r *Rules) alike(a, b *Class) bool {
	return a == b || !a.Special && !b.Special && a.Size == b.Size && !r.Hooked && a.Vital == nil && b.Vital == nil &&
		slices.EqualFunc(a.Forms, b.Forms, slices.Equal)
}
