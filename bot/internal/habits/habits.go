// Package habits guesses how an opponent has placed a fleet. It weighs many
// habits by how well each explains the chart and the opponent's earlier boards,
// and blends them into one weight for each position, which the odds take as
// their prior.
//
// A habit makes each piece like some positions more than others. Pieces are taken
// to choose independently, so a habit's evidence is a product over them: how much
// it likes where a piece may be now, against where it could be at the start.
package habits

import (
	"math"

	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/geom"
)

// Board is the cells of each piece of an earlier board.
type Board [][]geom.Cell

// Model is what is believed of one opponent before the first shot. It never changes.
type Model struct {
	*tactics.Table
	start     []float64 // by position, its chance on an empty chart under no habit
	stances   []stance  // by position, on an empty board
	nearGains []float64 // by class: see crowding

	// The traits are taken to be independent of each other.
	place, direction *liking
	closeness        *trait
}

// Suits reports whether a variant is worth a model. A model's work grows with the
// positions and the pieces. And without earlier boards, there is nothing to learn
// on a small board or from a few pieces.
func Suits(t *tactics.Table, boards int) bool {
	const mostWork, shortestSide, fewestPieces = 500_000, 7, 3
	pieces := 0
	for _, class := range t.Classes {
		pieces += class.Count
	}
	if n := len(t.Positions); n == 0 || n*max(pieces, len(placeHabits())) > mostWork {
		return false
	}
	largeEnough := min(t.Width, t.Height) >= shortestSide && pieces >= fewestPieces
	return boards > 0 || largeEnough
}

// NewModel takes each position's chance on an empty chart, and the opponent's
// earlier boards.
func NewModel(t *tactics.Table, start []float64, boards []Board) *Model {
	m := &Model{Table: t, start: start}
	for _, at := range m.Positions {
		m.stances = append(m.stances, m.stanceAlone(at))
	}
	m.nearGains = m.crowding()
	past := make([][]tactics.Position, len(boards))
	for i, b := range boards {
		past[i] = m.piecesOf(b)
	}
	m.place = m.newLiking(placeHabits(), heatMaps, past)
	m.direction = m.newLiking(directionHabits(), nil, past)
	m.closeness = m.newCloseness(past)
	return m
}

// piecesOf gives each piece the first class of its size, and leaves out any that
// has none: the board may be of another fleet.
func (m *Model) piecesOf(b Board) (pieces []tactics.Position) {
	for _, cells := range b {
		for k, class := range m.Classes {
			if class.Size == len(cells) {
				pieces = append(pieces, tactics.Position{Class: k, Cells: cells})
				break
			}
		}
	}
	return pieces
}

// Weights takes each position's chance on a chart under no habit, and gives its
// weight under the habits that explain that chart.
func (m *Model) Weights(chances []float64) []float64 {
	weights := make([]float64, len(chances))
	for i := range weights {
		weights[i] = 1
	}
	now := m.sort(chances)
	m.weighLiking(m.place, now, weights)
	m.weighLiking(m.direction, now, weights)
	m.weighCloseness(now, weights)
	return weights
}

// chart is the chances of the positions, sorted.
type chart struct {
	chances     []float64
	found, open []int     // the positions that are certain, and the other possible ones
	left        []float64 // by class, the pieces on open positions
}

func (m *Model) sort(chances []float64) chart {
	var found, open []int
	for i, chance := range chances {
		if tactics.Certain(chance) {
			found = append(found, i)
		} else if chance > 0 {
			open = append(open, i)
		}
	}
	return chart{chances, found, open, m.sumByClass(chances, open)}
}

// sumByClass adds up the chances of some positions by class.
func (m *Model) sumByClass(chances []float64, positions []int) []float64 {
	sums := make([]float64, len(m.Classes))
	for _, i := range positions {
		sums[m.Positions[i].Class] += chances[i]
	}
	return sums
}

// group says which of two habits a class follows. Single-deck pieces are often
// hidden in another way than the rest.
func (m *Model) group(class int) int {
	if m.Classes[class].Size == 1 {
		return boats
	}
	return ships
}

// logRatio is safe where a class has no positions.
func logRatio(a, b float64) float64 {
	if a <= 0 || b <= 0 {
		return 0
	}
	return math.Log(a / b)
}
