package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/deadline"
)

// Bot is what you implement to enter a match. A bot that returns an error,
// panics, or gives an illegal board or move forfeits that game. A slow bot
// should watch its context. A [Match] closes a bot that is an [io.Closer].
type Bot interface {
	// Place returns a complete board of the variant, which is that of the bot's
	// own board: see [seabattle.Variant.For].
	Place(context.Context, *seabattle.Variant) (*seabattle.Board, error)
	// Move returns the move that the view's turn awaits.
	Move(context.Context, seabattle.View) (seabattle.Move, error)
}

// GameOverListener is a [Bot] that wants to hear how its game ended.
type GameOverListener interface {
	Bot
	// GameOver is given the bot's last view. It cannot change the result.
	GameOver(context.Context, seabattle.View)
}

// Play has two bots place their fleets and play a game out.
//
// A bot's fault is no error: the game ends in a forfeit, and the outcome's Why
// gives the cause. A bot that fails to place has a stand-in board, and forfeits
// before the first shot; if both fail, the first forfeits. If the context ends,
// Play returns its error, with the game so far if it had begun.
func Play(ctx context.Context, v *seabattle.Variant, first, second Bot) (*seabattle.Game, error) {
	if err := checkSeats(ctx, first, second); err != nil {
		return nil, err
	}
	g, err := start(ctx, v, first, second)
	if err != nil {
		return nil, err
	}
	return g, Finish(ctx, g, first, second)
}

// Finish has two bots play a game on from where it stands, as [Play] does.
func Finish(ctx context.Context, g *seabattle.Game, first, second Bot) error {
	if err := checkSeats(ctx, first, second); err != nil {
		return err
	}
	if err := playOut(ctx, g, first, second); err != nil {
		return err
	}
	tellResult(ctx, first, g.View(seabattle.First))
	tellResult(ctx, second, g.View(seabattle.Second))
	return nil
}

func tellResult(ctx context.Context, bot Bot, view seabattle.View) {
	if listener, ok := bot.(GameOverListener); ok {
		ignorePanic(func() { listener.GameOver(ctx, view) })
	}
}

func playOut(ctx context.Context, g *seabattle.Game, first, second Bot) error {
	for {
		if _, over := g.Outcome(); over {
			return nil
		}
		player, bot := g.Turn().Player, first
		if player == seabattle.Nobody {
			return errArgument("the game is not set: get one from NewGame or Load")
		}
		if player == seabattle.Second {
			bot = second
		}
		if err := deadline.Err(ctx); err != nil {
			return err
		}
		view := g.View(player)
		move, fault := guarded(func() (seabattle.Move, error) { return bot.Move(ctx, view) })
		if err := deadline.Err(ctx); err != nil {
			return err // the move may be a hurried one, and a fault no fault
		}
		if fault == nil && move.Player != player {
			fault = view.Check(move) // or it could resign for its opponent
		}
		if fault == nil {
			_, fault = g.Play(move)
		}
		if fault != nil {
			return forfeit(g, player, fault)
		}
	}
}

func checkSeats(ctx context.Context, first, second Bot) error {
	switch {
	case ctx == nil:
		return errNilContext()
	case first == nil || second == nil:
		return errArgument("a bot is nil")
	}
	return nil
}

// start returns a new game, which is over if a bot failed to place.
func start(ctx context.Context, v *seabattle.Variant, first, second Bot) (*seabattle.Game, error) {
	if v.Width() == 0 {
		return nil, errArgument("the variant is not set: get one from Classic, Preset or NewVariant")
	}
	firstBoard, firstFault := place(ctx, v.For(seabattle.First), first)
	secondBoard, secondFault := place(ctx, v.For(seabattle.Second), second)
	if err := deadline.Err(ctx); err != nil {
		return nil, err
	}
	var err error // from here on the rules are at fault, and not the bots
	if firstFault != nil {
		firstBoard, err = standIn(v.For(seabattle.First), secondBoard)
	}
	if secondFault != nil && err == nil {
		secondBoard, err = standIn(v.For(seabattle.Second), firstBoard)
	}
	if err != nil {
		return nil, err
	}
	g, err := seabattle.NewGame(firstBoard, secondBoard)
	if err != nil {
		return nil, err
	}
	switch _, void := g.Outcome(); {
	case !void && firstFault != nil:
		err = forfeit(g, seabattle.First, firstFault)
	case !void && secondFault != nil:
		err = forfeit(g, seabattle.Second, secondFault)
	}
	return g, err
}

// standIn returns a board for a bot that gave none: the other's, if that suits.
func standIn(v *seabattle.Variant, other *seabattle.Board) (*seabattle.Board, error) {
	if other.Variant().Equal(v) {
		return other, nil
	}
	return seabattle.RandomBoard(v, rand.New(rand.NewPCG(0, 0)))
}

// place returns a copy of a bot's board, if it is fit to play.
func place(ctx context.Context, v *seabattle.Variant, bot Bot) (*seabattle.Board, error) {
	b, err := guarded(func() (*seabattle.Board, error) { return bot.Place(ctx, v) })
	switch {
	case err != nil:
		return nil, err
	case !b.Variant().Equal(v):
		return nil, errors.New("the board is not of the variant being played")
	}
	// Placed anew, it is judged by v's own hooks, and not by namesakes of them.
	own := seabattle.NewBoard(v)
	for _, piece := range b.Pieces() {
		if err := own.Place(piece.Class, piece.Cells...); err != nil {
			return nil, err
		}
	}
	if missing := own.Missing(); len(missing) > 0 {
		return nil, fmt.Errorf("%w: %q is not all placed", seabattle.ErrIncomplete, missing[0].Name)
	}
	return own, nil
}

// guarded calls a bot, and turns a panic into an error.
func guarded[T any](call func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return call()
}

// ignorePanic calls a bot after its game, when a fault can no longer count.
func ignorePanic(call func()) {
	defer func() { _ = recover() }()
	call()
}

func forfeit(g *seabattle.Game, offender seabattle.Player, fault error) error {
	const longestWhy = 200   // bytes, as Move.Why allows
	why := fmt.Sprint(fault) // which survives an Error method that panics
	why = strings.ToValidUTF8(why[:min(len(why), longestWhy)], "")
	_, err := g.Play(seabattle.Move{Player: offender, Action: seabattle.Forfeit, Why: why})
	return err
}
