package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// Making a picture's lines ready for textscan.Table.

// The limits are far above what a picture of the largest board needs.
const (
	mostRows      = 1000
	mostEmptyRows = 200
	mostRowBytes  = 4096
)

// tidied gives one line for each row. It refuses at once what is far too large to be a picture.
func tidied(rules *Rules, lines []textscan.Line) ([]textscan.Line, error) {
	var kept []textscan.Line
	var rows, emptyRows int
	for len(lines) > 0 {
		l := lines[0]
		if isOverlongRow(l.Text) {
			return nil, textscan.Miscount(l.Number, "row-length", countCells(l.Text), rules.Width)
		}
		l.Text = clip(l.Text, mostRowBytes)
		last := endOfRemark(lines)
		if last > 0 {
			l.Text += " … " + clip(lines[last].Text, mostRowBytes)
		}
		lines = lines[last+1:]
		l.Text = withOneMarkEach(l.Text)
		switch {
		case l.IsComment(), isLetterKey(l.Text):
		case isEmptyRow(l.Text):
			emptyRows++
			if emptyRows <= mostEmptyRows {
				kept = append(kept, l)
			}
		default:
			rows++
			if rows <= mostRows {
				kept = append(kept, l)
			}
		}
	}
	if rows > mostRows {
		return nil, textscan.Miscount(0, "row-count", rows, rules.Height)
	}
	return withNarrowLabels(kept), nil
}

func isEmptyRow(text string) bool { return textscan.Only(text, textscan.Separators+` "`) }

func isOverlongRow(text string) bool {
	return len(text) > mostRowBytes && !isEmptyRow(text[mostRowBytes:]) && !textscan.HasWord(clip(text, mostRowBytes))
}

// endOfRemark finds the line on which a quoted field of the first line ends. That is 0 for most.
func endOfRemark(lines []textscan.Line) int {
	const mostLines = 50
	hasOddQuotes := func(l textscan.Line) bool { return strings.Count(l.Raw, `"`)%2 == 1 }
	if !hasOddQuotes(lines[0]) {
		return 0
	}
	text := strings.ReplaceAll(clip(lines[0].Raw, mostRowBytes), `""`, "")
	quote := strings.LastIndexByte(text, '"')
	if quote < 1 || strings.IndexByte(",;\t", text[quote-1]) < 0 {
		return 0
	}
	return 1 + slices.IndexFunc(lines[1:min(len(lines), 1+mostLines)], hasOddQuotes)
}

// withOneMarkEach shortens the cells that take several characters: -1 and "[ ]"
// for water, and "(2)" for the number that a miss told.
func withOneMarkEach(text string) string {
	if strings.Contains(text, "-1") && areSpacedNumbers(text) {
		text = strings.ReplaceAll(text, "-1", " .")
	}
	if strings.Contains(text, "][") || strings.Contains(text, "] [") {
		text = strings.ReplaceAll(text, "[ ]", "[.]")
	}
	if strings.Contains(text, " (") {
		for digit := range strings.SplitSeq(digits, "") {
			text = strings.ReplaceAll(text, " ("+digit+")", " "+digit)
		}
	}
	return text
}

// areSpacedNumbers reports whether a row is numbers and -1 with spaces between, perhaps after a letter.
func areSpacedNumbers(text string) bool {
	cells := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' })
	if isShortWord(cells[0]) {
		cells = cells[1:]
	}
	isNumber := func(cell string) bool { return cell == "-1" || textscan.IsDigits(cell) }
	return len(cells) > 2 && count(cells, isNumber) == len(cells)
}

// isLetterKey reports whether a line explains an emoji grid's labels: "1=А 2=Б".
func isLetterKey(text string) bool {
	s := textscan.NewScanner(text)
	for s.Digits() != "" && s.One("=") != "" && s.Letters() != "" {
		s.Any(" ")
		if s.Done() {
			return true
		}
	}
	return false
}

// padding fills the labels of an emoji grid out to two characters.
const padding = "▫"

// withNarrowLabels undoes how an emoji grid lines up labels of two characters:
// it makes one header of two lines, and takes the padding off the row labels.
func withNarrowLabels(lines []textscan.Line) []textscan.Line {
	if !slices.ContainsFunc(lines, isPaddedHeader) {
		return lines
	}
	var narrow []textscan.Line
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if i+1 < len(lines) && areOneHeader(l, lines[i+1]) {
			i++
			l.Text = joinedHeader(l.Text, lines[i].Text)
		} else if rest := strings.TrimPrefix(l.Text, padding); strings.IndexFunc(rest, isPunctuation) != 0 {
			l.Text = rest
		}
		narrow = append(narrow, l)
	}
	return narrow
}

func isPaddedHeader(l textscan.Line) bool {
	labels := strings.TrimLeft(l.Text, padding)
	return labels != l.Text && labels != "" && !strings.ContainsFunc(labels, isPunctuation)
}

func areOneHeader(upper, lower textscan.Line) bool {
	return isPaddedHeader(upper) && isPaddedHeader(lower) && length(upper.Text) == length(lower.Text)
}

// joinedHeader reads each label from top to bottom.
func joinedHeader(upper, lower string) string {
	var header strings.Builder
	below := []rune(lower)
	for at, above := range []rune(upper) {
		header.WriteString(string([]rune{' ', above, below[at]}))
	}
	return strings.ReplaceAll(header.String(), padding, "")
}
