package puzzle

import (
	"regexp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// lineKind is what a line is to a picture, as far as the line alone shows.
type lineKind int

const (
	wordsKind lineKind = iota // a title, a frame or the columns' letters
	fleetKind
	talliesKind
	countKind // "1 2 3" or "7": the columns' labels or a puzzle's number, unless tallies are due
	gridKind
)

var puzzleNumber = regexp.MustCompile(`^\s*#?\d{1,3}[.):]?\s*$`)

// kindOf takes a row whose cells are tokens.
func kindOf(r textscan.Row) lineKind {
	tallies, marks := 0, 0
	for _, token := range r.Cells {
		if isTally(token) {
			tallies++
		} else if _, isMark := hintOf(token); isMark && token != "" {
			marks++
		}
	}
	words := (r.IsDated() || textscan.HasWord(r.Text)) && textscan.Row{Line: r.Line, Cells: textscan.Atoms(r.Text)}.IsProse()
	switch {
	case fleetPattern.MatchString(r.Text):
		return fleetKind
	case textscan.IsCount(r.Cells), puzzleNumber.MatchString(r.Text):
		return countKind
	case tallies > 2 && (!words || tallies == len(r.Cells)-1), tallies > 0 && tallies == len(r.Cells) && !strings.ContainsAny(r.Text, textscan.Separators):
		return talliesKind
	case words && marks < 3, !strings.ContainsAny(r.Text, "0123456789?.") && marks*2 <= len(r.Cells), strings.Trim(r.Text, "-=*_+| ") == "" && marks < 2:
		return wordsKind
	}
	return gridKind
}

// isPartOfPuzzle is false for titles, and for solutions that are drawn with no tallies.
func isPartOfPuzzle(r textscan.Row) bool {
	kind := kindOf(r)
	return kind == talliesKind || kind == fleetKind || kind == gridKind && strings.ContainsAny(r.Text, "0123456789") ||
		isHintLine(r) || startsWith(r, "column") && areTallies(r.Cells[1:])
}

// mostLines is the limit for one picture with the words around it.
const mostLines = 10_000

// splitPictures cuts the rows wherever a picture is whole and another begins.
func splitPictures(rows []textscan.Row) (pictures [][]textscan.Row, _ error) {
	start, cut := 0, 0
	var hasGrid, hasTallies, talliesBelow, hasFleet bool
	for i, r := range rows {
		if i-cut >= mostLines {
			return nil, atLine(refuse(seabattle.ErrLimit, "", "no puzzle ends within the limit of %d lines from here", mostLines), rows[cut].Number)
		}
		kind := kindOf(r)
		if kind == countKind && hasGrid && !hasTallies {
			kind = talliesKind
		}
		// A fleet may follow its picture, with a blank line only after it.
		ownFleet := kind == fleetKind && !hasFleet && !r.Gap && (i+1 == len(rows) || rows[i+1].Gap)
		if hasGrid && hasTallies && !ownFleet && (talliesBelow || r.Gap || kind != gridKind && (kind != wordsKind || textscan.HasWord(r.Text))) {
			pictures, start, cut = append(pictures, rows[start:i]), i, i
			hasGrid, hasTallies, talliesBelow, hasFleet = false, false, false, false
		}
		switch kind {
		case fleetKind:
			hasFleet = true
		case talliesKind:
			hasTallies, talliesBelow = true, hasGrid
		case gridKind:
			hasGrid = true
		case countKind:
			if !hasGrid && !hasTallies && !hasFleet && puzzleNumber.MatchString(r.Text) && i+1 < len(rows) {
				start = i + 1
			}
		case wordsKind:
		}
	}
	switch last := len(pictures) - 1; {
	case last < 0 || hasGrid && hasTallies:
	case !slices.ContainsFunc(rows[start:], isPartOfPuzzle): // closing words
		return pictures, nil
	case !hasGrid && !hasTallies: // a fleet, which must be the last picture's
		pictures[last] = slices.Concat(pictures[last], rows[start:])
		return pictures, nil
	}
	return append(pictures, rows[start:]), nil
}
