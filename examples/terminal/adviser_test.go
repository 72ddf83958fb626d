package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// A friend has a fleet on paper. They read the adviser's last question off the
// screen, and answer as barely as people do.
type friend struct {
	screen *strings.Builder
	fleet  *seabattle.Target
	words  render.Wording
	rng    *rand.Rand
	fired  int
}

var lastCell = regexp.MustCompile(`(\pL+\d+)\D*$`)

func (f *friend) Read(line []byte) (int, error) {
	if f.fleet.Chart().ShipsLeft() == 0 {
		return copy(line, "\n"), nil
	}
	screen := f.screen.String()
	at := seabattle.Must(f.words.Variant.ParseCoord(lastCell.FindStringSubmatch(screen[len(screen)-100:])[1]))
	shot, err := f.fleet.Fire(at)
	if err != nil {
		return 0, fmt.Errorf("the advice was %v: %w", at, err)
	}
	f.fired++
	if class, _ := f.words.Variant.Class(shot.Class); class.Moves && shot.Result == seabattle.Hit {
		f.fly(class)
	}
	if shot.Result != seabattle.Triggered {
		shot.Class = ""
	}
	return copy(line, f.words.Answer(shot)+"\n"), nil
}

// fly tries rows of cells until one is not yet fired at.
func (f *friend) fly(class seabattle.Class) {
	decks := class.Size
	for range f.fleet.Chart().Cells(seabattle.Vacated) {
		decks--
	}
	for range 100 {
		from := seabattle.Coord{Col: f.rng.IntN(15), Row: f.rng.IntN(20)}
		cells := seabattle.Must(seabattle.Line(from, seabattle.Coord{Col: from.Col + decks - 1, Row: from.Row}))
		if _, err := f.fleet.Relocate(class.Name, cells...); err == nil {
			return
		}
	}
}

func TestAdviceSinksTheFleetOfEveryPresetAndRulesFile(t *testing.T) {
	skipIfShort(t)
	for i, rules := range slices.Concat(presetFlags(seabattle.Presets()), rulesFlags(t)) {
		language := render.Languages()[i%3]
		args := strings.Fields(fmt.Sprint("-paper -seed 1 -level diagonal -lang ", language, " ", rules))
		v := seabattle.Must(parsed(rules).variant())
		rng := rand.New(rand.NewPCG(1, 2))
		f := &friend{
			screen: new(strings.Builder),
			fleet:  seabattle.Must(seabattle.NewTarget(seabattle.Must(seabattle.RandomBoard(v, rng)))),
			words:  render.Wording{Language: language, Variant: v},
			rng:    rng,
		}
		var log strings.Builder
		if status := run(t.Context(), args, pipe, f, f.screen, &log); status != 0 {
			t.Fatalf("%v: %s", v, &log)
		}
		phrases := seabattle.Must(loadLanguages())[language]
		checkSays(t, f.screen.String(), phrases.SayCount("app.fleet-sunk", f.fired))
	}
}

// screens splits the output at each line typed.
func screens(out string) []string { return regexp.MustCompile(`(?m)^> .*\n`).Split(out, -1) }

func TestAnAnswerIsTakenBack(t *testing.T) {
	const args = "-paper -seed 1"
	muddled := screens(typed(t, args, "undo", "miss", "sunk", "hit", "undo", "назад", "hit"))
	clean := screens(typed(t, args, "miss", "hit"))
	checkSays(t, muddled[1], "nothing to take back")
	if muddled[5] != muddled[3] || muddled[6] != clean[1] || muddled[7] != clean[2] || clean[1] == clean[2] {
		t.Errorf("with take-backs:\n%s\nwithout:\n%s", muddled, clean)
	}
}

func TestNotesOnPaper(t *testing.T) {
	out := typed(t, "-paper -level hunter -seed 1 -preset minefield",
		"perhaps", "", "C5", "Z1 miss", "c5 hit", "C5 miss", "D6 hit", "C6 sunk", "disclosed mine A1",
		"выдал мину A3", "disclosed P16", "P16 you sank my boat")
	checkSays(t, out, "“perhaps” is not an answer", "Type help", "Add the answer: C5 miss",
		"Z1 is off the board", "x hit", "already", "> D6 hit That contradicts what is known of D6",
		"14 ships afloat", "Ø mine, disclosed", "> выдал мину A3", " 3 Ø", "Fire at P16.", "13 ships afloat")
}

func TestASalvoOnPaperIsNamedWhole(t *testing.T) {
	shown := screens(typed(t, "-paper -level hunter -seed 1 -preset salvo", "hit", "shots none", "shots 2"))
	salvo := func(screen string) []string {
		return strings.Fields(regexp.MustCompile(`Fire at (.*?)\.`).FindStringSubmatch(screen)[1])
	}
	whole := salvo(shown[0])
	rest := salvo(shown[1])
	resized := salvo(shown[3])
	if len(whole) != 5 || !slices.Equal(whole[1:], rest) || len(resized) != 2 {
		t.Errorf("the advice was\n%s", shown)
	}
	checkSays(t, shown[2], "Give a number")
}

func TestAnswersThatNoFleetFits(t *testing.T) {
	inFolder(t, map[string]string{"tiny.json": `{"width": 2, "height": 1, "fleet": [{"size": 1, "count": 1}]}`})
	out := typed(t, "-paper -rules tiny.json", "miss", "miss", "sunk", "undo", "sunk", "", "help")
	checkSays(t, out, "No fleet fits", "> sunk", "No fleet fits", "> undo", "Fire at", "Shots fired: 2.")
	if strings.Contains(out, "> help") {
		t.Error("Enter did not leave")
	}
}

func TestAnswersAreAboutTheOpponentsFleet(t *testing.T) {
	inFolder(t, map[string]string{"uneven.json": `{
		"fleet": [{"name": "raft", "size": 1, "count": 2}],
		"secondFleet": [{"name": "canoe", "size": 1, "count": 2}, {"role": "mine", "count": 1}]}`})
	out := typed(t, "-paper -level hunter -rules uneven.json", "A1 sunk 1-deck", "disclosed mine J10", "C1 sunk raft")
	checkSays(t, out, "> A1 sunk 1-deck", "1 ship afloat", "mine, disclosed", "> C1 sunk raft", "“raft”")
}
