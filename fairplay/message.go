package fairplay

import (
	"slices"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
)

// Message is what one [Peer] says to the other: a plain JSON value that you
// need not look into. It holds exactly one of Hello, Share, Play and Reveal.
type Message struct {
	From   Token              `json:"from"` // the sender's ID in this game: the hash of its Share
	N      int                `json:"n"`    // numbers the sender's messages, from 1
	Hello  *Hello             `json:"hello,omitempty"`
	Share  Token              `json:"share,omitzero"` // of the lot
	Play   *seabattle.Message `json:"play,omitempty"`
	Flight Token              `json:"flight,omitzero"` // with a Play that relocates: the commitment to where
	Reveal *Reveal            `json:"reveal,omitempty"`
}

// Hello is a peer's first message: its commitments to the rules and its board.
type Hello struct {
	Version int   `json:"version"` // of the protocol
	Rules   Token `json:"rules"`
	Board   Token `json:"board"`
}

// Reveal is what a player shows after the game. These are plain lists, since
// they may be illegal. A game on paper has no salts.
type Reveal struct {
	// Pieces are as they were placed. On paper, a piece may go without its
	// Class if its size tells which it is.
	Pieces  []seabattle.Piece `json:"pieces"`
	Salt    Token             `json:"salt,omitzero"`
	Flights []Flight          `json:"flights,omitempty"` // in order, stays included
}

// Flight is where a ship that moves went when it had the chance.
type Flight struct {
	To   []seabattle.Coord `json:"to,omitempty"` // none for a stay
	Salt Token             `json:"salt,omitzero"`
}

// No honest message comes near these. They keep the other side from swelling
// this one's save.
const (
	maxFlights    = seabattle.MaxSide * seabattle.MaxSide
	maxClassBytes = 1 << 10
	maxCrossed    = 2*seabattle.MaxPieces + 8 // a disclosure and a flight for each piece, and a few more
)

// check is an error if m is malformed at any stage of any game.
func (m *Message) check() error {
	parts := 0
	for _, has := range []bool{m.Hello != nil, m.Share != Token{}, m.Play != nil, m.Reveal != nil} {
		if has {
			parts++
		}
	}
	switch {
	case parts != 1:
		return refuse(seabattle.ErrArgument, "a message holds one of hello, share, play and reveal, and this one holds %d", parts)
	case (m.Flight != Token{}) != (m.Play != nil && m.Play.Action == seabattle.Relocate):
		return refuse(seabattle.ErrArgument, "a commitment to a flight goes with every flight, and with nothing else")
	case m.Play != nil:
		return checkPlay(m.Play)
	case m.Reveal != nil:
		return m.Reveal.checkSize()
	}
	return nil
}

func checkPlay(m *seabattle.Message) error {
	if _, err := m.Action.MarshalText(); err != nil || m.Action == 0 {
		return refuse(seabattle.ErrArgument, "there is no %v", m.Action)
	}
	for _, shot := range m.Answers {
		if err := checkGroup(shot.Wreck); err != nil {
			return err
		}
	}
	return checkGroup(m.Voided)
}

func (r *Reveal) checkSize() error {
	if len(r.Pieces) > seabattle.MaxPieces || len(r.Flights) > maxFlights {
		return refuse(seabattle.ErrLimit, "a reveal is limited to %d pieces and %d flights", seabattle.MaxPieces, maxFlights)
	}
	for _, p := range r.Pieces {
		if len(p.Class) > maxClassBytes || !utf8.ValidString(p.Class) {
			return refuse(seabattle.ErrArgument, "%.40q cannot be the name of a class", p.Class)
		}
		if err := checkGroup(p.Cells); err != nil {
			return err
		}
	}
	for _, f := range r.Flights {
		if err := checkGroup(f.To); err != nil {
			return err
		}
	}
	return nil
}

// checkGroup is an error if no board has room for these cells as one piece's.
func checkGroup(cells []seabattle.Coord) error {
	if len(cells) > seabattle.MaxDecks {
		return refuse(seabattle.ErrLimit, "%d cells are past the limit of %d for a piece", len(cells), seabattle.MaxDecks)
	}
	for _, c := range cells {
		if _, err := seabattle.Line(c, c); err != nil {
			return err
		}
	}
	return nil
}

// The clones are deep, and their empty lists are nil, as after a trip through JSON.

func (m Message) clone() Message {
	if m.Hello != nil {
		hello := *m.Hello
		m.Hello = &hello
	}
	if m.Play != nil {
		play := *m.Play
		play.Cells, play.Voided, play.Answers = cloneCells(play.Cells), cloneCells(play.Voided), cloneEach(play.Answers, cloneShot)
		m.Play = &play
	}
	m.Reveal = m.Reveal.clone()
	return m
}

func (r *Reveal) clone() *Reveal {
	if r == nil {
		return nil
	}
	return &Reveal{
		Pieces: cloneEach(r.Pieces, func(p seabattle.Piece) seabattle.Piece {
			return seabattle.Piece{Class: p.Class, Cells: cloneCells(p.Cells)}
		}),
		Salt:    r.Salt,
		Flights: cloneEach(r.Flights, func(f Flight) Flight { return Flight{cloneCells(f.To), f.Salt} }),
	}
}

func cloneShot(s seabattle.Shot) seabattle.Shot {
	s.Wreck = cloneCells(s.Wreck)
	return s
}

func cloneCells(cells []seabattle.Coord) []seabattle.Coord {
	return append([]seabattle.Coord(nil), cells...)
}

func cloneEach[T any](items []T, clone func(T) T) []T {
	clones := slices.Grow([]T(nil), len(items))
	for _, item := range items {
		clones = append(clones, clone(item))
	}
	return clones
}
