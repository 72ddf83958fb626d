package fairplay

import (
	"bytes"
	"encoding/json"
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

// Save writes the peer as one JSON document that every later version will load. It works at any
// stage. The save contains the board and the salts, so do not let the other player read it.
//
// Save before you send. If a peer is loaded from a save that is older than a message that it sent,
// it may send a different message the second time, and that looks like cheating.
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
	doc := peerDoc{
		Header:  strictjson.Header{Format: peerFormat, Version: formatVersion},
		Rules:   rules,
		Seat:    agreedSeat(p.board),
		Share:   p.share,
		Secrets: p.secrets,
		Stopped: p.stopped,
	}
	data, err := json.MarshalIndent(doc, "", " ")
	if err != nil {
		return err
	}
	// One message a line reads best, and is half the size of indenting them.
	data = append(bytes.TrimSuffix(data, []byte("\n}")), ",\n \"messages\": ["...)
	for _, e := range p.log {
		data = fmt.Appendf(data, "\n  %s,", e.text)
	}
	data = append(bytes.TrimSuffix(data, []byte(",")), "\n ]\n}\n"...)
	if len(data) > seabattle.MaxSaveBytes {
		return errTooLong()
	}
	_, err = w.Write(data)
	return err
}

// MarshalJSON always fails, so that encoding a peer by accident cannot reveal its secrets or lose
// its state. Use [Peer.Save].
func (Peer) MarshalJSON() ([]byte, error) {
	return nil, refuse(seabattle.ErrArgument, "a peer holds secrets: store it with Save")
}

var saveFormat = strictjson.Format{
	Name:    peerFormat,
	Version: formatVersion,
	Limit:   seabattle.MaxSaveBytes,
	Refuse: func(sentinel error, field string, line int, text string) error {
		return &seabattle.Error{Err: sentinel, Field: field, Line: line, Detail: text}
	},
}

// LoadPeer reads what [Peer.Save] wrote. It replays the messages, and refuses a save that does not
// match its own commitments. The argument custom is the same as for [seabattle.Load].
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
		err := refuse(seabattle.ErrSyntax, "a seat is stored exactly if the rules have a second fleet")
		return nil, within("seat", err)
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
