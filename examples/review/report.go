package main

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/review"
)

// report is a review as text.
type report struct {
	game   *seabattle.Game
	review review.Review
	player seabattle.Player
	words  render.Wording
}

func (r report) print(to io.Writer) error {
	out := bufio.NewWriter(to)
	fmt.Fprintln(out, r.say("title"))
	if outcome, over := r.game.Outcome(); over {
		fmt.Fprintln(out, r.words.Outcome(outcome))
	}
	fmt.Fprintf(out, "%s\n\n", r.review.Summary(r.words))
	if err := r.printMoves(out); err != nil {
		return err
	}
	if slices.ContainsFunc(r.review.Moves, func(v review.MoveReview) bool { return v.HasLuck }) {
		fmt.Fprintf(out, "\n%s\n\n%s", r.say("luck-plot"), plot(runningLuck(r.review)))
	}
	for i, v := range r.review.KeyMoves(3) {
		if i == 0 {
			fmt.Fprintf(out, "\n%s\n", r.say("key-moves"))
		}
		if err := r.printKeyMove(out, v); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "\n%s\n\n%s\n", r.say("notation"), strings.TrimSpace(r.game.Notation()))
	return out.Flush()
}

func (r report) printMoves(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\t%s\t%s\t%s\n", r.say("move"), r.say("luck"), r.say("verdict"))
	for _, v := range r.review.Moves {
		verdict := v.Grade.Name(r.words.Language)
		if v.Grade != review.Good {
			verdict += ": " + v.Explain(r.words)
		}
		fmt.Fprintf(table, "%3d\t%s\t%4s\t%s\n", v.Move.Seq, v.Describe(r.words), luckOf(v), verdict)
	}
	return table.Flush()
}

// printKeyMove shows the heat map before a move, and what came of the move.
func (r report) printKeyMove(out io.Writer, v review.MoveReview) error {
	then, err := r.game.At(v.Move.Seq - 1)
	if err != nil {
		return err
	}
	options := &render.Options{Language: r.words.Language, Heat: v.Heat.At, Highlight: v.Move.Cells}
	heatMap := render.ChartText(then.View(r.player).Chart(), options)
	answers, err := then.Play(v.Move)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "\n%d. %s: %s.", v.Move.Seq, v.Describe(r.words), v.Grade.Name(r.words.Language))
	if v.HasLuck {
		fmt.Fprintf(out, " %s: %s.", r.say("luck"), luckOf(v))
	}
	fmt.Fprintln(out, "\n"+v.Explain(r.words))
	fmt.Fprintln(out, strings.Join(r.words.Events(answers.Events()), " "))
	fmt.Fprint(out, "\n"+heatMap)
	return nil
}

func (r report) say(key string) string { return r.words.Language.Say("review." + key) }

func luckOf(v review.MoveReview) string {
	if !v.HasLuck {
		return ""
	}
	return signed(v.Luck)
}

// signed gives a sign to every number that does not round to zero.
func signed(shots float64) string {
	text := fmt.Sprintf("%+.1f", shots)
	if text[1:] == "0.0" {
		return "0.0"
	}
	return text
}

func runningLuck(r review.Review) (sums []float64) {
	sum := 0.0
	for _, v := range r.Moves {
		sum += v.Luck
		sums = append(sums, sum)
	}
	return sums
}
