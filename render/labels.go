package render

import (
	"maps"
	"slices"
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// ViewLabels returns a short label for each cell of owner's board, as labels[row][col], for a
// keyboard of buttons. The labels are the marks of [ViewText] in Options.Charset, with no
// colour codes. No label is empty. For a zero View, or an owner who is not a player, it
// returns nil.
func ViewLabels(v seabattle.View, owner seabattle.Player, o *Options) [][]string {
	if owner.Opponent() == seabattle.Nobody {
		return nil
	}
	o = o.forText()
	o.Only = owner
	return labelsOf(viewPanels(v, o), o)
}

// BoardLabels is [ViewLabels] for a board.
func BoardLabels(b *seabattle.Board, o *Options) [][]string {
	o = o.forText()
	return labelsOf(boardPanels(b, o), o)
}

// ChartLabels is [ViewLabels] for a chart.
func ChartLabels(c *seabattle.Chart, o *Options) [][]string {
	o = o.forText()
	return labelsOf(chartPanels(c, o), o)
}

func labelsOf(panels []*panel, o *Options) [][]string {
	if len(panels) == 0 {
		return nil
	}
	return panels[0].labels(o.Charset)
}

// labels gives the text of each cell, row by row.
func (p *panel) labels(set Charset) [][]string {
	fills := p.shipFills()
	labels := make([]string, 0, len(p.looks))
	for at, l := range p.cells {
		s := l.textSymbol()
		label := symbols[s].glyphs[set]
		switch {
		case s == heatFigure && set == Emoji:
			label = heatEmoji(l.chance / p.hottest)
		case s == heatFigure:
			label = percent(l.chance)
		case s == countedMiss:
			label = p.countLabel(l.number, set)
		case s == deck:
			label = deckFills[fills[p.grid.At(at).Piece]%len(deckFills)][set]
		}
		labels = append(labels, label)
	}
	return slices.Collect(slices.Chunk(labels, p.width()))
}

// countLabel writes the number that a miss told.
func (p *panel) countLabel(count int, set Charset) string {
	switch {
	case set == Emoji:
		return numberEmoji(count)
	case p.hottest > 0:
		return "(" + strconv.Itoa(count) + ")" // so as not to be taken for a chance
	}
	return strconv.Itoa(count)
}

// textSymbol is what text shows of a cell. It has room for one mark, and never
// hides a piece or a shot.
func (l *look) textSymbol() symbol {
	switch {
	case l.aimed && (l.symbol == blank || l.symbol == knownEmpty):
		return aimedAt
	case l.chance > 0:
		return heatFigure
	case l.inArea && l.symbol == blank:
		return foundArea
	}
	return l.symbol
}

// shipFills gives each ship the first of deckFills that no ship beside it has.
// Classes of one size take turns at the fills, so that the class can be read too.
func (p *panel) shipFills() map[int]int {
	classes := map[int]string{}   // by piece
	neighbours := map[int][]int{} // the earlier pieces that touch it
	for at := range p.cells {
		cell := p.grid.At(at)
		if cell.Piece == 0 || cell.Role != seabattle.Ship {
			continue
		}
		classes[cell.Piece] = cell.Class
		for _, step := range geom.Ring {
			near := p.grid.At(geom.Add(at, step))
			if near.Role == seabattle.Ship && near.Piece > 0 && near.Piece < cell.Piece {
				neighbours[cell.Piece] = append(neighbours[cell.Piece], near.Piece)
			}
		}
	}
	fleet := p.variant.Fleet()
	fills := map[int]int{}
	for _, piece := range slices.Sorted(maps.Keys(classes)) {
		fill, step := rankBySize(fleet, classes[piece])
		for slices.ContainsFunc(neighbours[piece], func(near int) bool { return fills[near] == fill }) {
			fill += step
		}
		fills[piece] = fill
	}
	return fills
}

// rankBySize returns a class's place, from 0, among the fleet's ships of its size, and their number.
func rankBySize(fleet seabattle.Fleet, name string) (rank, count int) {
	own := slices.IndexFunc(fleet, func(c seabattle.Class) bool { return c.Name == name })
	if own < 0 {
		return 0, 1 // a wreck that was not named
	}
	for i, class := range fleet {
		if class.Role == seabattle.Ship && class.Size == fleet[own].Size {
			if i == own {
				rank = count
			}
			count++
		}
	}
	return rank, count
}
