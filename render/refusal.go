package render

import (
	"errors"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
)

// Error tells a player why something was refused: "D2 would touch the cruiser
// at A1 B1 C1." An error that is not for a player to mend, such as one in a
// field of a save or of rules, keeps its own text.
func (w Wording) Error(err error) string {
	if err == nil {
		return ""
	}
	var e *seabattle.Error
	if !errors.As(err, &e) || e == nil {
		e = &seabattle.Error{Err: err}
	}
	// The errors that a player can cause are those with a phrase.
	key := "error." + e.Code()
	if e.Field != "" || englishPhrases[key] == "" {
		return plain.Text(err.Error())
	}
	text := capitalised(w.refusal(key, e))
	if e.Line > 0 {
		return w.Language.count("error.line", e.Line, "error", text)
	}
	return text
}

// errorFacts are what refusal fills in.
const errorFacts = "{detail} {input} {why} {other} {class} {cells} {columns} {first} {last}"

// refusal says the most exact phrase under key that e has the facts for.
func (w Wording) refusal(key string, e *seabattle.Error) string {
	const longestQuote = 40
	v, l := w.Variant, w.Language
	class, inFleet := v.Class(e.Class)
	name, cells, why := e.Class, e.Cells, ""
	input := clipped(strings.TrimSpace(e.Input), longestQuote)
	is := func(target error) bool { return errors.Is(e.Err, target) }
	canSay := func(suffix string) bool {
		phrase := englishPhrases[key+suffix]
		return phrase != "" && (len(cells) > 0 || !strings.Contains(phrase, "{cells}"))
	}
	switch {
	case errors.Is(e.Cause, errNoAnswer):
		key += ".answer"
	case is(seabattle.ErrSyntax) && w.isBadCell(e):
		key += ".cell"
	case is(seabattle.ErrSyntax) && e.Input != "":
		key += ".input"
	case is(seabattle.ErrOffBoard) && v.Width() > 0 && (input != "" || len(cells) > 0):
		if key += ".range"; len(cells) > 0 && cells[0].Col < v.Scheme().Columns() || input == "" {
			input = w.cells(cells...)
		}
	case is(seabattle.ErrShape) && inFleet && !class.Moves && len(cells) != class.Size:
		key += ".size"
	case is(seabattle.ErrForbidden) && e.Cause != nil:
		key, why = key+".why", w.reason(e.Cause.Error())
	case is(seabattle.ErrNotInFleet) && name != "" && len(cells) == 0:
		key += ".name"
	case len(e.Other.Cells) > 0 && canSay(".other"):
		key, name = key+".other", e.Other.Class
	case name != "" && canSay(".class"):
		key += ".class"
	case len(cells) > 0 && canSay(".cells"):
		key += ".cells"
	}
	unplaced := seabattle.Error{Err: e.Err, Detail: e.Detail}
	columns := make([]string, v.Width())
	for col := range columns {
		columns[col] = v.Scheme().Column(col)
	}
	return l.count(key, class.Size,
		"detail", strings.TrimSuffix(unplaced.Error(), "."), "input", input, "why", why, "other", w.cells(e.Other.Cells...),
		"class", l.Class(name), "cells", w.cells(cells...), "columns", strings.Join(columns, " "),
		"first", w.cells(seabattle.Coord{}), "last", w.cells(seabattle.Coord{Col: v.Width() - 1, Row: v.Height() - 1}))
}

// isBadCell reports whether e is what reading its input as a cell gives.
func (w Wording) isBadCell(e *seabattle.Error) bool {
	_, err := w.Variant.Scheme().Parse(e.Input)
	return w.Variant.Width() > 0 && err != nil && strings.HasSuffix(e.Detail, err.Error())
}
