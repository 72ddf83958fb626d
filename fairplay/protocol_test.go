package fairplay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// spoilt lists messages that must be refused where next would be taken.
func spoilt(next Message, earlier, later []Message) map[string][]byte {
	texts := map[string][]byte{
		"null":          []byte("null"),
		"empty":         []byte("{}"),
		"cut off":       []byte(next.text[:len(next.text)-1]),
		"unknown field": []byte(`{"extra":1,` + next.text[1:]),
		"field twice":   []byte(`{"n":0,` + next.text[1:]),
		"short ID":      []byte(`{"from":"` + next.text[len(`{"from":"`)+2:]),
	}
	for name, edit := range map[string]func(*packet){
		"numbered back": func(m *packet) { m.N-- },
		"numbered on":   func(m *packet) { m.N++ },
		"no part":       func(m *packet) { *m = packet{From: m.From, N: m.N} },
		"two parts":     func(m *packet) { m.Share, m.Reveal = Token{1}, new(Reveal) },
		"stray flight": func(m *packet) {
			if m.Flight == (Token{}) {
				m.Flight = Token{1}
			} else {
				m.Flight = Token{}
			}
		},
		"wrong inside": func(m *packet) {
			switch {
			case m.Hello != nil:
				spoil(&m.Hello.Rules)
			case m.Play != nil:
				m.Play.N++
			case m.Reveal != nil:
				m.Reveal.Pieces[0].Cells[0].Col = -1
			default:
				spoil(&m.Share)
			}
		},
	} {
		texts[name] = sb.Must(json.Marshal(edited(next, edit)))
	}
	for i, m := range slices.Concat(earlier, later) {
		texts[fmt.Sprint("out of order ", i)] = []byte(m.text)
	}
	return texts
}

func TestRepeatedOutOfOrderAndMalformedMessagesChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, rng := drawMatch(t, 36)
		m.tap = func(to sb.Player, next *packet) {
			if rng.IntN(next.N*next.N) > 3 && (next.Reveal == nil && next.Flight == Token{}) {
				return
			}
			p, sent := m.peers[to], m.peers[to.Opponent()].Sent()
			before, view := saved(p), p.View()
			texts := spoilt(next.encode(), sent[max(0, next.N-3):next.N-1], sent[next.N:])
			texts["echo"] = []byte(p.Sent()[0].text)
			for name, text := range texts {
				var heard Message
				if json.Unmarshal(text, &heard) != nil {
					continue
				}
				if send, r, err := p.Receive(heard); err == nil || send != nil || !r.Equal(sb.Report{}) {
					t.Fatalf("%s: %s was taken", name, text)
				}
			}
			if !bytes.Equal(saved(p), before) || !p.View().Equal(view) {
				t.Fatalf("a refused message changed the peer")
			}
		}
		succeeds(t, m.playOn(20, rng))
		if _, owed := m.mover(); owed {
			m.resign(sb.First)
			succeeds(t, m.drain())
		}
		for _, player := range players {
			testutil.Same(t, "findings", m.audit(player).Findings, nil)
		}
	})
}

func TestRefusalsNameTheirCause(t *testing.T) {
	m := coveMatch(t)
	first, greeting := m.peers[sb.First], m.inbox[sb.First][0]
	hand := func(edit func(*packet)) error { return m.hand(sb.First, edited(greeting, edit).encode()) }

	testutil.Refused(t, m.hand(sb.First, Message{}), sb.ErrArgument, "zero")
	testutil.Refused(t, m.hand(sb.First, first.Sent()[0]), sb.ErrArgument, "echo")
	testutil.Refused(t, hand(func(m *packet) { m.Hello.Version++ }), sb.ErrVersion, "version 2")
	testutil.Refused(t, hand(func(m *packet) { spoil(&m.Hello.Rules) }), sb.ErrRules, "cove")
	testutil.Refused(t, m.forge(sb.First, packet{Share: Token{1}}), sb.ErrSequence, "wrong kind")
	_, _, err := first.Play(sb.Move{Player: sb.First, Action: sb.Resign})
	testutil.Refused(t, err, sb.ErrNotYourTurn, "lot")

	m.script()
	testutil.Refused(t, m.hand(sb.First, greeting), sb.ErrSequence, "message 3 is awaited")
	testutil.Refused(t, hand(func(m *packet) { spoil(&m.From) }), sb.ErrArgument, "another game")
	shot := &sb.Message{Action: sb.Shoot, Cells: cells("A1")}
	testutil.Refused(t, m.forge(sb.First, packet{Play: shot}), sb.ErrNotYourTurn, "")
	testutil.Refused(t, m.forge(sb.First, packet{Play: new(sb.Message)}), sb.ErrSyntax, "no action")
	testutil.Refused(t, testutil.ErrorOf(first.StopWaiting()), sb.ErrWrongAction, "the move is yours")
	testutil.Refused(t, testutil.ErrorOf(first.Audit()), sb.ErrNotOver, "own-move")
	testutil.Refused(t, testutil.ErrorOf(first.Transcript()), sb.ErrNotOver, "own-move")
	testutil.Refused(t, new(Message).UnmarshalJSON(make([]byte, sb.MaxSaveBytes+1)), sb.ErrLimit, "8 MiB")

	m.resign(sb.First)
	m.script()
	testutil.Refused(t, m.forge(sb.First, packet{Reveal: new(Reveal)}), sb.ErrGameOver, "")
	testutil.Refused(t, testutil.ErrorOf(first.StopWaiting()), sb.ErrGameOver, "")
	_, _, err = first.Play(sb.Move{Player: sb.First, Action: sb.Resign})
	testutil.Refused(t, err, sb.ErrGameOver, "")
}

