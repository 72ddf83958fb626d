package render_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/seabattletest"
)

var seats = []sb.Player{sb.First, sb.Second}

// drawAnyGame draws a game of any rules, and often a long one of a preset.
func drawAnyGame(t *rapid.T) *sb.Game {
	if rapid.IntRange(0, 4).Draw(t, "kind") == 0 {
		v := rulesOf(rapid.SampledFrom([]string{"arsenal", "blind-salvo", "contest"}).Draw(t, "rules"))
		return randomGame(v, rapid.Uint64().Draw(t, "seed"), 150)
	}
	variants := rapid.OneOf(seabattletest.Variants(), seabattletest.HouseVariants(), seabattletest.DesignerVariants())
	return seabattletest.Games(variants.Draw(t, "variant")).Draw(t, "game")
}

func drawWording(t *rapid.T, g *sb.Game) render.Wording {
	reader := rapid.SampledFrom([]sb.Player{sb.Nobody, sb.First, sb.Second}).Draw(t, "reader")
	return rapid.SampledFrom(render.Languages()).Draw(t, "language").For(g.View(reader))
}

// A fact must be in one sentence of a summary, with all of its words.
type fact []string

func (f fact) isIn(summary string) bool {
	return slices.ContainsFunc(strings.SplitAfter(summary, ". "), func(sentence string) bool {
		return !slices.ContainsFunc(f, func(words string) bool { return !strings.Contains(sentence, words) })
	})
}

// startOf is the fixed start of a sentence about a player.
func startOf(w render.Wording, p sb.Player, key string) string {
	if p == w.Reader {
		key += ".you"
	}
	start, _, _ := strings.Cut(w.Language.Say(key, "player", w.Player(p), "lost", "§", "class", "§"), "§")
	return start
}

// factsOf lists what may not be left out of an event that a Report holds.
func factsOf(w render.Wording, e sb.Event) []fact {
	var facts []fact
	if e.Kind == sb.Sank || e.Shot.Result == sb.Sunk {
		facts = append(facts, fact{startOf(w, e.Owner(), "summary.loses"), w.Language.Class(e.Class + e.Shot.Class)})
	}
	switch e.Kind {
	case sb.FiredBack:
		start := startOf(w, e.Player, "event.fired-back")
		facts = append(facts, fact{start, w.Language.Class(e.Cause), w.FormatCells(e.Shot.At)})
	case sb.Disclosed:
		facts = append(facts, fact{w.Event(e)})
	case sb.Flew:
		voided := e.Flight.Voided
		e.Flight.Voided = nil
		facts = append(facts, fact{w.Event(e)}, fact{w.FormatCells(voided...)})
	default:
	}
	return facts
}

// tellsReading reports whether a summary has a reading's own sentence, or has it as a total.
func tellsReading(w render.Wording, e sb.Event, summary string) bool {
	if strings.Contains(summary, w.Event(e)) {
		return true
	}
	if _, blind := w.Variant.Rules().Answering.(sb.BlindSalvo); !blind {
		return false
	}
	if e.Reading.Count == 0 {
		return true // a class that a salvo's totals do not name was not hit
	}
	return fact{w.Language.SayCount("summary.hits", e.Reading.Count), w.Language.Class(e.Reading.Class)}.isIn(summary)
}

// hasPiece looks at the owner's own fleet, where a summary has only what was said aloud.
func hasPiece(own sb.View, class string) bool {
	for _, left := range own.Remaining(own.Player()) {
		if left.Class == class {
			return left.MaxAfloat > 0
		}
	}
	return own.ChartOf(own.Player()).PiecesLeft(class) > 0
}

func abilitiesLost(w render.Wording, before, after *sb.Game, events []sb.Event) (facts []fact) {
	for _, p := range seats {
		for _, a := range before.View(p).Abilities(p) {
			isUse := func(e sb.Event) bool { return e.Player == p && e.Ability == a.Name }
			usedUp := a.Stock == 1 && slices.ContainsFunc(events, isUse)
			if !usedUp && hasPiece(before.View(p), a.Needs) && !hasPiece(after.View(p), a.Needs) {
				facts = append(facts, fact{startOf(w, p, "summary.loses"), w.Language.Ability(a.Name)})
			}
		}
	}
	return facts
}

func TestWording_SummaryLeavesOutNothingThatMatters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawAnyGame(t)
		w := drawWording(t, g)
		history := w.History(g.View(sb.Nobody))
		before := sb.Must(g.At(0))
		for report, after := range g.Steps() {
			events := slices.Collect(report.Events())
			summary := w.Summary(after.View(w.Reader), report.Events())
			facts := abilitiesLost(w, before, after, events)
			for _, e := range events {
				facts = append(facts, factsOf(w, e)...)
				if e.Kind == sb.Counted && !tellsReading(w, e, summary) {
					t.Fatalf("%q leaves out %v", summary, e)
				}
			}
			hasMove := func(turn render.TurnSummary) bool { return turn.LastSeq >= events[0].Seq }
			turn := slices.IndexFunc(history, hasMove)
			for _, f := range facts {
				if !f.isIn(summary) || !f.isIn(history[turn].Text) {
					t.Fatalf("%v: %q is not in both %q and %q", report, f, summary, history[turn].Text)
				}
			}
			before = after
		}
	})
}

func TestWording_HistoryHasOneEntryForEachTurn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawAnyGame(t)
		if turn := g.Turn(); turn.Action == sb.Shoot { // so that no turn is counted that has no event yet
			sb.Must(g.Play(sb.Move{Player: turn.Player, Action: sb.Resign}))
		}
		w := drawWording(t, g)
		view := g.View(w.Reader)
		turns := map[sb.Player]int{}
		all := ""
		for _, turn := range w.History(view) {
			turns[turn.Player]++
			all += turn.Text
		}
		for _, p := range seats {
			if want := view.TurnCount(p); turns[p] != want && len(turns) > 1 {
				t.Fatalf("%v has %d entries for %d turns", p, turns[p], want)
			}
		}
		outcome, _ := view.Outcome()
		if outcome.Winner == sb.Nobody {
			return
		}
		win := startOf(w, outcome.Winner, "outcome.wins")
		if strings.Count(all, win) != 1 || strings.Count(w.Latest(view), win) != 1 {
			t.Fatalf("%q is not told once in %q and in %q", win, all, w.Latest(view))
		}
	})
}
