package seabattle_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

// spoiledMessages lists messages that no side may take when m is awaited.
func spoiledMessages(v *sb.Variant, m sb.Message) map[string]sb.Message {
	spoiled := map[string]sb.Message{"zero": {}}
	spoil := func(name string, change func(*sb.Message)) {
		bad := m
		bad.Cells, bad.Answers = slices.Clone(m.Cells), slices.Clone(m.Answers)
		change(&bad)
		spoiled[name] = bad
	}
	off := sb.Coord{Col: -1}
	spoil("repeated", func(m *sb.Message) { m.N-- })
	spoil("early", func(m *sb.Message) { m.N++ })
	spoil("echoed", func(m *sb.Message) { m.From = m.From.Opponent() })
	spoil("no action", func(m *sb.Message) { m.Action = 0 })
	spoil("unknown action", func(m *sb.Message) { m.Action = 99 })
	spoil("a reason", func(m *sb.Message) { m.Why = "because" })
	spoil("a cell more", func(m *sb.Message) { m.Cells = append(m.Cells, sb.Coord{}) })
	spoil("voids a cell off the board", func(m *sb.Message) { m.Voided = []sb.Coord{off} })
	spoil("an answer more", func(m *sb.Message) { m.Answers = append(m.Answers, sb.Shot{Result: sb.Miss}) })
	spoil("a reading more", func(m *sb.Message) { m.Readings = append(slices.Clip(m.Readings), sb.Reading{}) })
	spoil("a sinking of no class", func(m *sb.Message) { m.Sunk = []string{"no such class"} })
	spoil("another ability", func(m *sb.Message) { m.Ability = "no such ability" })
	if last := len(m.Readings) - 1; last >= 0 {
		spoil("a reading less", func(m *sb.Message) { m.Readings = m.Readings[:last] })
		spoil("too high a count", func(m *sb.Message) {
			m.Readings = slices.Clone(m.Readings)
			m.Readings[last].Count = 5000
		})
		spoil("another question", func(m *sb.Message) {
			m.Readings = slices.Clone(m.Readings)
			m.Readings[last].YesNo = !m.Readings[last].YesNo
		})
	}
	if last := len(m.Cells) - 1; last >= 0 {
		spoil("a cell less", func(m *sb.Message) { m.Cells = m.Cells[:last] })
		spoil("off the board", func(m *sb.Message) { m.Cells[last] = off })
	}
	if last := len(m.Answers) - 1; last >= 0 {
		spoil("an answer less", func(m *sb.Message) { m.Answers = m.Answers[:last] })
		spoil("another cell", func(m *sb.Message) { m.Answers[last].At.Col++ })
		spoil("no result", func(m *sb.Message) { m.Answers[last].Result = 0 })
		spoil("unknown class", func(m *sb.Message) { m.Answers[last].Class = "no such class" })
		spoil("wreck off the board", func(m *sb.Message) { m.Answers[last].Wreck = []sb.Coord{off} })
		spoil("a shot for an answer", func(m *sb.Message) {
			m.Action = sb.Shoot
			m.Cells = []sb.Coord{m.Answers[0].At}
			m.Answers = nil
		})
	}
	for _, a := range v.For(sb.First).Abilities() { // some take a chosen number of cells
		if a.Name == m.Ability && len(m.Cells) < a.Cells {
			delete(spoiled, "a cell more")
		}
		if a.Name == m.Ability && len(m.Cells) > a.FewestCells() {
			delete(spoiled, "a cell less")
		}
	}
	return spoiled
}

// The game that goes on afterwards, beside the referee's, shows that not even a hidden trace is left.
func TestSide_Receive_RefusesSpoiledMessages(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pair, rng := drawSidePair(t)
		pair.beforeReceive = func(to *sb.Side, m sb.Message) {
			if rng.IntN(4) > 0 {
				return
			}
			view, messages := to.View(), len(to.Messages())
			for name, bad := range spoiledMessages(to.Variant(), m) {
				var refusal *sb.Error
				if send, _, err := to.Receive(bad); !errors.As(err, &refusal) || send != nil {
					t.Fatalf("%s: %+v gives %v and %v", name, bad, send, err)
				}
			}
			if !to.View().Equal(view) || len(to.Messages()) != messages {
				t.Fatalf("a refusal before %+v changed the side", m)
			}
		}
		pair.playOn(t, 60, rng)
	})
}

