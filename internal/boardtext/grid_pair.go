package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Texts with two grids, such as a player's own and the enemy's.

// separateGrids parts two labelled grids that stand side by side, or one above the other.
func separateGrids(rules *Rules, rows []row) [][]row {
	for _, size := range []geom.Grid{rules.Grid, turnedOver(rules.Grid)} {
		f := frame{Grid: size, rules: rules}
		if left, right, ok := f.sideBySide(rows); ok {
			return [][]row{left, right}
		}
		if starts := f.gridStarts(rows); len(starts) == 2 {
			return [][]row{rows[:starts[1]], rows[starts[1]:]}
		}
	}
	return [][]row{rows}
}

// gridStarts finds the headers that have a full grid below them.
func (f frame) gridStarts(rows []row) (starts []int) {
	isNoRow := func(r row) bool { return r.Extent() < f.Width || f.isHeader(r, len(rows)) }
	for i := range len(rows) - f.Height {
		if f.isHeader(rows[i], len(rows)) && !slices.ContainsFunc(rows[i+1:][:f.Height], isNoRow) {
			starts = append(starts, i)
		}
	}
	return starts
}

func (f frame) sideBySide(rows []row) (left, right []row, ok bool) {
	left = slices.Clone(rows)
	right = slices.Clone(rows)
	doubled := 0
	for i, r := range rows {
		cells := r.Filled()
		if len(cells)%2 != 0 {
			continue
		}
		a, b := cells[:len(cells)/2], cells[len(cells)/2:]
		hasLabel := len(a) == f.Width+1 || len(a) == f.Width+2 // which may be two letters
		twoRows := hasLabel && a[0] == b[0] && !hasLongWord(r.Text)
		if twoRows {
			doubled++
			left[i].Text = strings.Join(a, " ")
			right[i].Text = strings.Join(b, " ")
		}
		if twoRows || slices.Equal(a, b) { // the headers are equal
			left[i].Cells = a
			right[i].Cells = b
		}
	}
	return left, right, doubled >= f.Height && f.headerIn(left) >= 0
}

// captions are what render puts over a view's grids in the built-in languages.
var captions = []struct{ own, enemy string }{
	{"your fleet", "enemy waters"},
	{"ваш флот", "поле соперника"},
	{"ο στόλος σας", "εχθρικά νερά"},
}

// ownByCaptions tells which of two grids is the viewer's own, from 0, if both have their captions.
func ownByCaptions(lines []textscan.Line) (which int, ok bool) {
	var text strings.Builder
	for _, l := range sample(lines) {
		text.WriteString(fold.Lower(l.Text) + "\n")
	}
	for _, caption := range captions {
		own := strings.Index(text.String(), fold.Lower(caption.own))
		enemy := strings.Index(text.String(), fold.Lower(caption.enemy))
		switch {
		case own < 0 || enemy < 0:
		case own < enemy:
			return 0, true
		default:
			return 1, true
		}
	}
	return 0, false
}

// readGrids takes the only grid that can have the whole fleet. A fault in a
// first grid that may have all the fleet's cells does not make another the board.
func readGrids(rules *Rules, grids [][]row, firstMayBeFull bool) reading {
	first, best := readGrid(rules, grids[0])
	if len(grids) > 1 && first != nil {
		firstMayBeFull = first.inPlay() != nil || first.without(first.waterMarks()).hasAllDecks()
	}
	for _, rows := range grids[1:] {
		_, other := readGrid(rules, rows)
		isWhole := rules.isWhole(other.Pieces)
		bothPartial := len(other.Pieces) > 0 && best.err == nil && !rules.isWhole(best.Pieces)
		switch {
		case isSameBoard(best.Pieces, other.Pieces):
		case isWhole && !rules.isWhole(best.Pieces) && !firstMayBeFull:
			best = other
		case isWhole, bothPartial:
			return refusal(textscan.Refuse(0, "two-grids"))
		}
	}
	return best
}
