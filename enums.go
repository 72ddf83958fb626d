package seabattle

import (
	"github.com/seabattle/seabattle/internal/engine"
	"github.com/seabattle/seabattle/internal/enum"
	"github.com/seabattle/seabattle/internal/geom"
)

// The enums as text. These names are part of the stored formats.
var (
	playerNames = enum.Names[Player]{Kind: "player", Names: []string{
		"nobody", "first", "second",
	}}
	actionNames = enum.Names[Action]{Kind: "action", Names: []string{
		"", "shoot", "disclose", "relocate", "resign", "forfeit", "answer", "use",
	}}
	resultNames = enum.Names[Result]{Kind: "result", Names: []string{
		"", "miss", "hit", "sunk", "triggered", "withheld",
	}}
	secretNames = enum.Names[Secret]{Kind: "secret", Names: []string{
		"", "ship", "mine",
	}}
	reasonNames = enum.Names[Reason]{Kind: "reason", Names: []string{
		"", "fleet-sunk", "resigned", "forfeited", "by-rule", "void",
	}}
	eventNames = enum.Names[EventKind]{Kind: "event", Names: []string{
		"", "fired", "fired-back", "disclosed", "flew", "missed-turn", "ended", "used", "counted", "sank",
	}}
	markNames = enum.Names[Mark]{Kind: "mark", Names: []string{
		"unknown", "clear", "missed", "wounded", "wrecked", "vacated", "spent", "intact",
		"off-board", "land", "answer-withheld", "wrecked-unhit",
	}}
	spacingNames = enum.Names[Spacing]{Kind: "spacing", Names: []string{
		"apart", "corners-may-touch", "may-touch",
	}}
	answersNames = enum.Names[Answers]{Kind: "answers", Names: []string{
		"show-sunk", "name-sunk", "name-hits", "sunk-only",
	}}
	shapeNames = enum.Names[Shape]{Kind: "shape", Names: []string{
		"straight", "bent", "listed", "joined",
	}}
	roleNames = enum.Names[Role]{Kind: "role", Names: []string{
		"ship", "mine", "minesweeper", "submarine", "other",
	}}
)

// The engine numbers these as the root does, so that they convert. Each line
// fails to compile if its two sides differ.
var (
	_ = [1]int{}[Withheld-Result(engine.Withheld)]
	_ = [1]int{}[MineCell-Secret(engine.MineCell)]
	_ = [1]int{}[Sank-EventKind(engine.Sank)]
	_ = [1]int{}[WreckedUnhit-Mark(engine.WreckedUnhit)]
	_ = [1]int{}[MayTouch-Spacing(geom.MayTouch)]
	_ = [1]int{}[MaxSide-geom.MaxSide]
	_ = [1]int{}[MaxPieces-engine.MaxPieces]
)

// readName gives the root's *Error for what the names refuse.
func readName[T ~int](names enum.Names[T], text []byte, value *T) error {
	if value == nil {
		return errUnset(names.Kind, "new")
	}
	if err := names.Unmarshal(text, value); err != nil {
		return refuse(ErrSyntax, "%v", err)
	}
	return nil
}

// String returns the value's name, such as "first".
func (p Player) String() string { return playerNames.String(p) }

// MarshalText writes the value's name.
func (p Player) MarshalText() ([]byte, error) { return playerNames.Marshal(p) }

// UnmarshalText reads the value's name.
func (p *Player) UnmarshalText(text []byte) error { return readName(playerNames, text, p) }

// String returns the value's name, such as "disclose".
func (a Action) String() string { return actionNames.String(a) }

// MarshalText writes the value's name.
func (a Action) MarshalText() ([]byte, error) { return actionNames.Marshal(a) }

// UnmarshalText reads the value's name.
func (a *Action) UnmarshalText(text []byte) error { return readName(actionNames, text, a) }

// String returns the value's name, such as "hit".
func (r Result) String() string { return resultNames.String(r) }

// MarshalText writes the value's name.
func (r Result) MarshalText() ([]byte, error) { return resultNames.Marshal(r) }

// UnmarshalText reads the value's name.
func (r *Result) UnmarshalText(text []byte) error { return readName(resultNames, text, r) }

// String returns the value's name, such as "mine".
func (s Secret) String() string { return secretNames.String(s) }

// MarshalText writes the value's name.
func (s Secret) MarshalText() ([]byte, error) { return secretNames.Marshal(s) }

// UnmarshalText reads the value's name.
func (s *Secret) UnmarshalText(text []byte) error { return readName(secretNames, text, s) }

// String returns the value's name, such as "resigned".
func (r Reason) String() string { return reasonNames.String(r) }

// MarshalText writes the value's name.
func (r Reason) MarshalText() ([]byte, error) { return reasonNames.Marshal(r) }

// UnmarshalText reads the value's name.
func (r *Reason) UnmarshalText(text []byte) error { return readName(reasonNames, text, r) }

// String returns the value's name, such as "fired-back".
func (k EventKind) String() string { return eventNames.String(k) }

// MarshalText writes the value's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventNames.Marshal(k) }

// UnmarshalText reads the value's name.
func (k *EventKind) UnmarshalText(text []byte) error { return readName(eventNames, text, k) }

// String returns the value's name, such as "clear".
func (m Mark) String() string { return markNames.String(m) }

// MarshalText writes the value's name.
func (m Mark) MarshalText() ([]byte, error) { return markNames.Marshal(m) }

// UnmarshalText reads the value's name.
func (m *Mark) UnmarshalText(text []byte) error { return readName(markNames, text, m) }

// String returns the value's name, such as "corners-may-touch".
func (s Spacing) String() string { return spacingNames.String(s) }

// MarshalText writes the value's name.
func (s Spacing) MarshalText() ([]byte, error) { return spacingNames.Marshal(s) }

// UnmarshalText reads the value's name.
func (s *Spacing) UnmarshalText(text []byte) error { return readName(spacingNames, text, s) }

// String returns the value's name, such as "name-sunk".
func (a Answers) String() string { return answersNames.String(a) }

// MarshalText writes the value's name.
func (a Answers) MarshalText() ([]byte, error) { return answersNames.Marshal(a) }

// UnmarshalText reads the value's name.
func (a *Answers) UnmarshalText(text []byte) error { return readName(answersNames, text, a) }

// String returns the value's name, such as "bent".
func (s Shape) String() string { return shapeNames.String(s) }

// MarshalText writes the value's name.
func (s Shape) MarshalText() ([]byte, error) { return shapeNames.Marshal(s) }

// UnmarshalText reads the value's name.
func (s *Shape) UnmarshalText(text []byte) error { return readName(shapeNames, text, s) }

// String returns the value's name, such as "mine".
func (r Role) String() string { return roleNames.String(r) }

// MarshalText writes the value's name.
func (r Role) MarshalText() ([]byte, error) { return roleNames.Marshal(r) }

// UnmarshalText reads the value's name.
func (r *Role) UnmarshalText(text []byte) error { return readName(roleNames, text, r) }
