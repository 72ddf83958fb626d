package boardtext

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Vocabulary is the words of a list of pieces. The root's Vocabulary converts to it.
type Vocabulary struct {
	Classes               map[string][]string
	Right, Down, Left, Up []string
	Filler                []string
}

// The built-in words. Horizontal and vertical are right and down, unless something else says which way.
const (
	horizontalWords = `h hor horiz horizontal horizontally across
		г гор гориз горизонтально горизонтальный горизонтальная горизонталь горизонтали
		οριζόντια οριζόντιο οριζοντίως`
	verticalWords = `v ver vert vertical vertically
		в верт вертикально вертикальный вертикальная вертикаль вертикали
		κάθετα κάθετο καθέτως κατακόρυφα`
	rightWords  = `r e right rightwards east → ➡ вправо направо восток δεξιά`
	downWords   = `d s down downward downwards south ↓ ⬇ вниз юг κάτω`
	leftWords   = `l w left leftwards west ← ⬅ влево налево запад αριστερά`
	upWords     = `u n up upward upwards north ↑ ⬆ вверх наверх север πάνω επάνω`
	fillerWords = `and at on from to the my is place put start starts starting facing going heading
		direction dir orientation size length len long cell cells squares
		и от с из на по длина длиной размер клетка клетки клеток палуба палубы палуб
		και από στο προς τα μήκος`
)

// isAxis reports whether a folded direction, in any language that has such a
// word, says horizontal or vertical and not which way.
func isAxis(word string) bool {
	s := textscan.NewScanner(word)
	return word == "в" || s.Prefix("h", "v", "across", "г", "верт", "οριζ", "καθε", "κατακ") != ""
}

// lexicon is a vocabulary made ready for one fleet. Its keys are folded.
type lexicon struct {
	names      map[string]meaning
	directions map[string]geom.Point
	filler     map[string]bool
}

var builtIn struct {
	once  sync.Once
	words lexicon
}

// builtInWords has the built-in directions and filler, and no names.
func builtInWords() *lexicon {
	builtIn.once.Do(func() {
		builtIn.words = lexicon{directions: map[string]geom.Point{}, filler: map[string]bool{}}
		builtIn.words.addWords(Vocabulary{
			Right:  strings.Fields(horizontalWords + " " + rightWords),
			Down:   strings.Fields(verticalWords + " " + downWords),
			Left:   strings.Fields(leftWords),
			Up:     strings.Fields(upWords),
			Filler: strings.Fields(fillerWords),
		})
	})
	return &builtIn.words
}

func newLexicon(rules *Rules, words Vocabulary) *lexicon {
	x := *builtInWords()
	if len(slices.Concat(words.Right, words.Down, words.Left, words.Up, words.Filler)) > 0 {
		x.directions = maps.Clone(x.directions)
		x.filler = maps.Clone(x.filler)
		x.addWords(words)
	}
	x.names = namesOfFleet(rules, words.Classes)
	return &x
}

func (x *lexicon) addWords(words Vocabulary) {
	for _, word := range words.Filler {
		x.filler[fold.Lower(word)] = true
		delete(x.directions, fold.Lower(word))
	}
	add := func(words []string, step geom.Point) {
		for _, word := range words {
			x.directions[fold.Lower(word)] = step
		}
	}
	add(words.Right, geom.Point{Col: 1})
	add(words.Down, geom.Point{Row: 1})
	add(words.Left, geom.Point{Col: -1})
	add(words.Up, geom.Point{Row: -1})
}

func (x *lexicon) isFiller(word string) bool { return x.filler[fold.Lower(word)] }

func (x *lexicon) isArrow(r rune) bool {
	if r <= unicode.MaxLatin1 || unicode.IsLetter(r) {
		return false
	}
	_, isDirection := x.directions[string(r)]
	return isDirection
}
