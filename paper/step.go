package paper

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/seabattle/seabattle"
)

// step is one accepted call: a move, an answer, or what was told to questions.
// The names of its fields are part of the stored format.
type step struct {
	Move   *seabattle.Move   `json:"move,omitempty"`
	Voided []seabattle.Coord `json:"voided,omitempty"` // with the human's Relocate
	Answer *seabattle.Shot   `json:"answer,omitempty"`
	Told   *told             `json:"told,omitempty"`
}

func (s step) holdsOneThing() bool {
	if s.Move != nil {
		return s.Answer == nil && s.Told == nil
	}
	return s.Voided == nil && (s.Answer != nil) != (s.Told != nil)
}

// told is the human's answers to questions.
type told struct {
	Counts []int    `json:"counts,omitempty"`
	Sunk   []string `json:"sunk,omitempty"`

	about []seabattle.Coord // the cells asked about, which a replay finds again
}

// replay returns the game that some steps lead to.
func replay(board *seabattle.Board, program seabattle.Player, steps []step) (*Game, error) {
	g, err := NewGame(board, program)
	if err != nil {
		return nil, err
	}
	for i, s := range steps {
		if _, err := g.apply(s); err != nil {
			return nil, within(fmt.Sprintf("step %d", i+1), err)
		}
	}
	return g, nil
}

// accept applies a step, and returns the events that are new.
func (g *Game) accept(s step) ([]seabattle.Event, error) {
	if err := g.usable(); err != nil {
		return nil, err
	}
	old := len(slices.Collect(g.side.Pending().Events()))
	heard := g.heard
	report, err := g.apply(s)
	if err != nil && g.heard != heard { // the side took a part of what was told
		err = cmp.Or(g.rewind(len(g.steps)), err)
	}
	if err != nil {
		return nil, err
	}
	if s.Move != nil {
		old = 0 // a resignation drops the move that waited
	}
	return slices.AppendSeq(slices.Collect(report.Events()), g.side.Pending().Events())[old:], nil
}

// apply gives a step to the side, and keeps it if the side takes it. The report
// is empty until a move is whole.
func (g *Game) apply(s step) (r seabattle.Report, err error) {
	_, over := g.Outcome()
	switch {
	case over:
		err = errOver()
	case !s.holdsOneThing():
		err = refuse(seabattle.ErrSyntax, "a step holds one of move, answer and told")
	case s.Move != nil:
		r, err = g.applyMove(*s.Move, s.Voided)
	case s.Answer != nil:
		r, err = g.applyAnswer(*s.Answer)
	default:
		r, err = g.applyTold(s.Told)
	}
	if err != nil {
		return r, err
	}
	g.steps = append(g.steps, s)
	g.withholdAnswers()
	return r, nil
}

// countMessage takes the results of a call that gives the side a message of the human's.
func (g *Game) countMessage(_ []seabattle.Message, r seabattle.Report, err error) (seabattle.Report, error) {
	if err == nil {
		g.heard++
	}
	return r, err
}

// withholdAnswers passes over shots to which the human has nothing to say: the
// rules withhold the answer, and no special piece is left that would give its own.
// Sinkings are asked for after them, so this never ends a move.
func (g *Game) withholdAnswers() {
	for {
		next, _ := g.side.Prompt()
		if !next.Withhold || g.humanHasSpecialPiece() {
			return
		}
		withheld := seabattle.Shot{At: next.At, Result: seabattle.Withheld}
		if _, err := g.countMessage(g.side.Note(withheld)); err != nil {
			return // an earlier answer was false: let the human meet the refusal, and undo
		}
	}
}

func (g *Game) humanHasSpecialPiece() bool {
	chart := g.side.View().Chart()
	return slices.ContainsFunc(chart.Variant().Fleet(), func(c seabattle.Class) bool {
		// A piece that was sunk by its vital cell still answers at its other cells.
		return c.Special() && (chart.PiecesLeft(c.Name) > 0 || c.Vital != nil)
	})
}

func (g *Game) applyMove(m seabattle.Move, voided []seabattle.Coord) (r seabattle.Report, err error) {
	switch {
	case m.Player != g.Human() && voided != nil:
		err = refuse(seabattle.ErrSyntax, "only the human says what a flight voids")
	case m.Action == seabattle.Answer:
		err = refuse(seabattle.ErrWrongAction, "an answer is not a move")
	case m.Player != g.Human():
		_, r, err = g.side.Play(m)
	case m.Action == seabattle.Relocate && len(m.Cells) > 0:
		err = refuse(seabattle.ErrArgument, "the human does not tell where their ship went")
	default:
		r, err = g.countMessage(g.side.Receive(seabattle.Message{
			From:    m.Player,
			N:       g.heard + 1,
			Action:  m.Action,
			Cells:   m.Cells,
			Voided:  voided,
			Why:     m.Why,
			Ability: m.Ability,
		}))
	}
	return r, err
}

func (g *Game) applyAnswer(s seabattle.Shot) (seabattle.Report, error) {
	if prompt := g.Prompt(); prompt.Kind != Answer {
		return seabattle.Report{}, errWaiting(prompt)
	}
	return g.countMessage(g.side.Note(s))
}

func (g *Game) applyTold(t *told) (r seabattle.Report, err error) {
	prompt := g.Prompt()
	switch {
	case prompt.Kind != Questions:
		return r, errWaiting(prompt)
	case len(t.Counts) != len(prompt.Questions):
		return r, refuse(seabattle.ErrArgument, "there are %d questions, and %d answers",
			len(prompt.Questions), len(t.Counts))
	case len(t.Sunk) > 0 && !prompt.Sinkings:
		return r, refuse(seabattle.ErrArgument, "no sinking is asked for here")
	}
	t.about = cellsAsked(prompt, g.side.Pending().Events())
	for _, count := range t.Counts {
		r, err = g.countMessage(g.side.NoteReading(count))
		if err != nil {
			return r, err
		}
	}
	if prompt.Sinkings {
		return g.countMessage(g.side.NoteSinkings(t.Sunk...))
	}
	return r, nil
}

// cellsAsked are those of the questions, and the shots that had no answer of their own.
func cellsAsked(p Prompt, pending iter.Seq[seabattle.Event]) (cells []seabattle.Coord) {
	for _, q := range p.Questions {
		cells = append(cells, q.Cells...)
	}
	for e := range pending {
		if isWithheld(e) {
			cells = append(cells, e.Shot.At)
		}
	}
	return cells
}
