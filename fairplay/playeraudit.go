package fairplay

import (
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
	if err := a.checkFlightCount(said); err != nil {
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

// placeBoard places the revealed pieces, and leaves shown nil if they are illegal.
func (a *playerAudit) placeBoard() error {
	board := seabattle.NewBoard(a.v)
	if illegal := a.placeNamed(board); illegal != nil {
		return a.findIllegal(0, illegal)
	}
	for _, p := range a.reveal.Pieces {
		if p.Class != "" {
			continue
		}
		class, err := a.classBySize(board, p.Cells)
		if err != nil {
			return err
		}
		if illegal := board.Place(class, p.Cells...); illegal != nil {
			return a.findIllegal(0, illegal)
		}
	}
	shown, illegal := newShownBoard(board, a.detail())
	a.shown = shown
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
	return "", refuse(seabattle.ErrArgument, "the piece at %s could be a %q or a %q: give its class",
		a.formatCells(cells...), fits[0].Name, fits[1].Name)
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
		var flight Flight
		if e.Kind == seabattle.Flew {
			if falsehoods := a.shown.endMove(); len(falsehoods) > 0 {
				break
			}
			var shown bool
			flight, shown = a.nextFlight(e.Seq)
			if !shown {
				break
			}
		}
		if a.commitment == nil && isShipMove(e) && (flight.From == nil) != (len(flight.To) == 0) {
			return refuse(seabattle.ErrArgument, "flight %d needs both From and To, or neither for a stay", a.flown)
		}
		switch err := a.shown.check(e, flight.moveCells()); {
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

// checkFlightCount is an error if the transcript has lost a flight. A peer may
// reveal one more than was heard: it crossed with the end of the game.
func (a *playerAudit) checkFlightCount(said []seabattle.Event) error {
	const mismatch = "the events have %d flights, and the %s %d"
	switch heard := countFlights(said); {
	case a.commitment != nil && len(a.commitment.Flights) != heard:
		return refuse(seabattle.ErrArgument, mismatch, heard, "commitments", len(a.commitment.Flights))
	case a.commitment == nil && a.reveal != nil && len(a.reveal.Flights) > heard:
		return refuse(seabattle.ErrArgument, mismatch, heard, "reveal", len(a.reveal.Flights))
	}
	return nil
}

// nextFlight is the next flight, if the reveal shows it. If not, that is a finding.
func (a *playerAudit) nextFlight(move int) (flight Flight, shown bool) {
	a.flown++
	if a.flown > len(a.reveal.Flights) {
		a.find(NoReveal, move, nil, fmt.Sprintf("flight %d was not shown", a.flown))
		return Flight{}, false
	}
	flight = a.reveal.Flights[a.flown-1]
	if c := a.commitment; c != nil && hashFlight(c.ID, a.flown, flight) != c.Flights[a.flown-1] {
		a.find(AlteredBoard, move, flight.To, fmt.Sprintf("flight %d as shown is not the one committed to", a.flown))
		return Flight{}, false
	}
	return flight, true
}

// checkForfeit finds a forfeit of this player's. One for a lie adds nothing to the lie itself.
func (a *playerAudit) checkForfeit(outcome seabattle.Outcome, events []seabattle.Event) {
	forfeited := outcome.Reason == seabattle.Forfeited && outcome.Winner != a.player
	alreadyFound := outcome.Why == seabattle.FalseAnswer && a.findings != nil
	if forfeited && !alreadyFound {
		a.find(Forfeit, events[len(events)-1].Seq, nil, fmt.Sprintf("the reason given is %q", outcome.Why))
	}
}
