package solitaire

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// listed gives up to limit solutions, sorted, and the nodes that they took.
func listed(t *testing.T, p Problem, b backlog, limit int) (solutions []string, nodes int64) {
	start, _ := newState(p)
	s := search{state: start, ctx: t.Context(), backlog: b, yield: func(ships []Ship) bool {
		solutions = append(solutions, fmt.Sprint(p.solved(ships).ship[Across]))
		return len(solutions) < limit
	}}
	s.run()
	slices.Sort(solutions)
	return solutions, s.nodes
}

func TestPuttingBranchesOffLosesAndRepeatsNothing(t *testing.T) {
	p := Problem{
		Tallies: [2][]int{{8, 1, 4, 1, 1, 1, 1, 0, 0, 3}, {4, 1, 2, 3, Hidden, 2, 1, Hidden, 1, 4}},
		Fleet:   []int{0, 4, 3, 2, 1},
	}
	want, _ := listed(t, p, backlog{}, math.MaxInt)
	if len(want) < 98 {
		t.Fatalf("only %d solutions", len(want))
	}
	for _, b := range []backlog{{trial: 1, most: 4096}, {trial: 1, most: 3}, {trial: 7, most: 50}} {
		got, _ := listed(t, p, b, math.MaxInt)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%+v (-depth-first +got):\n%s", b, diff)
		}
	}
}

// Depth-first search spends over a million nodes below one early choice here.
func TestABarrenBranchDoesNotHoldUpTheSearch(t *testing.T) {
	p := Problem{
		Tallies: [2][]int{{6, 2, 4, 3, 3, 3, 3, 3, 4, 3, 1, 6, 0, 9}, {3, 1, 4, 5, 3, 1, 8, 1, 7, 1, 6, 1, 1, 8}},
		Fleet:   []int{0, 6, 5, 4, 3, 2},
		Clues:   []Clue{{Cell{5, 13}, Single}, {Cell{0, 13}, Single}},
	}
	if found, nodes := listed(t, p, newBacklog(p), 2); len(found) != 2 || nodes > 50_000 {
		t.Errorf("%d solutions took %d nodes", len(found), nodes)
	}
}
