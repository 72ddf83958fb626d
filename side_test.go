package seabattle_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestSide_EqualsTheGameInEveryPreset(t *testing.T) {
	for _, v := range sb.Presets() {
		t.Run(v.Name(), func(t *testing.T) {
			rng := testutil.Rand(1)
			pair := randomSidePair(v, rng)
			pair.playOn(t, sideWholeGame, rng)
			want, _ := pair.referee.Outcome()
			for player, side := range pair.sides {
				if got, over := side.Outcome(); !over || got != want {
					t.Errorf("%v has %v, want %v", player, got, want)
				}
			}
		})
	}
}

func TestSide_EqualsTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pair, rng := drawSidePair(t)
		pair.playOn(t, rapid.SampledFrom([]int{sideWholeGame, sideWholeGame, 0, 7}).Draw(t, "moves"), rng)
		if _, over := pair.referee.Outcome(); !over {
			pair.play(t, rapid.SampledFrom([]sb.Move{
				{Player: sb.First, Action: sb.Resign},
				{Player: sb.Second, Action: sb.Forfeit, Why: sb.Peeking},
			}).Draw(t, "quit"))
		}
		if diff := cmp.Diff(pair.sides[sb.First].Messages(), pair.sides[sb.Second].Messages()); diff != "" {
			t.Fatalf("the transcripts differ:\n%s", diff)
		}
	})
}

