package boardtext

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
)

// Reading the direction and size that follow a piece's first cell.

// heading is a direction, and a size if one came with it. The zero heading is none.
type heading struct {
	step geom.Point
	size int
}

func (h heading) headed() bool { return h.step != geom.Point{} }

// doubt is how much a direction and its size look like a cell.
type doubt int

const (
	noDirections doubt = iota // as a scanner's trust: whatever can be a cell is one
	likelyWay                 // "F1 H 3"
	evenChance                // "F 1 H 3", "F1H3"
	likelyCell                // "F1 H3", "F1, h 3"
	doubts
)

var (
	// startsRun matches what follows the first cell of a run.
	startsRun = regexp.MustCompile(`^ *(-|\.\.)`)
	// nameAhead matches the words with which a text starts.
	nameAhead = regexp.MustCompile(`^\pL[\pL' -]{0,200}`)
)

// headingIn reads a direction, with a size before or after it, from the start
// of the text that follows a cell. A cell is usual if it has nothing between
// its letter and number, and does not end a run.
func (s *scanner) headingIn(text string, usual bool) (h heading, length int) {
	for at := 0; ; {
		rest := strings.TrimLeftFunc(text[at:], func(r rune) bool { return isPunctuation(r) && !s.isArrow(r) })
		gap, token := text[at:len(text)-len(rest)], rest[:tokenLength(rest)]
		if first, size := utf8.DecodeRuneInString(rest); s.isArrow(first) {
			token = rest[:size]
		}
		after, asCell, word := rest[len(token):], cellAt(rest), fold.Lower(token)
		size, notNumber := strconv.Atoi(token)
		step, isDirection := s.directions[word]
		switch {
		case token == "", notNumber == nil && sizeAhead.MatchString(rest):
			return h.orNone(length)
		case notNumber == nil && size > 0 && h.size == 0 && !startsNext(gap, after) && (asCell == "" || !h.headed() && s.trusts(likelyCell)):
			h.size = size
		case isDirection && !h.headed() && !s.startsName(rest) && !isRunArrow(gap, token, after) &&
			(asCell == "" || s.takesForDirection(text[:len(text)-len(rest)], asCell, rest[len(asCell):], usual)):
			h.step = step
		case !s.filler[word] || asCell != "":
			return h.orNone(length)
		}
		if at = len(text) - len(after); !s.filler[word] || strings.TrimSpace(gap) == "" {
			length = at
		}
	}
}

// orNone drops a size that came with no direction.
func (h heading) orNone(length int) (heading, int) {
	if !h.headed() {
		return heading{}, 0
	}
	return h, length
}

var (
	// typedArrow matches the likes of "A1 > 4" and "A1>", but not "A1 > D1".
	typedArrow = regexp.MustCompile(`\d[ ,]*[<>^] *(?:$|[,;]|\d\d?(?:$|[^\pL\d]))`)
	angled     = regexp.MustCompile(`< *(?:\pL|\d+\pL)`)
	arrows     = strings.NewReplacer(">", "→", "<", "←", "^", "↑")
)

// withArrows gives true arrows for those typed in ASCII, unless they are brackets.
func withArrows(text string) string {
	if !strings.ContainsAny(text, "<>^") || angled.MatchString(text) {
		return text
	}
	return typedArrow.ReplaceAllStringFunc(text, arrows.Replace)
}

func (x *lexicon) isArrow(r rune) bool {
	return r > unicode.MaxLatin1 && !unicode.IsLetter(r) && x.directions[string(r)] != geom.Point{}
}

// startsNext reports whether a number goes with the next piece, as the 3 does in "A1 H, 3 F1 H".
func startsNext(gap, after string) bool {
	return strings.ContainsAny(gap, ",;") && cellAt(strings.TrimLeft(after, " .)")) != ""
}

// isRunArrow reports whether an arrow stands between two cells, as in "A1 → D1".
func isRunArrow(gap, token, after string) bool {
	next, even := strings.CutPrefix(after, gap)
	return token == "→" && even && cellAt(next) != ""
}

// startsName reports whether the text starts with a class's name, such as "U-boat".
func (x *lexicon) startsName(text string) bool {
	words := nameAhead.FindString(text)
	_, known := x.names[fold.Key(words)]
	return known && words != ""
}

// takesForDirection decides about a direction and size that could also be a cell.
func (s *scanner) takesForDirection(before, cell, after string, usual bool) bool {
	if startsRun.MatchString(after) {
		return false
	}
	inside := strings.TrimFunc(cell, func(r rune) bool { return !isPunctuation(r) })
	alike := strings.TrimSpace(before) == strings.TrimSpace(inside)
	d := likelyWay
	switch {
	case inside == "" && before != "", !alike && (dash.MatchString(before) || strings.ContainsAny(before, ",;+")):
		d = likelyCell
	case inside == "", !usual, dash.MatchString(before):
		d = evenChance
	}
	// Other letters may as well be slips of the hand.
	if strings.ContainsAny(cell, "vVrR") && (alike || !strings.ContainsAny(before, ",;")) && s.isCell != nil && !s.isCell(cellSeparators.Replace(cell)) {
		s.proved = max(s.proved, d)
	}
	return s.trusts(d)
}

func (s *scanner) trusts(d doubt) bool {
	s.met[d] = true
	return d <= s.trust
}
