package fold_test

import (
	"testing"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestFolding(t *testing.T) {
	for text, want := range map[string][4]string{ // Plain, Lower, Key, Mark
		"Ｂ\u2011３":                 {"B-3", "b-3", "b3", "b-3"},
		"\u200e«Е\u0308ж»\u00a0":   {`"Ёж" `, `"ёж" `, "еж", `"ёж" `},
		"Ολλανδο\u0301ς":           {"Ολλανδός", "ολλανδοσ", "ολλανδοσ", "oλλanδoσ"},
		"ι\u0308\u0301":            {"ΐ", "ι", "ι", "i"},
		"Zersto\u0308rer":          {"Zerstörer", "zerstörer", "zerstörer", "zerstörer"},
		"Kırmızı":                  {"Kırmızı", "kırmızı", "kirmizi", "kırmızı"},
		"Х\tх\n":                   {"Х\tх\n", "х\tх\n", "хх", "x\tx\n"},
		"🇦\u200b🇧1\ufe0f\u20e3🔟⑫Ⓒ": {"AB11012C", "ab11012c", "ab11012c", "ab11012c"},
		"🇦🇧🇨 🇬🇷":                   {"ABC 🇬🇷", "abc 🇬🇷", "abc", "abc 🇬🇷"},
	} {
		testutil.Same(t, text, [4]string{fold.Plain(text), fold.Lower(text), fold.Key(text), fold.Mark(text)}, want)
	}
}
