package seabattle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// fixed hooks return what they hold, or panic.
type (
	fixedEffect struct {
		Reaction sb.Reaction
		Panics   bool
	}
	fixedEnding struct {
		Verdict sb.Verdict
		Panics  bool
	}
	// laterTurn lets First open, and then gives what it holds.
	laterTurn struct {
		Player, Shots int
		Panics        bool
	}
)

func panicIf(panics bool) {
	if panics {
		panic("oops")
	}
}

func (f fixedEffect) React(sb.Record, sb.Player, sb.Shot) sb.Reaction {
	panicIf(f.Panics)
	return f.Reaction
}

func (f fixedEnding) Judge(sb.Record) sb.Verdict {
	panicIf(f.Panics)
	return f.Verdict
}

func (f laterTurn) NextTurn(r sb.Record) (sb.Player, int) {
	if r.LastVolley().Player == sb.Nobody {
		return sb.First, 1
	}
	panicIf(f.Panics)
	return sb.Player(f.Player), f.Shots
}

type noSuchSecret struct{}

func (noSuchSecret) React(sb.Record, sb.Player, sb.Shot) sb.Reaction { return sb.Reaction{Disclose: 9} }

type noSuchWinner struct{}

func (noSuchWinner) Judge(sb.Record) sb.Verdict { return sb.Verdict{Over: true, Winner: 9} }

