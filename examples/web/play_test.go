package main

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

func myTurn(s screen) bool { return s.Task != nil || s.Phase == room.Over }

func TestEveryPresetIsPlayedFromScreensAlone(t *testing.T) {
	const moves = 20
	s := newSite(t)
	offered := fromJSON[menu](s.get("menu").Body)
	for i, preset := range append(offered.Presets, offered.House...) {
		if skipped(preset.Name) {
			continue
		}
		scheme := preset.Schemes[len(preset.Schemes)-1]
		host := s.order(order{variantName: variantName{preset.Name, scheme.Name}, Bot: bot.Hunter})
		s.deploy(host)
		next := s.listen(host)
		now := await(next, myTurn)
		if isHouse := i >= len(offered.Presets); isHouse && s.hint(host)["E5"] == 0 {
			t.Errorf("%s: the first hint gives E5 no chance", preset.Name)
		}
		for made := 0; made < moves && now.Task != nil; made++ {
			s.do(host, "move", someMove(now))
			now = await(next, myTurn)
		}
		testutil.Same(t, preset.Name+"'s columns", now.Columns[:10], scheme.Letters)
		if now.Task != nil && len(now.Log) < moves {
			t.Errorf("%s: the log has %d lines after %d moves", preset.Name, len(now.Log), moves)
		}
	}
}

func TestEveryLevelAnswers(t *testing.T) {
	s := newSite(t)
	for _, level := range fromJSON[menu](s.get("menu").Body).Levels {
		host := s.order(order{variantName: variantName{Preset: "milton-bradley"}, Bot: level})
		s.deploy(host)
		next := s.listen(host)
		s.do(host, "move", someMove(await(next, myTurn)))
		testutil.Same(t, level.String()+": the move awaited", await(next, myTurn).Task.Seq, 3)
	}
}

func TestAPreviewJudgesAndChangesNothing(t *testing.T) {
	s := newSite(t)
	playing := s.battle()
	placing := s.friends("classic")
	before := []screen{s.screen(playing.host), s.screen(placing.host)}
	testutil.Same(t, "a legal shot", s.do(playing.host, "move/preview", shot(1, "A1")), "{}")
	testutil.Same(t, "a legal piece", s.do(placing.host, "place/preview", `{"cells": ["A1"]}`), "{}")
	s.refused(s.post("games/"+playing.host+"/move/preview", shot(1, "K1")), http.StatusOK, "off the board")
	s.refused(s.post("games/"+placing.host+"/place/preview", `{"cells": ["K1"]}`), http.StatusOK, "off the board")
	testutil.Same(t, "the screens", []screen{s.screen(playing.host), s.screen(placing.host)}, before)
}

func TestARematchNeedsBothAndSwapsTheFirstShot(t *testing.T) {
	s := newSite(t)
	l := s.battle()
	s.do(l.guest, "move", resignation)
	s.do(l.host, "rematch", "")
	testutil.Same(t, "the phase after one offer", s.screen(l.guest).Phase, room.Over)
	s.do(l.guest, "rematch", "")
	s.deploy(l.host)
	s.deploy(l.guest)
	firstShot := &room.ScreenTask{Action: seabattle.Shoot, Seq: 1, Side: 1, CellCount: 1}
	testutil.Same(t, "the guest's task", s.screen(l.guest).Task, firstShot)
}

func TestTheLotFallsBothWays(t *testing.T) {
	seen := map[seabattle.Player]bool{}
	for range 64 {
		m := seabattle.Must(newMatch(order{variantName: classic}, room.Request{User: "host"}, nil))
		seen[m.room.Player(room.Host)] = true
	}
	testutil.Same(t, "the host's seats", seen, map[seabattle.Player]bool{seabattle.First: true, seabattle.Second: true})
}

func TestARepeatedMoveIsPlayedOnce(t *testing.T) {
	s := newSite(t)
	l := s.battle()
	statuses := make(chan int, 4)
	for _, at := range []string{"A1", "A1", "B1", "C1"} { // all hits, so the turn never passes
		go func() { statuses <- s.post("games/"+l.host+"/move", shot(1, at)).Status }()
	}
	count := map[int]int{}
	for range cap(statuses) {
		count[<-statuses]++
	}
	testutil.Same(t, "the statuses", count, map[int]int{http.StatusNoContent: 1, http.StatusConflict: 3})
	testutil.Same(t, "lines in the log", len(s.screen(l.host).Log), 1)
}

// A slowBot says when it starts on a move, and makes it only when let.
type slowBot struct {
	bot.Bot
	thinking, let chan struct{}
}

func (b slowBot) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	b.thinking <- struct{}{}
	<-b.let
	return b.Bot.Move(ctx, view)
}

func TestAThinkingBotHoldsUpNoOne(t *testing.T) {
	slow := slowBot{builtInBot(bot.Config{Level: bot.Random}), make(chan struct{}, 1), make(chan struct{})}
	s := newSite(t, func(c *config) { c.newBot = func(bot.Config) bot.Bot { return slow } })
	let := sync.OnceFunc(func() { close(slow.let) })
	defer let()
	botFirst := order{variantName: classic, Bot: bot.Random, First: "opponent"}
	host := fromJSON[ticket](s.do("", "", toJSON(botFirst))).Token
	s.deploy(host)
	<-slow.thinking

	other := s.battle()
	s.do(other.host, "move", shot(1, "A1"))
	s.do(host, "move", resignation)
	s.do(host, "rematch", "")
	s.deploy(host)

	let()
	rematch := await(s.listen(host), myTurn)
	testutil.Same(t, "the log, which must not get the move meant for the last game", rematch.Log, nil)
}

// A brokenBot counts its tries at a move.
type brokenBot struct {
	bot.Bot
	tries *atomic.Int64
}

func (b brokenBot) Move(context.Context, seabattle.View) (seabattle.Move, error) {
	b.tries.Add(1)
	return seabattle.Move{}, errors.New("broken")
}

func TestAFailingBotGivesUpUntilTheGameChanges(t *testing.T) {
	broken := brokenBot{builtInBot(bot.Config{Level: bot.Random}), new(atomic.Int64)}
	s := newSite(t, func(c *config) {
		c.newBot = func(bot.Config) bot.Bot { return broken }
		c.heartbeat = time.Millisecond
	})
	host := s.order(order{variantName: variantName{Preset: "milton-bradley"}, Bot: bot.Random})
	s.deploy(host)
	await(s.listen(host), myTurn)
	botIsAway := func(now screen) bool { return now.Away[1] }

	s.do(host, "move", shot(1, "A1"))
	await(s.listen(host), botIsAway)
	testutil.Same(t, "the tries", broken.tries.Load(), maxBotTries)
	s.do(host, "draw", "")
	await(s.listen(host), botIsAway)
	testutil.Same(t, "the tries after a change", broken.tries.Load(), 2*maxBotTries)
}

func TestNamesLoseTheirControlCharacters(t *testing.T) {
	s := newSite(t)
	host := s.order(order{variantName: classic, Name: "<b>\x1b[2J", Bot: bot.Random})
	s.deploy(host)
	watch := await(s.listen(host), myTurn).Watch
	s.do(host, "move", resignation)
	seen := s.screen(watch)
	for _, text := range []string{seen.Sides[0].Name, seen.Status, seen.Log[0].Text} {
		if !strings.HasPrefix(text, "<b>") || strings.Contains(text, "\x1b") {
			t.Errorf("the name is shown as %q", text)
		}
	}
}
