package puzzle

import (
	"fmt"
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/svg"
)

// Lengths in pixels, and colours that stay apart when printed in grey.
const (
	cellSide   = 32.0
	labelRoom  = 20.0 // above and left of the grid
	tallyRoom  = 30.0 // right of and below it
	legendSide = 15.0 // a deck in the fleet below
	legendGap  = 9.0

	hintInk  = "#14181f"
	markInk  = "#4f7cac"
	faintInk = "#6b7480"
	gridInk  = "#aab2bd"
	hintTint = "#e9edf2"
)

// SVG draws the puzzle and any marks, with the fleet below: hints in black on a
// tint, and marks in blue. Pass [Reveal] of a solution to draw that. The picture
// has no scripts, styles or ids, so many can stand in one HTML page.
func (p Puzzle) SVG(marks Marks) (string, error) {
	d, err := newDrawing(p, marks)
	if err != nil {
		return "", err
	}
	cols, rows := p.Variant.Width(), p.Variant.Height()
	gridWidth, gridHeight := float64(cols)*cellSide, float64(rows)*cellSide
	legendWidth := max(gridWidth, float64(d.sizes[0])*legendSide)
	legend, legendHeight := layOutFleet(d.sizes, legendWidth)
	width, height := labelRoom+legendWidth+tallyRoom, labelRoom+gridHeight+tallyRoom+legendHeight+legendGap

	pic := svg.New(width, height, fmt.Sprintf("Sea Battle puzzle, %d×%d", cols, rows),
		svg.Str("font-family", "Helvetica, Arial, sans-serif"), svg.Str("text-anchor", "middle"))
	pic.Rect(0, 0, width, height, svg.Str("fill", "#fff"))
	pic.Group(func() {
		d.drawGrid(pic, gridWidth, gridHeight)
		d.drawCells(pic)
		d.drawNumbers(pic, gridWidth, gridHeight)
		pic.Group(func() {
			for _, deck := range legend {
				drawDeck(pic, deck.part, deck.x, gridHeight+tallyRoom+deck.y, legendSide)
			}
		}, svg.Str("fill", hintInk))
	}, svg.Str("transform", fmt.Sprintf("translate(%v %[1]v)", labelRoom)))
	return pic.String(), nil
}

func centre(index int) float64 { return (float64(index) + 0.5) * cellSide }

// eachShown visits the cells that are not open, in reading order.
func (d drawing) eachShown(visit func(x, y float64, part Hint, isHint bool)) {
	for row := range d.Rows {
		for col := range d.Cols {
			if at := (seabattle.Coord{Col: col, Row: row}); d.shown[at] != 0 {
				visit(centre(col), centre(row), d.shown[at], d.Hints[at] != 0)
			}
		}
	}
}

func (d drawing) drawGrid(pic *svg.Picture, width, height float64) {
	d.eachShown(func(x, y float64, _ Hint, isHint bool) {
		if isHint {
			pic.Rect(x-cellSide/2, y-cellSide/2, cellSide, cellSide, svg.Str("fill", hintTint))
		}
	})
	pic.Group(func() {
		for x := cellSide; x < width; x += cellSide {
			pic.Line(x, 0, x, height)
		}
		for y := cellSide; y < height; y += cellSide {
			pic.Line(0, y, width, y)
		}
	}, svg.Str("stroke", gridInk))
	pic.Rect(0, 0, width, height, svg.Str("fill", "none"), svg.Str("stroke", hintInk), svg.Num("stroke-width", 2))
}

func (d drawing) drawCells(pic *svg.Picture) {
	d.eachShown(func(x, y float64, part Hint, isHint bool) {
		switch {
		case part == Water && isHint:
			const wave = "q2.5 -4 5 0t5 0t5 0t5 0"
			pic.Path(fmt.Sprintf("M%v %v%sm-20 8%[3]s", x-10, y-4, wave),
				svg.Str("fill", "none"), svg.Str("stroke", hintInk), svg.Num("stroke-width", 1.6), svg.Str("stroke-linecap", "round"))
		case part == Water:
			pic.Circle(x, y, 1.6, svg.Str("fill", markInk))
		case isHint:
			drawDeck(pic, part, x, y, cellSide, svg.Str("fill", hintInk))
		default:
			drawDeck(pic, part, x, y, cellSide, svg.Str("fill", markInk))
		}
	})
}

// drawDeck draws a part of a ship in a cell with its centre at x, y.
func drawDeck(pic *svg.Picture, part Hint, x, y, side float64, attrs ...svg.Attr) {
	r := side * 0.41
	n := svg.Number
	switch part {
	case Single:
		pic.Circle(x, y, r, attrs...)
	case Middle:
		pic.Rect(x-r, y-r, 2*r, 2*r, attrs...)
	case Left, Right, Top, Bottom:
		turn := map[Hint]int{Left: 0, Top: 90, Right: 180, Bottom: 270}[part]
		pic.Path(fmt.Sprintf("M%s %sH%sa%s %[4]s 0 0 0 0 %sH%[1]sz", n(x+r), n(y-r), n(x), n(r), n(2*r)),
			append(attrs, svg.Str("transform", fmt.Sprintf("rotate(%d %s %s)", turn, n(x), n(y))))...)
	case Water: // is no deck
	case Ship: // a diamond, which promises no shape
		pic.Path(fmt.Sprintf("M%s %sl%s %[3]sl-%[3]s %[3]sl-%[3]s -%[3]sz", n(x), n(y-r), n(r)), attrs...)
	}
}

func (d drawing) drawNumbers(pic *svg.Picture, width, height float64) {
	pic.Group(func() {
		for col := range d.Cols {
			pic.Text(centre(col), -7, d.Variant.Scheme().Column(col))
		}
		for row := range d.Rows {
			pic.Text(-labelRoom/2-1, centre(row)+3.5, d.Variant.Scheme().Row(row))
		}
	}, svg.Num("font-size", 10), svg.Str("fill", faintInk))
	pic.Group(func() {
		for col, tally := range d.Cols {
			if tally != Hidden {
				pic.Text(centre(col), height+21, strconv.Itoa(tally))
			}
		}
		for row, tally := range d.Rows {
			if tally != Hidden {
				pic.Text(width+tallyRoom/2, centre(row)+6, strconv.Itoa(tally))
			}
		}
	}, svg.Num("font-size", 18), svg.Str("font-weight", "bold"), svg.Str("fill", hintInk))
}

// legendDeck is a deck of the fleet drawn below the grid, by its centre.
type legendDeck struct {
	part Hint
	x, y float64
}

// layOutFleet sets the ships in lines, as words are set. The ships of one size
// start a new line rather than be split, if they then fit.
func layOutFleet(sizes []int, width float64) (decks []legendDeck, height float64) {
	x, y := 0.0, legendGap+legendSide/2
	for i, size := range sizes {
		length := float64(size) * legendSide
		needed := length
		if i == 0 || sizes[i-1] != size {
			for j := i + 1; j < len(sizes) && sizes[j] == size; j++ {
				needed += legendGap + length
			}
		}
		if x > 0 && x+needed > width {
			x, y = 0, y+legendSide+legendGap/2
		}
		for deck := range size {
			part := Middle
			switch {
			case size == 1:
				part = Single
			case deck == 0:
				part = Left
			case deck == size-1:
				part = Right
			}
			decks = append(decks, legendDeck{part, x + (float64(deck)+0.5)*legendSide, y})
		}
		x += length + legendGap
	}
	return decks, y + legendSide/2
}
