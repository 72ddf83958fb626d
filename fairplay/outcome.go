package fairplay

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// playedOutcome is how play ended, and is zero if it did not. The engine decides
// that: between peers it did so at the time, and notes from paper are played again.
func playedOutcome(events []seabattle.Event, audits *[2]playerAudit) (seabattle.Outcome, error) {
	var written seabattle.Outcome
	last := len(events) - 1
	if last >= 0 && events[last].Kind == seabattle.Ended {
		written = events[last].Outcome
	}
	offended := len(audits[0].findings)+len(audits[1].findings) > 0
	switch {
	case written.Reason != 0 && (written.Reason != seabattle.FleetSunk || offended || audits[0].commitment != nil):
		return written, nil
	case offended: // false notes cannot be played again, but an offender may have admitted defeat
		for _, a := range audits {
			if len(a.findings) > 0 && admitsDefeat(a.v, saidBy(a.player, events)) {
				return seabattle.Outcome{Winner: a.player.Opponent(), Reason: seabattle.FleetSunk}, nil
			}
		}
		return written, nil
	}
	game, err := replayNotes(events, audits)
	if err != nil {
		return written, err
	}
	outcome, over := game.Outcome()
	switch {
	case !over:
		return written, nil
	case written.Reason != 0 && written.Winner != outcome.Winner:
		return written, within(eventPlace(last), refuse(seabattle.ErrContradiction, "by the answers, the winner is %v", outcome.Winner))
	}
	return outcome, nil
}

// admitsDefeat reports whether a player has called all their ships sunk.
func admitsDefeat(v *seabattle.Variant, said []seabattle.Event) bool {
	sinkings := slices.DeleteFunc(said, func(e seabattle.Event) bool { return e.Kind != seabattle.Sank && e.Shot.Result != seabattle.Sunk })
	return len(sinkings) >= seabattle.NewChart(v).ShipsLeft()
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

// writtenMove is a flight, or shots that one player fired one after another.
type writtenMove struct {
	seabattle.Move
	event int // the index of its first
}

func writtenMoves(events []seabattle.Event, audits *[2]playerAudit) (moves []writtenMove, turns writtenTurns) {
	turns.Salvos = map[int]salvo{}
	var flown [2]int
	fired, salvoGoesOn := 0, false
	for i, e := range events {
		if e.Kind == seabattle.Fired {
			if !salvoGoesOn || moves[len(moves)-1].Player != e.Player {
				moves = append(moves, writtenMove{seabattle.Move{Player: e.Player, Action: seabattle.Shoot}, i})
			}
			m := &moves[len(moves)-1]
			m.Cells, fired = append(m.Cells, e.Shot.At), fired+1
			turns.Salvos[fired-len(m.Cells)] = salvo{e.Player, len(m.Cells)}
		}
		if seat := e.Player - seabattle.First; e.Kind == seabattle.Flew {
			to := audits[seat].reveal.Flights[flown[seat]].To
			moves = append(moves, writtenMove{seabattle.Move{Player: e.Player, Action: seabattle.Relocate, Cells: to}, i})
			flown[seat]++
		}
		salvoGoesOn = e.Kind == seabattle.Fired || salvoGoesOn && e.Kind == seabattle.Counted
	}
	return moves, turns
}

// replayNotes plays true notes on the revealed boards. Only the shots and the
// flights bear on whose fleet is sunk, so abilities count as plain shots.
func replayNotes(events []seabattle.Event, audits *[2]playerAudit) (*seabattle.Game, error) {
	moves, turns := writtenMoves(events, audits)
	rules := audits[0].v.Rules()
	rules.Turns, rules.Ending, rules.Abilities, rules.Answering, rules.Placement = turns, nil, nil, nil, nil
	v, err := seabattle.NewVariant(rules)
	if err != nil {
		return nil, err
	}
	var boards [2]*seabattle.Board
	for i, a := range audits {
		if boards[i], err = placePieces(v.For(a.player), a.shown.board.Pieces()); err != nil {
			return nil, err
		}
	}
	game, err := seabattle.NewGame(boards[0], boards[1])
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

// playWritten first makes the moves that the game waits for and the notes pass
// over: any disclosure, and a stay for a flight.
func playWritten(game *seabattle.Game, m seabattle.Move) (err error) {
	for turn := game.Turn(); err == nil; turn = game.Turn() {
		switch {
		case turn.Action == seabattle.Disclose:
			_, err = game.Play(turn.Move(game.View(turn.Player).Allowed()[0]))
		case turn.Action == seabattle.Relocate && (m.Action != turn.Action || m.Player != turn.Player):
			_, err = game.Play(turn.Move())
		default:
			_, err = game.Play(m)
			return err
		}
	}
	return err
}
