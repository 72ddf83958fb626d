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

// enter adds a program given as "command arguments" or "name=command arguments".
func (a *arena) enter(text string, stderr io.Writer) error {
	name := strings.TrimSpace(text)
	if match := regexp.MustCompile(`^([\pL\pN_.-]+)=`).FindStringSubmatch(name); match != nil {
		text = strings.TrimPrefix(name, match[0])
		name = match[1]
	}
	command, err := splitCommand(text)
	if err != nil {
		return err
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

// splitCommand splits a command into words, which may have parts in quotes. A
// backslash is an ordinary character, for Windows paths.
func splitCommand(text string) (command []string, err error) {
	word := regexp.MustCompile(`(?:"[^"]*"|'[^']*'|[^\s"'])+`)
	quoted := regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
	if strings.TrimSpace(word.ReplaceAllString(text, "")) != "" {
		return nil, errors.New("a quote is not closed")
	}
	for _, found := range word.FindAllString(text, -1) {
		command = append(command, quoted.ReplaceAllString(found, "$1$2"))
	}
	return command, nil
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
