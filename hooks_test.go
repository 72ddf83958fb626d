package seabattle_test

import (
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
		"no shots": {sb.Rules{
			Fleet: ship,
			Turns: laterTurn{Player: 1},
		}, void + `turn rule \laterTurn\ gave 0 shots | over`},
		"a turn for nobody": {
			sb.Rules{Fleet: ship, Turns: laterTurn{Shots: 1}},
			void + `turn rule \laterTurn\ gave the turn to nobody | over`,
		},
		"turn rule panics": {sb.Rules{
			Fleet: ship,
			Turns: laterTurn{Panics: true},
		}, void + `turn rule \laterTurn\ panicked: oops | over`},
		"too many shots": {sb.Rules{
			Fleet: ship,
			Turns: laterTurn{Player: 1, Shots: 1000},
		}, "1 A1 => first fired A1 hit | 1 shoots 35"},
		"no such winner": {sb.Rules{
			Fleet:  ship,
			Ending: noSuchWinner{},
		}, void + `end rule \noSuchWinner\ gave the game to player(9) | over`},
		"end rule panics": {sb.Rules{
			Fleet:  ship,
			Ending: fixedEnding{Panics: true},
		}, void + `end rule \fixedEnding\ panicked: oops | over`},
		"an early end": {
			sb.Rules{Fleet: ship, Ending: fixedEnding{Verdict: sb.Verdict{Over: true, Winner: sb.Second, Why: "time"}}},
			"1 A1 => first fired A1 hit; second wins: by-rule time | over",
		},
		"a sunk fleet outranks the end rule": {
			sb.Rules{Fleet: ship, Turns: sb.Salvo{Shots: 2}, Ending: fixedEnding{Verdict: sb.Verdict{Over: true}}},
			"1 A1 B1 => first fired A1 hit; first fired B1 sunk destroyer; first wins: fleet-sunk | over",
		},
		"effect panics": {
			withEffect(fixedEffect{Panics: true}),
			voidEffect + `fixedEffect\ of the \destroyer\ panicked: oops | over`,
		},
		"endless penalty": {
			withEffect(fixedEffect{Reaction: sb.Reaction{MissTurns: 101}}),
			voidEffect + `fixedEffect\ of the \destroyer\ asked for 101 missed turns | over`,
		},
		"no such secret": {
			withEffect(noSuchSecret{}),
			voidEffect + `noSuchSecret\ of the \destroyer\ asked for secret(9) | over`,
		},
		"a hit that ends the turn": {
			withEffect(fixedEffect{Reaction: sb.Reaction{EndsTurn: true}}),
			"1 A1 => first fired A1 hit destroyer | 2 shoots 1",
		},
		"a hit that costs a turn": {
			withEffect(fixedEffect{Reaction: sb.Reaction{MissTurns: 1}}),
			"1 A1 => first fired A1 hit destroyer | 2 shoots 1",
		},
		"return fire is clipped, and sets off ships' return fire": {
			withEffect(fixedEffect{Reaction: sb.Reaction{FireBack: append(cells("G1 A1 A1 F6"), sb.Coord{Row: -1})}}),
			"1 A1 => first fired A1 hit destroyer; second fired-back A1 hit destroyer; " +
				"second fired-back F6 miss; first fired-back F6 miss | 1 shoots 1",
		},
		"return fire costs its owner no penalty": {
			withEffect(fixedEffect{Reaction: sb.Reaction{FireBack: cells("A1"), Disclose: sb.ShipCell}}),
			"1 A1 => first fired A1 hit destroyer; second fired-back A1 hit destroyer | 1 discloses ship\n" +
				"1 disclose B1 => first disclosed ship B1 | 1 shoots 1",
		},
		"a long ship's dying shot waits for its sinking": {
			withEffect(sb.DyingShot{}),
			"1 A1 => first fired A1 hit destroyer | 1 shoots 1\n" +
				"1 B1 => first fired B1 sunk destroyer; second fired-back B1 hit destroyer; " +
				"first wins: fleet-sunk | over",
		},
	} {
		t.Run(name, func(t *testing.T) { scene{rules: test.rules, first: "A1-B1", script: test.script}.play(t) })
	}
}

func TestEffect_ReturnFireSpendsOtherPieces(t *testing.T) {
	explodes := fixedEffect{Reaction: sb.Reaction{FireBack: cells("C3 F6")}}
	charge := sb.Class{Name: "charge", Role: sb.Other, Count: 1, Effect: explodes}
	scene{
		rules: sb.Rules{Fleet: with(sb.Ships(1), charge)},
		first: "A1, charge:C3",
		script: `
			1 C3 => first fired C3 triggered charge; second fired-back C3 triggered charge;
				second fired-back F6 miss | 2 shoots 1`,
	}.play(t)
}

func TestPlacementRule_JudgesFlights(t *testing.T) {
	scene{
		rules: sb.Rules{Fleet: sb.Fleet{dutchman}, Placement: islands{cells("E5")}},
		first: "A1-C1",
		script: `
			1 A1 => first fired A1 hit dutchman | 2 flies 2
			2 relocate E5 E6 => refused: E5-E6: that is an island`,
	}.play(t)
}

// fragile is a placement rule that panics at one cell.
type fragile struct{ At sb.Coord }

func (f fragile) CheckPlacement(_ *sb.Variant, p sb.Piece) error {
	panicIf(slices.Contains(p.Cells, f.At))
	return nil
}

func TestPlacementRule_APanicIsNamedEverywhere(t *testing.T) {
	named := func(err error) {
		t.Helper()
		testutil.Refused(t, err, sb.ErrHookPanic, `"fragile" panicked: oops`)
	}
	v := variant(sb.Rules{Placement: fragile{cell("J10")}})
	named(sb.NewBoard(v).Place("", cell("J10")))
	named(testutil.ErrorOf(sb.RandomBoard(v, testutil.Rand(1))))
	named(testutil.ErrorOf(sb.NewBoard(v).Positions("cruiser")))
	named(testutil.ErrorOf(sb.NewBoard(v).PositionsSeq("cruiser")))
	named(testutil.ErrorOf(sb.ParseBoard(v, "J10")))
	named(sb.NewBoard(v).UnmarshalJSON([]byte(`{"pieces":[{"class":"torpedo boat","cells":["J10"]}]}`)))
	v = variant(sb.Rules{Width: 3, Height: 1, Fleet: sb.Fleet{dutchman}, Placement: fragile{}})
	named(testutil.ErrorOf(sb.RandomBoard(v, testutil.Rand(1))))

	g := scene{
		rules:  sb.Rules{Width: 4, Height: 1, Fleet: sb.Fleet{dutchman}, Placement: fragile{}},
		first:  "B1-D1",
		script: "1 C1 => first fired C1 hit dutchman | 2 flies 2",
	}.play(t)
	named(testutil.ErrorOf(g.Play(g.Turn().Move(cells("A1 B1")...))))
	named(testutil.ErrorOf(g.View(sb.Second).RandomMove(testutil.Rand(1))))
}
