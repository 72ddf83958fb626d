package refmodel

import (
	"reflect"
	"strings"

	"github.com/seabattle/seabattle"
)

// tally is what was said aloud of one player's shots.
type tally struct {
	shots    int            // without return fire
	hits     map[string]int // by the class that was told with them
	sinkings map[string]int // the same, with "" for no class
}

func newTally() *tally { return &tally{hits: map[string]int{}, sinkings: map[string]int{}} }

func (t *tally) note(e seabattle.Event) {
	if e.Kind == seabattle.Fired {
		t.shots++
	}
	if hitsShip(e.Shot) && e.Shot.Class != "" {
		t.hits[e.Shot.Class]++
	}
	if e.Shot.Result == seabattle.Sunk {
		t.sinkings[e.Shot.Class]++
	}
	if e.Kind == seabattle.Sank {
		t.sinkings[e.Class]++
	}
}

// Score implements [Record].
func (g *Game) Score(p seabattle.Player) int {
	switch rule := g.rules.Scoring.(type) {
	case ScoreRule:
		return rule.ModelScore(g, p)
	case seabattle.Points:
		if !reflect.ValueOf(rule).IsZero() {
			return g.points(rule, p)
		}
	}
	return g.Hits(p)
}

func (g *Game) points(rule seabattle.Points, p seabattle.Player) (score int) {
	unnamedHits := g.Hits(p)
	for class, hits := range g.tallies[p].hits {
		score += hits * amountFor(rule.HitByClass, class, rule.Hit)
		unnamedHits -= hits
	}
	for class, sinkings := range g.tallies[p].sinkings {
		score += sinkings * amountFor(rule.SunkByClass, class, rule.Sunk)
	}
	return score + unnamedHits*rule.Hit
}

// amountFor looks a class up, however a rules file spells it.
func amountFor(byClass map[string]int, class string, otherwise int) int {
	for name, amount := range byClass {
		if strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(class)) {
			return amount
		}
	}
	return otherwise
}
