package canvas

import "unicode"

// A letter is a glyph in its place in a line.
type letter struct {
	glyph
	name      rune
	x, raised float64
}

// typeset places a text's glyphs, and returns the line's width. A letter or a digit
// that the font lacks is a question mark. Any other such character, as an emoji, is left out.
func typeset(text string, pen float64) (letters []letter, width float64) {
	f := builtIn()
	for _, character := range text {
		for _, name := range f.decomposed(character) {
			g, known := f.glyphs[name]
			switch {
			case unicode.IsSpace(name):
				if len(letters) > 0 { // or it follows only what was left out
					width += spaceWidth + letterGap
				}
			case !known && !unicode.In(name, unicode.Letter, unicode.Number):
			case !unicode.In(name, unicode.Mn, unicode.Me, unicode.Cf):
				if !known {
					name = missingRune
					g = f.glyphs[missingRune]
				}
				letters = append(letters, letter{glyph: g, name: name, x: width})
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
		base.name = 'ı' // the accent takes the place of the dot
		base.glyph = f.glyphs['ı']
	}
	accent.x = base.x + (base.width-accent.width)/2
	if accent.name == '\u0301' && unicode.IsUpper(base.name) && unicode.Is(unicode.Greek, base.name) {
		accent.x = base.x - accent.width - letterGap/2 // it stands before a Greek capital
		accent.raised = -1.4
	} else if accent.top < baseline {
		accent.raised = base.raised + max(0, smallTop-base.top-0.4)
	}
	return append(letters, accent)
}
