package seabattle_test

import (
	"fmt"
	"slices"
	"testing"

	sb "github.com/seabattle/seabattle"
)

// stenographer ends the game after move 3, giving as its reason all that a Record says.
type stenographer struct{}

func (stenographer) Judge(r sb.Record) sb.Verdict {
	events := slices.Collect(r.Events())
	why := fmt.Sprint(r.Variant().Width(), r.LastVolley(), len(events), r.ChartOf(sb.Second).At(cell("B2")).Mark)
	for _, p := range []sb.Player{sb.First, sb.Second, sb.Nobody} {
		why += fmt.Sprint(" / ", r.ShipsLeft(p), r.PiecesLeft(p, "submarine"), r.ShotsFired(p), r.Hits(p))
	}
	return sb.Verdict{Over: events[len(events)-1].Seq == 3, Why: why}
}

func TestRecord(t *testing.T) {
	scene{
		rules:  sb.Rules{Fleet: with(sb.Ships(3, 1), submarine), Turns: sb.Salvo{Shots: 2}, Ending: stenographer{}},
		first:  "D6-F6, A1, submarine:C3",
		second: "A1-C1, A6, submarine:F6",
		script: `
			1 E3 E4 => first fired E3 miss; first fired E4 miss | 2 shoots 2
			2 E3 E4 => second fired E3 miss; second fired E4 miss | 1 shoots 2
			1 A1 F6 => first fired A1 hit; first fired F6 sunk submarine; second fired-back F6 hit;
				nobody wins: by-rule 6 {first 2 1 false} 7 clear / 3 1 4 2 / 2 0 2 1 / 0 0 0 0 | over`,
	}.play(t)
}
