package render_test

import (
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

func bombedGame() *sb.Game { return playSaid(rulesOf("arsenal"), fiveShips, "bomb B8", "cross B3") }

func withMine(effect sb.Effect) *sb.Variant {
	fleet := append(sb.Ships(2, 1), sb.Class{Role: sb.Mine, Count: 1, Effect: effect})
	return sb.Must(sb.NewVariant(sb.Rules{Fleet: fleet}))
}

func TestWording_Latest(t *testing.T) {
	const mined = "A1-B1, A3, mine A5"
	for want, g := range map[string]*sb.Game{
		"": playSaid(sb.Classic(), classicBoard),

		"You fire at J1: miss. The opponent fires 3 shots: 2 hits (A7 C7), 1 miss (J1). " +
			"You lose 2 ships (2 × torpedo boat).": playSaid(sb.Classic(), classicBoard, "J1", "A7", "C7", "J1"),

		"You use the bomb at B8: 3 hits (submarine: A7 B7 C7), 2 hits (destroyer: A9 B9), 4 misses (A8 B8 C8 C9). " +
			"The opponent loses 2 ships (submarine, destroyer) and 3 abilities (strafe, torpedo, sonar). " +
			"The opponent uses the cross at B3: 3 hits (battleship: A3 B3 C3), 2 misses (B2 B4).": bombedGame(),

		"You fire 5 shots: 2 hits (carrier), 1 hit (cruiser).": playSaid(
			rulesOf("blind-salvo"), fiveShips, "A1 B1 A5 J1 J2"),

		"You fire at A5: mine. You disclose a ship at A1.": playSaid(withMine(nil), mined, "A5", "A1"),

		"You fire at A5: mine. You miss a turn. The opponent fires 2 shots: 2 misses (J1 J2).": playSaid(
			withMine(sb.MissTurn{}), mined, "A5", "J1", "J2"),

		"You fire 3 shots: 3 hits (A1 B1 A3). The opponent loses 2 ships (destroyer, torpedo boat). You win!": playSaid(
			withMine(nil), mined, "A1", "B1", "A3"),

		"You use the sail. You move the ship at A7 to J10.": playSaid(
			rulesOf("sailing-ships"), classicBoard, "sail", "A7 to J10"),

		"You fire at A1: hit (carrier). The opponent resigns. You win! Score: you 10, the opponent 0.": playSaid(
			rulesOf("most-points"), fiveShips, "A1", "I resign"),
	} {
		view := g.View(sb.First)
		testutil.Same(t, "the status", render.English.For(view).Latest(view), want)
	}
}

func TestWording_LatestHasPluralsInEveryLanguage(t *testing.T) {
	view := playSaid(sb.Classic(), classicBoard, "A1", "B1", "C1", "D1", "A7", "J1").View(sb.Nobody)
	for l, want := range map[render.Language]string{
		render.Russian: "Аня делает 6 выстрелов: 5 попаданий (A1 B1 C1 D1 A7), 1 промах (J1). " +
			"Второй игрок теряет 2 корабля (линкор, катер).",
		render.Greek: "Аня ρίχνει 6 βολές: 5 χτυπήματα (A1 B1 C1 D1 A7), 1 αστοχία (J1). " +
			"Ο δεύτερος παίκτης χάνει 2 πλοία (θωρηκτό, τορπιλάκατος).",
	} {
		w := l.For(view)
		w.Names = map[sb.Player]string{sb.First: "Аня"}
		testutil.Same(t, "the status", w.Latest(view), want)
	}
}

func TestWording_HistoryCountsReturnFireAsNobodysTurn(t *testing.T) {
	view := playSaid(rulesOf("submarine"), classicBoard+", submarine J10", "J10", "J1", "J2").View(sb.Second)
	testutil.Same(t, "the history", render.English.For(view).History(view), []render.TurnSummary{
		{
			Player: sb.First, FirstSeq: 1, LastSeq: 2, Cells: cells("J10", "J1"), OwnCells: cells("J10"),
			Text: "The opponent fires 2 shots: 1 hit (J10), 1 miss (J1). You lose the submarine. " +
				"Your submarine fires back at J10: sunk. The opponent loses the submarine.",
		},
		{Player: sb.Second, FirstSeq: 3, LastSeq: 3, Cells: cells("J2"), Text: "You fire at J2: miss."},
	})
}

func TestWording_SummaryCountsAnAnsweredHitOfABlindSalvoOnce(t *testing.T) {
	for totalOnly, want := range map[bool]string{
		false: "You fire 3 shots: 1 hit (submarine: A5), 1 hit (destroyer).",
		true:  "You fire 3 shots: 2 hits.",
	} {
		rules := rulesOf("blind-salvo").Rules()
		rules.Fleet = append(sb.Ships(2, 1), sb.Class{Role: sb.Submarine, Count: 1})
		rules.Answering = sb.BlindSalvo{TotalOnly: totalOnly}
		view := playSaid(sb.Must(sb.NewVariant(rules)), "A1-B1, A3, submarine A5", "A1 A5 J1").View(sb.First)
		got, _, _ := strings.Cut(render.English.For(view).Latest(view), " The opponent loses")
		testutil.Same(t, "the first sentence", got, want)
	}
}

func TestWording_SummarySaysThatALostAbilityLastsThroughTheRound(t *testing.T) {
	rules := rulesOf("arsenal").Rules()
	rules.Rounds = true
	view := playSaid(sb.Must(sb.NewVariant(rules)), fiveShips, "strafe A9-C9", "strafe A9-C9").View(sb.First)
	testutil.Same(t, "the status", render.English.For(view).Latest(view),
		"You use the strafe at A9 C9: 2 hits (destroyer: A9 B9), 1 miss (C9). "+
			"The opponent loses the destroyer and an ability (strafe, after this round). "+
			"The opponent uses the strafe at A9 C9: 2 hits (destroyer: A9 B9), 1 miss (C9). "+
			"You lose the destroyer and an ability (strafe).")
}

func TestWording_SummaryTellsAnUnpaidExtraShotFromAMissedTurn(t *testing.T) {
	slow := sb.Must(sb.NewVariant(sb.Rules{Supply: sb.Supply{Start: 1, PerTurn: 1, Shot: 2}}))
	view := playSaid(slow, classicBoard, "A1", "J1").View(sb.First)
	testutil.Same(t, "the status", render.English.For(view).Latest(view),
		"You fire at A1: hit. You cannot pay for another shot. You miss a turn. "+
			"The opponent fires at J1: miss. The opponent misses a turn.")
}

func TestWording_ErrorSaysWhyATurnHasNoShots(t *testing.T) {
	poor := sb.Must(sb.NewVariant(sb.Rules{
		Supply:    sb.Supply{Start: 1, Shot: 2},
		Abilities: []sb.Ability{{Name: "pass", Stock: 1, Rule: sb.Pass{}}},
	}))
	_, err := playSaid(poor, classicBoard).Fire(sb.First, cells("A1")...)
	testutil.Same(t, "the refusal", render.Wording{Variant: poor}.Error(err), "A shot costs 2, and you have 1.")
}

func TestWording_SummariesOfNothingAreEmpty(t *testing.T) {
	var w render.Wording
	var view sb.View
	testutil.Same(t, "texts", w.Summary(view, nil)+w.Latest(view)+w.ScoreLine(view), "")
	testutil.Same(t, "lines", len(w.History(view))+len(w.Remaining(view, sb.First))+len(w.Language.Rules(nil)), 0)
}
