package review

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/review/internal/forecast"
)

// Review is the review of one player's moves in a game.
type Review struct {
	Luck     float64      `json:"luck"`     // how many shots good luck saved; negative for bad luck
	Mistakes int          `json:"mistakes"` // the number of moves whose grade is Mistake
	Moves    []MoveReview `json:"moves"`    // this player's moves, in order
}

// MoveReview is the review of one move.
type MoveReview struct {
	// Turn is what the player was asked to do.
	Turn seabattle.Turn `json:"turn"`
	// Move is the player's move. Its Seq is set: Seq-1 moves were made before it.
	Move seabattle.Move `json:"move"`
	// Expert is the move that the expert bot would have made. It is zero if the reason is [NoAttack],
	// or if the odds could not be computed.
	Expert seabattle.Move `json:"expert,omitzero"`
	// Heat is each cell's chance of a ship before the move. It is zero when Expert is zero. It is left
	// out of JSON.
	Heat odds.Heat `json:"-"`
	// Chance is the mean of Heat over the cells that the move aims to fire at.
	Chance float64 `json:"chance"`

	Grade  Grade  `json:"grade"`
	Reason Reason `json:"reason"`
	// Cost estimates how many extra shots an Inaccuracy or a Mistake was expected to cause. It is zero
	// for [AbilityUnused] and [FewerCells], because the player may use later what they did not use now.
	Cost float64 `json:"cost,omitzero"`

	// Luck is how many shots the real answers saved, compared with the average over the possible
	// answers. HasLuck says whether luck was measured. If it was not, Luck is zero.
	Luck    float64 `json:"luck"`
	HasLuck bool    `json:"hasLuck"`
}

// Game reviews the moves of player p. It uses only what p knew at each move, so you can also review
// a game that is not over, and the review does not reveal the hidden fleet.
//
// The same seed gives the same review. If rng is nil, a secure random seed is used. If the context
// is cancelled, Game returns the context's error.
func Game(ctx context.Context, g *seabattle.Game, p seabattle.Player, rng *rand.Rand) (Review, error) {
	if err := checkArguments(ctx, g, p); err != nil {
		return Review{}, err
	}
	j, err := newJudge(ctx, g.Variant().For(p.Opponent()), chance.OrSecure(rng).Uint64())
	if err != nil {
		return Review{}, err
	}
	var r Review
	for step, err := range forecast.Steps(g, p) {
		if err != nil {
			return Review{}, err
		}
		verdict, err := j.verdict(ctx, step)
		if err := cmp.Or(deadline.Err(ctx), err); err != nil {
			return Review{}, err
		}
		r.add(verdict)
	}
	return r, nil
}

func (r *Review) add(v MoveReview) {
	r.Moves = append(r.Moves, v)
	r.Luck += v.Luck
	if v.Grade == Mistake {
		r.Mistakes++
	}
}

// Luck returns the same Luck as [Game] does for the same seed, but does not grade the moves. The
// error is [errors.ErrUnsupported] if the enemy fleet has a ship that can move when it is hit, or a
// ship with the shape Joined.
func Luck(ctx context.Context, g *seabattle.Game, p seabattle.Player, rng *rand.Rand) (float64, error) {
	if err := checkArguments(ctx, g, p); err != nil {
		return 0, err
	}
	enemy := g.Variant().For(p.Opponent())
	if err := forecast.CheckFleet(enemy); err != nil {
		return 0, err
	}
	f, err := forecast.New(ctx, enemy, chance.OrSecure(rng).Uint64())
	if err != nil {
		return 0, err
	}
	total := 0.0
	for step, err := range forecast.Steps(g, p) {
		if err != nil {
			return 0, err
		}
		luck, _, err := measureLuck(ctx, f, step)
		if err := cmp.Or(deadline.Err(ctx), err); err != nil {
			return 0, err
		}
		total += luck
	}
	return total, nil
}

// measureLuck reports false for a move that is no attack, or whose odds cannot be computed.
func measureLuck(ctx context.Context, f *forecast.Forecaster, step forecast.Step) (float64, bool, error) {
	if !isAttack(step) {
		return 0, false, nil
	}
	luck, err := f.Luck(ctx, step)
	if forecast.IsBeyondOdds(err) {
		return 0, false, nil
	}
	return f.Shots(luck), err == nil, err
}

// isAttack reports whether a move fires or asks.
func isAttack(step forecast.Step) bool { return len(step.Plan.Fire)+len(step.Plan.Ask) > 0 }

// KeyMoves returns the n most important moves, the most important first. The importance of a move
// is its Cost plus the absolute value of its Luck. Moves with no importance are left out.
func (r Review) KeyMoves(n int) []MoveReview {
	moves := slices.DeleteFunc(slices.Clone(r.Moves), func(v MoveReview) bool { return v.importance() == 0 })
	slices.SortStableFunc(moves, func(a, b MoveReview) int { return cmp.Compare(b.importance(), a.importance()) })
	return moves[:max(0, min(n, len(moves)))]
}

func (v MoveReview) importance() float64 { return v.Cost + math.Abs(v.Luck) }

func checkArguments(ctx context.Context, g *seabattle.Game, p seabattle.Player) error {
	switch {
	case ctx == nil:
		return errArgument("the context is nil")
	case g.Variant().Width() == 0:
		return errArgument("the game is nil or zero: get one from NewGame, Load or ParseGame")
	case p != seabattle.First && p != seabattle.Second:
		return errArgument("a review is of the first or the second player, not of %v", p)
	}
	return deadline.Err(ctx)
}

func errArgument(format string, args ...any) error {
	return &seabattle.Error{Err: seabattle.ErrArgument, Detail: fmt.Sprintf(format, args...)}
}
