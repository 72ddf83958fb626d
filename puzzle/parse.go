package puzzle

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/typed"
)

// Parse reads a puzzle as people type it, as a spreadsheet saves it, or as
// [Puzzle.String] writes it: a picture with a tally at one end of each row, and
// a line of tallies above or below. A question mark is a hidden tally.
//
//	.  open           o  a ship of one deck    < > ^ v  a ship's ends
//	~  water          #  a ship's middle       *        any part of a ship
//
// If v is nil, the size and the scheme are the picture's, and the fleet is the
// classic one unless a line such as "Fleet: 3 2 1" gives each ship's size.
func Parse(v *seabattle.Variant, text string) (Puzzle, error) {
	read, err := typed.Read(text)
	if err != nil {
		return Puzzle{}, refusal(err)
	}
	p, err := parseLines(v, read.Lines)
	if err != nil {
		e := refusal(err)
		if read.Caveat != "" {
			e.Detail += " (" + read.Caveat + ")"
		}
		return Puzzle{}, e
	}
	return p, nil
}

// refusal turns any error of reading into a *seabattle.Error.
func refusal(err error) *seabattle.Error {
	var e *seabattle.Error
	var form *typed.Error
	switch {
	case errors.As(err, &e):
		return e
	case errors.As(err, &form):
		return &seabattle.Error{Err: seabattle.ErrSyntax, Line: form.Line, Detail: form.Detail}
	}
	return refuse(seabattle.ErrLimit, "", "%v", err)
}

func parseLines(v *seabattle.Variant, lines []typed.Line) (Puzzle, error) {
	if v != nil {
		if _, err := fleetOf(v); err != nil {
			return Puzzle{}, err
		}
	}
	lines, sizes, fleetLine, err := cutFleet(lines)
	if err != nil {
		return Puzzle{}, err
	}
	schemes := append([]seabattle.Scheme{v.Scheme()}, seabattle.Schemes()...)
	l, err := findLayout(lines, schemes, v.Width())
	if err != nil {
		return Puzzle{}, err
	}
	if v == nil {
		if v, err = variantFor(l, sizes); err != nil {
			return Puzzle{}, err
		}
	}
	if fleet, _ := fleetOf(v); sizes != nil && !slices.Equal(sizes, sizesOf(fleet)) {
		return Puzzle{}, typed.Errorf(fleetLine, "this is not the variant's fleet, whose ships have the sizes %v", sizesOf(fleet))
	}
	return l.puzzle(v)
}

var (
	fleetPattern = regexp.MustCompile(`(?i)^[\s",;]*(?:fleet|ships|флот|корабли)[\s",;:=]+(\d[\d\s",;x×х*]*)$`)
	numbers      = regexp.MustCompile(`\d+`)
)

// cutFleet takes out the line that gives the fleet. The sizes come longest first.
func cutFleet(lines []typed.Line) (rest []typed.Line, sizes []int, number int, err error) {
	for _, line := range lines {
		match := fleetPattern.FindStringSubmatch(line.Text)
		switch {
		case match == nil:
			rest = append(rest, line)
			continue
		case sizes != nil:
			return nil, nil, 0, typed.Errorf(line.Number, "line %d has given the fleet already", number)
		case strings.ContainsAny(typed.Fold(match[1]), "x×*"):
			return nil, nil, 0, typed.Errorf(line.Number, `"3×2" could be two ships or three: give each ship's size, as in "Fleet: 3 3 2"`)
		}
		number = line.Number
		for _, digits := range numbers.FindAllString(match[1], seabattle.MaxPieces+1) {
			size, err := strconv.Atoi(digits)
			if err != nil || size < 1 || size > seabattle.MaxDecks {
				return nil, nil, 0, typed.Errorf(number, "a ship has from 1 to %d decks, not %s", seabattle.MaxDecks, typed.Excerpt(digits))
			}
			sizes = append(sizes, size)
		}
	}
	slices.SortFunc(sizes, func(a, b int) int { return b - a })
	return rest, sizes, number, nil
}

