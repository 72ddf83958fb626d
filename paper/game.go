package paper

import (
	"fmt"
	"iter"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle"
)

// Game is a game between a program and a human. It holds the program's board, and never sees the
// human's board. A call that returns an error changes nothing. Only one goroutine at a time may use
// a Game.
type Game struct {
	board *seabattle.Board
	side  *seabattle.Side // the program's
	steps []step          // all that was accepted; undo and Load replay them
	heard int             // the human's messages to the side, which numbers them
}

// NewGame starts a game on a copy of the program's complete board. The program
// takes the given seat, and the human the other.
func NewGame(board *seabattle.Board, program seabattle.Player) (*Game, error) {
	side, err := seabattle.NewSide(board, program)
	if err != nil {
		return nil, err
	}
	return &Game{board: board.Clone(), side: side}, nil
}

func (g *Game) orEmpty() *Game {
	if g == nil {
		return new(Game)
	}
	return g
}

func (g *Game) usable() error {
	if g.orEmpty().side == nil {
		return refuse(seabattle.ErrArgument, "the game is nil or zero: get one from NewGame or Load")
	}
	return nil
}

// Variant is the rules being played.
func (g *Game) Variant() *seabattle.Variant { return g.orEmpty().side.Variant() }

// Program is the program's seat.
func (g *Game) Program() seabattle.Player { return g.orEmpty().side.Player() }

// Human is the human's seat.
func (g *Game) Human() seabattle.Player { return g.Program().Opponent() }

// Turn returns the player who acts next and what they must do. While the game waits for an answer
// from the human, its Action is Answer, and [Game.Prompt] has the details.
func (g *Game) Turn() seabattle.Turn { return g.orEmpty().side.Turn() }

// Outcome says whether the game is over, and if so how it ended. It assumes that the human's
// answers were true.
func (g *Game) Outcome() (o seabattle.Outcome, over bool) { return g.orEmpty().side.Outcome() }

// View returns the game after the last move that has all its answers. The program's view contains
// its board, so give it only to the program's bot. For any other p, View returns a spectator's
// view, which is safe to show.
func (g *Game) View(p seabattle.Player) seabattle.View {
	view := g.orEmpty().side.View()
	if p != g.Program() {
		return view.Spectator()
	}
	return view
}

// Events yields everything that was announced to both players, in order. Unlike the events of a
// view, these include the events of a move that still waits for an answer.
func (g *Game) Events() iter.Seq[seabattle.Event] {
	whole := g.View(seabattle.Nobody)
	pending := g.orEmpty().side.Pending()
	return slices.Values(slices.AppendSeq(slices.Collect(whole.Events()), pending.Events()))
}

// Play makes a move of either player, and returns the new events. The human's
// shots are answered at once. The program's shots have no events until the
// human answers them: [Game.Ask] names their cells.
func (g *Game) Play(m seabattle.Move) ([]seabattle.Event, error) {
	if m.Seq != 0 && m.Seq != g.Turn().Seq && g.Turn().Seq != 0 {
		return nil, refuse(seabattle.ErrSequence, "this is move %d, and move %d is awaited", m.Seq, g.Turn().Seq)
	}
	m.Seq = 0
	m.Cells = cloneCells(m.Cells)
	return g.accept(step{Move: &m})
}

// Answer takes the human's answer to the shot at [Prompt.At], and returns the new events. Usually
// only At and Result are needed. Class is also needed in two cases:
//   - The shot hit a special piece, such as a mine, and an ordinary ship or another piece could
//     have given the same result.
//   - The score or the size of a salvo depends on classes, and the chart does not show the class.
//     Without Class, the error is then ErrIncomplete.
//
// If the answer contradicts earlier answers, the error is ErrContradiction, and its Cells are the
// cells in conflict.
func (g *Game) Answer(s seabattle.Shot) ([]seabattle.Event, error) {
	s.Class = g.humanClassName(s.Class)
	s.Wreck = cloneCells(s.Wreck)
	s, err := g.withClass(s)
	if err != nil {
		return nil, err
	}
	return g.accept(step{Answer: &s})
}

// AnswerQuestions takes the human's answers to [Prompt.Questions], in the same order, and the class
// of each ship that has sunk. Only the Count of each reading is needed. It returns the new events.
// A contradiction is refused as by [Game.Answer].
func (g *Game) AnswerQuestions(readings []seabattle.Reading, sunk ...string) ([]seabattle.Event, error) {
	answers := new(told)
	for _, r := range readings {
		answers.Counts = append(answers.Counts, r.Count)
	}
	for _, class := range sunk {
		answers.Sunk = append(answers.Sunk, g.humanClassName(class))
	}
	return g.accept(step{Told: answers})
}

// humanClassName spells a name as the human's fleet does, so that letter case never reaches a save.
func (g *Game) humanClassName(name string) string {
	if class, known := g.Variant().For(g.Human()).Class(name); known {
		return class.Name
	}
	return name
}

// Relocated records that the human has moved their ship or left it in place. In voided, pass those
// of [Prompt.Cells] that belonged to that ship. After [seabattle.MoveShip], pass no cells.
func (g *Game) Relocated(voided ...seabattle.Coord) ([]seabattle.Event, error) {
	move := seabattle.Move{Player: g.Human(), Action: seabattle.Relocate}
	return g.accept(step{Move: &move, Voided: cloneCells(voided)})
}

// Equal reports whether two games have the same board and seats, and the same
// moves and answers.
func (g *Game) Equal(other *Game) bool {
	g, other = g.orEmpty(), other.orEmpty()
	return g.side.View().Equal(other.side.View()) && reflect.DeepEqual(g.steps, other.steps)
}

// Format prints what the game waits for. It never prints the program's fleet, whatever the verb is.
func (g Game) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "paper game of %q, waiting for %v", g.Variant(), g.Prompt())
}

// cloneCells returns nil for an empty list, as JSON does.
func cloneCells(cells []seabattle.Coord) []seabattle.Coord {
	return append([]seabattle.Coord(nil), cells...)
}
