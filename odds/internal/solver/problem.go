package solver

import (
	"math/big"

	"github.com/seabattle/seabattle"
)

// Problem is a chart as a task of placing: put the pieces that are left on spots
// that do not clash, so that every needed cell is covered and every clue is met.
type Problem struct {
	*Fleet
	Habits []*Habit // how the fleet may have been placed; uniformly, unless set

	fixed  []Spot     // the pieces whose place is certain
	left   []int      // by class, the number of other pieces
	spots  []Spot     // where those may be, in order of class; none for a grown class
	needed []Cell     // hit or disclosed, and not covered by a fixed piece
	table  *clueTable // the clues that some choice of spots would break

	facts      []fact       // by cell
	readings   []clue       // as they were told
	moving     []movingShip // by class
	shipMoves  []int        // the times when an ability may have moved an unhit ship
	impossible bool
	hookErr    error // the failure of a user's function, which ends the work
}

// fact is what is known of a cell.
type fact struct {
	time   int // of the event that told it, from 1
	result seabattle.Result
	class  int // that the answer named, or none
	secret seabattle.Secret
	needed bool
	closed closedTo

	touched int // when it was first disclosed or fired at, or 0
}

func (f *fact) fired() bool { return f.result != 0 }

func (f *fact) firedBy(time int) bool { return f.fired() && f.time <= time }

func (f *fact) touchedBy(time int) bool { return f.touched != 0 && f.touched <= time }

func (f *fact) sank() bool { return f.result == seabattle.Sunk || f.result == seabattle.Triggered }

// closedTo says which pieces cannot be on a cell.
type closedTo uint8

const (
	closedToAll           closedTo = 1 << iota // a miss, land or a fixed piece
	closedToSpaced                             // the halo of a fixed piece
	closedToUnmoved                            // a moving ship was here once
	closedToUnmovedSpaced                      // a moving ship was next to it once
	closedToSpecial                            // the answer was withheld
)

// movingShip is what is known of a ship that moves.
type movingShip struct {
	lost       []Cell // the decks that were shot off it, in order
	flights    []toldFlight
	lastFlight int // the time of the last of those
	// mayHaveFlown is the same, or the time of a later hit: a chart filled by hand
	// may leave out the flights.
	mayHaveFlown int
}

// toldFlight is a flight as a chart holds it.
type toldFlight struct {
	time   int
	voided []Cell
}

// Fired reports whether a cell has been fired at.
func (p *Problem) Fired(c Cell) bool { return p.facts[c].fired() }

// wounded reports whether a class is a moving ship that has lost a deck.
func (p *Problem) wounded(class int) bool { return len(p.moving[class].lost) > 0 }

func (p *Problem) anyWounded() bool {
	for k := range p.Classes {
		if p.wounded(k) {
			return true
		}
	}
	return false
}

// lostAt reports whether a moving ship lost a deck on a cell.
func (p *Problem) lostAt(c Cell, class int) bool {
	return p.wounded(class) && p.facts[c].fired() && p.facts[c].class == class
}

// decks is the size that a piece has now.
func (p *Problem) decks(class int) int { return p.Classes[class].Size - len(p.moving[class].lost) }

// isGrown reports whether a class has too many shapes to list.
func (p *Problem) isGrown(class int) bool {
	return p.Classes[class].Shape == seabattle.Joined || p.wounded(class)
}

// mustGrow reports whether a grown class has a piece left to place.
func (p *Problem) mustGrow(class int) bool { return p.left[class] > 0 && p.isGrown(class) }

func (p *Problem) hasClues() bool { return len(p.table.clues) > 0 }

func (p *Problem) piecesLeft() (n int) {
	for _, left := range p.left {
		n += left
	}
	return n
}

// largestSingleClass is the largest class that has exactly one piece left, and a spot for
// it. It is none if there is no such class.
func (p *Problem) largestSingleClass() int {
	largest := none
	for k, spots := range p.spotsByClass() {
		isSingle := p.left[k] == 1 && spots > 0
		if isSingle && (largest == none || p.Classes[k].Size > p.Classes[largest].Size) {
			largest = k
		}
	}
	return largest
}

func (p *Problem) spotsByClass() []int {
	counts := make([]int, len(p.Classes))
	for _, s := range p.spots {
		counts[s.Class]++
	}
	return counts
}

// choicesByClass is, for each class, the ways to choose its spots if none clashed.
func (p *Problem) choicesByClass() []*big.Int {
	choices := make([]*big.Int, len(p.Classes))
	for k, spots := range p.spotsByClass() {
		choices[k] = new(big.Int).Binomial(int64(spots), int64(p.left[k]))
	}
	return choices
}

// flagsAgainst returns the flags that keep a class out of a cell.
func (p *Problem) flagsAgainst(class int) closedTo {
	flags := closedToAll | closedToSpaced
	if !p.wounded(class) {
		flags |= closedToUnmoved | closedToUnmovedSpaced
	}
	if !p.Classes[class].spaced {
		flags &^= closedToSpaced | closedToUnmovedSpaced
	}
	if p.Classes[class].special {
		flags |= closedToSpecial
	}
	return flags
}

func (p *Problem) isClosed(c Cell, class int) bool {
	return p.facts[c].closed&p.flagsAgainst(class) != 0
}

// isOpen reports whether none of a spot's cells is closed to it.
func (p *Problem) isOpen(s Spot) bool {
	flags := p.flagsAgainst(s.Class)
	for _, c := range s.Cells {
		if p.facts[c].closed&flags != 0 {
			return false
		}
	}
	return true
}

// closeCells sets flags on a piece's cells and, if it is spaced, on its halo.
func (p *Problem) closeCells(s Spot, body, halo closedTo) {
	for _, c := range s.Cells {
		p.facts[c].closed |= body
		if !p.Classes[s.Class].spaced {
			continue
		}
		for _, next := range p.halo[c] {
			p.facts[next].closed |= halo
		}
	}
}

// fix makes a piece certain.
func (p *Problem) fix(s Spot) {
	if !p.canFix(s) {
		p.impossible = true
		return
	}
	p.left[s.Class]--
	p.fixed = append(p.fixed, s)
	p.closeCells(s, closedToAll, closedToSpaced)
	for _, term := range p.appendTerms(nil, p.table, s) {
		p.table.clues[term.index].subtract(int(term.amount))
	}
	for _, c := range s.Cells {
		p.facts[c].needed = false
	}
}

func (p *Problem) canFix(s Spot) bool {
	if p.left[s.Class] == 0 || !p.isOpen(s) || !p.givesAnswers(s) {
		return false
	}
	// The last deck of a moving ship is not a piece that the placement rule was asked about.
	return s.isListed() || p.wounded(s.Class) || p.ruleAllows(s)
}

// ruleAllows asks the placement rule, and keeps its failure.
func (p *Problem) ruleAllows(s Spot) bool {
	allowed, err := p.askPlacementRule(s)
	if err != nil {
		p.hookErr = err
	}
	return allowed
}

// newLayout returns the fixed pieces, with room for some more.
func (p *Problem) newLayout(more int) []Spot {
	return append(make([]Spot, 0, len(p.fixed)+more), p.fixed...)
}
