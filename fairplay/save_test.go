package fairplay

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestSavingAndLoadingAtEveryMessageChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		steady, _ := drawMatch(t, 30)
		resumed := newMatch(t, steady.peers[sb.First].board, steady.peers[sb.Second].board)
		// Each load replays the game, so a game is reloaded for only a stretch.
		seed, start := rapid.Uint64().Draw(t, "moves"), rapid.IntRange(-5, 25).Draw(t, "start")
		for _, m := range []*match{steady, resumed} {
			rng := testutil.Rand(seed)
			if start > 0 {
				succeeds(t, m.playOn(start, rng))
			}
			m.reload = m == resumed
			succeeds(t, m.playOn(3, rng))
			m.reload = false
			succeeds(t, m.playOn(10, rng))
			if _, owed := m.mover(); owed {
				m.resign(sb.Second)
				m.script()
			}
		}
		testutil.Same(t, "peers", resumed.peers, steady.peers)
		testutil.Same(t, "ruling", resumed.audit(sb.First), steady.audit(sb.First))
	})
}

func TestAWholeGameSurvivesASaveAtEveryMessage(t *testing.T) {
	testutil.Long(t)
	m := coveMatch(t)
	m.reload = true
	m.playBesideReferee(testutil.Rand(1))
}

func TestSendingAgainAfterAResumeMendsALoss(t *testing.T) {
	m := coveMatch(t)
	m.script("A1")
	m.move(m.peers[sb.Second].View().Turn().Move(cells("C1 D1")...))
	m.inbox[sb.First] = nil
	sent := sb.Must(LoadPeer(bytes.NewReader(saved(m.peers[sb.Second])))).Sent()
	for _, old := range sent[:len(sent)-1] {
		testutil.Refused(t, m.hand(sb.First, old), sb.ErrSequence, "")
	}
	succeeds(t, m.hand(sb.First, sent[len(sent)-1]))
	ruled(t, m.giveUp(), Stands, sb.Second)
}

// golden reads a file that is never written again: every later version must read it.
func golden(name string) string { return string(sb.Must(os.ReadFile("testdata/v1/" + name))) }

// goldenMatch has a mine, a disclosure, a stay, a flight, a dying shot and a resignation.
func goldenMatch(t rapid.TB) *match {
	m := coveMatch(t)
	m.script("F1", "C2", "A1", "", "F6", "E3", "B1", "C1 D1")
	m.resign(sb.Second)
	m.script()
	return m
}

func TestTheGoldenSaveLoads(t *testing.T) {
	text, want := golden("peer.json"), goldenMatch(t).peers[sb.Second]
	testutil.Same(t, "peer", sb.Must(LoadPeer(strings.NewReader(text))), want)
	asOnWindows := "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	testutil.Same(t, "as Windows saves it", sb.Must(LoadPeer(strings.NewReader(asOnWindows))), want)
	testutil.Same(t, "saved again", string(saved(want)), text)
}

func TestBadSavesNameTheCauseAndThePlace(t *testing.T) {
	good := golden("peer.json")
	edit := func(old, with string) string { return strings.Replace(good, old, with, 1) }
	for _, c := range []struct {
		text     string
		sentinel error
		words    string
	}{
		{good[:len(good)/2], sb.ErrSyntax, "cut off"},
		{good + strings.Repeat(" ", sb.MaxSaveBytes), sb.ErrLimit, "8 MiB"},
		{edit(`"version": 1`, `"version": 2, "clock": 60`), sb.ErrVersion, "version 2 is newer"},
		{edit(peerFormat, "seabattle-game"), sb.ErrSyntax, "seabattle-game"},
		{edit(`"rules": {`, `"rusle": {`), sb.ErrSyntax, `line 4: unknown field "rusle"`},
		{edit(`"width"`, `"widht"`), sb.ErrSyntax, `rules: unknown field "widht"`},
		{edit(`"share": "0`, `"share": "x`), sb.ErrSyntax, "64 hex digits"},
		{edit(`"share": "0`, `"share": "f`), sb.ErrContradiction, "message 1"},
		{edit(`"D4"`, `"D6"`), sb.ErrContradiction, "message 1"},
		{edit(`"D4"`, `"C4"`), sb.ErrTouching, "secrets: piece 3"},
		{edit(`"D1"`, `"D2"`), sb.ErrContradiction, "message"},
		{edit(`"result":"triggered"`, `"result":"miss"`), sb.ErrContradiction, "message 6"},
		{edit(`"n":3`, `"n":4`), sb.ErrSequence, "message 5"},
		{edit(`"secrets"`, `"stopped": true, "secrets"`), sb.ErrGameOver, "stopped"},
		{good[:strings.Index(good, `"flights"`)] + `"flights": []},` + good[strings.Index(good, `"messages"`):],
			sb.ErrSyntax, "flight 1 is missing"},
		{good[:strings.Index(good, `"messages"`)] + `"messages": []}`, sb.ErrSyntax, "missing at the end"},
	} {
		testutil.Refused(t, testutil.ErrorOf(LoadPeer(strings.NewReader(c.text))), c.sentinel, c.words)
	}
	testutil.Refused(t, testutil.ErrorOf(LoadPeer(iotest.ErrReader(fs.ErrPermission))), fs.ErrPermission, "reading")
}

func TestASaveWithCustomHooksNeedsItsVariant(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Turns: nobodysTurn{}}))
	p, _, err := NewPeer(sb.Must(sb.RandomBoard(v, testutil.Rand(1))))
	succeeds(t, err)
	testutil.Refused(t, testutil.ErrorOf(LoadPeer(bytes.NewReader(saved(p)))), sb.ErrCustomRule, "nobodysTurn")
	testutil.Same(t, "peer", sb.Must(LoadPeer(bytes.NewReader(saved(p)), p.Variant())), p)
}

// The first release took A1 hit, A2 miss, B1 miss on trust, and played on.
func TestLoadPeer_OpensASaveWithAnAnswerThatReceiveRefuses(t *testing.T) {
	p := sb.Must(LoadPeer(strings.NewReader(golden("peer-stranded.json"))))
	testutil.Same(t, "stage", p.Stage(), OtherMove)
	testutil.Same(t, "B1", p.View().Chart().At(sb.MustParseCoord("B1")).Mark, sb.Missed)
	testutil.Same(t, "saved again", string(saved(p)), golden("peer-stranded.json"))
	sb.Must(p.StopWaiting())
	ruled(t, sb.Must(p.Audit()), Stands, sb.First,
		found(sb.Second, NoReveal, 0), found(sb.Second, FalseAnswer, 4), found(sb.Second, Forfeit, 5))
}
