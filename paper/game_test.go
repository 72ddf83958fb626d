package paper

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/seabattletest"
)

// playBesideReferee plays a whole game against an honest human of few words, and
// fails unless it goes as the refereed game does.
func playBesideReferee(t testutil.T, first, second *sb.Board, program sb.Player, rng *rand.Rand) {
	referee := sb.Must(sb.NewGame(first, second))
	g := sb.Must(NewGame(referee.View(program).Board(program), program))
	v, human := g.Variant(), g.Human()
	told := slices.Collect(g.Events())
	for referee.Turn().Player != sb.Nobody {
		told = append(told, playMove(t, g, referee, rng)...)
		if g.Turn() != referee.Turn() {
			t.Fatalf("the turn is %v, and the referee's %v", g.Turn(), referee.Turn())
		}
	}
	if v.KeepsScore() {
		testutil.Same(t, "score", g.View(program).Score(program), referee.View(program).Score(program))
	}
	var want []sb.Event
	var flights [][]sb.Coord
	for e := range referee.Events() {
		if e.Owner() == human {
			e = bare(v, e)
		}
		want = append(want, e)
	}
	for _, m := range referee.Moves() {
		if m.Action == sb.Relocate && m.Player == human {
			flights = append(flights, m.Cells)
		}
	}
	if fmt.Sprintf("%+v", told) != fmt.Sprintf("%+v", want) { // cmp is slow on a long game
		testutil.Same(t, "events returned", told, want)
	}
	if all := slices.Collect(g.Events()); fmt.Sprint(all) != fmt.Sprint(told) {
		testutil.Same(t, "all events", all, told)
	}
	testutil.Same(t, "false answers", sb.Must(g.Falsehoods(referee.View(human).Board(human), flights...)), nil)
	if loaded := sb.Must(Load(strings.NewReader(saved(g)), v)); !loaded.Equal(g) {
		t.Fatalf("the game is loaded as %v", loaded)
	}
}

func TestGame_PlaysEveryPresetOnBareAnswers(t *testing.T) {
	for i, v := range slices.Concat(sb.Presets(), sb.HousePresets(), []*sb.Variant{cove}) {
		t.Run(v.Name(), func(t *testing.T) {
			rng := testutil.Rand(1)
			first := sb.Must(sb.RandomBoard(v.For(sb.First), rng))
			second := sb.Must(sb.RandomBoard(v.For(sb.Second), rng))
			playBesideReferee(t, first, second, sb.First+sb.Player(i%2), rng)
		})
	}
}

func TestGame_PlaysAnyVariantOnBareAnswers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		small := func(v *sb.Variant) bool { return v.Width()*v.Height() <= 100 }
		v := rapid.OneOf(seabattletest.Variants(), seabattletest.HouseVariants()).Filter(small).Draw(t, "variant")
		first := seabattletest.Boards(v.For(sb.First)).Draw(t, "first")
		second := seabattletest.Boards(v.For(sb.Second)).Draw(t, "second")
		program := rapid.SampledFrom([]sb.Player{sb.First, sb.Second}).Draw(t, "program")
		playBesideReferee(t, first, second, program, testutil.Rand(rapid.Uint64().Draw(t, "seed")))
	})
}

func marks(g *Game, at string) (found []sb.Mark) {
	for _, c := range cells(at) {
		found = append(found, g.View(g.Program()).Chart().At(c).Mark)
	}
	return found
}

func TestGame_AnswerWorksOutTheWreck(t *testing.T) {
	g := after(t, classicBoard(), "B2", "hit", "C2", "sunk")
	testutil.Same(t, "marks", marks(g, "B2 C2 D2 A1"), []sb.Mark{sb.Wrecked, sb.Wrecked, sb.Clear, sb.Clear})
	testutil.Same(t, "destroyers", g.View(sb.First).Chart().PiecesLeft("destroyer"), 2)
}

func TestGame_AnswerCopesWhereShipsMayTouch(t *testing.T) {
	g := after(t, hasbroBoard("milton-bradley"), "A1", "hit", "J1", "B1", "hit", "J2", "C1", "sunk", "J3")
	testutil.Same(t, "marks", marks(g, "A1 B1 C1"), []sb.Mark{sb.Wounded, sb.Wrecked, sb.Wrecked})
	testutil.Same(t, "ships left", g.View(sb.First).ShipsLeft(sb.Second), 4)

	var decoded sb.View
	sb.Must(0, json.Unmarshal(sb.Must(json.Marshal(g.View(sb.First))), &decoded))
	testutil.Same(t, "the view from JSON", decoded, g.View(sb.First))
}

