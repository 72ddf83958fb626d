package seabattle_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/slow"
)

func TestRandomBoardsAreUnbiased(t *testing.T) {
	const boards = 300_000 // a standard error of 0.08 points
	rng, occupied := seededRand(1), map[sb.Coord]float64{}
	var counts [10][10]int
	for range boards {
		for _, p := range must(sb.RandomBoard(sb.Classic(), rng)).Pieces() {
			for _, c := range p.Cells {
				counts[c.Row][c.Col]++
			}
		}
	}
	for _, c := range slow.Cells(sb.Classic().Rules()) {
		occupied[c] = 100 * float64(counts[c.Row][c.Col]) / boards
	}
	for name, want := range map[string]float64{"A1": 23.63, "C1": 25.64, "B2": 14.77, "E5": 18.25} {
		if got := occupied[at(name)]; math.Abs(got-want) > 0.3 {
			t.Errorf("%s is occupied %.2f%% of the time, want %.2f%%", name, got, want)
		}
	}
}

func TestTheSameSeedGivesTheSameBoard(t *testing.T) {
	for _, v := range sb.Presets() {
		same(t, v.Name(), must(sb.RandomBoard(v, seededRand(7))), must(sb.RandomBoard(v, seededRand(7))))
	}
	if must(sb.RandomBoard(sb.Classic(), nil)).Equal(must(sb.RandomBoard(sb.Classic(), nil))) {
		t.Error("two secure seeds gave one board")
	}
}

func TestCrowdedBoards(t *testing.T) {
	big := sb.Ships(5, 4, 4, 3, 3, 3, 2, 2, 2, 2)
	boats := func(n int) sb.Fleet { return sb.Fleet{{Size: 1, Count: n}} }
	for name, test := range map[string]struct {
		rules sb.Rules
		want  error
	}{
		"classic on 6×6":      {sb.Rules{Width: 6, Height: 6}, sb.ErrNoRoom},
		"classic on 7×7":      {sb.Rules{Width: 7, Height: 7}, nil},
		"no slack at all":     {sb.Rules{Width: 9, Height: 7, Fleet: big}, nil},
		"area but no layout":  {sb.Rules{Width: 8, Height: 8, Fleet: big}, sb.ErrNoRoom},
		"the most boats":      {sb.Rules{Fleet: boats(25)}, nil},
		"more decks than sea": {sb.Rules{Fleet: boats(101), Spacing: sb.MayTouch}, sb.ErrNoRoom},
		"every cell taken":    {sb.Rules{Fleet: sb.Fleet{{Size: 2, Count: 50}}, Spacing: sb.MayTouch}, nil},
		"the largest fleet":   {sb.Rules{Width: 64, Height: 64, Fleet: boats(1024)}, nil},
		"the longest ships":   {sb.Rules{Width: 64, Height: 64, Fleet: sb.Fleet{{Size: 64, Count: 32}}}, nil},
		"the largest blob":    {sb.Rules{Width: 8, Height: 8, Fleet: sb.Fleet{{Size: 64, Count: 1, Shape: sb.Joined}}}, nil},
		// One more than a chessboard has black squares: too deep a search to rule out.
		"unproved": {sb.Rules{Width: 20, Height: 20, Fleet: boats(201), Spacing: sb.CornersMayTouch}, sb.ErrGaveUp},
	} {
		t.Run(name, func(t *testing.T) {
			v := variant(test.rules)
			b := sb.NewBoard(v)
			err := b.Fill(seededRand(1))
			refused(t, err, test.want)
			if err == nil {
				refused(t, slow.New(v).IsFleet(b.Pieces()), nil)
			} else {
				same(t, "pieces after a failure", len(b.Pieces()), 0)
				same(t, "claims no room", errors.Is(err, sb.ErrNoRoom), errors.Is(test.want, sb.ErrNoRoom))
			}
		})
	}
}

// hasLayout searches through the public API.
func hasLayout(b *sb.Board) bool {
	missing := b.Missing()
	return len(missing) == 0 || slices.ContainsFunc(must(b.Positions(missing[0].Name)), func(p []sb.Coord) bool {
		next := b.Clone()
		return next.Place(missing[0].Name, p...) == nil && hasLayout(next)
	})
}

func TestNoRoomMeansThatNoLayoutExists(t *testing.T) {
	verdicts := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		rules := anyVariant().Draw(t, "variant").Rules()
		rules.Fleet = rules.Fleet[:min(3, len(rules.Fleet))]
		for i, c := range rules.Fleet {
			if c.Shape == sb.Joined {
				rules.Fleet[i].Shape = sb.Bent
			}
		}
		for _, size := range [][2]int{{3, 3}, {4, 3}, {2, 5}, {4, 4}} {
			rules.Width, rules.Height = size[0], size[1]
			v, err := sb.NewVariant(rules)
			if err != nil {
				continue // a piece is larger than this board
			}
			b, err := sb.RandomBoard(v, seededRand(1))
			exists := hasLayout(sb.NewBoard(v))
			if verdicts[exists]++; exists {
				refused(t, err, nil)
				refused(t, slow.New(v).IsFleet(b.Pieces()), nil)
			} else {
				refused(t, err, sb.ErrNoRoom)
			}
		}
	})
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("the cases are one-sided: %v", verdicts)
	}
}
