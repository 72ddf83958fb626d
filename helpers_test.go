package seabattle_test

import (
	"bytes"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func saved(g *sb.Game) []byte {
	var data bytes.Buffer
	if err := g.Save(&data); err != nil {
		panic(err)
	}
	return data.Bytes()
}

// cells reads "A1 B2" or "A1-D1".
func cells(text string) []sb.Coord {
	var list []sb.Coord
	for _, word := range strings.Fields(text) {
		if from, to, isRun := strings.Cut(word, "-"); isRun {
			list = append(list, sb.Must(sb.Line(sb.MustParseCoord(from), sb.MustParseCoord(to)))...)
		} else {
			list = append(list, sb.MustParseCoord(word))
		}
	}
	return list
}

// board places pieces given as "A1-D1" or "mine:B2", with commas between.
func board(v *sb.Variant, pieces string) *sb.Board {
	b := sb.NewBoard(v)
	for piece := range strings.SplitSeq(pieces, ",") {
		class, where, named := strings.Cut(piece, ":")
		if !named {
			class, where = "", piece
		}
		if err := b.Place(strings.TrimSpace(class), cells(where)...); err != nil {
			panic(err)
		}
	}
	return b
}

const classicPieces = "A1-D1, F1-H1, J1-J3, A3-A4, C3-D3, H10-I10, F5, A10, D7, J6"

func classicGame() *sb.Game {
	b := board(sb.Classic(), classicPieces)
	return sb.Must(sb.NewGame(b, b))
}

func variant(rules sb.Rules) *sb.Variant { return sb.Must(sb.NewVariant(rules)) }
