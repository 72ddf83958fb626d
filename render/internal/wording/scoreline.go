package wording

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/render/internal/textwidth"
)

// ScoreLine tells the turn count, the scores and the supplies, where the rules have them.
func (s Speaker) ScoreLine(v seabattle.View) string {
	return sentences(s.turnCount(v), s.scores(v), s.supplies(v))
}

// ScoreLineOf is the same for one player, as a caption for textwidth.Wrap.
func (s Speaker) ScoreLineOf(v seabattle.View, p seabattle.Player) string {
	var parts []string
	if limit := turnLimit(v.Variant()); limit > 0 {
		parts = append(parts, s.Book.SayCount("score-line.turns-of", v.TurnCount(p), "limit", strconv.Itoa(limit)))
	} else if v.Variant().HasRounds() {
		parts = append(parts, s.Book.SayCount("score-line.turns", v.TurnCount(p)))
	}
	if v.Variant().KeepsScore() {
		parts = append(parts, s.Book.SayCount("score-line.score", v.Score(p)))
	}
	if hasSupply(v.Variant()) {
		parts = append(parts, s.Book.SayCount("score-line.supply", v.Supply(p)))
	}
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(part, " ", textwidth.NoBreak)
	}
	return strings.Join(parts, ", ")
}

func turnLimit(v *seabattle.Variant) int {
	limit, _ := v.Rules().Ending.(seabattle.TurnLimit)
	return limit.Turns
}

func hasSupply(v *seabattle.Variant) bool { return v.Supply() != seabattle.Supply{} }

func (s Speaker) turnCount(v seabattle.View) string {
	turns := max(v.TurnCount(seabattle.First), v.TurnCount(seabattle.Second))
	limit := turnLimit(v.Variant())
	inRounds := v.Variant().HasRounds()
	switch {
	case limit > 0 && inRounds:
		return s.Book.SayCount("score-line.round-of", turns, "limit", strconv.Itoa(limit))
	case limit > 0:
		return s.Book.SayCount("score-line.turn-of", turns, "limit", strconv.Itoa(limit))
	case inRounds:
		return s.Book.SayCount("score-line.round", turns)
	}
	return ""
}

func (s Speaker) scores(v seabattle.View) string {
	if !v.Variant().KeepsScore() {
		return ""
	}
	return s.Book.Say("score-line.scores", "amounts", s.amounts(v.Score))
}

func (s Speaker) supplies(v seabattle.View) string {
	if !hasSupply(v.Variant()) {
		return ""
	}
	return s.Book.Say("score-line.supplies", "amounts", s.amounts(v.Supply))
}

// amounts gives a number for each player, the reader's first.
func (s Speaker) amounts(amountOf func(seabattle.Player) int) string {
	first := cmp.Or(s.Reader, seabattle.First)
	var parts []string
	for _, p := range []seabattle.Player{first, first.Opponent()} {
		parts = append(parts, s.Book.SayCount("score-line.amount", amountOf(p), "player", s.playerInSentence(p)))
	}
	return strings.Join(parts, ", ")
}

// playerInSentence is Player for a place other than the start of a sentence.
func (s Speaker) playerInSentence(p seabattle.Player) string {
	switch {
	case p == s.Reader:
		return s.Book.Say("score-line.you")
	case s.Names[p] != "":
		return plain.Text(s.Names[p])
	case p == s.Reader.Opponent():
		return s.Book.Say("score-line.opponent")
	}
	return s.Book.Say("score-line." + p.String())
}
