package habits

import (
	"math"

	"github.com/seabattle/seabattle/bot/internal/tactics"
	"github.com/seabattle/seabattle/internal/geom"
)

// liking is a trait whose habits look at one piece alone.
type liking struct {
	*trait
	likes []float64 // by position × habits + habit; 1 on average at the start
}

func (m *Model) newLiking(habits []habit, maps []heatMap, past [][]tactics.Position) *liking {
	if len(past) == 0 {
		maps = nil
	}
	n := len(habits) + len(maps)
	l := &liking{likes: make([]float64, len(m.Positions)*n)}
	common := make([]float64, n)
	seen := make([]evidence, len(past))
	for i := range seen {
		seen[i] = newEvidence(n)
	}
	judge := func(h, board int, likes func(tactics.Position) float64) {
		for _, piece := range past[board] {
			seen[board][m.group(piece.Class)][h] += math.Log(likes(piece))
		}
	}
	set := func(h int, share float64, likes func(tactics.Position) float64) {
		common[h] = share
		for i, at := range m.Positions {
			l.likes[i*n+h] = likes(at)
		}
	}
	for h, habit := range habits {
		likes := m.normalised(func(cells []geom.Cell) float64 { return habit.likes(m.Grid, cells) })
		set(h, habit.share, likes)
		for board := range past {
			judge(h, board, likes)
		}
	}
	for i, heat := range maps {
		h := len(habits) + i
		set(h, heat.share, m.normalised(m.draw(heat, past, -1)))
		for board := range past {
			judge(h, board, m.normalised(m.draw(heat, past, board)))
		}
	}
	l.trait = newTrait(common, seen)
	return l
}

// normalised scales a liking so that its mean at the start is 1 in each class.
func (m *Model) normalised(likes func([]geom.Cell) float64) func(tactics.Position) float64 {
	liked, all := make([]float64, len(m.Classes)), make([]float64, len(m.Classes))
	for i, at := range m.Positions {
		liked[at.Class] += m.start[i] * likes(at.Cells)
		all[at.Class] += m.start[i]
	}
	return func(at tactics.Position) float64 {
		if all[at.Class] == 0 {
			return 1
		}
		return likes(at.Cells) * all[at.Class] / liked[at.Class]
	}
}

// weighLiking multiplies the weights of the open positions.
func (m *Model) weighLiking(l *liking, now chart, weights []float64) {
	n := l.habits
	seen := newEvidence(n)
	for _, i := range now.found {
		for h, like := range l.likes[i*n:][:n] {
			seen[m.group(m.Positions[i].Class)][h] += math.Log(like)
		}
	}
	liked := make([]float64, len(m.Classes)*n) // by class and habit, summed over the pieces left
	for _, i := range now.open {
		sums := liked[m.Positions[i].Class*n:][:n]
		for h, like := range l.likes[i*n:][:n] {
			sums[h] += now.chances[i] * like
		}
	}
	for k, left := range now.left {
		for h, sum := range liked[k*n:][:n] {
			seen[m.group(k)][h] += left * logRatio(sum, left)
		}
	}
	chances := l.chances(seen)
	parts := make([]float64, len(liked))
	for j, sum := range liked {
		if k := j / n; sum > 0 {
			parts[j] = chances[m.group(k)][j%n] * now.left[k] / sum
		}
	}
	for _, i := range now.open {
		ofClass := parts[m.Positions[i].Class*n:][:n]
		blend := 0.0
		for h, like := range l.likes[i*n:][:n] {
			blend += ofClass[h] * like
		}
		weights[i] *= blend
	}
}
