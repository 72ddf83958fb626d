package bot

import (
	"math/rand/v2"

	"github.com/seabattle/seabattle"
)

// gunner aims as a person does, by looking at the chart. It fills a salvo from
// the most promising kind of cell down to the least, so it finds a legal move
// on any chart, even one that no layout fits.
type gunner struct {
	fleet
	spare []seabattle.Coord // room for candidates, kept between moves

	// The move in hand.
	chart   *seabattle.Chart
	rng     *rand.Rand
	targets []seabattle.Coord // full at its capacity
	taken   cellSet           // the same cells
	halos   cellSet           // empty where the chart marks halos as Clear
}

var unfired = []seabattle.Mark{seabattle.Unknown, seabattle.Clear, seabattle.Intact}

// aim begins with the cells advised, and returns fewer than shots only if no
// more are left.
func (g *gunner) aim(chart *seabattle.Chart, shots int, level Level, advised []seabattle.Coord, rng *rand.Rand) []seabattle.Coord {
	if v := chart.Variant(); v != g.variant {
		g.fleet = newFleet(v)
	}
	g.chart, g.rng, g.targets, g.taken = chart, rng, make([]seabattle.Coord, 0, shots), cellSet{}
	for _, at := range advised {
		g.take(at)
	}
	if level != Random && !g.full() {
		g.hunt(level)
	}
	g.takeAny(anywhere, unfired...)
	g.chart = nil
	return g.targets
}

// hunt takes any cells but disclosed mines.
func (g *gunner) hunt(level Level) {
	g.markHalos()
	g.followLeads()
	if level >= Diagonal {
		g.searchDiagonals()
	}
	if !g.full() {
		// A ship that may touch is as likely in a halo as elsewhere, and no
		// other piece is there: halos are worst until only such ships are left.
		inHalo := g.onlyLooseShipsLeft()
		g.takeUnknown(func(at seabattle.Coord) bool { return g.halos.has(at) == inHalo })
	}
	g.takeAny(anywhere, seabattle.Unknown)
	g.takeAny(anywhere, seabattle.Clear)
}

func anywhere(seabattle.Coord) bool { return true }

func (g *gunner) full() bool { return len(g.targets) == cap(g.targets) }

func (g *gunner) take(at seabattle.Coord) {
	if !g.full() && !g.taken.has(at) {
		g.taken.add(at)
		g.targets = append(g.targets, at)
	}
}

// takeFrom takes cells in random order. One that is listed twice is twice as
// likely to come first.
func (g *gunner) takeFrom(cells []seabattle.Coord) {
	for n := len(cells); n > 0 && !g.full(); n-- {
		i := g.rng.IntN(n)
		g.take(cells[i])
		cells[i] = cells[n-1]
	}
}

// takeAny takes, in random order, cells that have a mark and pass a test.
func (g *gunner) takeAny(test func(seabattle.Coord) bool, with ...seabattle.Mark) {
	if g.full() {
		return
	}
	g.spare = g.spare[:0]
	for at := range g.chart.Cells(with...) {
		if test(at) {
			g.spare = append(g.spare, at)
		}
	}
	g.takeFrom(g.spare)
}

// takeUnknown is takeAny of Unknown cells. While they are many, guessing one is
// faster than listing them.
func (g *gunner) takeUnknown(test func(seabattle.Coord) bool) {
	const guesses = 16
	for i := 0; i < guesses && !g.full(); i++ {
		at := seabattle.Coord{Col: g.rng.IntN(g.variant.Width()), Row: g.rng.IntN(g.variant.Height())}
		if g.chart.At(at).Mark == seabattle.Unknown && test(at) {
			g.take(at)
		}
	}
	g.takeAny(test, seabattle.Unknown)
}

// markHalos finds the halos that the chart cannot call Clear, because a piece
// that may touch could hide in them.
func (g *gunner) markHalos() {
	g.halos = cellSet{}
	if g.loose == nil {
		return
	}
	looseMines := false
	for _, role := range g.loose {
		looseMines = looseMines || role == seabattle.Mine
	}
	for at := range g.chart.Cells(seabattle.Wrecked, seabattle.Spent, seabattle.Intact) {
		cell := g.chart.At(at)
		if _, loose := g.loose[cell.Class]; loose || cell.Disclosed && (cell.Role != seabattle.Mine || looseMines) {
			continue
		}
		for _, step := range g.halo {
			if next := plus(at, step); g.variant.Contains(next) {
				g.halos.add(next)
			}
		}
	}
}

func (g *gunner) onlyLooseShipsLeft() bool {
	loose := 0
	for i := range g.ships {
		if s := &g.ships[i]; s.MayTouch {
			loose += g.chart.PiecesLeft(s.Name)
		}
	}
	return loose > 0 && loose >= g.chart.ShipsLeft()
}

// open reports whether an unhit deck of the ship could be on a cell.
func (g *gunner) open(s *ship, at seabattle.Coord) bool {
	if !g.variant.Contains(at) {
		return false
	}
	cell := g.chart.At(at)
	return cell.Mark == seabattle.Unknown && (s.MayTouch || !g.halos.has(at)) || cell.Disclosed && cell.Role.IsShip()
}
