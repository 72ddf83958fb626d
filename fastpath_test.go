package seabattle_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// indirect gives the turns of a built-in rule, and hides from NewVariant which.
type indirect struct{ Again bool }

func (i indirect) NextTurn(r sb.Record) (sb.Player, int) {
	if i.Again {
		return sb.AgainAfterHit{}.NextTurn(r)
	}
	return sb.OneShotEach{}.NextTurn(r)
}

func TestGame_Fire_TheFastPathEqualsTheGeneralOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.OneOf(anyVariant(), rapid.SampledFrom(sb.Presets()[:4]), rapid.Just(sb.MustPreset("milton-bradley"))).Draw(t, "variant").Rules()
		again, seed := rapid.Bool().Draw(t, "again"), rapid.Uint64().Draw(t, "seed")
		rules.Ending, rules.Answering, rules.Abilities = nil, nil, nil
		rules.Turns = map[bool]sb.TurnRule{true: sb.AgainAfterHit{}, false: sb.OneShotEach{}}[again]
		s := newScript(variant(rules), seed)
		rules.Turns = indirect{again}
		v := variant(rules)
		fast, general := s.play(0), sb.Must(sb.NewGame(copyTo(v, s.first), copyTo(v.For(sb.Second), s.second)))
		for _, m := range s.moves {
			testutil.Same(t, "events", slices.Collect(sb.Must(fast.Play(m)).Events()), slices.Collect(sb.Must(general.Play(m)).Events()))
			if fast.Turn() != general.Turn() || !slices.Equal(fast.AppendMarks(nil, m.Player), general.AppendMarks(nil, m.Player)) {
				t.Fatalf("after %v, the turns or the marks differ", m)
			}
		}
		for _, p := range []sb.Player{sb.First, sb.Second} {
			// A chart filled by hand has no fleet to take a shortcut from.
			byHand := sb.NewChart(v.For(p))
			for e := range general.View(sb.Nobody).ChartOf(p).Events() {
				testutil.Refused(t, byHand.NoteEvent(e), nil)
			}
			if !reflect.DeepEqual(fast.View(sb.Nobody).Grid(p), byHand.Grid()) {
				t.Fatalf("the grids of %v differ", p)
			}
		}
	})
}

func copyTo(v *sb.Variant, b *sb.Board) *sb.Board {
	copied := sb.NewBoard(v)
	for _, p := range b.Pieces() {
		if err := copied.Place(p.Class, p.Cells...); err != nil {
			panic(err)
		}
	}
	return copied
}
