package seabattle

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/typed"
)

// Reading a board from a picture.

// anyDeck is the one form of all the marks that mean just "a ship".
const anyDeck = "#"

// roleMarks are the marks that can name a special piece, beside its initial.
// They are as typed.Fold leaves them.
var roleMarks = map[Role]string{Mine: "mo*○◯●💣", Minesweeper: "wt^△▲", Submarine: "suп◇◆♦"}

// picture is a grid of marks, to be split into pieces.
type picture struct {
	v     *Variant
	lines []int    // by row
	marks []string // by cell; "" is water
	uses  map[string]int
	// groups are the cells of one mark that are joined as a piece could be.
	groups [][]Coord
}

func parsePicture(v *Variant, lines []typed.Line) (*Board, error) {
	frame := typed.Frame{Width: v.width, Height: v.height}
	for _, scheme := range append(Schemes(), v.Scheme()) {
		frame.Alphabets = append(frame.Alphabets, typed.Alphabet(scheme))
	}
	rows, err := frame.Picture(lines)
	if err != nil {
		return nil, err
	}
	p, err := newPicture(v, rows)
	if err != nil {
		return nil, err
	}
	b, err := p.board()
	if err != nil {
		return nil, err
	}
	return b, b.complete()
}

func newPicture(v *Variant, rows []typed.Row) (*picture, error) {
	p := &picture{v: v, uses: map[string]int{}}
	water := waterIn(rows)
	for r, row := range rows {
		p.lines = append(p.lines, row.Number)
		for col, cell := range row.Cells {
			mark := typed.Fold(cell)
			switch symbol, _ := utf8.DecodeRuneInString(mark); {
			case mark == "" || mark == water || typed.IsWater(mark):
				mark = ""
			case typed.IsDeck(mark):
				mark = anyDeck
			case !unicode.IsLetter(symbol) && !unicode.IsDigit(symbol) && !strings.Contains(roleMarks[Mine]+roleMarks[Minesweeper]+roleMarks[Submarine], mark):
				at := Coord{col, r}
				return nil, onLine(row.Number, refuse(ErrSyntax, "%s: %q is a mark for neither ship nor water: use # and a dot", v.spell(at), cell).at(at))
			}
			p.marks = append(p.marks, mark)
			p.uses[mark]++
		}
	}
	delete(p.uses, "")
	p.findGroups()
	return p, nil
}

// waterIn tells what stands for water in a picture that has no sure mark for it.
// Elsewhere these marks are pieces.
func waterIn(rows []typed.Row) string {
	uses := map[string]int{}
	for _, row := range rows {
		for _, cell := range row.Cells {
			if cell == "" || typed.IsWater(cell) {
				return ""
			}
			uses[typed.Fold(cell)]++
		}
	}
	return slices.MaxFunc([]string{"", "o", "w", "*", "○"}, func(a, b string) int { return uses[a] - uses[b] })
}

func (p *picture) markAt(c Coord) string {
	if !p.v.Contains(c) {
		return ""
	}
	return p.marks[p.v.cellOf(c)]
}

func (p *picture) findGroups() {
	steps := sideSteps
	for k := range p.v.classes {
		if c := &p.v.classes[k]; c.Shape == Joined || c.Shape == Listed {
			steps = ringSteps
		}
	}
	seen := make([]bool, len(p.marks))
	for first, mark := range p.marks {
		if mark == "" || seen[first] {
			continue
		}
		group := []Coord{p.v.coordOf(cell(first))}
		seen[first] = true
		for i := 0; i < len(group); i++ {
			for _, step := range steps {
				if next := group[i].plus(step); p.markAt(next) == mark && !seen[p.v.cellOf(next)] {
					group, seen[p.v.cellOf(next)] = append(group, next), true
				}
			}
		}
		p.groups = append(p.groups, sortedCoords(group))
	}
}

