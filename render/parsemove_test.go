package render_test

import (
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

var firstToShoot = sb.Turn{Player: sb.First, Action: sb.Shoot, Shots: 1, Seq: 7}

func TestWording_ParseMove(t *testing.T) {
	english, russian := wordingOf(render.English, "arsenal", sb.Latin), wordingOf(render.Russian, "arsenal",
		sb.Cyrillic)
	rules := sb.Rules{Abilities: []sb.Ability{
		{Name: "pass", Stock: 1, Rule: sb.Pass{}}, {Name: "Big Bertha 2", Cells: 1, Stock: 1,
			Rule: sb.MustPreset("arsenal").Abilities()[0].Rule},
	}}
	own := render.Wording{Variant: sb.Must(sb.NewVariant(rules))}
	for _, test := range []struct {
		w           render.Wording
		want, texts string
	}{
		{english, "shoot E5", "E5|fire at echo five|I'll sink your torpedo boat! E5"},
		{english, "use bomb E5", "bomb E5|/bomb e5|BOMB: e 5|drop the bomb on E5 please|E5 bomb|now bomb E5|" +
			"bomb E5 now|bomb, E5|use my bomb at 5 5|бомба е5"},
		{english, "use cross A5", "cross a 5|a 5 cross"},
		{english, "use sonar B7", "sonar bravo seven|scan B7?"},
		{english, "use strafe A1 C1", "strafe A1 C1|strafe A1-C1|strafe from A1 to C1|strafe a1 b1 c1|strafe A1 right"},
		{english, "use torpedo J4 I4", "torpedo J4 I4|torpedo J4 left|launch a torpedo from J4 to A4|" +
			"torpedo west from J4"},
		{english, "use torpedo A1", "torpedo A1|torpedo A1 down left"},
		{english, "use bomb", "bomb"},
		{english, "resign", "I resign|ok, I give up|/resign"},
		{english, "maybe-ability", "no bomb, E5|bomb or cross E5|E5, bomb later|E5, bomb next|E5 then bomb|" +
			"бомбу потом, е5|you used your bomb, I fire at E5|that film was a bomb|bomb E5 or E6"},
		{english, "stray", "torpedo row 3|torpedo column B|bomb 5"},
		{english, "correction", "bomb E5, no, E6"},
		{english, "small-talk", "stay|I will never give up|resign?|you should resign"},
		{english, "ability-unknown", "pass"},
		{wordingOf(render.English, "classic", sb.Latin), "ability-unknown", "sonar E5"},
		{russian, "use bomb E5", "бомба Д5|бросаю бомбу на д пять|бомбой в д5"},
		{russian, "use torpedo C1 C2", "торпеда в1 вниз|пускаю торпеду с в1 до в10"},
		{russian, "resign", "сдаюсь"},
		{wordingOf(render.Greek, "arsenal", sb.Greek), "use bomb C5", "βόμβα στο Γ5|ΒΟΜΒΑ γάμα πέντε"},
		{own, "use pass", "pass|I pass|skip my turn|пас|πάω πάσο"},
		{own, "maybe-ability", "pass the salt|I won't pass|pass?"},
		{own, "use Big Bertha 2 B3", "big bertha 2 b3"},
	} {
		for text := range strings.SplitSeq(test.texts, "|") {
			m, err := test.w.ParseMove(firstToShoot, text)
			parts := m.Action.String() + " " + m.Ability + " " + sb.Latin.FormatCoords(m.Cells...)
			said := strings.Join(strings.Fields(parts), " ")
			if got := outcomeOf(said, err); got != test.want {
				t.Errorf("%q: got %s (%v), want %s", text, got, err, test.want)
			}
		}
	}
}

func TestWording_ParseMoveFollowsTheTurn(t *testing.T) {
	w := wordingOf(render.English, "flying-dutchman", sb.Latin)
	relocate := sb.Turn{Player: sb.First, Action: sb.Relocate, Decks: 2, Seq: 3}
	testutil.Same(t, "a stay", sb.Must(w.ParseMove(relocate, "I'll stay here")), relocate.Move())
	testutil.Same(t, "a flight", sb.Must(w.ParseMove(relocate, "move to A1 and B2")),
		relocate.Move(cells("A1", "B2")...))

	disclose := sb.Turn{Player: sb.First, Action: sb.Disclose, Seq: 3}
	for _, text := range []string{"B3", "my ship is at B3", "I have a mine on B3", "у меня корабль на бэ три"} {
		testutil.Same(t, text, sb.Must(w.ParseMove(disclose, text)), disclose.Move(cell("B3")))
	}
	testutil.Refused(t, testutil.ErrorOf(w.ParseMove(disclose, "you hit my ship at B3")), render.ErrSmallTalk)

	game := randomGame(sb.MustPreset("arsenal"), 1, 0)
	for reader, want := range map[sb.Player]error{sb.Second: sb.ErrNotYourTurn, sb.Nobody: sb.ErrAim} {
		move := sb.Must(render.English.For(game.View(reader)).ParseMove(game.Turn(), "torpedo E5 down"))
		testutil.Refused(t, testutil.ErrorOf(game.Play(move)), want)
	}
	testutil.Refused(t, testutil.ErrorOf(w.ParseMove(relocate, strings.Repeat(" ", sb.MaxTextBytes+1))), sb.ErrLimit)
}

func FuzzParseMove(f *testing.F) {
	for _, seed := range []string{"bomb E5", "torpedo a1 down", "очередь а1-в1", "pass", "I resign",
		"strafe 1 1, 3 1"} {
		f.Add(seed)
	}
	game := randomGame(sb.MustPreset("arsenal"), 1, 0)
	w := render.Russian.For(game.View(sb.First))
	f.Fuzz(func(t *testing.T, text string) {
		move, err := w.ParseMove(game.Turn(), text)
		if err == nil {
			testutil.Same(t, "the mover", move.Player, sb.First)
			_, err = game.Clone().Play(move)
		}
		checkHarmless(t, w.Error(err))
	})
}
