// Package pick keeps track of what a player is choosing, for any front end.
//
// A [Choice] collects the cells of the next move: shots, an ability, a disclosure or a ship's
// new place. It offers only cells that can still lead to a legal move, so a front end needs to
// know no rules.
//
//	choice := pick.NewChoice(view)
//	err := choice.Toggle(cell) // on a click
//	if choice.Done() {
//		move, _ := choice.Move() // it is legal, because the choice is Done
//		report, err = game.Play(move)
//	}
//
// A [Hand] holds the piece that a player is about to place, and can rotate it.
//
// Both types make keyboards of buttons for a messenger. Each [Key] contains the whole state as
// a short text, so a bot needs to store nothing between two presses.
//
// A call that returns an error changes nothing. A nil or zero Choice or Hand gives an error or
// an empty result, not a panic.
package pick
