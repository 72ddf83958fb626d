// Package speech reads what players say in a chat, for render.Wording.
//
// A text is read in three steps:
//
//  1. token.go splits it into words, numbers and symbols.
//  2. listen.go looks these up in a [Dictionary], and gives each term its roles
//     (role.go). mention.go finds the terms that have the form of a cell.
//  3. One reader decides what was said: cells.go, move.go, answer.go or readings.go.
//     If it refuses, twoparts.go tries the text as an answer and then a shot.
//
// The readers look at roles and never at words, so a language needs only lists of
// words. To read a new kind of word, add a role, its list in rolesOfList, and that
// list in the tables of package phrase. Time must stay linear in the text.
package speech

import (
	"fmt"

	"github.com/seabattle/seabattle"
)

// Reader reads the messages of one player.
type Reader struct {
	Dictionary *Dictionary
	Variant    *seabattle.Variant
	Player     seabattle.Player // who speaks; Nobody if that is not known
	SmallTalk  error            // the cause of an error for a message that is not about the game
}

func checkLength(text string) error {
	if len(text) <= seabattle.MaxTextBytes {
		return nil
	}
	detail := fmt.Sprintf("the text is past the limit of %d MiB", seabattle.MaxTextBytes>>20)
	return &seabattle.Error{Err: seabattle.ErrLimit, Detail: detail}
}
