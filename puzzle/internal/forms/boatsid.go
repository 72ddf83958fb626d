package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
	"github.com/seabattle/seabattle/puzzle/internal/solitaire"
)

// BoatsLetters has the letter of each solitaire.Part in a game ID of Boats.
const BoatsLetters = " WSCLRTBV"

// A boatsID is a game ID of Boats, an add-on to Simon Tatham's puzzles, such as
// "4x4f3,1,1,1:3,1,1,1,3,0,2,1,kS".
type boatsID struct {
	width, height, longest int
	counts                 []string // of the ships of each size; nil for the usual fleet
	isSeed                 bool     // it has "#" for its colon
	body                   string   // the columns' tallies, the rows' tallies and the cells
}

// findBoatsID finds the first ID in a text. It may stand in a link, or after a caption.
func findBoatsID(text string) (id boatsID, rest string, found bool) {
	if !strings.ContainsAny(text, "fF") {
		return boatsID{}, "", false
	}
	s := textscan.NewScanner(withoutLinkEscapes(text))
	for !s.Done() {
		s.While(func(r rune) bool { return !textscan.IsNameChar(r) })
		ahead := s
		if id, ok := scanBoatsID(&ahead); ok {
			return id, ahead.Rest(), true
		}
		s.While(textscan.IsNameChar)
	}
	return boatsID{}, "", false
}

func withoutLinkEscapes(text string) string {
	for _, escape := range [...][2]string{{"%2C", ","}, {"%2c", ","}, {"%3A", ":"}, {"%3a", ":"}, {"%23", "#"}} {
		text = strings.ReplaceAll(text, escape[0], escape[1])
	}
	return text
}

func scanBoatsID(s *textscan.Scanner) (id boatsID, ok bool) {
	head := [...]string{s.Digits(), s.One("xX"), s.Digits(), s.One("fF"), s.Digits()}
	if slices.Contains(head[:], "") {
		return boatsID{}, false
	}
	id = boatsID{width: numberOf(head[0]), height: numberOf(head[2]), longest: numberOf(head[4])}
	s.Letters() // the difficulty
	for s.Prefix(", ", ",") != "" {
		count := s.Digits()
		if count == "" {
			return boatsID{}, false
		}
		id.counts = append(id.counts, count)
	}
	s.One(" ")
	colon := s.One(":#")
	if colon == "" {
		return boatsID{}, false
	}
	id.isSeed = colon == "#"
	s.One(" ")
	id.body = scanBoatsBody(s)
	return id, true
}

// scanBoatsBody takes fields with commas between them, and drops a space after a comma.
func scanBoatsBody(s *textscan.Scanner) string {
	var body strings.Builder
	for {
		body.WriteString(s.While(func(r rune) bool { return !strings.ContainsRune(" \t\",;|`", r) }))
		if s.Prefix(", ", ",") == "" {
			return strings.TrimRight(body.String(), ",")
		}
		body.WriteByte(',')
	}
}

func startsBoatsID(lines []line) bool {
	_, _, found := findBoatsID(lines[0].Text)
	return found
}

func readBoatsID(lines []line) (*Draft, int, error) {
	number := lines[0].Number
	id, rest, _ := findBoatsID(lines[0].Text)
	if _, _, hasAnother := findBoatsID(rest); hasAnother {
		return nil, 0, textscan.Errorf(number, "the line has more than one game ID: give each a line")
	}
	if err := id.check(); err != nil {
		return nil, 0, err
	}
	tallies := strings.Split(id.body, ",")
	cells := ""
	if last := len(tallies) - 1; !isListedTally(tallies[last]) {
		cells = tallies[last]
		tallies = tallies[:last]
	}
	if want := id.width + id.height; len(tallies) != want {
		return nil, 0, refuse(ErrTally, number, "a %d×%d board has %d tallies, and the ID has %d",
			id.width, id.height, want, len(tallies))
	}
	d := new(Draft)
	err := cmp.Or(
		d.readShipCounts(number, id.shipCounts()),
		d.Cols.read(number, tallies[:id.width]),
		d.Rows.read(number, tallies[id.width:]))
	if err != nil {
		return nil, 0, err
	}
	return d, 1, d.readBoatsCells(number, cells)
}

func (id boatsID) check() error {
	switch {
	case id.isSeed:
		return textscan.Errorf(0,
			"this is a random seed of Boats, which holds no puzzle: copy the game ID, which has a colon")
	case max(id.width, id.height) > seabattle.MaxSide || id.longest > seabattle.MaxDecks:
		return refuse(seabattle.ErrLimit, 0,
			"the board or its longest ship is past the limit of %d cells", seabattle.MaxSide)
	case id.counts != nil && len(id.counts) != id.longest:
		return textscan.Errorf(0, "the longest ship is %d, and there are numbers of ships for %s",
			id.longest, textscan.Count(len(id.counts), "size"))
	}
	return nil
}

// shipCounts fills in the usual fleet: one of the longest ship, two of the next, and so on.
func (id boatsID) shipCounts() []string {
	if id.counts != nil {
		return id.counts
	}
	var counts []string
	for count := id.longest; count > 0; count-- {
		counts = append(counts, strconv.Itoa(count))
	}
	return counts
}

func (d *Draft) readBoatsCells(line int, cells string) error {
	width := len(d.Cols.Values)
	area := width * len(d.Rows.Values)
	next := 0
	for _, letter := range cells {
		switch part := strings.IndexRune(BoatsLetters, letter); {
		case letter >= 'a' && letter <= 'z':
			next += int(letter-'a') + 1
		case part > 0:
			d.addCell(seabattle.Coord{Col: next % width, Row: next / width}, solitaire.Part(part), line)
			next++
		default:
			return textscan.Errorf(line, "%q is no cell of a game ID: a to z skip cells, and the hints are%s",
				string(letter), BoatsLetters)
		}
		if next > area {
			return textscan.Errorf(line, "the ID has more cells than the board")
		}
	}
	// Boats ends the cells with a hint, or with whole runs of z.
	if len(d.Hints) == 0 && !textscan.Only(cells, "z") && next < area {
		return textscan.Errorf(line,
			"the ID skips cells and has no hint: it is cut off, or its capital letters are lost")
	}
	return nil
}
