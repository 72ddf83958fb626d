package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
)

// ViewText draws both grids side by side, the viewer's own on the left. Every
// line ends in a newline. A zero View gives "".
func ViewText(v seabattle.View, o *Options) string {
	o = o.orDefault()
	return drawText(viewPanels(v, o), o)
}

// BoardText draws a board with its pieces.
func BoardText(b *seabattle.Board, o *Options) string {
	return drawText(boardPanels(b), o.orDefault())
}

// ChartText draws a chart. With Options.Heat it is a heat map, in percent.
func ChartText(c *seabattle.Chart, o *Options) string {
	o = o.orDefault()
	return drawText(chartPanels(c, o), o)
}

// Only the basic ANSI colours are used, so that they follow the terminal's theme.
const (
	bold     = "1"
	faint    = "2"
	reversed = "7"
	red      = "31"
	boldRed  = "1;31"
	green    = "32"
	yellow   = "1;33"
	blue     = "34"
	magenta  = "35"
	cyan     = "36"
)

const (
	gridGap      = 4  // columns between two grids
	tallGrid     = 12 // rows; past it the letters scroll off a short screen, so they are repeated below
	longestTitle = 24 // columns, unless the grid is wider
)

// A textLine knows its width, which colour codes do not count toward.
type textLine struct {
	text  string
	width int
}

func (l *textLine) add(text, color string, o *Options) {
	l.width += columnsOf(text)
	if o.Color && color != "" {
		text = "\x1b[" + color + "m" + text + "\x1b[0m"
	}
	l.text += text
}

func (l *textLine) padTo(column int) {
	l.text += spaces(column - l.width)
	l.width = max(l.width, column)
}

func widest(lines []textLine) int {
	width := 0
	for _, l := range lines {
		width = max(width, l.width)
	}
	return width
}

func drawText(panels []panel, o *Options) string {
	var lines []textLine
	for _, p := range panels {
		lines = beside(lines, p.textLines(o), o.Width)
	}
	if o.Legend {
		lines = append(lines, textLegend(legendOf(panels, o.Language), max(widest(lines), longestTitle), o)...)
	}
	var out strings.Builder
	for _, l := range lines {
		out.WriteString(l.text + "\n")
	}
	return out.String()
}

// beside joins two blocks of one height, or stacks them if they would pass the limit.
func beside(left, right []textLine, limit int) []textLine {
	if left == nil {
		return right
	}
	start := widest(left) + gridGap
	if limit > 0 && start+widest(right) > limit {
		return slices.Concat(left, []textLine{{}}, right)
	}
	for i, l := range right {
		left[i].padTo(start)
		left[i] = textLine{left[i].text + l.text, start + l.width}
	}
	return left
}

func (p *panel) textLines(o *Options) []textLine {
	margin, step := len(strconv.Itoa(p.height)), p.textStep()
	lines := make([]textLine, 1+p.height)
	put := func(line, end int, text, color string) {
		lines[line].padTo(end - columnsOf(text))
		lines[line].add(text, color, o)
	}
	for col := range p.width {
		put(0, margin+step*(col+1), p.scheme.Column(col), "")
	}
	decks := deckGlyphs(p)
	for at, cell := range p.cells {
		if at.Col == 0 {
			put(1+at.Row, margin, strconv.Itoa(at.Row+1), "")
		}
		s := symbolOf(cell)
		glyph, color := symbols[s].glyph, symbols[s].color
		if chance, warm := p.heat[at]; warm {
			glyph, color = strconv.Itoa(percent(chance)), heatColor(chance/p.hottest)
		} else if s == deck {
			glyph = deckFills[decks[cell.Piece]%len(deckFills)]
		} else if slices.Contains(p.latest, at) {
			color += ";" + reversed
		}
		put(1+at.Row, margin+step*(at.Col+1), glyph, color)
	}
	if p.height > tallGrid {
		lines = append(lines, lines[0])
	}
	caption := func(text, color string) textLine {
		var l textLine
		l.padTo(margin + step - 1)
		l.add(text, color, o)
		return l
	}
	if p.title != "" {
		lines = slices.Insert(lines, 0, caption(clipped(p.title, max(step*(p.width-1)+1, longestTitle)), bold))
	}
	if p.footer != "" {
		lines = append(lines, caption(p.footer, faint))
	}
	return lines
}

// textStep is the columns that a cell takes: a space, and its longest text.
func (p *panel) textStep() int {
	longest := 1
	if len(p.heat) > 0 {
		longest = len(strconv.Itoa(percent(p.hottest)))
	}
	for col := range p.width {
		longest = max(longest, columnsOf(p.scheme.Column(col)))
	}
	return 1 + longest
}

// heatColor takes a chance as a share of the highest.
func heatColor(share float64) string {
	switch {
	case share > 0.999:
		return yellow + ";" + reversed
	case share > 0.8:
		return yellow
	case share > 0.5:
		return ""
	}
	return faint
}

var deckFills = []string{symbols[deck].glyph, "□", "▣", "▤", "▥", "▦", "▧", "▨", "▩"}

// deckGlyphs gives each ship the first of deckFills that no ship beside it has.
func deckGlyphs(p *panel) map[int]int {
	neighbours := map[int][]int{}
	last := 0
	for at, cell := range p.cells {
		if cell.Piece == 0 || cell.Role != seabattle.Ship {
			continue
		}
		last = max(last, cell.Piece)
		for i := range 9 {
			near := p.grid.At(seabattle.Coord{Col: at.Col + i%3 - 1, Row: at.Row + i/3 - 1})
			if near.Role == seabattle.Ship && near.Piece > 0 && near.Piece < cell.Piece {
				neighbours[cell.Piece] = append(neighbours[cell.Piece], near.Piece)
			}
		}
	}
	fills := map[int]int{}
	for piece := 1; piece <= last; piece++ {
		for slices.ContainsFunc(neighbours[piece], func(near int) bool { return fills[near] == fills[piece] }) {
			fills[piece]++
		}
	}
	return fills
}
