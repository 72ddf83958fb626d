package seabattle_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// One game by each file of examples/rules, in every stored form. Every later version
// must read these golden files, so they are never written again.

var rulesFiles = []string{"contest", "fair-salvo", "most-points", "paper-salvo", "sailing-ships", "seventy-shells"}

// goldenMoves is the number of moves after which the views and the sides were stored.
const goldenMoves = 20

func designersFile(name string) []byte {
	return sb.Must(os.ReadFile("testdata/saves/designers/" + name))
}

func designersGame(name string) *sb.Game {
	return sb.Must(sb.Load(bytes.NewReader(designersFile(name + ".save.json"))))
}

func addDesignersFiles(f *testing.F, suffix string) {
	for _, name := range rulesFiles {
		f.Add(designersFile(name + suffix))
	}
}

// standingOf gives both players' turns, supplies and scores.
func standingOf(view sb.View) string {
	return fmt.Sprintf("turns %d:%d, supply %d:%d, score %d:%d",
		view.TurnCount(sb.First), view.TurnCount(sb.Second),
		view.Supply(sb.First), view.Supply(sb.Second),
		view.Score(sb.First), view.Score(sb.Second))
}

func transcriptWithStanding(g *sb.Game) string {
	var text strings.Builder
	for report, then := range g.Steps() {
		fmt.Fprintf(&text, "%v | %s\n", report, standingOf(then.View(sb.Nobody)))
	}
	return text.String()
}

func TestLoad_GoldenSavesOfTheRulesFiles(t *testing.T) {
	for _, name := range rulesFiles {
		g := designersGame(name)
		testutil.Same(t, name+" as told", transcriptWithStanding(g), string(designersFile(name+".txt")))
		testutil.Same(t, name+" saved again", string(saved(g)), string(designersFile(name+".save.json")))
	}
}

func TestView_UnmarshalJSON_GoldenViewsOfTheRulesFiles(t *testing.T) {
	for _, name := range rulesFiles {
		want := sb.Must(designersGame(name).At(goldenMoves)).View(sb.Second)
		data := designersFile(name + ".view.json")
		var view sb.View
		testutil.Refused(t, json.Unmarshal(data, &view), nil)
		testutil.Same(t, name, view, want)
		testutil.Same(t, name+" standing", standingOf(view), standingOf(want))
		testutil.Same(t, name+" written again", string(sb.Must(json.Marshal(view))), string(data))
	}
}

func TestLoadSide_GoldenSavesOfTheRulesFiles(t *testing.T) {
	for _, name := range rulesFiles {
		want := sb.Must(designersGame(name).At(goldenMoves)).View(sb.Second)
		data := designersFile(name + ".side.json")
		side := sb.Must(sb.LoadSide(bytes.NewReader(data)))
		testutil.Same(t, name, side.View(), want)
		testutil.Same(t, name+" standing", standingOf(side.View()), standingOf(want))
		testutil.Same(t, name+" saved again", string(savedSide(side)), string(data))
	}
}
