package fairplay

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// playBesideReferee plays a whole game, and fails unless both peers agree with
// a refereed game at every move, and in their audits.
func (m *match) playBesideReferee(rng *rand.Rand) {
	referee := sb.Must(sb.NewGame(m.peers[sb.First].board, m.peers[sb.Second].board))
	succeeds(m.t, m.drain())
	for view, owed := m.mover(); owed; view, owed = m.mover() {
		move := sb.Must(view.RandomMove(rng))
		want := sb.Must(referee.Play(move))
		m.move(move)
		succeeds(m.t, m.drain())
		for player, p := range m.peers {
			if !m.reports[player].Equal(want) || p.View().Turn() != referee.Turn() {
				m.t.Fatalf("after %v, %v has %q, and the referee %q", move, player, m.reports[player], want)
			}
		}
	}
	outcome, _ := referee.Outcome()
	for player, p := range m.peers {
		testutil.Same(m.t, "view", p.View(), referee.View(player))
		testutil.Same(m.t, "ruling", m.audit(player), Ruling{Verdict: Stands, Outcome: outcome})
	}
	first := sb.Must(json.Marshal(sb.Must(m.peers[sb.First].Transcript())))
	second := sb.Must(json.Marshal(sb.Must(m.peers[sb.Second].Transcript())))
	testutil.Same(m.t, "the two transcripts", string(first), string(second))
	var stored Transcript
	succeeds(m.t, json.Unmarshal(first, &stored))
	testutil.Same(m.t, "ruling from JSON", sb.Must(Audit(referee.Variant(), stored)), m.audit(sb.First))
}

func TestAnHonestGameEqualsTheRefereedOneAndPassesTheAudit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatch(t, 64)
		m.playBesideReferee(rng)
	})
}

func TestAnHonestGameOfEveryPreset(t *testing.T) {
	testutil.Long(t)
	for _, v := range slices.Concat(sb.Presets(), sb.HousePresets()) {
		t.Run(v.Name(), func(t *testing.T) {
			rng := testutil.Rand(1)
			randomMatch(t, v, rng).playBesideReferee(rng)
		})
	}
}

// A resignation may cross any number of messages. It must never make either
// side look like a cheat, nor leave them with two outcomes.
func TestAResignationAtAnyMomentBlamesNobody(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatch(t, 49)
		succeeds(t, m.playOn(rng.IntN(12), rng))
		quitter := players[rng.IntN(2)]
		for range rng.IntN(12) {
			if view, owed := m.mover(); owed {
				m.move(sb.Must(view.RandomMove(rng)))
			} else if to := players[rng.IntN(2)]; len(m.inbox[to]) > 0 {
				succeeds(t, m.deliver(to))
			}
		}
		if m.peers[quitter].Stage() >= Revealing {
			return
		}
		m.reload = true
		m.resign(quitter)
		succeeds(t, m.drain())
		for _, player := range players {
			resigned := sb.Outcome{Winner: quitter.Opponent(), Reason: sb.Resigned}
			testutil.Same(t, "ruling", m.audit(player), Ruling{Verdict: Stands, Outcome: resigned})
		}
	})
}

// onPaper is a refereed game as people would write it down.
func onPaper(g *sb.Game) Transcript {
	t := Transcript{First: new(Reveal), Second: new(Reveal)}
	for i, reveal := range []*Reveal{t.First, t.Second} {
		view := g.View(players[i])
		reveal.Pieces = view.Board(players[i]).Pieces()
		for e := range view.Events() {
			if e.Kind == sb.Flew && e.Player == players[i] {
				reveal.Flights = append(reveal.Flights, Flight{From: e.Flight.From, To: e.Flight.To})
			}
		}
	}
	for e := range g.Events() {
		e.Seq = 0
		e.Shot.Class = ""
		e.Shot.Wreck = nil
		e.Flight.Voided = nil
		if e.Outcome.Reason != sb.FleetSunk {
			t.Events = append(t.Events, e)
		}
	}
	return t
}

func TestOnPaperAnHonestGamePassesAndAFalseAnswerIsCaught(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatch(t, 64)
		auditOnPaper(t, m, rng)
	})
}

// auditOnPaper plays a refereed game on the boards of m, and audits its notes, true and with one lie.
func auditOnPaper(t rapid.TB, m *match, rng *rand.Rand) {
	g := sb.Must(sb.NewGame(m.peers[sb.First].board, m.peers[sb.Second].board))
	for g.Turn().Player != sb.Nobody {
		sb.Must(g.Play(sb.Must(g.View(g.Turn().Player).RandomMove(rng))))
	}
	paper := onPaper(g)
	outcome, _ := g.Outcome()
	testutil.Same(t, "ruling", sb.Must(Audit(g.Variant(), paper)), Ruling{Verdict: Stands, Outcome: outcome})

	lie := &paper.Events[rng.IntN(len(paper.Events))]
	if lie.Kind != sb.Fired && lie.Kind != sb.FiredBack || lie.Shot.Result == sb.Withheld {
		return
	}
	falseResult := map[sb.Result]sb.Result{sb.Miss: sb.Hit, sb.Hit: sb.Miss, sb.Sunk: sb.Hit, sb.Triggered: sb.Miss}
	lie.Shot.Result = falseResult[lie.Shot.Result]
	ruling := sb.Must(Audit(g.Variant(), paper))
	f := ruling.Findings
	namesLiar := len(f) == 1 && f[0].Offender == lie.Player.Opponent() && f[0].Violation == FalseAnswer
	if !namesLiar || !slices.Equal(f[0].Cells, []sb.Coord{lie.Shot.At}) || ruling.Outcome.Winner != lie.Player {
		t.Fatalf("after the lie %v: %v", lie, ruling)
	}
}