func TestGame_AnswerPointsAtAContradiction(t *testing.T) {
	g := after(t, classicBoard(), "A1", "hit", "A2", "miss", "J10", "B1")
	before := saved(g)
	_, err := say(g, "miss")
	testutil.Refused(t, err, sb.ErrContradiction)
	var conflict *sb.Error
	errors.As(err, &conflict)
	testutil.Same(t, "cells", conflict.Cells, cells("B1 A1 A2"))
	testutil.Same(t, "the game", saved(g), before)

	sb.Must(0, g.UndoAnswer(sb.MustParseCoord("A1")))
	testutil.Same(t, "after UndoAnswer", g, after(t, classicBoard(), "A1"))
}

func TestGame_UndoAnswerGoesBackToTheQuestionsAboutACell(t *testing.T) {
	for _, c := range []struct {
		preset, lines, at string
		kept              int
	}{
		{"blind-salvo", "B2 D2 F2 H2 J2|no hits|A7 B7 C7 D7 E7|A4 C4 E4 G4 I4|2 on the destroyer", "E4", 4},
		{"blind-salvo", "B2 D2 F2 H2 J2|no hits|A7 B7 C7 D7 E7|A4 C4 E4 G4 I4|2 on the destroyer", "J2", 1},
		{"arsenal", "sonar E5|no|J10|A1|miss", "D4", 1},
		{"near-miss", "E5|miss, 1|J10|E6|miss, 1", "E5", 1},
	} {
		lines := strings.Split(c.lines, "|")
		g := after(t, hasbroBoard(c.preset), lines...)
		testutil.Refused(t, g.UndoAnswer(sb.MustParseCoord("A7")), sb.ErrNoUndo, "A7")
		sb.Must(0, g.UndoAnswer(sb.MustParseCoord(c.at)))
		testutil.Same(t, c.lines+": undo "+c.at, g, after(t, hasbroBoard(c.preset), lines[:c.kept]...))
	}
}

func TestGame_UndoGoesBackThroughWhatTheHumanSaid(t *testing.T) {
	lines := []string{"A1", "hit", "A2", "miss", "J10", "B1"}
	g := after(t, classicBoard(), lines...)
	view, shown := g.View(sb.First), string(sb.Must(json.Marshal(g.View(sb.First))))
	for _, kept := range []int{4, 3, 1} {
		sb.Must(0, g.Undo())
		testutil.Same(t, "after Undo", g, after(t, classicBoard(), lines[:kept]...))
	}
	testutil.Refused(t, g.Undo(), sb.ErrNoUndo, "nothing")
	testutil.Refused(t, g.UndoAnswer(sb.MustParseCoord("A2")), sb.ErrNoUndo, "A2")
	sb.Must(say(g, "sunk"))
	testutil.Same(t, "an earlier view", string(sb.Must(json.Marshal(view))), shown)

	sb.Must(g.Play(sb.Move{Player: sb.Second, Action: sb.Resign}))
	sb.Must(0, g.Undo())
	testutil.Same(t, "after the end", g.Prompt().Kind, ProgramMove)
}

func TestGame_WaitingGoesThroughEverySpecialPiece(t *testing.T) {
	g := after(t, coveBoard())
	for _, c := range []struct {
		line string
		next Prompt
	}{
		{"E3", Prompt{Kind: Answer, At: cells("E3")[0]}},
		{"miss", Prompt{Kind: HumanMove}},
		{"F6", Prompt{Kind: Answer, At: cells("F6")[0], ReturnFire: true}},
		{"miss", Prompt{Kind: HumanMove}},
		{"F1", Prompt{Kind: HumanMove}},
		{"C2", Prompt{Kind: ProgramMove}}, // a disclosure
		{"A1", Prompt{Kind: Answer, At: cells("A1")[0]}},
		{"hit the dutchman", Prompt{Kind: Relocation, Cells: cells("C2")}},
		{"C2", Prompt{Kind: ProgramMove}},
		{"I resign", Prompt{}},
	} {
		sb.Must(say(g, c.line))
		testutil.Same(t, "after "+c.line, g.Prompt(), c.next, cmpopts.IgnoreFields(Prompt{}, "Turn"))
	}
	testutil.Same(t, "the voided cell", marks(g, "C2"), []sb.Mark{sb.Unknown})
}

