package textscan_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/internal/textscan"
)

func TestMain(m *testing.M) { testutil.Main(m) }

// textOf draws a text made of the given parts.
func textOf(t *rapid.T, parts ...string) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 8).Draw(t, "parts"), "")
}

func TestTokens_AgreeWithARegularExpression(t *testing.T) {
	twin := regexp.MustCompile(`(\pL+)|([0-9]+)|( +)|(.)`)
	kinds := []textscan.Kind{textscan.Word, textscan.Number, textscan.Space, textscan.Symbol}
	rapid.Check(t, func(t *rapid.T) {
		text := textOf(t, "a", "Я", "1", "０", " ", "\t", "-", "🚢", "\xff")
		var want []textscan.Token
		for _, match := range twin.FindAllStringSubmatch(text, -1) {
			want = append(want, textscan.Token{Kind: kinds[slices.Index(match[1:], match[0])], Text: match[0]})
		}
		if got := slices.Collect(textscan.Tokens(text)); !slices.Equal(got, want) {
			t.Fatalf("%q: tokens %v, want %v", text, got, want)
		}
	})
}

func TestScanner_TakesOnlyWhatIsThere(t *testing.T) {
	s := textscan.NewScanner("Б12 \t-->x")
	got := []string{
		s.Digits(), s.Letters(), s.Peek().Text, s.Digits(), s.Spaces(),
		s.One("+"), s.One("-"), s.Prefix("=>", "->"), s.Any("-"), s.Rest(),
	}
	testutil.Same(t, "taken", got, []string{"", "Б", "12", "12", " \t", "", "-", "->", "", "x"})
	testutil.Same(t, "offset", s.Offset(), len("Б12 \t-->"))
}

func TestIsDated_AgreesWithARegularExpression(t *testing.T) {
	twin := regexp.MustCompile(`^\W*(20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]20\d\d)\b`)
	rapid.Check(t, func(t *rapid.T) {
		text := textOf(t, "2024-", "1.", "12/", "2024", "05", "2024-5-17", "17.5.2024", " ", "(", "x")
		if got := textscan.LineOf(1, text).IsDated(); got != twin.MatchString(text) {
			t.Fatalf("%q: dated is %v", text, got)
		}
	})
}

func TestFields(t *testing.T) {
	for _, c := range []struct {
		text, separator string
		want            []string
	}{
		{`a,,"b, c", 'd'`, ",", []string{"a", "", "b, c", "d"}},
		{`1,""a", b"`, ",", []string{"1", `a", b`}},
		{`"1,2,3"`, ",", []string{"1", "2", "3"}},
		{"| **x** | `y` |", "|", []string{"x", "y"}},
		{"TRUE;ЛОЖЬ;1,00;-1.0;2.0e+00;1.5", ";", []string{"1", "0", "1", "-1", "2", "1.5"}},
	} {
		testutil.Same(t, c.text, textscan.Fields(c.text, c.separator), c.want)
	}
}

func TestIsFrame(t *testing.T) {
	for text, want := range map[string]bool{
		"+---+---+": true, "=====": true, " ┌──┐": true, "|---|:-:|": true, "```go": true,
		"----------": false, "|-|-|-|": false, "+.+": false, "``` A1": false,
	} {
		testutil.Same(t, text, textscan.IsFrame(text), want)
	}
}

func TestNotation_Parse(t *testing.T) {
	for _, text := range []string{"B3", "b 3", "3b", " B - 3 ", "Ｂ３", "3.B"} {
		got, err := textscan.Notation{}.Parse(text)
		if err != nil || got != (geom.Point{Col: 1, Row: 2}) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for text, reason := range map[string]string{
		"": "cell-form", "3-": "cell-form", "B3C": "cell-form", "3": "no-letter", "B-": "no-number",
		"ABC1": "many-letters", "B0": "zero", "Ж1": "alphabet",
	} {
		if _, err := (textscan.Notation{}).Parse(text); err == nil || err.Reason != reason {
			t.Errorf("%q: error %v, want the reason %s", text, err, reason)
		}
	}
}
