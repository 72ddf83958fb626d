package seabattle

import (
	"math/rand/v2"

	"github.com/seabattle/seabattle/internal/arrange"
	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// RandomBoard returns a complete board, as [Board.Fill] makes it.
func RandomBoard(v *Variant, rng *rand.Rand) (*Board, error) {
	b := NewBoard(v)
	if err := b.Fill(rng); err != nil {
		return nil, err
	}
	return b, nil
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
	missing := b.placed.Missing(&v.board)
	count := v.board.Pieces - len(b.placed.Pieces)
	job := arrange.Job{Kinds: make([]*arrange.Kind, 0, count), Spots: make([]arrange.Spot, count)}
	for _, k := range v.bySize {
		for range missing[k] {
			if class := &v.board.Classes[k]; class.Joined {
				job.Blobs = append(job.Blobs, v.blobOf(k, class.Size, &hookErr))
				job.Grown = append(job.Grown, nil)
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
	verdict := job.Solve(&grid, chance.OrSecure(rng))
	switch {
	case hookErr != nil:
		return hookErr
	case verdict == arrange.NoRoom:
		return refuse(ErrNoRoom, "there is no room for the missing pieces on this %d×%d board", v.Width(), v.Height())
	case verdict != arrange.Found:
		return refuse(ErrGaveUp, "the search gave up: this %d×%d board is crowded, though a layout may exist",
			v.Width(), v.Height())
	}
	b.addFound(&job, missing)
	return nil
}

// addFound adds the pieces of a solved job, which Fill listed in this same order.
func (b *Board) addFound(job *arrange.Job, missing []int) {
	board := &b.v.board
	pieces := append(make([]engine.Piece, 0, board.Pieces), b.placed.Pieces...)
	decks := make([]cell, 0, board.Decks) // one allocation for the cells of all the pieces
	spots, grown := job.Spots, job.Grown
	for _, k := range b.v.bySize {
		for range missing[k] {
			var form engine.Form
			var offset cell
			if class := &board.Classes[k]; class.Joined {
				form = engine.Form{Points: geom.Sorted(grown[0]), Vital: engine.NoVital}
				grown = grown[1:]
			} else {
				form = class.Forms[spots[0].Form]
				offset = b.v.cellOf(Coord{int(spots[0].X), int(spots[0].Y)})
				spots = spots[1:]
			}
			first := len(decks)
			for _, p := range form.Points {
				decks = append(decks, offset+board.Cell(p))
			}
			pieces = append(pieces, engine.Piece{Class: k, Cells: decks[first:], Vital: form.Vital})
		}
	}
	b.placed = engine.NewPlacement(board, pieces)
}

// blobOf asks for a Joined piece of a class, of the given size.
func (v *Variant) blobOf(k, size int, hookErr *error) arrange.Blob {
	return arrange.Blob{Size: size, Loose: v.board.Classes[k].MayTouch, Allow: v.placementFilter(k, hookErr)}
}
