package seabattle

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/seabattle/seabattle/internal/engine"
)

// Game is a game with a referee, who sees both boards. Keep it on the server
// and give players a [View]. Many goroutines may read a Game, but
// Play, Fire, Undo and Reset need it to themselves.
type Game struct {
	state gameState
	// second is the variant in the second player's scheme, if that is not the first's.
	second *Variant
	// source is shared by reports until the log moves in memory, so that most moves allocate nothing.
	source *reportSource
}

// NewGame starts a game on two complete boards of one variant. They may differ
// in their schemes: each player's views and errors are then in their own.
func NewGame(first, second *Board) (*Game, error) {
	g := new(Game)
	if err := g.Reset(first, second); err != nil {
		return nil, err
	}
	return g, nil
}

// Reset starts a new game in g, as [NewGame] would. It does not change earlier views,
// reports or clones. It allocates no memory, unless one of those shares the history of
// the old game. The report of a single ordinary shot never shares that history.
func (g *Game) Reset(first, second *Board) error {
	if g == nil {
		return g.usable()
	}
	if err := first.complete(); err != nil {
		return within(boardPlace(First), err)
	}
	if err := second.complete(); err != nil {
		return within(boardPlace(Second), err)
	}
	v := first.v
	if v.seat() == Second {
		return refuse(ErrRules, "the first board has the second player's fleet: place each by Variant.For")
	}
	inSecondScheme, err := v.inSchemeOf(second.v)
	if err != nil {
		return err
	}
	if err := cmp.Or(v.playable(), second.v.playable()); err != nil {
		return err
	}
	g.second = inSecondScheme
	g.start(v, first.placed, second.placed)
	return nil
}

func boardPlace(owner Player) string { return owner.String() + " board" }

// inSchemeOf returns the game's variant in the scheme of the second board, or nil
// if that is the game's own scheme. It is an error if they differ in anything else.
func (v *Variant) inSchemeOf(second *Variant) (*Variant, error) {
	if v.For(Second).Equal(second) {
		return nil, nil
	}
	renamed, ok := v.For(Second).equalButScheme(second)
	if !ok {
		return nil, errOtherRules(v, second)
	}
	return renamed.For(First), nil
}

func errOtherRules(first, second *Variant) error {
	if first.For(Second) != first && first.Equal(second) {
		return refuse(ErrRules, "in %q the second player has another fleet: place it by Variant.For(Second)", first)
	}
	return refuse(ErrRules, "the boards follow different rules: %q and %q", first, second)
}

func (g *Game) start(v *Variant, first, second *engine.Placement) {
	g.state.reset(v, [2]engine.Fleet{engine.NewFleet(first), engine.NewFleet(second)})
	g.state.nextTurn()
}

func (g *Game) get() *gameState {
	if g == nil || g.state.v == nil {
		return &noState
	}
	return &g.state
}

func (g *Game) usable() error {
	if g.get() == &noState {
		return errUnset("game", "NewGame or Load")
	}
	return nil
}

// Variant is the rules being played, in the first player's scheme.
func (g *Game) Variant() *Variant { return g.get().v }

// Turn returns the player who moves next, and what they must do.
func (g *Game) Turn() Turn { return g.get().turn }

// Play makes a move and reports what came of it. A refused move changes
// nothing, and its error tells nothing of the other player's board.
func (g *Game) Play(m Move) (Report, error) {
	s := g.get()
	isOnTime := m.Seq == 0 || m.Seq == s.turn.Seq
	if s.v.plain && m.isSingleShot() && isOnTime {
		return g.Fire(m.Player, m.Cells...)
	}
	return g.play(&m)
}

// fireAny is Fire by the general path. Fire itself is in fastpath.go.
func (g *Game) fireAny(p Player, targets []Coord) (Report, error) {
	return g.play(&Move{Player: p, Action: Shoot, Cells: targets})
}

// play is the general path, for any move of any variant.
func (g *Game) play(m *Move) (Report, error) {
	if err := g.usable(); err != nil {
		return Report{}, err
	}
	s := &g.state
	needsAnswers, err := s.begin(m, nil)
	if err != nil {
		if g.second != nil && m.Player == Second {
			err = g.View(Second).state.validate(m, nil, new(movePlan)) // the same, in their scheme
		}
		return Report{}, err
	}
	if needsAnswers {
		s.answerRequests()
	}
	return g.reportLatestMove(), nil
}

