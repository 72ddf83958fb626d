package seabattle_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func seededRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func saved(g *sb.Game) []byte {
	var data bytes.Buffer
	if err := g.Save(&data); err != nil {
		panic(err)
	}
	return data.Bytes()
}

func at(name string) sb.Coord { return must(sb.Latin.Parse(name)) }

// cells reads "A1 B2" or "A1-D1".
func cells(text string) []sb.Coord {
	var list []sb.Coord
	for _, word := range strings.Fields(text) {
		if from, to, isRun := strings.Cut(word, "-"); isRun {
			list = append(list, must(sb.Line(at(from), at(to)))...)
		} else {
			list = append(list, at(word))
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
	return must(sb.NewGame(b, b))
}

func variant(rules sb.Rules) *sb.Variant { return must(sb.NewVariant(rules)) }

func preset(name string) *sb.Variant { return must(sb.Preset(name)) }

type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

func same[T any](t reporter, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// refused checks that err wraps the sentinel and mentions each of the words.
func refused(t reporter, err, sentinel error, words ...string) {
	t.Helper()
	if !errors.Is(err, sentinel) {
		t.Fatalf("got error %v, want %v", err, sentinel)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Fatalf("error %q does not mention %q", err, word)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }
