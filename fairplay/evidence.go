package fairplay

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// unsettled is what was said in a move that is not whole. A Side drops that
// when the game is broken off, but the audit must hear it.
type unsettled struct {
	events []seabattle.Event
	shots  int // the mover's own; any more that are answered are return fire
}

// note adds a message of move seq.
func (u *unsettled) note(m *seabattle.Message, seq int) {
	if m.Action == seabattle.Shoot {
		u.shots = len(m.Cells)
	}
	for _, shot := range m.Answers {
		kind := seabattle.Fired
		if len(u.events) >= u.shots {
			kind = seabattle.FiredBack
		}
		u.events = append(u.events, seabattle.Event{Seq: seq, Kind: kind, Player: m.From.Opponent(), Shot: shot})
	}
}

// noteLie adds a message that the Side refused at the given turn.
func (u *unsettled) noteLie(m *seabattle.Message, turn seabattle.Turn) {
	e := seabattle.Event{Seq: turn.Seq, Player: m.From}
	switch m.Action {
	case seabattle.Disclose:
		e.Kind, e.Disclosure = seabattle.Disclosed, seabattle.Disclosure{At: m.Cells[0], Of: turn.Secret}
	case seabattle.Relocate:
		e.Kind, e.Flight = seabattle.Flew, seabattle.Flight{Class: turn.Class, Voided: m.Voided}
	default:
		u.note(m, turn.Seq)
		return
	}
	u.events = append(u.events, e)
}

// copies yields the events, sharing nothing with them.
func (u *unsettled) copies(yield func(seabattle.Event) bool) {
	for _, e := range u.events {
		if e.Shot.Wreck, e.Flight.Voided = cloneCells(e.Shot.Wreck), cloneCells(e.Flight.Voided); !yield(e) {
			return
		}
	}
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
			t.Events = slices.AppendSeq(t.Events, p.unsettled.copies)
		}
		e.Flight.To = nil // not said aloud
		t.Events = append(t.Events, e)
	}
	first, second := p.own, p.other
	if p.Player() == seabattle.Second {
		first, second = second, first
	}
	first.Flights, second.Flights = slices.Clone(first.Flights), slices.Clone(second.Flights)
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
