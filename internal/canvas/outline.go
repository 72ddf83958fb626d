package canvas

import (
	"math"
	"math/cmplx"
	"strconv"
	"strings"
	"unicode"
)

// A point is x + yi, so that points can be added and scaled as numbers are.
type point = complex128

// An outline is a shape with its curves cut into short straight lines: one list
// of points for each time that the pen goes down.
type outline [][]point

// curveSteps is the number of lines in a curve, or in a quarter of an ellipse.
const curveSteps = 8

// A command is one step of SVG path data.
type command struct {
	name     rune // in lower case
	relative bool
	numbers  [7]float64
}

// cutCommand reads the first command. The data are this module's constants, so a fault is a panic.
func cutCommand(data string) (c command, rest string) {
	c.name = unicode.ToLower(rune(data[0]))
	c.relative = c.name == rune(data[0])
	rest = data[1:]
	for i := range operandCount(c.name) {
		c.numbers[i], rest = cutNumber(rest)
	}
	return c, rest
}

func operandCount(name rune) int {
	switch name {
	case 'z':
		return 0
	case 'h', 'v':
		return 1
	case 'm', 'l', 't':
		return 2
	case 'q':
		return 4
	case 'c':
		return 6
	case 'a':
		return 7
	}
	panic("canvas: no command " + string(name))
}

// parseOutline reads SVG path data, starting from 0, 0. Each command must have its own letter.
func parseOutline(data string) outline {
	var shape outline
	var pen, control point
	for data != "" {
		var c command
		c, data = cutCommand(data)
		var origin point
		if c.relative {
			origin = pen
		}
		n := c.numbers
		at := func(i int) point { return origin + complex(n[i], n[i+1]) }

		if c.name == 'm' {
			pen = at(0)
			shape = append(shape, []point{pen})
			continue
		}
		if shape == nil {
			shape = outline{{pen}}
		}
		line := shape[len(shape)-1]
		switch c.name {
		case 'l':
			line = append(line, at(0))
		case 'h':
			line = append(line, complex(real(origin)+n[0], imag(pen)))
		case 'v':
			line = append(line, complex(real(pen), imag(origin)+n[0]))
		case 'q':
			control = at(0)
			line = appendCurve(line, pen, control, at(2))
		case 't':
			control = 2*pen - control
			line = appendCurve(line, pen, control, at(0))
		case 'c':
			line = appendCurve(line, pen, at(0), at(2), at(4))
		case 'a':
			line = appendArc(line, pen, at(5), n[0], n[1], n[3] != 0, n[4] != 0)
		case 'z':
			line = append(line, line[0])
		}
		shape[len(shape)-1] = line
		pen = line[len(line)-1]
	}
	return shape
}

func cutNumber(data string) (number float64, rest string) {
	data = strings.TrimLeft(data, " ")
	rest = strings.TrimLeft(strings.TrimPrefix(data, "-"), "0123456789.")
	number, err := strconv.ParseFloat(data[:len(data)-len(rest)], 64)
	if err != nil {
		panic("canvas: no number at " + data)
	}
	return number, rest
}

// appendCurve adds a Bézier curve of three or four points, by de Casteljau's method.
func appendCurve(line []point, controls ...point) []point {
	for step := 1; step <= curveSteps; step++ {
		var p [4]point
		for n := copy(p[:], controls) - 1; n > 0; n-- {
			for i := range n {
				p[i] += (p[i+1] - p[i]) * complex(float64(step)/curveSteps, 0)
			}
		}
		line = append(line, p[0])
	}
	return line
}

// appendArc adds a part of an upright ellipse. It works on the unit circle, and stretches that.
func appendArc(line []point, from, to point, rx, ry float64, large, clockwise bool) []point {
	from, to = stretched(from, 1/rx, 1/ry), stretched(to, 1/rx, 1/ry)
	half := (to - from) / 2
	length := cmplx.Abs(half)
	offset := math.Sqrt(max(0, 1-length*length)) / length
	if large == clockwise {
		offset = -offset
	}
	center := from + half + half*complex(0, offset)
	angle := math.Mod(cmplx.Phase((to-center)/(from-center))+2*math.Pi, 2*math.Pi)
	if !clockwise {
		angle -= 2 * math.Pi
	}
	steps := int(math.Ceil(math.Abs(angle) / (math.Pi / 2) * curveSteps))
	for step := 1; step <= steps; step++ {
		turned := (from - center) * cmplx.Rect(1, angle*float64(step)/float64(steps))
		line = append(line, stretched(center+turned, rx, ry))
	}
	return line
}

func stretched(p point, x, y float64) point { return complex(real(p)*x, imag(p)*y) }

// transformed returns the outline stretched, and then moved.
func (o outline) transformed(x, y float64, move point) outline {
	result := make(outline, len(o))
	for i, line := range o {
		result[i] = make([]point, len(line))
		for j, p := range line {
			result[i][j] = stretched(p, x, y) + move
		}
	}
	return result
}

// bounds returns the top left and bottom right corners of an outline that is not empty.
func (o outline) bounds() (low, high point) {
	low, high = o[0][0], o[0][0]
	for _, line := range o {
		for _, p := range line {
			low = complex(min(real(low), real(p)), min(imag(low), imag(p)))
			high = complex(max(real(high), real(p)), max(imag(high), imag(p)))
		}
	}
	return low, high
}
