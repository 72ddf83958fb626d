package seabattle_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestLoadVariant_NamesEveryHouseRule(t *testing.T) {
	got := sb.Must(sb.LoadVariant(strings.NewReader(`{
		"land": ["E5"], "answering": {"name": "blind-salvo", "params": {"totalOnly": true}},
		"fleet": [{"size": 1, "count": 1}],
		"secondFleet": [{"name": "dart", "count": 1, "outlines": [["B2", "C2", "D2", "C3"]], "vital": ["C3"]}],
		"abilities": [
			{"name": "cross", "cells": 1, "stock": 2,
				"rule": {"name": "pattern", "params": {"rows": [".#.", "###", ".#."]}}},
			{"name": "strafe", "cells": 2, "stock": 1, "rule": {"name": "strafe", "params": {"length": 3}}},
			{"name": "torpedo", "cells": 2, "stock": 9, "rule": "torpedo"},
			{"name": "sonar", "cells": 1, "stock": 3, "needs": "torpedo boat",
				"rule": {"name": "scan", "params": {"rows": ["###", "###", "###"]}}},
			{"name": "pass", "stock": 1, "rule": "pass"}]}`)))
	testutil.Same(t, "variant", got, variant(sb.Rules{
		Land: cells("E5"), Answering: sb.BlindSalvo{TotalOnly: true}, Fleet: sb.Ships(1), SecondFleet: sb.Fleet{dart},
		Abilities: []sb.Ability{cross, strafe, torpedo, sonar, pass},
	}))
	nearMiss := sb.Must(sb.LoadVariant(strings.NewReader(`{"answering": "near-miss"}`)))
	testutil.Same(t, "near miss", nearMiss, variant(sb.Rules{Answering: sb.NearMiss{}}))
}

func TestRules_MarshalJSON_RoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		var file bytes.Buffer
		testutil.Refused(t, v.Save(&file), nil)
		testutil.Same(t, "from a file", sb.Must(sb.LoadVariant(&file, v)), v)

		var rules sb.Rules
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(v.Rules())), &rules), nil)
		testutil.Same(t, "from Rules", variant(rules), v)

		var fleet sb.Fleet
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(v.Fleet())), &fleet), nil)
		rules.Fleet = fleet
		testutil.Same(t, "from a Fleet", variant(rules), v)
	})
}

