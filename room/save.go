package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/strictjson"
)

const (
	format        = "seabattle-room"
	formatVersion = 1

	// Save writes the game, or the rules, last and in place. As a RawMessage it
	// would be parsed twice, which is a quarter of the time of a move.
	beforeGame  = `,"game":`
	beforeRules = `,"rules":`
	afterLast   = "}\n"
)

type document struct {
	strictjson.Header
	Revision int64        `json:"revision"`
	Updated  time.Time    `json:"updated,omitzero"`
	Clocks   storedClocks `json:"clocks,omitzero"`
	Host     occupant     `json:"host"`
	Guest    occupant     `json:"guest"`
	Round    int          `json:"round"`
	First    Seat         `json:"first"`
	Since    time.Time    `json:"since,omitzero"`
	Offer    Proposal     `json:"proposal,omitzero"`
	Result   Result       `json:"result,omitzero"`

	// A save has one of these two, since a game holds its own rules.
	Rules json.RawMessage `json:"rules,omitempty"`
	Game  json.RawMessage `json:"game,omitempty"`
}

// Save writes the whole room as one JSON document, which every later version will load. The
// document contains both fleets and both users, so never send it to a player.
func (r *Room) Save(w io.Writer) error {
	if err := r.usable(); err != nil {
		return err
	}
	if w == nil {
		return &seabattle.Error{Err: seabattle.ErrArgument, Detail: "the writer is nil"}
	}
	head, err := json.Marshal(r.document())
	if err != nil {
		return err
	}
	out := bytes.NewBuffer(bytes.TrimSuffix(head, []byte("}")))
	if r.game != nil {
		out.WriteString(beforeGame)
		err = r.game.Save(out)
	} else {
		out.WriteString(beforeRules)
		err = r.variant.Save(out)
	}
	if err != nil {
		return err
	}
	out.WriteString(afterLast)
	if out.Len() > seabattle.MaxSaveBytes {
		return refuseField(seabattle.ErrLimit, "", "the save is past the limit of %d MiB", seabattle.MaxSaveBytes>>20)
	}
	_, err = out.WriteTo(w)
	return err
}

// document is all of the save but the game and the rules.
func (r *Room) document() document {
	return document{
		Header:   strictjson.Header{Format: format, Version: formatVersion},
		Revision: r.revision,
		Updated:  r.updated,
		Clocks:   storedClocks{duration(r.clocks.Placing), duration(r.clocks.Move), duration(r.clocks.Game)},
		Host:     *r.seat(Host),
		Guest:    *r.seat(Guest),
		Round:    r.round,
		First:    r.first,
		Since:    r.since,
		Offer:    r.offer,
		Result:   r.result,
	}
}

// Load reads what [Room.Save] wrote. It refuses a state that no requests could have produced.
// The argument custom has the same meaning as in [seabattle.Load].
func Load(from io.Reader, custom ...*seabattle.Variant) (*Room, error) {
	data, err := saveFormat.Read(from)
	if err != nil {
		return nil, err
	}
	// Any fault is left to the slower way below, which can name its line.
	if doc, ok := decodeAroundGame(data); ok {
		if r, err := doc.room(custom); err == nil {
			return r, nil
		}
	}
	doc := new(document)
	if err := strictjson.DecodeSave(data, saveFormat, doc, &doc.Header); err != nil {
		return nil, err
	}
	return doc.room(custom)
}

func (doc *document) room(custom []*seabattle.Variant) (*Room, error) {
	r := &Room{
		revision: doc.Revision,
		updated:  doc.Updated.UTC(),
		clocks:   doc.Clocks.clocks(),
		seats:    [2]occupant{doc.Host, doc.Guest},
		round:    doc.Round,
		first:    doc.First,
		since:    doc.Since.UTC(),
		offer:    doc.Offer,
		result:   doc.Result,
	}
	var err error
	switch {
	case (doc.Game == nil) == (doc.Rules == nil):
		return nil, damaged("rules", `a room has either "rules" or a "game"`)
	case doc.Game != nil:
		r.game, err = seabattle.Load(bytes.NewReader(doc.Game), custom...)
		if err != nil {
			return nil, within("game", err)
		}
		r.variant = r.game.Variant()
	default:
		r.variant, err = seabattle.LoadVariant(bytes.NewReader(doc.Rules), custom...)
		if err != nil {
			return nil, within("rules", err)
		}
	}
	if err := r.validate(); err != nil {
		return nil, err
	}
	return r, nil
}

// decodeAroundGame decodes a text that is laid out as Save left it, and keeps
// the game's part unread, so that this part is parsed only once.
func decodeAroundGame(data []byte) (*document, bool) {
	head, rest, _ := bytes.Cut(data, []byte(beforeGame))
	game, ok := bytes.CutSuffix(rest, []byte(afterLast))
	if !ok || !bytes.HasPrefix(game, []byte("{")) {
		return nil, false
	}
	doc := new(document)
	err := strictjson.DecodeSave(append(slices.Clip(head), '}'), saveFormat, doc, &doc.Header)
	if err != nil || doc.Game != nil {
		return nil, false
	}
	doc.Game = game
	return doc, true
}

var saveFormat = strictjson.Format{
	Name:    format,
	Version: formatVersion,
	Limit:   seabattle.MaxSaveBytes,
	Refuse: func(sentinel error, field string, line int, text string) error {
		return &seabattle.Error{Err: sentinel, Field: field, Line: line, Detail: text}
	},
}

// MarshalJSON always fails, so that json.Marshal cannot leak the fleets or store an empty room
// by accident. Use [Room.Save] or [Room.Snapshot].
func (Room) MarshalJSON() ([]byte, error) {
	const advice = "a room holds secrets: use Room.Save to store it, or Room.Snapshot to show it"
	return nil, &seabattle.Error{Err: errors.ErrUnsupported, Detail: advice}
}

// UnmarshalJSON always fails: use [Load] on what [Room.Save] wrote.
func (*Room) UnmarshalJSON([]byte) error {
	return &seabattle.Error{Err: errors.ErrUnsupported, Detail: "use room.Load to read a room"}
}