func TestSide_Receive_NamesWhyItRefuses(t *testing.T) {
	pair := smallSidePair()
	pair.play(t, firstShoots("A1"))
	side := pair.sides[sb.First]
	if _, _, err := side.Play(firstShoots("D3")); err != nil {
		t.Fatal(err)
	}
	testutil.Same(t, "turn", side.Turn(), sb.Turn{Player: sb.Second, Action: sb.Answer, Seq: 2})
	testutil.Same(t, "allowed cells", side.View().Allowed(), nil)
	before := savedSide(side)
	for _, c := range []struct {
		text string
		want error
	}{
		{`{"from":"second","n":1,"action":"answer","answers":[{"at":"A1","result":"hit"}]}`, sb.ErrSequence},
		{`{"from":"second","n":2,"action":"answer","answers":[{"at":"D2","result":"miss"}]}`, sb.ErrSequence},
		{`{"from":"second","n":2,"action":"answer","answers":[{"at":"D3","result":"hit"}]}`, sb.ErrContradiction},
		{`{"from":"second","n":2,"action":"answer","answers":[{"at":"D3","result":"sunk"}]}`, sb.ErrArgument},
		{`{"from":"second","n":2,"action":"answer"}`, sb.ErrArgument},
		{`{"from":"second","n":2,"action":"shoot","cells":["A1"]}`, sb.ErrWrongAction},
		{`{"from":"second","n":2,"action":"forfeit","why":"` + strings.Repeat("x", 201) + `"}`, sb.ErrLimit},
	} {
		var m sb.Message
		if err := json.Unmarshal([]byte(c.text), &m); err != nil {
			t.Fatal(err)
		}
		if _, _, err := side.Receive(m); !errors.Is(err, c.want) {
			t.Errorf("%s gives %v, want %v", c.text, err, c.want)
		}
	}
	for _, m := range []sb.Move{firstShoots("C3"), {Player: sb.Second, Action: sb.Resign}} {
		if _, _, err := side.Play(m); !errors.Is(err, sb.ErrNotYourTurn) {
			t.Errorf("%v gives %v, want %v", m, err, sb.ErrNotYourTurn)
		}
	}
	if !bytes.Equal(savedSide(side), before) {
		t.Error("a refusal changed the side")
	}
}

