package fairplay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// inquiry is the audit of one player. It reads nothing that the other vouches
// for, so no lie of the other's can count against this one.
type inquiry struct {
	v          *seabattle.Variant
	player     seabattle.Player
	reveal     *Reveal     // nil if refused
	commitment *Commitment // nil on paper

	board    *seabattle.Board
	target   *seabattle.Target // gives the true answers
	flown    int
	findings []Finding
}

func (in *inquiry) find(violation Violation, move int, cells []seabattle.Coord, detail string) {
	in.findings = append(in.findings, Finding{in.player, violation, move, cloneCells(cells), detail})
}

func (in *inquiry) hold(events []seabattle.Event) error {
	// A player vouches for what is said of their own board.
	said := slices.DeleteFunc(slices.Clone(events), func(e seabattle.Event) bool { return e.Owner() != in.player })
	if err := in.countFlights(said); err != nil {
		return err
	}
	if in.reveal == nil {
		in.find(NoReveal, 0, nil, "the board was not shown")
		in.checkOnChart(said)
		return nil
	}
	if c := in.commitment; c != nil && hashBoard(c.ID, c.Rules, in.reveal) != c.Board {
		in.find(AlteredBoard, 0, nil, "the board shown is not the one committed to")
	}
	if err := in.setUp(); err != nil || in.target == nil {
		return err
	}
	// After one falsehood the rest may only follow from it, so the first is named.
	before := len(in.findings)
	for i := 0; i < len(said) && len(in.findings) == before; i++ {
		if err := in.check(&said[i]); err != nil {
			return err
		}
	}
	return nil
}

// countFlights is an error if the transcript has lost a flight. A peer may well
// reveal one more than was heard: it crossed with the end of the game.
func (in *inquiry) countFlights(said []seabattle.Event) error {
	heard := 0
	for _, e := range said {
		if e.Kind == seabattle.Flew {
			heard++
		}
	}
	switch {
	case in.commitment != nil && len(in.commitment.Flights) != heard:
		return refuse(seabattle.ErrArgument, "the events have %d flights, and the commitments %d", heard, len(in.commitment.Flights))
	case in.commitment == nil && in.reveal != nil && len(in.reveal.Flights) > heard:
		return refuse(seabattle.ErrArgument, "the events have %d flights, and the reveal %d", heard, len(in.reveal.Flights))
	}
	return nil
}

// setUp places the revealed pieces, and leaves target nil if they are illegal.
func (in *inquiry) setUp() (err error) {
	in.board = seabattle.NewBoard(in.v)
	illegal := in.placeNamed()
	for _, p := range in.reveal.Pieces {
		if p.Class != "" || illegal != nil {
			continue
		}
		if p.Class, err = in.classBySize(p.Cells); err != nil {
			return err
		}
		illegal = in.board.Place(p.Class, p.Cells...)
	}
	if illegal == nil {
		in.target, illegal = seabattle.NewTarget(in.board)
	}
	return in.findIllegal(0, illegal)
}

func (in *inquiry) placeNamed() error {
	for _, p := range in.reveal.Pieces {
		if p.Class == "" && in.commitment == nil {
			continue
		}
		if p.Class == "" {
			return errors.New("a piece has no class")
		}
		if err := in.board.Place(p.Class, p.Cells...); err != nil {
			return err
		}
	}
	return nil
}

// classBySize names the one missing class that has as many cells, if any. A
// guess among several could make a true answer look false.
func (in *inquiry) classBySize(cells []seabattle.Coord) (string, error) {
	fits := slices.DeleteFunc(in.board.Missing(), func(c seabattle.Class) bool { return c.Size != len(cells) })
	switch len(fits) {
	case 0:
		return "", nil
	case 1:
		return fits[0].Name, nil
	}
	return "", refuse(seabattle.ErrArgument, "the piece at %s could be a %q or a %q: give its class", in.spell(cells), fits[0].Name, fits[1].Name)
}

// findIllegal blames a placement that was refused, if it was the player's fault.
func (in *inquiry) findIllegal(move int, refusal error) error {
	if refusal == nil || errors.Is(refusal, seabattle.ErrCustomRule) {
		return refusal
	}
	in.find(IllegalBoard, move, cellsAtFault(refusal), refusal.Error())
	return nil
}

