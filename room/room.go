package room

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
)

// Config says what a new room is to be.
type Config struct {
	// Variant is the rules. Nil is the classic game.
	Variant *seabattle.Variant
	// Name is the host's, and may be empty.
	Name string
	// First is who fires first in the first game. NoSeat draws lots.
	First Seat
	// Bot, if set, seats a computer as the guest. It is any text from which you
	// can make that computer again, such as the name of its level.
	Bot    string
	Clocks Clocks
}

// Room is one meeting of two players. It knows both fleets: keep it on the
// server, and give readers a [Snapshot]. Any number of goroutines may read or
// clone a Room, as long as none changes it.
type Room struct {
	variant  *seabattle.Variant
	clocks   Clocks
	revision int64
	updated  time.Time
	seats    [2]occupant // the host, then the guest

	round  int
	first  Seat
	game   *seabattle.Game // nil until both are ready; replaced and never changed
	since  time.Time       // when the running clock started
	offer  Proposal
	result Result
}

// occupant is who sits in a seat, as a save holds it. Its slices are replaced
// and never changed, so copies of a room can share them.
type occupant struct {
	User string   `json:"user,omitzero"`
	Bot  string   `json:"bot,omitzero"`
	Name string   `json:"name,omitzero"`
	Wins int      `json:"wins,omitzero"`
	Seen []string `json:"seen,omitempty"` // request IDs, oldest first

	Pieces []seabattle.Piece   `json:"pieces,omitempty"` // until the game takes them
	Undo   [][]seabattle.Piece `json:"undo,omitempty"`   // earlier Pieces, oldest first
	Ready  bool                `json:"ready,omitzero"`
	Used   duration            `json:"used,omitzero"` // of Clocks.Game
}

func (o *occupant) vacant() bool { return o.User == "" && o.Bot == "" }

// New opens a room, with the request's user as its host. The lot is drawn at
// once, because the two players' fleets may differ.
func New(req Request, c Config) (*Room, error) {
	name := strings.TrimSpace(c.Name)
	if err := cmp.Or(needUser(req), checkText("Config.Name", name), checkText("Config.Bot", c.Bot), c.Clocks.check("Config.Clocks")); err != nil {
		return nil, err
	}
	r := &Room{variant: cmp.Or(c.Variant, seabattle.Classic()).For(seabattle.First), clocks: c.Clocks, round: 1, first: c.First}
	switch {
	case r.variant.Width() == 0:
		return nil, refuseField(seabattle.ErrArgument, "Config.Variant", "it is not set: get one from Preset or NewVariant")
	case !seatNames.Has(c.First):
		return nil, refuseField(seabattle.ErrArgument, "Config.First", "there is no %v", c.First)
	case c.First == NoSeat:
		r.first = Host + Seat(chance.OrSecure(req.Rand).IntN(2))
	}
	if err := r.change(req, func(next *Room) error {
		next.seats = [2]occupant{{User: req.User, Name: name}, {Bot: c.Bot}}
		next.since = next.updated
		return nil
	}); err != nil {
		return nil, err
	}
	return r, nil
}

func needUser(req Request) error {
	if req.User == "" {
		return refuseField(seabattle.ErrArgument, "Request.User", "it is empty")
	}
	return nil
}

// Join gives the guest's seat to the request's user, under a name that may be
// empty. For the user who has that seat already, it does nothing.
func (r *Room) Join(req Request, name string) error {
	name = strings.TrimSpace(name)
	return r.change(req, func(r *Room) error {
		switch err := cmp.Or(needUser(req), checkText("name", name)); {
		case err != nil:
			return err
		case r.SeatOf(req.User) == Guest:
			return errUnchanged
		case r.SeatOf(req.User) == Host:
			return refuse(ErrOwnRoom)
		case !r.seat(Guest).vacant():
			return refuse(ErrSeatTaken)
		case r.Phase() == Over:
			return refuse(seabattle.ErrGameOver)
		}
		*r.seat(Guest), r.since = occupant{User: req.User, Name: name}, r.updated
		return nil
	})
}

