package engine

import (
	"iter"
	"slices"
)

// HiddenHits adds up how many decks the player's withheld shots hit, at least
// and at most. It goes only by each salvo's sinkings and the readings of exactly
// its cells, and never by deduction, since the rules of play depend on it.
func (l Log) HiddenHits(player uint8, target *Rules) (least, most int) {
	for salvo := range l.salvos(player) {
		low, high := salvo.bounds(target)
		least += low
		most += high
	}
	return least, most
}

// DamageBy counts the player's hits and sinkings that were said to be on one class.
func (l Log) DamageBy(player uint8, target *Rules, class int) (hits, sinkings int) {
	for e := range l.Events() {
		if e.Player != player || e.Class != class {
			continue
		}
		if e.onShip() {
			hits++
		}
		if e.Result == Sunk || e.Kind == Sank {
			sinkings++
		}
	}
	if target.Classes[class].Special { // its answers are never withheld
		return hits, sinkings
	}
	for salvo := range l.salvos(player) {
		hits += max(salvo.sinkings(class), salvo.counts[class].least)
	}
	return hits, sinkings
}

// salvos yields what each move said of the player's shots.
func (l Log) salvos(player uint8) iter.Seq[*blindSalvo] {
	return func(yield func(*blindSalvo) bool) {
		var salvo blindSalvo
		for e := range l.Events() {
			if e.Opens {
				if !yield(&salvo) {
					return
				}
				salvo = blindSalvo{}
			}
			if e.Player == player {
				salvo.note(e)
			}
		}
		yield(&salvo)
	}
}

// blindSalvo gathers what one move said of its own shots.
type blindSalvo struct {
	cells    []Cell
	withheld int          // shots
	told     int          // hits with an answer of their own
	sunk     []int        // the class of each sinking without one
	counts   map[int]clue // by class
}

func (s *blindSalvo) note(e *Event) {
	switch {
	case e.Kind == Fired:
		s.noteShot(e)
	case e.Kind == Sank:
		s.sunk = append(s.sunk, e.Class)
	case e.Kind == Counted && s.withheld > 0:
		s.noteReading(e)
	}
}

func (s *blindSalvo) noteShot(e *Event) {
	s.cells = append(s.cells, e.At)
	if e.Result == Withheld {
		s.withheld++
	} else if e.onShip() {
		s.told++
	}
}

func (s *blindSalvo) noteReading(e *Event) {
	slices.Sort(s.cells)
	if !slices.Equal(s.cells, e.Cells) {
		return
	}
	if s.counts == nil {
		s.counts = map[int]clue{}
	}
	told := clueOf(e)
	if earlier, ok := s.counts[e.Class]; ok {
		told.least = max(told.least, earlier.least)
		told.most = min(told.most, earlier.most)
	}
	s.counts[e.Class] = told
}

// bounds is of the withheld shots alone, which can have hit only plain ships.
func (s *blindSalvo) bounds(r *Rules) (least, most int) {
	if s.withheld == 0 {
		return 0, 0
	}
	for class := range r.Classes {
		if r.Classes[class].Special {
			continue
		}
		count, read := s.counts[class]
		if !read {
			count.most = s.withheld
		}
		least += max(s.sinkings(class), count.least)
		most += count.most
	}
	if total, read := s.counts[NoClass]; read {
		least = max(least, total.least-s.told)
		most = min(most, total.most-s.told)
	}
	return least, max(min(most, s.withheld), 0)
}

func (s *blindSalvo) sinkings(class int) int {
	count := 0
	for _, sunk := range s.sunk {
		if sunk == class {
			count++
		}
	}
	return count
}
