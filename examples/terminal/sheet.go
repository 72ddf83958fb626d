package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/paper"
	"github.com/seabattle/seabattle/render"
)

// What a battle does otherwise when the player's fleet is on a sheet of paper.

// sheetQuestion first warns of answers that no fleet fits.
func (b *battle) sheetQuestion(ctx context.Context, sheet *paper.Game) string {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if conflict := (*seabattle.Error)(nil); errors.As(sheet.Verify(ctx), &conflict) {
		b.say(fmt.Sprintf(b.phrases.conflict, b.words.FormatCells(conflict.Cells...)))
	}
	if b.over() {
		b.draw(render.BoardText(sheet.View(b.enemy()).Board(b.enemy()), b.drawing()))
		return b.phrases.sheetOver + " " + b.phrases.again
	}
	return sheet.Ask(b.words)
}

func (b *battle) takeOnSheet(sheet *paper.Game, r reply) (err error) {
	switch {
	case r.command == check:
		return b.listFalsehoods(sheet, r.argument)
	case r.command == undo && r.argument == "":
		err = sheet.Undo()
	case r.command == undo:
		var at seabattle.Coord
		if at, err = b.words.Variant.ParseCoord(r.argument); err == nil {
			err = sheet.UndoAnswer(at)
		}
	default:
		_, err = sheet.Hear(b.words, r.line)
		return err
	}
	if b.told = len(b.events()); errors.Is(err, seabattle.ErrNoUndo) {
		return errors.New(b.phrases.nothingToUndo)
	}
	return err
}

func (b *battle) listFalsehoods(sheet *paper.Game, fleet string) error {
	words := b.words
	words.Variant = words.Variant.For(b.you())
	board, err := words.ParseBoard(fleet)
	if err != nil {
		return err
	}
	b.shown = board
	falsehoods, err := sheet.Falsehoods(board)
	for _, f := range falsehoods {
		if f.Said.Kind != 0 {
			b.say(b.phrases.said + " " + words.Event(f.Said))
		}
		if f.Truth.Kind != 0 {
			b.say(b.phrases.truth + " " + words.Event(f.Truth))
		}
	}
	switch {
	case errors.Is(err, seabattle.ErrIncomplete):
		return errors.New(b.phrases.untilFlight)
	case err != nil:
		return err
	case len(falsehoods) == 0:
		b.say(b.phrases.allTrue)
	}
	return errAskAgain
}
