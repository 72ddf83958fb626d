package seabattle

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// What all the JSON documents share. Each has a file of its own: save.go,
// sidesave.go, rulesjson.go, boardjson.go and viewjson.go. The names of their fields
// are part of the stored formats, and a field added later is left out when zero.

// format is a kind of document of the root's; one with no name has no header.
func format(name string, limit int) strictjson.Format {
	refusal := func(sentinel error, field string, line int, text string) error {
		return &Error{Err: sentinel, Field: field, Line: line, Detail: text}
	}
	return strictjson.Format{Name: name, Version: formatVersion, Limit: limit, Refuse: refusal}
}

// writeDocument never writes more than its reader, with that limit, would take.
func writeDocument[D any](w io.Writer, doc D, limit int) error {
	if w == nil {
		return refuse(ErrArgument, "the writer is nil")
	}
	data, err := json.MarshalIndent(doc, "", " ")
	data = append(data, '\n')
	if len(data) > limit {
		data, err = json.Marshal(doc)
	}
	switch {
	case err != nil:
		return err
	case len(data) > limit:
		return errTooLong(limit)
	}
	_, err = w.Write(data)
	return err
}

// readDocument reads a document that has no header.
func readDocument[D any](r io.Reader, doc *D, limit int) error {
	data, err := format("", limit).Read(r)
	if err != nil {
		return err
	}
	return decodeDocument(data, doc)
}

// marshalDocument never writes more than unmarshalVia would read.
func marshalDocument[D any](doc D) ([]byte, error) {
	data, err := json.Marshal(doc)
	if len(data) > MaxSaveBytes {
		return nil, errTooLong(MaxSaveBytes)
	}
	return data, err
}

func errTooLong(limit int) error {
	return refuse(ErrLimit, "the document is past the limit of %d MiB", limit>>20)
}

func decodeDocument[D any](data []byte, doc *D) error {
	if problem := strictjson.Decode(data, doc); problem != nil {
		return &Error{Err: ErrSyntax, Line: problem.Line, Detail: problem.Text}
	}
	return nil
}

// unmarshalVia decodes a document and, only if all is well, sets *into to what
// build makes of it. As is the custom, JSON null changes nothing.
func unmarshalVia[T, D any](data []byte, into *T, build func(*D) (T, error)) error {
	if into == nil {
		return refuse(ErrArgument, "cannot decode into nil")
	}
	if tooLongWithoutIndent(data) {
		return errTooLong(MaxSaveBytes)
	}
	var doc *D
	if err := decodeDocument(data, &doc); err != nil || doc == nil {
		return err
	}
	built, err := build(doc)
	if err != nil {
		return err
	}
	*into = built
	return nil
}

// tooLongWithoutIndent leaves white space out of the count, since a caller's
// json.MarshalIndent may have added it to what was within the limit.
func tooLongWithoutIndent(data []byte) bool {
	size := len(data)
	if size <= MaxSaveBytes {
		return false
	}
	for _, space := range []byte(" \t\n") {
		size -= bytes.Count(data, []byte{space})
	}
	return size > MaxSaveBytes
}

// unmarshalRequiring decodes an object that must have a field whose zero value
// would pass for an answer. Outside a document it lets unknown fields pass.
func unmarshalRequiring[T any](data []byte, into *T, what, field string) error {
	if into == nil {
		return refuse(ErrArgument, "cannot decode into nil")
	}
	read := *into
	err := json.Unmarshal(data, &read)
	if errors.As(err, new(*json.UnmarshalTypeError)) {
		return refuse(ErrSyntax, "in a %s: %v", what, err) // without the offset, which is not the document's
	}
	if err != nil {
		return err
	}
	if problem := strictjson.Require[T](data, field); problem != nil {
		return refuse(ErrSyntax, "in a %s: %s", what, problem.Text)
	}
	*into = read
	return nil
}
