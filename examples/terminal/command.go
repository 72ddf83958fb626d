package main

import (
	"fmt"
	"strings"

	"github.com/seabattle/seabattle/render"
)

// A command's words are the phrase "app.command." and its name.
type command string

const (
	showHelp  command = "help"
	quit      command = "quit"
	atRandom  command = "random"
	remove    command = "remove"
	undo      command = "undo"
	ready     command = "ready"
	showBoard command = "board"
	hint      command = "hint"
	auto      command = "auto"
	save      command = "save"
	preview   command = "preview"
	again     command = "again"
	check     command = "check"
	disclosed command = "disclosed"
	shots     command = "shots"
	moved     command = "moved"
)

// takesArgument is false for help, so that "h 5" is a cell.
func (c command) takesArgument() bool {
	switch c {
	case remove, undo, save, preview, check, disclosed, shots:
		return true
	default:
		return false
	}
}

// commandWords has the commands by their words.
type commandWords map[string]command

func (words commandWords) add(language render.Language) {
	for key, phrase := range language.Phrases() {
		name, isCommand := strings.CutPrefix(key, "app.command.")
		if !isCommand {
			continue
		}
		for word := range strings.SplitSeq(phrase, "|") {
			words[word] = command(name)
		}
	}
}

// A reply is a line that the player typed.
type reply struct {
	line     string
	command  command // "" if the line is none
	argument string
}

func (r reply) isUndoOfLastStep() bool { return r.command == undo && r.argument == "" }

func (words commandWords) read(line string) reply {
	word, argument, _ := strings.Cut(line, " ")
	if c := words[strings.ToLower(word)]; c.takesArgument() {
		return reply{line, c, argument}
	}
	return reply{line: line, command: words[strings.ToLower(line)]}
}

func (c *console) notUnderstood(text string) error {
	if text == "" {
		return c.refusal("type-help")
	}
	return fmt.Errorf("%s %s", c.phrase("not-understood", "text", fmt.Sprintf("%.40s", text)), c.phrase("type-help"))
}
