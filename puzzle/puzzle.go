package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/coded"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// The package's own errors. Test for them with [errors.Is].
var (
	ErrTally         = coded.New("tally", "the tallies do not suit the board and the fleet")
	ErrNoSolution    = coded.New("no-solution", "the puzzle has no solution")
	ErrManySolutions = coded.New("many-solutions", "the puzzle has more than one solution")
	ErrMistake       = coded.New("mistake", "a mark is wrong")
	ErrFinished      = coded.New("finished", "every cell is filled in")
)

// Hidden stands in Rows and Cols for a tally that is not shown.
const Hidden = -1

// Puzzle is a solitaire puzzle.
type Puzzle struct {
	Variant    *seabattle.Variant // gives the board's size and the fleet
	Rows, Cols []int              // ship cells, top to bottom and left to right; -1 hides a tally
	Hints      map[seabattle.Coord]Hint
}

// Hint is what a cell is shown to hold.
type Hint int

// The hints.
const (
	Water  Hint = iota + 1
	Single      // a ship of one deck
	Middle      // a deck that is neither end of its ship
	Left        // the left end of a ship
	Right
	Top
	Bottom
	Ship // any part of a ship
)

// Marks is the cells that a player has filled in. Water and Ship are enough, but
// a mark may give the part too. The puzzle's hints need not be repeated.
type Marks map[seabattle.Coord]Hint

// FromBoard returns the puzzle that has a board's tallies, and no hints yet.
func FromBoard(b *seabattle.Board) Puzzle {
	v := b.Variant()
	p := Puzzle{Variant: v, Rows: make([]int, v.Height()), Cols: make([]int, v.Width()), Hints: map[seabattle.Coord]Hint{}}
	for _, piece := range b.Pieces() {
		for _, c := range piece.Cells {
			p.Rows[c.Row]++
			p.Cols[c.Col]++
		}
	}
	return p
}

// Reveal tells what each cell of a board holds: a solution to draw, or to take hints from.
func Reveal(b *seabattle.Board) Marks {
	ships := map[solitaire.Cell]bool{}
	for _, piece := range b.Pieces() {
		for _, c := range piece.Cells {
			ships[solitaire.Cell(c)] = true
		}
	}
	marks := Marks{}
	for row := range b.Variant().Height() {
		for col := range b.Variant().Width() {
			at := solitaire.Cell{Col: col, Row: row}
			marks[seabattle.Coord(at)] = Hint(solitaire.PartAt(at, func(c solitaire.Cell) bool { return ships[c] }))
		}
	}
	return marks
}

// Validate returns the error that any use of an ill-formed puzzle gets. It does
// not look for a solution.
func (p Puzzle) Validate() error {
	_, err := p.problem()
	return err
}

// problem checks the puzzle, and puts it in the engine's terms.
func (p Puzzle) problem() (solitaire.Problem, error) {
	fleet, err := fleetOf(p.Variant)
	if err != nil {
		return solitaire.Problem{}, err
	}
	if err := cmp.Or(p.checkTallies(false, decksOf(fleet)), p.checkTallies(true, decksOf(fleet))); err != nil {
		return solitaire.Problem{}, err
	}
	clues, err := cluesOf(p.Variant, "Hints", p.Hints)
	return solitaire.Problem{Tallies: [2][]int{p.Rows, p.Cols}, Fleet: fleet, Clues: clues}, err
}

func (p Puzzle) tally(l Line) int {
	if l.Column {
		return p.Cols[l.Index]
	}
	return p.Rows[l.Index]
}

// fleetOf counts a variant's ships by size, if the variant suits the puzzle.
func fleetOf(v *seabattle.Variant) ([]int, error) {
	if v.Width() == 0 {
		return nil, refuse(seabattle.ErrArgument, "Variant", "the variant is nil or zero: get one from NewVariant, Preset or Classic")
	}
	rules := v.Rules()
	if rules.Spacing != seabattle.Apart {
		return nil, refuse(errors.ErrUnsupported, "Spacing", "the spacing %q is unsupported: a puzzle's ships stay apart", rules.Spacing)
	}
	if rules.Placement != nil {
		return nil, refuse(errors.ErrUnsupported, "Placement", "a placement rule is unsupported in a puzzle")
	}
	if len(rules.Land) > 0 {
		return nil, refuse(errors.ErrUnsupported, "Land", "land is unsupported in a puzzle: show those cells as hints of water")
	}
	if len(rules.SecondFleet) > 0 {
		return nil, refuse(errors.ErrUnsupported, "SecondFleet", "a second fleet is unsupported: a puzzle hides one")
	}
	var fleet []int
	for i, class := range rules.Fleet {
		if why := unsuited(v, class); why != "" {
			err := refuse(errors.ErrUnsupported, fmt.Sprintf("Fleet[%d]", i), "%q %s, which is unsupported: a puzzle has plain straight ships", class.Name, why)
			err.Class = class.Name
			return nil, err
		}
		fleet = append(fleet, make([]int, max(0, class.Size+1-len(fleet)))...)
		fleet[class.Size] += class.Count
	}
	return fleet, nil
}

