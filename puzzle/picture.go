package puzzle

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// readPicture reads one puzzle that is drawn: in this package's form, or as the text of Boats.
func (r *reader) readPicture(lines []textscan.Line) (Puzzle, error) {
	lines, sizes, fleetLine, err := cutFleet(lines)
	if err != nil {
		return Puzzle{}, err
	}
	l, err := findLayout(fillBoatsBlanks(lines), r.given)
	if err != nil {
		return Puzzle{}, err
	}
	v, err := r.variant(l.width(), len(l.rows), l.scheme, sizes, fleetLine)
	if err != nil {
		return Puzzle{}, err
	}
	if !l.lettered || l.scheme.LetteredRows() == v.Scheme().LetteredRows() {
		p, err := l.puzzle(v)
		return p, r.adviseFleet(err, sizes)
	}
	// A cell keeps its name, so the picture shows the variant's board turned over.
	rules := v.Rules()
	rules.Width, rules.Height, rules.Scheme = rules.Height, rules.Width, l.scheme
	asDrawn, err := seabattle.NewVariant(rules)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := l.puzzle(asDrawn)
	return p.transposed(v), err
}

func (p Puzzle) transposed(v *seabattle.Variant) Puzzle {
	ends := map[Hint]Hint{Left: Top, Top: Left, Right: Bottom, Bottom: Right}
	turned := Puzzle{v, p.Cols, p.Rows, map[seabattle.Coord]Hint{}}
	for at, hint := range p.Hints {
		turned.Hints[seabattle.Coord{Col: at.Row, Row: at.Col}] = cmp.Or(ends[hint], hint)
	}
	return turned
}

var (
	fleetPattern = regexp.MustCompile(`(?i)^[\s",;]*(?:fleet|ships|флот|корабли)[\s",;:=]+(\d[\d\s",;x×х*]*)$`)
	numbers      = regexp.MustCompile(`\d+`)
)

// cutFleet takes out, in place, the line that gives the fleet. The sizes come longest first.
func cutFleet(lines []textscan.Line) (rest []textscan.Line, sizes []int, number int, err error) {
	rest = lines[:0]
	for _, line := range lines {
		match := fleetPattern.FindStringSubmatch(line.Text)
		switch {
		case match == nil:
			rest = append(rest, line)
			continue
		case sizes != nil:
			return nil, nil, 0, textscan.Errorf(line.Number, "line %d has given the fleet already", number)
		case strings.ContainsAny(fold.Mark(match[1]), "x×*"):
			return nil, nil, 0, textscan.Errorf(line.Number, `"3×2" could be two ships or three: give each ship's size, as in "Fleet: 3 3 2"`)
		}
		number = line.Number
		for _, digits := range numbers.FindAllString(match[1], seabattle.MaxPieces+1) {
			size, err := strconv.Atoi(digits)
			if err != nil || size < 1 || size > seabattle.MaxDecks {
				return nil, nil, 0, textscan.Errorf(number, "a ship has from 1 to %d decks, not %s", seabattle.MaxDecks, textscan.Excerpt(digits))
			}
			sizes = append(sizes, size)
		}
	}
	slices.SortFunc(sizes, func(a, b int) int { return b - a })
	return rest, sizes, number, nil
}

// hintMarks holds, for an open cell and then for each hint, the marks that
// stand for it beside those that the package writes.
var hintMarks = []string{"-_•∙⋅", "w≈∼🌊", "s●◯", "m■█", "l(◀◄◖", "r)▶►◗", "t▲", "b▼", "◆@"}

// hintOf reads a cell of the picture. The Hint is 0 for an open one.
func hintOf(cell string) (Hint, bool) {
	if cell == "" {
		return 0, true
	}
	mark := []rune(fold.Mark(cell))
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
		return Puzzle{}, textscan.Errorf(0, "the picture has %s, and the board %d", textscan.Count(len(l.rows), "row"), v.Height())
	}
	dash, err := l.dash()
	if err != nil {
		return Puzzle{}, err
	}
	for row, r := range l.rows {
		for col, cell := range r.Cells {
			at := seabattle.Coord{Col: col, Row: row}
			switch hint, ok := hintOf(cell); {
			case isNumber(cell):
				return Puzzle{}, textscan.Errorf(r.Number, "%s stands among the cells: a row has one tally, and row labels count from 1", textscan.Excerpt(cell))
			case !ok:
				return Puzzle{}, textscan.Errorf(r.Number, "%s: %s is no hint: use one of %s", cellName(v, at), textscan.Excerpt(cell), strings.Join(strings.Split(string(typedGlyphs), ""), " "))
			case cell == "-" && dash != 0:
				p.Hints[at] = dash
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

// dash tells what "-" stands for. It is water in the text of Boats, and an open
// cell where water has another mark or nothing else is open.
func (l layout) dash() (Hint, error) {
	marks, dashLine := map[string]bool{}, 0
	for _, r := range l.rows {
		for _, cell := range r.Filled() {
			if marks[fold.Mark(cell)] = true; cell == "-" {
				dashLine = cmp.Or(dashLine, r.Number)
			}
		}
	}
	asInBoats := true
	for mark := range marks {
		hint, known := hintOf(mark)
		if hint == Water {
			return 0, nil
		}
		asInBoats = asInBoats && (!known || strings.Contains(boatsMarks, mark))
	}
	switch {
	case dashLine == 0:
		return 0, nil
	case asInBoats && (marks["."] || marks["@"]):
		return Water, nil
	case marks["."]:
		return 0, textscan.Errorf(dashLine, `beside ".", "-" could be water or an open cell: write water as ~ and open cells as dots`)
	}
	return 0, nil
}

func (l layout) checkWidths(width int) error {
	if len(l.columns.Cells) != width {
		return nil // the tallies are at fault, and Validate says so
	}
	for row, r := range l.rows {
		if len(r.Cells) != width {
			return textscan.Errorf(r.Number, "row %s has %s, and there are tallies for %s", l.scheme.Row(row), textscan.Count(len(r.Cells), "cell"), textscan.Count(width, "column"))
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
	if e.Field == "Rows" && textscan.IsCount(l.tallies) {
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
