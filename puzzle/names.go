package puzzle

import "github.com/seabattle/seabattle/internal/enum"

// The enums as text. These names are part of the stored format.
var (
	hintNames = enum.Names[Hint]{Kind: "hint", Names: []string{
		"", "water", "single", "middle", "left", "right", "top", "bottom", "ship",
	}}
	levelNames  = enum.Names[Level]{Kind: "level", Names: []string{"", "easy", "medium", "hard"}}
	reasonNames = enum.Names[Reason]{Kind: "reason", Names: []string{
		"", "hint-shape", "corner", "line-full", "line-needs-all", "ship-complete",
		"line-crowded", "must-grow", "few-places", "no-ship-fits", "contradiction", "exhaustion",
	}}
	faultNames = enum.Names[Fault]{Kind: "fault", Names: []string{
		"", "against-hint", "touching", "over-tally", "under-tally", "not-in-fleet", "no-room", "dead-end",
	}}
)

// String returns the value's name, such as "middle".
func (h Hint) String() string { return hintNames.String(h) }

// MarshalText writes the value's name.
func (h Hint) MarshalText() ([]byte, error) { return hintNames.Marshal(h) }

// UnmarshalText reads a name in any letter case.
func (h *Hint) UnmarshalText(text []byte) error { return hintNames.Unmarshal(text, h) }

// String returns the value's name, such as "easy".
func (l Level) String() string { return levelNames.String(l) }

// MarshalText writes the value's name.
func (l Level) MarshalText() ([]byte, error) { return levelNames.Marshal(l) }

// UnmarshalText reads a name in any letter case.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Unmarshal(text, l) }

// String returns the value's name, such as "line-full".
func (r Reason) String() string { return reasonNames.String(r) }

// MarshalText writes the value's name.
func (r Reason) MarshalText() ([]byte, error) { return reasonNames.Marshal(r) }

// UnmarshalText reads a name in any letter case.
func (r *Reason) UnmarshalText(text []byte) error { return reasonNames.Unmarshal(text, r) }

// String returns the value's name, such as "touching".
func (f Fault) String() string { return faultNames.String(f) }

// MarshalText writes the value's name.
func (f Fault) MarshalText() ([]byte, error) { return faultNames.Marshal(f) }

// UnmarshalText reads a name in any letter case.
func (f *Fault) UnmarshalText(text []byte) error { return faultNames.Unmarshal(text, f) }
