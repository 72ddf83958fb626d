package canvas

import (
	"encoding/binary"
	"image"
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
	return &Raster{Image: image.NewRGBA(image.Rect(0, 0, width*scale, height*scale)), scale: scale, masks: map[maskKey]*image.Alpha{}}
}

// Paper fills the canvas, and rules it. It is most of a picture's pixels, so it
// makes the two kinds of row once, and copies them.
func (c *Raster) Paper(side int, fill, lines Color) {
	size := c.Image.Rect.Size()
	onLine := func(pixel, end int) bool {
		pixel += c.scale / 2
		return lines != 0 && pixel%(side*c.scale) < c.scale && pixel >= c.scale && pixel < end
	}
	var between, along []byte
	for x := range size.X {
		color := fill
		if onLine(x, size.X) {
			color = lines
		}
		between, along = binary.LittleEndian.AppendUint32(between, color.pixel()), binary.LittleEndian.AppendUint32(along, lines.pixel())
	}
	for y := range size.Y {
		row := between
		if onLine(y, size.Y) {
			row = along
		}
		copy(c.row(c.Image.Rect, y), row)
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
			c.masks[key] = strokeMask(letter.shape.transformed(size, size, complex(pen/2*size, -(baseline+pen/2)*size)), pen*size)
		}
		c.paint(c.masks[key], image.Pt(int(math.Round(left+letter.x*size)), l.Y*c.scale-int(math.Round(letter.raised*size))), f.Color, 1)
	}
}

// paint is draw.DrawMask for one color on opaque paper, which takes less arithmetic.
func (c *Raster) paint(mask *image.Alpha, at image.Point, color Color, opacity float64) {
	strength := uint32(math.Ceil(opacity * 0x102)) // 0x102 takes a full cover, 0xff, to 0x100
	box := mask.Rect.Add(at).Intersect(c.Image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		paintRow(c.row(box, y), mask.Pix[mask.PixOffset(box.Min.X-at.X, y-at.Y):][:box.Dx()], color.pixel(), strength)
	}
}

func paintRow(row, cover []byte, ink, strength uint32) {
	for x, alpha := range cover {
		if alpha == 0 {
			continue
		}
		pixel, painted := row[4*x:4*x+4], ink
		if share := uint32(alpha) * strength >> 8; share < 0x100 {
			painted = blend(binary.LittleEndian.Uint32(pixel), ink, share)
		}
		binary.LittleEndian.PutUint32(pixel, painted)
	}
}

// blend mixes so many 256ths of ink into a pixel. Red and blue share one multiplication.
func blend(pixel, ink, share uint32) uint32 {
	const redBlue, green, opaque = 0x00ff00ff, 0x0000ff00, 0xff000000
	rest := 0x100 - share
	return opaque | (pixel&redBlue*rest+ink&redBlue*share)>>8&redBlue | (pixel&green*rest+ink&green*share)>>8&green
}

func (c *Raster) row(box image.Rectangle, y int) []byte {
	return c.Image.Pix[c.Image.PixOffset(box.Min.X, y):][:4*box.Dx()]
}

// pixel is the color's four bytes in an image.RGBA, read as little-endian.
func (c Color) pixel() uint32 { return uint32(0xff<<24 | c&0xff<<16 | c&0xff00 | c>>16) }
