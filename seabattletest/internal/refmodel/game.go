package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Game referees by looking at both fleets. Its rules must be ones that it [Knows].
type Game struct {
	Fleets  map[seabattle.Player]*Fleet
	Next    seabattle.Turn // the move that is awaited
	Outcome *seabattle.Outcome
	Said    []seabattle.Event // in the latest move, or before the first

	variant *seabattle.Variant
	rules   seabattle.Rules
	turn    seabattle.Turn // of the latest move
	volley  seabattle.Volley
	hits    map[seabattle.Player]bounds
	owed    []owed
	flights []owed // those of the move being made, which come after its disclosures
	sitOut  map[seabattle.Player]int
	shooter seabattle.Player // whose turn it is, or was last
	unpaid  bool             // the shooter has missed that turn for lack of supply
	tallies map[seabattle.Player]*tally
}

type owed struct {
	turn  seabattle.Turn
	cause string
}

// NewGame starts a game on two boards.
func NewGame(first, second *seabattle.Board) *Game {
	r := New(first.Variant())
	g := &Game{
		Fleets: map[seabattle.Player]*Fleet{
			seabattle.First:  r.For(seabattle.First).Fleet(first.Pieces()),
			seabattle.Second: r.For(seabattle.Second).Fleet(second.Pieces()),
		},
		variant: r.Variant,
		rules:   r.Rules,
		hits:    map[seabattle.Player]bounds{},
		sitOut:  map[seabattle.Player]int{},
		tallies: map[seabattle.Player]*tally{seabattle.First: newTally(), seabattle.Second: newTally()},
	}
	g.setTurn()
	return g
}

// Variant implements [Record].
func (g *Game) Variant() *seabattle.Variant { return g.variant }

// Turn implements [Record].
func (g *Game) Turn() seabattle.Turn { return g.turn }

// LastVolley implements [Record].
func (g *Game) LastVolley() seabattle.Volley { return g.volley }

// Hits implements [Record].
func (g *Game) Hits(p seabattle.Player) int { return g.hits[p].least }

// ShipsLeft implements [Record].
func (g *Game) ShipsLeft(owner seabattle.Player) int { return g.Fleets[owner].Afloat() }

// ShotsFired implements [Record].
func (g *Game) ShotsFired(p seabattle.Player) int { return g.tallies[p].shots }

// Sinkings implements [Record].
func (g *Game) Sinkings(p seabattle.Player) (n int) {
	for _, sinkings := range g.tallies[p].sinkings {
		n += sinkings
	}
	return n
}

// Supply implements [Record].
func (g *Game) Supply(p seabattle.Player) int { return g.Fleets[p].Supply }

// TurnCount implements [Record].
func (g *Game) TurnCount(p seabattle.Player) int { return g.Fleets[p].Turns }

// TurnIsOver implements [Record], as an end rule sees it.
func (g *Game) TurnIsOver() bool { return g.turnIsOver() }

func other(p seabattle.Player) seabattle.Player { return seabattle.First + seabattle.Second - p }

// Legal reports whether a move may be made.
func (g *Game) Legal(m seabattle.Move) bool {
	if !Legal(g.Next, m, g.Fleets[m.Player], g.Fleets[other(m.Player)]) {
		return false
	}
	if m.Action != seabattle.Use {
		return true
	}
	_, allowed := g.aim(m)
	return allowed
}

// aim returns the plan of a use, without the cells that cannot be fired at.
func (g Game) aim(m seabattle.Move) (plan seabattle.Plan, allowed bool) {
	g.turn = g.Next
	ability, _ := g.Fleets[m.Player].Ability(m)
	plan, allowed = g.plan(ability.Rule, m)
	enemy := g.Fleets[other(m.Player)]
	if len(plan.Fire) > 0 {
		plan.Fire = enemy.Targets(plan.Fire)
		return plan, allowed && len(plan.Fire) > 0
	}
	hasWater := func(q seabattle.Question) bool { return slices.ContainsFunc(q.Cells, enemy.IsWater) }
	return plan, allowed && (len(plan.Ask) == 0 || slices.ContainsFunc(plan.Ask, hasWater))
}

// Play makes a move if it is legal, and returns what is said.
func (g *Game) Play(m seabattle.Move) (events []seabattle.Event, legal bool) {
	if !g.Legal(m) {
		return nil, false
	}
	own := g.Fleets[m.Player]
	g.turn = g.Next
	g.Said = nil
	switch m.Action {
	case seabattle.Resign:
		g.end(m.Player, seabattle.Outcome{Winner: other(m.Player), Reason: seabattle.Resigned})
	case seabattle.Forfeit:
		g.end(m.Player, seabattle.Outcome{Winner: other(m.Player), Reason: seabattle.Forfeited, Why: m.Why})
	case seabattle.Disclose:
		own.Disclosed[m.Cells[0]] = true
		g.say(seabattle.Event{
			Kind: seabattle.Disclosed, Player: m.Player, Cause: g.owed[0].cause,
			Disclosure: seabattle.Disclosure{At: m.Cells[0], Of: g.turn.Secret},
		})
		g.owed = g.owed[1:]
	case seabattle.Relocate:
		g.say(seabattle.Event{Kind: seabattle.Flew, Player: m.Player, Flight: own.Fly(g.turn.Class, m.Cells)})
		g.owed = g.owed[1:]
	case seabattle.Use:
		plan, _ := g.aim(m)
		own.Pay(m)
		cells := append([]seabattle.Coord(nil), m.Cells...)
		g.say(seabattle.Event{Kind: seabattle.Used, Player: m.Player, Ability: m.Ability, Cells: cells})
		g.attack(m, plan)
	case seabattle.Shoot:
		g.shoot(m)
	default:
		panic("a legal move has the action " + m.Action.String())
	}
	g.setTurn()
	return g.Said, true
}

func (g *Game) shoot(m seabattle.Move) {
	if len(m.Cells) == 0 {
		g.letTurnGoBy(m.Player)
		return
	}
	g.Fleets[m.Player].Pay(m)
	g.attack(m, seabattle.Plan{Fire: m.Cells})
}

func (g *Game) say(e seabattle.Event) {
	e.Seq = g.turn.Seq
	if e.Player != seabattle.Nobody {
		g.tallies[e.Player].note(e)
	}
	g.Said = append(g.Said, e)
}
