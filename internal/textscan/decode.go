package textscan

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// AssumedEncoding is what [Read] takes a text for if it is not Unicode.
const AssumedEncoding = "Windows-1251"

// decodeUnicode takes UTF-8, or the UTF-16 that a byte order mark announces.
func decodeUnicode(data string) (string, error) {
	s := NewScanner(data)
	switch {
	case s.Prefix("PK\x03\x04", "\xd0\xcf\x11\xe0") != "":
		return "", Refuse(0, "workbook")
	case s.Prefix("\xff\xfe\x00\x00", "\x00\x00\xfe\xff") != "":
		return "", Refuse(0, "utf-32")
	case s.Prefix("\xff\xfe", "\xfe\xff") == "":
		if !utf8.ValidString(data) || strings.Contains(data, "\x00") {
			return "", Refuse(0, "not-utf-8")
		}
		return strings.TrimPrefix(data, "\ufeff"), nil
	case len(data)%2 != 0:
		return "", Refuse(0, "utf-16-cut")
	}
	return decodeAs(unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM), data), nil
}

// decodeUnmarked makes the two guesses that ParseBoard and puzzle.Parse promise:
// text with a zero byte is UTF-16, and any other is Windows-1251.
func decodeUnmarked(data string) (text, caveat string, err error) {
	zero := strings.IndexByte(data, 0)
	if zero < 0 {
		caveat = Phrase(EncodingNote, map[string]string{"encoding": AssumedEncoding})
		return decodeAs(charmap.Windows1251, data), caveat, nil
	}
	littleEndian := unicode.Endianness(zero%2 == 1)
	text = decodeAs(unicode.UTF16(littleEndian, unicode.IgnoreBOM), data)
	switch {
	case countASCII(text) <= len(data)/2/4: // a board has many digits; UTF-8 with a stray zero gives none
		return "", "", Refuse(0, "zero-bytes")
	case len(data)%2 != 0:
		return "", "", Refuse(0, "utf-16-cut")
	}
	return text, "", nil
}

func decodeAs(e encoding.Encoding, data string) string {
	text, _ := e.NewDecoder().String(data) // these decoders replace bad bytes, and do not fail
	return text
}

func countASCII(text string) (n int) {
	for _, r := range text {
		if r > 0 && r < utf8.RuneSelf {
			n++
		}
	}
	return n
}
