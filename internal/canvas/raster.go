package canvas

import (
	"image"
	"image/draw"
	"math"
	"strconv"
)

// Raster is a canvas of pixels, which writes in the built-in font.
//
// A picture is a few shapes many times over, and always at whole pixels. So
// each shape's mask is worked out once, and then only copied.
type Raster struct {
	Image *image.RGBA
	// OtherText, if set, is given each line that the built-in font cannot write in full.
	OtherText func(Font, Line)

	scale int
	masks map[maskKey]*image.Alpha
}

// A maskKey names a shape's fill or stroke, or a glyph.
type maskKey struct {
	shape       string
	letter      rune
	size, width float64
}

// NewRaster makes a canvas with so many pixels to a unit. Draw its Paper first.
func NewRaster(width, height, scale int) *Raster {
	return &Raster{
		Image: image.NewRGBA(image.Rect(0, 0, width*scale, height*scale)),
		scale: scale,
		masks: map[maskKey]*image.Alpha{},
	}
}

// Paper fills the canvas, and rules it unless lines is zero. It is most of a
// picture's pixels, so it draws the two kinds of row once, and copies them.
func (c *Raster) Paper(side int, fill, lines Color) {
	size := c.Image.Rect.Size()
	isRuled := func(pixel, end int) bool {
		pixel += c.scale / 2
		inside := pixel >= c.scale && pixel < end
		return lines != 0 && inside && pixel%(side*c.scale) < c.scale
	}
	const betweenLines, onLine = 0, 1
	rows := image.NewRGBA(image.Rect(0, 0, size.X, 2))
	draw.Draw(rows, rows.Rect, image.NewUniform(lines), image.Point{}, draw.Src)
	for x := range size.X {
		if !isRuled(x, size.X) {
			rows.SetRGBA(x, betweenLines, fill.rgba())
		}
	}
	for y := range size.Y {
		source := image.Pt(0, betweenLines)
		if isRuled(y, size.Y) {
			source.Y = onLine
		}
		draw.Draw(c.Image, image.Rect(0, y, size.X, y+1), rows, source, draw.Src)
	}
}

// Frame outlines a rectangle, as four thin masks, which are far smaller than one around the whole.
func (c *Raster) Frame(x, y, width, height int, s Style) {
	across, down := "h"+strconv.Itoa(width), "v"+strconv.Itoa(height)
	c.Path(Path{{x, y, across}, {x, y + height, across}, {x, y, down}, {x + width, y, down}}, s)
}

// Path draws the shapes' fills, and then their outlines.
func (c *Raster) Path(p Path, s Style) {
	if s.Fill != 0 {
		c.paintShapes(p, 0, s.Fill, 1-s.Fade)
	}
	if s.Stroke != 0 {
		width := s.Width * float64(c.scale)
		if s.Width >= wideStroke {
			width -= math.Mod(width, 2)
		}
		c.paintShapes(p, width, s.Stroke, 1)
	}
}

// wideStroke is the width from which a stroke keeps to whole pixels on each side
// of its line. Such strokes overlap, and a smoothed edge painted twice would show.
const wideStroke = 4

// paintShapes paints the shapes' strokes of a width in pixels, or for zero their fills.
func (c *Raster) paintShapes(p Path, width float64, color Color, opacity float64) {
	for _, stamp := range p {
		key := maskKey{shape: stamp.Shape, width: width}
		if c.masks[key] == nil {
			shape := parseOutline(stamp.Shape).transformed(float64(c.scale), float64(c.scale), 0)
			if width == 0 {
				c.masks[key] = fillMask(shape)
			} else {
				c.masks[key] = strokeMask(shape, width)
			}
		}
		c.paint(c.masks[key], image.Pt(stamp.X, stamp.Y).Mul(c.scale), color, opacity)
	}
}

// Text writes the lines. One that is too wide for f.Room is written smaller.
func (c *Raster) Text(f Font, lines ...Line) {
	for _, l := range lines {
		if c.OtherText != nil && !CanWrite(l.Text) {
			c.OtherText(f, l)
		} else {
			c.paintLine(f, l)
		}
	}
}

func (c *Raster) paintLine(f Font, l Line) {
	pen := regularPen
	if f.Bold {
		pen = boldPen
	}
	letters, width := typeset(l.Text, pen)
	size := min(float64(f.Size)/em, float64(f.Room)/width) * float64(c.scale) // pixels to a unit of the font
	left := float64(l.X * c.scale)
	if f.Centered {
		left -= width * size / 2
	}
	for _, letter := range letters {
		key := maskKey{letter: letter.name, size: size, width: pen}
		if c.masks[key] == nil {
			// The pen, not the center of its line, starts on the edges of pixels: stems and feet are sharp.
			corner := complex(pen/2*size, -(baseline+pen/2)*size)
			c.masks[key] = strokeMask(letter.shape.transformed(size, size, corner), pen*size)
		}
		x := int(math.Round(left + letter.x*size))
		y := l.Y*c.scale - int(math.Round(letter.raised*size))
		c.paint(c.masks[key], image.Pt(x, y), f.Color, 1)
	}
}
