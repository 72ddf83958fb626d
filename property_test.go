package seabattle_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// TestNilAndZeroNeverPanic calls every function and method on nil, zero and
// real receivers, with zero and with odd arguments.
func TestNilAndZeroNeverPanic(t *testing.T) {
	b := board(sb.Classic(), classicPieces)
	receivers := []any{
		sb.Classic(), b, sb.NewBoard(nil), classicGame(), classicGame().View(sb.First), sb.View{}.Chart(), sb.NewChart(sb.Classic()), sb.NewChart(nil),
		newScript(sb.MustPreset("arsenal"), 1).play(4).View(sb.First), sb.NewChart(sb.MustPreset("blind-salvo")), sb.MustPreset("handicap").For(sb.Second),
		sb.Must(sb.NewTarget(b)), sb.Must(sb.NewSide(b, sb.First)), new(sb.Game).Clone(), new(sb.Game).View(sb.First), new(sb.Side).View(),
	}
	for _, zero := range []any{
		sb.Variant{}, sb.Board{}, sb.Game{}, sb.View{}, sb.Chart{}, sb.Target{}, sb.Side{}, sb.Report{}, sb.Record{}, sb.Error{}, sb.Grid{},
		sb.Rules{}, sb.Class{}, sb.Coord{}, sb.Scheme{}, sb.Move{}, sb.Turn{}, sb.Event{}, sb.Shot{}, sb.Outcome{}, sb.Nobody, sb.Unknown,
		sb.AgainAfterHit{}, sb.OneShotEach{}, sb.Salvo{}, sb.SalvoPerShip{}, sb.DyingShot{},
		sb.Ability{}, sb.Reading{}, sb.Disclosure{}, sb.Pattern{}, sb.Scan{}, sb.Strafe{}, sb.Torpedo{}, sb.Pass{}, sb.BlindSalvo{}, sb.NearMiss{},
	} {
		receivers = append(receivers, reflect.New(reflect.TypeOf(zero)).Interface(), reflect.Zero(reflect.PointerTo(reflect.TypeOf(zero))).Interface())
	}
	for _, receiver := range receivers {
		value := reflect.ValueOf(receiver)
		for i := range value.NumMethod() {
			name := value.Type().Method(i).Name
			if value.Kind() == reflect.Pointer && value.IsNil() {
				if _, byValue := value.Type().Elem().MethodByName(name); byValue {
					continue // Go itself panics on these
				}
			}
			if name != "Format" || value.Method(i).Type().NumIn() == 1 {
				callOddly(t, fmt.Sprintf("%T.%s", receiver, name), value.Method(i))
			}
		}
		_ = fmt.Sprint(receiver)
	}
	for _, function := range []any{
		sb.NewVariant, sb.LoadVariant, sb.NewBoard, sb.RandomBoard, sb.ParseBoard, sb.NewGame, sb.Suppose, sb.Load, sb.LoadView,
		sb.NewChart, sb.NewTarget, sb.NewSide, sb.LoadSide, sb.Line, sb.Ships, sb.NewScheme, sb.Preset, sb.FlyingDutchman,
	} {
		callOddly(t, fmt.Sprintf("%T", function), reflect.ValueOf(function))
	}
}

func callOddly(t *testing.T, name string, function reflect.Value) {
	defer func() {
		if failure := recover(); failure != nil {
			t.Errorf("%s panicked: %v", name, failure)
		}
	}()
	for _, n := range []int{0, -1, 1, 2, 1 << 30} {
		args := make([]reflect.Value, function.Type().NumIn())
		for i := range args {
			args[i] = oddValue(function.Type().In(i), n)
		}
		call := function.Call
		if function.Type().IsVariadic() {
			call = function.CallSlice
		}
		for _, result := range call(args) {
			if result.Kind() == reflect.Func { // an iterator: run it
				yield := reflect.MakeFunc(result.Type().In(0), func([]reflect.Value) []reflect.Value { return []reflect.Value{reflect.ValueOf(true)} })
				result.Call([]reflect.Value{yield})
			}
		}
	}
}

