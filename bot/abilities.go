package bot

import (
	"context"
	"sync"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot/internal/tactics"
)

// chooseAbility returns the best use of an ability, if it is better than the turn's
// shots. It knows an ability only by its previews, so it can use any.
func (e *expert) chooseAbility(
	ctx context.Context, ahead outlook, judge *tactics.Judge, shots []seabattle.Coord,
) (use seabattle.Move, ok bool, err error) {
	view := ahead.view
	measure := newPlanMeasure(ctx, e, ahead, judge, shots)
	money := newBudget(ahead, measure.shots, measure.turn)
	best := 0.0
	for _, ability := range view.Abilities(view.Player()) {
		p := previewer{ctx: ctx, view: view, ability: ability, expert: e, judge: judge, sparing: money.isTight()}
		for move, plan := range p.uses() {
			worth, err := measure.worth(plan)
			if err != nil {
				return seabattle.Move{}, false, err
			}
			if value := money.value(ability, len(move.Cells), worth); value > best {
				best = value
				use, ok = move, true
			}
		}
		if p.hookErr != nil {
			return seabattle.Move{}, false, p.hookErr
		}
	}
	return use, ok, nil
}

// planMeasure puts shots, questions and the move of a ship on one scale, that of
// [tactics.Judge.Fire].
type planMeasure struct {
	judge    *tactics.Judge
	shots    float64                 // the worth of the plain shots
	turn     float64                 // the same, with the further shots that a hit earns
	perNat   float64                 // of a unit of information
	shipMove func() (float64, error) // of the best move of a ship
}

func newPlanMeasure(
	ctx context.Context, e *expert, ahead outlook, judge *tactics.Judge, shots []seabattle.Coord,
) planMeasure {
	m := planMeasure{judge: judge, shots: judge.Fire(shots, false)}
	m.turn = m.shots
	hit := judge.HitChance(shots[0])
	if hitEarnsShot(ahead.view.Variant()) {
		m.turn /= max(1-hit, 1e-9) // an ability ends the turn
	}
	// A shot that is likely to hit beats a question, and may end the game.
	likelyHit := hit >= 0.5
	if !likelyHit && ahead.own.turnsLeft > 1 {
		m.perNat = m.shots / max(judge.Tells(shots), 1e-9)
	}
	m.shipMove = sync.OnceValues(func() (float64, error) {
		if likelyHit && ahead.view.Chart().ShipsLeft() == 1 {
			return 0, nil
		}
		delay, err := e.delayByShipMove(ctx, ahead)
		return m.shots * delay / ahead.enemy.shotsPerMove, err
	})
	return m
}

func (m planMeasure) worth(plan seabattle.Plan) (float64, error) {
	worth := m.judge.Fire(plan.Fire, plan.UntilHit) + m.perNat*m.judge.Ask(plan.Ask)
	if !plan.MoveShip {
		return worth, nil
	}
	shipMove, err := m.shipMove()
	return worth + shipMove, err
}

func hitEarnsShot(v *seabattle.Variant) bool {
	switch v.Rules().Turns.(type) {
	case nil, seabattle.AgainAfterHit:
		return true
	}
	return false
}
