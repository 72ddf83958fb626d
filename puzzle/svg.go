package puzzle

import (
	"fmt"
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
)

// Lengths are in half pixels, so that every centre is at a whole number.
const (
	pixelsPerUnit = 0.5

	cellSide   = 64
	labelRoom  = 40 // above and left of the grid
	tallyRoom  = 60 // right of and below it
	frameWidth = 4
	fleetSide  = 30 // a deck in the fleet below the grid
	fleetGap   = 18
)

// The colours stay apart when printed in grey.
const (
	paperColor canvas.Color = 0xffffff
	hintInk    canvas.Color = 0x14181f
	markInk    canvas.Color = 0x4f7cac
	faintInk   canvas.Color = 0x6b7480
	gridInk    canvas.Color = 0xaab2bd
	hintTint   canvas.Color = 0xe9edf2
)

// Shapes, as paths from the centre of a cell.
const (
	cellShape  = "m-32-32h64v64h-64z"
	dotShape   = "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0"
	wavesShape = "m-20-8q5-8 10 0t10 0t10 0t10 0m-40 16q5-8 10 0t10 0t10 0t10 0"
)

// SVG draws the puzzle and any marks, with the fleet below. Hints are black on a tinted background,
// and marks are blue. To draw a solution, pass the result of [Reveal]. The picture has no scripts,
// styles or ids, so one HTML page can contain many of them.
func (p Puzzle) SVG(marks Marks) (string, error) {
	d, err := newDrawing(p, marks)
	if err != nil {
		return "", err
	}
	gridWidth, gridHeight := len(p.Cols)*cellSide, len(p.Rows)*cellSide
	fleetWidth := max(gridWidth, d.sizes[0]*fleetSide)
	fleet, fleetBottom := fleetPath(d.sizes, gridHeight+tallyRoom+fleetGap, fleetWidth)

	width := float64(labelRoom+fleetWidth+tallyRoom) * pixelsPerUnit
	height := float64(labelRoom+fleetBottom+fleetGap) * pixelsPerUnit
	title := fmt.Sprintf("Sea Battle puzzle, %d×%d", len(p.Cols), len(p.Rows))
	c := canvas.NewSVG(width, height, title, "Helvetica, Arial, sans-serif")
	c.Paper(cellSide, paperColor, 0)
	c.Scaled(labelRoom*pixelsPerUnit, labelRoom*pixelsPerUnit, pixelsPerUnit, func() {
		cells := d.cellPaths()
		c.Path(cells.tints, canvas.Style{Fill: hintTint})
		c.Path(canvas.Ruling(0, 0, gridWidth, gridHeight, cellSide), canvas.Style{Stroke: gridInk, Width: 2})
		c.Path(framePath(gridWidth, gridHeight), canvas.Style{Fill: hintInk})
		c.Path(cells.waves, canvas.Style{Stroke: hintInk, Width: 3.2})
		c.Path(cells.hints, canvas.Style{Fill: hintInk})
		c.Path(cells.marks, canvas.Style{Fill: markInk})
		c.Text(canvas.Font{Size: 20, Color: faintInk, Centered: true}, d.labelLines()...)
		c.Text(canvas.Font{Size: 36, Color: hintInk, Centered: true, Bold: true}, d.tallyLines()...)
		c.Path(fleet, canvas.Style{Fill: hintInk})
	})
	return c.String(), nil
}

func centre(index int) int { return index*cellSide + cellSide/2 }

// framePath is a border to fill. A stroke would have round corners.
func framePath(width, height int) canvas.Path {
	const half = frameWidth / 2
	outside := fmt.Sprintf("h%dv%dh-%[1]dz", width+frameWidth, height+frameWidth)
	inside := fmt.Sprintf("v%dh%dv-%[1]dz", height-frameWidth, width-frameWidth)
	return canvas.Path{{X: -half, Y: -half, Shape: outside}, {X: half, Y: half, Shape: inside}}
}

// cellPaths is what the cells show, with one path for each ink.
type cellPaths struct{ tints, waves, hints, marks canvas.Path }

