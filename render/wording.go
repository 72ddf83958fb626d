package render

import (
	"iter"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/render/internal/wording"
)

// Wording describes a game to one reader, and parses that reader's messages. The zero Wording
// writes English for a spectator, with Latin letters for cells. For a value with nothing to
// describe, such as a zero Event, its methods return "".
type Wording struct {
	Language Language
	// Variant gives the scheme for cells, and the classes that an answer may name.
	Variant *seabattle.Variant
	// Reader is the player who is called "you". The value Nobody means a spectator. If the fleets
	// differ, a parsed answer is about the Reader's fleet or, if Reader is Nobody, about the
	// Variant's fleet.
	Reader seabattle.Player
	// Names replace the words "the opponent", "the first player" and "the second player".
	Names map[seabattle.Player]string
}

// For returns the wording for the view's player. It is valid for the whole game.
func (l Language) For(v seabattle.View) Wording {
	return Wording{Language: l, Variant: v.Variant(), Reader: v.Player()}
}

// WithScheme returns the wording for a reader who names cells in a scheme of
// their own. It writes and reads every cell in that scheme, whatever the game's is.
// It is an error if the scheme has too few letters for the board.
func (w Wording) WithScheme(s seabattle.Scheme) (Wording, error) {
	v, err := w.Variant.WithScheme(s)
	if err == nil {
		w.Variant = v
	}
	return w, err
}

func (w Wording) speaker() wording.Speaker {
	return wording.Speaker{Book: w.Language.book(), Variant: w.Variant, Reader: w.Reader, Names: w.Names}
}

// Plain makes a user's text, such as a name, safe to print on a terminal. It returns one line
// with the control characters replaced, as this package does for every name. It does not
// escape HTML.
func Plain(text string) string { return plain.Text(text) }

// Player names a player as the subject of a sentence: "You", "The opponent".
func (w Wording) Player(p seabattle.Player) string { return w.speaker().Player(p) }

// Answer returns the answer to a shot in words: "miss", "sunk (cruiser)", "mine".
func (w Wording) Answer(s seabattle.Shot) string { return w.speaker().Answer(s) }

// Turn says who must do what: "Your shot.", "The opponent must disclose a mine."
func (w Wording) Turn(t seabattle.Turn) string { return w.speaker().Turn(t) }

// Outcome says how the game ended and who won: "The opponent resigns. You win!"
func (w Wording) Outcome(o seabattle.Outcome) string { return w.speaker().Outcome(o) }

// Event describes an event: "You fire at B3: miss." To say where the reader's own ship moved,
// take the event from the reader's view. A Report's events do not have that place.
func (w Wording) Event(e seabattle.Event) string { return w.speaker().Event(e) }

// Events describes events as [Wording.Event] does, but uses one sentence for all the shots of
// a blind salvo, and one for its totals: "You fire at A1 C3 E5.", "Hits: cruiser 2, destroyer
// 1."
func (w Wording) Events(events iter.Seq[seabattle.Event]) []string {
	if events == nil {
		return nil
	}
	return w.speaker().Events(slices.Collect(events))
}

// Question returns a house rule's question in words: "Is there a ship in D4-F6?" Cells outside
// the board are left out. [Wording.ParseReadings] parses the reply.
func (w Wording) Question(q seabattle.Question) string { return w.speaker().Question(q) }

// Cell describes a cell of a grid, for a tooltip or a screen reader: "miss",
// "hit (cruiser)", "mine, disclosed".
func (w Wording) Cell(c seabattle.Cell) string { return w.speaker().Cell(c) }

// Error tells a player why something was refused, in the wording's language and scheme: "D2
// would touch the cruiser at A1 B1 C1." An error that a player cannot fix, such as one in a
// save or a rules file, keeps its own text.
func (w Wording) Error(err error) string { return w.speaker().Error(err) }

// FormatCells writes cells in the wording's scheme, with spaces between.
func (w Wording) FormatCells(cells ...seabattle.Coord) string { return w.speaker().Cells(cells...) }
