package render

import (
	"strings"
	"unicode"
)

// wide holds the scripts and pictures that take two columns of a terminal.
var wide = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x1100, Hi: 0x115f, Stride: 1},
		{Lo: 0x2e80, Hi: 0x303e, Stride: 1},
		{Lo: 0x3041, Hi: 0xa4cf, Stride: 1},
		{Lo: 0xac00, Hi: 0xd7a3, Stride: 1},
		{Lo: 0xf900, Hi: 0xfaff, Stride: 1},
		{Lo: 0xfe30, Hi: 0xfe6f, Stride: 1},
		{Lo: 0xff01, Hi: 0xff60, Stride: 1},
		{Lo: 0xffe0, Hi: 0xffe6, Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x1f300, Hi: 0x1f64f, Stride: 1},
		{Lo: 0x1f680, Hi: 0x1f6ff, Stride: 1},
		{Lo: 0x1f900, Hi: 0x1faff, Stride: 1},
		{Lo: 0x20000, Hi: 0x3fffd, Stride: 1},
	},
}

// columnsOf is how much of a terminal's line a text takes.
func columnsOf(text string) int {
	columns := 0
	for _, r := range text {
		switch {
		case r < unicode.MaxASCII:
			columns++
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case unicode.Is(wide, r):
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// clipped cuts a text to so many columns, with an ellipsis if it was longer.
func clipped(text string, columns int) string {
	if columnsOf(text) <= columns {
		return text
	}
	for i, r := range text {
		if columns -= columnsOf(string(r)); columns < 1 {
			return text[:i] + "…"
		}
	}
	return text
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }
