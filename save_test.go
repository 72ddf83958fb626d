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
	"time"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func load(text string, custom ...*sb.Variant) (*sb.Game, error) {
	return sb.Load(strings.NewReader(text), custom...)
}

func TestGame_Save_RoundTripAtEveryMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Filter(func(v *sb.Variant) bool { return v.Width()*v.Height() < 50 }).Draw(t, "variant")
		g := sb.Must(seabattletest.Games(v).Draw(t, "game").At(0))
		resumed, rng := g.Clone(), testutil.Rand(rapid.Uint64().Draw(t, "seed"))
		for g.Turn().Player != sb.Nobody {
			m := sb.Must(g.View(g.Turn().Player).RandomMove(rng))
			if rng.IntN(60) == 0 {
				m = sb.Move{Player: sb.Second, Action: sb.Forfeit, Why: rapid.StringN(0, 20, 200).Draw(t, "why")}
			}
			testutil.Same(t, "report", sb.Must(resumed.Play(m)), sb.Must(g.Play(m)))
			resumed = sb.Must(load(string(saved(resumed)), v))
			testutil.Same(t, "game", resumed, g)
		}
	})
}

// TestLoad_GoldenSaves holds every later version to the saves of format 1. The
// files must never be written again.
func TestLoad_GoldenSaves(t *testing.T) {
	for _, v := range sb.Presets() {
		data := sb.Must(os.ReadFile("testdata/saves/v1/" + v.Name() + ".json"))
		g := sb.Must(sb.Load(bytes.NewReader(data)))
		testutil.Same(t, "variant", g.Variant(), v)
		testutil.Same(t, v.Name()+" as told", transcript(g), string(sb.Must(os.ReadFile("testdata/saves/v1/"+v.Name()+".txt"))))
		testutil.Same(t, v.Name()+" saved again", string(saved(g)), string(data))
	}
}

func transcript(g *sb.Game) string {
	var text strings.Builder
	for report := range g.Steps() {
		fmt.Fprintln(&text, report)
	}
	return text.String()
}

func TestGame_Save_ClassicIsUnder8KiB(t *testing.T) {
	if size := len(saved(classicScript().finished())); size > 8<<10 {
		t.Errorf("%d bytes", size)
	}
}

func TestLoad_NamesTheCauseAndThePlace(t *testing.T) {
	g := classicGame()
	for _, move := range []string{"1 A1", "1 B2", "2 E5"} {
		sb.Must(g.Play(scriptedMove(move)))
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
		testutil.Refused(t, testutil.ErrorOf(load(strings.Replace(good, test.old, test.new, 1))), test.sentinel, test.words)
	}
	testutil.Same(t, "as Windows saves it", sb.Must(load("\ufeff"+strings.ReplaceAll(good, "\n", "\r\n"))), g)
	testutil.Refused(t, testutil.ErrorOf(sb.Load(iotest.ErrReader(fs.ErrPermission))), fs.ErrPermission)
}

// spaces never ends, and counts what was read of it.
type spaces struct{ read int }

func (s *spaces) Read(p []byte) (int, error) {
	copy(p, bytes.Repeat([]byte(" "), len(p)))
	s.read += len(p)
	return len(p), nil
}

func TestLoad_StopsReadingAtTheLimit(t *testing.T) {
	var save, rules spaces
	testutil.Refused(t, testutil.ErrorOf(sb.Load(&save)), sb.ErrLimit, "8 MiB")
	testutil.Refused(t, testutil.ErrorOf(sb.LoadVariant(&rules)), sb.ErrLimit, "1 MiB")
	testutil.Same(t, "bytes read", []int{save.read, rules.read}, []int{sb.MaxSaveBytes + 1, sb.MaxTextBytes + 1})
}

func TestLoad_CustomHooksNeedTheirVariant(t *testing.T) {
	g := flownGame(t)
	text := string(saved(g))
	moved := g.Variant().Rules()
	moved.Placement = islands{cells("D4")}
	testutil.Refused(t, testutil.ErrorOf(load(text)), sb.ErrCustomRule, `"islands"`)
	testutil.Refused(t, testutil.ErrorOf(load(text, nil, variant(moved))), sb.ErrCustomRule, `"islands"`)
	testutil.Same(t, "game", sb.Must(load(text, sb.Classic(), variant(g.Variant().Rules()))), g)
}

