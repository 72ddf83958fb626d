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

// saysOnly reports whether the message has a word of the role, and nothing that
// could change its sense.
func (m *message) saysOnly(r role) bool {
	changesSense := func(t term) bool { return !t.is(r) && (!t.is(connecting) || t.is(wavering)) }
	return m.hasAnywhere(r) && !slices.ContainsFunc(m.terms, changesSense) && !isQuestion(m.text)
}
