package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// A battle is a game against the computer.
type battle struct {
	*console
	options options
	game    *seabattle.Game
	told    int    // the moves that the player has heard of
	path    string // where the game is kept, if anywhere
	unsaved error  // why the latest save failed
}

func play(ctx context.Context, c *console, o options) error {
	if o.save != "" && o.save != o.resume {
		if err := checkNewSave(o.save, c.phrases); err != nil {
			return err
		}
	}
	game, err := startGame(ctx, c, o)
	if err != nil {
		return err
	}
	b := battle{console: c, options: o, game: game, told: game.MoveCount() - 1, path: cmp.Or(o.save, o.resume)}
	err = b.fight(ctx)
	if errors.Is(err, errQuit) && b.path != "" && b.unsaved == nil {
		c.say(fmt.Sprintf(c.phrases.resumeWith, b.path))
	}
	return cmp.Or(b.unsaved, err)
}

func startGame(ctx context.Context, c *console, o options) (*seabattle.Game, error) {
	if o.resume != "" {
		game, err := loadGame(o.resume)
		if err == nil {
			c.introduce(game.Variant(), o)
		}
		return game, err
	}
	v, err := o.variant()
	if err != nil {
		return nil, err
	}
	// The computer goes first, so that nobody places by hand a fleet that has no room.
	theirs, err := o.computer(enemyFleet, 0).Place(ctx, v)
	if err != nil {
		return nil, err
	}
	c.introduce(v, o)
	ours, err := ownBoard(c, o, v)
	if err != nil {
		return nil, err
	}
	return seabattle.NewGame(ours, theirs)
}

// fight is the one loop that plays every variant.
func (b *battle) fight(ctx context.Context) error {
	for first := true; ; first = false {
		for b.game.Turn().Player == enemy {
			if err := b.letComputerMove(ctx); err != nil {
				return err
			}
		}
		b.show()
		b.keep()
		if _, over := b.game.Outcome(); over {
			return nil
		}
		if first {
			b.say(fmt.Sprintf(b.phrases.howToPlay, b.cells(b.game.View(you).Allowed()[0])))
		}
		if err := b.ask(b.question(), b.phrases.playingHelp, func(r reply) error { return b.take(ctx, r) }); err != nil {
			return err
		}
	}
}

func (b *battle) letComputerMove(ctx context.Context) error {
	turn := b.game.Turn()
	move, err := b.options.computer(aiming, turn.Seq).Move(ctx, b.game.View(turn.Player))
	if err == nil {
		_, err = b.game.Play(move)
	}
	return err
}

// show puts the news under the grids, where a short screen still has it.
func (b *battle) show() {
	view, err := b.game.Reveal(you)
	if err != nil { // the game is not over
		view = b.game.View(you)
	}
	b.draw(render.ViewText(view, b.drawing()))
	for event := range view.Events() {
		if event.Seq > b.told {
			b.say(b.words.Event(event))
		}
	}
	b.told = b.game.MoveCount()
}

// keep lets the game go on after a failure, so that it can be saved elsewhere.
func (b *battle) keep() {
	if b.path == "" {
		return
	}
	if b.unsaved = saveGame(b.game, b.path); b.unsaved != nil {
		b.say(fmt.Sprintf(b.phrases.notSaved, explain(b.words, b.unsaved)))
	}
}

func (b *battle) question() string {
	turn := b.game.Turn()
	if turn.Action == seabattle.Relocate {
		return b.words.Turn(turn) + " " + b.phrases.howToFly
	}
	return b.words.Turn(turn)
}

func (b *battle) take(ctx context.Context, r reply) error {
	turn := b.game.Turn()
	move := turn.Move()
	var err error
	switch r.command {
	case showBoard:
		return nil
	case hint:
		return b.showOdds(ctx, b.game.View(you).Chart(), max(turn.Shots, 1), b.options.chance(hinting, turn.Seq))
	case save:
		return b.saveAs(r.argument)
	case auto:
		return b.letComputerMove(ctx)
	case resign:
		move.Action = seabattle.Resign
	case stay:
		move.Action = seabattle.Relocate
	default:
		if move.Cells, err = b.readCells(r.line); err != nil {
			return err
		}
	}
	_, err = b.game.Play(move)
	return err
}

func (b *battle) saveAs(path string) error {
	if path = cmp.Or(path, b.path); path == "" {
		return errors.New(b.phrases.nameFile)
	}
	if path != b.path {
		if err := checkNewSave(path, b.phrases); err != nil {
			return err
		}
	}
	if err := saveGame(b.game, path); err != nil {
		return err
	}
	b.path, b.unsaved = path, nil
	b.say(fmt.Sprintf(b.phrases.saved, path))
	return errAskAgain
}
