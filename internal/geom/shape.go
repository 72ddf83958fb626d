package geom

import "slices"

// Sorted returns a copy of points in reading order.
func Sorted[P Pointlike](points []P) []P {
	sorted := slices.Clone(points)
	slices.SortFunc(sorted, Compare)
	return sorted
}

// Corner is the top left corner of the box around points, which are not none.
func Corner[P Pointlike](points []P) Point {
	corner := Point(points[0])
	for _, p := range points {
		corner = Point{min(corner.Col, Point(p).Col), min(corner.Row, Point(p).Row)}
	}
	return corner
}

// Normalized returns points in reading order, moved against the top and left edges.
func Normalized[P Pointlike](points []P) []P {
	if len(points) == 0 {
		return nil
	}
	shape := Sorted(points)
	corner := Corner(points)
	for i, p := range shape {
		shape[i] = Sub(p, corner)
	}
	return shape
}

// Symmetries is the number of rotations and mirror images of a shape.
const Symmetries = 8

// Turned returns p after n quarter turns about the origin. From 4 on, it is
// mirrored too.
func Turned[P Pointlike](p P, n int) P {
	q := Point(p)
	for turn := range n {
		if turn == 3 {
			q = Point{q.Row, q.Col}
		} else {
			q = Point{-q.Row, q.Col}
		}
	}
	return P(q)
}

// Joined reports whether points are all different and form one group by sides
// or corners.
func Joined[P Pointlike](points []P) bool {
	group := slices.Clone(points[:min(1, len(points))])
	for i := 0; i < len(group); i++ {
		for _, step := range Ring {
			next := Add(group[i], step)
			if slices.Contains(points, next) && !slices.Contains(group, next) {
				group = append(group, next)
			}
		}
	}
	return len(group) == len(points)
}

// InLine reports whether points share a row or a column.
func InLine[P Pointlike](points []P) bool {
	sameRow, sameColumn := true, true
	for _, p := range points {
		step := Point(Sub(p, points[0]))
		sameRow = sameRow && step.Row == 0
		sameColumn = sameColumn && step.Col == 0
	}
	return sameRow || sameColumn
}

// Convert copies points into another type of the same fields. None give nil.
func Convert[To, From Pointlike](points []From) []To {
	converted := slices.Grow([]To(nil), len(points))
	for _, p := range points {
		converted = append(converted, To(p))
	}
	return converted
}
