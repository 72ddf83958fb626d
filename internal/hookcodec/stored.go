package hookcodec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// Stored is a hook as data. A built-in one with no parameters is written as its
// name alone.
type Stored struct {
	Name   string          `json:"name"`
	Custom bool            `json:"custom,omitempty"`
	Params json.RawMessage `json:"params,omitempty"`
	Absent bool            `json:"-"` // it was stored from a hook that has no code
}

// MarshalJSON writes a name or an object.
func (s Stored) MarshalJSON() ([]byte, error) {
	if !s.Custom && s.Params == nil {
		return json.Marshal(s.Name)
	}
	type fields Stored
	return json.Marshal(fields(s))
}

// UnmarshalJSON reads a name or an object.
func (s *Stored) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, &s.Name)
	}
	type fields Stored
	if err := strictjson.DecodePart(data, (*fields)(s)); err != nil {
		return fmt.Errorf(`%w: write a rule as "NAME" or as {"name": "NAME", "params": {...}}`, err)
	}
	return nil
}

// Absent is a custom hook that was read without its code. Embed it in a type
// that has the hooks' methods.
type Absent struct{ Name, Params string }

func (a Absent) absent() Absent { return a }

type absentHook interface{ absent() Absent }

// IsAbsent reports whether a hook embeds Absent.
func IsAbsent(hook any) bool {
	_, ok := hook.(absentHook)
	return ok
}

// AsAbsent is what can be kept of a stored custom hook.
func (s *Stored) AsAbsent() (Absent, error) {
	if s.Name == "" {
		return Absent{}, errors.New("a custom hook needs a name")
	}
	var params bytes.Buffer
	if len(s.Params) > 0 {
		if err := json.Compact(&params, s.Params); err != nil {
			return Absent{}, SyntaxError{err}
		}
	}
	return Absent{s.Name, params.String()}, nil
}
