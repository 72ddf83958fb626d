package speech

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle"
)

// Move reads a message as the speaker's move, or else that of the turn's player.
func (r Reader) Move(turn seabattle.Turn, text string) (seabattle.Move, error) {
	turn.Player = cmp.Or(r.Player, turn.Player)
	var abilities []string
	for _, ability := range r.Variant.Abilities() {
		abilities = append(abilities, ability.Name)
	}
	names := r.Dictionary.abilityNames(abilities)
	return readShot(r, text, names, func(m *message) (seabattle.Move, error) { return m.move(turn) })
}

func (m *message) move(turn seabattle.Turn) (seabattle.Move, error) {
	ability := m.find(0, len(m.terms), roleAbility)
	switch {
	case m.letsTurnGoBy(turn, ability):
		return turn.Move(), nil
	case turn.MovesAnyShip() && m.hasAnywhere(roleNumber):
		return m.shipMove(turn, ability)
	case ability >= 0:
		return m.use(ability, turn)
	case m.saysOnly(roleResign):
		return seabattle.Move{Player: turn.Player, Action: seabattle.Resign}, nil
	case turn.Action == seabattle.Relocate && m.saysOnly(roleStay):
		return turn.Move(), nil
	case turn.Action == seabattle.Disclose && m.hasAnywhere(roleClass|roleFound):
		// Here "my ship is at B3" is a move.
		m.replace(0, len(m.terms), roleClass|roleFound|roleRemark, commandWord)
	}
	cells, err := m.cells()
	if err != nil {
		return seabattle.Move{}, err
	}
	return turn.Move(cells...), nil
}

// letsTurnGoBy reports whether the message is "pass" or "stay", in a turn that may have no cells.
func (m *message) letsTurnGoBy(turn seabattle.Turn, ability int) bool {
	hasNoShots := turn.Action == seabattle.Shoot && turn.Shots == 0 && m.Variant.Supply().Shot > 0
	namesOwnAbility := ability >= 0 && m.terms[ability].name != ""
	mayHaveNoCells := turn.MovesAnyShip() || hasNoShots && !namesOwnAbility
	return mayHaveNoCells && m.saysOnly(roleStay)
}

// shipMove reads a ship's old place and then its new one: "A1 to C3-C5", "A1-A3 to C3-C5".
func (m *message) shipMove(turn seabattle.Turn, ability int) (seabattle.Move, error) {
	if ability >= 0 {
		named, _ := m.ability(ability)
		if _, movesShip := named.Rule.(seabattle.MoveShip); !movesShip {
			return m.use(ability, turn)
		}
		m.terms[ability].meaning = commandWord // "sail A1 to C3-C5"
	}
	mentions, err := m.standing()
	if err != nil {
		return seabattle.Move{}, err
	}
	old := 1
	if len(mentions) > 1 && m.hasDashBetween(mentions[0], mentions[1]) {
		old = 2
	}
	if len(mentions) == old {
		return seabattle.Move{}, m.allUnclear("move-where")
	}
	from, err := m.cellsOf(mentions[:old])
	if err != nil {
		return seabattle.Move{}, err
	}
	to, err := m.cellsOf(mentions[old:])
	if err != nil {
		return seabattle.Move{}, err
	}
	return turn.MoveShip(from[0], to...), nil
}

func (m *message) hasDashBetween(first, second mention) bool {
	return first.end == second.start && m.joinsRun(first.end, second.start)
}

// saysOnly reports whether the message has a word of the role, and nothing that
// could change its sense.
func (m *message) saysOnly(r role) bool {
	changesSense := func(t term) bool { return !t.is(r) && (!t.is(connecting) || t.is(wavering)) }
	return m.hasAnywhere(r) && !slices.ContainsFunc(m.terms, changesSense) && !isQuestion(m.text)
}
