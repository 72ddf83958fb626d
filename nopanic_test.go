package seabattle_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
)

// Every function and method is called on nil, zero and real receivers, with zero
// and with odd arguments. None may panic.

func TestMethods_NeverPanic(t *testing.T) {
	for _, receiver := range slices.Concat(realReceivers(), zeroAndNilReceivers()) {
		value := reflect.ValueOf(receiver)
		for i := range value.NumMethod() {
			if name := value.Type().Method(i).Name; canBeCalled(value, name) {
				callOddly(t, fmt.Sprintf("%T.%s", receiver, name), value.Method(i))
			}
		}
		_ = fmt.Sprint(receiver)
	}
}

func TestFunctions_NeverPanic(t *testing.T) {
	for _, function := range []any{
		sb.NewVariant, sb.LoadVariant, sb.Preset, sb.FlyingDutchman, sb.NewScheme, sb.Line, sb.Ships,
		sb.NewBoard, sb.RandomBoard, sb.ParseBoard,
		sb.NewGame, sb.Suppose, sb.Load, sb.LoadView, sb.NewChart, sb.NewTarget, sb.NewSide, sb.LoadSide,
		sb.ParseGame,
	} {
		callOddly(t, fmt.Sprintf("%T", function), reflect.ValueOf(function))
	}
}

func realReceivers() []any {
	b := board(sb.Classic(), classicPieces)
	return []any{
		sb.Classic(), sb.MustPreset("handicap").For(sb.Second),
		b, sb.NewBoard(nil),
		classicGame(), new(sb.Game).Clone(),
		classicGame().View(sb.First), newScript(sb.MustPreset("arsenal"), 1).play(4).View(sb.First),
		new(sb.Game).View(sb.First), new(sb.Side).View(),
		sb.View{}.Chart(), sb.NewChart(sb.Classic()), sb.NewChart(nil), sb.NewChart(sb.MustPreset("blind-salvo")),
		sb.Must(designersGame("contest").At(9)), designersGame("most-points").View(sb.Second),
		aboutToMoveShip(), aboutToMoveShip().View(sb.First),
		sb.Must(sb.NewTarget(b)), sb.Must(sb.NewSide(b, sb.First)),
	}
}

func aboutToMoveShip() *sb.Game {
	g := sb.Must(designersGame("sailing-ships").At(0))
	sb.Must(g.Play(g.Turn().Use("sail")))
	return g
}

// zeroAndNilReceivers gives a pointer to the zero value of each type, and a nil pointer.
func zeroAndNilReceivers() (receivers []any) {
	for _, zero := range []any{
		sb.Variant{}, sb.Rules{}, sb.Class{}, sb.Ability{}, sb.Coord{}, sb.Scheme{}, sb.Error{},
		sb.Board{}, sb.Game{}, sb.View{}, sb.Chart{}, sb.Grid{}, sb.Target{}, sb.Side{}, sb.Report{}, sb.Record{},
		sb.Move{}, sb.Turn{}, sb.Event{}, sb.Shot{}, sb.Reading{}, sb.Disclosure{}, sb.Outcome{}, sb.Nobody, sb.Unknown,
		sb.AgainAfterHit{}, sb.OneShotEach{}, sb.Salvo{}, sb.SalvoPerShip{}, sb.DyingShot{},
		sb.Pattern{}, sb.Scan{}, sb.Strafe{}, sb.Torpedo{}, sb.Pass{}, sb.BlindSalvo{}, sb.NearMiss{},
		sb.SalvoByClass{}, sb.Points{}, sb.TurnLimit{}, sb.NamedCells{}, sb.MoveShip{}, sb.Supply{}, sb.Remaining{},
	} {
		toZero := reflect.New(reflect.TypeOf(zero))
		receivers = append(receivers, toZero.Interface(), reflect.Zero(toZero.Type()).Interface())
	}
	return receivers
}

func canBeCalled(receiver reflect.Value, method string) bool {
	if receiver.Kind() == reflect.Pointer && receiver.IsNil() {
		if _, byValue := receiver.Type().Elem().MethodByName(method); byValue {
			return false // Go itself panics on these
		}
	}
	_, formats := receiver.Interface().(fmt.Formatter)
	return !formats || method != "Format" // only package fmt calls that one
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
				goOn := func([]reflect.Value) []reflect.Value { return []reflect.Value{reflect.ValueOf(true)} }
				yield := reflect.MakeFunc(result.Type().In(0), goOn)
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
