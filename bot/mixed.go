package bot

import (
	"math"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// mixed draws a board at random, with better odds for one that hides well, so that
// it is hard to guess as well as to sink. A cost of 1 makes a position e times
// less likely.
func (pl *placer) mixed(fallback *seabattle.Board) *seabattle.Board {
	const (
		costOfCell   = 4 // that the large ships' halos take from the boats' hiding room
		costOfCorner = 5 // or nearly every corner would hold a ship
		gainOnEdge   = 1 // or the middle would be the likelier to be covered
	)
	hasBoats := pl.hasBoats()
	rounds := min(3, 1000/sizeOf(pl.variant).Size()) // they are slow on a large board
	b := pl.pack(fallback, rounds, func(p seabattle.Piece, ruledOut int) float64 {
		cost := pl.exposure(p) + pl.noise()
		onEdge, inCorner := pl.edgeDecks(p)
		if hasBoats {
			return cost + float64(costOfCell*ruledOut+costOfCorner*inCorner)
		}
		return cost - gainOnEdge*float64(onEdge)/float64(len(p.Cells))
	})
	if b == nil {
		return fallback
	}
	for _, class := range b.Missing() {
		for i := 0; pl.earliness != nil && i < class.Count && !pl.stopped(); i++ {
			pl.placeCheapest(b, class.Name, func(p seabattle.Piece) float64 { return pl.exposure(p) + pl.noise() })
		}
	}
	if !pl.ok(b.Fill(pl.rng)) {
		return fallback
	}
	return b
}

// noise turns taking the cheapest into a draw by the odds
// (Gumbel's distribution).
func (pl *placer) noise() float64 { return math.Log(pl.rng.ExpFloat64()) }

// hasBoats reports whether there are single-deck ships that halos keep out.
func (pl *placer) hasBoats() bool {
	for _, s := range pl.ships {
		if s.Size == 1 && !s.MayTouch && len(pl.halo) > 0 {
			return true
		}
	}
	return false
}

func (pl *placer) edgeDecks(p seabattle.Piece) (onEdge, inCorner int) {
	for _, at := range p.Cells {
		side := at.Col == 0 || at.Col == pl.variant.Width()-1
		end := at.Row == 0 || at.Row == pl.variant.Height()-1
		if side || end {
			onEdge++
		}
		if side && end {
			inCorner++
		}
	}
	return onEdge, inCorner
}

// exposure is the cost of standing where the opponent looks early. It weighs
// most on small ships, which decide how long a game lasts. For a mine, it is a gain.
func (pl *placer) exposure(p seabattle.Piece) float64 {
	const firstToLast = 16 // strong enough to act on a pattern, and not on noise
	if pl.earliness == nil {
		return 0
	}
	earliest := math.Inf(-1)
	for _, at := range p.Cells {
		earliest = max(earliest, pl.earliness[sizeOf(pl.variant).Cell(geom.Point(at))])
	}
	if len(p.Cells) == 1 {
		if class, _ := pl.variant.Class(p.Class); !class.Role.IsShip() {
			earliest = -earliest
		}
	}
	return firstToLast * earliest / float64(len(p.Cells))
}
