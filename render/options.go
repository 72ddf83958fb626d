package render

import "github.com/seabattle/seabattle"

// Options says how to draw. Nil and the zero Options give English, with no
// colour codes and no legend.
type Options struct {
	Language Language
	// Names head the players' grids in a view, and are filled in on a sheet.
	Names map[seabattle.Player]string
	// Heat makes a heat map of a chart, or of the foreign grid in a player's
	// view. It gives the chance of a ship, from 0 to 1, and is asked about each
	// cell of which nothing is known. The method At of an odds.Heat fits.
	Heat func(seabattle.Coord) float64
	// Legend explains the marks that the picture uses.
	Legend bool

	// Color adds ANSI colour codes to text.
	Color bool
	// Width is the columns of the terminal. Grids that would not fit side by
	// side go one under the other. Zero is no limit.
	Width int
}

func (o *Options) orDefault() *Options {
	if o == nil {
		return new(Options)
	}
	return o
}
