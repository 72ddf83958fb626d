package render_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

// outcomeOf is what was read, or else the reason or the code of the refusal.
func outcomeOf(read string, err error) string {
	var e *sb.Error
	switch {
	case err == nil:
		return read
	case !errors.As(err, &e):
		return err.Error()
	case e.Reason != "":
		return e.Reason
	}
	return e.Code()
}

func wordingOf(l render.Language, preset string, scheme sb.Scheme) render.Wording {
	return sb.Must(render.Wording{Language: l, Variant: sb.MustPreset(preset)}.WithScheme(scheme))
}

func TestWording_ReadsTheSampleOfSpeech(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(sb.Must(os.ReadFile("testdata/said.tsv")))), "\n")
	for _, row := range rows[3:] {
		fields := strings.Split(row, "\t")
		var l render.Language
		var scheme sb.Scheme
		if err := errors.Join(l.UnmarshalText([]byte(fields[0])), scheme.UnmarshalText([]byte(fields[2]))); err != nil {
			t.Fatal(err)
		}
		w, text := wordingOf(l, fields[1], scheme), sb.Must(strconv.Unquote(fields[4]))
		found, err := w.ParseCells(text)
		got := sb.Latin.FormatCoords(found...)
		if fields[3] == "answer" {
			var shot sb.Shot
			shot, err = w.ParseAnswer(cell("E5"), text) // the one cell that an answer there names
			got = strings.TrimSpace(shot.Result.String() + " " + shot.Class)
		}
		if err != nil {
			got = "refused"
		}
		if got != fields[5] {
			t.Errorf("%q: got %s (%v), want %s", text, got, err, fields[5])
		}
	}
}

