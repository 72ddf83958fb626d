// Package typed reads text as people type it and as spreadsheets save it. It
// knows the forms (encodings, separators, quotes, titles, labels) and none of
// the game's rules.
//
// [Read] gives lines. [Table] cuts them into cells, in which [Picture] finds a
// board's grid; [Entries] takes a line as a list of pieces instead.
package typed

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// MaxSize is the most bytes that a text may have.
const MaxSize = 1 << 20

// ErrTooLong is the error for a text past MaxSize.
var ErrTooLong = errors.New("the text is past the limit of 1 MiB")

// Error is a fault in the form of a text.
type Error struct {
	Line   int // from 1; 0 for the text as a whole
	Detail string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Detail
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Detail)
}

// Errorf makes an *Error.
func Errorf(line int, format string, args ...any) error {
	return &Error{line, fmt.Sprintf(format, args...)}
}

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
	text := Text{Caveat: caveat}
	number, gap := 0, false
	for raw := range strings.SplitSeq(lineEnds.Replace(decoded), "\n") {
		number++
		clean := strings.Map(plainer, composed.Replace(raw))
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
	composed = strings.NewReplacer("Е\u0308", "Ё", "е\u0308", "ё", "И\u0306", "Й", "и\u0306", "й")
)

// plainer undoes what word processors and chat programs do to text.
func plainer(r rune) rune {
	const endOfFile = 0x1a
	switch {
	case r == '\t', r >= ' ' && r <= '~':
		return r
	case r >= '！' && r <= '～': // the full-width forms of East Asian keyboards
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case r == endOfFile, unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.Is(unicode.Quotation_Mark, r):
		return '"'
	case strings.ContainsRune("│┃║¦", r):
		return '|'
	}
	return r
}

func decode(data string) (text, caveat string, err error) {
	starts := func(prefix string) bool { return strings.HasPrefix(data, prefix) }
	switch nul := strings.IndexByte(data, 0); {
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"):
		return "", "", Errorf(0, "this is a workbook or an archive, not text: save it as CSV")
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return "", "", Errorf(0, "the encoding is UTF-32: save the text as UTF-8")
	case starts("\xff\xfe"), nul%2 == 1 && !starts("\xfe\xff"):
		text, err = fromUTF16(data, binary.LittleEndian)
	case starts("\xfe\xff"), nul >= 0:
		text, err = fromUTF16(data, binary.BigEndian)
	case utf8.ValidString(data):
		text = data
	default:
		text, caveat = fromWindows1251(data), "the encoding is not UTF-8, and was taken for Windows-1251"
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
		return "", Errorf(0, "the text holds zero bytes, and its encoding is not UTF-16: save it as UTF-8")
	}
	if len(bytes)%2 != 0 {
		return "", Errorf(0, "the encoding is UTF-16, but the last character is cut off")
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

// Excerpt quotes a piece of input for a message, cut short if it is long.
func Excerpt(s string) string {
	const most = 40
	s = strings.TrimSpace(s)
	if utf8.RuneCountInString(s) > most {
		return fmt.Sprintf("%.*q…", most, s)
	}
	return fmt.Sprintf("%q", s)
}

var lookAlikes = strings.NewReplacer(
	"а", "a", "в", "b", "е", "e", "к", "k", "м", "m", "н", "h", "о", "o", "р", "p", "с", "c", "т", "t", "х", "x")

// Fold makes marks equal that differ only in case, or in alphabet and not in looks.
func Fold(s string) string { return lookAlikes.Replace(strings.ToLower(s)) }
