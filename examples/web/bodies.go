package main

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// An order asks for a new match.
type order struct {
	choice
	Name  string    `json:"name"`
	Bot   bot.Level `json:"bot,omitzero"` // zero invites a friend
	First string    `json:"first"`        // "me", "opponent", or "" to draw lots
}

// A newcomer takes up an invitation.
type newcomer struct {
	Name string `json:"name"`
}

// A placement is a piece to put on the board.
type placement struct {
	Class string            `json:"class"`
	Cells []seabattle.Coord `json:"cells"`
}

// A spot is any cell of a piece to lift.
type spot struct {
	At *seabattle.Coord `json:"at"`
}

// A move is a seabattle.Move without the player, who is known by the token.
type move struct {
	Action seabattle.Action  `json:"action"`
	Cells  []seabattle.Coord `json:"cells"`
	Seq    int               `json:"seq"`
}

func (mv move) by(p seabattle.Player) (seabattle.Move, error) {
	switch mv.Action {
	case seabattle.Resign:
	case seabattle.Shoot, seabattle.Disclose, seabattle.Relocate:
		if mv.Seq == 0 {
			return seabattle.Move{}, badRequest(`A move needs the "seq" of its turn, so that it is played only once.`)
		}
	default:
		return seabattle.Move{}, badRequest(`"action" must be "shoot", "disclose", "relocate" or "resign".`)
	}
	return seabattle.Move{Player: p, Action: mv.Action, Cells: mv.Cells, Seq: mv.Seq}, nil
}
