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

// playAlike makes a move in two games, which must give the same events, turn and marks.
func playAlike(t *rapid.T, fast, slow *sb.Game, m sb.Move) {
	got := slices.Collect(sb.Must(fast.Play(m)).Events())
	want := slices.Collect(sb.Must(slow.Play(m)).Events())
	testutil.Same(t, "events", got, want)
	sameMarks := slices.Equal(fast.AppendMarks(nil, m.Player), slow.AppendMarks(nil, m.Player))
	if !sameMarks || fast.Turn() != slow.Turn() {
		t.Fatalf("after %v, the turns or the marks differ", m)
	}
}

func TestGame_Fire_TheFastPathEqualsTheGeneralOne(t *testing.T) {
	plainPresets := rapid.SampledFrom(sb.Presets()[:4])
	variants := rapid.OneOf(anyVariant(), plainPresets, rapid.Just(sb.MustPreset("milton-bradley")))
	rapid.Check(t, func(t *rapid.T) {
		rules := variants.Draw(t, "variant").Rules()
		rules.Ending = nil
		rules.Answering = nil
		rules.Abilities = nil
		again := rapid.Bool().Draw(t, "again")
		rules.Turns = sb.OneShotEach{}
		if again {
			rules.Turns = sb.AgainAfterHit{}
		}
		s := newScript(variant(rules), rapid.Uint64().Draw(t, "seed"))
		fast := s.play(0)

		rules.Turns = indirect{again}
		v := variant(rules)
		general := sb.Must(sb.NewGame(copyTo(v, s.first), copyTo(v.For(sb.Second), s.second)))

		for _, m := range s.moves {
			playAlike(t, fast, general, m)
			testutil.Same(t, "standing", standingOf(fast.View(sb.Nobody)), standingOf(general.View(sb.Nobody)))
		}
		for _, p := range bothPlayers {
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

func TestGame_Fire_DoesNotAllocate(t *testing.T) {
	s := classicScript()
	start := testing.AllocsPerRun(10, func() { s.play(0) })
	whole := testing.AllocsPerRun(10, func() {
		g := s.play(0)
		for _, m := range s.moves[:len(s.moves)-1] {
			sb.Must(g.Fire(m.Player, m.Cells[0]))
		}
	})
	testutil.Same(t, "allocations", whole-start, 0)
}

func TestGame_Reset_AndALearnersLoopDoNotAllocate(t *testing.T) {
	for _, name := range []string{"classic", "milton-bradley", "archipelago", "handicap"} {
		s := newScript(sb.MustPreset(name), 1)
		g := s.finished()
		marks := make([]sb.Mark, 0, 144)
		allowed := make([]sb.Coord, 0, 144)
		testutil.Same(t, name, testing.AllocsPerRun(3, func() {
			testutil.Refused(t, g.Reset(s.first, s.second), nil)
			for _, m := range s.moves {
				marks, allowed = g.AppendMarks(marks[:0], m.Player), g.AppendAllowed(allowed[:0], m.Player)
				sb.Must(g.Fire(m.Player, m.Cells[0]))
			}
		}), 0)
	}
}

func TestGame_Fire_NoPresetAllocatesForAPlainShot(t *testing.T) {
	presets := sb.Presets()
	for _, name := range []string{"arsenal", "planes", "archipelago", "handicap"} {
		presets = append(presets, sb.MustPreset(name))
	}
	for _, v := range presets {
		s := newScript(v, 1)
		g, water := s.play(0), map[sb.Player][]sb.Coord{}
		for p, b := range map[sb.Player]*sb.Board{sb.First: s.second, sb.Second: s.first} {
			for c := range sb.NewChart(v).Cells(sb.Unknown) {
				if _, taken := b.PieceAt(c); !taken {
					water[p] = append(water[p], c)
				}
			}
		}
		testutil.Same(t, v.Name(), testing.AllocsPerRun(1, func() {
			for range 10 {
				turn := g.Turn()
				sb.Must(g.Fire(turn.Player, water[turn.Player][:turn.Shots]...))
				water[turn.Player] = water[turn.Player][turn.Shots:]
			}
		}), 0)
	}
}
