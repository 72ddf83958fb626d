package fairplay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
)

// replay brings a new peer to where the saved one stood.
func (p *Peer) replay(doc *peerDoc) error {
	for i := range doc.Messages {
		if err := p.replayAndCompare(doc, i); err != nil {
			return within(fmt.Sprintf("message %d", i+1), err)
		}
	}
	if doc.Stopped && !p.stopped {
		if _, err := p.StopWaiting(); err != nil {
			return within("stopped", err)
		}
	}
	switch {
	case len(p.log) > len(doc.Messages) || len(p.secrets.Flights) < len(doc.Secrets.Flights):
		return refuse(seabattle.ErrSyntax, "messages are missing at the end")
	case p.stopped && !doc.Stopped:
		err := refuse(seabattle.ErrContradiction, "this peer revealed in mid-game, so it must have stopped waiting")
		return within("stopped", err)
	}
	return nil
}

// replayAndCompare is an error unless the replay gives the saved message of index i.
func (p *Peer) replayAndCompare(doc *peerDoc, i int) error {
	saved := doc.Messages[i]
	isReply := i < len(p.log) // the replay of an earlier message has made it already
	if !isReply {
		if err := p.replayMessage(saved, doc.Messages[i+1:], doc.Secrets.Flights); err != nil {
			return err
		}
	}
	if i == len(p.log) || p.log[i].Message != saved.encode() {
		return refuse(seabattle.ErrContradiction, "with these rules and secrets, the message would have been another")
	}
	return nil
}

// replayMessage makes the call that brought a saved message about.
func (p *Peer) replayMessage(m packet, later []packet, flights []Flight) error {
	err := m.check()
	if err != nil {
		return err
	}
	received := m.From != p.own.ID
	switch {
	case received && m.plays(seabattle.Answer):
		err = p.replayAnswers(m, later)
	case received:
		_, err = p.receive(m)
	case m.Play == nil:
		_, err = p.StopWaiting()
	default:
		err = p.replayOwnMove(m.Play, flights)
	}
	return err
}

// replayOwnMove takes the cells and the salt of a flight from the secrets, since no play holds them.
func (p *Peer) replayOwnMove(m *seabattle.Message, flights []Flight) error {
	move := seabattle.Move{Player: p.Player(), Action: m.Action, Cells: m.Cells, Why: m.Why, Ability: m.Ability}
	var salt Token
	if m.Action == seabattle.Relocate {
		flown := len(p.secrets.Flights)
		if flown == len(flights) {
			return refuse(seabattle.ErrSyntax, "flight %d is missing from the secrets", flown+1)
		}
		move.Cells = flights[flown].moveCells()
		salt = flights[flown].Salt
	}
	_, err := p.play(move, salt)
	return err
}

// replayAnswers receives saved answers. The first release took some that
// Side.Receive refuses, such as a miss that leaves a wounded ship no room. The
// save shows it: this peer did not reveal its board in reply. LoadSide still takes
// such answers, so they go to the Side through a save of its own.
func (p *Peer) replayAnswers(m packet, later []packet) error {
	var reply packet
	if len(later) > 0 && later[0].From == p.own.ID {
		reply = later[0]
	}
	if reply.Reveal != nil || p.Stage() != OtherMove {
		_, err := p.receive(m)
		return err
	}
	if err := cmp.Or(p.expect(&m), checkReadings(p.Variant(), m.Play.Readings)); err != nil {
		return err
	}
	replies, _, err := p.side.Receive(*m.Play)
	if errors.Is(err, seabattle.ErrContradiction) {
		if reply.plays(seabattle.Answer) {
			replies = append(replies, *reply.Play)
		}
		err = p.reloadSideWith(append([]seabattle.Message{*m.Play}, replies...))
	}
	if err == nil {
		p.acceptPlay(m, replies)
	}
	return err
}

func (p *Peer) reloadSideWith(more []seabattle.Message) error {
	var saved bytes.Buffer
	var doc map[string]json.RawMessage
	if err := cmp.Or(p.side.Save(&saved), json.Unmarshal(saved.Bytes(), &doc)); err != nil {
		return err
	}
	doc["messages"], _ = json.Marshal(append(p.side.Messages(), more...)) // all came from JSON or from a Side
	data, _ := json.Marshal(doc)
	side, err := seabattle.LoadSide(bytes.NewReader(data), p.Variant())
	if err == nil {
		p.side = side
	}
	return err
}
