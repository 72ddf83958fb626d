package render

import (
	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/render/internal/textwidth"
)

// textLegend explains the symbols in lines of a width, after an empty one.
func textLegend(used symbolSet, width int, o *Options) []textLine {
	const gap = 3
	lines := make([]textLine, 2)
	for s := range symbolCount {
		glyph := symbols[s].glyphs[o.Charset]
		if !used[s] || glyph == "" {
			continue
		}
		meaning := " " + s.meaning(o.Language)
		l := &lines[len(lines)-1]
		switch {
		case l.width == 0:
		case l.width+gap+textwidth.Columns(glyph+meaning) <= width:
			l.padTo(l.width + gap)
		default:
			lines = append(lines, textLine{})
			l = &lines[len(lines)-1]
		}
		l.add(glyph, symbols[s].color, o)
		l.add(meaning, "", o)
	}
	if lines[1].width == 0 {
		return nil
	}
	return lines
}

// A legend explains symbols on a page. Its lengths are in squares.
type legend struct {
	entries []legendEntry
	rows    int
}

type legendEntry struct {
	symbol         symbol
	meaning        string
	col, row, span int
}

// newLegend places the entries in rows of a width.
func newLegend(used symbolSet, l Language, width int) legend {
	var g legend
	col := width
	for s := range symbolCount {
		if !used[s] {
			continue
		}
		meaning := s.meaning(l)
		span := min(2+(textWidth(meaning, captionFont.Size)+square/3)/square, width)
		if col+span > width {
			col = 0
			g.rows++
		}
		g.entries = append(g.entries, legendEntry{symbol: s, meaning: meaning, col: col, row: g.rows - 1, span: span})
		col += span
	}
	return g
}

// draw puts the legend's top left corner at x, y.
func (g legend) draw(c canvas.Canvas, m *marks, x, y int) {
	for _, e := range g.entries {
		left, top := x+e.col*square, y+e.row*square
		m.addSample(left+square/2, top+square/2, e.symbol)
		write(c, left+square+2, top+16, e.meaning, captionFont, (e.span-1)*square)
	}
}
