// Package textscan reads text as people type it and as spreadsheets save it. It
// knows the forms (encodings, separators, quotes, labels, the names of cells)
// and none of the game's rules.
//
// [Read] gives lines, [Table] cuts them into cells, and [Notation] reads the
// name of one cell.
package textscan

import (
	"encoding/binary"
	"regexp"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
)

// MaxSize is the most bytes that a text may have.
const MaxSize = 1 << 20

// ErrTooLong is the error for a text past MaxSize.
var ErrTooLong error = Refuse(0, "too-long")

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

// Read decodes UTF-8, UTF-16 or, failing those, Windows-1251, and takes any line ends.
func Read(data string) (Text, error) {
	if len(data) > MaxSize {
		return Text{}, ErrTooLong
	}
	decoded, caveat, err := decode(data)
	if err != nil {
		return Text{}, err
	}
	decoded = lineEnds.Replace(decoded)
	lines := 0
	for range strings.FieldsFuncSeq(decoded, func(r rune) bool { return r == '\n' }) {
		lines++
	}
	text := Text{Lines: make([]Line, 0, lines), Caveat: caveat}
	number, gap := 0, false
	for raw := range strings.SplitSeq(decoded, "\n") {
		number++
		clean := fold.Plain(withoutColours(raw))
		blank := strings.Trim(clean, " ") == ""
		if !blank {
			text.Lines = append(text.Lines, Line{number, raw, clean, gap})
		}
		gap = blank
	}
	return text, nil
}

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
	colour   = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// withoutColours drops the colour codes of a terminal.
func withoutColours(line string) string {
	if !strings.Contains(line, "\x1b") {
		return line
	}
	return colour.ReplaceAllString(line, "")
}

// AssumedEncoding is what text that is not Unicode is taken for.
const AssumedEncoding = "Windows-1251"

func decode(data string) (text, caveat string, err error) {
	starts := func(prefix string) bool { return strings.HasPrefix(data, prefix) }
	switch nul := strings.IndexByte(data, 0); {
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"):
		return "", "", Refuse(0, "workbook")
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return "", "", Refuse(0, "utf-32")
	case starts("\xff\xfe"), nul%2 == 1 && !starts("\xfe\xff"):
		text, err = fromUTF16(data, binary.LittleEndian)
	case starts("\xfe\xff"), nul >= 0:
		text, err = fromUTF16(data, binary.BigEndian)
	case utf8.ValidString(data):
		text = data
	default:
		text, caveat = fromWindows1251(data), Phrase(EncodingNote, map[string]string{"encoding": AssumedEncoding})
	}
	return strings.TrimPrefix(text, "\ufeff"), caveat, err
}

func fromUTF16(data string, order binary.ByteOrder) (string, error) {
	bytes := []byte(data)
	units := make([]uint16, len(bytes)/2)
	ascii := 0
	for i := range units {
		if units[i] = order.Uint16(bytes[2*i:]); units[i] > 0 && units[i] < utf8.RuneSelf {
			ascii++
		}
	}
	// Any board is rich in digits and punctuation; UTF-8 with a stray zero is not, read this way.
	if marked := len(units) > 0 && units[0] == '\ufeff'; !marked && ascii <= len(units)/4 {
		return "", Refuse(0, "zero-bytes")
	}
	if len(bytes)%2 != 0 {
		return "", Refuse(0, "utf-16-cut")
	}
	return string(utf16.Decode(units)), nil
}

// windows1251 holds the characters from 0x80 to 0xbf; А to я follow in order.
var windows1251 = []rune("ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\ufffd™љ›њќћџ\u00a0ЎўЈ¤Ґ¦§Ё©Є«¬\u00ad®Ї°±Ііґµ¶·ё№є»јЅѕї")

func fromWindows1251(data string) string {
	var text strings.Builder
	for _, b := range []byte(data) {
		switch {
		case b >= 0xc0:
			text.WriteRune('А' + rune(b-0xc0))
		case b >= 0x80:
			text.WriteRune(windows1251[b-0x80])
		default:
			text.WriteByte(b)
		}
	}
	return text.String()
}
