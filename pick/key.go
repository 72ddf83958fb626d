package pick

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/enum"
)

// Key is a button. When it is pressed, give its Data to [Choice.Apply] or [Hand.Apply].
type Key struct {
	Kind KeyKind `json:"kind"`
	// Label is the text to show: the name of a column, a cell, an ability or a class, or a symbol.
	Label string `json:"label"`
	// At is the cell of a CellKey or a LiftKey, and the top cell of the column of a ColumnKey.
	// For the other kinds it is nil.
	At *seabattle.Coord `json:"at,omitzero"`
	// Data is a short ASCII text with the whole state and the effect of the key.
	Data string `json:"data"`
}

// KeyKind says what a key does, so that a front end can choose its text or colour.
type KeyKind int

// The kinds of key.
const (
	ColumnKey  KeyKind = iota + 1 // shows the cells of a column
	CellKey                       // picks a cell, or puts the piece there
	AbilityKey                    // chooses an ability
	ClassKey                      // takes a piece of another class
	RotateKey                     // rotates the piece in the hand
	LiftKey                       // lifts the piece on the cell that the label names
	SendKey                       // makes a legal move Done, with the cells picked so far
	BackKey                       // undoes the last step
	MoreKey                       // shows the keys that did not fit
)

var keyKindNames = enum.Names[KeyKind]{
	Kind:  "key kind",
	Names: []string{"", "column", "cell", "ability", "class", "rotate", "lift", "send", "back", "more"},
}

// String returns the kind's name, such as "column" or "rotate".
func (k KeyKind) String() string { return keyKindNames.String(k) }

// MarshalText writes the kind's name.
func (k KeyKind) MarshalText() ([]byte, error) { return keyKindNames.Marshal(k) }

// UnmarshalText reads the kind's name.
func (k *KeyKind) UnmarshalText(text []byte) error { return keyKindNames.Unmarshal(text, k) }
