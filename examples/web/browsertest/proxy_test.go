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
	"sync"
	"sync/atomic"
	"time"
)

// A badLine stands between a browser and the server, and fails on request.
// Its faults name the end of a path.
type badLine struct {
	server *server
	url    string

	mu      sync.Mutex
	losing  string         // the server hears these, and the answer is lost
	holding string         // these wait on their way to the server
	calls   map[string]int // by the last part of the path

	streams atomic.Int64 // how many have been opened
	muted   atomic.Int64 // the streams up to this one stay open, and carry nothing
}

func (s *server) badLine() *badLine {
	l := &badLine{server: s, calls: map[string]int{}}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.addr})
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.ModifyResponse = l.spoil
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l.note(r)
		for l.hits(&l.holding, r) {
			time.Sleep(10 * time.Millisecond)
		}
		proxy.ServeHTTP(w, r)
	}))
	s.t.Cleanup(func() {
		l.mend()
		front.CloseClientConnections()
		front.Close()
	})
	l.url = front.URL + "/"
	return l
}

// via makes a link go over the line.
func (l *badLine) via(link string) string { return l.url + link[strings.Index(link, "#"):] }

func (l *badLine) loseAnswers(pathEnd string)  { l.set(&l.losing, pathEnd) }
func (l *badLine) holdRequests(pathEnd string) { l.set(&l.holding, pathEnd) }
func (l *badLine) muteStreams()                { l.muted.Store(l.streams.Load()) }

func (l *badLine) mend() {
	l.loseAnswers("")
	l.holdRequests("")
}

func (l *badLine) set(fault *string, pathEnd string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	*fault = pathEnd
}

func (l *badLine) hits(fault *string, r *http.Request) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return *fault != "" && strings.HasSuffix(r.URL.Path, *fault)
}

func (l *badLine) note(r *http.Request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.calls[r.URL.Path[strings.LastIndex(r.URL.Path, "/"):]]++
}

func (l *badLine) count(pathEnd string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.calls[pathEnd]
}

// awaitCalls waits until the browser has made so many calls in all.
func (l *badLine) awaitCalls(pathEnd string, n int) {
	l.server.t.Helper()
	for deadline := time.Now().Add(patience); l.count(pathEnd) < n; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			l.server.t.Fatalf("%s was called %d times, want %d", pathEnd, l.count(pathEnd), n)
		}
	}
}

func (l *badLine) spoil(r *http.Response) error {
	if l.hits(&l.losing, r.Request) {
		return errors.New("lost")
	}
	if strings.HasSuffix(r.Request.URL.Path, "/events") {
		r.Body = mutedBody{r.Body, l, l.streams.Add(1)}
	}
	return nil
}

// A mutedBody drops what it reads once its stream is muted.
type mutedBody struct {
	io.ReadCloser
	line   *badLine
	number int64
}

func (m mutedBody) Read(p []byte) (int, error) {
	for {
		n, err := m.ReadCloser.Read(p)
		if err != nil || m.number > m.line.muted.Load() {
			return n, err
		}
	}
}
