package bot

import (
	"context"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
)

// The expert's use of [seabattle.MoveShip]. It looks at its own board as the enemy
// does, and moves a ship that they are about to find to where they expect it least.

// moveShip answers a turn of [seabattle.Turn.MovesAnyShip].
func (e *expert) moveShip(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	cells, _, err := e.bestShipMove(ctx, newOutlook(view))
	if move := view.Turn().Move(cells...); err == nil && view.Check(move) == nil {
		return move, nil
	}
	return view.Turn().Move(), err
}

// delayByShipMove is how many more shots the enemy would need after the best move of a ship.
// Without a reading, every place that a ship can go to is about as dangerous as its own.
func (e *expert) delayByShipMove(ctx context.Context, ahead outlook) (float64, error) {
	if !hasReadingSinceFlight(ahead.view.ChartOf(ahead.view.Player())) {
		return 0, nil
	}
	_, delay, err := e.bestShipMove(ctx, ahead)
	return delay, err
}

func hasReadingSinceFlight(chart *seabattle.Chart) (has bool) {
	for e := range chart.Events() {
		has = e.Kind == seabattle.Counted || has && e.Kind != seabattle.Flew
	}
	return has
}

// bestShipMove returns the cells of the move, and the shots that it costs the enemy.
// There are no cells if no ship can move, or the odds cannot be had.
func (e *expert) bestShipMove(ctx context.Context, ahead outlook) (cells []seabattle.Coord, delay float64, err error) {
	search, err := e.enemySearch(ctx, ahead)
	if search == nil {
		return nil, 0, err
	}
	now := search.shots(search.ships)
	for i, ship := range search.ships {
		var safest cheapest[[]seabattle.Coord]
		for to := range ahead.view.Destinations(ship.Cells[0]) {
			safest.offer(to, search.riskByOdds(seabattle.Piece{Class: ship.Class, Cells: to}), e.rng)
		}
		if safest.ties == 0 {
			continue
		}
		moved := slices.Clone(search.ships)
		moved[i].Cells = safest.choice
		if gain := search.shots(moved) - now; cells == nil || gain > delay {
			cells = slices.Concat(ship.Cells[:1], safest.choice)
			delay = gain
		}
	}
	return cells, delay, nil
}

// enemySearch is a model of how the enemy looks for the ships that they have not found.
type enemySearch struct {
	heat      odds.Heat
	unknown   float64            // cells
	mostShots float64            // that the search can take
	decks     map[string]float64 // by class, the sum of its chances on the unknown cells
	ships     []seabattle.Piece
}

// enemySearch returns nil if the odds cannot be had.
func (e *expert) enemySearch(ctx context.Context, ahead outlook) (*enemySearch, error) {
	me := ahead.view.Player()
	chart := ahead.view.ChartOf(me)
	work := int64(workPerCell * sizeOf(chart.Variant()).Size())
	heat, err := odds.Estimate(ctx, chart, &odds.Options{Memory: oddsMemory, Work: work}, e.rng)
	if err != nil {
		return nil, onlyHookFailure(err)
	}
	s := &enemySearch{heat: heat, unknown: countCells(chart, seabattle.Unknown), decks: map[string]float64{}}
	s.mostShots = min(s.unknown, ahead.enemy.shotsLeft)
	for _, class := range chart.Variant().Fleet() {
		for at := range chart.Cells(seabattle.Unknown) {
			s.decks[class.Name] += heat.ClassAt(class.Name, at)
		}
	}
	for _, piece := range ahead.view.Pieces(me) {
		class, _ := chart.Variant().Class(piece.Class)
		isHidden := countMarked(chart, piece.Cells, seabattle.Unknown) == len(piece.Cells)
		if class.Role.IsShip() && isHidden && s.decks[piece.Class] > 0 {
			s.ships = append(s.ships, piece)
		}
	}
	return s, nil
}

// riskByOdds is the chance that a shot finds a ship, if the shots are spread as the odds of its class are.
func (s *enemySearch) riskByOdds(ship seabattle.Piece) (chance float64) {
	for _, at := range ship.Cells {
		chance += s.heat.ClassAt(ship.Class, at) / s.decks[ship.Class]
	}
	return chance
}

// risk is the chance that a given shot of the search finds a ship. Small differences in the
// odds change from shot to shot, and in trial games a move made for them gained nothing.
func (s *enemySearch) risk(ship seabattle.Piece) float64 {
	const clearlyMore = 3
	atRandom := float64(len(ship.Cells)) / s.unknown
	if byOdds := s.riskByOdds(ship); byOdds > clearlyMore*atRandom {
		return byOdds
	}
	return atRandom
}

// shots is the expected number until all the ships are found.
func (s *enemySearch) shots(ships []seabattle.Piece) (expected float64) {
	var risks []float64
	for _, ship := range ships {
		risks = append(risks, s.risk(ship))
	}
	for shot := 0.5; shot < s.mostShots; shot++ {
		allFound := 1.0
		for _, risk := range risks {
			allFound *= min(1, shot*risk)
		}
		expected += 1 - allFound
	}
	return expected
}
