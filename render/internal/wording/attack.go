package wording

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

// An attack is one use of an ability, or a run of plain shots, with the answers.
type attack struct {
	player   seabattle.Player
	use      seabattle.Event // zero for plain shots
	shots    []seabattle.Event
	readings []seabattle.Event
}

func (a attack) isUse() bool { return a.use.Kind == seabattle.Used }

// takes reports whether a shot or a reading is part of the attack.
func (a attack) takes(e seabattle.Event) bool {
	return e.Player == a.player && (!a.isUse() || e.Seq == a.use.Seq)
}

func splitAttacks(events []seabattle.Event) []attack {
	var attacks []attack
	for _, e := range events {
		if e.Kind == seabattle.Used {
			attacks = append(attacks, attack{player: e.Player, use: e})
		}
		if e.Kind != seabattle.Fired && e.Kind != seabattle.Counted {
			continue
		}
		if len(attacks) == 0 || !attacks[len(attacks)-1].takes(e) {
			attacks = append(attacks, attack{player: e.Player})
		}
		a := &attacks[len(attacks)-1]
		if e.Kind == seabattle.Fired {
			a.shots = append(a.shots, e)
		} else {
			a.readings = append(a.readings, e)
		}
	}
	return attacks
}

// attack gives one sentence to the shots and their totals, and one to each other reading.
func (s Summarizer) attack(a attack) string {
	var totals []seabattle.Event
	var readings []string
	for _, e := range a.readings {
		isSameTotal := func(t seabattle.Event) bool { return t.Seq == e.Seq && t.Reading.Class == e.Reading.Class }
		if s.isTotalOf(a, e) && !slices.ContainsFunc(totals, isSameTotal) {
			totals = append(totals, e)
		} else {
			readings = append(readings, s.reading(e.Reading))
		}
	}
	return sentences(s.shots(a, totals), sentences(readings...))
}

// isTotalOf tells a blind salvo's total from a question that an ability asks. A total
// is about all the withheld shots of its move, and about no cell that was not fired at.
func (s Summarizer) isTotalOf(a attack, e seabattle.Event) bool {
	salvo, blind := s.answering.(seabattle.BlindSalvo)
	if !blind || e.Reading.YesNo || salvo.TotalOnly != (e.Reading.Class == "") {
		return false
	}
	asked := 0
	for _, shot := range a.shots {
		switch {
		case shot.Seq != e.Seq:
		case asksAbout(e.Reading, shot.Shot.At):
			asked++
		case isWithheld(shot):
			return false
		}
	}
	return asked == len(e.Reading.Cells) && slices.ContainsFunc(a.shots, isWithheld)
}

func (s Summarizer) shots(a attack, totals []seabattle.Event) string {
	if len(a.shots) == 0 {
		return s.Event(a.use)
	}
	results := s.results(a.shots, totals)
	switch {
	case a.isUse() && len(a.use.Cells) > 0:
		ability := s.Book.Ability(a.use.Ability)
		cells := s.Cells(a.use.Cells...)
		return s.About(a.player, "summary.used", 0, "ability", ability, "cells", cells, "results", results)
	case len(a.shots) == 1 && !isWithheld(a.shots[0]):
		return sentences(s.Event(a.use), s.shot(withoutSunkClass(a.shots[0])))
	}
	return sentences(s.Event(a.use), s.About(a.player, "summary.shots", len(a.shots), "results", results))
}

// withoutSunkClass leaves the name of a sunk ship to the sentence that says whose it was.
func withoutSunkClass(e seabattle.Event) seabattle.Event {
	if e.Shot.Result == seabattle.Sunk {
		e.Shot.Class = ""
	}
	return e
}

// A group is the shots that got the same answer. A sinking counts as a hit.
type group struct {
	result seabattle.Result
	class  string
	cells  []seabattle.Coord
	count  int
}

func addToGroup(groups []group, more group) []group {
	i := slices.IndexFunc(groups, func(g group) bool { return g.result == more.result && g.class == more.class })
	if i < 0 {
		return append(groups, more)
	}
	groups[i].cells = append(groups[i].cells, more.cells...)
	groups[i].count += more.count
	return groups
}

// results lists the answers: "2 hits (cruiser: B3 B4), mine (C7), 6 misses".
func (s Summarizer) results(shots []seabattle.Event, totals []seabattle.Event) string {
	var groups []group
	for _, e := range shots {
		if !isWithheld(e) || len(totals) == 0 {
			groups = addToGroup(groups, s.groupOf(e, totals))
		}
	}
	for _, e := range totals {
		if total := e.Reading; total.Count > 0 {
			groups = addToGroup(groups, group{result: seabattle.Hit, class: total.Class, count: total.Count})
		}
	}
	var told []string
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(a.place(), b.place()) })
	for _, g := range groups {
		told = append(told, s.group(g))
	}
	hasHits := len(groups) > 0 && groups[0].result == seabattle.Hit
	if len(totals) > 0 && !hasHits {
		told = append(told, s.Book.Say("summary.no-hits"))
	}
	return strings.Join(told, ", ")
}

// place orders the groups, from the one that matters most.
func (g group) place() int {
	order := []seabattle.Result{seabattle.Hit, seabattle.Triggered, seabattle.Miss, seabattle.Withheld}
	return slices.Index(order, g.result)
}

func (s Summarizer) groupOf(e seabattle.Event, totals []seabattle.Event) group {
	shot := e.Shot
	g := group{result: shot.Result, class: shot.Class, cells: []seabattle.Coord{shot.At}, count: 1}
	if shot.Result == seabattle.Sunk {
		g.result = seabattle.Hit
		if !s.namesHits {
			g.class = "" // to stay with the ship's other hits
		}
	}
	// A special ship answers its shot even in a blind salvo, and the totals count that hit too.
	for _, total := range totals {
		countsClass := total.Reading.Class == "" || total.Reading.Class == shot.Class
		if g.result == seabattle.Hit && total.Seq == e.Seq && countsClass && asksAbout(total.Reading, shot.At) {
			g.class = total.Reading.Class
			g.count = 0
		}
	}
	return g
}

func (s Summarizer) group(g group) string {
	const mostCells = 5 // more are easier to see on the board
	cells := ""
	if len(g.cells) <= mostCells && len(g.cells) == g.count {
		cells = s.Cells(g.cells...)
	}
	switch g.result {
	case seabattle.Hit:
		return withDetail(s.Book.SayCount("summary.hits", g.count), joinFilled(": ", s.Book.Class(g.class), cells))
	case seabattle.Triggered:
		return withDetail(s.Answer(seabattle.Shot{Result: g.result, Class: g.class}), s.Cells(g.cells...))
	case seabattle.Miss:
		return withDetail(s.Book.SayCount("summary.misses", g.count), cells)
	default:
		return withDetail(s.Book.SayCount("summary.withheld", g.count), cells)
	}
}