func TestVariant_Save_NearTheLimit(t *testing.T) {
	testutil.Long(t)
	v := variant(sb.Rules{Placement: islands{slices.Repeat(cells("A1"), sb.MaxTextBytes/6)}})
	var file bytes.Buffer
	testutil.Refused(t, v.Save(&file), nil)
	testutil.Same(t, "variant", sb.Must(sb.LoadVariant(&file, v)), v)
}

func TestLoadVariant_AsPeopleWriteIt(t *testing.T) {
	read := func(text string) (*sb.Variant, error) { return sb.LoadVariant(strings.NewReader(text)) }
	testutil.Same(t, "all classic", sb.Must(read(`{"name": "classic"}`)), sb.Classic())
	testutil.Same(t, "short", sb.Must(read(`{"scheme": "Cyrillic", "turns": {"name": "salvo", "params": {"shots": 3}},
		"fleet": [{"size": 2, "count": 1}, {"role": "mine", "count": 2, "effect": "miss-turn"}]}`)),
		variant(sb.Rules{Scheme: sb.Cyrillic, Turns: sb.Salvo{Shots: 3}, Fleet: with(sb.Ships(2), sb.Class{Role: sb.Mine, Count: 2, Effect: sb.MissTurn{}})}))

	testutil.Refused(t, testutil.ErrorOf(read("{\n\"widht\": 8}")), sb.ErrSyntax, "line 2", "widht")
	testutil.Refused(t, testutil.ErrorOf(read("{\"fleet\": [\n{\"size\": 1, \"cuont\": 1}]}")), sb.ErrSyntax, "line 2", "cuont")
	testutil.Refused(t, testutil.ErrorOf(read("{\"fleet\": [\n{\"cuont\": 1},\n{\"cuont\": 1}]}")), sb.ErrSyntax, "line 2", "cuont")
	testutil.Refused(t, testutil.ErrorOf(read("{\"width\": 8,\n\"width\": 9}")), sb.ErrSyntax, "line 2", "twice")
	testutil.Refused(t, testutil.ErrorOf(read("{\n\"width\": 8,\n}")), sb.ErrSyntax, "line 3")
	testutil.Refused(t, testutil.ErrorOf(read(`{"turns": "dying-shot"}`)), sb.ErrRules, "Turns", "salvo-per-ship")
	testutil.Refused(t, testutil.ErrorOf(read(`{"turns": {"name": "salvo", "params": {"shoots": 3}}}`)), sb.ErrSyntax, "Turns", "shoots")
	testutil.Refused(t, testutil.ErrorOf(read(`{"turns": {"nome": "salvo"}}`)), sb.ErrSyntax, "nome")
	testutil.Refused(t, testutil.ErrorOf(read(`{"turns": "salvo"}`)), sb.ErrRules, "at least one shot")
	testutil.Refused(t, testutil.ErrorOf(read(`{"fleet": []}`)), sb.ErrRules, "no ship")
	testutil.Refused(t, testutil.ErrorOf(read(`{"name": "caf`+"\xe9"+`"}`)), sb.ErrSyntax, "UTF-8")
	testutil.Refused(t, testutil.ErrorOf(read(`null`)), sb.ErrSyntax)
	testutil.Refused(t, json.Unmarshal([]byte(`{}`), sb.Classic()), sb.ErrArgument, "immutable")
}

