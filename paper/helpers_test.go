package paper

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func cells(text string) (list []sb.Coord) {
	for name := range strings.FieldsSeq(text) {
		list = append(list, sb.MustParseCoord(name))
	}
	return list
}

func saved(g *Game) string {
	var data bytes.Buffer
	sb.Must(0, g.Save(&data))
	return data.String()
}

// cove has one of every traditional kind of piece.
var cove = sb.Must(sb.NewVariant(sb.Rules{Name: "cove", Width: 6, Height: 6, Fleet: sb.Fleet{
	{Name: "dutchman", Size: 3, Count: 1, Shape: sb.Joined, Moves: true},
	{Size: 2, Count: 1},
	{Size: 1, Count: 1},
	{Role: sb.Mine, Count: 1},
	{Role: sb.Submarine, Count: 1},
}}))

func coveBoard() *sb.Board {
	const list = "dutchman: A1+B1+C2\ndestroyer: A4-B4\ntorpedo boat: D4\nmine: F1\nsubmarine: F6"
	return sb.Must(sb.ParseBoard(cove, list))
}

// hasbroBoard has its ships in rows from the left edge, the carrier in row 1.
func hasbroBoard(preset string) *sb.Board {
	const list = "carrier: A1-E1\nbattleship: A2-D2\ncruiser: A3-C3\nsubmarine: A4-C4\ndestroyer: A5-B5"
	return sb.Must(sb.ParseBoard(sb.MustPreset(preset), list))
}

func classicBoard() *sb.Board {
	return sb.Must(sb.ParseBoard(sb.Classic(), "A1-D1;F1-H1;J1-J3;A3-B3;D3-E3;G3-H3;A5;C5;E5;G5"))
}

// say takes one line of a dialogue: the program's move if it is to move, and
// otherwise the human's words.
func say(g *Game, line string) ([]sb.Event, error) {
	if p := g.Prompt(); p.Kind == ProgramMove {
		return g.Play(sb.Must(render.Wording{Variant: g.Variant()}.ParseMove(p.Turn, line)))
	}
	return g.Hear(render.Wording{}, line)
}

// after plays a dialogue, in which the program has the first seat.
func after(t testing.TB, board *sb.Board, lines ...string) *Game {
	t.Helper()
	g := sb.Must(NewGame(board, sb.First))
	for _, line := range lines {
		if _, err := say(g, line); err != nil {
			t.Fatalf("%q, waiting for %v: %v", line, g.Prompt(), err)
		}
	}
	return g
}

// bare is what a person says of an event: no wreck, and no class but a special one or one that the rules go by.
func bare(v *sb.Variant, e sb.Event) sb.Event {
	class, _ := v.For(e.Owner()).Class(e.Shot.Class)
	if !class.Special() && !needsClass(v.Rules(), e.Shot.Result) {
		e.Shot.Class = ""
	}
	e.Shot.Wreck = nil
	return e
}

// playMove makes a move in a refereed game and on paper, where the human says
// barely what the referee said for them. It returns all the events that g gave.
func playMove(t testutil.T, g *Game, referee *sb.Game, rng *rand.Rand) (told []sb.Event) {
	t.Helper()
	move := sb.Must(referee.View(referee.Turn().Player).RandomMove(rng))
	var said []sb.Event
	for e := range sb.Must(referee.Play(move)).Events() {
		if e.Owner() == g.Human() {
			said = append(said, bare(g.Variant(), e))
		}
	}
	keep := func(events []sb.Event, err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%v, waiting for %v: %v", move, g.Prompt(), err)
		}
		told = append(told, events...)
	}
	if g.Prompt().Kind == Relocation {
		keep(g.Relocated(said[0].Flight.Voided...))
	} else {
		keep(g.Play(move))
	}
	for p := g.Prompt(); p.Turn.Action == sb.Answer; p = g.Prompt() {
		given := len(slices.DeleteFunc(slices.Clone(told), func(e sb.Event) bool { return e.Owner() != g.Human() }))
		if p.Kind == Answer {
			keep(answerBarely(g, said[given].Shot))
			continue
		}
		var readings []sb.Reading
		var sunk []string
		for _, e := range said[given:] {
			if e.Kind == sb.Counted && len(readings) < len(p.Questions) {
				readings = append(readings, sb.Reading{Count: e.Reading.Count})
			} else if e.Kind == sb.Sank && p.Sinkings {
				sunk = append(sunk, e.Class)
			}
		}
		keep(g.AnswerQuestions(readings, sunk...))
	}
	return told
}

// answerBarely names a plain ship only if the game refuses the answer without that.
func answerBarely(g *Game, s sb.Shot) ([]sb.Event, error) {
	if class, _ := g.Variant().For(g.Human()).Class(s.Class); !class.Special() {
		events, err := g.Answer(sb.Shot{At: s.At, Result: s.Result})
		if !errors.Is(err, sb.ErrIncomplete) {
			return events, err
		}
	}
	return g.Answer(s)
}
