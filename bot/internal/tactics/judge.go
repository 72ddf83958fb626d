package tactics

import (
	"cmp"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Judge says about how many shots a move saves, so that abilities can be compared
// with each other and with the turn's shots.
type Judge struct {
	*Survey
	finds    []find
	on       [][]int32 // by cell, the finds that a hit there would make
	plans    int
	readings []seabattle.Reading // those that still hold
	points   []float64           // by cell, if the survey goes for points
}

// find is a fresh spot.
type find struct {
	chance, saves float64
	met           int // the last plan that met it
}

// NewJudge must come before [Survey.Targets], which uses the survey up.
func NewJudge(s *Survey, chart *seabattle.Chart) *Judge {
	j := &Judge{Survey: s.clone(), on: make([][]int32, len(s.cells))}
	if s.goal != nil {
		j.points = s.byPoints()
	}
	for e := range chart.Events() {
		if e.Kind == seabattle.Counted {
			j.readings = append(j.readings, e.Reading)
		}
		if e.Kind == seabattle.Flew {
			j.readings = nil
		}
	}
	for _, search := range s.searches() {
		for _, at := range search.spots {
			for _, c := range at.cells {
				j.on[c] = append(j.on[c], int32(len(j.finds)))
			}
			j.finds = append(j.finds, find{chance: at.chance, saves: search.found})
		}
	}
	return j
}

// Fire is the worth of firing at some cells: a shot for each hit, and more for each ship found.
// If the survey goes for points, it is what the cells earn.
func (j *Judge) Fire(cells []seabattle.Coord, untilHit bool) (shots float64) {
	j.plans++
	reached := 1.0
	for _, at := range cells {
		c := j.Cell(geom.Point(at))
		worth := j.cells[c].hit - minePenalty*j.cells[c].mine
		stops := j.cells[c].wounded + j.cells[c].body
		for _, i := range j.on[c] {
			if f := &j.finds[i]; f.met != j.plans {
				f.met = j.plans
				worth += f.chance * f.saves
				stops += f.chance
			} else if untilHit {
				worth -= f.chance // it would have stopped there
			}
		}
		if j.points != nil {
			worth = j.points[c] - minePenalty*j.cells[c].mine
		}
		shots += reached * worth
		if untilHit {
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
		q.Class = j.spelling(q.Class)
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

// spelling gives a class's name as the variant spells it. A rule may name a
// class in any letter case.
func (j *Judge) spelling(name string) string {
	if _, exact := j.numbers[name]; exact || name == "" {
		return name
	}
	class, _ := j.Variant.Class(name)
	return cmp.Or(class.Name, name)
}

// answered reports whether the chart holds a question's answer. Counting would
// not notice, since it takes the pieces to stand independently.
func (j *Judge) answered(q seabattle.Question) bool {
	return slices.ContainsFunc(j.readings, func(r seabattle.Reading) bool {
		exactEnough := q.YesNo || !r.YesNo
		return exactEnough && r.Class == q.Class && slices.Equal(r.Cells, q.Cells)
	})
}
