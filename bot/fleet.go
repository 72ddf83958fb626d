package bot

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// fleet is what aiming needs to know of a variant. The variant hands out copies,
// which are too slow to ask for on every move.
type fleet struct {
	variant *seabattle.Variant
	ships   []ship
	loose   map[string]seabattle.Role // the classes that may touch
	halo    []geom.Point              // the steps from a cell to its halo
	asks    bool                      // whether a chart may have readings
}

// ship is a class that must be sunk.
type ship struct {
	seabattle.Class
	forms [][]seabattle.Coord // nil if they are too many to list
	vital []seabattle.Coord   // of each form; nil if it has none
}

func newFleet(v *seabattle.Variant) fleet {
	f := fleet{variant: v, halo: geom.Spacing(v.Spacing()).Halo()}
	game := v.For(seabattle.First) // the second fleet's variant lacks abilities that need a ship of the first
	f.asks = len(game.Abilities()) > 0 || v.Rules().Answering != nil
	for _, class := range v.Fleet() {
		if class.Role.IsShip() {
			s := ship{Class: class, forms: v.Orientations(class.Name)}
			for _, form := range s.forms {
				if at, ok := v.VitalCell(seabattle.Piece{Class: class.Name, Cells: form}); ok {
					s.vital = append(s.vital, at)
				}
			}
			f.ships = append(f.ships, s)
		}
		if class.MayTouch {
			if f.loose == nil {
				f.loose = map[string]seabattle.Role{}
			}
			f.loose[class.Name] = class.Role
		}
	}
	return f
}
