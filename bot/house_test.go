package bot_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestNoShotIsWastedUnderHouseRules(t *testing.T) {
	for _, v := range seabattle.HousePresets() {
		for _, level := range thinking {
			t.Run(fmt.Sprint(v, "/", level), func(t *testing.T) {
				t.Parallel()
				if level == bot.Expert {
					testutil.Long(t)
				}
				g := newGame(v, 1)
				players := map[seabattle.Player]*bot.Computer{
					seabattle.First:  computer(level, 1),
					seabattle.Second: computer(bot.Hunter, 2),
				}
				for p := g.Turn().Player; p != seabattle.Nobody; p = g.Turn().Player {
					chart, move := g.View(p).Chart(), seabattle.Must(players[p].Move(t.Context(), g.View(p)))
					worthAShot := slices.Collect(chart.Cells(seabattle.Unknown, seabattle.Intact))
					for _, at := range move.Cells[:min(len(move.Cells), len(worthAShot))] {
						if move.Action == seabattle.Shoot && !slices.Contains(worthAShot, at) {
							t.Errorf("%v fired at %v, which was %v", p, at, chart.At(at).Mark)
						}
					}
					seabattle.Must(g.Play(move))
				}
			})
		}
	}
}

func TestEveryPlacementFillsEveryHousePreset(t *testing.T) {
	for _, v := range seabattle.HousePresets() {
		for _, p := range bot.Placements() {
			c := bot.New(bot.Config{Placement: p}, seed(1))
			first := seabattle.Must(c.Place(t.Context(), v.For(seabattle.First)))
			second := seabattle.Must(c.Place(t.Context(), v.For(seabattle.Second)))
			if _, err := seabattle.NewGame(first, second); err != nil {
				t.Errorf("%v, %v: %v", v, p, err)
			}
		}
	}
}

func TestAReadingIsFollowed(t *testing.T) {
	miss, ring := at("A1"), []seabattle.Coord{at("B1"), at("A2"), at("B2")}
	chart := chartOf(seabattle.MustPreset("near-miss"), shot("A1", seabattle.Miss))
	reading := seabattle.Reading{Question: seabattle.Question{Cells: ring}, Count: 2, Miss: &miss}
	testutil.Same(t, "error", chart.NoteReading(reading), nil)
	for _, level := range []bot.Level{bot.Hunter, bot.Diagonal} {
		for name := range aims(level, chart, 10) {
			if !slices.Contains(ring, at(name)) {
				t.Errorf("%v fired at %s", level, name)
			}
		}
	}
}

func TestAReadingIsFollowedThatOnlyTheFirstFleetCanAskFor(t *testing.T) {
	v := variantOf(seabattle.Rules{
		Fleet: seabattle.Ships(3), SecondFleet: seabattle.Ships(2),
		Abilities: []seabattle.Ability{{Name: "radar", Cells: 1, Stock: 1, Needs: "cruiser", Rule: radar{}}},
	})
	board := seabattle.Must(seabattle.ParseBoard(v.For(seabattle.Second), "A5-B5"))
	g := seabattle.Must(seabattle.NewGame(seabattle.Must(seabattle.ParseBoard(v, "A1-C1")), board))
	seabattle.Must(g.Play(g.Turn().Use("radar", at("A5"))))
	for name := range aims(bot.Hunter, g.View(seabattle.First).Chart(), 10) {
		testutil.Same(t, "the row of "+name, at(name).Row, at("A5").Row)
	}
}

func TestAWithheldHitIsFollowed(t *testing.T) {
	salvo := []seabattle.Coord{at("A1"), at("B1"), at("J10")}
	chart := chartOf(seabattle.MustPreset("blind-salvo"),
		shot("A1", seabattle.Withheld), shot("B1", seabattle.Withheld), shot("J10", seabattle.Withheld))
	reading := seabattle.Reading{Question: seabattle.Question{Cells: salvo, Class: "cruiser"}, Count: 2}
	testutil.Same(t, "error", chart.NoteReading(reading), nil)
	for _, level := range thinking {
		testutil.Same(t, level.String(), aims(level, chart, 3), map[string]int{"C1": 3})
	}
}

