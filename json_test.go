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
	testutil.Same(t, "JSON", string(sb.Must(json.Marshal(g.View(sb.First)))), strings.Join(strings.Fields(`{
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
	good := string(sb.Must(json.Marshal(flownGame(t).View(sb.Second))))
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
		testutil.Refused(t, json.Unmarshal([]byte(strings.Replace(good, test.old, test.new, 1)), &view), test.sentinel, test.words)
		testutil.Same(t, "view", view, classicGame().View(sb.First))
	}
}

func FuzzViewJSON(f *testing.F) {
	for _, s := range allScenes() {
		if len(s.script) > 150 {
			f.Add(sb.Must(json.Marshal(s.play(f).View(sb.Second))))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var view, again sb.View
		if json.Unmarshal(data, &view) != nil {
			return
		}
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(view)), &again), nil)
		testutil.Same(t, "view", again, view)
		if m, err := view.RandomMove(testutil.Rand(1)); err == nil {
			_ = view.Check(m) // a turn from outside may be impossible; it must not panic
		}
		_, _ = sb.Suppose(view, view.Board(view.Player()))
	})
}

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

func TestRules_MarshalJSON_RoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		var file bytes.Buffer
		testutil.Refused(t, v.Save(&file), nil)
		testutil.Same(t, "from a file", sb.Must(sb.LoadVariant(&file, v)), v)

		var rules sb.Rules
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(v.Rules())), &rules), nil)
		testutil.Same(t, "from Rules", variant(rules), v)

		var fleet sb.Fleet
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(v.Fleet())), &fleet), nil)
		rules.Fleet = fleet
		testutil.Same(t, "from a Fleet", variant(rules), v)
	})
}

// FuzzRulesJSON reaches custom hooks and unplayable rules, which LoadVariant refuses.
func FuzzRulesJSON(f *testing.F) {
	for i := range 8 {
		f.Add(sb.Must(json.Marshal(seabattletest.CustomVariants().Example(i))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var rules, again sb.Rules
		if err := rules.UnmarshalJSON(data); err != nil {
			testutil.Refused(t, err, details(err).Err)
			return
		}
		written := sb.Must(json.Marshal(rules))
		testutil.Refused(t, json.Unmarshal(written, &again), nil)
		testutil.Same(t, "rules", string(sb.Must(json.Marshal(again))), string(written))
	})
}

func FuzzBoardJSON(f *testing.F) {
	for _, v := range sb.Presets() {
		f.Add(sb.Must(json.Marshal(sb.Must(sb.RandomBoard(v, testutil.Rand(1))))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var b, again sb.Board
		if b.UnmarshalJSON(data) != nil || b.Variant().Width() == 0 {
			return
		}
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(&b)), &again), nil)
		testutil.Same(t, "board", &again, &b)
		wantReading(t, b.String(), &b)
	})
}

func TestBoard_MarshalJSON_RoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		b, got := seabattletest.Boards(v).Draw(t, "board"), sb.NewBoard(v)
		sb.Must(b.Remove(b.Pieces()[0].Cells[0]))
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(b)), got), nil)
		testutil.Same(t, "board", got, b)
	})
	var b sb.Board
	testutil.Refused(t, json.Unmarshal([]byte(`{"rules":{},"pieces":[{"cells":["A1"]},{"cells":["B2"]}]}`), &b), sb.ErrTouching, "piece 2")
	testutil.Refused(t, json.Unmarshal([]byte(`{"rules":{"placement":{"name":"islands","custom":true}}}`), &b), sb.ErrCustomRule, "islands")
}

func TestBoard_UnmarshalJSON_KeepsItsVariant(t *testing.T) {
	v := sb.MustPreset("mines")
	b := sb.NewBoard(v)
	testutil.Refused(t, json.Unmarshal([]byte(`{"pieces":[{"cells":["A1"]}]}`), b), nil)
	testutil.Same(t, "with no rules", b, board(v, "A1"))
	testutil.Refused(t, json.Unmarshal([]byte(`{"rules":{"width":30},"pieces":[]}`), b), sb.ErrRules, "rules: ", "mines 10×10")
	testutil.Same(t, "after a refusal", b, board(v, "A1"))
	testutil.Refused(t, json.Unmarshal([]byte(`{"pieces":[]}`), new(sb.Board)), sb.ErrSyntax, "rules are missing")
}

func TestChart_UnmarshalJSON_KeepsItsVariant(t *testing.T) {
	c := sb.NewChart(sb.MustPreset("mines"))
	testutil.Refused(t, c.UnmarshalJSON([]byte(`{"events":[{"kind":"fired","shot":{"at":"B2","result":"miss"}}]}`)), nil)
	testutil.Refused(t, c.UnmarshalJSON([]byte(`{"rules":{},"events":[]}`)), sb.ErrRules)
	testutil.Same(t, "variant", c.Variant(), sb.MustPreset("mines"))
	testutil.Same(t, "mark", c.At(sb.MustParseCoord("B2")).Mark, sb.Missed)
}

func TestLoadVariant_RefusesAFieldGivenTwice(t *testing.T) {
	for name, rules := range map[string]string{
		"Width": `{"width": 8, "Width": 9}`,
		"count": `{"fleet": [{"size": 1, "COUNT": 1, "count": 2}]}`,
		"Name":  `{"turns": {"name": "one-shot-each", "Name": "salvo-per-ship"}}`,
		"Shots": `{"turns": {"name": "salvo", "params": {"shots": 2, "Shots": 3}}}`,
	} {
		testutil.Refused(t, testutil.ErrorOf(sb.LoadVariant(strings.NewReader(rules))), sb.ErrSyntax, `"`+name+`" is given twice`)
	}
}

// scores has parameters that differ in letter case alone.
type scores struct{ Points map[string]int }

func (scores) Judge(sb.Record) sb.Verdict { return sb.Verdict{} }

func TestLoad_KeepsKeysThatDifferInCaseAlone(t *testing.T) {
	v := variant(sb.Rules{Ending: scores{map[string]int{"boat": 1, "Boat": 2}}})
	b := board(v, classicPieces)
	g := sb.Must(sb.NewGame(b, b))
	testutil.Same(t, "game", sb.Must(sb.Load(bytes.NewReader(saved(g)), v)), g)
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

func TestLoadVariant_RefusesAFieldGivenTwiceInAnySpelling(t *testing.T) {
	for _, rules := range []string{
		`{"width":12,"\u0077idth":14}`,
		`{"spacing":"apart","ſpacing":"may-touch"}`,
		`{"abilities":[{"stock":1,"stoc\u212a":2}]}`,
		`{"ending":{"name":"scores","custom":true,"params":{"Points":{"я":1,"\u044f":2}}}}`,
	} {
		testutil.Refused(t, testutil.ErrorOf(sb.LoadVariant(strings.NewReader(rules))), sb.ErrSyntax, "is given twice")
	}
	for events, words := range map[string]string{
		`{"kind":"fired","shot":{"at":"A1","AT":"B2","result":"miss"}}`: "is given twice",
		`{"kind":"fired","shot":{"at":"A1","result":"miss","kind":""}}`: `unknown field "kind"`,
	} {
		testutil.Refused(t, sb.NewChart(sb.Classic()).UnmarshalJSON([]byte(`{"events":[`+events+`]}`)), sb.ErrSyntax, words)
	}
}

func TestShot_UnmarshalJSON_NeedsItsCell(t *testing.T) {
	shot := sb.Shot{At: sb.MustParseCoord("C3"), Result: sb.Hit}
	for _, text := range []string{`{"result":"miss"}`, `{"at":null,"result":"miss"}`, `{"at":"B2","class":7}`, `{"at":"A1","\u0061t":"B2"}`, `"B2"`} {
		testutil.Refused(t, json.Unmarshal([]byte(text), &shot), sb.ErrSyntax)
	}
	testutil.Refused(t, json.Unmarshal([]byte(`null`), &shot), nil)
	testutil.Same(t, "shot after refusals", shot, sb.Shot{At: sb.MustParseCoord("C3"), Result: sb.Hit})
	testutil.Refused(t, json.Unmarshal([]byte(`{"at":"A1","result":"miss","yourOwn":1}`), &shot), nil)
	testutil.Same(t, "shot", shot, sb.Shot{Result: sb.Miss})
	for _, text := range []string{`{"cells":["A1"]}`, `{"cells":["A1"],"count":null}`} {
		testutil.Refused(t, json.Unmarshal([]byte(text), new(sb.Reading)), sb.ErrSyntax, `"count" is missing`)
	}
	testutil.Refused(t, json.Unmarshal([]byte(`{"of":"ship"}`), new(sb.Disclosure)), sb.ErrSyntax, `"at"`)
	testutil.Refused(t, json.Unmarshal([]byte(`{"answers":[{"result":"miss"}]}`), new(sb.Message)), sb.ErrSyntax, `"at"`)
}

func TestMarshalJSON_NoValueComesOutEmpty(t *testing.T) {
	g, b := classicGame(), board(sb.Classic(), classicPieces)
	report := sb.Must(g.Fire(sb.First, sb.MustParseCoord("A1")))
	target := sb.Must(sb.NewTarget(b))
	sb.Must(target.Fire(sb.MustParseCoord("E5")))
	for _, value := range []json.Marshaler{g, b, target, *target, report, g.View(sb.First), g.Variant(), target.Chart(), sb.Record{}} {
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
		{"kind":"fired","shot":{"at":"A2","result":"miss"}},{"kind":"fired","shot":{"at":"B1","result":"miss"}}]}`), &c), nil)
	testutil.Same(t, "chart", corner(c.Grid()), "x.??? .-??? ?????")
	testutil.Refused(t, note(&c, "C1 miss"), nil)

	var rows sb.Chart
	testutil.Refused(t, json.Unmarshal([]byte(`{"rules":{},"events":[{"kind":"fired","shot":{"at":"A1","result":"hit"}},{"kind":"fired","shot":{"at":"B1","result":"hit"}},
		{"kind":"fired","shot":{"at":"D1","result":"hit"}},{"kind":"fired","shot":{"at":"E1","result":"hit"}}]}`), &rows), nil)
	testutil.Refused(t, note(&rows, "C1 sunk"), sb.ErrContradiction)

	side := sb.Must(sb.LoadSide(bytes.NewReader(sb.Must(os.ReadFile("testdata/side-v1-stranded.json")))))
	testutil.Same(t, "side", corner(side.View().Grid(sb.Second)), "x.??? .-??? ?????")
	var view sb.View
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(side.View())), &view), nil)
}

func TestView_MarshalJSON_RefusesWhatCouldNotBeReadBack(t *testing.T) {
	testutil.Long(t)
	// Each of these characters takes six bytes in JSON.
	v := variant(sb.Rules{Width: 64, Height: 64, Spacing: sb.MayTouch, Answers: sb.NameHits, Turns: sb.Salvo{Shots: 4000},
		Fleet: sb.Fleet{{Name: strings.Repeat("<", sb.MaxNameBytes), Size: 64, Count: 64}}})
	b := sb.Must(sb.RandomBoard(v, testutil.Rand(1)))
	g := sb.Must(sb.NewGame(b, b))
	sb.Must(g.Play(sb.Must(g.View(sb.First).RandomMove(testutil.Rand(1)))))
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(g.View(sb.First))), sb.ErrLimit)
	testutil.Same(t, "the save", sb.Must(sb.Load(bytes.NewReader(saved(g)))), g)

	c := sb.NewChart(v)
	for range 400 {
		testutil.Refused(t, c.NoteReading(sb.Reading{Question: sb.Question{Cells: g.View(sb.Second).Allowed(), YesNo: true}, Count: 1}), nil)
	}
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(c)), sb.ErrLimit)
}
