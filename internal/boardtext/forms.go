package boardtext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Telling the forms apart, and taking off what is wrapped around them.

var (
	// startsAsRow matches a line that starts with several fields of one value each.
	startsAsRow = regexp.MustCompile(`^(?:(?:[^\pL,;|\t]*|[" ]*\pL+[" ]*)[,;|\t]){6}`)
	// zero matches the number 0, which is water and never a row.
	zero = regexp.MustCompile(`(^|\D)0+($|\D)`)
)

// sample is the start of a text and of its lines, which is enough to tell its form.
func sample(lines []textscan.Line) (start []textscan.Line) {
	const mostLines, mostBytes = 500, 1024
	start = make([]textscan.Line, 0, min(len(lines), mostLines))
	for _, l := range lines {
		if len(start) == mostLines {
			break
		}
		l.Text, l.Raw = clip(l.Text, mostBytes), clip(l.Raw, mostBytes)
		if !l.IsComment() && strings.Trim(l.Text, textscan.Separators+` "=*`) != "" {
			start = append(start, l)
		}
	}
	return start
}

func clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "")
}

func hasCell(l textscan.Line) bool { return hasPlainCell(l.Text) && !l.IsComment() }

// hasPlainCell looks for a cell in its usual form, which no picture holds: a
// word of one or two letters and then one or two digits.
func hasPlainCell(text string) bool {
	for word := range strings.FieldsFuncSeq(text, isPunctuation) {
		number := strings.TrimLeftFunc(word, unicode.IsLetter)
		if letters := utf8.RuneCountInString(word) - len(number); textscan.IsDigits(number) && len(number) <= 2 && letters >= 1 && letters <= 2 {
			return true
		}
	}
	return false
}

// isPicture reports whether the lines look more like a picture than like a list of pieces.
func isPicture(rules *Rules, lines []textscan.Line) bool {
	lines = sample(lines)
	listed, loose, drawn, prose := 0, 0, 0, 0
	for _, l := range lines {
		if drawn*2 > len(lines) || listed*2 > len(lines) {
			break // the rest cannot outweigh them
		}
		switch {
		case hasCell(l) && (!strings.ContainsAny(l.Text, textscan.Separators) || !startsAsRow.MatchString(l.Text)): // a row's remark may name a cell
			listed++
		case strings.ContainsFunc(l.Text, unicode.IsLetter) && !zero.MatchString(l.Text) && isEntry(l):
			loose++
		case row{Line: l, Cells: textscan.Atoms(l.Text)}.IsProse():
			prose++
		default:
			drawn++
		}
	}
	switch {
	case drawn > listed+loose, listed+loose == 0 && prose > 0:
		return true
	case listed*2 >= len(lines) && drawn+loose < min(rules.Width, rules.Height): // or they may be notes under a grid
		return false
	}
	// A row such as "B,1,,," passes for a cell, and one of TRUE and FALSE for prose.
	rows := textscan.Table(withNarrowLabels(lines))
	f := frameOf(rules, rows)
	fills := func(width, height int) bool {
		return width > 5 && len(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.Ruled || len(r.Cells) < width })) >= height
	}
	// With lettered rows, a picture is as wide as the board is tall.
	return len(separateGrids(rules, rows)) > 1 || f.Width > 3 && (f.letters != nil && len(rows[len(rows)/2].Cells) > 3 || fills(f.Width, f.Height) || fills(f.Height, f.Width) ||
		slices.ContainsFunc(rows, func(r row) bool { return f.isHeader(r, len(rows)) }))
}

func isEntry(l textscan.Line) bool {
	entries, err := (&scanner{lexicon: basicWords, trust: likelyWay}).entries(l)
	return err == nil && len(entries) > 0 && len(entries[0].items) > 0
}

var (
	// pairAndWord matches a line such as "carrier 1 1 h 5".
	pairAndWord = regexp.MustCompile(`^\D*\d\d?[ ,;\t]+\d\d?[ ,;\t()\]]+(\pL+)[ ,;\t)]*\d*\W*$`)
	// pairs matches a line such as "carrier: (0,0) (0,1)", or such as "3 4 5".
	pairs = regexp.MustCompile(`^\D*([(\[]\d\d?[ ,;]+\d\d?[)\]][^\pL\d]*)+$|^(\W*\pL{3}\D*)?\d\d?([ ,;\t-]+\d\d?){1,4}$|^\W*\pL{3}\D*(\d\d?[ ,;\t]*){4,}$`)
)

