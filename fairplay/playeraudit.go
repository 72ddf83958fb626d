package fairplay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// playerAudit is the audit of one player. It reads nothing that the other vouches
// for, so no lie of the other's can count against this one.
type playerAudit struct {
	v          *seabattle.Variant // of this player's board
	player     seabattle.Player
	reveal     *Reveal     // nil if refused
	commitment *Commitment // nil on paper

	shown    *shownBoard // nil unless a legal board was revealed
	flown    int
	findings []Finding
}

func (a *playerAudit) find(violation Violation, move int, cells []seabattle.Coord, detail string) {
	a.findings = append(a.findings, Finding{a.player, violation, move, cloneCells(cells), detail})
}

func (a *playerAudit) run(events []seabattle.Event) error {
	said := saidBy(a.player, events)
	if err := a.countFlights(said); err != nil {
		return err
	}
	if a.reveal == nil {
		a.find(NoReveal, 0, nil, "the board was not shown")
		a.checkOnChart(said)
		return nil
	}
	if c := a.commitment; c != nil && hashBoard(c.ID, c.Rules, a.reveal) != c.Board {
		a.find(AlteredBoard, 0, nil, "the board shown is not the one committed to")
	}
	if err := a.placeBoard(); err != nil || a.shown == nil {
		return err
	}
	return a.checkOnBoard(said)
}

// countFlights is an error if the transcript has lost a flight. A peer may well
// reveal one more than was heard: it crossed with the end of the game.
func (a *playerAudit) countFlights(said []seabattle.Event) error {
	switch heard := countFlights(said); {
	case a.commitment != nil && len(a.commitment.Flights) != heard:
		return refuse(seabattle.ErrArgument, "the events have %d flights, and the commitments %d", heard, len(a.commitment.Flights))
	case a.commitment == nil && a.reveal != nil && len(a.reveal.Flights) > heard:
		return refuse(seabattle.ErrArgument, "the events have %d flights, and the reveal %d", heard, len(a.reveal.Flights))
	}
	return nil
}

func countFlights(events []seabattle.Event) (n int) {
	for _, e := range events {
		if e.Kind == seabattle.Flew {
			n++
		}
	}
	return n
}

// placeBoard places the revealed pieces, and leaves shown nil if they are illegal.
func (a *playerAudit) placeBoard() (err error) {
	board := seabattle.NewBoard(a.v)
	illegal := a.placeNamed(board)
	for _, p := range a.reveal.Pieces {
		if p.Class != "" || illegal != nil {
			continue
		}
		if p.Class, err = a.classBySize(board, p.Cells); err != nil {
			return err
		}
		illegal = board.Place(p.Class, p.Cells...)
	}
	if illegal == nil {
		a.shown, illegal = newShownBoard(board, a.detail())
	}
	return a.findIllegal(0, illegal)
}

func (a *playerAudit) detail() detail {
	if a.commitment == nil {
		return bare
	}
	return exact
}

func (a *playerAudit) placeNamed(board *seabattle.Board) error {
	for _, p := range a.reveal.Pieces {
		if p.Class == "" && a.commitment == nil {
			continue
		}
		if p.Class == "" {
			return errors.New("a piece has no class")
		}
		if err := board.Place(p.Class, p.Cells...); err != nil {
			return err
		}
	}
	return nil
}

// classBySize names the one missing class that has as many cells, if any. A
// guess among several could make a true answer look false.
func (a *playerAudit) classBySize(board *seabattle.Board, cells []seabattle.Coord) (string, error) {
	fits := slices.DeleteFunc(board.Missing(), func(c seabattle.Class) bool { return c.Size != len(cells) })
	switch len(fits) {
	case 0:
		return "", nil
	case 1:
		return fits[0].Name, nil
	}
	return "", refuse(seabattle.ErrArgument, "the piece at %s could be a %q or a %q: give its class", a.formatCells(cells...), fits[0].Name, fits[1].Name)
}

// findIllegal blames a placement that was refused, if it was the player's fault.
func (a *playerAudit) findIllegal(move int, refusal error) error {
	if refusal == nil || errors.Is(refusal, seabattle.ErrCustomRule) {
		return refusal
	}
	a.find(IllegalBoard, move, cellsAtFault(refusal), refusal.Error())
	return nil
}

