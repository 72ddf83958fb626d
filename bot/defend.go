package bot

import (
	"errors"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// disclose gives away the cell that tells the enemy the least.
func disclose(view seabattle.View, rng *rand.Rand) (seabattle.Move, error) {
	known := view.ChartOf(view.Player())
	var allowed geom.Set
	for _, at := range view.Allowed() {
		allowed.Add(geom.Point(at))
	}
	var best cheapest[seabattle.Coord]
	for _, piece := range view.Pieces(view.Player()) {
		var cost int
		switch secret := view.Turn().Secret; secret {
		case seabattle.ShipCell:
			cost = shipSecrecy(known, piece)
		case seabattle.MineCell:
			// A known mine also shows that its halo is empty.
			cost = countMarked(known, known.Variant().Halo(piece), seabattle.Unknown)
		default:
			return seabattle.Move{}, refuse(errors.ErrUnsupported, "a computer cannot disclose the secret %q", secret)
		}
		for _, at := range piece.Cells {
			if allowed.Has(geom.Point(at)) {
				best.offer(at, float64(cost), rng)
			}
		}
	}
	if best.ties == 0 {
		return view.RandomMove(rng)
	}
	return view.Turn().Move(best.choice), nil
}

// shipSecrecy ranks ships by how hard the enemy would have to look for them. One
// already found is as good as lost, and a large one would soon be found.
func shipSecrecy(known *seabattle.Chart, ship seabattle.Piece) int {
	if countMarked(known, ship.Cells, seabattle.Unknown) < len(ship.Cells) {
		return 0
	}
	secrecy := 2 * (1 + seabattle.MaxDecks - len(ship.Cells))
	if class, _ := known.Variant().Class(ship.Class); class.MayTouch {
		secrecy++ // no halo rules it out
	}
	return secrecy
}

// relocate moves a ship to a random place, away from where it was hit, which is where
// a shooter looks first.
func relocate(view seabattle.View, rng *rand.Rand) (seabattle.Move, error) {
	const tries = 8
	known := view.ChartOf(view.Player())
	var best cheapest[seabattle.Move]
	for i := 0; i < tries && (best.ties == 0 || best.cost > 0); i++ {
		move, err := view.RandomMove(rng)
		if err != nil {
			return seabattle.Move{}, err
		}
		var around []seabattle.Coord
		for _, deck := range move.Cells {
			for _, step := range geom.Ring {
				around = append(around, geom.Add(deck, step))
			}
		}
		cost := countMarked(known, around, seabattle.Vacated)
		if len(move.Cells) == 0 {
			cost = len(geom.Ring)*seabattle.MaxDecks + 1 // a stay is worse than any flight
		}
		best.offer(move, float64(cost), rng)
	}
	return best.choice, nil
}
