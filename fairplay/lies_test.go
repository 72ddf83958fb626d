package fairplay

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// A lieMaker lists false forms of one true message of the liar's, with what the
// audit must find. It lists none if the message is not of its kind.
type lieMaker func(liar *Peer, truth Message, rng *rand.Rand) (lies []packet, violation Violation)

func edited(truth Message, edit func(*packet)) packet {
	m := sb.Must(truth.decode())
	edit(&m)
	return m
}

func randomCell(v *sb.Variant, rng *rand.Rand) sb.Coord {
	return sb.Coord{Col: rng.IntN(v.Width()), Row: rng.IntN(v.Height())}
}

// falseAnswers changes one answer that passes the test.
func falseAnswers(about func(sb.Shot) bool, tell func(truth, lie sb.Shot) bool) lieMaker {
	return func(liar *Peer, truth Message, rng *rand.Rand) (lies []packet, _ Violation) {
		play := sb.Must(truth.decode()).Play
		if play == nil || !slices.ContainsFunc(play.Answers, about) {
			return nil, 0
		}
		i := slices.IndexFunc(play.Answers, about)
		shot := play.Answers[i]
		for _, result := range []sb.Result{sb.Miss, sb.Hit, sb.Sunk, sb.Triggered} {
			for _, class := range append(liar.Variant().Fleet(), sb.Class{}) {
				wrecks := [][]sb.Coord{nil, shot.Wreck, {shot.At}, {shot.At, randomCell(liar.Variant(), rng)}}
				for _, wreck := range wrecks {
					lie := sb.Shot{At: shot.At, Result: result, Class: class.Name, Wreck: inReadingOrder(wreck)}
					sameWreck := slices.Equal(lie.Wreck, shot.Wreck)
					isTrue := lie.Result == shot.Result && lie.Class == shot.Class && sameWreck
					if !isTrue && tell(shot, lie) {
						lies = append(lies, edited(truth, func(m *packet) { m.Play.Answers[i] = lie }))
					}
				}
			}
		}
		return lies, FalseAnswer
	}
}

func isMiss(s sb.Shot) bool           { return s.Result == sb.Miss }
func isNoMiss(s sb.Shot) bool         { return s.Result != sb.Miss }
func anyLie(_, _ sb.Shot) bool        { return true }
func sameResult(a, b sb.Shot) bool    { return a.Result == b.Result }
func hidesTheClass(a, b sb.Shot) bool { return a.Result == b.Result && a.Class != "" && b.Class == "" }

func falseDisclosures(liar *Peer, truth Message, rng *rand.Rand) (lies []packet, _ Violation) {
	if play := sb.Must(truth.decode()).Play; play == nil || play.Action != sb.Disclose {
		return nil, 0
	}
	for range 8 {
		at := randomCell(liar.Variant(), rng)
		if liar.View().Grid(liar.Player()).At(at).Mark <= sb.Clear {
			lies = append(lies, edited(truth, func(m *packet) { m.Play.Cells[0] = at }))
		}
	}
	return lies, FalseDisclosure
}

func falseVoidings(liar *Peer, truth Message, rng *rand.Rand) ([]packet, Violation) {
	play := sb.Must(truth.decode()).Play
	if play == nil || play.Action != sb.Relocate {
		return nil, 0
	}
	return []packet{edited(truth, func(m *packet) {
		m.Play.Voided = nil
		if play.Voided == nil {
			m.Play.Voided = []sb.Coord{randomCell(liar.Variant(), rng)}
		}
	})}, FalseDisclosure
}

// alteration makes a lieMaker of an edit, which reports whether it applies.
func alteration(violation Violation, edit func(*packet) bool) lieMaker {
	return func(_ *Peer, truth Message, _ *rand.Rand) ([]packet, Violation) {
		if m := sb.Must(truth.decode()); edit(&m) {
			return []packet{m}, violation
		}
		return nil, 0
	}
}

func falseReading(m *packet) bool {
	if m.Play == nil || m.Play.Readings == nil {
		return false
	}
	m.Play.Readings[0].Count ^= 1
	return true
}

func hiddenSinking(m *packet) bool {
	if m.Play == nil || m.Play.Sunk == nil {
		return false
	}
	m.Play.Sunk = m.Play.Sunk[1:]
	return true
}

func inventedSinking(m *packet) bool {
	withheld := func(s sb.Shot) bool { return s.Result == sb.Withheld }
	if m.Play == nil || m.Play.Sunk != nil || !slices.ContainsFunc(m.Play.Answers, withheld) {
		return false
	}
	m.Play.Sunk = []string{"torpedo boat"}
	return true
}

func spoil(t *Token) bool {
	t[7]++
	return true
}

