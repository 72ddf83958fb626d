package seabattle

import "strconv"

// Player is one of the two seats.
type Player int

// The players. First moves first under the built-in turn rules.
const (
	Nobody Player = iota // a spectator; the winner of a draw
	First
	Second
)

// Opponent is the other player. Nobody's is Nobody.
func (p Player) Opponent() Player {
	if !p.seated() {
		return Nobody
	}
	return First + Second - p
}

func (p Player) seated() bool { return p == First || p == Second }
func (p Player) index() int   { return int(p-1) & 1 }

// Action is a kind of move.
type Action int

// The actions.
const (
	Shoot    Action = iota + 1
	Disclose        // one cell; Turn.Secret says of what
	Relocate        // with no cells: stay
	Resign          // allowed out of turn
	Forfeit         // allowed out of turn; the Player is the offender
	Answer          // no move, but what a Side waits for after shots
	Use             // an ability, in the place of the shots that the turn asks for
)

// quits reports whether the action gives the game up.
func (a Action) quits() bool { return a == Resign || a == Forfeit }

// Turn is the player who moves next, and what they must do. Once the game is
// over it is the zero Turn.
type Turn struct {
	Player Player `json:"player"`
	Action Action `json:"action,omitzero"`
	Shots  int    `json:"shots,omitzero"`  // for Shoot; 0 if a Supply pays only for an ability
	Seq    int    `json:"seq,omitzero"`    // the number of the move awaited, from 1
	Secret Secret `json:"secret,omitzero"` // for Disclose
	Class  string `json:"class,omitzero"`  // for Relocate: the ship that may move,
	Decks  int    `json:"decks,omitzero"`  // and how many decks it has left; see MovesAnyShip
}

// CellCount is the number of cells that the awaited move takes, whatever its
// action. A Relocate may also take none.
func (t Turn) CellCount() int {
	switch t.Action {
	case Shoot:
		return t.Shots
	case Disclose:
		return 1
	case Relocate:
		return t.Decks
	case Resign, Forfeit, Answer, Use:
	}
	return 0
}

// allows reports whether the turn's player may take an action.
func (t Turn) allows(a Action) bool { return a == t.Action || a == Use && t.Action == Shoot }

// matchesSeq reports whether a move's Seq is left out, or is the turn's.
func (t Turn) matchesSeq(seq int) bool { return seq == 0 || seq == t.Seq }

// Move makes the move that the turn awaits, on the given cells.
func (t Turn) Move(cells ...Coord) Move {
	return Move{Player: t.Player, Action: t.Action, Cells: cells, Seq: t.Seq}
}

// Use makes the move that uses an ability, on the given cells, instead of shooting.
func (t Turn) Use(ability string, cells ...Coord) Move {
	return Move{Player: t.Player, Action: Use, Ability: ability, Cells: cells, Seq: t.Seq}
}

// Move is what a player does.
type Move struct {
	Player  Player  `json:"player"`
	Action  Action  `json:"action"`
	Cells   []Coord `json:"cells,omitempty"`
	Seq     int     `json:"seq,omitzero"`     // if set, must match the turn's: a retried request is refused
	Why     string  `json:"why,omitzero"`     // for Forfeit: any text up to MaxNameBytes, such as Peeking
	Ability string  `json:"ability,omitzero"` // for Use
}

// String writes the move as a save does, without its Seq: "first B3",
// "second disclose A1", "first relocate", `first use "bomb" E5`,
// `second forfeit "peeking"`.
func (m Move) String() string {
	text := m.Player.String()
	if m.Action != Shoot || len(m.Cells) == 0 {
		text += " " + m.Action.String()
	}
	if m.Ability != "" {
		text += " " + strconv.Quote(m.Ability)
	}
	if len(m.Cells) > 0 {
		text += " " + Scheme{}.FormatCoords(m.Cells...)
	}
	if m.Why != "" {
		text += " " + strconv.Quote(m.Why)
	}
	return text
}
