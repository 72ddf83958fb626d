package pick_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func cells(text string) (list []sb.Coord) {
	for _, name := range strings.Fields(text) {
		list = append(list, sb.MustParseCoord(name))
	}
	return list
}

func at(name string) sb.Coord { return sb.MustParseCoord(name) }

func newGame(v *sb.Variant) *sb.Game {
	rng := testutil.Rand(1)
	return sb.Must(sb.NewGame(sb.Must(sb.RandomBoard(v, rng)), sb.Must(sb.RandomBoard(v.For(sb.Second), rng))))
}

func using(t *testing.T, g *sb.Game, ability string) *pick.Choice {
	t.Helper()
	choice := pick.NewChoice(g.View(g.Turn().Player))
	if err := choice.Use(ability); err != nil {
		t.Fatal(err)
	}
	return choice
}

func pickAll(t *testing.T, choice *pick.Choice, names string) {
	t.Helper()
	for _, c := range cells(names) {
		if err := choice.Toggle(c); err != nil {
			t.Fatal(err)
		}
	}
}

// withDesignersRules adds a ship that sails and a barrage that is paid for.
func withDesignersRules(v *sb.Variant) *sb.Variant {
	rules := v.Rules()
	rules.Supply = sb.Supply{Start: 2, PerTurn: 1, Shot: 2}
	rules.Abilities = append(rules.Abilities,
		sb.Ability{Name: "set sail", Stock: 3, Rule: sb.MoveShip{}},
		sb.Ability{Name: "few cells", MinCells: 2, Cells: 4, CellCost: 1, Stock: 9, Rule: sb.NamedCells{}})
	return sb.Must(sb.NewVariant(rules))
}

// gamesInPlay draws games that are not over.
func gamesInPlay(t *rapid.T) *sb.Game {
	variants := rapid.OneOf(
		seabattletest.CustomVariants(),
		seabattletest.HouseVariants(),
		seabattletest.DesignerVariants(),
		rapid.Map(seabattletest.Variants(), withDesignersRules),
	)
	g := seabattletest.Games(variants.Draw(t, "variant")).Draw(t, "game")
	for g.Turn().Player == sb.Nobody {
		if g.Undo() != nil {
			t.Skip("the game is over at its start")
		}
	}
	return g
}

func TestChoice_EveryCellOfferedLeadsToALegalMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := gamesInPlay(t)
		for moves := 0; moves < 6 && g.Turn().Player != sb.Nobody; moves++ {
			choice := pick.NewChoice(g.View(g.Turn().Player))
			if abilities := choice.Abilities(); len(abilities) > 0 && rapid.Bool().Draw(t, "uses") {
				testutil.Same(t, "Use", choice.Use(rapid.SampledFrom(abilities).Draw(t, "ability").Name), nil)
			}
			for next := choice.Next(); len(next) > 0; next = choice.Next() {
				testutil.Same(t, "Pick", choice.Pick(rapid.SampledFrom(next).Draw(t, "cell")), nil)
			}
			move, err := choice.Move()
			if err != nil && len(choice.Picked()) == 0 && choice.Ability() != "" {
				continue // it has nowhere to be aimed, and no cell was offered
			}
			testutil.Same(t, "Move", err, nil)
			testutil.Same(t, move.String(), testutil.ErrorOf(g.Play(move)), nil)
		}
	})
}

func TestChoice_OffersExactlyTheCellsOfLegalAims(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := gamesInPlay(t)
		view := g.View(g.Turn().Player)
		choice := pick.NewChoice(view)
		everywhere := slices.Collect(view.Chart().Cells())
		for _, a := range choice.Abilities() {
			if _, skipsOldShots := a.Rule.(sb.NamedCells); skipsOldShots || a.Cells != 2 || a.MinCells != 0 {
				continue
			}
			var want []sb.Coord
			for _, first := range everywhere {
				aims := func(second sb.Coord) bool {
					return second != first && view.Check(view.Turn().Use(a.Name, first, second)) == nil
				}
				if slices.ContainsFunc(everywhere, aims) {
					want = append(want, first)
				}
			}
			testutil.Same(t, "Use", choice.Use(a.Name), nil)
			testutil.Same(t, a.Name, choice.Next(), want, cmpopts.EquateEmpty())
		}
	})
}

func TestChoice_ASalvo(t *testing.T) {
	choice := using(t, newGame(sb.MustPreset("salvo")), "")
	pickAll(t, choice, "A1 B1 C1 B1 D1 E1")
	testutil.Refused(t, testutil.ErrorOf(choice.Move()), sb.ErrCellCount, "5, not 4")
	testutil.Same(t, "done with four", choice.Done(), false)
	testutil.Refused(t, choice.Pick(at("K1")), sb.ErrOffBoard)
	pickAll(t, choice, "F1")
	move, _ := choice.Move()
	testutil.Same(t, "move", move.String(), "first A1 C1 D1 E1 F1")
	testutil.Same(t, "done", choice.Done(), true)
	testutil.Refused(t, choice.Pick(at("G1")), sb.ErrCellCount)
}

