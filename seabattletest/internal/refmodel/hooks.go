package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// The model runs none of the engine's rules: it knows the built-in ones by their
// types. Nor can it make a seabattle.Record, so a custom hook that wants to be
// run by the model must also work on a Record.

// Record is the part of a seabattle.Record that a Game offers too.
type Record interface {
	Variant() *seabattle.Variant
	Turn() seabattle.Turn
	LastVolley() seabattle.Volley
	Hits(seabattle.Player) int
	ShipsLeft(seabattle.Player) int
	ShotsFired(seabattle.Player) int
	Sinkings(seabattle.Player) int
	Score(seabattle.Player) int
	Supply(seabattle.Player) int
	TurnCount(seabattle.Player) int
	TurnIsOver() bool
}

// recordForTurns is the Record that a turn rule gets: it counts the ships in service.
type recordForTurns struct{ *Game }

func (r recordForTurns) ShipsLeft(owner seabattle.Player) int { return r.Fleets[owner].salvo(nil) }

// ScoreRule is a custom score rule that the model can run.
type ScoreRule interface {
	ModelScore(Record, seabattle.Player) int
}

// TurnRule is a custom turn rule that the model can run.
type TurnRule interface {
	ModelTurn(Record) (seabattle.Player, int)
}

// EndRule is a custom end rule that the model can run.
type EndRule interface {
	ModelVerdict(Record) seabattle.Verdict
}

// Effect is a custom effect that the model can run.
type Effect interface {
	ModelReaction(seabattle.Shot) seabattle.Reaction
}

// MoveRule is a custom move rule that the model can run.
type MoveRule interface {
	ModelPlan(Record, seabattle.Move) (seabattle.Plan, error)
}

// AnswerRule is a custom answer rule that the model can run.
type AnswerRule interface {
	ModelTelling(Record, []seabattle.Coord) seabattle.Telling
}

// Knows reports whether a Game can referee the rules.
func Knows(rules seabattle.Rules) bool {
	hooks := []any{rules.Turns, rules.Ending, rules.Answering, rules.Scoring}
	for _, class := range slices.Concat(rules.Fleet, rules.SecondFleet) {
		hooks = append(hooks, class.Effect)
	}
	for _, a := range rules.Abilities {
		hooks = append(hooks, a.Rule)
	}
	for _, hook := range hooks {
		switch hook.(type) {
		case nil, TurnRule, EndRule, Effect, MoveRule, AnswerRule, ScoreRule,
			seabattle.AgainAfterHit, seabattle.OneShotEach, seabattle.Salvo, seabattle.SalvoPerShip,
			seabattle.DiscloseShip, seabattle.DiscloseMine, seabattle.MissTurn, seabattle.DyingShot,
			seabattle.Pattern, seabattle.Strafe, seabattle.Torpedo, seabattle.Scan, seabattle.Pass,
			seabattle.BlindSalvo, seabattle.NearMiss,
			seabattle.SalvoByClass, seabattle.TurnLimit, seabattle.Points, seabattle.NamedCells, seabattle.MoveShip:
		default:
			return false
		}
	}
	return true
}

func (g *Game) nextTurn() (p seabattle.Player, shots int) {
	p = seabattle.First
	if g.volley.Player == seabattle.First {
		p = seabattle.Second
	}
	switch rule := g.rules.Turns.(type) {
	case TurnRule:
		return rule.ModelTurn(recordForTurns{g})
	case seabattle.Salvo:
		return p, rule.Shots
	case seabattle.SalvoPerShip:
		return p, g.Fleets[p].salvo(nil)
	case seabattle.SalvoByClass:
		return p, max(g.Fleets[p].salvo(rule.Shots), 1)
	case seabattle.AgainAfterHit:
		if g.volley.Hits > 0 && !g.volley.EndsTurn {
			return g.volley.Player, 1
		}
	}
	return p, 1
}

