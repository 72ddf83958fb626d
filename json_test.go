package seabattle_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestView_MarshalJSON(t *testing.T) {
	g := scene{sb.Rules{Width: 3, Height: 1, Fleet: sb.Ships(2)}, "A1-B1", "B1-C1", "1 B1 => first fired B1 hit | 1 shoots 1"}.play(t)
	same(t, "JSON", string(must(json.Marshal(g.View(sb.First)))), strings.Join(strings.Fields(`{
		"player":"first",
		"rules":{"width":3,"height":1,"scheme":"latin","spacing":"apart","answers":"show-sunk","turns":"again-after-hit",
			"fleet":[{"name":"destroyer","size":2,"count":1}]},
		"turn":{"player":"first","action":"shoot","shots":1,"seq":2},
		"allowed":["A1","C1"],
		"first":{"shipsLeft":1,"board":[{"class":"destroyer","cells":["A1","B1"]}],
			"known":{"A1":{"mark":"intact","class":"destroyer","piece":1},"B1":{"mark":"intact","class":"destroyer","piece":1}}},
		"second":{"shipsLeft":1,"known":{"B1":{"mark":"wounded"}}},
		"events":[{"seq":1,"kind":"fired","player":"first","shot":{"at":"B1","result":"hit"}}]}`), ""))
}

func TestView_UnmarshalJSON_RefusesTheImpossible(t *testing.T) {
	good := string(must(json.Marshal(flownGame(t).View(sb.Second))))
	for _, test := range []struct {
		old, new string
		sentinel error
		words    string
	}{
		{`"at":"A1"`, `"at":"A2"`, sb.ErrContradiction, "event 1"},
		{`"at":"E5"`, `"at":"A1"`, sb.ErrAlreadyShot, "event 3"},
		{`"to":["E5","F6"]`, `"to":["E5"]`, sb.ErrCellCount, "event 2"},
		{`"seq":3`, `"seq":7`, sb.ErrSequence, "event 3"},
		{`"decks":1`, `"decks":2`, sb.ErrContradiction, "turn"},
		{`"cells":["A1","B1","C1"]`, `"cells":["A1"]`, sb.ErrShape, "second board"},
		{`"turn"`, `"trun"`, sb.ErrSyntax, "trun"},
	} {
		view := classicGame().View(sb.First)
		refused(t, json.Unmarshal([]byte(strings.Replace(good, test.old, test.new, 1)), &view), test.sentinel, test.words)
		same(t, "view", view, classicGame().View(sb.First))
	}
}

func FuzzViewJSON(f *testing.F) {
	for _, s := range scenes {
		if len(s.script) > 400 {
			f.Add(must(json.Marshal(s.play(f).View(sb.Second))))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var view, again sb.View
		if json.Unmarshal(data, &view) != nil {
			return
		}
		refused(t, json.Unmarshal(must(json.Marshal(view)), &again), nil)
		same(t, "view", again, view)
		if m, err := view.RandomMove(seededRand(1)); err == nil {
			_ = view.Check(m) // a turn from outside may be impossible; it must not panic
		}
		_, _ = sb.Suppose(view, view.Board(view.Player()))
	})
}

func FuzzChartJSON(f *testing.F) {
	for _, s := range scenes {
		f.Add(must(json.Marshal(s.play(f).View(sb.Second).Chart())))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var c, again sb.Chart
		if json.Unmarshal(data, &c) == nil && c.Variant().Width() > 0 {
			refused(t, json.Unmarshal(must(json.Marshal(&c)), &again), nil)
			same(t, "grid", again.Grid(), c.Grid())
		}
	})
}

