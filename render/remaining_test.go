package render_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

func TestWording_Remaining(t *testing.T) {
	view := bombedGame().View(sb.First)
	w := render.English.For(view)
	testutil.Same(t, "the own battleship", w.Remaining(view, sb.First)[1],
		"battleship (4 decks): 1 of 1; decks hit: 3/4; 0 × bomb")
	testutil.Same(t, "the enemy's ships", w.Remaining(view, sb.Second), []string{
		"carrier (5 decks): 1 of 1; cross",
		"battleship (4 decks): 1 of 1; bomb",
		"cruiser (3 decks): 1 of 1",
		"submarine (3 decks): none left; torpedo (lost), sonar (lost)",
		"destroyer (2 decks): none left; strafe (lost)",
	})

	view = randomGame(rulesOf("seventy-shells"), 1, 0).View(sb.First)
	lines := render.Russian.For(view).Remaining(view, sb.Second)
	testutil.Same(t, "an ability of no ship", lines[len(lines)-1], "35 × шквал (цена 1 за клетку)")
}

func TestViewText_ListsTheShipsThatRemain(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Width: 4, Height: 3, Fleet: sb.Ships(2, 1), Spacing: sb.MayTouch, Answers: sb.SunkOnly, Turns: sb.OneShotEach{},
	}))
	view := playSaid(v, "A1-B1, C1", "B1", "A1", "C1").View(sb.First)
	_, got, _ := strings.Cut(render.ViewText(view, &render.Options{Remaining: true, Charset: render.ASCII}), "afloat\n")
	checkText(t, got, `
  ## destroyer: 1 of 1         ## destroyer: 0 to 1 of 1
     decks hit: 1/2            #  torpedo boat: 0 to 1 of 1
  #  torpedo boat: 1 of 1
`)
}

func TestPictures_ListEveryClassOnlyWhenAsked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawAnyGame(t)
		w := drawWording(t, g)
		view := g.View(w.Reader)
		plain := &render.Options{Language: w.Language}
		listing := &render.Options{Language: w.Language, Remaining: true}
		described := parseSVG(render.ViewSVG(view, listing)).all("title")[0].Text
		for _, p := range seats {
			for _, left := range view.Remaining(p) {
				if class := w.Language.Class(left.Class) + ": "; !strings.Contains(described, class) {
					t.Fatalf("%q is not in %q", class, described)
				}
			}
		}
		if render.ViewText(view, listing) == render.ViewText(view, plain) {
			t.Fatal("the option changes nothing in text")
		}
	})
}
