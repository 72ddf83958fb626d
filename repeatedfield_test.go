package seabattle_test

import (
	"bytes"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
)

func TestAFieldGivenTwiceInDifferentCaseIsRefused(t *testing.T) {
	for name, rules := range map[string]string{
		"Width": `{"width": 8, "Width": 9}`,
		"count": `{"fleet": [{"size": 1, "COUNT": 1, "count": 2}]}`,
		"Name":  `{"turns": {"name": "one-shot-each", "Name": "salvo-per-ship"}}`,
		"Shots": `{"turns": {"name": "salvo", "params": {"shots": 2, "Shots": 3}}}`,
	} {
		refused(t, errorOf(sb.LoadVariant(strings.NewReader(rules))), sb.ErrSyntax, `"`+name+`" is given twice`)
	}
}

// scores has parameters that differ in letter case alone.
type scores struct{ Points map[string]int }

func (scores) Judge(sb.Record) sb.Verdict { return sb.Verdict{} }

func TestKeysThatDifferInCaseAloneSurviveASave(t *testing.T) {
	v := variant(sb.Rules{Ending: scores{map[string]int{"boat": 1, "Boat": 2}}})
	b := board(v, classicPieces)
	g := must(sb.NewGame(b, b))
	same(t, "game", must(sb.Load(bytes.NewReader(saved(g)), v)), g)
}
