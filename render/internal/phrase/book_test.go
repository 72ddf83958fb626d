package phrase

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestFillLeavesBracesInValues(t *testing.T) {
	got := fill("{a} {b} {c}{odd}", []string{"a", "{b}", "b", "x\x1b", "odd"})
	testutil.Same(t, "text", got, "{b} x\ufffd ")
}

func TestClassInAnyLetterCase(t *testing.T) {
	german := sb.Must(English.Derive("de", map[string]string{"class.Biplane": "Doppeldecker"}, oneOrMany))
	got := []string{Russian.Class("CRUISER"), Russian.Class("7-Deck Ship"), german.Class("biplane"),
		English.Class("Cruiser")}
	testutil.Same(t, "names", got, []string{"крейсер", "7-палубный корабль", "Doppeldecker", "Cruiser"})
}

func TestRoomPhrasesFollowBuiltInTag(t *testing.T) {
	bare := sb.Must(English.Derive("ru", nil, russianPlural))
	testutil.Same(t, "of the room", bare.Say("room.wins.you"), "Вы победили!")
	testutil.Same(t, "any other", bare.Say("outcome.wins.you"), "You win!")
}

func TestTagsAndPluralPatterns(t *testing.T) {
	for tag, want := range map[string]bool{"de": true, "pt-BR": true, "es-419": true, "d": false, "d1e": false,
		"de-": false} {
		testutil.Same(t, tag, isTag(tag), want)
	}
	for pattern, want := range map[string]bool{"*": true, "*02": true, "0": true, "*112": false, "01": false,
		"": false} {
		testutil.Same(t, pattern, isPluralPattern(pattern), want)
	}
}
