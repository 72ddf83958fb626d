package main

import (
	"math/rand/v2"
	"net/http"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/room"
)

// hint gives the chance of a ship in each cell that is worth a shot.
func hint(r request) error {
	seen := r.snapshot()
	switch {
	case seen.Seat == room.NoSeat || seen.Sides[1].Bot == "":
		return errNoHints
	case seen.Board != nil:
		return &seabattle.Error{Err: room.ErrNotBegun}
	}
	chart := seen.View.Chart()
	rng := rand.New(rand.NewPCG(0, 0)) // so that a chart always has the same hint
	heat, err := odds.Estimate(r.Context(), chart, nil, rng)
	if err != nil {
		return err
	}
	chances := map[seabattle.Coord]float64{}
	for at := range chart.Cells(seabattle.Unknown, seabattle.Intact) {
		chances[at] = heat.At(at)
	}
	return r.reply(http.StatusOK, chances)
}
