package textwidth

import (
	"testing"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestColumnsOf(t *testing.T) {
	for text, want := range map[string]int{
		"": 0, "Ann": 3, "Аня": 3, "e\u0301": 1, "海戦": 4, "\u1112\u1161\u11ab": 2, "\u200b": 0, "\xff": 1,
		"⚓": 2, "⚓\ufe0f": 2, "⭐": 2, "🟦": 2, "☠": 1, "☠\ufe0f": 2, "1\ufe0f\u20e3": 2,
		"🇬🇷": 2, "🇬🇷🇬🇧": 4, "👍🏽": 2, "🏴\u200d☠\ufe0f": 2, "👨\u200d👩\u200d👧": 2, "a\u200db": 2,
		"🛳": 1, "🕵🏽": 2, "Ａ": 2, "ｱ": 1,
	} {
		if got := Columns(text); got != want {
			t.Errorf("%+q takes %d columns, want %d", text, got, want)
		}
	}
}

func TestClippedKeepsCharactersWhole(t *testing.T) {
	const family = "👨\u200d👩\u200d👧"
	testutil.Same(t, "two of three", Clip(family+family+family, 5), family+family+"…")
	testutil.Same(t, "a flag", Clip("ab🇬🇷cd", 4), "ab…")
	testutil.Same(t, "all", Clip("⚓⚓", 4), "⚓⚓")
}

func TestWrapped(t *testing.T) {
	testutil.Same(t, "lines", Wrap("a bb ccc dddddddd e", 5), []string{"a bb", "ccc", "dddd…", "e"})
}