func (d drawing) cellPaths() cellPaths {
	var paths cellPaths
	shapes := deckShapes(cellSide)
	shapes[Water] = dotShape
	for row := range d.Rows {
		for col := range d.Cols {
			at := seabattle.Coord{Col: col, Row: row}
			x, y := centre(col), centre(row)
			switch part := d.shown[at]; {
			case part == 0:
			case d.Hints[at] == 0:
				paths.marks.Add(x, y, shapes[part])
			case part == Water:
				paths.tints.Add(x, y, cellShape)
				paths.waves.Add(x, y, wavesShape)
			default:
				paths.tints.Add(x, y, cellShape)
				paths.hints.Add(x, y, shapes[part])
			}
		}
	}
	return paths
}

// deckShapes gives each part of a ship as a path from the centre of a cell with this side.
func deckShapes(side float64) [Ship + 1]string {
	r := canvas.Number(side * 0.41) // the radius
	d := canvas.Number(side * 0.82) // the diameter
	arc := "a" + r + " " + r + " 0 0 0 "
	return [...]string{
		Single: "m-" + r + " 0" + arc + d + " 0" + arc + "-" + d + " 0z",
		Middle: "m-" + r + "-" + r + "h" + d + "v" + d + "h-" + d + "z",
		Left:   "m" + r + "-" + r + "h-" + r + arc + "0 " + d + "h" + r + "z",
		Right:  "m-" + r + " " + r + "h" + r + arc + "0-" + d + "h-" + r + "z",
		Top:    "m" + r + " " + r + "v-" + r + arc + "-" + d + " 0v" + r + "z",
		Bottom: "m-" + r + "-" + r + "v" + r + arc + d + " 0v-" + r + "z",
		Ship:   "m0-" + r + "l" + r + " " + r + "l-" + r + " " + r + "l-" + r + "-" + r + "z", // a diamond
	}
}

func (d drawing) labelLines() []canvas.Line {
	var lines []canvas.Line
	scheme := d.Variant.Scheme()
	for col := range d.Cols {
		lines = append(lines, canvas.Line{X: centre(col), Y: -14, Text: scheme.Column(col)})
	}
	for row := range d.Rows {
		lines = append(lines, canvas.Line{X: -labelRoom/2 - 2, Y: centre(row) + 7, Text: scheme.Row(row)})
	}
	return lines
}

func (d drawing) tallyLines() []canvas.Line {
	var lines []canvas.Line
	add := func(x, y, tally int) {
		if tally != Hidden {
			lines = append(lines, canvas.Line{X: x, Y: y, Text: strconv.Itoa(tally)})
		}
	}
	for col, tally := range d.Cols {
		add(centre(col), len(d.Rows)*cellSide+42, tally)
	}
	for row, tally := range d.Rows {
		add(len(d.Cols)*cellSide+tallyRoom/2, centre(row)+12, tally)
	}
	return lines
}

// fleetPath sets the ships in lines, as words are set. The ships of one size
// start a new line if they do not all fit in what is left of this one.
func fleetPath(sizes []int, top, width int) (decks canvas.Path, bottom int) {
	shapes := deckShapes(fleetSide)
	left := 0
	for i, size := range sizes {
		length := size * fleetSide
		needed := length
		if i == 0 || sizes[i-1] != size {
			for next := i + 1; next < len(sizes) && sizes[next] == size; next++ {
				needed += fleetGap + length
			}
		}
		if left > 0 && left+needed > width {
			left = 0
			top += fleetSide + fleetGap/2
		}
		for deck := range size {
			decks.Add(left+deck*fleetSide+fleetSide/2, top+fleetSide/2, shapes[partInRow(deck, size)])
		}
		left += length + fleetGap
	}
	return decks, top + fleetSide
}

// partInRow is the part that a deck is, in a ship that lies in a row.
func partInRow(deck, size int) Hint {
	switch {
	case size == 1:
		return Single
	case deck == 0:
		return Left
	case deck == size-1:
		return Right
	}
	return Middle
}
