package seabattletest

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// The hooks that DesignerVariants mixes in, beside the built-in ones.

// economy is a score rule that also counts what was spent, so a score can fall below zero.
type economy struct{}

func (e economy) Score(r seabattle.Record, p seabattle.Player) int { return e.ModelScore(r, p) }

func (economy) ModelScore(r refmodel.Record, p seabattle.Player) int {
	earned := 6*r.Hits(p) + 3*r.Sinkings(p) + r.Supply(p)
	return earned - r.ShotsFired(p) - r.TurnCount(p)
}

// leadOf gives the game to a player who leads by so many points when a turn passes.
type leadOf struct{ Points int }

func (l leadOf) Judge(r seabattle.Record) seabattle.Verdict { return l.ModelVerdict(r) }

func (l leadOf) ModelVerdict(r refmodel.Record) seabattle.Verdict {
	for _, p := range players {
		if r.TurnIsOver() && r.Score(p)-r.Score(p.Opponent()) >= l.Points {
			return seabattle.Verdict{Over: true, Winner: p, Why: "a clear lead"}
		}
	}
	return seabattle.Verdict{}
}

// raid fires at the cells named, asks about the first one's row, and then lets a ship move.
type raid struct{}

func (rule raid) Plan(r seabattle.Record, m seabattle.Move) (seabattle.Plan, error) {
	return rule.ModelPlan(r, m)
}

func (raid) ModelPlan(r refmodel.Record, m seabattle.Move) (seabattle.Plan, error) {
	question := seabattle.Question{Cells: row(r, m.Cells[0])}
	return seabattle.Plan{Fire: m.Cells, Ask: []seabattle.Question{question}, MoveShip: true}, nil
}
