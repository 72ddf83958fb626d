package seabattle

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/arrange"
	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// Board is one player's own grid while the fleet is being placed. Whatever is
// on it is legal, though pieces may be missing. Changing a board changes no game
// that was started on it.
type Board struct {
	v       *Variant
	placed  *engine.Placement
	flights []Flight // planned, for Suppose
}

// Piece is a ship, a mine or any other piece, and where it stands.
type Piece struct {
	Class string  `json:"class"`
	Cells []Coord `json:"cells"`
}

// NewBoard returns an empty board.
func NewBoard(v *Variant) *Board {
	v = v.orEmpty()
	return &Board{v: v, placed: &v.board.Empty}
}

// RandomBoard returns a complete board, as [Board.Fill] makes it.
func RandomBoard(v *Variant, rng *rand.Rand) (*Board, error) {
	b := NewBoard(v)
	if err := b.Fill(rng); err != nil {
		return nil, err
	}
	return b, nil
}

// noBoard stands in for a nil or zero Board, where no error can be returned.
var noBoard = NewBoard(nil)

func (b *Board) orEmpty() *Board {
	if b == nil || b.v == nil {
		return noBoard
	}
	return b
}

func (b *Board) usable() error {
	if b == nil || b.v == nil {
		return errUnset("board", "NewBoard, RandomBoard or ParseBoard")
	}
	return b.v.usable()
}

// Variant is the rules that the board follows.
func (b *Board) Variant() *Variant { return b.orEmpty().v }

// Place puts a piece on the given cells, in any order; [Line] gives a straight
// run. The class "" takes the first missing ship of that size.
func (b *Board) Place(class string, cells ...Coord) error {
	p, err := b.validate(class, cells)
	if err == nil {
		b.placed = engine.NewPlacement(&b.v.board, append(slices.Clip(b.placed.Pieces), p))
	}
	return err
}

// Check returns the error that Place would, and changes nothing.
func (b *Board) Check(class string, cells ...Coord) error {
	_, err := b.validate(class, cells)
	return err
}

func (b *Board) validate(class string, cells []Coord) (engine.Piece, error) {
	if err := b.usable(); err != nil {
		return engine.Piece{}, err
	}
	p, err := b.v.readPiece(b.placed, class, cells)
	if err == nil && b.v.rules.Placement != nil {
		err = b.v.askPlacement(b.v.exportPiece(&p))
	}
	return p, err
}

// readPiece checks all but the placement hook for a piece that is to join others.
func (v *Variant) readPiece(placed *engine.Placement, name string, coords []Coord) (p engine.Piece, err error) {
	if p.Class, err = v.classIndex(name); err != nil {
		return p, err
	}
	if p.Cells, err = v.cellsOf(coords); err != nil {
		return p, err
	}
	if len(coords) == 0 {
		return p, refuse(ErrShape, "a piece needs at least one cell").of(name)
	}
	missing, points := placed.Missing(&v.board), geom.Convert[geom.Point](coords)
	if p.Class == noClass {
		if p.Class = v.firstShipFor(points, missing); p.Class == noClass {
			return p, refuse(ErrNotInFleet, "%s: no %d-deck ship is left to place", v.formatCells(coords...), len(coords)).
				at(coords...).because("none-left", "n", len(coords))
		}
	}
	c := &v.rules.Fleet[p.Class]
	switch {
	case missing[p.Class] == 0:
		return p, refuse(ErrNotInFleet, "%s: no %q is left to place", v.formatCells(coords...), c.Name).at(coords...).of(c.Name)
	case len(coords) != c.Size:
		return p, refuse(ErrShape, "%s: a %q has size %d, not %d", v.formatCells(coords...), c.Name, c.Size, len(coords)).at(coords...).of(c.Name)
	}
	form, ok := v.board.Classes[p.Class].FormOf(points)
	if p.Vital = form.Vital; !ok {
		return p, refuse(ErrShape, "%s is not a shape that a %q may take (%v)", v.formatCells(coords...), c.Name, c.Shape).at(coords...).of(c.Name)
	}
	return p, v.checkRoom(placed, &p)
}

// firstShipFor picks the first missing ship that may take these cells or,
// failing that, the first of their size.
func (v *Variant) firstShipFor(points []geom.Point, missing []int) int {
	first := noClass
	for k := range v.board.Classes {
		c := &v.board.Classes[k]
		if missing[k] == 0 || c.Size != len(points) || !c.Ship {
			continue
		}
		if _, ok := c.FormOf(points); ok {
			return k
		}
		if first == noClass {
			first = k
		}
	}
	return first
}

