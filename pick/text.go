package pick

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
)

// States as short texts: a letter for the kind, numbers in base 36 with a dot after
// each, and then two characters for each cell. A text comes back from a player's
// device, so reading one checks all of it again.

const (
	choiceLetter = "m"
	handLetter   = "h"
	cellDigits   = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
)

// String encodes the state as a short ASCII text that begins with "m", for [ParseChoice]. It
// has at most 16 bytes, plus two for each cell picked. It identifies the move's number but not
// the game, so a bot with several games in one chat must add its own ID of the game.
func (c *Choice) String() string {
	_, ability := c.findAbility(c.ability)
	numbers := []int{c.view.Turn().Seq, ability + 1, c.menu.column, c.menu.page, toNumber(c.confirmed)}
	return encode(choiceLetter, numbers, c.picked)
}

// ParseChoice decodes the text from [Choice.String] or from a [Key]. If the text is for an
// earlier move, as with an old button, the error is [seabattle.ErrSequence].
func ParseChoice(view seabattle.View, text string) (*Choice, error) {
	var seq, ability, confirmed int
	var m menu
	cells, err := decode(text, choiceLetter, &seq, &ability, &m.column, &m.page, &confirmed)
	c := NewChoice(view)
	switch {
	case err != nil:
		return nil, err
	case seq != view.Turn().Seq:
		return nil, errOld(text)
	case ability > len(c.all):
		return nil, errMalformed(text)
	}
	if ability > 0 {
		if err := c.Use(c.all[ability-1].Name); err != nil {
			return nil, err
		}
	}
	for _, at := range cells {
		if err := c.Pick(at); err != nil {
			return nil, err
		}
	}
	c.menu = m
	c.confirmed = confirmed > 0
	return c, nil
}

// String encodes the state as a short ASCII text that begins with "h", for [ParseHand]. It has
// at most 28 bytes, plus two for each deck drawn. It does not include the board.
func (h *Hand) String() string {
	held := h.Class()
	class := slices.IndexFunc(h.board.Variant().Fleet(), func(c seabattle.Class) bool { return c.Name == held })
	cells := h.drawn
	if h.chosen != nil {
		cells = append(slices.Clip(cells), *h.chosen)
	}
	numbers := []int{
		len(h.board.Pieces()), class + 1, h.grip.orientation, h.grip.cell, h.turns,
		h.menu.column, h.menu.page, toNumber(h.chosen != nil),
	}
	return encode(handLetter, numbers, cells)
}

// ParseHand decodes the text from [Hand.String] or from a [Key], and does not change the
// board. If the number of pieces on the board has changed since the text was written, the
// error is [seabattle.ErrSequence].
func ParseHand(board *seabattle.Board, text string) (*Hand, error) {
	var placed, class, turns, chosen int
	var g grip
	var m menu
	numbers := []*int{&placed, &class, &g.orientation, &g.cell, &turns, &m.column, &m.page, &chosen}
	cells, err := decode(text, handLetter, numbers...)
	fleet := board.Variant().Fleet()
	switch {
	case err != nil:
		return nil, err
	case placed != len(board.Pieces()):
		return nil, errOld(text)
	case class > len(fleet) || chosen > min(len(cells), 1):
		return nil, errMalformed(text)
	}
	h := NewHand(board)
	if class == 0 {
		return h, nil
	}
	if err := h.Take(fleet[class-1].Name); err != nil {
		return nil, err
	}
	drawn := cells[:len(cells)-chosen]
	if !h.restore(fleet[class-1].Size, g, turns, drawn) {
		return nil, errMalformed(text)
	}
	h.menu = m
	if chosen > 0 {
		h.chosen = &cells[len(drawn)]
	}
	return h, nil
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

func toNumber(flag bool) int {
	if flag {
		return 1
	}
	return 0
}

func encode(letter string, numbers []int, cells []seabattle.Coord) string {
	text := []byte(letter)
	for _, n := range numbers {
		text = append(strconv.AppendInt(text, int64(n), 36), '.')
	}
	for _, at := range cells {
		text = append(text, cellDigits[at.Col], cellDigits[at.Row])
	}
	return string(text)
}

func decode(text, letter string, numbers ...*int) (cells []seabattle.Coord, err error) {
	rest, ok := strings.CutPrefix(text, letter)
	fields := strings.SplitN(rest, ".", len(numbers)+1)
	if !ok || len(fields) <= len(numbers) {
		return nil, errMalformed(text)
	}
	for i, number := range numbers {
		n, err := strconv.ParseUint(fields[i], 36, 30)
		if err != nil {
			return nil, errMalformed(text)
		}
		*number = int(n)
	}
	for pair := range slices.Chunk([]byte(fields[len(numbers)]), 2) {
		col := strings.IndexByte(cellDigits, pair[0])
		row := strings.IndexByte(cellDigits, pair[len(pair)-1])
		if len(pair) < 2 || col < 0 || row < 0 {
			return nil, errMalformed(text)
		}
		cells = append(cells, seabattle.Coord{Col: col, Row: row})
	}
	return cells, nil
}

func errMalformed(text string) error {
	detail := fmt.Sprintf("%.70q is not the text of a choice or a hand", text)
	return &seabattle.Error{Err: seabattle.ErrSyntax, Reason: "bad-button", Detail: detail, Input: text}
}

func errOld(text string) error {
	const detail = "that button is from an earlier point of the game"
	return &seabattle.Error{Err: seabattle.ErrSequence, Reason: "old-button", Detail: detail, Input: text}
}