func variantFor(l layout, sizes []int) (*seabattle.Variant, error) {
	classic := seabattle.Classic()
	rules := classic.Rules()
	rules.Width, rules.Height, rules.Scheme = l.width(), len(l.rows), l.scheme
	if sizes != nil {
		rules.Fleet = seabattle.Ships(sizes...)
	}
	if v, err := seabattle.NewVariant(rules); err != nil || v.Equal(classic) {
		return v, err
	}
	rules.Name = ""
	return seabattle.NewVariant(rules)
}

// hintMarks holds, for an open cell and then for each hint, the marks that
// stand for it beside those that the package writes.
var hintMarks = []string{"-_•∙⋅", "w≈∼🌊", "s●◯", "m■█", "l(◀◄◖", "r)▶►◗", "t▲", "b▼", "◆"}

// hintOf reads a cell of the picture. The Hint is 0 for an open one.
func hintOf(cell string) (Hint, bool) {
	if cell == "" {
		return 0, true
	}
	mark := []rune(typed.Fold(cell))
	for hint, others := range hintMarks {
		if len(mark) == 1 && (mark[0] == typedGlyphs[hint] || mark[0] == drawnGlyphs[hint] || strings.ContainsRune(others, mark[0])) {
			return Hint(hint), true
		}
	}
	return 0, false
}

func (l layout) puzzle(v *seabattle.Variant) (Puzzle, error) {
	p := Puzzle{Variant: v, Hints: map[seabattle.Coord]Hint{}}
	if len(l.rows) != v.Height() {
		return Puzzle{}, typed.Errorf(0, "the picture has %s, and the board %d", typed.Count(len(l.rows), "row"), v.Height())
	}
	for row, r := range l.rows {
		for col, cell := range r.Cells {
			at := seabattle.Coord{Col: col, Row: row}
			switch hint, ok := hintOf(cell); {
			case isNumber(cell):
				return Puzzle{}, typed.Errorf(r.Number, "%s stands among the cells: a row has one tally, and row labels count from 1", typed.Excerpt(cell))
			case !ok:
				return Puzzle{}, typed.Errorf(r.Number, "%s: %s is no hint: use one of %s", cellName(v, at), typed.Excerpt(cell), strings.Join(strings.Split(string(typedGlyphs), ""), " "))
			case hint != 0:
				p.Hints[at] = hint
			}
		}
		p.Rows = append(p.Rows, tallyOf(l.tallies[row]))
	}
	for _, cell := range l.columns.Cells {
		p.Cols = append(p.Cols, tallyOf(cell))
	}
	return p, cmp.Or(l.checkWidths(v.Width()), l.locate(p.Validate()))
}

func (l layout) checkWidths(width int) error {
	if len(l.columns.Cells) != width {
		return nil // the tallies are at fault, and Validate says so
	}
	for row, r := range l.rows {
		if len(r.Cells) != width {
			return typed.Errorf(r.Number, "row %d has %s, and there are tallies for %s", row+1, typed.Count(len(r.Cells), "cell"), typed.Count(width, "column"))
		}
	}
	return nil
}

// locate names the place of a bad tally by its line, and not by a field of Puzzle.
func (l layout) locate(err error) error {
	var e *seabattle.Error
	if !errors.As(err, &e) {
		return err
	}
	if strings.HasPrefix(e.Field, "Cols") {
		e.Line = l.columns.Number
	} else if row, err := strconv.Atoi(numbers.FindString(e.Field)); err == nil && strings.HasPrefix(e.Field, "Rows") {
		e.Line = l.rows[row].Number
	}
	if e.Field == "Rows" && typed.IsCount(l.tallies) {
		e.Detail = "the rows have labels and no tallies: give each its tally at the other end, or ? to hide it"
	}
	e.Field = ""
	return e
}

func tallyOf(cell string) int {
	if !isNumber(cell) {
		return Hidden
	}
	tally, _ := strconv.Atoi(cell) // on overflow it is the greatest int, which is refused in its turn
	return tally
}