// names reports whether a mark looks as if it stood for the class.
func (p *picture) names(mark string, c *class) bool {
	if mark == anyDeck || len(p.uses) == 1 && p.uses[mark] > c.Size || p.uses[mark] > c.Count*c.Size {
		return false
	}
	return strings.HasPrefix(typed.Fold(c.Name), mark) || strings.Contains(roleMarks[c.Role], mark)
}

// board takes the plainest way of reading the picture that gives a legal board,
// provided that it gives only one.
func (p *picture) board() (*Board, error) {
	lettered := len(p.uses) > 1
	for _, r := range []pictureReading{
		{whole: lettered, byMarks: true}, {byMarks: true}, {whole: lettered}, {},
	} {
		r.picture, r.board, r.effort = p, NewBoard(p.v), pictureEffort
		r.missing = r.board.missing(p.v)
		r.cover(0, 0)
		switch {
		case r.effort < 0:
			return nil, refuse(ErrSyntax, "the picture is too tangled to split into pieces: %s", pictureAdvice)
		case len(r.found) == 1:
			return p.relabelled(r.found[0]), nil
		case len(r.found) > 1:
			at := firstDifference(r.found[0], r.found[1])
			return nil, onLine(p.lines[at.Row], refuse(ErrSyntax,
				"the picture splits into ships in more than one way, first at %s: %s", p.v.spell(at), pictureAdvice).at(at))
		}
	}
	return nil, p.fault()
}

const (
	pictureAdvice = "give each piece its own letter (the initial for a special piece), or use a list"
	// pictureEffort bounds one reading's work, at a tenth of a second or so.
	pictureEffort = 2_000_000
	placeEffort   = 32
)

// fault explains a picture that no reading fits, by placing its groups as they are.
func (p *picture) fault() error {
	b := NewBoard(p.v)
	for _, group := range p.groups {
		name := ""
		for k, missing := range b.missing(p.v) {
			if c := &p.v.classes[k]; name == "" && missing > 0 && c.Special() && c.Size == len(group) && p.names(p.markAt(group[0]), c) {
				name = c.Name
			}
		}
		if err := b.Place(name, group...); err != nil {
			return onLine(p.lines[group[0].Row], err)
		}
	}
	return refuse(ErrSyntax, "the picture cannot be split into pieces: %s", pictureAdvice)
}

// relabelled gives a ship the class that its letter names, among classes that
// differ in name alone.
func (p *picture) relabelled(b *Board) *Board {
	var named, rest []Piece
	for _, piece := range b.Pieces() {
		given := &p.v.classes[p.v.byName[piece.Class]]
		k := 0
		for k < len(p.v.classes) && (!p.alike(given, &p.v.classes[k]) || !p.names(p.markAt(piece.Cells[0]), &p.v.classes[k])) {
			k++
		}
		switch {
		case k < len(p.v.classes):
			named = append(named, Piece{p.v.classes[k].Name, piece.Cells})
		case given.Special():
			named = append(named, piece)
		default:
			rest = append(rest, Piece{Cells: piece.Cells})
		}
	}
	slices.SortFunc(rest, func(a, b Piece) int { return a.Cells[0].Compare(b.Cells[0]) })
	if better, err := boardOf(p.v, append(named, rest...)); err == nil && len(named) > 0 {
		return better
	}
	return b
}

// alike reports whether nothing in play tells two classes apart but their names.
func (p *picture) alike(a, b *class) bool {
	return a == b || !a.Special() && !b.Special() && a.Size == b.Size && p.v.rules.Placement == nil &&
		slices.EqualFunc(a.forms, b.forms, slices.Equal)
}

// pictureReading is a search for the boards that a picture can mean.
type pictureReading struct {
	whole bool // a group is one piece
	// byMarks: a mark that names a special class is that class, and a special
	// piece of one cell has such a mark.
	byMarks bool

	*picture
	board   *Board
	missing []int
	effort  int
	found   []*Board // at most two
}

