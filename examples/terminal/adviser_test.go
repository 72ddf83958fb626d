package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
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

func TestAdviceSinksEveryPresetsFleet(t *testing.T) {
	skipIfShort(t)
	for i, v := range seabattle.Presets() {
		language, rng := render.Languages()[i%2], rand.New(rand.NewPCG(1, 2))
		f := &friend{
			screen: new(strings.Builder), fleet: seabattle.Must(seabattle.NewTarget(seabattle.Must(seabattle.RandomBoard(v, rng)))),
			words: render.Wording{Language: language, Variant: v}, rng: rng,
		}
		var log strings.Builder
		args := []string{"-paper", "-seed", "1", "-level", "diagonal", "-preset", v.Name(), "-lang", language.String()}
		if status := run(t.Context(), args, pipe, f, f.screen, &log); status != 0 {
			t.Fatalf("%v: %s", v, &log)
		}
		phrases := newConsole(options{language: language}, nil, io.Discard).phrases
		checkSays(t, f.screen.String(), fmt.Sprintf(phrases.fleetSunk, f.fired))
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
		"perhaps", "", "C5", "Z1 miss", "c5 hit", "C5 miss", "D6 hit", "C6 sunk", "disclosed mine A1", "выдал мину A3", "disclosed P16", "P16 you sank my boat")
	checkSays(t, out, "“perhaps” is not an answer", "Type help", "Add the answer: C5 miss", "Z1 is off the board", "x hit", "already", "> D6 hit That contradicts what is known of D6",
		"14 ships afloat", "Ø mine, disclosed", "> выдал мину A3", " 3 Ø", "Fire at P16.", "13 ships afloat")
}

func TestASalvoOnPaperIsNamedWhole(t *testing.T) {
	shown := screens(typed(t, "-paper -level hunter -seed 1 -preset salvo", "hit", "shots none", "shots 2"))
	salvo := func(screen string) []string {
		return strings.Fields(regexp.MustCompile(`Fire at (.*?)\.`).FindStringSubmatch(screen)[1])
	}
	if whole := salvo(shown[0]); len(whole) != 5 || strings.Join(whole[1:], " ") != strings.Join(salvo(shown[1]), " ") || len(salvo(shown[3])) != 2 {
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
