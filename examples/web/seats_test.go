package main

import (
	"net/http"
	"testing"
	"time"

	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

func TestAJoinWithTheSameKeyGivesTheSameSeat(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	invite := s.screen(s.order(order{choice: classic})).Invite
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
	s.deploy(fromJSON[ticket](s.do(s.screen(l.host).Invite, "join", "{}")).Token)
	old := s.screen(l.guest)
	testutil.Same(t, "the old guest is seated, and is told", []bool{old.Seated, old.Spent}, []bool{false, true})
	s.refused(s.post("games/"+l.guest+"/scatter", ""), http.StatusForbidden, "spectator")
}

func TestOnlyALongSilenceAllowsAClaim(t *testing.T) {
	s := newSite(t, func(c *config) { c.heartbeat = time.Minute })
	l := s.battle()
	s.do(l.host, "move", shot(1, "A1"))
	silentFor := func(d time.Duration) []bool {
		s.find(l.guest).heard[l.guest] = time.Now().Add(-d)
		seen := s.screen(l.host)
		return []bool{seen.Away[1], seen.Can.Claim, seen.Can.Cancel}
	}
	testutil.Same(t, "at first", silentFor(0), []bool{false, false, false})
	testutil.Same(t, "after some minutes", silentFor(10*time.Minute), []bool{true, false, false})
	testutil.Same(t, "after two hours", silentFor(2*time.Hour), []bool{true, true, true})
	s.do(l.guest, "here", "")
	s.refused(s.post("games/"+l.host+"/claim", ""), http.StatusConflict, "cannot claim")
	silentFor(2 * time.Hour)
	s.do(l.host, "claim", "")
	testutil.Same(t, "the host's wins", s.screen(l.host).Sides[0].Wins, 1)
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
	host := s.order(order{choice: classic, Bot: bot.Expert})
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
