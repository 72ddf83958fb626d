package seabattle_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }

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
