package fairplay

import (
	"cmp"
	"fmt"

	"github.com/seabattle/seabattle"
)

// findFalsehood puts a falsehood into words, as a finding.
func (a *playerAudit) findFalsehood(f Falsehood) error {
	said, truth := f.Said, f.Truth
	kind := cmp.Or(said.Kind, truth.Kind)
	var cells []seabattle.Coord
	var detail string
	switch kind {
	case seabattle.Fired, seabattle.FiredBack:
		cells = append(cells, said.Shot.At)
		detail = fmt.Sprintf("the answer at %s was %s, and the truth is %s",
			a.formatCells(cells...), a.describe(said.Shot), a.describe(truth.Shot))
	case seabattle.Counted:
		cells = said.Reading.Cells
		detail = fmt.Sprintf("the reading of %s was %s, and the truth is %s",
			a.formatCells(cells...), describeCount(said.Reading), describeCount(truth.Reading))
	case seabattle.Sank:
		detail = describeSinking(f)
	case seabattle.Disclosed:
		cells = append(cells, said.Disclosure.At)
		detail = fmt.Sprintf("%s held no %v that was yet to be hit or disclosed",
			a.formatCells(cells...), said.Disclosure.Of)
	case seabattle.Flew:
		cells = inReadingOrder(said.Flight.Voided)
		detail = fmt.Sprintf("the flight was said to void [%s], and it voids [%s]",
			a.formatCells(cells...), a.formatCells(truth.Flight.Voided...))
	default:
		return errUnknownEvent(kind)
	}
	a.find(violationOf(kind), cmp.Or(said.Seq, truth.Seq), cells, detail)
	return nil
}

func (a *playerAudit) describe(s seabattle.Shot) string {
	text := s.Result.String()
	if s.Class != "" {
		text += fmt.Sprintf(" %q", s.Class)
	}
	if len(s.Wreck) > 0 {
		text += " [" + a.formatCells(s.Wreck...) + "]"
	}
	return text
}

func describeSinking(f Falsehood) string {
	if f.Said.Kind == 0 {
		return fmt.Sprintf("a %q sank, and that was not said", f.Truth.Class)
	}
	return fmt.Sprintf("a %q was said to sink, and none did", f.Said.Class)
}

func describeCount(r seabattle.Reading) string {
	var text string
	switch {
	case !r.YesNo:
		text = fmt.Sprint(r.Count)
	case r.Count > 0:
		text = "yes"
	default:
		text = "no"
	}
	if r.Class != "" {
		text += fmt.Sprintf(" for the %q", r.Class)
	}
	return text
}

// formatCells writes cells in the players' own letters.
func (a *playerAudit) formatCells(cells ...seabattle.Coord) string {
	return a.v.Scheme().FormatCoords(cells...)
}
