package puzzle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// The two forms of Boats, an add-on to Simon Tatham's puzzles.

const (
	boatsMarks   = ".-o#<>^v@" // in its text: for an open cell, and then for each hint
	boatsLetters = " WSCLRTBV" // in its game ID: for each hint
	longestSkip  = 'z' - 'a' + 1
)

// BoatsID writes the puzzle as a game ID of Boats, an add-on to Simon Tatham's
// puzzles, to play it there. [Parse] reads it too.
func (p Puzzle) BoatsID() (string, error) {
	problem, err := p.problem()
	if err != nil {
		return "", err
	}
	width := len(p.Cols)
	id := fmt.Appendf(nil, "%dx%df%d", width, len(p.Rows), len(problem.Fleet)-1)
	for _, count := range problem.Fleet[1:] {
		id = fmt.Appendf(id, ",%d", count)
	}
	id = append(id, ':')
	for _, tally := range slices.Concat(p.Cols, p.Rows) {
		id = fmt.Appendf(id, "%s,", strings.Replace(tallyText(tally), "?", "-", 1))
	}
	next := 0
	for _, clue := range problem.Clues { // which come in reading order
		cell := clue.At.Row*width + clue.At.Col
		for skip := cell - next; skip > 0; skip -= longestSkip {
			id = append(id, byte('a'+min(skip, longestSkip)-1))
		}
		id, next = append(id, boatsLetters[clue.Part]), cell+1
	}
	return string(id), nil
}

var (
	// An ID may stand in a link, or after a caption. Letters for the difficulty may precede the fleet.
	boatsID   = regexp.MustCompile(`(?i)\b(\d+)x(\d+)f(\d+)[a-z]*((?:, ?\d+)*) ?([:#]) ?((?:[^\s",;|]*, ?)*[^\s",;|` + "`" + `]*)`)
	unescaped = strings.NewReplacer("%2C", ",", "%2c", ",", "%3A", ":", "%3a", ":", "%23", "#")
)

func startsBoatsID(r textscan.Row) bool {
	return strings.ContainsAny(r.Text, "fF") && boatsID.MatchString(unescaped.Replace(r.Text))
}

func readBoatsID(rows []textscan.Row) (l *listing, used int, err error) {
	l, line := new(listing), rows[0].Number
	ids := boatsID.FindAllStringSubmatch(unescaped.Replace(rows[0].Text), 2)
	id := ids[0]
	width, height, longest := tallyOf(id[1]), tallyOf(id[2]), tallyOf(id[3])
	counts := numbers.FindAllString(id[4], -1)
	switch {
	case len(ids) > 1:
		return nil, 0, textscan.Errorf(line, "the line has more than one game ID: give each a line")
	case id[5] == "#":
		return nil, 0, textscan.Errorf(line, "this is a random seed of Boats, which holds no puzzle: copy the game ID, which has a colon")
	case max(width, height) > seabattle.MaxSide || longest > seabattle.MaxDecks:
		return nil, 0, refuse(seabattle.ErrLimit, "", "the board or its longest ship is past the limit of %d cells", seabattle.MaxSide)
	case counts == nil: // the usual fleet: one of the longest, two of the next, and so on
		for count := longest; count > 0; count-- {
			counts = append(counts, strconv.Itoa(count))
		}
	case len(counts) != longest:
		return nil, 0, textscan.Errorf(line, "the longest ship is %d, and there are numbers of ships for %s", longest, textscan.Count(len(counts), "size"))
	}
	fields := strings.Split(strings.TrimRight(strings.ReplaceAll(id[6], " ", ""), ","), ",")
	cells := ""
	if last := len(fields) - 1; !isListedTally(fields[last]) {
		fields, cells = fields[:last], fields[last]
	}
	if len(fields) != width+height {
		return nil, 0, refuse(ErrTally, "", "a %d×%d board has %d tallies, and the ID has %d", width, height, width+height, len(fields))
	}
	if err := cmp.Or(l.readFleet(line, counts), l.cols.read(line, fields[:width]), l.rows.read(line, fields[width:])); err != nil {
		return nil, 0, err
	}
	return l, 1, l.readBoatsCells(line, cells)
}

