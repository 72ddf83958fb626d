// Package canvas lets a picture be drawn once, and come out as SVG or as pixels.
// All the SVG of this module is written here.
//
// Lengths are in SVG units, and y grows downward. Every line has round ends and
// round corners.
package canvas

import (
	"image/color"
	"strconv"
)

// A Canvas is an [SVG] or a [Raster]. What is drawn later covers what was drawn before.
type Canvas interface {
	// Paper fills the canvas, and rules it in squares of a side with lines one unit wide.
	Paper(side int, fill, lines Color)
	// Frame outlines a rectangle with its top left corner at x, y.
	Frame(x, y, width, height int, s Style)
	// Path draws its shapes as one figure: all the fill, then all the outline.
	// Shapes with a faded fill must not overlap.
	Path(p Path, s Style)
	Text(f Font, lines ...Line)
}

// Color is 0xRRGGBB. Zero is no colour at all, not black.
type Color uint32

// RGBA makes a Color a color.Color.
func (c Color) RGBA() (r, g, b, a uint32) { return c.rgba().RGBA() }

func (c Color) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// A Style is an outline, a fill, or both. A Raster does not smooth the edge of
// a fill, so a shape that slants or curves needs an outline.
type Style struct {
	Stroke Color
	Width  float64 // of the stroke
	Fill   Color
	Fade   float64 // of the fill, from 0, opaque, to 1, unseen
}

// A Path is shapes, each at its own point.
type Path []Stamp

// A Stamp is a shape drawn from a point. The shape is SVG path data that uses
// only the relative commands m l h v q t c a z.
type Stamp struct {
	X, Y  int
	Shape string
}

// Add draws a shape from a point.
func (p *Path) Add(x, y int, shape string) { *p = append(*p, Stamp{x, y, shape}) }

// Ruling returns the lines between the squares of a rectangle.
func Ruling(x, y, width, height, side int) Path {
	lines := make(Path, 0, (width+height)/side)
	down, across := "v"+strconv.Itoa(height), "h"+strconv.Itoa(width)
	for offset := side; offset < width; offset += side {
		lines.Add(x+offset, y, down)
	}
	for offset := side; offset < height; offset += side {
		lines.Add(x, y+offset, across)
	}
	return lines
}

// A Font is a way to write.
type Font struct {
	Size     int
	Color    Color
	Bold     bool
	Centered bool // on a line's X, which is otherwise its left end
	Room     int  // the widest that a line may be
}

// A Line is one line of text, with its baseline at Y.
type Line struct {
	X, Y int
	Text string
}