// checkRoom is an error if p is on land, overlaps a piece or breaks the spacing.
func (v *Variant) checkRoom(placed *engine.Placement, p *engine.Piece) error {
	inTheWay := func(sentinel error, verb string, c cell, other *engine.Piece) error {
		at, blocker := v.coordOf(c), v.exportPiece(other)
		err := refuse(sentinel, "%s %s the %q at %s", v.formatCells(at), verb, blocker.Class, v.formatCells(blocker.Cells...))
		err.Other = blocker
		return err.at(at).of(v.className(p.Class))
	}
	for _, c := range p.Cells {
		if v.board.IsLand(c) {
			return v.errLand(v.coordOf(c)).of(v.className(p.Class))
		}
		if other := placed.At(c); other != nil {
			return inTheWay(ErrOverlap, "overlaps", c, other)
		}
	}
	for _, c := range p.Cells {
		if other := placed.TooClose(&v.board, p.Class, c); other != nil {
			return inTheWay(ErrTouching, "touches", c, other)
		}
	}
	return nil
}

// askStoredPlacement is askPlacement for a piece that was judged when it was
// placed, so that a view can be read without the code of the hook.
func (v *Variant) askStoredPlacement(p *engine.Piece) error {
	if v.rules.Placement == nil || hookcodec.IsAbsent(v.rules.Placement) {
		return nil
	}
	return v.askPlacement(v.exportPiece(p))
}

// storedBoard places pieces that were stored. Place names the nth for an error.
func storedBoard(v *Variant, pieces []Piece, place func(n int) string) (*Board, error) {
	draft := v.board.Empty.Draft()
	for i, piece := range pieces {
		p, err := v.readPiece(&draft.Placement, piece.Class, piece.Cells)
		if err == nil {
			err = v.askStoredPlacement(&p)
		}
		if err != nil {
			return nil, within(place(i), err)
		}
		draft.Add(p)
	}
	return &Board{v: v, placed: engine.NewPlacement(&v.board, draft.Pieces)}, nil
}

func (v *Variant) exportPiece(p *engine.Piece) Piece {
	return Piece{v.className(p.Class), v.coordsOf(p.Cells)}
}

func (v *Variant) exportPieces(placed *engine.Placement) []Piece {
	pieces := make([]Piece, len(placed.Pieces))
	for i := range pieces {
		pieces[i] = v.exportPiece(&placed.Pieces[i])
	}
	return pieces
}

// Remove takes the piece that covers a cell off the board, and returns it.
func (b *Board) Remove(at Coord) (Piece, error) {
	if err := b.usable(); err != nil {
		return Piece{}, err
	}
	if !b.v.Contains(at) {
		return Piece{}, b.v.errOffBoard(at)
	}
	p, ok := b.PieceAt(at)
	if !ok {
		return Piece{}, refuse(ErrNotInFleet, "there is no piece at %s", b.v.formatCells(at)).at(at)
	}
	covers := func(p engine.Piece) bool { return slices.Contains(p.Cells, b.v.cellOf(at)) }
	b.placed = engine.NewPlacement(&b.v.board, slices.DeleteFunc(slices.Clone(b.placed.Pieces), covers))
	return p, nil
}

// PieceAt returns the piece that covers a cell, if there is one.
func (b *Board) PieceAt(at Coord) (Piece, bool) {
	if b = b.orEmpty(); b.v.Contains(at) {
		if p := b.placed.At(b.v.cellOf(at)); p != nil {
			return b.v.exportPiece(p), true
		}
	}
	return Piece{}, false
}

// Pieces lists the pieces in the order of the fleet's classes, and within a
// class in reading order. Each piece's cells are in reading order too.
func (b *Board) Pieces() []Piece {
	b = b.orEmpty()
	return b.v.exportPieces(b.placed)
}

// Missing lists the classes that are not all placed, each with the Count still
// to place. It is empty once the board is complete.
func (b *Board) Missing() Fleet {
	b = b.orEmpty()
	var fleet Fleet
	for k, count := range b.placed.Missing(&b.v.board) {
		if count > 0 {
			c := b.v.rules.Fleet[k].clone()
			c.Count = count
			fleet = append(fleet, c)
		}
	}
	return fleet
}

// complete is an error unless the whole fleet is placed.
func (b *Board) complete() error {
	if err := b.usable(); err != nil || len(b.placed.Pieces) == b.v.board.Pieces {
		return err
	}
	missing := b.Missing()
	names := make([]string, len(missing))
	for i, c := range missing {
		names[i] = fmt.Sprintf("%d × %q", c.Count, c.Name)
	}
	return refuse(ErrIncomplete, "still to place: %s", strings.Join(names, ", ")).of(missing[0].Name)
}

