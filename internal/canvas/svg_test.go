package canvas

import (
	"encoding/xml"
	"math"
	"strings"
	"testing"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestSVG_WritesEachKindOfElement(t *testing.T) {
	c := NewSVG(20, 10.5, "Sea", "serif")
	c.Scaled(1, 2, 0.5, func() { c.Frame(0, 1, 2, 3, Style{Fill: 0xff0000, Fade: 2.0 / 3}) })
	c.Path(Path{{1, 2, "h3"}, {4, 5, "v6"}}, Style{Stroke: 0x0000ff, Width: 1.5})
	c.Path(nil, Style{Fill: 1})
	c.Text(Font{Size: 9, Color: 0x102030, Bold: true}, Line{1, 2, "<b>"})
	c.Text(Font{Size: 9, Color: 0x102030, Centered: true}, Line{1, 2, "A"}, Line{3, 4, "B"})
	testutil.Same(t, "elements", strings.Split(c.String(), "\n"), []string{
		`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10.5" width="20" height="10.5" role="img"` +
			` font-family="serif" stroke-linecap="round" stroke-linejoin="round">`,
		`<title>Sea</title>`,
		`<g transform="translate(1.00 2.00) scale(0.5)">`,
		`<rect x="0" y="1" width="2" height="3" fill="#ff0000" fill-opacity="0.33"/>`,
		`</g>`,
		`<path d="M1 2h3M4 5v6" fill="none" stroke="#0000ff" stroke-width="1.5"/>`,
		`<text x="1" y="2" font-size="9" fill="#102030" font-weight="bold">&lt;b&gt;</text>`,
		`<g font-size="9" fill="#102030" text-anchor="middle">`,
		`<text x="1" y="2">A</text>`,
		`<text x="3" y="4">B</text>`,
		`</g>`,
		`</svg>`,
		``,
	})
}

func TestNumber_IsZeroForWhatIsTinyOrNotFinite(t *testing.T) {
	for _, v := range []float64{math.NaN(), math.Inf(1), -0.001} {
		testutil.Same(t, "number", Number(v), "0")
	}
}

func TestSVG_TextStaysText(t *testing.T) {
	const markup = `</title><b a='1'>"&amp;]]>`
	const typed, want = markup + "\x00\xff\uffff", markup + "\ufffd\ufffd\ufffd"
	var got struct {
		Fonts string `xml:"font-family,attr"`
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(NewSVG(1, 1, typed, typed).String()), &got); err != nil {
		t.Fatal(err)
	}
	if got.Fonts != want || got.Title != want {
		t.Errorf("read back %q, want %q in both", got, want)
	}
}

func TestEscape_EachCharacterOnItsOwn(t *testing.T) {
	for typed, want := range map[string]string{
		"<": "&lt;", ">": "&gt;", "&": "&amp;", "'": "&#39;", `"`: "&#34;",
		"\x1f": "\ufffd", "\x7f": "\ufffd", "\x80": "\ufffd", " ~Я": " ~Я",
	} {
		if got := escape("a" + typed); got != "a"+want {
			t.Errorf("%q became %q", typed, got)
		}
	}
}
