package seabattle_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/iotest"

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
		resumed := g.Clone()
		rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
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
		told := string(sb.Must(os.ReadFile("testdata/saves/v1/" + v.Name() + ".txt")))
		testutil.Same(t, v.Name()+" as told", transcript(g), told)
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
		_, err := load(strings.Replace(good, test.old, test.new, 1))
		testutil.Refused(t, err, test.sentinel, test.words)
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

func FuzzLoad(f *testing.F) {
	for _, s := range allScenes() {
		f.Add(saved(s.play(f)))
	}
	addDesignersFiles(f, ".save.json")
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := sb.Load(bytes.NewReader(data))
		if err != nil {
			testutil.Refused(t, err, details(err).Err)
			return
		}
		testutil.Same(t, "game", sb.Must(sb.Load(bytes.NewReader(saved(g)))), g)
	})
}

func TestLoad_GoldenHouseSaves(t *testing.T) {
	for _, v := range sb.HousePresets() {
		data := sb.Must(os.ReadFile("testdata/saves/house/" + v.Name() + ".json"))
		g := sb.Must(sb.Load(bytes.NewReader(data)))
		testutil.Same(t, v.Name(), g.Variant(), v)
		testutil.Same(t, v.Name()+" saved again", string(saved(g)), string(data))
		told := string(sb.Must(os.ReadFile("testdata/saves/house/" + v.Name() + ".txt")))
		testutil.Same(t, v.Name()+" events", eventLines(g), told)
	}
}

func eventLines(g *sb.Game) (text string) {
	for e := range g.Events() {
		text += e.String() + "\n"
	}
	return text
}
