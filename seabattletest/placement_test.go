package seabattletest_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// Placement, compared with the slow model.

func TestBoard_Positions_AreExactlyTheLegalOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := anyVariant.Draw(t, "variant")
		b := seabattletest.Boards(v).Draw(t, "board")
		referee := refmodel.New(v)
		lifted := sb.Must(b.Remove(rapid.SampledFrom(b.Pieces()).Draw(t, "piece").Cells[0]))
		got, err := b.Positions(lifted.Class)
		if class, _ := v.Class(lifted.Class); class.Shape == sb.Joined {
			testutil.Refused(t, err, errors.ErrUnsupported)
			return
		}
		var want [][]sb.Coord
		for _, form := range v.Orientations(lifted.Class) {
			for _, corner := range refmodel.Cells(referee.Rules) {
				p := sb.Piece{Class: lifted.Class}
				for _, deck := range form {
					p.Cells = append(p.Cells, sb.Coord{Col: corner.Col + deck.Col, Row: corner.Row + deck.Row})
				}
				if referee.MayPlace(b.Pieces(), p) == nil {
					want = append(want, p.Cells)
				}
			}
		}
		testutil.Same(t, "positions", asSortedText(got), asSortedText(want))
	})
}

func TestBoard_Fill_Crowded(t *testing.T) {
	big := sb.Ships(5, 4, 4, 3, 3, 3, 2, 2, 2, 2)
	blob := sb.Fleet{{Size: 64, Count: 1, Shape: sb.Joined}}
	submarine := sb.Class{Role: sb.Submarine, Count: 1}
	twoJoined := sb.Fleet{{Size: 4, Count: 2, Shape: sb.Joined}}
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
		"the largest blob":    {sb.Rules{Width: 8, Height: 8, Fleet: blob}, nil},
		// These boats have one layout, and a submarine fits between them.
		"no slack, and a submarine": {sb.Rules{Width: 11, Height: 11, Fleet: append(boats(36), submarine)}, nil},
		// Joined shapes are grown at random, so a failure proves nothing.
		"two joined ships": {sb.Rules{Width: 3, Height: 3, Fleet: twoJoined}, sb.ErrGaveUp},
		// One more than a chessboard has black squares: too deep a search to rule out.
		"unproved": {sb.Rules{Width: 20, Height: 20, Fleet: boats(201), Spacing: sb.CornersMayTouch}, sb.ErrGaveUp},
	} {
		t.Run(name, func(t *testing.T) {
			if test.rules.Width >= 20 {
				testutil.Long(t)
			}
			v := sb.Must(sb.NewVariant(test.rules))
			b := sb.NewBoard(v)
			err := b.Fill(testutil.Rand(1))
			testutil.Refused(t, err, test.want)
			if err == nil {
				testutil.Refused(t, refmodel.New(v).IsFleet(b.Pieces()), nil)
			} else {
				testutil.Same(t, "pieces after a failure", len(b.Pieces()), 0)
				testutil.Same(t, "claims no room", errors.Is(err, sb.ErrNoRoom), errors.Is(test.want, sb.ErrNoRoom))
			}
		})
	}
}

// hasLayout searches through the public API.
func hasLayout(b *sb.Board) bool {
	missing := b.Missing()
	return len(missing) == 0 || slices.ContainsFunc(sb.Must(b.Positions(missing[0].Name)), func(p []sb.Coord) bool {
		next := b.Clone()
		return next.Place(missing[0].Name, p...) == nil && hasLayout(next)
	})
}

func TestRandomBoard_NoRoomMeansThatNoLayoutExists(t *testing.T) {
	verdicts := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		rules := anyVariant.Draw(t, "variant").Rules()
		rules.Fleet = rules.Fleet[:min(3, len(rules.Fleet))]
		rules.SecondFleet = nil
		rules.Abilities = nil
		for i, c := range rules.Fleet {
			if c.Shape == sb.Joined {
				rules.Fleet[i].Shape = sb.Bent
			}
		}
		for _, size := range [][2]int{{3, 3}, {4, 3}, {2, 5}, {4, 4}} {
			rules.Width, rules.Height = size[0], size[1]
			v, err := sb.NewVariant(rules)
			if err != nil {
				continue // a piece or the land does not fit on this board
			}
			b, err := sb.RandomBoard(v, testutil.Rand(1))
			exists := hasLayout(sb.NewBoard(v))
			verdicts[exists]++
			if exists {
				testutil.Refused(t, err, nil)
				testutil.Refused(t, refmodel.New(v).IsFleet(b.Pieces()), nil)
			} else {
				testutil.Refused(t, err, sb.ErrNoRoom)
			}
		}
	})
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("the cases are one-sided: %v", verdicts)
	}
}

func asSortedText(positions [][]sb.Coord) []string {
	var texts []string
	for _, p := range positions {
		texts = append(texts, fmt.Sprint(p))
	}
	slices.Sort(texts)
	return texts
}
