package fairplay

import (
	"errors"
	"slices"
	"sort"

	"github.com/seabattle/seabattle"
)

// falseStatements lists what a message that the Side found plainly false says, up
// to the statement that contradicts the chart, and cuts the message to match. The
// Side read no further, and nonsense there must not spoil the transcript.
func (p *Peer) falseStatements(m *seabattle.Message) (events []seabattle.Event) {
	turn := p.side.Turn()
	if m.Action == seabattle.Disclose {
		return []seabattle.Event{{Seq: turn.Seq, Kind: seabattle.Disclosed, Player: m.From, Disclosure: seabattle.Disclosure{At: m.Cells[0], Of: turn.Secret}}}
	}
	if m.Action == seabattle.Relocate {
		return []seabattle.Event{{Seq: turn.Seq, Kind: seabattle.Flew, Player: m.From, Flight: seabattle.Flight{Class: turn.Class, Voided: m.Voided}}}
	}
	m.Answers = m.Answers[:p.shortestFalse(len(m.Answers), *m, func(m *seabattle.Message, n int) { m.Answers = m.Answers[:n] })]
	m.Readings = m.Readings[:p.shortestFalse(len(m.Readings), *m, func(m *seabattle.Message, n int) { m.Readings = m.Readings[:n] })]
	awaited, _ := p.side.Prompt()
	for _, shot := range m.Answers {
		events = append(events, seabattle.Event{Seq: turn.Seq, Kind: awaited.Kind, Player: p.Player(), Shot: shot})
	}
	for _, reading := range m.Readings {
		events = append(events, seabattle.Event{Seq: turn.Seq, Kind: seabattle.Counted, Player: p.Player(), Reading: reading})
	}
	for _, class := range m.Sunk {
		if e := (seabattle.Event{Seq: turn.Seq, Kind: seabattle.Sank, Player: p.Player(), Class: class}); checkEvent(p.Variant(), &e) == nil {
			events = append(events, e)
		}
	}
	return events
}

// shortestFalse is how much of a list in a false message the Side has to read to
// find it false. With less, it refuses the message as incomplete, so no try changes it.
func (p *Peer) shortestFalse(length int, m seabattle.Message, cut func(m *seabattle.Message, n int)) int {
	return sort.Search(length, func(n int) bool {
		shorter := m
		cut(&shorter, n)
		_, _, err := p.side.Receive(shorter)
		return errors.Is(err, seabattle.ErrContradiction)
	})
}

func cloneEvent(e seabattle.Event) seabattle.Event {
	e.Cells, e.Reading.Cells = cloneCells(e.Cells), cloneCells(e.Reading.Cells)
	e.Shot.Wreck, e.Flight.Voided = cloneCells(e.Shot.Wreck), cloneCells(e.Flight.Voided)
	if e.Reading.Miss != nil {
		at := *e.Reading.Miss
		e.Reading.Miss = &at
	}
	return e
}

// Transcript returns all that [Audit] needs, to keep or to show the other's
// board from. It fails with ErrNotOver until the peer is Finished, and for good
// if the other side never committed.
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
	var t Transcript
	for e := range p.side.View().Events() {
		if e.Kind == seabattle.Ended {
			for _, said := range p.brokenOff {
				t.Events = append(t.Events, cloneEvent(said))
			}
		}
		e.Flight.To = nil // not said aloud
		t.Events = append(t.Events, e)
	}
	first, second := p.own, p.other
	if p.Player() == seabattle.Second {
		first, second = second, first
	}
	for _, c := range []*Commitment{&first.Commitment, &second.Commitment} {
		// A resignation that crossed the last move takes it back, though it be a flight.
		c.Flights = slices.Clone(c.Flights[:countFlights(saidBy(c.Player, t.Events))])
	}
	t.First, t.Second = first.reveal.clone(), second.reveal.clone()
	t.Commitments = []Commitment{first.Commitment, second.Commitment}
	return t, nil
}

const neverBegan = "the game never began"

// Audit judges the game, as [Audit] does its transcript. It fails with
// ErrNotOver until the peer is Finished. If the other side never committed, the
// game is void and nobody is blamed.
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
