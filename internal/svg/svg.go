// Package svg writes small SVG pictures. Text and attribute values are always
// escaped, so a picture may hold users' text and may stand inside an HTML page.
// The names of elements and attributes are the caller's constants.
package svg

import (
	"html"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle/internal/plain"
)

// Escape returns s as one line of text for XML or HTML, fit for the content of
// an element or for a quoted attribute.
func Escape(s string) string {
	if isHarmless(s) {
		return s
	}
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r == 0xfffe || r == 0xffff { // XML has no way to write these
			return unicode.ReplacementChar
		}
		return r
	}, plain.Text(s)))
}

// isHarmless is the quick way for path data, which is most of a picture.
func isHarmless(s string) bool {
	for i := range len(s) {
		if !harmless[s[i]] {
			return false
		}
	}
	return true
}

var harmless = func() (table [256]bool) {
	for c := ' '; c <= '~'; c++ {
		table[c] = !strings.ContainsRune(`<>&'"`, c)
	}
	return table
}()

// Number writes a length with at most two decimals. What is not finite is 0.
func Number(v float64) string {
	v = math.Round(v*100) / 100
	if v == 0 || math.IsNaN(v) || math.IsInf(v, 0) {
		return "0"
	}
	if whole := int32(v); float64(whole) == v {
		return strconv.Itoa(int(whole))
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

// Attr is an attribute of an element.
type Attr struct{ name, value string }

// Str is an attribute that holds text.
func Str(name, value string) Attr { return Attr{name, value} }

// Num is an attribute that holds a number.
func Num(name string, value float64) Attr { return Attr{name, Number(value)} }

// Picture is an SVG document in the making.
type Picture struct{ out strings.Builder }

// New starts a picture of the given size, with a title for screen readers.
// The attributes go on the root element.
func New(width, height float64, title string, attrs ...Attr) *Picture {
	p := new(Picture)
	p.out.Grow(8 << 10) // a view of the classic game
	p.start("svg", append([]Attr{
		Str("xmlns", "http://www.w3.org/2000/svg"),
		Str("viewBox", "0 0 "+Number(width)+" "+Number(height)),
		Num("width", width), Num("height", height), Str("role", "img"),
	}, attrs...), ">\n")
	p.Content("title", title)
	return p
}

// String returns the document as drawn so far, closed.
func (p *Picture) String() string { return p.out.String() + "</svg>\n" }

// Element adds an empty element.
func (p *Picture) Element(name string, attrs ...Attr) { p.start(name, attrs, "/>\n") }

// Content adds an element that holds text.
func (p *Picture) Content(name, text string, attrs ...Attr) {
	p.start(name, attrs, ">")
	p.write(Escape(text), "</", name, ">\n")
}

// Group adds a g element around all that draw adds.
func (p *Picture) Group(draw func(), attrs ...Attr) {
	p.start("g", attrs, ">\n")
	draw()
	p.out.WriteString("</g>\n")
}

// Rect adds a rectangle with its top left corner at x, y.
func (p *Picture) Rect(x, y, width, height float64, attrs ...Attr) {
	p.Element("rect", append([]Attr{Num("x", x), Num("y", y), Num("width", width), Num("height", height)}, attrs...)...)
}

// Circle adds a circle with its centre at x, y.
func (p *Picture) Circle(x, y, radius float64, attrs ...Attr) {
	p.Element("circle", append([]Attr{Num("cx", x), Num("cy", y), Num("r", radius)}, attrs...)...)
}

// Line adds a straight line.
func (p *Picture) Line(x1, y1, x2, y2 float64, attrs ...Attr) {
	p.Element("line", append([]Attr{Num("x1", x1), Num("y1", y1), Num("x2", x2), Num("y2", y2)}, attrs...)...)
}

// Path adds a path, given in SVG's path syntax.
func (p *Picture) Path(data string, attrs ...Attr) {
	p.Element("path", append([]Attr{Str("d", data)}, attrs...)...)
}

// Text adds a line of text with its baseline at y.
func (p *Picture) Text(x, y float64, text string, attrs ...Attr) {
	p.Content("text", text, append([]Attr{Num("x", x), Num("y", y)}, attrs...)...)
}

func (p *Picture) start(name string, attrs []Attr, end string) {
	p.write("<", name)
	for _, a := range attrs {
		p.write(" ", a.name, `="`, Escape(a.value), `"`)
	}
	p.write(end)
}

func (p *Picture) write(parts ...string) {
	for _, part := range parts {
		p.out.WriteString(part)
	}
}
