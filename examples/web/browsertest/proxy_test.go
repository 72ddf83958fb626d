package browsertest

import (
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
)

// A badLine stands between a browser and the server, and fails on request.
type badLine struct {
	url       string
	loseJoins atomic.Bool  // the server hears a join, and its answer is lost
	streams   atomic.Int64 // how many have been opened
	muted     atomic.Int64 // the streams up to this one stay open, and carry nothing
}

func (l *badLine) muteStreams() { l.muted.Store(l.streams.Load()) }

func (s *server) badLine() *badLine {
	l := new(badLine)
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.addr})
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.ModifyResponse = func(r *http.Response) error {
		switch path := r.Request.URL.Path; {
		case l.loseJoins.Load() && strings.HasSuffix(path, "/join"):
			return errors.New("lost")
		case strings.HasSuffix(path, "/events"):
			r.Body = mutable{r.Body, l, l.streams.Add(1)}
		}
		return nil
	}
	front := httptest.NewServer(proxy)
	s.t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	l.url = front.URL + "/"
	return l
}

// via makes a link go over the line.
func (l *badLine) via(link string) string { return l.url + link[strings.Index(link, "#"):] }

type mutable struct {
	io.ReadCloser
	line   *badLine
	number int64
}

func (m mutable) Read(p []byte) (int, error) {
	for {
		if n, err := m.ReadCloser.Read(p); err != nil || m.number > m.line.muted.Load() {
			return n, err
		}
	}
}