// Positions lists every place where a piece of the class could go as the board
// stands, whether or not one is missing. A Joined class has too many, and gets
// [errors.ErrUnsupported]. A list of over 16 million cells gets [ErrLimit]: use
// [Board.PositionsSeq].
func (b *Board) Positions(class string) ([][]Coord, error) {
	kind, free, err := b.freeSpots(class)
	if err != nil {
		return nil, err
	}
	size, count := len(kind.Forms[0].Points), 0
	for range free {
		if count++; count*size > maxListedCells {
			return nil, refuse(ErrLimit, "the positions of a %q are past the limit of %d cells: use PositionsSeq", class, maxListedCells).of(class)
		}
	}
	positions, cells := slices.Grow([][]Coord(nil), count), make([]Coord, 0, count*size)
	for spot := range free {
		cells = appendSpot(cells, kind, spot)
		positions = append(positions, slices.Clip(cells[len(cells)-size:]))
	}
	return positions, nil
}

// PositionsSeq yields what [Board.Positions] lists, one at a time and with no limit.
func (b *Board) PositionsSeq(class string) (iter.Seq[[]Coord], error) {
	kind, free, err := b.freeSpots(class)
	return func(yield func([]Coord) bool) {
		for spot := range free {
			if !yield(appendSpot(nil, kind, spot)) {
				return
			}
		}
	}, err
}

// freeSpots yields nothing if there is an error.
func (b *Board) freeSpots(class string) (*arrange.Kind, iter.Seq[arrange.Spot], error) {
	none := func(func(arrange.Spot) bool) {}
	if err := b.usable(); err != nil {
		return nil, none, err
	}
	k, ok := b.v.findClass(class)
	if !ok {
		return nil, none, errNoClass(class)
	}
	if b.v.board.Classes[k].Joined {
		return nil, none, refuse(errors.ErrUnsupported, "the shapes of a %q are too many to list", class).of(class)
	}
	kind, err := b.v.kindOf(k)
	if err != nil {
		return nil, none, err
	}
	var grid arrange.Grid
	b.occupy(&grid)
	return kind, func(yield func(arrange.Spot) bool) {
		for _, spot := range kind.Spots {
			if grid.Fits(kind, spot) && !yield(spot) {
				return
			}
		}
	}, nil
}

func appendSpot(cells []Coord, kind *arrange.Kind, spot arrange.Spot) []Coord {
	points := kind.Forms[spot.Form].Points
	cells = slices.Grow(cells, len(points))
	for _, p := range points {
		cells = append(cells, Coord{p.Col + int(spot.X), p.Row + int(spot.Y)})
	}
	return cells
}

// Fill places what is missing at random, and leaves the rest where it is. A nil
// rng draws a secure seed.
//
// Every legal layout is about equally likely, except on a board so crowded that
// pieces can hardly move, and for Joined shapes, which are grown cell by cell.
// The error is [ErrNoRoom] if no layout exists, and [ErrGaveUp] if a bounded
// search neither found one nor ruled it out.
func (b *Board) Fill(rng *rand.Rand) error {
	if err := b.usable(); err != nil {
		return err
	}
	v := b.v
	if hookcodec.IsAbsent(v.rules.Placement) {
		return v.playable()
	}
	var hookErr error
	missing, count := b.placed.Missing(&v.board), v.board.Pieces-len(b.placed.Pieces)
	job := arrange.Job{Kinds: make([]*arrange.Kind, 0, count), Spots: make([]arrange.Spot, count)}
	for _, k := range v.bySize {
		for range missing[k] {
			if c := &v.board.Classes[k]; c.Joined {
				job.Blobs, job.Grown = append(job.Blobs, v.blobOf(k, c.Size, &hookErr)), append(job.Grown, nil)
				continue
			}
			kind, err := v.kindOf(k)
			if err != nil {
				return err
			}
			job.Kinds = append(job.Kinds, kind)
		}
	}
	var grid arrange.Grid
	b.occupy(&grid)
	switch verdict := job.Solve(&grid, chance.OrSecure(rng)); {
	case hookErr != nil:
		return hookErr
	case verdict == arrange.NoRoom:
		return refuse(ErrNoRoom, "there is no room for the missing pieces on this %d×%d board", v.Width(), v.Height())
	case verdict != arrange.Found:
		return refuse(ErrGaveUp, "the search gave up: this %d×%d board is crowded, though a layout may exist", v.Width(), v.Height())
	}
	b.addFound(&job, missing)
	return nil
}