// numbersAlone is an error if most lines give a piece's cells with no letters.
func numbersAlone(rules *Rules, lines []textscan.Line) error {
	const widest = 5 // of such a line, in numbers; a narrower picture may look the same
	lines = sample(lines)
	first, count := 0, 0
	for _, l := range lines {
		if hasCell(l) || len(strings.TrimFunc(l.Text, func(r rune) bool { return !isDigit(r) })) < len("1 1") {
			continue
		}
		if m := pairAndWord.FindStringSubmatch(l.Text); m != nil && basicWords.directions[fold.Lower(m[1])] != (geom.Point{}) || pairs.MatchString(l.Text) {
			if count++; count == 1 {
				first = l.Number
			}
		}
	}
	isHeader := func(l textscan.Line) bool {
		r := row{Line: l, Cells: textscan.Atoms(l.Text)}
		_, lettered := r.Header(rules.Alphabets)
		return lettered || countIn(r) > widest || strings.Contains(l.Text, ",,") || strings.Contains(l.Text, ";;") || strings.Contains(l.Text, "\t\t")
	}
	if count*2 <= len(lines) || min(rules.Width, rules.Height) <= widest || slices.ContainsFunc(lines, isHeader) {
		return nil
	}
	return textscan.Refuse(first, "numbers-alone", "example", rules.Notation.Example())
}

// fence matches the start of Markdown's code, with the name of a language if that is all that follows.
var fence = regexp.MustCompile("^\\s*```([A-Za-z][a-z+#]*\\s*$)?")

// unfenced takes off Markdown's quotation marks and code fences, and the words around the fences.
func unfenced(rules *Rules, lines []textscan.Line) []textscan.Line {
	if !slices.ContainsFunc(lines, func(l textscan.Line) bool { return !strings.HasPrefix(l.Text, "> ") }) { // a quotation
		for i, l := range lines {
			lines[i].Text, lines[i].Raw = l.Text[2:], strings.TrimPrefix(l.Raw, "> ")
		}
	}
	if len(lines) == 1 && strings.HasPrefix(lines[0].Text, "`") {
		return []textscan.Line{lineOf(lines[0].Number, strings.Trim(lines[0].Raw, "` "))}
	}
	var fences []int
	for i, l := range lines {
		if text := strings.TrimSpace(l.Text); strings.HasPrefix(text, "```") || strings.HasSuffix(text, "```") ||
			strings.HasPrefix(text, "~~~") && rules.Width > 3 && strings.Trim(text[3:], "abcdefghijklmnopqrstuvwxyz") == "" && len(text) != rules.Width {
			fences = append(fences, i)
		}
	}
	if len(fences) != 2 || slices.ContainsFunc(lines[:fences[0]], hasCell) || slices.ContainsFunc(lines[fences[1]+1:], hasCell) {
		return lines
	}
	var inside []textscan.Line
	for i, l := range lines[fences[0] : fences[1]+1] {
		if i == 0 || i == fences[1]-fences[0] {
			if strings.HasPrefix(strings.TrimSpace(l.Text), "~~~") && !strings.Contains(l.Text, "```") || i == 0 && !fence.MatchString(l.Text) {
				continue
			}
			l.Text = strings.TrimSuffix(strings.TrimRight(fence.ReplaceAllString(l.Text, ""), " "), "```")
			if l.Raw = l.Text; l.Text == "" {
				continue
			}
		}
		inside = append(inside, l)
	}
	return inside
}

// longString matches the line on which a program starts a string of several lines.
var longString = regexp.MustCompile("^(?:[\\w .:]+= *)?(\"\"\"|'''|`)\\\\?$")

// unquoted takes a program's quotes off a string of several lines.
func unquoted(lines []textscan.Line) []textscan.Line {
	if len(lines) < 2 {
		return lines
	}
	opener, last := longString.FindStringSubmatch(lines[0].Text), lines[len(lines)-1]
	if opener == nil {
		return lines
	}
	rest, closed := strings.CutSuffix(strings.TrimRight(last.Raw, "; "), opener[1])
	if !closed {
		return lines
	}
	if lines = lines[1 : len(lines)-1]; strings.TrimSpace(rest) != "" {
		lines = append(lines, lineOf(last.Number, rest))
	}
	return lines
}

// unjoined gives each row a line, where a picture has them all on one.
func unjoined(rules *Rules, lines []textscan.Line) []textscan.Line {
	if len(lines) != 1 || rules.Height < 2 {
		return lines
	}
	text := strings.Trim(lines[0].Text, `"' `)
	for _, separator := range []string{"/", "|", `\n`, ";", ",", " ", ""} {
		parts := strings.SplitN(text, separator, rules.Size()+1)
		if separator != "" {
			parts = strings.SplitN(strings.TrimSuffix(text, separator), separator, rules.Height+1)
		} else if len(parts) == rules.Size() && !strings.Contains(text, " ") {
			for i := range rules.Height {
				parts[i] = strings.Join(parts[i*rules.Width:][:rules.Width], "")
			}
			parts = parts[:rules.Height]
		}
		isNoRow := func(part string) bool { return countCells(part) != rules.Width }
		if len(parts) != rules.Height || slices.ContainsFunc(parts, isNoRow) || strings.ContainsAny(text, "[{(") || hasPlainCell(text) {
			continue
		}
		rows := make([]textscan.Line, len(parts))
		for i, part := range parts {
			rows[i] = lineOf(lines[0].Number, part)
		}
		if isPicture(rules, rows) {
			return rows
		}
	}
	return lines
}