func (l *listing) readBoatsCells(line int, cells string) error {
	width, next := len(l.cols.tallies), 0
	for _, letter := range cells {
		switch hint := strings.IndexRune(boatsLetters, letter); {
		case letter >= 'a' && letter <= 'z':
			next += int(letter-'a') + 1
		case hint > 0:
			l.hints = append(l.hints, listedHint{seabattle.Coord{Col: next % width, Row: next / width}, Hint(hint), line})
			next++
		default:
			return textscan.Errorf(line, "%q is no cell of a game ID: a to z skip cells, and the hints are%s", string(letter), boatsLetters)
		}
		if next > width*len(l.rows.tallies) {
			return textscan.Errorf(line, "the ID has more cells than the board")
		}
	}
	// Boats ends the cells with a hint, or with whole runs of z.
	if tail := strings.TrimRight(cells, "z"); len(l.hints) == 0 && tail != "" && next < width*len(l.rows.tallies) {
		return textscan.Errorf(line, "the ID skips cells and has no hint: it is cut off, or its capital letters are lost")
	}
	return nil
}

var (
	boatsRow     = regexp.MustCompile(`(?i)^( *)([-.o#<>^v@](?: [-.o#<>^v@])*)( +\d+)?\s*$`)
	boatsColumns = regexp.MustCompile(`^ *\d[ \d]*\s*$`)
	// boatsSlot is a column's tally, or the blank in its place.
	boatsSlot = regexp.MustCompile(`^(?:(\d+)| )(?: |$)`)
)

// fillBoatsBlanks writes ? where the text of Boats leaves a hidden tally blank.
// Lines of any other shape stay as they are.
func fillBoatsBlanks(lines []textscan.Line) []textscan.Line {
	end := slices.IndexFunc(lines, func(l textscan.Line) bool { return boatsRow.MatchString(l.Text) && strings.ContainsAny(l.Text, ".@") })
	if end < 0 {
		return lines
	}
	start, shape := end, boatsRow.FindStringSubmatch(lines[end].Text)
	isRow := func(l textscan.Line) bool {
		parts := boatsRow.FindStringSubmatch(l.Text)
		return parts != nil && parts[1] == shape[1] && len(parts[2]) == len(shape[2])
	}
	for start > 0 && isRow(lines[start-1]) {
		start--
	}
	for end < len(lines) && isRow(lines[end]) {
		end++
	}
	// A dash at the end of every row is a hidden tally, not water.
	dashed := !slices.ContainsFunc(lines[start:end], func(l textscan.Line) bool { return !strings.HasSuffix(strings.TrimSpace(l.Text), "-") })
	if dashed || end == len(lines) || !boatsColumns.MatchString(lines[end].Text) {
		return lines
	}
	filled := slices.Clone(lines)
	for i := start; i < end; i++ {
		if boatsRow.FindStringSubmatch(lines[i].Text)[3] == "" {
			filled[i].Text = strings.TrimSpace(lines[i].Text) + " ?"
		}
	}
	filled[end].Text = fillBoatsColumns(lines[end].Text, shape[1], (len(shape[2])+1)/2)
	return filled
}

// fillBoatsColumns places the tallies by the columns under which they stand, if each stands under one.
func fillBoatsColumns(text, indent string, width int) string {
	given := strings.Fields(text)
	rest, aligned := strings.CutPrefix(strings.TrimRight(text, " \t"), indent)
	if !aligned || len(given) >= width || len(given) == 1 && len(given[0]) == width { // the last is tallies with no spaces
		return text
	}
	tallies := slices.Repeat([]string{"?"}, width)
	for col := 0; rest != ""; col++ {
		slot := boatsSlot.FindStringSubmatch(rest)
		if slot == nil || col == width {
			return text
		}
		tallies[col], rest = cmp.Or(slot[1], "?"), rest[len(slot[0]):]
	}
	return strings.Join(tallies, " ")
}
