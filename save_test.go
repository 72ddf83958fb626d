package seabattle_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest"
)

func load(text string, custom ...*sb.Variant) (*sb.Game, error) {
	return sb.Load(strings.NewReader(text), custom...)
}

func TestSavingAndLoadingAtEveryMoveChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Filter(func(v *sb.Variant) bool { return v.Width()*v.Height() < 50 }).Draw(t, "variant")
		g := must(seabattletest.Games(v).Draw(t, "game").At(0))
		resumed, rng := g.Clone(), seededRand(rapid.Uint64().Draw(t, "seed"))
		for g.Turn().Player != sb.Nobody {
			m := must(g.View(g.Turn().Player).RandomMove(rng))
			if rng.IntN(60) == 0 {
				m = sb.Move{Player: sb.Second, Action: sb.Forfeit, Why: rapid.StringN(0, 20, 200).Draw(t, "why")}
			}
			same(t, "report", must(resumed.Play(m)), must(g.Play(m)))
			resumed = must(load(string(saved(resumed)), v))
			same(t, "game", resumed, g)
		}
	})
}

// TestGoldenSavesLoad holds every later version to the saves of format 1. The
// files must never be written again.
func TestGoldenSavesLoad(t *testing.T) {
	for _, v := range sb.Presets() {
		data := must(os.ReadFile("testdata/saves/v1/" + v.Name() + ".json"))
		g := must(sb.Load(bytes.NewReader(data)))
		same(t, "variant", g.Variant(), v)
		same(t, v.Name()+" as told", transcript(g), string(must(os.ReadFile("testdata/saves/v1/"+v.Name()+".txt"))))
		same(t, v.Name()+" saved again", string(saved(g)), string(data))
	}
}

func transcript(g *sb.Game) string {
	var text strings.Builder
	for report := range g.Steps() {
		fmt.Fprintln(&text, report)
	}
	return text.String()
}

func TestAFinishedClassicGameSavesInUnder8KiB(t *testing.T) {
	if size := len(saved(classicScript().finished())); size > 8<<10 {
		t.Errorf("%d bytes", size)
	}
}

func TestBadSavesNameTheCauseAndThePlace(t *testing.T) {
	g := classicGame()
	for _, move := range []string{"1 A1", "1 B2", "2 E5"} {
		must(g.Play(scriptedMove(move)))
	}
	good := string(saved(g))
	for _, test := range []struct {
		old, new string
		sentinel error
		words    string
	}{
		{good[len(good)/2:], "", sb.ErrSyntax, "cut off"},
		{good, "", sb.ErrSyntax, "empty"},
		{good, "null", sb.ErrSyntax, "format"},
		{good, "[]", sb.ErrSyntax, "line 1"},
		{good, good + "{}", sb.ErrSyntax, "more text"},
		{`"version": 1`, `"version": 2, "clock": 60`, sb.ErrVersion, "version 2 is newer"},
		{`"version": 1`, `"version": 0`, sb.ErrVersion, "no version 0"},
		{`"seabattle-game"`, `"seabattle-side"`, sb.ErrSyntax, "seabattle-side"},
		{`"height"`, `"tallness"`, sb.ErrSyntax, `line 7: unknown field "tallness"`},
		{`"width": 10`, `"width": "ten"`, sb.ErrSyntax, `line 6: field "rules.width"`},
		{`"width": 10`, `"width": 100`, sb.ErrLimit, "rules: Width"},
		{`"apart"`, `"afar"`, sb.ErrSyntax, `line 9: unknown spacing "afar"`},
		{`"F5"`, `"E4"`, sb.ErrTouching, `first board: "torpedo boat" 1`},
		{`"F5",`, ``, sb.ErrIncomplete, "first board"},
		{`"F5"`, `"five"`, sb.ErrSyntax, "five"},
		{`"first B2"`, `"first A1"`, sb.ErrAlreadyShot, "move 2"},
		{`"first B2"`, `"first B1"`, sb.ErrNotYourTurn, "move 3"},
		{`"first B2"`, `"first resign"`, sb.ErrGameOver, "move 3"},
		{`"first B2"`, `"first dance"`, sb.ErrSyntax, "move 2"},
		{`"first B2"`, `"third B2"`, sb.ErrSyntax, "move 2"},
		{good[strings.Index(good, `"moves"`):], `"moves": null}`, sb.ErrSyntax, "moves are missing"},
	} {
		refused(t, errorOf(load(strings.Replace(good, test.old, test.new, 1))), test.sentinel, test.words)
	}
	same(t, "as Windows saves it", must(load("\ufeff"+strings.ReplaceAll(good, "\n", "\r\n"))), g)
	refused(t, errorOf(sb.Load(iotest.ErrReader(fs.ErrPermission))), fs.ErrPermission)
}

// spaces never ends, and counts what was read of it.
type spaces struct{ read int }

func (s *spaces) Read(p []byte) (int, error) {
	copy(p, bytes.Repeat([]byte(" "), len(p)))
	s.read += len(p)
	return len(p), nil
}

