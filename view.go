package seabattle

import (
	"fmt"
	"iter"
)

// View is all that one player, or a spectator, may know at one moment: what was
// said aloud and the player's own board. It never changes, is safe to share,
// and goes to JSON and back.
//
// Methods that take an owner are about that player's board.
type View struct {
	t      *table
	player Player
}

func (w View) get() *table {
	if w.t == nil {
		return &noTable
	}
	return w.t
}

// Player is whose view it is: Nobody for a spectator.
func (w View) Player() Player { return w.player }

// Variant is the rules being played. In a view read from JSON, custom hooks
// are only names and parameters.
func (w View) Variant() *Variant { return w.get().v }

// Turn says who owes what.
func (w View) Turn() Turn { return w.get().turn }

// Outcome says whether the game is over, and if so how it ended.
func (w View) Outcome() (o Outcome, over bool) { return w.get().result() }

// Allowed lists, in reading order, the cells that the viewer's move may use:
// on the enemy's grid for Shoot, and on their own for Disclose and Relocate. It
// is empty unless it is the viewer's turn. A move takes [Turn.CellCount] of them;
// those of a flight must also be joined, and pass any PlacementRule.
func (w View) Allowed() []Coord {
	t := w.get()
	if !t.awaits(w.player) {
		return nil
	}
	return t.v.coordsOf(t.v.cellsWhere(w.allowance()))
}

// allowance tests a cell for the move that the viewer owes.
func (w View) allowance() func(cell) bool {
	t := w.t
	own, fleet := t.sheet(w.player), t.fleet(w.player)
	switch t.turn.Action {
	case Disclose:
		return func(c cell) bool { return own.at(c).state() == openCell && fleet.holds(t.v, c, t.turn.Secret) }
	case Relocate:
		class := t.v.byName[t.turn.Class]
		rest := fleet.standing(own, class)
		return func(c cell) bool {
			return !own.at(c).fired() && rest.at(c) == nil && rest.tooClose(t.v, class, c) == nil
		}
	}
	enemy := t.sheet(w.player.Opponent())
	return func(c cell) bool { return !enemy.at(c).fired() }
}

// Check returns the error that playing a move of the viewer's would, and plays
// nothing. Without the code of a custom PlacementRule it cannot pass a flight,
// and says so with [ErrCustomRule].
func (w View) Check(m Move) error {
	t := w.get()
	if m.Player != w.player || !w.player.seated() {
		return refuse(ErrNotYourTurn, "this is the view of %v, and the move of %v", w.player, m.Player)
	}
	_, _, err := t.check(&m)
	if err == nil && m.Action == Relocate && len(m.Cells) > 0 && isAbsent(t.v.rules.Placement) {
		return t.v.playable()
	}
	return err
}

// Chart is the viewer's foreign grid: the chart of the enemy's board, to aim
// by. A spectator has no enemy, and uses ChartOf.
func (w View) Chart() *Chart { return w.ChartOf(w.player.Opponent()) }

// ChartOf is what has been said of owner's board. The chart is yours: noting on
// it changes no view.
func (w View) ChartOf(owner Player) *Chart { return w.get().chart(owner) }

// Grid is owner's board as far as the viewer knows it, for drawing: the chart
// and, where they may be seen, the pieces.
func (w View) Grid(owner Player) Grid {
	t := w.get()
	switch fleet := t.fleet(owner); {
	case !t.seats(owner):
		return nil
	case fleet != nil:
		pieces := fleet.standing(t.sheet(owner), noClass)
		return newGrid(t.v, t.chart(owner), &pieces)
	}
	return t.chart(owner).Grid()
}

// Board returns a copy of owner's board as it was placed, or nil if the viewer
// may not see it.
func (w View) Board(owner Player) *Board {
	fleet := w.get().fleet(owner)
	if fleet == nil {
		return nil
	}
	return &Board{w.t.v, fleet.start.clone()}
}

// Pieces lists owner's pieces where they stand now, hit or not, or is nil if
// the viewer may not see them. It differs from the Board only for a ship that moves.
func (w View) Pieces(owner Player) []Piece {
	fleet := w.get().fleet(owner)
	if fleet == nil {
		return nil
	}
	pieces := fleet.standing(w.t.sheet(owner), noClass)
	return pieces.export(w.t.v)
}

// ShipsLeft is the number of owner's ships afloat.
func (w View) ShipsLeft(owner Player) int { return w.get().shipsLeft(owner) }

// Events yields all that has been said aloud, in order, and where the viewer's
// own flights went.
func (w View) Events() iter.Seq[Event] {
	t := w.get()
	return func(yield func(Event) bool) {
		var flown [2]int
		for e := range t.since(0, 1).Events() {
			if e.Kind == Flew {
				e.Flight.To = t.flight(e.Player, flown[e.Player.index()])
				flown[e.Player.index()]++
			}
			if !yield(e) {
				return
			}
		}
	}
}

// Equal reports whether two views show the same to the same player.
func (w View) Equal(other View) bool { return w.player == other.player && w.get().equal(other.get()) }

// String says whose view it is and where the game stands.
func (w View) String() string { return fmt.Sprintf("view for %v of %s", w.player, w.get().summary()) }
