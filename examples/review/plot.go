package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// plot draws one or more values as bars above and below a line of zero.
func plot(values []float64) string {
	const mostColumns, mostRows = 70, 8
	lowest := min(0, slices.Min(values))
	highest := max(0, slices.Max(values))
	perRow := max(1, math.Ceil((highest-lowest)/mostRows))
	height := func(value float64) int { return int(math.Round(value / perRow)) }

	columns := min(len(values), mostColumns)
	var text strings.Builder
	for row := height(highest); row >= height(lowest); row-- {
		line := fmt.Sprintf("%6s │", signed(float64(row)*perRow))
		for column := range columns {
			last := (column+1)*len(values)/columns - 1 // of the values that share the column
			line += mark(row, height(values[last]))
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

// mark is the part of a bar that lies in a row.
func mark(row, bar int) string {
	switch {
	case row == 0:
		return "─"
	case min(0, bar) <= row && row <= max(0, bar):
		return "█"
	}
	return " "
}
