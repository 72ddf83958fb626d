package bot_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func jsonOf(memory *bot.Memory) string { return string(seabattle.Must(json.Marshal(memory))) }

func TestMemory_LearnKeepsTheBoardAndTheSearch(t *testing.T) {
	v := variantOf(seabattle.Rules{Width: 4, Height: 3, Fleet: seabattle.Ships(2, 1)})
	mine := seabattle.Must(seabattle.ParseBoard(v, "A1-B1, D3"))
	theirs := seabattle.Must(seabattle.ParseBoard(v, "D1-D2, A3"))
	g := seabattle.Must(seabattle.NewGame(theirs, mine))
	for _, name := range []string{"A1", "B1", "C3"} { // B1 only finishes a ship
		seabattle.Must(g.Fire(seabattle.First, seabattle.MustParseCoord(name)))
	}
	var memory, blind bot.Memory
	testutil.Refused(t, memory.Learn(g.View(seabattle.Second)), seabattle.ErrNotOver)
	seabattle.Must(g.Play(seabattle.Move{Player: seabattle.First, Action: seabattle.Resign}))
	testutil.Same(t, "error", memory.Learn(seabattle.Must(g.Reveal(seabattle.Second))), nil)
	golden := seabattle.Must(os.ReadFile("testdata/v1/memory.json"))
	testutil.Same(t, "JSON", jsonOf(&memory), strings.TrimSpace(string(golden)))

	var read bot.Memory
	testutil.Same(t, "error", json.Unmarshal(golden, &read), nil)
	testutil.Same(t, "JSON read back", jsonOf(&read), jsonOf(&memory))

	testutil.Same(t, "error", blind.Learn(g.View(seabattle.Second)), nil)
	if text := jsonOf(&blind); strings.Contains(text, "boards") || blind.Games() != 1 {
		t.Errorf("with no board shown it learned %s", text)
	}
}

func TestMemory_StaysSmallAndCopiesAreSnapshots(t *testing.T) {
	var memory, early bot.Memory
	var then string
	for n := range 30 {
		first, second := computer(bot.Hunter, n), computer(bot.Hunter, -n)
		g := seabattle.Must(bot.Play(t.Context(), seabattle.Classic(), first, second))
		testutil.Same(t, "error", memory.Learn(seabattle.Must(g.Reveal(seabattle.First))), nil)
		if n == 2 {
			early = memory
			board := seabattle.Must(seabattle.RandomBoard(seabattle.Classic(), seed(n)))
			testutil.Same(t, "error", early.LearnBoard(board), nil)
			then = jsonOf(&early)
		}
	}
	testutil.Same(t, "the copy", jsonOf(&early), then)
	if size := len(jsonOf(&memory)); memory.Games() != 20 || size > 8<<10 {
		t.Errorf("%d games in %d bytes", memory.Games(), size)
	}
}

func TestMemory_BadCallsAreRefused(t *testing.T) {
	var memory bot.Memory
	var none *bot.Memory
	v := seabattle.Classic()
	testutil.Refused(t, memory.Learn(seabattle.View{}), seabattle.ErrArgument, "seat")
	testutil.Refused(t, memory.LearnBoard(nil), seabattle.ErrArgument, "board")
	testutil.Refused(t, memory.LearnBoard(seabattle.NewBoard(v)), seabattle.ErrIncomplete)
	testutil.Refused(t, memory.LearnShots(nil), seabattle.ErrArgument, "chart")
	complete := seabattle.Must(seabattle.RandomBoard(v, seed(1)))
	testutil.Refused(t, none.LearnBoard(complete), seabattle.ErrArgument, "nil")
	testutil.Refused(t, none.LearnShots(seabattle.NewChart(v)), seabattle.ErrArgument, "nil")
	testutil.Refused(t, none.UnmarshalJSON([]byte("{}")), seabattle.ErrArgument, "nil")
	testutil.Same(t, "games", memory.Games()+none.Games(), 0)
}

