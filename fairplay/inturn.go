package fairplay

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// turnsMatter reports whether the shots alone do not tell the outcome: it depends
// on rounds, the supply or the scores, or an ability has moved a ship.
func turnsMatter(v *seabattle.Variant, events []seabattle.Event) bool {
	hasSupply := v.Supply() != seabattle.Supply{}
	return v.HasRounds() || v.KeepsScore() || hasSupply || slices.ContainsFunc(events, isShipMove)
}

// replayInTurn plays true notes on the revealed boards, under all of the rules.
// So a move that was out of turn or could not be paid for is an error.
func replayInTurn(events []seabattle.Event, audits *[2]playerAudit) (*seabattle.Game, error) {
	game, err := newGameOnShownBoards(audits[0].v, audits)
	if err != nil {
		return nil, err
	}
	notes := newNoteReader(events, audits)
	for e := range game.Events() { // turns that are missed before the first move
		notes.skip(e)
	}
	for len(notes.left) > 0 {
		report, err := game.Play(notes.nextMove(game))
		if err != nil {
			return nil, within(eventPlace(notes.left[0]), err)
		}
		for e := range report.Events() {
			notes.skip(e)
		}
	}
	return game, nil
}

// noteReader reads moves from notes. Those need not have missed turns,
// disclosures, or anything else that follows from a move.
type noteReader struct {
	events  []seabattle.Event
	left    []int // the indexes of the events that may begin a move, and are not played yet
	flights map[seabattle.Player][]Flight
}

func newNoteReader(events []seabattle.Event, audits *[2]playerAudit) *noteReader {
	notes := &noteReader{events: events, flights: map[seabattle.Player][]Flight{}}
	for i, e := range events {
		if actionOf(e.Kind) != 0 {
			notes.left = append(notes.left, i)
		}
	}
	for _, a := range audits {
		notes.flights[a.player] = a.reveal.Flights
	}
	return notes
}

// actionOf is the action of a move that begins with an event of this kind, or zero.
func actionOf(kind seabattle.EventKind) seabattle.Action {
	switch kind {
	case seabattle.Fired, seabattle.MissedTurn:
		return seabattle.Shoot
	case seabattle.Used:
		return seabattle.Use
	case seabattle.Disclosed:
		return seabattle.Disclose
	case seabattle.Flew:
		return seabattle.Relocate
	default:
		return 0
	}
}

// nextMove is the move that the next note begins, or one that must come first and is not written.
func (n *noteReader) nextMove(game *seabattle.Game) seabattle.Move {
	turn := game.Turn()
	note := n.events[n.left[0]]
	move := seabattle.Move{Player: note.Player, Action: actionOf(note.Kind)}
	isAwaited := move.Player == turn.Player && move.Action == turn.Action
	if unwritten, owed := unwrittenMove(game, move); owed && !isAwaited {
		return unwritten
	}
	usesTheTurn := move.Player == turn.Player && move.Action == seabattle.Use
	switch {
	case turn.Action == seabattle.Shoot && turn.Shots == 0 && !usesTheTurn:
		return turn.Move()
	case move.Action == seabattle.Shoot:
		move.Cells = n.salvo(move.Player, turn.Shots)
	case move.Action == seabattle.Use:
		move.Ability = note.Ability
		move.Cells = note.Cells
	case move.Action == seabattle.Disclose:
		move.Cells = []seabattle.Coord{note.Disclosure.At}
	default:
		move.Cells = n.flights[move.Player][0].moveCells()
		n.flights[move.Player] = n.flights[move.Player][1:]
	}
	return move
}

// salvo lists the cells of p's next shots in a row, but no more than so many.
func (n *noteReader) salvo(p seabattle.Player, shots int) (cells []seabattle.Coord) {
	for _, i := range n.left[:min(shots, len(n.left))] {
		if n.events[i].Kind != seabattle.Fired || n.events[i].Player != p {
			break
		}
		cells = append(cells, n.events[i].Shot.At)
	}
	return cells
}

// skip passes over the next note, if it is of the event that was played.
func (n *noteReader) skip(played seabattle.Event) {
	if len(n.left) == 0 {
		return
	}
	if note := n.events[n.left[0]]; note.Kind == played.Kind && note.Player == played.Player {
		n.left = n.left[1:]
	}
}
