package speech

import (
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
)

const mostCells = seabattle.MaxSide * seabattle.MaxSide

// Cells finds the cells that a message fires at, in the order said.
func (r Reader) Cells(text string) ([]seabattle.Coord, error) {
	return readShot(r, text, nil, (*message).cells)
}

func (m *message) cells() ([]seabattle.Coord, error) {
	mentions, err := m.standing()
	if err != nil {
		return nil, err
	}
	return m.cellsOf(mentions)
}

// standing is the mentions that are meant, if the message takes none of them back.
func (m *message) standing() ([]mention, error) {
	mentions, err := m.meant()
	if err != nil {
		return nil, err
	}
	return mentions, m.checkWithdrawn(mentions)
}

// cellsOf locates mentions, and fills in the runs between them.
func (m *message) cellsOf(mentions []mention) ([]seabattle.Coord, error) {
	var cells []seabattle.Coord
	for i, this := range mentions {
		c, err := m.locate(this)
		if err != nil {
			return nil, err
		}
		if i > 0 && m.joinsRun(mentions[i-1].end, this.start) {
			run, err := seabattle.Line(cells[len(cells)-1], c)
			if err != nil {
				return nil, m.unclear("crooked-run", mentions[i-1].start, this.end)
			}
			cells = append(cells, run[1:]...)
		} else {
			cells = append(cells, c)
		}
		if len(cells) > mostCells {
			detail := "the list is past the limit of " + strconv.Itoa(mostCells) + " cells"
			return nil, &seabattle.Error{Err: seabattle.ErrLimit, Detail: detail}
		}
	}
	return cells, nil
}

// joinsRun reports whether a dash or a word such as "to" stands between two cells.
func (m *message) joinsRun(end, start int) bool {
	if start == end {
		gap := strings.Trim(m.gap(start), " ")
		return gap == "-" || gap == "--" || gap == ".."
	}
	return start == end+1 && m.is(end, roleThrough) && !m.pause(end)
}
