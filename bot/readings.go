package bot

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// foundDecks are the marks of cells where a deck is or was known to be.
var foundDecks = []seabattle.Mark{
	seabattle.Wounded, seabattle.Wrecked, seabattle.Intact, seabattle.WreckedUnhit, seabattle.Vacated,
}

// followReadings fires where a reading has counted decks that are not found yet.
func (r *ruleShooter) followReadings() {
	if r.full() || !r.asks {
		return
	}
	var readings []seabattle.Reading
	for e := range r.chart.Events() {
		if e.Kind == seabattle.Counted {
			readings = append(readings, e.Reading)
		}
	}
	r.followWithheld(readings)
	best := shortlist{cells: r.spare[:0]}
	for _, reading := range readings {
		missing := reading.Count - countMarked(r.chart, reading.Cells, foundDecks...)
		open := countMarked(r.chart, reading.Cells, seabattle.Unknown, seabattle.AnswerWithheld)
		for _, at := range reading.Cells {
			if missing > 0 && r.chart.At(at).Mark == seabattle.Unknown {
				best.offer(at, 100*missing/open)
			}
		}
	}
	r.spare = best.cells
	r.takeFrom(best.cells)
}

// followWithheld looks, for each ship that salvos have hit, at the positions that
// explain every count of its class. Where counts name no class, it has nothing to go by.
func (r *ruleShooter) followWithheld(readings []seabattle.Reading) {
	cells := r.spare[:0]
	for i := range r.ships {
		s := &r.ships[i]
		ofOtherClass := func(reading seabattle.Reading) bool { return reading.Class != s.Name }
		own := slices.DeleteFunc(slices.Clone(readings), ofOtherClass)
		hit := slices.IndexFunc(own, func(reading seabattle.Reading) bool { return reading.Count > 0 })
		if hit < 0 || r.chart.PiecesLeft(s.Name) == 0 {
			continue
		}
		for _, suspect := range own[hit].Cells {
			for _, form := range s.forms {
				for _, deck := range form {
					cells = r.appendIfCounted(cells, s, own, form, geom.Sub(suspect, deck))
				}
			}
		}
	}
	r.spare = cells
	r.takeFrom(cells)
}

// appendIfCounted appends the open cells of a position, if the readings allow it.
func (r *ruleShooter) appendIfCounted(
	cells []seabattle.Coord, s *ship, readings []seabattle.Reading, form []seabattle.Coord, corner seabattle.Coord,
) []seabattle.Coord {
	before := len(cells)
	var position geom.Set
	for _, deck := range form {
		at := geom.Add(corner, deck)
		if r.open(s, at) {
			cells = append(cells, at)
		} else if mark := r.chart.At(at).Mark; mark != seabattle.AnswerWithheld && mark != seabattle.Wounded {
			return cells[:before]
		}
		position.Add(geom.Point(at))
	}
	for _, reading := range readings {
		decks := countIn(&position, reading.Cells)
		if reading.YesNo {
			decks = min(decks, 1)
		}
		tooFew := decks < reading.Count && s.Count == 1 // other ships of the class could make up the count
		if decks > reading.Count || tooFew {
			return cells[:before]
		}
	}
	return cells
}
