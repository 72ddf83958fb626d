package canvas

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle/internal/plain"
)

// An xmlWriter writes one element on each line.
type xmlWriter struct{ strings.Builder }

// An attr is an attribute. Its value is written as it is: a number, a colour, path data or escaped text.
type attr struct{ name, value string }

func (w *xmlWriter) open(name string, attrs ...attr) {
	w.startTag(name, attrs)
	w.write(">\n")
}

func (w *xmlWriter) close(name string) { w.write("</", name, ">\n") }

// empty writes an element that has no content.
func (w *xmlWriter) empty(name string, attrs ...attr) {
	w.startTag(name, attrs)
	w.write("/>\n")
}

// text writes an element that holds any text.
func (w *xmlWriter) text(name, text string, attrs ...attr) {
	w.startTag(name, attrs)
	w.write(">", escape(text))
	w.close(name)
}

func (w *xmlWriter) startTag(name string, attrs []attr) {
	w.write("<", name)
	for _, a := range attrs {
		w.write(" ", a.name, `="`, a.value, `"`)
	}
}

func (w *xmlWriter) write(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

// escape returns one line of text for the content of an element, or for a quoted attribute.
// Package html could do most of it, but that package works at start-up.
func escape(text string) string {
	if !strings.ContainsFunc(text, mayNeedEscape) {
		return text
	}
	var out strings.Builder
	for _, r := range plain.Text(text) {
		switch r {
		case '<':
			out.WriteString("&lt;")
		case '>':
			out.WriteString("&gt;")
		case '&':
			out.WriteString("&amp;")
		case '\'':
			out.WriteString("&#39;")
		case '"':
			out.WriteString("&#34;")
		case 0xfffe, 0xffff: // XML has no way to write these
			out.WriteRune(unicode.ReplacementChar)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func mayNeedEscape(r rune) bool {
	switch r {
	case '<', '>', '&', '\'', '"':
		return true
	}
	return r < ' ' || r > '~'
}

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
