package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

func (s *site) refused(a answer, status int, cause string) {
	s.Helper()
	r := fromJSON[refusal](a.Body)
	if a.Status != status || r.Code == "" || !strings.Contains(r.Text, cause) {
		s.Errorf("got %v, want %d, a code and %q", a, status, cause)
	}
}

// A badCall is a request, and how it must be refused.
type badCall struct {
	token, route, body string
	status             int
	cause              string
}

func badOrders() []badCall {
	return []badCall{
		{"", "", `{"preset": "chess"}`, 400, `no preset "chess"`},
		{"", "", `{"preset": "carrier", "scheme": "respublika"}`, 400, `"respublika"`},
		{"", "", `{"preset": "classic", "bot": "oracle"}`, 400, "oracle"},
		{"", "", `{"preset": "classic", "first": "both"}`, 400, `"first" is "both"`},
		{"", "", `{"preset": "classic", "name": "` + strings.Repeat("я", 21) + `"}`, 400, `"name" is longer than 20`},
		{"", "", `{"preset": "classic"} {}`, 400, "one JSON value"},
		{"", "", `null`, 400, "not null"},
		{"", "", strings.Repeat(" ", maxBodyBytes+1), 413, "4096 bytes"},
		{"nobody", "move", shot(1, "A1"), 404, "no such game"},
	}
}

func badCallsInBattle(playing links) []badCall {
	return []badCall{
		{playing.host, "move", `{"action": "shoot", "cells": ["A1"]}`, 400, `"seq"`},
		{playing.host, "move", `{"player": "second", "action": "resign"}`, 400, `unknown field "player"`},
		{playing.host, "move", `{"action": "shoot", "cells": [null], "seq": 1}`, 400, "null is not a cell"},
		{playing.host, "move", `{"action": "forfeit", "seq": 1}`, 400, `"action" must be`},
		{playing.host, "move", `{"cells": ["A1"], "seq": 1}`, 400, `"action" must be`},
		{playing.host, "move?lang=xx", shot(1, "A1"), 400, "lang: "},
		{playing.host, "move", shot(2, "A1"), 409, "out of order"},
		{playing.host, "move", shot(1, "K1"), 409, "off the board"},
		{playing.guest, "move", shot(1, "A1"), 409, "not your turn"},
		{playing.guest, "move?lang=ru", shot(1, "A1"), 409, "не ваш ход"},
		{playing.host, "scatter", "", 409, "no longer be changed"},
		{playing.host, "clear", "", 409, "no longer be changed"},
		{playing.host, "rematch", "", 409, "not over"},
		{playing.invite, "join", "{}", 409, "already taken"},
		{playing.watch, "join", "{}", 403, "no invitation"},
		{playing.host, "pick", `{"state": "nonsense"}`, 409, "not the text of a button"},
		{playing.host, "hand", "{}", 409, "no longer be changed"},
	}
}

func badCallsWhilePlacing(placing links) []badCall {
	return []badCall{
		{placing.host, "place", `{"cells": ["B2"]}`, 409, "B2 would touch the torpedo boat at A1"},
		{placing.host, "lift", `{"at": "J10"}`, 409, "J10"},
		{placing.host, "lift", `{}`, 400, `"at" is missing`},
		{placing.host, "place", `{"cells": [null]}`, 400, "null is not a cell"},
		{placing.host, "ready", "", 409, "not all placed"},
		{placing.host, "move", resignation, 409, "not begun"},
		{placing.host, "pick", "{}", 409, "not begun"},
		{placing.host, "hand", `{"state": "nonsense"}`, 409, "not the text of a button"},
	}
}

func callsOfSpectators(tokens ...string) (calls []badCall) {
	bodies := map[string]string{
		"place":         `{"cells": ["J10"]}`,
		"place/preview": `{"cells": ["A1"]}`,
		"lift":          `{"at": "A1"}`,
		"hand":          "{}",
		"scatter":       "",
		"clear":         "",
		"ready":         "",
		"pick":          "{}",
		"move":          shot(1, "A1"),
		"move/preview":  shot(1, "A1"),
		"rematch":       "",
	}
	for _, token := range tokens {
		for route, body := range bodies {
			calls = append(calls, badCall{token, route, body, http.StatusForbidden, "spectator"})
		}
	}
	return calls
}

