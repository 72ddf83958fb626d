package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestAHintGivesTheOdds(t *testing.T) {
	inFolder(t, map[string]string{"strait.json": `{"width": 3, "height": 1, "fleet": [{"size": 2, "count": 1}]}`})
	for _, args := range []string{"-random", "-paper"} {
		out := typed(t, args+" -rules strait.json -seed 1", "hint")
		if !regexp.MustCompile(`\n1 +(4[89]|5[012]) +100 +(4[89]|5[012])\n`).MatchString(out) {
			t.Errorf("the ends have half a chance each:\n%s", out)
		}
		checkSays(t, out, "chance of a ship", "Likeliest: B1 (100%).")
	}
	checkSays(t, typed(t, "-paper -rules strait.json", "B1 miss", "hint"), "> hint No fleet fits")
}

func TestAHintCostsNoMoveAndChangesNone(t *testing.T) {
	skipIfShort(t)
	for preset, cells := range map[string]int{"minefield": 1, "salvo": 5, "flying-dutchman": 1} {
		args := "-random -seed 1 -preset " + preset
		with, without := screens(typed(t, args, "hint", "auto")), screens(typed(t, args, "auto"))
		if strings.Count(with[1], "%)") != cells || with[2] != without[1] {
			t.Errorf("%s, with a hint:\n%s\nwithout:\n%s", preset, with, without)
		}
	}
}
