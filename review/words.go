package review

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// Name returns the name of the grade in a language.
func (g Grade) Name(l render.Language) string { return l.Say("review.grade." + g.String()) }

// Summary describes the mistakes and the luck: "Mistakes: 2. Good luck saved about 3 shots."
func (r Review) Summary(w render.Wording) string {
	mistakes := w.Language.Say("review.mistakes", "count", strconv.Itoa(r.Mistakes))
	return mistakes + " " + r.aboutLuck(w.Language)
}

func (r Review) aboutLuck(l render.Language) string {
	shots := int(math.Round(r.Luck))
	switch {
	case !slices.ContainsFunc(r.Moves, func(v MoveReview) bool { return v.HasLuck }):
		return l.Say("review.no-luck")
	case shots > 0:
		return l.SayCount("review.lucky", shots)
	case shots < 0:
		return l.SayCount("review.unlucky", -shots)
	}
	return l.Say("review.even-luck")
}

// Describe returns the move as text, with the chance of a hit for ordinary shots: "B3 (23%)", "bomb E5".
func (v MoveReview) Describe(w render.Wording) string { return v.describe(w, v.Move) }

// Explain returns the reason for the grade as text. It includes the expert's move if that is different.
func (v MoveReview) Explain(w render.Wording) string {
	return w.Language.Say("review.reason."+v.Reason.String(), "move", v.describe(w, v.Expert))
}

func (v MoveReview) describe(w render.Wording, m seabattle.Move) string {
	cells := w.FormatCells(m.Cells...)
	if v.Turn.MovesAnyShip() && len(m.Cells) > 0 {
		cells = w.FormatCells(m.Cells[0]) + " → " + w.FormatCells(m.Cells[1:]...)
	}
	switch {
	case m.Action == seabattle.Use:
		return strings.TrimSpace(w.Language.Ability(m.Ability) + " " + cells)
	case m.Action != seabattle.Shoot || len(m.Cells) == 0:
		return strings.TrimSpace(w.Language.Say("review.action."+m.Action.String()) + " " + cells)
	case v.Heat.HabitChances() == nil: // as after JSON
		return cells
	}
	return fmt.Sprintf("%s (%.0f%%)", cells, 100*meanChance(v.Heat, m.Cells))
}
