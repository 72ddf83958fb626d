// Package forms reads the text of puzzles, in each form that package puzzle knows.
// It gives a [Draft] for each puzzle, and leaves the rules to its caller.
//
//	forms.go     the table of forms, and the loop that reads a text
//	line.go      the scan: each line is cut into tokens once
//	draft.go     what every reader fills in
//
// Each form of another program has a short reader:
//
//	boatsid.go  hintlist.go  digitsfirst.go  sizefirst.go  minizinc.go
//
// All other lines are pictures, which people lay out in many ways, or titles:
//
//	split.go     where one picture ends and the next starts, by the kinds of line in kind.go
//	picture.go   the steps that read one, with fleet.go, boatstext.go, labels.go,
//	             tallies.go, spreadsheet.go and marks.go
package forms
