package render

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
)

// maxImageSide is the most pixels that Options.Scale can make of an image's
// width or height. Messengers refuse or shrink pictures much larger.
const maxImageSide = 4096

// ViewImage draws the same picture as [ViewSVG] in pixels, ready for image/png. The image is
// opaque, and you may draw on it.
func ViewImage(v seabattle.View, o *Options) *image.RGBA {
	o = o.forImage()
	return drawImage(viewPanels(v, o), o)
}

// forImage returns a copy of the options without the names of which the font can write nothing.
func (o *Options) forImage() *Options {
	copied := *o.orDefault()
	if copied.DrawText != nil {
		return &copied
	}
	isReadable := func(r rune) bool {
		return !unicode.In(r, unicode.White_Space, unicode.Mark) && canvas.CanWrite(string(r))
	}
	copied.Names = maps.Clone(copied.Names)
	maps.DeleteFunc(copied.Names, func(_ seabattle.Player, name string) bool {
		return !strings.ContainsFunc(name, isReadable)
	})
	return &copied
}

// BoardImage draws the same picture as [BoardSVG] in pixels.
func BoardImage(b *seabattle.Board, o *Options) *image.RGBA {
	o = o.orDefault()
	return drawImage(boardPanels(b, o), o)
}

// ChartImage draws the same picture as [ChartSVG] in pixels.
func ChartImage(c *seabattle.Chart, o *Options) *image.RGBA {
	o = o.orDefault()
	return drawImage(chartPanels(c, o), o)
}

// ImageText is one line for Options.DrawText to draw. Its lengths are in pixels.
type ImageText struct {
	Text string
	// At is on the baseline: at the text's left end, or in its middle if it is Centered.
	At             image.Point
	Size           int // of the font
	Color          color.Color
	Bold, Centered bool
}

func drawImage(panels []*panel, o *Options) *image.RGBA {
	const defaultScale = 2
	pg := newPage(panels, o)
	width, height := pg.width*square, pg.height*square
	wanted := cmp.Or(max(o.Scale, 0), defaultScale)
	largest := maxImageSide / max(width, height)
	scale := max(1, min(wanted, largest))
	c := canvas.NewRaster(width, height, scale)
	if o.DrawText != nil {
		c.OtherText = func(f canvas.Font, l canvas.Line) {
			text, room := newImageText(f, l, scale)
			o.DrawText(c.Image.SubImage(room).(*image.RGBA), text)
		}
	}
	pg.draw(c)
	return c.Image
}

// newImageText puts a line in pixels, and gives the part of the image that it may cover.
func newImageText(f canvas.Font, l canvas.Line, scale int) (text ImageText, room image.Rectangle) {
	text = ImageText{
		Text:     l.Text,
		At:       image.Pt(l.X, l.Y).Mul(scale),
		Size:     f.Size * scale,
		Color:    color.RGBAModel.Convert(f.Color),
		Bold:     f.Bold,
		Centered: f.Centered,
	}
	room = image.Rect(0, -text.Size*5/4, f.Room*scale, text.Size/2)
	if f.Centered {
		room = room.Sub(image.Pt(room.Dx()/2, 0))
	}
	return text, room.Add(text.At)
}
