package seabattle

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

// Game is a game with a referee, who sees both boards. Keep it on the server
// and give players a [View]. Many goroutines may read a Game, but
// Play, Fire, Undo and Reset need it to themselves.
type Game struct {
	state gameState
	// second is the variant in the second player's scheme, if that is not the first's.
	second *Variant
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

// Reset starts a new game in g, as NewGame would. Earlier views, reports and
// clones stay as they are. It allocates nothing, unless one of them still shares
// the old game's history; the report of a single plain shot never does.
func (g *Game) Reset(first, second *Board) error {
	if g == nil {
		return g.usable()
	}
	for i, b := range [...]*Board{first, second} {
		if err := b.complete(); err != nil {
			return within(Player(i+1).String()+" board", err)
		}
	}
	v, respelt := first.v, (*Variant)(nil)
	if v.seat() == Second {
		return refuse(ErrRules, "the first board has the second player's fleet: place each by Variant.For")
	}
	if !v.For(Second).Equal(second.v) {
		own, ok := v.For(Second).equalButScheme(second.v)
		if !ok {
			return errOtherRules(v, second.v)
		}
		respelt = own.For(First)
	}
	if err := cmp.Or(v.playable(), second.v.playable()); err != nil {
		return err
	}
	g.second = respelt
	g.start(v, [2]engine.Fleet{engine.NewFleet(first.placed), engine.NewFleet(second.placed)})
	return nil
}

func errOtherRules(first, second *Variant) error {
	if first.For(Second) != first && first.Equal(second) {
		return refuse(ErrRules, "in %q the second player has another fleet: place it by Variant.For(Second)", first)
	}
	return refuse(ErrRules, "the boards follow different rules: %q and %q", first, second)
}

func (g *Game) start(v *Variant, fleets [2]engine.Fleet) {
	g.state.reset(v, fleets)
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
	if m.Action == Shoot && len(m.Cells) == 1 && m.Why == "" && m.Ability == "" && (m.Seq == 0 || m.Seq == g.get().turn.Seq) {
		if shot, wreck := g.get().firePlain(m.Player, m.Cells[0]); shot != 0 {
			return g.state.plainReport(shot, wreck), nil
		}
	}
	return g.play(&m)
}

// Fire is Play for a shot or a salvo.
func (g *Game) Fire(p Player, targets ...Coord) (Report, error) {
	if len(targets) == 1 {
		if shot, wreck := g.get().firePlain(p, targets[0]); shot != 0 {
			return g.state.plainReport(shot, wreck), nil
		}
	}
	return g.play(&Move{Player: p, Action: Shoot, Cells: targets})
}

func (g *Game) play(m *Move) (Report, error) {
	if err := g.usable(); err != nil {
		return Report{}, err
	}
	s := &g.state
	begin := len(s.log)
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
	return s.since(begin, s.moves), nil
}

// firePlain is the fast path: a legal shot of a plain variant that meets no
// special piece, and so needs no request and no hook. It returns the shot's entry
// and the wreck, if one is told. For any other shot it changes nothing, and returns
// zero. A property test holds it equal to play.
func (s *gameState) firePlain(p Player, target Coord) (shot engine.Entry, wreck *engine.Piece) {
	v := s.v
	if !v.plain || p != s.turn.Player || s.turn.Action != Shoot || s.missed[0]|s.missed[1] != 0 || !v.board.Contains(geom.Point(target)) {
		return 0, nil
	}
	enemy, at := p.index()^1, v.cellOf(target)
	known := &s.known[enemy]
	if !known.CanFire(at) {
		return 0, nil
	}
	if piece := s.fleets[enemy].Now.At(at); piece != nil {
		return s.hitPlain(p, at, piece)
	}
	known.ApplyMiss(at)
	shot = engine.MissEntry(uint8(p), at)
	s.log = append(s.log, shot)
	s.moves++
	s.fired[enemy^1]++
	s.last = Volley{Player: p}
	s.turn.Player, s.turn.Seq = Player(enemy+1), s.moves+1
	return shot, nil
}

func (s *gameState) hitPlain(p Player, at cell, piece *engine.Piece) (shot engine.Entry, wreck *engine.Piece) {
	enemy, begin := p.index()^1, len(s.log)
	if s.v.seats[enemy].board.Classes[piece.Class].Special {
		return 0, nil
	}
	var e engine.Event // filled in place, to spare a copy
	e.Kind, e.Player, e.Opens, e.At, e.Class, e.Cause = engine.Fired, uint8(p), true, at, noClass, noClass
	s.fleets[enemy].Answer(&s.known[enemy], &e, false)
	if s.apply(&e); e.Cells != nil {
		wreck = piece
	}
	switch s.turn.Seq++; {
	case s.known[enemy].Ships() == 0:
		s.finishMove()
	case !s.v.again:
		s.turn.Player = Player(enemy + 1)
	}
	return s.log[begin], wreck
}

func (s *gameState) plainReport(shot engine.Entry, wreck *engine.Piece) Report {
	return Report{v: s.v, seq: s.moves, outcome: s.outcome, shot: shot, wreck: wreck}
}

// Undo takes back the last move, whoever made it, or fails with [ErrNoUndo].
// Earlier views and reports stay as they are. It plays the game again from its
// start, so to try many moves from one position, use [Game.Clone].
func (g *Game) Undo() error {
	if g.usable() == nil && g.state.moves == 0 {
		return refuse(ErrNoUndo, "there is no move to take back")
	}
	then, err := g.At(g.MoveCount() - 1)
	if err == nil {
		*g = *then
	}
	return err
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
func (g *Game) AppendAllowed(cells []Coord, p Player) []Coord { return g.get().appendAllowed(cells, p) }

// Reveal is View with both boards shown. Until the game is over it fails with
// [ErrNotOver].
func (g *Game) Reveal(p Player) (View, error) {
	if _, over := g.Outcome(); !over {
		return View{}, cmp.Or[error](g.usable(), refuse(ErrNotOver, "the boards stay hidden until the game is over"))
	}
	w := g.View(p)
	w.state.fleets = g.state.fleets
	return w, nil
}

// RevealStopped is what Reveal would give had the game ended here with no winner,
// for players who agree to a draw or call the game off. It leaves the game as it
// is. The reason is ByRule or Void.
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
func (g *Game) Events() iter.Seq[Event] { return g.get().since(0, 1).Events() }

// MoveCount is the number of moves made.
func (g *Game) MoveCount() int { return g.get().moves }

// Clone returns a game that goes on from here by itself.
func (g *Game) Clone() *Game {
	clone := new(Game)
	if g.usable() == nil {
		clone.state.copyFrom(&g.state.publicState)
		clone.state.fleets, clone.second = g.state.fleets, g.second
	}
	return clone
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
			if report, err := then.Play(*m); err != nil || !yield(report, then.Clone()) {
				return
			}
		}
	}
}

