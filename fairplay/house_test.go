package fairplay

import (
	"bytes"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestPeer_PlaysAndSavesEveryHouseRule(t *testing.T) {
	testutil.Long(t)
	for _, v := range []*sb.Variant{blindBay, armedBay} {
		rng := testutil.Rand(2)
		m := randomMatch(t, v, rng)
		m.reload = true
		m.playBesideReferee(rng)
	}
}

func TestAudit_CatchesAFalseSonar(t *testing.T) {
	board := sb.Must(sb.ParseBoard(armedBay, "A1+B1+C1+B2\nE5-F5"))
	m := newMatch(t, board, board)
	m.tap = func(_ sb.Player, said *packet) { falseReading(said) }
	m.script()
	m.move(m.peers[sb.First].View().Turn().Use("sonar", cells("E5")...))
	m.script()
	testutil.Same(t, "findings", m.giveUp().Findings, []Finding{
		{sb.Second, FalseAnswer, 1, cells("D5 E5 F5"), "the reading of D5 E5 F5 was no, and the truth is yes"},
	})
}

func TestPeer_ReceiveRefusesAReadingThatIsPadded(t *testing.T) {
	for padding, sentinel := range map[string]error{"D5": sb.ErrSyntax, "Z9": sb.ErrOffBoard} {
		m := randomMatch(t, armedBay, testutil.Rand(1))
		m.script()
		m.move(m.peers[sb.First].View().Turn().Use("sonar", cells("E5")...))
		reading := sb.Reading{Question: sb.Question{Cells: cells("D5 E5 F5 " + padding), YesNo: true}}
		answer := &sb.Message{Action: sb.Answer, Readings: []sb.Reading{reading}}
		testutil.Refused(t, m.forge(sb.First, packet{Play: answer}), sentinel)
	}
}

func TestNewPeer_WithASecondFleetTakesTheSeatOfItsBoard(t *testing.T) {
	v, rng := sb.MustPreset("handicap"), testutil.Rand(1)
	first, second := sb.Must(sb.RandomBoard(v.For(sb.First), rng)), sb.Must(sb.RandomBoard(v.For(sb.Second), rng))

	m := newMatch(t, second, first) // against what the lot would say
	m.reload = true
	m.script()
	seats := []sb.Player{m.peers[sb.First].Player(), m.peers[sb.Second].Player()}
	testutil.Same(t, "seats", seats, []sb.Player{sb.Second, sb.First})
	unseated := bytes.Replace(saved(m.peers[sb.Second]), []byte(`"seat": "first",`), nil, 1)
	testutil.Refused(t, testutil.ErrorOf(LoadPeer(bytes.NewReader(unseated))), sb.ErrSyntax, "seat")

	testutil.Refused(t, newMatch(t, first, first).drain(), sb.ErrRules, `takes the seat "first"`)

	m = newMatch(t, first, second)
	succeeds(t, m.deliver(sb.Second))
	sb.Must(m.peers[sb.Second].StopWaiting())
	ruled(t, m.audit(sb.Second), Stands, sb.Second, found(sb.First, NoReveal, 0), found(sb.First, Forfeit, 1))

	m = coveMatch(t)
	m.tap = func(_ sb.Player, said *packet) {
		if said.Share != (Token{}) {
			said.Seat = sb.First
		}
	}
	testutil.Refused(t, m.drain(), sb.ErrRules, "seat")
}