func FuzzLoad(f *testing.F) {
	for _, s := range allScenes() {
		f.Add(saved(s.play(f)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := sb.Load(bytes.NewReader(data))
		if err != nil {
			testutil.Refused(t, err, details(err).Err)
			return
		}
		testutil.Same(t, "game", sb.Must(sb.Load(bytes.NewReader(saved(g)))), g)
	})
}

func FuzzLoadVariant(f *testing.F) {
	for _, v := range sb.Presets() {
		f.Add(sb.Must(json.Marshal(v)))
	}
	f.Add([]byte(`{"scheme":"letters:море","width":4,"turns":{"name":"salvo","params":{"shots":2}},"fleet":[{"count":1,"outlines":[["A1","B2"]]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := sb.LoadVariant(bytes.NewReader(data))
		if err != nil {
			testutil.Refused(t, err, details(err).Err)
			return
		}
		testutil.Same(t, "variant", sb.Must(sb.LoadVariant(bytes.NewReader(sb.Must(json.Marshal(v))))), v)
		if b, err := sb.RandomBoard(v, testutil.Rand(1)); err == nil {
			sb.Must(sb.NewGame(b, b))
		} else if !errors.Is(err, sb.ErrNoRoom) {
			testutil.Refused(t, err, sb.ErrGaveUp)
		}
	})
}

func TestSide_Save_RoundTripAtEveryMessage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pair, rng := drawSidePair(t)
		pair.playOn(t, rapid.IntRange(0, 60).Draw(t, "moves before"), rng)
		pair.reload = true
		pair.playOn(t, 5, rng)
	})
}

// goldenSide is the second player's, after a mine, a disclosure and flights on
// both boards, while its dying shot awaits an answer.
func goldenSide(t testing.TB) *sb.Side {
	v := sb.Must(sb.NewVariant(sb.Rules{Name: "golden", Width: 6, Height: 6, Fleet: sb.Fleet{
		{Name: "dutchman", Size: 3, Count: 1, Shape: sb.Joined, Moves: true},
		{Role: sb.Mine, Count: 1},
		{Role: sb.Submarine, Count: 1},
	}}))
	b := sb.NewBoard(v)
	if err := errors.Join(b.Place("dutchman", sideCells("A1 B1 C2")...), b.Place("mine", sideCells("F1")...), b.Place("submarine", sideCells("F6")...)); err != nil {
		t.Fatal(err)
	}
	pair := newSidePair(b, b)
	pair.reload = true
	for _, cells := range []string{"F1", "A1", "B1", "", "D4", "A1", "A5 B6"} {
		pair.play(t, pair.referee.Turn().Move(sideCells(cells)...))
	}
	shot, _, _ := pair.sides[sb.First].Play(firstShoots("F6"))
	if _, _, err := pair.sides[sb.Second].Receive(shot[0]); err != nil {
		t.Fatal(err)
	}
	return pair.sides[sb.Second]
}

// The file is never written again: every later version must load it.
func goldenSideSave() string { return string(sb.Must(os.ReadFile("testdata/side-v1.json"))) }

func TestLoadSide_GoldenSave(t *testing.T) {
	golden, want := goldenSideSave(), goldenSide(t)
	for _, text := range []string{golden, "\ufeff" + strings.ReplaceAll(golden, "\n", "\r\n")} {
		if side, err := sb.LoadSide(strings.NewReader(text)); err != nil || !side.Equal(want) || side.Turn().Action != sb.Answer {
			t.Errorf("got %v and %v, want %v", side, err, want)
		}
	}
}

func TestLoadSide_NamesTheCauseAndThePlace(t *testing.T) {
	golden := goldenSideSave()
	edit := func(old, edited string) string { return strings.Replace(golden, old, edited, 1) }
	for _, c := range []struct {
		name, text string
		want       error
		says       string
	}{
		{"cut off", golden[:len(golden)/2], sb.ErrSyntax, "cut off"},
		{"newer", edit(`"version": 1`, `"version": 2, "news": 1`), sb.ErrVersion, "version 2"},
		{"a game's", string(saved(smallSidePair().referee)), sb.ErrSyntax, "seabattle-game"},
		{"misspelt", edit(`"flights"`, `"flihgts"`), sb.ErrSyntax, "flihgts"},
		{"too long", golden + strings.Repeat(" ", sb.MaxSaveBytes), sb.ErrLimit, "8 MiB"},
		{"no seat", edit(`"player": "second"`, `"player": "nobody"`), sb.ErrArgument, "player"},
		{"illegal board", edit(`"F1"`, `"C1"`), sb.ErrTouching, "board"},
		{"another board", edit(`"F1"`, `"F2"`), sb.ErrContradiction, "message 2"},
		{"illegal flight", edit(`"A5 B6"`, `"A5 C6"`), sb.ErrShape, "message 11"},
		{"a flight too few", edit(`"A5 B6"`, ``), sb.ErrSyntax, "flight 1 is missing"},
		{"a flight too many", edit(`"A5 B6"`, `"A5 B6", ""`), sb.ErrSyntax, "missing at the end"},
		{"out of order", edit(`"n": 2`, `"n": 3`), sb.ErrSequence, "message 3"},
		{"a reply lost", golden[:strings.LastIndex(golden, ",\n  {")] + "]}", sb.ErrSyntax, "missing at the end"},
	} {
		if _, err := sb.LoadSide(strings.NewReader(c.text)); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q with %q", c.name, err, c.want, c.says)
		}
	}
}

func FuzzLoadSide(f *testing.F) {
	f.Add([]byte(goldenSideSave()))
	f.Add(savedSide(smallSidePair().sides[sb.First]))
	f.Fuzz(func(t *testing.T, data []byte) {
		side, err := sb.LoadSide(bytes.NewReader(data))
		if err != nil {
			return
		}
		if again, err := sb.LoadSide(bytes.NewReader(savedSide(side))); err != nil || !again.Equal(side) {
			t.Fatalf("what loaded does not save and load again: %v", err)
		}
	})
}

func TestLoadView_BringsTheHooks(t *testing.T) {
	g := flownGame(t)
	data := sb.Must(json.Marshal(g.View(sb.Second)))
	testutil.Refused(t, testutil.ErrorOf(sb.LoadView(bytes.NewReader(data))), sb.ErrCustomRule, "islands")
	view := sb.Must(sb.LoadView(bytes.NewReader(data), g.Variant()))
	testutil.Same(t, "view", view, g.View(sb.Second))
	testutil.Refused(t, view.Check(g.Turn().Move(sb.MustParseCoord("C3"))), sb.ErrForbidden, "island")
	testutil.Refused(t, sb.NewBoard(view.Variant()).Check("", cells("C3-C5")...), sb.ErrForbidden, "island")
}

// timed has parameters that tools respell, and fields that JSON changes harmlessly.
type timed struct {
	Name   string
	Weight float64
	Start  time.Time
	Extra  []int `json:",omitempty"`
}

func (timed) Judge(sb.Record) sb.Verdict { return sb.Verdict{} }

func TestLoadVariant_ComparesParametersByValue(t *testing.T) {
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(sb.Rules{Ending: timed{Start: time.Now(), Extra: []int{}}})), nil)
	v := variant(sb.Rules{Ending: timed{Name: "я<", Weight: 1500, Start: time.Date(2020, 1, 2, 0, 0, 0, 0, time.FixedZone("MSK", 3*3600))}})
	file := `{"ending": {"params": {"Weight": 1.50e3, "Start": "2020-01-02T00:00:00+03:00", "Name": "\u044f<"}, "custom": true, "name": "timed"}}`
	testutil.Same(t, "loaded", string(sb.Must(json.Marshal(sb.Must(sb.LoadVariant(strings.NewReader(file), v))))), string(sb.Must(json.Marshal(v))))
	testutil.Refused(t, sb.NewChart(v).UnmarshalJSON([]byte(`{"rules":`+file+`,"events":[]}`)), nil)

	testutil.Refused(t, testutil.ErrorOf(sb.LoadVariant(strings.NewReader(`{"width": 9,`+file[1:]), v)), sb.ErrCustomRule, `passed in "width"`)
	other := strings.Replace(file, "1.50e3", "1501", 1)
	testutil.Refused(t, testutil.ErrorOf(sb.LoadVariant(strings.NewReader(other), v)), sb.ErrCustomRule, "only the parameters", "1501", "1500")
	testutil.Refused(t, sb.NewChart(v).UnmarshalJSON([]byte(`{"rules":`+other+`,"events":[]}`)), sb.ErrRules, "only the parameters")
}

func TestLoad_GoldenHouseSaves(t *testing.T) {
	for _, v := range sb.HousePresets() {
		data := sb.Must(os.ReadFile("testdata/saves/house/" + v.Name() + ".json"))
		g := sb.Must(sb.Load(bytes.NewReader(data)))
		testutil.Same(t, v.Name(), g.Variant(), v)
		testutil.Same(t, v.Name()+" saved again", string(saved(g)), string(data))
		testutil.Same(t, v.Name()+" events", eventLines(g), string(sb.Must(os.ReadFile("testdata/saves/house/"+v.Name()+".txt"))))
	}
}

func eventLines(g *sb.Game) (text string) {
	for e := range g.Events() {
		text += e.String() + "\n"
	}
	return text
}
