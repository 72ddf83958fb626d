// Package textscan reads text as people type it and as spreadsheets save it. It
// is the one scanner of boards and puzzles, and knows none of the game's rules.
//
// A text goes through it in this order:
//
//	decode.go   bytes become UTF-8
//	text.go     [Read] gives the lines
//	scanner.go  a [Scanner] cuts a line into words, numbers and symbols
//	table.go    [Table] cuts the lines of a picture into cells (with fields.go)
//	labels.go   the labels of a picture's rows and columns
//	cell.go     [Notation] reads the name of one cell
//
// A fault is an [Error], and reasons.go has its words.
package textscan
