package fairplay

import (
	"cmp"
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

// Receive takes the other side's next message, and returns the messages to send in reply. The
// report is empty until a move has all its answers.
//
// Receive returns an error, and changes nothing, if the message is repeated or out of order
// (ErrSequence), is for other rules (ErrRules), is illegal, or belongs to another game. An answer
// or a disclosure that contradicts what this peer knows is not an error. It is kept as evidence,
// and play ends at once with the sender's forfeit.
//
// A resignation or a forfeit counts even if it arrives after the end of play. It then changes the
// outcome, as for [seabattle.Side.Receive]. So the outcome can change until the stage is Finished.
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
	next := p.other.messages + 1
	misplacedHello := (m.Hello != nil) != (m.N == 1)
	misplacedShare := (m.Share != Token{}) != (m.N == 2)
	switch {
	case m.From == p.own.ID:
		return refuse(seabattle.ErrArgument, "the message bears this peer's own ID: it is an echo or a copy")
	case next > 1 && m.From != p.other.ID:
		return refuse(seabattle.ErrArgument, "the message is of another game")
	case m.N != next:
		return refuse(seabattle.ErrSequence, "this is message %d, and message %d is awaited", m.N, next)
	case p.Stage() == Finished:
		return errOver()
	case misplacedHello || misplacedShare:
		return refuse(seabattle.ErrSequence,
			"message %d is of the wrong kind: the first is a hello, the second a share, and no other is either", m.N)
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
		return refuse(seabattle.ErrVersion,
			"the other side speaks version %d of the protocol, and this one %d", m.Hello.Version, protocolVersion)
	case m.Hello.Rules != p.own.Rules:
		return refuse(seabattle.ErrRules,
			"the other side's rules are not %q: they must be equal, name and scheme included", p.Variant())
	}
	p.other.Commitment = Commitment{ID: m.From, Rules: m.Hello.Rules, Board: m.Hello.Board}
	p.accept(m)
	p.queue(packet{Share: p.share, Seat: agreedSeat(p.board)})
	return nil
}

func (p *Peer) receiveShare(m packet) error {
	if hashShare(m.Share) != p.other.ID {
		return refuse(seabattle.ErrContradiction, "this is not the share of the lot that the other side committed to")
	}
	seat := agreedSeat(p.board)
	if m.Seat != seat.Opponent() {
		return refuse(seabattle.ErrRules,
			"the other side takes the seat %q, and this side's board needs it to take %q", m.Seat, seat.Opponent())
	}
	if err := p.takeSeat(cmp.Or(seat, drawLot(p.share, m.Share))); err != nil {
		return err
	}
	p.accept(m)
	p.revealIfOver() // a hook may end a game before its first move
	return nil
}

func (p *Peer) receivePlay(m packet) (seabattle.Report, error) {
	if p.Stage() == Revealing {
		return p.receiveLate(m)
	}
	if err := checkReadings(p.Variant(), m.Play.Readings); err != nil {
		return seabattle.Report{}, err
	}
	said, r, err := p.side.Receive(*m.Play)
	switch {
	case errors.Is(err, seabattle.ErrContradiction):
		p.interrupted = slices.Concat(p.interrupted, p.falseStatements(m.Play))
		p.accept(m)
		p.keepFlight(m)
		return p.forfeitOther(seabattle.FalseAnswer)
	case err == nil:
		p.acceptPlay(m, said)
	}
	return r, err
}

// acceptPlay keeps a message that the Side took, and sends its replies.
func (p *Peer) acceptPlay(m packet, replies []seabattle.Message) {
	p.accept(m)
	p.keepFlight(m)
	p.other.plays++
	p.sendPlays(replies, m.Play.Action)
}

func (p *Peer) keepFlight(m packet) {
	if m.Play.Action == seabattle.Relocate {
		p.other.Flights = append(p.other.Flights, m.Flight)
	}
}

// checkReadings refuses cells that a Side would pass over: those off the board,
// and repeated ones. They could swell a save without end.
func checkReadings(v *seabattle.Variant, readings []seabattle.Reading) error {
	for _, r := range readings {
		if len(r.Cells) != len(slices.Compact(inReadingOrder(r.Cells))) {
			return refuse(seabattle.ErrSyntax, "a reading names a cell twice")
		}
		if err := checkOnBoard(v, r.Cells...); err != nil {
			return err
		}
	}
	return nil
}

// receiveLate takes a message that was on its way when play ended. The Side may
// let a resignation or a forfeit stand. Anything else is only counted, so that the
// reveal after it is in order.
func (p *Peer) receiveLate(m packet) (seabattle.Report, error) {
	if isQuit(m.Play.Action) {
		if _, r, err := p.side.Receive(*m.Play); err == nil {
			p.acceptPlay(m, nil)
			return r, nil
		}
	}
	if p.crossed == maxCrossed {
		return seabattle.Report{}, errOver()
	}
	p.crossed++
	m.Play = &seabattle.Message{From: p.other.Player, N: m.Play.N, Action: m.Play.Action}
	p.accept(m)
	return seabattle.Report{}, nil
}
