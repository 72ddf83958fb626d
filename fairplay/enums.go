package fairplay

import "github.com/seabattle/seabattle/internal/enum"

// The enums as text.
var (
	stageNames = enum.Names[Stage]{Kind: "stage", Names: []string{
		"", "handshake", "own-move", "other-move", "revealing", "finished",
	}}
	verdictNames   = enum.Names[Verdict]{Kind: "verdict", Names: []string{"", "stands", "reversed", "void"}}
	violationNames = enum.Names[Violation]{Kind: "violation", Names: []string{
		"", "illegal-board", "altered-board", "false-answer", "false-disclosure", "no-reveal", "forfeit",
	}}
)

// String returns the value's name, such as "own-move".
func (s Stage) String() string { return stageNames.String(s) }

// MarshalText writes the value's name.
func (s Stage) MarshalText() ([]byte, error) { return stageNames.Marshal(s) }

// UnmarshalText reads the value's name.
func (s *Stage) UnmarshalText(text []byte) error { return stageNames.Unmarshal(text, s) }

// String returns the value's name, such as "reversed".
func (v Verdict) String() string { return verdictNames.String(v) }

// MarshalText writes the value's name.
func (v Verdict) MarshalText() ([]byte, error) { return verdictNames.Marshal(v) }

// UnmarshalText reads the value's name.
func (v *Verdict) UnmarshalText(text []byte) error { return verdictNames.Unmarshal(text, v) }

// String returns the value's name, such as "false-answer".
func (v Violation) String() string { return violationNames.String(v) }

// MarshalText writes the value's name.
func (v Violation) MarshalText() ([]byte, error) { return violationNames.Marshal(v) }

// UnmarshalText reads the value's name.
func (v *Violation) UnmarshalText(text []byte) error { return violationNames.Unmarshal(text, v) }