// oddValue is zero for n = 0, and otherwise has n in every number that it can reach.
func oddValue(t reflect.Type, n int) reflect.Value {
	value := reflect.New(t).Elem()
	switch {
	case n == 0:
	case t.Kind() == reflect.Int:
		value.SetInt(int64(n))
	case t.Kind() == reflect.Pointer:
		value.Set(reflect.New(t.Elem()))
	case t.Kind() == reflect.Slice:
		value.Set(reflect.Append(value, oddValue(t.Elem(), n)))
	case t.Kind() == reflect.Struct:
		for i := range t.NumField() {
			if t.Field(i).IsExported() {
				value.Field(i).Set(oddValue(t.Field(i).Type, n))
			}
		}
	}
	return value
}

// indirect gives the turns of a built-in rule, and hides from NewVariant which.
type indirect struct{ Again bool }

func (i indirect) NextTurn(r sb.Record) (sb.Player, int) {
	if i.Again {
		return sb.AgainAfterHit{}.NextTurn(r)
	}
	return sb.OneShotEach{}.NextTurn(r)
}

func TestGame_Fire_TheFastPathEqualsTheGeneralOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.OneOf(anyVariant(), rapid.SampledFrom(sb.Presets()[:4]), rapid.Just(sb.MustPreset("milton-bradley"))).Draw(t, "variant").Rules()
		again, seed := rapid.Bool().Draw(t, "again"), rapid.Uint64().Draw(t, "seed")
		rules.Ending, rules.Answering, rules.Abilities = nil, nil, nil
		rules.Turns = map[bool]sb.TurnRule{true: sb.AgainAfterHit{}, false: sb.OneShotEach{}}[again]
		s := newScript(variant(rules), seed)
		rules.Turns = indirect{again}
		v := variant(rules)
		fast, general := s.play(0), sb.Must(sb.NewGame(copyTo(v, s.first), copyTo(v.For(sb.Second), s.second)))
		for _, m := range s.moves {
			testutil.Same(t, "events", slices.Collect(sb.Must(fast.Play(m)).Events()), slices.Collect(sb.Must(general.Play(m)).Events()))
			if fast.Turn() != general.Turn() || !slices.Equal(fast.AppendMarks(nil, m.Player), general.AppendMarks(nil, m.Player)) {
				t.Fatalf("after %v, the turns or the marks differ", m)
			}
		}
		for _, p := range []sb.Player{sb.First, sb.Second} {
			// A chart filled by hand has no fleet to take a shortcut from.
			byHand := sb.NewChart(v.For(p))
			for e := range general.View(sb.Nobody).ChartOf(p).Events() {
				testutil.Refused(t, byHand.NoteEvent(e), nil)
			}
			if !reflect.DeepEqual(fast.View(sb.Nobody).Grid(p), byHand.Grid()) {
				t.Fatalf("the grids of %v differ", p)
			}
		}
	})
}

func copyTo(v *sb.Variant, b *sb.Board) *sb.Board {
	copied := sb.NewBoard(v)
	for _, p := range b.Pieces() {
		if err := copied.Place(p.Class, p.Cells...); err != nil {
			panic(err)
		}
	}
	return copied
}

func TestHousePresets_WorkThroughSidesSavesAndJSON(t *testing.T) {
	for _, v := range sb.HousePresets() {
		t.Run(v.Name(), func(t *testing.T) {
			rng := testutil.Rand(1)
			pair := randomSidePair(v, rng)
			pair.playOn(t, 12, rng)
			checkStoredForms(t, pair.referee)
			pair.playOn(t, sideWholeGame, rng)
			for _, side := range pair.sides {
				testutil.Same(t, "side", sb.Must(sb.LoadSide(bytes.NewReader(savedSide(side)))), side)
			}
		})
	}
}
