package seabattle_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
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
		testutil.Refused(t, b.Check(test.class, cells(test.cells)...), test.sentinel, test.words)
		testutil.Refused(t, b.Place(test.class, cells(test.cells)...), test.sentinel, test.words)
		testutil.Same(t, "board", b, before)
	}
	testutil.Refused(t, sb.NewBoard(sb.Classic()).Place("", cells("H1-J1")...), nil)
	testutil.Refused(t, board(sb.Classic(), classicPieces).Place("", sb.MustParseCoord("F8")), sb.ErrNotInFleet)
}

func TestBoard_Place_TakesTheFirstMissingShipThatFits(t *testing.T) {
	v := variant(sb.Rules{Fleet: sb.Fleet{
		{Role: sb.Mine, Count: 1},
		{Name: "a", Size: 3, Count: 1},
		{Name: "b", Size: 3, Count: 2, Shape: sb.Bent},
		{Role: sb.Submarine, Count: 1},
	}})
	b := board(v, "A1 A2 B1, E1-E3, G1-G3, J10")
	testutil.Same(t, "pieces", b.Pieces(), []sb.Piece{
		{Class: "a", Cells: cells("E1-E3")},
		{Class: "b", Cells: cells("A1 B1 A2")},
		{Class: "b", Cells: cells("G1-G3")},
		{Class: "submarine", Cells: cells("J10")},
	})
	testutil.Refused(t, b.Place("", sb.MustParseCoord("A10")), sb.ErrNotInFleet)
}

func TestBoard_RemoveAndMissing(t *testing.T) {
	b := board(sb.Classic(), classicPieces)
	testutil.Same(t, "missing", b.Missing(), nil)
	removed := sb.Must(b.Remove(sb.MustParseCoord("G1")))
	testutil.Same(t, "removed", removed, sb.Piece{Class: "cruiser", Cells: cells("F1-H1")})
	testutil.Same(t, "missing", b.Missing(), sb.Fleet{{Name: "cruiser", Size: 3, Count: 1}})
	testutil.Refused(t, testutil.ErrorOf(b.Remove(sb.MustParseCoord("G1"))), sb.ErrNotInFleet, "G1")
	testutil.Refused(t, testutil.ErrorOf(b.Remove(sb.MustParseCoord("K1"))), sb.ErrOffBoard)
	testutil.Refused(t, b.Place("", cells("H1-F1")...), nil)
	testutil.Same(t, "whatever the order of placing", b, board(sb.Classic(), classicPieces))
}

func TestBoard_SharesNothing(t *testing.T) {
	b := sb.NewBoard(sb.Classic())
	given := cells("A1-D1")
	testutil.Refused(t, b.Place("", given...), nil)
	piece, _ := b.PieceAt(sb.MustParseCoord("A1"))
	elsewhere := sb.MustParseCoord("J9")
	given[0] = elsewhere
	piece.Cells[0] = elsewhere
	b.Pieces()[0].Cells[0] = elsewhere
	b.Grid()[0][0].Class = "raft"
	clone := b.Clone()
	sb.Must(clone.Remove(sb.MustParseCoord("A1")))
	testutil.Refused(t, clone.Fill(nil), nil)
	testutil.Same(t, "pieces", b.Pieces(), []sb.Piece{{Class: "battleship", Cells: cells("A1-D1")}})
	testutil.Same(t, "cell", b.Grid()[0][0], sb.Cell{Mark: sb.Intact, Class: "battleship", Piece: 1})
}

func TestBoard_Place_OnLandAndBesideIt(t *testing.T) {
	v := sb.MustPreset("archipelago")
	testutil.Refused(t, sb.NewBoard(v).Place("", cells("B3 C3")...), sb.ErrLand, "C3 is land")
	testutil.Same(t, "grid", corner(board(v, "B3 B4").Grid()), "????? ????? ?!LL?")
	for seed := range uint64(200) {
		for _, p := range sb.Must(sb.RandomBoard(v, testutil.Rand(seed))).Pieces() {
			if slices.ContainsFunc(p.Cells, v.IsLand) {
				t.Fatalf("seed %d: %v is on land", seed, p)
			}
		}
	}
}

func TestBoard_TakesAClassInAnyCase(t *testing.T) {
	b := sb.NewBoard(sb.Classic())
	testutil.Refused(t, b.Check("CRUISER", cells("A1-C1")...), nil)
	testutil.Refused(t, b.Place(" Cruiser", cells("A1-C1")...), nil)
	testutil.Same(t, "pieces", b.Pieces(), []sb.Piece{{Class: "cruiser", Cells: cells("A1-C1")}})
	positions := sb.Must(b.Positions("cruiser"))
	testutil.Same(t, "positions", sb.Must(b.Positions("Cruiser")), positions)
	testutil.Same(t, "one at a time", slices.Collect(sb.Must(b.PositionsSeq("Cruiser"))), positions)
	testutil.Refused(t, b.Place("Cruiser", cells("A5-B5")...), sb.ErrShape, `a "cruiser" has size 3`)

	_, err := sb.NewBoard(sb.MustPreset("flying-dutchman")).Positions("Flying Dutchman")
	testutil.Refused(t, err, errors.ErrUnsupported, `"flying dutchman"`)
}

func TestBoard_Place_RefusesANameThatCouldMeanTwoClasses(t *testing.T) {
	v := variant(sb.Rules{Fleet: sb.Fleet{{Name: "σ", Size: 1, Count: 1}, {Name: "ς", Size: 1, Count: 1}}})
	b := sb.NewBoard(v)
	testutil.Refused(t, b.Place("Σ", cells("A1")...), sb.ErrNotInFleet)
	testutil.Refused(t, b.Place("ς", cells("A1")...), nil)
	testutil.Same(t, "class", b.Pieces()[0].Class, "ς")
}

func TestMarshalJSON_ByValueIsWhole(t *testing.T) {
	b := board(sb.Classic(), classicPieces)
	c := chart(sb.Classic(), "A1 hit, B1 sunk")
	byValue := struct {
		Board   sb.Board
		Chart   sb.Chart
		Variant sb.Variant
	}{*b, *c, *sb.Classic()}
	byPointer := struct {
		Board   *sb.Board
		Chart   *sb.Chart
		Variant *sb.Variant
	}{b, c, sb.Classic()}
	data := sb.Must(json.Marshal(byValue))
	testutil.Same(t, "JSON", string(data), string(sb.Must(json.Marshal(byPointer))))

	var read struct {
		Board sb.Board
		Chart sb.Chart
	}
	testutil.Refused(t, json.Unmarshal(data, &read), nil)
	testutil.Same(t, "board", &read.Board, b)
	testutil.Same(t, "chart", &read.Chart, c)
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(sb.Board{})), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(sb.Chart{})), sb.ErrArgument)
}
