package forms

import (
	"strings"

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

// classified sets the kind of each line, in place.
func classified(lines []line) []line {
	for i := range lines {
		lines[i].kind = kindOf(lines[i])
	}
	return lines
}

func kindOf(l line) lineKind {
	tallies, marks := countTalliesAndMarks(l.tokens)
	others := len(l.tokens) - tallies
	isProse := l.isProse()
	switch {
	case l.fleet != "":
		return fleetKind
	case textscan.IsCount(l.tokens), l.isPuzzleNumber():
		return countKind
	case tallies > 2 && (!isProse || others == 1): // the one may be a word such as "Total"
		return talliesKind
	case tallies > 0 && others == 0 && !strings.ContainsAny(l.Text, textscan.Separators):
		return talliesKind
	case isProse && marks < 3:
		return wordsKind
	case !strings.ContainsAny(l.Text, digits+"?.") && marks*2 <= len(l.tokens): // the columns' letters
		return wordsKind
	case textscan.Only(l.Text, "-=*_+| ") && marks < 2: // a frame
		return wordsKind
	}
	return gridKind
}

func countTalliesAndMarks(cells []string) (tallies, marks int) {
	for _, cell := range cells {
		if isTally(cell) {
			tallies++
		} else if isMark(cell) {
			marks++
		}
	}
	return tallies, marks
}

func (l line) isProse() bool {
	if !l.IsDated() && !textscan.HasWord(l.Text) {
		return false // and there is no need to cut it
	}
	return textscan.Row{Line: l.Line, Cells: textscan.Atoms(l.Text)}.IsProse()
}

// isPuzzleNumber reports whether the line is like "7", "#7" or "7.".
func (l line) isPuzzleNumber() bool {
	s := textscan.NewScanner(strings.Trim(l.Text, " \t"))
	s.One("#")
	number := s.Digits()
	s.One(".):")
	return number != "" && len(number) <= 3 && s.Done()
}

// isPartOfPuzzle is false for titles, MiniZinc's comments, and solutions that are drawn with no tallies.
func (l line) isPartOfPuzzle() bool {
	tallies, _ := l.after("column")
	switch {
	case strings.HasPrefix(strings.TrimSpace(l.Text), "%"):
		return false
	case l.kind == talliesKind, l.kind == fleetKind, l.isHint(), areTallies(tallies):
		return true
	}
	return l.kind == gridKind && strings.ContainsAny(l.Text, digits)
}

// isPictureRow reports whether the line is surely a picture's row: cells, a tally, and perhaps a label.
// It only chooses the error for a text that cannot be read.
func (l line) isPictureRow() bool {
	if _, marks := countTalliesAndMarks(l.tokens); marks > 2 && isTally(l.tokens[0]) {
		return true // whatever words follow
	}
	cells := textscan.Atoms(l.Text)
	tallies, marks := countTalliesAndMarks(cells)
	if tallies < 1 || tallies > 2 || l.isProse() {
		return false
	}
	followsLetter := textscan.IsLetters(cells[0]) && isTally(cells[1])
	if !isTally(cells[0]) && !isTally(cells[len(cells)-1]) && !followsLetter {
		return false
	}
	others := len(cells) - tallies - marks
	return marks > max(others, 1) || others <= 1 && l.hasEmptyCells()
}

// hasEmptyCells reports whether two separators of a spreadsheet stand side by side.
func (l line) hasEmptyCells() bool {
	text := strings.ReplaceAll(strings.ReplaceAll(l.Text, " ", ""), `"`, "")
	for separator := range strings.SplitSeq(textscan.Separators, "") {
		if strings.Contains(text, separator+separator) {
			return true
		}
	}
	return false
}
