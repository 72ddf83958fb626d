package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/seabattle/seabattle/render"
)

const (
	heartbeat    = 25 * time.Second // keeps proxies from closing a quiet stream
	writeTimeout = 30 * time.Second
)

// stream sends the screen as a server-sent event, at once and whenever it
// changes. A screen is whole, so a page that was cut off needs no history.
func stream(r request) error {
	leave, err := r.table.admit(r.token)
	if err != nil {
		return err
	}
	defer leave()
	r.w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(r.w)
	var sent [sha256.Size]byte
	send := func(event string) bool {
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout)) // a writer with no deadlines can still stream
		_, err := io.WriteString(r.w, event)
		return err == nil && control.Flush() == nil
	}
	for {
		m, changed := r.table.snapshot()
		event, err := m.screenEvent(r.token, r.language)
		if err != nil {
			return err
		}
		// Silence unless this screen changed: even a count of events would tell
		// how the other player is placing.
		if sum := sha256.Sum256([]byte(event)); sum != sent {
			if sent = sum; !send(event) {
				return nil
			}
		}
		for waiting := true; waiting; {
			select {
			case <-changed:
				waiting = false
			case <-time.After(heartbeat):
				if !send(":\n\n") {
					return nil
				}
			case <-r.Context().Done():
				return nil
			case <-r.table.open.Done():
				return nil
			}
		}
	}
}

func (m *match) screenEvent(token string, language render.Language) (string, error) {
	s, err := m.screen(token, language)
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(s)
	return fmt.Sprintf("retry: 1000\ndata: %s\n\n", data), err
}
