package main

import (
	"log"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

func TestARestartShowsTheSameScreens(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	vacant, placing, playing, over := s.order(order{choice: choice{"mines", seabattle.Cyrillic}, Name: "Я"}), s.friends("bent"), s.battle(), s.battle()
	s.do(placing.host, "place", `{"cells": ["A1", "A2", "B2"]}`)
	s.deploy(placing.guest)
	s.do(playing.host, "move", shot(1, "A1"))
	s.do(over.host, "move", resignation)
	s.do(over.host, "rematch", "")

	restarted := newSite(t, savingTo(s.dir))
	for _, token := range []string{vacant, s.screen(vacant).Invite, placing.host, placing.guest, playing.host, playing.guest, playing.watch, over.guest} {
		same(t, "a screen", s.screen(token), restarted.screen(token))
	}
	restarted.refused(restarted.post("games/"+playing.host+"/move", shot(1, "B1")), http.StatusConflict, "repeated")
	restarted.do(playing.host, "move", shot(2, "B1"))
}

func TestASaveMayStartWithAByteOrderMark(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	l := s.battle()
	path := filepath.Join(s.dir, l.watch+saveSuffix)
	must(0, os.WriteFile(path, append([]byte("\uFEFF"), must(os.ReadFile(path))...), 0o600))
	same(t, "the screen", s.screen(l.host), newSite(t, savingTo(s.dir)).screen(l.host))
}

func TestABotTakesUpItsTurnAfterARestart(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()), func(c *config) { c.pause = c.idle })
	host := s.order(order{choice: choice{Preset: "milton-bradley"}, Bot: bot.Random})
	s.deploy(host)
	await(s.listen(host), myTurn)
	s.do(host, "move", shot(1, "A1"))
	s.close()
	same(t, "the move awaited", 3, await(newSite(t, savingTo(s.dir)).listen(host), myTurn).Task.Seq)
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	l := s.battle()
	before := s.screen(l.host)
	if err := os.RemoveAll(s.dir); err != nil {
		t.Fatal(err)
	}
	s.refused(s.post("games/"+l.host+"/move", shot(1, "A1")), http.StatusInternalServerError, "nothing was changed")
	s.refused(s.post("games", toJSON(classic)), http.StatusInternalServerError, "nothing was changed")
	same(t, "the screen", before, s.screen(l.host))
	same(t, "the number of games", 1, len(s.all()))
}

func TestADamagedSaveIsReportedAndSkipped(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	sound, damaged := s.battle(), s.battle()
	s.do(damaged.host, "move", shot(1, "A1"))
	path := filepath.Join(s.dir, damaged.watch+saveSuffix)
	whole := string(must(os.ReadFile(path)))
	for _, c := range []struct{ pattern, replacement, cause string }{
		{`(?s).{50}$`, "", "unexpected EOF"},
		{`(?s)^.*$`, "\x1b[2J", "byte 1: invalid character"},
		{`(?s)^.*$`, "", "it is empty"},
		{`"first A1"`, `"second A1"`, "game: "},
		{`"preset":"classic"`, `"preset":"chess"`, "no preset"},
		{`"preset":"classic"`, `"preset":"salvo"`, "not those of the preset"},
		{damaged.host, "", "too short"},
		{damaged.host, damaged.guest, "two tokens"},
		{damaged.watch, strings.Repeat("A", 26), "file's name"},
		{`"touched":"[^"]*"`, `"touched":null`, "is missing"},
		{`"ready":true`, `"ready":false`, "both seats are ready"},
		{`(?s)"ready":true(}\].*),"game":.*`, `"ready":false$1}`, "first seat: ready, but"},
		{`"ready":true`, `"ready":true,"pieces":[{"cells":["Z9"]}]`, "first seat: "},
	} {
		if err := os.WriteFile(path, []byte(regexp.MustCompile(c.pattern).ReplaceAllString(whole, c.replacement)), 0o600); err != nil {
			t.Fatal(err)
		}
		var report strings.Builder
		restarted := newSite(t, savingTo(s.dir), func(c *config) { c.log = log.New(&report, "", 0) })
		if said := report.String(); !strings.Contains(said, damaged.watch) || !strings.Contains(said, c.cause) || strings.Contains(said, "\x1b") {
			t.Errorf("with %q for %q, the log says %q, want %q", c.replacement, c.pattern, said, c.cause)
		}
		same(t, "the number of games", 1, len(restarted.all()))
		same(t, "the sound game", s.screen(sound.host), restarted.screen(sound.host))
	}
}
