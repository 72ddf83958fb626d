package seabattle_test

import (
	"encoding/json"
	"errors"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestError_PointsAtTheFault(t *testing.T) {
	e := details(board(variant(sb.Rules{Scheme: sb.Cyrillic}), "C3-D3").Place("", cells("E4 F4")...))
	testutil.Same(t, "cells", e.Cells, cells("E4"))
	testutil.Same(t, "class", e.Class, "destroyer")
	testutil.Same(t, "other", e.Other, sb.Piece{Class: "destroyer", Cells: cells("C3 D3")})
	testutil.Same(t, "text in the players' scheme", e.Error(), `Д4 touches the "destroyer" at В3-Г3`)

	err := sb.NewBoard(variant(sb.Rules{Placement: islands{cells("E5")}})).Place("", cells("E5 E6")...)
	testutil.Refused(t, err, sb.ErrForbidden, "E5-E6: that is an island")
	testutil.Refused(t, err, errIsland)
}

func TestError_MarshalJSON(t *testing.T) {
	err := board(sb.Classic(), "A1").Place("", sb.MustParseCoord("B2"))
	data := sb.Must(json.Marshal(err))
	testutil.Same(t, "JSON", string(data), `{"code":"touching","text":"B2 touches the \"torpedo boat\" at A1",`+
		`"cells":["B2"],"class":"torpedo boat","other":{"class":"torpedo boat","cells":["A1"]}}`)
}

// The codes are a promise.
func TestError_Code(t *testing.T) {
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
		testutil.Same(t, sentinel.Error(), (&sb.Error{Err: sentinel}).Code(), code)
	}
}
