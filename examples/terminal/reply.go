package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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
	save
	preview
	again
	check
	disclosed
	shots
	moved
)

// commandWords work in every language, whichever the program speaks.
var commandWords = map[command][]string{
	showHelp:  {"help", "?", "h", "помощь", "справка", "βοήθεια"},
	quit:      {"quit", "q", "exit", "выход", "έξοδος"},
	atRandom:  {"random", "случайно", "τυχαία"},
	remove:    {"remove", "убрать", "αφαίρεση"},
	undo:      {"undo", "back", "отмена", "назад", "αναίρεση"},
	showBoard: {"board", "поле", "πλέγμα"},
	hint:      {"hint", "подсказка", "υπόδειξη"},
	auto:      {"auto", "авто", "αυτόματα"},
	save:      {"save", "сохранить", "αποθήκευση"},
	preview:   {"preview", "прицел", "προβολή"},
	again:     {"again", "реванш", "ξανά"},
	check:     {"check", "проверить", "έλεγχος"},
	disclosed: {"disclosed", "выдал", "выдала", "αποκάλυψε"},
	shots:     {"shots", "залп", "βολές"},
	moved:     {"moved", "i moved", "i have moved", "done", "переставил", "переставила", "готово", "μετακίνησα", "το μετακίνησα", "έτοιμο"},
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
		if slices.Contains(words, strings.ToLower(line)) {
			return reply{line: line, command: c}
		}
		takesArgument := slices.Contains([]command{remove, undo, save, preview, check, disclosed, shots}, c)
		if slices.Contains(words, strings.ToLower(word)) && takesArgument { // "h 5" is a cell
			return reply{line, c, argument}
		}
	}
	return reply{line: line}
}

func (c *console) notUnderstood(text string) error {
	if text == "" {
		return errors.New(c.phrases.typeHelp)
	}
	return fmt.Errorf("%s %s", fmt.Sprintf(c.phrases.notUnderstood, text), c.phrases.typeHelp)
}
