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

// An eventStream is one open page.
type eventStream struct {
	request
	ticks <-chan time.Time
	// A dead connection takes writes for minutes. So the page asks for beats that
	// it can see, and answers each. Any other client is present while connected.
	answersBeats bool
	sent         [sha256.Size]byte // of the last screen
}

// stream sends the screen as a server-sent event, at once and whenever it
// changes. A screen is whole, so a page that was cut off needs no history.
func stream(r request) error {
	t := r.table
	pages := t.countPages(r.token, +1)
	defer t.countPages(r.token, -1)
	if pages > maxPagesPerLink {
		return errCrowded
	}
	r.w.Header().Set("Content-Type", "text/event-stream")
	r.w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	s := eventStream{request: r, ticks: time.Tick(t.heartbeat), answersBeats: r.URL.Query().Has("beats")}
	if s.answersBeats && !s.beat() {
		return nil
	}
	for {
		m := t.match.Load()
		present := t.presence()
		data, err := m.screenJSON(r.reader, present)
		if err != nil {
			return err
		}
		if !s.sendIfNew(data) || !s.awaitChange(m, present) {
			return nil
		}
	}
}

// countPages counts a link's streams up or down.
func (t *table) countPages(token string, step int) (open int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pages[token] += step
	return t.pages[token]
}

// screenJSON keeps the large screen off the stack of a waiting stream, which can
// then shrink. That saves 8 KiB for each open page.
func (m *match) screenJSON(reader room.Reader, present presence) ([]byte, error) {
	return json.Marshal(m.screen(reader, present))
}

// sendIfNew is silent unless this screen changed: even a count of events would
// tell how the other player is placing.
func (s *eventStream) sendIfNew(screen []byte) (open bool) {
	sum := sha256.Sum256(screen)
	if sum == s.sent {
		return true
	}
	s.sent = sum
	return s.send(fmt.Sprintf("retry: 1000\ndata: %s\n\n", screen))
}

// awaitChange sends beats until the match or the presence is another.
func (s *eventStream) awaitChange(m *match, present presence) (open bool) {
	for {
		select {
		case <-m.replaced:
			return true
		case <-s.ticks:
			if !s.beat() {
				return false
			}
			if s.table.presence() != present {
				return true
			}
		case <-s.Context().Done():
			return false
		case <-s.table.open.Done():
			return false
		}
	}
}

func (s *eventStream) beat() (open bool) {
	if s.answersBeats {
		return s.send(fmt.Sprintf("event: beat\ndata: %d\n\n", s.table.heartbeat.Milliseconds()))
	}
	s.table.hear(s.token)
	return s.send(":\n\n")
}

func (s *eventStream) send(event string) (open bool) {
	control := http.NewResponseController(s.w)
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout)) // a writer with no deadlines can still stream
	_, err := io.WriteString(s.w, event)
	return err == nil && control.Flush() == nil
}
