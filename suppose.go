package seabattle

import (
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
)

// Suppose makes a game from a player's view and a guess at the opponent's board. Use
// it for search and learning. If the guessed board would have given different answers,
// the error is [ErrContradiction]. Suppose assumes that the opponent's ships never
// moved, unless [Board.SupposeFlights] gives their moves.
func Suppose(v View, enemy *Board) (*Game, error) {
	g, err := newSupposedGame(v, enemy)
	if err != nil {
		return nil, err
	}
	if !beginsWithMove(v.state.log, g.state.log) { // turns can be missed before the first move
		return nil, refuse(ErrContradiction, "the game would not have begun as the view says")
	}
	said := v.state.log[len(g.state.log):]
	planned := enemy.flights
	for i, m := range v.state.history() {
		if m.Action == Relocate && m.Player != v.player {
			m.Cells = nil // a revealed view knows better, but of another board
			if len(planned) > 0 {
				m.Cells = slices.Clone(planned[0])
				planned = planned[1:]
			}
		}
		report, err := g.Play(*m)
		told := report.entries()
		if err != nil || !beginsWithMove(said, told) {
			err := refuse(ErrContradiction, "the supposed board does not fit what was said")
			return nil, err.in(movePlace(i)).at(m.Cells...)
		}
		said = said[len(told):]
	}
	return g, nil
}

// newSupposedGame starts a game on the viewer's board and the supposed one.
func newSupposedGame(v View, enemy *Board) (*Game, error) {
	own := v.Board(v.player)
	if own == nil {
		return nil, refuse(ErrArgument, "only a player's view has a board to play on")
	}
	if err := enemy.usable(); err != nil {
		return nil, err
	}
	if live := enemy.v.For(v.player); own.v.Equal(live) {
		own.v = live // a decoded view lacks the code of custom hooks
	}
	if v.player == First {
		return NewGame(own, enemy)
	}
	return NewGame(enemy, own)
}

// beginsWithMove reports whether a log begins with the given entries, and no more of their move.
func beginsWithMove(log, move engine.Log) bool {
	n := len(move)
	if n > len(log) || !slices.Equal(move, log[:n]) {
		return false
	}
	return n == len(log) || log[n].Opens()
}
