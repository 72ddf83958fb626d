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
	// Names are shown above the players' grids in a view, and are filled in on a sheet.
	Names map[seabattle.Player]string
	// Heat draws a heat map on a chart, or on the enemy's grid in a player's view. It is called
	// for each unknown cell, and returns the chance of a ship, from 0 to 1. You can pass the
	// method At of an odds.Heat.
	Heat func(seabattle.Coord) float64
	// Highlight marks cells as aimed at, such as those that an ability would touch.
	Highlight []seabattle.Coord
	// HighlightOwner is the player on whose grid of a view the Highlight is drawn. By default it is
	// the player in Only, or else the viewer's enemy. For a spectator, the default grid is the one
	// that is fired at next. If Only leaves this player's grid out, no highlight is drawn.
	HighlightOwner seabattle.Player
	// Legend explains the marks that the picture uses.
	Legend bool
	// Remaining lists, under each grid of a view, the ships that remain, with their
	// damage and their abilities.
	Remaining bool
	// Only, if set, draws only this player's grid of a view. For [SheetSVG] it is the player whose
	// page is drawn.
	Only seabattle.Player
	// Stacked puts the grids of a view one under the other, which suits a phone.
	Stacked bool

	// Charset is the set of characters for text and for button labels.
	Charset Charset
	// Color adds ANSI colour codes to text.
	Color bool
	// Width is the terminal's width in columns. Grids that do not fit side by side are put one
	// under the other. Zero means no limit.
	Width int

	// Scale is the number of pixels in an image for each unit of the SVG. A cell is 24 units wide.
	// Zero means 2. Scale is reduced if a side of the image would exceed 4096 pixels.
	Scale int
	// DrawText is called to draw each line of an image that has a character which the built-in
	// font lacks. That font has Latin, Cyrillic and Greek. If DrawText is nil, an emoji is left
	// out, and any other letter is drawn as a question mark. dst is the part of the image that the
	// text may cover.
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

// Charset is a set of characters to draw text in. An unknown value is treated as Unicode.
type Charset int

// The sets of characters.
const (
	// Unicode is for a terminal, or any font of fixed width.
	Unicode Charset = iota
	// ASCII gives nothing but ASCII. Captions in another alphabet are given in
	// English, and the letters of such a scheme as numbers.
	ASCII
	// Emoji stays aligned in a proportional font, as in a chat message. The grids are always one
	// under the other. Letters that have no emoji, such as Cyrillic ones, are replaced by numbers,
	// with a key under the grid.
	Emoji
)

var charsetNames = enum.Names[Charset]{Kind: "charset", Names: []string{"unicode", "ascii", "emoji"}}

// String returns "unicode", "ascii" or "emoji".
func (c Charset) String() string { return charsetNames.String(c) }

// MarshalText writes the charset's name.
func (c Charset) MarshalText() ([]byte, error) { return charsetNames.Marshal(c) }

// UnmarshalText reads the charset's name, so a Charset can be a flag.TextVar.
func (c *Charset) UnmarshalText(text []byte) error { return charsetNames.Unmarshal(text, c) }
