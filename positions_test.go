package seabattle_test

import (
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// countLayouts enumerates through the public API. Alike ships go in reading
// order, so that each layout counts once.
func countLayouts(b *sb.Board, last sb.Piece) int {
	missing := b.Missing()
	if len(missing) == 0 {
		return 1
	}
	n := 0
	class := missing[0].Name
	for _, p := range sb.Must(b.Positions(class)) {
		if class == last.Class && p[0].Compare(last.Cells[0]) <= 0 {
			continue
		}
		if len(missing) == 1 && missing[0].Count == 1 {
			n++
			continue
		}
		if err := b.Place(class, p...); err != nil {
			panic(err)
		}
		n += countLayouts(b, sb.Piece{Class: class, Cells: p})
		sb.Must(b.Remove(p[0]))
	}
	return n
}

func TestBoard_Positions_GiveTheKnownCounts(t *testing.T) {
	testutil.Long(t)
	hasbro := sb.Ships(5, 4, 3, 3, 2)
	for want, rules := range map[int]sb.Rules{
		28:    {Width: 10, Height: 3, Fleet: hasbro},
		3216:  {Width: 10, Height: 4, Fleet: hasbro},
		24348: {Width: 8, Height: 3, Fleet: hasbro, Spacing: sb.MayTouch},
		15626: {Fleet: sb.Ships(2, 2), Spacing: sb.MayTouch},
		0:     {Width: 6, Height: 6},
	} {
		testutil.Same(t, "layouts", countLayouts(sb.NewBoard(variant(rules)), sb.Piece{}), want)
	}
}

func TestBoard_Positions_RefusesTooLongAList(t *testing.T) {
	var outlines [][]sb.Coord
	for bend := range 12 {
		outline := sb.Must(sb.Line(sb.Coord{}, sb.Coord{Row: bend + 1}))
		for i := 0; len(outline) < sb.MaxDecks; i++ {
			outline = append(outline, sb.Coord{Col: 1 + i%8, Row: i / 8})
		}
		outlines = append(outlines, outline)
	}
	raft := sb.Class{Name: "raft", Count: 1, Outlines: outlines}
	b := sb.NewBoard(variant(sb.Rules{Width: 64, Height: 64, Fleet: sb.Fleet{raft}}))
	testutil.Refused(t, testutil.ErrorOf(b.Positions("raft")), sb.ErrLimit, "PositionsSeq")
	for position := range sb.Must(b.PositionsSeq("raft")) {
		testutil.Refused(t, b.Check("raft", position...), nil)
		break
	}
	b = board(sb.MustPreset("archipelago"), "A1-D1")
	testutil.Same(t, "positions", slices.Collect(sb.Must(b.PositionsSeq("cruiser"))), sb.Must(b.Positions("cruiser")))
}
