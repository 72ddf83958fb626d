package seabattle_test

import (
	"bytes"
	"encoding/json"
	"testing"

	sb "github.com/seabattle/seabattle"
)

func TestHouseSmoke(t *testing.T) {
	for _, v := range sb.HousePresets() {
		t.Run(v.Name(), func(t *testing.T) {
			for seed := range uint64(3) {
				rng := seededRand(seed)
				pair := newSidePair(must(sb.RandomBoard(v.For(sb.First), rng)), must(sb.RandomBoard(v.For(sb.Second), rng)))
				pair.playOn(t, sideWholeGame, rng)
				g := pair.referee
				same(t, "save", must(sb.Load(bytes.NewReader(saved(g)))), g)
				var w sb.View
				refused(t, json.Unmarshal(must(json.Marshal(g.View(sb.First))), &w), nil)
				same(t, "view", w, g.View(sb.First))
				same(t, "grid", w.Grid(sb.Second), g.View(sb.First).Grid(sb.Second))
				var c sb.Chart
				refused(t, json.Unmarshal(must(json.Marshal(w.Chart())), &c), nil)
				same(t, "chart", c.Grid(), w.Grid(sb.Second))
				same(t, "side", must(sb.LoadSide(bytes.NewReader(savedSide(pair.sides[sb.Second])))), pair.sides[sb.Second])
			}
		})
	}
}
