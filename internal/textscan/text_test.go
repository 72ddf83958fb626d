package textscan_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle/internal/textscan"
)

func TestRead_Decodes(t *testing.T) {
	want := []string{"Ёж: А1-Я1", `"ёж" я2`}
	for name, data := range map[string]string{
		"UTF-8":        "\ufeffЕ\u0308ж:\u00a0А1–Я1\r\n\r\n«ёж»\u200b я2\x1a",
		"Windows-1251": "\xa8\xe6:\xa0\xc01\x96\xdf1\r\r\xab\xb8\xe6\xbb \xff2",
		"unmarked UTF-16LE": "\x01\x04\x36\x04:\x00 \x00\x10\x041\x00-\x00\x2f\x041\x00" +
			"\n\x00\n\x00\"\x00\x51\x04\x36\x04\"\x00 \x00\x4f\x042\x00",
	} {
		text, err := textscan.Read(data)
		if err != nil || len(text.Lines) != 2 {
			t.Fatalf("%s: %v, %v", name, text, err)
		}
		if diff := cmp.Diff(want, []string{text.Lines[0].Text, text.Lines[1].Text}); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
		if last := text.Lines[1]; last.Number != 3 || !last.Gap {
			t.Errorf("%s: the last line is %+v, want line 3 after a gap", name, last)
		}
		if assumed := name == "Windows-1251"; (text.Caveat != "") != assumed {
			t.Errorf("%s: the caveat is %q", name, text.Caveat)
		}
	}
}

func TestReadUnicode_GuessesNothing(t *testing.T) {
	for data, reason := range map[string]string{
		"\xc01": "not-utf-8", "A\x001\x00": "not-utf-8", "\xff\xfeA\x001": "utf-16-cut",
		"\xff\xfe\x00\x00": "utf-32", "PK\x03\x04": "workbook",
	} {
		var fault *textscan.Error
		if _, err := textscan.ReadUnicode(data); !errors.As(err, &fault) || fault.Reason != reason {
			t.Errorf("%q: error %v, want the reason %s", data, err, reason)
		}
	}
	for _, data := range []string{"A1", "\ufeffA1", "\xff\xfeA\x001\x00", "\xfe\xff\x00A\x001", "\x1b[1;31mA1\x1b[m"} {
		if text, err := textscan.ReadUnicode(data); err != nil || text.Lines[0].Text != "A1" {
			t.Errorf("%q: %v, %v", data, text, err)
		}
	}
}