func TestInputPastALimitIsNotReadToItsEnd(t *testing.T) {
	var save, rules spaces
	refused(t, errorOf(sb.Load(&save)), sb.ErrLimit, "8 MiB")
	refused(t, errorOf(sb.LoadVariant(&rules)), sb.ErrLimit, "1 MiB")
	same(t, "bytes read", []int{save.read, rules.read}, []int{sb.MaxSaveBytes + 1, sb.MaxTextBytes + 1})
}

func TestASaveWithCustomHooksNeedsItsVariant(t *testing.T) {
	g := flownGame(t)
	text := string(saved(g))
	moved := g.Variant().Rules()
	moved.Placement = islands{cells("D4")}
	refused(t, errorOf(load(text)), sb.ErrCustomRule, `"islands"`)
	refused(t, errorOf(load(text, nil, variant(moved))), sb.ErrCustomRule, `"islands"`)
	same(t, "game", must(load(text, sb.Classic(), variant(g.Variant().Rules()))), g)
}

func TestRulesGoToJSONAndBack(t *testing.T) {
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

func TestRulesNearTheLimitSaveToAFileThatLoads(t *testing.T) {
	v := variant(sb.Rules{Placement: islands{slices.Repeat(cells("A1"), sb.MaxTextBytes/6)}})
	var file bytes.Buffer
	refused(t, v.Save(&file), nil)
	same(t, "variant", must(sb.LoadVariant(&file, v)), v)
}

func TestRulesFilesAsPeopleWriteThem(t *testing.T) {
	read := func(text string) (*sb.Variant, error) { return sb.LoadVariant(strings.NewReader(text)) }
	same(t, "all classic", must(read(`{"name": "classic"}`)), sb.Classic())
	same(t, "short", must(read(`{"scheme": "Cyrillic", "turns": {"name": "salvo", "params": {"shots": 3}},
		"fleet": [{"size": 2, "count": 1}, {"role": "mine", "count": 2, "effect": "miss-turn"}]}`)),
		variant(sb.Rules{Scheme: sb.Cyrillic, Turns: sb.Salvo{Shots: 3}, Fleet: with(sb.Ships(2), sb.Class{Role: sb.Mine, Count: 2, Effect: sb.MissTurn{}})}))

	refused(t, errorOf(read("{\n\"widht\": 8}")), sb.ErrSyntax, "line 2", "widht")
	refused(t, errorOf(read("{\"fleet\": [\n{\"size\": 1, \"cuont\": 1}]}")), sb.ErrSyntax, "line 2", "cuont")
	refused(t, errorOf(read("{\"fleet\": [\n{\"cuont\": 1},\n{\"cuont\": 1}]}")), sb.ErrSyntax, "line 2", "cuont")
	refused(t, errorOf(read("{\"width\": 8,\n\"width\": 9}")), sb.ErrSyntax, "line 2", "twice")
	refused(t, errorOf(read("{\n\"width\": 8,\n}")), sb.ErrSyntax, "line 3")
	refused(t, errorOf(read(`{"turns": "dying-shot"}`)), sb.ErrRules, "Turns", "salvo-per-ship")
	refused(t, errorOf(read(`{"turns": {"name": "salvo", "params": {"shoots": 3}}}`)), sb.ErrSyntax, "Turns", "shoots")
	refused(t, errorOf(read(`{"turns": {"nome": "salvo"}}`)), sb.ErrSyntax, "nome")
	refused(t, errorOf(read(`{"turns": "salvo"}`)), sb.ErrRules, "at least one shot")
	refused(t, errorOf(read(`{"fleet": []}`)), sb.ErrRules, "no ship")
	refused(t, errorOf(read(`{"name": "caf`+"\xe9"+`"}`)), sb.ErrSyntax, "UTF-8")
	refused(t, errorOf(read(`null`)), sb.ErrSyntax)
	refused(t, json.Unmarshal([]byte(`{}`), sb.Classic()), sb.ErrArgument, "immutable")
}

func FuzzLoad(f *testing.F) {
	for _, s := range scenes {
		f.Add(saved(s.play(f)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := sb.Load(bytes.NewReader(data))
		if err != nil {
			refused(t, err, details(err).Err)
			return
		}
		same(t, "game", must(sb.Load(bytes.NewReader(saved(g)))), g)
	})
}

func FuzzLoadVariant(f *testing.F) {
	for _, v := range sb.Presets() {
		f.Add(must(json.Marshal(v)))
	}
	f.Add([]byte(`{"scheme":"letters:море","width":4,"turns":{"name":"salvo","params":{"shots":2}},"fleet":[{"count":1,"outlines":[["A1","B2"]]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := sb.LoadVariant(bytes.NewReader(data))
		if err != nil {
			refused(t, err, details(err).Err)
			return
		}
		same(t, "variant", must(sb.LoadVariant(bytes.NewReader(must(json.Marshal(v))))), v)
		if b, err := sb.RandomBoard(v, seededRand(1)); err == nil {
			must(sb.NewGame(b, b))
		} else if !errors.Is(err, sb.ErrNoRoom) {
			refused(t, err, sb.ErrGaveUp)
		}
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
