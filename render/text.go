package render

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render/internal/textwidth"
)

// ViewText draws both grids side by side, the viewer's own on the left, in
// Options.Charset. Every line ends in a newline. A zero View gives "".
func ViewText(v seabattle.View, o *Options) string {
	o = o.forText()
	return drawText(viewPanels(v, o), o)
}

// BoardText draws a board with its pieces. seabattle.ParseBoard reads it back.
func BoardText(b *seabattle.Board, o *Options) string {
	o = o.forText()
	return drawText(boardPanels(b, o), o)
}

// ChartText draws a chart. With Options.Heat it is a heat map: in percent, or
// in four colours of emoji.
func ChartText(c *seabattle.Chart, o *Options) string {
	o = o.forText()
	return drawText(chartPanels(c, o), o)
}

// forText returns a copy of the options that agrees with its Charset.
func (o *Options) forText() *Options {
	text := *o.orDefault()
	switch text.Charset {
	case ASCII:
		text.keepToASCII()
	case Emoji:
		text.Stacked = true
		text.Color = false
	default:
		text.Charset = Unicode
	}
	return &text
}

const (
	gridGap      = 4  // columns between two grids
	tallGrid     = 12 // rows; past it the letters scroll off a short screen, so they are repeated below
	longestNote  = 40 // columns, where there is room
	longestTitle = 24 // columns, unless the grid is wider
)

// A textLine knows its width, which colour codes do not count toward.
type textLine struct {
	text  []byte
	width int
}

func (l *textLine) add(text, color string, o *Options) {
	l.width += textwidth.Columns(text)
	if o.Charset == ASCII && !isASCII(text) {
		text = toASCII(text)
	}
	if o.Color && color != "" {
		text = "\x1b[" + color + "m" + text + "\x1b[0m"
	}
	l.text = append(l.text, text...)
}

func (l *textLine) padTo(column int) {
	for ; l.width < column; l.width++ {
		l.text = append(l.text, ' ')
	}
}

func widest(lines []textLine) int {
	width := 0
	for _, l := range lines {
		width = max(width, l.width)
	}
	return width
}

func drawText(panels []*panel, o *Options) string {
	var lines []textLine
	for i, p := range panels {
		rightmost := o.Stacked || i == len(panels)-1
		lines = joinBlocks(lines, p.textLines(o, rightmost), o)
	}
	if o.Legend {
		lines = append(lines, textLegend(textSymbolsIn(panels), max(widest(lines), longestTitle), o)...)
	}
	var out []byte
	for _, l := range lines {
		out = append(out, l.text...)
		out = append(out, '\n')
	}
	return string(out)
}

// textSymbolsIn returns what the panels show as text.
func textSymbolsIn(panels []*panel) symbolSet {
	var used symbolSet
	for _, p := range panels {
		for _, l := range p.cells {
			used[l.textSymbol()] = true
		}
	}
	used[blank] = false
	return used
}

// joinBlocks puts two blocks side by side, or stacks them if the options ask for that.
func joinBlocks(left, right []textLine, o *Options) []textLine {
	if left == nil {
		return right
	}
	start := widest(left) + gridGap
	tooWide := o.Width > 0 && start+widest(right) > o.Width
	if o.Stacked || tooWide {
		return slices.Concat(left, []textLine{{}}, right)
	}
	left = append(left, make([]textLine, max(0, len(right)-len(left)))...)
	for i, l := range right {
		left[i].padTo(start)
		left[i] = textLine{append(left[i].text, l.text...), start + l.width}
	}
	return left
}

// textLines draws a grid between its captions. If nothing stands to its right, its notes may be wider.
func (p *panel) textLines(o *Options, rightmost bool) []textLine {
	var grid, lines []textLine
	indent := 0
	if o.Charset == Emoji {
		for _, line := range p.emojiLines() {
			grid = append(grid, textLine{[]byte(line), 2 * (p.width() + 1)})
		}
	} else {
		grid, indent = p.fixedWidthLines(o)
	}
	room := max(widest(grid)-indent, longestTitle)
	addCaption := func(text, color string) {
		var l textLine
		l.padTo(indent)
		l.add(text, color, o)
		lines = append(lines, l)
	}
	if p.title != "" {
		addCaption(textwidth.Clip(p.title, room), bold)
	}
	lines = append(lines, grid...)
	if rightmost && (o.Width <= 0 || o.Width >= widest(grid)+gridGap+indent+longestNote) {
		room = max(room, longestNote)
	}
	notes := wrapAll(room, p.notes...)
	findings := wrapAll(room, p.findingNotes(o.Language, false)...)
	for _, line := range slices.Concat(notes, p.ships.text(o.Charset), findings) {
		addCaption(line, faint)
	}
	return lines
}

// fixedWidthLines draws a grid with its labels, and says where the first cell's mark is.
func (p *panel) fixedWidthLines(o *Options) (lines []textLine, indent int) {
	columns, rows := p.columns, p.rows
	cells := p.labels(o.Charset)
	if o.Charset == ASCII {
		columns, rows = asciiLabels(columns), asciiLabels(rows)
	}
	margin := longest(rows)
	step := 1 + longest(columns)
	for _, row := range cells {
		step = max(step, 1+longest(row))
	}
	lines = make([]textLine, 1+len(rows), 2+len(rows))
	for i := range lines {
		lines[i].text = make([]byte, 0, margin+(step+2)*len(columns))
	}
	put := func(line, end int, text, color string) {
		lines[line].padTo(end - textwidth.Columns(text))
		lines[line].add(text, color, o)
	}
	for col, label := range columns {
		put(0, margin+step*(col+1), label, "")
	}
	for at, l := range p.cells {
		if at.Col == 0 {
			put(1+at.Row, margin, rows[at.Row], "")
		}
		put(1+at.Row, margin+step*(at.Col+1), cells[at.Row][at.Col], p.ansiColor(l))
	}
	if len(rows) > tallGrid {
		lines = append(lines, textLine{slices.Clone(lines[0].text), lines[0].width})
	}
	return lines, margin + step - 1
}

func longest(texts []string) int {
	columns := 0
	for _, text := range texts {
		columns = max(columns, textwidth.Columns(text))
	}
	return columns
}
