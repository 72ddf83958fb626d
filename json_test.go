package seabattle_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func FuzzChartJSON(f *testing.F) {
	for _, s := range allScenes() {
		f.Add(sb.Must(json.Marshal(s.play(f).View(sb.Second).Chart())))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var c, again sb.Chart
		if json.Unmarshal(data, &c) == nil && c.Variant().Width() > 0 {
			testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(&c)), &again), nil)
			testutil.Same(t, "grid", again.Grid(), c.Grid())
		}
	})
}

func TestChart_UnmarshalJSON_KeepsItsVariant(t *testing.T) {
	c := sb.NewChart(sb.MustPreset("mines"))
	err := c.UnmarshalJSON([]byte(`{"events":[{"kind":"fired","shot":{"at":"B2","result":"miss"}}]}`))
	testutil.Refused(t, err, nil)
	testutil.Refused(t, c.UnmarshalJSON([]byte(`{"rules":{},"events":[]}`)), sb.ErrRules)
	testutil.Same(t, "variant", c.Variant(), sb.MustPreset("mines"))
	testutil.Same(t, "mark", c.At(cell("B2")).Mark, sb.Missed)
}

// checkStoredForms sends a game, and each view, chart and board of it, through JSON.
func checkStoredForms(t testutil.T, g *sb.Game) {
	t.Helper()
	testutil.Same(t, "loaded game", sb.Must(sb.Load(bytes.NewReader(saved(g)), g.Variant())), g)
	for _, p := range []sb.Player{sb.First, sb.Second, sb.Nobody} {
		var view sb.View
		want := g.View(p)
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(want)), &view), nil)
		testutil.Same(t, "decoded view", view, want)
		for _, owner := range []sb.Player{sb.First, sb.Second} {
			testutil.Same(t, "its grid", view.Grid(owner), want.Grid(owner))
			testutil.Same(t, "its abilities", len(view.Abilities(owner)), len(want.Abilities(owner)))
		}
		if p == sb.Nobody {
			continue
		}
		var c sb.Chart
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(want.Chart())), &c), nil)
		testutil.Same(t, "decoded chart", c.Grid(), want.Grid(p.Opponent()))
		b := sb.NewBoard(want.Variant().For(p))
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(want.Board(p))), b), nil)
		testutil.Same(t, "decoded board", b, want.Board(p))
	}
}

func TestShot_UnmarshalJSON_NeedsItsCell(t *testing.T) {
	shot := sb.Shot{At: cell("C3"), Result: sb.Hit}
	for _, text := range []string{
		`{"result":"miss"}`,
		`{"at":null,"result":"miss"}`,
		`{"at":"B2","class":7}`,
		`{"at":"A1","\u0061t":"B2"}`,
		`"B2"`,
	} {
		testutil.Refused(t, json.Unmarshal([]byte(text), &shot), sb.ErrSyntax)
	}
	testutil.Refused(t, json.Unmarshal([]byte(`null`), &shot), nil)
	testutil.Same(t, "shot after refusals", shot, sb.Shot{At: cell("C3"), Result: sb.Hit})
	testutil.Refused(t, json.Unmarshal([]byte(`{"at":"A1","result":"miss","yourOwn":1}`), &shot), nil)
	testutil.Same(t, "shot", shot, sb.Shot{Result: sb.Miss})
	for _, text := range []string{`{"cells":["A1"]}`, `{"cells":["A1"],"count":null}`} {
		testutil.Refused(t, json.Unmarshal([]byte(text), new(sb.Reading)), sb.ErrSyntax, `"count" is missing`)
	}
	testutil.Refused(t, json.Unmarshal([]byte(`{"of":"ship"}`), new(sb.Disclosure)), sb.ErrSyntax, `"at"`)
	err := json.Unmarshal([]byte(`{"answers":[{"result":"miss"}]}`), new(sb.Message))
	testutil.Refused(t, err, sb.ErrSyntax, `"at"`)
}

func TestMarshalJSON_NoValueComesOutEmpty(t *testing.T) {
	g, b := classicGame(), board(sb.Classic(), classicPieces)
	report := sb.Must(g.Fire(sb.First, cell("A1")))
	target := sb.Must(sb.NewTarget(b))
	sb.Must(target.Fire(cell("E5")))
	values := []json.Marshaler{
		g, b, target, *target, report, g.View(sb.First), g.Variant(), target.Chart(), sb.Record{},
	}
	for _, value := range values {
		if text := string(sb.Must(json.Marshal(value))); text == "{}" {
			t.Errorf("%T is written as %s", value, text)
		}
	}
	testutil.Same(t, "a target", sb.Must(json.Marshal(target)), sb.Must(json.Marshal(target.Chart())))
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(target)), target), sb.ErrArgument, "Chart")
}

// The release took these answers, so what it stored may hold them.
func TestUnmarshalJSON_OpensAStrandedShip(t *testing.T) {
	var c sb.Chart
	testutil.Refused(t, json.Unmarshal([]byte(`{"rules":{},"events":[{"kind":"fired","shot":{"at":"A1","result":"hit"}},
		{"kind":"fired","shot":{"at":"A2","result":"miss"}},
		{"kind":"fired","shot":{"at":"B1","result":"miss"}}]}`), &c), nil)
	testutil.Same(t, "chart", corner(c.Grid()), "x.??? .-??? ?????")
	testutil.Refused(t, note(&c, "C1 miss"), nil)

	var rows sb.Chart
	testutil.Refused(t, json.Unmarshal([]byte(`{"rules":{},"events":[
		{"kind":"fired","shot":{"at":"A1","result":"hit"}},
		{"kind":"fired","shot":{"at":"B1","result":"hit"}},
		{"kind":"fired","shot":{"at":"D1","result":"hit"}},
		{"kind":"fired","shot":{"at":"E1","result":"hit"}}]}`), &rows), nil)
	testutil.Refused(t, note(&rows, "C1 sunk"), sb.ErrContradiction)

	side := sb.Must(sb.LoadSide(bytes.NewReader(sb.Must(os.ReadFile("testdata/side-v1-stranded.json")))))
	testutil.Same(t, "side", corner(side.View().Grid(sb.Second)), "x.??? .-??? ?????")
	var view sb.View
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(side.View())), &view), nil)
}
