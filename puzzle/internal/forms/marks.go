package forms

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// open is the part of a cell that holds no hint.
const open solitaire.Part = 0

// Each of these has one mark for an open cell, and then one for each solitaire.Part in order.
const (
	TypedMarks = ".~o#<>^v*" // as a person types a picture
	DrawnMarks = "·~○□⊂⊃∩∪◇" // as a terminal shows it
	boatsMarks = ".-o#<>^v@"
)

// pictureMarks holds all the marks that a picture may have, in the same order.
var pictureMarks = [...]string{".·-_•∙⋅", "~w≈∼🌊", "o○s●◯", "#□m■█", "<⊂l(◀◄◖", ">⊃r)▶►◗", "^∩t▲", "v∪b▼", "*◇◆@"}

// partOf reads a cell of a picture.
func partOf(cell string) (part solitaire.Part, ok bool) {
	if cell == "" {
		return open, true
	}
	mark := fold.Mark(cell)
	if utf8.RuneCountInString(mark) != 1 {
		return open, false
	}
	for part, marks := range pictureMarks {
		if strings.Contains(marks, mark) {
			return solitaire.Part(part), true
		}
	}
	return open, false
}

func isMark(cell string) bool {
	_, ok := partOf(cell)
	return ok && cell != ""
}

// spaced puts spaces between marks, for a message.
func spaced(marks string) string { return strings.Join(strings.Split(marks, ""), " ") }

// dashPart tells what "-" stands for in a picture. It is water in the text of Boats,
// and an open cell where water has another mark or nothing else is open.
func dashPart(rows []textscan.Row) (solitaire.Part, error) {
	used := map[string]bool{}
	dashLine := 0
	for _, r := range rows {
		for _, cell := range r.Cells {
			used[fold.Mark(cell)] = true
			if cell == "-" {
				dashLine = cmp.Or(dashLine, r.Number)
			}
		}
	}
	asInBoats := true
	for mark := range used {
		part, known := partOf(mark)
		if part == solitaire.Water {
			return open, nil
		}
		if known && !strings.Contains(boatsMarks, mark) {
			asInBoats = false
		}
	}
	switch {
	case dashLine == 0:
		return open, nil
	case asInBoats && (used["."] || used["@"]):
		return solitaire.Water, nil
	case used["."]:
		return open, textscan.Errorf(dashLine,
			`beside ".", "-" could be water or an open cell: write water as ~ and open cells as dots`)
	}
	return open, nil
}
