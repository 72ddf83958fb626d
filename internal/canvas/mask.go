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
	reach := width/2 + 0.5
	for _, line := range o {
		for i := 1; i < len(line); i++ {
			from, step := line[i-1], line[i]-line[i-1]
			dx, dy := real(step), imag(step)
			perLength := 1 / max(dx*dx+dy*dy, 1e-9)
			box := pixelsAround(outline{line[i-1 : i+1]}, width/2)
			for y := box.Min.Y; y < box.Max.Y; y++ {
				row := mask.Pix[mask.PixOffset(box.Min.X, y):][:box.Dx()]
				py := float64(y) + 0.5 - imag(from)
				for x := range row {
					px := float64(box.Min.X+x) + 0.5 - real(from)
					along := clamp((px*dx + py*dy) * perLength)
					if ex, ey := px-along*dx, py-along*dy; ex*ex+ey*ey < reach*reach {
						row[x] = max(row[x], uint8(255*clamp(reach-math.Sqrt(ex*ex+ey*ey))+0.5))
					}
				}
			}
		}
	}
	return mask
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
	type crossing struct{ x, winding int }
	mask := image.NewAlpha(pixelsAround(o, 0))
	var crossings []crossing
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		crossings = crossings[:0]
		middle := float64(y) + 0.5
		for _, line := range o {
			from := line[len(line)-1]
			for _, to := range line {
				if (imag(from) < middle) != (imag(to) < middle) {
					x := real(from) + (middle-imag(from))*real(to-from)/imag(to-from)
					crossings = append(crossings, crossing{int(math.Round(x)), cmp.Compare(imag(to), imag(from))})
				}
				from = to
			}
		}
		slices.SortFunc(crossings, func(a, b crossing) int { return a.x - b.x })
		winding := 0
		for i, c := range crossings {
			if winding += c.winding; winding != 0 {
				for x := c.x; x < crossings[i+1].x; x++ {
					mask.Pix[mask.PixOffset(x, y)] = 0xff
				}
			}
		}
	}
	return mask
}
