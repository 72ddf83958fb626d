package canvas

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// pixelsAround returns the pixels within a distance of an outline's box.
func pixelsAround(o outline, distance float64) image.Rectangle {
	low, high := o.bounds()
	return image.Rect(
		int(math.Floor(real(low)-distance)), int(math.Floor(imag(low)-distance)),
		int(math.Ceil(real(high)+distance)), int(math.Ceil(imag(high)+distance)))
}

// strokeMask is how much of each pixel a round pen covers as it follows the
// outline. That is judged by the distance from the pixel's center, which smooths
// the edges and rounds the ends and corners.
func strokeMask(o outline, width float64) *image.Alpha {
	mask := image.NewAlpha(pixelsAround(o, width/2))
	for _, line := range o {
		for i := 1; i < len(line); i++ {
			strokeSegment(mask, line[i-1], line[i], width)
		}
	}
	return mask
}

func strokeSegment(mask *image.Alpha, from, to point, width float64) {
	reach := width/2 + 0.5
	dx, dy := real(to-from), imag(to-from)
	perLength := 1 / max(dx*dx+dy*dy, 1e-9)
	box := pixelsAround(outline{{from, to}}, width/2)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(box.Min.X, y):][:box.Dx()]
		py := float64(y) + 0.5 - imag(from)
		for x := range row {
			px := float64(box.Min.X+x) + 0.5 - real(from)
			along := clamp((px*dx + py*dy) * perLength) // the place of the segment's nearest point
			awayX, awayY := px-along*dx, py-along*dy
			if squared := awayX*awayX + awayY*awayY; squared < reach*reach {
				cover := clamp(reach - math.Sqrt(squared))
				row[x] = max(row[x], uint8(255*cover+0.5))
			}
		}
	}
}

// clamp keeps a number between 0 and 1. It is quicker than min and max, which look out for NaN.
func clamp(v float64) float64 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// fillMask covers the pixels whose centers are inside the outline, by the nonzero rule.
func fillMask(o outline) *image.Alpha {
	mask := image.NewAlpha(pixelsAround(o, 0))
	var crossings []crossing
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		crossings = o.appendCrossings(crossings[:0], float64(y)+0.5)
		slices.SortFunc(crossings, func(a, b crossing) int { return a.x - b.x })
		winding := 0
		for i, c := range crossings {
			winding += c.winding
			if winding == 0 {
				continue
			}
			for x := c.x; x < crossings[i+1].x; x++ {
				mask.Pix[mask.PixOffset(x, y)] = 0xff
			}
		}
	}
	return mask
}

// A crossing is a place where an outline crosses a row of pixels.
type crossing struct {
	x       int
	winding int // 1 downward, -1 upward
}

func (o outline) appendCrossings(crossings []crossing, y float64) []crossing {
	for _, line := range o {
		from := line[len(line)-1]
		for _, to := range line {
			if (imag(from) < y) != (imag(to) < y) {
				x := real(from) + (y-imag(from))*real(to-from)/imag(to-from)
				crossings = append(crossings, crossing{int(math.Round(x)), cmp.Compare(imag(to), imag(from))})
			}
			from = to
		}
	}
	return crossings
}
