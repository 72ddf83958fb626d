package paper

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestGame_PlaysAnyDesignersRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		small := func(v *sb.Variant) bool { return v.Width()*v.Height() <= 49 }
		v := seabattletest.DesignerVariants().Filter(small).Draw(t, "variant")
		first := seabattletest.Boards(v.For(sb.First)).Draw(t, "first")
		second := seabattletest.Boards(v.For(sb.Second)).Draw(t, "second")
		program := rapid.SampledFrom([]sb.Player{sb.First, sb.Second}).Draw(t, "program")
		playBesideReferee(t, first, second, program, testutil.Rand(rapid.Uint64().Draw(t, "seed")))
	})
}

func TestGame_PlaysEveryRulesFile(t *testing.T) {
	for name, text := range testutil.RulesFiles(t, "../examples/rules") {
		t.Run(name, func(t *testing.T) {
			v := sb.Must(sb.LoadVariant(strings.NewReader(text)))
			rng := testutil.Rand(1)
			playBesideReferee(t, sb.Must(sb.RandomBoard(v, rng)), sb.Must(sb.RandomBoard(v, rng)), sb.Second, rng)
		})
	}
}

func TestGame_AnswerNeedsTheClassThatAScoreGoesBy(t *testing.T) {
	rules := sb.MustPreset("milton-bradley").Rules()
	rules.Answers = sb.NameSunk
	rules.Turns = sb.AgainAfterHit{}
	rules.Scoring = sb.Points{SunkByClass: map[string]int{"destroyer": 5, "submarine": 20}}
	board := sb.Must(sb.RandomBoard(sb.Must(sb.NewVariant(rules)), testutil.Rand(1)))
	g := after(t, board, "J9", "hit", "J10", "sunk", "A1", "hit", "B1", "hit", "C1")
	testutil.Same(t, "score for the only ship of two decks", g.View(sb.First).Score(sb.First), 5)

	before := saved(g)
	_, err := say(g, "sunk")
	testutil.Refused(t, err, sb.ErrIncomplete, "C1")
	testutil.Same(t, "in words", render.Wording{Variant: g.Variant()}.Error(err),
		"Name the ship at C1 in your answer: under these rules its class matters.")
	testutil.Same(t, "the game", saved(g), before)
	sb.Must(say(g, "sunk submarine"))
	testutil.Same(t, "score", g.View(sb.First).Score(sb.First), 25)
}

// strait has one destroyer on 5×1, which may sail. Its sonar asks about one cell.
func strait() *sb.Board {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Width: 5, Height: 1, Fleet: sb.Ships(2), Turns: sb.OneShotEach{},
		Abilities: []sb.Ability{
			{Name: "sail", Stock: 1, Rule: sb.MoveShip{}},
			{Name: "sonar", Cells: 1, Stock: 3, Rule: sb.Scan{Rows: []string{"#"}}},
		},
	}))
	return sb.Must(sb.ParseBoard(v, "A1-B1"))
}

func TestGame_AsksTheHumanToMoveAnyShip(t *testing.T) {
	g := after(t, strait(), "C1", "miss", "sail")
	testutil.Same(t, "question", g.Ask(render.Wording{}),
		"Move one of your ships on paper if you like, and then say yes. It must be neither hit nor disclosed.")
	testutil.Refused(t, testutil.ErrorOf(say(g, "A1 D1 E1")), sb.ErrSyntax)
	sb.Must(say(g, "yes"))
	sb.Must(say(g, "A1"))
	sb.Must(say(g, "miss"))
	testutil.Same(t, "false answers after the move", sb.Must(g.Falsehoods(strait(), cells("A1 D1 E1"))), nil)
	testutil.Same(t, "false answers after a stay", len(sb.Must(g.Falsehoods(strait(), nil))), 1)
}

func TestGame_VerifyAllowsForAShipThatMayHaveMoved(t *testing.T) {
	dialogue := func(humansMove ...string) *Game {
		g := after(t, strait(), append([]string{"sonar A1", "yes"}, humansMove...)...)
		sb.Must(say(g, "sonar E1"))
		sb.Must(say(g, "yes"))
		return g
	}
	testutil.Refused(t, dialogue("E1").Verify(t.Context()), sb.ErrContradiction, "A1 E1")
	testutil.Same(t, "after the ship may have moved", dialogue("sail", "yes").Verify(t.Context()), nil)

	noRoom := after(t, strait(), "B1", "miss", "sail", "yes", "D1", "miss")
	testutil.Refused(t, noRoom.Verify(t.Context()), sb.ErrContradiction, "B1 D1")
}

func TestGame_VerifyNeverBlamesAnHonestHumanWhoMovesShips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		small := func(v *sb.Variant) bool { return v.Width()*v.Height() <= 36 }
		rules := seabattletest.HouseVariants().Filter(small).Draw(t, "variant").Rules()
		rules.Abilities = append(rules.Abilities, sb.Ability{Name: "sail", Stock: 5, Rule: sb.MoveShip{}})
		v := sb.Must(sb.NewVariant(rules))
		own := seabattletest.Boards(v).Draw(t, "program")
		referee := sb.Must(sb.NewGame(own, seabattletest.Boards(v.For(sb.Second)).Draw(t, "human")))
		g := sb.Must(NewGame(own, sb.First))
		rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
		for moves := rng.IntN(40); moves > 0 && g.Prompt().Kind != Nothing; moves-- {
			playMove(t, g, referee, rng)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := g.Verify(ctx); errors.Is(err, sb.ErrContradiction) {
			t.Fatal(err)
		}
	})
}

func TestGame_HearsAPassWhenNoShotCanBePaidFor(t *testing.T) {
	rules := strait().Variant().Rules()
	rules.Supply = sb.Supply{PerTurn: 1, Shot: 2}
	g := after(t, sb.Must(sb.ParseBoard(sb.Must(sb.NewVariant(rules)), "A1-B1")), "pass")
	testutil.Same(t, "question", g.Ask(render.Wording{}), "You cannot pay for a shot. Use an ability, or pass.")
	sb.Must(say(g, "pass"))
	testutil.Same(t, "turn", g.Turn(), sb.Turn{Player: sb.First, Action: sb.Shoot, Seq: 3, Shots: 1})
}
