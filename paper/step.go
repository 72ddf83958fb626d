package paper

import (
	"cmp"
	"errors"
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
	old, heard := len(slices.Collect(g.side.Pending().Events())), g.heard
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

// rewind keeps only so many steps. It fails only under a hook that is not pure.
func (g *Game) rewind(steps int) error {
	earlier, err := replay(g.board, g.Program(), g.steps[:steps])
	if err == nil {
		*g = *earlier
	}
	return err
}

// apply gives a step to the side, and keeps it if the side takes it. The report
// is empty until a move is whole.
func (g *Game) apply(s step) (r seabattle.Report, err error) {
	_, over := g.Outcome()
	switch {
	case over:
		err = errOver()
	case s.Move != nil && s.Answer == nil && s.Told == nil:
		r, err = g.applyMove(*s.Move, s.Voided)
	case s.Answer != nil && s.Move == nil && s.Voided == nil && s.Told == nil:
		r, err = g.applyAnswer(*s.Answer)
	case s.Told != nil && s.Move == nil && s.Voided == nil && s.Answer == nil:
		r, err = g.applyTold(s.Told)
	default:
		err = refuse(seabattle.ErrSyntax, "a step holds one of move, answer and told")
	}
	if err != nil {
		return r, err
	}
	g.steps = append(g.steps, s)
	g.withholdAnswers()
	return r, nil
}

// count takes the results of a call that gives the side a message of the human's.
func (g *Game) count(_ []seabattle.Message, r seabattle.Report, err error) (seabattle.Report, error) {
	if err == nil {
		g.heard++
	}
	return r, err
}

// withholdAnswers passes over shots to which the human has nothing to say: the
// rules withhold the answer, and no special piece is left that would give its own.
// Sinkings are asked for after them, so this never ends a move.
func (g *Game) withholdAnswers() {
	for next, _ := g.side.Prompt(); next.Withhold && !g.humanHasSpecialPiece(); next, _ = g.side.Prompt() {
		if _, err := g.count(g.side.Note(seabattle.Shot{At: next.At, Result: seabattle.Withheld})); err != nil {
			return // an earlier answer was false: let the human meet the refusal, and undo
		}
	}
}

func (g *Game) humanHasSpecialPiece() bool {
	chart := g.side.View().Chart()
	return slices.ContainsFunc(chart.Variant().Fleet(), func(c seabattle.Class) bool {
		return c.Special() && (chart.PiecesLeft(c.Name) > 0 || c.Vital != nil) // one sunk by its vital cell still answers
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
		r, err = g.count(g.side.Receive(seabattle.Message{
			From: m.Player, N: g.heard + 1, Action: m.Action, Cells: m.Cells, Voided: voided, Why: m.Why, Ability: m.Ability,
		}))
	}
	return r, err
}

func (g *Game) applyAnswer(s seabattle.Shot) (seabattle.Report, error) {
	if prompt := g.Prompt(); prompt.Kind != Answer {
		return seabattle.Report{}, errWaiting(prompt)
	}
	return g.count(g.side.Note(s))
}

func (g *Game) applyTold(t *told) (r seabattle.Report, err error) {
	prompt := g.Prompt()
	switch {
	case prompt.Kind != Questions:
		return r, errWaiting(prompt)
	case len(t.Counts) != len(prompt.Questions):
		return r, refuse(seabattle.ErrArgument, "there are %d questions, and %d answers", len(prompt.Questions), len(t.Counts))
	case len(t.Sunk) > 0 && !prompt.Sinkings:
		return r, refuse(seabattle.ErrArgument, "no sinking is asked for here")
	}
	t.about = cellsAsked(prompt, g.side.Pending().Events())
	for _, count := range t.Counts {
		if r, err = g.count(g.side.NoteReading(count)); err != nil {
			return r, err
		}
	}
	if prompt.Sinkings {
		return g.count(g.side.NoteSinkings(t.Sunk...))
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

func errOver() error { return refuse(seabattle.ErrGameOver, "the game is over") }

func errWaiting(p Prompt) error {
	return refuse(seabattle.ErrWrongAction, "the game is waiting for %v", p)
}

// within says in which part of a save err arose.
func within(place string, err error) error {
	placed := &seabattle.Error{Err: err}
	errors.As(err, &placed)
	moved := *placed
	if moved.Field, moved.Line = place, 0; placed.Field != "" {
		moved.Field += ": " + placed.Field
	}
	return &moved
}
