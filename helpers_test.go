package seabattle_test

import (
	"bytes"
	"errors"
	"fmt"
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

func cell(name string) sb.Coord { return sb.MustParseCoord(name) }

// cells reads "A1 B2" or "A1-D1".
func cells(text string) []sb.Coord {
	var list []sb.Coord
	for _, word := range strings.Fields(text) {
		if from, to, isRun := strings.Cut(word, "-"); isRun {
			list = append(list, sb.Must(sb.Line(cell(from), cell(to)))...)
		} else {
			list = append(list, cell(word))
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

func with(fleet sb.Fleet, more ...sb.Class) sb.Fleet { return append(fleet, more...) }

func mines(n int) sb.Class { return sb.Class{Role: sb.Mine, Count: n} }

var (
	sweeper   = sb.Class{Role: sb.Minesweeper, Count: 1}
	submarine = sb.Class{Role: sb.Submarine, Count: 1}
	dutchman  = sb.Class{Name: "dutchman", Size: 3, Count: 1, Shape: sb.Joined, Moves: true}
)

var (
	square3 = []string{"###", "###", "###"}
	cross   = sb.Ability{Name: "cross", Cells: 1, Stock: 2, Rule: sb.Pattern{Rows: []string{".#.", "###", ".#."}}}
	strafe  = sb.Ability{Name: "strafe", Cells: 2, Stock: 1, Rule: sb.Strafe{Length: 3}}
	torpedo = sb.Ability{Name: "torpedo", Cells: 2, Stock: 9, Rule: sb.Torpedo{}}
	sonar   = sb.Ability{Name: "sonar", Cells: 1, Stock: 3, Needs: "torpedo boat", Rule: sb.Scan{Rows: square3}}
	pass    = sb.Ability{Name: "pass", Stock: 1, Rule: sb.Pass{}}
	// dart is a T whose stem ends in the vital cell.
	dart = sb.Class{Name: "dart", Count: 1, Outlines: [][]sb.Coord{cells("A1-C1 B2")}, Vital: cells("B2")}
)

func armed(fleet sb.Fleet, abilities ...sb.Ability) sb.Rules {
	return sb.Rules{Fleet: fleet, Abilities: abilities}
}

func blind(fleet sb.Fleet, shots int) sb.Rules {
	return sb.Rules{Fleet: fleet, Turns: sb.Salvo{Shots: shots}, Answering: sb.BlindSalvo{}}
}

func details(err error) *sb.Error {
	var e *sb.Error
	if !errors.As(err, &e) {
		panic(fmt.Sprintf("%v is no *Error", err))
	}
	return e
}
