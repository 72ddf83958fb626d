package seabattle_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// checkSaveAndViews holds a game's save and its views' JSON to what they were made from.
func checkSaveAndViews(t *testing.T, g *sb.Game) {
	t.Helper()
	loaded, err := sb.Load(bytes.NewReader(saved(g)))
	if err != nil {
		t.Fatal(err)
	}
	testutil.Same(t, "loaded game", loaded, g)
	for _, p := range []sb.Player{sb.First, sb.Second} {
		written := sb.Must(json.Marshal(g.View(p)))
		var decoded sb.View
		if err := json.Unmarshal(written, &decoded); err != nil {
			t.Fatal(err)
		}
		testutil.Same(t, "decoded view", decoded, g.View(p))
		testutil.Same(t, "its JSON", string(sb.Must(json.Marshal(decoded))), string(written))
	}
}

func TestTheRulesFilesPlayToTheEnd(t *testing.T) {
	files := sb.Must(filepath.Glob("examples/rules/*.json"))
	testutil.Same(t, "files", len(files), 6)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			v, err := sb.LoadVariant(bytes.NewReader(sb.Must(os.ReadFile(file))))
			if err != nil {
				t.Fatal(err)
			}
			rng := testutil.Rand(1)
			g := sb.Must(sb.NewGame(sb.Must(sb.RandomBoard(v, rng)), sb.Must(sb.RandomBoard(v, rng))))
			for p := g.Turn().Player; p != sb.Nobody; p = g.Turn().Player {
				sb.Must(g.Play(sb.Must(g.View(p).RandomMove(rng))))
			}
			if outcome, _ := g.Outcome(); outcome.Reason == sb.Void {
				t.Error(outcome)
			}
			checkSaveAndViews(t, g)
		})
	}
}

func TestLoadVariant_RefusesDesignersRulesWithTheReason(t *testing.T) {
	const salvo = `"turns": {"name": "salvo-by-class", "params": {"shots": `
	const ability = `"abilities": [{"name": "a", "stock": 1, `
	cases := []struct{ file, want string }{
		{`"supply": {"start": -1}`, "Supply.Start: an amount of supply cannot be -1"},
		{`"supply": {"perTurn": 1000001}`, "Supply.PerTurn: 1000001 is past the limit"},
		{`"supply": {"start": 1, "shot": 2}`, "nobody could ever move"},
		{`"supply": {"perTurn": 1, "shot": 101}`, "past the limit of 100 turns"},
		{ability + `"cost": 1, "rule": "pass"}]`, "Abilities[0].Cost: \"a\" has a cost, and the rules have no Supply"},
		{ability + `"minCells": 3, "cells": 2, "rule": "named-cells"}]`, "Abilities[0].MinCells"},
		{ability + `"minCells": 1, "cells": 2, "rule": "torpedo"}]`, "always takes 2 cells"},
		{ability + `"rule": "named-cells"}]`, "Cells must be 1 or more"},
		{ability + `"cells": 1, "cellCost": 1, "rule": "named-cells"}]`, "Abilities[0].CellCost: "},
		{ability + `"minCells": 2, "rule": "named-cells"}]`, "MinCells is 2, but Cells, which is the most"},
		{ability + `"minCells": -1, "rule": "pass"}]`, "MinCells: a player cannot name -1 cells"},
		{ability + `"needs": "yacht", "rule": "pass"}]`, `are ["battleship" "cruiser" "destroyer" "torpedo boat"]`},
		{`"scoring": {"hit": 10}`, `line 1: unknown field "hit": write a rule as "NAME" or as {"name"`},
		{ability + `"cells": 1, "rule": "move-ship"}]`, "Cells must be 0"},
		{salvo + `{"yacht": 2}}}`, `Turns: no fleet has a "yacht"`},
		{salvo + `{"cruiser": -1}}}`, "not -1"},
		{salvo + `{"cruiser": 2, "Cruiser": 3}}}`, "named twice"},
		{salvo + `{"cruiser": 2}}}, "answers": "sunk-only"`, "do not tell which ship sank"},
		{`"scoring": {"name": "points", "params": {"hitByClass": {"yacht": 2}}}`, `Scoring: no fleet has a "yacht"`},
		{`"scoring": {"name": "points", "params": {"hit": 100001}}`, "points are from"},
		{`"ending": "turn-limit"`, "Ending: a turn limit needs at least one turn"},
	}
	for _, c := range cases {
		_, err := sb.LoadVariant(strings.NewReader("{" + c.file + "}"))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.file, err, c.want)
		}
	}
}
