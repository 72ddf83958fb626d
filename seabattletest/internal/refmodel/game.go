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

	variant *seabattle.Variant
	rules   seabattle.Rules
	turn    seabattle.Turn // of the latest move
	volley  seabattle.Volley
	hits    map[seabattle.Player]bounds
	owed    []owed
	flights []owed // those of the move being made, which come after its disclosures
	sitOut  map[seabattle.Player]int
	said    []seabattle.Event // in the latest move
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
		variant: r.Variant, rules: r.Rules, hits: map[seabattle.Player]bounds{}, sitOut: map[seabattle.Player]int{},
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
	enemy, fires := g.Fleets[other(m.Player)], len(plan.Fire) > 0
	if plan.Fire = enemy.Targets(plan.Fire); fires {
		return plan, allowed && len(plan.Fire) > 0
	}
	asks := slices.ContainsFunc(plan.Ask, func(q seabattle.Question) bool { return slices.ContainsFunc(q.Cells, enemy.IsWater) })
	return plan, allowed && (asks || len(plan.Ask) == 0)
}

// Play makes a move if it is legal, and returns what is said.
func (g *Game) Play(m seabattle.Move) (events []seabattle.Event, legal bool) {
	if !g.Legal(m) {
		return nil, false
	}
	own := g.Fleets[m.Player]
	g.turn, g.said = g.Next, nil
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
		own.Used[m.Ability]++
		g.say(seabattle.Event{Kind: seabattle.Used, Player: m.Player, Ability: m.Ability, Cells: append([]seabattle.Coord(nil), m.Cells...)})
		g.attack(m, plan)
	case seabattle.Shoot:
		g.attack(m, seabattle.Plan{Fire: m.Cells})
	default:
		panic("a legal move has the action " + m.Action.String())
	}
	g.setTurn()
	return g.said, true
}

func (g *Game) say(e seabattle.Event) {
	e.Seq = g.turn.Seq
	g.said = append(g.said, e)
}

func (g *Game) end(quitter seabattle.Player, o seabattle.Outcome) {
	g.Outcome = &o
	g.say(seabattle.Event{Kind: seabattle.Ended, Player: quitter, Outcome: o})
}

func (g *Game) judge(shooter seabattle.Player) {
	rule, hasRule := g.rules.Ending.(EndRule)
	switch mine, theirs := g.ShipsLeft(shooter), g.ShipsLeft(other(shooter)); {
	case mine == 0 && theirs == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Reason: seabattle.FleetSunk})
	case mine == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Winner: other(shooter), Reason: seabattle.FleetSunk})
	case theirs == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Winner: shooter, Reason: seabattle.FleetSunk})
	case hasRule:
		if verdict := rule.ModelVerdict(g); verdict.Over {
			g.end(seabattle.Nobody, seabattle.Outcome{Winner: verdict.Winner, Reason: seabattle.ByRule, Why: verdict.Why})
		}
	}
}

func (g *Game) setTurn() {
	if g.Outcome != nil {
		g.Next = seabattle.Turn{}
		return
	}
	for ; len(g.owed) > 0; g.owed = g.owed[1:] {
		g.Next = g.owed[0].turn
		g.Next.Seq = g.turn.Seq + 1
		own := g.Fleets[g.Next.Player]
		if g.Next.Action == seabattle.Relocate {
			ship, _ := own.Ship(g.Next.Class)
			g.Next.Decks = len(own.Unhit(*ship))
		}
		if g.Next.Decks > 0 || g.mustDisclose(g.Next.Player, g.Next.Secret) {
			return
		}
	}
	p, shots := g.nextTurn()
	for ; g.sitOut[p] > 0; p, shots = g.nextTurn() {
		g.sitOut[p]--
		g.volley = seabattle.Volley{Player: p, EndsTurn: true}
		g.say(seabattle.Event{Kind: seabattle.MissedTurn, Player: p})
	}
	g.Next = seabattle.Turn{Player: p, Action: seabattle.Shoot, Seq: g.turn.Seq + 1, Shots: g.Fleets[other(p)].CanShoot(shots)}
}

// mustDisclose reports whether everyone can tell that p has a secret left. To
// go by the fleet itself would give away withheld hits.
func (g *Game) mustDisclose(p seabattle.Player, of seabattle.Secret) bool {
	own := g.Fleets[p]
	if of != seabattle.ShipCell {
		return len(own.Secrets(of)) > 0
	}
	decks := 0
	for _, class := range own.Rules.Fleet {
		if counts(class) {
			decks += class.Size * class.Count
		}
	}
	disclosed := slices.DeleteFunc(own.Unfired(), func(c seabattle.Coord) bool {
		_, class := own.At(c)
		return !own.Disclosed[c] || !counts(class)
	})
	return max(decks-g.hits[other(p)].most, own.Afloat()) > len(disclosed)
}
