package render

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Error tells a player why something was refused, in the wording's language and
// scheme: "D2 would touch the cruiser at A1 B1 C1." An error that is not for a
// player to mend, such as one in a field of a save or of rules, keeps its own text.
func (w Wording) Error(err error) string {
	if err == nil {
		return ""
	}
	var e *seabattle.Error
	if !errors.As(err, &e) || e == nil {
		e = &seabattle.Error{Err: err}
	}
	// The errors that a player can cause are those with a phrase.
	keys := w.refusalKeys(e)
	if e.Field != "" || len(keys) == 0 {
		return plain.Text(err.Error())
	}
	text := capitalised(w.refusal(w.Language.choose(keys...), e))
	if e.Line > 0 {
		return w.Language.count("error.line", e.Line, "error", text)
	}
	return text
}

// reasonKey starts the key of the phrase for an Error's Reason. Such a phrase is
// a clause, with no full stop.
const reasonKey = "error.reason."

// objections makes the phrases for the reasons why an answer cannot be true.
func objections[R ~string](opening, place string, reasons map[R]string) map[string]string {
	phrases := map[string]string{}
	for reason, why := range reasons {
		phrases[reasonKey+string(reason)] = opening + place + ": " + why
	}
	const sinking = "no-such-sinking" // which is told with no cell
	phrases[reasonKey+sinking] = opening + ": " + reasons[sinking]
	return phrases
}

// errorFacts are what every error's phrase may use.
const errorFacts = "{detail} {input} {why} {other} {class} {cells} {columns} {first} {last} {ability}"

// refusalKeys lists the phrases that e has the facts for, from the most exact.
func (w Wording) refusalKeys(e *seabattle.Error) []string {
	var keys []string
	general := "error." + e.Code()
	offer := func(key string, fits bool) {
		phrase := englishPhrases[key]
		if fits && phrase != "" && (len(e.Cells) > 0 || !strings.Contains(phrase, "{cells}")) {
			keys = append(keys, key)
		}
	}
	class, inFleet := w.class(e.Class)
	hasBoard, hasCells := w.Variant.Width() > 0, len(e.Cells) > 0
	offer(general+".range", hasBoard && (e.Input != "" || hasCells) && e.Reason != "past-edge")
	offer(reasonKey+e.Reason, true)
	offer(general+".answer", e.Reason == "no-answer")
	offer(general+".cell", hasBoard && slices.Contains(cellReasons, e.Reason))
	offer(general+".input", e.Input != "")
	offer(general+".size", inFleet && !class.Moves && len(e.Cells) != class.Size)
	offer(general+".why", e.Cause != nil)
	offer(general+".ability", e.Ability != "")
	offer(general+".name", e.Class != "" && !hasCells)
	offer(general+".other", len(e.Other.Cells) > 0)
	offer(general+".class", e.Class != "")
	offer(general+".cells", hasCells)
	offer(general, true)
	return keys
}

// cellReasons are the reasons why a text is not one cell.
var cellReasons = []string{"cell-form", "no-letter", "no-number", "many-letters", "letter", "letter-skipped", "alphabet", "letter-unsure"}

// refusal says the phrase under key with the facts of e.
func (w Wording) refusal(key string, e *seabattle.Error) string {
	l, facts := w.Language, w.facts(key, e)
	class, _ := w.class(e.Class)
	n, err := strconv.Atoi(e.Args["n"])
	if err != nil {
		n = class.Size
	}
	detail := l.count(reasonKey+e.Reason, n, facts...)
	if detail == "" {
		detail = strings.TrimSuffix((&seabattle.Error{Err: e.Err, Detail: e.Detail}).Error(), ".")
	}
	text := detail + "."
	if !strings.HasPrefix(key, reasonKey) {
		text = l.count(key, n, append(facts, "detail", detail)...)
	}
	for _, note := range [][2]string{{"encoding", textscan.EncodingNote}, {"title", textscan.TitleNote}} {
		if e.Args[note[0]] != "" {
			text = strings.TrimSuffix(text, ".") + " (" + l.say(reasonKey+note[1], facts...) + ")."
		}
	}
	return text
}

// facts gives the values of an error's placeholders, each after its name.
func (w Wording) facts(key string, e *seabattle.Error) []string {
	v, l := w.Variant, w.Language
	input, class, why := excerpt(e.Input), e.Class, ""
	switch {
	case strings.HasSuffix(key, ".range") && len(e.Cells) > 0 && (input == "" || !strings.Contains(w.FormatCells(e.Cells...), "(")):
		input = w.FormatCells(e.Cells...)
	case strings.HasSuffix(key, ".other"):
		class = e.Other.Class
	}
	if e.Cause != nil {
		why = w.reason(e.Cause.Error())
	}
	facts := []string{
		"input", input, "ability", l.Ability(excerpt(e.Ability)), "why", why, "other", w.FormatCells(e.Other.Cells...), "class", l.Class(class), "cells", w.FormatCells(e.Cells...),
		"columns", w.letters(), "first", w.FormatCells(seabattle.Coord{}), "last", w.FormatCells(seabattle.Coord{Col: v.Width() - 1, Row: v.Height() - 1}),
	}
	for name, value := range e.Args {
		if name == "axis" || name == "typed" || name == "wanted" {
			value = cmp.Or(l.say("term."+value), value)
		}
		facts = append(facts, name, value)
	}
	return facts
}

// letters lists the letters of the board.
func (w Wording) letters() string {
	count, label := w.Variant.Width(), w.Variant.Scheme().Column
	if scheme := w.Variant.Scheme(); scheme.LetteredRows() {
		count, label = w.Variant.Height(), scheme.Row
	}
	all := make([]string, count)
	for i := range all {
		all[i] = label(i)
	}
	return strings.Join(all, " ")
}
