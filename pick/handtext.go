package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// An action is what a key does after it has restored the hand. The cell to act on is the last
// one in the text.
type action int

const (
	noAction action = iota
	putAction
	liftAction
)

// String encodes the state as a short ASCII text, for [Hand.Apply]. It has at most 32 bytes,
// plus two for each deck drawn. The board cannot be restored from it.
func (h *Hand) String() string {
	h = h.orEmpty()
	return h.encode(handCodec(h.board), noAction)
}

func (h *Hand) encode(codec codec, act action, at ...seabattle.Coord) string {
	class := indexOfClass(h.board.Variant().Fleet(), h.Class())
	cells := slices.Concat(h.drawn, at)
	numbers := []int{class + 1, h.grip.orientation, h.grip.cell, h.turns, h.menu.column, h.menu.page, int(act)}
	return codec.encode(cells, numbers...)
}

// Apply sets the hand to the state in a text: the Data of a pressed [Key], or the result of
// [Hand.String]. For a [CellKey] it then calls [Hand.Put], and for a [LiftKey] it calls
// [Hand.Lift], so these two keys can change the board.
//
// If the board is not as it was when the text was written, as with an old button, the error is
// [seabattle.ErrSequence].
func (h *Hand) Apply(text string) error {
	if err := h.usable(); err != nil {
		return err
	}
	restored := NewHand(h.board)
	act, at, err := restored.decode(text)
	if err != nil {
		return err
	}
	switch act {
	case putAction:
		err = restored.Put(at)
	case liftAction:
		err = restored.Lift(at)
	case noAction:
	}
	if err != nil {
		return err
	}
	*h = *restored
	return nil
}

// decode restores a state in a new hand, and returns what is still to do.
func (h *Hand) decode(text string) (act action, at seabattle.Coord, err error) {
	var class, turns int
	var g grip
	var m menu
	numbers := []*int{&class, &g.orientation, &g.cell, &turns, &m.column, &m.page, (*int)(&act)}
	cells, err := handCodec(h.board).decode(text, numbers...)
	if err != nil {
		return act, at, err
	}
	fleet := h.board.Variant().Fleet()
	lacksCell := act != noAction && len(cells) == 0
	if class > len(fleet) || act > liftAction || lacksCell {
		return act, at, errMalformed(text)
	}
	if act != noAction {
		at = cells[len(cells)-1]
		cells = cells[:len(cells)-1]
	}
	if class == 0 { // the board is complete
		return act, at, nil
	}
	held := fleet[class-1]
	if h.Take(held.Name) != nil || !h.restore(held.Size, g, turns, cells) {
		return act, at, errMalformed(text)
	}
	h.menu = m
	return act, at, nil
}

// restore sets how a piece of a size is held or drawn, and reports whether that is possible.
func (h *Hand) restore(size int, g grip, turns int, drawn []seabattle.Coord) bool {
	if !h.isJoined() {
		h.grip, h.turns = g, turns
		return max(g.orientation, turns) < len(h.orientations()) && g.cell < size && len(drawn) == 0
	}
	for _, at := range drawn {
		if h.checkDeck(at) != nil {
			return false
		}
		h.drawn = append(h.drawn, at)
	}
	return len(drawn) < size
}
