package bot

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/chance"
)

// Computer is the built-in [Bot]. It remembers nothing of a game and needs
// nothing but the view, so it can take over a loaded game, or play both seats.
// It is for one goroutine at a time.
type Computer struct {
	config Config
	rules  ruleShooter
	expert expert
	rng    *rand.Rand
}

// New returns a computer player. A nil rng draws a secure seed. If the config
// is invalid, every method says so with [seabattle.ErrArgument].
func New(config Config, rng *rand.Rand) *Computer { return &Computer{config: config, rng: rng} }

// ready checks a call, and completes a zero Computer.
func (c *Computer) ready(ctx context.Context) error {
	switch {
	case c == nil:
		return errArgument("the computer is nil: get one from New")
	case ctx == nil:
		return errNilContext()
	}
	c.rng = chance.OrSecure(c.rng)
	c.expert.effort = cmp.Or(c.config.Effort, 1)
	c.expert.memory = c.config.Memory
	c.expert.rng = c.rng
	return c.config.check()
}

// Place returns a complete board. Where the players' fleets differ, give it
// [seabattle.Variant.For] its seat. A placement is followed as far as the rules
// leave room for it, and until the context ends. So it fails only where
// [seabattle.RandomBoard] does, or if a placement rule panics.
func (c *Computer) Place(ctx context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	if err := c.ready(ctx); err != nil {
		return nil, err
	}
	usual := Uniform
	if c.config.Level == Expert {
		usual = Mixed
	}
	return cmp.Or(c.config.Placement, usual).board(ctx, v, c.config.Memory, c.rng)
}

// Move returns the move that the viewer must make: shots, a disclosure or a
// flight. Random and Expert may use an ability instead of shooting; the other levels
// let a turn of no shots go by. If the context ends, the move is the best found so far.
//
// Out of turn, the error is [seabattle.ErrNotYourTurn] or [seabattle.ErrGameOver].
// If a custom rule that it needs panics, or was lost in decoding the view, it
// is [seabattle.ErrHookPanic] or [seabattle.ErrCustomRule].
func (c *Computer) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	if err := c.ready(ctx); err != nil {
		return seabattle.Move{}, err
	}
	turn := view.Turn()
	ownTurn := turn.Player == view.Player() && turn.Player != seabattle.Nobody
	if !ownTurn || c.config.Level == Random {
		return view.RandomMove(c.rng) // which also says why no move is owed
	}
	switch turn.Action {
	case seabattle.Shoot:
		return c.attack(ctx, view)
	case seabattle.Disclose:
		return disclose(view, c.rng)
	case seabattle.Relocate:
		if turn.MovesAnyShip() && c.config.Level == Expert {
			return c.expert.moveShip(ctx, view)
		}
		return relocate(view, c.rng)
	default:
		return seabattle.Move{}, refuse(errors.ErrUnsupported, "a computer has no move for the action %q", turn.Action)
	}
}

func (c *Computer) attack(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	turn := view.Turn()
	// With no shot to pay for, a shot is still the measure for the abilities.
	t := task{shots: max(turn.Shots, 1)}
	var ahead outlook
	if c.config.Level == Expert {
		ahead = newOutlook(view)
		t.lastShots = ahead.shotsForPoints()
		// Ask the view, since the chart's variant has only the enemy fleet's abilities.
		t.withJudge = len(view.Abilities(view.Player())) > 0
	}
	cells, judge, err := c.aim(ctx, view.Chart(), t)
	if err != nil {
		return seabattle.Move{}, err
	}
	if judge != nil {
		if use, ok, err := c.expert.chooseAbility(ctx, ahead, judge, cells); ok || err != nil {
			return use, err
		}
	}
	return turn.Move(cells[:turn.Shots]...), nil
}

// Aim chooses so many different cells to fire at. It needs no Game: it serves
// on paper, or against someone else's server. It gives cells not yet fired at
// even where no layout fits the chart, and the best so far if the context ends.
// Asking for none, or for more than are left, is [seabattle.ErrCellCount].
func (c *Computer) Aim(ctx context.Context, chart *seabattle.Chart, shots int) ([]seabattle.Coord, error) {
	if err := c.ready(ctx); err != nil {
		return nil, err
	}
	cells, _, err := c.aim(ctx, chart, task{shots: shots})
	return cells, err
}

// aim also returns the expert's judge of abilities, if that is asked for and it has one.
func (c *Computer) aim(ctx context.Context, chart *seabattle.Chart, t task) ([]seabattle.Coord, *tactics.Judge, error) {
	shots := t.shots
	v := chart.Variant()
	switch cells := v.Width() * v.Height(); {
	case cells == 0:
		return nil, nil, errArgument("the chart is not set: get one from NewChart or a player's View")
	case shots < 1 || shots > cells:
		return nil, nil, errShots(chart, shots)
	}
	var advised advice
	if c.config.Level == Expert {
		var err error
		advised, err = c.expert.advise(ctx, chart, t)
		if err != nil {
			return nil, nil, err
		}
	}
	targets := c.rules.aim(chart, shots, c.config.Level, advised.cells, c.rng)
	if len(targets) < shots {
		return nil, nil, errShots(chart, shots)
	}
	return targets, advised.judge, nil
}

func errShots(chart *seabattle.Chart, shots int) error {
	left := 0
	for range chart.Cells(unfired...) {
		left++
	}
	return refuse(seabattle.ErrCellCount, "cannot aim %d shots: %d cells are left to fire at", shots, left)
}
