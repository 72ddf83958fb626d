package canvas

import (
	"fmt"
	"strconv"
)

// SVG is a canvas that writes an SVG document. Its text is in the reader's fonts.
// Text is always escaped, so the document may hold users' text and may stand inside an HTML page.
type SVG struct {
	xml           xmlWriter
	width, height float64
}

// NewSVG starts a document. The title is for screen readers, and fonts is a CSS list of font families.
func NewSVG(width, height float64, title, fonts string) *SVG {
	c := &SVG{width: width, height: height}
	c.xml.Grow(8 << 10) // enough for a view of the classic game
	c.xml.open("svg",
		attr{"xmlns", "http://www.w3.org/2000/svg"},
		attr{"viewBox", "0 0 " + Number(width) + " " + Number(height)},
		attr{"width", Number(width)},
		attr{"height", Number(height)},
		attr{"role", "img"},
		attr{"font-family", escape(fonts)},
		attr{"stroke-linecap", "round"},
		attr{"stroke-linejoin", "round"})
	c.xml.text("title", title)
	return c
}

// String returns the document as drawn so far.
func (c *SVG) String() string { return c.xml.String() + "</svg>\n" }

// PrintOn asks a browser to print the document with no margins on a paper, such as "A4".
func (c *SVG) PrintOn(paper string) { c.xml.text("style", "@page{size:"+paper+";margin:0}") }

// Scaled moves the origin to x, y and multiplies lengths, for all that draw adds.
func (c *SVG) Scaled(x, y, scale float64, draw func()) {
	c.xml.open("g", attr{"transform", fmt.Sprintf("translate(%.2f %.2f) scale(%.4g)", x, y, scale)})
	draw()
	c.xml.close("g")
}

// Paper fills the canvas, and rules it unless lines is zero.
func (c *SVG) Paper(side int, fill, lines Color) {
	c.rect(0, 0, c.width, c.height, Style{Fill: fill})
	if lines != 0 {
		c.Path(Ruling(0, 0, int(c.width), int(c.height), side), Style{Stroke: lines, Width: 1})
	}
}

// Frame outlines a rectangle with its top left corner at x, y.
func (c *SVG) Frame(x, y, width, height int, s Style) {
	c.rect(float64(x), float64(y), float64(width), float64(height), s)
}

func (c *SVG) rect(x, y, width, height float64, s Style) {
	place := []attr{{"x", Number(x)}, {"y", Number(y)}, {"width", Number(width)}, {"height", Number(height)}}
	c.xml.empty("rect", s.appendAttrs(place)...)
}

// Path draws the shapes as one element.
func (c *SVG) Path(p Path, s Style) {
	if len(p) == 0 {
		return
	}
	data := make([]byte, 0, len(p)*(len("M100 100")+len(p[0].Shape)))
	for _, stamp := range p {
		data = append(data, 'M')
		data = strconv.AppendInt(data, int64(stamp.X), 10)
		data = append(data, ' ')
		data = strconv.AppendInt(data, int64(stamp.Y), 10)
		data = append(data, stamp.Shape...)
	}
	attrs := append(make([]attr, 0, 5), attr{"d", string(data)})
	c.xml.empty("path", s.appendAttrs(attrs)...)
}

// Text writes the lines. It cannot measure them, so the caller cuts them to f.Room.
func (c *SVG) Text(f Font, lines ...Line) {
	switch len(lines) {
	case 0:
	case 1:
		c.xml.text("text", lines[0].Text, f.appendAttrs(lines[0].attrs())...)
	default:
		c.xml.open("g", f.appendAttrs(nil)...)
		for _, l := range lines {
			c.xml.text("text", l.Text, l.attrs()...)
		}
		c.xml.close("g")
	}
}

func (l Line) attrs() []attr { return []attr{{"x", strconv.Itoa(l.X)}, {"y", strconv.Itoa(l.Y)}} }

func (f Font) appendAttrs(attrs []attr) []attr {
	attrs = append(attrs, attr{"font-size", strconv.Itoa(f.Size)}, attr{"fill", f.Color.css()})
	if f.Bold {
		attrs = append(attrs, attr{"font-weight", "bold"})
	}
	if f.Centered {
		attrs = append(attrs, attr{"text-anchor", "middle"})
	}
	return attrs
}

func (s Style) appendAttrs(attrs []attr) []attr {
	attrs = append(attrs, attr{"fill", s.Fill.css()})
	if s.Fade > 0 {
		attrs = append(attrs, attr{"fill-opacity", Number(1 - s.Fade)})
	}
	if s.Stroke != 0 {
		attrs = append(attrs, attr{"stroke", s.Stroke.css()}, attr{"stroke-width", Number(s.Width)})
	}
	return attrs
}

func (c Color) css() string {
	if c == 0 {
		return "none"
	}
	return "#" + strconv.FormatUint(uint64(c)|1<<24, 16)[1:] // the extra bit keeps leading zeros
}
