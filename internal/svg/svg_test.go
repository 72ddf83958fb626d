package svg_test

import (
	"encoding/xml"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/seabattle/seabattle/internal/svg"
)

func TestPicture(t *testing.T) {
	p := svg.New(20, 10.5, "Sea", svg.Str("lang", "en"))
	p.Group(func() {
		p.Rect(0, 1, 2, 3, svg.Num("rx", 1.0/3))
		p.Circle(1, 2, 3)
	}, svg.Str("fill", "red"))
	p.Line(1, 2, math.NaN(), -0.001)
	p.Path("M0 0h1")
	p.Text(1, math.Inf(1), "A1")
	want := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10.5" width="20" height="10.5" role="img" lang="en">
<title>Sea</title>
<g fill="red">
<rect x="0" y="1" width="2" height="3" rx="0.33"/>
<circle cx="1" cy="2" r="3"/>
</g>
<line x1="1" y1="2" x2="0" y2="0"/>
<path d="M0 0h1"/>
<text x="1" y="0">A1</text>
</svg>
`
	if diff := cmp.Diff(want, p.String()); diff != "" {
		t.Error(diff)
	}
}

func TestTextStaysText(t *testing.T) {
	const markup = `</title><b a='1'>"&amp;]]>`
	const typed, want = markup + "\x00\xff\uffff", markup + "\ufffd\ufffd\ufffd"
	var got struct {
		Class string `xml:"class,attr"`
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(svg.New(1, 1, typed, svg.Str("class", typed)).String()), &got); err != nil {
		t.Fatal(err)
	}
	if got.Class != want || got.Title != want {
		t.Errorf("read back %q, want %q in both", got, want)
	}
}

func TestEachCharacterIsEscapedOnItsOwn(t *testing.T) {
	for typed, want := range map[string]string{
		"<": "&lt;", ">": "&gt;", "&": "&amp;", "'": "&#39;", `"`: "&#34;", "\x1f": "\ufffd", "\x7f": "\ufffd", "\x80": "\ufffd", " ~Я": " ~Я",
	} {
		if got := svg.Escape("a" + typed); got != "a"+want {
			t.Errorf("%q became %q", typed, got)
		}
	}
}
