package bot

import (
	"math"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// outlook is a rough forecast of the rest of the game, from the view of the player
// whose turn it is. The expert plans by it where turns or supply are limited.
type outlook struct {
	view       seabattle.View
	own, enemy forecast
}

// forecast is one player's part of an outlook. What has no limit is +Inf.
type forecast struct {
	turnsLeft    float64 // by the turn limit, with the turn that is awaited
	shotsPerMove float64
	shotsLeft    float64 // by the turn limit and the supply
	shotsNeeded  float64 // to sink the other's fleet
}

func newOutlook(view seabattle.View) outlook {
	me := view.Player()
	return outlook{view: view, own: newForecast(view, me), enemy: newForecast(view, me.Opponent())}
}

func newForecast(view seabattle.View, p seabattle.Player) forecast {
	chart := view.ChartOf(p.Opponent())
	f := forecast{turnsLeft: math.Inf(1), shotsPerMove: shotsPerMove(view, p), shotsNeeded: shotsToSink(chart)}
	laterTurns := math.Inf(1)
	if limit, ok := view.Variant().Rules().Ending.(seabattle.TurnLimit); ok {
		laterTurns = float64(max(0, limit.Turns-view.TurnCount(p)))
		f.turnsLeft = laterTurns
		if p == view.Turn().Player {
			f.turnsLeft++
		}
	}
	f.shotsLeft = f.turnsLeft * f.shotsPerMove
	if hitEarnsShot(view.Variant()) {
		f.shotsLeft *= 1.5 // about one shot in three hits
	}
	if supply := view.Variant().Supply(); supply.Shot > 0 {
		store := float64(view.Supply(p))
		if supply.PerTurn > 0 {
			store += float64(supply.PerTurn) * laterTurns
		}
		f.shotsLeft = min(f.shotsLeft, math.Floor(store/float64(supply.Shot)))
	}
	return f
}

// shotsPerMove is the size of p's salvo: this turn's, or else the latest.
func shotsPerMove(view seabattle.View, p seabattle.Player) float64 {
	if turn := view.Turn(); turn.Player == p && turn.Action == seabattle.Shoot {
		return float64(max(turn.Shots, 1))
	}
	shots, seq := 1, 0
	for e := range view.Events() {
		if e.Kind != seabattle.Fired || e.Player != p {
			continue
		}
		if e.Seq != seq {
			shots = 0
			seq = e.Seq
		}
		shots++
	}
	return float64(shots)
}

// shotsToSink is about how many more shots a good player needs: one for each deck, a
// miss for each longer ship, and the search for the smallest ships. For a whole
// fleet it gives 62 in classic and 43 in milton-bradley.
func shotsToSink(chart *seabattle.Chart) float64 {
	const haloShare = 0.35 // of a ship's halo, the part that no other halo or shot covers
	v := chart.Variant()
	sinking := -countCells(chart, seabattle.Wounded)
	water := countCells(chart, seabattle.Unknown)
	smallest, ofSmallest := math.Inf(1), 0.0
	for _, class := range v.Fleet() {
		ships, size := float64(chart.PiecesLeft(class.Name)), float64(class.Size)
		if !class.Role.IsShip() || ships == 0 {
			continue
		}
		sinking += ships * (size + min(size-1, 1))
		water -= ships * size
		if halo := geom.Spacing(v.Spacing()).Halo(); len(halo) > 0 && !class.MayTouch {
			water -= ships * haloShare * (float64(len(halo)) + 2*(size-1))
		}
		if size < smallest {
			smallest = size
			ofSmallest = 0
		}
		if size == smallest {
			ofSmallest += ships
		}
	}
	// The last of n ships is found after n/(n+1) of a search that tries one cell for each length.
	search := max(water, 0) / smallest * ofSmallest / (ofSmallest + 1)
	return max(sinking+search, 1)
}

func countCells(chart *seabattle.Chart, marks ...seabattle.Mark) (cells float64) {
	for range chart.Cells(marks...) {
		cells++
	}
	return cells
}

func (f forecast) canSinkFleet() bool { return f.shotsLeft >= f.shotsNeeded }

// shotsForPoints is the player's shots that are left, if they are too few to sink the
// fleet, so that the scores will decide. Otherwise it is zero.
func (o outlook) shotsForPoints() int {
	if o.own.canSinkFleet() {
		return 0
	}
	return max(int(o.own.shotsLeft), 1)
}

// movesLeft is about how many more moves of plain shots the game has time for.
func (o outlook) movesLeft() float64 {
	moves := min(o.own.turnsLeft, o.own.shotsNeeded/o.own.shotsPerMove)
	if o.enemy.canSinkFleet() {
		moves = min(moves, o.enemy.shotsNeeded/o.enemy.shotsPerMove)
	}
	return max(moves, 1)
}
