package fairplay

import (
	"encoding/json"
	"slices"

	"github.com/seabattle/seabattle"
)

// packet is what a Message holds: exactly one of Hello, Share, Play and Reveal.
type packet struct {
	From   Token              `json:"from"` // the sender's ID in this game: the hash of its Share
	N      int                `json:"n"`    // numbers the sender's messages, from 1
	Hello  *hello             `json:"hello,omitempty"`
	Share  Token              `json:"share,omitzero"` // of the lot
	Seat   seabattle.Player   `json:"seat,omitzero"`  // with the Share, if the seats are agreed and not drawn
	Play   *seabattle.Message `json:"play,omitempty"`
	Flight Token              `json:"flight,omitzero"` // with a Play that relocates: the commitment to where
	Reveal *Reveal            `json:"reveal,omitempty"`
}

// hello commits to the rules and the board. It must keep just these fields in
// every version, so that a peer can tell which version it cannot speak.
type hello struct {
	Version int   `json:"version"`
	Rules   Token `json:"rules"`
	Board   Token `json:"board"`
}

func (m packet) plays(a seabattle.Action) bool { return m.Play != nil && m.Play.Action == a }

func (m packet) encode() Message {
	text, _ := json.Marshal(m) // only an unnamed enum could fail, and neither JSON nor a Side gives one
	return Message{string(text)}
}

// check is an error if m is malformed at any stage of any game.
func (m packet) check() error {
	parts := 0
	for _, has := range []bool{m.Hello != nil, m.Share != Token{}, m.Play != nil, m.Reveal != nil} {
		if has {
			parts++
		}
	}
	switch {
	case parts != 1:
		return refuse(seabattle.ErrSyntax,
			"a message holds one of hello, share, play and reveal, and this one holds %d", parts)
	case (m.Flight != Token{}) != m.plays(seabattle.Relocate):
		return refuse(seabattle.ErrSyntax, "a commitment to a flight goes with every flight, and with nothing else")
	case m.Seat != seabattle.Nobody && m.Share == Token{}:
		return refuse(seabattle.ErrSyntax, "a seat goes with the share, and with nothing else")
	case m.Play != nil:
		return checkPlay(m.Play)
	case m.Reveal != nil:
		return m.Reveal.checkSize()
	}
	return nil
}

func checkPlay(m *seabattle.Message) error {
	if m.Action == 0 {
		return refuse(seabattle.ErrSyntax, "the play has no action")
	}
	for _, shot := range m.Answers {
		if err := checkGroup(shot.Wreck); err != nil {
			return err
		}
	}
	tooLong := func(class string) bool { return len(class) > seabattle.MaxNameBytes }
	if len(m.Sunk) > seabattle.MaxPieces || slices.ContainsFunc(m.Sunk, tooLong) {
		return refuse(seabattle.ErrLimit,
			"sinkings are limited to %d names of %d bytes", seabattle.MaxPieces, seabattle.MaxNameBytes)
	}
	return checkGroup(m.Voided)
}

// checkGroup is an error if no board has room for these cells as one piece's.
func checkGroup(cells []seabattle.Coord) error {
	if len(cells) > seabattle.MaxDecks {
		return refuse(seabattle.ErrLimit,
			"%d cells are past the limit of %d for a piece", len(cells), seabattle.MaxDecks)
	}
	for _, c := range cells {
		if _, err := seabattle.Line(c, c); err != nil {
			return err
		}
	}
	return nil
}
