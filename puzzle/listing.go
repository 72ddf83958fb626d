package puzzle

import (
	"regexp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// listing is a puzzle as read from one of the forms that are not pictures.
type listing struct {
	rows, cols tallyLine
	sizes      []int // longest first; nil for the classic fleet
	fleetLine  int
	hints      []listedHint
}

type tallyLine struct {
	tallies []int
	line    int // 0 until it is read
}

type listedHint struct {
	at   seabattle.Coord
	hint Hint
	line int
}

var wholeNumber = regexp.MustCompile(`^-?\d+\.0+$`)

// tokens cuts a line at spaces and at what a spreadsheet puts between cells. An
// empty cell between two others is an empty token.
func tokens(line textscan.Line) (all []string) {
	if textscan.IsDigits(line.Text) {
		return []string{line.Text}
	}
	const spaces = " \t\"'|:[]`"
	text := strings.Trim(strings.ReplaceAll(line.Text, ";", ","), spaces+",")
	if text == "" {
		return nil
	}
	for field := range strings.SplitSeq(text, ",") {
		words := strings.FieldsFunc(field, func(r rune) bool { return strings.ContainsRune(spaces, r) })
		if len(words) == 0 {
			all = append(all, "")
		}
		all = append(all, words...)
	}
	for i, token := range all {
		// Alone on its line, "00.0" is a row of a grid.
		if whole, _, ok := strings.Cut(token, "."); ok && len(all) > 1 && wholeNumber.MatchString(token) {
			all[i] = whole
		}
	}
	return all
}

func isListedTally(token string) bool { return isTally(token) || token == "-" || token == "-1" }

func areTallies(tokens []string) bool {
	return len(tokens) > 0 && !slices.ContainsFunc(tokens, func(token string) bool { return !isListedTally(token) })
}

func (t *tallyLine) read(line int, tokens []string) error {
	switch {
	case t.line != 0:
		return textscan.Errorf(line, "line %d has given these tallies already", t.line)
	case len(tokens) == 0:
		return textscan.Errorf(line, "the line has no tallies")
	case len(tokens) > seabattle.MaxSide:
		return atLine(refuse(seabattle.ErrLimit, "", "%d tallies are past the limit of %d", len(tokens), seabattle.MaxSide), line)
	}
	t.line = line
	for _, token := range tokens {
		if !isListedTally(token) {
			return textscan.Errorf(line, "%s is no tally: write a number, or - to hide it", textscan.Excerpt(token))
		}
		t.tallies = append(t.tallies, tallyOf(token))
	}
	return nil
}

// readFleet reads how many ships there are of each size, from 1 up.
func (l *listing) readFleet(line int, counts []string) error {
	l.fleetLine = line
	for i, token := range slices.Backward(counts) {
		if !isNumber(token) {
			return textscan.Errorf(line, "%s is no number of ships", textscan.Excerpt(token))
		}
		count := tallyOf(token)
		if count > seabattle.MaxPieces-len(l.sizes) || count > 0 && i >= seabattle.MaxDecks {
			return atLine(refuse(seabattle.ErrLimit, "", "the fleet is past the limit of %d ships of %d decks", seabattle.MaxPieces, seabattle.MaxDecks), line)
		}
		l.sizes = append(l.sizes, slices.Repeat([]int{i + 1}, count)...)
	}
	if l.sizes == nil {
		return textscan.Errorf(line, "the fleet has no ships")
	}
	return nil
}

// readGrid reads a row of marks for each row's tally. The marks are for an open
// cell and then for each hint.
func (l *listing) readGrid(rows []textscan.Row, marks string) error {
	width, height := len(l.cols.tallies), len(l.rows.tallies)
	cellsOf := func(r textscan.Row) string { return fold.Mark(strings.Join(r.Cells, "")) }
	for row, r := range rows[:min(height, len(rows))] {
		cells := []rune(cellsOf(r))
		if len(cells) != width {
			return textscan.Errorf(r.Number, "row %d has %s, and there are tallies for %s", row+1, textscan.Count(len(cells), "cell"), textscan.Count(width, "column"))
		}
		for col, mark := range cells {
			switch at, hint := (seabattle.Coord{Col: col, Row: row}), strings.IndexRune(marks, mark); {
			case hint < 0:
				return textscan.Errorf(r.Number, "%v: %q is no hint: this form has %s", at, string(mark), strings.Join(strings.Split(marks, ""), " "))
			case hint > 0:
				l.hints = append(l.hints, listedHint{at, Hint(hint), r.Number})
			}
		}
	}
	if len(rows) < height {
		return textscan.Errorf(l.rows.line, "there are tallies for %s, and the grid has %d", textscan.Count(height, "row"), len(rows))
	}
	if rest := rows[height:]; len(rest) > 0 && !rest[0].Gap && formAt(rest) == nil {
		if next := cellsOf(rest[0]); len(next) == width && strings.Trim(next, marks) == "" && strings.Trim(rest[0].Text, "-") != "" {
			return textscan.Errorf(rest[0].Number, "the grid goes on, and there are tallies for %s", textscan.Count(height, "row"))
		}
	}
	return nil
}

// add checks a listing, and keeps it as a puzzle.
func (r *reader) add(l *listing) error {
	v, err := r.variant(len(l.cols.tallies), len(l.rows.tallies), seabattle.Latin, l.sizes, l.fleetLine)
	if err != nil {
		return err
	}
	p := Puzzle{v, l.rows.tallies, l.cols.tallies, map[seabattle.Coord]Hint{}}
	if err := p.Validate(); err != nil {
		e := refusal(r.adviseFleet(err, l.sizes))
		if e.Line = l.rows.line; strings.HasPrefix(e.Field, "Cols") {
			e.Line = l.cols.line
		}
		e.Field = ""
		return e
	}
	for _, h := range l.hints {
		if !v.Contains(h.at) {
			return atLine(refuse(seabattle.ErrOffBoard, "", "row %d, column %d is off the %d×%d board: both count from 0", h.at.Row, h.at.Col, v.Width(), v.Height()), h.line)
		}
		if earlier := p.Hints[h.at]; earlier != 0 && earlier != h.hint {
			return textscan.Errorf(h.line, "%s is given as %v and as %v", cellName(v, h.at), earlier, h.hint)
		}
		p.Hints[h.at] = h.hint
	}
	r.puzzles = append(r.puzzles, p)
	return nil
}
