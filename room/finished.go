package room

import "github.com/seabattle/seabattle"

// FinishedGame returns a copy of the game once any reader may see it, for example for its
// Notation or a review. Until the room's phase is Over, it fails with [seabattle.ErrNotOver].
// If the room ended during placing, it fails with [ErrNotBegun].
//
// After an agreed draw or Cancel, the returned game is unfinished and has no outcome. Use
// [Room.RevealAt] to show its positions.
func (r *Room) FinishedGame() (*seabattle.Game, error) {
	switch err := r.usable(); {
	case err != nil:
		return nil, err
	case r.Phase() != Over:
		return nil, refuse(seabattle.ErrNotOver)
	case r.game == nil:
		return nil, refuse(ErrNotBegun)
	}
	return r.game.Clone(), nil
}

// RevealAt returns a seat's view after the given number of moves, with both boards shown. For
// NoSeat it returns a spectator's view. It works after every [Ending], and has the same errors
// as [Room.FinishedGame].
func (r *Room) RevealAt(s Seat, moves int) (seabattle.View, error) {
	game, err := r.FinishedGame()
	if err != nil {
		return seabattle.View{}, err
	}
	if moves == game.MoveCount() {
		return r.view(r.Player(s)), nil
	}
	then, err := game.At(moves)
	if err != nil {
		return seabattle.View{}, err
	}
	// Only a game that is over shows both boards, and a stopped one is not over.
	if _, err := then.Play(seabattle.Move{Player: seabattle.First, Action: seabattle.Resign}); err != nil {
		return seabattle.View{}, err
	}
	return then.RevealAt(r.Player(s), moves)
}
