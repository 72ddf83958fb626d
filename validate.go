package seabattle

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/geom"
)

// Is this move legal? Nothing here changes the state.

// validate is an error if m is illegal, as far as the fleets at hand can tell.
// Otherwise it fills in the plan. For a flight by a fleet that is not at hand,
// voided is what its owner announced.
//
// The strings and cells of m are cloned wherever they are kept. That lets the
// compiler keep the move of a plain shot off the heap.
func (s *gameState) validate(m *Move, voided []Coord, plan *movePlan) error {
	if err := s.validateTurn(m); err != nil {
		return err
	}
	switch m.Action {
	case Shoot:
		return s.validateShots(m, plan)
	case Use:
		return s.validateUse(m, plan)
	case Disclose:
		return s.validateDisclosure(m, plan)
	case Relocate:
		return s.validateRelocation(m, voided, plan)
	case Resign, Forfeit:
		return validateQuit(m)
	default:
		return errUnknown(m.Action)
	}
}

// validateTurn is an error unless the mover may take that action now.
func (s *publicState) validateTurn(m *Move) error {
	goesOn := s.outcome == nil
	switch {
	case goesOn && !s.turn.matchesSeq(m.Seq):
		return refuse(ErrSequence, "this is move %d, and move %d is awaited", m.Seq, s.turn.Seq)
	case m.Why != "" && m.Action != Forfeit:
		return refuse(ErrArgument, "only a forfeit has a reason")
	case m.Ability != "" && m.Action != Use:
		return refuse(ErrArgument, "only a move with the action %q has an ability", Use)
	case goesOn && m.Action.quits() && m.Player.seated():
		return nil // allowed out of turn
	case !s.awaits(m.Player):
		return s.errNotAwaited(m.Player)
	case s.turn.allows(m.Action):
		return nil
	case m.Action == 0:
		return refuse(ErrWrongAction, "%v must %v now, and the move has no action", s.turn.Player, s.turn.Action)
	}
	return refuse(ErrWrongAction, "%v must %v now, not %v", s.turn.Player, s.turn.Action, m.Action)
}

// awaits reports whether p is to move.
func (s *publicState) awaits(p Player) bool {
	return p == s.turn.Player && p != Nobody && s.turn.Action != Answer
}

func (s *publicState) errNotAwaited(p Player) error {
	switch {
	case s.outcome != nil:
		return refuse(ErrGameOver, "the game is over")
	case s.turn.Player == Nobody:
		return errUnset("game or view", "NewGame, Load or Game.View")
	case p != s.turn.Player || !p.seated():
		return refuse(ErrNotYourTurn, "it is not your turn: %v is to %v", s.turn.Player, s.turn.Action)
	}
	return refuse(ErrWrongAction, "shots await their answers")
}

func errCellCount(action Action, got, want int) *Error {
	err := refuse(ErrCellCount, "the number of cells to %v is %d, not %d", action, want, got)
	return err.because("cell-count", "n", want)
}

func (s *publicState) validateShots(m *Move, plan *movePlan) error {
	if s.turn.Shots == 0 && len(m.Cells) > 0 {
		return s.errNoShot(m.Player)
	}
	if len(m.Cells) != s.turn.Shots {
		return errCellCount(Shoot, len(m.Cells), s.turn.Shots)
	}
	if len(m.Cells) == 0 { // the supply pays for no shot, and the player uses no ability
		plan.first = newEvent(MissedTurn, m.Player)
		return nil
	}
	if err := s.v.checkTargets(s.knowledge(m.Player.Opponent()), m.Cells); err != nil {
		return err
	}
	s.planAttack(plan, m.Player, &attack{targets: m.Cells})
	plan.requests[0].Opens = true
	return nil
}

// checkTargets is an error unless each of the cells may be fired at, and is named once.
func (v *Variant) checkTargets(known *engine.Knowledge, cells []Coord) error {
	if len(cells) == 1 { // it spares clearing the set
		return v.checkTarget(known, cells[0])
	}
	var named geom.Set
	for _, c := range cells {
		if err := v.checkTarget(known, c); err != nil {
			return err
		}
		if !named.Add(geom.Point(c)) {
			err := refuse(ErrAlreadyShot, "%s is named twice in one salvo", v.formatCells(c))
			return err.at(c).because("named-twice")
		}
	}
	return nil
}

// checkTarget is an error unless c may be fired at.
func (v *Variant) checkTarget(known *engine.Knowledge, c Coord) error {
	switch {
	case !v.Contains(c):
		return v.errOffBoard(c)
	case known.CanFire(v.cellOf(c)):
		return nil
	case v.IsLand(c):
		return v.errLand(c)
	}
	return refuse(ErrAlreadyShot, "%s has already been fired at", v.formatCells(c)).at(c)
}