func TestSide_ForfeitsIfItDeniesEveryHit(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Width: 2, Height: 1, Fleet: sb.Ships(1)}))
	board := sb.NewBoard(v)
	if err := board.Place("", cells("A1")...); err != nil {
		t.Fatal(err)
	}
	side := sb.Must(sb.NewSide(board, sb.First))
	miss := func(n int, at string) sb.Message {
		answers := []sb.Shot{{At: cell(at), Result: sb.Miss}}
		return sb.Message{From: sb.Second, N: n, Action: sb.Answer, Answers: answers}
	}
	errOf := func(_ []sb.Message, _ sb.Report, err error) error { return err }
	err := errors.Join(
		errOf(side.Play(firstShoots("A1"))),
		errOf(side.Receive(miss(1, "A1"))),
		errOf(side.Receive(sb.Message{From: sb.Second, N: 2, Action: sb.Shoot, Cells: cells("B1")})),
		errOf(side.Play(firstShoots("B1"))),
		errOf(side.Receive(miss(3, "B1"))),
	)
	want := sb.Outcome{Winner: sb.First, Reason: sb.Forfeited, Why: sb.FalseAnswer}
	if got, _ := side.Outcome(); err != nil || got != want {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

// FuzzSideReceive plays against an opponent whose every word comes from the
// input. Words are mostly of the kind awaited, so that lies get deep into a game.
func FuzzSideReceive(f *testing.F) {
	var variants []*sb.Variant
	for i := range 48 {
		generator := seabattletest.Variants()
		if i >= 24 {
			generator = seabattletest.DesignerVariants()
		}
		variants = append(variants, generator.Example(i))
		noise, rng := make([]byte, 600), testutil.Rand(uint64(i))
		for j := range noise {
			noise[j] = byte(rng.Uint32())
		}

		const miss = `{"from":"second","n":1,"action":"answer","answers":[{"at":"A1","result":"miss"}]}`
		f.Add(uint8(i), noise, []byte(miss))
	}
	f.Fuzz(func(t *testing.T, which uint8, words, raw []byte) {
		v := variants[int(which)%len(variants)]
		rng := testutil.Rand(uint64(which))
		side := sb.Must(sb.NewSide(sb.Must(sb.RandomBoard(v, rng)), sb.First))
		next := func(n int) (value int) {
			if len(words) > 0 {
				value, words = int(words[0])%n, words[1:]
			}
			return value
		}
		cells := func(n int) (cells []sb.Coord) {
			for range n {
				cells = append(cells, sb.Coord{Col: next(v.Width()), Row: next(v.Height())})
			}
			return cells
		}
		var asked []sb.Coord
		heard := 0
		hear := func(m sb.Message) {
			before := side.View()
			if _, _, err := side.Receive(m); err == nil {
				heard++
			} else if !side.View().Equal(before) {
				t.Fatalf("%+v was refused, and changed the side", m)
			}
		}
		for turn := side.Turn(); len(words) > 0 && turn.Player != sb.Nobody; turn = side.Turn() {
			if turn.Player == sb.First {
				move := sb.Must(side.View().RandomMove(rng))
				if _, _, err := side.Play(move); err != nil {
					t.Fatalf("lies left the side unable to play %v: %v", move, err)
				}
				asked = move.Cells
				continue
			}
			m := sb.Message{From: sb.Second, N: heard + 1, Action: turn.Action}
			switch turn.Action {
			case sb.Relocate:
				m.Voided = cells(next(2))
			case sb.Answer:
				if next(8) == 0 { // return fire, perhaps
					asked = append(asked[:next(len(asked)+1)], cells(next(2))...)
				}
				for _, at := range asked {
					shot := sb.Shot{At: at, Result: sb.Result(1 + max(0, next(6)-2))}
					if fleet := v.Fleet(); shot.Result != sb.Miss && next(2) == 0 {
						shot.Class = fleet[next(len(fleet))].Name
					}
					if shot.Result == sb.Sunk && v.Answers() == sb.ShowSunk {
						shot.Wreck = append(cells(next(3)), at)
					}
					m.Answers = append(m.Answers, shot)
				}
			default:
				m.Cells = cells(turn.CellCount())
			}
			hear(m)
		}
		if m := new(sb.Message); json.Unmarshal(raw, m) == nil {
			hear(*m)
		}
		view := side.View()
		var decoded sb.View
		if err := json.Unmarshal(sb.Must(json.Marshal(view)), &decoded); err != nil || !decoded.Equal(view) {
			t.Fatalf("the view does not go through JSON: %v", err)
		}
		if loaded, err := sb.LoadSide(bytes.NewReader(savedSide(side)), v); err != nil || !loaded.Equal(side) {
			t.Fatalf("the side does not load as it was saved: %v", err)
		}
	})
}

func TestSide_TheFirstTooForfeitsIfItDeniesEveryHit(t *testing.T) {
	// One shot for the first player, then the whole grid for the second.
	v := variant(sb.Rules{Width: 2, Height: 1, Fleet: sb.Ships(1), Turns: laterTurn{Player: int(sb.Second), Shots: 2}})
	side := sb.Must(sb.NewSide(board(v, "A1"), sb.Second))
	_, _, err := side.Receive(sb.Message{From: sb.First, N: 1, Action: sb.Shoot, Cells: cells("B1")})
	testutil.Refused(t, err, nil)
	_, _, err = side.Play(side.Turn().Move(cells("A1 B1")...))
	testutil.Refused(t, err, nil)
	misses := []sb.Shot{{At: cell("A1"), Result: sb.Miss}, {At: cell("B1"), Result: sb.Miss}}
	_, _, err = side.Receive(sb.Message{From: sb.First, N: 2, Action: sb.Answer, Answers: misses})
	testutil.Refused(t, err, nil)
	got, _ := side.Outcome()
	testutil.Same(t, "outcome", got, sb.Outcome{Winner: sb.Second, Reason: sb.Forfeited, Why: sb.FalseAnswer})
}

func TestSide_Receive_RefusesToStrandAShip(t *testing.T) {
	v := variant(sb.Rules{Turns: sb.Salvo{Shots: 3}})
	side := sb.Must(sb.NewSide(board(v, classicPieces), sb.First))
	_, _, err := side.Play(firstShoots("A1 A2 B1"))
	testutil.Refused(t, err, nil)
	answers := []sb.Shot{
		{At: cell("A1"), Result: sb.Hit},
		{At: cell("A2"), Result: sb.Miss},
		{At: cell("B1"), Result: sb.Miss},
	}
	_, _, err = side.Receive(sb.Message{From: sb.Second, N: 1, Action: sb.Answer, Answers: answers})
	testutil.Refused(t, err, sb.ErrContradiction, `B1 cannot be "miss"`, "A1")
}

// Each side plays and quits when it likes, and messages arrive in order but late.
func TestSide_BothNameOneOutcomeWhateverCrosses(t *testing.T) {
	crossings := 0
	rapid.Check(t, func(t *rapid.T) {
		pair, rng := drawSidePair(t)
		s := newScript(pair.referee.Variant(), rng.Uint64())
		pair = newSidePair(s.first, s.second)
		for _, m := range s.moves[:max(0, len(s.moves)-1)] {
			pair.play(t, m)
		}
		wire := map[sb.Player][]sb.Message{}
		play := func(m sb.Move) {
			send, _, _ := pair.sides[m.Player].Play(m) // it is refused if this side has ended
			wire[m.Player] = append(wire[m.Player], send...)
		}
		for _, m := range s.moves[max(0, len(s.moves)-1):] {
			play(m)
		}
		for len(wire[sb.First])+len(wire[sb.Second]) > 0 {
			switch p := sb.Player(1 + rng.IntN(2)); {
			case rng.IntN(3) == 0:
				play(sb.Move{Player: p, Action: sb.Resign + sb.Action(rng.IntN(2))})
			case len(wire[p]) > 0:
				_, wasOver := pair.sides[p.Opponent()].Outcome()
				send, _, err := pair.sides[p.Opponent()].Receive(wire[p][0])
				wire[p] = wire[p][1:]
				wire[p.Opponent()] = append(wire[p.Opponent()], send...)
				if wasOver && err == nil {
					crossings++
				}
			}
		}
		first, _ := pair.sides[sb.First].Outcome()
		second, _ := pair.sides[sb.Second].Outcome()
		testutil.Same(t, "outcome", first, second)
		for _, side := range pair.sides {
			testutil.Same(t, "loaded side", reloaded(side), side)
			testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(side.View())), new(sb.View)), nil)
		}
	})
	if crossings == 0 {
		t.Error("no message crossed the end")
	}
}

