package textscan

import (
	"errors"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
)

// MaxSize is the most bytes that a text may have.
const MaxSize = 1 << 20

// ErrTooLong is the error for a text past MaxSize.
var ErrTooLong error = &Error{Reason: "too-long", Detail: tooLong}

const tooLong = "the text is past the limit of 1 MiB"

// Line is a line that is not blank.
type Line struct {
	Number int    // from 1
	Raw    string // as it was typed
	Text   string // with plain spaces, dashes and quotes, and nothing invisible
	Gap    bool   // a blank line comes before it
}

// Text is a decoded text.
type Text struct {
	Lines []Line
	// Caveat is set if the encoding had to be assumed. It belongs in every
	// message about the text, since it may be the cause.
	Caveat string
}

// ReadUnicode takes UTF-8, or what a byte order mark says, with any line ends.
func ReadUnicode(data string) (Text, error) {
	decoded, err := Decode(data)
	if err != nil {
		return Text{}, err
	}
	return Text{Lines: Lines(decoded)}, nil
}

// Read is [ReadUnicode], but it also takes UTF-16 with no byte order mark, and
// Windows-1251. It is only for the functions that were released with that promise.
func Read(data string) (Text, error) {
	text, err := ReadUnicode(data)
	var fault *Error
	if !errors.As(err, &fault) || fault.Reason != "not-utf-8" {
		return text, err
	}
	decoded, caveat, err := decodeUnmarked(data)
	if err != nil {
		return Text{}, err
	}
	return Text{Lines(withPlainLineEnds(decoded)), caveat}, nil
}

// Decode is the first half of [ReadUnicode]. It gives UTF-8 whose lines end in "\n".
func Decode(data string) (string, error) {
	if len(data) > MaxSize {
		return "", ErrTooLong
	}
	decoded, err := decodeUnicode(data)
	return withPlainLineEnds(decoded), err
}

func withPlainLineEnds(text string) string {
	for _, end := range []string{"\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}

// Lines is the second half of [ReadUnicode].
func Lines(decoded string) []Line {
	count := 0
	for range strings.FieldsFuncSeq(decoded, func(r rune) bool { return r == '\n' }) {
		count++
	}
	lines := make([]Line, 0, count)
	number := 0
	afterBlank := false
	for raw := range strings.SplitSeq(decoded, "\n") {
		number++
		line := LineOf(number, raw)
		line.Gap = afterBlank
		blank := Only(line.Text, " ")
		if !blank {
			lines = append(lines, line)
		}
		afterBlank = blank
	}
	return lines
}

// LineOf makes one line.
func LineOf(number int, raw string) Line {
	return Line{Number: number, Raw: raw, Text: fold.Plain(withoutColours(raw))}
}

// withoutColours drops the colour codes of a terminal.
func withoutColours(line string) string {
	const escape = "\x1b["
	if !strings.Contains(line, escape) {
		return line
	}
	parts := strings.Split(line, escape)
	for i, part := range parts[1:] {
		rest, isColour := strings.CutPrefix(strings.TrimLeft(part, "0123456789;"), "m")
		if !isColour {
			rest = escape + part
		}
		parts[i+1] = rest
	}
	return strings.Join(parts, "")
}

// IsComment tells a comment from a row of a picture that starts with a ship.
func (l Line) IsComment() bool {
	text := strings.TrimSpace(l.Text)
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "# ") && HasWord(text)
}

// IsDated reports whether the line starts with a date, such as 2024-05-17 or 17.5.2024.
func (l Line) IsDated() bool {
	s := NewScanner(l.Text)
	s.While(func(r rune) bool { return !IsNameChar(r) })
	var parts [3]string
	for i := range parts {
		if i > 0 && s.One("-/.") == "" {
			return false
		}
		parts[i] = s.Digits()
	}
	if s.While(IsNameChar) != "" {
		return false
	}
	isYear := func(digits string) bool { return len(digits) == 4 && strings.HasPrefix(digits, "20") }
	yearFirst := isYear(parts[0]) && IsShortNumber(parts[2])
	yearLast := IsShortNumber(parts[0]) && isYear(parts[2])
	return IsShortNumber(parts[1]) && (yearFirst || yearLast)
}
