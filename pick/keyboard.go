package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// KeyboardOptions says how large a keyboard may be, and how to label its keys.
type KeyboardOptions struct {
	// PerRow and Rows are the most keys in a row, and the most rows. For Telegram use 8 and 12,
	// and for Discord 5 and 5. A PerRow below 3 is treated as 3, and Rows below 2 as 2.
	PerRow, Rows int
	// Scheme names the cells for the reader. If it is nil, or has too few letters for the board,
	// the variant's scheme is used.
	Scheme *seabattle.Scheme
	// Language translates the names of abilities and classes. You can pass a render.Language. If
	// it is nil, the labels are the names in the rules.
	Language interface {
		Ability(name string) string
		Class(name string) string
	}
}

// Keyboard returns rows of keys for the next step, or nil if there is nothing to choose. The
// player chooses a column and then a cell in it. If there are few cells, the keyboard offers
// them directly.
func (c *Choice) Keyboard(options KeyboardOptions) [][]Key {
	c = c.orEmpty()
	if !isViewersTurn(c.view) || c.Done() {
		return nil
	}
	codec := choiceCodec(c.view)
	after := func(change func(*Choice)) string {
		changed := *c
		change(&changed)
		return changed.encode(codec)
	}
	picking := func(cells []seabattle.Coord) string { return after(func(c *Choice) { c.setPicked(cells) }) }
	using := func(ability string) string {
		return after(func(c *Choice) { *c = Choice{all: c.all, ability: ability} })
	}
	showing := func(m menu) string { return after(func(c *Choice) { c.menu = m }) }

	keys := newLayout(options, c.view.Variant(), c.menu, showing)
	keys.addCells(c.Next(), func(at seabattle.Coord) string { return picking(c.with(at)) })
	if c.menu.column > 0 {
		return keys.rows()
	}
	switch {
	case len(c.picked) > 0:
		keys.addControl(BackKey, backSign, picking(c.picked[:len(c.picked)-1]))
	case c.ability != "":
		keys.addControl(BackKey, backSign, using(""))
	default:
		for _, a := range c.Abilities() {
			keys.addAbility(a.Name, using(a.Name))
		}
	}
	if c.isLegal(c.picked) {
		keys.addControl(SendKey, sendSign, after(func(c *Choice) { c.confirmed = true }))
	}
	return keys.rows()
}

// Keyboard returns rows of keys for the cells where the piece in the hand may be put, or nil
// if the board is complete. Further keys rotate the piece, take another class, and lift the
// last piece in Board.Pieces.
func (h *Hand) Keyboard(options KeyboardOptions) [][]Key {
	if h.Class() == "" {
		return nil
	}
	codec := handCodec(h.board)
	after := func(change func(*Hand)) string {
		changed := *h
		change(&changed)
		return changed.encode(codec, noAction)
	}
	showing := func(m menu) string { return after(func(h *Hand) { h.menu = m }) }

	v := h.board.Variant()
	keys := newLayout(options, v, h.menu, showing)
	refused := func(at seabattle.Coord) bool { return h.check(h.pieceAt(at), at) != nil }
	cells := slices.DeleteFunc(slices.Collect(seabattle.NewChart(v).Cells()), refused)
	keys.addCells(cells, func(at seabattle.Coord) string { return h.encode(codec, putAction, at) })
	if h.menu.column > 0 {
		return keys.rows()
	}
	if len(h.orientations()) > 1 {
		keys.addControl(RotateKey, rotateSign, after((*Hand).Rotate))
	}
	if placed := h.board.Pieces(); len(placed) > 0 { // on a crowded board it may be the only way on
		at := placed[len(placed)-1].Cells[0]
		keys.addLift(at, h.encode(codec, liftAction, at))
	}
	for _, class := range h.board.Missing() {
		if class.Name != h.class {
			keys.addClass(class.Name, after(func(h *Hand) { h.hold(class.Name) }))
		}
	}
	return keys.rows()
}
