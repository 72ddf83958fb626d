package arrange

import "github.com/seabattle/seabattle/internal/geom"

// Spot is a form at an offset.
type Spot struct {
	Form uint16
	X, Y uint8
}

// Kind is a class of pieces and every spot that it may take on an empty board.
type Kind struct {
	Forms []Form
	Spots []Spot // in reading order of their first cells
	Loose bool   // keeps no spacing
	masks []mask // for each spot, on a small board
}

// NewKind lists the spots of the given shapes that fit the board and that
// allow accepts. A nil allow accepts all.
func NewKind(width, height int, shapes [][]Point, spacing geom.Spacing, loose bool, allow func([]Point) bool) *Kind {
	if loose {
		spacing = geom.MayTouch
	}
	k := &Kind{Loose: loose}
	for _, shape := range shapes {
		k.Forms = append(k.Forms, NewForm(shape, spacing))
	}
	k.padZones()
	for y := range height {
		for first := range width {
			for i := range k.Forms {
				f := &k.Forms[i]
				x := first - f.Points[0].Col
				if x < 0 || x+f.width > width || y+f.height > height {
					continue
				}
				spot := Spot{uint16(i), uint8(x), uint8(y)}
				if allow == nil || allow(k.Points(spot)) {
					k.Spots = append(k.Spots, spot)
				}
			}
		}
	}
	if width*height <= smallCells {
		k.masks = masksOf(k, geom.Grid{Width: width, Height: height}, spacing)
	}
	return k
}

// padZones makes all the forms' zones equally tall. A loop of one length is
// predicted, which is worth more than the empty rows cost.
func (k *Kind) padZones() {
	tallest := 0
	for _, f := range k.Forms {
		tallest = max(tallest, len(f.zone))
	}
	for i, f := range k.Forms {
		k.Forms[i].zone = append(f.zone, make([]zoneRow, tallest-len(f.zone))...)
	}
}

// Points lists the cells of a spot in reading order.
func (k *Kind) Points(s Spot) []Point {
	points := make([]Point, len(k.Forms[s.Form].Points))
	for i, p := range k.Forms[s.Form].Points {
		points[i] = Point{Col: p.Col + int(s.X), Row: p.Row + int(s.Y)}
	}
	return points
}

// firstCell is the number of a spot's first cell, on a board of the given width.
func (k *Kind) firstCell(s Spot, width int) int {
	return int(s.Y)*width + int(s.X) + k.Forms[s.Form].Points[0].Col
}
