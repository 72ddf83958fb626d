package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// unwrapped takes off what a chat or a program puts around a board, and gives each row of a picture a line.
func unwrapped(rules *Rules, lines []textscan.Line) []textscan.Line {
	lines = withoutQuotationMarks(lines)
	lines = withoutFences(rules, lines)
	lines = withoutStringQuotes(lines)
	lines = withKeycapsApart(rules, lines)
	return withRowsApart(rules, lines)
}

// withoutQuotationMarks takes off "> ", if every line starts with it.
func withoutQuotationMarks(lines []textscan.Line) []textscan.Line {
	const mark = "> "
	if slices.ContainsFunc(lines, func(l textscan.Line) bool { return !strings.HasPrefix(l.Text, mark) }) {
		return lines
	}
	for i, l := range lines {
		lines[i].Text = strings.TrimPrefix(l.Text, mark)
		lines[i].Raw = strings.TrimPrefix(l.Raw, mark)
	}
	return lines
}

const backticks = "```"

// withoutFences keeps what is inside Markdown's code fences, unless a cell stands outside them.
func withoutFences(rules *Rules, lines []textscan.Line) []textscan.Line {
	if len(lines) == 1 && strings.HasPrefix(lines[0].Text, "`") {
		return []textscan.Line{textscan.LineOf(lines[0].Number, strings.Trim(lines[0].Raw, "` "))}
	}
	var fences []int
	for i, l := range lines {
		if isFence(rules, strings.TrimSpace(l.Text)) {
			fences = append(fences, i)
		}
	}
	if len(fences) != 2 {
		return lines
	}
	first, last := fences[0], fences[1]
	if slices.ContainsFunc(lines[:first], hasCell) || slices.ContainsFunc(lines[last+1:], hasCell) {
		return lines
	}
	var inside []textscan.Line
	if strings.HasPrefix(strings.TrimSpace(lines[first].Text), backticks) {
		inside = besideBackticks(lines[first])
	}
	inside = append(inside, lines[first+1:last]...)
	return append(inside, besideBackticks(lines[last])...)
}

func isFence(rules *Rules, text string) bool {
	if strings.HasPrefix(text, backticks) || strings.HasSuffix(text, backticks) {
		return true
	}
	language, hasTildes := strings.CutPrefix(text, "~~~")
	mayBeWater := rules.Width <= 3 || len(text) == rules.Width
	return hasTildes && !mayBeWater && textscan.Only(language, smallLetters)
}

const smallLetters = "abcdefghijklmnopqrstuvwxyz"

// besideBackticks gives the part of the board that shares a line with a fence, if any does.
func besideBackticks(l textscan.Line) []textscan.Line {
	if !strings.Contains(l.Text, backticks) {
		return nil
	}
	if rest, opens := strings.CutPrefix(strings.TrimLeft(l.Text, " \t"), backticks); opens {
		if isLanguage(strings.TrimSpace(rest)) {
			return nil
		}
		l.Text = rest
	}
	l.Text = strings.TrimSuffix(strings.TrimRight(l.Text, " "), backticks)
	l.Raw = l.Text
	if l.Text == "" {
		return nil
	}
	return []textscan.Line{l}
}

// isLanguage reports whether a text looks like "python" or "C#".
func isLanguage(text string) bool {
	s := textscan.NewScanner(text)
	return s.One(smallLetters+strings.ToUpper(smallLetters)) != "" && textscan.Only(s.Rest(), smallLetters+"+#")
}

// withoutStringQuotes takes a program's quotes off a string of several lines.
func withoutStringQuotes(lines []textscan.Line) []textscan.Line {
	if len(lines) < 2 {
		return lines
	}
	quote := openingQuote(lines[0].Text)
	last := lines[len(lines)-1]
	rest, closed := strings.CutSuffix(strings.TrimRight(last.Raw, "; "), quote)
	if quote == "" || !closed {
		return lines
	}
	lines = lines[1 : len(lines)-1]
	if strings.TrimSpace(rest) != "" {
		lines = append(lines, textscan.LineOf(last.Number, rest))
	}
	return lines
}

// openingQuote gives the quote of a line such as `board = """`, or "".
func openingQuote(text string) string {
	s := textscan.NewScanner(text)
	name := s.While(func(r rune) bool { return textscan.IsNameChar(r) || strings.ContainsRune(" .:", r) })
	if name != "" && s.One("=") == "" {
		return ""
	}
	s.Any(" ")
	quote := s.Prefix(`"""`, "'''", "`")
	s.One(`\`)
	if !s.Done() {
		return ""
	}
	return quote
}

// withKeycapsApart parts the cells of an emoji grid's row where some are
// keycaps, which would otherwise run into each other and into the label.
func withKeycapsApart(rules *Rules, lines []textscan.Line) []textscan.Line {
	const keycaps, longestRow = "\u20e3🔟", 8 * geom.MaxSide
	for i, l := range lines {
		isRow := len(l.Text) <= longestRow && !strings.ContainsAny(l.Text, textscan.Separators+" ")
		if !isRow || !strings.ContainsAny(l.Raw, keycaps) {
			continue
		}
		var cells []string
		for n, part := range strings.Split(l.Raw, "🔟") {
			if n > 0 {
				cells = append(cells, "10")
			}
			cells = append(cells, strings.Split(fold.Plain(part), "")...)
		}
		labelCells := len(cells) - rules.Width
		if labelCells != 1 && labelCells != 2 {
			continue
		}
		if label := strings.Join(cells[:labelCells], ""); isLabel(strings.TrimPrefix(label, padding)) {
			lines[i].Text = label + " " + strings.Join(cells[labelCells:], " ")
		}
	}
	return lines
}

// withRowsApart gives each row a line, where a picture has them all on one.
func withRowsApart(rules *Rules, lines []textscan.Line) []textscan.Line {
	if len(lines) != 1 || rules.Height < 2 {
		return lines
	}
	text := strings.Trim(lines[0].Text, `"' `)
	if strings.ContainsAny(text, "[{(") || hasPlainCell(text) {
		return lines
	}
	isNoRow := func(part string) bool { return countCells(part) != rules.Width }
	for _, separator := range []string{"/", "|", `\n`, ";", ",", " ", ""} {
		parts := cutIntoRows(rules, text, separator)
		if len(parts) != rules.Height || slices.ContainsFunc(parts, isNoRow) {
			continue
		}
		rows := make([]textscan.Line, len(parts))
		for i, part := range parts {
			rows[i] = textscan.LineOf(lines[0].Number, part)
		}
		if newCensus(rules, rows).isPicture() {
			return rows
		}
	}
	return lines
}

// cutIntoRows cuts at a separator. With none, it cuts just the board's cells by its width.
func cutIntoRows(rules *Rules, text, separator string) (rows []string) {
	if separator != "" {
		return strings.SplitN(strings.TrimSuffix(text, separator), separator, rules.Height+1)
	}
	if length(text) != rules.Size() {
		return nil
	}
	for cells := range slices.Chunk([]rune(text), rules.Width) {
		rows = append(rows, string(cells))
	}
	return rows
}

func countCells(text string) (n int) {
	for _, r := range text {
		if !strings.ContainsRune(textscan.Separators+` "`, r) {
			n++
		}
	}
	return n
}
