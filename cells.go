package seabattle

import "slices"

func (c Coord) plus(d Coord) Coord  { return Coord{c.Col + d.Col, c.Row + d.Row} }
func (c Coord) minus(d Coord) Coord { return Coord{c.Col - d.Col, c.Row - d.Row} }

func sortedCoords(cells []Coord) []Coord {
	sorted := slices.Clone(cells)
	slices.SortFunc(sorted, Coord.Compare)
	return sorted
}

// The steps to a cell's neighbours.
var (
	ringSteps   = []Coord{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
	sideSteps   = ringSteps[:4]
	cornerSteps = ringSteps[4:]
)

// cell is a Coord on a known board, as its number in reading order.
type cell uint16

func (v *Variant) cellOf(c Coord) cell { return cell(c.Row*v.width + c.Col) }

func (v *Variant) coordOf(c cell) Coord {
	return Coord{int(uint32(c) % uint32(v.width)), int(uint32(c) / uint32(v.width))}
}

func (v *Variant) coordsOf(cells []cell) []Coord {
	coords := slices.Grow([]Coord(nil), len(cells))
	for _, c := range cells {
		coords = append(coords, v.coordOf(c))
	}
	return coords
}

// cellsOf returns coords in reading order, or an error if one is off the board.
func (v *Variant) cellsOf(coords []Coord) ([]cell, error) {
	cells := slices.Grow([]cell(nil), len(coords))
	for _, c := range coords {
		if !v.Contains(c) {
			return nil, v.errOffBoard(c)
		}
		cells = append(cells, v.cellOf(c))
	}
	slices.Sort(cells)
	return cells, nil
}

// cellsWhere lists the cells that pass a test, in reading order.
func (v *Variant) cellsWhere(test func(cell) bool) []cell {
	var cells []cell
	for c := range cell(v.cells()) {
		if test(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (v *Variant) errOffBoard(c Coord) *Error {
	return refuse(ErrOffBoard, "%s is off the board, which runs from %s to %s",
		v.spell(c), v.spell(Coord{}), v.spell(Coord{v.width - 1, v.height - 1})).at(c)
}
