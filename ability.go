package seabattle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/geom"
)

// Abilities, and the built-in rules for them.

// Ability is something that a player may do instead of the turn's shots, with
// the action [Use]. A hit by it earns no further shot.
type Ability struct {
	Name  string
	Cells int    // how many cells the player names
	Stock int    // how many times each player may use it, from 1 to MaxStock
	Needs string // if set, a class of which the player must have a piece left
	Rule  MoveRule

	// MinCells, if set, lets the player name any number of cells from it up to Cells.
	// [Ability.FewestCells] gives the smallest number whether this is set or not.
	MinCells int
	// Cost is paid from the [Supply] for each use, and CellCost for each cell named.
	Cost, CellCost int
}

// FewestCells is the fewest cells that a use names: MinCells if it is set, or else Cells.
func (a Ability) FewestCells() int { return cmp.Or(a.MinCells, a.Cells) }

// CostOf is what a use that names so many cells takes from the [Supply].
func (a Ability) CostOf(cells int) int { return a.Cost + a.CellCost*cells }

// checkCellCount is an error unless a use may name so many cells.
func (a Ability) checkCellCount(cells int) error {
	least := a.FewestCells()
	switch {
	case cells >= least && cells <= a.Cells:
		return nil
	case least == a.Cells:
		return errCellCount(Use, cells, a.Cells).using(a.Name)
	}
	err := refuse(ErrCellCount, "%q takes from %d to %d cells, not %d", a.Name, least, a.Cells, cells)
	return err.using(a.Name).because("cell-range", "least", least, "most", a.Cells)
}

// openTo reports whether a player with that fleet starts with the ability.
func (a Ability) openTo(f Fleet) bool { return a.Needs == "" || f.has(a.Needs) }

// Pattern is the [MoveRule] that fires at a figure around the cell named.
type Pattern struct {
	// Rows draw the figure, with # for a cell that is part of it and a dot for
	// one that is not. The cell named is in the middle, so both sides are odd.
	Rows []string `json:"rows"`
}

// Plan implements [MoveRule].
func (p Pattern) Plan(_ Record, m Move) (Plan, error) {
	return Plan{Fire: figure(p.Rows, m.Cells)}, nil
}

// Scan is the [MoveRule] that asks whether any ship lies in a figure around the
// cell named, and fires at nothing.
type Scan struct {
	Rows       []string `json:"rows"`           // as for a Pattern
	CountDecks bool     `json:"count,omitzero"` // ask how many decks lie there instead
}

// Plan implements [MoveRule].
func (s Scan) Plan(_ Record, m Move) (Plan, error) {
	return Plan{Ask: []Question{{Cells: figure(s.Rows, m.Cells), YesNo: !s.CountDecks}}}, nil
}

// figure lists the cells that rows draw around each of the middles.
func figure(rows []string, middles []Coord) []Coord {
	drawn := 0
	for _, text := range rows {
		drawn += strings.Count(text, "#")
	}
	cells := slices.Grow([]Coord(nil), drawn*len(middles))
	for _, middle := range middles {
		top := middle.Row - len(rows)/2
		for row, text := range rows {
			left := middle.Col - len(text)/2
			for col := range len(text) {
				if text[col] == '#' {
					cells = append(cells, Coord{left + col, top + row})
				}
			}
		}
	}
	return cells
}

// Strafe is the [MoveRule] that fires at a straight run, named by its two ends.
type Strafe struct {
	Length int `json:"length"`
}

// Plan implements [MoveRule].
func (s Strafe) Plan(_ Record, m Move) (Plan, error) {
	if len(m.Cells) == 2 && geom.InLine(m.Cells) {
		if run, _ := Line(m.Cells[0], m.Cells[1]); len(run) == s.Length {
			return Plan{Fire: run}, nil
		}
	}
	err := refuse(ErrAim, "name the two ends of %d cells in a row or a column", s.Length)
	return Plan{}, err.because("aim-strafe", "n", s.Length)
}

