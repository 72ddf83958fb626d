package bot

import "github.com/seabattle/seabattle/internal/enum"

// Level is how well a [Computer] plays.
type Level int

// The levels, from the weakest.
const (
	Random   Level = iota + 1 // any legal move
	Hunter                    // finishes wounded ships, skips halos
	Diagonal                  // and searches by the traditional diagonals
	Expert                    // shoots by the odds and the opponent's habits, and uses abilities
)

var levelNames = enum.Names[Level]{Kind: "level", Names: []string{"", "random", "hunter", "diagonal", "expert"}}

// Levels lists the levels from the weakest, for a menu.
func Levels() []Level { return []Level{Random, Hunter, Diagonal, Expert} }

// String returns the level's name, such as "hunter".
func (l Level) String() string { return levelNames.String(l) }

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return levelNames.Marshal(l) }

// UnmarshalText reads the level's name, so a Level can be a flag.TextVar.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Unmarshal(text, l) }
