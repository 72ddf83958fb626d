package puzzle

import (
	"fmt"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Steps and mistakes in English. Other languages word them from their fields, so there is no table of phrases.

func cellName(v *seabattle.Variant, c seabattle.Coord) string { return v.Scheme().Format(c) }

func (l Line) name(v *seabattle.Variant) string {
	if l.Column {
		return "column " + v.Scheme().Column(l.Index)
	}
	return "row " + v.Scheme().Row(l.Index)
}

// list names cells in reading order. Three or more in a row are named by their ends.
func (p Puzzle) list(cells []seabattle.Coord) string {
	var names []string
	for len(cells) > 0 {
		n := max(runLength(cells, seabattle.Coord{Col: 1}), runLength(cells, seabattle.Coord{Row: 1}))
		name := cellName(p.Variant, cells[0])
		if n < 3 {
			n = 1
		} else {
			name += "-" + cellName(p.Variant, cells[n-1])
		}
		names = append(names, name)
		cells = cells[n:]
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

func runLength(cells []seabattle.Coord, step seabattle.Coord) int {
	n := 1
	for n < len(cells) && cells[n] == geom.Add(cells[n-1], step) {
		n++
	}
	return n
}

// run names a straight run of cells by its ends.
func (p Puzzle) run(cells []seabattle.Coord) string {
	if len(cells) < 2 {
		return p.list(cells)
	}
	return cellName(p.Variant, cells[0]) + "-" + cellName(p.Variant, cells[len(cells)-1])
}

func (p Puzzle) are(cells []seabattle.Coord, what string) string {
	if len(cells) == 1 {
		return p.list(cells) + " is " + what
	}
	return p.list(cells) + " are " + what
}

func (p Puzzle) wordStep(s Step) string {
	what := "water"
	if s.Mark == Ship && len(s.Cells) == 1 {
		what = "a ship cell"
	} else if s.Mark == Ship {
		what = "ship cells"
	}
	return p.are(s.Cells, what) + ": " + p.wordReason(s)
}

func (p Puzzle) wordReason(s Step) string {
	switch s.Reason {
	case HintShape:
		return fmt.Sprintf("that follows from the shape at %s", p.run(s.From))
	case Corner:
		return fmt.Sprintf("nothing may touch the ship at %s", p.run(s.From))
	case LineFull:
		return fmt.Sprintf("%s has met its tally of %d", s.Line.name(p.Variant), p.tally(s.Line))
	case LineNeedsAll:
		return fmt.Sprintf("%s has no other way to reach its tally of %d", s.Line.name(p.Variant), p.tally(s.Line))
	case ShipComplete:
		return fmt.Sprintf("the ship at %s is whole, as no longer one is missing", p.run(s.From))
	case LineCrowded:
		return fmt.Sprintf("%s cannot otherwise reach its tally of %d, as no missing ship is longer than %d",
			s.Line.name(p.Variant), p.tally(s.Line), s.Size)
	case MustGrow:
		return fmt.Sprintf("every way to finish the ship at %s agrees on that", p.run(s.From))
	case FewPlaces:
		return "otherwise " + wordNoRoom(s.Size)
	case NoShipFits:
		return "no missing ship fits there"
	case Contradiction:
		return fmt.Sprintf("if not, then %s%s", wordSteps(len(s.Chain)), p.wordBreach(s.Breach))
	case Exhaustion:
		return "every way to go on from the opposite fails"
	}
	return s.Reason.String()
}

func wordSteps(n int) string {
	switch n {
	case 0:
		return ""
	case 1:
		return "after one step "
	}
	return fmt.Sprintf("after %d steps ", n)
}

func wordNoRoom(size int) string { return fmt.Sprintf("a %d-deck ship has no room", size) }

func (p Puzzle) wordBreach(b Breach) string {
	switch b.Fault {
	case AgainstHint:
		return fmt.Sprintf("the grid does not suit what %s shows", p.list(b.Cells))
	case Touching:
		return fmt.Sprintf("%s touch at a corner", p.list(b.Cells))
	case OverTally:
		return fmt.Sprintf("%s has more ship cells than its tally of %d", b.Line.name(p.Variant), p.tally(b.Line))
	case UnderTally:
		return fmt.Sprintf("%s cannot reach its tally of %d", b.Line.name(p.Variant), p.tally(b.Line))
	case NotInFleet:
		return fmt.Sprintf("the fleet has no ship left for %s", p.run(b.Cells))
	case NoRoom:
		return wordNoRoom(b.Size)
	case DeadEnd:
		return "no rule is broken yet, but the grid cannot be finished"
	}
	return b.Fault.String()
}

func (p Puzzle) wordMistake(m *Mistake) string {
	return p.are(m.Wrong, "wrong") + ": " + p.wordBreach(m.Breach)
}
