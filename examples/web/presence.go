package main

import (
	"time"

	"github.com/seabattle/seabattle/room"
)

// missedBeats is how many heartbeats a player may miss and still be present.
const missedBeats = 3

// presence says, by seat, who is not connected, and who has kept the other
// waiting for so long that the game may be claimed.
type presence [room.Guest + 1]struct{ away, gone bool }

// attendance is what a table knows of its players' connections, by seat.
type attendance [room.Guest + 1]struct {
	heard   time.Time     // the last request, or else when the seat was taken or loaded
	arrived bool          // there has been a request
	awaited time.Duration // since then, with the other player present
}

// hear notes a request. If it follows the last one within the time allowed, the
// player has been there all the while, waiting for the other.
func (a *attendance) hear(seat room.Seat, now time.Time, allowed time.Duration) {
	own := &a[seat]
	other := &a[seat.Other()]
	sinceOwn := now.Sub(own.heard)
	if own.arrived && sinceOwn <= allowed {
		other.awaited += min(sinceOwn, now.Sub(other.heard))
	}
	own.heard = now
	own.arrived = true
	own.awaited = 0
}

// follow starts the waiting afresh for a new guest and for a new game.
func (a *attendance) follow(last, next *room.Room, now time.Time) {
	newGuest := next.User(room.Guest) != last.User(room.Guest)
	newGame := last.Phase() == room.Over && next.Phase() != room.Over
	if newGuest {
		a[room.Guest].heard = now
		a[room.Guest].arrived = false
	}
	if newGuest || newGame {
		a[room.Host].awaited = 0
		a[room.Guest].awaited = 0
	}
}

// hear notes a sign of life from a link.
func (t *table) hear(token string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if seat := t.match.Load().room.SeatOf(token); seat != room.NoSeat {
		t.attendance.hear(seat, t.now(), missedBeats*t.heartbeat)
	}
}

func (t *table) presence() (p presence) {
	t.mu.Lock()
	defer t.mu.Unlock()
	m := t.match.Load()
	for _, seat := range []room.Seat{room.Host, room.Guest} {
		if m.room.User(seat) != "" {
			p[seat].away = t.now().Sub(t.attendance[seat].heard) > missedBeats*t.heartbeat
			p[seat].gone = p[seat].away && t.attendance[seat].awaited >= t.away
		}
	}
	if t.botGaveUp.Load() == m {
		p[room.Guest].away = true
	}
	return p
}