var (
	// openRemark matches a spreadsheet's row that ends inside quotes.
	openRemark = regexp.MustCompile(`[,;\t]"(?:[^"]|"")*$`)
	// spacedNumbers matches a row in which -1 is one cell.
	spacedNumbers = regexp.MustCompile(`^ *(\pL\pL? +)?((-1|\d+) +){2,}(-1|\d+) *$`)
	// bracketedCount matches the number that a miss told, as a heat map has it.
	bracketedCount = regexp.MustCompile(` \((\d)\)`)
	// letterKey matches the line that explains an emoji grid's labels: "1=А 2=Б".
	letterKey = regexp.MustCompile(`^(\d+=\pL+ *)+$`)
)

// tidied makes a picture's lines ready for textscan.Table. It refuses at once
// what is far too large to be a picture.
func tidied(rules *Rules, lines []textscan.Line) ([]textscan.Line, error) {
	const mostRows, mostEmptyRows, mostBytes = 1000, 200, 4096
	var kept []textscan.Line
	rows, empty := 0, 0
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if len(l.Text) > mostBytes {
			rest, head := l.Text[mostBytes:], clip(l.Text, mostBytes)
			if strings.Trim(rest, textscan.Separators+` "`) != "" && !textscan.HasWord(head) {
				return nil, textscan.Miscount(l.Number, "row-length", countCells(l.Text), rules.Width)
			}
			l.Text = head
		}
		if strings.Count(l.Raw, `"`)%2 == 1 && openRemark.MatchString(clip(l.Raw, mostBytes)) {
			const mostRemarkLines = 50
			ahead := lines[i+1 : min(len(lines), i+1+mostRemarkLines)]
			if n := slices.IndexFunc(ahead, func(l textscan.Line) bool { return strings.Count(l.Raw, `"`)%2 == 1 }); n >= 0 {
				l.Text, i = l.Text+" … "+clip(ahead[n].Text, mostBytes), i+1+n
			}
		}
		if strings.Contains(l.Text, "-1") && spacedNumbers.MatchString(l.Text) {
			l.Text = strings.ReplaceAll(l.Text, "-1", " .")
		}
		if strings.Contains(l.Text, "][") || strings.Contains(l.Text, "] [") {
			l.Text = strings.ReplaceAll(l.Text, "[ ]", "[.]")
		}
		if strings.Contains(l.Text, "(") {
			l.Text = bracketedCount.ReplaceAllString(l.Text, " $1")
		}
		switch {
		case l.IsComment(), strings.Contains(l.Text, "=") && letterKey.MatchString(l.Text):
		case strings.Trim(l.Text, textscan.Separators+` "`) == "":
			if empty++; empty <= mostEmptyRows {
				kept = append(kept, l)
			}
		default:
			if rows++; rows <= mostRows {
				kept = append(kept, l)
			}
		}
	}
	if rows > mostRows {
		return nil, textscan.Miscount(0, "row-count", rows, rules.Height)
	}
	return withNarrowLabels(kept), nil
}

func countCells(text string) (n int) {
	for _, r := range text {
		if r != ' ' && r != '"' && !strings.ContainsRune(textscan.Separators, r) {
			n++
		}
	}
	return n
}

// padding fills the labels of an emoji grid out to two characters.
const padding = "▫"

// withNarrowLabels undoes how an emoji grid lines up labels of two characters:
// it makes one header of two lines, and takes the padding off the row labels.
func withNarrowLabels(lines []textscan.Line) []textscan.Line {
	isLabels := func(l textscan.Line) bool {
		labels := strings.TrimLeft(l.Text, padding)
		return labels != l.Text && labels != "" && !strings.ContainsFunc(labels, isPunctuation)
	}
	if !slices.ContainsFunc(lines, isLabels) {
		return lines
	}
	var narrow []textscan.Line
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if i+1 < len(lines) && isLabels(l) && isLabels(lines[i+1]) && utf8.RuneCountInString(l.Text) == utf8.RuneCountInString(lines[i+1].Text) {
			var header strings.Builder
			second := []rune(lines[i+1].Text)
			for at, first := range []rune(l.Text) {
				header.WriteString(strings.ReplaceAll(string([]rune{' ', first, second[at]}), padding, ""))
			}
			l.Text, i = header.String(), i+1
		} else if label, padded := strings.CutPrefix(l.Text, padding); padded && strings.IndexFunc(label, unicode.IsLetter)*strings.IndexFunc(label, isDigit) == 0 {
			l.Text = label
		}
		narrow = append(narrow, l)
	}
	return narrow
}
