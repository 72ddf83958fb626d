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
		f.width = max(f.width, p.Col+1)
		f.height = max(f.height, p.Row+1)
	}
	rows := make([]uint64, f.height+4) // two spare rows on each side
	for _, p := range points {
		rows[p.Row+2] |= 1 << p.Col
	}
	f.body = rows[2 : 2+f.height]
	for y := 1; y < len(rows)-1; y++ {
		f.zone = append(f.zone, newZoneRow(rows[y-1], rows[y], rows[y+1], spacing))
		f.padded += paddedRow(rows[y-1]|rows[y], 0)
	}
	return f
}

// newZoneRow takes three rows of a body, and gives the zone in the middle one.
func newZoneRow(above, level, below uint64, spacing geom.Spacing) zoneRow {
	var claimed, widened uint64 // the zone is the claimed cells, and those beside the widened ones
	switch spacing {
	case geom.Apart:
		claimed = above | level | below
		widened = claimed
	case geom.CornersMayTouch:
		claimed = above | level | below
		widened = level
	case geom.MayTouch:
		claimed = level
	}
	return zoneRow{left: widened & 1, rest: claimed | widened<<1 | widened>>1}
}

// paddedRow counts the cells from column x on that a row covers when each of
// its cells also claims the one to its right. Pieces that claim their right
// and lower neighbours overlap exactly when they touch, which turns keeping
// apart into a packing problem with an area bound.
func paddedRow(row uint64, x int) int {
	return bits.OnesCount64((row|row<<1)>>x) + int(row>>63)
}
