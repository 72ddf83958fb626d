package tactics

import "context"

// Tuning holds the constants that were chosen by trial. The command bot/internal/tune
// checks and improves them. AmongHalos is for the preset classic, and OpenWater for
// milton-bradley with sinkings named.
type Tuning struct {
	AmongHalos HaloTuning
	OpenWater  OpenWaterTuning
}

// HaloTuning is for [Survey.amongHalos]. Each weight is the shots that are saved,
// and multiplies the chance of what its comment says.
type HaloTuning struct {
	Boat    float64 // the shot finds a boat
	Free    float64 // it is outside every ship and halo, so it neither finds nor clears anything
	Squared float64 // the chance of a ship, squared: a very likely ship would soon be found anyway

	InHalo        float64 // the shot is wasted in a ship's halo
	InHaloPerDeck float64 // and for each further deck, since a longer ship would be found sooner

	// A ship that is found clears its halo. These count for each open cell of that halo.
	ClearsShip float64 // the cell seemed to hold a ship
	Clears     float64 // any cell, if the ship is no boat
	ClearsFree float64 // the cell seemed to be outside every halo, if the ship is no boat

	// These two do nearly nothing against a uniform fleet, so tune them with -placement.
	Habit    float64 // the part of a longer ship's chance that the opponent's habits add
	Distrust float64 // how quickly the three Clears fade as the habits grow stronger

	// Shortfall is the cost of a miss while a ship is being finished, for each
	// unit by which it scores below the best shot of the search.
	Shortfall float64
}

// OpenWaterTuning is for [Survey.openWater]. The chance to find a ship has the weight 1.
type OpenWaterTuning struct {
	// Find weighs what finding a ship takes off the longest search. The next two add to it, by how
	// likely the class is on the position's likeliest cell and on the cell fired at. So a position
	// counts for less if it has a better cell, where it will soon be tried anyway.
	Find, BestCell, OwnCell float64

	Pattern      float64 // the cell belongs to a small set that meets every position
	PatternPrice float64 // the odds against a cell that no position needs
	PatternSlack float64 // a position this much less likely than usual is half ignored

	Wounded         float64 // the chance to hit a wounded ship
	MayHitWounded   float64 // any such chance at all, since even a miss shows where the ship is
	CheapestSinking float64 // the shot is the first of the cheapest way to sink that ship
}

// Tuned returns the constants that the expert plays with.
func Tuned() Tuning {
	return Tuning{
		AmongHalos: HaloTuning{
			Boat:          0.08,
			Free:          -0.21,
			Squared:       -0.22,
			InHalo:        -0.2,
			InHaloPerDeck: -0.06,
			ClearsShip:    0.275,
			Clears:        -0.054,
			ClearsFree:    0.12,
			Habit:         0.8,
			Distrust:      1,
			Shortfall:     3,
		},
		OpenWater: OpenWaterTuning{
			Find:            1.6,
			BestCell:        -0.75,
			OwnCell:         0.3,
			Pattern:         0.5,
			PatternPrice:    8,
			PatternSlack:    0.02,
			Wounded:         0.8,
			MayHitWounded:   0.4,
			CheapestSinking: 0.03,
		},
	}
}

type tuningKey struct{}

// WithTuning makes the expert play with other constants. They travel in the context,
// so that the tuner can try them and the public API has no setting for them.
func WithTuning(ctx context.Context, t Tuning) context.Context {
	return context.WithValue(ctx, tuningKey{}, t)
}

// TuningOf returns the constants of [WithTuning], or else those of [Tuned].
func TuningOf(ctx context.Context) Tuning {
	if t, ok := ctx.Value(tuningKey{}).(Tuning); ok {
		return t
	}
	return Tuned()
}
