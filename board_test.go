package seabattle_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestBoard_Place_RefusalsChangeNothing(t *testing.T) {
	for _, test := range []struct {
		class, cells string
		sentinel     error
		words        string
	}{
		{"", "I1-K1", sb.ErrOffBoard, "K1 is off the board"},
		{"", "E4", sb.ErrTouching, `E4 touches the "destroyer" at C3-D3`},
		{"", "D3-D5", sb.ErrOverlap, `D3 overlaps the "destroyer" at C3-D3`},
		{"", "F6 G7", sb.ErrShape, "F6 G7"},
		{"", "F6 F6", sb.ErrShape, "F6 F6"},
		{"", "F6 G6 G7", sb.ErrShape, "straight"},
		{"cruiser", "F6 G6", sb.ErrShape, "size 3, not 2"},
		{"", "", sb.ErrShape, "at least one cell"},
		{"", "F6-F10", sb.ErrNotInFleet, "5-deck"},
		{"battleship", "F6-F9", sb.ErrNotInFleet, `no "battleship" is left`},
		{"yacht", "F6", sb.ErrNotInFleet, "yacht"},
	} {
		b := board(sb.Classic(), "A1-D1, C3-D3")
		before := b.Clone()
		refused(t, b.Check(test.class, cells(test.cells)...), test.sentinel, test.words)
		refused(t, b.Place(test.class, cells(test.cells)...), test.sentinel, test.words)
		same(t, "board", b, before)
	}
	refused(t, sb.NewBoard(sb.Classic()).Place("", cells("H1-J1")...), nil)
	refused(t, board(sb.Classic(), classicPieces).Place("", at("F8")), sb.ErrNotInFleet)
}

func TestBoard_Place_TakesTheFirstMissingShipThatFits(t *testing.T) {
	v := variant(sb.Rules{Fleet: sb.Fleet{
		{Role: sb.Mine, Count: 1}, {Name: "a", Size: 3, Count: 1}, {Name: "b", Size: 3, Count: 2, Shape: sb.Bent}, {Role: sb.Submarine, Count: 1},
	}})
	b := board(v, "A1 A2 B1, E1-E3, G1-G3, J10")
	same(t, "pieces", b.Pieces(), []sb.Piece{
		{Class: "a", Cells: cells("E1-E3")}, {Class: "b", Cells: cells("A1 B1 A2")}, {Class: "b", Cells: cells("G1-G3")}, {Class: "submarine", Cells: cells("J10")},
	})
	refused(t, b.Place("", at("A10")), sb.ErrNotInFleet)
}

func TestBoard_RemoveAndMissing(t *testing.T) {
	b := board(sb.Classic(), classicPieces)
	same(t, "missing", b.Missing(), nil)
	same(t, "removed", must(b.Remove(at("G1"))), sb.Piece{Class: "cruiser", Cells: cells("F1-H1")})
	same(t, "missing", b.Missing(), sb.Fleet{{Name: "cruiser", Size: 3, Count: 1}})
	refused(t, errorOf(b.Remove(at("G1"))), sb.ErrNotInFleet, "G1")
	refused(t, errorOf(b.Remove(at("K1"))), sb.ErrOffBoard)
	refused(t, b.Place("", cells("H1-F1")...), nil)
	same(t, "whatever the order of placing", b, board(sb.Classic(), classicPieces))
}

func TestBoard_SharesNothing(t *testing.T) {
	b, given := sb.NewBoard(sb.Classic()), cells("A1-D1")
	refused(t, b.Place("", given...), nil)
	piece, _ := b.PieceAt(at("A1"))
	given[0], piece.Cells[0], b.Pieces()[0].Cells[0], b.Grid()[0][0].Class = at("J9"), at("J9"), at("J9"), "raft"
	clone := b.Clone()
	must(clone.Remove(at("A1")))
	refused(t, clone.Fill(nil), nil)
	same(t, "pieces", b.Pieces(), []sb.Piece{{Class: "battleship", Cells: cells("A1-D1")}})
	same(t, "cell", b.Grid().At(at("A1")), sb.Cell{Mark: sb.Intact, Class: "battleship", Piece: 1})
}

func anyVariant() *rapid.Generator[*sb.Variant] {
	return rapid.OneOf(seabattletest.Variants(), seabattletest.CustomVariants())
}

