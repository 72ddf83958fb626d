package render

import (
	"errors"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render/internal/speech"
)

// ErrSmallTalk means that a message has no clear move or answer. The error for such a message
// wraps both ErrSmallTalk and ErrSyntax. A bot in a group may choose not to reply to it.
var ErrSmallTalk = errors.New("small talk")

func (w Wording) reader() speech.Reader {
	return speech.Reader{
		Dictionary: w.Language.dictionary(),
		Variant:    w.Variant,
		Player:     w.Reader,
		SmallTalk:  ErrSmallTalk,
	}
}

// ParseCells returns the cells in a message from a chat or a voice assistant, in the order of
// the message: "fire at c4!", "/move B6", "bravo seven", "8 4", "бэ три", "A1, C3 and E5",
// "A1-A3". It knows the words of the wording's language and of the built-in ones. In
// "C4: miss. Firing at G8" it returns only G8.
//
// It never guesses. A correction or a choice ("not B3, B4", "B3 or B4") is refused with
// ErrSyntax, and a cell outside the board with ErrOffBoard. The error for a message with no
// shot, such as "you hit B3" or "give me a 5 minute break", also wraps [ErrSmallTalk].
func (w Wording) ParseCells(text string) ([]seabattle.Coord, error) {
	return w.reader().Cells(text)
}

// ParseMove parses a message as the reader's move. Pass the move to Game.Play, which checks it
// against the rules. If Reader is not set, the move is for the turn's player. It accepts:
//
//   - cells, as [Wording.ParseCells] does, for the kind of move that the turn needs
//   - an ability: "bomb E5", "бомба Д5", "strafe A1-C1", "torpedo A1 down", "pass"
//   - "A1 to C3-C5" after an ability such as "sail", to move the ship on A1
//   - "stay", to leave a ship where it is
//   - "pass", to end a turn that has no shots
//   - "I resign"
//
// Its errors are those of ParseCells, and ErrNoAbility.
func (w Wording) ParseMove(turn seabattle.Turn, text string) (seabattle.Move, error) {
	return w.reader().Move(turn, text)
}

// ParseAnswer parses the answer to a shot at a cell, ready for Chart.Note: "Missed me! 😀",
// "not a hit", "you sank my cruiser", "ранил, но не убил", "убил трёхпалубный", "мина". It
// knows the words of the wording's language and of the built-in ones. To get the number in
// "miss, 2", also call [Wording.ParseReadings]. To get the next shot in "miss. Firing at G8",
// also call [Wording.ParseCells].
//
// It never guesses. It refuses a text with ErrSyntax if the text:
//
//   - could be two answers ("hit or miss", "not sunk")
//   - names another cell
//   - is about an earlier shot ("already sunk")
//   - has an unknown word in the same clause as the answer
//
// The error for a text with no answer in it also wraps [ErrSmallTalk].
func (w Wording) ParseAnswer(at seabattle.Coord, text string) (seabattle.Shot, error) {
	return w.reader().Answer(at, text)
}

// ParseReadings parses the answer to the questions of a house rule. It returns one reading for
// each question, ready for Chart.NoteReading, and the class of each ship that the text says is
// sunk. Examples:
//
//   - a sonar: "yes", "nothing there"
//   - a near miss: "two", "miss, 2 nearby"
//   - a blind salvo: "no hits", "2 hits, destroyer sunk", "two on the cruiser and one on the carrier"
//
// For a near miss, set Reading.Miss to the shot's cell before you call NoteReading, or the
// chart will not show the number in that cell.
//
// A class that the text does not mention counts as not hit. If asked is empty, only sunk ships
// are parsed: "the cruiser", "none". ParseReadings refuses an uncertain answer, a question, an
// indirect answer ("not empty", "all but one"), and a text that does not determine every
// number.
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