// cover goes on from a group's cell, which is the first that may be bare.
func (r *pictureReading) cover(group, index int) {
	for group < len(r.groups) && r.board.at(r.v.cellOf(r.groups[group][index])) != nil {
		if index++; index == len(r.groups[group]) {
			group, index = group+1, 0
		}
	}
	if group == len(r.groups) {
		r.found = append(r.found, r.board.Clone())
		return
	}
	bare := r.groups[group][index:]
	for _, k := range r.classesFor(r.markAt(bare[0])) {
		c := &r.v.classes[k]
		for _, cells := range r.shapes(c, bare) {
			if r.effort -= placeEffort + len(r.board.pieces)/8; r.effort < 0 || len(r.found) > 1 {
				return
			}
			if r.board.Place(c.Name, cells...) == nil {
				r.missing[k]--
				r.cover(group, index)
				r.missing[k]++
				r.board.takeBack()
			}
		}
	}
}

// classesFor lists the missing classes that a mark may stand for, one of each kind.
func (r *pictureReading) classesFor(mark string) []int {
	var named, others []int
	for _, k := range r.v.bySize {
		c := &r.v.classes[k]
		switch {
		case r.byMarks && c.Special() && r.names(mark, c):
			named = append(named, k)
		case r.missing[k] == 0, r.byMarks && c.Special() && c.Size == 1:
		case !slices.ContainsFunc(others, func(other int) bool { return r.alike(c, &r.v.classes[other]) }):
			others = append(others, k)
		}
	}
	r.effort -= len(r.v.classes) * (1 + len(others)/4)
	// A role's own mark goes before an initial: m is a mine before it is a minesweeper.
	isRole := func(k int) bool { return strings.Contains(roleMarks[r.v.classes[k].Role], mark) }
	if slices.ContainsFunc(named, isRole) {
		named = slices.DeleteFunc(named, func(k int) bool { return !isRole(k) })
	}
	if len(named) > 0 {
		return named
	}
	return others
}

// shapes lists the ways for a class to cover the first of a group's remaining cells.
func (r *pictureReading) shapes(c *class, group []Coord) (shapes [][]Coord) {
	mark := r.markAt(group[0])
	isBare := func(at Coord) bool { return r.markAt(at) == mark && r.board.at(r.v.cellOf(at)) == nil }
	if r.whole && mark != anyDeck && !r.names(mark, c) {
		return [][]Coord{group}
	}
	if c.Shape == Joined {
		return r.blobs(c, group, isBare)
	}
	for _, form := range c.forms {
		cells := make([]Coord, len(form))
		for i, at := range form {
			cells[i] = group[0].plus(at.minus(form[0]))
		}
		if r.effort--; !slices.ContainsFunc(cells, func(at Coord) bool { return !isBare(at) }) {
			shapes = append(shapes, cells)
		}
	}
	return shapes
}

// blobs lists the joined shapes of a class that hold the group's first cell.
func (r *pictureReading) blobs(c *class, group []Coord, isBare func(Coord) bool) (shapes [][]Coord) {
	bare := slices.DeleteFunc(slices.Clone(group), func(at Coord) bool { return !isBare(at) })
	r.effort -= len(group)
	mayTouch := func(c Class) bool { return c.MayTouch }
	if len(bare) <= c.Size || r.v.Spacing() == Apart && !slices.ContainsFunc(r.v.rules.Fleet, mayTouch) {
		return [][]Coord{bare}
	}
	// Each cell of the edge is taken, or else left out for good.
	var grow func(shape, edge, seen []Coord)
	grow = func(shape, edge, seen []Coord) {
		if r.effort -= len(seen); len(shape) == c.Size {
			shapes = append(shapes, slices.Clone(shape))
			return
		}
		for _, step := range ringSteps {
			if next := shape[len(shape)-1].plus(step); isBare(next) && !slices.Contains(seen, next) {
				edge, seen = append(slices.Clip(edge), next), append(slices.Clip(seen), next)
			}
		}
		for i := 0; i < len(edge) && r.effort >= 0; i++ {
			grow(append(shape, edge[i]), edge[i+1:], seen)
		}
	}
	grow(bare[:1:1], nil, bare[:1])
	return shapes
}
