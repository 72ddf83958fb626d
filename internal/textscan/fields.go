package textscan

import (
	"strconv"
	"strings"
)

// Fields cuts a line at its separators, except inside double quotes, and writes
// each value in its plainest form.
func Fields(text, separator string) []string {
	if separator == "|" { // the outer bars are a frame
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	}
	cells := splitFields(text, separator)
	for i, cell := range cells {
		cells[i] = PlainValue(strings.Trim(cell, " \t\"'"))
	}
	return cells
}

// splitFields does not cut inside quotes, unless they are around the whole line.
// It is not encoding/csv, which stops at a quote that is not doubled: people
// type those, and plain text has them in place of «».
func splitFields(text, separator string) []string {
	parts := strings.Split(text, separator)
	if !strings.Contains(text, `"`) {
		return parts
	}
	var fields []string
	open := -1 // the part that starts a field whose quotes are still open
	for i, part := range parts {
		oddQuotes := strings.Count(part, `"`)%2 == 1
		switch {
		case open < 0 && oddQuotes && strings.HasPrefix(strings.TrimSpace(part), `"`):
			open = i
		case open < 0:
			fields = append(fields, part)
		case oddQuotes:
			fields = append(fields, strings.Join(parts[open:i+1], separator))
			open = -1
		}
	}
	if open >= 0 || len(fields) == 1 {
		return parts
	}
	return fields
}

// truthValue gives "1" or "0" for the words of spreadsheets in their commonest languages, and else "".
func truthValue(word string) string {
	switch strings.ToLower(word) {
	case "true", "истина", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "prawda",
		"αληθές", "αληθες", "αληθέσ", "αληθεσ":
		return "1"
	case "false", "ложь", "falsch", "faux", "falso", "fałsz", "ψευδές", "ψευδες", "ψευδέσ", "ψευδεσ":
		return "0"
	}
	return ""
}

func hasTruthValue(text string) bool {
	for token := range Tokens(text) {
		if token.Kind == Word && truthValue(token.Text) != "" {
			return true
		}
	}
	return false
}

// PlainValue gives "1" for "TRUE", "1.00", "1,0", "1.0e+00", "**1**" or "`1`".
func PlainValue(cell string) string {
	if len(cell) <= 2 {
		return cell
	}
	if truth := truthValue(cell); truth != "" {
		return truth
	}
	if bold, ok := between(cell, "**"); ok && !strings.Contains(bold, "*") {
		return bold
	}
	if code, ok := between(cell, "`"); ok {
		return code
	}
	return plainNumber(cell)
}

// between returns what stands between two marks, if that is not empty.
func between(text, mark string) (inside string, ok bool) {
	inside, opened := strings.CutPrefix(text, mark)
	inside, closed := strings.CutSuffix(inside, mark)
	return inside, opened && closed && inside != ""
}

// plainNumber takes off decimals that are zero, and an exponent as numpy writes it.
func plainNumber(cell string) string {
	s := NewScanner(cell)
	s.One("-")
	whole := s.Digits()
	wholeEnd := s.Offset()
	s.One(".,")
	decimals := s.Digits()
	switch {
	case whole == "":
		return cell
	case s.Done() && decimals != "" && Only(decimals, "0"):
		return cell[:wholeEnd]
	case len(whole) == 1 && s.Prefix("e+", "e-", "E+", "E-") != "":
		if value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
			return strconv.FormatFloat(value, 'g', -1, 64)
		}
	}
	return cell
}

// withPlainValues applies PlainValue to a line of values parted by spaces. Any
// other line stays as it is, since "1.0" may be three cells.
func withPlainValues(text string) string {
	values := strings.Fields(text)
	changed := 0
	for i, value := range values {
		values[i] = PlainValue(value)
		if values[i] != value {
			changed++
		}
	}
	if changed < 3 || changed < len(values)-1 { // one may be a label
		return text
	}
	return strings.Join(values, " ")
}
