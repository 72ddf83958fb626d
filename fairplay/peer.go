package fairplay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// Peer is one player's part of a fair game. It is a [seabattle.Side] that also exchanges
// commitments and draws the lot before play, and reveals and audits the boards after play.
//
// Pass every [Message] that one peer returns to the other peer's Receive, in order. Only one
// goroutine at a time may use a Peer.
type Peer struct {
	board   *seabattle.Board
	share   Token
	secrets Reveal // what this peer will reveal

	own, other peerState
	log        []entry         // sent and accepted, in order
	side       *seabattle.Side // nil until the lot is drawn
	// interrupted is what was said in a move that is not whole. A Side drops that when
	// a player quits, but the audit must see it.
	interrupted []seabattle.Event
	crossed     int  // the other's moves that came after the end
	stopped     bool // StopWaiting was called
}

// entry is a message in a peer's log.
type entry struct {
	Message
	own bool
}

// peerState is what one of the two has said.
type peerState struct {
	Commitment
	messages int
	plays    int // of the other's, those that the Side took
	reveal   *Reveal
}

// Stage says what a [Peer] needs next.
type Stage int

// The stages. At every stage except OwnMove and Finished, wait for a message.
const (
	Handshake Stage = iota + 1 // the peers exchange commitments and draw the lot
	OwnMove                    // call Play
	OtherMove                  // the other side must send a move or answers
	Revealing                  // play is over, and the other side must reveal its board
	Finished                   // call Audit
)

// NewPeer commits to a copy of a complete board and to its rules, and returns the first message to
// send. Both sides start this way, and neither is the host.
//
// If the rules have a SecondFleet, there is no lot. The players must agree on their seats first.
// Each then places a board with [seabattle.Variant.For] for their own seat.
func NewPeer(b *seabattle.Board) (p *Peer, send []Message, err error) {
	p, err = newPeer(b, randomToken(), randomToken())
	if err != nil {
		return nil, nil, err
	}
	return p, p.Sent(), nil
}

func newPeer(b *seabattle.Board, share, salt Token) (*Peer, error) {
	// The seat may be unknown, but a board that cannot play is refused now.
	if _, err := seabattle.NewSide(b, cmp.Or(agreedSeat(b), seabattle.First)); err != nil {
		return nil, err
	}
	rules, err := hashRules(b.Variant().For(seabattle.First))
	if err != nil {
		return nil, err
	}
	p := &Peer{board: b.Clone(), share: share, secrets: Reveal{Pieces: b.Pieces(), Salt: salt}}
	id := hashShare(share)
	p.own.Commitment = Commitment{ID: id, Rules: rules, Board: hashBoard(id, rules, &p.secrets)}
	p.queue(packet{Hello: &hello{protocolVersion, rules, p.own.Board}})
	return p, nil
}

// agreedSeat is the seat whose fleet a board has, or Nobody if both have the same.
func agreedSeat(b *seabattle.Board) seabattle.Player {
	switch v := b.Variant(); {
	case v.For(seabattle.First) == v.For(seabattle.Second):
		return seabattle.Nobody
	case v == v.For(seabattle.First):
		return seabattle.First
	}
	return seabattle.Second
}

func (p *Peer) orEmpty() *Peer {
	if p == nil {
		return new(Peer)
	}
	return p
}

func (p *Peer) usable() error {
	if p.orEmpty().board == nil {
		return refuse(seabattle.ErrArgument, "the peer is nil or zero: get one from NewPeer or LoadPeer")
	}
	return nil
}

// Stage says what the peer needs next. A nil or zero Peer is Finished, so that a loop does not wait
// for it forever.
func (p *Peer) Stage() Stage {
	switch {
	case p.usable() != nil, p.stopped, p.other.reveal != nil:
		return Finished
	case p.own.reveal != nil:
		return Revealing
	case p.side == nil:
		return Handshake
	case p.side.Turn().Player == p.Player():
		return OwnMove
	}
	return OtherMove
}

// Player is this peer's seat, and Nobody until the handshake is over.
func (p *Peer) Player() seabattle.Player { return p.orEmpty().side.Player() }

// Variant is the rules being played.
func (p *Peer) Variant() *seabattle.Variant { return p.orEmpty().board.Variant().For(seabattle.First) }

// View returns what this player may know of the game, or the zero View until the lot is drawn. Its
// outcome assumes that the other side's answers were true. [Peer.Audit] gives the final outcome.
func (p *Peer) View() seabattle.View {
	if p.orEmpty().side == nil {
		return seabattle.View{}
	}
	return p.side.View()
}

func (p *Peer) takeSeat(seat seabattle.Player) error {
	side, err := seabattle.NewSide(p.board, seat)
	if err != nil {
		return err
	}
	p.side = side
	p.own.Player = seat
	p.other.Player = seat.Opponent()
	return nil
}

// Equal reports whether two peers have the same secrets and the same history.
func (p *Peer) Equal(other *Peer) bool {
	p, other = p.orEmpty(), other.orEmpty()
	return p.stopped == other.stopped && p.side.Equal(other.side) && slices.Equal(p.log, other.log)
}

// Format prints the seat and the stage. It never prints a secret, whatever the verb is.
func (p Peer) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "peer of %v in %q: %v", p.Player(), p.Variant(), p.Stage())
}
