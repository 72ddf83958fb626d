package main

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

// A session is one try at one message. Its exported fields are what is stored of the sender.
type session struct {
	RoomKey  string            `json:"room,omitzero"`
	Language render.Language   `json:"language"`
	Scheme   *seabattle.Scheme `json:"scheme,omitzero"`

	handler
	user                   string // the ID
	name                   string // of the sender alone
	userRecord, roomRecord record
	room                   *room.Room // nil until the user has one
	other                  *session   // the opponent, who may since have left for another room
	events                 []seabattle.Event
}

func (h handler) loadUser(ctx context.Context, user string) (*session, error) {
	stored, err := h.db.load(ctx, "user/"+user)
	if err != nil {
		return nil, err
	}
	s := &session{handler: h, user: user, userRecord: stored}
	if stored.data == nil {
		return s, nil
	}
	return s, json.Unmarshal(stored.data, s)
}

// load reads a user, the room that they sit in and their opponent. Any may not be there yet.
func (h handler) load(ctx context.Context, user string) (*session, error) {
	s, err := h.loadUser(ctx, user)
	if err != nil || s.RoomKey == "" {
		return s, err
	}
	s.roomRecord, err = h.db.load(ctx, s.RoomKey)
	if err != nil {
		return nil, err
	}
	s.room, err = room.Load(bytes.NewReader(s.roomRecord.data))
	if err != nil {
		return nil, err
	}
	opponent := s.room.User(s.room.SeatOf(user).Other())
	s.other, err = h.loadUser(ctx, opponent)
	if err != nil {
		return nil, err
	}
	s.other.room = s.room.Clone() // as it was before this message
	return s, nil
}

// roomPrefix begins the key of each room. The rest is the code by which a friend joins it.
const roomPrefix = "room/"

func (s *session) roomCode() string { return strings.TrimPrefix(s.roomRecord.key, roomPrefix) }

// together reports whether the opponent is a person who is still in this room.
func (s *session) together() bool { return s.other != nil && s.other.RoomKey == s.roomRecord.key }

// save writes the user, the room and the message's receipt together.
func (s *session) save(ctx context.Context, receipt record) error {
	s.RoomKey = s.roomRecord.key
	user, err := json.Marshal(s)
	if err != nil {
		return err
	}
	s.userRecord.data = user
	records := []record{s.userRecord, receipt}
	if s.room != nil {
		var saved bytes.Buffer
		if err := s.room.Save(&saved); err != nil {
			return err
		}
		records = append(records, record{s.RoomKey, s.roomRecord.revision, saved.Bytes()})
	}
	if s.together() { // unchanged, so that the opponent cannot leave at this very moment
		records = append(records, s.other.userRecord)
	}
	return s.db.swap(ctx, records...)
}
