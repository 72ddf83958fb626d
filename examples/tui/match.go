package main

import (
	"context"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/pick"
)

const you, enemy = seabattle.First, seabattle.Second

// match is all the game logic of this front end. It knows no rule of any variant.
type match struct {
	computer *bot.Computer
	rng      *rand.Rand

	board, enemyBoard *seabattle.Board
	hand              *pick.Hand

	game   *seabattle.Game // nil while the player is placing
	choice *pick.Choice
}

func (m *match) beginPlacing(rules *seabattle.Variant) (err error) {
	m.board = seabattle.NewBoard(rules.For(you))
	m.hand = pick.NewHand(m.board)
	m.enemyBoard, err = m.computer.Place(context.Background(), rules.For(enemy))
	return err
}

func (m *match) start() error {
	if m.hand.Class() != "" {
		return seabattle.ErrIncomplete
	}
	game, err := seabattle.NewGame(m.board, m.enemyBoard)
	if err == nil {
		m.setGame(game)
	}
	return err
}

func (m *match) setGame(game *seabattle.Game) {
	m.game = game
	m.choice = pick.NewChoice(game.View(you))
}

// press is a click on a cell. A move is played as soon as it is complete.
func (m *match) press(at seabattle.Coord) error {
	if m.game == nil {
		return m.hand.Toggle(at)
	}
	if err := m.choice.Toggle(at); err != nil || !m.choice.Done() {
		return err
	}
	return m.send()
}

// send plays the move as it stands: that is how a ship stays, or an ability takes few cells.
func (m *match) send() error {
	move, err := m.choice.Move()
	if err != nil {
		return err
	}
	return m.play(move)
}

// play makes a move of either player.
func (m *match) play(move seabattle.Move) error {
	_, err := m.game.Play(move)
	if err == nil {
		m.setGame(m.game)
	}
	return err
}

// view has both fleets once the game is over.
func (m *match) view() seabattle.View {
	if revealed, err := m.game.Reveal(you); err == nil {
		return revealed
	}
	return m.game.View(you)
}
