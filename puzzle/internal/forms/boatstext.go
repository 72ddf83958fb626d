package forms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// The text of Boats is a picture in which a hidden tally is left blank.

// A boatsRow is a line of marks with one space between them, and perhaps a tally.
type boatsRow struct {
	indent   string
	width    int // 0 if the line is no such row
	hasTally bool
}

func scanBoatsRow(text string) boatsRow {
	const marks = boatsMarks + "OV"
	s := textscan.NewScanner(strings.TrimRight(text, " \t"))
	row := boatsRow{indent: s.Any(" ")}
	for s.One(marks) != "" {
		row.width++
		if s.Done() {
			return row
		}
		gap := s.Any(" ")
		row.hasTally = gap != "" && textscan.IsDigits(s.Rest())
		if row.hasTally {
			return row
		}
		if gap != " " {
			break
		}
	}
	return boatsRow{}
}

// findBoatsRows finds rows of one shape, of which one has a mark that shows them to be from Boats.
func findBoatsRows(lines []textscan.Line) (shape boatsRow, start, end int) {
	start = slices.IndexFunc(lines, func(l textscan.Line) bool {
		return strings.ContainsAny(l.Text, ".@") && scanBoatsRow(l.Text).width > 0
	})
	if start < 0 {
		return boatsRow{}, 0, 0
	}
	shape = scanBoatsRow(lines[start].Text)
	hasShape := func(l textscan.Line) bool {
		row := scanBoatsRow(l.Text)
		return row.width == shape.width && row.indent == shape.indent
	}
	end = start
	for start > 0 && hasShape(lines[start-1]) {
		start--
	}
	for end < len(lines) && hasShape(lines[end]) {
		end++
	}
	return shape, start, end
}

// fillBoatsBlanks writes ? for each blank tally, in place. Lines of any other shape stay as they are.
func fillBoatsBlanks(lines []textscan.Line) {
	shape, start, end := findBoatsRows(lines)
	if start == end || end == len(lines) {
		return
	}
	rows := lines[start:end]
	lacksDash := func(l textscan.Line) bool { return !strings.HasSuffix(strings.TrimSpace(l.Text), "-") }
	if !slices.ContainsFunc(rows, lacksDash) {
		return // a dash at the end of every row is a hidden tally, not water
	}
	columns := strings.TrimRight(lines[end].Text, " \t")
	if columns == "" || !textscan.Only(columns, digits+" ") {
		return
	}
	for i, row := range rows {
		if !scanBoatsRow(row.Text).hasTally {
			rows[i].Text = strings.TrimSpace(row.Text) + " ?"
		}
	}
	if tallies, ok := alignedTallies(columns, shape); ok {
		lines[end].Text = strings.Join(tallies, " ")
	}
}

// alignedTallies places too few tallies by the columns under which they stand, if each stands under one.
func alignedTallies(text string, shape boatsRow) (tallies []string, ok bool) {
	given := strings.Fields(text)
	hasNoSpaces := len(given) == 1 && len(given[0]) == shape.width
	text, aligned := strings.CutPrefix(text, shape.indent)
	if !aligned || len(given) >= shape.width || hasNoSpaces {
		return nil, false
	}
	s := textscan.NewScanner(text)
	for range shape.width {
		tally := s.Digits()
		if tally == "" {
			s.One(" ") // the blank in its place
		}
		if !s.Done() && s.One(" ") == "" {
			return nil, false
		}
		tallies = append(tallies, cmp.Or(tally, "?"))
	}
	return tallies, s.Done()
}
