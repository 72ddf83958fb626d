package wording

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Question asks what a house rule wants to know.
func (s Speaker) Question(q seabattle.Question) string {
	key := "question.count"
	switch {
	case q.YesNo:
		key = "question.yes-no"
	case s.countsHits(q):
		key = "question.hits"
	}
	return s.aboutCells(key, q, 0)
}

// reading tells the answer to a question.
func (s Speaker) reading(r seabattle.Reading) string {
	key := "reading.count"
	switch {
	case r.YesNo && r.Count > 0:
		key = "reading.yes"
	case r.YesNo:
		key = "reading.no"
	case s.countsHits(r.Question):
		key = "reading.hits"
	case r.Miss != nil && r.Class == "" && s.countsNeighbours():
		return s.Book.SayCount("reading.near", r.Count, "cell", s.Cells(*r.Miss))
	}
	return s.aboutCells(key, r.Question, r.Count)
}

// aboutCells says a phrase about those cells of a question that are on the board.
func (s Speaker) aboutCells(key string, q seabattle.Question, n int) string {
	cells := q.Cells
	if s.Variant.Width() > 0 {
		offBoard := func(c seabattle.Coord) bool { return !s.Variant.Contains(c) }
		cells = slices.DeleteFunc(slices.Clone(cells), offBoard)
	}
	if len(cells) == 0 {
		return ""
	}
	if q.Class != "" {
		key += ".class"
	}
	return s.Book.SayCount(key, n, "cells", s.area(cells), "class", s.Book.Class(q.Class))
}

// area writes a full rectangle by two corners, and other cells one by one.
func (s Speaker) area(cells []seabattle.Coord) string {
	if len(cells) < 3 || !isRectangle(cells) {
		return s.Cells(cells...)
	}
	return s.Cells(cells[0]) + "-" + s.Cells(cells[len(cells)-1])
}

// isRectangle reports whether cells fill a rectangle, in reading order.
func isRectangle(cells []seabattle.Coord) bool {
	first := cells[0]
	last := cells[len(cells)-1]
	width := last.Col - first.Col + 1
	height := last.Row - first.Row + 1
	if width < 1 || height < 1 || width*height != len(cells) {
		return false
	}
	for i, c := range cells {
		if c.Col != first.Col+i%width || c.Row != first.Row+i/width {
			return false
		}
	}
	return true
}

// countsHits reports whether a question can only be a blind salvo's total.
func (s Speaker) countsHits(q seabattle.Question) bool {
	rules := s.Variant.Rules()
	_, blind := rules.Answering.(seabattle.BlindSalvo)
	return blind && !q.YesNo && !slices.ContainsFunc(rules.Abilities, mayAskForCount)
}

func mayAskForCount(ability seabattle.Ability) bool {
	switch rule := ability.Rule.(type) {
	case seabattle.Pattern, seabattle.Strafe, seabattle.Torpedo, seabattle.Pass:
		return false
	case seabattle.Scan:
		return rule.CountDecks
	default:
		return true // a user's rule may ask anything
	}
}

func (s Speaker) countsNeighbours() bool {
	_, near := s.Variant.Rules().Answering.(seabattle.NearMiss)
	return near
}
