package render_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/seabattletest"
)

func TestWording_Sentences(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Scheme: sb.Cyrillic}))
	type saying = func(render.Wording) string
	event := func(e sb.Event) saying { return func(w render.Wording) string { return w.Event(e) } }
	turn := func(t sb.Turn) saying { return func(w render.Wording) string { return w.Turn(t) } }
	outcome := func(o sb.Outcome) saying { return event(sb.Event{Kind: sb.Ended, Outcome: o}) }
	square := func(c sb.Cell) saying { return func(w render.Wording) string { return w.Cell(c) } }
	const me, them, dutchman = sb.Second, sb.First, "flying dutchman"
	for _, test := range []struct {
		say              saying
		english, russian string
	}{
		{event(sb.Event{Kind: sb.Fired, Player: them,
			Shot: sb.Shot{At: cell("B3"), Result: sb.Triggered, Class: "mine"}}),
			"The opponent fires at Б3: mine.", "Соперник стреляет: Б3 — мина."},
		{event(sb.Event{Kind: sb.FiredBack, Player: me, Cause: "submarine",
			Shot: sb.Shot{At: cell("B3"), Result: sb.Hit}}),
			"Your submarine fires back at Б3: hit.", "Вы отвечаете выстрелом (подлодка): Б3 — ранил."},
		{event(sb.Event{Kind: sb.Disclosed, Player: me, Disclosure: sb.Disclosure{At: cell("B3"), Of: sb.MineCell}}),
			"You disclose a mine at Б3.", "Вы выдаёте мину: Б3."},
		{event(sb.Event{Kind: sb.Flew, Player: them, Flight: sb.Flight{Class: dutchman, Voided: cells("B3")}}),
			"The opponent may have moved the Flying Dutchman. What was disclosed at Б3 no longer holds.",
			"Соперник, возможно, переставляет корабль (Летучий голландец). Выданное раньше (Б3) больше не в счёт."},
		{event(sb.Event{Kind: sb.Flew, Player: me, Flight: sb.Flight{Class: dutchman, To: cells("B3", "C4")}}),
			"The Flying Dutchman moves to Б3 В4.", "Летучий голландец переходит на Б3 В4."},
		// In a report, a player's own flight looks just like a stay.
		{event(sb.Event{Kind: sb.Flew, Player: me, Flight: sb.Flight{Class: dutchman}}),
			"Your Flying Dutchman has had its chance to move.", "Вы решили, где стоять кораблю (Летучий голландец)."},
		{event(sb.Event{Kind: sb.MissedTurn, Player: me}), "You miss a turn.", "Вы пропускаете ход."},
		{event(sb.Event{}), "", ""},

		{turn(sb.Turn{Player: me, Action: sb.Shoot, Shots: 1}), "Your shot.", "Ваш выстрел."},
		{turn(sb.Turn{Player: me, Action: sb.Shoot, Shots: 2}), "Fire a salvo of 2 shots.", "Ваш залп: 2 выстрела."},
		{turn(sb.Turn{Player: them, Action: sb.Disclose, Secret: sb.MineCell}),
			"The opponent must disclose a mine.", "Соперник выбирает, какую мину выдать."},
		{turn(sb.Turn{Player: me, Action: sb.Relocate, Class: dutchman, Decks: 1}),
			"Move your Flying Dutchman (1 deck left), or stay.",
			"Переставьте корабль (Летучий голландец, 1 палуба) или оставьте на месте."},
		{turn(sb.Turn{Player: them, Action: sb.Answer}), "The opponent is to answer.", "Соперник отвечает на выстрел."},
		{turn(sb.Turn{}), "The game is over.", "Игра окончена."},

		{outcome(sb.Outcome{Winner: me, Reason: sb.FleetSunk}),
			"The opponent has no ships left. You win!", "Соперник теряет последний корабль. Вы победили!"},
		{outcome(sb.Outcome{Reason: sb.FleetSunk}), "Both fleets are sunk. It is a draw.",
			"Оба флота потоплены. Ничья."},
		{outcome(sb.Outcome{Winner: them, Reason: sb.Resigned}), "You resign. The opponent wins.",
			"Вы сдались. Соперник побеждает."},
		{outcome(sb.Outcome{Winner: me, Reason: sb.Forfeited, Why: sb.Peeking}),
			"The opponent forfeits the game. Reason: peeking. You win!",
			"Соперник получает поражение за нарушение. Причина: подглядывание. Вы победили!"},
		{outcome(sb.Outcome{Reason: sb.Void, Why: "{player}."}), "The game is void. Reason: {player}.",
			"Партия не засчитана. Причина: {player}."},
		{outcome(sb.Outcome{}), "", ""},

		{square(sb.Cell{}), "not fired at", "не стреляли"},
		{square(sb.Cell{Mark: sb.Wounded, Class: "cruiser"}), "hit (cruiser)", "ранен (крейсер)"},
		{square(sb.Cell{Mark: sb.Wrecked, Class: "cruiser"}), "cruiser, sunk", "крейсер (на дне)"},
		{square(sb.Cell{Mark: sb.Intact, Role: sb.Mine, Disclosed: true}), "mine, disclosed", "мина (клетка выдана)"},
	} {
		for l, want := range map[render.Language]string{render.English: test.english, render.Russian: test.russian} {
			if got := test.say(render.Wording{Language: l, Variant: v, Reader: me}); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestWording_NamesPlayersToASpectator(t *testing.T) {
	w := render.Wording{Names: map[sb.Player]string{sb.Second: "blue\x1b[2J"}}
	got := w.Outcome(sb.Outcome{Winner: sb.Second, Reason: sb.Resigned})
	if want := "The first player resigns. blue\ufffd[2J wins."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// unfinished matches a sentence in which a placeholder stayed, or was left empty.
var unfinished = regexp.MustCompile(`^$|[{}|]|  | [.,:]|\(\)|^ `)

func TestEveryGameCanBeTold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.OneOf(seabattletest.Variants(), seabattletest.CustomVariants()).Draw(t, "variant")
		game := seabattletest.Games(v).Draw(t, "game")
		view := game.View(sb.Player(rapid.IntRange(0, 2).Draw(t, "reader")))
		w := rapid.SampledFrom(render.Languages()).Draw(t, "language").For(view)
		said := []string{w.Turn(view.Turn())}
		for e := range view.Events() {
			said = append(said, w.Event(e))
			if e.Shot.Result == 0 {
				continue
			}
			got, err := w.ParseAnswer(e.Shot.At, w.Answer(e.Shot))
			if err != nil || got.At != e.Shot.At || got.Result != e.Shot.Result || got.Class != e.Shot.Class {
				t.Fatalf("%v is said as %q, and read back as %v, %v", e.Shot, w.Answer(e.Shot), got, err)
			}
		}
		for _, row := range view.Grid(sb.First) {
			for _, c := range row {
				said = append(said, w.Cell(c))
			}
		}
		for _, text := range said {
			if unfinished.MatchString(text) {
				t.Fatalf("%q is unfinished, in\n%s", text, strings.Join(said, "\n"))
			}
		}
	})
}