func TestWording_ParseCells(t *testing.T) {
	english, russian := wordingOf(render.English, "classic", sb.Latin), wordingOf(render.Russian, "classic",
		sb.Cyrillic)
	greek, large := wordingOf(render.Greek, "classic", sb.Greek), wordingOf(render.English, "flying-dutchman", sb.Latin)
	turned := wordingOf(render.English, "classic", sb.Latin.WithLetteredRows())
	wide := render.Wording{Variant: sb.Must(sb.NewVariant(sb.Rules{Width: 40, Height: 40}))}
	for _, test := range []struct {
		w           render.Wording
		want, texts string
	}{
		{english, "B3", "b3|B-3|b 3|B, 3|B:3|3b|3 B|three bravo|Ｂ３|B‑3|\u200eB3\u200f|🅱️3️⃣|🇧3|(B3)|`B3`|**B3**|" +
			"bee three|be 3|bravo3|2 3|2,3|(2, 3)|" +
			"two three|2-3|/fire@navy_bot B3|/b3|/fire_b3|@navy_b2 B3|fire @B3|B3 https://example.com/a1|" +
			"fire at 2 3|/move 2 3|column B, row 3|" +
			"row 3 column 2|B row 3|hmm, let's go with B3 this time|why not B3?|no idea, B3|no, B3|sorry, B3|" +
			"maybe B3|B3, no mercy!|B3 <3|" +
			"this one: B3|B3 for the 3rd time|I have a 5 minute break so B3|you missed! B3|B3 in 2 minutes|" +
			"shot 2: B3|I reckon b3 looks promising"},
		{english, "A5", "a 5|A five|hit a 5|I'd like a 5|alpha five|ok a 5|how about a 5?|fire at a 5 please|" +
			"I'll try a 5 and hope for the best|Your turn is over. A 5"},
		{english, "I9", "i 9|I shoot I 9|india niner|eye nine|9 9"},
		{english, "J10", "j ten|J 1 0|jay ten|10 10|ten ten|one zero one zero|J🔟|10j"},
		{english, "A1 B2 C3", "A1 B2 C3|a1b2c3|a 1 b 2 c 3|A1;B2;C3|- A1\n- B2\n- C3|" +
			"first A1, then B2 and finally C3|1 1, 2 2, 3 3|1,1 2,2 3,3|" +
			"alpha one bravo two charlie three|1a 2b 3c|Sorry for the wait. A1, B2 & C3"},
		{english, "A1 A2 A3", "A1-A3|a1 – a3|from A1 to A3|A1..A3"},
		{english, "A1 A3", "- A1\n- A3"},
		{english, "small-talk", "|hello|😀|I have 2 cats|I see one|oh gee 2|see you at 5|wait a minute|" +
			"one more game?|I'm 5 minutes late|it's 5|I'd 4|my mp3 is b2b|" +
			"see you at 8:30|I am 10|give me a 5 minute break|I like 3d movies|a1@example.com|1 2 3|1, 2, 3, 4|8.4|" +
			"me 2|I won 3 games|good one|B|7|I have a 2 to 1 lead|be there in 10|see you at 8 30"},
		{english, "maybe-cell", "I got a 5|the score is 2 1|I won, 3 2|I watched F1 yesterday|a 5 minute break|" +
			"I 8 a pizza|I got a 5, B3|I play golf 3 times a week"},
		{english, "correction", "not B3|don't shoot B3|B3, no, B4|B3 no wait B4|B3, I mean B4|B3 or B4|" +
			"B4 instead of B3|instead of B3, B4|B3... actually B4|" +
			"B3, my bad, B4|B3, maybe B4|B3? B4?|B3 -> B4|B3\n*B4|B3, no|B3, not that one|B3 B4, sorry|" +
			"change B3 to B4|cancel B3|not a 5|anything but B3|stop shooting at B3"},
		{english, "maybe-cell", "you hit B3|you missed B3|you sank my ship at B3|B3 was a hit|was B3 a hit?|" +
			"B3 is water|did you say B3?|" +
			"I already shot B3|why did you shoot B3|did I fire at B3?|I fired at B3|I should have shot B3|" +
			"what is at B3?|my ship is on B3|nice shot on B3|" +
			"direct hit on B3|have you tried B3|if I shoot B3 will I win?|you fire at a 5|see you b4|b4 you go|" +
			"like I said b4|h8 you|I love F1|" +
			"F1 is on tonight|press F5|print it on A4|A4 paper is cheap|plan B 2|" +
			"your shot at C4 missed|I was going to try C4|I have a B2 in English"},
		{english, "B3", "I hit B3|I'll hit B3|you missed so B3|you missed my turn B3|can you fire at B3|Alexa B3|" +
			"Ann fires at B3|launch a missile at B3|" +
			"is there a ship at B3?|lol B3|B3 lol|B3 it is|I fire at B3 you pirate|B3, did I hit?|can I have B3|" +
			"nice shot! B3|" +
			"here goes B3|B3 bro|I attack you at B3|do you have a ship at B3?|sink B3"},
		{english, "A1 C3", "1. A1 2. C3|1) A1\n2) C3|my salvo:\n1. A1\n2. C3"},
		{english, "stray", "B one hundred|A1, 2, 3|B3 or 4|B3 and C|B3.5|A1-3"},
		{english, "crooked-run", "A1-B2"},
		{english, "off-board", "K5|B0|fire at B eleven|bravo one two|11 3|0 3|B99999999999999999999|zulu one"},
		{english, "alphabet", "Б3"},
		{english, "B3", "бэ три"},
		{turned, "C2", "B3|bravo three|2 3|row B column 3|row 2 column 3|column 3 row 2"},
		{large, "B12", "B twelve|bravo one two|2 12"},
		{large, "T20", "tango twenty|T two zero|twenty twenty"},
		{large, "T1", "twenty one"},
		{wide, "AB21", "ab21|AB twenty-one|28 21"},
		{render.Wording{}, "Z40", "zulu forty|26 40"},
		{render.Wording{}, "off-board", "27 1|100 1"},
		{russian, "B3", "Б3|б-3|бэ 3|Борис три|3б|два три|стреляю в 2 3|бью по б3|не знаю, давай б3|не попал! б3|" +
			"нет, б три|дальше б3|столбец б, строка 3"},
		{russian, "C5", "в5|в 5|вэ пять|бью в в5|бью в 5|выстрел в клетку в 5|мой ход в 5|давай в5"},
		{russian, "A5", "a5|а пять|ну давай а 5|я хожу на а пять"},
		{russian, "J10", "к10|к десять|стреляю в к 10|ка один ноль"},
		{russian, "A2 I3", "а2 и и3|а2, и3|а 2 и и 3"},
		{russian, "A1 A2 A3", "от а1 до а3"},
		{russian, "small-talk", "привет|буду через 5 минут|у меня 2 корабля|буду в 5 часов|мне 10 лет|" +
			"встретимся в 8:30|один момент"},
		{russian, "maybe-cell", "буду в 5|приду к 7|давай в 5|в 2 часа|а 5 минут есть?|счёт 2 1"},
		{russian, "correction", "а2 или б3|а2, нет, б3|а2, то есть б3|а2, ой, б3|вместо а2 б3|только не а2"},
		{russian, "maybe-cell", "ты попал в б3|я уже стрелял в б3|б3 уже было|в б3 мимо|почему б3?|что на б3?|" +
			"у меня корабль на б3|бумага а4|витамин д3|твой выстрел б3 был мимо"},
		{russian, "B3", "мимо мой ход б3|а если б3?|Алиса б три|получай б3|думаю что б3|у тебя есть корабль на б3?"},
		{russian, "C2", "в в два"},
		{greek, "maybe-cell", "χτύπησες το Β3|έριξες στο Β3|χαρτί Α4"},
		{russian, "stray", "а 2 и 3"},
		{russian, "letter-unsure", "B3"},
		{russian, "letter-skipped", "й3|и\u03063|ё3"},
		{wordingOf(render.Russian, "classic", sb.CyrillicYo), "G3", "ё3|е\u03083|йо три"},
		{wordingOf(render.Russian, "carrier", sb.Cyrillic), "maybe-cell", "в один два"},
		{greek, "C3", "Γ3|γάμα τρία|ΓΑΜΜΑ ΤΡΙΑ|ρίχνω στο γ 3|τρία τρία|gamma three"},
		{greek, "D4 G5", "δέλτα τέσσερα και ήτα πέντε|delta 4, Η5"},
		{greek, "correction", "όχι Β3, Β4|Β3 ή Β4"},
		{greek, "small-talk", "καλημέρα|θα έρθω σε 5 λεπτά"},
		{wordingOf(render.English, "classic", sb.Must(sb.NewScheme("ABCDΔEFGHI"))), "two-ways", "delta 3"},
	} {
		for text := range strings.SplitSeq(test.texts, "|") {
			found, err := test.w.ParseCells(text)
			if got := outcomeOf(sb.Latin.FormatCoords(found...), err); got != test.want {
				t.Errorf("%q: got %s (%v), want %s", text, got, err, test.want)
			}
			badRefusal := found != nil || unfinished.MatchString(test.w.Error(err))
			if err != nil && badRefusal && text != "" {
				t.Errorf("%q: got %v with the error %q", text, found, test.w.Error(err))
			}
		}
	}
}

