package pick_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestHand_PlacesAndLifts(t *testing.T) {
	board := sb.NewBoard(sb.Classic())
	hand := pick.NewHand(board)
	pastEdge := hand.Outline(at("I1"))
	testutil.Same(t, "cells on the board", pastEdge.Cells, cells("I1 J1"))
	testutil.Refused(t, pastEdge.Err, sb.ErrOffBoard)
	hand.Rotate()
	testutil.Same(t, "Put", hand.Put(at("I1")), nil)
	testutil.Same(t, "the next piece", hand.Class(), "cruiser")
	testutil.Refused(t, hand.Put(at("F5")), sb.ErrTouching)

	testutil.Same(t, "Lift", hand.Lift(at("I2")), nil)
	testutil.Same(t, "held as it stood", hand.Outline(at("E5")).Cells, cells("E4 E5 E6 E7"))
	hand.Rotate()
	testutil.Same(t, "turned about that cell", hand.Outline(at("E5")).Cells, cells("D5 E5 F5 G5"))

	testutil.Same(t, "Fill", board.Fill(testutil.Rand(1)), nil)
	testutil.Same(t, "with nothing missing", hand.Class(), "")
	testutil.Refused(t, hand.Put(at("A1")), sb.ErrNotInFleet)
	testutil.Refused(t, hand.Take("cruiser"), sb.ErrNotInFleet)
}

func TestHand_ToggleLiftsOrPuts(t *testing.T) {
	board := sb.NewBoard(sb.Must(sb.NewVariant(sb.Rules{Fleet: sb.Ships(2)})))
	hand := pick.NewHand(board)
	testutil.Same(t, "on water", hand.Toggle(at("A1")), nil)
	testutil.Same(t, "with nothing in hand", hand.Outline(at("E5")), pick.Outline{})
	testutil.Refused(t, hand.Toggle(at("E5")), sb.ErrNotInFleet)
	testutil.Same(t, "on the ship", hand.Toggle(at("B1")), nil)
	testutil.Same(t, "on water again", hand.Toggle(at("E5")), nil)
	testutil.Same(t, "ship", board.Pieces()[0].Cells, cells("D5 E5"))
}

func TestHand_RotatesAPlaneAboutItsHead(t *testing.T) {
	hand := pick.NewHand(sb.NewBoard(sb.MustPreset("planes")))
	for range 4 {
		testutil.Same(t, "head", hand.Outline(at("E5")).Vital, &sb.Coord{Col: 4, Row: 4})
		hand.Rotate()
	}
}

func TestOutline_JSON(t *testing.T) {
	b1 := at("B1")
	outline := pick.Outline{Cells: cells("A1 B1"), Vital: &b1}
	testutil.Same(t, "JSON", string(sb.Must(json.Marshal(outline))), `{"cells":["A1","B1"],"vital":"B1"}`)

	refused := pick.NewHand(sb.NewBoard(sb.Classic())).Outline(at("J1"))
	want := `{"cells":["J1"],"error":` + string(sb.Must(json.Marshal(refused.Err))) + `}`
	testutil.Same(t, "JSON", string(sb.Must(json.Marshal(refused))), want)
}

func TestHand_DrawsAJoinedShip(t *testing.T) {
	board := sb.NewBoard(sb.MustPreset("flying-dutchman"))
	hand := pick.NewHand(board)
	for _, c := range cells("A1 B2 C3 B2 B1 C1 D1") {
		testutil.Same(t, "Put", hand.Put(c), nil)
		testutil.Refused(t, hand.Put(at("H8")), sb.ErrShape)
	}
	testutil.Same(t, "Put", hand.Put(at("E2")), nil)
	testutil.Same(t, "ship", board.Pieces()[0].Cells, cells("A1 B1 C1 D1 E2"))
}

func TestHand_ReachesEveryPositionAndNoOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.OneOf(seabattletest.CustomVariants(), seabattletest.HouseVariants()).Draw(t, "variant")
		board := seabattletest.Boards(v).Draw(t, "board")
		piece := rapid.SampledFrom(board.Pieces()).Draw(t, "piece")
		held := rapid.SampledFrom(piece.Cells).Draw(t, "cell")
		hand := pick.NewHand(board)
		testutil.Same(t, "Lift", hand.Lift(held), nil)
		want, err := board.Positions(piece.Class)
		if err != nil {
			return // a joined ship
		}
		testutil.Same(t, "the outline where it stood", hand.Outline(held).Cells, piece.Cells)
		var got [][]sb.Coord
		shapes := board.Variant().Orientations(piece.Class)
		for range shapes {
			for cursor := range sb.NewChart(v).Cells() {
				outline := hand.Outline(cursor)
				testutil.Same(t, "the cursor is on the piece", slices.Contains(outline.Cells, cursor), true)
				if outline.Err == nil {
					got = append(got, outline.Cells)
					testutil.Same(t, "shape", geom.Normalized(outline.Cells), shapes[hand.Orientation()])
				}
			}
			hand.Rotate()
		}
		inOrder := func(a, b []sb.Coord) int { return slices.CompareFunc(a, b, sb.Coord.Compare) }
		slices.SortFunc(got, inOrder)
		slices.SortFunc(want, inOrder)
		testutil.Same(t, "positions", got, want)
	})
}