func TestBadRequestsNameTheCauseAndChangeNothing(t *testing.T) {
	s := newSite(t)
	playing := s.battle()
	placing := s.friends("classic")
	s.do(placing.host, "place", toJSON(seabattle.Piece{Cells: coords("A1")}))
	state := func() []screen {
		return []screen{
			s.screen(playing.host), s.screen(playing.guest),
			s.screen(placing.host), s.screen(placing.guest),
		}
	}
	before := state()
	spectators := callsOfSpectators(playing.watch, playing.invite, placing.watch, placing.invite)
	for _, c := range slices.Concat(badOrders(), badCallsInBattle(playing), badCallsWhilePlacing(placing), spectators) {
		s.refused(s.post(strings.TrimSuffix("games/"+c.token+"/"+c.route, "//"), c.body), c.status, c.cause)
	}
	s.refused(s.get("games/"+playing.host+"/hint"), http.StatusForbidden, "against a bot")
	testutil.Same(t, "the screens", state(), before)
	testutil.Same(t, "the number of games", len(s.all()), 2)
}

func TestAnOversizedBodyOfNoStatedLengthIsRefused(t *testing.T) {
	s := newSite(t)
	body := io.MultiReader(strings.NewReader(strings.Repeat(" ", maxBodyBytes)), strings.NewReader(toJSON(classic)))
	r := httptest.NewRequest(http.MethodPost, "/api/games", body)
	s.refused(s.serve(r), http.StatusRequestEntityTooLarge, "4096 bytes")
}

func TestOnlyTheSameOriginIsServed(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct {
		header, value string
		status        int
	}{
		{"Sec-Fetch-Site", "same-origin", 201},
		{"Sec-Fetch-Site", "same-site", 403},
		{"Sec-Fetch-Site", "cross-site", 403},
		{"Origin", "http://game.test", 201},
		{"Origin", "http://game.test:81", 403},
		{"Origin", "http://other.test", 403},
		{"Origin", "null", 403},
	} {
		r := httptest.NewRequest(http.MethodPost, "http://game.test/api/games", strings.NewReader(toJSON(classic)))
		r.Header.Set(c.header, c.value)
		testutil.Same(t, c.header+": "+c.value, s.serve(r).Status, c.status)
	}
	testutil.Same(t, "the number of games", len(s.all()), 2)
}

func TestAnIdleGameMakesRoomForAnother(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()), func(c *config) { c.maxGames = 2 })
	idle := s.order(order{variantName: classic})
	busy := s.order(order{variantName: classic})
	s.refused(s.post("games", toJSON(classic)), http.StatusServiceUnavailable, "all the games")

	next := s.listen(idle)
	next()
	lastChange := func(token string) time.Time { return s.find(token).match.Load().room.Updated() }
	for !lastChange(busy).After(lastChange(idle)) {
		s.do(busy, "scatter", "")
	}
	s.sweep(lastChange(busy).Add(s.idle))

	testutil.Same(t, "the rest of the stream", next(), "")
	s.refused(s.get("games/"+idle), http.StatusNotFound, "expired")
	testutil.Same(t, "the busy game's status", s.get("games/"+busy).Status, http.StatusOK)
	testutil.Same(t, "the number of saves", len(seabattle.Must(listSaves(s.dir))), 1)
	s.order(order{variantName: classic})
}

func TestSpectatorsCannotCrowdOutAPlayer(t *testing.T) {
	s := newSite(t)
	l := s.friends("classic")
	for range maxPagesPerLink {
		s.listen(l.watch)
	}
	s.refused(s.get("games/"+l.watch+"/events"), http.StatusTooManyRequests, "50 pages")
	testutil.Same(t, "the player's phase", fromJSON[screen](s.listen(l.host)()).Phase, room.Placing)
}
