package fairplay

import (
	"errors"
	"slices"

	"github.com/seabattle/seabattle"
)

const (
	// leftTheGame is the reason for the forfeit of a side that reveals in mid-game.
	leftTheGame = "left the game"
	// maxCrossed is a disclosure and a flight for each piece, and a few more.
	maxCrossed = 2*seabattle.MaxPieces + 8
)

// Receive takes the other side's next message, and returns the messages to send
// in reply. The report is empty until a move is whole.
//
// A message that is repeated or out of order (ErrSequence), illegal, of another
// game or for other rules (ErrRules) is refused and changes nothing. A plainly
// false answer or disclosure is no error: it is kept as evidence, and ends play
// at once with the liar's forfeit.
func (p *Peer) Receive(m Message) (send []Message, r seabattle.Report, err error) {
	if err := p.usable(); err != nil {
		return nil, r, err
	}
	heard, err := m.decode()
	if err != nil {
		return nil, r, err
	}
	from := len(p.log)
	r, err = p.receive(heard)
	return p.sentSince(from), r, err
}

func (p *Peer) receive(m packet) (r seabattle.Report, err error) {
	switch err := p.expect(&m); {
	case err != nil:
		return r, err
	case m.Hello != nil:
		return r, p.receiveHello(m)
	case m.Play != nil:
		return p.receivePlay(m)
	case m.Reveal != nil:
		p.accept(m)
		p.other.reveal = m.Reveal
		return p.forfeitOther(leftTheGame)
	}
	return r, p.receiveShare(m)
}

// expect is an error unless m is the sender's next message, and of a kind that
// may come now.
func (p *Peer) expect(m *packet) error {
	switch next := p.other.messages + 1; {
	case m.From == p.own.ID:
		return refuse(seabattle.ErrArgument, "the message bears this peer's own ID: it is an echo or a copy")
	case next > 1 && m.From != p.other.ID:
		return refuse(seabattle.ErrArgument, "the message is of another game")
	case m.N != next:
		return refuse(seabattle.ErrSequence, "this is message %d, and message %d is awaited", m.N, next)
	case p.Stage() == Finished:
		return errOver()
	case (m.Hello != nil) != (m.N == 1) || (m.Share != Token{}) != (m.N == 2):
		return refuse(seabattle.ErrSequence, "message %d is of the wrong kind: the first is a hello, the second a share, and no other is either", m.N)
	}
	return nil
}

func (p *Peer) accept(m packet) {
	p.other.messages++
	p.log = append(p.log, entry{m.encode(), false})
}

// receiveHello gives the share away only now, when the other is bound to its own.
func (p *Peer) receiveHello(m packet) error {
	switch {
	case m.Hello.Version != protocolVersion:
		return refuse(seabattle.ErrVersion, "the other side speaks version %d of the protocol, and this one %d", m.Hello.Version, protocolVersion)
	case m.Hello.Rules != p.own.Rules:
		return refuse(seabattle.ErrRules, "the other side's rules are not %q: they must be equal, name and scheme included", p.Variant())
	}
	p.other.Commitment = Commitment{ID: m.From, Rules: m.Hello.Rules, Board: m.Hello.Board}
	p.accept(m)
	p.queue(packet{Share: p.share})
	return nil
}

func (p *Peer) receiveShare(m packet) error {
	if hashShare(m.Share) != p.other.ID {
		return refuse(seabattle.ErrContradiction, "this is not the share of the lot that the other side committed to")
	}
	if err := p.takeSeat(drawLot(p.share, m.Share)); err != nil {
		return err
	}
	p.accept(m)
	p.revealIfOver() // a hook may end a game before its first move
	return nil
}

func (p *Peer) receivePlay(m packet) (seabattle.Report, error) {
	if p.Stage() == Revealing {
		return seabattle.Report{}, p.receiveLate(m)
	}
	turn := p.side.Turn()
	said, r, err := p.side.Receive(*m.Play)
	lie := errors.Is(err, seabattle.ErrContradiction)
	if err != nil && !lie {
		return r, err
	}
	if m.Play.Action == seabattle.Relocate {
		p.other.Flights = append(p.other.Flights, m.Flight)
	}
	if lie {
		return p.receiveLie(m, turn, cellsAtFault(err))
	}
	p.accept(m)
	p.other.plays++
	p.unsettled.note(m.Play, turn.Seq)
	p.sendPlays(said, m.Play.Action, turn.Seq)
	return r, nil
}

// receiveLie keeps as evidence a message that the Side found plainly false.
func (p *Peer) receiveLie(m packet, turn seabattle.Turn, fault []seabattle.Coord) (seabattle.Report, error) {
	// The Side read no further than the false answer. The rest is unchecked,
	// and nonsense there must not spoil the transcript.
	if i := slices.IndexFunc(m.Play.Answers, func(s seabattle.Shot) bool { return slices.Contains(fault, s.At) }); i >= 0 {
		m.Play.Answers = m.Play.Answers[:i+1]
	}
	p.accept(m)
	p.unsettled.noteLie(m.Play, turn)
	return p.forfeitOther(seabattle.FalseAnswer)
}

// receiveLate counts a message that was on its way when play ended, as by a
// resignation, so that the reveal after it is in order. What it says is dropped.
func (p *Peer) receiveLate(m packet) error {
	if p.crossed == maxCrossed {
		return errOver()
	}
	p.crossed++
	m.Play = &seabattle.Message{From: p.other.Player, N: m.Play.N, Action: m.Play.Action}
	p.accept(m)
	return nil
}
