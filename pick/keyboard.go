package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Limits is how many buttons a messenger allows under one message. For Telegram use
// Limits{PerRow: 8, Rows: 12}, and for Discord Limits{PerRow: 5, Rows: 5}. A PerRow below 3 is
// treated as 3, and Rows below 2 as 2.
type Limits struct {
	PerRow int
	Rows   int
}

// Key is a button. When it is pressed, give its Data to [ParseChoice] or [ParseHand].
type Key struct {
	Kind KeyKind
	// Label is the name of the column, the cell, the ability or the class. For the other kinds of
	// key it is a symbol that needs no translation.
	Label string
	// Data is the state after the press.
	Data string
}

// KeyKind says what a key does, so that a front end can choose its text or colour.
type KeyKind int

// The kinds of key.
const (
	Column  KeyKind = iota + 1 // shows the cells of a column
	Cell                       // picks a cell
	Ability                    // chooses an ability
	Class                      // takes a piece of another class
	Turn                       // turns the piece in hand
	Lift                       // lifts the last piece in Board.Pieces
	Send                       // makes a legal move Done, with the cells picked so far
	Back                       // undoes the last step
	More                       // shows the keys that did not fit
)

// menu is the part of a keyboard that is shown.
type menu struct {
	column int // 1 + the column whose cells are shown, or 0
	page   int
}

// Keyboard returns rows of keys for the next step, or nil if there is nothing to choose. The
// player chooses a column and then a cell in it. If there are few cells, the keyboard offers
// them directly.
func (c *Choice) Keyboard(limits Limits) [][]Key {
	if !isViewersTurn(c.view) || c.Done() {
		return nil
	}
	board := keyboard{limits: limits.orLeast(), scheme: c.view.Variant().Scheme(), menu: c.menu}
	board.showing = func(m menu) string { return c.after(func(c *Choice) { c.menu = m }) }
	board.addCells(c.Next(), func(at seabattle.Coord) string {
		return c.after(func(c *Choice) { c.setPicked(c.with(at)) })
	})
	if c.menu.column > 0 {
		return board.rows()
	}
	switch {
	case len(c.picked) > 0:
		fewer := c.picked[:len(c.picked)-1]
		board.addControl(Key{Back, backSign, c.after(func(c *Choice) { c.setPicked(fewer) })})
	case c.ability != "":
		board.addControl(Key{Back, backSign, NewChoice(c.view).String()})
	default:
		for _, a := range c.Abilities() {
			chosen := Choice{view: c.view, all: c.all, ability: a.Name}
			board.named = append(board.named, Key{Ability, a.Name, chosen.String()})
		}
	}
	if c.isLegal(c.picked) {
		board.addControl(Key{Send, sendSign, c.after(func(c *Choice) { c.confirmed = true })})
	}
	return board.rows()
}

// after is the text of the state after a change.
func (c *Choice) after(change func(*Choice)) string {
	changed := *c
	change(&changed)
	return changed.String()
}

// Keyboard returns rows of keys for the cells where the piece in the hand may be put, or nil
// if the board is complete. After a [Cell] or [Lift] key is pressed, [Hand.Chosen] returns its
// cell.
func (h *Hand) Keyboard(limits Limits) [][]Key {
	if h.Class() == "" {
		return nil
	}
	v := h.board.Variant()
	board := keyboard{limits: limits.orLeast(), scheme: v.Scheme(), menu: h.menu}
	board.showing = func(m menu) string { return h.after(func(h *Hand) { h.menu = m }) }
	refused := func(at seabattle.Coord) bool { return h.check(h.pieceAt(at), at) != nil }
	cells := slices.DeleteFunc(slices.Collect(seabattle.NewChart(v).Cells()), refused)
	board.addCells(cells, func(at seabattle.Coord) string { return h.after(func(h *Hand) { h.chosen = &at }) })
	if h.menu.column > 0 {
		return board.rows()
	}
	if len(h.orientations()) > 1 {
		board.addControl(Key{Turn, turnSign, h.after((*Hand).Turn)})
	}
	if placed := h.board.Pieces(); len(placed) > 0 { // on a crowded board it may be the only way on
		last := placed[len(placed)-1].Cells[0]
		board.addControl(Key{Lift, liftSign, h.after(func(h *Hand) { h.chosen = &last })})
	}
	for _, class := range h.board.Missing() {
		if class.Name != h.class {
			board.named = append(board.named, Key{Class, class.Name, h.after(func(h *Hand) { h.hold(class.Name) })})
		}
	}
	return board.rows()
}

func (h *Hand) after(change func(*Hand)) string {
	changed := *h
	changed.chosen = nil
	change(&changed)
	return changed.String()
}

// Chosen returns the cell of the key that was pressed, if it was a [Cell] or a [Lift].
// Give it to [Hand.Toggle].
func (h *Hand) Chosen() (at seabattle.Coord, ok bool) {
	if h.chosen == nil {
		return at, false
	}
	return *h.chosen, true
}