func TestErrSmallTalk(t *testing.T) {
	w := render.Wording{Variant: sb.Classic()}
	for text, want := range map[string]bool{"good game": true, "I got a 5": true, "you hit B3": true,
		"not B3, B4": false, "B11": false} {
		if _, err := w.ParseCells(text); err == nil || errors.Is(err, render.ErrSmallTalk) != want {
			t.Errorf("cells in %q: got %v", text, err)
		}
	}
	for text, want := range map[string]bool{"good game": true, "I will miss the bus": true, "hit or miss": false} {
		if _, err := w.ParseAnswer(sb.Coord{}, text); !errors.Is(err, sb.ErrSyntax) ||
			errors.Is(err, render.ErrSmallTalk) != want {
			t.Errorf("an answer in %q: got %v", text, err)
		}
	}
}

func TestWording_ParseCellsReadsWhatCellsWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scheme := rapid.SampledFrom(append(sb.Schemes(), sb.Greek)).Draw(t, "scheme")
		if rapid.Bool().Draw(t, "lettered rows") {
			scheme = scheme.WithLetteredRows()
		}
		w := wordingOf(rapid.SampledFrom(render.Languages()).Draw(t, "language"), "classic", scheme)
		want := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) sb.Coord {
			return sb.Coord{Col: rapid.IntRange(0, 9).Draw(t, "col"), Row: rapid.IntRange(0, 9).Draw(t, "row")}
		}), 1, 6).Draw(t, "cells")
		for _, text := range []string{w.FormatCells(want...), strings.ToLower(w.FormatCells(want...))} {
			if got, err := w.ParseCells(text); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%q: got %v, %v", text, got, err)
			}
		}
	})
}

func TestWording_ParseCellsLimits(t *testing.T) {
	w := render.Wording{Variant: sb.Classic()}
	testutil.Refused(t, testutil.ErrorOf(w.ParseCells("B3"+strings.Repeat(" ", sb.MaxTextBytes))), sb.ErrLimit, "1 MiB")
	testutil.Refused(t, testutil.ErrorOf(w.ParseCells(strings.Repeat("A1-A10 ", 500))), sb.ErrLimit, "4096")
	testutil.Same(t, "cells", sb.Must(w.ParseCells(strings.Repeat(" ", sb.MaxTextBytes-2)+"B3")), cells("B3"))
}

func FuzzParseCells(f *testing.F) {
	for _, seed := range []string{"fire at c4!", "бью в в 2", "not B3, B4", "row 3 column b", "1 0, 2 2", "A1-A3 и 3",
		"/x@bot_a1 ή 5\x1b"} {
		f.Add(seed)
	}
	wordings := []render.Wording{{}, wordingOf(render.Russian, "carrier", sb.Cyrillic),
		wordingOf(render.Greek, "classic", sb.Latin.WithLetteredRows())}
	f.Fuzz(func(t *testing.T, text string) {
		for _, w := range wordings {
			found, err := w.ParseCells(text)
			if err != nil {
				checkHarmless(t, w.Error(err))
			} else if again, err := w.ParseCells(w.FormatCells(found...)); len(found) == 0 || err != nil ||
				!slices.Equal(found, again) {
				t.Errorf("%q is %v, which reads back as %v, %v", text, found, again, err)
			}
		}
	})
}

// BenchmarkParseLongMessage shows that the time for a byte does not grow with the text.
func BenchmarkParseLongMessage(b *testing.B) {
	w := render.Wording{Variant: sb.Classic()}
	for _, unit := range []string{"a ", "a 5 x ", "1 ", "sunk sorry ", "ы", "😀"} {
		for _, size := range []int{1 << 14, sb.MaxTextBytes} {
			text := strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprintf("%s/%d", unit, size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					_, _ = w.ParseMove(firstToShoot, text)
					_, _, _ = w.ParseReadings(howMany, text)
					_, _ = w.ParseAnswer(sb.Coord{}, text)
				}
			})
		}
	}
}

func BenchmarkParseCells(b *testing.B) {
	w := render.Wording{Variant: sb.Classic()}
	for b.Loop() {
		sb.Must(w.ParseCells("I think I will try bravo seven 😀"))
	}
}