func TestGame_RefusesWhatItIsNotWaitingFor(t *testing.T) {
	a1 := sb.MustParseCoord("A1")
	miss, counts := sb.Shot{At: a1, Result: sb.Miss}, func(n ...int) (readings []sb.Reading) {
		for _, count := range n {
			readings = append(readings, sb.Reading{Count: count})
		}
		return readings
	}
	fresh, asked := after(t, classicBoard()), after(t, classicBoard(), "B2")
	blind, sonar := after(t, hasbroBoard("blind-salvo"), "A1 C3 E5 G7 I9"), after(t, hasbroBoard("arsenal"), "sonar E5")
	moving, over := after(t, coveBoard(), "A1", "hit the dutchman"), after(t, classicBoard(), "I resign")
	for i, c := range []struct {
		g        *Game
		call     func(*Game) ([]sb.Event, error)
		sentinel error
	}{
		{fresh, func(g *Game) ([]sb.Event, error) { return g.Answer(miss) }, sb.ErrWrongAction},
		{fresh, func(g *Game) ([]sb.Event, error) { return g.Hear(render.Wording{}, "A1") }, sb.ErrNotYourTurn},
		{fresh, func(g *Game) ([]sb.Event, error) { return g.Relocated() }, sb.ErrNotYourTurn},
		{fresh, func(g *Game) ([]sb.Event, error) { return g.Play(sb.Move{}) }, sb.ErrNotYourTurn},
		{fresh, func(g *Game) ([]sb.Event, error) {
			return g.Play(sb.Turn{Player: sb.First, Action: sb.Shoot, Seq: 2}.Move(a1))
		}, sb.ErrSequence},
		{asked, func(g *Game) ([]sb.Event, error) { return g.Answer(miss) }, sb.ErrSequence},
		{asked, func(g *Game) ([]sb.Event, error) { return g.Play(g.Turn().Move()) }, sb.ErrWrongAction},
		{asked, func(g *Game) ([]sb.Event, error) { return g.AnswerQuestions(nil) }, sb.ErrWrongAction},
		{asked, func(g *Game) ([]sb.Event, error) {
			return g.Hear(render.Wording{}, "nice weather")
		}, render.ErrSmallTalk},
		{blind, func(g *Game) ([]sb.Event, error) { return g.AnswerQuestions(counts(1)) }, sb.ErrArgument},
		{blind, func(g *Game) ([]sb.Event, error) {
			return g.AnswerQuestions(counts(1, 0, 0, 0, 3))
		}, sb.ErrContradiction},
		{blind, func(g *Game) ([]sb.Event, error) {
			return g.AnswerQuestions(counts(1, 0, 0, 0, 0), "whale")
		}, sb.ErrNotInFleet},
		{sonar, func(g *Game) ([]sb.Event, error) { return g.AnswerQuestions(counts(1), "cruiser") }, sb.ErrArgument},
		{moving, func(g *Game) ([]sb.Event, error) { return g.Play(g.Turn().Move(cells("C1 D1")...)) }, sb.ErrArgument},
		{over, func(g *Game) ([]sb.Event, error) { return g.Hear(render.Wording{}, "I resign") }, sb.ErrGameOver},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			before := sb.Must(Load(strings.NewReader(saved(c.g))))
			testutil.Refused(t, testutil.ErrorOf(c.call(c.g)), c.sentinel)
			testutil.Same(t, "the game", c.g, before)
			testutil.Same(t, "the prompt", c.g.Prompt(), before.Prompt())
		})
	}
}

func TestGame_ShowsTheProgramsFleetOnlyToTheProgram(t *testing.T) {
	g := after(t, coveBoard(), "E3")
	testutil.Same(t, "the program's view", g.View(g.Program()).Board(g.Program()), coveBoard())
	shown := fmt.Sprintf("%v %+v %#v %s", g, g, *g, sb.Must(json.Marshal(g.View(g.Human()))))
	if strings.Contains(shown, "F6") || !strings.Contains(shown, "waiting for the answer at E3") {
		t.Error(shown)
	}
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(g)), sb.ErrArgument, "Save")
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(*g)), sb.ErrArgument, "Save")
}

