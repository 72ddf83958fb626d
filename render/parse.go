package render

import (
	"errors"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render/internal/speech"
)

// ErrSmallTalk is wrapped, beside ErrSyntax, by the error for a message that
// holds no clear move or answer. A bot in a group may want to stay silent on it.
var ErrSmallTalk = errors.New("small talk")

func (w Wording) reader() speech.Reader {
	return speech.Reader{
		Dictionary: w.Language.dictionary(),
		Variant:    w.Variant,
		Player:     w.Reader,
		SmallTalk:  ErrSmallTalk,
	}
}

// ParseCells finds the cells in a message from a chat or a voice assistant, in
// the order said: "fire at c4!", "/move B6", "bravo seven", "8 4", "бэ три",
// "A1, C3 and E5", "A1-A3". It knows the words of its own language and of the
// built-in ones. In "C4: miss. Firing at G8" it reads the shot that follows the answer.
//
// It never guesses. A correction or a choice ("not B3, B4", "B3 or B4") is
// refused with ErrSyntax, and a cell past the edge with ErrOffBoard. The error
// for a message with no shot, such as "you hit B3" or "give me a 5 minute break",
// also wraps [ErrSmallTalk].
func (w Wording) ParseCells(text string) ([]seabattle.Coord, error) {
	return w.reader().Cells(text)
}

// ParseMove reads a message as the reader's move, ready for Game.Play, which
// checks it against the rules. With no Reader, it is the move of the turn's player.
//
// Cells, read as [Wording.ParseCells] does, make the move that the turn awaits.
// An ability's name makes a use of it: "bomb E5", "бомба Д5", "strafe A1-C1",
// "torpedo A1 down", "pass". "Stay" keeps a moving ship in place, and "I resign"
// resigns. After "sail", "A1 to C3-C5" moves the ship on A1. In a turn with no shots,
// "pass" lets it go by. Errors are those of ParseCells, and ErrNoAbility.
func (w Wording) ParseMove(turn seabattle.Turn, text string) (seabattle.Move, error) {
	return w.reader().Move(turn, text)
}

// ParseAnswer reads what was said to a shot at a cell, ready for Chart.Note:
// "Missed me! 😀", "not a hit", "you sank my cruiser", "ранил, но не убил", "убил
// трёхпалубный", "мина". It knows the words of its own language and of the
// built-in ones. Where a miss comes with a count, as in "miss, 2", the count is for
// [Wording.ParseReadings]. Where the next shot follows, as in "miss. Firing at G8",
// that is for [Wording.ParseCells].
//
// It never guesses. It refuses with ErrSyntax a text that could be two answers
// ("hit or miss", "not sunk"), that names another cell, that is about an earlier
// shot ("already sunk"), or that has an unknown word in the same clause as the
// answer. The error for a text with no answer in it also wraps [ErrSmallTalk].
func (w Wording) ParseAnswer(at seabattle.Coord, text string) (seabattle.Shot, error) {
	return w.reader().Answer(at, text)
}

// ParseReadings reads what was said to the questions of a house rule. It gives one
// reading for each question, ready for Chart.NoteReading, and the class of each
// ship that is said to be sunk:
//
//   - a sonar: "yes", "nothing there"
//   - a near miss: "two", "miss, 2 nearby"
//   - a blind salvo: "no hits", "2 hits, destroyer sunk", "two on the cruiser and one on the carrier"
//
// For a near miss, set Reading.Miss to the shot's cell before you note it, or the
// chart will not show the number there.
//
// A class that the text leaves out was not hit. With no questions, it reads
// sinkings alone: "the cruiser", "none". It refuses doubt, a question, a
// roundabout answer ("not empty", "all but one"), and a text that leaves a number open.
func (w Wording) ParseReadings(
	asked []seabattle.Question, text string,
) (readings []seabattle.Reading, sunk []string, err error) {
	return w.reader().Readings(asked, text)
}

// ParseBoard is [seabattle.ParseBoard] for the reader's board, in the wording's
// scheme, with the language's names for classes and directions.
func (w Wording) ParseBoard(text string) (*seabattle.Board, error) {
	return w.boardWords().ParseBoard(w.speaker().OwnBoard(), text)
}

// boardWords gives the words of a user's own language. The board reader knows the built-in ones.
func (w Wording) boardWords() seabattle.Vocabulary {
	book := w.Language.book()
	if book.Base() == nil {
		return seabattle.Vocabulary{}
	}
	spellings := func(list string) []string {
		return slices.DeleteFunc(strings.Split(list, "|"), func(word string) bool { return word == "" })
	}
	own := book.Own()
	words := seabattle.Vocabulary{
		Classes: map[string][]string{},
		Filler:  spellings(own["words.at"]),
		Right:   spellings(own["words.right"]),
		Down:    spellings(own["words.down"]),
		Left:    spellings(own["words.left"]),
		Up:      spellings(own["words.up"]),
	}
	for _, class := range w.speaker().OwnBoard().Fleet() {
		words.Classes[class.Name] = spellings(book.OwnClass(class.Name))
	}
	return words
}
