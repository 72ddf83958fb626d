package paper

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Undo removes the last thing that the human said, and the program's moves after it. It fails with
// ErrNoUndo if the human has said nothing.
//
// It can remove a shot whose answer the human has already heard, so offer it only to a human whom
// you trust.
func (g *Game) Undo() error {
	return g.undoLast("the human has said nothing to take back", func(s step) bool {
		return s.Move == nil || s.Move.Player == g.Human()
	})
}

// UndoAnswer removes the human's answer at a cell, and everything after it. The game then waits for
// that answer again. If the cell had no answer of its own, UndoAnswer goes back to the last
// questions that included the cell, such as the totals of a blind salvo. If there were none, it
// fails with ErrNoUndo.
func (g *Game) UndoAnswer(at seabattle.Coord) error {
	match := func(s step) bool { return s.Answer != nil && s.Answer.At == at }
	if !slices.ContainsFunc(g.orEmpty().steps, match) {
		match = func(s step) bool { return s.Told != nil && slices.Contains(s.Told.about, at) }
	}
	return g.undoLast("the human has given no answer at "+g.Variant().Scheme().Format(at), match)
}

func (g *Game) undoLast(ifNone string, match func(step) bool) error {
	if err := g.usable(); err != nil {
		return err
	}
	for i, s := range slices.Backward(g.steps) {
		if match(s) {
			return g.rewind(i)
		}
	}
	return refuse(seabattle.ErrNoUndo, "%s", ifNone)
}

// rewind keeps only so many steps. It fails only under a hook that is not pure.
func (g *Game) rewind(steps int) error {
	earlier, err := replay(g.board, g.Program(), g.steps[:steps])
	if err == nil {
		*g = *earlier
	}
	return err
}
