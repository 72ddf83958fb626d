// Package arrange finds room for pieces on a board. It knows geometry alone:
// a board is one machine word a row, whatever its size.
package arrange

import (
	"math/bits"

	"github.com/seabattle/seabattle/internal/geom"
)

// Point is a cell, counted from zero.
type Point = geom.Point

// Form is one orientation of a shape, ready to be tested at any offset.
type Form struct {
	Points        []Point // in reading order, against the top and left edges
	width, height int
	body          []uint64
	zone          []zoneRow // from the row above the body to the row below it
	padded        int       // see paddedRow
}

// zoneRow is a row of a form's body and halo. The column left of the form is
// kept apart, so that a form as wide as a word still fits.
type zoneRow struct{ left, rest uint64 }

// NewForm prepares points, which are in reading order and touch both axes.
func NewForm(points []Point, spacing geom.Spacing) Form {
	f := Form{Points: points}
	for _, p := range points {
		f.width, f.height = max(f.width, p.Col+1), max(f.height, p.Row+1)
	}
	rows := make([]uint64, f.height+4) // two spare rows on each side
	for _, p := range points {
		rows[p.Row+2] |= 1 << p.Col
	}
	f.body = rows[2 : 2+f.height]
	for y := 1; y < len(rows)-1; y++ {
		tall, wide := rows[y-1]|rows[y]|rows[y+1], rows[y]
		switch spacing {
		case geom.Apart:
			wide = tall
		case geom.CornersMayTouch:
		case geom.MayTouch:
			tall, wide = rows[y], 0
		}
		f.zone = append(f.zone, zoneRow{left: wide & 1, rest: tall | wide<<1 | wide>>1})
		f.padded += paddedRow(rows[y-1]|rows[y], 0)
	}
	return f
}

// paddedRow counts the cells from column x on that a row covers when each of
// its cells also claims the one to its right. Pieces that claim their right
// and lower neighbours overlap exactly when they touch, which turns keeping
// apart into a packing problem with an area bound.
func paddedRow(row uint64, x int) int {
	return bits.OnesCount64((row|row<<1)>>x) + int(row>>63)
}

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
