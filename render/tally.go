package render

import (
	"cmp"
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/render/internal/textwidth"
	"github.com/seabattle/seabattle/render/internal/wording"
)

// drawFleet draws every piece, and every use of an ability, to tick off, as large as will fit.
func drawFleet(c *canvas.SVG, v *seabattle.Variant, l Language, b box) {
	var tallies []tally
	for _, class := range v.Fleet() {
		tallies = append(tallies, newTally(v, class, l))
	}
	for _, ability := range v.Abilities() {
		tallies = append(tallies, abilityTally(ability, Wording{Language: l, Variant: v}.speaker()))
	}
	scale := 0.9
	fits := func(inRows bool) bool { return flowTallies(tallies, int(b.width/scale), int(b.height/scale), inRows) }
	for !fits(false) && !fits(true) {
		scale *= 0.95
	}
	c.Scaled(b.x, b.y, scale, func() {
		var m marks
		var decks canvas.Path
		for _, t := range tallies {
			t.drawLabel(c)
			for i := range t.count {
				t.addPiece(i, &m, &decks)
			}
		}
		c.Path(decks, canvas.Style{Stroke: inkColor, Width: 1.4})
		m.draw(c)
	})
}

func (t tally) drawLabel(c canvas.Canvas) {
	font := canvas.Font{Size: tallySize, Color: pencilColor}
	write(c, t.x, t.y+tallyLabel-7, t.label, font, textWidth(t.label, tallySize))
}

// addPiece adds the piece with this index. A ship's decks are empty squares, to tick off.
func (t tally) addPiece(index int, m *marks, decks *canvas.Path) {
	left := t.x + index%t.perRow*t.stepX
	top := t.y + tallyLabel + index/t.perRow*t.stepY
	for _, at := range t.shape {
		x, y := centre(left, top, at)
		if t.symbol == deck {
			decks.Add(x, y, cellShape)
		} else {
			m.addSymbol(x, y, t.symbol)
		}
	}
	for _, at := range t.vital {
		x, y := centre(left, top, at)
		m.paths[vitalPen].Add(x, y, heartShape)
	}
}

const (
	tallySize  = 15
	tallyLabel = 22 // the height of a class's name
	tallyGap   = 12
)

// A tally is the pieces of one class, or the uses of one ability, in rows under its name.
type tally struct {
	label        string
	symbol       symbol
	shape, vital []seabattle.Coord
	count        int
	stepX, stepY int // from one piece to the next

	x, y, perRow int // set by flowTallies
}

func newTally(v *seabattle.Variant, class seabattle.Class, l Language) tally {
	t := tally{label: textwidth.Clip(l.Class(class.Name), longestTitle), symbol: symbolOfClass(class),
		count: class.Count}
	if class.Shape == seabattle.Listed {
		t.shape = v.Orientations(class.Name)[0]
		if at, ok := v.VitalCell(seabattle.Piece{Class: class.Name, Cells: t.shape}); ok {
			t.vital = []seabattle.Coord{at}
		}
	}
	for col := len(t.shape); col < class.Size; col++ {
		t.shape = append(t.shape, seabattle.Coord{Col: col})
	}
	for _, at := range t.shape {
		t.stepX = max(t.stepX, (at.Col+1)*square+tallyGap)
		t.stepY = max(t.stepY, (at.Row+1)*square+tallyGap)
	}
	return t
}

// abilityTally has a mark for each use, and names the ability's cost and the ship that it needs.
func abilityTally(a seabattle.Ability, s wording.Speaker) tally {
	const mostMarks = 20
	if s.IsLimitedByCost(a) {
		a.Stock = 0 // there is nothing to tick off
	}
	label := textwidth.Clip(s.Book.Ability(a.Name), longestTitle)
	if a.Stock > mostMarks {
		label += " ×" + strconv.Itoa(a.Stock)
	}
	if a.Needs != "" {
		label += " (" + textwidth.Clip(s.Book.Class(a.Needs), longestTitle) + ")"
	}
	if cost := s.Cost(a); cost != "" {
		label += ": " + cost
	}
	return tally{
		label:  label,
		symbol: aimedAt,
		shape:  []seabattle.Coord{{}},
		count:  min(a.Stock, mostMarks),
		stepX:  square + tallyGap,
		stepY:  square + tallyGap,
	}
}

// flowTallies places the classes one under another, or in rows, and reports
// whether they fit.
func flowTallies(tallies []tally, width, height int, inRows bool) bool {
	var x, y, bottom int
	for i := range tallies {
		t := &tallies[i]
		t.perRow = cmp.Or(min(t.count, (width+tallyGap)/t.stepX), 1)
		span := max(t.perRow*t.stepX-tallyGap, textWidth(t.label, tallySize))
		if span > width {
			return false
		}
		if !inRows || x+span > width {
			x, y = 0, bottom
		}
		t.x, t.y = x, y
		x += span + 2*tallyGap
		rows := (t.count + t.perRow - 1) / t.perRow
		bottom = max(bottom, y+tallyLabel+rows*t.stepY)
	}
	return bottom-tallyGap <= height
}
