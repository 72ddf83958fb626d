package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/puzzle/internal/forms"
)

// BoatsID writes the puzzle as a game ID, so that you can play it in Boats, an add-on to Simon
// Tatham's puzzles. [Parse] also reads such an ID.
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
	const longestSkip = 'z' - 'a' + 1
	next := 0
	for _, clue := range problem.Clues { // which come in reading order
		cell := clue.At.Row*width + clue.At.Col
		for skip := cell - next; skip > 0; skip -= longestSkip {
			id = append(id, byte('a'+min(skip, longestSkip)-1))
		}
		id = append(id, forms.BoatsLetters[clue.Part])
		next = cell + 1
	}
	return string(id), nil
}
