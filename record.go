package seabattle

import (
	"fmt"
	"slices"
	"strings"
)

// record is the public half of a game: what was said aloud. Whose turn it is,
// what is owed and whether the game is over follow from it alone. It never
// sees a fleet: it asks about a cell, and hears the answer.
type record struct {
	v       *Variant
	log     log
	sheets  [2]sheet
	moves   int
	turn    Turn
	outcome *Outcome // nil while the game goes on

	last   Volley
	fired  [2]int32 // shots, by player
	missed [2]int32 // turns that each must still sit out

	asks        []ask // the move's shots, then its return fire
	answered    int   // how many of asks are done
	askRoom     [2]ask
	disclosures []debt // in the order of the shots
	flights     []debt
	fault       string // nonsense from an effect, kept until the shots are answered
}

// ask is a shot that awaits its answer.
type ask struct {
	at    cell
	cause int16 // the class that fired back, or noClass
	owner uint8 // the Player whose board it falls on
	opens bool  // the first of its move
}

// debt is a disclosure or a flight that a player owes.
type debt struct {
	player Player
	class  int // that forced the disclosure, or that may fly
	secret Secret
}

// init makes r a record of no events, with no turn yet.
func (r *record) init(v *Variant) {
	n := sheetWords(v)
	words := make([]uint16, 2*n)
	*r = record{
		v:      v,
		log:    make(log, 0, min(2*(v.cells()+v.decks)+2, 256)),
		sheets: [2]sheet{{v, words[:n], v.blank}, {v, words[n:], v.blank}},
	}
	r.asks = r.askRoom[:0]
}

// copyFrom makes r a copy of other. The two share a log, so the caller must
// clip r's unless other's is not going to grow.
func (r *record) copyFrom(other *record) {
	*r = *other
	n := len(other.sheets[0].words)
	words := slices.Clone(other.sheets[0].words[:2*n]) // the two lie end to end
	r.sheets[0].words, r.sheets[1].words = words[:n], words[n:]
	r.asks, r.answered = append(r.askRoom[:0], other.asks[other.answered:]...), 0
	r.disclosures, r.flights = slices.Clone(other.disclosures), slices.Clone(other.flights)
}

// seats reports whether p has a board in this record.
func (r *record) seats(p Player) bool { return p.seated() && r.v.width > 0 }

func (r *record) sheet(owner Player) *sheet { return &r.sheets[owner.index()] }

func (r *record) shipsLeft(owner Player) int {
	if !owner.seated() {
		return 0
	}
	return int(r.sheet(owner).ships)
}

// chart lends what is known of owner's board; r must not change while it is in use.
func (r *record) chart(owner Player) *Chart {
	if !r.seats(owner) {
		return new(Chart)
	}
	return &Chart{sheet: *r.sheet(owner), log: r.log, owner: owner, shared: true}
}

// since reports the log from an entry on, where move seq begins.
func (r *record) since(entry, seq int) Report { return Report{r.v, r.log[entry:], seq, r.outcome} }

func (r *record) result() (Outcome, bool) {
	if r.outcome == nil {
		return Outcome{}, false
	}
	return *r.outcome, true
}

// awaits reports whether p is to move.
func (r *record) awaits(p Player) bool {
	return p == r.turn.Player && p != Nobody && r.turn.Action != Answer
}

func (r *record) errNotAwaited(p Player) error {
	switch {
	case r.outcome != nil:
		return refuse(ErrGameOver, "the game is over")
	case r.turn.Player == Nobody:
		return errUnset("game or view", "NewGame, Load or Game.View")
	case p != r.turn.Player || !p.seated():
		return refuse(ErrNotYourTurn, "it is not your turn: %v is to %v", r.turn.Player, r.turn.Action)
	}
	return refuse(ErrWrongAction, "shots await their answers")
}

// admit is an error if anyone who has heard the game could tell that m is
// illegal. The cells of a flight are not for it to judge.
func (r *record) admit(m *Move) error {
	if m.Seq != 0 && m.Seq != r.turn.Seq && r.outcome == nil {
		return refuse(ErrSequence, "this is move %d, and move %d is awaited", m.Seq, r.turn.Seq)
	}
	if m.Why != "" && m.Action != Forfeit {
		return refuse(ErrArgument, "only a forfeit has a reason")
	}
	if (m.Action == Resign || m.Action == Forfeit) && m.Player.seated() && r.outcome == nil {
		if err := checkName(strings.Clone(m.Why)); err != nil { // the clone keeps m off the heap
			return err.in("Why")
		}
		if len(m.Cells) > 0 {
			return errCellCount(m, 0)
		}
		return nil
	}
	if !r.awaits(m.Player) {
		return r.errNotAwaited(m.Player)
	}
	if m.Action != r.turn.Action {
		return r.errWrongAction(m.Action)
	}
	if m.Action == Relocate && len(m.Cells) == 0 {
		return nil
	}
	switch want := r.turn.cellCount(); {
	case len(m.Cells) != want:
		return errCellCount(m, want)
	case m.Action == Shoot && want == 1:
		return r.sheet(m.Player.Opponent()).checkUnfired(m.Cells[0])
	case m.Action == Shoot:
		return r.checkSalvo(m.Player.Opponent(), m.Cells)
	case m.Action == Disclose:
		return r.sheet(m.Player).checkDisclosure(Disclosure{m.Cells[0], r.turn.Secret})
	}
	return nil
}

