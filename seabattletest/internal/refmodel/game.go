package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Game referees the traditional rules by looking at both fleets. It runs no
// turn rule or effect: it knows the built-in ones by their types.
type Game struct {
	Fleets  map[seabattle.Player]*Fleet
	Turn    seabattle.Turn
	Outcome *seabattle.Outcome

	rules   seabattle.Rules
	seq     int
	next    seabattle.Player // to shoot, once nothing is owed
	owed    []owed
	sitOut  map[seabattle.Player]int
	results []seabattle.Event
}

type owed struct {
	turn  seabattle.Turn
	cause string
}

// NewGame starts a game on two boards.
func NewGame(first, second *seabattle.Board) *Game {
	r := New(first.Variant())
	g := &Game{
		Fleets: map[seabattle.Player]*Fleet{seabattle.First: r.Fleet(first.Pieces()), seabattle.Second: r.Fleet(second.Pieces())},
		rules:  r.Rules, next: seabattle.First, sitOut: map[seabattle.Player]int{},
	}
	g.setTurn()
	return g
}

func other(p seabattle.Player) seabattle.Player { return seabattle.First + seabattle.Second - p }

// Play makes a move if it is legal, and returns what is said.
func (g *Game) Play(m seabattle.Move) (events []seabattle.Event, legal bool) {
	own := g.Fleets[m.Player]
	if !Legal(g.Turn, m, own, g.Fleets[other(m.Player)]) {
		return nil, false
	}
	g.seq, g.results = g.seq+1, nil
	switch m.Action {
	case seabattle.Resign:
		g.end(m.Player, seabattle.Outcome{Winner: other(m.Player), Reason: seabattle.Resigned})
	case seabattle.Forfeit:
		g.end(m.Player, seabattle.Outcome{Winner: other(m.Player), Reason: seabattle.Forfeited, Why: m.Why})
	case seabattle.Disclose:
		own.Disclosed[m.Cells[0]] = true
		g.say(seabattle.Event{
			Kind: seabattle.Disclosed, Player: m.Player, Cause: g.owed[0].cause,
			Disclosure: seabattle.Disclosure{At: m.Cells[0], Of: g.Turn.Secret},
		})
		g.owed = g.owed[1:]
	case seabattle.Relocate:
		g.say(seabattle.Event{Kind: seabattle.Flew, Player: m.Player, Flight: own.Fly(g.Turn.Class, m.Cells)})
		g.owed = g.owed[1:]
	default:
		g.shoot(m.Player, m.Cells)
	}
	g.setTurn()
	return g.results, true
}

func (g *Game) say(e seabattle.Event) {
	e.Seq = g.seq
	g.results = append(g.results, e)
}

func (g *Game) end(quitter seabattle.Player, o seabattle.Outcome) {
	g.Outcome = &o
	g.say(seabattle.Event{Kind: seabattle.Ended, Player: quitter, Outcome: o})
}

// shoot settles a move in the order of the rules: its shots, dying shots, the
// end, disclosures, flights.
func (g *Game) shoot(p seabattle.Player, cells []seabattle.Coord) {
	var dying []seabattle.Shot
	var flights []owed
	fire := func(by seabattle.Player, at seabattle.Coord, kind seabattle.EventKind, cause string) (seabattle.Shot, seabattle.Class) {
		_, class := g.Fleets[other(by)].At(at)
		shot := g.Fleets[other(by)].Fire(at)
		g.say(seabattle.Event{Kind: kind, Player: by, Cause: cause, Shot: shot})
		flight := owed{turn: seabattle.Turn{Player: other(by), Action: seabattle.Relocate, Class: class.Name}}
		if class.Moves && !slices.Contains(flights, flight) {
			flights = append(flights, flight)
		}
		return shot, class
	}

	g.next = other(p)
	for _, at := range cells {
		shot, class := fire(p, at, seabattle.Fired, "")
		if g.rules.Turns == (seabattle.AgainAfterHit{}) && (shot.Result == seabattle.Hit || shot.Result == seabattle.Sunk) {
			g.next = p
		}
		switch class.Effect.(type) {
		case seabattle.DyingShot:
			dying = append(dying, shot)
		case seabattle.MissTurn:
			g.sitOut[p]++
		case seabattle.DiscloseShip:
			g.owed = append(g.owed, owed{seabattle.Turn{Player: p, Action: seabattle.Disclose, Secret: seabattle.ShipCell}, class.Name})
		case seabattle.DiscloseMine:
			g.owed = append(g.owed, owed{seabattle.Turn{Player: p, Action: seabattle.Disclose, Secret: seabattle.MineCell}, class.Name})
		}
	}
	// A submarine sunk by a dying shot would fire at the cell of the one that
	// sank it, which has been fired at: there is no second round.
	for _, shot := range dying {
		if !g.Fleets[p].Fired[shot.At] {
			fire(other(p), shot.At, seabattle.FiredBack, shot.Class)
		}
	}
	g.owed = append(g.owed, flights...)

	switch mine, theirs := g.Fleets[p].Afloat(), g.Fleets[other(p)].Afloat(); {
	case mine == 0 && theirs == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Reason: seabattle.FleetSunk})
	case mine == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Winner: other(p), Reason: seabattle.FleetSunk})
	case theirs == 0:
		g.end(seabattle.Nobody, seabattle.Outcome{Winner: p, Reason: seabattle.FleetSunk})
	}
}

func (g *Game) setTurn() {
	if g.Outcome != nil {
		g.Turn = seabattle.Turn{}
		return
	}
	for ; len(g.owed) > 0; g.owed = g.owed[1:] {
		g.Turn = g.owed[0].turn
		g.Turn.Seq = g.seq + 1
		own := g.Fleets[g.Turn.Player]
		if g.Turn.Action == seabattle.Relocate {
			ship, _ := own.Ship(g.Turn.Class)
			g.Turn.Decks = len(own.Unhit(*ship))
		}
		if g.Turn.Decks > 0 || len(own.Secrets(g.Turn.Secret)) > 0 {
			return
		}
	}
	for ; g.sitOut[g.next] > 0; g.next = other(g.next) {
		g.sitOut[g.next]--
		g.say(seabattle.Event{Kind: seabattle.MissedTurn, Player: g.next})
	}
	shots := 1
	switch rule := g.rules.Turns.(type) {
	case seabattle.Salvo:
		shots = rule.Shots
	case seabattle.SalvoPerShip:
		shots = g.Fleets[g.next].Afloat()
	}
	g.Turn = seabattle.Turn{Player: g.next, Action: seabattle.Shoot, Seq: g.seq + 1, Shots: min(shots, len(g.Fleets[other(g.next)].Unfired()))}
}
