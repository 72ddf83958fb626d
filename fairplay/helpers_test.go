package fairplay

import (
	"bytes"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

// Each check plays whole games through JSON, so only a soak makes rapid's usual hundred.
func TestMain(m *testing.M) {
	if os.Getenv("SEABATTLE_SOAK") == "" {
		sb.Must(0, flag.Set("rapid.checks", "25"))
	}
	testutil.Main(m)
}

func succeeds(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// ruled checks a ruling, but for the wording and the cells of its findings.
func ruled(t rapid.TB, got Ruling, verdict Verdict, winner sb.Player, findings ...Finding) {
	t.Helper()
	testutil.Same(t, got.String(), got, Ruling{verdict, sb.Outcome{Winner: winner}, findings},
		cmpopts.IgnoreFields(Finding{}, "Cells", "Detail"), cmpopts.IgnoreFields(sb.Outcome{}, "Reason", "Why"))
}

func found(offender sb.Player, violation Violation, move int) Finding {
	return Finding{Offender: offender, Violation: violation, Move: move}
}

func cells(text string) (list []sb.Coord) {
	for name := range strings.FieldsSeq(text) {
		list = append(list, sb.MustParseCoord(name))
	}
	return list
}

func saved(p *Peer) []byte {
	var data bytes.Buffer
	if err := p.Save(&data); err != nil {
		panic(err)
	}
	return data.Bytes()
}

// cove has one of every kind of piece, and tells as little as the rules allow.
var cove = sb.Must(sb.NewVariant(sb.Rules{Name: "cove", Width: 6, Height: 6, Answers: sb.SunkOnly, Fleet: sb.Fleet{
	{Name: "dutchman", Size: 3, Count: 1, Shape: sb.Joined, Moves: true},
	{Size: 2, Count: 1},
	{Size: 1, Count: 1},
	{Role: sb.Mine, Count: 1},
	{Role: sb.Submarine, Count: 1},
}}))

// The bays have every house rule between them.
var (
	blindBay = sb.Must(sb.NewVariant(sb.Rules{
		Name: "blind bay", Width: 5, Height: 5, Spacing: sb.MayTouch,
		Turns: sb.Salvo{Shots: 3}, Answering: sb.BlindSalvo{},
		Fleet:       append(sb.Ships(2, 1, 1), sb.Class{Role: sb.Submarine, Count: 1}),
		SecondFleet: sb.Ships(3, 2, 1),
		Land:        cells("C3"),
	}))
	armedBay = sb.Must(sb.NewVariant(sb.Rules{
		Name: "armed bay", Width: 6, Height: 6, Answering: sb.NearMiss{},
		Fleet: sb.Fleet{
			{Name: "kite", Count: 1, Outlines: [][]sb.Coord{cells("A1 B1 C1 B2")}, Vital: cells("B2")},
			{Size: 2, Count: 1},
		},
		Abilities: []sb.Ability{
			{Name: "bomb", Cells: 1, Stock: 2, Rule: sb.Pattern{Rows: []string{"###"}}},
			{Name: "sonar", Cells: 1, Stock: 5, Rule: sb.Scan{Rows: []string{"###"}}},
			{Name: "torpedo", Cells: 2, Stock: 2, Needs: "destroyer", Rule: sb.Torpedo{}},
			{Name: "pass", Stock: 2, Rule: sb.Pass{}},
		},
	}))
)

func coveBoard() *sb.Board {
	const list = "dutchman: A1+B1+C2\ndestroyer: A4-B4\ntorpedo boat: D4\nmine: F1\nsubmarine: F6"
	return sb.Must(sb.ParseBoard(cove, list))
}

// match is two peers and the wire between them. The lot is rigged, by knowing
// both shares, so that each has the seat it is kept under.
type match struct {
	t       rapid.TB
	peers   map[sb.Player]*Peer
	inbox   map[sb.Player][]Message
	reports map[sb.Player]sb.Report // of the last whole move
	// tap, if set, sees each message on its way, and may change it.
	tap func(to sb.Player, m *packet)
	// reload saves and loads a peer after each call.
	reload bool
}

func newMatch(t rapid.TB, first, second *sb.Board) *match {
	share := Token{2}
	for drawLot(Token{1}, share) != sb.First {
		share[0]++
	}
	a, b := sb.Must(newPeer(first, Token{1}, Token{31: 1})), sb.Must(newPeer(second, share, Token{31: 2}))
	return &match{
		t:       t,
		peers:   map[sb.Player]*Peer{sb.First: a, sb.Second: b},
		inbox:   map[sb.Player][]Message{sb.First: b.Sent(), sb.Second: a.Sent()},
		reports: map[sb.Player]sb.Report{},
	}
}

func randomMatch(t rapid.TB, v *sb.Variant, rng *rand.Rand) *match {
	return newMatch(t, sb.Must(sb.RandomBoard(v.For(sb.First), rng)), sb.Must(sb.RandomBoard(v.For(sb.Second), rng)))
}

func coveMatch(t rapid.TB) *match { return newMatch(t, coveBoard(), coveBoard()) }

func drawMatch(t *rapid.T, maxCells int) (*match, *rand.Rand) {
	variants := rapid.OneOf(
		seabattletest.Variants(),
		seabattletest.CustomVariants(),
		seabattletest.HouseVariants(),
		rapid.SampledFrom([]*sb.Variant{cove, blindBay, armedBay}),
	)
	return drawMatchOf(t, variants, maxCells)
}

func drawMatchOf(t *rapid.T, variants *rapid.Generator[*sb.Variant], maxCells int) (*match, *rand.Rand) {
	v := variants.Filter(func(v *sb.Variant) bool { return v.Width()*v.Height() <= maxCells }).Draw(t, "variant")
	first := seabattletest.Boards(v.For(sb.First)).Draw(t, "first")
	second := seabattletest.Boards(v.For(sb.Second)).Draw(t, "second")
	m := newMatch(t, first, second)
	return m, testutil.Rand(rapid.Uint64().Draw(t, "seed"))
}

// post sends what a call on a player's peer returned.
func (m *match) post(from sb.Player, send []Message, r sb.Report) {
	m.t.Helper()
	m.inbox[from.Opponent()] = append(m.inbox[from.Opponent()], send...)
	if !r.Equal(sb.Report{}) {
		m.reports[from] = r
	}
	if p := m.peers[from]; m.reload {
		m.peers[from] = sb.Must(LoadPeer(bytes.NewReader(saved(p)), p.Variant()))
		testutil.Same(m.t, "loaded peer", m.peers[from], p)
	}
}

// hand gives a player's peer one message.
func (m *match) hand(to sb.Player, message Message) error {
	send, r, err := m.peers[to].Receive(message)
	if err == nil {
		m.post(to, send, r)
	}
	return err
}

// deliver carries a player's next message, through JSON.
func (m *match) deliver(to sb.Player) error {
	message := m.inbox[to][0]
	m.inbox[to] = m.inbox[to][1:]
	if m.tap != nil {
		opened := sb.Must(message.decode())
		m.tap(to, &opened)
		message = opened.encode()
	}
	var heard Message
	if err := json.Unmarshal(sb.Must(json.Marshal(message)), &heard); err != nil {
		return err
	}
	return m.hand(to, heard)
}

// drain delivers until the wire is empty, or a message is refused.
func (m *match) drain() error {
	for len(m.inbox[sb.First])+len(m.inbox[sb.Second]) > 0 {
		to := sb.First
		if len(m.inbox[to]) == 0 {
			to = sb.Second
		}
		if err := m.deliver(to); err != nil {
			return err
		}
	}
	return nil
}

// move makes a move and leaves its messages on the wire. A flight's salt is
// fixed, so that golden files can hold it.
func (m *match) move(move sb.Move) {
	m.t.Helper()
	p := m.peers[move.Player]
	from := len(p.log)
	r, err := p.play(move, Token{byte(move.Player), 31: byte(from)})
	succeeds(m.t, err)
	m.post(move.Player, p.sentSince(from), r)
}

// mover returns the view of a peer that is to move.
func (m *match) mover() (view sb.View, ok bool) {
	for _, player := range players {
		if p := m.peers[player]; p.Stage() == OwnMove {
			return p.View(), true
		}
	}
	return view, false
}

// script makes whatever moves are owed, on the given cells.
func (m *match) script(moves ...string) {
	m.t.Helper()
	succeeds(m.t, m.drain())
	for _, at := range moves {
		view, _ := m.mover()
		m.move(view.Turn().Move(cells(at)...))
		succeeds(m.t, m.drain())
	}
}

// playOn plays at random for so many moves, until none is owed, or until a
// message is refused.
func (m *match) playOn(moves int, rng *rand.Rand) error {
	for ; ; moves-- {
		err := m.drain()
		view, owed := m.mover()
		if err != nil || !owed || moves == 0 {
			return err
		}
		m.move(sb.Must(view.RandomMove(rng)))
	}
}

const wholeGame = -1

func (m *match) resign(p sb.Player) { m.move(sb.Move{Player: p, Action: sb.Resign}) }

// forge hands a player a message in the other's name, numbered as it awaits.
func (m *match) forge(to sb.Player, forged packet) error {
	forged.From, forged.N = m.peers[to.Opponent()].own.ID, m.peers[to].other.messages+1
	if forged.Play != nil {
		forged.Play.From, forged.Play.N = to.Opponent(), m.peers[to].other.plays+1
	}
	var heard Message
	if err := json.Unmarshal(sb.Must(json.Marshal(forged)), &heard); err != nil {
		return err
	}
	return m.hand(to, heard)
}

// showBoard has the other side reveal its true secrets, whatever its own peer thinks.
func (m *match) showBoard(to sb.Player) {
	m.t.Helper()
	if m.peers[to].Stage() != Finished {
		succeeds(m.t, m.forge(to, packet{Reveal: &m.peers[to.Opponent()].secrets}))
	}
}

func (m *match) audit(by sb.Player) Ruling {
	m.t.Helper()
	ruling, err := m.peers[by].Audit()
	succeeds(m.t, err)
	return ruling
}
