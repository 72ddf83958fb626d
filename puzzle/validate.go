package puzzle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// Validate checks the variant, the tallies and the hints, as the functions that take a puzzle do.
// It does not search for a solution.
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
	decks := decksOf(fleet)
	if err := cmp.Or(p.rowTallies().check(decks), p.colTallies().check(decks)); err != nil {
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

// A tallyList is the tallies of all rows, or of all columns.
type tallyList struct {
	variant       *seabattle.Variant
	columns       bool
	field, noun   string
	tallies       []int
	lines, length int // how many lines the board has, and how many cells each has
}

func (p Puzzle) rowTallies() tallyList {
	v := p.Variant
	return tallyList{variant: v, field: "Rows", noun: "row", tallies: p.Rows, lines: v.Height(), length: v.Width()}
}

func (p Puzzle) colTallies() tallyList {
	v := p.Variant
	return tallyList{
		variant: v, columns: true, field: "Cols", noun: "column", tallies: p.Cols, lines: v.Width(), length: v.Height(),
	}
}

func (t tallyList) lineName(i int) string { return Line{Column: t.columns, Index: i}.name(t.variant) }

func (t tallyList) check(decks int) error {
	switch given := len(t.tallies); {
	case given < t.lines:
		return refuse(ErrTally, t.field, "%s has no tally: there are %d for %d %ss",
			t.lineName(given), given, t.lines, t.noun)
	case given > t.lines:
		return refuse(ErrTally, t.field, "there are %d tallies, but the board ends with %s",
			given, t.lineName(t.lines-1))
	}
	var sum, hidden int
	for i, tally := range t.tallies {
		switch {
		case tally == Hidden:
			hidden++
		case tally < 0 || tally > t.length:
			return refuse(ErrTally, fmt.Sprintf("%s[%d]", t.field, i),
				"%s has the tally %d: it must be from 0 to %d, or hidden", t.lineName(i), tally, t.length)
		default:
			sum += tally
		}
	}
	if sum > decks || sum+hidden*t.length < decks {
		return refuse(ErrTally, t.field, "the %ss' tallies add up to %d, and the fleet has %d cells",
			t.noun, sum, decks)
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
			err = refuse(seabattle.ErrOffBoard, field,
				"%s is off the %d×%d board", cellName(v, at), v.Width(), v.Height())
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
