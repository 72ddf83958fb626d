package seabattle_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestCoordinatesAsPeopleTypeThem(t *testing.T) {
	schemes := map[string]sb.Scheme{
		"Latin":       sb.Latin,
		"Cyrillic":    sb.Cyrillic,
		"CyrillicYo":  sb.CyrillicYo,
		"Respublika":  sb.Respublika,
		"Snegurochka": sb.Snegurochka,
	}
	sentinels := map[string]error{"ErrSyntax": sb.ErrSyntax, "ErrOffBoard": sb.ErrOffBoard}
	mentions := map[string]string{
		"Latin В3": "Cyrillic", "Cyrillic B3": "Б or В", "Cyrillic Ё5": "skips Ё", "Cyrillic И\u03065": "skips Й",
		"Cyrillic 33": "letter is missing", "Respublika P1": "П or Р", "Respublika В1": "Р Е С П У Б Л И К А",
	}
	rows := strings.Split(strings.TrimSpace(string(sb.Must(os.ReadFile("testdata/coords.tsv")))), "\n")[2:]
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		input := sb.Must(strconv.Unquote(fields[1]))
		t.Run(fields[0]+" "+fields[1], func(t *testing.T) {
			got, err := variant(sb.Rules{Scheme: schemes[fields[0]]}).ParseCoord(input)
			if sentinel := sentinels[fields[2]]; sentinel != nil {
				testutil.Refused(t, err, sentinel, mentions[fields[0]+" "+input])
				delete(mentions, fields[0]+" "+input)
			} else if err != nil || got.String() != fields[2] {
				t.Errorf("got %v, %v; want %s", got, err, fields[2])
			}
		})
	}
	testutil.Same(t, "messages never checked", mentions, map[string]string{})
}

func TestEveryCoordGoesToJSONAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := sb.Coord{Col: rapid.Int().Draw(t, "col"), Row: rapid.Int().Draw(t, "row")}
		var got sb.Coord
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(c)), &got), nil)
		testutil.Same(t, "coord", got, c)
	})
	testutil.Same(t, "JSON", string(sb.Must(json.Marshal(sb.Coord{Col: 1, Row: 2}))), `"B3"`)
	testutil.Refused(t, new(sb.Coord).UnmarshalText([]byte("(1,2)x")), sb.ErrSyntax)
}

func TestOnlyAStringIsACellInJSON(t *testing.T) {
	var move sb.Move
	testutil.Refused(t, json.Unmarshal([]byte(`{"cells": ["B2", null]}`), &move), sb.ErrSyntax, "null is not a cell")
	testutil.Refused(t, json.Unmarshal([]byte(`{"cells": [[1, 2]]}`), &move), sb.ErrSyntax, `such as "B3"`)
	for _, cell := range []string{"null", "7", "[0, 1]", `{"Col": 1}`} {
		rules := "{\"fleet\": [{\"outlines\": [[\"B1\",\n" + cell + "\n]],\n\"count\": 1}]}"
		testutil.Refused(t, testutil.ErrorOf(sb.LoadVariant(strings.NewReader(rules))), sb.ErrSyntax, "line 2", "cell")
	}
	optional := &sb.Coord{}
	testutil.Refused(t, json.Unmarshal([]byte("null"), &optional), nil)
	testutil.Same(t, "an optional cell", optional, nil)
}

func TestCellsCompareInReadingOrder(t *testing.T) {
	sorted := slices.SortedFunc(slices.Values(cells("A2 C1 B2 B1")), sb.Coord.Compare)
	testutil.Same(t, "sorted", sorted, cells("B1 C1 A2 B2"))
}

