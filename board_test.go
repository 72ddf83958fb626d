package seabattle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/slow"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestBadPlacementsChangeNothing(t *testing.T) {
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

func TestErrorsPointAtTheFault(t *testing.T) {
	e := details(board(variant(sb.Rules{Scheme: sb.Cyrillic}), "C3-D3").Place("", cells("E4 F4")...))
	same(t, "cells", e.Cells, cells("E4"))
	same(t, "class", e.Class, "destroyer")
	same(t, "other", e.Other, sb.Piece{Class: "destroyer", Cells: cells("C3 D3")})
	same(t, "text in the players' scheme", e.Error(), `Д4 touches the "destroyer" at В3-Г3`)

	err := sb.NewBoard(variant(sb.Rules{Placement: islands{cells("E5")}})).Place("", cells("E5 E6")...)
	refused(t, err, sb.ErrForbidden, "E5-E6: that is an island")
	refused(t, err, errIsland)
}

func TestAnUnnamedPieceIsTheFirstMissingShipThatFits(t *testing.T) {
	v := variant(sb.Rules{Fleet: sb.Fleet{
		{Role: sb.Mine, Count: 1}, {Name: "a", Size: 3, Count: 1}, {Name: "b", Size: 3, Count: 2, Shape: sb.Bent}, {Role: sb.Submarine, Count: 1},
	}})
	b := board(v, "A1 A2 B1, E1-E3, G1-G3, J10")
	same(t, "pieces", b.Pieces(), []sb.Piece{
		{Class: "a", Cells: cells("E1-E3")}, {Class: "b", Cells: cells("A1 B1 A2")}, {Class: "b", Cells: cells("G1-G3")}, {Class: "submarine", Cells: cells("J10")},
	})
	refused(t, b.Place("", at("A10")), sb.ErrNotInFleet)
}

func TestRemoveAndMissing(t *testing.T) {
	b := board(sb.Classic(), classicPieces)
	same(t, "missing", b.Missing(), nil)
	same(t, "removed", must(b.Remove(at("G1"))), sb.Piece{Class: "cruiser", Cells: cells("F1-H1")})
	same(t, "missing", b.Missing(), sb.Fleet{{Name: "cruiser", Size: 3, Count: 1}})
	refused(t, errorOf(b.Remove(at("G1"))), sb.ErrNotInFleet, "G1")
	refused(t, errorOf(b.Remove(at("K1"))), sb.ErrOffBoard)
	refused(t, b.Place("", cells("H1-F1")...), nil)
	same(t, "whatever the order of placing", b, board(sb.Classic(), classicPieces))
}

func TestABoardSharesNothing(t *testing.T) {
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

func TestPositionsAreExactlyTheLegalOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		b, referee := seabattletest.Boards(v).Draw(t, "board"), slow.New(v)
		lifted := must(b.Remove(rapid.SampledFrom(b.Pieces()).Draw(t, "piece").Cells[0]))
		got, err := b.Positions(lifted.Class)
		if class, _ := v.Class(lifted.Class); class.Shape == sb.Joined {
			refused(t, err, errors.ErrUnsupported)
			return
		}
		var want [][]sb.Coord
		for _, form := range v.Orientations(lifted.Class) {
			for _, corner := range slow.Cells(referee.Rules) {
				p := sb.Piece{Class: lifted.Class}
				for _, deck := range form {
					p.Cells = append(p.Cells, sb.Coord{Col: corner.Col + deck.Col, Row: corner.Row + deck.Row})
				}
				if referee.MayPlace(b.Pieces(), p) == nil {
					want = append(want, p.Cells)
				}
			}
		}
		same(t, "positions", asSortedText(got), asSortedText(want))
	})
}

func asSortedText(positions [][]sb.Coord) []string {
	var texts []string
	for _, p := range positions {
		texts = append(texts, fmt.Sprint(p))
	}
	slices.Sort(texts)
	return texts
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
		if class == last.Class && slow.Sorted([]sb.Coord{p[0], last.Cells[0]})[0] == p[0] {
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

func TestEnumerationGivesTheKnownCounts(t *testing.T) {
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

func TestBoardsGoToJSONAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant().Draw(t, "variant")
		b, got := seabattletest.Boards(v).Draw(t, "board"), sb.NewBoard(v)
		must(b.Remove(b.Pieces()[0].Cells[0]))
		refused(t, json.Unmarshal(must(json.Marshal(b)), got), nil)
		same(t, "board", got, b)
	})
	var b sb.Board
	refused(t, json.Unmarshal([]byte(`{"rules":{},"pieces":[{"cells":["A1"]},{"cells":["B2"]}]}`), &b), sb.ErrTouching, "piece 2")
	refused(t, json.Unmarshal([]byte(`{"rules":{"placement":{"name":"islands","custom":true}}}`), &b), sb.ErrCustomRule, "islands")
}

func TestADecodedBoardKeepsItsVariant(t *testing.T) {
	v := preset("mines")
	b := sb.NewBoard(v)
	refused(t, json.Unmarshal([]byte(`{"pieces":[{"cells":["A1"]}]}`), b), nil)
	same(t, "with no rules", b, board(v, "A1"))
	refused(t, json.Unmarshal([]byte(`{"rules":{"width":30},"pieces":[]}`), b), sb.ErrRules, "rules: ", "mines 10×10")
	same(t, "after a refusal", b, board(v, "A1"))
	refused(t, json.Unmarshal([]byte(`{"pieces":[]}`), new(sb.Board)), sb.ErrSyntax, "rules are missing")
}

func TestAnErrorGoesToJSONWithItsCode(t *testing.T) {
	err := board(sb.Classic(), "A1").Place("", at("B2"))
	same(t, "JSON", string(must(json.Marshal(err))), `{"code":"touching","text":"B2 touches the \"torpedo boat\" at A1",`+
		`"cells":["B2"],"class":"torpedo boat","other":{"class":"torpedo boat","cells":["A1"]}}`)
}

// The codes are a promise.
func TestErrorCodes(t *testing.T) {
	for code, sentinel := range map[string]error{
		"syntax":        sb.ErrSyntax,
		"off-board":     sb.ErrOffBoard,
		"shape":         sb.ErrShape,
		"overlap":       sb.ErrOverlap,
		"touching":      sb.ErrTouching,
		"forbidden":     sb.ErrForbidden,
		"not-in-fleet":  sb.ErrNotInFleet,
		"incomplete":    sb.ErrIncomplete,
		"no-room":       sb.ErrNoRoom,
		"gave-up":       sb.ErrGaveUp,
		"not-your-turn": sb.ErrNotYourTurn,
		"already-shot":  sb.ErrAlreadyShot,
		"game-over":     sb.ErrGameOver,
		"not-over":      sb.ErrNotOver,
		"wrong-action":  sb.ErrWrongAction,
		"cell-count":    sb.ErrCellCount,
		"disclosure":    sb.ErrDisclosure,
		"sequence":      sb.ErrSequence,
		"contradiction": sb.ErrContradiction,
		"rules":         sb.ErrRules,
		"custom-rule":   sb.ErrCustomRule,
		"version":       sb.ErrVersion,
		"limit":         sb.ErrLimit,
		"argument":      sb.ErrArgument,
		"unsupported":   errors.ErrUnsupported,
		"":              errors.New("another package's"),
	} {
		same(t, sentinel.Error(), (&sb.Error{Err: sentinel}).Code(), code)
	}
}