func TestTheVitalCellIsAimedAt(t *testing.T) {
	fleet := seabattle.MustPreset("planes").Fleet()
	fleet[0].Count = 1
	v := variantOf(seabattle.Rules{Width: 5, Height: 4, Fleet: fleet})
	// The plane faces up or down, and only the wings of one that faces up reach A2.
	for _, level := range thinking {
		testutil.Same(t, level.String(), aims(level, chartOf(v, shot("A2", seabattle.Hit)), 3), map[string]int{"C1": 3})
	}
}

// radar is a user's ability: it counts the decks in a row.
type radar struct{}

func (radar) Plan(r seabattle.Record, m seabattle.Move) (seabattle.Plan, error) {
	left := seabattle.Coord{Row: m.Cells[0].Row}
	row, err := seabattle.Line(left, seabattle.Coord{Col: r.Variant().Width() - 1, Row: left.Row})
	return seabattle.Plan{Ask: []seabattle.Question{{Cells: row}}}, err
}

// fork is another: it fires at three cells on a diagonal, all of which the player names.
type fork struct{}

func (fork) Plan(_ seabattle.Record, m seabattle.Move) (seabattle.Plan, error) {
	for i, at := range m.Cells {
		if at != (seabattle.Coord{Col: m.Cells[0].Col + i, Row: m.Cells[0].Row + i}) {
			return seabattle.Plan{}, errors.New("not a diagonal")
		}
	}
	return seabattle.Plan{Fire: m.Cells}, nil
}

func withAbility(ability seabattle.Ability) *seabattle.Variant {
	rules := seabattle.MustPreset("milton-bradley").Rules()
	rules.Abilities = []seabattle.Ability{ability}
	return variantOf(rules)
}

func TestExpertUsesTheAbilitiesThatHelp(t *testing.T) {
	for _, tt := range []struct {
		ability seabattle.Ability
		want    seabattle.Action
	}{
		{seabattle.Ability{Name: "radar", Cells: 1, Stock: 1, Rule: radar{}}, seabattle.Use},
		{seabattle.Ability{Name: "fork", Cells: 3, Stock: 1, Rule: fork{}}, seabattle.Use},
		{seabattle.Ability{Name: "torpedo", Cells: 2, Stock: 1, Rule: seabattle.Torpedo{}}, seabattle.Use},
		{seabattle.Ability{Name: "strafe", Cells: 2, Stock: 1, Rule: seabattle.Strafe{Length: 3}}, seabattle.Use},
		{seabattle.Ability{Name: "pass", Stock: 1, Rule: seabattle.Pass{}}, seabattle.Shoot},
	} {
		g := newGame(withAbility(tt.ability), 1)
		move := seabattle.Must(computer(bot.Expert, 1).Move(t.Context(), g.View(seabattle.First)))
		if _, err := g.Play(move); err != nil || move.Action != tt.want {
			t.Errorf("with a %s it played %v: error %v", tt.ability.Name, move, err)
		}
	}
}

func TestExpertAsksNoQuestionTwice(t *testing.T) {
	rules := seabattle.Rules{Abilities: []seabattle.Ability{{Name: "radar", Cells: 1, Stock: 4, Rule: radar{}}}}
	g, expert := newGame(variantOf(rules), 1), computer(bot.Expert, 1)
	asked := map[[2]int]bool{}
	for range 8 {
		move := seabattle.Must(expert.Move(t.Context(), g.View(g.Turn().Player)))
		if row := [2]int{int(move.Player), move.Cells[0].Row}; move.Action == seabattle.Use {
			if asked[row] {
				t.Errorf("%v asks about that row again", move)
			}
			asked[row] = true
		}
		seabattle.Must(g.Play(move))
	}
	if len(asked) < 4 {
		t.Errorf("the players asked only about %v", asked)
	}
}

// classRadar counts the decks of one class in a row.
type classRadar struct{ Class string }