// checkOnBoard finds the first falsehood. The rest may only follow from it.
func (a *playerAudit) checkOnBoard(said []seabattle.Event) error {
	for _, e := range said {
		if e.Kind == seabattle.Flew && (len(a.shown.endMove()) > 0 || !a.openFlight(&e)) {
			break
		}
		switch err := a.shown.check(e); {
		case err != nil && e.Kind == seabattle.Flew:
			return a.findIllegal(e.Seq, err)
		case err != nil:
			return err
		}
		if len(a.shown.falsehoods) > 0 {
			break
		}
	}
	if falsehoods := a.shown.endMove(); len(falsehoods) > 0 {
		return a.findFalsehood(falsehoods[0])
	}
	return nil
}

// openFlight sets where the next flight went, and reports whether the reveal shows that.
func (a *playerAudit) openFlight(e *seabattle.Event) bool {
	if a.flown++; a.flown > len(a.reveal.Flights) {
		a.find(NoReveal, e.Seq, nil, fmt.Sprintf("flight %d was not shown", a.flown))
		return false
	}
	flight, c := a.reveal.Flights[a.flown-1], a.commitment
	if c != nil && hashFlight(c.ID, a.flown, flight) != c.Flights[a.flown-1] {
		a.find(AlteredBoard, e.Seq, flight.To, fmt.Sprintf("flight %d as shown is not the one committed to", a.flown))
		return false
	}
	e.Flight.To = flight.To
	return true
}

func (a *playerAudit) findFalsehood(f Falsehood) error {
	said, truth := f.Said, f.Truth
	kind := cmp.Or(said.Kind, truth.Kind)
	var cells []seabattle.Coord
	var detail string
	switch kind {
	case seabattle.Fired, seabattle.FiredBack:
		cells = append(cells, said.Shot.At)
		detail = fmt.Sprintf("the answer at %s was %s, and the truth is %s", a.formatCells(cells...), a.describe(said.Shot), a.describe(truth.Shot))
	case seabattle.Counted:
		cells = said.Reading.Cells
		detail = fmt.Sprintf("the reading of %s was %s, and the truth is %s", a.formatCells(cells...), describeCount(said.Reading), describeCount(truth.Reading))
	case seabattle.Sank:
		if detail = fmt.Sprintf("a %q was said to sink, and none did", said.Class); said.Kind == 0 {
			detail = fmt.Sprintf("a %q sank, and that was not said", truth.Class)
		}
	case seabattle.Disclosed:
		cells = append(cells, said.Disclosure.At)
		detail = fmt.Sprintf("%s held no %v that was yet to be hit or disclosed", a.formatCells(cells...), said.Disclosure.Of)
	case seabattle.Flew:
		cells = inReadingOrder(said.Flight.Voided)
		detail = fmt.Sprintf("the flight was said to void [%s], and it voids [%s]", a.formatCells(cells...), a.formatCells(truth.Flight.Voided...))
	default:
		return errUnknownEvent(kind)
	}
	a.find(violationOf(kind), cmp.Or(said.Seq, truth.Seq), cells, detail)
	return nil
}

func violationOf(kind seabattle.EventKind) Violation {
	if kind == seabattle.Disclosed || kind == seabattle.Flew {
		return FalseDisclosure
	}
	return FalseAnswer
}

// checkOnChart finds, with no board to go by, where a peer's words first fit no
// legal one. Bare answers tell too little for that.
func (a *playerAudit) checkOnChart(said []seabattle.Event) {
	if a.commitment == nil {
		return
	}
	chart := seabattle.NewChart(a.v)
	for _, e := range said {
		if err := chart.NoteEvent(e); err != nil {
			a.find(violationOf(e.Kind), e.Seq, cellsAtFault(err), err.Error())
			return
		}
	}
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

func describeCount(r seabattle.Reading) string {
	text := fmt.Sprint(r.Count)
	if r.YesNo {
		text = map[bool]string{false: "no", true: "yes"}[r.Count > 0]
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
