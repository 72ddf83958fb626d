package refmodel

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// bounds is what everyone knows of a number of hits.
type bounds struct{ least, most int }

// returnFire is one shot that a hit piece will fire.
type returnFire struct {
	by    seabattle.Player
	at    seabattle.Coord
	cause string
}

// attack settles a move in the order of the rules: its shots, readings and
// sinkings, return fire, the end, disclosures, flights.
func (g *Game) attack(m seabattle.Move, plan seabattle.Plan) {
	p := m.Player
	enemy := g.Fleets[other(p)]
	var telling seabattle.Telling
	if len(plan.Fire) > 0 {
		telling = g.telling(enemy, plan.Fire)
	}
	if plan.UntilHit {
		telling = seabattle.Telling{IfMiss: telling.IfMiss}
	}
	g.volley = seabattle.Volley{Player: p, EndsTurn: m.Action == seabattle.Use}
	g.flights = nil
	if plan.MoveShip {
		g.flights = []owed{{turn: seabattle.Turn{Player: p, Action: seabattle.Relocate}}}
	}

	var back []returnFire
	sunk := map[string]int{}
	for i, at := range plan.Fire {
		shot, class := g.fire(p, at)
		if shot.Result == seabattle.Sunk {
			g.volley.Sunk++
		}
		if telling.Withhold && !Special(class) {
			if shot.Result == seabattle.Sunk {
				sunk[class.Name]++
			}
			shot = seabattle.Shot{At: at, Result: seabattle.Withheld}
		}
		g.say(seabattle.Event{Kind: seabattle.Fired, Player: p, Shot: shot})
		if shot.Result == seabattle.Miss && !telling.Withhold && i < len(telling.IfMiss) {
			g.ask(p, telling.IfMiss[i], &at)
		}
		r := reaction(class.Effect, shot)
		g.punish(p, class.Name, r)
		back = append(back, fireBack(other(p), class.Name, r)...)
		if plan.UntilHit && shot.Result != seabattle.Miss {
			break
		}
	}
	for _, q := range slices.Concat(plan.Ask, telling.Ask) {
		g.ask(p, q, nil)
	}
	for _, class := range enemy.Rules.Fleet {
		for range sunk[class.Name] {
			g.say(seabattle.Event{Kind: seabattle.Sank, Player: p, Class: class.Name})
		}
	}
	hits, withheldByClass := provenHits(g.Said, enemy.Rules.Fleet)
	for class, n := range withheldByClass {
		g.tallies[p].hits[class] += n
	}
	g.volley.Hits = hits.least
	g.addHits(p, hits)

	g.fireBack(back)
	g.owed = append(g.owed, g.flights...)
	g.judge()
}

// fire lets a shot land, and notes the flight that it earns.
func (g *Game) fire(by seabattle.Player, at seabattle.Coord) (seabattle.Shot, seabattle.Class) {
	_, class := g.Fleets[other(by)].At(at)
	flight := owed{turn: seabattle.Turn{Player: other(by), Action: seabattle.Relocate, Class: class.Name}}
	if class.Moves && !slices.Contains(g.flights, flight) {
		g.flights = append(g.flights, flight)
	}
	return g.Fleets[other(by)].Fire(at), class
}

func (g *Game) ask(by seabattle.Player, q seabattle.Question, miss *seabattle.Coord) {
	if reading, asked := g.Fleets[other(by)].Ask(q); asked {
		reading.Miss = miss
		g.say(seabattle.Event{Kind: seabattle.Counted, Player: by, Reading: reading})
	}
}

func (g *Game) punish(shooter seabattle.Player, cause string, r seabattle.Reaction) {
	g.volley.EndsTurn = g.volley.EndsTurn || r.EndsTurn || r.MissTurns > 0
	g.sitOut[shooter] += r.MissTurns
	if r.Disclose != 0 {
		turn := seabattle.Turn{Player: shooter, Action: seabattle.Disclose, Secret: r.Disclose}
		g.owed = append(g.owed, owed{turn, cause})
	}
}

func fireBack(by seabattle.Player, cause string, r seabattle.Reaction) (shots []returnFire) {
	for _, at := range r.FireBack {
		shots = append(shots, returnFire{by, at, cause})
	}
	return shots
}

// fireBack fires the return shots in order, and then those of the ships that they hit.
func (g *Game) fireBack(queue []returnFire) {
	for ; len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if !g.Fleets[other(next.by)].Open(next.at) {
			continue
		}
		shot, class := g.fire(next.by, next.at)
		g.say(seabattle.Event{Kind: seabattle.FiredBack, Player: next.by, Cause: next.cause, Shot: shot})
		if hitsShip(shot) {
			g.addHits(next.by, bounds{1, 1})
			queue = append(queue, fireBack(other(next.by), class.Name, reaction(class.Effect, shot))...)
		}
	}
}

func (g *Game) addHits(p seabattle.Player, n bounds) {
	g.hits[p] = bounds{g.hits[p].least + n.least, g.hits[p].most + n.most}
}

func hitsShip(s seabattle.Shot) bool { return s.Result == seabattle.Hit || s.Result == seabattle.Sunk }

// provenHits works out how many of a move's shots hit a ship, from their answers,
// the sinkings, and the readings of exactly their cells. It also returns the
// withheld hits whose class was told.
func provenHits(said []seabattle.Event, fleet seabattle.Fleet) (bounds, map[string]int) {
	var cells []seabattle.Coord
	told, withheld := 0, 0
	sunk := map[string]int{}
	for _, e := range said {
		switch {
		case e.Kind == seabattle.Sank:
			sunk[e.Class]++
		case e.Kind != seabattle.Fired:
		case e.Shot.Result == seabattle.Withheld:
			withheld++
		case hitsShip(e.Shot):
			told++
		}
		if e.Kind == seabattle.Fired {
			cells = append(cells, e.Shot.At)
		}
	}
	if withheld == 0 {
		return bounds{told, told}, nil
	}
	// narrow applies the readings about one class, or about any ship.
	narrow := func(n bounds, class string) bounds {
		for _, e := range said {
			r := e.Reading
			if e.Kind != seabattle.Counted || r.Class != class || !slices.Equal(r.Cells, Sorted(cells)) {
				continue
			}
			n.least = max(n.least, r.Count)
			if !r.YesNo || r.Count == 0 {
				n.most = min(n.most, r.Count)
			}
		}
		return n
	}
	sum := bounds{told, told}
	byClass := map[string]int{}
	for _, class := range fleet {
		if !Special(class) {
			n := narrow(bounds{sunk[class.Name], withheld}, class.Name)
			byClass[class.Name] = n.least
			sum = bounds{sum.least + n.least, sum.most + n.most}
		}
	}
	return narrow(bounds{sum.least, min(sum.most, told+withheld)}, ""), byClass
}