func (c classRadar) Plan(r seabattle.Record, m seabattle.Move) (seabattle.Plan, error) {
	plan, err := radar{}.Plan(r, m)
	plan.Ask[0].Class = c.Class
	return plan, err
}

func TestExpertReadsAQuestionsClassInAnyLetterCase(t *testing.T) {
	moves := func(class string) (played []string) {
		g := newGame(variantOf(seabattle.Rules{
			Width: 6, Height: 6, Fleet: seabattle.Ships(3, 2),
			Abilities: []seabattle.Ability{{Name: "radar", Cells: 1, Stock: 6, Rule: classRadar{class}}},
		}), 1)
		expert := computer(bot.Expert, 1)
		for range 6 {
			move := seabattle.Must(expert.Move(t.Context(), g.View(g.Turn().Player)))
			seabattle.Must(g.Play(move))
			played = append(played, move.String())
		}
		return played
	}
	testutil.Same(t, "moves", moves("CRUISER"), moves("cruiser"))
}

func TestOneComputerAimsAtTheRightFleetFromEitherSeat(t *testing.T) {
	v := variantOf(seabattle.Rules{
		Width: 4, Height: 3,
		Fleet:       seabattle.Fleet{{Name: "flagship", Size: 4, Count: 1}},
		SecondFleet: seabattle.Fleet{{Name: "flagship", Size: 3, Count: 1}},
	})
	// The long ship fits only along a row. A miss at C1 leaves the short one only the column.
	long := chartOf(v.For(seabattle.First), shot("A1", seabattle.Hit))
	short := chartOf(v.For(seabattle.Second), shot("A1", seabattle.Hit), shot("C1", seabattle.Miss))
	for _, level := range thinking {
		c := computer(level, 1)
		for range 4 {
			if got := seabattle.Must(c.Aim(t.Context(), long, 1))[0]; got.Row != 0 {
				t.Errorf("%v fired at %v for the long ship", level, got)
			}
			if got := seabattle.Must(c.Aim(t.Context(), short, 1))[0]; got.Col != 0 {
				t.Errorf("%v fired at %v for the short ship", level, got)
			}
		}
	}
}

func TestExpertUsesAnAbilityThatOnlyItsOwnFleetGives(t *testing.T) {
	bomb := seabattle.Ability{
		Name: "bomb", Cells: 1, Stock: 1, Needs: "Bomber", Rule: seabattle.Pattern{Rows: []string{"###", "###", "###"}},
	}
	bomber := seabattle.Fleet{{Name: "bomber", Size: 2, Count: 1}}
	for owner, fleets := range map[seabattle.Player][2]seabattle.Fleet{
		seabattle.First:  {bomber, seabattle.Ships(2)},
		seabattle.Second: {seabattle.Ships(2), bomber},
	} {
		g := newGame(variantOf(seabattle.Rules{
			Width: 6, Height: 6, Turns: seabattle.OneShotEach{},
			Fleet: fleets[0], SecondFleet: fleets[1], Abilities: []seabattle.Ability{bomb},
		}), 1)
		expert := computer(bot.Expert, 1)
		for _, p := range []seabattle.Player{seabattle.First, seabattle.Second} {
			move := seabattle.Must(expert.Move(t.Context(), g.View(p)))
			testutil.Same(t, fmt.Sprint(move, " is a use"), move.Action == seabattle.Use, p == owner)
			seabattle.Must(g.Play(move))
		}
	}
}

func TestExpertBeatsTheHunterUnderHouseRules(t *testing.T) {
	testutil.Soak(t)
	for _, v := range seabattle.HousePresets() {
		bots := [2]bot.Maker{bot.Config{Level: bot.Expert}.Bot, bot.Config{}.Bot}
		match := bot.Match{Variant: v, Bots: bots, Games: 100}
		if rate, low, _ := seabattle.Must(match.Play(t.Context(), seed(1))).WinRate(); low <= 0.5 {
			t.Errorf("%v: it won %.0f%%", v, 100*rate)
		}
	}
}
