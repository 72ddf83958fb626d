package seabattle_test

import (
	"fmt"
	"reflect"
	"testing"

	sb "github.com/seabattle/seabattle"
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
