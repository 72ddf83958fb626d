package paper

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/fairplay"
)

// Falsehoods compares the human's statements with the board that they show, and lists every false
// one. Call it at the end, or when the answers contradict each other. If one of the human's ships
// could move, pass its flights as for [fairplay.Falsehoods].
func (g *Game) Falsehoods(board *seabattle.Board, flights ...[]seabattle.Coord) ([]fairplay.Falsehood, error) {
	if err := g.usable(); err != nil {
		return nil, err
	}
	if board != nil && !sameFleetAndRules(board.Variant(), g.Variant().For(g.Human())) {
		return nil, refuse(seabattle.ErrRules, "the board follows other rules than the human's in %q", g.Variant())
	}
	// The sinkings by withheld shots are not due until their move is whole.
	events := slices.DeleteFunc(slices.Collect(g.Events()), func(e seabattle.Event) bool {
		return e.Seq == g.Turn().Seq && isWithheld(e)
	})
	return fairplay.Falsehoods(board, g.Human(), events, flights...)
}

// sameFleetAndRules lets the human write their board in a scheme of their own.
func sameFleetAndRules(shown, want *seabattle.Variant) bool {
	shown, err := shown.WithScheme(want.Scheme())
	return err == nil && shown.Equal(want)
}
