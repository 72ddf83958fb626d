package canvas

import (
	"encoding/binary"
	"image"
	"math"
)

// paint is draw.DrawMask for one color on opaque paper, which takes less arithmetic.
// The tests hold it to draw.DrawMask.
func (c *Raster) paint(mask *image.Alpha, at image.Point, color Color, opacity float64) {
	strength := uint32(math.Ceil(opacity * 0x102)) // 0x102 takes a full cover, 0xff, to 0x100
	box := mask.Rect.Add(at).Intersect(c.Image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		cover := mask.Pix[mask.PixOffset(box.Min.X-at.X, y-at.Y):][:box.Dx()]
		paintRow(c.row(box, y), cover, color.pixel(), strength)
	}
}

func paintRow(row, cover []byte, ink, strength uint32) {
	for x, alpha := range cover {
		if alpha == 0 {
			continue
		}
		pixel := row[4*x : 4*x+4]
		painted := ink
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
	mixedRedBlue := (pixel&redBlue*rest + ink&redBlue*share) >> 8
	mixedGreen := (pixel&green*rest + ink&green*share) >> 8
	return opaque | mixedRedBlue&redBlue | mixedGreen&green
}

func (c *Raster) row(box image.Rectangle, y int) []byte {
	return c.Image.Pix[c.Image.PixOffset(box.Min.X, y):][:4*box.Dx()]
}

// pixel is the color's four bytes in an image.RGBA, read as little-endian.
func (c Color) pixel() uint32 { return uint32(0xff<<24 | c&0xff<<16 | c&0xff00 | c>>16) }
