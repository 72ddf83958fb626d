package render

import (
	"slices"

	"github.com/seabattle/seabattle/internal/svg"
)

// A legendEntry explains a symbol, the numbers of a heat map, or the marker.
type legendEntry struct {
	symbol  symbol
	figure  string
	marked  bool
	meaning string

	col, row, span int // in squares, once flowed
}

// legendOf explains what the panels show, and nothing else.
func legendOf(panels []panel, l Language) []legendEntry {
	var used [symbolCount]bool
	var heat []legendEntry
	for _, p := range panels {
		for _, cell := range p.cells {
			used[symbolOf(cell)] = true
		}
		if len(p.heat) > 0 {
			heat = append(heat, legendEntry{figure: "%", meaning: l.say("mark.chance")})
		}
	}
	return append(explain(used, l), heat...)
}

// svgLegendOf adds the marker, which text shows only in colour.
func svgLegendOf(panels []panel, l Language) []legendEntry {
	entries := legendOf(panels, l)
	if slices.ContainsFunc(panels, func(p panel) bool { return len(p.latest) > 0 }) {
		entries = append(entries, legendEntry{marked: true, meaning: l.say("mark.latest")})
	}
	return entries
}

func explain(used [symbolCount]bool, l Language) []legendEntry {
	var entries []legendEntry
	for s := blank + 1; s < symbolCount; s++ {
		if used[s] {
			entries = append(entries, legendEntry{symbol: s, meaning: Wording{Language: l}.Cell(symbols[s].cell)})
		}
	}
	return entries
}

func textLegend(entries []legendEntry, width int, o *Options) []textLine {
	const gap = 3
	if len(entries) == 0 {
		return nil
	}
	lines := make([]textLine, 2) // the first stays empty
	for _, e := range entries {
		glyph, color := symbols[e.symbol].glyph, symbols[e.symbol].color
		if e.figure != "" {
			glyph, color = e.figure, yellow
		}
		if l := &lines[len(lines)-1]; l.width > 0 && l.width+gap+columnsOf(glyph+" "+e.meaning) > width {
			lines = append(lines, textLine{})
		} else if l.width > 0 {
			l.padTo(l.width + gap)
		}
		l := &lines[len(lines)-1]
		l.add(glyph, color, o)
		l.add(" "+e.meaning, "", o)
	}
	return lines
}

// flowLegend places the entries in rows of so many squares, and counts the rows.
func flowLegend(entries []legendEntry, width int) (rows int) {
	col := width
	for i := range entries {
		e := &entries[i]
		if e.span = min(2+(textWidth(e.meaning, captionSize)+square/3)/square, width); col+e.span > width {
			col = 0
			rows++
		}
		e.col, e.row = col, rows-1
		col += e.span
	}
	return rows
}

func drawLegend(pic *svg.Picture, marks *ink, entries []legendEntry, x, y int) {
	for _, e := range entries {
		left, top := x+e.col*square, y+e.row*square
		if e.marked {
			marks[markerPen].add(left+square/2, top+square/2, swatchShape)
		}
		marks.symbol(left+square/2, top+square/2, e.symbol)
		write(pic, left+6, top+17, e.figure, labelSize, square, svg.Str("fill", amberColor))
		write(pic, left+square+2, top+16, e.meaning, captionSize, (e.span-1)*square, svg.Str("fill", pencilColor))
	}
}
