package forms

import (
	"errors"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// A form is the way in which another program writes a puzzle.
type form struct {
	name string
	// starts looks at a bounded number of lines, which keeps the time linear.
	starts func(lines []line) bool
	// read reads the puzzle with which the lines start, and says how many it used.
	read func(lines []line) (d *Draft, used int, err error)
	// punctuated is set if read needs the lines that have no token, such as "];".
	punctuated bool
}

// knownForms is the one place that decides the form: the first that starts at a line reads it.
func knownForms() [6]form {
	return [...]form{
		{name: "Boats ID", starts: startsBoatsID, read: readBoatsID},
		{name: "CSPLib", starts: startsCSPLib, read: readCSPLib},
		{name: "row-column-hint", starts: startsRowColumnHint, read: readRowColumnHint},
		{name: "digits first", starts: startsDigitsFirst, read: readDigitsFirst},
		{name: "size first", starts: startsSizeFirst, read: readSizeFirst},
		{name: "MiniZinc", starts: startsMiniZinc, read: readMiniZinc, punctuated: true},
	}
}

// formAt takes lines that all have tokens.
func formAt(lines []line) (f form, found bool) {
	for _, f := range knownForms() {
		if f.starts(lines) {
			return f, true
		}
	}
	return form{}, false
}

// Known names the forms that [Read] knows, for a message.
func Known() string {
	names := []string{"a picture with tallies", "Boats text"}
	for _, f := range knownForms() {
		names = append(names, f.name)
	}
	return strings.Join(names, ", ")
}

func unknownForm() error {
	return textscan.Errorf(0, "unknown form: the text holds no picture, and no other puzzle. The known forms are: %s",
		Known())
}

// Read passes each puzzle of a text to accept, which may refuse it. The variant is nil unless the caller knows it.
func Read(text []textscan.Line, v *seabattle.Variant, accept func(*Draft) error) error {
	r := reader{variant: v, accept: accept}
	unread := scan(text)
	ahead := withTokens(unread)
	for len(ahead) > 0 {
		f, found := formAt(ahead)
		if !found {
			ahead = ahead[1:]
			continue
		}
		var before []line
		before, unread = cutAt(unread, ahead[0].Number)
		if err := r.readBetween(before); err != nil {
			return err
		}
		lines := ahead
		if f.punctuated {
			lines = unread
		}
		last, err := r.readForm(f, lines)
		if err != nil {
			return AtLine(err, lines[0].Number)
		}
		_, unread = cutAt(unread, last+1)
		_, ahead = cutAt(ahead, last+1)
	}
	if r.accepted == 0 {
		return r.readPictures(classified(unread))
	}
	return r.readBetween(unread)
}

type reader struct {
	variant  *seabattle.Variant // may be nil
	accept   func(*Draft) error
	accepted int
}

func (r *reader) add(d *Draft) error {
	if err := r.accept(d); err != nil {
		return err
	}
	r.accepted++
	return nil
}

// readForm returns the number of the puzzle's last line.
func (r *reader) readForm(f form, lines []line) (last int, err error) {
	d, used, err := f.read(lines)
	if err != nil {
		return 0, err
	}
	d.Width = len(d.Cols.Values)
	return lines[used-1].Number, r.add(d)
}

// readBetween passes over titles and solutions, and reads all else as pictures.
func (r *reader) readBetween(lines []line) error {
	if !slices.ContainsFunc(classified(lines), line.isPartOfPuzzle) {
		return nil
	}
	return r.readPictures(lines)
}

// readPictures takes classified lines.
func (r *reader) readPictures(lines []line) error {
	pictures, err := splitPictures(lines)
	if err != nil {
		return err
	}
	// One untidy picture may look like several, but not like more than it has rows.
	if len(pictures) <= seabattle.MaxSide {
		err := r.addPicture(lines)
		isAlone := len(pictures) == 1 && len(pictures[0]) == len(lines) && r.accepted == 0
		var shifted *shiftedError
		if err == nil || isAlone || errors.As(err, &shifted) {
			return err
		}
	}
	for _, picture := range pictures {
		if err := r.addPicture(picture); err != nil {
			return AtLine(err, picture[0].Number)
		}
	}
	return nil
}

func (r *reader) addPicture(lines []line) error {
	d, err := readPicture(lines, r.variant)
	if err == nil {
		err = r.add(d)
	}
	if err != nil && !slices.ContainsFunc(lines, line.isPictureRow) {
		return unknownForm() // a picture's error would mislead
	}
	return err
}
