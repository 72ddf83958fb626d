package wording

import (
	"errors"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/render/internal/phrase"
)

// Error tells a player why something was refused. An error that has no phrase, or
// is in a field of a file, is not a player's to mend, and keeps its own text.
func (s Speaker) Error(err error) string {
	if err == nil {
		return ""
	}
	var e *seabattle.Error
	if !errors.As(err, &e) || e == nil {
		e = &seabattle.Error{Err: err}
	}
	keys := s.refusalKeys(e)
	owner := ownerOfIncompleteBoard(e)
	isInFile := e.Field != "" && owner == seabattle.Nobody
	if isInFile || len(keys) == 0 {
		return plain.Text(err.Error())
	}
	text := capitalised(s.refusal(s.Book.Choose(keys...), e))
	if owner != seabattle.Nobody && owner != s.Reader {
		text = s.Player(owner) + ": " + text
	}
	if e.Line > 0 {
		return s.Book.SayCount("error.line", e.Line, "error", text)
	}
	return text
}

// ownerOfIncompleteBoard reads the place that NewGame gives to such an error. For any
// other error it returns Nobody.
func ownerOfIncompleteBoard(e *seabattle.Error) seabattle.Player {
	for _, p := range []seabattle.Player{seabattle.First, seabattle.Second} {
		if errors.Is(e.Err, seabattle.ErrIncomplete) && e.Field == p.String()+" board" {
			return p
		}
	}
	return seabattle.Nobody
}

// Detail words an error that has a phrase in English, for its own Detail field.
func Detail(v *seabattle.Variant, e *seabattle.Error) string {
	s := Speaker{Book: &phrase.English, Variant: v}
	return strings.TrimSuffix(s.refusal(s.refusalKeys(e)[0], e), ".")
}

// refusalKeys lists the phrases that e has the facts for, from the most exact.
func (s Speaker) refusalKeys(e *seabattle.Error) []string {
	hasBoard := s.Variant.Width() > 0
	hasCells := len(e.Cells) > 0
	hasPlace := hasCells || e.Input != ""
	class, inFleet := s.class(e.Class)

	var keys []string
	offer := func(key string, fits bool) {
		model := phrase.English.Own()[key]
		lacksCells := !hasCells && strings.Contains(model, "{cells}")
		if fits && model != "" && !lacksCells {
			keys = append(keys, key)
		}
	}
	general := "error." + e.Code()
	offer(general+".range", hasBoard && hasPlace && e.Reason != "past-edge")
	offer(phrase.ReasonPrefix+e.Reason, true)
	offer(general+".answer", e.Reason == "no-answer")
	offer(general+".cell", hasBoard && isAboutOneCell(e.Reason))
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

// isAboutOneCell reports whether a reason says why a text is not one cell.
func isAboutOneCell(reason string) bool {
	switch reason {
	case "cell-form", "no-letter", "no-number", "many-letters", "letter", "letter-skipped", "alphabet", "letter-unsure":
		return true
	}
	return false
}

// refusal says the phrase under key with the facts of e.
func (s Speaker) refusal(key string, e *seabattle.Error) string {
	facts := s.facts(key, e)
	n := s.numberIn(e)
	detail := s.Book.SayCount(phrase.ReasonPrefix+e.Reason, n, facts...)
	if detail == "" {
		bare := &seabattle.Error{Err: e.Err, Detail: e.Detail}
		detail = strings.TrimSuffix(bare.Error(), ".")
	}
	text := detail + "."
	if !strings.HasPrefix(key, phrase.ReasonPrefix) {
		text = s.Book.SayCount(key, n, append(facts, "detail", detail)...)
	}
	// A reader of boards notes what it assumed, since that may be the real cause.
	for _, assumed := range []string{"encoding", "title"} {
		if e.Args[assumed] != "" {
			note := s.Book.Say(phrase.ReasonPrefix+"note-"+assumed, facts...)
			text = strings.TrimSuffix(text, ".") + " (" + note + ")."
		}
	}
	return text
}

// numberIn is an error's {n}: its own, or else the size of its class.
func (s Speaker) numberIn(e *seabattle.Error) int {
	if n, err := strconv.Atoi(e.Args["n"]); err == nil {
		return n
	}
	class, _ := s.class(e.Class)
	return class.Size
}
