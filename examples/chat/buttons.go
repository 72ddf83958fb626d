package main

import (
	"fmt"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/room"
)

// A button carries a command, or the whole state of a choice. So the bot stores nothing
// until a move is complete.
type button struct{ label, data string }

// keyOptions leave one row of Telegram's 100 buttons for commands.
func (s *session) keyOptions() pick.KeyboardOptions {
	return pick.KeyboardOptions{PerRow: 8, Rows: 11, Scheme: s.Scheme, Language: s.Language}
}

// buttons are those for a player who has not begun to choose.
func (s *session) buttons(seen room.Snapshot) [][]button {
	switch {
	case seen.Can.Arrange:
		return s.placingButtons(seen, pick.NewHand(seen.Board))
	case seen.Can.Play:
		return s.keyButtons(seen, pick.NewChoice(seen.View).Keyboard(s.keyOptions()))
	case seen.Phase == room.Over:
		return s.commandButtons("/rematch", "/play", "/invite")
	}
	return nil
}

func (s *session) placingButtons(seen room.Snapshot, hand *pick.Hand) [][]button {
	commands := []string{"/random", "/clear"}
	if hand.Class() == "" {
		commands = append(commands, "/ready")
	}
	return append(s.keyButtons(seen, hand.Keyboard(s.keyOptions())), s.commandButtons(commands...)...)
}

func (s *session) commandButtons(commands ...string) [][]button {
	var row []button
	for _, command := range commands {
		row = append(row, button{s.phrase("button" + command), command})
	}
	return [][]button{row}
}

func (s *session) keyButtons(seen room.Snapshot, keys [][]pick.Key) [][]button {
	rows := make([][]button, len(keys))
	for i, row := range keys {
		for _, key := range row {
			rows[i] = append(rows[i], button{key.Label, s.gameTag(seen) + key.Data})
		}
	}
	return rows
}

// gameTag begins a button's data, so that a button of an earlier game does nothing in this one.
func (s *session) gameTag(seen room.Snapshot) string {
	return fmt.Sprintf("%.5s%d:", s.roomCode(), seen.Round)
}

// press takes the data of a button that is no command. If that completes a move or
// places or lifts a piece, it changes the room. Otherwise it returns the next buttons.
func (s *session) press(req room.Request, data string) (next *reply, err error) {
	seen := s.snapshot()
	state, isThisGame := strings.CutPrefix(data, s.gameTag(seen))
	switch {
	case isThisGame && seen.Can.Arrange:
		return s.pressToPlace(req, seen, state)
	case isThisGame && seen.Can.Play:
		return s.pressToMove(req, seen, state)
	}
	return nil, &seabattle.Error{Err: seabattle.ErrSequence}
}

func (s *session) pressToMove(req room.Request, seen room.Snapshot, state string) (*reply, error) {
	choice := pick.NewChoice(seen.View)
	if err := choice.Apply(state); err != nil {
		return nil, err
	}
	if move, _ := choice.Move(); choice.Done() {
		return nil, s.keepEvents(s.room.Play(req, move))
	}
	picked := seen.Wording.FormatCells(choice.Picked()...)
	return s.nextButtons(picked, s.keyButtons(seen, choice.Keyboard(s.keyOptions()))), nil
}

func (s *session) pressToPlace(req room.Request, seen room.Snapshot, state string) (*reply, error) {
	placed := len(seen.Board.Pieces())
	hand := pick.NewHand(seen.Board)
	if err := hand.Apply(state); err != nil {
		return nil, err
	}
	if pieces := seen.Board.Pieces(); len(pieces) != placed {
		return nil, s.room.SetPieces(req, pieces...)
	}
	return s.nextButtons(s.inHand(seen, hand), s.placingButtons(seen, hand)), nil
}

// inHand names the piece, and shows how it lies by the cells that it would take in the middle.
func (s *session) inHand(seen room.Snapshot, hand *pick.Hand) string {
	middle := seabattle.Coord{Col: (seen.Variant.Width() - 1) / 2, Row: (seen.Variant.Height() - 1) / 2}
	cells := seen.Wording.FormatCells(hand.Outline(middle).Cells...)
	class := s.Language.Class(hand.Class())
	return s.phrase("in-hand", "{class}", class, "{cell}", seen.Wording.FormatCells(middle), "{cells}", cells)
}

func (s *session) nextButtons(note string, buttons [][]button) *reply {
	return &reply{to: s.user, status: note, buttons: buttons, buttonsOnly: true}
}
