package main

import (
	"os"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/seabattle/seabattle"
)

func writeFile(t *testing.T, name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAGameIsResumedEvenOnTheComputersTurn(t *testing.T) {
	t.Chdir(t.TempDir())
	p := newPlayer(t, options{preset: "milton-bradley", save: "game.json"})
	p.keys("f s enter right")
	p.Update(tea.KeyMsg{Type: tea.KeyEnter}) // and leaves before the reply

	resumed := newPlayer(t, options{resume: "game.json"})
	resumed.sees("You fire at B1", "Your shot.")
	saved := seabattle.Must(readFile("game.json", seabattle.Load))
	if saved.MoveCount() != 4 || !seabattle.Must(saved.At(3)).Equal(p.game) {
		t.Errorf("the save has the moves %v", saved.Moves())
	}
}

func TestAFailedSaveIsShown(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "file", "")
	p := newPlayer(t, options{save: "file/game.json"})
	p.keys("f s")
	p.sees("file/")
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "misspelt.json", `{"widht": 8}`)
	writeFile(t, "crowded.json", `{"width": 6, "height": 6}`)
	for want, o := range map[string]options{
		"chess":                 {preset: "chess"},
		"misspelt.json: ":       {rules: "misspelt.json"},
		"no room":               {rules: "crowded.json"},
		"crowded.json: ":        {resume: "crowded.json"},
		"go on from it":         {save: "crowded.json"},
		"absent":                {save: "absent/game.json"},
		"-rules does not go":    {rules: "crowded.json", preset: "mines"},
		"-resume does not go w": {resume: "game.json", preset: "mines"},
	} {
		if _, err := newModel(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", o, err, want)
		}
	}
}

func TestNamesInARulesFileStayText(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "rules.json", `{"fleet": [{"name": "raft\u001b[2J", "size": 2, "count": 1}],
		"abilities": [{"name": "gun\u001b[2J", "stock": 1, "cells": 1, "rule": "named-cells"}]}`)
	p := newPlayer(t, options{rules: "rules.json"})
	var screens string
	for _, keys := range []string{"", "f s", "tab", "enter"} {
		p.keys(keys)
		screens += p.View()
	}
	isControl := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
	if strings.ContainsFunc(screens, isControl) || !strings.Contains(screens, "gun\ufffd[2J") {
		t.Errorf("the screens are %q", screens)
	}
}
