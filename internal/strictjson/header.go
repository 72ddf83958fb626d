package strictjson

import (
	"encoding/json"
	"fmt"
)

// Header begins every save. Embed it in the document.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Recover reads the header of a document that Decode refused, and reports
// whether it has one. A save of another kind or of a newer version may well have
// unknown fields, and its header is then the better complaint.
func (h *Header) Recover(data []byte) bool {
	return json.Unmarshal(withoutMark(data), h) == nil && h.Format != ""
}

// CheckFormat is an error unless the save is of the given kind.
func (h *Header) CheckFormat(format string) error {
	if h.Format != format {
		return fmt.Errorf("this is %.40q, not %q", h.Format, format)
	}
	return nil
}

// CheckVersion is an error unless the version is from 1 to newest.
func (h *Header) CheckVersion(newest int) error {
	switch {
	case h.Version > newest:
		return fmt.Errorf("version %d is newer than this library, which reads up to %d", h.Version, newest)
	case h.Version < 1:
		return fmt.Errorf("there is no version %d", h.Version)
	}
	return nil
}