func (g *Game) restart() *Game {
	fresh := &Game{second: g.second}
	fresh.start(g.state.v, [2]engine.Fleet{engine.NewFleet(g.state.fleets[0].Start), engine.NewFleet(g.state.fleets[1].Start)})
	return fresh
}

func movePlace(index int) string { return fmt.Sprintf("move %d", index+1) }

// Suppose returns the game that a player's view would be part of, were enemy
// the other's board: one to search and learn from. If that board would have
// given other answers, the error is [ErrContradiction]. An enemy ship that
// moves is supposed to have stayed each time, unless [Board.SupposeFlights] says otherwise.
func Suppose(v View, enemy *Board) (*Game, error) {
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
	var boards [2]*Board
	boards[v.player.index()], boards[v.player.Opponent().index()] = own, enemy
	g, err := NewGame(boards[0], boards[1])
	if err != nil {
		return nil, err
	}
	said, planned := v.state.log, enemy.flights
	for i, m := range v.state.history() {
		if m.Action == Relocate && m.Player != v.player {
			m.Cells = nil // a revealed view knows better, but of another board
			if len(planned) > 0 {
				m.Cells, planned = slices.Clone(planned[0].To), planned[1:]
			}
		}
		report, err := g.Play(*m)
		told := report.entries()
		n := len(told)
		if err != nil || n > len(said) || !slices.Equal(told, said[:n]) || n < len(said) && !said[n].Opens() {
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

// history yields the moves made, with their indexes. A flight by a fleet not at
// hand is a stay. Each move's Cells are good only until the next.
func (s *gameState) history() iter.Seq2[int, *Move] {
	return func(yield func(int, *Move) bool) {
		var m Move
		var flown [2]int
		n := -1
		for e := range s.log.Events() {
			if e.Opens {
				if n++; n > 0 && !yield(n-1, &m) {
					return
				}
				s.startMove(&m, e, &flown)
			}
			if e.Kind == engine.Fired && m.Action == Shoot {
				m.Cells = append(m.Cells, s.v.coordOf(e.At))
			}
		}
		if n >= 0 {
			yield(n, &m)
		}
	}
}

// startMove makes m the move that an event opens.
func (s *gameState) startMove(m *Move, e *engine.Event, flown *[2]int) {
	p := Player(e.Player)
	*m = Move{Player: p, Cells: m.Cells[:0]}
	switch EventKind(e.Kind) {
	case Fired:
		m.Action = Shoot
	case Used:
		m.Action, m.Ability, m.Cells = Use, s.v.rules.Abilities[e.Class].Name, append(m.Cells, s.v.coordsOf(e.Cells)...)
	case Disclosed:
		m.Action, m.Cells = Disclose, append(m.Cells, s.v.coordOf(e.At))
	case Flew:
		m.Action, m.Cells = Relocate, append(m.Cells, s.flight(p, flown[p.index()])...)
		flown[p.index()]++
	case Ended:
		if m.Action = Resign; s.outcome.Reason != Resigned {
			m.Action, m.Why = Forfeit, s.outcome.Why
		}
	case FiredBack, MissedTurn, Counted, Sank: // they open no move
	}
}

// flight is where owner's nth flight went: nil for a stay, or if it is not known.
func (s *gameState) flight(owner Player, n int) []Coord {
	if fleet := s.fleet(owner); fleet != nil {
		return s.v.coordsOf(fleet.Flights[n])
	}
	return nil
}
