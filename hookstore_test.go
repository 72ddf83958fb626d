package seabattle_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"time"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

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

func (badName) HookName() string { panic("oops") }

func (badJSON) MarshalJSON() ([]byte, error) { panic("oops") }

func TestNewVariant_SaysWhyAHookCannotBeStored(t *testing.T) {
	_, err := sb.NewVariant(sb.Rules{Turns: badName{}})
	testutil.Refused(t, err, sb.ErrHookPanic, `Turns: the hook "badName" panicked: oops`)
	_, err = sb.NewVariant(sb.Rules{Turns: badJSON{}})
	testutil.Refused(t, err, sb.ErrHookPanic, `"badJSON" panicked: oops`)
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(sb.Rules{Turns: badName{}})), sb.ErrHookPanic)
	_, err = sb.NewVariant(sb.Rules{Turns: withheld{Nested: struct{ secret int }{1}}})
	testutil.Refused(t, err, sb.ErrRules, "Nested comes back changed", "export")
	_, err = sb.NewVariant(sb.Rules{Turns: loose{Value: 1}})
	testutil.Refused(t, err, sb.ErrRules, "Value is an interface")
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
	_, err := sb.NewVariant(sb.Rules{Ending: timed{Start: time.Now(), Extra: []int{}}})
	testutil.Refused(t, err, nil)
	start := time.Date(2020, 1, 2, 0, 0, 0, 0, time.FixedZone("MSK", 3*3600))
	v := variant(sb.Rules{Ending: timed{Name: "я<", Weight: 1500, Start: start}})
	file := `{"ending": {"params": {"Weight": 1.50e3, "Start": "2020-01-02T00:00:00+03:00", "Name": "\u044f<"},
		"custom": true, "name": "timed"}}`
	loaded := sb.Must(sb.LoadVariant(strings.NewReader(file), v))
	testutil.Same(t, "loaded", string(sb.Must(json.Marshal(loaded))), string(sb.Must(json.Marshal(v))))
	testutil.Refused(t, sb.NewChart(v).UnmarshalJSON([]byte(`{"rules":`+file+`,"events":[]}`)), nil)

	_, err = sb.LoadVariant(strings.NewReader(`{"width": 9,`+file[1:]), v)
	testutil.Refused(t, err, sb.ErrCustomRule, `passed in "width"`)
	other := strings.Replace(file, "1.50e3", "1501", 1)
	_, err = sb.LoadVariant(strings.NewReader(other), v)
	testutil.Refused(t, err, sb.ErrCustomRule, "only the parameters", "1501", "1500")
	err = sb.NewChart(v).UnmarshalJSON([]byte(`{"rules":` + other + `,"events":[]}`))
	testutil.Refused(t, err, sb.ErrRules, "only the parameters")
}

// scores has parameters that differ in letter case alone.
type scores struct{ Points map[string]int }

func (scores) Judge(sb.Record) sb.Verdict { return sb.Verdict{} }

func TestLoad_KeepsKeysThatDifferInCaseAlone(t *testing.T) {
	v := variant(sb.Rules{Ending: scores{map[string]int{"boat": 1, "Boat": 2}}})
	b := board(v, classicPieces)
	g := sb.Must(sb.NewGame(b, b))
	testutil.Same(t, "game", sb.Must(sb.Load(bytes.NewReader(saved(g)), v)), g)
}
