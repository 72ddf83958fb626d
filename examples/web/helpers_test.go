package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// A site is a server under test.
type site struct {
	testing.TB
	*lobby
	handler http.Handler
	network *httptest.Server // for streams
}

func newSite(t testing.TB, adjust ...func(*config)) *site {
	c := config{
		maxGames:  1000,
		idle:      time.Hour,
		heartbeat: time.Hour,
		away:      time.Hour,
		newBot:    builtInBot,
		now:       time.Now,
		log:       log.New(io.Discard, "", 0),
	}
	for _, f := range adjust {
		f(&c)
	}
	l := seabattle.Must(openLobby(c))
	s := &site{TB: t, lobby: l, handler: routes(l)}
	s.network = httptest.NewServer(s.handler)
	t.Cleanup(s.network.Close)
	t.Cleanup(l.close)
	return s
}

// skipped leaves -short one traditional preset and one house preset.
func skipped(preset string) bool { return testing.Short() && preset != "mines" && preset != "arsenal" }

func savingTo(dir string) func(*config) { return func(c *config) { c.dir = dir } }

// withRulesFiles does what -rules does, with each of the example files.
func withRulesFiles(c *config) {
	for _, path := range seabattle.Must(filepath.Glob("../rules/*.json")) {
		seabattle.Must(0, c.addRules(path))
	}
}

func toJSON[T any](value T) string { return string(seabattle.Must(json.Marshal(value))) }

func fromJSON[T any](text string) (value T) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(err)
	}
	return value
}

func coords(names ...string) []seabattle.Coord { return fromJSON[[]seabattle.Coord](toJSON(names)) }

type answer struct {
	Status int
	Body   string
}

func (s *site) serve(r *http.Request) answer {
	w := httptest.NewRecorder()
	s.handler.ServeHTTP(w, r)
	return answer{w.Code, strings.TrimSpace(w.Body.String())}
}

func (s *site) get(path string) answer {
	return s.serve(httptest.NewRequest(http.MethodGet, "/api/"+path, nil))
}

func (s *site) post(path, body string) answer {
	return s.serve(httptest.NewRequest(http.MethodPost, "/api/"+path, strings.NewReader(body)))
}

// do posts to a game, and insists that it works.
func (s *site) do(token, route, body string) string {
	s.Helper()
	a := s.post(strings.TrimSuffix("games/"+token+"/"+route, "//"), body)
	if a.Status >= 300 {
		s.Fatalf("%s %s: %v", route, body, a)
	}
	return a.Body
}

func (s *site) screen(token string) screen { return fromJSON[screen](s.get("games/" + token).Body) }

func (s *site) hint(token string) map[string]float64 {
	return fromJSON[map[string]float64](s.get("games/" + token + "/hint").Body)
}

// join takes up an invitation, and returns the seat's token.
func (s *site) join(invite string) string {
	s.Helper()
	return fromJSON[ticket](s.do(invite, "join", "{}")).Token
}

// order starts a game in which the host is First.
func (s *site) order(o order) (host string) {
	s.Helper()
	o.First = "me"
	return fromJSON[ticket](s.do("", "", toJSON(o))).Token
}

var classic = variantName{Preset: "classic"}

type links struct{ host, guest, invite, watch string }

func (s *site) friends(preset string) links {
	s.Helper()
	host := s.order(order{variantName: variantName{Preset: preset}})
	first := s.screen(host)
	return links{host: host, guest: s.join(first.Invite), invite: first.Invite, watch: first.Watch}
}

// deploy places the given pieces, and the rest at random.
func (s *site) deploy(token string, pieces ...seabattle.Piece) {
	s.Helper()
	for _, piece := range pieces {
		s.do(token, "place", toJSON(piece))
	}
	if !s.screen(token).Can.Ready {
		s.do(token, "scatter", "")
	}
	s.do(token, "ready", "")
}

// battle is a classic game under way, with the guest's battleship on A1-D1.
func (s *site) battle() links {
	l := s.friends("classic")
	s.deploy(l.host)
	s.deploy(l.guest, seabattle.Piece{Class: "battleship", Cells: coords("A1", "B1", "C1", "D1")})
	return l
}

func shot(seq int, cells ...string) string {
	return toJSON(move{Action: seabattle.Shoot, Cells: coords(cells...), Seq: seq})
}

const resignation = `{"action": "resign"}`

// listen returns a function that waits for a stream's next event. It is "" at the end.
func (s *site) listen(token string) func() string {
	s.Helper()
	client := http.Client{Timeout: time.Minute}
	response := seabattle.Must(client.Get(s.network.URL + "/api/games/" + token + "/events"))
	s.Cleanup(func() { response.Body.Close() })
	testutil.Same(s, "the stream's type", response.Header.Get("Content-Type"), "text/event-stream")
	testutil.Same(s, "the word to a proxy", response.Header.Get("X-Accel-Buffering"), "no")
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	return func() string {
		for lines.Scan() {
			if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); ok {
				return string(data)
			}
		}
		return seabattle.Must("", lines.Err())
	}
}

// await follows a stream until a screen fits.
func await(next func() string, fits func(screen) bool) screen {
	for {
		if s := fromJSON[screen](next()); fits(s) {
			return s
		}
	}
}

// someMove is a move for the screen's task, made from the screen alone. A flight stays.
func someMove(s screen) string {
	mv := move{Action: s.Task.Action, Seq: s.Task.Seq}
	if mv.Action == seabattle.Relocate {
		return toJSON(mv)
	}
	for _, row := range s.Sides[s.Task.Side].Cells {
		for _, c := range row {
			if c.Allowed && len(mv.Cells) < s.Task.CellCount {
				mv.Cells = append(mv.Cells, c.At)
			}
		}
	}
	return toJSON(mv)
}
