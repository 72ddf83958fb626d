package solver

import (
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

const testMemory = 64 << 20

func coords(names string) (cells []seabattle.Coord) {
	for _, name := range strings.Fields(names) {
		cells = append(cells, seabattle.MustParseCoord(name))
	}
	return cells
}

// note adds something to a chart.
type note func(*seabattle.Chart) error

func shot(at string, result seabattle.Result, class string) note {
	return func(c *seabattle.Chart) error {
		return c.Note(seabattle.Shot{At: seabattle.MustParseCoord(at), Result: result, Class: class})
	}
}

func miss(at string) note { return shot(at, seabattle.Miss, "") }

func hit(at string) note { return shot(at, seabattle.Hit, "") }

func disclosed(at string) note {
	return func(c *seabattle.Chart) error {
		return c.NoteDisclosure(seabattle.Disclosure{At: seabattle.MustParseCoord(at), Of: seabattle.ShipCell})
	}
}

func reading(cells string, decks int) note {
	return func(c *seabattle.Chart) error {
		return c.NoteReading(seabattle.Reading{Question: seabattle.Question{Cells: coords(cells)}, Count: decks})
	}
}

func problemOf(t *testing.T, rules seabattle.Rules, notes ...note) *Problem {
	t.Helper()
	v := seabattle.Must(seabattle.NewVariant(rules))
	chart := seabattle.NewChart(v)
	for _, add := range notes {
		if err := add(chart); err != nil {
			t.Fatal(err)
		}
	}
	fleet := seabattle.Must(NewFleet(t.Context(), v, testMemory))
	return seabattle.Must(fleet.Read(t.Context(), chart))
}

func (p *Problem) spotAt(class int, cells string) Spot {
	return p.spotOn(class, p.cellsOf(coords(cells)))
}

func (p *Problem) namesOf(spots []Spot) (names []string) {
	for _, s := range spots {
		var name strings.Builder
		for _, at := range p.Piece(s).Cells {
			name.WriteString(at.String())
		}
		names = append(names, name.String())
	}
	return names
}
