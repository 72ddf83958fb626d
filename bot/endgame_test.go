package bot_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/odds"
)

// everyBoard lists the boards of a variant, unless they are more than most.
func everyBoard(v *seabattle.Variant, most int) (boards []*seabattle.Board) {
	layouts, _ := odds.List(background, seabattle.NewChart(v), most, nil)
	for _, layout := range layouts {
		boards = append(boards, seabattle.Must(layout.Board()))
	}
	return boards
}

// split sorts boards by what the engine answers to the last of some shots, and
// gives the chart of each answer.
func split(boards []*seabattle.Board, shots []seabattle.Coord) (parts [][]*seabattle.Board, charts []*seabattle.Chart) {
	var answers []string
	for _, board := range boards {
		target := seabattle.Must(seabattle.NewTarget(board))
		var last seabattle.Shot
		for _, at := range shots {
			last = seabattle.Must(target.Fire(at))
		}
		answer := fmt.Sprint(last, last.Wreck)
		if !slices.Contains(answers, answer) {
			answers = append(answers, answer)
			parts = append(parts, nil)
			charts = append(charts, target.Chart())
		}
		i := slices.Index(answers, answer)
		parts[i] = append(parts[i], board)
	}
	return parts, charts
}

// totalShots sums what a computer needs over all the boards.
func totalShots(c *bot.Computer, boards []*seabattle.Board, chart *seabattle.Chart, fired []seabattle.Coord) int {
	if chart.ShipsLeft() == 0 {
		return 0
	}
	fired = append(slices.Clip(fired), seabattle.Must(c.Aim(background, chart, 1))...)
	total := len(boards)
	parts, charts := split(boards, fired)
	for i := range parts {
		total += totalShots(c, parts[i], charts[i], fired)
	}
	return total
}

// fewestShots is the least that totalShots can be: it tries every cell, always.
func fewestShots(boards []*seabattle.Board, chart *seabattle.Chart, fired []seabattle.Coord, known map[string]int) int {
	if chart.ShipsLeft() == 0 {
		return 0
	}
	key := fmt.Sprint(slices.SortedFunc(slices.Values(fired), seabattle.Coord.Compare))
	for _, board := range boards {
		key += fmt.Sprintf("%p", board)
	}
	if known[key] == 0 {
		known[key] = math.MaxInt
		for at := range chart.Cells() {
			if slices.Contains(fired, at) {
				continue
			}
			next, total := append(slices.Clip(fired), at), len(boards)
			parts, charts := split(boards, next)
			for i := range parts {
				total += fewestShots(parts[i], charts[i], next, known)
			}
			known[key] = min(known[key], total)
		}
	}
	return known[key]
}

func perfectionist() *bot.Computer {
	return bot.New(bot.Config{Level: bot.Expert, Effort: 100}, seed(1))
}

func TestExpertIsOptimalOnSmallBoards(t *testing.T) {
	for _, tt := range []struct {
		rules seabattle.Rules
		want  string
	}{
		{seabattle.Rules{Width: 4, Height: 4, Fleet: seabattle.Ships(3)}, "5.625"},
		{seabattle.Rules{Width: 4, Height: 3, Fleet: seabattle.Ships(2, 1)}, "6.595"},
		{seabattle.Rules{Width: 5, Height: 5, Fleet: seabattle.Ships(2)}, "8.200"},
	} {
		v := variantOf(tt.rules)
		boards := everyBoard(v, 150)
		mean := float64(totalShots(perfectionist(), boards, seabattle.NewChart(v), nil)) / float64(len(boards))
		testutil.Same(t, "mean shots", fmt.Sprintf("%.3f", mean), tt.want)
	}
}

func TestExpertsEndgameMatchesBruteForce(t *testing.T) {
	testutil.Long(t)
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([][2]int{{3, 2}, {5, 1}, {2, 2}, {6, 1}}).Draw(t, "size")
		sizes := rapid.SampledFrom([][]int{{2}, {2, 1}, {1, 1}, {2, 2}, {3, 1}, {3, 2}}).Draw(t, "ships")
		fleet := seabattle.Ships(sizes...)
		if rapid.IntRange(0, 3).Draw(t, "vital") == 0 {
			fleet[0] = seabattle.Class{
				Name:     "corner",
				Count:    1,
				Outlines: [][]seabattle.Coord{{at("A1"), at("B1"), at("A2")}},
				Vital:    []seabattle.Coord{at("A1")},
			}
		}
		v, err := seabattle.NewVariant(seabattle.Rules{
			Width: size[0], Height: size[1], Fleet: fleet,
			Spacing: seabattle.Spacing(rapid.IntRange(0, 2).Draw(t, "spacing")),
			Answers: seabattle.Answers(rapid.IntRange(0, 3).Draw(t, "answers")),
		})
		boards := everyBoard(v, 150)
		if err != nil || len(boards) == 0 {
			t.Skip("there is no room")
		}
		blank := seabattle.NewChart(v)
		want := fewestShots(boards, blank, nil, map[string]int{})
		testutil.Same(t, "shots", totalShots(perfectionist(), boards, blank, nil), want)
	})
}
