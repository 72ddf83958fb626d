package render_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

var (
	salvoCells = cells("A1", "C3", "E5", "G7", "J9")
	howMany    = []sb.Question{{Cells: salvoCells}}
	whether    = []sb.Question{{Cells: salvoCells, YesNo: true}}
)

func howManyOfEach(v *sb.Variant) (asked []sb.Question) {
	for _, class := range v.Fleet() {
		asked = append(asked, sb.Question{Cells: salvoCells, Class: class.Name})
	}
	return asked
}

func TestWording_ParseReadings(t *testing.T) {
	sonar := sb.MustPreset("arsenal")
	near := sb.MustPreset("near-miss")
	blind := sb.MustPreset("blind-salvo")
	classic := sb.Must(sb.NewVariant(sb.Rules{Turns: sb.SalvoPerShip{}, Answers: sb.NameSunk,
		Answering: sb.BlindSalvo{}}))
	each := howManyOfEach(blind) // carrier, battleship, cruiser, submarine, destroyer
	for _, test := range []struct {
		v           *sb.Variant
		asked       []sb.Question
		want, texts string
	}{
		{sonar, whether, "1", "yes|Yep! 😬|contact|there is a ship|yes, there's something there|ship detected|да|" +
			"есть|да, есть корабль|ναι|υπάρχει πλοίο"},
		{sonar, whether, "0", "no|nope|no contact|контакта нет|δεν υπάρχει τίποτα|nothing there|all clear|" +
			"no ships|there is no ship|there isn't|empty|нет|кораблей нет|пусто|όχι|δεν υπάρχει πλοίο"},
		{sonar, whether, "want-yes-no", "yes, no|hello|I don't know||yes or no|да нет наверное|yes no|да нет|" +
			"no cheating|" +
			"not empty|it isn't empty|not completely clear|там не пусто|не чисто|δεν είναι άδειο|nice one|good one"},
		{sonar, whether, "question", "is there a ship?|есть корабль?|υπάρχει πλοίο;|υπάρχει πλοίο\u037e"},
		{near, howMany, "2", "2|two|miss 2|Miss, two nearby|miss (2)|miss, 2 ship cells around it|мимо, два|" +
			"мимо, рядом две палубы|αστοχία, δύο γύρω"},
		{near, howMany, "1", "one|miss, one|мимо, одна палуба рядом"},
		{near, howMany, "0", "0|zero|miss, none|miss, nothing nearby|мимо, рядом пусто|ноль"},
		{near, howMany, "want-number", "miss|yes|2, 3|none, 2|not two|2, sorry, 3|miss, not empty|" +
			"мимо, рядом не пусто|" +
			"missed that one|that one is a miss|close one! miss|nice one"},
		{blind, howMany, "2", "2|two hits|2 hits, 3 misses|2 hits 3 misses|Hits: 2.|попал дважды|" +
			"два попадания, три мимо|попал 2, мимо 3|hit 2 missed 3|hits: 2 misses: 3|missed 3 hit 2|" +
			"3 misses 2 hits|попаданий 2 промахов 3|cruiser 1, carrier 1"},
		{blind, howMany, "0", "no hits|all missed|nothing|0 hits|всё мимо|ни одного попадания|Κανένα χτύπημα."},
		{blind, howMany, "2 destroyer", "2 hits, destroyer sunk|two hits and you sank my destroyer|" +
			"два попадания, убил двухпалубный"},
		{blind, howMany, "want-number", "hit|destroyer sunk|3 misses|0 hits, destroyer sunk|2 out of 5|hit 2 missed|" +
			"no misses|misses: none|промахов нет|nothing but hits|all but one hit|все кроме одного|no you hit"},
		{blind, each, "1 0 2 0 0", "two on the cruiser and one on the carrier|cruiser 2, carrier 1|" +
			"cruiser two carrier one|Hits: carrier 1, cruiser 2.|" +
			"3 hits: 2 on the cruiser, 1 on the carrier|hit the cruiser twice, hit the carrier|" +
			"cruiser, cruiser, carrier|1, 0, 2, 0, 0|1 0 2 0 0|" +
			"carrier 1, battleship 0, cruiser 2, nothing on the sub|крейсер 2, авианосец 1|" +
			"крейсер — 2, авианосец — 1|cruiser - 2, carrier - 1, sub - none|" +
			"hit the carrier and two on the cruiser|cruiser 2 and carrier 1|" +
			"два попадания по крейсеру, одно по авианосцу|два попадания в крейсер и одно в авианосец|" +
			"καταδρομικό δύο, αεροπλανοφόρο ένα"},
		{blind, each, "1 0 1 0 0", "hit the cruiser and the carrier|cruiser and carrier hit|" +
			"two hits, cruiser and carrier|hit the cruiser but not sunk, carrier 1"},
		{blind, each, "0 0 0 0 0", "no hits|miss|0|мимо"},
		{blind, each, "0 0 0 0 2 destroyer", "2 on the destroyer, sunk|destroyer 2 and sunk|" +
			"two hits sunk the destroyer|destroyer 2. Destroyer sunk"},
		{blind, each, "want-classes", "2 hits|destroyer sunk|2 hits, cruiser|hit|no hits, cruiser 1|" +
			"two hits on the cruiser and the carrier|" +
			"sunk|cruiser, destroyer sunk|2 destroyer sunk|nothing but the carrier|no hits except the carrier|" +
			"carrier not cruiser|carrier no cruiser|" +
			"all but the carrier|all on the carrier|нет попал в крейсер|cruiser and destroyer 0|" +
			"carrier 1, cruiser, sub, destroyer: none|" +
			"none on the cruiser, sub, carrier|попал в крейсер и линкор по два раза|крейсер, линкор - по 2"},
		{classic, howManyOfEach(classic), "0 1 0 2 torpedo boat torpedo boat", "убил два катера, ранил трёхпалубный"},
		{blind, nil, "cruiser destroyer", "cruiser, destroyer|you sank my cruiser and my destroyer|" +
			"потоплены крейсер и эсминец"},
		{blind, nil, "", "none|no|nothing sank|no ships sunk|нет|ничего не потоплено"},
		{blind, nil, "want-sunk", "yes|2|hit the cruiser"},
	} {
		for text := range strings.SplitSeq(test.texts, "|") {
			readings, sunk, err := render.Wording{Variant: test.v}.ParseReadings(test.asked, text)
			var said []string
			for i, r := range readings {
				testutil.Same(t, "the question", r.Question, test.asked[i])
				said = append(said, fmt.Sprint(r.Count))
			}
			if got := outcomeOf(strings.Join(append(said, sunk...), " "), err); got != test.want {
				t.Errorf("%q: got %s (%v), want %s", text, got, err, test.want)
			}
		}
	}
}

