package boardtext

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// The fields of a list's Form, and cutting a line into their values.

type field string

const (
	classField     field = "class"
	sizeField      field = "size"
	xField         field = "x"
	yField         field = "y"
	letterField    field = "letter"
	directionField field = "direction"
	skipField      field = "skip"
)

// listForm is a Form for a list, checked.
type listForm struct {
	Form
	reader
	fields []field
	cells  []cellFields
}

// cellFields says which two fields, by their indexes, give one cell.
type cellFields struct{ column, row int }

func newListForm(f Form, rules *Rules) (*listForm, error) {
	l := &listForm{Form: f, reader: newReader(rules, Vocabulary{})}
	for word := range strings.FieldsFuncSeq(strings.ToLower(f.Fields), isPunctuation) {
		switch name := field(word); name {
		case classField, sizeField, directionField:
			if l.has(name) {
				return nil, formErrorf("Fields", "%s is there twice", name)
			}
		case xField, yField, letterField, skipField:
		default:
			return nil, formErrorf("Fields", "%s is none of class, size, x, y, letter, direction and skip",
				textscan.Excerpt(word))
		}
		l.fields = append(l.fields, field(word))
	}
	l.cells = l.pairFields()
	if l.cells == nil {
		return nil, formErrorf("Fields", "each cell needs x and y, or a letter in place of one of them")
	}
	return l, nil
}

func (l *listForm) has(name field) bool { return slices.Contains(l.fields, name) }

// pairFields gives the first cell the first x and the first y, and so on. A
// letter stands for whichever of them is rarer. It gives nil if they do not pair.
func (l *listForm) pairFields() (cells []cellFields) {
	uses := func(name field) int { return count(l.fields, func(f field) bool { return f == name }) }
	letterIs := xField
	if uses(xField) > uses(yField) {
		letterIs = yField
	}
	var columns, rows []int
	for i, name := range l.fields {
		if name == letterField {
			name = letterIs
		}
		if name == xField {
			columns = append(columns, i)
		}
		if name == yField {
			rows = append(rows, i)
		}
	}
	if len(columns) != len(rows) {
		return nil
	}
	for i := range columns {
		cells = append(cells, cellFields{columns[i], rows[i]})
	}
	return cells
}

// betweenValues is what may stand between the values of a line.
const betweenValues = textscan.Separators + ` :=/()[]{}"'`

// valuesIn gives a value for each field, which is "" where a line has none. It
// gives nil if the line has more values than there are fields.
func (l *listForm) valuesIn(text string) []string {
	if values := l.csvValues(text); values != nil {
		return values
	}
	s := textscan.NewScanner(text)
	values := make([]string, len(l.fields))
	for i, name := range l.fields {
		s.Any(betweenValues)
		values[i] = l.takeValue(&s, name)
		takeDash(&s)
	}
	if !textscan.Only(s.Rest(), betweenValues+".") {
		return nil
	}
	return values
}

// csvValues reads a line that is just the fields as CSV, where a value may be empty or have spaces.
func (l *listForm) csvValues(text string) []string {
	for _, separator := range "\t;," {
		if strings.Count(text, string(separator)) < len(l.fields)-1 {
			continue
		}
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = separator
		values, err := reader.Read()
		if err != nil {
			continue
		}
		for len(values) > len(l.fields) && values[len(values)-1] == "" {
			values = values[:len(values)-1]
		}
		if len(values) != len(l.fields) {
			continue
		}
		for i, value := range values {
			values[i] = textscan.PlainValue(strings.Trim(value, betweenValues))
		}
		return values
	}
	return nil
}

func takeChunk(s *textscan.Scanner) string {
	return s.While(func(r rune) bool { return !strings.ContainsRune(betweenValues, r) })
}

// takeValue takes as much as a field needs, so that "B2" is a letter and a number.
func (l *listForm) takeValue(s *textscan.Scanner, name field) string {
	switch name {
	case skipField:
		return takeChunk(s)
	case classField:
		return l.takeClass(s)
	case letterField, directionField:
		return s.Next().Text
	default:
		return takeNumber(s)
	}
}

// takeNumber also takes a sign or decimals, so that they are refused and not read as another value.
func takeNumber(s *textscan.Scanner) string {
	number := s.One("-") + s.Any(digits+".")
	if number == "" {
		return takeChunk(s)
	}
	return textscan.PlainValue(strings.TrimSuffix(number, "."))
}

// takeDash takes the dash of "1-5" or "B2 - F2", but not the sign of "1 -5".
func takeDash(s *textscan.Scanner) {
	ahead := *s
	before := ahead.Any(betweenValues)
	dash := ahead.Prefix("->", "-")
	isSign := before != "" && dash == "-" && ahead.Peek().Kind == textscan.Number
	if dash != "" && !isSign {
		*s = ahead
	}
}

// takeClass takes the most words that are a known name, and otherwise one.
func (l *listForm) takeClass(s *textscan.Scanner) string {
	const mostWords = 8
	text := s.Rest()
	name := takeChunk(s)
	ahead := *s
	for range mostWords - 1 {
		ahead.Any(" ")
		if takeChunk(&ahead) == "" {
			break
		}
		words := text[:len(text)-len(ahead.Rest())]
		if _, known := l.words().names[fold.Key(words)]; known || sizeNamed(fold.Key(words)) > 0 {
			name = words
			*s = ahead
		}
	}
	return strings.TrimRight(name, "-")
}
