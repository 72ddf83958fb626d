package seabattle_test

import (
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

// Whole random games that can be played again, for tests and benchmarks.

// script is two boards and the moves of a whole random game on them.
type script struct {
	first, second *sb.Board
	moves         []sb.Move
	shots         int
}

func newScript(v *sb.Variant, seed uint64) script {
	rng := testutil.Rand(seed)
	s := script{first: sb.Must(sb.RandomBoard(v, rng)), second: sb.Must(sb.RandomBoard(v.For(sb.Second), rng))}
	for g := s.play(0); g.Turn().Player != sb.Nobody; {
		m := sb.Must(g.View(g.Turn().Player).RandomMove(rng))
		sb.Must(g.Play(m))
		s.moves = append(s.moves, m)
		if m.Action == sb.Shoot {
			s.shots += len(m.Cells)
		}
	}
	return s
}

func (s script) play(moves int) *sb.Game {
	return s.playOn(sb.Must(sb.NewGame(s.first, s.second)), moves)
}

func (s script) playOn(g *sb.Game, moves int) *sb.Game {
	for _, m := range s.moves[:moves] {
		if _, err := g.Play(m); err != nil {
			panic(err)
		}
	}
	return g
}

func (s script) finished() *sb.Game { return s.play(len(s.moves)) }

// classicScript is a classic game of 185 shots, the average for random play.
func classicScript() script {
	for seed := uint64(0); ; seed++ {
		if s := newScript(sb.Classic(), seed); s.shots == 185 {
			return s
		}
	}
}

func anyGame() *rapid.Generator[*sb.Game] {
	return rapid.Custom(func(t *rapid.T) *sb.Game {
		return seabattletest.Games(anyVariant().Draw(t, "variant")).Draw(t, "game")
	})
}

// playOut finishes a game at random, and returns the reports.
func playOut(g *sb.Game, seed uint64) (reports []sb.Report) {
	for rng := testutil.Rand(seed); g.Turn().Player != sb.Nobody; {
		reports = append(reports, sb.Must(g.Play(sb.Must(g.View(g.Turn().Player).RandomMove(rng)))))
	}
	return reports
}