// Reopen lets the host make the guest's seat vacant, to invite someone again.
// During placing the host's fleet stays; after a game a new one begins. The
// score starts again. While a game is being played it fails with [ErrBegun].
func (r *Room) Reopen(req Request) error {
	return r.act(req, func(r *Room, by Seat) error {
		switch {
		case by != Host:
			return refuse(ErrNotHost)
		case r.Phase() == Playing:
			return refuse(ErrBegun)
		case r.Phase() == Over:
			r.nextRound()
		case r.seat(Guest).vacant():
			return errUnchanged
		}
		*r.seat(Guest), r.seat(Host).Wins = occupant{}, 0
		return nil
	})
}

// nextRound clears the boards for another game, which the other player begins
// unless the last one was canceled.
func (r *Room) nextRound() {
	if r.result.Ending != Canceled {
		r.first = r.first.Other()
	}
	for i, o := range r.seats {
		r.seats[i] = occupant{User: o.User, Bot: o.Bot, Name: o.Name, Wins: o.Wins, Seen: o.Seen}
	}
	r.round++
	r.game, r.since, r.offer, r.result = nil, r.updated, Proposal{}, Result{}
}

func (r *Room) seat(s Seat) *occupant { return &r.seats[s-Host] }

// get lets the methods that only read treat nil as the zero Room.
func (r *Room) get() *Room {
	if r == nil {
		return new(Room)
	}
	return r
}

func (r *Room) usable() error {
	if r.get().variant == nil {
		return &seabattle.Error{Err: seabattle.ErrArgument, Detail: "the room is not set: get one from New or Load"}
	}
	return nil
}

// Variant is the rules being played.
func (r *Room) Variant() *seabattle.Variant { return r.get().variant }

// Revision is 1 for a new room, and grows by one with every change. Store a room
// only if the stored revision is still the one that you loaded. Keep it from the
// players: it would tell how often the other has moved a ship.
func (r *Room) Revision() int64 { return r.get().revision }

// Updated is the time of the last change, by which to expire idle rooms.
func (r *Room) Updated() time.Time { return r.get().updated }

// Phase is how far the current game has come.
func (r *Room) Phase() Phase {
	switch {
	case r.usable() != nil:
		return 0
	case r.result.Ending != 0:
		return Over
	case r.game != nil:
		return Playing
	}
	return Placing
}

// SeatOf is a user's seat, or NoSeat for a spectator.
func (r *Room) SeatOf(user string) Seat {
	for i := range r.get().seats {
		if user != "" && r.get().seats[i].User == user {
			return Host + Seat(i)
		}
	}
	return NoSeat
}

// User is who sits in a seat, so that you can send them news. It is "" for a
// vacant seat and for a computer.
func (r *Room) User(s Seat) string {
	if s.Other() == NoSeat {
		return ""
	}
	return r.get().seat(s).User
}

// Player is the side that a seat plays in the current game.
func (r *Room) Player(s Seat) seabattle.Player {
	switch {
	case s.Other() == NoSeat || r.usable() != nil:
		return seabattle.Nobody
	case s == r.first:
		return seabattle.First
	}
	return seabattle.Second
}

func (r *Room) seatPlaying(p seabattle.Player) Seat {
	switch p {
	case seabattle.First:
		return r.first
	case seabattle.Second:
		return r.first.Other()
	default:
		return NoSeat
	}
}

// Game returns a copy of the current game, both fleets included, or nil if none
// has begun. A game that was agreed drawn or canceled stands where it stopped.
func (r *Room) Game() *seabattle.Game {
	if r.get().game == nil {
		return nil
	}
	return r.game.Clone()
}

// Clone returns a room that goes on from here by itself. To learn whether a
// request would be refused, try it on a clone.
func (r *Room) Clone() *Room {
	clone := *r.get()
	return &clone
}

// Format prints where the room stands, and under no verb a fleet or a user.
func (r Room) Format(f fmt.State, _ rune) {
	if r.usable() != nil {
		fmt.Fprint(f, "no room")
		return
	}
	fmt.Fprintf(f, "room of %v, game %d: %v", r.variant, r.round, r.Phase())
}
