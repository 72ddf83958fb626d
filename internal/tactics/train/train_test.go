package main

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestFitFindsAPlane(t *testing.T) {
	f := newFit(3)
	for i := range 20 {
		x, y := float64(i%5), float64(i/5)
		f.add([]float64{1, x, y}, 7+2*x-3*y)
	}
	if diff := cmp.Diff([]float64{7, 2, -3}, f.solve(1e-9, nil), cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Error(diff)
	}
}

// Whatever the critic thinks, its account is right on average.
func TestTakingLuckOutKeepsTheMean(t *testing.T) {
	judge := newCritic()
	judge.learn(play(judge, 20, 1, 0))
	b := play(judge, 20, 1, 1)
	for _, mean := range []float64{b.shots / b.games, b.expected / b.games} {
		if math.Abs(mean-55.5) > 4 {
			t.Errorf("a game takes %.1f shots, want about 55.5", mean)
		}
	}
}

func TestTheCommittedNetworksAreAsWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trained.go")
	if err := write(path); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(must(os.ReadFile("../trained.go"))), string(must(os.ReadFile(path)))); diff != "" {
		t.Error(diff)
	}
}
