package main

import (
	"net/http"
	"testing"

	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

func TestAJoinWithTheSameKeyGivesTheSameSeat(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	invite := s.screen(s.order(order{variantName: classic})).Invite
	seat := s.do(invite, "join", `{"key": "mine"}`)
	s = newSite(t, savingTo(s.dir))
	testutil.Same(t, "the second answer", s.do(invite, "join", `{"key": "mine"}`), seat)
	for _, body := range []string{`{"key": "another"}`, `{}`} {
		s.refused(s.post("games/"+invite+"/join", body), http.StatusConflict, "already taken")
	}
}

func TestReopeningRetiresTheOldLinks(t *testing.T) {
	s := newSite(t)
	l := s.friends("classic")
	s.refused(s.post("games/"+l.guest+"/reopen", ""), http.StatusConflict, "Only the player who opened")
	s.do(l.host, "reopen", "")
	s.refused(s.post("games/"+l.invite+"/join", "{}"), http.StatusForbidden, "no invitation")
	s.deploy(s.join(s.screen(l.host).Invite))
	old := s.screen(l.guest)
	testutil.Same(t, "the old guest is seated, and is told", []bool{old.Seated, old.Spent}, []bool{false, true})
	s.refused(s.post("games/"+l.guest+"/scatter", ""), http.StatusForbidden, "spectator")
}

func TestTheExpertRemembersEachFinishedGame(t *testing.T) {
	known := make(chan int, 100)
	remembering := func(c *config) {
		c.newBot = func(c bot.Config) bot.Bot {
			known <- c.Memory.Games()
			return builtInBot(bot.Config{})
		}
	}
	s := newSite(t, savingTo(t.TempDir()), remembering)
	host := s.order(order{variantName: classic, Bot: bot.Expert})
	s.deploy(host)
	await(s.listen(host), myTurn)
	s.do(host, "move", resignation)
	s.close()
	for len(known) > 0 {
		testutil.Same(t, "games known in the first", <-known, 0)
	}

	s = newSite(t, savingTo(s.dir), remembering)
	s.do(host, "rematch", "")
	testutil.Same(t, "games known in the rematch, after a restart", <-known, 1)
	s.do(host, "cancel", "")
	after := s.screen(host)
	testutil.Same(t, "the phase", after.Phase, room.Over)
	testutil.Same(t, "games known after one called off", after.Learnt, 1)
}
