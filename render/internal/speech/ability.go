package speech

import (
	"slices"
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// use reads a move that uses the ability named by a term.
func (m *message) use(named int, turn seabattle.Turn) (seabattle.Move, error) {
	name := m.terms[named].name
	mentions, cellErr := m.meant()
	if err := m.checkUse(named, mentions); err != nil {
		return seabattle.Move{}, err
	}
	ability, exists := m.ability(named)
	if !exists {
		return seabattle.Move{}, m.noSuchAbility(named)
	}
	if ability.Cells == 0 && cellErr != nil {
		if !m.saysOnly(roleAbility) {
			return seabattle.Move{}, m.smallTalk("maybe-ability", m.input)
		}
		return turn.Use(name), nil
	}
	if len(m.terms) == 1 {
		return turn.Use(name), nil // and the game says how many cells it takes
	}
	cells, err := m.cells()
	if err != nil {
		return seabattle.Move{}, err
	}
	return turn.Use(name, aimed(ability, cells, m.direction())...), nil
}

// ability is the variant's ability that a term names.
func (m *message) ability(named int) (ability seabattle.Ability, exists bool) {
	abilities := m.Variant.Abilities()
	i := slices.IndexFunc(abilities, func(a seabattle.Ability) bool { return a.Name == m.terms[named].name })
	if i < 0 {
		return seabattle.Ability{}, false
	}
	return abilities[i], true
}

func (m *message) noSuchAbility(named int) error {
	said := m.quote(named, named+1)
	return &seabattle.Error{
		Err:     seabattle.ErrNoAbility,
		Input:   m.input,
		Ability: said,
		Reason:  "ability-unknown",
		Detail:  "these rules have no ability " + strconv.Quote(said),
	}
}

// checkUse refuses a message that may only speak of an ability, or of two.
func (m *message) checkUse(named int, mentions []mention) error {
	twoAbilities := m.is(named, roleShared) || m.has(named+1, len(m.terms), roleAbility)
	if twoAbilities || len(mentions) > 0 && m.keepsForLater(named, mentions[0].start) {
		return m.allUnclear("maybe-ability")
	}
	for start, end := range m.clauses {
		if named < end {
			return m.checkClauseOfUse(start, end, mentions)
		}
	}
	return nil
}

// keepsForLater reports whether an ability is for another turn than the cell:
// "E5 then bomb", "E5, bomb next".
func (m *message) keepsForLater(named, cell int) bool {
	endsClause := m.is(named+1, roleThen) && m.pause(named+2)
	return endsClause || m.has(min(named, cell), max(named, cell), roleThen)
}

// checkClauseOfUse refuses any word beside an ability that does not aim it.
func (m *message) checkClauseOfUse(start, end int, mentions []mention) error {
	inCell := make([]bool, len(m.terms))
	for _, this := range mentions {
		for i := this.start; i < this.end; i++ {
			inCell[i] = true
		}
	}
	for i := start; i < end; i++ {
		switch {
		case inCell[i] || m.is(i, connecting|roleAbility|roleDirection):
		case len(mentions) > 0:
			return m.unclear("maybe-ability", start, end)
		case m.is(i, roleAxis|roleNumber): // "torpedo row 3"
			return m.unclear("stray", i, end)
		default:
			return m.smallTalk("maybe-ability", m.quote(start, end))
		}
	}
	return nil
}

// direction is the step of the one direction that the message names, or else zero.
func (m *message) direction() seabattle.Coord {
	var named role
	for _, t := range m.terms {
		named |= t.roles & roleDirection
	}
	switch named {
	case roleRight:
		return seabattle.Coord{Col: 1}
	case roleDown:
		return seabattle.Coord{Row: 1}
	case roleLeft:
		return seabattle.Coord{Col: -1}
	case roleUp:
		return seabattle.Coord{Row: -1}
	default:
		return seabattle.Coord{}
	}
}

// aimed gives a torpedo or a strafe its two cells, from a whole run or from a
// cell and a direction. Any other cells stay as they were said.
func aimed(ability seabattle.Ability, cells []seabattle.Coord, step seabattle.Coord) []seabattle.Coord {
	_, isTorpedo := ability.Rule.(seabattle.Torpedo)
	strafe, isStrafe := ability.Rule.(seabattle.Strafe)
	first := cells[0]
	last := cells[len(cells)-1]
	run, _ := seabattle.Line(first, last)
	isRun := len(cells) > 2 && slices.Equal(run, cells)
	hasDirection := len(cells) == 1 && step != seabattle.Coord{}
	switch {
	case isTorpedo && isRun:
		return cells[:2]
	case isTorpedo && hasDirection:
		return append(cells, geom.Add(first, step))
	case isStrafe && isRun:
		return []seabattle.Coord{first, last}
	case isStrafe && hasDirection:
		reach := strafe.Length - 1
		return append(cells, geom.Add(first, seabattle.Coord{Col: step.Col * reach, Row: step.Row * reach}))
	}
	return cells
}
