package fairplay

import (
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// In these games Second cheats, and First audits.

// answerAs has Second give this answer in place of the true one for its cell.
func (m *match) answerAs(lie sb.Shot) {
	m.tap = func(to sb.Player, said *packet) {
		if to == sb.First && said.Play != nil && len(said.Play.Answers) > 0 && said.Play.Answers[0].At == lie.At {
			said.Play.Answers[0] = lie
		}
	}
}

func shot(at string, result sb.Result) sb.Shot { return sb.Shot{At: cells(at)[0], Result: result} }

// giveUp has First resign and be shown the board, so that only the audit can save it.
func (m *match) giveUp() Ruling {
	m.t.Helper()
	m.resign(sb.First)
	m.showBoard(sb.First)
	return m.audit(sb.First)
}

// fire makes a shot of First's, and carries it and its answer.
func (m *match) fire(at string) {
	m.t.Helper()
	m.move(m.peers[sb.First].View().Turn().Move(cells(at)...))
	succeeds(m.t, m.deliver(sb.Second))
	succeeds(m.t, m.deliver(sb.First))
}

func TestAFalseAnswerReversesTheResult(t *testing.T) {
	m := coveMatch(t)
	m.script("E3", "E3")
	m.answerAs(shot("D4", sb.Miss))
	m.fire("D4")
	testutil.Same(t, "ruling", m.giveUp(), Ruling{
		Verdict: Reversed,
		Outcome: sb.Outcome{Winner: sb.First, Reason: sb.Forfeited, Why: sb.FalseAnswer},
		Findings: []Finding{
			{sb.Second, FalseAnswer, 3, cells("D4"), "the answer at D4 was miss, and the truth is sunk"},
		},
	})
}

func TestASpecialShipPassedOffAsAPlainOneIsAFalseAnswer(t *testing.T) {
	for _, lie := range []sb.Shot{shot("F6", sb.Sunk), shot("A1", sb.Hit)} {
		m := coveMatch(t)
		m.script()
		m.answerAs(lie)
		m.fire(lie.At.String())
		ruled(t, m.giveUp(), Reversed, sb.First, found(sb.Second, FalseAnswer, 1))
	}
}

func TestAFalseAnswerToADyingShot(t *testing.T) {
	m := coveMatch(t)
	m.script("E3")
	m.answerAs(shot("F6", sb.Miss))
	m.script("F6")
	ruled(t, m.giveUp(), Reversed, sb.First, found(sb.Second, FalseAnswer, 2))
}

func TestWhatWasSaidInAMoveThatIsBrokenOffIsAudited(t *testing.T) {
	m := coveMatch(t)
	m.script()
	m.move(m.peers[sb.First].View().Turn().Move(cells("F6")...))
	succeeds(t, m.deliver(sb.Second))
	sb.Must(m.peers[sb.Second].StopWaiting()) // for the answer to its dying shot
	shot := sb.Shot{At: cells("F6")[0], Result: sb.Sunk, Class: "submarine"}
	testutil.Same(t, "first event", sb.Must(m.peers[sb.Second].Transcript()).Events[0],
		sb.Event{Seq: 1, Kind: sb.Fired, Player: sb.First, Shot: shot})
}

func TestAPlainLieEndsPlayAtOnce(t *testing.T) {
	for _, shown := range []bool{true, false} {
		m := coveMatch(t)
		m.reload = true
		m.script("D4")
		m.answerAs(shot("D5", sb.Hit)) // beside a wreck
		m.fire("D5")
		testutil.Same(t, "stage", m.peers[sb.First].Stage(), Revealing)
		if shown {
			m.showBoard(sb.First)
			ruled(t, m.audit(sb.First), Stands, sb.First, found(sb.Second, FalseAnswer, 2))
		} else {
			sb.Must(m.peers[sb.First].StopWaiting())
			ruled(t, m.audit(sb.First), Stands, sb.First,
				found(sb.Second, NoReveal, 0), found(sb.Second, FalseAnswer, 2))
		}
	}
}

func TestNonsenseAfterALieDoesNotSpoilTheAudit(t *testing.T) {
	m := coveMatch(t)
	m.script("D4")
	m.move(m.peers[sb.First].View().Turn().Move(cells("D5")...))
	answers := []sb.Shot{shot("D5", sb.Hit), shot("D4", sb.Miss), {At: sb.Coord{Col: -1}, Class: "whale"}}
	succeeds(t, m.forge(sb.First, packet{Play: &sb.Message{Action: sb.Answer, Answers: answers}}))
	m.showBoard(sb.First)
	ruled(t, m.audit(sb.First), Stands, sb.First, found(sb.Second, FalseAnswer, 2))
}

func TestAFalseDisclosure(t *testing.T) {
	for _, at := range []string{"E3", "F1"} { // water, and a mine
		m := coveMatch(t)
		m.script("C6", "F1")
		succeeds(t, m.forge(sb.First, packet{Play: &sb.Message{Action: sb.Disclose, Cells: cells(at)}}))
		ruled(t, m.giveUp(), Reversed, sb.First, found(sb.Second, FalseDisclosure, 3))
	}
}

func TestAPlainlyFalseDisclosureEndsPlayAtOnce(t *testing.T) {
	m := coveMatch(t)
	m.reload = true
	m.script("D4", "F6", "C6", "F1")
	succeeds(t, m.forge(sb.First, packet{Play: &sb.Message{Action: sb.Disclose, Cells: cells("D5")}})) // beside a wreck
	m.showBoard(sb.First)
	ruled(t, m.audit(sb.First), Stands, sb.First, found(sb.Second, FalseDisclosure, 5))
}

func TestAFlightThatHidesWhatItVoids(t *testing.T) {
	m := coveMatch(t)
	m.tap = func(_ sb.Player, said *packet) {
		if said.Play != nil {
			said.Play.Voided = nil
		}
	}
	m.script("C6", "F1", "C2", "A1", "")
	ruled(t, m.giveUp(), Reversed, sb.First, found(sb.Second, FalseDisclosure, 5))
}

func TestAnIllegalBoardUnderATrueCommitment(t *testing.T) {
	for name, bend := range map[string]func(*Reveal){
		"touching":      func(r *Reveal) { r.Pieces[2].Cells = cells("C4") },
		"off the board": func(r *Reveal) { r.Pieces[2].Cells = cells("H8") },
		"a ship short":  func(r *Reveal) { r.Pieces = r.Pieces[1:] },
		"a ship over":   func(r *Reveal) { r.Pieces = append(r.Pieces, sb.Piece{Class: "mine", Cells: cells("A6")}) },
		"wrong shape":   func(r *Reveal) { r.Pieces[1].Cells = cells("A4 B5") },
		"no class":      func(r *Reveal) { r.Pieces[2].Class = "" },
		"strange class": func(r *Reveal) { r.Pieces[2].Class = "\x1b[2J" },
	} {
		t.Run(name, func(t *testing.T) {
			m := coveMatch(t)
			cheat := m.peers[sb.Second]
			bend(&cheat.secrets)
			m.tap = func(to sb.Player, said *packet) {
				if to == sb.First && said.Hello != nil {
					said.Hello.Board = hashBoard(cheat.own.ID, cheat.own.Rules, &cheat.secrets)
				}
			}
			m.script()
			ruling := m.giveUp()
			ruled(t, ruling, Reversed, sb.First, found(sb.Second, IllegalBoard, 0))
			if strings.Contains(ruling.String(), "\x1b") {
				t.Errorf("%q is not safe to print", ruling)
			}
		})
	}
}

func TestAShipMovedToFitALieIsAnAlteredBoard(t *testing.T) {
	m := coveMatch(t)
	m.script()
	m.answerAs(shot("D4", sb.Miss))
	m.fire("D4")
	m.peers[sb.Second].secrets.Pieces[2].Cells = cells("D6")
	ruled(t, m.giveUp(), Reversed, sb.First, found(sb.Second, AlteredBoard, 0))
}

func TestAFlightChangedAfterwardsIsAnAlteredBoard(t *testing.T) {
	m := coveMatch(t)
	m.script("A1", "")
	m.peers[sb.Second].secrets.Flights[0].To = cells("C1 D1")
	ruled(t, m.giveUp(), Reversed, sb.First, found(sb.Second, AlteredBoard, 2))
}

func TestAnIllegalFlightUnderATrueCommitment(t *testing.T) {
	for _, to := range []string{"A1 B1", "C1", "C1 C6", "A3 B3"} {
		m := coveMatch(t)
		m.script("A1")
		cheat := m.peers[sb.Second]
		cheat.secrets.Flights = []Flight{{To: cells(to), Salt: Token{1}}}
		commitment := hashFlight(cheat.own.ID, 1, cheat.secrets.Flights[0])
		succeeds(t, m.forge(sb.First, packet{Play: &sb.Message{Action: sb.Relocate}, Flight: commitment}))
		ruled(t, m.giveUp(), Reversed, sb.First, found(sb.Second, IllegalBoard, 2))
	}
}

// A copier could mirror every shot and answer, and then show the other's own reveal.
func TestACopiedCommitmentCannotBeOpened(t *testing.T) {
	m := coveMatch(t)
	honest := m.peers[sb.First]
	m.tap = func(to sb.Player, said *packet) {
		if to == sb.First && said.Hello != nil {
			said.Hello.Board = honest.own.Board
		}
	}
	m.script()
	m.peers[sb.Second].secrets = honest.secrets
	ruled(t, m.giveUp(), Reversed, sb.First, found(sb.Second, AlteredBoard, 0))
}

func TestSilence(t *testing.T) {
	for name, c := range map[string]struct {
		before   func(*match)
		verdict  Verdict
		winner   sb.Player
		findings []Finding
	}{
		"before committing": {func(*match) {}, Void, sb.Nobody, nil},
		"on seeing the lot": {func(m *match) { succeeds(t, m.deliver(sb.First)) }, Stands, sb.First,
			[]Finding{found(sb.Second, NoReveal, 0), found(sb.Second, Forfeit, 1)}},
		"in mid-game": {func(m *match) { m.script("E3") }, Stands, sb.First,
			[]Finding{found(sb.Second, NoReveal, 0), found(sb.Second, Forfeit, 2)}},
		"after winning": {func(m *match) { m.script(); m.resign(sb.First) }, Reversed, sb.First,
			[]Finding{found(sb.Second, NoReveal, 0)}},
	} {
		t.Run(name, func(t *testing.T) {
			m := coveMatch(t)
			m.reload = true
			c.before(m)
			m.post(sb.First, sb.Must(m.peers[sb.First].StopWaiting()), sb.Report{})
			ruled(t, m.audit(sb.First), c.verdict, c.winner, c.findings...)
		})
	}
}

func TestAClaimThatTheOtherFellSilentCountsAgainstTheClaimant(t *testing.T) {
	m := coveMatch(t)
	m.script()
	m.post(sb.Second, sb.Must(m.peers[sb.Second].StopWaiting()), sb.Report{})
	succeeds(t, m.deliver(sb.First))
	ruled(t, m.audit(sb.First), Stands, sb.First, found(sb.Second, Forfeit, 1))
}

func TestNobodyCanForfeitInTheOthersName(t *testing.T) {
	m := coveMatch(t)
	m.script()
	forfeit := &sb.Message{From: sb.First, N: 1, Action: sb.Forfeit}
	framing := packet{From: m.peers[sb.Second].own.ID, N: 3, Play: forfeit}
	testutil.Refused(t, m.hand(sb.First, framing.encode()), sb.ErrArgument, "from first")
}

func TestIfBothBrokeTheRulesTheGameIsVoid(t *testing.T) {
	m := coveMatch(t)
	m.script()
	m.answerAs(shot("D4", sb.Miss))
	m.fire("D4")
	m.move(sb.Move{Player: sb.First, Action: sb.Forfeit, Why: sb.Peeking})
	m.showBoard(sb.First)
	ruled(t, m.audit(sb.First), Void, sb.Nobody, found(sb.Second, FalseAnswer, 1), found(sb.First, Forfeit, 2))
}

// nobodysTurn is a hook that gives nonsense.
type nobodysTurn struct{}

func (nobodysTurn) NextTurn(sb.Record) (sb.Player, int) { return sb.Nobody, 1 }

func TestAGameThatAHookVoidsBlamesNobody(t *testing.T) {
	b := sb.Must(sb.RandomBoard(sb.Must(sb.NewVariant(sb.Rules{Turns: nobodysTurn{}})), testutil.Rand(1)))
	m := newMatch(t, b, b)
	m.reload = true
	m.script()
	ruled(t, m.audit(sb.First), Void, sb.Nobody)
}
