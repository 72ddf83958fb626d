package main

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/paper"
	"github.com/seabattle/seabattle/render"
)

// What a battle does otherwise when the player's fleet is on a sheet of paper.

// sheetQuestion first warns of answers that no fleet fits. At the end it holds the
// computer's fleet back until asked, since a wrong answer may have ended the game.
func (b *battle) sheetQuestion(ctx context.Context) string {
	if outcome, _ := b.sheet.Outcome(); outcome.Reason == seabattle.Resigned {
		b.exposed = true
	}
	if b.exposed {
		b.draw(render.BoardText(b.sheet.View(b.enemy()).Board(b.enemy()), b.drawing()))
		return b.closingQuestion(b.phrase("fleet-shown"))
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	var conflict *seabattle.Error
	if errors.As(b.sheet.Verify(ctx), &conflict) {
		b.tell("conflict", "cells", b.words.FormatCells(conflict.Cells...))
	}
	if b.over() {
		return b.closingQuestion(b.phrase("fleet-hidden"))
	}
	return b.sheet.Ask(b.words)
}

func (b *battle) closingQuestion(aboutFleet string) string {
	return strings.Join([]string{aboutFleet, b.phrase("sheet-over"), b.phrase("again")}, " ")
}

func (b *battle) takeOnSheet(r reply) (err error) {
	saysMoved := r.command == moved || r.command == ready
	switch {
	case r.command == check:
		return b.listFalsehoods(r.argument)
	case r.command == undo:
		return b.undoOnSheet(r.argument)
	case saysMoved && b.sheet.Prompt().Kind == paper.Relocation:
		_, err = b.sheet.Relocated()
	default:
		_, err = b.sheet.Hear(b.words, r.line)
	}
	return err
}

// undoOnSheet goes back to the answer at a cell or, with none named, one step.
func (b *battle) undoOnSheet(cell string) error {
	ifNone := b.refusal("nothing-to-undo")
	at, err := b.words.Variant.ParseCoord(cell)
	switch {
	case b.exposed:
		return b.refusal("too-late-to-undo")
	case cell == "":
		err = b.sheet.Undo()
	case err == nil:
		err = b.sheet.UndoAnswer(at)
		ifNone = b.refusal("no-answer-at", "cell", b.words.FormatCells(at))
	}
	b.told = len(b.events())
	if errors.Is(err, seabattle.ErrNoUndo) {
		return ifNone
	}
	return err
}

func (b *battle) listFalsehoods(fleet string) error {
	board, err := b.words.ParseBoard(fleet)
	if err != nil {
		return err
	}
	b.shown = board
	falsehoods, err := b.sheet.Falsehoods(board)
	for _, f := range falsehoods {
		if f.Said.Kind != 0 {
			b.tell("said", "event", b.words.Event(f.Said))
		}
		if f.Truth.Kind != 0 {
			b.tell("truth", "event", b.words.Event(f.Truth))
		}
	}
	switch {
	case errors.Is(err, seabattle.ErrIncomplete):
		return b.refusal("until-flight")
	case err != nil:
		return err
	case len(falsehoods) == 0:
		b.tell("all-true")
	}
	return errAskAgain
}
