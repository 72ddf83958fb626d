package room_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
	"github.com/seabattle/seabattle/seabattletest"
)

// randomBot plays any legal move, abilities included.
type randomBot struct{ rng *rand.Rand }

func (b randomBot) Place(_ context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	return seabattle.RandomBoard(v, b.rng)
}

func (b randomBot) Move(_ context.Context, view seabattle.View) (seabattle.Move, error) {
	return view.RandomMove(b.rng)
}

// playAgainstBot plays Ann's game to its end, one move a second, and checks her clock and the saves.
func playAgainstBot(t testutil.T, r *room.Room, rng *rand.Rand) {
	req := ann
	req.Now = r.Updated()
	req.Rand = rng
	ok(t, r.PlaceRandom(req), testutil.ErrorOf(r.PlayBot(context.Background(), randomBot{rng}, req.Now)), r.Ready(req))
	timeLeft := time.Hour
	for r.Phase() == room.Playing {
		if rng.IntN(25) == 0 {
			checkSaveAndScreen(t, r)
		}
		req.Now = req.Now.Add(time.Second)
		if r.AwaitsBot() {
			ok(t, testutil.ErrorOf(r.PlayBot(context.Background(), randomBot{rng}, req.Now)))
			continue
		}
		ok(t, randomMove(r, req))
		timeLeft -= time.Second
	}
	checkSaveAndScreen(t, r)
	s := seenBy(r, req)
	outcome, _ := seabattle.Must(r.FinishedGame()).Outcome()
	testutil.Same(t, "winner", r.Player(s.Result.Winner), outcome.Winner)
	testutil.Same(t, "Ann's time", s.Sides[0].TimeLeft, timeLeft)
}

func checkSaveAndScreen(t testutil.T, r *room.Room) {
	loaded, err := room.Load(strings.NewReader(saved(t, r)), r.Variant())
	ok(t, err)
	testutil.Same(t, "the loaded room", saved(t, loaded), saved(t, r))
	s := seenBy(loaded, ann)
	screen := s.Screen()
	for i, side := range s.Sides {
		testutil.Same(t, "supply", screen.Sides[i].Supply, s.View.Supply(side.Player))
		testutil.Same(t, "abilities", len(screen.Sides[i].Abilities), len(s.View.Abilities(side.Player)))
	}
	if screen.Status == "" || strings.Contains(screen.Status, "{") {
		t.Fatalf("the status is %q", screen.Status)
	}
}

func playBothSeats(t testutil.T, v *seabattle.Variant, rng *rand.Rand) {
	config := room.Config{Variant: v, Bot: "random", First: room.Host, Clocks: room.Clocks{Game: time.Hour}}
	r := seabattle.Must(room.New(ann, config))
	playAgainstBot(t, r, rng)
	ok(t, r.Offer(ann, room.Rematch))
	testutil.Same(t, "Ann in the rematch", r.Player(room.Host), seabattle.Second)
	playAgainstBot(t, r, rng)
}

func TestRoom_PlaysAnyDesignersRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		small := func(v *seabattle.Variant) bool { return v.Width()*v.Height() <= 49 }
		v := seabattletest.DesignerVariants().Filter(small).Draw(t, "variant")
		playBothSeats(t, v, testutil.Rand(rapid.Uint64().Draw(t, "seed")))
	})
}

func TestRoom_PlaysEveryRulesFile(t *testing.T) {
	for name, text := range testutil.RulesFiles(t, "../examples/rules") {
		t.Run(name, func(t *testing.T) {
			playBothSeats(t, seabattle.Must(seabattle.LoadVariant(strings.NewReader(text))), testutil.Rand(1))
		})
	}
}

