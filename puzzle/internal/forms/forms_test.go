package forms

import (
	"testing"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

func TestTokensOf(t *testing.T) {
	for text, want := range map[string][]string{
		"Row tallies:\t3  1": {"Row", "tallies", "3", "1"},
		`;"3";;"1.00";;`:     {"3", "", "1"},
		"[3, -1.0, 1.5]":     {"3", "-1", "1.5"},
		"00.0":               {"00.0"},
		"|];":                nil,
	} {
		testutil.Same(t, text, tokensOf(text), want)
	}
}

func TestFleetIn(t *testing.T) {
	for text, want := range map[string]string{
		"Fleet: 3 2 1": "3 2 1", `;"КОРАБЛИ";3×2`: "3×2", "ships=1": "1",
		"Fleet 2 of 3": "", "Fleet:": "", "Fleet3": "", "Warships 3": "",
	} {
		testutil.Same(t, text, fleetIn(text), want)
	}
}

func TestWithMinusOneHidden(t *testing.T) {
	for text, want := range map[string]string{"-1 -1;-1.": "? ?;?.", "-10 .-1 -1x": "-10 .-1 -1x"} {
		testutil.Same(t, text, withMinusOneHidden(text), want)
	}
}

func TestPartOf_ReadsEachMarkThatIsWritten(t *testing.T) {
	for _, marks := range []string{TypedMarks, DrawnMarks} {
		testutil.Same(t, "marks", utf8.RuneCountInString(marks), int(solitaire.Deck)+1)
		for want, mark := range []rune(marks) {
			if got, ok := partOf(string(mark)); !ok || got != solitaire.Part(want) {
				t.Errorf("%c is read as part %d, %v; want %d", mark, got, ok, want)
			}
		}
	}
}
