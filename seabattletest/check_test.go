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

func TestCheck_PassesThePresets(t *testing.T) {
	testutil.Long(t)
	games := 2
	if testing.Short() {
		games = 1
	}
	for _, v := range append(sb.Presets(), sb.HousePresets()...) {
		t.Run(v.Name(), func(t *testing.T) {
			if v.Width() > 12 {
				testutil.Long(t)
			}
			testutil.Refused(t, seabattletest.Check(v, &seabattletest.Options{Games: games}), nil)
		})
	}
}

func TestCheck_PassesThePresets_Soak(t *testing.T) {
	testutil.Soak(t)
	for _, v := range append(sb.Presets(), sb.HousePresets()...) {
		if err := seabattletest.Check(v, &seabattletest.Options{Games: 30, Seed: 1}); err != nil {
			t.Errorf("%v: %v", v, err)
		}
	}
}

func TestCheck_PassesGeneratedVariants(t *testing.T) {
	for name, variants := range map[string]*rapid.Generator[*sb.Variant]{
		"traditional": seabattletest.Variants(),
		"custom":      seabattletest.CustomVariants(),
		"house":       seabattletest.HouseVariants(),
		"designer":    seabattletest.DesignerVariants(),
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			v := variants.Draw(t, "variant")
			options := &seabattletest.Options{Games: 1, Seed: rapid.Uint64().Draw(t, "seed")}
			if err := seabattletest.Check(v, options); err != nil {
				t.Fatalf("%v\n%s", err, sb.Must(v.MarshalJSON()))
			}
		}))
	}
}

// calls is the state that the broken hooks keep behind the engine's back.
var calls int

type moodyPlacement struct{}

func (moodyPlacement) CheckPlacement(*sb.Variant, sb.Piece) error {
	calls++
	if calls%7 == 0 {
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

type moodyPlan struct{}

func (moodyPlan) Plan(_ sb.Record, m sb.Move) (sb.Plan, error) {
	calls++
	return sb.Plan{Ask: []sb.Question{{Cells: m.Cells}, {Cells: []sb.Coord{{Col: calls % 7}}}}}, nil
}

type fragilePlan struct{}

func (fragilePlan) Plan(_ sb.Record, m sb.Move) (sb.Plan, error) {
	return sb.Plan{Fire: m.Cells[1:2:2]}, nil
}

type moodyAnswers struct{}

func (moodyAnswers) Tell(sb.Record, []sb.Coord) sb.Telling {
	calls++
	return sb.Telling{Withhold: calls%5 == 0}
}

type asksOfGhosts struct{}

func (asksOfGhosts) Tell(_ sb.Record, targets []sb.Coord) sb.Telling {
	return sb.Telling{Ask: []sb.Question{{Cells: targets, Class: "ghost"}}}
}

func withAbility(rule sb.MoveRule) sb.Rules {
	return sb.Rules{Abilities: []sb.Ability{{Name: "trick", Cells: 1, Stock: 3, Rule: rule}}}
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

func TestCheck_FindsBrokenRules(t *testing.T) {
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
		{withAbility(moodyPlan{}), "game", "not pure"},
		{withAbility(fragilePlan{}), "game", `"fragilePlan" panicked`},
		{sb.Rules{Answering: moodyAnswers{}}, "game", "not pure"},
		{sb.Rules{Answering: asksOfGhosts{}}, "game", `"asksOfGhosts" asked`},
	} {
		err := seabattletest.Check(sb.Must(sb.NewVariant(test.rules)), nil)
		if err == nil || !strings.HasPrefix(err.Error(), test.kind) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v, want %s: …%s", test.rules, err, test.kind, test.want)
		}
	}
}

func TestCheck_FindsTwinGamesThatDiffer(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 4, Height: 4, Fleet: sb.Ships(2), Turns: alternateOpener{}}))
	// Count the games that one round starts, then let the last of them, a twin, open otherwise.
	one := &seabattletest.Options{Games: 1}
	calls = 0
	openerPatience = 1000
	if err := seabattletest.Check(v, one); err != nil {
		t.Fatal(err)
	}
	openerPatience = calls
	calls = 0
	if err := seabattletest.Check(v, one); err == nil || !strings.HasPrefix(err.Error(), "secrecy") {
		t.Errorf("got %v, want a breach of secrecy", err)
	}
}

func TestCheck_RefusesBadArguments(t *testing.T) {
	if err := seabattletest.Check(nil, nil); !errors.Is(err, sb.ErrArgument) {
		t.Errorf("no variant: %v", err)
	}
	if seabattletest.Check(sb.Classic(), &seabattletest.Options{Games: -1}) == nil {
		t.Error("-1 games were played")
	}
}
