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
	missingRune = unicode.ReplacementChar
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

var builtIn = sync.OnceValue(func() font {
	f := font{map[rune]glyph{}, map[rune][]rune{}}
	for line := range strings.Lines(glyphTable) {
		kind, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch kind {
		case "", "//":
		case "small":
			for _, letter := range rest {
				capital := f.glyphs[unicode.ToUpper(letter)]
				f.glyphs[letter] = newGlyph(capital.shape.transformed(smallWidth, 1-smallTop/baseline, complex(0, smallTop)))
			}
		case "accent":
			pairs := strings.Fields(rest)
			accent := []rune(pairs[0])[1]
			for _, pair := range pairs[1:] {
				letter, base := []rune(pair)[0], []rune(pair)[1]
				f.parts[letter] = append(f.decomposed(base), accent)
				if capital := unicode.ToUpper(letter); capital != letter {
					f.parts[capital] = append(f.decomposed(unicode.ToUpper(base)), accent)
				}
			}
		default:
			for _, letter := range strings.TrimPrefix(kind, "◌") {
				f.glyphs[letter] = newGlyph(parseOutline(rest))
			}
		}
	}
	return f
})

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

// A letter is a glyph in its place in a line.
type letter struct {
	glyph
	name      rune
	x, raised float64
}

// typeset places a text's glyphs, and returns the line's width. A character
// that the font lacks is an empty box, unless it takes no room of its own.
func typeset(text string, pen float64) (letters []letter, width float64) {
	f := builtIn()
	for _, character := range text {
		for _, name := range f.decomposed(character) {
			g, known := f.glyphs[name]
			switch {
			case unicode.IsSpace(name):
				width += spaceWidth + letterGap
			case !unicode.In(name, unicode.Mn, unicode.Me, unicode.Cf):
				if !known {
					name, g = missingRune, f.glyphs[missingRune]
				}
				letters = append(letters, letter{g, name, width, 0})
				width += g.width + pen + letterGap
			case known && len(letters) > 0:
				letters = f.withAccent(letters, letter{glyph: g, name: name})
			}
		}
	}
	return letters, max(width-letterGap, pen)
}

// withAccent centers an accent on the last letter. Accents are drawn to suit a small letter.
func (f font) withAccent(letters []letter, accent letter) []letter {
	base := &letters[len(letters)-1]
	if base.name == 'i' || base.name == 'і' {
		base.name, base.glyph = 'ı', f.glyphs['ı']
	}
	accent.x = base.x + (base.width-accent.width)/2
	if accent.name == '\u0301' && unicode.IsUpper(base.name) && unicode.Is(unicode.Greek, base.name) {
		accent.x, accent.raised = base.x-accent.width-letterGap/2, -1.4 // it stands before a Greek capital
	} else if accent.top < baseline {
		accent.raised = base.raised + max(0, smallTop-base.top-0.4)
	}
	return append(letters, accent)
}
