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
	v          *seabattle.Variant
	player     seabattle.Player
	reveal     *Reveal     // nil if refused
	commitment *Commitment // nil on paper

	board    *seabattle.Board
	target   *seabattle.Target // gives the true answers
	flown    int
	findings []Finding
}

func (a *playerAudit) find(violation Violation, move int, cells []seabattle.Coord, detail string) {
	a.findings = append(a.findings, Finding{a.player, violation, move, cloneCells(cells), detail})
}

func (a *playerAudit) run(events []seabattle.Event) error {
	// A player vouches for what is said of their own board.
	said := slices.DeleteFunc(slices.Clone(events), func(e seabattle.Event) bool { return e.Owner() != a.player })
	if err := a.countFlights(said); err != nil {
		return err
	}
	if a.reveal == nil {
		a.find(NoReveal, 0, nil, "the board was not shown")
		return a.checkOnChart(said)
	}
	if c := a.commitment; c != nil && hashBoard(c.ID, c.Rules, a.reveal) != c.Board {
		a.find(AlteredBoard, 0, nil, "the board shown is not the one committed to")
	}
	if err := a.placeBoard(); err != nil || a.target == nil {
		return err
	}
	// After one falsehood the rest may only follow from it, so the first is named.
	before := len(a.findings)
	for i := 0; i < len(said) && len(a.findings) == before; i++ {
		if err := a.check(&said[i]); err != nil {
			return err
		}
	}
	return nil
}

// countFlights is an error if the transcript has lost a flight. A peer may well
// reveal one more than was heard: it crossed with the end of the game.
func (a *playerAudit) countFlights(said []seabattle.Event) error {
	heard := 0
	for _, e := range said {
		if e.Kind == seabattle.Flew {
			heard++
		}
	}
	switch {
	case a.commitment != nil && len(a.commitment.Flights) != heard:
		return refuse(seabattle.ErrArgument, "the events have %d flights, and the commitments %d", heard, len(a.commitment.Flights))
	case a.commitment == nil && a.reveal != nil && len(a.reveal.Flights) > heard:
		return refuse(seabattle.ErrArgument, "the events have %d flights, and the reveal %d", heard, len(a.reveal.Flights))
	}
	return nil
}

// placeBoard places the revealed pieces, and leaves target nil if they are illegal.
func (a *playerAudit) placeBoard() (err error) {
	a.board = seabattle.NewBoard(a.v)
	illegal := a.placeNamed()
	for _, p := range a.reveal.Pieces {
		if p.Class != "" || illegal != nil {
			continue
		}
		if p.Class, err = a.classBySize(p.Cells); err != nil {
			return err
		}
		illegal = a.board.Place(p.Class, p.Cells...)
	}
	if illegal == nil {
		a.target, illegal = seabattle.NewTarget(a.board)
	}
	return a.findIllegal(0, illegal)
}

func (a *playerAudit) placeNamed() error {
	for _, p := range a.reveal.Pieces {
		if p.Class == "" && a.commitment == nil {
			continue
		}
		if p.Class == "" {
			return errors.New("a piece has no class")
		}
		if err := a.board.Place(p.Class, p.Cells...); err != nil {
			return err
		}
	}
	return nil
}

// classBySize names the one missing class that has as many cells, if any. A
// guess among several could make a true answer look false.
func (a *playerAudit) classBySize(cells []seabattle.Coord) (string, error) {
	fits := slices.DeleteFunc(a.board.Missing(), func(c seabattle.Class) bool { return c.Size != len(cells) })
	switch len(fits) {
	case 0:
		return "", nil
	case 1:
		return fits[0].Name, nil
	}
	return "", refuse(seabattle.ErrArgument, "the piece at %s could be a %q or a %q: give its class", a.formatCells(cells), fits[0].Name, fits[1].Name)
}

// findIllegal blames a placement that was refused, if it was the player's fault.
func (a *playerAudit) findIllegal(move int, refusal error) error {
	if refusal == nil || errors.Is(refusal, seabattle.ErrCustomRule) {
		return refusal
	}
	a.find(IllegalBoard, move, cellsAtFault(refusal), refusal.Error())
	return nil
}