func reaction(effect seabattle.Effect, hit seabattle.Shot) seabattle.Reaction {
	switch effect := effect.(type) {
	case Effect:
		return effect.ModelReaction(hit)
	case seabattle.DiscloseShip:
		return seabattle.Reaction{EndsTurn: true, Disclose: seabattle.ShipCell}
	case seabattle.DiscloseMine:
		return seabattle.Reaction{EndsTurn: true, Disclose: seabattle.MineCell}
	case seabattle.MissTurn:
		return seabattle.Reaction{MissTurns: 1}
	case seabattle.DyingShot:
		if hit.Result != seabattle.Hit {
			return seabattle.Reaction{FireBack: []seabattle.Coord{hit.At}}
		}
	}
	return seabattle.Reaction{}
}

// plan returns what a use would do before any cell is left out, and whether its rule allows it.
func (g *Game) plan(rule seabattle.MoveRule, m seabattle.Move) (plan seabattle.Plan, allowed bool) {
	switch rule := rule.(type) {
	case MoveRule:
		plan, err := rule.ModelPlan(g, m)
		return plan, err == nil
	case seabattle.Pass:
		return plan, true
	case seabattle.MoveShip:
		return seabattle.Plan{MoveShip: true}, true
	case seabattle.NamedCells:
		plan.Fire = m.Cells
	case seabattle.Scan:
		question := seabattle.Question{Cells: figure(rule.Rows, m.Cells...), YesNo: !rule.CountDecks}
		return seabattle.Plan{Ask: []seabattle.Question{question}}, true
	case seabattle.Pattern:
		plan.Fire = figure(rule.Rows, m.Cells...)
	case seabattle.Strafe:
		for _, step := range sides {
			if advance(m.Cells[0], step, rule.Length-1) == m.Cells[1] {
				for i := range rule.Length {
					plan.Fire = append(plan.Fire, advance(m.Cells[0], step, i))
				}
			}
		}
	case seabattle.Torpedo:
		plan.UntilHit = true
		for _, step := range sides {
			if advance(m.Cells[0], step, 1) == m.Cells[1] && !OnBoard(g.rules, advance(m.Cells[0], step, -1)) {
				for at := m.Cells[0]; g.Fleets[m.Player].IsWater(at); at = advance(at, step, 1) {
					plan.Fire = append(plan.Fire, at)
				}
			}
		}
	}
	return plan, len(plan.Fire) > 0
}

func (g *Game) telling(enemy *Fleet, targets []seabattle.Coord) (telling seabattle.Telling) {
	switch rule := g.rules.Answering.(type) {
	case AnswerRule:
		return rule.ModelTelling(g, targets)
	case seabattle.NearMiss:
		for _, at := range targets {
			ring := figure([]string{"###", "#.#", "###"}, at)
			telling.IfMiss = append(telling.IfMiss, seabattle.Question{Cells: ring})
		}
	case seabattle.BlindSalvo:
		if rule.TotalOnly {
			return seabattle.Telling{Withhold: true, Ask: []seabattle.Question{{Cells: targets}}}
		}
		telling.Withhold = true
		for _, class := range enemy.Rules.Fleet {
			if counts(class) {
				telling.Ask = append(telling.Ask, seabattle.Question{Cells: targets, Class: class.Name})
			}
		}
	}
	return telling
}

var sides = []seabattle.Coord{{Col: 1}, {Col: -1}, {Row: 1}, {Row: -1}}

func advance(from, step seabattle.Coord, times int) seabattle.Coord {
	return seabattle.Coord{Col: from.Col + times*step.Col, Row: from.Row + times*step.Row}
}

// figure lists the cells that rows of # draw around each middle.
func figure(rows []string, middles ...seabattle.Coord) (cells []seabattle.Coord) {
	for _, middle := range middles {
		for y, row := range rows {
			for x, sign := range row {
				if sign == '#' {
					at := seabattle.Coord{Col: middle.Col + x - len(row)/2, Row: middle.Row + y - len(rows)/2}
					cells = append(cells, at)
				}
			}
		}
	}
	return cells
}
