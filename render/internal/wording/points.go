package wording

import (
	"strconv"

	"github.com/seabattle/seabattle"
)

// scoreRule says how many points a hit and a sinking give.
func (s Speaker) scoreRule(rule seabattle.ScoreRule) string {
	points, isPoints := rule.(seabattle.Points)
	isZero := points.Hit == 0 && points.Sunk == 0 && len(points.HitByClass)+len(points.SunkByClass) == 0
	switch {
	case rule != nil && !isPoints:
		return "" // a user's rule has no words
	case isZero:
		points.Hit = 1
	}
	hitsNamed, sinkingsNamed := classesNamed(s.Variant.Rules())
	return sentences(
		s.points("rules.hit-points", points.Hit, points.HitByClass, hitsNamed),
		s.points("rules.sunk-points", points.Sunk, points.SunkByClass, sinkingsNamed))
}

// howOften says which answers name the ship's class. Only those get the points of the class.
type howOften int

const (
	never howOften = iota
	sometimes
	always
)

func classesNamed(rules seabattle.Rules) (onHit, onSinking howOften) {
	_, isNearMiss := rules.Answering.(seabattle.NearMiss)
	mayWithhold := rules.Answering != nil && !isNearMiss // totals then take the place of answers
	switch {
	case rules.Answers == seabattle.SunkOnly && mayWithhold:
		return sometimes, sometimes
	case rules.Answers == seabattle.SunkOnly:
		return never, never
	case rules.Answers == seabattle.NameHits && !mayWithhold:
		return always, always
	}
	return sometimes, always
}

func (s Speaker) points(key string, amount int, byClass map[string]int, named howOften) string {
	usual := s.Book.Say(key, "amounts", strconv.Itoa(amount))
	switch {
	case len(byClass) == 0 && amount == 0:
		return ""
	case len(byClass) == 0 || named == never:
		return usual
	case named == always:
		return s.Book.Say(key, "amounts", s.byClass(byClass, amount))
	}
	return sentences(usual, s.Book.Say("rules.points-if-named", "amounts", s.byClass(byClass, amount)))
}
