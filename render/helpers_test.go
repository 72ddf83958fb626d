package render_test

import (
	"bytes"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func cell(name string) seabattle.Coord { return seabattle.MustParseCoord(name) }

func cells(names ...string) []seabattle.Coord {
	var all []seabattle.Coord
	for _, name := range names {
		all = append(all, cell(name))
	}
	return all
}

// randomGame plays up to so many random moves.
func randomGame(v *seabattle.Variant, seed uint64, moves int) *seabattle.Game {
	rng := testutil.Rand(seed)
	first := seabattle.Must(seabattle.RandomBoard(v, rng))
	second := seabattle.Must(seabattle.RandomBoard(v.For(seabattle.Second), rng))
	g := seabattle.Must(seabattle.NewGame(first, second))
	for ; moves > 0 && g.Turn().Player != seabattle.Nobody; moves-- {
		seabattle.Must(g.Play(seabattle.Must(g.View(g.Turn().Player).RandomMove(rng))))
	}
	return g
}

// drawGame draws a game of any variant, and often of a house preset.
func drawGame(t *rapid.T) *seabattle.Game {
	if rapid.Bool().Draw(t, "house preset") {
		v := rapid.SampledFrom(seabattle.HousePresets()).Draw(t, "preset")
		return randomGame(v, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 120).Draw(t, "moves"))
	}
	return seabattletest.Games(seabattletest.Variants().Draw(t, "variant")).Draw(t, "game")
}

// rulesOf is a preset, or a rules file of the examples.
func rulesOf(name string) *seabattle.Variant {
	if v, err := seabattle.Preset(name); err == nil {
		return v
	}
	file := seabattle.Must(os.ReadFile("../examples/rules/" + name + ".json"))
	return seabattle.Must(seabattle.LoadVariant(bytes.NewReader(file)))
}

// playSaid plays moves as players would say them, on two boards that are the same.
func playSaid(v *seabattle.Variant, board string, moves ...string) *seabattle.Game {
	b := seabattle.Must(seabattle.ParseBoard(v, board))
	g := seabattle.Must(seabattle.NewGame(b, b))
	for _, said := range moves {
		seabattle.Must(g.Play(seabattle.Must(render.Wording{Variant: v}.ParseMove(g.Turn(), said))))
	}
	return g
}

const (
	classicBoard = "A1-D1, A3-C3, E3-G3, A5-B5, D5-E5, G5-H5, A7, C7, E7, G7"
	fiveShips    = "carrier A1-E1, battleship A3-D3, cruiser A5-C5, submarine A7-C7, destroyer A9-B9"
)

// inAreas holds the cells of the readings that a picture may outline.
func inAreas(chart *seabattle.Chart) map[seabattle.Coord]bool {
	inside := map[seabattle.Coord]bool{}
	for e := range chart.Events() {
		for _, at := range e.Reading.Cells {
			inside[at] = inside[at] || e.Reading.Miss == nil
		}
	}
	return inside
}

func boardOf(rules seabattle.Rules, pieces ...seabattle.Piece) *seabattle.Board {
	b := seabattle.NewBoard(seabattle.Must(seabattle.NewVariant(rules)))
	for _, p := range pieces {
		seabattle.Must(0, b.Place(p.Class, p.Cells...))
	}
	return b
}

func ship(names ...string) seabattle.Piece { return seabattle.Piece{Cells: cells(names...)} }
