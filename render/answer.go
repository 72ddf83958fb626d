package render

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle"
)

// errNoAnswer lets Wording.Error tell a bad answer from a bad cell.
var errNoAnswer = errors.New("not an answer")

// longestAnswer bounds the work on a text, in bytes. The longest name of a
// class fits with room to spare.
const longestAnswer = 1 << 10

// ParseAnswer reads what was said to a shot at a cell, ready for Chart.Note:
// "miss", "Hit!", "you sank my cruiser", "мимо", "убила", "мина". It knows the
// words of its own language, and English and Russian. Text with any other word
// in it is refused with ErrSyntax.
func (w Wording) ParseAnswer(at seabattle.Coord, text string) (seabattle.Shot, error) {
	if len(text) <= longestAnswer {
		said, languages := words(text), append([]Language{w.Language}, Languages()...)
		bare, _ := readResult(said, languages)
		// One word that is a result is never a class, whatever the classes are called.
		if shot, ok := readNamed(said, w.Variant.Fleet(), languages); ok && (bare == 0 || len(said) > 1) {
			shot.At = at
			return shot, nil
		}
		if bare != 0 {
			return seabattle.Shot{At: at, Result: bare}, nil
		}
	}
	return seabattle.Shot{}, &seabattle.Error{
		Err: seabattle.ErrSyntax, Cause: errNoAnswer, Input: text,
		Detail: fmt.Sprintf("%.40q is not an answer: say miss, hit or sunk, or name the piece", text),
	}
}

// readNamed reads an answer that names a class. A class's own name comes before
// another's translation, and the longest name wins: "mine layer" over "mine".
func readNamed(said []string, fleet seabattle.Fleet, languages []Language) (shot seabattle.Shot, ok bool) {
	best := 0
	for _, class := range fleet {
		spellings := []string{class.Name}
		for _, l := range languages {
			spellings = append(spellings, l.classSpellings(class.Name)...)
		}
		for i, spelling := range spellings {
			name := words(spelling)
			rank := 2*len(name) - min(i, 1)
			rest, found := without(said, name)
			if !found || rank <= best {
				continue
			}
			if result, read := readResult(rest, languages); read {
				if result = resultOn(class, result); result != 0 {
					shot, best = seabattle.Shot{Result: result, Class: class.Name}, rank
				}
			}
		}
	}
	return shot, best > 0
}

// resultOn is what a result, or none, means when a class is named with it. It
// is 0 where that is unclear.
func resultOn(class seabattle.Class, said seabattle.Result) seabattle.Result {
	switch {
	case said == seabattle.Miss:
		return 0
	case !class.Role.IsShip():
		return seabattle.Triggered
	case class.Size == 1:
		return seabattle.Sunk
	}
	return said
}

// readResult gives 0 and true if nothing but filler was said.
func readResult(said []string, languages []Language) (seabattle.Result, bool) {
	for _, l := range languages {
		filler := words(l.say("words.filler"))
		bare := func(all []string) []string {
			return slices.DeleteFunc(slices.Clone(all), func(word string) bool { return slices.Contains(filler, word) })
		}
		meant := bare(said)
		if len(meant) == 0 {
			return 0, true
		}
		for _, result := range []seabattle.Result{seabattle.Miss, seabattle.Hit, seabattle.Sunk} {
			for spelling := range strings.SplitSeq(l.say("answer."+result.String())+"|"+l.say("words."+result.String()), "|") {
				if slices.Equal(meant, bare(words(spelling))) {
					return result, true
				}
			}
		}
	}
	return 0, false
}

// words splits a text, and evens out letter case and the Russian ё.
func words(text string) []string {
	text = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), "и\u0306", "й"), "ё", "е")
	return strings.FieldsFunc(strings.ReplaceAll(text, "е\u0308", "е"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.Is(unicode.Cf, r) || r == '|'
	})
}

// without takes the last run of the words in part out of all.
func without(all, part []string) (rest []string, found bool) {
	for i := len(all) - len(part); i >= 0; i-- {
		if slices.Equal(all[i:i+len(part)], part) {
			return slices.Concat(all[:i], all[i+len(part):]), true
		}
	}
	return nil, false
}