func TestStages(t *testing.T) {
	m := coveMatch(t)
	at := func(first, second Stage) {
		t.Helper()
		stages := []Stage{m.peers[sb.First].Stage(), m.peers[sb.Second].Stage()}
		testutil.Same(t, "stages", stages, []Stage{first, second})
	}
	at(Handshake, Handshake)
	m.script()
	at(OwnMove, OtherMove)
	m.move(m.peers[sb.First].View().Turn().Move(cells("E3")...))
	at(OtherMove, OtherMove)
	m.script()
	at(OtherMove, OwnMove)
	m.resign(sb.First)
	at(Revealing, OwnMove)
	m.script()
	at(Finished, Finished)
}

func TestTheLotIsEvenWhateverOneSideChooses(t *testing.T) {
	for _, chosen := range []Token{{1}, {31: 1}, hashShare(Token{})} {
		firsts := 0
		for i := range 1000 {
			honest := newEncoding("test").number(i).hash()
			seat := drawLot(chosen, honest)
			testutil.Same(t, "the other's seat", drawLot(honest, chosen), seat.Opponent())
			if seat == sb.First {
				firsts++
			}
		}
		if firsts < 440 || firsts > 560 {
			t.Errorf("the share %v goes first %d times in 1000", chosen, firsts)
		}
	}
}

func TestAShareIsKeptUntilTheOtherIsBoundToItsOwn(t *testing.T) {
	m := coveMatch(t)
	first := m.peers[sb.First]
	if len(first.Sent()) != 1 || strings.Contains(first.Sent()[0].text, first.share.String()) {
		t.Fatalf("the share is out too early: %v", first.Sent())
	}
	succeeds(t, m.deliver(sb.First))
	testutil.Refused(t, m.forge(sb.First, packet{Share: Token{99}}), sb.ErrContradiction, "share")
	repeated := sb.Must(m.peers[sb.Second].Sent()[0].decode()).Hello
	testutil.Refused(t, m.forge(sb.First, packet{Hello: repeated}), sb.ErrSequence, "wrong kind")
}

func TestEverySecretIsFreshAndStaysOffTheWire(t *testing.T) {
	m := coveMatch(t)
	m.script("A1")
	before := saved(m.peers[sb.Second])
	var flights []Token
	for _, to := range []string{"", "", "C1 D1"} {
		p := sb.Must(LoadPeer(bytes.NewReader(before)))
		send, _, err := p.Play(p.View().Turn().Move(cells(to)...))
		succeeds(t, err)
		said := sb.Must(send[0].decode())
		testutil.Same(t, "what is said of a flight", said.Play, &sb.Message{From: sb.Second, N: 2, Action: sb.Relocate})
		flights = append(flights, said.Flight)
		for _, secret := range []string{p.secrets.Salt.String(), p.secrets.Flights[0].Salt.String(), "F6", "D1"} {
			if shown := fmt.Sprintf("%v %+v %#v %v", p, p, *p, p.Sent()); strings.Contains(shown, secret) {
				t.Errorf("%s shows in %s", secret, shown)
			}
		}
	}
	a, _, _ := NewPeer(coveBoard())
	b, _, _ := NewPeer(coveBoard())
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(a)), sb.ErrArgument, "Save")
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(*a)), sb.ErrArgument, "Save")
	if flights[0] == flights[1] || a.share == b.share || a.secrets.Salt == b.secrets.Salt || a.share == a.secrets.Salt {
		t.Error("a secret was used twice")
	}
}