func TestListsOfCellsAsPeopleTypeThem(t *testing.T) {
	v := sb.Must(sb.Classic().WithScheme(sb.Cyrillic))
	for text, want := range map[string]string{
		"б3":                    "B3",
		"\ufeff б 3,\r\n":       "B3",
		"в1,а1;б1+г1\u00a0д1":   "C1 A1 B1 D1 E1",
		"в 1 в-2 3в в,4 в : 5":  "C1 C2 C3 C4 C5",
		"а3-а1 к10":             "A3 A2 A1 J10",
		"а-1 — а 3 – б3, е5 е5": "A1 A2 A3 B3 F5 F5",
	} {
		testutil.Same(t, text, sb.Must(v.ParseCoords(text)), cells(want))
	}
	for text, want := range map[string]struct {
		sentinel error
		words    string
	}{
		"":       {sb.ErrSyntax, "one letter and one number"},
		" , ":    {sb.ErrSyntax, "one letter and one number"},
		"а1 б":   {sb.ErrSyntax, `"б": the row's number is missing`},
		"а1-4":   {sb.ErrSyntax, `"4": the column's letter is missing`},
		"а1 -":   {sb.ErrSyntax, `"-"`},
		"-а1":    {sb.ErrSyntax, `"-а1"`},
		"а1б2":   {sb.ErrSyntax, `"а1б2"`},
		"а1 b2":  {sb.ErrSyntax, "Б or В"},
		"а1 а11": {sb.ErrOffBoard, "А11"},
		"а1-б2":  {sb.ErrShape, "А1 and Б2"},
	} {
		testutil.Refused(t, testutil.ErrorOf(v.ParseCoords(text)), want.sentinel, want.words)
	}
	testutil.Refused(t, testutil.ErrorOf(v.ParseCoords(strings.Repeat("а1-а10 ", 500))), sb.ErrLimit, "4096 cells")
	tooLong := "а1" + strings.Repeat(" ", sb.MaxTextBytes)
	testutil.Refused(t, testutil.ErrorOf(v.ParseCoords(tooLong)), sb.ErrLimit, "1 MiB")
}

func FuzzParseCoords(f *testing.F) {
	for _, text := range []string{"B3", " 10 - j", "a1, c 3; E5-E7+F7", "b.3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v := sb.Classic()
		list, err := v.ParseCoords(text)
		if err == nil {
			testutil.Same(t, "written and read again", sb.Must(v.ParseCoords(v.Scheme().FormatCoords(list...))), list)
		}
		if c, err := v.ParseCoord(text); err == nil && len(text) <= sb.MaxTextBytes {
			testutil.Same(t, "one cell", list, []sb.Coord{c})
		}
	})
}

func TestLine(t *testing.T) {
	at := sb.MustParseCoord
	testutil.Same(t, "upward", sb.Must(sb.Line(at("B3"), at("B1"))), cells("B3 B2 B1"))
	testutil.Same(t, "one cell", sb.Must(sb.Line(at("B3"), at("B3"))), cells("B3"))
	testutil.Refused(t, testutil.ErrorOf(sb.Line(at("A1"), at("B2"))), sb.ErrShape, "A1", "B2")
	testutil.Refused(t, testutil.ErrorOf(sb.Line(at("A1"), sb.Coord{Row: 1 << 30})), sb.ErrOffBoard)
}

func FuzzParseCoord(f *testing.F) {
	for _, text := range []string{"B3", " 10 - к", "Е\u03085", "A99999999999999999999", "letters:море"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		schemes := sb.Schemes()
		if own, err := sb.NewScheme(text); err == nil {
			var again sb.Scheme
			testutil.Refused(t, again.UnmarshalText([]byte(own.String())), nil)
			testutil.Same(t, "scheme", again, own)
			testutil.Same(t, "its first cell", sb.Must(own.Parse(own.Format(sb.Coord{}))), sb.Coord{})
		}
		for _, scheme := range schemes {
			c, err := scheme.Parse(text)
			if err == nil {
				testutil.Same(t, "coord", sb.Must(scheme.Parse(scheme.Format(c))), c)
			} else if !errors.Is(err, sb.ErrSyntax) && !errors.Is(err, sb.ErrOffBoard) {
				t.Fatal(err)
			}
		}
	})
}

// The documentation of Coord warns of this, and gives the remedy.
func TestCoord_OmitzeroLeavesOutA1UnlessItIsAPointer(t *testing.T) {
	both := struct {
		Value   sb.Coord  `json:"value,omitzero"`
		Pointer *sb.Coord `json:"pointer,omitzero"`
	}{Pointer: &sb.Coord{}}
	testutil.Same(t, "JSON", string(sb.Must(json.Marshal(both))), `{"pointer":"A1"}`)
}
