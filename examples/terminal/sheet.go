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

// sheetQuestion first warns of answers that no fleet fits. At the end it holds the
// computer's fleet back until asked, since a wrong answer may have ended the game.
func (b *battle) sheetQuestion(ctx context.Context, sheet *paper.Game) string {
	if outcome, _ := sheet.Outcome(); b.exposed || outcome.Reason == seabattle.Resigned {
		b.exposed = true
		b.draw(render.BoardText(sheet.View(b.enemy()).Board(b.enemy()), b.drawing()))
		return b.phrases.fleetShown + " " + b.phrases.sheetOver + " " + b.phrases.again
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if conflict := (*seabattle.Error)(nil); errors.As(sheet.Verify(ctx), &conflict) {
		b.say(fmt.Sprintf(b.phrases.conflict, b.words.FormatCells(conflict.Cells...)))
	}
	if b.over() {
		return b.phrases.fleetHidden + " " + b.phrases.sheetOver + " " + b.phrases.again
	}
	return sheet.Ask(b.words)
}

func (b *battle) takeOnSheet(sheet *paper.Game, r reply) (err error) {
	switch {
	case r.command == check:
		return b.listFalsehoods(sheet, r.argument)
	case r.command == undo:
		return b.undoOnSheet(sheet, r.argument)
	case r.command == moved && sheet.Prompt().Kind == paper.Relocation:
		_, err = sheet.Relocated()
	default:
		_, err = sheet.Hear(b.words, r.line)
	}
	return err
}

// undoOnSheet goes back to the answer at a cell or, with none named, one step.
func (b *battle) undoOnSheet(sheet *paper.Game, cell string) error {
	ifNone := b.phrases.nothingToUndo
	at, err := b.words.Variant.ParseCoord(cell)
	switch {
	case b.exposed:
		return errors.New(b.phrases.tooLateToUndo)
	case cell == "":
		err = sheet.Undo()
	case err == nil:
		err, ifNone = sheet.UndoAnswer(at), fmt.Sprintf(b.phrases.noAnswerAt, b.words.FormatCells(at))
	}
	if b.told = len(b.events()); errors.Is(err, seabattle.ErrNoUndo) {
		return errors.New(ifNone)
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