func TestPlain_CleansAName(t *testing.T) {
	if got, want := render.Plain("Ann\n\x1b[2J<b>"), "Ann \ufffd[2J<b>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestZeroWordingReadsWithoutAVariant(t *testing.T) {
	var w render.Wording
	testutil.Same(t, "a move", sb.Must(w.ParseMove(firstToShoot, "B3")), firstToShoot.Move(cell("B3")))
	readings, _, err := w.ParseReadings([]sb.Question{{}}, "two")
	testutil.Same(t, fmt.Sprint("a reading, ", err), readings, []sb.Reading{{Count: 2}})
	testutil.Refused(t, testutil.ErrorOf(w.ParseBoard("A1")), sb.ErrArgument)
	testutil.Refused(t, testutil.ErrorOf(w.WithScheme(sb.Greek)), sb.ErrArgument)
}

func TestWording_WithSchemeNeedsEnoughLetters(t *testing.T) {
	w, err := render.Wording{Variant: sb.MustPreset("carrier")}.WithScheme(sb.Respublika)
	if err == nil || w.FormatCells(cell("B3")) != "B3" {
		t.Errorf("got %v, and cells such as %s", err, w.FormatCells(cell("B3")))
	}
}

func TestWording_ParseBoardReadsTheReadersFleet(t *testing.T) {
	w := wordingOf(render.Greek, "handicap", sb.Greek)
	for w.Reader = sb.First; w.Reader <= sb.Second; w.Reader++ {
		board, err := w.ParseBoard("θωρηκτό Α1 κάτω")
		testutil.Refused(t, err, sb.ErrIncomplete)
		testutil.Same(t, "the board", board.String(), "battleship: Α1-Α4\n")
		testutil.Same(t, "the fleet", board.Variant().Fleet(), w.Variant.For(w.Reader).Fleet())
	}
}
