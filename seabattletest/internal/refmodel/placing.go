// Package refmodel is the rules written the slow and obvious way, for tests to
// compare the engine with. It takes the engine's data types and none of its logic.
package refmodel

import (
	"errors"
	"slices"

	"github.com/seabattle/seabattle"
)

// Class finds a class by name.
func Class(rules seabattle.Rules, name string) (seabattle.Class, bool) {
	for _, c := range rules.Fleet {
		if c.Name == name {
			return c, true
		}
	}
	return seabattle.Class{}, false
}

// Cells lists the cells of the board in reading order.
func Cells(rules seabattle.Rules) []seabattle.Coord {
	var cells []seabattle.Coord
	for row := range rules.Height {
		for col := range rules.Width {
			cells = append(cells, seabattle.Coord{Col: col, Row: row})
		}
	}
	return cells
}

// OnBoard reports whether a cell is on the board.
func OnBoard(rules seabattle.Rules, c seabattle.Coord) bool {
	return c.Col >= 0 && c.Row >= 0 && c.Col < rules.Width && c.Row < rules.Height
}

// Referee knows one variant, and judges the board of Rules.Fleet.
type Referee struct {
	Variant *seabattle.Variant // only to hand to a placement hook
	Rules   seabattle.Rules
}

// New returns a referee for a variant.
func New(v *seabattle.Variant) Referee { return Referee{v, v.Rules()} }

// For returns the referee of one player's board.
func (r Referee) For(p seabattle.Player) Referee {
	r.Variant = r.Variant.For(p)
	if p == seabattle.Second && r.Rules.SecondFleet != nil {
		r.Rules.Fleet = r.Rules.SecondFleet
	}
	return r
}

// IsWater reports whether a cell is on the board and is no land.
func (r Referee) IsWater(c seabattle.Coord) bool {
	return OnBoard(r.Rules, c) && !slices.Contains(r.Rules.Land, c)
}

// MayPlace returns the sentinel for why p may not join the placed pieces, or nil.
// Where the rules leave open which of two comes first, it joins them.
func (r Referee) MayPlace(placed []seabattle.Piece, p seabattle.Piece) error {
	class, known := Class(r.Rules, p.Class)
	alike := 0
	for _, other := range placed {
		if other.Class == p.Class {
			alike++
		}
	}
	switch {
	case !known:
		return seabattle.ErrNotInFleet
	case slices.ContainsFunc(p.Cells, func(c seabattle.Coord) bool { return !OnBoard(r.Rules, c) }):
		return seabattle.ErrOffBoard
	case len(p.Cells) == 0:
		return seabattle.ErrShape
	case alike == class.Count:
		return seabattle.ErrNotInFleet
	case len(p.Cells) != class.Size || !hasShape(class, p.Cells):
		return seabattle.ErrShape
	case slices.ContainsFunc(p.Cells, func(c seabattle.Coord) bool { return !r.IsWater(c) }):
		return errors.Join(seabattle.ErrLand, r.keepsDistance(placed, p))
	}
	return r.hasRoom(placed, p)
}

func (r Referee) hasRoom(placed []seabattle.Piece, p seabattle.Piece) error {
	if err := r.keepsDistance(placed, p); err != nil {
		return err
	}
	p.Cells = Sorted(p.Cells)
	if r.Rules.Placement != nil && r.Rules.Placement.CheckPlacement(r.Variant, p) != nil {
		return seabattle.ErrForbidden
	}
	return nil
}

func (r Referee) keepsDistance(placed []seabattle.Piece, p seabattle.Piece) (err error) {
	class, _ := Class(r.Rules, p.Class)
	for _, other := range placed {
		otherClass, _ := Class(r.Rules, other.Class)
		for _, a := range p.Cells {
			for _, b := range other.Cells {
				switch {
				case a == b:
					return seabattle.ErrOverlap
				case class.MayTouch || otherClass.MayTouch:
				case r.Rules.Spacing == seabattle.Apart && near(a, b),
					r.Rules.Spacing == seabattle.CornersMayTouch && beside(a, b):
					err = seabattle.ErrTouching
				}
			}
		}
	}
	return err
}

// IsFleet returns the sentinel for why pieces are not a whole legal board, or nil.
func (r Referee) IsFleet(pieces []seabattle.Piece) error {
	for i, p := range pieces {
		if err := r.MayPlace(pieces[:i], p); err != nil {
			return err
		}
	}
	total := 0
	for _, c := range r.Rules.Fleet {
		total += c.Count
	}
	if len(pieces) != total {
		return seabattle.ErrIncomplete
	}
	return nil
}
