package seabattle

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/engine"
)

// Report is what one move brought about. It holds only what was said aloud, so
// anyone may see it, and it stays good as the game goes on.
type Report struct {
	// Four words are the most that the compiler keeps in registers. With eight, writing
	// the report out took a third of a plain shot's time.
	source *reportSource
	place  reportPlace

	// A plain shot is held here instead of in the source's log, so that it needs no
	// allocation, and Game.Reset can use the game's log again.
	shot  engine.Entry
	wreck *engine.Piece // if it was told
}

// reportPlace is which of the source's events a report holds.
type reportPlace struct {
	seq int32 // of the first move
	end int32 // if set, it holds only the move that ends here in the log; otherwise all
}

// reportSource is what reports read their events from. Its log may have room that the
// game is still filling, but the entries of a report never change.
type reportSource struct {
	v       *Variant
	log     engine.Log
	outcome *Outcome
}

// noReportSource stands in for that of a zero Report.
var noReportSource reportSource

func (r Report) from() *reportSource { return cmp.Or(r.source, &noReportSource) }

// logged is the report's part of the source's log.
func (r Report) logged() engine.Log {
	log := r.from().log
	if r.place.end == 0 {
		return log
	}
	begin := r.place.end - 1
	for !log[begin].Opens() {
		begin--
	}
	return log[begin:r.place.end].Borrowed()
}

// entries is the report as a log.
func (r Report) entries() engine.Log {
	if r.shot == 0 {
		return r.logged()
	}
	var log engine.Log
	shot := r.plainShot()
	log.Append(&shot)
	if r.source.outcome != nil {
		ended := newEvent(Ended, Nobody)
		log.Append(&ended)
	}
	return log
}

func (r Report) plainShot() engine.Event {
	shot := r.shot.Event()
	if r.wreck != nil {
		shot.Cells = r.wreck.Cells
	}
	return shot
}

// Events yields all that the move brought about, in order.
func (r Report) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		v := r.from().v
		seq := int(r.place.seq) - 1
		for e := range r.entries().Events() {
			if e.Opens {
				seq++
			}
			owner := ownerOf(e)
			event := v.For(owner).exportEvent(e)
			event.Seq = seq
			event.Player = Player(e.Player)
			event.Cause = v.For(owner.Opponent()).className(e.Cause)
			if event.Kind == Ended {
				event.Outcome = *r.source.outcome
			}
			if !yield(event) {
				return
			}
		}
	}
}

// Shots yields the mover's own shots with their answers, in order.
func (r Report) Shots() iter.Seq[Shot] {
	return func(yield func(Shot) bool) { r.yieldShots(yield) }
}

// yieldShots is apart so that Shots is inlined, and a loop over it allocates nothing.
func (r Report) yieldShots(yield func(Shot) bool) {
	v := r.from().v
	if r.shot != 0 {
		shot := r.plainShot()
		yield(v.For(ownerOf(&shot)).exportShot(&shot))
	}
	for e := range r.logged().Events() {
		if e.Kind == engine.Fired && !yield(v.For(ownerOf(e)).exportShot(e)) {
			return
		}
	}
}

// Equal reports whether two reports hold the same events.
func (r Report) Equal(other Report) bool {
	samePlace := r.place.seq == other.place.seq && sameOutcome(r.from().outcome, other.from().outcome)
	return samePlace && r.from().v.Equal(other.from().v) && slices.Equal(r.entries(), other.entries())
}

// String gives the events in a line, for a log.
func (r Report) String() string {
	var lines []string
	for e := range r.Events() {
		lines = append(lines, e.String())
	}
	return strings.Join(lines, "; ")
}

// MarshalJSON writes the events as a list, which decodes into a []Event.
func (r Report) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Event{}, r.Events()))
}
