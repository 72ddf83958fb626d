package seabattle

import (
	"strconv"
	"strings"
)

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
)

// Turn says who owes what. Once the game is over it is the zero Turn.
type Turn struct {
	Player Player `json:"player"`
	Action Action `json:"action,omitzero"`
	Shots  int    `json:"shots,omitzero"`  // for Shoot
	Seq    int    `json:"seq,omitzero"`    // the number of the move awaited, from 1
	Secret Secret `json:"secret,omitzero"` // for Disclose
	Class  string `json:"class,omitzero"`  // for Relocate: the ship that may move,
	Decks  int    `json:"decks,omitzero"`  // and how many decks it has left
}

// CellCount is the number of cells that the awaited move takes, whatever its
// action. A Relocate may also take none.
func (t Turn) CellCount() int { return t.cellCount() }

// cellCount spares each shot a copy of the turn.
func (t *Turn) cellCount() int {
	switch t.Action {
	case Shoot:
		return t.Shots
	case Disclose:
		return 1
	case Relocate:
		return t.Decks
	}
	return 0
}

// Move makes the move that the turn awaits, on the given cells.
func (t Turn) Move(cells ...Coord) Move {
	return Move{Player: t.Player, Action: t.Action, Cells: cells, Seq: t.Seq}
}

// Move is what a player does.
type Move struct {
	Player Player  `json:"player"`
	Action Action  `json:"action"`
	Cells  []Coord `json:"cells,omitempty"`
	Seq    int     `json:"seq,omitzero"` // if set, must match the turn's: a retried request is refused
	Why    string  `json:"why,omitzero"` // for Forfeit: any text up to MaxNameBytes, such as Peeking
}

// String writes the move as a save does, without its Seq: "first B3",
// "second disclose A1", "first relocate", `second forfeit "peeking"`.
func (m Move) String() string {
	text := m.Player.String()
	if m.Action != Shoot {
		text += " " + m.Action.String()
	}
	if len(m.Cells) > 0 {
		text += " " + Scheme{}.FormatCoords(m.Cells...)
	}
	if m.Why != "" {
		text += " " + strconv.Quote(m.Why)
	}
	return text
}

func parseMove(text string) (Move, error) {
	m := Move{Action: Shoot}
	player, rest, _ := strings.Cut(text, " ")
	err := m.Player.UnmarshalText([]byte(player))
	if word, after, _ := strings.Cut(rest, " "); err == nil && !strings.ContainsAny(word, "0123456789") {
		rest, err = after, m.Action.UnmarshalText([]byte(word))
	}
	switch {
	case err != nil:
	case strings.HasPrefix(rest, `"`):
		m.Why, err = strconv.Unquote(rest)
	default:
		m.Cells, err = parseStoredCoords(rest)
		return m, err
	}
	if err != nil {
		return m, refuse(ErrSyntax, "%.40q is not a move: %v", text, err)
	}
	return m, nil
}

// parseStoredCoords reads Latin cells with spaces between, as saves hold them.
func parseStoredCoords(text string) ([]Coord, error) {
	var cells []Coord
	for name := range strings.FieldsSeq(text) {
		c, err := Scheme{}.Parse(name)
		if err != nil {
			return nil, err
		}
		cells = append(cells, c)
	}
	return cells, nil
}
