package seabattle_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

// sidePair is two honest sides, and a referee who plays the same game.
type sidePair struct {
	sides   map[sb.Player]*sb.Side
	referee *sb.Game
	// beforeReceive, if set, sees each message with the side about to take it.
	beforeReceive func(to *sb.Side, m sb.Message)
	// reload saves and loads a side after each call.
	reload bool
}

func newSidePair(first, second *sb.Board) *sidePair {
	return &sidePair{
		sides: map[sb.Player]*sb.Side{
			sb.First:  sb.Must(sb.NewSide(first, sb.First)),
			sb.Second: sb.Must(sb.NewSide(second, sb.Second)),
		},
		referee: sb.Must(sb.NewGame(first, second)),
	}
}

func randomSidePair(v *sb.Variant, rng *rand.Rand) *sidePair {
	return newSidePair(sb.Must(sb.RandomBoard(v, rng)), sb.Must(sb.RandomBoard(v.For(sb.Second), rng)))
}

func drawSidePair(t *rapid.T) (*sidePair, *rand.Rand) {
	v := anyVariant().Draw(t, "variant")
	first := seabattletest.Boards(v).Draw(t, "first")
	second := seabattletest.Boards(v.For(sb.Second)).Draw(t, "second")
	pair := newSidePair(first, second)
	return pair, testutil.Rand(rapid.Uint64().Draw(t, "seed"))
}

func savedSide(s *sb.Side) []byte {
	var data bytes.Buffer
	if err := s.Save(&data); err != nil {
		panic(err)
	}
	return data.Bytes()
}

func reloaded(s *sb.Side) *sb.Side {
	return sb.Must(sb.LoadSide(bytes.NewReader(savedSide(s)), s.Variant()))
}

// play makes a move on all three, and fails unless they agree on all of it.
func (p *sidePair) play(t rapid.TB, m sb.Move) {
	t.Helper()
	want := sb.Must(p.referee.Play(m))
	reports := map[sb.Player]sb.Report{}
	var queue []sb.Message
	after := func(player sb.Player, send []sb.Message, report sb.Report, err error) {
		if err != nil {
			t.Fatalf("move %v: %v refuses: %v", m, player, err)
		}
		queue = append(queue, send...)
		reports[player] = report
		if side := p.sides[player]; p.reload {
			p.sides[player] = reloaded(side)
			testutil.Same(t, "loaded side", p.sides[player], side)
		}
	}
	send, report, err := p.sides[m.Player].Play(m)
	after(m.Player, send, report, err)
	for ; len(queue) > 0; queue = queue[1:] {
		var heard sb.Message
		testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(queue[0])), &heard), nil)
		to := heard.From.Opponent()
		if p.beforeReceive != nil {
			p.beforeReceive(p.sides[to], heard)
		}
		send, report, err := p.sides[to].Receive(heard)
		after(to, send, report, err)
	}
	for player, side := range p.sides {
		agrees := reports[player].Equal(want) && side.View().Equal(p.referee.View(player))
		if !agrees || side.Turn() != p.referee.Turn() {
			t.Fatalf("move %v: %v has %q and %v, and the referee %q and %v",
				m, player, reports[player], side.View(), want, p.referee)
		}
	}
}

// playOn plays at random, to the end or for so many moves.
func (p *sidePair) playOn(t rapid.TB, moves int, rng *rand.Rand) {
	t.Helper()
	for ; moves > 0 && p.referee.Turn().Player != sb.Nobody; moves-- {
		p.play(t, sb.Must(p.sides[p.referee.Turn().Player].View().RandomMove(rng)))
	}
}

const sideWholeGame = 1 << 20

// smallSidePair has, on each 4×4 board, a destroyer at A1-B1 and a submarine:
// the first player's at D4, and the second's at B2.
func smallSidePair() *sidePair {
	v := variant(sb.Rules{Width: 4, Height: 4, Fleet: with(sb.Ships(2), submarine)})
	return newSidePair(board(v, "A1-B1, submarine:D4"), board(v, "A1-B1, submarine:B2"))
}

func firstShoots(at string) sb.Move {
	return sb.Move{Player: sb.First, Action: sb.Shoot, Cells: cells(at)}
}
