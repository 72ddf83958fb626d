package odds

import (
	"cmp"
	"context"
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds/internal/solver"
)

// Habit is one way in which people place a fleet. It multiplies a layout's chance
// by the Weight of each piece, and by Closeness for each pair of close pieces.
// With the zero Habit, all layouts are equally likely.
type Habit struct {
	// Share is how common the habit is, relative to the others of its [Prior].
	// Zero means 1.
	Share float64
	// Weight says how likely a position is, relative to the other positions of its
	// class. A result of zero means "almost never", so a chart that contradicts the
	// habit still has odds. If Weight is nil, all positions are equally likely. The
	// function must depend only on the piece, and be safe to call from several
	// goroutines.
	Weight func(seabattle.Piece) float64
	// Closeness is above 1 for ships that are packed together, and below 1 for
	// ships that are far apart. Its range is 0.001 to 10, and zero means 1. Two
	// pieces are close if they touch by a side or a corner. If the spacing is Apart,
	// they are close if one cell lies between them.
	Closeness float64
}

// Prior is what you believe about a hidden fleet before the first shot: that it was
// placed with one of several habits. A habit that explains the chart better gets
// more influence on the odds. Pass a Prior in [Options].
//
// A Prior also holds the tables that every call on its variant needs. So reusing a
// Prior saves time, even if it has no habits. It never changes, and is safe to share.
type Prior struct {
	fleet  *solver.Fleet
	habits []*solver.Habit
}

// The limits of a prior.
const (
	maxHabits                  = 256
	minCloseness, maxCloseness = 0.001, 10.0
)

// NewPrior makes a prior for a variant from some habits. With no habits, all layouts
// are equally likely.
//
// With several habits, it samples each on the empty board, which takes milliseconds
// on 10×10. Their shares are then correct to about 3%. On a crowded board the shares
// are less exact, or NewPrior returns [seabattle.ErrGaveUp].
func NewPrior(ctx context.Context, v *seabattle.Variant, habits ...Habit) (*Prior, error) {
	switch {
	case ctx == nil:
		return nil, errArgument("the context is nil")
	case v.Width() == 0:
		return nil, errArgument("the variant is nil or zero: get one from NewVariant or Preset")
	case len(habits) > maxHabits:
		return nil, errLimit("%d habits are past the limit of %d", len(habits), maxHabits)
	}
	return newPrior(ctx, v, defaultMemory, habits)
}

func newPrior(ctx context.Context, v *seabattle.Variant, memory int64, habits []Habit) (*Prior, error) {
	fleet, err := solver.NewFleet(ctx, v, memory)
	if err != nil {
		return nil, err
	}
	if len(habits) == 0 {
		habits = []Habit{{}}
	}
	p := &Prior{fleet: fleet}
	var shares []float64
	for i, h := range habits {
		share := cmp.Or(h.Share, 1)
		closeness := cmp.Or(h.Closeness, 1)
		switch {
		case !solver.IsWeight(share):
			return nil, errHabit(i, "Share", "%v must be finite, and zero or more", share)
		case !(closeness >= minCloseness && closeness <= maxCloseness):
			return nil, errHabit(i, "Closeness", "%v is not from %v to %v", closeness, minCloseness, maxCloseness)
		}
		habit, err := fleet.NewHabit(ctx, h.Weight, closeness)
		if err != nil {
			return nil, err
		}
		p.habits = append(p.habits, habit)
		shares = append(shares, share)
	}
	if len(habits) > 1 {
		if err := fleet.Mix(ctx, p.habits, shares, memory); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Prior) isZero() bool { return p == nil || p.fleet == nil }

// Positions lists where each piece may be on an empty board, class by class. A
// Joined class is left out, because it has too many positions. [Prior.WithWeights]
// and [Heat.PositionChances] use the same order.
func (p *Prior) Positions() []seabattle.Piece {
	if p.isZero() {
		return nil
	}
	pieces := make([]seabattle.Piece, len(p.fleet.Listed))
	for i, s := range p.fleet.Listed {
		pieces[i] = p.fleet.Piece(s)
	}
	return pieces
}

// WithWeights returns a prior of one habit, given a weight for each of
// [Prior.Positions]. The result shares p's tables, so the call takes only
// microseconds. A bot that learns can call it on every move.
func (p *Prior) WithWeights(weights []float64) (*Prior, error) {
	if p.isZero() {
		return nil, errArgument("the prior is nil or zero: get one from NewPrior")
	}
	if len(weights) != len(p.fleet.Listed) {
		return nil, errArgument("%d weights were given for %d positions", len(weights), len(p.fleet.Listed))
	}
	for i, weight := range weights {
		if !solver.IsWeight(weight) {
			return nil, errArgument("weights[%d]: %v must be finite, and zero or more", i, weight)
		}
	}
	return &Prior{p.fleet, []*solver.Habit{p.fleet.HabitOf(weights)}}, nil
}

func errHabit(i int, field, format string, args ...any) error {
	return &seabattle.Error{
		Err:    seabattle.ErrArgument,
		Field:  fmt.Sprintf("habits[%d].%s", i, field),
		Detail: fmt.Sprintf(format, args...),
	}
}

// MarshalJSON always returns an error, so that a prior is not silently saved as an
// empty object. Store its habits instead.
func (Prior) MarshalJSON() ([]byte, error) {
	return nil, errArgument("a Prior has no JSON: make it again with NewPrior")
}
