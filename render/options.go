package render

import (
	"image/draw"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/enum"
)

// Options says how to draw. Nil and the zero Options give English, with no
// colour codes and no legend.
type Options struct {
	Language Language
	// Scheme is the reader's own way to label the grids, such as
	// &seabattle.Cyrillic. If it is nil, or has too few letters for the board,
	// the variant's is used.
	Scheme *seabattle.Scheme
	// Names head the players' grids in a view, and are filled in on a sheet.
	Names map[seabattle.Player]string
	// Heat makes a heat map of a chart, or of the foreign grid in a player's
	// view. It gives the chance of a ship, from 0 to 1, and is asked about each
	// cell of which nothing is known. The method At of an odds.Heat fits.
	Heat func(seabattle.Coord) float64
	// Highlight marks cells as aimed at, such as those that an ability would
	// touch. Of two grids, it marks the one that the viewer fires at, or for a
	// spectator the one that is fired at next.
	Highlight []seabattle.Coord
	// Legend explains the marks that the picture uses.
	Legend bool
	// Remaining lists, under each grid of a view, the ships that remain, with their
	// damage and their abilities.
	Remaining bool
	// Only draws one grid of a view alone: that of this player's board. For
	// [SheetSVG] it is the player whose page is made.
	Only seabattle.Player
	// Stacked puts the grids of a view one under the other, which suits a phone.
	Stacked bool

	// Charset is the characters of text and of labels.
	Charset Charset
	// Color adds ANSI colour codes to text.
	Color bool
	// Width is the columns of the terminal. Grids that would not fit side by
	// side go one under the other. Zero is no limit.
	Width int

	// Scale is an image's pixels to each unit of the SVG, where a cell is 24
	// units wide. Zero is 2. It is lowered as far as needed to keep both sides
	// of the image within 4096 pixels.
	Scale int
	// DrawText draws, on an image, each text that has a character outside the
	// built-in Latin, Cyrillic and Greek. Without it, an emoji is left out, and
	// a letter is a question mark. dst is the part of the image that the text may cover.
	DrawText func(dst draw.Image, text ImageText)
}

func (o *Options) orDefault() *Options {
	if o == nil {
		return new(Options)
	}
	return o
}

// schemeFor returns the scheme that labels a variant's grid.
func (o *Options) schemeFor(v *seabattle.Variant) seabattle.Scheme {
	if s := o.Scheme; s != nil && s.Columns() >= v.Width() && s.Rows() >= v.Height() {
		return *s
	}
	return v.Scheme()
}

// Charset is a set of characters to draw text in. An unknown one is Unicode.
type Charset int

// The sets of characters.
const (
	// Unicode is for a terminal, or any font of fixed width.
	Unicode Charset = iota
	// ASCII gives nothing but ASCII. Captions in another alphabet are given in
	// English, and the letters of such a scheme as numbers.
	ASCII
	// Emoji lines up in a proportional font, as in a chat message. The grids are
	// always one under the other. Letters that have no emoji, such as Cyrillic
	// ones, are given as numbers, with a key under the grid.
	Emoji
)

var charsetNames = enum.Names[Charset]{Kind: "charset", Names: []string{"unicode", "ascii", "emoji"}}

// String returns "unicode", "ascii" or "emoji".
func (c Charset) String() string { return charsetNames.String(c) }

// MarshalText writes the charset's name.
func (c Charset) MarshalText() ([]byte, error) { return charsetNames.Marshal(c) }

// UnmarshalText reads the charset's name, so a Charset can be a flag.TextVar.
func (c *Charset) UnmarshalText(text []byte) error { return charsetNames.Unmarshal(text, c) }
