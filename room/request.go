package room

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
)

// rememberedIDs is how many of each player's latest request IDs a room keeps.
const rememberedIDs = 64

// Request says who asks for a change, and when.
type Request struct {
	// User is any text that identifies a user: an account, a chat ID or a secret token. The room
	// trusts it, so authenticate the user first. No snapshot shows it.
	User string
	// ID, if set, makes the request safe to deliver twice: the second time it is refused with
	// [ErrRepeated]. You can use a chat message's ID. The room keeps the last 64 IDs of each
	// player.
	ID string
	// Now is the current time. It is needed only for clocks and for [Room.Updated]. If it is
	// before the last change, the time of the last change is used.
	Now time.Time
	// Rand chooses who fires first, and places random fleets. If it is nil, a secure seed is used.
	Rand *rand.Rand
	// OpponentGone says that the other player has left, which allows [Room.Claim] and
	// [Room.Cancel]. Your server must decide this: never take it from the user's input.
	OpponentGone bool
}

// errUnchanged ends an edit that finds its work done already.
var errUnchanged = errors.New("nothing to change")

// change is the one way in which a room changes. It edits a copy, and keeps the
// copy only if the edit succeeds.
func (r *Room) change(req Request, edit func(next *Room) error) error {
	if err := r.admit(req); err != nil {
		return err
	}
	next := *r
	next.updated = r.timeAt(req.Now)
	err := edit(&next)
	unchanged := errors.Is(err, errUnchanged)
	if err != nil && !unchanged {
		return err
	}
	if unchanged && req.ID == "" { // an ID must be stored even so
		return nil
	}
	if s := next.SeatOf(req.User); s != NoSeat && req.ID != "" {
		next.seat(s).Seen = appendLatest(next.seat(s).Seen, req.ID, rememberedIDs)
	}
	next.revision++
	*r = next
	return nil
}

// admit refuses a request that is malformed or repeated, whatever it asks for.
func (r *Room) admit(req Request) error {
	if err := cmp.Or(r.usable(), req.check()); err != nil {
		return err
	}
	if req.Now.IsZero() && r.clocks != (Clocks{}) {
		return refuseField(seabattle.ErrArgument, "Request.Now", "a room with clocks needs the time")
	}
	if s := r.SeatOf(req.User); s != NoSeat && slices.Contains(r.seat(s).Seen, req.ID) {
		return refuse(ErrRepeated)
	}
	return nil
}

// act is a change that only a player may make.
func (r *Room) act(req Request, edit func(next *Room, by Seat) error) error {
	return r.change(req, func(next *Room) error {
		by := next.SeatOf(req.User)
		if by == NoSeat {
			return refuse(ErrSpectator)
		}
		return edit(next, by)
	})
}

func (req Request) check() error {
	const lastYear = 9999 // of a time in JSON
	if year := req.Now.UTC().Year(); year < 1 || year > lastYear {
		return refuseField(seabattle.ErrArgument, "Request.Now", "the year %d is not from 1 to %d", year, lastYear)
	}
	return cmp.Or(checkText("Request.User", req.User), checkText("Request.ID", req.ID))
}

// checkText refuses what a save could not give back unchanged.
func checkText(field, text string) error {
	switch {
	case len(text) > seabattle.MaxNameBytes:
		return refuseField(seabattle.ErrLimit, field, "it is longer than %d bytes", seabattle.MaxNameBytes)
	case !utf8.ValidString(text):
		return refuseField(seabattle.ErrArgument, field, "it is not UTF-8")
	}
	return nil
}

// appendLatest returns a new list of at most limit items that ends with item.
func appendLatest[T any](list []T, item T, limit int) []T {
	kept := list[max(0, len(list)+1-limit):]
	return append(slices.Clip(kept), item)
}

func needUser(req Request) error {
	if req.User == "" {
		return refuseField(seabattle.ErrArgument, "Request.User", "it is empty")
	}
	return nil
}