func TestRules_MarshalJSON_RoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		var file bytes.Buffer
		refused(t, v.Save(&file), nil)
		same(t, "from a file", must(sb.LoadVariant(&file, v)), v)

		var rules sb.Rules
		refused(t, json.Unmarshal(must(json.Marshal(v.Rules())), &rules), nil)
		same(t, "from Rules", variant(rules), v)

		var fleet sb.Fleet
		refused(t, json.Unmarshal(must(json.Marshal(v.Fleet())), &fleet), nil)
		rules.Fleet = fleet
		same(t, "from a Fleet", variant(rules), v)
	})
}

// FuzzRulesJSON reaches custom hooks and unplayable rules, which LoadVariant refuses.
func FuzzRulesJSON(f *testing.F) {
	for i := range 8 {
		f.Add(must(json.Marshal(seabattletest.CustomVariants().Example(i))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var rules, again sb.Rules
		if err := rules.UnmarshalJSON(data); err != nil {
			refused(t, err, details(err).Err)
			return
		}
		written := must(json.Marshal(rules))
		refused(t, json.Unmarshal(written, &again), nil)
		same(t, "rules", string(must(json.Marshal(again))), string(written))
	})
}

func FuzzBoardJSON(f *testing.F) {
	for _, v := range sb.Presets() {
		f.Add(must(json.Marshal(must(sb.RandomBoard(v, seededRand(1))))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var b, again sb.Board
		if b.UnmarshalJSON(data) != nil || b.Variant().Width() == 0 {
			return
		}
		refused(t, json.Unmarshal(must(json.Marshal(&b)), &again), nil)
		same(t, "board", &again, &b)
		wantReading(t, b.String(), &b)
	})
}

func TestBoard_MarshalJSON_RoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		b, got := seabattletest.Boards(v).Draw(t, "board"), sb.NewBoard(v)
		must(b.Remove(b.Pieces()[0].Cells[0]))
		refused(t, json.Unmarshal(must(json.Marshal(b)), got), nil)
		same(t, "board", got, b)
	})
	var b sb.Board
	refused(t, json.Unmarshal([]byte(`{"rules":{},"pieces":[{"cells":["A1"]},{"cells":["B2"]}]}`), &b), sb.ErrTouching, "piece 2")
	refused(t, json.Unmarshal([]byte(`{"rules":{"placement":{"name":"islands","custom":true}}}`), &b), sb.ErrCustomRule, "islands")
}

func TestBoard_UnmarshalJSON_KeepsItsVariant(t *testing.T) {
	v := preset("mines")
	b := sb.NewBoard(v)
	refused(t, json.Unmarshal([]byte(`{"pieces":[{"cells":["A1"]}]}`), b), nil)
	same(t, "with no rules", b, board(v, "A1"))
	refused(t, json.Unmarshal([]byte(`{"rules":{"width":30},"pieces":[]}`), b), sb.ErrRules, "rules: ", "mines 10×10")
	same(t, "after a refusal", b, board(v, "A1"))
	refused(t, json.Unmarshal([]byte(`{"pieces":[]}`), new(sb.Board)), sb.ErrSyntax, "rules are missing")
}

func TestChart_UnmarshalJSON_KeepsItsVariant(t *testing.T) {
	c := sb.NewChart(preset("mines"))
	refused(t, c.UnmarshalJSON([]byte(`{"events":[{"kind":"fired","shot":{"at":"B2","result":"miss"}}]}`)), nil)
	refused(t, c.UnmarshalJSON([]byte(`{"rules":{},"events":[]}`)), sb.ErrRules)
	same(t, "variant", c.Variant(), preset("mines"))
	same(t, "mark", c.At(at("B2")).Mark, sb.Missed)
}

func TestLoadVariant_RefusesAFieldGivenTwice(t *testing.T) {
	for name, rules := range map[string]string{
		"Width": `{"width": 8, "Width": 9}`,
		"count": `{"fleet": [{"size": 1, "COUNT": 1, "count": 2}]}`,
		"Name":  `{"turns": {"name": "one-shot-each", "Name": "salvo-per-ship"}}`,
		"Shots": `{"turns": {"name": "salvo", "params": {"shots": 2, "Shots": 3}}}`,
	} {
		refused(t, errorOf(sb.LoadVariant(strings.NewReader(rules))), sb.ErrSyntax, `"`+name+`" is given twice`)
	}
}