func TestTheOtherSideCannotSwellASavePastItsLimit(t *testing.T) {
	far := slices.Repeat([]sb.Coord{{Col: sb.MaxSide - 1, Row: sb.MaxSide - 1}}, sb.MaxDecks)
	largest := Reveal{
		Pieces:  slices.Repeat([]sb.Piece{{Class: strings.Repeat("<", sb.MaxNameBytes), Cells: far}}, sb.MaxPieces),
		Flights: slices.Repeat([]Flight{{To: far, Salt: Token{1}}}, maxFlights),
	}
	if size := len(packet{Reveal: &largest}.encode().text); size > sb.MaxSaveBytes/2 {
		t.Errorf("a reveal can take %d bytes", size)
	}
	// No honest name is too long for a reveal.
	longName := sb.Class{Name: strings.Repeat("x", sb.MaxNameBytes+1), Size: 1, Count: 1}
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(sb.Rules{Fleet: sb.Fleet{longName}})), sb.ErrLimit, "")

	m := coveMatch(t)
	m.script()
	m.resign(sb.First)
	for _, r := range []Reveal{
		{Pieces: make([]sb.Piece, sb.MaxPieces+1)},
		{Flights: make([]Flight, maxFlights+1)},
		{Pieces: []sb.Piece{{Class: strings.Repeat("x", sb.MaxNameBytes+1)}}},
		{Flights: []Flight{{To: append(far, far[0])}}},
	} {
		testutil.Refused(t, m.forge(sb.First, packet{Reveal: &r}), sb.ErrLimit, "limit")
	}
	late := packet{Play: &sb.Message{Action: sb.Use, Ability: "a long story"}}
	for range maxCrossed {
		succeeds(t, m.forge(sb.First, late))
	}
	testutil.Refused(t, m.forge(sb.First, late), sb.ErrGameOver, "")
	if bytes.Contains(saved(m.peers[sb.First]), []byte("story")) {
		t.Error("what came after the end was kept")
	}
}

func TestNothingReturnedCanChangeAPeer(t *testing.T) {
	m := coveMatch(t)
	m.script("A1", "C1 D1")
	m.resign(sb.First)
	m.script()
	p := m.peers[sb.First]
	before, got := sb.Must(json.Marshal(sb.Must(p.Transcript()))), sb.Must(p.Transcript())
	got.First.Pieces[0].Cells[0].Row++
	got.Second.Flights[0].To[0].Row++
	got.Events[0].Shot.At.Row++
	spoil(&got.Commitments[1].Flights[0])
	testutil.Same(t, "transcript", string(sb.Must(json.Marshal(sb.Must(p.Transcript())))), string(before))
}

func TestNilAndZero(t *testing.T) {
	greeting := coveMatch(t).inbox[sb.First][0]
	for _, p := range []*Peer{nil, {}} {
		_, _, playErr := p.Play(sb.Move{})
		_, _, receiveErr := p.Receive(greeting)
		for _, err := range []error{
			playErr,
			receiveErr,
			testutil.ErrorOf(p.StopWaiting()),
			testutil.ErrorOf(p.Audit()),
			testutil.ErrorOf(p.Transcript()),
			p.Save(new(bytes.Buffer)),
		} {
			testutil.Refused(t, err, sb.ErrArgument, "NewPeer")
		}
		testutil.Same(t, "stage", p.Stage(), Finished)
		testutil.Same(t, "player", p.Player(), sb.Nobody)
		testutil.Same(t, "width", p.Variant().Width(), 0)
		testutil.Same(t, "view", p.View(), sb.View{})
		testutil.Same(t, "sent", p.Sent(), nil)
		if !p.Equal(nil) || p.Equal(coveMatch(t).peers[sb.First]) || strings.Contains(fmt.Sprint(p), "PANIC") {
			t.Errorf("%v is not empty", p)
		}
	}
	_, _, err := NewPeer(nil)
	testutil.Refused(t, err, sb.ErrArgument, "board")
	_, _, err = NewPeer(sb.NewBoard(cove))
	testutil.Refused(t, err, sb.ErrIncomplete, "dutchman")
	testutil.Refused(t, testutil.ErrorOf(LoadPeer(nil)), sb.ErrArgument, "reader")
	testutil.Refused(t, coveMatch(t).peers[sb.First].Save(nil), sb.ErrArgument, "writer")
	testutil.Refused(t, testutil.ErrorOf(Audit(nil, Transcript{})), sb.ErrArgument, "variant")
	testutil.Refused(t, (*Message)(nil).UnmarshalJSON([]byte("{}")), sb.ErrArgument, "nil")
	testutil.Refused(t, (*Token)(nil).UnmarshalText(nil), sb.ErrArgument, "nil")
	ruled(t, sb.Must(Audit(cove, Transcript{})), Void, sb.Nobody,
		found(sb.First, NoReveal, 0), found(sb.Second, NoReveal, 0))
	zeros := fmt.Sprintf("%v %s %v", Ruling{}, sb.Must(json.Marshal(Message{})), Stage(0))
	testutil.Same(t, "zero values as text", zeros, "no ruling null stage(0)")
}

func TestStagesAndRulingsGoToJSONByName(t *testing.T) {
	type status struct {
		Stage  Stage
		Ruling Ruling
	}
	const text = `{"Stage":"own-move","Ruling":{"verdict":"reversed",` +
		`"outcome":{"winner":"first","reason":"forfeited"},` +
		`"findings":[{"offender":"second","violation":"no-reveal","move":3,"detail":""}]}}`
	forfeit := sb.Outcome{Winner: sb.First, Reason: sb.Forfeited}
	want := status{OwnMove, Ruling{Reversed, forfeit, []Finding{found(sb.Second, NoReveal, 3)}}}
	var got status
	succeeds(t, json.Unmarshal([]byte(text), &got))
	testutil.Same(t, "read", got, want)
	testutil.Same(t, "written", string(sb.Must(json.Marshal(want))), text)
}
