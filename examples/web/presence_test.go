package main

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/seabattle/seabattle/internal/testutil"
)

// A timedSite has a clock that only the test moves. A heartbeat is a minute, and
// a claim takes an hour of waiting.
type timedSite struct {
	*site
	minutes *atomic.Int64
}

func newTimedSite(t *testing.T, dir string) timedSite {
	minutes := new(atomic.Int64)
	return timedSite{minutes: minutes, site: newSite(t, savingTo(dir), func(c *config) {
		c.heartbeat = time.Minute
		c.now = func() time.Time { return time.Unix(60*minutes.Load(), 0) }
	})}
}

// pass lets time go by, in which the pages of those present answer every heartbeat.
func (s timedSite) pass(minutes int, present ...string) {
	for range minutes {
		s.minutes.Add(1)
		for _, token := range present {
			s.do(token, "here", "")
		}
	}
}

// mustWait checks that a player may claim the game after so many more minutes, and no sooner.
func (s timedSite) mustWait(token string, minutes int) {
	s.Helper()
	s.do(token, "here", "")
	s.pass(minutes-1, token)
	s.refused(s.post("games/"+token+"/claim", ""), http.StatusConflict, "cannot claim")
	s.pass(1, token)
	testutil.Same(s, "the claim is offered", s.screen(token).Can.Claim, true)
}

func TestOnlyALongSilenceAllowsAClaim(t *testing.T) {
	s := newTimedSite(t, "")
	l := s.battle()
	s.do(l.host, "move", shot(1, "A1"))
	type state struct{ Away, Claim, Cancel bool }
	after := func(minutes int) state {
		s.pass(minutes, l.host)
		seen := s.screen(l.host)
		return state{seen.Away[1], seen.Can.Claim, seen.Can.Cancel}
	}
	testutil.Same(t, "at first", after(0), state{})
	testutil.Same(t, "after some minutes", after(10), state{Away: true})
	testutil.Same(t, "after an hour", after(50), state{Away: true, Claim: true, Cancel: true})
	s.do(l.guest, "here", "")
	s.mustWait(l.host, 60)
	s.do(l.host, "claim", "")
	testutil.Same(t, "the host's wins", s.screen(l.host).Sides[0].Wins, 1)
}

func TestAFriendWhoJoinsLateWaitsAfresh(t *testing.T) {
	s := newTimedSite(t, "")
	invite := s.screen(s.order(order{variantName: classic})).Invite
	s.pass(120, invite)
	guest := s.join(invite)
	s.deploy(guest)
	s.mustWait(guest, 60)
}

func TestTheWaitForAnEmptySeatDoesNotCount(t *testing.T) {
	s := newTimedSite(t, "")
	host := s.order(order{variantName: classic})
	s.deploy(host)
	s.pass(120, host)
	s.join(s.screen(host).Invite)
	s.mustWait(host, 60)
}

func TestTimeWithBothAwayDoesNotCount(t *testing.T) {
	s := newTimedSite(t, "")
	l := s.battle()
	s.pass(20, l.host)
	s.pass(120)
	s.mustWait(l.host, 40)
}

func TestTimeAfterAGameDoesNotCountInTheRematch(t *testing.T) {
	s := newTimedSite(t, "")
	l := s.battle()
	s.do(l.guest, "move", resignation)
	s.do(l.guest, "rematch", "")
	s.pass(120, l.host)
	s.do(l.host, "accept", "")
	s.deploy(l.host)
	s.mustWait(l.host, 60)
}

func TestWhoeverIsBackFirstAfterARestartWaits(t *testing.T) {
	s := newTimedSite(t, t.TempDir())
	l := s.battle()
	s = newTimedSite(t, s.dir)
	s.pass(2)
	s.mustWait(l.guest, 60)
}
