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

// volleyMeter shows the last volley as a number of shots: one, one more if that
// volley ended its turn, and ten more for each ship that it sank.
type volleyMeter struct{}

func (volleyMeter) NextTurn(r sb.Record) (sb.Player, int) {
	p, shots := sb.OneShotEach{}.NextTurn(r)
	if r.LastVolley().EndsTurn {
		shots++
	}
	return p, shots + 10*r.LastVolley().Sunk
}

func TestRecord_LastVolley_CountsTheSinkingsOfWithheldShots(t *testing.T) {
	scene{
		rules: sb.Rules{Fleet: sb.Ships(1, 1), Turns: volleyMeter{}, Answering: sb.BlindSalvo{TotalOnly: true}},
		first: "A1, C1",
		script: `
			1 A1 => first fired A1 withheld; first counted 1 in A1; first sank torpedo boat | 2 shoots 11`,
	}.play(t)
}

func TestRecord_LastVolley_OfAMissedTurnEndsTheTurn(t *testing.T) {
	mine := sb.Class{Role: sb.Mine, Count: 1, Effect: sb.MissTurn{}}
	scene{
		rules: sb.Rules{Fleet: with(sb.Ships(1), mine), Turns: volleyMeter{}},
		first: "A1, mine:C1",
		script: `
			1 C1 => first fired C1 triggered mine | 2 shoots 2
			2 A6 B6 => second fired A6 miss; second fired B6 miss; first missed-turn | 2 shoots 2`,
	}.play(t)
}

// shotMeter fires back in column F, at the row whose number is the shots that the shooter has fired.
type shotMeter struct{}

func (shotMeter) React(r sb.Record, shooter sb.Player, _ sb.Shot) sb.Reaction {
	return sb.Reaction{FireBack: []sb.Coord{{Col: 5, Row: r.ShotsFired(shooter) - 1}}}
}

func TestRecord_ShotsFired_CountsThoseOfTheFastPath(t *testing.T) {
	scene{
		rules: sb.Rules{Fleet: with(sb.Ships(2), sb.Class{Name: "meter", Size: 1, Count: 1, Effect: shotMeter{}})},
		first: "A1-B1, meter:A3",
		script: `
			1 D4 => first fired D4 miss | 2 shoots 1
			2 D4 => second fired D4 miss | 1 shoots 1
			1 A1 => first fired A1 hit | 1 shoots 1
			1 A3 => first fired A3 sunk meter; second fired-back F3 miss | 1 shoots 1`,
	}.play(t)
}