func TestGame_NilAndZero(t *testing.T) {
	for _, g := range []*Game{nil, {}} {
		for _, err := range []error{
			testutil.ErrorOf(g.Play(sb.Move{})),
			testutil.ErrorOf(g.Answer(sb.Shot{})),
			testutil.ErrorOf(g.AnswerQuestions(nil)),
			testutil.ErrorOf(g.Relocated()),
			testutil.ErrorOf(g.Hear(render.Wording{}, "miss")),
			testutil.ErrorOf(g.Falsehoods(coveBoard())),
			g.Undo(), g.UndoAnswer(sb.Coord{}), g.Verify(t.Context()), g.Save(new(bytes.Buffer)),
		} {
			testutil.Refused(t, err, sb.ErrArgument, "NewGame")
		}
		testutil.Same(t, "prompt", g.Prompt(), Prompt{})
		testutil.Same(t, "events", slices.Collect(g.Events()), nil)
		testutil.Same(t, "words", g.Ask(render.Wording{}), "The game is over.")
		likeNil := g.Equal(nil) && !g.Equal(after(t, coveBoard()))
		if !likeNil || g.Human() != sb.Nobody || strings.Contains(fmt.Sprint(g), "PANIC") {
			t.Errorf("%v is not empty", g)
		}
	}
	testutil.Refused(t, testutil.ErrorOf(NewGame(nil, sb.First)), sb.ErrArgument, "board")
	testutil.Refused(t, testutil.ErrorOf(NewGame(coveBoard(), sb.Nobody)), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(Load(nil)), sb.ErrArgument, "reader")
	g := after(t, coveBoard())
	testutil.Refused(t, g.Save(nil), sb.ErrArgument, "writer")
	//nolint:staticcheck // a nil context is the case under test
	testutil.Refused(t, g.Verify(nil), sb.ErrArgument, "context")
	testutil.Refused(t, testutil.ErrorOf(g.Falsehoods(nil)), sb.ErrArgument, "board")
}

func TestGame_WaitingAsksAboutASpecialShipSunkByItsVitalCell(t *testing.T) {
	outlines := [][]sb.Coord{cells("A1 B1 C1 B2")}
	kite := sb.Class{Name: "kite", Count: 1, MayTouch: true, Outlines: outlines, Vital: cells("B2")}
	rules := sb.Rules{Turns: sb.Salvo{Shots: 2}, Answering: sb.BlindSalvo{}, Fleet: append(sb.Ships(2), kite)}
	v := sb.Must(sb.NewVariant(rules))
	g := after(t, sb.Must(sb.RandomBoard(v, testutil.Rand(1))), "B2 A1", "kite sunk")
	testutil.Same(t, "prompt", g.Prompt(), Prompt{Kind: Answer, Turn: g.Turn(), At: cells("A1")[0], Withhold: true})
}

func TestGame_TakesTheHumansClassesInAnyLetterCase(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Turns:       sb.Salvo{Shots: 2},
		Answering:   sb.BlindSalvo{},
		Fleet:       sb.Ships(2),
		SecondFleet: sb.Fleet{{Name: "Skiff", Size: 1, Count: 1}, {Name: "barge", Size: 3, Count: 1}},
	}))
	sinking := func(class string) string {
		g := after(t, sb.Must(sb.ParseBoard(v, "A1-B1")), "A1 C3")
		var readings []sb.Reading
		for _, q := range g.Prompt().Questions {
			reading := sb.Reading{}
			if q.Class == "Skiff" {
				reading.Count = 1
			}
			readings = append(readings, reading)
		}
		sb.Must(g.AnswerQuestions(readings, class))
		return saved(g)
	}
	testutil.Same(t, "the save after a sinking", sinking("SKIFF"), sinking("Skiff"))

	hit := func(class string) string {
		g := after(t, coveBoard(), "A1")
		sb.Must(g.Answer(sb.Shot{At: cells("A1")[0], Result: sb.Hit, Class: class}))
		return saved(g)
	}
	testutil.Same(t, "the save after a hit", hit("Dutchman"), hit("dutchman"))
}
