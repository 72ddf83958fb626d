package strictjson

import (
	"bytes"
	"fmt"
	"io"

	"github.com/seabattle/seabattle/internal/coded"
)

// Refusal makes the root's Error. The root imports this package, which therefore
// cannot name that type, so each package that has a save passes its own. Field
// is set for a fault in the header, and line for one in the text.
type Refusal func(sentinel error, field string, line int, text string) error

// Format is a kind of save.
type Format struct {
	Name    string
	Version int // the newest
	Limit   int // in bytes
	Refuse  Refusal
}

// Read reads all of r, but no further than one byte past the limit.
func (f Format) Read(r io.Reader) ([]byte, error) {
	if r == nil {
		return nil, f.Refuse(coded.ErrArgument, "", 0, "the reader is nil")
	}
	var data bytes.Buffer
	if sized, ok := r.(interface{ Len() int }); ok {
		data.Grow(min(max(sized.Len(), 0), f.Limit) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(r, int64(f.Limit)+1)); err != nil {
		return nil, fmt.Errorf("reading: %w", err)
	}
	if data.Len() > f.Limit {
		return nil, f.errTooLong()
	}
	return data.Bytes(), nil
}

func (f Format) errTooLong() error {
	return f.Refuse(coded.ErrLimit, "", 0, fmt.Sprintf("the document is past the limit of %d MiB", f.Limit>>20))
}

// ReadSave is DecodeSave on all that r holds.
func ReadSave[D any](r io.Reader, f Format, doc *D, head *Header) error {
	data, err := f.Read(r)
	if err != nil {
		return err
	}
	return DecodeSave(data, f, doc, head)
}

// DecodeSave decodes a save of any version of the format into doc, which embeds head.
func DecodeSave[D any](data []byte, f Format, doc *D, head *Header) error {
	if len(data) > f.Limit {
		return f.errTooLong()
	}
	problem := Decode(data, doc)
	if problem == nil || head.Recover(data) {
		if err := head.CheckFormat(f.Name); err != nil {
			return f.Refuse(coded.ErrSyntax, "format", 0, err.Error())
		}
		if err := head.CheckVersion(f.Version); err != nil {
			return f.Refuse(coded.ErrVersion, "version", 0, err.Error())
		}
	}
	if problem != nil {
		return f.Refuse(coded.ErrSyntax, "", problem.Line, problem.Text)
	}
	return nil
}
