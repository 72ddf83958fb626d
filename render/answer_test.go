package render_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

var motleyWording = render.Wording{Variant: must(sb.NewVariant(sb.Rules{Fleet: sb.Fleet{
	{Size: 3, Count: 1}, {Name: "heavy cruiser", Size: 4, Count: 1}, {Name: "hit man", Size: 2, Count: 1},
	{Size: 4, Count: 1}, {Name: "линкор", Size: 5, Count: 1}, {Name: "Ёрш", Size: 2, Count: 1}, {Name: "?!", Size: 2, Count: 1},
	{Role: sb.Mine, Count: 1}, {Role: sb.Minesweeper, Count: 1}, {Role: sb.Submarine, Count: 1},
}}))}

func TestParseAnswer(t *testing.T) {
	for _, test := range []struct {
		texts  string
		result sb.Result
		class  string
	}{
		{"miss|MISS|missed.|It is a miss|мимо|Мимо!|промах|не попал|не попала|\ufeffмимо\r\n", sb.Miss, ""},
		{"hit|Hit!!|ранил|ранила|попал|попала|ранен|ранена|«попал»", sb.Hit, ""},
		{"sunk|hit and sunk|you sank my ship|убил|убила|потопил|потопила|УБИТ", sb.Sunk, ""},
		{"hit cruiser|Cruiser: hit|ранил (крейсер)|попала в крейсер", sb.Hit, "cruiser"},
		{"sunk heavy cruiser", sb.Sunk, "heavy cruiser"},
		{"hit hit man|hit man hit", sb.Hit, "hit man"},
		{"убил линкор", sb.Sunk, "линкор"},
		{"You sank my battleship!", sb.Sunk, "battleship"},
		{"убил ерш|убил Е\u0308рш", sb.Sunk, "Ёрш"},
		{"mine|hit a mine|мина|попал на мину", sb.Triggered, "mine"},
		{"minesweeper|тральщик", sb.Triggered, "minesweeper"},
		{"submarine|hit sub|потопила подводную лодку", sb.Sunk, "submarine"},
	} {
		for text := range strings.SplitSeq(test.texts, "|") {
			got, err := motleyWording.ParseAnswer(cell("B3"), text)
			if diff := cmp.Diff(sb.Shot{At: cell("B3"), Result: test.result, Class: test.class}, got); err != nil || diff != "" {
				t.Errorf("%q: %v\n%s", text, err, diff)
			}
		}
	}
}

func TestParseAnswerNeverGuesses(t *testing.T) {
	for _, text := range []string{
		"", "a", "?!", "not hit", "не убил", "hit miss", "cruiser", "missed cruiser", "sunk carrier", "hits", "mine mine", "\xff",
		"miss" + strings.Repeat(" a", 1<<20),
	} {
		var e *sb.Error
		if got, err := motleyWording.ParseAnswer(cell("B3"), text); !errors.Is(err, sb.ErrSyntax) || !errors.As(err, &e) || e.Input != text {
			t.Errorf("%.20q: got %v, %v", text, got, err)
		}
	}
}

func FuzzParseAnswer(f *testing.F) {
	for _, seed := range []string{"hit", "не попала", "you sank my heavy cruiser", "hit man hit", "мина\x1b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		shot, err := motleyWording.ParseAnswer(sb.Coord{}, text)
		if err != nil {
			checkHarmless(t, motleyWording.Error(err))
			return
		}
		if again, err := motleyWording.ParseAnswer(sb.Coord{}, motleyWording.Answer(shot)); err != nil || !cmp.Equal(shot, again) {
			t.Errorf("%q is %v, which reads back as %v, %v", text, shot, again, err)
		}
	})
}
