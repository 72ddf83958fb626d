package tactics

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Judge says about how many shots a move saves, so that abilities can be compared
// with each other and with the turn's shots.
type Judge struct {
	*Survey
	finds []find
	on    [][]int32 // by cell, the finds that a hit there would make
	plans int
	heard []seabattle.Reading // those that still hold
}

// find is a fresh spot.
type find struct {
	chance, saves float64
	met           int // the last plan that met it
}

// NewJudge must come before [Survey.Targets], which uses the survey up.
func NewJudge(s *Survey, chart *seabattle.Chart) *Judge {
	frozen := *s
	frozen.cells = slices.Clone(s.cells)
	j := &Judge{Survey: &frozen, on: make([][]int32, len(s.cells))}
	for e := range chart.Events() {
		if e.Kind == seabattle.Counted {
			j.heard = append(j.heard, e.Reading)
		}
		if e.Kind == seabattle.Flew {
			j.heard = nil
		}
	}
	for _, hunt := range s.searches() {
		for _, at := range hunt.spots {
			for _, c := range at.cells {
				j.on[c] = append(j.on[c], int32(len(j.finds)))
			}
			j.finds = append(j.finds, find{chance: at.chance, saves: hunt.found})
		}
	}
	return j
}

// Fire is the worth of firing at some cells: a shot for each hit, and more for each ship found.
func (j *Judge) Fire(cells []seabattle.Coord, untilHit bool) (shots float64) {
	j.plans++
	reached := 1.0
	for _, at := range cells {
		c := j.Cell(geom.Point(at))
		worth, stops := j.cells[c].hit-minePenalty*j.cells[c].mine, j.cells[c].wounded+j.cells[c].body
		for _, i := range j.on[c] {
			if f := &j.finds[i]; f.met != j.plans {
				f.met, worth, stops = j.plans, worth+f.chance*f.saves, stops+f.chance
			} else if untilHit {
				worth -= f.chance // it would have stopped there
			}
		}
		if shots += reached * worth; untilHit {
			reached *= max(0, 1-stops)
		}
	}
	return shots
}

// HitChance is the chance that a shot at a cell hits.
func (j *Judge) HitChance(at seabattle.Coord) float64 {
	c := &j.cells[j.Cell(geom.Point(at))]
	return min(1, c.hit+c.body)
}

// Tells is what shots at some cells tell, in nats.
func (j *Judge) Tells(cells []seabattle.Coord) (nats float64) {
	for _, at := range cells {
		nats += entropy(j.HitChance(at), 1-j.HitChance(at))
	}
	return nats
}

// Ask is what the answers to some questions tell, in nats.
func (j *Judge) Ask(questions []seabattle.Question) (nats float64) {
	for _, q := range questions {
		if j.answered(q) {
			continue
		}
		class, named := j.numbers[q.Class]
		if !named {
			class = anyClass
		}
		counts := j.counts(question{cells: j.Cells(q.Cells), class: class})
		if q.YesNo {
			counts = []float64{counts[0], 1 - counts[0]}
		}
		nats += entropy(counts...)
	}
	return nats
}

// answered reports whether the chart holds a question's answer. Counting would
// not notice, since it takes the pieces to stand independently.
func (j *Judge) answered(q seabattle.Question) bool {
	return slices.ContainsFunc(j.heard, func(r seabattle.Reading) bool {
		return r.Class == q.Class && (q.YesNo || !r.YesNo) && slices.Equal(r.Cells, q.Cells)
	})
}
