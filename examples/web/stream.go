package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/seabattle/seabattle/room"
)

const (
	maxPagesPerLink = 50
	writeTimeout    = 30 * time.Second
)

// presence says, by seat, who has missed three heartbeats, and who has been
// silent for so long that the other may claim the game.
type presence [room.Guest + 1]struct{ away, gone bool }

func (t *table) presence() (p presence) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, seat := range []room.Seat{room.Host, room.Guest} {
		if user := t.match.Load().room.User(seat); user != "" {
			silence := time.Since(t.heard[user])
			p[seat].away = silence > 3*t.heartbeat
			p[seat].gone = p[seat].away && silence > t.away
		}
	}
	return p
}

// hear notes a sign of life from a link, and counts its streams up or down.
func (t *table) hear(token string, streams int) (open int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.pages[token] += streams; streams >= 0 && t.match.Load().room.SeatOf(token) != room.NoSeat {
		t.heard[token] = time.Now()
	}
	return t.pages[token]
}

// stream sends the screen as a server-sent event, at once and whenever it
// changes. A screen is whole, so a page that was cut off needs no history.
func stream(r request) error {
	t := r.table
	defer t.hear(r.token, -1)
	if t.hear(r.token, +1) > maxPagesPerLink {
		return errCrowded
	}
	r.w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(r.w)
	send := func(event string) bool {
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout)) // a writer with no deadlines can still stream
		_, err := io.WriteString(r.w, event)
		return err == nil && control.Flush() == nil
	}
	// A dead connection takes writes for minutes. So the page asks for beats that
	// it can see, and answers each. Any other client is present while connected.
	beat, answers := ":\n\n", r.URL.Query().Has("beats")
	if answers {
		beat = fmt.Sprintf("event: beat\ndata: %d\n\n", t.heartbeat.Milliseconds())
		send(beat)
	}
	var sent [sha256.Size]byte
	for ticks := time.Tick(t.heartbeat); ; {
		m, present := t.match.Load(), t.presence()
		data, err := m.screenJSON(r.reader, present)
		if err != nil {
			return err
		}
		// Silence unless this screen changed: even a count of events would tell
		// how the other player is placing.
		if sum := sha256.Sum256(data); sum != sent {
			if sent = sum; !send(fmt.Sprintf("retry: 1000\ndata: %s\n\n", data)) {
				return nil
			}
		}
		for waiting := true; waiting; {
			select {
			case <-m.replaced:
				waiting = false
			case <-ticks:
				if !answers {
					t.hear(r.token, 0)
				}
				if waiting = t.presence() == present; !send(beat) {
					return nil
				}
			case <-r.Context().Done():
				return nil
			case <-t.open.Done():
				return nil
			}
		}
	}
}

// screenJSON keeps the large screen off the stack of a waiting stream, which can
// then shrink. That saves 8 KiB for each open page.
func (m *match) screenJSON(reader room.Reader, present presence) ([]byte, error) {
	return json.Marshal(m.screen(reader, present))
}
