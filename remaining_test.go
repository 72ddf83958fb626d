package seabattle_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestView_Remaining(t *testing.T) {
	rules := sb.Rules{Fleet: sb.Ships(3, 2, 1), Spacing: sb.MayTouch, Answers: sb.SunkOnly}
	b := board(variant(rules), "A1-C1, D1-E1, J10")
	g := sb.Must(sb.NewGame(b, b))
	for _, c := range cells("C1 D1 E1") {
		sb.Must(g.Fire(sb.First, c))
	}
	testutil.Same(t, "own ships", g.View(sb.Second).Remaining(sb.Second), []sb.Remaining{
		{Class: "cruiser", Size: 3, Total: 1, MinAfloat: 1, MaxAfloat: 1, Hits: []int{1}},
		{Class: "destroyer", Size: 2, Total: 1},
		{Class: "torpedo boat", Size: 1, Total: 1, MinAfloat: 1, MaxAfloat: 1},
	})
	testutil.Same(t, "a bare sinking, which fits any of them", g.View(sb.First).Remaining(sb.Second), []sb.Remaining{
		{Class: "cruiser", Size: 3, Total: 1, MaxAfloat: 1},
		{Class: "destroyer", Size: 2, Total: 1, MaxAfloat: 1},
		{Class: "torpedo boat", Size: 1, Total: 1, MaxAfloat: 1},
	})
}

func TestView_Remaining_KnowsWhichShipsAreTooLongForAWreck(t *testing.T) {
	fleet := append(sb.Ships(3, 1), sb.Class{Name: "raft", Size: 1, Count: 1})
	b := board(variant(sb.Rules{Fleet: fleet, Answers: sb.SunkOnly}), "A1-C1, E5, J10")
	g := sb.Must(sb.NewGame(b, b))
	sb.Must(g.Fire(sb.First, sb.MustParseCoord("E5")))
	testutil.Same(t, "after one deck sank", g.View(sb.First).Remaining(sb.Second), []sb.Remaining{
		{Class: "cruiser", Size: 3, Total: 1, MinAfloat: 1, MaxAfloat: 1},
		{Class: "torpedo boat", Size: 1, Total: 1, MaxAfloat: 1},
		{Class: "raft", Size: 1, Total: 1, MaxAfloat: 1},
	})
}

func TestView_Remaining_HasNamedHitsAndAbilities(t *testing.T) {
	b := board(sb.MustPreset("arsenal"), "A1-E1, A2-D2, cruiser:A3-C3, submarine:A4-C4, A5-B5")
	g := sb.Must(sb.NewGame(b, b))
	sb.Must(g.Fire(sb.First, sb.MustParseCoord("A4")))
	want := sb.Remaining{
		Class: "submarine", Size: 3, Total: 1, MinAfloat: 1, MaxAfloat: 1,
		Hits:      []int{1},
		Abilities: []string{"torpedo", "sonar"},
	}
	testutil.Same(t, "submarine", g.View(sb.First).Remaining(sb.Second)[3], want)
}

func TestView_Remaining_IsNeverWrongAboutTheEnemy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		truth := g.View(sb.Second).Remaining(sb.Second)
		afloat := 0
		for i, told := range g.View(sb.First).Remaining(sb.Second) {
			afloat += truth[i].MaxAfloat
			tooManyHits := told.Hits != nil && (truth[i].Hits == nil || told.Hits[0] > truth[i].Hits[0])
			if told.MinAfloat > truth[i].MaxAfloat || told.MaxAfloat < truth[i].MaxAfloat || tooManyHits {
				t.Errorf("told %+v of %+v", told, truth[i])
			}
		}
		testutil.Same(t, "ships afloat", afloat, g.View(sb.First).ShipsLeft(sb.Second))
	})
}

func TestRemaining_AsJSON(t *testing.T) {
	data := sb.Must(json.Marshal(sb.Remaining{Class: "cruiser", Size: 3, Total: 2, MaxAfloat: 1}))
	testutil.Same(t, "JSON", string(data), `{"class":"cruiser","size":3,"total":2,"minAfloat":0,"maxAfloat":1}`)
}
