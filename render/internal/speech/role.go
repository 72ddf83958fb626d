package speech

import "slices"

// role is a set of parts that a word can play in a message.
type role uint64

const (
	roleFiller     role = 1 << iota // adds nothing to an answer
	roleLead                        // may stand before a cell, or between two
	roleFire                        // says that a cell follows
	roleAnnounce                    // starts the speaker's own shot, even right after an answer
	roleAt                          // a preposition before a cell
	roleAnd                         // joins a list
	roleAll                         // "all", which is no number
	roleThen                        // starts a clause, even with no comma
	roleRemark                      // makes its clause talk about a cell, and not fire at it
	roleEarlier                     // makes an answer one about an earlier shot
	roleSide                        // says who fired, or whose ship it is
	roleThrough                     // joins the ends of a run
	roleRow                         // says that a row follows
	roleColumn                      // says that a column follows
	roleNot                         // denies what follows
	roleNo                          // the answer "no"
	roleYes                         // the answer "yes"
	roleDoubt                       // "or", "maybe"
	roleCorrection                  // takes back what was said
	roleMiss
	roleHit
	roleSunk
	roleWithheld
	roleFound // says that a ship is there
	roleStay
	roleResign
	roleRight
	roleDown
	roleLeft
	roleUp
	roleDeck    // makes the number before it a size
	roleSize    // names a ship by meaning.number, its decks
	roleNumber  // meaning.number
	roleLetter  // one of meaning.letters
	roleClass   // a class, of this fleet if meaning.name is set
	roleAbility // an ability, of this variant if meaning.name is set
	roleShared  // a name that fits more than one

	roleResult    = roleMiss | roleHit | roleSunk
	roleDirection = roleRight | roleDown | roleLeft | roleUp
	rolePiece     = roleClass | roleSize
	roleDenial    = roleNot | roleNo

	// answering are the words that make a clause part of an answer.
	answering = roleResult | rolePiece
	// idle are the words that change nothing in an answer.
	idle = roleFiller | roleSide | roleAt | roleAnd | roleYes | roleCorrection | roleDeck
	// connecting are the words that may stand in a list of cells.
	connecting = roleLead | roleFire | roleAt | roleAnd | roleThen | roleThrough
	// wavering are the words that may take a cell back.
	wavering = roleDoubt | roleCorrection | roleDenial
	// onlyInAnswers are words that tell nothing anywhere else, and count as unknown there.
	onlyInAnswers = roleEarlier | roleSide
)

// rolesOfList gives the roles of the words that a phrase lists, by its key.
func rolesOfList() map[string]role {
	return map[string]role{
		"words.filler":     roleFiller,
		"words.idioms":     roleFiller,
		"words.lead":       roleLead,
		"words.fire":       roleFire,
		"words.announce":   roleAnnounce,
		"words.at":         roleAt,
		"words.and":        roleAnd,
		"words.all":        roleAll,
		"words.then":       roleThen,
		"words.remark":     roleRemark,
		"words.earlier":    roleEarlier,
		"words.side":       roleSide,
		"words.through":    roleThrough,
		"words.row":        roleRow,
		"words.column":     roleColumn,
		"words.not":        roleNot,
		"words.no":         roleNo,
		"words.yes":        roleYes,
		"words.doubt":      roleDoubt,
		"words.correction": roleCorrection,
		"words.miss":       roleMiss,
		"words.hit":        roleHit,
		"words.sunk":       roleSunk,
		"answer.miss":      roleMiss,
		"answer.hit":       roleHit,
		"answer.sunk":      roleSunk,
		"answer.withheld":  roleWithheld,
		"words.found":      roleFound,
		"words.stay":       roleStay,
		"words.resign":     roleResign,
		"words.right":      roleRight,
		"words.down":       roleDown,
		"words.left":       roleLeft,
		"words.up":         roleUp,
		"words.deck":       roleDeck,
		"words.sizes":      roleSize,
		"words.numbers":    roleNumber,
		"words.letters":    roleLetter,
	}
}

// meaning is all that a word, or a few words together, can mean.
type meaning struct {
	roles   role
	number  int
	letters []string
	name    string
}

// Meanings that a reader gives to a term in place of its own.
var (
	unknownWord = &meaning{}
	commandWord = &meaning{roles: roleFire | roleFiller}
	leadWord    = &meaning{roles: roleLead}
	fillerWord  = &meaning{roles: roleFiller}
)

func (m *meaning) is(r role) bool { return m.roles&r != 0 }

func (m *meaning) isUnknown() bool { return !m.is(^onlyInAnswers) }

func (m *meaning) add(other meaning) {
	if other.is(roleNumber | roleSize) {
		m.number = other.number
	}
	if m.name == "" {
		m.name = other.name
	} else if other.name != "" && other.name != m.name {
		m.roles |= roleShared
	}
	m.roles |= other.roles
	m.letters = append(slices.Clip(m.letters), other.letters...)
}