// addFound adds the pieces of a solved job, which Fill listed in this same order.
func (b *Board) addFound(job *arrange.Job, missing []int) {
	board := &b.v.board
	pieces, decks := append(make([]engine.Piece, 0, board.Pieces), b.placed.Pieces...), make([]cell, 0, board.Decks)
	spots, grown := job.Spots, job.Grown
	for _, k := range b.v.bySize {
		for range missing[k] {
			var form engine.Form
			var offset cell
			if c := &board.Classes[k]; c.Joined {
				form, grown = engine.Form{Points: geom.Sorted(grown[0]), Vital: engine.NoVital}, grown[1:]
			} else {
				form, offset, spots = c.Forms[spots[0].Form], b.v.cellOf(Coord{int(spots[0].X), int(spots[0].Y)}), spots[1:]
			}
			for _, p := range form.Points {
				decks = append(decks, offset+board.Cell(p))
			}
			pieces = append(pieces, engine.Piece{Class: k, Cells: decks[len(decks)-len(form.Points):], Vital: form.Vital})
		}
	}
	b.placed = engine.NewPlacement(board, pieces)
}

// classSpots is a class's positions on an empty board, or why they cannot be listed.
type classSpots struct {
	kind *arrange.Kind
	err  error
}

func (v *Variant) kindOf(k int) (*arrange.Kind, error) {
	if v.spots[k].Load() == nil {
		c, listed := &v.board.Classes[k], new(classSpots)
		shapes := make([][]geom.Point, len(c.Forms))
		for i, form := range c.Forms {
			shapes[i] = form.Points
		}
		listed.kind = arrange.NewKind(v.Width(), v.Height(), shapes, v.board.Spacing, c.MayTouch, v.placementFilter(k, &listed.err))
		v.spots[k].CompareAndSwap(nil, listed)
	}
	listed := v.spots[k].Load()
	if failure := (*Error)(nil); listed.err != nil && errors.As(listed.err, &failure) {
		own := *failure // so that no caller can change the variant's
		return nil, own.at(own.Cells...)
	}
	return listed.kind, nil
}

func (v *Variant) blobOf(k, size int, hookErr *error) arrange.Blob {
	return arrange.Blob{Size: size, Loose: v.board.Classes[k].MayTouch, Allow: v.placementFilter(k, hookErr)}
}

// placementFilter tests a position against the land and the placement hook. If
// the hook cannot judge, it sets hookErr and lets all pass, so that the search ends.
func (v *Variant) placementFilter(k int, hookErr *error) func([]geom.Point) bool {
	if v.rules.Placement == nil && v.rules.Land == nil {
		return nil
	}
	return func(points []geom.Point) bool {
		if *hookErr != nil {
			return true
		}
		cells := geom.Sorted(geom.Convert[Coord](points))
		if slices.ContainsFunc(cells, v.IsLand) {
			return false
		}
		err := v.askPlacement(Piece{v.className(k), cells})
		if err != nil && !errors.Is(err, ErrForbidden) {
			*hookErr = err
		}
		return err == nil
	}
}

// occupy marks the land and the pieces on an empty grid.
func (b *Board) occupy(grid *arrange.Grid) {
	board := &b.v.board
	grid.Width, grid.Height, grid.Spacing = board.Width, board.Height, board.Spacing
	for _, c := range board.Land {
		grid.Occupy(board.Point(c), true)
	}
	for _, p := range b.placed.Pieces {
		for _, c := range p.Cells {
			grid.Occupy(board.Point(c), board.Classes[p.Class].MayTouch)
		}
	}
}

// SupposeFlights says where the board's moving ships are supposed to go, in the
// order of their flights; an empty To is a stay. Only [Suppose] reads the plan:
// it is neither stored nor compared.
func (b *Board) SupposeFlights(flights ...Flight) {
	if b == nil {
		return
	}
	b.flights = nil
	for _, f := range flights {
		b.flights = append(b.flights, Flight{Class: f.Class, To: slices.Clone(f.To)})
	}
}

// Grid is the board cell by cell, for drawing.
func (b *Board) Grid() Grid {
	b = b.orEmpty()
	return b.v.grid(b.v.board.Blank(), b.placed)
}

// Clone returns a copy of the board.
func (b *Board) Clone() *Board {
	clone := *b.orEmpty()
	return &clone
}

// Equal reports whether two boards have equal variants and the same pieces.
func (b *Board) Equal(other *Board) bool {
	b, other = b.orEmpty(), other.orEmpty()
	return b.v.Equal(other.v) && b.placed.Equal(other.placed)
}

// MarshalJSON writes the board's rules and pieces.
func (b *Board) MarshalJSON() ([]byte, error) { return marshalBoard(b) }

// UnmarshalJSON reads what MarshalJSON wrote. A board from [NewBoard] keeps its
// variant: the rules may then be left out, and other rules get [ErrRules]. A
// zero Board takes the document's rules, unless they have custom hooks.
func (b *Board) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, b, func(doc *boardDoc) (Board, error) { return doc.board(b.Variant()) })
}
