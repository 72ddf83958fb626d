package room

import (
	"context"
	"time"

	"github.com/seabattle/seabattle"
)

// Bot is a computer player. Every Bot of package bot implements it.
type Bot interface {
	Place(ctx context.Context, v *seabattle.Variant) (*seabattle.Board, error)
	Move(ctx context.Context, view seabattle.View) (seabattle.Move, error)
}

// Bot is the [Config.Bot] of the computer in the guest's seat, or "".
func (r *Room) Bot() string { return r.get().seat(Guest).Bot }

// AwaitsBot reports whether the computer must now place its fleet or make a move.
func (r *Room) AwaitsBot() bool { return r.Bot() != "" && r.awaits(Guest) }

// PlayBot lets b take one step for the computer's seat: either place its fleet and get ready,
// or make one move. Call it while [Room.AwaitsBot] is true. After placing, the report is
// empty.
func (r *Room) PlayBot(ctx context.Context, b Bot, now time.Time) (report seabattle.Report, err error) {
	err = r.change(Request{Now: now}, func(r *Room) error {
		switch {
		case ctx == nil || b == nil:
			return &seabattle.Error{Err: seabattle.ErrArgument, Detail: "the context or the bot is nil"}
		case !r.AwaitsBot():
			return &seabattle.Error{Err: seabattle.ErrNotYourTurn, Detail: "no computer owes a fleet or a move"}
		case r.game == nil:
			return r.placeForBot(ctx, b)
		}
		move, err := b.Move(ctx, r.game.View(r.Player(Guest)))
		if err == nil {
			report, err = r.play(Guest, move)
		}
		return err
	})
	return report, err
}

func (r *Room) placeForBot(ctx context.Context, b Bot) error {
	board := r.emptyBoard(Guest)
	chosen, err := b.Place(ctx, board.Variant())
	if err != nil {
		return err
	}
	if err := placeAll(board, chosen.Pieces()); err != nil {
		return err
	}
	r.seat(Guest).Pieces = board.Pieces()
	return r.ready(Guest)
}
