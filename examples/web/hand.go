package main

import (
	"errors"
	"net/http"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/room"
)

// A hand is a pick.Hand spelt out for the page, which sends the state back with its next step.
type hand struct {
	State   string            `json:"state"`
	Class   string            `json:"class"`           // "" once the fleet is complete
	Shape   int               `json:"shape"`           // which of the class's shapes on the screen
	Vital   []int             `json:"vital,omitempty"` // for each shape, which of its cells is vital
	Drawn   []seabattle.Coord `json:"drawn,omitempty"` // of a ship that is drawn deck by deck
	Outline *outline          `json:"outline,omitzero"`
}

// An outline is where the piece would stand, and why it may not.
type outline struct {
	Cells   []seabattle.Coord `json:"cells,omitempty"`
	Vital   []seabattle.Coord `json:"vital,omitempty"`
	Refusal string            `json:"refusal,omitzero"`
}

// A handStep changes a hand. Only a click can change the board.
type handStep struct {
	State string           `json:"state"`
	Take  string           `json:"take,omitzero"` // a class
	Turn  bool             `json:"turn,omitzero"`
	Shape *int             `json:"shape,omitzero"`
	Point *seabattle.Coord `json:"point,omitzero"` // asks for the outline there
	Click *seabattle.Coord `json:"click,omitzero"` // lifts the piece there, or puts the one in hand
}

func useHand(r request, step handStep) error {
	var answer hand
	do := func(in *room.Room, by room.Request) error {
		seen := in.Snapshot(r.reader)
		if !seen.Can.Arrange {
			return in.SetPieces(by) // which says why not
		}
		var err error
		answer, err = step.apply(seen)
		if err != nil {
			return err
		}
		return in.SetPieces(by, seen.Board.Pieces()...)
	}
	run := r.try
	if step.Click != nil {
		run = r.apply
	}
	if err := run(do); err != nil {
		return err
	}
	return r.reply(http.StatusOK, answer)
}

// apply takes the step on the snapshot's board. If that has changed since the state was
// written, it only gives a new hand. So a click that is sent twice counts once.
func (step handStep) apply(seen room.Snapshot) (hand, error) {
	board := seen.Board
	h, err := pick.ParseHand(board, step.State)
	if step.State == "" || errors.Is(err, seabattle.ErrSequence) {
		h = pick.NewHand(board)
		step = handStep{Point: step.Point}
		err = nil
	}
	if err != nil {
		return hand{}, err
	}
	outlineAt := step.Point
	switch {
	case step.Take != "":
		err = h.Take(step.Take)
	case step.Turn:
		h.Turn()
	case step.Shape != nil:
		err = turnTo(h, board, *step.Shape)
	case step.Click != nil:
		if refused := h.Toggle(*step.Click); refused != nil {
			outlineAt = step.Click
		}
	}
	described := describeHand(h, board)
	if outlineAt != nil && h.Class() != "" && !isTaken(board, *outlineAt) {
		o := h.Outline(*outlineAt)
		described.Outline = &outline{Cells: o.Cells, Vital: o.Vital, Refusal: seen.Explain(o.Err)}
	}
	return described, err
}

func isTaken(board *seabattle.Board, at seabattle.Coord) bool {
	_, taken := board.PieceAt(at)
	return taken
}

func turnTo(h *pick.Hand, board *seabattle.Board, shape int) error {
	for range board.Variant().Orientations(h.Class()) {
		if shapeInHand(h, board) == shape {
			return nil
		}
		h.Turn()
	}
	return badRequest("The piece in hand has no shape %d that fits the board.", shape)
}

func describeHand(h *pick.Hand, board *seabattle.Board) hand {
	v := board.Variant()
	described := hand{State: h.String(), Class: h.Class()}
	shapes := v.Orientations(h.Class())
	if shapes == nil {
		offBoard := seabattle.Coord{Col: -1, Row: -1}
		described.Drawn = h.Outline(offBoard).Cells
		return described
	}
	described.Shape = max(shapeInHand(h, board), 0)
	for _, shape := range shapes {
		if at, ok := v.VitalCell(seabattle.Piece{Class: h.Class(), Cells: shape}); ok {
			described.Vital = append(described.Vital, slices.Index(shape, at))
		}
	}
	return described
}

// shapeInHand finds the piece among its orientations, by an outline that is all on the board.
func shapeInHand(h *pick.Hand, board *seabattle.Board) int {
	v := board.Variant()
	shapes := v.Orientations(h.Class())
	for i := range v.Width() * v.Height() {
		cells := h.Outline(seabattle.Coord{Col: i % v.Width(), Row: i / v.Width()}).Cells
		if len(cells) == len(shapes[0]) {
			return slices.IndexFunc(shapes, func(shape []seabattle.Coord) bool { return isShifted(shape, cells) })
		}
	}
	return -1
}

// isShifted reports whether the cells are the shape, moved along the rows and columns.
func isShifted(shape, cells []seabattle.Coord) bool {
	across := cells[0].Col - shape[0].Col
	down := cells[0].Row - shape[0].Row
	return slices.EqualFunc(shape, cells, func(from, to seabattle.Coord) bool {
		return to == seabattle.Coord{Col: from.Col + across, Row: from.Row + down}
	})
}
