package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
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
	beforeGame, beforeRules, afterLast = `,"game":`, `,"rules":`, "}\n"
)

type document struct {
	strictjson.Header
	Revision int64     `json:"revision"`
	Updated  time.Time `json:"updated,omitzero"`
	Clocks   struct {
		Placing duration `json:"placing,omitzero"`
		Move    duration `json:"move,omitzero"`
		Game    duration `json:"game,omitzero"`
	} `json:"clocks,omitzero"`
	Host   occupant  `json:"host"`
	Guest  occupant  `json:"guest"`
	Round  int       `json:"round"`
	First  Seat      `json:"first"`
	Since  time.Time `json:"since,omitzero"`
	Offer  Proposal  `json:"proposal,omitzero"`
	Result Result    `json:"result,omitzero"`

	// A save has one of these two, since a game holds its own rules.
	Rules json.RawMessage `json:"rules,omitempty"`
	Game  json.RawMessage `json:"game,omitempty"`
}

// Save writes the whole room as one JSON document that every later version will
// load. It holds both fleets and both users: keep it from the players.
func (r *Room) Save(w io.Writer) error {
	if err := r.usable(); err != nil {
		return err
	}
	if w == nil {
		return &seabattle.Error{Err: seabattle.ErrArgument, Detail: "the writer is nil"}
	}
	doc := document{
		Header: strictjson.Header{Format: format, Version: formatVersion}, Revision: r.revision, Updated: r.updated,
		Host: r.seats[0], Guest: r.seats[1], Round: r.round, First: r.first, Since: r.since, Offer: r.offer, Result: r.result,
	}
	doc.Clocks.Placing, doc.Clocks.Move, doc.Clocks.Game = duration(r.clocks.Placing), duration(r.clocks.Move), duration(r.clocks.Game)
	head, err := json.Marshal(doc)
	if err != nil {
		return err
	}
	field, save := beforeRules, r.variant.Save
	if r.game != nil {
		field, save = beforeGame, r.game.Save
	}
	out := bytes.NewBuffer(append(bytes.TrimSuffix(head, []byte("}")), field...))
	if err := save(out); err != nil {
		return err
	}
	if out.WriteString(afterLast); out.Len() > seabattle.MaxSaveBytes {
		return errTooLong()
	}
	_, err = out.WriteTo(w)
	return err
}

// Load reads what [Room.Save] wrote, and refuses a room that could not have come
// about. Custom is as for [seabattle.Load].
func Load(from io.Reader, custom ...*seabattle.Variant) (*Room, error) {
	data, err := saveFormat.Read(from)
	if err != nil {
		return nil, err
	}
	if doc, ok := asSaved(data); ok {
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

// asSaved cuts the game out of a text that is laid out as Save left it, unread.
func asSaved(data []byte) (doc *document, ok bool) {
	head, rest, _ := bytes.Cut(data, []byte(beforeGame))
	game, ok := bytes.CutSuffix(rest, []byte(afterLast))
	if doc = new(document); !ok || !bytes.HasPrefix(game, []byte("{")) {
		return nil, false
	}
	err := strictjson.DecodeSave(append(slices.Clip(head), '}'), saveFormat, doc, &doc.Header)
	ok, doc.Game = err == nil && doc.Game == nil, game
	return doc, ok
}

func (doc *document) room(custom []*seabattle.Variant) (_ *Room, err error) {
	r := &Room{
		clocks:   Clocks{time.Duration(doc.Clocks.Placing), time.Duration(doc.Clocks.Move), time.Duration(doc.Clocks.Game)},
		revision: doc.Revision, updated: doc.Updated.UTC(), seats: [2]occupant{doc.Host, doc.Guest},
		round: doc.Round, first: doc.First, since: doc.Since.UTC(), offer: doc.Offer, result: doc.Result,
	}
	switch {
	case (doc.Game == nil) == (doc.Rules == nil):
		return nil, damaged("rules", `a room has either "rules" or a "game"`)
	case doc.Game != nil:
		if r.game, err = seabattle.Load(bytes.NewReader(doc.Game), custom...); err != nil {
			return nil, within("game", err)
		}
		r.variant = r.game.Variant()
	default:
		if r.variant, err = seabattle.LoadVariant(bytes.NewReader(doc.Rules), custom...); err != nil {
			return nil, within("rules", err)
		}
	}
	if err := r.validate(); err != nil {
		return nil, err
	}
	return r, nil
}

var saveFormat = strictjson.Format{Name: format, Version: formatVersion, Limit: seabattle.MaxSaveBytes, Refuse: func(sentinel error, field string, line int, text string) error {
	return &seabattle.Error{Err: sentinel, Field: field, Line: line, Detail: text}
}}

func errTooLong() error {
	return &seabattle.Error{Err: seabattle.ErrLimit, Detail: fmt.Sprintf("the save is past the limit of %d MiB", seabattle.MaxSaveBytes>>20)}
}

// within says in which field of the save err arose.
func within(field string, err error) error {
	var inner *seabattle.Error
	if !errors.As(err, &inner) {
		return err
	}
	placed := *inner
	if placed.Field, placed.Line = field, 0; inner.Field != "" { // the line was counted from the field's start
		placed.Field += ": " + inner.Field
	}
	return &placed
}

// MarshalJSON always fails, so that a room is neither shown nor lost by accident:
// use [Room.Save] or [Room.Snapshot].
func (Room) MarshalJSON() ([]byte, error) {
	return nil, &seabattle.Error{Err: errors.ErrUnsupported, Detail: "a room holds secrets: use Room.Save to store it, or Room.Snapshot to show it"}
}

// UnmarshalJSON always fails: use [Load] on what [Room.Save] wrote.
func (*Room) UnmarshalJSON([]byte) error {
	return &seabattle.Error{Err: errors.ErrUnsupported, Detail: "use room.Load to read a room"}
}