func TestHooks_DecisionsAndFaults(t *testing.T) {
	ship := sb.Ships(2)
	withEffect := func(e sb.Effect) sb.Rules { return sb.Rules{Fleet: sb.Fleet{{Size: 2, Count: 1, Effect: e}}} }
	const void = "1 A1 => first fired A1 hit; nobody wins: void the "
	const voidEffect = `1 A1 => first fired A1 hit destroyer; nobody wins: void the effect \`
	for name, test := range map[string]struct {
		rules  sb.Rules
		script string
	}{
		"no shots":          {sb.Rules{Fleet: ship, Turns: laterTurn{Player: 1}}, void + `turn rule \laterTurn\ gave 0 shots | over`},
		"a turn for nobody": {sb.Rules{Fleet: ship, Turns: laterTurn{Shots: 1}}, void + `turn rule \laterTurn\ gave the turn to nobody | over`},
		"turn rule panics":  {sb.Rules{Fleet: ship, Turns: laterTurn{Panics: true}}, void + `turn rule \laterTurn\ panicked: oops | over`},
		"too many shots":    {sb.Rules{Fleet: ship, Turns: laterTurn{Player: 1, Shots: 1000}}, "1 A1 => first fired A1 hit | 1 shoots 35"},
		"no such winner":    {sb.Rules{Fleet: ship, Ending: noSuchWinner{}}, void + `end rule \noSuchWinner\ gave the game to player(9) | over`},
		"end rule panics":   {sb.Rules{Fleet: ship, Ending: fixedEnding{Panics: true}}, void + `end rule \fixedEnding\ panicked: oops | over`},
		"an early end": {
			sb.Rules{Fleet: ship, Ending: fixedEnding{Verdict: sb.Verdict{Over: true, Winner: sb.Second, Why: "time"}}},
			"1 A1 => first fired A1 hit; second wins: by-rule time | over",
		},
		"a sunk fleet outranks the end rule": {
			sb.Rules{Fleet: ship, Turns: sb.Salvo{Shots: 2}, Ending: fixedEnding{Verdict: sb.Verdict{Over: true}}},
			"1 A1 B1 => first fired A1 hit; first fired B1 sunk destroyer; first wins: fleet-sunk | over",
		},
		"effect panics":   {withEffect(fixedEffect{Panics: true}), voidEffect + `fixedEffect\ of the \destroyer\ panicked: oops | over`},
		"endless penalty": {withEffect(fixedEffect{Reaction: sb.Reaction{MissTurns: 101}}), voidEffect + `fixedEffect\ of the \destroyer\ asked for 101 missed turns | over`},
		"no such secret":  {withEffect(noSuchSecret{}), voidEffect + `noSuchSecret\ of the \destroyer\ asked for secret(9) | over`},
		"a hit that ends the turn": {
			withEffect(fixedEffect{Reaction: sb.Reaction{EndsTurn: true}}), "1 A1 => first fired A1 hit destroyer | 2 shoots 1",
		},
		"a hit that costs a turn": {
			withEffect(fixedEffect{Reaction: sb.Reaction{MissTurns: 1}}), "1 A1 => first fired A1 hit destroyer | 2 shoots 1",
		},
		"return fire is clipped, and sets off ships' return fire": {
			withEffect(fixedEffect{Reaction: sb.Reaction{FireBack: append(cells("G1 A1 A1 F6"), sb.Coord{Row: -1})}}),
			"1 A1 => first fired A1 hit destroyer; second fired-back A1 hit destroyer; second fired-back F6 miss; first fired-back F6 miss | 1 shoots 1",
		},
		"return fire costs its owner no penalty": {
			withEffect(fixedEffect{Reaction: sb.Reaction{FireBack: cells("A1"), Disclose: sb.ShipCell}}),
			"1 A1 => first fired A1 hit destroyer; second fired-back A1 hit destroyer | 1 discloses ship\n" +
				"1 disclose B1 => first disclosed ship B1 | 1 shoots 1",
		},
		"a long ship's dying shot waits for its sinking": {
			withEffect(sb.DyingShot{}),
			"1 A1 => first fired A1 hit destroyer | 1 shoots 1\n" +
				"1 B1 => first fired B1 sunk destroyer; second fired-back B1 hit destroyer; first wins: fleet-sunk | over",
		},
	} {
		t.Run(name, func(t *testing.T) { scene{rules: test.rules, first: "A1-B1", script: test.script}.play(t) })
	}
}

func TestEffect_ReturnFireSpendsOtherPieces(t *testing.T) {
	charge := sb.Class{Name: "charge", Role: sb.Other, Count: 1, Effect: fixedEffect{Reaction: sb.Reaction{FireBack: cells("C3 F6")}}}
	scene{sb.Rules{Fleet: with(sb.Ships(1), charge)}, "A1, charge:C3", "", `
		1 C3 => first fired C3 triggered charge; second fired-back C3 triggered charge; second fired-back F6 miss | 2 shoots 1`}.play(t)
}

func TestPlacementRule_JudgesFlights(t *testing.T) {
	scene{sb.Rules{Fleet: sb.Fleet{dutchman}, Placement: islands{cells("E5")}}, "A1-C1", "", `
		1 A1 => first fired A1 hit dutchman | 2 flies 2
		2 relocate E5 E6 => refused: E5-E6: that is an island`}.play(t)
}

// stenographer ends the game after move 3, giving as its reason all that a Record says.
type stenographer struct{}

func (stenographer) Judge(r sb.Record) sb.Verdict {
	events := slices.Collect(r.Events())
	why := fmt.Sprint(r.Variant().Width(), r.LastVolley(), len(events), r.ChartOf(sb.Second).At(sb.MustParseCoord("B2")).Mark)
	for _, p := range []sb.Player{sb.First, sb.Second, sb.Nobody} {
		why += fmt.Sprint(" / ", r.ShipsLeft(p), r.PiecesLeft(p, "submarine"), r.ShotsFired(p), r.Hits(p))
	}
	return sb.Verdict{Over: events[len(events)-1].Seq == 3, Why: why}
}

func TestRecord(t *testing.T) {
	scene{sb.Rules{Fleet: with(sb.Ships(3, 1), submarine), Turns: sb.Salvo{Shots: 2}, Ending: stenographer{}}, "D6-F6, A1, submarine:C3", "A1-C1, A6, submarine:F6", `
		1 E3 E4 => first fired E3 miss; first fired E4 miss | 2 shoots 2
		2 E3 E4 => second fired E3 miss; second fired E4 miss | 1 shoots 2
		1 A1 F6 => first fired A1 hit; first fired F6 sunk submarine; second fired-back F6 hit; nobody wins: by-rule 6 {first 2 1 false} 7 clear / 3 1 4 2 / 2 0 2 1 / 0 0 0 0 | over`}.play(t)
}

// wild is a move rule and an answer rule that does what it holds.
type wild struct {
	Planned   sb.Plan
	Telling   sb.Telling
	Questions int // copies of a question about A1
	Refusal   string
	Panics    bool
}

func (w wild) questions() []sb.Question {
	return slices.Repeat([]sb.Question{{Cells: cells("A1")}}, w.Questions)
}

func (w wild) Plan(sb.Record, sb.Move) (sb.Plan, error) {
	if panicIf(w.Panics); w.Refusal != "" {
		return sb.Plan{}, errors.New(w.Refusal)
	}
	w.Planned.Ask = append(w.questions(), w.Planned.Ask...)
	return w.Planned, nil
}

func (w wild) Tell(sb.Record, []sb.Coord) sb.Telling {
	panicIf(w.Panics)
	w.Telling.Ask = append(w.questions(), w.Telling.Ask...)
	return w.Telling
}

func TestMoveRuleAndAnswerRule_DecisionsAndFaults(t *testing.T) {
	fleet := with(sb.Ships(2), mines(1))
	moves := func(w wild) sb.Rules { return armed(fleet, sb.Ability{Name: "x", Stock: 1, Rule: w}) }
	answers := func(w wild) sb.Rules { return sb.Rules{Fleet: fleet, Answering: w} }
	odd := append(cells("B1 G7 B1 A2"), sb.Coord{Col: -1})
	const voidMove, voidAnswer = `1 use x => first used x; nobody wins: void the move rule \wild\ `, `1 A1 => first fired A1 hit; nobody wins: void the answer rule \wild\ `
	for name, test := range map[string]struct {
		rules  sb.Rules
		script string
	}{
		"odd cells are left out": {
			moves(wild{Planned: sb.Plan{Fire: odd, Ask: []sb.Question{{Cells: odd}, {Cells: cells("G7")}}}}),
			"1 use x => first used x; first fired B1 hit; first fired A2 miss; first counted 1 in B1 A2 | 2 shoots 1",
		},
		"a question about nothing":    {moves(wild{Planned: sb.Plan{Ask: []sb.Question{{}}}}), "1 use x => refused: x would reach no cell that is left"},
		"a refusal":                   {moves(wild{Refusal: "no\x1b"}), "1 use x => refused: x: no\ufffd"},
		"the move rule panics":        {moves(wild{Panics: true}), voidMove + "panicked: oops | over"},
		"a million questions":         {moves(wild{Questions: 1_000_000}), voidMove + "asked 1000000 questions, past the limit of 8192 | over"},
		"the answer rule panics":      {answers(wild{Panics: true}), voidAnswer + "panicked: oops | over"},
		"too many questions":          {answers(wild{Questions: 8193, Telling: sb.Telling{Withhold: true}}), voidAnswer + "asked 8193 questions, past the limit of 8192 | over"},
		"a question about no class":   {answers(wild{Telling: sb.Telling{Ask: []sb.Question{{Cells: odd, Class: "yacht"}}}}), voidAnswer + `asked what cannot be answered: the fleet has no \yacht\ | over`},
		"a question about a mine":     {answers(wild{Telling: sb.Telling{Ask: []sb.Question{{Cells: odd, Class: "mine"}}}}), voidAnswer + `asked what cannot be answered: a reading counts ships, and the \mine\ is none | over`},
		"no miss is told if withheld": {answers(wild{Telling: sb.Telling{Withhold: true, IfMiss: []sb.Question{{Cells: odd}}}}), "1 C3 => first fired C3 withheld | 2 shoots 1"},
	} {
		t.Run(name, func(t *testing.T) { scene{rules: test.rules, first: "A1-B1, mine:F6", script: test.script}.play(t) })
	}
}

// fragile is a placement rule that panics at one cell.
type fragile struct{ At sb.Coord }

func (f fragile) CheckPlacement(_ *sb.Variant, p sb.Piece) error {
	panicIf(slices.Contains(p.Cells, f.At))
	return nil
}

func TestPlacementRule_APanicIsNamedEverywhere(t *testing.T) {
	named := func(err error) { t.Helper(); testutil.Refused(t, err, sb.ErrHookPanic, `"fragile" panicked: oops`) }
	v := variant(sb.Rules{Placement: fragile{sb.MustParseCoord("J10")}})
	named(sb.NewBoard(v).Place("", sb.MustParseCoord("J10")))
	named(testutil.ErrorOf(sb.RandomBoard(v, testutil.Rand(1))))
	named(testutil.ErrorOf(sb.NewBoard(v).Positions("cruiser")))
	named(testutil.ErrorOf(sb.NewBoard(v).PositionsSeq("cruiser")))
	named(testutil.ErrorOf(sb.ParseBoard(v, "J10")))
	named(sb.NewBoard(v).UnmarshalJSON([]byte(`{"pieces":[{"class":"torpedo boat","cells":["J10"]}]}`)))
	named(testutil.ErrorOf(sb.RandomBoard(variant(sb.Rules{Width: 3, Height: 1, Fleet: sb.Fleet{dutchman}, Placement: fragile{}}), testutil.Rand(1))))

	g := scene{sb.Rules{Width: 4, Height: 1, Fleet: sb.Fleet{dutchman}, Placement: fragile{}}, "B1-D1", "", "1 C1 => first fired C1 hit dutchman | 2 flies 2"}.play(t)
	named(testutil.ErrorOf(g.Play(g.Turn().Move(cells("A1 B1")...))))
	named(testutil.ErrorOf(g.View(sb.Second).RandomMove(testutil.Rand(1))))
}

type (
	badName  struct{ sb.OneShotEach }
	badJSON  struct{ sb.OneShotEach }
	withheld struct {
		sb.OneShotEach
		Nested struct{ secret int }
	}
	loose struct {
		sb.OneShotEach
		Value any
	}
)

func (badName) HookName() string             { panic("oops") }
func (badJSON) MarshalJSON() ([]byte, error) { panic("oops") }

func TestNewVariant_SaysWhyAHookCannotBeStored(t *testing.T) {
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(sb.Rules{Turns: badName{}})), sb.ErrHookPanic, `Turns: the hook "badName" panicked: oops`)
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(sb.Rules{Turns: badJSON{}})), sb.ErrHookPanic, `"badJSON" panicked: oops`)
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(sb.Rules{Turns: badName{}})), sb.ErrHookPanic)
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(sb.Rules{Turns: withheld{Nested: struct{ secret int }{1}}})), sb.ErrRules, "Nested comes back changed", "export")
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(sb.Rules{Turns: loose{Value: 1}})), sb.ErrRules, "Value is an interface")
}
