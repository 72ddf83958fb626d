package main

import (
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestARestartShowsTheSameScreens(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	vacant := s.order(order{variantName: variantName{"mines", seabattle.Cyrillic}, Name: "Я"})
	placing := s.friends("bent")
	playing := s.battle()
	over := s.battle()
	s.do(placing.host, "place", `{"cells": ["A1", "A2", "B2"]}`)
	s.deploy(placing.guest)
	s.do(playing.host, "move", shot(1, "A1"))
	s.do(over.host, "move", resignation)
	s.do(over.host, "rematch", "")

	restarted := newSite(t, savingTo(s.dir))
	tokens := []string{
		vacant, s.screen(vacant).Invite,
		placing.host, placing.guest,
		playing.host, playing.guest, playing.watch,
		over.guest,
	}
	for _, token := range tokens {
		testutil.Same(t, "a screen", restarted.screen(token), s.screen(token))
	}
	restarted.refused(restarted.post("games/"+playing.host+"/move", shot(1, "B1")), http.StatusConflict, "repeated")
	restarted.do(playing.host, "move", shot(2, "B1"))
}

func TestASaveMayStartWithAByteOrderMark(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	l := s.battle()
	path := filepath.Join(s.dir, l.watch+saveSuffix)
	seabattle.Must(0, os.WriteFile(path, append([]byte("\uFEFF"), seabattle.Must(os.ReadFile(path))...), 0o600))
	testutil.Same(t, "the screen", newSite(t, savingTo(s.dir)).screen(l.host), s.screen(l.host))
}

func TestABotTakesUpItsTurnAfterARestart(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()), func(c *config) { c.pause = c.idle })
	host := s.order(order{variantName: variantName{Preset: "milton-bradley"}, Bot: bot.Random})
	s.deploy(host)
	await(s.listen(host), myTurn)
	s.do(host, "move", shot(1, "A1"))
	s.close()
	testutil.Same(t, "the move awaited", await(newSite(t, savingTo(s.dir)).listen(host), myTurn).Task.Seq, 3)
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	l := s.battle()
	before := s.screen(l.host)
	seabattle.Must(0, os.RemoveAll(s.dir))
	seabattle.Must(0, os.WriteFile(s.dir, nil, 0o600)) // so that the folder cannot be made again
	s.refused(s.post("games/"+l.host+"/move", shot(1, "A1")), http.StatusInternalServerError, "nothing was changed")
	s.refused(s.post("games", toJSON(classic)), http.StatusInternalServerError, "nothing was changed")
	testutil.Same(t, "the screen", s.screen(l.host), before)
	testutil.Same(t, "the number of games", len(s.all()), 1)
}

func TestADeletedFolderIsMadeAgain(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	moving := s.battle()
	resting := s.battle()
	seabattle.Must(0, os.RemoveAll(s.dir))
	s.do(moving.host, "move", shot(1, "A1"))
	s.sweep(time.Now())
	restarted := newSite(t, savingTo(s.dir))
	for _, token := range []string{moving.host, resting.host} {
		testutil.Same(t, "a screen", restarted.screen(token), s.screen(token))
	}
}

func TestAFolderThatCannotBeWrittenIsRefused(t *testing.T) {
	dir := t.TempDir()
	seabattle.Must(0, os.Mkdir(filepath.Join(dir, probeName), 0o700)) // unlike a mode, this stops root too
	err := run(t.Context(), []string{"-addr", "127.0.0.1:0", "-dir", dir}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "cannot be saved") {
		t.Errorf("got %v", err)
	}
}

type damage struct{ pattern, replacement, cause string }

// checkDamage starts a server on the site's folder with each damage done to one save.
func checkDamage(t *testing.T, s *site, watch, soundToken string, damages []damage) {
	path := filepath.Join(s.dir, watch+saveSuffix)
	whole := string(seabattle.Must(os.ReadFile(path)))
	for _, c := range append(damages,
		damage{`(?s).{50}$`, "", "unexpected EOF"},
		damage{`(?s)^.*$`, "\x1b[2J", "byte 1: invalid character"},
		damage{`(?s)^.*$`, "", "it is empty"},
		damage{watch, strings.Repeat("A", 26), "file's name"},
		damage{`"ready":true`, `"ready":false`, "both seats are ready"},
	) {
		damaged := regexp.MustCompile(c.pattern).ReplaceAllString(whole, c.replacement)
		seabattle.Must(0, os.WriteFile(path, []byte(damaged), 0o600))
		var report strings.Builder
		restarted := newSite(t, savingTo(s.dir), func(c *config) {
			c.log = log.New(&report, "", 0)
			c.idle = s.idle
		})
		said := report.String()
		if !strings.Contains(said, watch) || !strings.Contains(said, c.cause) || strings.Contains(said, "\x1b") {
			t.Errorf("with %q for %q, the log says %q, want %q", c.replacement, c.pattern, said, c.cause)
		}
		testutil.Same(t, "the number of games", len(restarted.all()), len(s.all())-1)
		testutil.Same(t, "the sound game", restarted.screen(soundToken), s.screen(soundToken))
	}
}

func TestADamagedSaveIsReportedAndSkipped(t *testing.T) {
	s := newSite(t, savingTo(t.TempDir()))
	sound := s.battle()
	damaged := s.battle()
	s.do(damaged.host, "move", shot(1, "A1"))
	checkDamage(t, s, damaged.watch, sound.host, []damage{
		{`"version":2`, `"version":3`, "version 3"},
		{`"first A1"`, `"second A1"`, "game: "},
		{damaged.host, "short", "too short"},
		{damaged.invite, damaged.guest, "two tokens"},
		{`"guest":"`, `"guest":"X`, "guest is unknown"},
		{`"(updated|since)":"[^"]*",`, ``, "is missing"},
	})
}
