package external

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"sync"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/internal/deadline"
)

// Program says how to start a bot that is another program.
type Program struct {
	// Command is the program and its arguments. It is not run by a shell.
	Command []string
	// Dir is the working directory. Empty means the caller's.
	Dir string
	// Env is the whole environment, as "KEY=value". Nil means the caller's.
	Env []string
	// Stderr, if set, receives the program's standard error. The games of a match write to it
	// concurrently, so it must be safe for that, as [os.Stderr] is.
	Stderr io.Writer
}

// Bot calls [New]. It is a [bot.Maker], so you can use p.Bot in a [bot.Match].
func (p Program) Bot(rng *rand.Rand) bot.Bot { return New(p, rng) }

// Bot is a [bot.Bot] that gets its moves from another program. It starts the program again for each
// game, and can join a game at any point. The program is killed if the context of a call is
// cancelled, or if its reply is invalid.
//
// Close the Bot when the game is over. A [bot.Match] does this for you. If your process dies first,
// for example by Ctrl-C, the program and its children are killed too. On Unix this needs /bin/sh,
// and it does not kill a child that has left the program's process group.
type Bot struct {
	program Program

	mu      sync.Mutex // held for a whole call, since Close may come from elsewhere
	rng     *rand.Rand
	process *process // nil when none runs
	told    told
}

var _ bot.GameOverListener = (*Bot)(nil)

// New returns a bot that starts the program when it is first needed. The seed that is sent to the
// program comes from rng. If rng is nil, a secure random seed is used.
func New(p Program, rng *rand.Rand) *Bot { return &Bot{program: p, rng: rng} }

// Place starts a game, and returns the program's board.
func (b *Bot) Place(ctx context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	if err := b.lock(ctx); err != nil {
		return nil, err
	}
	defer b.mu.Unlock()
	if v.Width() == 0 {
		return nil, refuse(seabattle.ErrArgument, "the variant is not set: get one from Classic, Preset or NewVariant")
	}
	b.stop()
	reply, err := ask[placeReply](ctx, b, v, request{Type: placeRequest})
	switch {
	case err != nil:
		return nil, err
	case reply.Random == (reply.Pieces != nil):
		return nil, refuse(seabattle.ErrSyntax, `the reply to "place" must have either "pieces" or "random": true`)
	case reply.Random:
		return seabattle.RandomBoard(v, b.rng)
	}
	board := seabattle.NewBoard(v)
	for _, piece := range reply.Pieces {
		if err := board.Place(piece.Class, piece.Cells...); err != nil {
			return nil, err
		}
	}
	return board, nil
}

// Move sends the program what is new in the view, and returns the program's move. It does not check
// that the move is legal; the game does that.
func (b *Bot) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	if err := b.lock(ctx); err != nil {
		return seabattle.Move{}, err
	}
	defer b.mu.Unlock()
	turn := view.Turn()
	if _, over := view.Outcome(); over {
		return seabattle.Move{}, refuse(seabattle.ErrGameOver, "the game is over")
	}
	if turn.Player == seabattle.Nobody || turn.Player != view.Player() {
		const format = "this is the view of %v, and the turn of %v"
		return seabattle.Move{}, refuse(seabattle.ErrNotYourTurn, format, view.Player(), turn.Player)
	}
	r := b.news(moveRequest, view)
	if turn.Action != seabattle.Shoot { // the cells left to fire at follow from the events
		r.Allowed = append([]seabattle.Coord{}, view.Allowed()...)
	}
	move, err := ask[seabattle.Move](ctx, b, view.Variant(), r)
	if err != nil {
		return seabattle.Move{}, err
	}
	move.Player = cmp.Or(move.Player, turn.Player)
	move.Action = cmp.Or(move.Action, turn.Action)
	move.Seq = cmp.Or(move.Seq, turn.Seq)
	return move, nil
}

// GameOver tells the program, if it still runs, how the game ended.
func (b *Bot) GameOver(ctx context.Context, view seabattle.View) {
	outcome, over := view.Outcome()
	if !over || b.lock(ctx) != nil {
		return
	}
	defer b.mu.Unlock()
	r := b.news(endRequest, view)
	r.Outcome = &outcome
	if b.process == nil {
		return
	}
	if line, err := b.encode(view.Variant(), r); err == nil {
		ctx, cancel := context.WithTimeout(ctx, timeToExit)
		defer cancel()
		b.process.tell(ctx, line)
	}
}

// Close closes the program's input and gives it one second to exit. Then it kills the program and
// the processes that it started. If another call is in progress, Close first waits for it. The
// error is always nil.
func (b *Bot) Close() error {
	if b != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.stop()
	}
	return nil
}

// lock checks a call and, if all is well, takes the mutex.
func (b *Bot) lock(ctx context.Context) error {
	switch {
	case ctx == nil:
		return refuse(seabattle.ErrArgument, "the context is nil")
	case b == nil || len(b.program.Command) == 0:
		return refuse(seabattle.ErrArgument, "Program.Command is empty")
	}
	if err := deadline.Err(ctx); err != nil {
		return err
	}
	b.mu.Lock()
	b.rng = chance.OrSecure(b.rng)
	return nil
}

func (b *Bot) stop() {
	if b.process != nil {
		b.process.close()
	}
	b.process = nil
	b.told = told{}
}

// abort is stop without the time to exit.
func (b *Bot) abort(cause error) {
	if b.process != nil {
		b.process.kill(cause)
	}
	b.stop()
}