// scores has parameters that differ in letter case alone.
type scores struct{ Points map[string]int }

func (scores) Judge(sb.Record) sb.Verdict { return sb.Verdict{} }

func TestLoad_KeepsKeysThatDifferInCaseAlone(t *testing.T) {
	v := variant(sb.Rules{Ending: scores{map[string]int{"boat": 1, "Boat": 2}}})
	b := board(v, classicPieces)
	g := must(sb.NewGame(b, b))
	same(t, "game", must(sb.Load(bytes.NewReader(saved(g)), v)), g)
}

// checkStoredForms sends a game, and each view, chart and board of it, through JSON.
func checkStoredForms(t testutil.T, g *sb.Game) {
	t.Helper()
	same(t, "loaded game", must(sb.Load(bytes.NewReader(saved(g)), g.Variant())), g)
	for _, p := range []sb.Player{sb.First, sb.Second, sb.Nobody} {
		var view sb.View
		want := g.View(p)
		refused(t, json.Unmarshal(must(json.Marshal(want)), &view), nil)
		same(t, "decoded view", view, want)
		for _, owner := range []sb.Player{sb.First, sb.Second} {
			same(t, "its grid", view.Grid(owner), want.Grid(owner))
			same(t, "its abilities", len(view.Abilities(owner)), len(want.Abilities(owner)))
		}
		if p == sb.Nobody {
			continue
		}
		var c sb.Chart
		refused(t, json.Unmarshal(must(json.Marshal(want.Chart())), &c), nil)
		same(t, "decoded chart", c.Grid(), want.Grid(p.Opponent()))
		b := sb.NewBoard(want.Variant().For(p))
		refused(t, json.Unmarshal(must(json.Marshal(want.Board(p))), b), nil)
		same(t, "decoded board", b, want.Board(p))
	}
}

func TestLoadVariant_RefusesAFieldGivenTwiceInAnySpelling(t *testing.T) {
	for _, rules := range []string{
		`{"width":12,"\u0077idth":14}`,
		`{"spacing":"apart","ſpacing":"may-touch"}`,
		`{"abilities":[{"stock":1,"stoc\u212a":2}]}`,
		`{"ending":{"name":"scores","custom":true,"params":{"Points":{"я":1,"\u044f":2}}}}`,
	} {
		refused(t, errorOf(sb.LoadVariant(strings.NewReader(rules))), sb.ErrSyntax, "is given twice")
	}
	for events, words := range map[string]string{
		`{"kind":"fired","shot":{"at":"A1","AT":"B2","result":"miss"}}`: "is given twice",
		`{"kind":"fired","shot":{"at":"A1","result":"miss","clas":""}}`: `unknown field "clas"`,
	} {
		refused(t, sb.NewChart(sb.Classic()).UnmarshalJSON([]byte(`{"events":[`+events+`]}`)), sb.ErrSyntax, words)
	}
}

func TestShot_UnmarshalJSON_NeedsItsCell(t *testing.T) {
	shot := sb.Shot{At: at("C3"), Result: sb.Hit}
	for _, text := range []string{`{"result":"miss"}`, `{"at":null,"result":"miss"}`, `{"at":"B2","class":7}`, `"B2"`} {
		refused(t, json.Unmarshal([]byte(text), &shot), sb.ErrSyntax)
	}
	refused(t, json.Unmarshal([]byte(`null`), &shot), nil)
	same(t, "shot after refusals", shot, sb.Shot{At: at("C3"), Result: sb.Hit})
	refused(t, json.Unmarshal([]byte(`{"at":"A1","result":"miss","yourOwn":1}`), &shot), nil)
	same(t, "shot", shot, sb.Shot{Result: sb.Miss})
	refused(t, json.Unmarshal([]byte(`{"of":"ship"}`), new(sb.Disclosure)), sb.ErrSyntax, `"at"`)
	refused(t, json.Unmarshal([]byte(`{"answers":[{"result":"miss"}]}`), new(sb.Message)), sb.ErrSyntax, `"at"`)
}

