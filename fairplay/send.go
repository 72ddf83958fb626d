package fairplay

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle"
)

// Play makes this peer's move, and returns the messages to send. For a shot, the report is empty:
// Receive returns the full report when the last answer arrives.
func (p *Peer) Play(m seabattle.Move) (send []Message, r seabattle.Report, err error) {
	if err := p.usable(); err != nil {
		return nil, r, err
	}
	from := len(p.log)
	r, err = p.play(m, randomToken())
	return p.sentSince(from), r, err
}

// play is Play, with the salt to use if the move is a flight.
func (p *Peer) play(m seabattle.Move, salt Token) (seabattle.Report, error) {
	switch p.Stage() {
	case Handshake:
		return seabattle.Report{}, refuse(seabattle.ErrNotYourTurn, "the lot is not drawn yet")
	case Revealing, Finished:
		return seabattle.Report{}, errOver()
	case OwnMove, OtherMove: // the Side knows which moves are allowed out of turn
	}
	turn := p.side.Turn()
	said, r, err := p.side.Play(m)
	if err != nil {
		return r, err
	}
	if m.Action == seabattle.Relocate {
		flight := newFlight(turn, m.Cells, salt)
		p.secrets.Flights = append(p.secrets.Flights, flight)
		p.own.Flights = append(p.own.Flights, hashFlight(p.own.ID, len(p.secrets.Flights), flight))
	}
	p.sendPlays(said, m.Action)
	return r, nil
}

// sendPlays sends what the Side said, after an action of either side's.
func (p *Peer) sendPlays(said []seabattle.Message, after seabattle.Action) {
	for _, play := range said {
		m := packet{Play: &play}
		if play.Action == seabattle.Relocate {
			m.Flight = p.own.Flights[len(p.own.Flights)-1]
		}
		p.queue(m)
	}
	if !isQuit(after) {
		p.interrupted = slices.Collect(p.side.Pending().Events())
	}
	p.revealIfOver()
}

func isQuit(a seabattle.Action) bool { return a == seabattle.Resign || a == seabattle.Forfeit }

func (p *Peer) revealIfOver() {
	if _, over := p.side.Outcome(); over && p.own.reveal == nil {
		p.own.reveal = &p.secrets
		p.queue(packet{Reveal: p.own.reveal})
	}
}

// StopWaiting finishes the game. Call it if the other side sends nothing, has closed the
// connection, or sends only messages that Receive refuses. You decide how long to wait. Send the
// returned messages if you still can.
//
// The other side then loses, unless it never sent its commitment, in which case the game is void.
// If it has not sent its share of the lot, it also loses the lot. At OwnMove this peer is not
// waiting, so the error is ErrWrongAction: move or resign first.
func (p *Peer) StopWaiting() (send []Message, err error) {
	if err := p.usable(); err != nil {
		return nil, err
	}
	switch p.Stage() {
	case OwnMove:
		return nil, refuse(seabattle.ErrWrongAction, "the move is yours, so nothing is awaited: make it, or resign")
	case Finished:
		return nil, errOver()
	case Handshake, OtherMove, Revealing:
	}
	from := len(p.log)
	if p.other.messages > 0 {
		if _, err := p.forfeitOther(seabattle.SkippedTurn); err != nil {
			return nil, err
		}
	}
	p.stopped = true
	return p.sentSince(from), nil
}

// forfeitOther ends play against the other side, unless it is over, and reveals.
func (p *Peer) forfeitOther(why string) (r seabattle.Report, err error) {
	if p.side == nil {
		if err := p.takeSeat(cmp.Or(agreedSeat(p.board), seabattle.First)); err != nil {
			return r, err
		}
	}
	if _, over := p.side.Outcome(); !over {
		forfeit := seabattle.Message{From: p.other.Player, N: p.other.plays + 1, Action: seabattle.Forfeit, Why: why}
		_, r, err = p.side.Receive(forfeit)
	}
	p.revealIfOver()
	return r, err
}

// queue numbers and keeps a message of this peer's.
func (p *Peer) queue(m packet) {
	p.own.messages++
	m.From = p.own.ID
	m.N = p.own.messages
	p.log = append(p.log, entry{m.encode(), true})
}

func (p *Peer) sentSince(from int) (sent []Message) {
	for _, e := range p.log[from:] {
		if e.own {
			sent = append(sent, e.Message)
		}
	}
	return sent
}

// Sent lists all the messages that this peer has returned for sending. After [LoadPeer] or a lost
// connection, send them again. For those that it already has, the other peer gets ErrSequence,
// which is safe to ignore.
func (p *Peer) Sent() []Message { return p.orEmpty().sentSince(0) }
