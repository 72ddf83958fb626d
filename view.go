package seabattle

import (
	"fmt"
	"iter"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// View is all that one player, or a spectator, may know at one moment: what was
// said aloud and the player's own board. It never changes, is safe to share,
// and goes to JSON and back.
//
// Methods that take an owner are about that player's board.
type View struct {
	state  *gameState
	player Player
}

// view copies the public state and p's own fleet, and leaves the other behind.
func (s *gameState) view(p Player) View {
	seen := new(gameState)
	seen.copyFrom(&s.publicState)
	if !p.seated() {
		return View{seen, Nobody}
	}
	seen.fleets[p.index()] = s.fleets[p.index()]
	return View{seen, p}
}

func (w View) get() *gameState {
	if w.state == nil {
		return &noState
	}
	return w.state
}

// Player is whose view it is: Nobody for a spectator.
func (w View) Player() Player { return w.player }

// Spectator is the view of the same moment with no board in it.
func (w View) Spectator() View { return w.get().view(Nobody) }

// Variant is the rules being played. In a view that json.Unmarshal read, custom
// hooks are only names and parameters, and what needs them fails with
// [ErrCustomRule]: see [LoadView].
func (w View) Variant() *Variant { return w.get().v }

// Turn returns the player who moves next, and what they must do.
func (w View) Turn() Turn { return w.get().turn }

// Outcome says whether the game is over, and if so how it ended.
func (w View) Outcome() (o Outcome, over bool) { return w.get().result() }

// Allowed lists the cells that the viewer may use in the next move, row by row. It is
// empty unless the viewer moves next. For Shoot, the cells are on the opponent's board.
// For Disclose and Relocate, they are on the viewer's own board.
//
// A move takes [Turn.CellCount] of these cells. The new cells of a ship must also be
// joined, and the PlacementRule must accept them. If [Turn.MovesAnyShip] is true,
// Allowed lists the cells of the ships that may move, and [View.Destinations] says
// where each ship may go.
func (w View) Allowed() []Coord { return w.get().appendAllowed(nil, w.player) }

func (s *gameState) appendAllowed(cells []Coord, p Player) []Coord {
	if !s.awaits(p) {
		return cells
	}
	if s.turn.Action == Shoot {
		return engine.AppendUnfired(cells, s.knowledge(p.Opponent()))
	}
	own := s.boardOf(p)
	var allows func(cell) bool
	switch {
	case s.turn.MovesAnyShip():
		allows = own.mayMoveFrom
	case s.turn.Action == Relocate:
		allows = own.mayFlyTo(own.v.byName[s.turn.Class])
	default:
		allows = own.mayDisclose(s.turn.Secret)
	}
	for c := range cell(own.v.board.Size()) {
		if allows(c) {
			cells = append(cells, own.v.coordOf(c))
		}
	}
	return cells
}

// mayDisclose returns a test for the cells that could be given away.
func (b boardState) mayDisclose(of Secret) func(cell) bool {
	return func(c cell) bool {
		return b.known.CanDisclose(c) && b.fleet.Holds(&b.v.board, c, engine.Secret(of))
	}
}

// mayFlyTo returns a test for the cells that a ship which moves could take.
func (b boardState) mayFlyTo(class int) func(cell) bool {
	others := b.fleet.Standing(b.known, class)
	return func(c cell) bool { return b.isFree(others, class, c) }
}

// Check returns the error that playing a move of the viewer's would, and plays
// nothing. Without the code of a custom hook that the move needs, it fails with
// [ErrCustomRule].
func (w View) Check(m Move) error {
	s := w.get()
	if m.Player != w.player || !w.player.seated() {
		return refuse(ErrNotYourTurn, "this is the view of %v, and the move of %v", w.player, m.Player)
	}
	if err := s.validate(&m, nil, new(movePlan)); err != nil {
		return err
	}
	placesShip := m.Action == Relocate && len(m.Cells) > 0
	if placesShip && hookcodec.IsAbsent(s.v.rules.Placement) {
		return s.v.playable()
	}
	return nil
}

// Abilities lists those that p still has, each with the Stock that is left. Whether
// p can pay for one now is for [Ability.CostOf] and [View.Supply] to say.
func (w View) Abilities(p Player) (left []Ability) {
	left = w.abilitiesLeft(p)
	for i := range left {
		left[i].Rule = cloneHook(left[i].Rule)
	}
	return left
}

// abilitiesLeft is Abilities with the variant's own rules, which no caller may get.
func (w View) abilitiesLeft(p Player) (left []Ability) {
	if !p.seated() {
		return nil
	}
	s := w.get()
	for n, a := range s.v.rules.Abilities {
		a.Stock = s.stock(p, n)
		if a.Stock > 0 {
			left = append(left, a)
		}
	}
	return left
}

// Preview returns the cells that the use of an ability would fire at and ask
// about, or the error that playing it would. It tells nothing hidden, so any view
// can preview a move of the player whose turn it is.
func (w View) Preview(m Move) (Plan, error) {
	s := w.get()
	if m.Action != Use {
		return Plan{}, refuse(ErrArgument, "only a move with the action %q has a plan, not %q", Use, m.Action)
	}
	if err := s.validateTurn(&m); err != nil {
		return Plan{}, err
	}
	var planned movePlan
	use, err := s.planUse(&m, &planned)
	if err != nil {
		return Plan{}, err
	}
	if planned.fault != nil {
		return Plan{}, planned.fault.err()
	}
	plan := Plan{Fire: use.targets, UntilHit: use.untilHit, MoveShip: planned.movesShip}
	enemy := s.v.For(m.Player.Opponent())
	for _, question := range use.questions {
		plan.Ask = append(plan.Ask, enemy.exportReading(&question.Event).Question)
	}
	return plan, nil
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
	s := w.get()
	if !s.hasBoard(owner) {
		return nil
	}
	return s.v.For(owner).grid(s.knowledge(owner), w.standing(owner))
}

// standing is owner's pieces where they stand now, or nil if they may not be seen.
func (w View) standing(owner Player) *engine.Placement {
	if fleet := w.get().fleet(owner); fleet != nil {
		return fleet.Standing(w.state.knowledge(owner), noClass)
	}
	return nil
}

// Board returns a copy of owner's board as it was placed, or nil if the viewer
// may not see it.
func (w View) Board(owner Player) *Board {
	fleet := w.get().fleet(owner)
	if fleet == nil {
		return nil
	}
	return &Board{v: w.state.v.For(owner), placed: fleet.Start}
}

// Pieces lists owner's pieces where they stand now, hit or not, or is nil if
// the viewer may not see them. It differs from the Board only where a ship has moved.
func (w View) Pieces(owner Player) []Piece {
	if placed := w.standing(owner); placed != nil {
		return w.state.v.For(owner).exportPieces(placed)
	}
	return nil
}

// ShipsLeft is the number of owner's ships afloat.
func (w View) ShipsLeft(owner Player) int { return w.get().shipsLeft(owner) }

// Events yields all that has been said aloud, in order, and where the viewer's
// own flights went.
func (w View) Events() iter.Seq[Event] {
	s := w.get()
	return func(yield func(Event) bool) {
		flights := flightReader{state: s}
		for e := range s.wholeLog().Events() {
			if e.Kind == Flew {
				e.Flight.setMoveCells(flights.next(e.Player))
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

// MarshalJSON writes the view, with the allowed cells and both grids spelt out,
// or fails with [ErrLimit] if that is too long to read back. The zero View is null.
func (w View) MarshalJSON() ([]byte, error) { return marshalView(w) }

// UnmarshalJSON reads what MarshalJSON wrote. It needs no custom hook: it
// checks the events against each other and the boards, and takes the turn as given.
func (w *View) UnmarshalJSON(data []byte) error {
	return unmarshalVia(data, w, func(doc *viewDoc) (View, error) {
		v, err := doc.Rules.variant(nil)
		if err != nil {
			return View{}, err
		}
		return doc.view(v)
	})
}