// sailing is a game under the tiny rules with a supply, points, chosen cells and a ship that may move.
func sailing(t testutil.T, clocks room.Clocks) *room.Room {
	rules := tiny.Rules()
	rules.Supply = seabattle.Supply{Start: 20, Shot: 1}
	rules.Scoring = seabattle.Points{Hit: 10}
	rules.Abilities = []seabattle.Ability{
		{Name: "barrage", MinCells: 2, Cells: 3, Stock: 1, Cost: 1, CellCost: 2, Rule: seabattle.NamedCells{}},
		{Name: "sail", Stock: 1, Rule: seabattle.MoveShip{}},
	}
	v := seabattle.Must(seabattle.NewVariant(rules))
	r := seabattle.Must(room.New(ann, room.Config{Variant: v, Name: "Ann", First: room.Host, Clocks: clocks}))
	ok(t, r.Join(bob, "Bob"))
	place(t, r, ann)
	place(t, r, bob)
	return r
}

func TestSnapshot_Screen_HasSupplyScoresAndCosts(t *testing.T) {
	r := sailing(t, room.Clocks{})
	ok(t, fire(r, ann, "A1"))
	s := seenBy(r, bob).Screen()
	testutil.Same(t, "supplies", []int{s.Sides[0].Supply, s.Sides[1].Supply}, []int{20, 19})
	testutil.Same(t, "scores", []int{s.Sides[0].Score, s.Sides[1].Score}, []int{0, 10})
	testutil.Same(t, "score line", s.ScoreLine, "Score: you 0, Ann 10. Supply: you 20, Ann 19.")
	testutil.Same(t, "the first rule", s.RulesInWords[0], "Each player's supply starts at 20. A shot costs 1.")
	a := s.Sides[0].Abilities[0]
	testutil.Same(t, "barrage", []int{a.MinCells, a.CellCount, a.Cost, a.CellCost}, []int{2, 3, 1, 2})

	r = playing(t, room.Clocks{})
	ok(t, fire(r, ann, "A1"))
	testutil.Same(t, "score where none is kept", seenBy(r, ann).Screen().Sides[0].Score, 0)
}

func TestRoom_AShipsMoveHasItsOwnClockAndStaysHidden(t *testing.T) {
	var seenByOthers []string
	for _, move := range [][]seabattle.Coord{nil, cells("D4 D3"), cells("A1 A3 A4")} {
		r := sailing(t, room.Clocks{Move: time.Minute})
		ok(t, testutil.ErrorOf(r.Play(after(ann, 50*time.Second), seenBy(r, ann).View.Turn().Use("sail"))))
		s := seenBy(r, ann)
		testutil.Same(t, "deadline", s.Sides[0].Deadline, noon.Add(110*time.Second))
		task := &room.ScreenTask{Action: seabattle.Relocate, Seq: 2, MovesAnyShip: true}
		testutil.Same(t, "task", s.Screen().Task, task)
		ok(t, testutil.ErrorOf(r.Play(ann, s.View.Turn().Move(move...))))
		seenByOthers = append(seenByOthers, snapshotJSON(t, r, bob)+snapshotJSON(t, r, eve))
		testutil.Same(t, "what the others see", seenByOthers[len(seenByOthers)-1], seenByOthers[0])
	}
}

func TestSnapshot_Screen_ShowsTheSecondPlayerTheAbilitiesOfTheFirst(t *testing.T) {
	rules := tiny.Rules()
	rules.SecondFleet = seabattle.Ships(3)
	rules.Abilities = []seabattle.Ability{{Name: "sail", Stock: 1, Needs: "destroyer", Rule: seabattle.MoveShip{}}}
	v := seabattle.Must(seabattle.NewVariant(rules))
	r := seabattle.Must(room.New(ann, room.Config{Variant: v, First: room.Host}))
	ok(t, r.Join(bob, "Bob"), r.PlaceRandom(ann), r.Ready(ann), r.PlaceRandom(bob), r.Ready(bob))
	s := seenBy(r, bob).Screen()
	testutil.Same(t, "abilities", []int{len(s.Sides[0].Abilities), len(s.Sides[1].Abilities)}, []int{0, 1})
	testutil.Same(t, "rules", s.RulesInWords, seenBy(r, ann).Screen().RulesInWords)
}