func TestMemory_UnmarshalJSONRefusesAndChangesNothing(t *testing.T) {
	const header = `{"format":"seabattle-memory","version":1,`
	board := func(pieces string) string { return `{"width":4,"height":3,"pieces":[` + pieces + `]}` }
	var memory bot.Memory
	testutil.Same(t, "error", json.Unmarshal([]byte(header+`"boards":[`+board(`"A1"`)+`]}`), &memory), nil)
	before := jsonOf(&memory)
	for _, tt := range []struct {
		text  string
		want  error
		names string
	}{
		{`{}`, seabattle.ErrSyntax, "format"},
		{`{"format":"seabattle-game","version":1,"moves":[]}`, seabattle.ErrSyntax, "seabattle-game"},
		{`{"format":"seabattle-memory","version":2,"new":1}`, seabattle.ErrVersion, "2"},
		{header + `"games":1}`, seabattle.ErrSyntax, "games"},
		{header + `"boards":[` + board(`"E1"`) + `]}`, seabattle.ErrOffBoard, "boards[0]"},
		{header + `"boards":[` + board(`"A1","A1 B1"`) + `]}`, seabattle.ErrOverlap, "A1"},
		{header + `"boards":[` + board(`""`) + `]}`, seabattle.ErrCellCount, "empty"},
		{header + `"boards":[` + board(``) + `]}`, seabattle.ErrIncomplete, "no pieces"},
		{
			header + `"boards":[` + strings.Repeat(board(`"A1"`)+",", 20) + board(`"A1"`) + `]}`,
			seabattle.ErrLimit, "20",
		},
		{header + `"searches":[{"width":65,"height":1,"tried":"A1"}]}`, seabattle.ErrLimit, "65×1"},
		{header + `"searches":[{"width":4,"height":4,"tried":"A1 what"}]}`, seabattle.ErrSyntax, "searches[0]"},
	} {
		testutil.Refused(t, json.Unmarshal([]byte(tt.text), &memory), tt.want, tt.names)
	}
	testutil.Same(t, "error for null", memory.UnmarshalJSON([]byte("null")), nil)
	testutil.Same(t, "the memory", jsonOf(&memory), before)
}

func TestMemory_HidesFromAFixedSearch(t *testing.T) {
	const games = 20
	v, memory := withNoReply(seabattle.Classic()), new(bot.Memory)
	// The opponent fires in reading order, at every cell that could hold a ship.
	search := func(memory *bot.Memory, n int) (chart *seabattle.Chart, shots int) {
		hider := bot.New(bot.Config{Placement: bot.Mixed, Memory: memory}, seed(n))
		board := seabattle.Must(hider.Place(t.Context(), v))
		target, chart := seabattle.Must(seabattle.NewTarget(board)), seabattle.NewChart(v)
		for at := range chart.Cells() {
			if chart.ShipsLeft() > 0 && chart.At(at).Mark == seabattle.Unknown {
				testutil.Same(t, "error", chart.Note(seabattle.Must(target.Fire(at))), nil)
				shots++
			}
		}
		return chart, shots
	}
	gained := 0
	for n := range games {
		chart, plain := search(nil, n)
		if n < 10 {
			testutil.Same(t, "error", memory.LearnShots(chart), nil)
			continue
		}
		_, informed := search(memory, n)
		gained += informed - plain
	}
	if gained < 20 {
		t.Errorf("ten boards hidden with a memory cost only %d shots more", gained)
	}
}

func TestMemory_FindsABoardThatIsUsedAgain(t *testing.T) {
	v, memory := withNoReply(seabattle.Classic()), new(bot.Memory)
	board := seabattle.Must(seabattle.RandomBoard(v, seed(1)))
	// One computer, which must notice that its memory has grown.
	expert := bot.New(bot.Config{Level: bot.Expert, Memory: memory}, seed(1))
	seabattle.Must(expert.Aim(t.Context(), seabattle.NewChart(v), 1))
	for range 3 {
		testutil.Same(t, "error", memory.LearnBoard(board), nil)
	}
	if shots := len(sink(expert, board)); shots > 24 {
		t.Errorf("it took %d shots to hit 20 known decks", shots)
	}
}

func TestMemory_LearnsAHabit(t *testing.T) {
	v, memory := seabattle.Classic(), new(bot.Memory)
	hider := bot.New(bot.Config{Placement: bot.AwayFromCorners}, seed(1))
	for range 10 {
		testutil.Same(t, "error", memory.LearnBoard(seabattle.Must(hider.Place(t.Context(), v))), nil)
	}
	expert := bot.New(bot.Config{Level: bot.Expert, Memory: memory}, seed(1))
	for _, at := range seabattle.Must(expert.Aim(t.Context(), seabattle.NewChart(v), 40)) {
		if min(at.Col, 9-at.Col) < 2 && min(at.Row, 9-at.Row) < 2 {
			t.Errorf("it fired at %v, in a corner", at)
		}
	}
}

func TestMemory_OfOtherRulesDoesNoHarm(t *testing.T) {
	memory := new(bot.Memory)
	for _, name := range []string{"carrier", "milton-bradley", "minefield", "mines"} {
		first, second := computer(bot.Hunter, 1), computer(bot.Hunter, 2)
		g := seabattle.Must(bot.Play(t.Context(), seabattle.MustPreset(name), first, second))
		testutil.Same(t, "error", memory.Learn(seabattle.Must(g.Reveal(seabattle.First))), nil)
	}
	expert := bot.New(bot.Config{Level: bot.Expert, Memory: memory}, seed(1))
	g := seabattle.Must(bot.Play(t.Context(), seabattle.MustPreset("torpedo-boats"), expert, computer(bot.Random, 1)))
	outcome, _ := g.Outcome()
	testutil.Same(t, "outcome", outcome, seabattle.Outcome{Winner: seabattle.First, Reason: seabattle.FleetSunk})
}
