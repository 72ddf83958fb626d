package render

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// ParseMove reads a message as the reader's move, ready for Game.Play, which
// checks it against the rules. With no Reader, it is the move of the turn's player.
//
// Cells, read as [Wording.ParseCells] does, make the move that the turn awaits.
// An ability's name makes a use of it: "bomb E5", "бомба Д5", "strafe A1-C1",
// "torpedo A1 down", "pass". "Stay" keeps a moving ship in place, and "I resign"
// resigns. Errors are those of ParseCells, and ErrNoAbility.
func (w Wording) ParseMove(turn seabattle.Turn, text string) (seabattle.Move, error) {
	if len(text) > seabattle.MaxTextBytes {
		return seabattle.Move{}, errTooLong()
	}
	var names []string
	for _, ability := range w.Variant.Abilities() {
		names = append(names, ability.Name)
	}
	m := w.listen(text, w.Language.names(roleAbility, names, Language.abilitySpellings))
	turn.Player = cmp.Or(w.Reader, turn.Player)
	switch named := slices.IndexFunc(m.terms, func(t term) bool { return t.is(roleAbility) }); {
	case named >= 0:
		return w.useIn(m, named, turn)
	case m.saysOnly(roleResign):
		return seabattle.Move{Player: turn.Player, Action: seabattle.Resign}, nil
	case turn.Action == seabattle.Relocate && m.saysOnly(roleStay):
		return turn.Move(), nil
	case turn.Action == seabattle.Disclose && m.has(0, len(m.terms), roleClass|roleFound): // here "my ship is at B3" is a move
		for i, t := range m.terms {
			if t.is(roleClass | roleFound | roleRemark) {
				m.terms[i].meaning = commandWord
			}
		}
	}
	cells, err := w.cellsIn(m)
	if err != nil {
		return seabattle.Move{}, err
	}
	return turn.Move(cells...), nil
}

// saysOnly reports whether the message has a word of the role, and nothing that
// could change its sense.
func (m *message) saysOnly(r role) bool {
	other := func(t term) bool { return !t.is(r|connecting) || t.is(wavering) && !t.is(r) }
	return m.has(0, len(m.terms), r) && !slices.ContainsFunc(m.terms, other) && !isQuestion(m.text)
}

// useIn reads a move that uses the ability named by a term.
func (w Wording) useIn(m *message, named int, turn seabattle.Turn) (seabattle.Move, error) {
	name := m.terms[named].name
	mentions, cellErr := w.meant(m)
	if err := m.checkUse(named, mentions); err != nil {
		return seabattle.Move{}, err
	}
	abilities := w.Variant.Abilities()
	i := slices.IndexFunc(abilities, func(a seabattle.Ability) bool { return a.Name == name })
	if i < 0 {
		said := m.quote(named, named+1)
		return seabattle.Move{}, &seabattle.Error{
			Err: seabattle.ErrNoAbility, Input: m.input, Ability: said, Reason: "ability-unknown",
			Detail: "these rules have no ability " + strconv.Quote(said),
		}
	}
	if abilities[i].Cells == 0 && cellErr != nil {
		if !m.saysOnly(roleAbility) {
			return seabattle.Move{}, m.smallTalk("maybe-ability", m.input)
		}
		return turn.Use(name), nil
	}
	if len(m.terms) == 1 {
		return turn.Use(name), nil // and the game says how many cells it takes
	}
	cells, err := w.cellsIn(m)
	if err != nil {
		return seabattle.Move{}, err
	}
	return turn.Use(name, aimed(abilities[i], cells, m.direction())...), nil
}

// checkUse refuses a message that may only speak of an ability, or of two.
func (m *message) checkUse(named int, mentions []mention) error {
	if m.terms[named].is(roleShared) || m.has(named+1, len(m.terms), roleAbility) {
		return m.unclear("maybe-ability", 0, len(m.terms))
	}
	inCell := make([]bool, len(m.terms))
	for _, this := range mentions {
		for i := this.start; i < this.end; i++ {
			inCell[i] = true
		}
	}
	// "E5 then bomb" and "E5, bomb next" keep it for another turn.
	if len(mentions) > 0 && (m.has(min(named, mentions[0].start), max(named, mentions[0].start), roleThen) || m.is(named+1, roleThen) && m.pause(named+2)) {
		return m.unclear("maybe-ability", 0, len(m.terms))
	}
	for start, end := range m.clauses {
		for i := start; i < end && start <= named && named < end; i++ {
			switch {
			case inCell[i] || m.is(i, connecting|roleAbility|roleDirection):
			case len(mentions) == 0 && m.is(i, roleRow|roleColumn|roleNumber): // "torpedo row 3"
				return m.unclear("stray", i, end)
			case len(mentions) == 0:
				return m.smallTalk("maybe-ability", m.quote(start, end))
			default:
				return m.unclear("maybe-ability", start, end)
			}
		}
	}
	return nil
}

var directions = map[role]seabattle.Coord{roleRight: {Col: 1}, roleDown: {Row: 1}, roleLeft: {Col: -1}, roleUp: {Row: -1}}

// direction is the step of the one direction that the message names, or else zero.
func (m *message) direction() seabattle.Coord {
	var named role
	for _, t := range m.terms {
		named |= t.roles & roleDirection
	}
	return directions[named]
}

// aimed gives a torpedo or a strafe its two cells, from a whole run or from a
// cell and a direction. Any other cells stay as they were said.
func aimed(ability seabattle.Ability, cells []seabattle.Coord, step seabattle.Coord) []seabattle.Coord {
	_, isTorpedo := ability.Rule.(seabattle.Torpedo)
	strafe, isStrafe := ability.Rule.(seabattle.Strafe)
	first, last := cells[0], cells[len(cells)-1]
	run, _ := seabattle.Line(first, last)
	isRun, hasWay := len(cells) > 2 && slices.Equal(run, cells), len(cells) == 1 && step != seabattle.Coord{}
	switch {
	case isTorpedo && isRun:
		return cells[:2]
	case isTorpedo && hasWay:
		return append(cells, geom.Add(first, step))
	case isStrafe && isRun:
		return []seabattle.Coord{first, last}
	case isStrafe && hasWay:
		reach := strafe.Length - 1
		return append(cells, geom.Add(first, seabattle.Coord{Col: step.Col * reach, Row: step.Row * reach}))
	}
	return cells
}
