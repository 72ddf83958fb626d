// Package strictjson decodes JSON that people may have edited: it refuses
// what it does not know, and says on which line.
package strictjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Problem is a fault in a document. Line counts from 1, and is 0 if unknown.
type Problem struct {
	Line int
	Text string
}

// Decode reads the one JSON value in data, and refuses unknown fields.
func Decode[T any](data []byte, into *T) *Problem {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return &Problem{Text: "the text is not UTF-8: save it in that encoding"}
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explain(data, err)
	}
	if rest := bytes.TrimLeft(data[decoder.InputOffset():], " \t\r\n"); len(rest) > 0 {
		return &Problem{lineAt(data, len(data)-len(rest)), "more text follows the end of the document"}
	}
	return nil
}

var quoted = regexp.MustCompile(`"[^"]*"`)

func explain(data []byte, err error) *Problem {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.Is(err, io.EOF):
		return &Problem{Text: "the document is empty"}
	case errors.Is(err, io.ErrUnexpectedEOF):
		return &Problem{lineAt(data, len(data)), "the document is cut off"}
	case errors.As(err, &syntax):
		return &Problem{lineAt(data, int(syntax.Offset)-1), "not JSON: " + syntax.Error()}
	case errors.As(err, &mismatch) && mismatch.Field == "":
		return &Problem{lineAt(data, int(mismatch.Offset)), fmt.Sprintf("a JSON %s does not belong here", mismatch.Value)}
	case errors.As(err, &mismatch):
		return &Problem{lineAt(data, int(mismatch.Offset)), fmt.Sprintf("field %q cannot hold a JSON %s", mismatch.Field, mismatch.Value)}
	}
	// encoding/json gives no offset for an unknown field or a refused string,
	// but those messages quote the culprit.
	problem := &Problem{Text: strings.TrimPrefix(err.Error(), "json: ")}
	if culprit := []byte(quoted.FindString(problem.Text)); len(culprit) > 0 && bytes.Count(data, culprit) == 1 {
		problem.Line = lineAt(data, bytes.Index(data, culprit))
	}
	return problem
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(max(offset, 0), len(data))], []byte("\n"))
}
