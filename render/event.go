package render

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Event tells what happened: "You fire at B3: miss." Take the reader's own
// flights from their view, since only there do they say where the ship went.
func (w Wording) Event(e seabattle.Event) string {
	switch e.Kind {
	case seabattle.Fired, seabattle.FiredBack:
		if isWithheld(e) {
			return w.about(e.Player, "event.fired-blind", 0, "cells", w.FormatCells(e.Shot.At))
		}
		return w.about(e.Player, "event."+e.Kind.String(), 0,
			"cell", w.FormatCells(e.Shot.At), "answer", w.Answer(e.Shot), "class", w.Language.Class(e.Cause))
	case seabattle.Disclosed:
		return w.about(e.Player, "event.disclosed-"+e.Disclosure.Of.String(), 0, "cell", w.FormatCells(e.Disclosure.At))
	case seabattle.Flew:
		return w.flight(e.Player, e.Flight)
	case seabattle.MissedTurn:
		return w.about(e.Player, "event.missed-turn", 0)
	case seabattle.Ended:
		return w.Outcome(e.Outcome)
	case seabattle.Used:
		return w.use(e)
	case seabattle.Counted:
		return w.reading(e.Reading)
	case seabattle.Sank:
		return w.about(e.Player, "event.sank", 0, "class", w.Language.Class(e.Class))
	}
	return ""
}

// Events tells events as [Wording.Event] does, but gives one sentence to all the
// shots of a blind salvo, and one to its totals: "You fire at A1 C3 E5.", "Hits:
// cruiser 2, destroyer 1."
func (w Wording) Events(events iter.Seq[seabattle.Event]) []string {
	if events == nil {
		return nil
	}
	var told []string
	for rest := slices.Collect(events); len(rest) > 0; {
		first := rest[0]
		leading := func(fits func(seabattle.Event) bool) (run []seabattle.Event) {
			for len(rest) > 0 && rest[0].Seq == first.Seq && rest[0].Player == first.Player && fits(rest[0]) {
				run, rest = append(run, rest[0]), rest[1:]
			}
			return run
		}
		if shots := leading(isWithheld); len(shots) > 0 {
			told = append(told, w.blindShots(shots))
		} else if totals := leading(w.isTotal); len(totals) > 0 {
			told = append(told, w.totals(totals))
		} else {
			told, rest = append(told, w.Event(first)), rest[1:]
		}
	}
	return told
}

func isWithheld(e seabattle.Event) bool {
	return e.Kind == seabattle.Fired && e.Shot.Result == seabattle.Withheld
}

func (w Wording) isTotal(e seabattle.Event) bool {
	return e.Kind == seabattle.Counted && w.countsHits(e.Reading.Question)
}

func (w Wording) blindShots(shots []seabattle.Event) string {
	var cells []seabattle.Coord
	for _, e := range shots {
		cells = append(cells, e.Shot.At)
	}
	return w.about(shots[0].Player, "event.fired-blind", 0, "cells", w.FormatCells(cells...))
}

func (w Wording) totals(readings []seabattle.Event) string {
	var hits []string
	for _, e := range readings {
		if r := e.Reading; r.Count > 0 {
			hits = append(hits, strings.TrimSpace(w.Language.Class(r.Class)+" "+strconv.Itoa(r.Count)))
		}
	}
	if len(hits) == 0 {
		return w.Language.say("reading.no-hits")
	}
	return w.Language.say("reading.totals", "totals", strings.Join(hits, ", "))
}

func (w Wording) flight(p seabattle.Player, f seabattle.Flight) string {
	class := w.Language.Class(f.Class)
	told := w.about(p, "event.flew", 0, "class", class)
	if len(f.To) > 0 {
		told = w.Language.say("event.flew-to", "class", class, "cells", w.FormatCells(f.To...))
	}
	if len(f.Voided) == 0 {
		return told
	}
	return sentences(told, w.Language.say("event.voided", "cells", w.FormatCells(f.Voided...)))
}

func (w Wording) use(e seabattle.Event) string {
	key := "event.used-at"
	if len(e.Cells) == 0 {
		key = "event.used"
	}
	for _, ability := range w.Variant.Abilities() {
		if _, isPass := ability.Rule.(seabattle.Pass); isPass && ability.Name == e.Ability {
			key = "event.passed"
		}
	}
	return w.about(e.Player, key, 0, "ability", w.Language.Ability(e.Ability), "cells", w.FormatCells(e.Cells...))
}

func (w Wording) reading(r seabattle.Reading) string {
	key := "reading.count"
	switch {
	case r.YesNo && r.Count > 0:
		key = "reading.yes"
	case r.YesNo:
		key = "reading.no"
	case w.countsHits(r.Question):
		key = "reading.hits"
	case r.Miss != nil && r.Class == "" && w.countsNeighbours():
		return w.Language.count("reading.near", r.Count, "cell", w.FormatCells(*r.Miss))
	}
	return w.ofQuestion(key, r.Question, r.Count)
}

// Question asks what a house rule wants to know: "Is there a ship in D4-F6?"
// Cells off the board are left out. [Wording.ParseReadings] reads the reply.
func (w Wording) Question(q seabattle.Question) string {
	key := "question.count"
	if q.YesNo {
		key = "question.yes-no"
	} else if w.countsHits(q) {
		key = "question.hits"
	}
	return w.ofQuestion(key, q, 0)
}

func (w Wording) ofQuestion(key string, q seabattle.Question, n int) string {
	if w.Variant.Width() > 0 {
		q.Cells = slices.DeleteFunc(slices.Clone(q.Cells), func(c seabattle.Coord) bool { return !w.Variant.Contains(c) })
	}
	if len(q.Cells) == 0 {
		return ""
	}
	if q.Class != "" {
		key += ".class"
	}
	return w.Language.count(key, n, "cells", w.area(q.Cells), "class", w.Language.Class(q.Class))
}

// area writes a full rectangle by two corners, and other cells one by one.
func (w Wording) area(cells []seabattle.Coord) string {
	first, last := cells[0], cells[len(cells)-1]
	size := geom.Sub(last, first)
	if len(cells) < 3 || size.Col < 0 || size.Row < 0 || (size.Col+1)*(size.Row+1) != len(cells) {
		return w.FormatCells(cells...)
	}
	for i, c := range cells {
		if geom.Sub(c, first) != (seabattle.Coord{Col: i % (size.Col + 1), Row: i / (size.Col + 1)}) {
			return w.FormatCells(cells...)
		}
	}
	return w.FormatCells(first) + "-" + w.FormatCells(last)
}

// countsHits reports whether a question can only be a blind salvo's total.
func (w Wording) countsHits(q seabattle.Question) bool {
	rules := w.Variant.Rules()
	_, blind := rules.Answering.(seabattle.BlindSalvo)
	return blind && !q.YesNo && !slices.ContainsFunc(rules.Abilities, func(a seabattle.Ability) bool {
		switch rule := a.Rule.(type) {
		case seabattle.Pattern, seabattle.Strafe, seabattle.Torpedo, seabattle.Pass:
			return false
		case seabattle.Scan:
			return rule.CountDecks
		default:
			return true // a user's rule may ask anything
		}
	})
}

func (w Wording) countsNeighbours() bool {
	_, near := w.Variant.Rules().Answering.(seabattle.NearMiss)
	return near
}