func TestMarshalJSON_NoValueComesOutEmpty(t *testing.T) {
	g, b := classicGame(), board(sb.Classic(), classicPieces)
	report := must(g.Fire(sb.First, at("A1")))
	target := must(sb.NewTarget(b))
	must(target.Fire(at("E5")))
	for _, value := range []json.Marshaler{g, b, target, *target, report, g.View(sb.First), g.Variant(), target.Chart(), sb.Record{}} {
		if text := string(must(json.Marshal(value))); text == "{}" {
			t.Errorf("%T is written as %s", value, text)
		}
	}
	same(t, "a target", must(json.Marshal(target)), must(json.Marshal(target.Chart())))
	refused(t, json.Unmarshal(must(json.Marshal(target)), target), sb.ErrArgument, "Chart")
}

// The release took these answers, so what it stored may hold them.
func TestUnmarshalJSON_OpensAStrandedShip(t *testing.T) {
	var c sb.Chart
	refused(t, json.Unmarshal([]byte(`{"rules":{},"events":[{"kind":"fired","shot":{"at":"A1","result":"hit"}},
		{"kind":"fired","shot":{"at":"A2","result":"miss"}},{"kind":"fired","shot":{"at":"B1","result":"miss"}}]}`), &c), nil)
	same(t, "chart", corner(c.Grid()), "x.??? .-??? ?????")
	refused(t, note(&c, "C1 miss"), nil)

	var rows sb.Chart
	refused(t, json.Unmarshal([]byte(`{"rules":{},"events":[{"kind":"fired","shot":{"at":"A1","result":"hit"}},{"kind":"fired","shot":{"at":"B1","result":"hit"}},
		{"kind":"fired","shot":{"at":"D1","result":"hit"}},{"kind":"fired","shot":{"at":"E1","result":"hit"}}]}`), &rows), nil)
	refused(t, note(&rows, "C1 sunk"), sb.ErrContradiction)

	side := must(sb.LoadSide(bytes.NewReader(must(os.ReadFile("testdata/side-v1-stranded.json")))))
	same(t, "side", corner(side.View().Grid(sb.Second)), "x.??? .-??? ?????")
	var view sb.View
	refused(t, json.Unmarshal(must(json.Marshal(side.View())), &view), nil)
}

func TestView_MarshalJSON_RefusesWhatCouldNotBeReadBack(t *testing.T) {
	testutil.Long(t)
	// Each of these characters takes six bytes in JSON.
	v := variant(sb.Rules{Width: 64, Height: 64, Spacing: sb.MayTouch, Answers: sb.NameHits, Turns: sb.Salvo{Shots: 4000},
		Fleet: sb.Fleet{{Name: strings.Repeat("<", sb.MaxNameBytes), Size: 64, Count: 64}}})
	b := must(sb.RandomBoard(v, seededRand(1)))
	g := must(sb.NewGame(b, b))
	must(g.Play(must(g.View(sb.First).RandomMove(seededRand(1)))))
	refused(t, errorOf(json.Marshal(g.View(sb.First))), sb.ErrLimit)
	same(t, "the save", must(sb.Load(bytes.NewReader(saved(g)))), g)

	c := sb.NewChart(v)
	for range 400 {
		refused(t, c.NoteReading(sb.Reading{Question: sb.Question{Cells: g.View(sb.Second).Allowed(), YesNo: true}, Count: 1}), nil)
	}
	refused(t, errorOf(json.Marshal(c)), sb.ErrLimit)
}
