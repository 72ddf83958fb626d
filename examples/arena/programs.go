package main

import (
	"errors"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/seabattle/seabattle/bot/external"
)

var (
	namePrefix = regexp.MustCompile(`^([\pL\pN_.-]+)=`)
	// A word may have parts in quotes. A backslash is plain, for Windows paths.
	commandWord = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|[^\s"'])+`)
	quoted      = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

// enter adds a program given as "command arguments" or "name=command arguments".
func (a *arena) enter(text string, stderr io.Writer) error {
	name := strings.TrimSpace(text)
	if match := namePrefix.FindStringSubmatch(name); match != nil {
		name, text = match[1], name[len(match[0]):]
	}
	if strings.TrimSpace(commandWord.ReplaceAllString(text, "")) != "" {
		return errors.New("a quote is not closed")
	}
	var command []string
	for _, word := range commandWord.FindAllString(text, -1) {
		command = append(command, quoted.ReplaceAllString(word, "$1$2"))
	}
	if len(command) == 0 {
		return errors.New("there is no command")
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		return err
	}
	a.programs = append(a.programs, entrant{name, external.Program{Command: command, Stderr: stderr}.Bot})
	return nil
}

// repeatedName is one that two rows of the table would share, or "".
func (a *arena) repeatedName() string {
	var names []string
	for _, p := range a.programs {
		names = append(names, p.name)
	}
	for _, s := range a.shooters {
		names = append(names, s.name)
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return name
		}
	}
	return ""
}

// programLog passes on what many programs write at once, if it is on.
type programLog struct {
	mu sync.Mutex
	on bool
	to io.Writer
}

func (l *programLog) Write(data []byte) (int, error) {
	if !l.on {
		return len(data), nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.to.Write(data)
}