func (g *Game) reportLatestMove() Report {
	s := &g.state
	log := s.lendLog()
	isCurrent := g.source != nil && &g.source.log[0] == &log[0] && g.source.outcome == s.outcome
	if !isCurrent {
		g.source = &reportSource{v: s.v, log: s.log[:cap(s.log)], outcome: s.outcome}
	}
	return Report{source: g.source, place: reportPlace{seq: int32(s.moves), end: int32(len(log))}}
}

// Outcome says whether the game is over, and if so how it ended.
func (g *Game) Outcome() (o Outcome, over bool) { return g.get().result() }

// View is the game as p may know it now. For Nobody it is a spectator's.
func (g *Game) View(p Player) View {
	w := g.get().view(p)
	if p == Second && g != nil && g.second != nil {
		w.state.v = g.second
	}
	return w
}

// AppendMarks appends the marks of p's chart of the enemy's board, for every cell
// in reading order. Like AppendAllowed, it is for a learner's inner loop: it makes
// no view, and allocates nothing if there is room.
func (g *Game) AppendMarks(marks []Mark, p Player) []Mark {
	if s := g.get(); p.seated() {
		return engine.AppendMarks(marks, s.knowledge(p.Opponent()))
	}
	return marks
}

// AppendAllowed appends what [View.Allowed] lists for p.
func (g *Game) AppendAllowed(cells []Coord, p Player) []Coord {
	return g.get().appendAllowed(cells, p)
}

// Reveal is View with both boards shown. Until the game is over it fails with
// [ErrNotOver].
func (g *Game) Reveal(p Player) (View, error) {
	if err := g.usable(); err != nil {
		return View{}, err
	}
	if _, over := g.Outcome(); !over {
		return View{}, refuse(ErrNotOver, "the boards stay hidden until the game is over")
	}
	return g.revealed(p), nil
}

func (g *Game) revealed(p Player) View {
	w := g.View(p)
	w.state.fleets = g.state.fleets
	return w
}

// RevealStopped returns p's view with both boards shown, as if the game had ended now
// with no winner. Use it when the players agree to a draw (reason [ByRule]) or cancel
// the game (reason [Void]). It does not change the game. A game that is already over
// keeps its outcome.
func (g *Game) RevealStopped(p Player, reason Reason) (View, error) {
	if reason != ByRule && reason != Void {
		return View{}, refuse(ErrArgument, "a game is stopped with the reason %q or %q, not %q", ByRule, Void, reason)
	}
	stopped := g.Clone()
	if _, over := g.Outcome(); !over && g.usable() == nil {
		stopped.state.end(Nobody, &Outcome{Reason: reason})
	}
	return stopped.Reveal(p)
}

// Events yields all that has been said aloud, in order.
func (g *Game) Events() iter.Seq[Event] { return g.get().wholeLog().Events() }

// MoveCount is the number of moves made.
func (g *Game) MoveCount() int { return g.get().moves }

// Clone returns a game that goes on from here by itself.
func (g *Game) Clone() *Game {
	clone := new(Game)
	if g.usable() == nil {
		clone.state.copyFrom(&g.state.publicState)
		clone.state.fleets = g.state.fleets
		clone.second = g.second
	}
	return clone
}

// Equal reports whether two games have equal variants, boards and moves.
func (g *Game) Equal(other *Game) bool { return g.get().equal(other.get()) }

// Format prints where the game stands. No formatting verb prints a fleet.
func (g Game) Format(f fmt.State, _ rune) { fmt.Fprintf(f, "game of %s", g.get().summary()) }

// MarshalJSON writes a spectator's view, so that no fleet gets out by accident.
// To store a game, use [Game.Save].
func (g Game) MarshalJSON() ([]byte, error) { return g.View(Nobody).MarshalJSON() }

// UnmarshalJSON always fails: use [Load] on what [Game.Save] wrote.
func (*Game) UnmarshalJSON([]byte) error {
	return refuse(ErrArgument, "a Game's JSON has no fleets: store it with Save, and read it with Load")
}
