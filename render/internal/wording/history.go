package wording

import (
	"iter"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// PlayedTurn is the events of one turn, with all that its moves caused.
type PlayedTurn struct {
	Player  seabattle.Player
	Events  []seabattle.Event // never empty
	HasMove bool              // false for a turn that had to be missed

	// LosesExtraShot is true if the player earned another shot, and had to go without it.
	LosesExtraShot bool
}

// SplitTurns divides events into turns.
func SplitTurns(events iter.Seq[seabattle.Event]) []PlayedTurn {
	var turns []PlayedTurn
	lastSeq := 0
	for e := range events {
		if len(turns) == 0 || takesTurn(e) && e.Player != turns[len(turns)-1].Player {
			turns = append(turns, PlayedTurn{Player: e.Player})
		}
		turn := &turns[len(turns)-1]
		turn.Events = append(turn.Events, e)
		switch {
		case takesTurn(e) && e.Seq != lastSeq:
			turn.HasMove = true
		case e.Kind == seabattle.MissedTurn && turn.HasMove:
			turn.LosesExtraShot = true
		}
		lastSeq = e.Seq
	}
	return turns
}

// takesTurn reports whether an event can happen only in its player's own turn.
func takesTurn(e seabattle.Event) bool {
	return e.Kind == seabattle.Fired || e.Kind == seabattle.Used || e.Kind == seabattle.MissedTurn
}

// CellsOn lists the cells of owner's board that the turn was about, each once, in order.
func (t PlayedTurn) CellsOn(owner seabattle.Player) []seabattle.Coord {
	var cells []seabattle.Coord
	seen := map[seabattle.Coord]bool{}
	for _, e := range t.Events {
		for _, c := range cellsOf(e) {
			if e.Owner() == owner && !seen[c] {
				seen[c] = true
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func cellsOf(e seabattle.Event) []seabattle.Coord {
	switch {
	case e.Kind == seabattle.Fired, e.Kind == seabattle.FiredBack:
		return []seabattle.Coord{e.Shot.At}
	case e.Kind == seabattle.Disclosed:
		return []seabattle.Coord{e.Disclosure.At}
	case e.Kind == seabattle.Counted && e.Reading.Miss == nil:
		return e.Reading.Cells
	}
	return nil
}

func ofKind(events []seabattle.Event, kind seabattle.EventKind) []seabattle.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e seabattle.Event) bool { return e.Kind != kind })
}

// asksAbout reports whether a cell is among those of a reading, which are sorted.
func asksAbout(r seabattle.Reading, c seabattle.Coord) bool {
	_, found := slices.BinarySearchFunc(r.Cells, c, geom.Compare)
	return found
}
