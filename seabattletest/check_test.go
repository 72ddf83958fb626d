package seabattletest_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func TestPresetsKeepTheInvariants(t *testing.T) {
	for _, v := range append(sb.Presets(), sb.HousePresets()...) {
		if err := seabattletest.Check(v, &seabattletest.Options{Games: 2}); err != nil {
			t.Errorf("%v: %v", v, err)
		}
	}
}

func TestGeneratedVariantsKeepTheInvariants(t *testing.T) {
	for name, variants := range map[string]*rapid.Generator[*sb.Variant]{"traditional": seabattletest.Variants(), "custom": seabattletest.CustomVariants(), "house": seabattletest.HouseVariants()} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			v := variants.Draw(t, "variant")
			if err := seabattletest.Check(v, &seabattletest.Options{Games: 2, Seed: rapid.Uint64().Draw(t, "seed")}); err != nil {
				rules, _ := v.MarshalJSON()
				t.Fatalf("%v\n%s", err, rules)
			}
		}))
	}
}

func TestGeneratedGamesReachEveryKindOfTurnAndEvent(t *testing.T) {
	turns, events := map[sb.Action]bool{}, map[sb.EventKind]bool{}
	for seed := range 400 {
		g := seabattletest.Games(seabattletest.Variants().Example(seed)).Example(seed)
		turns[g.Turn().Action] = true
		for e := range g.Events() {
			events[e.Kind] = true
		}
	}
	if len(turns) != 4 || len(events) != 6 {
		t.Errorf("turns %v, events %v", turns, events)
	}
}

// calls is the state that the broken hooks keep behind the engine's back.
var calls int

type moodyPlacement struct{}

func (moodyPlacement) CheckPlacement(*sb.Variant, sb.Piece) error {
	if calls++; calls%7 == 0 {
		return errors.New("not now")
	}
	return nil
}

type nowhere struct{}

func (nowhere) CheckPlacement(*sb.Variant, sb.Piece) error { return errors.New("no") }

type fragilePlacement struct{}

func (fragilePlacement) CheckPlacement(_ *sb.Variant, p sb.Piece) error {
	_ = make([]bool, 50)[p.Cells[0].Row*10]
	return nil
}

type moodyTurns struct{}

func (moodyTurns) NextTurn(r sb.Record) (sb.Player, int) {
	calls++
	p, _ := sb.OneShotEach{}.NextTurn(r)
	return p, 1 + calls%3
}

type shotsRunOut struct{}

func (shotsRunOut) NextTurn(r sb.Record) (sb.Player, int) {
	p, _ := sb.OneShotEach{}.NextTurn(r)
	return p, r.ShipsLeft(p) - 1
}

type badWinner struct{}

func (badWinner) Judge(r sb.Record) sb.Verdict {
	return sb.Verdict{Over: r.Hits(sb.First) > 3, Winner: 7}
}

type negativePenalty struct{}

func (negativePenalty) React(sb.Record, sb.Player, sb.Shot) sb.Reaction {
	return sb.Reaction{MissTurns: -1}
}

// alternateOpener tells games apart by something that was never said aloud.
type alternateOpener struct{}

func (alternateOpener) NextTurn(r sb.Record) (sb.Player, int) {
	if r.LastVolley().Player == sb.Nobody {
		calls++
		return sb.First + sb.Player(calls/openerPatience%2), 1
	}
	return sb.OneShotEach{}.NextTurn(r)
}

var openerPatience int

func TestCheckFindsBrokenRules(t *testing.T) {
	for _, test := range []struct {
		rules      sb.Rules
		kind, want string
	}{
		{sb.Rules{Placement: moodyPlacement{}}, "placement", ""},
		{sb.Rules{Placement: nowhere{}}, "placement", "no room"},
		{sb.Rules{Placement: fragilePlacement{}}, "placement", "panic"},
		{sb.Rules{Width: 6, Height: 6}, "placement", "no room"},
		{sb.Rules{Turns: moodyTurns{}}, "game", "not pure"},
		{sb.Rules{Turns: shotsRunOut{}}, "game", `"shotsRunOut" gave 0 shots`},
		{sb.Rules{Ending: badWinner{}}, "game", `"badWinner" gave the game to`},
		{sb.Rules{Fleet: sb.Fleet{{Size: 2, Count: 1, Effect: negativePenalty{}}}}, "game", `"negativePenalty"`},
	} {
		v, err := sb.NewVariant(test.rules)
		if err != nil {
			t.Fatal(err)
		}
		if err = seabattletest.Check(v, nil); err == nil || !strings.HasPrefix(err.Error(), test.kind) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v, want %s: …%s", test.rules, err, test.kind, test.want)
		}
	}
}

func TestCheckFindsTwinGamesThatDiffer(t *testing.T) {
	v, err := sb.NewVariant(sb.Rules{Width: 4, Height: 4, Fleet: sb.Ships(2), Turns: alternateOpener{}})
	if err != nil {
		t.Fatal(err)
	}
	// Count the games that one round starts, then let the last of them, a twin, open otherwise.
	one := &seabattletest.Options{Games: 1}
	calls, openerPatience = 0, 1000
	if err := seabattletest.Check(v, one); err != nil {
		t.Fatal(err)
	}
	calls, openerPatience = 0, calls
	if err := seabattletest.Check(v, one); err == nil || !strings.HasPrefix(err.Error(), "secrecy") {
		t.Errorf("got %v, want a breach of secrecy", err)
	}
}

func TestCheckRefusesBadArguments(t *testing.T) {
	if err := seabattletest.Check(nil, nil); !errors.Is(err, sb.ErrArgument) {
		t.Errorf("no variant: %v", err)
	}
	if seabattletest.Check(sb.Classic(), &seabattletest.Options{Games: -1}) == nil {
		t.Error("-1 games were played")
	}
}
