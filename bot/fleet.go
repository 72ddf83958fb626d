package bot

import "github.com/seabattle/seabattle"

// fleet is what aiming needs to know of a variant. The variant hands out copies,
// which are too slow to ask for on every move.
type fleet struct {
	variant *seabattle.Variant
	ships   []ship
	loose   map[string]seabattle.Role // the classes that may touch
	halo    []seabattle.Coord         // the steps from a cell to its halo
}

// ship is a class that must be sunk.
type ship struct {
	seabattle.Class
	forms [][]seabattle.Coord // nil if they are too many to list
}

func newFleet(v *seabattle.Variant) fleet {
	f := fleet{variant: v}
	for _, class := range v.Fleet() {
		if class.Role.IsShip() {
			f.ships = append(f.ships, ship{class, v.Orientations(class.Name)})
		}
		if class.MayTouch {
			if f.loose == nil {
				f.loose = map[string]seabattle.Role{}
			}
			f.loose[class.Name] = class.Role
		}
	}
	// The corner's halo shows a quarter of the steps, on a board of any size.
	for _, step := range v.Halo(seabattle.Piece{Cells: []seabattle.Coord{{}}}) {
		f.halo = append(f.halo, step, minus(seabattle.Coord{}, step))
		if step.Col != 0 && step.Row != 0 {
			f.halo = append(f.halo, seabattle.Coord{Col: -step.Col, Row: step.Row}, seabattle.Coord{Col: step.Col, Row: -step.Row})
		}
	}
	return f
}

// ring is the steps from a cell to the eight around it.
var ring = []seabattle.Coord{
	{Col: -1, Row: -1}, {Row: -1}, {Col: 1, Row: -1},
	{Col: -1}, {Col: 1},
	{Col: -1, Row: 1}, {Row: 1}, {Col: 1, Row: 1},
}

func plus(a, b seabattle.Coord) seabattle.Coord {
	return seabattle.Coord{Col: a.Col + b.Col, Row: a.Row + b.Row}
}

func minus(a, b seabattle.Coord) seabattle.Coord {
	return seabattle.Coord{Col: a.Col - b.Col, Row: a.Row - b.Row}
}

// distance counts the steps along rows and columns between two cells.
func distance(a, b seabattle.Coord) int {
	d := minus(a, b)
	return max(d.Col, -d.Col) + max(d.Row, -d.Row)
}

// cellSet is a set of cells that are on the board.
type cellSet [seabattle.MaxSide]uint64

func (s *cellSet) add(at seabattle.Coord)      { s[at.Row] |= 1 << at.Col }
func (s *cellSet) has(at seabattle.Coord) bool { return s[at.Row]>>at.Col&1 != 0 }
