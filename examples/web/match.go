package main

import (
	"crypto/rand"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/room"
)

const (
	maxNameLength = 20
	maxRetired    = 20
)

// A match is a room and the tokens of its links. A seat's token is the room's user.
type match struct {
	Watch   string     `json:"watch"`
	Invite  string     `json:"invite"`            // good for watching, and for the vacant seat
	Guest   string     `json:"guest"`             // what the invitation is traded for
	Key     string     `json:"key,omitzero"`      // the guest's proof, should the answer to a join be lost
	Retired []string   `json:"retired,omitempty"` // earlier invitations and guests, good for watching
	Memory  bot.Memory `json:"memory,omitzero"`   // what the expert has learnt of the host

	room     *room.Room
	replaced chan struct{} // closed when a newer match takes this one's place
}

func (m match) clone() *match {
	m.room = m.room.Clone()
	m.replaced = make(chan struct{})
	return &m
}

// An order asks for a new match.
type order struct {
	variantName
	Name  string    `json:"name"`
	Bot   bot.Level `json:"bot,omitzero"` // zero invites a friend
	First string    `json:"first"`
}

func newMatch(o order, host room.Request, custom []*seabattle.Variant) (match, error) {
	c, err := o.roomConfig(custom)
	if err != nil {
		return match{}, err
	}
	m := match{Watch: rand.Text(), Invite: rand.Text(), Guest: rand.Text()}
	m.room, err = room.New(host, c)
	return m, err
}

func (o order) roomConfig(custom []*seabattle.Variant) (room.Config, error) {
	seats := map[string]room.Seat{"": room.NoSeat, "me": room.Host, "opponent": room.Guest}
	first, known := seats[o.First]
	if !known {
		return room.Config{}, badRequest(`"first" is %q, not "me", "opponent" or "".`, o.First)
	}
	v, err := o.variant(custom)
	if err != nil {
		return room.Config{}, err
	}
	c := room.Config{Variant: v, Name: o.Name, First: first}
	if o.Bot != 0 {
		c.Bot = o.Bot.String()
	}
	return c, checkName(o.Name)
}

func checkName(name string) error {
	if utf8.RuneCountInString(strings.TrimSpace(name)) > maxNameLength {
		return badRequest(`"name" is longer than %d characters.`, maxNameLength)
	}
	return nil
}

func (m *match) tokens() []string {
	return append([]string{m.Watch, m.Invite, m.room.User(room.Host), m.Guest}, m.Retired...)
}

// A newcomer takes up an invitation. With the same key, they may ask again.
type newcomer struct {
	Name string `json:"name"`
	Key  string `json:"key"`
}

// join trades the invitation for the seat's own token. Were they the same, the
// host could open the link and see the friend's fleet.
func (m *match) join(invite string, n newcomer) error {
	if invite != m.Invite {
		return errNotInvited
	}
	if err := checkName(n.Name); err != nil {
		return err
	}
	asksAgain := n.Key != "" && n.Key == m.Key
	if m.room.User(room.Guest) != "" && !asksAgain {
		return &seabattle.Error{Err: room.ErrSeatTaken}
	}
	m.Key = n.Key
	return m.room.Join(room.Request{User: m.Guest, Now: time.Now()}, n.Name)
}

// reopen frees the guest's seat, and makes a new invitation to it.
func (m *match) reopen(req room.Request) error {
	retired := slices.Concat([]string{m.Invite, m.Guest}, m.Retired)
	m.Retired = retired[:min(len(retired), maxRetired)]
	m.Invite = rand.Text()
	m.Guest = rand.Text()
	m.Key = ""
	return m.room.Reopen(req)
}

// level is that of the computer in the guest's seat, or zero.
func (m *match) level() (level bot.Level) {
	_ = level.UnmarshalText([]byte(m.room.Bot())) // load has checked it
	return level
}

// learn shows the expert the game, if it has been played to its end.
func (m *match) learn() {
	if view, err := m.room.Game().Reveal(m.room.Player(room.Guest)); err == nil {
		_ = m.Memory.Learn(view) // it refuses only a view that is not revealed
	}
}
