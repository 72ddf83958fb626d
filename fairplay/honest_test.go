package fairplay

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
)

// playBesideReferee plays a whole game, and fails unless both peers agree with
// a refereed game at every move, and in their audits.
func (m *match) playBesideReferee(rng *rand.Rand) {
	referee := must(sb.NewGame(m.peers[sb.First].board, m.peers[sb.Second].board))
	succeeds(m.t, m.drain())
	for view, owed := m.mover(); owed; view, owed = m.mover() {
		move := must(view.RandomMove(rng))
		want := must(referee.Play(move))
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
		same(m.t, "view", p.View(), referee.View(player))
		same(m.t, "ruling", m.audit(player), Ruling{Verdict: Stands, Outcome: outcome})
	}
	first, second := must(json.Marshal(must(m.peers[sb.First].Transcript()))), must(json.Marshal(must(m.peers[sb.Second].Transcript())))
	same(m.t, "the two transcripts", string(first), string(second))
	var stored Transcript
	succeeds(m.t, json.Unmarshal(first, &stored))
	same(m.t, "ruling from JSON", must(Audit(referee.Variant(), stored)), m.audit(sb.First))
}

func TestAnHonestGameEqualsTheRefereedOneAndPassesTheAudit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatch(t, 64)
		m.playBesideReferee(rng)
	})
}

func TestAnHonestGameOfEveryPreset(t *testing.T) {
	for _, v := range sb.Presets() {
		t.Run(v.Name(), func(t *testing.T) {
			rng := seededRand(1)
			newMatch(t, must(sb.RandomBoard(v, rng)), must(sb.RandomBoard(v, rng))).playBesideReferee(rng)
		})
	}
}

// A resignation may cross any number of messages. It must never make either
// side look like a cheat.
func TestAResignationAtAnyMomentBlamesNobody(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatch(t, 49)
		succeeds(t, m.playOn(rng.IntN(12), rng))
		quitter := players[rng.IntN(2)]
		for range rng.IntN(12) {
			if view, owed := m.mover(); owed {
				m.move(must(view.RandomMove(rng)))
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
		ruled(t, m.audit(quitter), Stands, quitter.Opponent())
		other := m.audit(quitter.Opponent())
		heard, _ := m.peers[quitter.Opponent()].View().Outcome()
		same(t, "the other's ruling", other, Ruling{Verdict: Stands, Outcome: heard})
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
				reveal.Flights = append(reveal.Flights, Flight{To: e.Flight.To})
			}
		}
	}
	for e := range g.Events() {
		if e.Seq, e.Shot.Class, e.Shot.Wreck, e.Flight.Voided = 0, "", nil, nil; e.Outcome.Reason != sb.FleetSunk {
			t.Events = append(t.Events, e)
		}
	}
	return t
}

func TestOnPaperAnHonestGamePassesAndAFalseAnswerIsCaught(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatch(t, 64)
		g := must(sb.NewGame(m.peers[sb.First].board, m.peers[sb.Second].board))
		for g.Turn().Player != sb.Nobody {
			must(g.Play(must(g.View(g.Turn().Player).RandomMove(rng))))
		}
		paper := onPaper(g)
		outcome, _ := g.Outcome()
		same(t, "ruling", must(Audit(g.Variant(), paper)), Ruling{Verdict: Stands, Outcome: outcome})

		lie := &paper.Events[rng.IntN(len(paper.Events))]
		if lie.Kind != sb.Fired && lie.Kind != sb.FiredBack {
			return
		}
		lie.Shot.Result = map[sb.Result]sb.Result{sb.Miss: sb.Hit, sb.Hit: sb.Miss, sb.Sunk: sb.Hit, sb.Triggered: sb.Miss}[lie.Shot.Result]
		ruling := must(Audit(g.Variant(), paper))
		if f := ruling.Findings; len(f) != 1 || f[0].Offender != lie.Player.Opponent() || f[0].Violation != FalseAnswer ||
			!slices.Equal(f[0].Cells, []sb.Coord{lie.Shot.At}) || ruling.Outcome.Winner != lie.Player {
			t.Fatalf("after the lie %v: %v", lie, ruling)
		}
	})
}
