package bot

import (
	"math/rand/v2"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// ruleShooter aims as a person does, by looking at the chart. It fills a salvo from
// the most promising kind of cell down to the least, so it finds a legal move
// on any chart, even one that no layout fits.
type ruleShooter struct {
	fleet
	spare []seabattle.Coord // room for candidates, kept between moves

	// The move that is being chosen.
	chart   *seabattle.Chart
	rng     *rand.Rand
	targets []seabattle.Coord // full at its capacity
	taken   geom.Set          // the same cells
	halos   geom.Set          // empty where the chart marks halos as Clear
}

var unfired = []seabattle.Mark{seabattle.Unknown, seabattle.Clear, seabattle.Intact, seabattle.WreckedUnhit}

// aim begins with the cells advised, and returns fewer than shots only if no
// more are left.
func (r *ruleShooter) aim(
	chart *seabattle.Chart, shots int, level Level, advised []seabattle.Coord, rng *rand.Rand,
) []seabattle.Coord {
	if v := chart.Variant(); v != r.variant {
		r.fleet = newFleet(v)
	}
	r.chart = chart
	r.rng = rng
	r.targets = make([]seabattle.Coord, 0, shots)
	r.taken = geom.Set{}
	for _, at := range advised {
		r.take(at)
	}
	if level != Random && !r.full() {
		r.hunt(level)
	}
	r.takeAny(anywhere, unfired...)
	r.chart = nil
	return r.targets
}

// hunt takes any cells but disclosed mines.
func (r *ruleShooter) hunt(level Level) {
	r.markHalos()
	r.finishShips()
	r.followReadings()
	if level >= Diagonal {
		r.searchDiagonals()
	}
	if !r.full() {
		// A ship that may touch is as likely in a halo as elsewhere, and no
		// other piece is there: halos are worst until only such ships are left.
		inHalo := r.onlyLooseShipsLeft()
		r.takeUnknown(func(at seabattle.Coord) bool { return r.halos.Has(geom.Point(at)) == inHalo })
	}
	r.takeAny(anywhere, seabattle.Unknown)
	r.takeAny(anywhere, seabattle.Clear, seabattle.WreckedUnhit)
}

func anywhere(seabattle.Coord) bool { return true }

func (r *ruleShooter) full() bool { return len(r.targets) == cap(r.targets) }

func (r *ruleShooter) take(at seabattle.Coord) {
	if !r.full() && r.taken.Add(geom.Point(at)) {
		r.targets = append(r.targets, at)
	}
}

// takeFrom takes cells in random order. One that is listed twice is twice as
// likely to come first.
func (r *ruleShooter) takeFrom(cells []seabattle.Coord) {
	for n := len(cells); n > 0 && !r.full(); n-- {
		i := r.rng.IntN(n)
		r.take(cells[i])
		cells[i] = cells[n-1]
	}
}

// takeAny takes, in random order, cells that have a mark and pass a test.
func (r *ruleShooter) takeAny(test func(seabattle.Coord) bool, with ...seabattle.Mark) {
	if r.full() {
		return
	}
	r.spare = r.spare[:0]
	for at := range r.chart.Cells(with...) {
		if test(at) {
			r.spare = append(r.spare, at)
		}
	}
	r.takeFrom(r.spare)
}

// takeUnknown is takeAny of Unknown cells. While they are many, guessing one is
// faster than listing them.
func (r *ruleShooter) takeUnknown(test func(seabattle.Coord) bool) {
	const guesses = 16
	for i := 0; i < guesses && !r.full(); i++ {
		at := seabattle.Coord{Col: r.rng.IntN(r.variant.Width()), Row: r.rng.IntN(r.variant.Height())}
		if r.chart.At(at).Mark == seabattle.Unknown && test(at) {
			r.take(at)
		}
	}
	r.takeAny(test, seabattle.Unknown)
}

// markHalos finds the halos that the chart cannot call Clear, because a piece
// that may touch could hide in them.
func (r *ruleShooter) markHalos() {
	r.halos = geom.Set{}
	if r.loose == nil {
		return
	}
	looseMines := false
	for _, role := range r.loose {
		looseMines = looseMines || role == seabattle.Mine
	}
	for at := range r.chart.Cells(seabattle.Wrecked, seabattle.Spent, seabattle.Intact) {
		if !r.hasHalo(r.chart.At(at), looseMines) {
			continue
		}
		for _, step := range r.halo {
			if next := geom.Add(at, step); r.variant.Contains(next) {
				r.halos.Add(geom.Point(next))
			}
		}
	}
}

// hasHalo reports whether the piece on a cell surely keeps others away.
func (r *ruleShooter) hasHalo(cell seabattle.Cell, looseMines bool) bool {
	if _, loose := r.loose[cell.Class]; loose {
		return false
	}
	// A disclosure names no class, so only a mine can be known to have a halo.
	return !cell.Disclosed || cell.Role == seabattle.Mine && !looseMines
}

func (r *ruleShooter) onlyLooseShipsLeft() bool {
	loose := 0
	for i := range r.ships {
		if s := &r.ships[i]; s.MayTouch {
			loose += r.chart.PiecesLeft(s.Name)
		}
	}
	return loose > 0 && loose >= r.chart.ShipsLeft()
}

// open reports whether an unhit deck of the ship could be on a cell.
func (r *ruleShooter) open(s *ship, at seabattle.Coord) bool {
	if !r.variant.Contains(at) {
		return false
	}
	cell := r.chart.At(at)
	if cell.Mark == seabattle.Unknown {
		return s.MayTouch || !r.halos.Has(geom.Point(at))
	}
	return cell.Mark == seabattle.Intact && cell.Role.IsShip()
}