var lieMakers = map[string]lieMaker{
	"about water":      falseAnswers(isMiss, anyLie),
	"about a piece":    falseAnswers(isNoMiss, anyLie),
	"wrong class":      falseAnswers(isNoMiss, sameResult),
	"hidden class":     falseAnswers(isNoMiss, hidesTheClass),
	"reading":          alteration(FalseAnswer, falseReading),
	"hidden sinking":   alteration(FalseAnswer, hiddenSinking),
	"invented sinking": alteration(FalseAnswer, inventedSinking),
	"disclosure":       falseDisclosures,
	"voiding":          falseVoidings,
	"board hash": alteration(AlteredBoard, func(m *packet) bool {
		return m.Hello != nil && spoil(&m.Hello.Board)
	}),
	"board salt": alteration(AlteredBoard, func(m *packet) bool {
		return m.Reveal != nil && spoil(&m.Reveal.Salt)
	}),
	"flight hash": alteration(AlteredBoard, func(m *packet) bool {
		return m.Flight != Token{} && spoil(&m.Flight)
	}),
	"flight salt": alteration(AlteredBoard, func(m *packet) bool {
		return m.Reveal != nil && m.Reveal.Flights != nil && spoil(&m.Reveal.Flights[0].Salt)
	}),
	"flight shown": alteration(AlteredBoard, func(m *packet) bool {
		if m.Reveal == nil || m.Reveal.Flights == nil {
			return false
		}
		m.Reveal.Flights[0].To = append(m.Reveal.Flights[0].To, sb.Coord{})
		return true
	}),
	"flight kept back": alteration(NoReveal, func(m *packet) bool {
		if m.Reveal == nil || m.Reveal.Flights == nil {
			return false
		}
		m.Reveal.Flights = m.Reveal.Flights[:len(m.Reveal.Flights)-1]
		return true
	}),
	"piece shown": alteration(AlteredBoard, func(m *packet) bool {
		if m.Reveal != nil {
			m.Reveal.Pieces[0].Cells[0].Row++
		}
		return m.Reveal != nil
	}),
}

// lieOnce plays until the honest side has taken one lie, and returns what its
// audit must find. It reports false if the game gave no occasion.
func (m *match) lieOnce(liar sb.Player, tell lieMaker, rng *rand.Rand) (want Finding, told bool) {
	honest := liar.Opponent()
	for {
		switch view, owed := m.mover(); {
		case len(m.inbox[honest]) > 0:
			truth := m.inbox[honest][0]
			lies, violation := tell(m.peers[liar], truth, rng)
			if sb.Must(truth.decode()).Play != nil && rng.IntN(3) == 0 {
				lies = nil // wait for a later occasion
			}
			seq := m.peers[honest].View().Turn().Seq
			for _, i := range rng.Perm(len(lies)) {
				if m.hand(honest, lies[i].encode()) == nil {
					m.inbox[honest] = m.inbox[honest][1:]
					return found(liar, violation, seq), true
				}
			}
			succeeds(m.t, m.deliver(honest))
		case len(m.inbox[liar]) > 0:
			succeeds(m.t, m.deliver(liar))
		case owed:
			m.move(sb.Must(view.RandomMove(rng)))
		default:
			return want, false
		}
	}
}

// catchLie has one player tell one lie of a kind, and checks the other's audit.
// It reports false if the game gave no occasion for that lie.
func (m *match) catchLie(kind string, rng *rand.Rand) (told bool) {
	liar := players[rng.IntN(2)]
	want, told := m.lieOnce(liar, lieMakers[kind], rng)
	if !told {
		return false
	}
	_ = m.playOn(rng.IntN(20), rng) // the lie may have put the two out of step
	m.showBoard(liar.Opponent())
	ruling := m.audit(liar.Opponent())
	named := slices.ContainsFunc(ruling.Findings, func(f Finding) bool {
		return f.Violation == want.Violation && (f.Move == want.Move || want.Move == 0)
	})
	framed := slices.ContainsFunc(ruling.Findings, func(f Finding) bool { return f.Offender != liar })
	if !named || framed || ruling.Outcome.Winner != liar.Opponent() {
		m.t.Fatalf("%s: want %v, got: %v", kind, want, ruling)
	}
	return true
}

func TestAudit_CatchesAnyOneLieInAnyVariant(t *testing.T) {
	kinds := slices.Sorted(maps.Keys(lieMakers))
	rapid.Check(t, func(t *rapid.T) {
		drawn, rng := drawMatch(t, 42)
		for _, i := range rng.Perm(len(kinds))[:3] {
			newMatch(t, drawn.peers[sb.First].board, drawn.peers[sb.Second].board).catchLie(kinds[i], rng)
		}
	})
}

func TestAudit_CatchesEveryKindOfLie(t *testing.T) {
	for kind := range lieMakers {
		rng, told := testutil.Rand(1), false
		for tries := 0; !told && tries < 60; tries++ {
			told = randomMatch(t, []*sb.Variant{cove, blindBay}[tries%2], rng).catchLie(kind, rng)
		}
		if !told {
			t.Errorf("no game had an occasion for the lie %q", kind)
		}
	}
}
