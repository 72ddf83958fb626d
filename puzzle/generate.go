package puzzle

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// Level is the difficulty of the hardest step that a puzzle needs.
type Level int

// The levels. Neither Easy nor Medium needs any guessing.
const (
	Easy   Level = iota + 1 // uses the shapes of hints, the water around ships, and the tallies
	Medium                  // also uses the places where the remaining ships can still fit
	Hard                    // also tries a mark, to see whether it leads to a contradiction
)

// Config says what puzzle to make.
type Config struct {
	Level Level // Medium if zero
	Hide  int   // how many tallies to hide, chosen at random
}

// Grade returns the level of a puzzle that has exactly one solution. For any other puzzle, the
// error is [ErrNoSolution] or [ErrManySolutions].
func Grade(ctx context.Context, p Puzzle) (Level, error) {
	problem, err := prepare(ctx, p)
	if err != nil {
		return 0, err
	}
	switch found, err := solitaire.Find(ctx, problem, 2); {
	case err != nil:
		return 0, err
	case len(found) == 0:
		return 0, ErrNoSolution
	case len(found) > 1:
		return 0, ErrManySolutions
	}
	level, err := solitaire.Grade(ctx, problem)
	if err != nil {
		return 0, err
	}
	return Level(level), nil
}

const (
	// maxBoards bounds the search on a board too small to offer the level.
	maxBoards = 1000
	// Hard puzzles of up to followableCells are passed over, up to maxPassedOver
	// times, if they need Exhaustion. On larger boards nearly all do.
	followableCells = 128
	maxPassedOver   = 12
)

// Generate makes a puzzle of exactly the requested level, and returns it with its only solution.
// The same seed gives the same puzzle. If rng is nil, a secure random seed is used. If the board is
// too small for the level, the error is [seabattle.ErrGaveUp].
//
// Every hint is necessary. With one hint less, an Easy or Medium puzzle would be harder or have
// more than one solution, and a Hard puzzle would have more than one solution.
func Generate(
	ctx context.Context, v *seabattle.Variant, config Config, rng *rand.Rand,
) (Puzzle, *seabattle.Board, error) {
	config.Level = cmp.Or(config.Level, Medium)
	if err := cmp.Or(usable(ctx), config.check(v)); err != nil {
		return Puzzle{}, nil, err
	}
	rng = chance.OrSecure(rng)
	var best draft
	passedOver := 0
	for range maxBoards {
		d, err := newDraft(ctx, v, config, rng)
		if err != nil {
			return Puzzle{}, nil, err
		}
		if d.level != config.Level {
			continue
		}
		best = d
		if d.ideal || passedOver == maxPassedOver {
			break
		}
		passedOver++
	}
	if best.solution == nil {
		return Puzzle{}, nil, refuse(seabattle.ErrGaveUp, "",
			"none of %d boards gave a puzzle of level %v: try more room or more ships", maxBoards, config.Level)
	}
	return best.puzzle, best.solution, nil
}

func (c Config) check(v *seabattle.Variant) error {
	if _, err := fleetOf(v); err != nil {
		return err
	}
	if !levelNames.Has(c.Level) {
		return refuse(seabattle.ErrArgument, "Level", "there is no %v", c.Level)
	}
	if tallies := v.Width() + v.Height(); c.Hide < 0 || c.Hide > tallies {
		return refuse(seabattle.ErrArgument, "Hide", "%d tallies cannot be hidden: there are %d", c.Hide, tallies)
	}
	return nil
}

// draft is a proper puzzle, which may have come out easier than was asked.
type draft struct {
	puzzle   Puzzle
	solution *seabattle.Board
	level    Level
	ideal    bool // no better one is to be looked for
}

func newDraft(ctx context.Context, v *seabattle.Variant, config Config, rng *rand.Rand) (draft, error) {
	b, err := randomBoard(ctx, v, rng)
	if err != nil {
		return draft{}, err
	}
	p := FromBoard(b)
	p.hideTallies(config.Hide, rng)
	problem, err := p.problem()
	if err != nil {
		return draft{}, err
	}
	decks := shipCells(b)
	problem.Clues, err = solitaire.ChooseHints(ctx, problem, decks, solitaire.Level(config.Level), rng)
	if err != nil {
		return draft{}, err
	}
	for _, clue := range problem.Clues {
		p.Hints[seabattle.Coord(clue.At)] = Hint(clue.Part)
	}
	level, err := solitaire.Grade(ctx, problem)
	d := draft{puzzle: p, solution: b, level: Level(level), ideal: true}
	if err == nil && d.level == Hard && v.Width()*v.Height() <= followableCells {
		d.ideal, err = solitaire.Followable(ctx, problem, decks)
	}
	return d, err
}

func (p Puzzle) hideTallies(count int, rng *rand.Rand) {
	for _, i := range rng.Perm(len(p.Rows) + len(p.Cols))[:count] {
		if i < len(p.Rows) {
			p.Rows[i] = Hidden
		} else {
			p.Cols[i-len(p.Rows)] = Hidden
		}
	}
}

// randomBoard does not wait for a crowded board once the context has ended.
// The search that it leaves behind is bounded, and has a generator of its own.
func randomBoard(ctx context.Context, v *seabattle.Variant, rng *rand.Rand) (*seabattle.Board, error) {
	if err := deadline.Err(ctx); err != nil {
		return nil, err
	}
	own := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
	var b *seabattle.Board
	done := make(chan error, 1)
	go func() {
		var err error
		b, err = seabattle.RandomBoard(v, own)
		done <- err
	}()
	select {
	case err := <-done:
		return b, err
	case <-ctx.Done():
		return nil, deadline.Err(ctx)
	}
}
