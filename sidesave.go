package seabattle

import (
	"fmt"
	"io"
	"reflect"

	"github.com/seabattle/seabattle/internal/strictjson"
)

type sideDoc struct {
	strictjson.Header
	Rules    *rulesDoc  `json:"rules"`
	Player   Player     `json:"player"`
	Board    savedBoard `json:"board"`
	Flights  []string   `json:"flights,omitempty"` // where each own flight went; "" for a stay
	Messages []Message  `json:"messages"`
}

// Save writes the side, its board included, as one JSON document that every
// later version will load. It works at any point. Keep it from the other player.
func (s *Side) Save(w io.Writer) error {
	if err := s.usable(); err != nil {
		return err
	}
	v, fleet := s.Variant(), s.settled.fleet(s.me)
	rules, err := v.document()
	if err != nil {
		return err
	}
	doc := sideDoc{strictjson.Header{Format: sideFormat, Version: formatVersion}, rules, s.me, saveBoard(v, fleet), nil, append([]Message{}, s.messages...)}
	for _, flight := range fleet.flights {
		doc.Flights = append(doc.Flights, Scheme{}.FormatCoords(v.coordsOf(flight)...))
	}
	return writeDocument(w, doc, MaxSaveBytes)
}

// MarshalJSON always fails, so that a side is neither shown nor lost by accident:
// use [Side.Save].
func (Side) MarshalJSON() ([]byte, error) {
	return nil, refuse(ErrArgument, "a side holds a fleet: store it with Save")
}

// LoadSide reads what [Side.Save] wrote and replays it. Custom is as for [Load].
func LoadSide(r io.Reader, custom ...*Variant) (*Side, error) {
	var doc sideDoc
	if err := readSave(r, sideFormat, &doc, &doc.Header); err != nil {
		return nil, err
	}
	v, err := doc.Rules.playableVariant(custom)
	if err != nil {
		return nil, within("rules", err)
	}
	fleet, err := doc.Board.hide(v)
	if err != nil {
		return nil, within("board", err)
	}
	s, err := newSide(v, fleet, doc.Player)
	if err != nil {
		return nil, within("player", err)
	}
	// A draft copies both grids. Only the last shots need one, as they may be dropped.
	lastShots := 0
	for i, m := range doc.Messages {
		if m.Action == Shoot {
			lastShots = i
		}
	}
	for i, m := range doc.Messages {
		s.inPlace = i < lastShots
		if i == len(s.messages) { // else it is a reply, which was made again
			err = s.replay(m, doc.Flights)
		}
		if err == nil && !reflect.DeepEqual(s.messages[i], m.clone()) {
			err = refuse(ErrContradiction, "this side would have said something else")
		}
		if err != nil {
			return nil, within(fmt.Sprintf("message %d", i+1), err)
		}
	}
	if doc.Messages == nil || len(s.messages) > len(doc.Messages) || len(doc.Flights) > len(s.settled.fleet(s.me).flights) {
		return nil, refuse(ErrSyntax, "messages are missing at the end")
	}
	return s, nil
}

func (s *Side) replay(m Message, flights []string) (err error) {
	if m.From != s.me {
		_, _, err = s.Receive(m)
		return err
	}
	move := Move{Player: s.me, Action: m.Action, Cells: m.Cells, Why: m.Why}
	if m.Action == Relocate {
		flown := len(s.settled.fleet(s.me).flights)
		if flown >= len(flights) {
			return refuse(ErrSyntax, "flight %d is missing", flown+1)
		}
		if move.Cells, err = parseStoredCoords(flights[flown]); err != nil {
			return err
		}
	}
	_, _, err = s.Play(move)
	return err
}