func (in *inquiry) check(e *seabattle.Event) error {
	switch e.Kind {
	case seabattle.Disclosed:
		if d := e.Disclosure; in.target.Disclose(d) != nil {
			at := []seabattle.Coord{d.At}
			in.find(FalseDisclosure, e.Seq, at, fmt.Sprintf("%s held no %v that was yet to be hit or disclosed", in.spell(at), d.Of))
		}
		return nil
	case seabattle.Flew:
		return in.checkFlight(e.Seq, e.Flight)
	}
	return in.checkAnswer(e.Seq, e.Shot)
}

func (in *inquiry) checkAnswer(move int, said seabattle.Shot) error {
	truth, err := in.target.Fire(said.At)
	if err != nil {
		return err
	}
	// A peer must tell all: a submarine passed off as a plain boat fires no dying shot.
	if in.commitment == nil {
		truth = in.asFullyAs(said, truth)
	}
	if said.Result != truth.Result || said.Class != truth.Class || !slices.Equal(inReadingOrder(said.Wreck), truth.Wreck) {
		at := []seabattle.Coord{said.At}
		in.find(FalseAnswer, move, at, fmt.Sprintf("the answer at %s was %s, and the truth is %s", in.spell(at), in.describe(said), in.describe(truth)))
	}
	return nil
}

// asFullyAs makes the truth tell as much as an answer on paper did, be that
// less or more than the variant asks.
func (in *inquiry) asFullyAs(said, truth seabattle.Shot) seabattle.Shot {
	piece, _ := in.board.PieceAt(said.At)
	if class, _ := in.v.Class(truth.Class); class.Moves {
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

func (in *inquiry) checkFlight(move int, said seabattle.Flight) error {
	if in.flown++; in.flown > len(in.reveal.Flights) {
		in.find(NoReveal, move, nil, fmt.Sprintf("flight %d was not shown", in.flown))
		return nil
	}
	flight, c := in.reveal.Flights[in.flown-1], in.commitment
	if c != nil && hashFlight(c.ID, in.flown, flight) != c.Flights[in.flown-1] {
		in.find(AlteredBoard, move, flight.To, fmt.Sprintf("flight %d as shown is not the one committed to", in.flown))
		return nil
	}
	truth, err := in.target.Relocate(said.Class, flight.To...)
	if err != nil {
		return in.findIllegal(move, err)
	}
	// On paper, what a flight voids may go without saying.
	if voided := inReadingOrder(said.Voided); (c != nil || voided != nil) && !slices.Equal(voided, truth.Voided) {
		in.find(FalseDisclosure, move, voided, fmt.Sprintf("the flight was said to void [%s], and it voids [%s]", in.spell(voided), in.spell(truth.Voided)))
	}
	return nil
}

// checkOnChart finds, with no board to go by, where a player's words first fit
// no legal one. Bare answers tell too little for that.
func (in *inquiry) checkOnChart(said []seabattle.Event) {
	if in.commitment == nil {
		return
	}
	chart := seabattle.NewChart(in.v)
	for _, e := range said {
		var err error
		violation := FalseDisclosure
		switch e.Kind {
		case seabattle.Disclosed:
			err = chart.NoteDisclosure(e.Disclosure)
		case seabattle.Flew:
			err = chart.NoteFlight(e.Flight)
		default:
			violation, err = FalseAnswer, chart.Note(e.Shot)
		}
		if err != nil {
			in.find(violation, e.Seq, cellsAtFault(err), err.Error())
			return
		}
	}
}

func (in *inquiry) describe(s seabattle.Shot) string {
	text := s.Result.String()
	if s.Class != "" {
		text += fmt.Sprintf(" %q", s.Class)
	}
	if len(s.Wreck) > 0 {
		text += " [" + in.spell(s.Wreck) + "]"
	}
	return text
}

// spell writes cells in the players' own letters.
func (in *inquiry) spell(cells []seabattle.Coord) string {
	return in.v.Scheme().FormatCoords(cells...)
}