func TestChoice_Abilities(t *testing.T) {
	g := newGame(sb.MustPreset("arsenal"))
	torpedo := using(t, g, "torpedo")
	testutil.Same(t, "edge cells", len(torpedo.Next()), 36)
	testutil.Refused(t, torpedo.Pick(at("E5")), sb.ErrAim, "on the edge")
	pickAll(t, torpedo, "A1")
	testutil.Same(t, "ways from a corner", torpedo.Next(), cells("B1 A2"))
	testutil.Same(t, "its run", len(torpedo.Preview(at("B1"))), 10)
	testutil.Same(t, "with the cursor elsewhere", torpedo.Preview(at("E5")), cells("A1"))

	testutil.Same(t, "a cross", using(t, g, "cross").Preview(at("A1")), cells("A1 B1 A2"))
	testutil.Same(t, "the sonar", using(t, g, "sonar").Preview(at("A1")), cells("A1 B1 A2 B2"))
	testutil.Refused(t, torpedo.Use("laser"), sb.ErrNoAbility)
}

func TestTouches_NeedsOnlyASpectatorsView(t *testing.T) {
	view := newGame(sb.MustPreset("arsenal")).View(sb.Nobody)
	turn := view.Turn()
	testutil.Same(t, "a shot", sb.Must(pick.Touches(view, turn.Move(at("B2")))), cells("B2"))
	testutil.Same(t, "the sonar", sb.Must(pick.Touches(view, turn.Use("sonar", at("A1")))), cells("A1 B1 A2 B2"))
	_, err := pick.Touches(view, turn.Use("strafe", cells("A1 B2")...))
	testutil.Refused(t, err, sb.ErrAim)
}

func TestChoice_TakesNoMoreCellsThanArePaidFor(t *testing.T) {
	choice := using(t, newGame(withDesignersRules(sb.Classic())), "few cells")
	pickAll(t, choice, "A1 B2")
	testutil.Same(t, "the move with two", sb.Must(choice.Move()).Cells, cells("A1 B2"))
	testutil.Same(t, "done with two", choice.Done(), false)
	pickAll(t, choice, "C3")
	testutil.Same(t, "done", choice.Done(), true)
	testutil.Refused(t, choice.Pick(at("D4")), sb.ErrSupply)
}

func TestChoice_MovesAShip(t *testing.T) {
	v := withDesignersRules(sb.Must(sb.NewVariant(sb.Rules{Fleet: sb.Ships(3)})))
	b := sb.NewBoard(v)
	testutil.Same(t, "Place", b.Place("", cells("A1 B1 C1")...), nil)
	g := sb.Must(sb.NewGame(b, b))
	sb.Must(g.Play(g.Turn().Use("set sail")))

	choice := using(t, g, "")
	testutil.Same(t, "board", choice.Owner(), sb.First)
	pickAll(t, choice, "A1 A1")
	testutil.Refused(t, choice.Pick(at("A1")), sb.ErrArgument, "picked already")
	testutil.Same(t, "the rest of its places", choice.Next(), cells("B1 C1 A2 A3"))
	testutil.Refused(t, choice.Pick(at("B2")), sb.ErrShape, "B2")
	pickAll(t, choice, "A3 A2")
	move, _ := choice.Move()
	testutil.Same(t, "move", move.String(), "first relocate A1 A1 A3 A2")
}

func TestChoice_ToggleDropsTheDecksThatAreCutOff(t *testing.T) {
	g := newGame(sb.MustPreset("flying-dutchman"))
	sb.Must(g.Fire(sb.First, g.View(sb.Second).Pieces(sb.Second)[0].Cells[0]))
	choice := using(t, g, "")
	pickAll(t, choice, "A1 B1 A2 C1")
	pickAll(t, choice, "B1")
	testutil.Same(t, "picked", choice.Picked(), cells("A1 A2"))
}

func TestChoice_OutOfTurn(t *testing.T) {
	choice := pick.NewChoice(newGame(sb.MustPreset("arsenal")).View(sb.Second))
	testutil.Same(t, "offered", len(choice.Next())+len(choice.Abilities())+len(choice.Keyboard(telegram)), 0)
	testutil.Refused(t, choice.Pick(at("A1")), sb.ErrNotYourTurn)
	testutil.Same(t, "done", choice.Done(), false)
}