func TestWording_ParseAnswerPassesOverTheCountOfANearMiss(t *testing.T) {
	near := render.Wording{Variant: sb.MustPreset("near-miss")}
	for _, text := range []string{"miss 2", "miss, two decks nearby", "B3 miss (0)", "мимо, рядом две палубы"} {
		testutil.Same(t, text, sb.Must(near.ParseAnswer(cell("B3"), text)), sb.Shot{At: cell("B3"), Result: sb.Miss})
	}
	testutil.Refused(t, testutil.ErrorOf(near.ParseAnswer(cell("B3"), "C4 miss 2")), sb.ErrSyntax, "C4")
	testutil.Refused(t, testutil.ErrorOf(render.Wording{}.ParseAnswer(cell("B3"), "miss 2")), sb.ErrSyntax, "2")
}

func TestWording_ParseReadingsReadsTheTotalsThatEventsWrites(t *testing.T) {
	game := randomGame(sb.MustPreset("blind-salvo"), 1, 0)
	for rng := testutil.Rand(1); game.Turn().Player != sb.Nobody; {
		report := sb.Must(game.Play(sb.Must(game.View(game.Turn().Player).RandomMove(rng))))
		var asked []sb.Question
		var want []sb.Reading
		for e := range report.Events() {
			if e.Kind == sb.Counted {
				asked, want = append(asked, e.Reading.Question), append(want, e.Reading)
			}
		}
		for _, l := range render.Languages() {
			w := l.For(game.View(sb.First))
			text := w.Events(report.Events())[1]
			got, _, err := w.ParseReadings(asked, text)
			testutil.Same(t, fmt.Sprint(text, err), got, want)
		}
	}
}

func FuzzParseReadings(f *testing.F) {
	for _, seed := range []string{"2 on the cruiser, sunk", "no hits", "мимо, два", "yes", "1 0 2 0 0",
		"sank 2 and not"} {
		f.Add(seed)
	}
	w := render.Wording{Variant: sb.MustPreset("blind-salvo")}
	f.Fuzz(func(t *testing.T, text string) {
		for _, asked := range [][]sb.Question{nil, howMany, whether, howManyOfEach(w.Variant)} {
			readings, _, err := w.ParseReadings(asked, text)
			checkHarmless(t, w.Error(err))
			if err == nil && len(readings) != len(asked) || slices.ContainsFunc(readings,
				func(r sb.Reading) bool { return r.Count < 0 || r.YesNo && r.Count > 1 }) {
				t.Errorf("%q gives %v", text, readings)
			}
		}
	})
}
