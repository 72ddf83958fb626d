package boardtext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// The numbers that label a picture's rows.

// noLabels stands for the first label where the rows have none.
const noLabels = -1

func (g *grid) isLabelled() bool { return g.firstLabel != noLabels }

// label is the label of a row, where numbers start at first.
func (f frame) label(i, first int) string {
	if i < len(f.letters) {
		return f.letters[i]
	}
	return strconv.Itoa(i + first)
}

func errRowLabel(line, i int, want string) error {
	return textscan.Refuse(line, "row-label", "n", strconv.Itoa(i+1), "want", want)
}

// takeRowLabels takes the numbers off the rows, if they have any. The first
// number in a row may also be a ship's, or water.
func (g *grid) takeRowLabels() error {
	g.firstLabel = noLabels
	rows := slices.DeleteFunc(slices.Clone(g.rows), isEmpty)
	switch {
	case g.isUnknownHeader():
		return errColumnLabels(g.rows[0])
	case len(g.rows) == 0:
		return textscan.Refuse(0, "no-board")
	case len(rows) == 0:
		return nil
	}
	first, stray := numbering(rows)
	inOrder := stray < 0
	headed := g.header != nil
	overlong := slices.ContainsFunc(rows, func(r row) bool {
		return len(r.Cells) > g.Width || !r.Ruled && len(marksOf(r)) > g.Width
	})
	hasSpareFirstRow := !headed && len(rows) == g.Height+1 && g.Height > 2
	// Where each row is just as wide as the board, its first number is likely a ship's.
	exact := g.letters == nil && count(rows, func(r row) bool { return len(r.Cells) == g.Width }) == len(rows)
	hasShipInEachRow := !headed && g.Height <= len(g.rules.Classes)
	mayBeShips := !inOrder || first == 0 || hasShipInEachRow
	signs := count([]bool{first == 1, len(rows) > 2, headed}, func(holds bool) bool { return holds })
	// So many different numbers are not the sizes of ships.
	mostDiffer := countLabels(rows) > 2 && countLabels(rows)*4 > len(rows)*3
	hasRoomForLabels := headed || overlong || rows[0].Ruled
	switch {
	case hasSpareFirstRow && textscan.Numbered(rows[1:]):
		return errColumnLabels(rows[0])
	case exact && mayBeShips:
	case inOrder && (overlong || signs >= 2):
		g.rows = g.withoutLabels(rows)
		g.firstLabel = first
	case !inOrder && mostDiffer && hasRoomForLabels:
		return errRowLabel(rows[stray].Number, stray, g.label(stray, first))
	}
	return nil
}

// numbering tells whether the rows would count from 0 or from 1, and finds the first that does not follow, or -1.
func numbering(rows []row) (first, stray int) {
	first = 1
	if n, ok := rows[0].Label(); ok && n == 0 {
		first = 0
	}
	for i, r := range rows {
		if n, ok := r.Label(); !ok || n != first+i {
			return first, i
		}
	}
	return first, -1
}

// countLabels counts the different numbers with which the rows start.
func countLabels(rows []row) int {
	labels := map[int]bool{}
	for _, r := range rows {
		if n, ok := r.Label(); ok {
			labels[n] = true
		}
	}
	return len(labels)
}

// withoutLabels takes the first number off each row, and the punctuation after it.
func (f frame) withoutLabels(labelled []row) []row {
	rows := slices.Clone(labelled)
	textscan.Unlabel(rows)
	for i, r := range labelled {
		// A colon after a space is a sonar's mark, where the row is short without it.
		isColonApart := strings.Index(r.Text, ":") == strings.Index(r.Text, " :")+1
		if len(r.Cells) == f.Width+1 && r.Cells[1] == ":" && isColonApart {
			rows[i].Cells = r.Cells[1:]
		}
	}
	hasSpareDot := func(r row) bool { return len(marksOf(r)) == f.Width+1 && r.Cells[0] == "." }
	if count(rows, hasSpareDot) == len(rows) {
		for i := range rows {
			rows[i].Cells = rows[i].Cells[1:]
		}
	}
	return rows
}

// dropRepeatedLabel takes off a label that stands again after a row's cells.
func (g *grid) dropRepeatedLabel(i int) {
	r := &g.rows[i]
	if !g.isLabelled() || len(r.Cells) <= g.Width {
		return
	}
	if strings.EqualFold(strings.Join(r.Cells[g.Width:], ""), g.label(i, g.firstLabel)) {
		r.Cells = r.Cells[:g.Width]
	}
}

// hasStrayLabels reports whether the rows all start, or all end, with a letter or a number of their own.
func (g *grid) hasStrayLabels() bool {
	firsts, lasts := map[string]bool{}, map[string]bool{}
	for _, r := range g.rows {
		cells := r.Filled()
		if len(cells) > 0 && isLabel(cells[0]) {
			firsts[cells[0]] = true
		}
		if len(cells) > 0 && isLabel(cells[len(cells)-1]) {
			lasts[cells[len(cells)-1]] = true
		}
	}
	enoughRows := len(g.rows) >= max(min(g.Width, g.Height), 4)
	return enoughRows && max(len(firsts), len(lasts)) == len(g.rows)
}
