package canvas

import (
	"fmt"
	"strconv"

	"github.com/seabattle/seabattle/internal/svg"
)

const fontFamily = "'Segoe Print','Chalkboard SE','Trebuchet MS','DejaVu Sans',sans-serif"

// SVG is a canvas that writes an SVG document. Its text is in the reader's fonts.
type SVG struct {
	doc           *svg.Picture
	width, height float64
}

// NewSVG starts a document, with a title for screen readers.
func NewSVG(width, height float64, title string) SVG {
	return SVG{svg.New(width, height, title,
		svg.Str("font-family", fontFamily), svg.Str("stroke-linecap", "round"), svg.Str("stroke-linejoin", "round")), width, height}
}

// String returns the document as drawn so far.
func (c SVG) String() string { return c.doc.String() }

// PrintOn asks a browser to print the document with no margins on a paper, such as "A4".
func (c SVG) PrintOn(paper string) { c.doc.Content("style", "@page{size:"+paper+";margin:0}") }

// Scaled moves the origin to x, y and multiplies lengths, for all that draw adds.
func (c SVG) Scaled(x, y, scale float64, draw func()) {
	c.doc.Group(draw, svg.Str("transform", fmt.Sprintf("translate(%.2f %.2f) scale(%.4g)", x, y, scale)))
}

// Paper fills the canvas, and rules it unless lines is zero.
func (c SVG) Paper(side int, fill, lines Color) {
	c.doc.Rect(0, 0, c.width, c.height, Style{Fill: fill}.attrs()...)
	if lines != 0 {
		c.Path(Ruling(0, 0, int(c.width), int(c.height), side), Style{Stroke: lines, Width: 1})
	}
}

// Frame outlines a rectangle with its top left corner at x, y.
func (c SVG) Frame(x, y, width, height int, s Style) {
	c.doc.Rect(float64(x), float64(y), float64(width), float64(height), s.attrs()...)
}

// Path draws the shapes as one element.
func (c SVG) Path(p Path, s Style) {
	if len(p) == 0 {
		return
	}
	data := make([]byte, 0, len(p)*(len("M100 100")+len(p[0].Shape)))
	for _, stamp := range p {
		data = strconv.AppendInt(append(data, 'M'), int64(stamp.X), 10)
		data = strconv.AppendInt(append(data, ' '), int64(stamp.Y), 10)
		data = append(data, stamp.Shape...)
	}
	c.doc.Path(string(data), s.attrs()...)
}

// Text writes the lines. It cannot measure them, so the caller cuts them to f.Room.
func (c SVG) Text(f Font, lines ...Line) {
	attrs := []svg.Attr{svg.Num("font-size", float64(f.Size)), svg.Str("fill", f.Color.css())}
	if f.Bold {
		attrs = append(attrs, svg.Str("font-weight", "bold"))
	}
	if f.Centered {
		attrs = append(attrs, svg.Str("text-anchor", "middle"))
	}
	if len(lines) == 1 {
		c.doc.Text(float64(lines[0].X), float64(lines[0].Y), lines[0].Text, attrs...)
	} else if len(lines) > 1 {
		c.doc.Group(func() {
			for _, l := range lines {
				c.doc.Text(float64(l.X), float64(l.Y), l.Text)
			}
		}, attrs...)
	}
}

func (s Style) attrs() []svg.Attr {
	attrs := append(make([]svg.Attr, 0, 4), svg.Str("fill", s.Fill.css()))
	if s.Fade > 0 {
		attrs = append(attrs, svg.Num("fill-opacity", 1-s.Fade))
	}
	if s.Stroke != 0 {
		attrs = append(attrs, svg.Str("stroke", s.Stroke.css()), svg.Num("stroke-width", s.Width))
	}
	return attrs
}

func (c Color) css() string {
	if c == 0 {
		return "none"
	}
	return "#" + strconv.FormatUint(uint64(c)|1<<24, 16)[1:] // the extra bit keeps leading zeros
}
