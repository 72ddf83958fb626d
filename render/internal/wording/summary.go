package wording

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Summarizer tells the turns of one game in few sentences.
type Summarizer struct {
	Speaker
	view      seabattle.View
	answering seabattle.AnswerRule
	namesHits bool // the rules have NameHits
	rounds    bool // the rules have Rounds
	lost      []lostAbility
}

// Summarizer prepares to tell turns that happened before the view was taken.
func (s Speaker) Summarizer(v seabattle.View) Summarizer {
	if s.Variant == nil {
		s.Variant = v.Variant()
	}
	rules := s.Variant.Rules()
	return Summarizer{
		Speaker:   s,
		view:      v,
		answering: rules.Answering,
		namesHits: rules.Answers == seabattle.NameHits,
		rounds:    rules.Rounds,
		lost:      lostAbilities(v),
	}
}

// Summary tells the turns of the player who begins, then those of the other, and then
// the outcome. So a long run of turns is no longer to read than two.
func (s Summarizer) Summary(turns ...PlayedTurn) string {
	if len(turns) == 0 {
		return ""
	}
	first := turns[0].Player
	return sentences(s.turnsOf(first, turns), s.turnsOf(first.Opponent(), turns), s.ending(turns[len(turns)-1]))
}

// turnsOf tells what happened in p's turns, in the order in which the rules settle a move.
func (s Summarizer) turnsOf(p seabattle.Player, turns []PlayedTurn) string {
	var events []seabattle.Event
	unpaid := 0
	for _, turn := range turns {
		if turn.Player != p {
			continue
		}
		events = append(events, turn.Events...)
		if turn.LosesExtraShot && hasSupply(s.Variant) {
			unpaid++
		}
	}
	var told []string
	for _, attack := range splitAttacks(events) {
		told = append(told, s.attack(attack))
	}
	told = append(told, s.losses(p.Opponent(), events))
	for _, e := range ofKind(events, seabattle.FiredBack) {
		told = append(told, s.shot(withoutSunkClass(e)))
	}
	told = append(told, s.losses(p, events))
	for _, e := range ofKind(events, seabattle.Disclosed) {
		told = append(told, s.Event(e))
	}
	for _, e := range mergeFlights(ofKind(events, seabattle.Flew)) {
		told = append(told, s.ownedFlight(e))
	}
	if unpaid > 0 {
		told = append(told, s.About(p, "summary.cannot-pay", 0))
	}
	told = append(told, s.missedTurns(p, len(ofKind(events, seabattle.MissedTurn))-unpaid))
	return sentences(told...)
}

// mergeFlights leaves one flight for each ship that moves when hit.
func mergeFlights(flights []seabattle.Event) []seabattle.Event {
	var merged []seabattle.Event
	for _, e := range flights {
		i := slices.IndexFunc(merged, func(earlier seabattle.Event) bool {
			return earlier.Player == e.Player && earlier.Flight.Class == e.Flight.Class
		})
		if i < 0 || e.Flight.From != nil {
			merged = append(merged, e)
			continue
		}
		flight := &merged[i].Flight
		flight.Voided = slices.Concat(flight.Voided, e.Flight.Voided)
		if len(e.Flight.To) > 0 {
			flight.To = e.Flight.To
		}
	}
	return merged
}

// ownedFlight is the sentence for a flight, which always says whose ship it was.
func (s Summarizer) ownedFlight(e seabattle.Event) string {
	f := e.Flight
	if f.Class == "" || len(f.To) == 0 {
		return s.Event(e)
	}
	moved := s.About(e.Player, "summary.moves", 0, "class", s.Book.Class(f.Class), "cells", s.Cells(f.To...))
	return sentences(moved, s.voided(f))
}

func (s Summarizer) missedTurns(p seabattle.Player, count int) string {
	switch count {
	case 0:
		return ""
	case 1:
		return s.About(p, "event.missed-turn", 0)
	}
	return s.About(p, "summary.missed-turns", count)
}

// ending is the outcome with the final scores, if the game ended with the turn.
func (s Summarizer) ending(last PlayedTurn) string {
	e := last.Events[len(last.Events)-1]
	if e.Kind != seabattle.Ended {
		return ""
	}
	told := s.Outcome(e.Outcome)
	lastShipIsTold := s.losses(e.Outcome.Winner.Opponent(), last.Events) != ""
	if e.Outcome.Reason == seabattle.FleetSunk && lastShipIsTold {
		told = s.whoWon(e.Outcome)
	}
	if _, over := s.view.Outcome(); !over {
		return told
	}
	return sentences(told, s.scores(s.view))
}
