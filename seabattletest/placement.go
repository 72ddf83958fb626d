package seabattletest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

const placementTries = 30

func (c checker) placement() error {
	c = c.of(players[c.rng.IntN(2)])
	b, err := c.board()
	if err != nil {
		return err
	}
	for _, p := range b.Pieces() {
		if c.rng.IntN(2) == 0 {
			if _, err := b.Remove(p.Cells[0]); err != nil {
				return err
			}
		}
	}
	for range placementTries {
		if err := c.place(b, c.anyPiece()); err != nil {
			return err
		}
	}
	placed := b.Pieces()
	if err := b.Fill(c.rng); errors.Is(err, seabattle.ErrNoRoom) || errors.Is(err, seabattle.ErrGaveUp) {
		return nil // the pieces placed by hand may leave no room
	}
	for _, p := range placed {
		if now, _ := b.PieceAt(p.Cells[0]); now.Class != p.Class || !slices.Equal(now.Cells, p.Cells) {
			return fmt.Errorf("filling the board moved %v", p)
		}
	}
	return c.isFleet(b)
}

func (c checker) board() (*seabattle.Board, error) {
	b, err := seabattle.RandomBoard(c.Variant, c.rng)
	if err != nil {
		return nil, fmt.Errorf("no random board: %w", err)
	}
	return b, c.isFleet(b)
}

func (c checker) isFleet(b *seabattle.Board) error {
	if err := c.IsFleet(b.Pieces()); err != nil {
		return fmt.Errorf("the random board %v is illegal: %w", b.Pieces(), err)
	}
	for _, p := range b.Pieces() {
		got, has := c.Variant.VitalCell(p)
		if want, must := c.Vital(p); has != must || has && got != want {
			return fmt.Errorf("the vital cell of %v is %v (%t), and the model's %v (%t)", p, got, has, want, must)
		}
	}
	return nil
}

// place tries a piece on the board and on the model.
func (c checker) place(b *seabattle.Board, p seabattle.Piece) error {
	before := b.Clone()
	want := c.MayPlace(b.Pieces(), p)
	checked := b.Check(p.Class, p.Cells...)
	got := b.Place(p.Class, p.Cells...)
	if !sameReason(checked, want) || !sameReason(got, want) {
		return fmt.Errorf("%v beside %v: Check says %q and Place %q, but the model %q",
			p, before.Pieces(), fmt.Sprint(checked), fmt.Sprint(got), fmt.Sprint(want))
	}
	if b.Equal(before) != (got != nil) {
		return fmt.Errorf("%v: a board must change exactly when a piece is accepted", p)
	}
	return nil
}

// sameReason reports whether both errors are nil, or the engine's has one of the model's sentinels.
func sameReason(engine, model error) bool {
	var refusal *seabattle.Error
	if errors.As(engine, &refusal) {
		return errors.Is(model, refusal.Err)
	}
	return engine == nil && model == nil
}
