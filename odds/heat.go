package odds

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds/internal/solver"
)

// Heat is each cell's chance of holding a ship. It never changes, and is safe
// to share. In the zero Heat every chance is 0.
type Heat struct {
	variant *seabattle.Variant
	ships   []float64 // by cell, in reading order
	classes map[string][]float64
	targets []float64 // like ships, but only for shots that help to sink one
	chances *solver.Chances
}

func newHeat(chances *solver.Chances, err error) (Heat, error) {
	if err != nil {
		return Heat{}, err
	}
	cells := chances.Cells()
	h := Heat{
		variant: chances.Variant,
		ships:   make([]float64, cells),
		classes: map[string][]float64{},
		targets: make([]float64, cells),
		chances: chances,
	}
	for _, class := range chances.Classes {
		h.classes[class.Name] = make([]float64, cells)
	}
	for spot, chance := range chances.All {
		h.add(spot, chance)
	}
	return h, nil
}

func (h *Heat) add(spot solver.Spot, chance float64) {
	class := &h.chances.Classes[spot.Class]
	ofClass := h.classes[class.Name]
	vital, hasVital := h.chances.VitalOf(spot)
	for _, c := range spot.Cells {
		ofClass[c] += chance
		if !class.Role.IsShip() {
			continue
		}
		h.ships[c] += chance
		helpsToSink := !hasVital || c == vital
		if helpsToSink && !h.chances.Fired(c) {
			h.targets[c] += chance
		}
	}
}

// At returns the chance, from 0 to 1, of a ship on a cell. It is 1 for a deck that
// was hit, unless that ship moves. It is 0 for a cell outside the board.
func (h Heat) At(at seabattle.Coord) float64 { return h.read(h.ships, at) }

// MarshalJSON writes the values of [Heat.At] as a list of rows.
func (h Heat) MarshalJSON() ([]byte, error) {
	rows := make([][]float64, h.variant.Height())
	for row := range rows {
		for col := range h.variant.Width() {
			rows[row] = append(rows[row], h.At(seabattle.Coord{Col: col, Row: row}))
		}
	}
	return json.Marshal(rows)
}

// ClassAt returns the chance that a piece of one class is on a cell. The class need
// not be a ship, and its name may be in any letter case. The chance is 0 for a
// class that is not in the fleet.
func (h Heat) ClassAt(class string, at seabattle.Coord) float64 {
	chances, ok := h.classes[class]
	if !ok {
		found, _ := h.variant.Class(class)
		chances = h.classes[found.Name]
	}
	return h.read(chances, at)
}

func (h Heat) read(chances []float64, at seabattle.Coord) float64 {
	if chances == nil || !h.variant.Contains(at) {
		return 0
	}
	chance := chances[at.Row*h.variant.Width()+at.Col]
	if chance > 1-1e-9 { // a sum of shares that should be 1, but for rounding
		return 1
	}
	return chance
}

// Likeliest returns the cell with the highest chance of a ship, among the cells not
// yet fired at. For a ship with a vital cell, only that cell counts. If no such
// cell has a chance, ok is false.
func (h Heat) Likeliest() (at seabattle.Coord, ok bool) {
	best := 0.0
	for c, chance := range h.targets {
		if chance > best {
			best = chance
			at = h.chances.Coord(solver.Cell(c))
		}
	}
	return at, best > 0
}

// PositionChances returns, for each of [Prior.Positions], the chance that a piece
// of its class is there. A position that is certain, such as that of a sunk ship,
// has 1. A Joined ship, or a moving ship that has been hit, is not included: use
// [Heat.ClassAt] for those.
func (h Heat) PositionChances() []float64 {
	if h.chances == nil {
		return nil
	}
	return h.chances.OfListed()
}

// HabitChances returns, for each habit of the prior, the chance that the fleet was
// placed with that habit. With no prior, it returns one chance, which is 1.
func (h Heat) HabitChances() []float64 {
	if h.chances == nil {
		return nil
	}
	return slices.Clone(h.chances.OfHabit)
}

// Equal reports whether two heats have equal variants and exactly the same chances.
func (h Heat) Equal(other Heat) bool {
	sameChances := maps.EqualFunc(h.classes, other.classes, slices.Equal) && slices.Equal(h.targets, other.targets)
	return sameChances && h.variant.Equal(other.variant)
}
