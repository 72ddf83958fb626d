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
	h := pick.NewHand(board)
	err := h.Apply(step.State)
	if step.State == "" || errors.Is(err, seabattle.ErrSequence) {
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
		h.Rotate()
	case step.Shape != nil:
		err = rotateTo(h, board, *step.Shape)
	case step.Click != nil:
		if refused := h.Toggle(*step.Click); refused != nil {
			outlineAt = step.Click
		}
	}
	described := describeHand(h, board)
	if outlineAt != nil && h.Class() != "" && !isTaken(board, *outlineAt) {
		described.Outline = describeOutline(h.Outline(*outlineAt), seen)
	}
	return described, err
}

func isTaken(board *seabattle.Board, at seabattle.Coord) bool {
	_, taken := board.PieceAt(at)
	return taken
}

func rotateTo(h *pick.Hand, board *seabattle.Board, shape int) error {
	for range board.Variant().Orientations(h.Class()) {
		if h.Orientation() == shape {
			return nil
		}
		h.Rotate()
	}
	return badRequest("The piece in hand has no shape %d that fits the board.", shape)
}

func describeHand(h *pick.Hand, board *seabattle.Board) hand {
	v := board.Variant()
	described := hand{State: h.String(), Class: h.Class(), Shape: h.Orientation()}
	shapes := v.Orientations(h.Class())
	if shapes == nil {
		offBoard := seabattle.Coord{Col: -1, Row: -1}
		described.Drawn = h.Outline(offBoard).Cells
	}
	for _, shape := range shapes {
		if at, ok := v.VitalCell(seabattle.Piece{Class: h.Class(), Cells: shape}); ok {
			described.Vital = append(described.Vital, slices.Index(shape, at))
		}
	}
	return described
}

func describeOutline(o pick.Outline, seen room.Snapshot) *outline {
	described := &outline{Cells: o.Cells, Refusal: seen.Explain(o.Err)}
	if o.Vital != nil {
		described.Vital = []seabattle.Coord{*o.Vital}
	}
	return described
}