// Torpedo is the [MoveRule] of a shot that enters at an edge and runs straight on
// until it hits something or meets land. Name the edge cell, and the next on its way.
type Torpedo struct{}

// Plan implements [MoveRule].
func (Torpedo) Plan(r Record, m Move) (Plan, error) {
	v := r.Variant()
	step, ok := stepFromEdge(v, m.Cells)
	if !ok {
		err := refuse(ErrAim, "name a cell on the edge, and the next one away from that edge")
		return Plan{}, err.because("aim-torpedo")
	}
	at := m.Cells[0]
	run := []Coord{at}
	for v.Contains(at) && !v.IsLand(at) {
		at = geom.Add(at, step)
		run = append(run, at) // the engine leaves out the last, which is land or off the board
	}
	return Plan{Fire: run, UntilHit: true}, nil
}

// stepFromEdge returns the step between two cells side by side, if it leads away
// from an edge that the first is on.
func stepFromEdge(v *Variant, cells []Coord) (step geom.Point, ok bool) {
	if len(cells) != 2 {
		return step, false
	}
	step = geom.Sub(geom.Point(cells[1]), cells[0])
	behind := geom.Sub(cells[0], step)
	return step, slices.Contains(geom.Sides, step) && !v.Contains(behind)
}

// NamedCells is the [MoveRule] that fires at the cells named, wherever they are.
type NamedCells struct{}

// Plan implements [MoveRule].
func (NamedCells) Plan(_ Record, m Move) (Plan, error) { return Plan{Fire: m.Cells}, nil }

// Pass is the [MoveRule] that does nothing but end the turn.
type Pass struct{}

// Plan implements [MoveRule].
func (Pass) Plan(Record, Move) (Plan, error) { return Plan{}, nil }

// checkBuiltin is an error if an ability has a built-in rule that it cannot use.
func (a Ability) checkBuiltin(longestSide int) (err error) {
	want := a.Cells
	needsCell := false
	switch rule := a.Rule.(type) {
	case Pattern:
		needsCell = true
		err = checkFigure(rule.Rows)
	case Scan:
		needsCell = true
		err = checkFigure(rule.Rows)
	case Strafe:
		want = 2
		if rule.Length < 2 || rule.Length > longestSide {
			err = fmt.Errorf("a strafe on this board is from 2 to %d cells long, not %d", longestSide, rule.Length)
		}
	case Torpedo:
		want = 2
	case NamedCells:
		needsCell = true
	case Pass, MoveShip:
		want = 0
	}
	switch {
	case err != nil:
		return err
	case needsCell && a.Cells == 0:
		return fmt.Errorf("for the rule %q, Cells must be 1 or more, not 0", hookName(a.Rule))
	case want != a.Cells:
		return fmt.Errorf("for the rule %q, Cells must be %d, not %d", hookName(a.Rule), want, a.Cells)
	case needsTwoEnds(a.Rule) && a.FewestCells() != want:
		return fmt.Errorf("the rule %q always takes %d cells: leave MinCells out", hookName(a.Rule), want)
	}
	return nil
}

func needsTwoEnds(rule MoveRule) bool {
	switch rule.(type) {
	case Strafe, Torpedo:
		return true
	}
	return false
}

func checkFigure(rows []string) error {
	for i, row := range rows {
		if len(row) != len(rows[0]) || strings.Trim(row, "#.") != "" {
			return fmt.Errorf("row %d of the figure must be as long as the first, and have only # and dots", i+1)
		}
	}
	if !strings.Contains(strings.Join(rows, ""), "#") {
		return errors.New("the figure has no # in it")
	}
	width, height := len(rows[0]), len(rows)
	if width%2 == 0 || height%2 == 0 || max(width, height) >= 2*MaxSide {
		return fmt.Errorf("a figure of %d×%d has no middle or is too large: both sides must be odd, and under %d",
			width, height, 2*MaxSide)
	}
	return nil
}