func unsuited(v *seabattle.Variant, class seabattle.Class) string {
	isBent := func(cells []seabattle.Coord) bool { // which lie against the top left corner
		return slices.ContainsFunc(cells, func(c seabattle.Coord) bool { return c.Row > 0 }) &&
			slices.ContainsFunc(cells, func(c seabattle.Coord) bool { return c.Col > 0 })
	}
	switch {
	case class.Special():
		return "is a special piece"
	case len(class.Vital) > 0:
		return "has a vital cell"
	case class.Shape == seabattle.Joined && class.Size > 1, slices.ContainsFunc(v.Orientations(class.Name), isBent):
		return "may take a bent shape"
	}
	return ""
}

func decksOf(fleet []int) (decks int) {
	for size, count := range fleet {
		decks += size * count
	}
	return decks
}

func (p Puzzle) checkTallies(columns bool, decks int) error {
	field, kind, tallies, lines, length := "Rows", "row", p.Rows, p.Variant.Height(), p.Variant.Width()
	if columns {
		field, kind, tallies, lines, length = "Cols", "column", p.Cols, length, lines
	}
	name := func(i int) string { return Line{columns, i}.name(p.Variant) }
	switch {
	case len(tallies) < lines:
		return refuse(ErrTally, field, "%s has no tally: there are %d for %d %ss", name(len(tallies)), len(tallies), lines, kind)
	case len(tallies) > lines:
		return refuse(ErrTally, field, "there are %d tallies, but the board ends with %s", len(tallies), name(lines-1))
	}
	sum, hidden := 0, 0
	for i, tally := range tallies {
		switch {
		case tally == Hidden:
			hidden++
		case tally < 0 || tally > length:
			return refuse(ErrTally, fmt.Sprintf("%s[%d]", field, i), "%s has the tally %d: it must be from 0 to %d, or hidden", name(i), tally, length)
		default:
			sum += tally
		}
	}
	if sum > decks || sum+hidden*length < decks {
		return refuse(ErrTally, field, "the %ss' tallies add up to %d, and the fleet has %d cells", kind, sum, decks)
	}
	return nil
}

// cluesOf checks hints or marks, and lists them in reading order.
func cluesOf(v *seabattle.Variant, field string, hints map[seabattle.Coord]Hint) ([]solitaire.Clue, error) {
	clues := make([]solitaire.Clue, 0, len(hints))
	for _, at := range slices.SortedFunc(maps.Keys(hints), seabattle.Coord.Compare) {
		var err *seabattle.Error
		switch hint := hints[at]; {
		case !v.Contains(at):
			err = refuse(seabattle.ErrOffBoard, field, "%s is off the %d×%d board", cellName(v, at), v.Width(), v.Height())
		case hint == 0:
			err = refuse(seabattle.ErrArgument, field, "%s holds nothing: leave an open cell out", cellName(v, at))
		case !hintNames.Has(hint):
			err = refuse(seabattle.ErrArgument, field, "%s: there is no %v", cellName(v, at), hint)
		default:
			clues = append(clues, solitaire.Clue{At: solitaire.Cell(at), Part: solitaire.Part(hint)})
			continue
		}
		err.Cells = []seabattle.Coord{at}
		return nil, err
	}
	return clues, nil
}

func coordsOf(cells []solitaire.Cell) []seabattle.Coord {
	var coords []seabattle.Coord
	for _, c := range cells {
		coords = append(coords, seabattle.Coord(c))
	}
	slices.SortFunc(coords, seabattle.Coord.Compare)
	return coords
}

func refuse(sentinel error, field, format string, args ...any) *seabattle.Error {
	return &seabattle.Error{Err: sentinel, Field: field, Detail: fmt.Sprintf(format, args...)}
}
