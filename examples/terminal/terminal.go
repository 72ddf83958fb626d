package main

import (
	"os"
	"strconv"
	"strings"
	"unicode/utf8"
)

// terminal is what the screen and the keyboard can do.
type terminal struct {
	width int
	color bool
	echo  bool // the input is no keyboard, so nothing else shows it
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

func describeTerminal(keyboard, screen bool, getenv func(string) string) terminal {
	t := terminal{width: 80, echo: !keyboard}
	if columns, err := strconv.Atoi(getenv("COLUMNS")); err == nil && columns > 0 {
		t.width = columns
	}
	isWindowsTerminal := getenv("WT_SESSION") != "" // it sets no TERM; the old console prints the codes as text
	capable := isWindowsTerminal || getenv("TERM") != "" && getenv("TERM") != "dumb"
	t.color = screen && capable && getenv("NO_COLOR") == ""
	return t
}

// wrap sets a text in lines of at most so many columns, and splits no word.
func wrap(text string, width int) string {
	words := strings.Split(text, " ")
	lines := []string{words[0]}
	for _, word := range words[1:] {
		last := &lines[len(lines)-1]
		if utf8.RuneCountInString(*last+word) < width {
			*last += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}
