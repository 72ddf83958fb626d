package paper

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// forHuman addresses a wording to the human.
func (g *Game) forHuman(w render.Wording) render.Wording {
	w.Reader, w.Variant = g.Human(), cmp.Or(w.Variant, g.Variant())
	return w
}

// Ask says to the human what the game is waiting for: "I fire at B3. Your answer
// for B3?" The wording gives the language and, if it has a Variant, the scheme.
func (g *Game) Ask(w render.Wording) string {
	w = g.forHuman(w)
	p, phrases := g.Prompt(), w.Language.Phrases()
	var sentences []string
	say := func(key string, cells ...seabattle.Coord) {
		fill := strings.NewReplacer("{cells}", w.FormatCells(cells...), "{class}", w.Language.Class(p.Turn.Class))
		sentences = append(sentences, fill.Replace(phrases["paper."+key]))
	}
	switch p.Kind {
	case Answer:
		if last := g.steps[len(g.steps)-1].Move; p.ReturnFire {
			say("fire-back", p.At)
		} else if last != nil && last.Action == seabattle.Shoot {
			say("fire", last.Cells...)
		}
		say(map[bool]string{false: "answer", true: "special"}[p.Withhold], p.At)
	case Questions:
		for _, q := range p.Questions {
			sentences = append(sentences, w.Question(q))
		}
		if p.Sinkings {
			say("sinkings")
		}
	case Relocation:
		if say("relocate"); len(p.Cells) > 0 {
			say("voided", p.Cells...)
		}
	case Nothing, ProgramMove, HumanMove:
		return w.Turn(p.Turn)
	}
	return render.Plain(strings.Join(sentences, " "))
}

// Hear reads what the human said as the thing that the game is waiting for, or as
// their resignation, and returns the new events. The wording is as for [Game.Ask],
// and its Error method explains a refusal. Text with no move or answer in it is
// refused with [render.ErrSmallTalk].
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
		if moveErr == nil && move.Action == seabattle.Relocate {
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
	shot, err := w.ParseAnswer(p.At, text)
	if p.Withhold && shot.Class == "" {
		if yes, noErr := parseYes(w, text); noErr == nil && !yes || shot.Result == seabattle.Miss {
			shot, err = seabattle.Shot{At: p.At, Result: seabattle.Withheld}, nil
		}
	}
	if err != nil {
		return nil, err
	}
	events, err := g.Answer(shot)
	next := g.Prompt()
	if err != nil || shot.Result != seabattle.Miss || next.Kind != Questions || g.Variant().Rules().Answering == nil {
		return events, err
	}
	// A miss may come with its reading: "miss, two nearby".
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

func parseYes(w render.Wording, text string) (bool, error) {
	readings, _, err := w.ParseReadings([]seabattle.Question{{Cells: []seabattle.Coord{{}}, YesNo: true}}, text)
	return err == nil && readings[0].Count > 0, err
}
