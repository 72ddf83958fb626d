package room

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
)

// Config is the settings of a new room.
type Config struct {
	// Variant is the rules. Nil means the classic game.
	Variant *seabattle.Variant
	// Name is the host's name, and may be empty.
	Name string
	// First is who fires first in the first game. NoSeat means a random choice.
	First Seat
	// Bot, if set, makes a computer the guest. It is any text from which your program can create
	// that computer player again, such as the name of its level.
	Bot    string
	Clocks Clocks
}

// Room is two players and their current game. It contains both fleets, so keep it on the
// server and give readers a [Snapshot]. Any number of goroutines may read or clone a Room, as
// long as none changes it.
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

// New opens a room, with the request's user as its host. It decides at once who fires first,
// because the first and second players may have different fleets.
func New(req Request, c Config) (*Room, error) {
	c.Name = strings.TrimSpace(c.Name)
	c.Variant = cmp.Or(c.Variant, seabattle.Classic()).For(seabattle.First)
	if err := cmp.Or(needUser(req), c.check()); err != nil {
		return nil, err
	}
	if c.First == NoSeat {
		c.First = Host + Seat(chance.OrSecure(req.Rand).IntN(2))
	}
	r := &Room{variant: c.Variant, clocks: c.Clocks, round: 1, first: c.First}
	err := r.change(req, func(next *Room) error {
		next.seats = [2]occupant{{User: req.User, Name: c.Name}, {Bot: c.Bot}}
		next.since = next.updated
		return nil
	})
	if err != nil {
		return nil, err
	}
	return r, nil
}

func (c Config) check() error {
	err := cmp.Or(checkText("Config.Name", c.Name), checkText("Config.Bot", c.Bot), c.Clocks.check("Config.Clocks"))
	switch {
	case err != nil:
		return err
	case c.Variant.Width() == 0:
		return refuseField(seabattle.ErrArgument, "Config.Variant", "it is not set: get one from Preset or NewVariant")
	case !seatNames.Has(c.First):
		return refuseField(seabattle.ErrArgument, "Config.First", "there is no %v", c.First)
	}
	return nil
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
	r.game = nil
	r.since = r.updated
	r.offer = Proposal{}
	r.result = Result{}
}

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

// Revision is 1 for a new room, and grows by one with every change. Store a room only if the
// stored revision is still the one that you loaded. Do not show it to the players: it would
// reveal how often the opponent has changed their fleet while placing.
func (r *Room) Revision() int64 { return r.get().revision }

// Updated is the time of the last change. Use it to find idle rooms.
func (r *Room) Updated() time.Time { return r.get().updated }

// Phase is the stage of the current game.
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

// Game returns a copy of the current game with both fleets, or nil if no game has begun. After
// an agreed draw or Cancel, the returned game is unfinished.
func (r *Room) Game() *seabattle.Game {
	if r.get().game == nil {
		return nil
	}
	return r.game.Clone()
}

// Clone returns an independent copy of the room. To learn whether a request would be refused,
// try it on a clone.
func (r *Room) Clone() *Room {
	clone := *r.get()
	return &clone
}

// Format prints the room's rules, game number and phase. No verb prints a fleet or a user.
func (r Room) Format(f fmt.State, _ rune) {
	if r.usable() != nil {
		fmt.Fprint(f, "no room")
		return
	}
	fmt.Fprintf(f, "room of %v, game %d: %v", r.variant, r.round, r.Phase())
}
