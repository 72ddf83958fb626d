package seabattle

import (
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle/internal/chance"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// RandomMove returns a random legal move for the viewer, whatever is owed. It
// never resigns, and now and then uses an ability. A flight goes to a random
// place, or stays if none is found. A nil rng draws a secure seed.
func (w View) RandomMove(rng *rand.Rand) (Move, error) {
	s := w.get()
	if !s.awaits(w.player) {
		return Move{}, s.errNotAwaited(w.player)
	}
	rng = chance.OrSecure(rng)
	const oneUseIn = 6
	mayUse := s.turn.Action == Shoot && s.v.rules.Abilities != nil
	if mayUse && (s.turn.Shots == 0 || rng.IntN(oneUseIn) == 0) {
		if use, ok := w.randomUse(rng); ok {
			return use, nil
		}
	}
	cells := w.Allowed()
	switch {
	case s.turn.MovesAnyShip():
		return w.randomShipMove(cells, rng), nil
	case s.turn.Action == Relocate:
		return w.randomFlight(cells, rng)
	}
	return s.turn.Move(randomCells(cells, s.turn.CellCount(), rng)...), nil
}

// randomCells draws n of the cells, whose order it changes.
func randomCells(cells []Coord, n int, rng *rand.Rand) []Coord {
	n = min(n, len(cells))
	for i := range n {
		j := i + rng.IntN(len(cells)-i)
		cells[i], cells[j] = cells[j], cells[i]
	}
	return slices.Clone(cells[:n])
}

// randomUse tries some cells for one ability: each in line with the one before,
// and near it, since that is what most rules ask for. NamedCells takes any.
func (w View) randomUse(rng *rand.Rand) (Move, bool) {
	const tries, reach = 200, 3
	v := w.Variant()
	abilities := w.abilitiesLeft(w.player)
	if len(abilities) == 0 {
		return Move{}, false
	}
	a := abilities[rng.IntN(len(abilities))]
	if _, takesAny := a.Rule.(NamedCells); takesAny {
		use := w.Turn().Use(a.Name, randomCells(w.Allowed(), a.randomCellCount(rng), rng)...)
		return use, w.Check(use) == nil
	}
	for range tries {
		use := w.Turn().Use(a.Name)
		at := Coord{rng.IntN(v.Width()), rng.IntN(v.Height())}
		for range a.randomCellCount(rng) {
			use.Cells = append(use.Cells, at)
			step := geom.Point{Col: 1 + rng.IntN(reach)}
			at = geom.Add(at, geom.Turned(step, rng.IntN(4)))
		}
		if w.Check(use) == nil {
			return use, true
		}
	}
	return Move{}, false
}

func (a Ability) randomCellCount(rng *rand.Rand) int {
	if a.FewestCells() == a.Cells {
		return a.Cells
	}
	return a.MinCells + rng.IntN(a.Cells-a.MinCells+1)
}

func (w View) randomShipMove(movable []Coord, rng *rand.Rand) Move {
	if len(movable) == 0 || hookcodec.IsAbsent(w.Variant().rules.Placement) {
		return w.Turn().Move()
	}
	from := movable[rng.IntN(len(movable))]
	places := slices.Collect(w.Destinations(from))
	if len(places) == 0 {
		return w.Turn().Move()
	}
	return w.Turn().MoveShip(from, places[rng.IntN(len(places))]...)
}

func (w View) randomFlight(allowed []Coord, rng *rand.Rand) (Move, error) {
	v := w.Variant().For(w.player)
	turn := w.Turn()
	if hookcodec.IsAbsent(v.rules.Placement) {
		return turn.Move(), nil
	}
	free := func(p geom.Point) bool {
		_, found := slices.BinarySearchFunc(allowed, Coord(p), Coord.Compare)
		return found
	}
	var hookErr error
	points := v.blobOf(v.byName[turn.Class], turn.Decks, &hookErr).Grow(v.Width(), v.Height(), free, rng)
	if hookErr != nil {
		return Move{}, hookErr
	}
	return turn.Move(geom.Sorted(geom.Convert[Coord](points))...), nil
}
