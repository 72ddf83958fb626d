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

// At is the chance, from 0 to 1, of a ship on a cell. A deck that was hit has
// 1, unless its ship moves; a cell off the board has 0.
func (h Heat) At(at seabattle.Coord) float64 { return h.read(h.ships, at) }

// MarshalJSON writes what At gives, as a list of rows.
func (h Heat) MarshalJSON() ([]byte, error) {
	rows := make([][]float64, h.variant.Height())
	for row := range rows {
		for col := range h.variant.Width() {
			rows[row] = append(rows[row], h.At(seabattle.Coord{Col: col, Row: row}))
		}
	}
	return json.Marshal(rows)
}

// ClassAt is the chance of a piece of one class on a cell, be it a ship or not.
// The name may be in any letter case. A class that the fleet lacks has 0.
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

// Likeliest is the cell not yet fired at with the best chance of a ship, if any
// has a chance. Of a ship with a vital cell, only that cell counts.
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

// PositionChances gives, for each of [Prior.Positions], the chance that a piece
// of its class is there. One whose place is certain, such as a wreck, has 1. A
// Joined ship, or a moving one that has been hit, shows only in [Heat.ClassAt].
func (h Heat) PositionChances() []float64 {
	if h.chances == nil {
		return nil
	}
	return h.chances.OfListed()
}

// HabitChances gives, for each habit of the prior, the chance that the fleet was placed
// by it. With no prior there is one habit, the uniform one.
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
