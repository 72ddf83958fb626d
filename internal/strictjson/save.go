package strictjson

import (
	"fmt"
	"io"

	"github.com/seabattle/seabattle/internal/coded"
)

// SaveProblem is why a save was refused.
type SaveProblem struct {
	Code  string // of the sentinel that fits: "argument", "limit", "syntax" or "version"
	Field string // for a fault in the header
	Line  int
	Text  string
}

// ReadSave reads a save of one format, from version 1 to newest, into doc, which
// embeds head. It reads no further than one byte past limit. The error is the reader's.
func ReadSave[D any](r io.Reader, limit int, format string, newest int, doc *D, head *Header) (*SaveProblem, error) {
	if r == nil {
		return &SaveProblem{Code: "argument", Text: "the reader is nil"}, nil
	}
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("reading: %w", err)
	}
	if len(data) > limit {
		return &SaveProblem{Code: "limit", Text: fmt.Sprintf("the document is past the limit of %d MiB", limit>>20)}, nil
	}
	var malformed *SaveProblem
	if problem := Decode(data, doc); problem != nil {
		if malformed = (&SaveProblem{Code: "syntax", Line: problem.Line, Text: problem.Text}); !head.Recover(data) {
			return malformed, nil
		}
	}
	if err := head.CheckFormat(format); err != nil {
		return &SaveProblem{Code: "syntax", Field: "format", Text: err.Error()}, nil
	}
	if err := head.CheckVersion(newest); err != nil {
		return &SaveProblem{Code: "version", Field: "version", Text: err.Error()}, nil
	}
	return malformed, nil
}

// Sentinel returns the one among the root's sentinels that has the problem's code.
func (p *SaveProblem) Sentinel(among ...error) error {
	for _, sentinel := range among {
		if coded.Of(sentinel) == p.Code {
			return sentinel
		}
	}
	return coded.ErrSyntax
}
