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
	text = strings.NewReplacer(" - ", "-", " – ", "-", "–", "-", "—", "-").Replace(text)
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;+", r) })
	var cells []seabattle.Coord
	for len(words) > 0 {
		n := 1
		if len(words) > 1 && isHalfOfCell(words[0]) && isHalfOfCell(words[1]) {
			n = 2
		}
		run, err := readRun(c.words.Variant, strings.Join(words[:n], " "))
		if err != nil {
			return nil, err
		}
		cells, words = append(cells, run...), words[n:]
	}
	return cells, nil
}

func isHalfOfCell(word string) bool {
	return !strings.ContainsFunc(word, unicode.IsDigit) || !strings.ContainsFunc(word, unicode.IsLetter)
}

func readRun(v *seabattle.Variant, text string) ([]seabattle.Coord, error) {
	first, last, _ := strings.Cut(text, "-")
	if isHalfOfCell(first) || isHalfOfCell(last) { // "A-1" is one cell
		first, last = text, text
	}
	from, err := v.ParseCoord(first)
	if err != nil {
		return nil, err
	}
	to, err := v.ParseCoord(last)
	if err != nil {
		return nil, err
	}
	cells, err := seabattle.Line(from, to)
	if err != nil {
		return nil, &seabattle.Error{Err: seabattle.ErrShape, Cells: []seabattle.Coord{from, to}}
	}
	return cells, nil
}

func (c *console) notUnderstood(text string) error {
	if text == "" {
		return errors.New(c.phrases.typeHelp)
	}
	return fmt.Errorf("%s %s", fmt.Sprintf(c.phrases.notUnderstood, text), c.phrases.typeHelp)
}
