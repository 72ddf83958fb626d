// Package strictjson decodes JSON that people may have edited: it refuses
// what it does not know, and says on which line.
package strictjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Problem is a fault in a document. Line counts from 1, and is 0 if unknown.
type Problem struct {
	Line int
	Text string
}

func withoutMark(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }

// Decode reads the one JSON value in data. It refuses unknown fields, and a
// field given twice.
func Decode[T any](data []byte, into *T) *Problem {
	data = withoutMark(data)
	if !utf8.Valid(data) {
		return &Problem{Text: "the text is not UTF-8: save it in that encoding"}
	}
	problem, placed := decode(data, into)
	if problem == nil {
		return checkFields(data, reflect.TypeFor[T]())
	}
	if !placed {
		problem.Line = locate(data, reflect.TypeFor[T](), problem.Text)
	}
	return problem
}

// DecodePart is Decode for a value inside a document, which Decode will place.
// It takes a pointer.
func DecodePart(data []byte, into any) error {
	problem, _ := decode(data, into)
	if problem == nil {
		problem = checkFields(data, reflect.TypeOf(into).Elem())
	}
	if problem != nil {
		return errors.New(problem.Text)
	}
	return nil
}

// decode leaves a problem unplaced where encoding/json gives no offset: for an
// unknown field, and for a value that its own type refuses.
func decode(data []byte, into any) (_ *Problem, placed bool) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		if rest := bytes.TrimLeft(data[decoder.InputOffset():], " \t\r\n"); len(rest) > 0 {
			return &Problem{LineAt(data, len(data)-len(rest)), "more text follows the end of the document"}, true
		}
		return nil, true
	}
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.Is(err, io.EOF):
		return &Problem{Text: "the document is empty"}, true
	case errors.Is(err, io.ErrUnexpectedEOF):
		return &Problem{LineAt(data, len(data)), "the document is cut off"}, true
	case errors.As(err, &syntax):
		return &Problem{LineAt(data, int(syntax.Offset)-1), "not JSON: " + describeSyntax(data, syntax)}, true
	case errors.As(err, &mismatch):
		return &Problem{LineAt(data, int(mismatch.Offset)), describe(mismatch)}, true
	}
	return &Problem{Text: strings.TrimPrefix(err.Error(), "json: ")}, false
}

// describeSyntax names the whole character, such as a curly quote, of which
// encoding/json names only the first byte.
func describeSyntax(data []byte, syntax *json.SyntaxError) string {
	rest := data[max(syntax.Offset-1, 0):]
	character, size := utf8.DecodeRune(rest)
	if size < 2 {
		return syntax.Error()
	}
	return strings.Replace(syntax.Error(), strconv.QuoteRune(rune(rest[0])), strconv.QuoteRune(character), 1)
}

func describe(mismatch *json.UnmarshalTypeError) string {
	place := "this place"
	if mismatch.Field != "" {
		place = fmt.Sprintf("field %q", strings.TrimPrefix(mismatch.Field, "Header."))
	}
	return fmt.Sprintf("%s takes %s, not a JSON %.40s", place, wanted(mismatch.Type), mismatch.Value)
}

func wanted(t reflect.Type) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return "a string"
	}
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Float32, reflect.Float64:
		return "a number"
	default:
		return "a whole number"
	}
}
