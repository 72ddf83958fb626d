package fairplay

import (
	"encoding/json"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/internal/strictjson"
)

// Message is what one [Peer] sends to the other. Send it as JSON, which is always one line. A
// Message is immutable, and can be compared with ==.
type Message struct{ text string }

// MarshalJSON writes the message. The zero Message is null.
func (m Message) MarshalJSON() ([]byte, error) {
	if m.text == "" {
		return []byte("null"), nil
	}
	return []byte(m.text), nil
}

// UnmarshalJSON reads a message, and refuses one that is malformed.
func (m *Message) UnmarshalJSON(data []byte) error {
	switch {
	case m == nil:
		return refuse(seabattle.ErrArgument, "cannot decode into nil")
	case len(data) > seabattle.MaxSaveBytes:
		return errTooLong()
	}
	var read *packet
	if problem := strictjson.Decode(data, &read); problem != nil {
		return &seabattle.Error{Err: seabattle.ErrSyntax, Line: problem.Line, Detail: problem.Text}
	}
	if read == nil {
		return nil
	}
	if err := read.check(); err != nil {
		return err
	}
	*m = read.encode()
	return nil
}

// String returns the JSON, in a form that is safe to print on a terminal.
func (m Message) String() string { return plain.Text(m.text) }

// Equal reports whether m == other.
func (m Message) Equal(other Message) bool { return m == other }

func (m Message) decode() (read packet, err error) {
	if m.text == "" {
		return read, refuse(seabattle.ErrArgument, "the message is zero or null")
	}
	err = json.Unmarshal([]byte(m.text), &read)
	return read, err
}
