package engine

import "slices"

// Placement is pieces on a board. It never changes, so boards, games and views
// share it, and starting a game copies no fleet.
type Placement struct {
	// Pieces are in the order of their classes and then of their first cells,
	// which does not tell how they were placed.
	Pieces []Piece
	owner  []uint16 // for each cell, 1 + the index of its piece, or 0
}

// Piece is a ship, a mine or any other piece.
type Piece struct {
	Class int
	Cells []Cell // in reading order
	Vital int    // an index into Cells, or NoVital
}

// NewPlacement takes over a list of pieces that do not overlap.
func NewPlacement(r *Rules, pieces []Piece) *Placement {
	slices.SortFunc(pieces, func(a, b Piece) int {
		return (a.Class-b.Class)*MaxCells + int(a.Cells[0]) - int(b.Cells[0])
	})
	p := &Placement{pieces, make([]uint16, r.Size())}
	for i := range pieces {
		for _, c := range pieces[i].Cells {
			p.owner[c] = uint16(i + 1)
		}
	}
	return p
}

// Draft is a placement that is still being added to.
type Draft struct{ Placement }

// Draft returns a copy to add to.
func (p *Placement) Draft() *Draft {
	return &Draft{Placement{slices.Clip(p.Pieces), slices.Clone(p.owner)}}
}

// Add adds a piece that overlaps no other.
func (d *Draft) Add(piece Piece) {
	d.Pieces = append(d.Pieces, piece)
	for _, c := range piece.Cells {
		d.owner[c] = uint16(len(d.Pieces))
	}
}

// At returns the piece on a cell, or nil.
func (p *Placement) At(c Cell) *Piece {
	if n := p.owner[c]; n > 0 {
		return &p.Pieces[n-1]
	}
	return nil
}

// Missing counts the pieces of each class that are not placed.
func (p *Placement) Missing(r *Rules) []int {
	counts := make([]int, len(r.Classes))
	for i := range counts {
		counts[i] = r.Classes[i].Count
	}
	for _, piece := range p.Pieces {
		counts[piece.Class]--
	}
	return counts
}

// TooClose returns a piece that the spacing keeps a deck of the class on c
// from touching, or nil.
func (p *Placement) TooClose(r *Rules, class int, c Cell) *Piece {
	if r.Classes[class].MayTouch {
		return nil
	}
	for next := range r.Neighbours(c, r.Spacing.Halo()) {
		if other := p.At(next); other != nil && !r.Classes[other.Class].MayTouch {
			return other
		}
	}
	return nil
}

// Equal reports whether two placements have the same pieces.
func (p *Placement) Equal(other *Placement) bool {
	return slices.EqualFunc(p.Pieces, other.Pieces, func(a, b Piece) bool {
		return a.Class == b.Class && slices.Equal(a.Cells, b.Cells)
	})
}

// IsSunk reports whether the piece has taken the shots that sink it.
func (p *Piece) IsSunk(k *Knowledge) bool {
	if p.Vital != NoVital {
		return !k.CanFire(p.Cells[p.Vital])
	}
	return !slices.ContainsFunc(p.Cells, k.CanFire)
}

// sankBy reports whether the piece is sunk, and the shot at one of its cells could be the one that sank it.
func (p *Piece) sankBy(k *Knowledge, at Cell) bool {
	return p.IsSunk(k) && (p.Vital == NoVital || p.Cells[p.Vital] == at)
}

// sinksBy reports whether a shot at one of the piece's unfired cells would sink it.
func (p *Piece) sinksBy(k *Knowledge, at Cell) bool {
	if p.Vital != NoVital {
		return p.Cells[p.Vital] == at
	}
	for _, c := range p.Cells {
		if c != at && k.CanFire(c) {
			return false
		}
	}
	return true
}
