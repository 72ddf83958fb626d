package fairplay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/strictjson"
)

const (
	peerFormat    = "seabattle-peer"
	formatVersion = 1
)

type peerDoc struct {
	strictjson.Header
	Rules    json.RawMessage  `json:"rules"`
	Seat     seabattle.Player `json:"seat,omitzero"` // if agreed, and not drawn
	Share    Token            `json:"share"`
	Secrets  Reveal           `json:"secrets"`
	Stopped  bool             `json:"stopped,omitzero"`
	Messages []packet         `json:"messages,omitempty"`
}

// Save writes the peer as one JSON document that every later version will
// load. It works at any stage. It holds the board and the salts, so keep it from
// the other player.
//
// Save before you send: a peer resumed from before a message that went out may
// queue something else the second time, and so pass for a cheat.
func (p *Peer) Save(w io.Writer) error {
	if err := p.usable(); err != nil {
		return err
	}
	if w == nil {
		return refuse(seabattle.ErrArgument, "the writer is nil")
	}
	rules, err := p.Variant().MarshalJSON()
	if err != nil {
		return err
	}
	header := strictjson.Header{Format: peerFormat, Version: formatVersion}
	data, err := json.MarshalIndent(peerDoc{header, rules, agreedSeat(p.board), p.share, p.secrets, p.stopped, nil}, "", " ")
	if err != nil {
		return err
	}
	// One message a line reads best, and is half the size of indenting them.
	data = append(bytes.TrimSuffix(data, []byte("\n}")), ",\n \"messages\": ["...)
	for _, e := range p.log {
		data = fmt.Appendf(data, "\n  %s,", e.text)
	}
	if data = append(data[:len(data)-1], "\n ]\n}\n"...); len(data) > seabattle.MaxSaveBytes {
		return errTooLong()
	}
	_, err = w.Write(data)
	return err
}

// MarshalJSON always fails, so that a peer is neither shown nor lost by accident:
// use [Peer.Save].
func (Peer) MarshalJSON() ([]byte, error) {
	return nil, refuse(seabattle.ErrArgument, "a peer holds secrets: store it with Save")
}

var saveFormat = strictjson.Format{Name: peerFormat, Version: formatVersion, Limit: seabattle.MaxSaveBytes, Refuse: func(sentinel error, field string, line int, text string) error {
	return &seabattle.Error{Err: sentinel, Field: field, Line: line, Detail: text}
}}

// LoadPeer reads what [Peer.Save] wrote and replays it, so that a save that does
// not fit its own commitments is refused. Custom is as for [seabattle.Load].
func LoadPeer(r io.Reader, custom ...*seabattle.Variant) (*Peer, error) {
	doc := new(peerDoc)
	if err := strictjson.ReadSave(r, saveFormat, doc, &doc.Header); err != nil {
		return nil, err
	}
	v, err := seabattle.LoadVariant(bytes.NewReader(doc.Rules), custom...)
	if err != nil {
		return nil, within("rules", withoutLine(err))
	}
	board, err := placePieces(v.For(doc.Seat), doc.Secrets.Pieces)
	if err != nil {
		return nil, within("secrets", err)
	}
	if doc.Seat != agreedSeat(board) {
		return nil, within("seat", refuse(seabattle.ErrSyntax, "a seat is stored exactly if the rules have a second fleet"))
	}
	p, err := newPeer(board, doc.Share, doc.Secrets.Salt)
	if err != nil {
		return nil, within("secrets", err)
	}
	if err := p.replay(doc); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Peer) replay(doc *peerDoc) (err error) {
	for i, m := range doc.Messages {
		if i == len(p.log) { // else it is a reply, which was made again
			err = p.replayMessage(m, doc.Messages[i+1:], doc.Secrets.Flights)
		}
		if err == nil && (i == len(p.log) || p.log[i].Message != m.encode()) {
			err = refuse(seabattle.ErrContradiction, "with these rules and secrets, the message would have been another")
		}
		if err != nil {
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
		return within("stopped", refuse(seabattle.ErrContradiction, "this peer revealed in mid-game, so it must have stopped waiting"))
	}
	return nil
}

// replayMessage makes the call that brought a saved message about.
func (p *Peer) replayMessage(m packet, later []packet, flights []Flight) (err error) {
	switch err = m.check(); {
	case err != nil:
	case m.From != p.own.ID && m.Play != nil && m.Play.Action == seabattle.Answer:
		err = p.replayAnswers(m, later)
	case m.From != p.own.ID:
		_, err = p.receive(m)
	case m.Play == nil:
		_, err = p.StopWaiting()
	default:
		flight := Flight{To: m.Play.Cells}
		if flown := len(p.secrets.Flights); m.Play.Action == seabattle.Relocate {
			if flown == len(flights) {
				return refuse(seabattle.ErrSyntax, "flight %d is missing from the secrets", flown+1)
			}
			flight = flights[flown]
		}
		_, err = p.play(seabattle.Move{Player: p.Player(), Action: m.Play.Action, Cells: flight.To, Why: m.Play.Why, Ability: m.Play.Ability}, flight.Salt)
	}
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
		if reply.Play != nil && reply.Play.Action == seabattle.Answer {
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
