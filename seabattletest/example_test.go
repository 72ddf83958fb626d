package seabattletest_test

import (
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest"
)

// forgetful has a fault: it gives no shots to a player with one ship left.
type forgetful struct{}

func (forgetful) NextTurn(r seabattle.Record) (seabattle.Player, int) {
	p, ships := seabattle.SalvoPerShip{}.NextTurn(r)
	return p, ships / 2
}

func ExampleCheck() {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Turns: forgetful{}}))
	fmt.Println(seabattletest.Check(v, nil))
	// Output: game: in game 1 of seed 0: the game is void: the turn rule "forgetful" gave 0 shots
}