func TestSide_Receive_AResignationThatCrossesTheWinningShotStands(t *testing.T) {
	b := board(variant(sb.Rules{Fleet: sb.Ships(1)}), "A1")
	pair := newSidePair(b, b)
	first, second := pair.sides[sb.First], pair.sides[sb.Second]
	shot, _, _ := first.Play(firstShoots("A1"))
	resignation, _, _ := first.Play(sb.Move{Player: sb.First, Action: sb.Resign})
	_, won, _ := second.Receive(shot[0])
	_, resigned, err := second.Receive(resignation[0])
	testutil.Refused(t, err, nil)
	testutil.Same(t, "the first report", won.String(), `first fired A1 sunk "torpedo boat"; first wins: fleet-sunk`)
	testutil.Same(t, "the second report", resigned.String(), "second wins: resigned")
	testutil.Same(t, "what both tell", second.View().Spectator(), first.View().Spectator())
	_, _, err = second.Receive(sb.Message{From: sb.First, N: 3, Action: sb.Forfeit})
	testutil.Refused(t, err, sb.ErrGameOver)
}

func TestSide_Receive_TakesTrueAnswersOfABlindSalvo(t *testing.T) {
	v := variant(sb.Rules{
		Width: 5, Height: 5, Spacing: sb.MayTouch, Turns: sb.Salvo{Shots: 3}, Answering: sb.BlindSalvo{},
		Fleet: with(sb.Ships(2, 1, 1), submarine), SecondFleet: sb.Ships(3, 2, 1), Land: cells("C3"),
	})
	for seed := range uint64(60) {
		randomSidePair(v, testutil.Rand(seed)).playOn(t, sideWholeGame, testutil.Rand(seed))
	}
}

func TestSide_Receive_RefusesAShotWhileAnAnswerIsOwed(t *testing.T) {
	side := smallSidePair().sides[sb.First]
	_, _, err := side.Play(firstShoots("D3"))
	testutil.Refused(t, err, nil)
	_, _, err = side.Receive(sb.Message{From: sb.Second, N: 1, Action: sb.Shoot, Cells: cells("A1")})
	testutil.Refused(t, err, sb.ErrWrongAction, "shots await their answers")
}

func TestSide_Receive_RefusesAFlightThatVoidsWhatWasNotDisclosed(t *testing.T) {
	b := board(variant(sb.Rules{Fleet: sb.Fleet{dutchman}}), "A1-C1")
	pair := newSidePair(b, b)
	pair.play(t, firstShoots("A1"))
	flight := sb.Message{From: sb.Second, N: 2, Action: sb.Relocate, Voided: cells("E5")}
	_, _, err := pair.sides[sb.First].Receive(flight)
	testutil.Refused(t, err, sb.ErrContradiction, "E5")
}