// FuzzRulesJSON reaches custom hooks and unplayable rules, which LoadVariant refuses.
func FuzzRulesJSON(f *testing.F) {
	for i := range 8 {
		f.Add(sb.Must(json.Marshal(seabattletest.CustomVariants().Example(i))))
		f.Add(sb.Must(json.Marshal(seabattletest.DesignerVariants().Example(i))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var rules, again sb.Rules
		if err := rules.UnmarshalJSON(data); err != nil {
			testutil.Refused(t, err, details(err).Err)
			return
		}
		written := sb.Must(json.Marshal(rules))
		testutil.Refused(t, json.Unmarshal(written, &again), nil)
		testutil.Same(t, "rules", string(sb.Must(json.Marshal(again))), string(written))
	})
}

func TestLoadVariant_RefusesAFieldGivenTwice(t *testing.T) {
	for name, rules := range map[string]string{
		"Width": `{"width": 8, "Width": 9}`,
		"count": `{"fleet": [{"size": 1, "COUNT": 1, "count": 2}]}`,
		"Name":  `{"turns": {"name": "one-shot-each", "Name": "salvo-per-ship"}}`,
		"Shots": `{"turns": {"name": "salvo", "params": {"shots": 2, "Shots": 3}}}`,
	} {
		_, err := sb.LoadVariant(strings.NewReader(rules))
		testutil.Refused(t, err, sb.ErrSyntax, `"`+name+`" is given twice`)
	}
}

func TestLoadVariant_RefusesAFieldGivenTwiceInAnySpelling(t *testing.T) {
	for _, rules := range []string{
		`{"width":12,"\u0077idth":14}`,
		`{"spacing":"apart","ſpacing":"may-touch"}`,
		`{"abilities":[{"stock":1,"stoc\u212a":2}]}`,
		`{"ending":{"name":"scores","custom":true,"params":{"Points":{"я":1,"\u044f":2}}}}`,
	} {
		testutil.Refused(t, testutil.ErrorOf(sb.LoadVariant(strings.NewReader(rules))), sb.ErrSyntax, "is given twice")
	}
	for events, words := range map[string]string{
		`{"kind":"fired","shot":{"at":"A1","AT":"B2","result":"miss"}}`: "is given twice",
		`{"kind":"fired","shot":{"at":"A1","result":"miss","kind":""}}`: `unknown field "kind"`,
	} {
		err := sb.NewChart(sb.Classic()).UnmarshalJSON([]byte(`{"events":[` + events + `]}`))
		testutil.Refused(t, err, sb.ErrSyntax, words)
	}
}

func TestVariant_Save_NearTheLimit(t *testing.T) {
	testutil.Long(t)
	v := variant(sb.Rules{Placement: islands{slices.Repeat(cells("A1"), sb.MaxTextBytes/6)}})
	var file bytes.Buffer
	testutil.Refused(t, v.Save(&file), nil)
	testutil.Same(t, "variant", sb.Must(sb.LoadVariant(&file, v)), v)
}

func TestLoadVariant_AsPeopleWriteIt(t *testing.T) {
	read := func(text string) (*sb.Variant, error) { return sb.LoadVariant(strings.NewReader(text)) }
	testutil.Same(t, "all classic", sb.Must(read(`{"name": "classic"}`)), sb.Classic())
	testutil.Same(t, "short", sb.Must(read(`{"scheme": "Cyrillic", "turns": {"name": "salvo", "params": {"shots": 3}},
		"fleet": [{"size": 2, "count": 1}, {"role": "mine", "count": 2, "effect": "miss-turn"}]}`)),
		variant(sb.Rules{
			Scheme: sb.Cyrillic,
			Turns:  sb.Salvo{Shots: 3},
			Fleet:  with(sb.Ships(2), sb.Class{Role: sb.Mine, Count: 2, Effect: sb.MissTurn{}}),
		}))

	testutil.Refused(t, testutil.ErrorOf(read("{\n\"widht\": 8}")), sb.ErrSyntax, "line 2", "widht")
	_, err := read("{\"fleet\": [\n{\"size\": 1, \"cuont\": 1}]}")
	testutil.Refused(t, err, sb.ErrSyntax, "line 2", "cuont")
	_, err = read("{\"fleet\": [\n{\"cuont\": 1},\n{\"cuont\": 1}]}")
	testutil.Refused(t, err, sb.ErrSyntax, "line 2", "cuont")
	testutil.Refused(t, testutil.ErrorOf(read("{\"width\": 8,\n\"width\": 9}")), sb.ErrSyntax, "line 2", "twice")
	testutil.Refused(t, testutil.ErrorOf(read("{\n\"width\": 8,\n}")), sb.ErrSyntax, "line 3")
	testutil.Refused(t, testutil.ErrorOf(read(`{"turns": "dying-shot"}`)), sb.ErrRules, "Turns", "salvo-per-ship")
	_, err = read(`{"turns": {"name": "salvo", "params": {"shoots": 3}}}`)
	testutil.Refused(t, err, sb.ErrSyntax, "Turns", "shoots")
	testutil.Refused(t, testutil.ErrorOf(read(`{"turns": {"nome": "salvo"}}`)), sb.ErrSyntax, "nome")
	testutil.Refused(t, testutil.ErrorOf(read(`{"turns": "salvo"}`)), sb.ErrRules, "at least one shot")
	testutil.Refused(t, testutil.ErrorOf(read(`{"fleet": []}`)), sb.ErrRules, "no ship")
	testutil.Refused(t, testutil.ErrorOf(read(`{"name": "caf`+"\xe9"+`"}`)), sb.ErrSyntax, "UTF-8")
	testutil.Refused(t, testutil.ErrorOf(read(`null`)), sb.ErrSyntax)
	testutil.Refused(t, json.Unmarshal([]byte(`{}`), sb.Classic()), sb.ErrArgument, "immutable")
}

func FuzzLoadVariant(f *testing.F) {
	for _, name := range rulesFiles {
		f.Add(sb.Must(os.ReadFile("examples/rules/" + name + ".json")))
	}
	for _, v := range sb.Presets() {
		f.Add(sb.Must(json.Marshal(v)))
	}
	f.Add([]byte(`{"scheme":"letters:море","width":4,"turns":{"name":"salvo","params":{"shots":2}},
		"fleet":[{"count":1,"outlines":[["A1","B2"]]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := sb.LoadVariant(bytes.NewReader(data))
		if err != nil {
			testutil.Refused(t, err, details(err).Err)
			return
		}
		testutil.Same(t, "variant", sb.Must(sb.LoadVariant(bytes.NewReader(sb.Must(json.Marshal(v))))), v)
		if b, err := sb.RandomBoard(v, testutil.Rand(1)); err == nil {
			sb.Must(sb.NewGame(b, b))
		} else if !errors.Is(err, sb.ErrNoRoom) {
			testutil.Refused(t, err, sb.ErrGaveUp)
		}
	})
}