func TestSide_DyingShotTakesThreeMessages(t *testing.T) {
	pair := smallSidePair()
	pair.play(t, firstShoots("B2"))
	const want = `[{"from":"first","n":1,"action":"shoot","cells":["B2"]},` +
		`{"from":"second","n":1,"action":"answer",` +
		`"answers":[{"at":"B2","result":"sunk","class":"submarine","wreck":["B2"]}]},` +
		`{"from":"first","n":2,"action":"answer","answers":[{"at":"B2","result":"miss"}]}]`
	if got := string(sb.Must(json.Marshal(pair.sides[sb.First].Messages()))); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestSide_Play_ResignationDropsTheOpenMove(t *testing.T) {
	pair := smallSidePair()
	first, second := pair.sides[sb.First], pair.sides[sb.Second]
	shot, _, _ := first.Play(firstShoots("B2"))
	answer, _, _ := second.Receive(shot[0]) // and awaits the answer to its dying shot
	resign := sb.Move{Player: sb.First, Action: sb.Resign}
	resignation, _, err := first.Play(resign)
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := first.Receive(answer[0]); !errors.Is(err, sb.ErrGameOver) {
		t.Errorf("the answer that crossed gives %v, want %v", err, sb.ErrGameOver)
	}
	if _, _, err := second.Receive(resignation[0]); err != nil {
		t.Fatal(err)
	}
	sb.Must(pair.referee.Play(resign))
	for player, side := range pair.sides {
		testutil.Same(t, "view", side.View(), pair.referee.View(player))
		testutil.Same(t, "loaded side", reloaded(side), side)
	}
}

func TestSide_SharesNothingWithItsCaller(t *testing.T) {
	pair := smallSidePair()
	pair.play(t, firstShoots("B2"))
	side, move := pair.sides[sb.First], firstShoots("C3")
	send, _, _ := side.Play(move)
	before := savedSide(side)
	move.Cells[0].Row++
	send[0].Cells[0].Col++
	side.Messages()[1].Answers[0].Wreck[0].Col++
	if !bytes.Equal(savedSide(side), before) {
		t.Error("changing a move or a message changed the side")
	}
}

func TestSide_KeepsItsSecrets(t *testing.T) {
	side := smallSidePair().sides[sb.First]
	want := fmt.Sprint(side)
	for _, verb := range []string{"%+v", "%#v", "%d"} {
		if got := fmt.Sprintf(verb, *side); got != want || strings.Contains(got, "D4") {
			t.Errorf("%s prints %q", verb, got)
		}
	}
	testutil.Refused(t, testutil.ErrorOf(json.Marshal(side)), sb.ErrArgument, "Save")
	rng := testutil.Rand(1)
	pair := randomSidePair(sb.Must(sb.FlyingDutchman(5)), rng)
	pair.playOn(t, sideWholeGame, rng)
	isNoFlight := func(m sb.Message) bool { return m.Action != sb.Relocate }
	flights := slices.DeleteFunc(pair.sides[sb.First].Messages(), isNoFlight)
	if len(flights) == 0 || slices.ContainsFunc(flights, func(m sb.Message) bool { return m.Cells != nil }) {
		t.Errorf("want flights that do not say where, got %+v", flights)
	}
}

func TestSide_NilAndZero(t *testing.T) {
	for _, side := range []*sb.Side{nil, {}} {
		_, _, playErr := side.Play(sb.Move{})
		_, _, receiveErr := side.Receive(sb.Message{})
		for _, err := range []error{playErr, receiveErr, side.Save(new(bytes.Buffer))} {
			if !errors.Is(err, sb.ErrArgument) {
				t.Errorf("got %v, want %v", err, sb.ErrArgument)
			}
		}
		_, over := side.Outcome()
		testutil.Same(t, "over", over, false)
		testutil.Same(t, "turn", side.Turn(), sb.Turn{})
		testutil.Same(t, "allowed cells", side.View().Allowed(), nil)
		testutil.Same(t, "messages", side.Messages(), nil)
		testutil.Same(t, "equal to nil", side.Equal(nil), true)
	}
	_, noBoard := sb.NewSide(nil, sb.First)
	_, noSeat := sb.NewSide(sb.Must(sb.RandomBoard(sb.Classic(), testutil.Rand(1))), sb.Nobody)
	_, noFleet := sb.NewSide(sb.NewBoard(sb.Classic()), sb.First)
	testutil.Refused(t, noBoard, sb.ErrArgument)
	testutil.Refused(t, noSeat, sb.ErrArgument)
	testutil.Refused(t, noFleet, sb.ErrIncomplete)
}

func TestSide_Note_TakesBareAnswersOneAtATime(t *testing.T) {
	v := variant(sb.Rules{
		Fleet:     with(sb.Ships(2, 1), mines(1)),
		Turns:     sb.Salvo{Shots: 3},
		Answering: sb.BlindSalvo{},
		Abilities: []sb.Ability{torpedo},
	})
	side := sb.Must(sb.NewSide(board(v, "A1-B1, F6, mine:J10"), sb.First))
	ok := func(_ []sb.Message, _ sb.Report, err error) {
		t.Helper()
		testutil.Refused(t, err, nil)
	}
	awaits := func(want sb.Prompt) {
		t.Helper()
		got, _ := side.Prompt()
		testutil.Same(t, "awaited", got, want)
	}
	ok(side.Play(firstShoots("A1 C3 E5")))
	awaits(sb.Prompt{Kind: sb.Fired, At: cell("A1"), Withhold: true})
	_, _, err := side.Note(sb.Shot{At: cell("A1"), Result: sb.Miss})
	testutil.Refused(t, err, sb.ErrArgument, "withhold")
	ok(side.Note(sb.Shot{At: cell("A1"), Result: sb.Withheld}))
	ok(side.Note(sb.Shot{At: cell("C3"), Result: sb.Withheld}))
	ok(side.Note(sb.Shot{At: cell("E5"), Result: sb.Triggered}))
	pending := `first fired A1 withheld; first fired C3 withheld; first fired E5 triggered "mine"`
	testutil.Same(t, "pending", side.Pending().String(), pending)
	salvo := cells("A1 C3 E5")
	awaits(sb.Prompt{
		Kind:     sb.Counted,
		Question: sb.Question{Cells: salvo, Class: "destroyer"},
		Later:    []sb.Question{{Cells: salvo, Class: "torpedo boat"}},
		Sinkings: true,
	})
	ok(side.NoteReading(0))
	ok(side.NoteReading(1))
	ok(side.NoteSinkings("torpedo boat"))
	testutil.Same(t, "awaited action", side.Turn().Action, sb.Disclose)
	testutil.Same(t, "ships left", side.View().ShipsLeft(sb.Second), 1)
	testutil.Same(t, "pending", side.Pending().String(), "")
	testutil.Same(t, "loaded side", reloaded(side), side)
}

func TestHousePresets_WorkThroughSidesSavesAndJSON(t *testing.T) {
	for _, v := range sb.HousePresets() {
		t.Run(v.Name(), func(t *testing.T) {
			rng := testutil.Rand(1)
			pair := randomSidePair(v, rng)
			pair.playOn(t, 12, rng)
			checkStoredForms(t, pair.referee)
			pair.playOn(t, sideWholeGame, rng)
			for _, side := range pair.sides {
				testutil.Same(t, "side", reloaded(side), side)
			}
		})
	}
}
