package textscan

import (
	"regexp"
	"strconv"
	"strings"
)

// fields cuts a ruled line at its separators, except inside double quotes, and
// writes each value in its plainest form.
func fields(text, separator string) []string {
	if separator == "|" { // the outer bars are a frame
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	}
	cells := strings.Split(text, separator)
	if strings.Contains(text, `"`) {
		cells = joinQuoted(cells, separator)
	}
	for i, cell := range cells {
		if cell = strings.Trim(cell, " \t\"'"); len(cell) > 2 {
			cell = plainValue(cell)
		}
		cells[i] = cell
	}
	return cells
}

// joinQuoted mends the fields that were cut inside their quotes, unless the
// quotes are around the whole line.
func joinQuoted(parts []string, separator string) []string {
	var cells []string
	start := -1 // of the field whose quotes are open
	for i, part := range parts {
		odd := strings.Count(part, `"`)%2 == 1
		switch {
		case start < 0 && odd && strings.HasPrefix(strings.TrimSpace(part), `"`):
			start = i
		case start < 0:
			cells = append(cells, part)
		case odd:
			cells, start = append(cells, strings.Join(parts[start:i+1], separator)), -1
		}
	}
	if start >= 0 || len(cells) == 1 {
		return parts
	}
	return cells
}

// The words of spreadsheets, in their commonest languages, and of programs.
const (
	trueWords  = `true|истина|wahr|vrai|verdadero|verdadeiro|vero|prawda|αληθές|αληθες`
	falseWords = `false|ложь|falsch|faux|falso|fałsz|ψευδές|ψευδες`
)

var (
	truthValue = regexp.MustCompile(`(?i)` + trueWords + `|` + falseWords)
	// withExponent matches a number as numpy saves it: "1.000e+00".
	withExponent = regexp.MustCompile(`^-?\d(?:[.,]\d+)?[eE][-+]\d+$`)
	// spelledValue matches a truth value, a whole number with decimals, or a cell in Markdown's bold or code.
	spelledValue = regexp.MustCompile("(?i)^(?:(" + trueWords + ")|(" + falseWords + ")|(-?\\d+)[.,]0+|\\*\\*([^*]+)\\*\\*|`(.+)`)$")
)

// plainValue gives "1" for "TRUE", "1.00", "1,0" or "**1**".
func plainValue(cell string) string {
	if withExponent.MatchString(cell) {
		if value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
			return strconv.FormatFloat(value, 'g', -1, 64)
		}
	}
	switch m := spelledValue.FindStringSubmatch(cell); {
	case m == nil:
		return cell
	case m[1] != "":
		return "1"
	case m[2] != "":
		return "0"
	default:
		return m[3] + m[4] + m[5]
	}
}

// withPlainValues applies plainValue to a line of values parted by spaces. Any
// other line stays as it is, since "1.0" may be three cells.
func withPlainValues(text string) string {
	values, spelled := strings.Fields(text), 0
	for i, value := range values {
		if len(value) > 2 {
			if values[i] = plainValue(value); values[i] != value {
				spelled++
			}
		}
	}
	if spelled < 3 || spelled < len(values)-1 { // one may be a label
		return text
	}
	return strings.Join(values, " ")
}
