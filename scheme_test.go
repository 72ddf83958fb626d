package seabattle_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestScheme_ParseFoldsText(t *testing.T) {
	turkish := sb.Must(sb.NewScheme("hıij"))
	testutil.Same(t, "Turkish capitals", turkish, sb.Must(sb.NewScheme("HII\u0307J")))
	for scheme, readings := range map[sb.Scheme]map[string]string{
		sb.Latin: {
			"Ｂ３":                   "B3",
			"b\u20103":             "B3",
			"B\u22123":             "B3",
			"\u200fB\u200e3\u202c": "B3",
			"🇧3\ufe0f\u20e3":       "B3",
			"Ⓑ🔟":                   "B10",
			"Ｂ，３":                  "B3",
			"α1":                   "A1",
		},
		sb.Greek: {
			"α1":       "A1",
			"ά1":       "A1",
			"Ε\u03015": "E5",
			"ς2":       "R2",
			"θ 8":      "H8",
			"K10":      "J10",
			"z1":       "F1",
			"b3":       "B3",
			"г3":       "C3",
		},
		turkish: {"i1": "C1", "İ1": "C1", "I\u03071": "C1", "ı1": "B1", "I1": "B1"},
	} {
		for text, want := range readings {
			testutil.Same(t, text, sb.Must(scheme.Parse(text)), sb.MustParseCoord(want))
		}
	}
	testutil.Same(t, "a list", sb.Must(sb.Classic().ParseCoords("Ａ１\u2011Ａ２，\u200eＣ３")), cells("A1 A2 C3"))
	testutil.Refused(t, testutil.ErrorOf(sb.Greek.Parse("P1")), sb.ErrSyntax, "Π or Ρ")
	testutil.Refused(t, testutil.ErrorOf(sb.Greek.Parse("D1")), sb.ErrSyntax, "D is Latin, and the columns are Greek")
	testutil.Refused(t, testutil.ErrorOf(sb.Latin.Parse("Δ1")), sb.ErrSyntax, "Δ is Greek")
}

func TestScheme_WithLetteredRows(t *testing.T) {
	s := sb.Respublika.WithLetteredRows()
	turned := []bool{sb.Respublika.LetteredRows(), s.LetteredRows(), s.WithLetteredRows() == s}
	testutil.Same(t, "turned", turned, []bool{false, true, true})
	labels := []string{s.Column(11), s.Row(1), s.Row(10), s.Column(-1), sb.Latin.Row(1)}
	testutil.Same(t, "labels", labels, []string{"12", "Е", "", "", "2"})
	testutil.Same(t, "rows", s.Rows(), 10)
	testutil.Same(t, "name", s.String(), "respublika-lettered-rows")
	testutil.Same(t, "cell", sb.Must(s.Parse("е12")), sb.Coord{Col: 11, Row: 1})
	testutil.Refused(t, testutil.ErrorOf(s.Parse("12")), sb.ErrSyntax, "the row's letter is missing")
	testutil.Refused(t, testutil.ErrorOf(s.Parse("Е0")), sb.ErrOffBoard, "columns start at 1")
}

func TestColumnNames(t *testing.T) {
	for scheme, want := range map[sb.Scheme]string{
		sb.Cyrillic:                   "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ",
		sb.CyrillicYo:                 "АБВГДЕЁЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ",
		sb.Greek:                      "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
		sb.Respublika:                 "РЕСПУБЛИКА",
		sb.Snegurochka:                "СНЕГУРОЧКА",
		sb.Must(sb.NewScheme("ёжик")): "ЁЖИК",
	} {
		got := ""
		for col := -1; col < 70; col++ {
			got += scheme.Column(col)
		}
		testutil.Same(t, scheme.String(), got, want)
	}
	for col, want := range map[int]string{25: "Z", 26: "AA", 27: "AB", 63: "BL"} {
		testutil.Same(t, "wide Latin", sb.Latin.Column(col), want)
	}
}

func TestFormatAndParseAgree(t *testing.T) {
	schemes := sb.Schemes()
	for _, letters := range []string{"αβγδ", "AА", "νησί", "ＡＢ"} {
		schemes = append(schemes, sb.Must(sb.NewScheme(letters)))
	}
	rapid.Check(t, func(t *rapid.T) {
		scheme := rapid.SampledFrom(schemes).Draw(t, "scheme")
		if rapid.Bool().Draw(t, "lettered rows") {
			scheme = scheme.WithLetteredRows()
		}
		c := sb.Coord{
			Col: rapid.IntRange(0, scheme.Columns()-1).Draw(t, "col"),
			Row: rapid.IntRange(0, scheme.Rows()-1).Draw(t, "row"),
		}
		testutil.Same(t, "as written", sb.Must(scheme.Parse(scheme.Format(c))), c)
		testutil.Same(t, "in small letters", sb.Must(scheme.Parse(strings.ToLower(scheme.Format(c)))), c)

		var again sb.Scheme
		testutil.Refused(t, again.UnmarshalText(sb.Must(scheme.MarshalText())), nil)
		testutil.Same(t, "scheme", again, scheme)
	})
}

func TestBadSchemes(t *testing.T) {
	testutil.Refused(t, testutil.ErrorOf(sb.NewScheme("")), sb.ErrSyntax)
	testutil.Refused(t, testutil.ErrorOf(sb.NewScheme("Abba")), sb.ErrSyntax, "B would name two")
	testutil.Refused(t, testutil.ErrorOf(sb.NewScheme("A1")), sb.ErrSyntax, "not a letter")
	testutil.Refused(t, testutil.ErrorOf(sb.NewScheme(strings.Repeat("a", 65))), sb.ErrLimit, "64")
	testutil.Refused(t, new(sb.Scheme).UnmarshalText([]byte("runic")), sb.ErrSyntax, "runic", "cyrillic-yo")
}
