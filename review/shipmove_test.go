package review_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

func TestAShipsMoveIsDescribedFromItsOldPlace(t *testing.T) {
	sail := sb.Ability{Name: "sail", Stock: 1, Rule: sb.MoveShip{}}
	rules := sb.Rules{Width: 3, Height: 3, Fleet: sb.Ships(1), Abilities: []sb.Ability{sail}}
	board := sb.Must(sb.ParseBoard(sb.Must(sb.NewVariant(rules)), "A1"))
	g := sb.Must(sb.NewGame(board, board))
	sb.Must(g.Play(g.Turn().Use("sail")))
	sb.Must(g.Play(g.Turn().MoveShip(sb.MustParseCoord("A1"), sb.MustParseCoord("C3"))))
	words := render.English.For(g.View(sb.First))
	testutil.Same(t, "words", reviewOf(g, sb.First).Moves[1].Describe(words), "ship's move A1 → C3")
}
