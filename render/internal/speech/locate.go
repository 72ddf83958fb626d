package speech

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render/internal/wording"
)

// locate finds the cell of a mention, in the scheme and on the board.
func (m *message) locate(this mention) (seabattle.Coord, error) {
	hasBoard := m.Variant.Width() > 0
	letters := m.lettersOf(this)
	// With no variant, a label is one letter.
	noLetter := letters[0] == "" || !hasBoard && utf8.RuneCountInString(letters[0]) > 1
	if noLetter || this.number == 0 || this.number > seabattle.MaxSide {
		return seabattle.Coord{}, m.offBoard(this, nil)
	}
	found, err := cellsNamed(m.Variant.Scheme(), letters, this.number)
	switch {
	case len(found) == 0:
		return seabattle.Coord{}, err
	case len(found) > 1:
		return seabattle.Coord{}, m.unclear("two-ways", this.start, this.end)
	case hasBoard && !m.Variant.Contains(found[0]):
		return seabattle.Coord{}, m.offBoard(this, found)
	}
	return found[0], nil
}

// lettersOf lists the letters that a mention may mean: "delta" is D, or Δ where
// the scheme has that.
func (m *message) lettersOf(this mention) []string {
	scheme := m.Variant.Scheme()
	switch {
	case this.letter.is(roleLetter):
		return this.letter.letters
	case scheme.LetteredRows():
		return []string{scheme.Row(this.letter.number - 1)}
	}
	return []string{scheme.Column(this.letter.number - 1)}
}

// cellsNamed lists the cells that the letters make with a number. The error is
// that of the first letter that makes none.
func cellsNamed(scheme seabattle.Scheme, letters []string, number int) (found []seabattle.Coord, firstErr error) {
	for _, letter := range letters {
		c, err := scheme.Parse(letter + strconv.Itoa(number))
		if err == nil && !slices.Contains(found, c) {
			found = append(found, c)
		} else if firstErr == nil {
			firstErr = err
		}
	}
	return found, firstErr
}

func (m *message) offBoard(this mention, cells []seabattle.Coord) error {
	said := m.quote(this.start, this.end)
	detail := strconv.Quote(wording.Excerpt(said)) + " is off the board"
	return &seabattle.Error{Err: seabattle.ErrOffBoard, Input: said, Cells: cells, Detail: detail}
}
