package main

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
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
		host := s.order(order{choice: choice{preset.Name, scheme.Name}, Bot: bot.Hunter})
		s.deploy(host)
		next := s.listen(host)
		now := await(next, myTurn)
		if i >= len(offered.Presets) && fromJSON[map[string]float64](s.get("games/" + host + "/hint").Body)["E5"] == 0 {
			t.Errorf("%s: the first hint gives E5 no chance", preset.Name)
		}
		for made := 0; made < moves && now.Task != nil; made++ {
			s.do(host, "move", someMove(now))
			now = await(next, myTurn)
		}
		same(t, preset.Name+"'s columns", scheme.Letters, now.Columns[:10])
		if now.Task != nil && len(now.Log) < moves {
			t.Errorf("%s: the log has %d lines after %d moves", preset.Name, len(now.Log), moves)
		}
	}
}

func TestEveryLevelAnswers(t *testing.T) {
	s := newSite(t)
	for _, level := range fromJSON[menu](s.get("menu").Body).Levels {
		host := s.order(order{choice: choice{Preset: "milton-bradley"}, Bot: level})
		s.deploy(host)
		next := s.listen(host)
		s.do(host, "move", someMove(await(next, myTurn)))
		same(t, level.String()+": the move awaited", 3, await(next, myTurn).Task.Seq)
	}
}

func TestAPreviewJudgesAndChangesNothing(t *testing.T) {
	s := newSite(t)
	playing, placing := s.battle(), s.friends("classic")
	before := []screen{s.screen(playing.host), s.screen(placing.host)}
	same(t, "a legal shot", "{}", s.do(playing.host, "move/preview", shot(1, "A1")))
	same(t, "a legal piece", "{}", s.do(placing.host, "place/preview", `{"cells": ["A1"]}`))
	s.refused(s.post("games/"+playing.host+"/move/preview", shot(1, "K1")), http.StatusOK, "off the board")
	s.refused(s.post("games/"+placing.host+"/place/preview", `{"cells": ["K1"]}`), http.StatusOK, "off the board")
	same(t, "the screens", before, []screen{s.screen(playing.host), s.screen(placing.host)})
}

func TestARematchNeedsBothAndSwapsTheFirstShot(t *testing.T) {
	s := newSite(t)
	l := s.battle()
	s.do(l.guest, "move", resignation)
	s.do(l.host, "rematch", "")
	same(t, "the phase after one offer", room.Over, s.screen(l.guest).Phase)
	s.do(l.guest, "rematch", "")
	s.deploy(l.host)
	s.deploy(l.guest)
	same(t, "the guest's task", &room.ScreenTask{Action: seabattle.Shoot, Seq: 1, Side: 1, CellCount: 1}, s.screen(l.guest).Task)
}

func TestTheLotFallsBothWays(t *testing.T) {
	seen := map[seabattle.Player]bool{}
	for range 64 {
		m := must(newMatch(order{choice: classic}, room.Request{User: "host"}))
		seen[m.room.Player(room.Host)] = true
	}
	same(t, "the host's seats", map[seabattle.Player]bool{seabattle.First: true, seabattle.Second: true}, seen)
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
	same(t, "the statuses", map[int]int{http.StatusNoContent: 1, http.StatusConflict: 3}, count)
	same(t, "lines in the log", 1, len(s.screen(l.host).Log))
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
	host := fromJSON[ticket](s.do("", "", toJSON(order{choice: classic, Bot: bot.Random, First: "opponent"}))).Token
	s.deploy(host)
	<-slow.thinking

	other := s.battle()
	s.do(other.host, "move", shot(1, "A1"))
	s.do(host, "move", resignation)
	s.do(host, "rematch", "")
	s.deploy(host)

	let()
	same(t, "the log, which must not get the move meant for the last game", nil, await(s.listen(host), myTurn).Log)
}

func TestNamesLoseTheirControlCharacters(t *testing.T) {
	s := newSite(t)
	host := s.order(order{choice: classic, Name: "<b>\x1b[2J", Bot: bot.Random})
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
