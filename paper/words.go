package paper

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// forHuman addresses a wording to the human, who answers for their own fleet.
func (g *Game) forHuman(w render.Wording) render.Wording {
	w.Reader = g.Human()
	w.Variant = cmp.Or(w.Variant, g.Variant()).For(g.Human())
	return w
}

// Ask returns the text that tells the human what the game is waiting for: "I fire at B3. Your
// answer for B3?" The language comes from w. If w has a Variant, so does the scheme of the cells.
func (g *Game) Ask(w render.Wording) string {
	w = g.forHuman(w)
	p := g.Prompt()
	var sentences []string
	switch p.Kind {
	case Answer:
		sentences = g.askAnswer(w, p)
	case Questions:
		sentences = askQuestions(w, p)
	case Relocation:
		sentences = askRelocation(w, p)
	case Nothing, ProgramMove, HumanMove:
		return w.Turn(p.Turn)
	}
	return strings.Join(sentences, " ")
}

func (g *Game) askAnswer(w render.Wording, p Prompt) []string {
	aboutCells := func(key string, cells ...seabattle.Coord) string {
		return w.Language.Say(key, "cells", w.FormatCells(cells...))
	}
	question := aboutCells("paper.answer", p.At)
	if p.Withhold {
		question = aboutCells("paper.special", p.At)
	}
	last := g.steps[len(g.steps)-1].Move
	switch {
	case p.ReturnFire:
		return []string{aboutCells("paper.fire-back", p.At), question}
	case last != nil && last.Action == seabattle.Shoot:
		return []string{aboutCells("paper.fire", last.Cells...), question}
	}
	return []string{question}
}

func askQuestions(w render.Wording, p Prompt) []string {
	var sentences []string
	for _, q := range p.Questions {
		sentences = append(sentences, w.Question(q))
	}
	if p.Sinkings {
		sentences = append(sentences, w.Language.Say("paper.sinkings"))
	}
	return sentences
}

func askRelocation(w render.Wording, p Prompt) []string {
	if p.Turn.MovesAnyShip() {
		return []string{w.Language.Say("paper.move-ship")}
	}
	sentences := []string{w.Language.Say("paper.relocate", "class", w.Language.Class(p.Turn.Class))}
	if len(p.Cells) > 0 {
		sentences = append(sentences, w.Language.Say("paper.voided", "cells", w.FormatCells(p.Cells...)))
	}
	return sentences
}

// Hear parses the human's text as the reply that the game is waiting for, or as a resignation, and
// returns the new events. It uses w as [Game.Ask] does. To explain an error to the human, pass it
// to w.Error.
//
// If the text has no move or answer, the error is [render.ErrSmallTalk]. If it has both an answer
// and a shot, Hear takes only the one that the game is waiting for.
func (g *Game) Hear(w render.Wording, text string) ([]seabattle.Event, error) {
	if err := g.usable(); err != nil {
		return nil, err
	}
	w = g.forHuman(w)
	p := g.Prompt()
	move, moveErr := w.ParseMove(p.Turn, text)
	if move.Action == seabattle.Resign {
		return g.Play(move)
	}
	switch p.Kind {
	case Answer:
		return g.hearAnswer(w, p, text)
	case Questions:
		readings, sunk, err := w.ParseReadings(p.Questions, text)
		if err != nil {
			return nil, err
		}
		return g.AnswerQuestions(readings, sunk...)
	case Relocation:
		tellsSecret := p.Turn.MovesAnyShip() && len(move.Cells) > 0
		if moveErr == nil && move.Action == seabattle.Relocate && !tellsSecret {
			return g.Relocated(move.Cells...)
		}
		if _, err := parseYes(w, text); err != nil { // a no is a stay, which is not told either
			return nil, err
		}
		return g.Relocated()
	case Nothing, ProgramMove, HumanMove:
	}
	if moveErr != nil {
		return nil, moveErr
	}
	if p.Kind == ProgramMove {
		return nil, refuse(seabattle.ErrNotYourTurn, "the game is waiting for %v", p)
	}
	return g.Play(move)
}

func (g *Game) hearAnswer(w render.Wording, p Prompt, text string) ([]seabattle.Event, error) {
	shot, err := parseAnswer(w, p, text)
	if err != nil {
		return nil, err
	}
	events, err := g.Answer(shot)
	if err != nil {
		return events, err
	}
	// A miss may come with its reading: "miss, two nearby".
	next := g.Prompt()
	readingIsDue := next.Kind == Questions && g.Variant().Rules().Answering != nil
	if shot.Result != seabattle.Miss || !readingIsDue {
		return events, nil
	}
	readings, sunk, unread := w.ParseReadings(next.Questions, text)
	if unread != nil {
		return events, nil //nolint:nilerr // the game asks for the reading next
	}
	more, err := g.AnswerQuestions(readings, sunk...)
	if err != nil {
		return nil, cmp.Or(g.Undo(), err)
	}
	return slices.Concat(events, more), nil
}

// parseAnswer reads the answer to a shot. Where only a special piece is told, "no"
// and "miss" both say that there is none.
func parseAnswer(w render.Wording, p Prompt, text string) (seabattle.Shot, error) {
	shot, err := w.ParseAnswer(p.At, text)
	if !p.Withhold || shot.Class != "" {
		return shot, err
	}
	yes, unread := parseYes(w, text)
	saidNo := unread == nil && !yes
	if saidNo || shot.Result == seabattle.Miss {
		return seabattle.Shot{At: p.At, Result: seabattle.Withheld}, nil
	}
	return shot, err
}

func parseYes(w render.Wording, text string) (bool, error) {
	anyYesOrNo := seabattle.Question{Cells: []seabattle.Coord{{}}, YesNo: true}
	readings, _, err := w.ParseReadings([]seabattle.Question{anyYesOrNo}, text)
	return err == nil && readings[0].Count > 0, err
}
