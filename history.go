package seabattle

import (
	"fmt"
	"iter"

	"github.com/seabattle/seabattle/internal/engine"
)

// Going back in a game. The log holds no moves, only events: the moves are read
// back from it and played again.

// Undo takes back the last move, whoever made it, or fails with [ErrNoUndo].
// Earlier views and reports stay as they are. It plays the game again from its
// start, so to try many moves from one position, use [Game.Clone].
func (g *Game) Undo() error {
	if g.usable() == nil && g.state.moves == 0 {
		return refuse(ErrNoUndo, "there is no move to take back")
	}
	then, err := g.At(g.MoveCount() - 1)
	if err != nil {
		return err
	}
	*g = *then
	return nil
}

// At returns a new game, as this one stood after so many moves.
func (g *Game) At(moves int) (*Game, error) {
	if err := g.usable(); err != nil {
		return nil, err
	}
	if moves < 0 || moves > g.state.moves {
		return nil, refuse(ErrArgument, "there is no move %d: the game has %d", moves, g.state.moves)
	}
	then := g.restart()
	for i, m := range g.state.history() {
		if i == moves {
			break
		}
		if _, err := then.Play(*m); err != nil { // a hook that is not pure
			return nil, within(movePlace(i), err)
		}
	}
	return then, nil
}

// RevealAt is [Game.Reveal] for an earlier position: p's view after so many moves,
// with both boards shown. Until the game is over it fails with [ErrNotOver].
func (g *Game) RevealAt(p Player, moves int) (View, error) {
	if _, err := g.Reveal(p); err != nil {
		return View{}, err
	}
	then, err := g.At(moves)
	if err != nil {
		return View{}, err
	}
	return then.revealed(p), nil
}

// Moves lists the moves made, each with its Seq. Played in order on the same boards,
// they give an equal game. They show where ships were moved, so keep them from the
// players until the game is over.
func (g *Game) Moves() []Move {
	var moves []Move
	for i, m := range g.get().history() {
		move := *m
		move.Cells = cloned(m.Cells)
		move.Seq = i + 1
		moves = append(moves, move)
	}
	return moves
}

// Steps goes through the game from its start. For each move it yields what
// came of it, and a new game as this one stood after it.
func (g *Game) Steps() iter.Seq2[Report, *Game] {
	g = g.Clone()
	return func(yield func(Report, *Game) bool) {
		if g.usable() != nil {
			return
		}
		then := g.restart()
		for _, m := range g.state.history() {
			report, err := then.Play(*m)
			if err != nil || !yield(report, then.Clone()) {
				return
			}
		}
	}
}

func (g *Game) restart() *Game {
	fresh := &Game{second: g.second}
	fresh.start(g.state.v, g.state.fleets[0].Start, g.state.fleets[1].Start)
	return fresh
}

func movePlace(index int) string { return fmt.Sprintf("move %d", index+1) }

// history yields the moves made, with their indexes. A flight by a fleet not at
// hand is a stay. Each move's Cells are good only until the next.
func (s *gameState) history() iter.Seq2[int, *Move] {
	return func(yield func(int, *Move) bool) {
		var m Move
		flights := flightReader{state: s}
		begun := 0
		for e := range s.log.Events() {
			if e.Opens {
				if begun > 0 && !yield(begun-1, &m) {
					return
				}
				begun++
				s.startMove(&m, e, &flights)
			}
			if e.Kind == engine.Fired && m.Action == Shoot {
				m.Cells = append(m.Cells, s.v.coordOf(e.At))
			}
		}
		if begun > 0 {
			yield(begun-1, &m)
		}
	}
}

// startMove makes m the move that an event opens.
func (s *gameState) startMove(m *Move, e *engine.Event, flights *flightReader) {
	*m = Move{Player: Player(e.Player), Cells: m.Cells[:0]}
	switch EventKind(e.Kind) {
	case Fired, MissedTurn: // a missed turn that opens a move is a salvo of no shots
		m.Action = Shoot
	case Used:
		m.Action = Use
		m.Ability = s.v.rules.Abilities[e.Class].Name
		m.Cells = append(m.Cells, s.v.coordsOf(e.Cells)...)
	case Disclosed:
		m.Action = Disclose
		m.Cells = append(m.Cells, s.v.coordOf(e.At))
	case Flew:
		m.Action = Relocate
		m.Cells = append(m.Cells, flights.next(m.Player)...)
	case Ended:
		m.Action = Resign
		if s.outcome.Reason != Resigned {
			m.Action = Forfeit
			m.Why = s.outcome.Why
		}
	case FiredBack, Counted, Sank: // they open no move
	}
}

// flightReader goes through the flights of both fleets, beside a walk through the log.
type flightReader struct {
	state *gameState
	read  [2]int
}

// next is the cells of the move of owner's next flight: nil for a stay, or if they are not known.
func (r *flightReader) next(owner Player) []Coord {
	fleet := r.state.fleet(owner)
	if fleet == nil {
		return nil
	}
	to := fleet.Flights[r.read[owner.index()]]
	r.read[owner.index()]++
	return r.state.v.coordsOf(to)
}
