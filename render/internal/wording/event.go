package wording

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
)

// Event tells what happened.
func (s Speaker) Event(e seabattle.Event) string {
	switch e.Kind {
	case seabattle.Fired, seabattle.FiredBack:
		return s.shot(e)
	case seabattle.Disclosed:
		return s.About(e.Player, "event.disclosed-"+e.Disclosure.Of.String(), 0, "cell", s.Cells(e.Disclosure.At))
	case seabattle.Flew:
		return s.flight(e.Player, e.Flight)
	case seabattle.MissedTurn:
		return s.About(e.Player, "event.missed-turn", 0)
	case seabattle.Ended:
		return s.Outcome(e.Outcome)
	case seabattle.Used:
		return s.use(e)
	case seabattle.Counted:
		return s.reading(e.Reading)
	case seabattle.Sank:
		return s.About(e.Player, "event.sank", 0, "class", s.Book.Class(e.Class))
	}
	return ""
}

// Events gives a sentence to each event, but one to all the shots of a blind salvo,
// and one to its totals.
func (s Speaker) Events(events []seabattle.Event) []string {
	var told []string
	for len(events) > 0 {
		sentence, used := s.nextSentence(events)
		told = append(told, sentence)
		events = events[used:]
	}
	return told
}

func (s Speaker) nextSentence(events []seabattle.Event) (sentence string, used int) {
	if shots := leading(events, isWithheld); len(shots) > 0 {
		return s.blindShots(shots...), len(shots)
	}
	if totals := leading(events, s.isTotal); len(totals) > 0 {
		return s.totals(totals), len(totals)
	}
	return s.Event(events[0]), 1
}

// leading is the events at the start that fit, and belong to one move of one player.
func leading(events []seabattle.Event, fits func(seabattle.Event) bool) []seabattle.Event {
	first := events[0]
	for i, e := range events {
		if e.Seq != first.Seq || e.Player != first.Player || !fits(e) {
			return events[:i]
		}
	}
	return events
}

// Answer is what is said to a shot.
func (s Speaker) Answer(shot seabattle.Shot) string {
	if shot.Result == seabattle.Triggered {
		return s.Book.Class(cmp.Or(shot.Class, seabattle.Other.String()))
	}
	answer := s.Book.Say("answer." + shot.Result.String())
	if answer == "" || shot.Class == "" {
		return answer
	}
	return s.Book.Say("answer.named", "answer", answer, "class", s.Book.Class(shot.Class))
}

func (s Speaker) shot(e seabattle.Event) string {
	if isWithheld(e) {
		return s.blindShots(e)
	}
	return s.About(e.Player, "event."+e.Kind.String(), 0,
		"cell", s.Cells(e.Shot.At),
		"answer", s.Answer(e.Shot),
		"class", s.Book.Class(e.Cause))
}

func isWithheld(e seabattle.Event) bool {
	return e.Kind == seabattle.Fired && e.Shot.Result == seabattle.Withheld
}

func (s Speaker) isTotal(e seabattle.Event) bool {
	return e.Kind == seabattle.Counted && s.countsHits(e.Reading.Question)
}

func (s Speaker) blindShots(shots ...seabattle.Event) string {
	var cells []seabattle.Coord
	for _, e := range shots {
		cells = append(cells, e.Shot.At)
	}
	return s.About(shots[0].Player, "event.fired-blind", 0, "cells", s.Cells(cells...))
}

func (s Speaker) totals(readings []seabattle.Event) string {
	var hits []string
	for _, e := range readings {
		if r := e.Reading; r.Count > 0 {
			hits = append(hits, strings.TrimSpace(s.Book.Class(r.Class)+" "+strconv.Itoa(r.Count)))
		}
	}
	if len(hits) == 0 {
		return s.Book.Say("reading.no-hits")
	}
	return s.Book.Say("reading.totals", "totals", strings.Join(hits, ", "))
}

func (s Speaker) flight(p seabattle.Player, f seabattle.Flight) string {
	return sentences(s.whereItFlew(p, f), s.voided(f))
}

func (s Speaker) whereItFlew(p seabattle.Player, f seabattle.Flight) string {
	class := s.Book.Class(f.Class)
	switch {
	case f.From != nil:
		return s.About(p, "event.moved-ship", 0, "cell", s.Cells(*f.From), "cells", s.Cells(f.To...))
	case f.Class == "":
		return s.About(p, "event.flew-any", 0)
	case len(f.To) > 0:
		return s.Book.Say("event.flew-to", "class", class, "cells", s.Cells(f.To...))
	}
	return s.About(p, "event.flew", 0, "class", class)
}

func (s Speaker) voided(f seabattle.Flight) string {
	if len(f.Voided) == 0 {
		return ""
	}
	return s.Book.Say("event.voided", "cells", s.Cells(f.Voided...))
}

func (s Speaker) use(e seabattle.Event) string {
	key := "event.used-at"
	switch {
	case s.isPass(e.Ability):
		key = "event.passed"
	case len(e.Cells) == 0:
		key = "event.used"
	}
	return s.About(e.Player, key, 0, "ability", s.Book.Ability(e.Ability), "cells", s.Cells(e.Cells...))
}

func (s Speaker) isPass(name string) bool {
	return slices.ContainsFunc(s.Variant.Abilities(), func(ability seabattle.Ability) bool {
		_, passes := ability.Rule.(seabattle.Pass)
		return passes && ability.Name == name
	})
}