// countLayouts enumerates through the public API. Alike ships go in reading
// order, so that each layout counts once.
func countLayouts(b *sb.Board, last sb.Piece) int {
	missing := b.Missing()
	if len(missing) == 0 {
		return 1
	}
	n, class := 0, missing[0].Name
	for _, p := range must(b.Positions(class)) {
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
		must(b.Remove(p[0]))
	}
	return n
}

func TestBoard_Positions_GiveTheKnownCounts(t *testing.T) {
	hasbro := sb.Ships(5, 4, 3, 3, 2)
	for want, rules := range map[int]sb.Rules{
		28:    {Width: 10, Height: 3, Fleet: hasbro},
		3216:  {Width: 10, Height: 4, Fleet: hasbro},
		24348: {Width: 8, Height: 3, Fleet: hasbro, Spacing: sb.MayTouch},
		15626: {Fleet: sb.Ships(2, 2), Spacing: sb.MayTouch},
		0:     {Width: 6, Height: 6},
	} {
		same(t, "layouts", countLayouts(sb.NewBoard(variant(rules)), sb.Piece{}), want)
	}
}

func TestRandomBoard_IsUnbiased(t *testing.T) {
	const boards = 300_000 // a standard error of 0.08 points
	rng, occupied := seededRand(1), map[sb.Coord]float64{}
	var counts [10][10]int
	for range boards {
		for _, p := range must(sb.RandomBoard(sb.Classic(), rng)).Pieces() {
			for _, c := range p.Cells {
				counts[c.Row][c.Col]++
			}
		}
	}
	for c := range sb.NewChart(sb.Classic()).Cells() {
		occupied[c] = 100 * float64(counts[c.Row][c.Col]) / boards
	}
	for name, want := range map[string]float64{"A1": 23.63, "C1": 25.64, "B2": 14.77, "E5": 18.25} {
		if got := occupied[at(name)]; math.Abs(got-want) > 0.3 {
			t.Errorf("%s is occupied %.2f%% of the time, want %.2f%%", name, got, want)
		}
	}
}

func TestRandomBoard_SameSeedSameBoard(t *testing.T) {
	for _, v := range sb.Presets() {
		same(t, v.Name(), must(sb.RandomBoard(v, seededRand(7))), must(sb.RandomBoard(v, seededRand(7))))
	}
	if must(sb.RandomBoard(sb.Classic(), nil)).Equal(must(sb.RandomBoard(sb.Classic(), nil))) {
		t.Error("two secure seeds gave one board")
	}
}

func TestBoard_Positions_RefusesTooLongAList(t *testing.T) {
	var outlines [][]sb.Coord
	for bend := range 12 {
		outline := must(sb.Line(sb.Coord{}, sb.Coord{Row: bend + 1}))
		for i := 0; len(outline) < sb.MaxDecks; i++ {
			outline = append(outline, sb.Coord{Col: 1 + i%8, Row: i / 8})
		}
		outlines = append(outlines, outline)
	}
	b := sb.NewBoard(variant(sb.Rules{Width: 64, Height: 64, Fleet: sb.Fleet{{Name: "raft", Count: 1, Outlines: outlines}}}))
	refused(t, errorOf(b.Positions("raft")), sb.ErrLimit, "PositionsSeq")
	for position := range must(b.PositionsSeq("raft")) {
		refused(t, b.Check("raft", position...), nil)
		break
	}
	b = board(preset("archipelago"), "A1-D1")
	same(t, "positions", slices.Collect(must(b.PositionsSeq("cruiser"))), must(b.Positions("cruiser")))
}

func TestBoard_Place_OnLandAndBesideIt(t *testing.T) {
	v := preset("archipelago")
	refused(t, sb.NewBoard(v).Place("", cells("B3 C3")...), sb.ErrLand, "C3 is land")
	same(t, "grid", corner(board(v, "B3 B4").Grid()), "????? ????? ?!LL?")
	for seed := range uint64(200) {
		for _, p := range must(sb.RandomBoard(v, seededRand(seed))).Pieces() {
			if slices.ContainsFunc(p.Cells, v.IsLand) {
				t.Fatalf("seed %d: %v is on land", seed, p)
			}
		}
	}
}
