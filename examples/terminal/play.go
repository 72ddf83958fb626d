package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/paper"
)

// play plays a game and its rematches.
func play(ctx context.Context, c *console, o options) (err error) {
	if o.save != "" && o.save != o.resume {
		if err := c.checkNewSave(o.save); err != nil {
			return err
		}
	}
	o.memory, err = loadMemory(o.memoryPath)
	if err != nil {
		return err
	}
	for {
		b := &battle{console: c, options: o, path: cmp.Or(o.save, o.resume)}
		if err := b.run(ctx); !errors.Is(err, errRematch) {
			return err
		}
		o = b.rematchOptions()
		if o.save != "" {
			c.tell("rematch-kept", "file", o.save)
		}
	}
}

func (b *battle) run(ctx context.Context) error {
	if err := b.start(ctx); err != nil {
		return err
	}
	wasOver := b.over()
	err := b.fight(ctx)
	isSaved := b.path != "" && b.unsaved == nil
	switch {
	case b.over() && !wasOver:
		err = cmp.Or(b.learn(), err)
	case !b.over() && isSaved && errors.Is(err, errQuit):
		b.tell("resume-with", "file", b.path)
	}
	return cmp.Or(b.unsaved, err)
}

func (b *battle) rematchOptions() options {
	o := b.options
	o.preset = b.game.Variant()
	o.rules = ""
	o.resume = ""
	o.sheet = b.sheet != nil
	o.save = rematchPath(b.path)
	o.seed++
	return o
}

func (b *battle) start(ctx context.Context) error {
	o := b.options
	if o.resume != "" {
		return b.resume()
	}
	v, err := o.variant()
	if err != nil {
		return err
	}
	b.words.Reader = o.seat()
	// The computer places first, so that nobody places by hand a fleet that has no room.
	enemyBoard, err := o.computer(enemyFleet, 0).Place(ctx, v.For(b.enemy()))
	if err != nil {
		return err
	}
	b.introduce(v, o)
	if o.first == "lot" {
		b.tell("lot." + b.you().String())
	}
	if o.sheet {
		b.tell("sheet-intro", "fleet", b.words.Language.Fleet(v.For(b.you()).Fleet()))
		b.sheet, err = paper.NewGame(enemyBoard, b.enemy())
		b.game = b.sheet
		return err
	}
	board, err := ownBoard(b.console, o, v.For(b.you()))
	if err != nil {
		return err
	}
	boards := map[seabattle.Player]*seabattle.Board{b.you(): board, b.enemy(): enemyBoard}
	b.game, err = seabattle.NewGame(boards[seabattle.First], boards[seabattle.Second])
	return err
}

func (b *battle) resume() (err error) {
	b.game, b.words.Reader, err = loadGame(b.options.resume)
	if err != nil {
		return err
	}
	b.sheet, _ = b.game.(*paper.Game)
	b.introduce(b.game.Variant(), b.options)
	b.exposed = b.over()               // a save does not say
	b.told = max(0, len(b.events())-1) // so that the last move is told again
	return nil
}

// learn lets the computer remember where the player hid and where they looked.
func (b *battle) learn() error {
	memory := b.options.memory
	err := memory.Learn(b.view(b.enemy()))
	if err == nil && b.shown != nil {
		err = memory.LearnBoard(b.shown)
	}
	return cmp.Or(err, saveMemory(memory, b.options.memoryPath))
}
