package room

import (
	"time"

	"github.com/seabattle/seabattle"
)

// maxClock is the longest time that a clock may allow.
const maxClock = 366 * 24 * time.Hour

// Clocks limit the players' time. Zero means no limit, and the maximum is 366 days. When a
// player runs out of time, the game does not end by itself, but the other player may
// [Room.Claim] it.
type Clocks struct {
	Placing time.Duration // to get ready, from when both seats are taken
	Move    time.Duration // for each move
	Game    time.Duration // for all of one player's moves in a game
}

func (c Clocks) check(field string) error {
	for _, limit := range []time.Duration{c.Placing, c.Move, c.Game} {
		if limit < 0 || limit > maxClock {
			return refuseField(seabattle.ErrLimit, field, "%v is not from 0 to %v", limit, maxClock)
		}
	}
	return nil
}

// timeAt keeps the room's time from going back, as it could between two servers.
func (r *Room) timeAt(now time.Time) time.Time {
	if now.After(r.updated) {
		return now.UTC()
	}
	return r.updated
}

// awaits reports whether the game waits for a seat's fleet or move.
func (r *Room) awaits(s Seat) bool {
	switch r.Phase() {
	case Placing:
		return !r.seat(s).Ready
	case Playing:
		return r.game.Turn().Player == r.Player(s)
	default:
		return false
	}
}

// deadline is when a seat's time runs out, or zero if no clock runs for it.
func (r *Room) deadline(s Seat) time.Time {
	if !r.awaits(s) || r.seat(Guest).vacant() {
		return time.Time{}
	}
	limit, limited := r.timeLimit(s)
	if !limited {
		return time.Time{}
	}
	return r.since.Add(limit)
}

// timeLimit is how long a seat may take to place its fleet, or to make its move.
func (r *Room) timeLimit(s Seat) (limit time.Duration, limited bool) {
	switch {
	case r.game == nil:
		return r.clocks.Placing, r.clocks.Placing > 0
	case r.clocks.Game == 0:
		return r.clocks.Move, r.clocks.Move > 0
	case r.clocks.Move == 0:
		return r.timeLeft(s), true
	}
	return min(r.clocks.Move, r.timeLeft(s)), true
}

// timeLeft is a seat's share of Clocks.Game, as it stood when the turn began.
func (r *Room) timeLeft(s Seat) time.Duration { return r.clocks.Game - time.Duration(r.seat(s).Used) }

// chargeClock adds the time since the last move to that used by the player whose turn it was.
func (r *Room) chargeClock() {
	s := r.seatPlaying(r.game.Turn().Player)
	r.seat(s).Used += duration(min(r.updated.Sub(r.since), r.timeLeft(s)))
	r.since = r.updated
}

// groundToClaim is TimedOut or Abandoned if a player may claim the game, or zero.
func (r *Room) groundToClaim(by Seat, now time.Time, opponentGone bool) Ending {
	other := by.Other()
	switch deadline := r.deadline(other); {
	case r.Phase() == Over || !r.seat(by).Ready:
		return 0
	case !deadline.IsZero() && !now.Before(deadline):
		return TimedOut
	case opponentGone && r.seat(other).User != "":
		return Abandoned
	}
	return 0
}

// duration is stored as text, such as "1m30s".
type duration time.Duration

func (d duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = duration(parsed)
	return err
}

// storedClocks are Clocks as a save holds them.
type storedClocks struct {
	Placing duration `json:"placing,omitzero"`
	Move    duration `json:"move,omitzero"`
	Game    duration `json:"game,omitzero"`
}

func (c storedClocks) clocks() Clocks {
	return Clocks{time.Duration(c.Placing), time.Duration(c.Move), time.Duration(c.Game)}
}
