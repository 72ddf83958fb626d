package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/render/internal/textwidth"
)

func TestNoTwoSymbolsLookAlikeWithoutColor(t *testing.T) {
	drawings := map[string]symbol{}
	for s := range heatFigure {
		var m marks
		m.addSample(0, 0, s)
		drawing := fmt.Sprint(m.counts, m.salvos)
		for _, st := range strokes[s] {
			drawing += st.shape
		}
		if other, taken := drawings[drawing]; taken {
			t.Errorf("symbols %d and %d have one shape", other, s)
		}
		drawings[drawing] = s
	}
}

func TestEachCharsetHasMarksOfOneWidthThatAllDiffer(t *testing.T) {
	marks := append([]glyphs{symbols[aimedAt].glyphs}, deckFills[1:]...)
	for s := range heatFigure {
		marks = append(marks, symbols[s].glyphs)
	}
	for set, width := range map[Charset]int{Unicode: 1, ASCII: 1, Emoji: 2} {
		taken := map[string]bool{}
		for _, mark := range marks {
			fits := textwidth.Columns(mark[set]) == width && (set != ASCII || isASCII(mark[set]))
			if taken[mark[set]] || !fits {
				t.Errorf("%v: %q is taken, or does not fit", set, mark[set])
			}
			if set == Emoji && []rune(mark[set])[0] <= 0xffff && !strings.ContainsRune(mark[set], '\ufe0f') {
				t.Errorf("%q could be taken from a text font", mark[set])
			}
			taken[mark[set]] = true
		}
	}
}

func TestTheBuiltInFontWritesEveryBuiltInCaption(t *testing.T) {
	for _, l := range Languages() {
		texts := []string{
			l.Say("title.own"),
			l.Say("title.foreign"),
			l.Say("player.first"),
			l.Say("player.second"),
			l.SayCount("title.afloat", 1),
			l.Say("mark.area-count"),
		}
		for s := range symbolCount {
			texts = append(texts, s.meaning(l))
		}
		for _, text := range texts {
			if text == "" || !canvas.CanWrite(text) {
				t.Errorf("%v: cannot write %q", l, text)
			}
		}
	}
}
