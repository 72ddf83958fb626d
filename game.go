package seabattle

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
)

// Game is a game with a referee, who sees both boards. Keep it on the server
// and give players a [View]. A Game is for one goroutine at a time.
type Game struct{ t table }

// NewGame starts a game on copies of two complete boards of one variant.
func NewGame(first, second *Board) (*Game, error) {
	var fleets [2]*hidden
	for i, b := range []*Board{first, second} {
		var err error
		if fleets[i], err = hide(b); err != nil {
			return nil, within(Player(i+1).String()+" board", err)
		}
	}
	if !first.v.Equal(second.v) {
		return nil, refuse(ErrRules, "the boards follow different rules: %q and %q", first.v, second.v)
	}
	if err := cmp.Or(first.v.playable(), second.v.playable()); err != nil {
		return nil, err
	}
	g := new(Game)
	g.t.start(first.v, fleets)
	return g, nil
}

func (g *Game) get() *table {
	if g == nil || g.t.v == nil {
		return &noTable
	}
	return &g.t
}

func (g *Game) usable() error {
	if g == nil || g.t.v == nil {
		return errUnset("game", "NewGame or Load")
	}
	return nil
}

// Variant is the rules being played.
func (g *Game) Variant() *Variant { return g.get().v }

// Turn says who owes what.
func (g *Game) Turn() Turn { return g.get().turn }

// Play makes a move and reports what came of it. A refused move changes
// nothing, and its error tells nothing of the other player's board.
func (g *Game) Play(m Move) (r Report, err error) {
	err = g.play(&m, &r)
	return r, err
}

// Fire is Play for a shot or a salvo.
func (g *Game) Fire(p Player, targets ...Coord) (r Report, err error) {
	err = g.play(&Move{Player: p, Action: Shoot, Cells: targets}, &r)
	return r, err
}

// play takes pointers because copying these structs would cost a fifth of a shot.
func (g *Game) play(m *Move, r *Report) error {
	if err := g.usable(); err != nil {
		return err
	}
	begin := len(g.t.log)
	if err := g.t.play(m, nil); err != nil {
		return err
	}
	if m.Action == Shoot {
		g.t.answerShots()
	}
	g.t.closeMove(begin, r)
	return nil
}

// Outcome says whether the game is over, and if so how it ended.
func (g *Game) Outcome() (o Outcome, over bool) { return g.get().result() }

// View is the game as p may know it now. For Nobody it is a spectator's.
func (g *Game) View(p Player) View { return g.get().view(p) }

// Reveal is View with both boards shown. Until the game is over it fails with
// [ErrNotOver].
func (g *Game) Reveal(p Player) (View, error) {
	if _, over := g.Outcome(); !over {
		return View{}, cmp.Or[error](g.usable(), refuse(ErrNotOver, "the boards stay hidden until the game is over"))
	}
	w := g.View(p)
	w.t.fleets = g.t.fleets
	return w, nil
}

// Events yields all that has been said aloud, in order.
func (g *Game) Events() iter.Seq[Event] { return g.get().since(0, 1).Events() }

// MoveCount is the number of moves made.
func (g *Game) MoveCount() int { return g.get().moves }

// Clone returns a game that goes on from here by itself.
func (g *Game) Clone() *Game {
	clone := new(Game)
	if g.usable() == nil {
		g.t.copyTo(&clone.t)
	}
	return clone
}

// At returns a new game, as this one stood after so many moves.
func (g *Game) At(moves int) (*Game, error) {
	if err := g.usable(); err != nil {
		return nil, err
	}
	if moves < 0 || moves > g.t.moves {
		return nil, refuse(ErrArgument, "there is no move %d: the game has %d", moves, g.t.moves)
	}
	then := g.restart()
	for i, m := range g.t.history()[:moves] {
		if _, err := then.Play(m); err != nil { // a hook that is not pure
			return nil, within(movePlace(i), err)
		}
	}
	return then, nil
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
		for _, m := range g.t.history() {
			if report, err := then.Play(m); err != nil || !yield(report, then.Clone()) {
				return
			}
		}
	}
}

func (g *Game) restart() *Game {
	fresh := new(Game)
	fresh.t.start(g.t.v, [2]*hidden{g.t.fleets[0].unflown(), g.t.fleets[1].unflown()})
	return fresh
}

func movePlace(index int) string { return fmt.Sprintf("move %d", index+1) }

// Suppose returns the game that a player's view would be part of, were enemy
// the other's board: one to search and learn from. If that board would have
// given other answers, the error is [ErrContradiction]. An enemy ship that
// moves is supposed to have stayed each time.
func Suppose(v View, enemy *Board) (*Game, error) {
	own := v.Board(v.player)
	if own == nil {
		return nil, refuse(ErrArgument, "only a player's view has a board to play on")
	}
	if err := enemy.usable(); err != nil {
		return nil, err
	}
	if own.v.Equal(enemy.v) {
		own.v = enemy.v // a decoded view lacks the code of custom hooks
	}
	var boards [2]*Board
	boards[v.player.index()], boards[v.player.Opponent().index()] = own, enemy
	g, err := NewGame(boards[0], boards[1])
	if err != nil {
		return nil, err
	}
	said := v.t.log
	for i, m := range v.t.history() {
		if m.Action == Relocate && m.Player != v.player {
			m.Cells = nil // a revealed view knows better, but of another board
		}
		report, err := g.Play(m)
		n := len(report.log)
		if err != nil || n > len(said) || !slices.Equal(report.log, said[:n]) || n < len(said) && !said[n].opensMove() {
			return nil, refuse(ErrContradiction, "the supposed board does not fit what was said").in(movePlace(i)).at(m.Cells...)
		}
		said = said[n:]
	}
	return g, nil
}

// Equal reports whether two games have equal variants, boards and moves.
func (g *Game) Equal(other *Game) bool { return g.get().equal(other.get()) }

// Format prints where the game stands, and under no verb any fleet.
func (g Game) Format(f fmt.State, _ rune) { fmt.Fprintf(f, "game of %s", g.get().summary()) }

// MarshalJSON writes a spectator's view, so that no fleet gets out by accident.
// To store a game, use [Game.Save].
func (g Game) MarshalJSON() ([]byte, error) { return g.View(Nobody).MarshalJSON() }

// UnmarshalJSON always fails: use [Load] on what [Game.Save] wrote.
func (*Game) UnmarshalJSON([]byte) error {
	return refuse(ErrArgument, "a Game's JSON has no fleets: store it with Save, and read it with Load")
}
