package solver

import "github.com/seabattle/seabattle"

// Problem is a chart as a task of placing: put the pieces that are Left on
// spots that do not clash, so that every needed cell is covered.
type Problem struct {
	*Fleet
	Fixed  []Spot   // the pieces whose place is certain
	Left   []int    // by class, the other pieces
	Habits []*Habit // how the fleet may have been placed; uniformly, unless set
	Spots  []Spot   // where those may be, in order of class; none for a grown class

	facts      []fact     // by cell
	needed     []Cell     // hit or disclosed, and not covered by a fixed piece
	table      *clueTable // the clues that some choice of spots would break
	readings   []clue     // as they were told
	moves      []moves    // by class
	impossible bool
	hookErr    error // the failure of a user's function, which ends the work
}

// fact is what is known of a cell.
type fact struct {
	time   int // of the event that told, from 1
	result seabattle.Result
	class  int // that the answer named, or noClass
	secret seabattle.Secret
	needed bool
	bars   bars
}

const noClass = -1

// bars says which pieces a cell is closed to.
type bars uint8

const (
	taken  bars = 1 << iota // all
	shaded                  // spaced ones
	// A moving ship was once on the cell, or beside it. That binds only the
	// pieces that have never moved.
	onceTaken
	onceShaded
	unanswered // special ones, which always answer for themselves
)

// moves is what is known of a ship that moves.
type moves struct {
	lost    []Cell // the decks shot off it, in order
	flights []flight
	flew    int // the time of the last of those
	// mayHaveFlown is the same, or the time of a later hit: a chart filled by hand
	// may leave out the flights.
	mayHaveFlown int
}

type flight struct {
	time   int
	voided []Cell
}

// Fired reports whether a cell has been fired at.
func (p *Problem) Fired(c Cell) bool { return p.facts[c].result != 0 }

// Flown reports whether a class is a moving ship that has lost a deck.
func (p *Problem) Flown(class int) bool { return len(p.moves[class].lost) > 0 }

// lostAt reports whether a moving ship lost a deck on a cell.
func (p *Problem) lostAt(c Cell, class int) bool {
	return p.Flown(class) && p.facts[c].result != 0 && p.facts[c].class == class
}

// Grown reports whether a class has too many shapes to list.
func (p *Problem) Grown(class int) bool {
	return p.Classes[class].Shape == seabattle.Joined || p.Flown(class)
}

// closedTo is the bars that keep a class out of a cell.
func (p *Problem) closedTo(class int) bars {
	closed := taken | shaded | onceTaken | onceShaded
	if p.Flown(class) {
		closed &^= onceTaken | onceShaded
	}
	if !p.Classes[class].Spaced {
		closed &^= shaded | onceShaded
	}
	if p.Classes[class].special {
		closed |= unanswered
	}
	return closed
}

func (p *Problem) open(s Spot) bool {
	closed := p.closedTo(s.Class)
	for _, c := range s.Cells {
		if p.facts[c].bars&closed != 0 {
			return false
		}
	}
	return true
}

// couldHold reports whether what was said of a cell fits a class.
func (p *Problem) couldHold(c Cell, class int) bool {
	at, k := &p.facts[c], &p.Classes[class]
	switch {
	case at.secret == seabattle.ShipCell:
		return k.Role.IsShip() && at.time > p.moves[class].flew // or its flight would have voided the cell
	case at.secret == seabattle.MineCell:
		return k.Role == seabattle.Mine
	case at.result != 0:
		return at.class == class || at.class == noClass && !k.special
	}
	return true
}

// answersSo reports whether a piece would have given the answers on its cells.
func (p *Problem) answersSo(s Spot) bool { return p.wrongAnswers(s) == 0 }

// wrongAnswers measures how far a piece is from giving the answers on its cells:
// "sunk" for the shot that sank it, and for no other.
func (p *Problem) wrongAnswers(s Spot) (wrong int) {
	for _, c := range s.Cells {
		at := &p.facts[c]
		switch {
		case !at.needed:
		case !p.couldHold(c, s.Class):
			wrong++
		case at.result == seabattle.Hit && p.sankAt(s, c):
			wrong++
		case at.sank() && !p.sankAt(s, c):
			for _, other := range s.Cells {
				if p.facts[other].result == 0 {
					wrong++
				}
			}
			wrong++
		}
	}
	return wrong
}

func (f *fact) sank() bool { return f.result == seabattle.Sunk || f.result == seabattle.Triggered }

// sankAt reports whether the shot at one of a piece's cells sank it.
func (p *Problem) sankAt(s Spot, c Cell) bool {
	if vital, ok := p.VitalOf(s); ok {
		return c == vital
	}
	for _, other := range s.Cells {
		if at := &p.facts[other]; at.result == 0 || at.time > p.facts[c].time {
			return false
		}
	}
	return true
}

// fix makes a piece certain.
func (p *Problem) fix(s Spot) {
	if p.Left[s.Class] == 0 || !p.open(s) || !p.answersSo(s) || !p.permitsFixed(s) {
		p.impossible = true
		return
	}
	p.Left[s.Class]--
	p.Fixed = append(p.Fixed, s)
	p.bar(s, taken, shaded)
	for _, term := range p.appendTerms(nil, p.table, s) {
		c := &p.table.clues[term.of]
		c.least, c.most = c.least-int(term.amount), c.most-int(term.amount)
	}
	for _, c := range s.Cells {
		p.facts[c].needed = false
	}
}

// permitsFixed spares the last deck of a moving ship, which is not all that the
// placement rule was asked about.
func (p *Problem) permitsFixed(s Spot) bool { return s.id != 0 || p.Flown(s.Class) || p.permitted(s) }

// permitted asks the placement rule, and keeps its failure.
func (p *Problem) permitted(s Spot) bool {
	ok, err := p.permits(s)
	if err != nil {
		p.hookErr = err
	}
	return ok
}

func (p *Problem) bar(s Spot, body, halo bars) {
	for _, c := range s.Cells {
		p.facts[c].bars |= body
		if p.Classes[s.Class].Spaced {
			for _, next := range p.Halo[c] {
				p.facts[next].bars |= halo
			}
		}
	}
}

// errNoLayout is the error for a chart that nothing fits.
func errNoLayout() error {
	return &seabattle.Error{Err: seabattle.ErrContradiction, Detail: "no layout fits the chart: an answer is wrong, or the fleet has no room"}
}
