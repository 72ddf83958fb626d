package main

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

const maxNameLength = 20

var players = [2]seabattle.Player{seabattle.First, seabattle.Second}

// A match is two seats and what they are playing, from the placing of the
// fleets through any number of rematches. Its methods replace slices and the
// game rather than change them, so a plain copy is a snapshot.
type match struct {
	choice
	Watch   string    `json:"watch"`  // the spectators' token
	Invite  string    `json:"invite"` // a spectator's token too, and good for the vacant seat
	Seats   [2]seat   `json:"seats"`  // in the order of players
	Touched time.Time `json:"touched"`

	game *seabattle.Game // nil until both are ready
}

type seat struct {
	Token   string            `json:"token"`
	Name    string            `json:"name,omitzero"`
	Bot     bot.Level         `json:"bot,omitzero"`
	Vacant  bool              `json:"vacant,omitzero"`
	Pieces  []seabattle.Piece `json:"pieces,omitempty"` // until the game takes them
	Ready   bool              `json:"ready,omitzero"`
	Rematch bool              `json:"rematch,omitzero"`
}

// newMatch also returns the token of whoever ordered it.
func newMatch(o order) (m match, token string, err error) {
	if err := o.check(); err != nil {
		return m, "", err
	}
	host := seat{Token: rand.Text()}
	if host.Name, err = checkName(o.Name); err != nil {
		return m, "", err
	}
	guest := seat{Token: rand.Text(), Bot: o.Bot, Vacant: o.Bot == 0}
	m = match{choice: o.choice, Watch: rand.Text(), Invite: rand.Text(), Seats: [2]seat{host, guest}, Touched: time.Now()}
	switch {
	case o.First != "" && o.First != "me" && o.First != "opponent":
		return m, "", badRequest(`"first" is %q, not "me", "opponent" or "".`, o.First)
	case o.First == "opponent", o.First == "" && mathrand.N(2) == 0:
		m.Seats = [2]seat{guest, host}
	}
	return m, host.Token, nil
}

func checkName(name string) (string, error) {
	if name = strings.TrimSpace(name); utf8.RuneCountInString(name) > maxNameLength {
		return "", badRequest(`"name" is longer than %d characters.`, maxNameLength)
	}
	return name, nil
}

func (m *match) variant() *seabattle.Variant { return variants[m.choice] }

func (m *match) seat(p seabattle.Player) *seat { return &m.Seats[p-seabattle.First] }

func (m *match) tokens() []string {
	return []string{m.Watch, m.Invite, m.Seats[0].Token, m.Seats[1].Token}
}

// find returns the first player whose seat fits, or Nobody.
func (m *match) find(fits func(*seat) bool) seabattle.Player {
	for _, p := range players {
		if fits(m.seat(p)) {
			return p
		}
	}
	return seabattle.Nobody
}

func (m *match) player(token string) seabattle.Player {
	return m.find(func(s *seat) bool { return s.Token == token })
}

func (m *match) vacancy() seabattle.Player { return m.find(func(s *seat) bool { return s.Vacant }) }

func (m *match) computer() seabattle.Player { return m.find(func(s *seat) bool { return s.Bot != 0 }) }

// join trades the invitation for the seat's own token. Were they the same, the
// host could open the link and see the friend's fleet.
func (m *match) join(invite, name string) (token string, err error) {
	p := m.vacancy()
	if invite != m.Invite {
		return "", errNotInvited
	}
	if p == seabattle.Nobody {
		return "", errSeatTaken
	}
	s := m.seat(p)
	s.Vacant = false
	s.Name, err = checkName(name)
	return s.Token, err
}

// board is what p has placed so far.
func (m *match) board(p seabattle.Player) (*seabattle.Board, error) {
	board := seabattle.NewBoard(m.variant())
	for _, piece := range m.seat(p).Pieces {
		if err := board.Place(piece.Class, piece.Cells...); err != nil {
			return nil, err
		}
	}
	return board, nil
}

func (m *match) arrange(p seabattle.Player, edit func(*seabattle.Board) error) error {
	if m.seat(p).Ready {
		return errFleetFixed
	}
	board, err := m.board(p)
	if err != nil {
		return err
	}
	if err := edit(board); err != nil {
		return err
	}
	m.seat(p).Pieces = board.Pieces()
	return nil
}

func (m *match) place(p seabattle.Player, piece placement) error {
	return m.arrange(p, func(b *seabattle.Board) error { return b.Place(piece.Class, piece.Cells...) })
}

func (m *match) lift(p seabattle.Player, s spot) error {
	if s.At == nil {
		return badRequest(`"at" is missing.`)
	}
	return m.arrange(p, func(b *seabattle.Board) error {
		_, err := b.Remove(*s.At)
		return err
	})
}

func (m *match) clear(p seabattle.Player) error {
	if m.seat(p).Ready {
		return errFleetFixed
	}
	m.seat(p).Pieces = nil
	return nil
}

// scatter places what is missing at random or, if nothing is, the whole fleet anew.
func (m *match) scatter(p seabattle.Player) error {
	if m.complete(p) {
		if err := m.clear(p); err != nil {
			return err
		}
	}
	return m.arrange(p, func(b *seabattle.Board) error { return b.Fill(nil) })
}

func (m *match) complete(p seabattle.Player) bool {
	board, err := m.board(p)
	return err == nil && len(board.Missing()) == 0
}

// ready fixes p's fleet, and starts the game if the other's is fixed too.
func (m *match) ready(p seabattle.Player) (err error) {
	if m.seat(p).Ready {
		return nil
	}
	if !m.complete(p) {
		return &seabattle.Error{Err: seabattle.ErrIncomplete}
	}
	m.seat(p).Ready = true
	if !m.seat(p.Opponent()).Ready {
		return nil
	}
	var boards [2]*seabattle.Board
	for i, owner := range players {
		if boards[i], err = m.board(owner); err != nil {
			return err
		}
		m.seat(owner).Pieces = nil
	}
	m.game, err = seabattle.NewGame(boards[0], boards[1])
	return err
}

// tryMove asks the player's view, which cannot give the enemy away.
func (m *match) tryMove(p seabattle.Player, mv move) error {
	if m.game == nil {
		return errNotBegun
	}
	whole, err := mv.by(p)
	if err != nil {
		return err
	}
	return m.game.View(p).Check(whole)
}

func (m *match) play(p seabattle.Player, mv move) error {
	if m.game == nil {
		return errNotBegun
	}
	whole, err := mv.by(p)
	if err != nil {
		return err
	}
	m.game = m.game.Clone()
	_, err = m.game.Play(whole)
	return err
}

func (m *match) over() bool {
	_, over := m.game.Outcome()
	return over
}

// rematch starts again once both have asked, with the other to fire first.
func (m *match) rematch(p seabattle.Player) error {
	if !m.over() {
		return &seabattle.Error{Err: seabattle.ErrNotOver}
	}
	m.seat(p).Rematch = true
	if other := m.seat(p.Opponent()); other.Rematch || other.Bot != 0 {
		fresh := func(s seat) seat { return seat{Token: s.Token, Name: s.Name, Bot: s.Bot} }
		m.Seats, m.game = [2]seat{fresh(m.Seats[1]), fresh(m.Seats[0])}, nil
	}
	return nil
}