func (r *record) errWrongAction(given Action) error {
	if given == 0 {
		return refuse(ErrWrongAction, "%v must %v now, and the move has no action", r.turn.Player, r.turn.Action)
	}
	return refuse(ErrWrongAction, "%v must %v now, not %v", r.turn.Player, r.turn.Action, given)
}

func errCellCount(m *Move, want int) error {
	return refuse(ErrCellCount, "the number of cells to %v is %d, not %d", m.Action, want, len(m.Cells))
}

func (r *record) checkSalvo(owner Player, targets []Coord) error {
	s := r.sheet(owner)
	var named [MaxSide]uint64
	for _, c := range targets {
		if err := s.checkUnfired(c); err != nil {
			return err
		}
		if named[c.Row]>>c.Col&1 != 0 {
			return refuse(ErrAlreadyShot, "%s is named twice in one salvo", r.v.spell(c)).at(c)
		}
		named[c.Row] |= 1 << c.Col
	}
	return nil
}

// openMove counts a move, whose first entry in the log is at begin.
func (r *record) openMove(begin int) {
	r.moves++
	r.log[begin] |= opensMove
}

// fire begins a move of shots. Answer each that is asked, then settle.
func (r *record) fire(p Player, targets []Coord) {
	r.last = Volley{Player: p}
	r.fired[p.index()] += int32(len(targets))
	r.asks, r.answered = r.asks[:0], 0
	for i, c := range targets {
		r.asks = append(r.asks, ask{r.v.cellOf(c), noClass, uint8(p.Opponent()), i == 0})
	}
}

// asked returns the next shot that awaits an answer. Return fire at a cell
// that has been fired at does nothing, and is passed over.
func (r *record) asked() (owner Player, at cell, ok bool) {
	for ; r.answered < len(r.asks); r.answered++ {
		if q := r.asks[r.answered]; !r.sheet(Player(q.owner)).at(q.at).fired() {
			return Player(q.owner), q.at, true
		}
	}
	return Nobody, 0, false
}

// checkAnswer reads an answer about owner's board that came from outside.
func (r *record) checkAnswer(owner Player, shot Shot) (answer, error) {
	a, err := r.v.readSpokenShot(shot)
	if err != nil {
		return a, err
	}
	return a, r.sheet(owner).checkShot(&a)
}

// hear takes the answer to the shot that was asked.
func (r *record) hear(a *answer) {
	q := r.asks[r.answered]
	r.answered++
	owner, returnFire := Player(q.owner), q.cause != noClass
	r.sheet(owner).noteShot(a)
	begin := len(r.log)
	r.log.addShot(owner.Opponent(), a, int(q.cause))
	if q.opens {
		r.openMove(begin)
	}
	if a.result == Miss {
		return
	}
	if !returnFire && a.result != Triggered {
		r.last.Hits++
		if a.result == Sunk {
			r.last.Sunk++
		}
	}
	if a.class == noClass {
		return
	}
	c := &r.v.classes[a.class]
	if flight := (debt{player: owner, class: a.class}); c.Moves && !slices.Contains(r.flights, flight) {
		r.flights = append(r.flights, flight)
	}
	if c.Effect != nil && (!returnFire || c.Role.IsShip()) {
		r.react(owner.Opponent(), a, returnFire)
	}
}

// react carries out what a hit piece does.
func (r *record) react(shooter Player, a *answer, returnFire bool) {
	c := &r.v.classes[a.class]
	reaction, nonsense := r.askEffect(c.Effect, shooter, a.export(r.v))
	if nonsense != "" {
		if r.fault == "" {
			r.fault = fmt.Sprintf("the effect %q of the %q %s", hookName(c.Effect), c.Name, nonsense)
		}
		return
	}
	for _, at := range reaction.FireBack {
		if r.v.Contains(at) {
			r.asks = append(r.asks, ask{r.v.cellOf(at), int16(a.class), uint8(shooter), false})
		}
	}
	if returnFire {
		return
	}
	r.last.EndsTurn = r.last.EndsTurn || reaction.EndsTurn || reaction.MissTurns > 0
	r.missed[shooter.index()] += int32(reaction.MissTurns)
	if reaction.Disclose != 0 {
		r.disclosures = append(r.disclosures, debt{shooter, a.class, reaction.Disclose})
	}
}

// disclose makes the disclosure that is owed.
func (r *record) disclose(at cell) {
	owed, begin := r.disclosures[0], len(r.log)
	r.disclosures = r.disclosures[1:]
	r.sheet(owed.player).noteDisclosure(at, owed.secret)
	r.log.addDisclosure(owed.player, at, owed.secret, owed.class)
	r.openMove(begin)
	r.advance()
}

// fly takes the flight that is owed.
func (r *record) fly(voided []cell) {
	owed, begin := r.flights[0], len(r.log)
	r.flights = r.flights[1:]
	r.sheet(owed.player).noteFlight(voided)
	r.log.addFlight(owed.player, owed.class, voided)
	r.openMove(begin)
	r.advance()
}

// quit takes a resignation or a forfeit.
func (r *record) quit(m *Move) {
	reason := Resigned
	if m.Action == Forfeit {
		reason = Forfeited
	}
	r.end(m.Player, Outcome{m.Player.Opponent(), reason, strings.Clone(m.Why)})
	r.openMove(len(r.log) - 1)
}

func (r *record) end(quitter Player, o Outcome) {
	r.outcome, r.turn = &o, Turn{}
	r.log.addBare(Ended, quitter)
}
