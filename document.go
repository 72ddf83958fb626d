package seabattle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// Reading and writing the JSON documents: rules, saves, boards, charts, views.

// readDocument reads all of r, but no further than one byte past limit.
func readDocument(r io.Reader, limit int) ([]byte, error) {
	if r == nil {
		return nil, refuse(ErrArgument, "the reader is nil")
	}
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(r, int64(limit)+1)); err != nil {
		return nil, fmt.Errorf("reading: %w", err)
	}
	if data.Len() > limit {
		return nil, errTooLong(limit)
	}
	return data.Bytes(), nil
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

// writeDocument never writes more than its reader, with that limit, would take.
func writeDocument[D any](w io.Writer, doc D, limit int) error {
	if w == nil {
		return refuse(ErrArgument, "the writer is nil")
	}
	data, err := json.MarshalIndent(doc, "", " ")
	if data = append(data, '\n'); len(data) > limit {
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

// unmarshalVia decodes a document and, only if all is well, sets *into to what
// build makes of it. As is the custom, JSON null changes nothing.
func unmarshalVia[T, D any](data []byte, into *T, build func(*D) (T, error)) error {
	if into == nil {
		return refuse(ErrArgument, "cannot decode into nil")
	}
	if len(data) > MaxSaveBytes {
		return errTooLong(MaxSaveBytes)
	}
	var doc *D
	if err := decodeDocument(data, &doc); err != nil || doc == nil {
		return err
	}
	built, err := build(doc)
	if err == nil {
		*into = built
	}
	return err
}
