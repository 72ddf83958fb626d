package canvas

import (
	_ "embed" // for the glyphs
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Lengths in the units of glyphs.txt.
const (
	em          = 20.0 // what a font's size is scaled to
	baseline    = 14.0
	smallTop    = 4.0 // of a letter such as x
	regularPen  = 1.7
	boldPen     = 2.6
	letterGap   = 2.3
	spaceWidth  = 3.6
	smallWidth  = 0.82 // of a small capital, as a share of the capital's
	missingRune = '?'
)

//go:embed glyphs.txt
var glyphTable string

// A glyph is the line that the pen follows, with its left edge at x = 0.
type glyph struct {
	shape      outline
	width, top float64
}

func newGlyph(shape outline) glyph {
	low, high := shape.bounds()
	return glyph{shape.transformed(1, 1, complex(-real(low), 0)), real(high - low), imag(low)}
}

type font struct {
	glyphs map[rune]glyph
	parts  map[rune][]rune // of a letter with accents
}

var (
	fontOnce   sync.Once
	loadedFont font
)

// builtIn reads the font when it is first needed.
func builtIn() font {
	fontOnce.Do(func() { loadedFont = parseFont(glyphTable) })
	return loadedFont
}

func parseFont(table string) font {
	f := font{glyphs: map[rune]glyph{}, parts: map[rune][]rune{}}
	for line := range strings.Lines(table) {
		kind, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch kind {
		case "", "//":
		case "small":
			f.addSmallCapitals(rest)
		case "accent":
			f.addAccented(strings.Fields(rest))
		default:
			for _, letter := range strings.TrimPrefix(kind, "◌") {
				f.glyphs[letter] = newGlyph(parseOutline(rest))
			}
		}
	}
	return f
}

// addSmallCapitals adds small letters that have the shape of their capitals.
func (f font) addSmallCapitals(letters string) {
	const smallHeight = 1 - smallTop/baseline
	for _, letter := range letters {
		capital := f.glyphs[unicode.ToUpper(letter)]
		f.glyphs[letter] = newGlyph(capital.shape.transformed(smallWidth, smallHeight, complex(0, smallTop)))
	}
}

// addAccented takes an accent on a dotted circle, and then pairs of a letter with that accent and without it.
func (f font) addAccented(pairs []string) {
	accent := []rune(pairs[0])[1]
	for _, pair := range pairs[1:] {
		letter, base := []rune(pair)[0], []rune(pair)[1]
		f.parts[letter] = append(f.decomposed(base), accent)
		if capital := unicode.ToUpper(letter); capital != letter {
			f.parts[capital] = append(f.decomposed(unicode.ToUpper(base)), accent)
		}
	}
}

func (f font) decomposed(letter rune) []rune {
	if parts := f.parts[letter]; parts != nil {
		return slices.Clone(parts)
	}
	return []rune{letter}
}

// CanWrite reports whether the built-in font has every character of a text.
func CanWrite(text string) bool {
	f := builtIn()
	return !strings.ContainsFunc(text, func(r rune) bool {
		return f.glyphs[r].shape == nil && f.parts[r] == nil && !unicode.IsSpace(r)
	})
}
