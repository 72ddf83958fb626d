package fairplay

import (
	"errors"
	"slices"
	"sort"

	"github.com/seabattle/seabattle"
)

// falseStatements lists what is said in a message that the Side refused as false,
// up to the statement that contradicts the chart. It cuts the message to match:
// the Side read no further, and nonsense there must not spoil the transcript.
func (p *Peer) falseStatements(m *seabattle.Message) []seabattle.Event {
	turn := p.side.Turn()
	switch m.Action {
	case seabattle.Disclose:
		said := seabattle.Disclosure{At: m.Cells[0], Of: turn.Secret}
		return []seabattle.Event{{Seq: turn.Seq, Kind: seabattle.Disclosed, Player: m.From, Disclosure: said}}
	case seabattle.Relocate:
		said := seabattle.Flight{Class: turn.Class, Voided: m.Voided}
		return []seabattle.Event{{Seq: turn.Seq, Kind: seabattle.Flew, Player: m.From, Flight: said}}
	default:
		p.cutAfterFalsehood(m)
		return p.answersAsEvents(m, turn.Seq)
	}
}

// cutAfterFalsehood keeps only as many answers and readings as the Side must read
// to find the message false.
func (p *Peer) cutAfterFalsehood(m *seabattle.Message) {
	answers := sort.Search(len(m.Answers), func(n int) bool {
		shorter := *m
		shorter.Answers = m.Answers[:n]
		return p.isStillFalse(shorter)
	})
	m.Answers = m.Answers[:answers]
	readings := sort.Search(len(m.Readings), func(n int) bool {
		shorter := *m
		shorter.Readings = m.Readings[:n]
		return p.isStillFalse(shorter)
	})
	m.Readings = m.Readings[:readings]
}

// isStillFalse tries a part of a false message. That never changes the Side,
// which refuses the part either as false or as incomplete.
func (p *Peer) isStillFalse(part seabattle.Message) bool {
	_, _, err := p.side.Receive(part)
	return errors.Is(err, seabattle.ErrContradiction)
}

func (p *Peer) answersAsEvents(m *seabattle.Message, seq int) (events []seabattle.Event) {
	shooter := p.Player()
	awaited, _ := p.side.Prompt()
	for _, shot := range m.Answers {
		events = append(events, seabattle.Event{Seq: seq, Kind: awaited.Kind, Player: shooter, Shot: shot})
	}
	for _, reading := range m.Readings {
		events = append(events, seabattle.Event{Seq: seq, Kind: seabattle.Counted, Player: shooter, Reading: reading})
	}
	for _, class := range m.Sunk {
		sinking := seabattle.Event{Seq: seq, Kind: seabattle.Sank, Player: shooter, Class: class}
		if checkEvent(p.Variant(), &sinking) == nil {
			events = append(events, sinking)
		}
	}
	return events
}

// Transcript returns everything that [Audit] needs. You can store it, or use it to show the other
// player's board. The error is ErrNotOver if the peer is not Finished, or if the other side never
// sent its commitment.
func (p *Peer) Transcript() (Transcript, error) {
	if err := p.usable(); err != nil {
		return Transcript{}, err
	}
	switch {
	case p.Stage() != Finished:
		return Transcript{}, refuse(seabattle.ErrNotOver, "the game is not finished: its stage is %q", p.Stage())
	case p.side == nil:
		return Transcript{}, refuse(seabattle.ErrNotOver, neverBegan)
	}
	first, second := p.own, p.other
	if p.Player() == seabattle.Second {
		first, second = second, first
	}
	events := p.eventsSaidAloud()
	return Transcript{
		Events:      events,
		First:       first.reveal.clone(),
		Second:      second.reveal.clone(),
		Commitments: []Commitment{first.withFlightsIn(events), second.withFlightsIn(events)},
	}, nil
}

// eventsSaidAloud includes those of a move that the end of the game interrupted.
func (p *Peer) eventsSaidAloud() (events []seabattle.Event) {
	for e := range p.side.View().Events() {
		if e.Kind == seabattle.Ended {
			for _, said := range p.interrupted {
				events = append(events, cloneEvent(said))
			}
		}
		e.Flight = saidAloud(e.Flight)
		events = append(events, e)
	}
	return events
}

// withFlightsIn returns a copy with only the flights that the events have. A
// resignation that crossed the last move takes that move back, even a flight.
func (c Commitment) withFlightsIn(events []seabattle.Event) Commitment {
	flown := countFlights(saidBy(c.Player, events))
	c.Flights = slices.Clone(c.Flights[:flown])
	return c
}

const neverBegan = "the game never began"

// Audit calls [Audit] on the peer's transcript. The error is ErrNotOver if the peer is not
// Finished. If the other side never sent its commitment, the game is void and there are no
// findings.
func (p *Peer) Audit() (Ruling, error) {
	if p.usable() == nil && p.stopped && p.side == nil {
		return void(neverBegan, nil), nil
	}
	t, err := p.Transcript()
	if err != nil {
		return Ruling{}, err
	}
	return Audit(p.Variant(), t)
}
