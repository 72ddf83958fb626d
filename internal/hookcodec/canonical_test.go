package hookcodec

import (
	"bytes"
	"testing"
)

func TestCanonical(t *testing.T) {
	groups := [][]string{
		{`{"a":1,"b":["я"]}`, `{ "b": ["\u044f"], "\u0061": 1.0 }`},
		{`{"a":1,"b":["Я"]}`},
		{`1e21`, `1000000000000000000000`, `10.0E+20`},
		{`0`, `-0.0`, `0e5`},
		{`-0.015`, `-15e-3`},
		{`0.015`},
		{`9007199254740993`}, // as a float64 it would equal the next
		{`9007199254740992`},
		{`"1"`},
	}
	for i, group := range groups {
		for j, other := range groups {
			for _, text := range other {
				if equal := bytes.Equal(Canonical([]byte(group[0])), Canonical([]byte(text))); equal != (i == j) {
					t.Errorf("%s and %s are equal: %t", group[0], text, equal)
				}
			}
		}
	}
}
