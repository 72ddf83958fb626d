package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle"
)

type command int

const (
	noCommand command = iota
	showHelp
	quit
	atRandom
	remove
	undo
	showBoard
	hint
	auto
	stay
	save
	resign
	disclosed
	shots
)

// commandWords work in either language, whichever the program speaks.
var commandWords = map[command][]string{
	showHelp:  {"help", "?", "h", "помощь", "справка"},
	quit:      {"quit", "q", "exit", "выход"},
	atRandom:  {"random", "случайно"},
	remove:    {"remove", "убрать"},
	undo:      {"undo", "back", "отмена", "назад"},
	showBoard: {"board", "поле"},
	hint:      {"hint", "подсказка"},
	auto:      {"auto", "авто"},
	stay:      {"stay", "стоять"},
	save:      {"save", "сохранить"},
	resign:    {"resign", "сдаюсь", "сдаться"},
	disclosed: {"disclosed", "выдал", "выдала"},
	shots:     {"shots", "залп"},
}

// A reply is a line that the player typed.
type reply struct {
	line     string
	command  command
	argument string
}

func readReply(line string) reply {
	word, argument, _ := strings.Cut(line, " ")
	for c, words := range commandWords {
		takesArgument := c == remove || c == save || c == disclosed || c == shots
		if slices.Contains(words, strings.ToLower(word)) && (takesArgument || argument == "") { // "h 5" is a cell
			return reply{line, c, argument}
		}
	}
	return reply{line: line}
}

// readCells reads cells and straight runs, such as "A1, c 3, E5-E7".
func (c *console) readCells(text string) ([]seabattle.Coord, error) {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return nil, c.notUnderstood(text)
	}
	return c.words.Variant.ParseCoords(text)
}

func isHalfOfCell(word string) bool {
	return !strings.ContainsFunc(word, unicode.IsDigit) || !strings.ContainsFunc(word, unicode.IsLetter)
}

func (c *console) notUnderstood(text string) error {
	if text == "" {
		return errors.New(c.phrases.typeHelp)
	}
	return fmt.Errorf("%s %s", fmt.Sprintf(c.phrases.notUnderstood, text), c.phrases.typeHelp)
}
