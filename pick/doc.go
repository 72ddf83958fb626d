// Package pick keeps track of what a player is choosing, for any front end.
//
// A [Choice] collects the cells of the next move: shots, an ability, a disclosure or a ship's
// new place. It offers only cells that can still lead to a legal move, so a front end needs to
// know no rules.
//
//	choice := pick.NewChoice(view)
//	err := choice.Toggle(cell) // on a click
//	if move, ok := choice.Move(); ok && choice.Done() {
//		report, err = game.Play(move)
//	}
//
// A [Hand] holds the piece that a player is about to place, and can rotate it.
//
// Both types make keyboards of buttons for a messenger, within its [Limits]. Each button
// contains the whole state as a short text, so a bot needs to store nothing between two
// presses.
package pick
