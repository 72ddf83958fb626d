package main

import (
	"os"
	"strconv"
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
	// Windows Terminal sets no TERM, and the old console prints the codes as text.
	capable := getenv("TERM") != "" && getenv("TERM") != "dumb" || getenv("WT_SESSION") != ""
	t.color = screen && capable && getenv("NO_COLOR") == ""
	return t
}

// wrap sets words in lines of at most so many columns, and splits none.
func wrap(words []string, width int) []string {
	lines := []string{words[0]}
	for _, word := range words[1:] {
		last := &lines[len(lines)-1]
		if utf8.RuneCountInString(*last+word) < width {
			*last += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