func (s *publicState) validateUse(m *Move, plan *movePlan) error {
	planned, err := s.planUse(m, plan)
	if err != nil {
		return err
	}
	s.planAttack(plan, m.Player, &planned)
	return nil
}

// readUse checks all of a use that can be checked without asking the ability's rule.
func (s *publicState) readUse(p Player, ability string, cells []Coord) (engine.Event, error) {
	e := newEvent(Used, p)
	n, err := s.findAbility(p, ability)
	if err != nil {
		return e, err
	}
	e.Class = n
	a := &s.v.rules.Abilities[n]
	if err := a.checkCellCount(len(cells)); err != nil {
		return e, err
	}
	if err := s.checkPayment(p, a, len(cells)); err != nil {
		return e, err
	}
	for _, c := range cells {
		if !s.v.Contains(c) {
			return e, s.v.errOffBoard(c)
		}
		e.Cells = append(e.Cells, s.v.cellOf(c))
	}
	return e, nil
}

// findAbility returns the index of an ability that p can use.
func (s *publicState) findAbility(p Player, name string) (int, error) {
	n := slices.IndexFunc(s.v.rules.Abilities, func(a Ability) bool { return a.Name == name })
	if n < 0 {
		err := refuse(ErrNoAbility, "these rules have no ability %.60q", name)
		return 0, err.using(name).because("ability-unknown")
	}
	if ability := &s.v.rules.Abilities[n]; s.lacksShipFor(p, ability) {
		err := refuse(ErrNoAbility, "%q needs a %q, and none is left", name, ability.Needs)
		return 0, err.using(name).of(ability.Needs).because("ability-lost")
	}
	if s.stock(p, n) == 0 {
		return 0, refuse(ErrNoAbility, "%q is used up", name).using(name).because("ability-used-up")
	}
	return n, nil
}

func (s *gameState) validateDisclosure(m *Move, plan *movePlan) error {
	if len(m.Cells) != 1 {
		return errCellCount(Disclose, len(m.Cells), 1)
	}
	plan.first = newEvent(Disclosed, m.Player)
	if err := s.v.readDisclosure(Disclosure{m.Cells[0], s.turn.Secret}, &plan.first); err != nil {
		return err
	}
	return s.boardOf(m.Player).check(&plan.first, fromRecord)
}

func (s *gameState) validateRelocation(m *Move, voided []Coord, plan *movePlan) (err error) {
	if !s.turn.MovesAnyShip() && len(m.Cells) != 0 && len(m.Cells) != s.turn.Decks {
		return errCellCount(Relocate, len(m.Cells), s.turn.Decks)
	}
	own := s.boardOf(m.Player)
	flew := &plan.first
	*flew = newEvent(Flew, m.Player)
	flew.Class, _ = own.v.classIndex(s.turn.Class) // the turn names a class of the fleet, or none
	if own.fleet == nil {
		flew.Cells, err = own.v.cellsOf(voided)
		if err != nil {
			return err
		}
		return own.check(flew, fromRecord)
	}
	flew.Cells = own.fleet.Voided(own.known, flew.Class)
	plan.flight, err = own.validateFlight(flew.Class, cloned(m.Cells))
	return err
}

// validateFlight checks where a ship of a fleet at hand is to go. No cells are a stay.
func (b boardState) validateFlight(class int, to []Coord) (engine.Flight, error) {
	if class == noClass {
		return b.validateShipMove(to)
	}
	if len(to) == 0 {
		return engine.Flight{}, nil
	}
	if err := b.checkFlightCells(class, to); err != nil {
		return engine.Flight{}, err
	}
	ship := engine.Piece{Class: class, Vital: engine.NoVital}
	ship.Cells, _ = b.v.cellsOf(to) // they are on the board
	if err := b.v.checkRoom(b.fleet.Standing(b.known, class), &ship); err != nil {
		return engine.Flight{}, err
	}
	return engine.Flight{To: ship}, b.v.askStoredPlacement(&ship)
}

// checkFlightCells is an error unless a wounded ship could take these cells on an empty sea.
func (b boardState) checkFlightCells(class int, to []Coord) error {
	name := b.v.className(class)
	if decks := b.known.DecksLeft(class); len(to) != decks {
		err := refuse(ErrCellCount, "the %q has %d decks left, not %d", name, decks, len(to))
		return err.of(name).because("cell-count", "n", decks)
	}
	for _, c := range to {
		if err := b.v.checkTarget(b.known, c); err != nil {
			return err
		}
	}
	if !geom.Joined(to) {
		err := refuse(ErrShape, "%s are not different cells joined by sides or corners", b.v.formatCells(to...))
		return err.at(to...).of(name)
	}
	return nil
}

func validateQuit(m *Move) error {
	if err := checkName(strings.Clone(m.Why)); err != nil {
		return err.in("Why")
	}
	if len(m.Cells) > 0 {
		return errCellCount(m.Action, len(m.Cells), 0)
	}
	return nil
}
