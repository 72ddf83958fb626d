package seabattle

import (
	"fmt"
	"io"
	"reflect"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// A saved side is a record too: the rules, one board and the messages.

type sideDoc struct {
	strictjson.Header
	Rules    *rulesDoc     `json:"rules"`
	Player   Player        `json:"player"`
	Board    savedBoard    `json:"board"`
	Flights  []string      `json:"flights,omitempty"` // where each own flight went; "" for a stay
	Messages []keptMessage `json:"messages"`
}

// Save writes the side, its board included, as one JSON document that every
// later version will load. It works at any point. Keep it from the other player.
func (s *Side) Save(w io.Writer) error {
	if err := s.usable(); err != nil {
		return err
	}
	doc := sideDoc{
		Header:   strictjson.Header{Format: sideFormat, Version: formatVersion},
		Rules:    s.Variant().document,
		Player:   s.me,
		Board:    s.settled.saveBoard(s.me),
		Messages: append([]keptMessage{}, s.messages...),
	}
	for _, flight := range s.flights() {
		doc.Flights = append(doc.Flights, Latin.FormatCoords(s.Variant().coordsOf(flight)...))
	}
	return writeDocument(w, doc, MaxSaveBytes)
}

// LoadSide reads what [Side.Save] wrote and replays it. Custom is as for [Load].
func LoadSide(r io.Reader, custom ...*Variant) (*Side, error) {
	var doc sideDoc
	if err := strictjson.ReadSave(r, format(sideFormat, MaxSaveBytes), &doc, &doc.Header); err != nil {
		return nil, err
	}
	v, err := doc.Rules.playableVariant(custom)
	if err != nil {
		return nil, within("rules", err)
	}
	board, err := doc.Board.board(v.For(doc.Player))
	if err != nil {
		return nil, within("board", err)
	}
	s, err := NewSide(board, doc.Player)
	if err != nil {
		return nil, within("player", err)
	}
	if err := s.replayAll(&doc); err != nil {
		return nil, err
	}
	return s, nil
}

// flights lists where the side's own ships have gone.
func (s *Side) flights() [][]cell { return s.settled.fleet(s.me).Flights }

func (s *Side) replayAll(doc *sideDoc) error {
	// A draft copies both grids. Only the last shots need one, as they may be dropped.
	lastShots := 0
	for i, m := range doc.Messages {
		if m.Action == Shoot || m.Action == Use {
			lastShots = i
		}
	}
	s.loading = true
	for i, m := range doc.Messages {
		s.inPlace = i < lastShots
		if err := s.replay(i, m, doc.Flights); err != nil {
			return within(fmt.Sprintf("message %d", i+1), err)
		}
	}
	s.loading = false
	leftOver := len(s.messages) > len(doc.Messages) || len(doc.Flights) > len(s.flights())
	if doc.Messages == nil || leftOver {
		return refuse(ErrSyntax, "messages are missing at the end")
	}
	return nil
}

// replay receives or sends the nth message again.
func (s *Side) replay(n int, m keptMessage, flights []string) (err error) {
	switch {
	case n < len(s.messages): // a reply, which the message before has brought about again
	case m.From == s.me:
		err = s.replayOwnMove(m.move(), flights)
	default:
		_, _, err = s.receive(m)
	}
	if err != nil {
		return err
	}
	if !reflect.DeepEqual(s.messages[n], keptMessage{m.clone(), m.Noted}) {
		return refuse(ErrContradiction, "this side would have said something else")
	}
	return nil
}

func (s *Side) replayOwnMove(move Move, flights []string) (err error) {
	if move.Action == Relocate {
		flown := len(s.flights())
		if flown >= len(flights) {
			return refuse(ErrSyntax, "flight %d is missing", flown+1)
		}
		move.Cells, err = appendStoredCoords(nil, flights[flown])
		if err != nil {
			return err
		}
	}
	_, _, err = s.Play(move)
	return err
}
