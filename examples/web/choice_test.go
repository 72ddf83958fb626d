package main

import (
	"math/rand/v2"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func (s *site) use(token string, c choice, ability string) choice {
	s.Helper()
	return fromJSON[choice](s.do(token, "pick", toJSON(choiceStep{State: c.State, Use: &ability})))
}

func (s *site) pick(token string, c choice, cells ...seabattle.Coord) choice {
	s.Helper()
	for _, at := range cells {
		c = fromJSON[choice](s.do(token, "pick", toJSON(choiceStep{State: c.State, Click: &at})))
	}
	return c
}

// pickAtRandom makes a move from nothing but what the choices offer. It likes abilities.
func (s *site) pickAtRandom(token string, c choice, rng *rand.Rand) move {
	s.Helper()
	if len(c.Usable) > 0 && rng.IntN(3) > 0 {
		c = s.use(token, c, c.Usable[rng.IntN(len(c.Usable))])
	}
	for len(c.Next) > 0 {
		c = s.pick(token, c, c.Next[rng.IntN(len(c.Next))])
	}
	if c.Move == nil {
		s.Fatalf("nothing more can be picked, and there is no move: %+v", c)
	}
	return *c.Move
}

func TestEveryRulesFileIsPlayedToItsEndByPicking(t *testing.T) {
	offered := fromJSON[menu](newSite(t, withRulesFiles).get("menu").Body).Custom
	testutil.Same(t, "rules files in the menu", len(offered), 6)
	for _, preset := range offered {
		if testing.Short() && preset.Name != "seventy-shells" {
			continue
		}
		t.Run(preset.Name, func(t *testing.T) {
			s := newSite(t, withRulesFiles)
			rng := testutil.Rand(1)
			host := s.order(order{variantName: variantName{Preset: preset.Name}, Bot: bot.Hunter})
			s.deploy(host)
			next := s.listen(host)
			now := await(next, myTurn)
			for now.Choice != nil {
				s.do(host, "move", toJSON(s.pickAtRandom(host, *now.Choice, rng)))
				now = await(next, myTurn)
			}
			testutil.Same(t, "a rematch is offered", now.Can.OfferRematch, true)
		})
	}
}

func TestAnotherClickAimsAgain(t *testing.T) {
	s := newSite(t)
	l := s.friends("arsenal")
	s.deploy(l.host)
	s.deploy(l.guest)
	before := s.screen(l.host)
	aim := s.pick(l.host, s.use(l.host, *before.Choice, "sonar"), coords("E5", "A1")...)
	testutil.Same(t, "the cells picked", aim.Picked, coords("A1"))
	testutil.Same(t, "the cells touched", aim.Touches, coords("A1", "B1", "A2", "B2"))
	testutil.Same(t, "it only asks", aim.Asks, true)
	testutil.Same(t, "the cells after a click on the aim", s.pick(l.host, aim, coords("A1")...).Picked, nil)
	testutil.Same(t, "the screen", s.screen(l.host), before)
}
