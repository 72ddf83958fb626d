package render_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

var motleyWording = render.Wording{Variant: sb.Must(sb.NewVariant(sb.Rules{Fleet: sb.Fleet{
	{Size: 3, Count: 1}, {Name: "heavy cruiser", Size: 4, Count: 1}, {Name: "hit man", Size: 2, Count: 1},
	{Size: 4, Count: 1}, {Name: "линкор", Size: 5, Count: 1}, {Name: "Ёрш", Size: 2, Count: 1}, {Name: "?!", Size: 2,
		Count: 1},
	{Role: sb.Mine, Count: 1}, {Role: sb.Minesweeper, Count: 1}, {Role: sb.Submarine, Count: 1},
}}))}

func TestWording_ParseAnswer(t *testing.T) {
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
			if diff := cmp.Diff(sb.Shot{At: cell("B3"), Result: test.result, Class: test.class}, got); err != nil ||
				diff != "" {
				t.Errorf("%q: %v\n%s", text, err, diff)
			}
		}
	}
}

func TestWording_ParseAnswerNeverGuesses(t *testing.T) {
	for _, text := range []string{
		"", "a", "?!", "not sunk", "не убил", "hit miss", "cruiser", "missed cruiser",
		"sunk carrier", "hits", "mine mine", "\xff",
		"miss" + strings.Repeat(" x", 1<<10),
	} {
		var e *sb.Error
		if got, err := motleyWording.ParseAnswer(cell("B3"), text); !errors.Is(err, sb.ErrSyntax) ||
			!errors.As(err, &e) || e.Input != text {
			t.Errorf("%.20q: got %v, %v", text, got, err)
		}
	}
}

func TestWording_ParseAnswerAsPeopleSayIt(t *testing.T) {
	for _, test := range []struct{ preset, want, texts string }{
		{"milton-bradley", "miss", "not hit|no hit|not even close|wide miss|you didn't hit anything|miss my turn|" +
			"Nope, you missed|nope miss|you didn't hit|You didn’t hit my ship|ＭＩＳＳ|/answer miss|" +
			"@navy_bot miss|B3 miss|miss at bravo three|Ha ha, missed! Better luck next time|you hit the water|" +
			"not hit, not sunk|Sorry, miss|miss, no"},
		{"milton-bradley", "hit", "hit?|hit but not sunk|Argh, that's a direct hit 💥|I'm hit|hit, not a miss|" +
			"not a miss, but not sunk|" +
			"oh no you hit me|No! You hit it. I don't believe this|yes, a hit|hit, still afloat"},
		{"milton-bradley", "sunk", "hit, sunk|not hit, sunk|You sank my ship?!|hit... sorry, sunk|it went down"},
		{"milton-bradley", "hit carrier", "hit, 5-deck ship|you hit my five decker|hit a ship of size 5|" +
			"Hit. Carrier.|hit my 5-deck carrier"},
		{"milton-bradley", "sunk submarine", "sunk, the 3-deck sub|sub sunk"},
		{"milton-bradley", "sunk destroyer", "You sank my patrol boat!|there goes my destroyer"},
		{"classic", "two-classes", "You sank my patrol boat!"},
		{"milton-bradley", "two-classes", "you sank my three-decker|убил трёхпалубный"},
		{"milton-bradley", "no-class", "sunk, 7 decks|sunk my 2-deck carrier|sunk, minesweeper|убил однопалубный"},
		{"milton-bradley", "no-result", "my cruiser"},
		{"milton-bradley", "two-answers", "hit or sunk|not a miss|hit, miss|hit, no, miss|hit... no|no you hit|" +
			"maybe a hit|hit, just kidding|" +
			"sunk, I mean hit|you didn't hit my cruiser|hit, but not the cruiser|hit cruiser and carrier|hit, not hit"},
		{"milton-bradley", "unknown-word", "almost hit|nearly sunk|I will miss the bus|that song is a hit|" +
			"I will sink you|sunk my yacht|hit 2 ships"},
		{"milton-bradley", "hit", "is it a hit?|ты попал?|nice shot you hit my ship"},
		{"milton-bradley", "sunk cruiser", "sunk cruiser?"},
		{"milton-bradley", "sunk battleship", "you sunk my battle ship|my battleship is sinking"},
		{"milton-bradley", "unknown-word", "did you sink it|did that hit?|did I hit?|were you hit?"},
		{"milton-bradley", "other-cell", "C5 miss|miss, C4"},
		{"milton-bradley", "no-answer", "good game|I miss you|no|😀|я попал?|я попал в пробку"},
		{"classic", "miss", "нет, мимо|Не попали|промазал, ха-ха|нет попадания|в молоко|" +
			"ты не попал ни в один корабль|αστοχία|ΑΣΤΟΧΗΣΕΣ|δεν χτυπήθηκε|όχι, νερό"},
		{"classic", "hit", "есть попадание!|эх, опять попал|ранен, но не потоплен|χτυπήθηκε αλλά δεν βυθίστηκε|" +
			"με πέτυχες"},
		{"classic", "sunk", "ранил и убил|не ранил, а убил|корабль пошёл ко дну|ΒΥΘΙΣΤΗΚΕ|βυθι\u0301στηκε"},
		{"classic", "sunk cruiser", "потопила трёхпалубник|убит 3-палубный|убил 3-х палубный|убил трёх-палубного|" +
			"убил трёшку|βύθισες το καταδρομικό μου"},
		{"classic", "sunk destroyer", "потопил эсминца|убил двухтрубный|убил 2х палубный корабль|" +
			"βυθίστηκε πλοίο δύο τετραγώνων"},
		{"classic", "sunk torpedo boat", "однопалубный|убил однопалубного|βυθίστηκε η τορπιλάκατος"},
		{"classic", "two-answers", "ранил или убил|кажется, попал|χτυπήθηκε ή βυθίστηκε|ΧΤΥΠΗΘΗΚΕ Η ΒΥΘΙΣΤΗΚΕ"},
		{"classic", "unknown-word", "чуть не попал|почти убил|он попал в пробку"},
	} {
		for text := range strings.SplitSeq(test.texts, "|") {
			for _, l := range render.Languages() {
				shot, err := render.Wording{Language: l, Variant: sb.MustPreset(test.preset)}.ParseAnswer(cell("B3"),
					text)
				if got := outcomeOf(strings.TrimSpace(shot.Result.String()+" "+shot.Class), err); got != test.want {
					t.Errorf("%v, %q: got %s (%v), want %s", l, text, got, err, test.want)
				}
			}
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
		if again, err := motleyWording.ParseAnswer(sb.Coord{}, motleyWording.Answer(shot)); err != nil ||
			!cmp.Equal(shot, again) {
			t.Errorf("%q is %v, which reads back as %v, %v", text, shot, again, err)
		}
	})
}
