package fairplay

import "github.com/seabattle/seabattle"

// replayNotes plays true notes on the revealed boards. Only the shots and the
// flights bear on whose fleet is sunk, so abilities count as plain shots.
func replayNotes(events []seabattle.Event, audits *[2]playerAudit) (*seabattle.Game, error) {
	moves := writtenMoves(events, audits)
	game, err := newReplay(turnsOf(moves), audits)
	if err != nil {
		return nil, err
	}
	for _, m := range moves {
		if err := playWritten(game, m.Move); err != nil {
			return nil, within(eventPlace(m.event), err)
		}
	}
	return game, nil
}

// newReplay starts a game on the revealed boards, with the given turns in place of
// the house rules. It is not for rules under which turnsMatter.
func newReplay(turns writtenTurns, audits *[2]playerAudit) (*seabattle.Game, error) {
	rules := audits[0].v.Rules()
	rules.Turns = turns
	rules.Ending = nil
	rules.Abilities = nil
	rules.Answering = nil
	rules.Placement = nil
	v, err := seabattle.NewVariant(rules)
	if err != nil {
		return nil, err
	}
	return newGameOnShownBoards(v, audits)
}

func newGameOnShownBoards(v *seabattle.Variant, audits *[2]playerAudit) (*seabattle.Game, error) {
	var boards [2]*seabattle.Board
	for i, a := range audits {
		board, err := placePieces(v.For(a.player), a.shown.board.Pieces())
		if err != nil {
			return nil, err
		}
		boards[i] = board
	}
	return seabattle.NewGame(boards[0], boards[1])
}

// writtenMove is a flight, or shots that one player fired one after another.
type writtenMove struct {
	seabattle.Move
	event int // the index of its first event
}

func writtenMoves(events []seabattle.Event, audits *[2]playerAudit) []writtenMove {
	var moves []writtenMove
	var flown [2]int
	inSalvo := false
	for i, e := range events {
		switch e.Kind {
		case seabattle.Fired:
			if !inSalvo || moves[len(moves)-1].Player != e.Player {
				moves = append(moves, writtenMove{seabattle.Move{Player: e.Player, Action: seabattle.Shoot}, i})
			}
			current := &moves[len(moves)-1]
			current.Cells = append(current.Cells, e.Shot.At)
			inSalvo = true
		case seabattle.Counted: // a reading may stand between the shots of a salvo
		case seabattle.Flew:
			seat := e.Player - seabattle.First
			to := audits[seat].reveal.Flights[flown[seat]].moveCells()
			flown[seat]++
			flight := seabattle.Move{Player: e.Player, Action: seabattle.Relocate, Cells: to}
			moves = append(moves, writtenMove{flight, i})
			inSalvo = false
		default:
			inSalvo = false
		}
	}
	return moves
}

// writtenTurns is the TurnRule of a replay. It gives the turns as the notes have
// them, since the audit does not judge whose turn it was.
type writtenTurns struct {
	Salvos map[int]salvo // by the number of shots fired before
}

type salvo struct {
	Player seabattle.Player
	Shots  int
}

func (w writtenTurns) NextTurn(r seabattle.Record) (seabattle.Player, int) {
	if s, ok := w.Salvos[r.ShotsFired(seabattle.First)+r.ShotsFired(seabattle.Second)]; ok {
		return s.Player, s.Shots
	}
	return seabattle.First, 1
}

func turnsOf(moves []writtenMove) writtenTurns {
	salvos := map[int]salvo{}
	fired := 0
	for _, m := range moves {
		if m.Action == seabattle.Shoot {
			salvos[fired] = salvo{m.Player, len(m.Cells)}
			fired += len(m.Cells)
		}
	}
	return writtenTurns{salvos}
}

// playWritten first makes the moves that the game waits for and the notes leave out.
func playWritten(game *seabattle.Game, written seabattle.Move) error {
	for {
		move, owed := unwrittenMove(game, written)
		if !owed {
			_, err := game.Play(written)
			return err
		}
		if _, err := game.Play(move); err != nil {
			return err
		}
	}
}

// unwrittenMove is any disclosure that is owed, or a stay if a flight is owed and the notes have none next.
func unwrittenMove(game *seabattle.Game, next seabattle.Move) (move seabattle.Move, owed bool) {
	turn := game.Turn()
	isWritten := next.Action == turn.Action && next.Player == turn.Player
	switch {
	case turn.Action == seabattle.Disclose:
		return turn.Move(game.View(turn.Player).Allowed()[0]), true
	case turn.Action == seabattle.Relocate && !isWritten:
		return turn.Move(), true
	}
	return seabattle.Move{}, false
}