func (a *playerAudit) check(e *seabattle.Event) error {
	switch e.Kind {
	case seabattle.Disclosed:
		if d := e.Disclosure; a.target.Disclose(d) != nil {
			at := []seabattle.Coord{d.At}
			a.find(FalseDisclosure, e.Seq, at, fmt.Sprintf("%s held no %v that was yet to be hit or disclosed", a.formatCells(at), d.Of))
		}
		return nil
	case seabattle.Flew:
		return a.checkFlight(e.Seq, e.Flight)
	case seabattle.Fired, seabattle.FiredBack:
		return a.checkAnswer(e.Seq, e.Shot)
	default:
		return errUnknownEvent(e.Kind)
	}
}

func (a *playerAudit) checkAnswer(move int, said seabattle.Shot) error {
	truth, err := a.target.Fire(said.At)
	if err != nil {
		return err
	}
	// A peer must tell all: a submarine passed off as a plain boat fires no dying shot.
	if a.commitment == nil {
		truth = a.withDetailOf(said, truth)
	}
	if said.Result != truth.Result || said.Class != truth.Class || !slices.Equal(inReadingOrder(said.Wreck), truth.Wreck) {
		at := []seabattle.Coord{said.At}
		a.find(FalseAnswer, move, at, fmt.Sprintf("the answer at %s was %s, and the truth is %s", a.formatCells(at), a.describe(said), a.describe(truth)))
	}
	return nil
}

// withDetailOf makes the truth tell as much as an answer on paper did, be that
// less or more than the variant asks.
func (a *playerAudit) withDetailOf(said, truth seabattle.Shot) seabattle.Shot {
	piece, _ := a.board.PieceAt(said.At)
	if class, _ := a.v.Class(truth.Class); class.Moves {
		piece = seabattle.Piece{Class: class.Name, Cells: []seabattle.Coord{said.At}}
	}
	if truth.Class, truth.Wreck = "", nil; said.Class != "" && truth.Result != seabattle.Miss {
		truth.Class = piece.Class
	}
	if len(said.Wreck) > 0 && truth.Result == seabattle.Sunk {
		truth.Wreck = piece.Cells
	}
	return truth
}

func (a *playerAudit) checkFlight(move int, said seabattle.Flight) error {
	if a.flown++; a.flown > len(a.reveal.Flights) {
		a.find(NoReveal, move, nil, fmt.Sprintf("flight %d was not shown", a.flown))
		return nil
	}
	flight, c := a.reveal.Flights[a.flown-1], a.commitment
	if c != nil && hashFlight(c.ID, a.flown, flight) != c.Flights[a.flown-1] {
		a.find(AlteredBoard, move, flight.To, fmt.Sprintf("flight %d as shown is not the one committed to", a.flown))
		return nil
	}
	truth, err := a.target.Relocate(said.Class, flight.To...)
	if err != nil {
		return a.findIllegal(move, err)
	}
	// On paper, what a flight voids may go without saying.
	if voided := inReadingOrder(said.Voided); (c != nil || voided != nil) && !slices.Equal(voided, truth.Voided) {
		a.find(FalseDisclosure, move, voided, fmt.Sprintf("the flight was said to void [%s], and it voids [%s]", a.formatCells(voided), a.formatCells(truth.Voided)))
	}
	return nil
}

// checkOnChart finds, with no board to go by, where a player's words first fit
// no legal one. Bare answers tell too little for that.
func (a *playerAudit) checkOnChart(said []seabattle.Event) error {
	if a.commitment == nil {
		return nil
	}
	chart := seabattle.NewChart(a.v)
	for _, e := range said {
		var err error
		violation := FalseDisclosure
		switch e.Kind {
		case seabattle.Disclosed:
			err = chart.NoteDisclosure(e.Disclosure)
		case seabattle.Flew:
			err = chart.NoteFlight(e.Flight)
		case seabattle.Fired, seabattle.FiredBack:
			violation, err = FalseAnswer, chart.Note(e.Shot)
		default:
			return errUnknownEvent(e.Kind)
		}
		if err != nil {
			a.find(violation, e.Seq, cellsAtFault(err), err.Error())
			break
		}
	}
	return nil
}

func (a *playerAudit) describe(s seabattle.Shot) string {
	text := s.Result.String()
	if s.Class != "" {
		text += fmt.Sprintf(" %q", s.Class)
	}
	if len(s.Wreck) > 0 {
		text += " [" + a.formatCells(s.Wreck) + "]"
	}
	return text
}

// formatCells writes cells in the players' own letters.
func (a *playerAudit) formatCells(cells []seabattle.Coord) string {
	return a.v.Scheme().FormatCoords(cells...)
}
