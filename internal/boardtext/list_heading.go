package boardtext

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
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
	noDirections    doubt = iota // as a scanner's trust: whatever can be a cell is one
	likelyDirection              // "F1 H 3"
	evenChance                   // "F 1 H 3", "F1H3"
	likelyCell                   // "F1 H3", "F1, h 3"
	doubts
)

// word is a word, a number or an arrow after a cell, with what stands around it.
type word struct {
	text   string
	before string // all from the cell on
	gap    string // the punctuation just before it
	rest   string // from its start on
}

func (w word) after() string { return w.rest[len(w.text):] }

// nextWord finds the first word of a text from an offset on.
func (s *lineScanner) nextWord(text string, offset int) word {
	rest := strings.TrimLeftFunc(text[offset:], func(r rune) bool { return isPunctuation(r) && !s.isArrow(r) })
	before := text[:len(text)-len(rest)]
	w := word{before: before, gap: before[offset:], rest: rest}
	if first, size := utf8.DecodeRuneInString(rest); s.isArrow(first) {
		w.text = rest[:size]
	} else {
		w.text = wordAt(rest)
	}
	return w
}

// takeHeading takes a direction, with a size before or after it, if one follows
// a cell. The cell is usual if it has nothing between its letter and number, and
// does not end a run.
func (s *lineScanner) takeHeading(scan *textscan.Scanner, usual bool) heading {
	var h heading
	text := scan.Rest()
	end := 0
	for w := s.nextWord(text, 0); s.extend(&h, w, usual); w = s.nextWord(text, len(w.before)+len(w.text)) {
		if !s.isFiller(w.text) || strings.TrimSpace(w.gap) == "" {
			end = len(w.before) + len(w.text)
		}
	}
	if !h.headed() {
		return heading{} // a size with no direction is not taken
	}
	scan.Take(end)
	return h
}

// extend adds a word to a heading. It reports false if the word is no part of it.
func (s *lineScanner) extend(h *heading, w word, usual bool) bool {
	if w.text == "" || textscan.IsDigits(w.text) && startsWithSizeName(w.rest) {
		return false
	}
	if size, ok := s.sizeIn(w, *h); ok {
		h.size = size
		return true
	}
	if step, ok := s.directions[fold.Lower(w.text)]; ok && !h.headed() && s.isDirection(w, usual) {
		h.step = step
		return true
	}
	return s.isFiller(w.text) && cellAt(w.rest) == ""
}

// sizeIn reads a word as the size that a heading lacks.
func (s *lineScanner) sizeIn(w word, h heading) (size int, ok bool) {
	if h.size != 0 || !textscan.IsDigits(w.text) {
		return 0, false
	}
	size, err := strconv.Atoi(w.text)
	// In "A1 H, 3 F1 H" the 3 goes with the next piece.
	startsNext := strings.ContainsAny(w.gap, ",;") && cellAt(strings.TrimLeft(w.after(), " .)")) != ""
	if err != nil || size == 0 || startsNext {
		return 0, false
	}
	return size, cellAt(w.rest) == "" || !h.headed() && s.trusts(likelyCell)
}

// isDirection decides about a word that can be a direction, but may be a dash or start a name or a cell.
func (s *lineScanner) isDirection(w word, usual bool) bool {
	next, evenGaps := strings.CutPrefix(w.after(), w.gap)
	joinsRun := w.text == "→" && evenGaps && cellAt(next) != ""
	if joinsRun || s.startsWithName(w.rest) {
		return false
	}
	cell := cellAt(w.rest)
	if cell == "" {
		return true
	}
	after := strings.TrimLeft(w.rest[len(cell):], " ")
	if strings.HasPrefix(after, "-") || strings.HasPrefix(after, "..") {
		return false
	}
	d := doubtOf(w.before, cell, usual)
	// V and R off the board must be directions. Other letters may be typing mistakes.
	followsCell := isPunctuatedAlike(w.before, cell) || !strings.ContainsAny(w.before, ",;")
	if strings.ContainsAny(cell, "vVrR") && followsCell && !s.isCell(withoutPunctuation(cell)) {
		s.proved = max(s.proved, d)
	}
	return s.trusts(d)
}

// doubtOf judges a direction and size that could also be a cell, by the punctuation before it and inside it.
func doubtOf(before, cell string, usual bool) doubt {
	isClosed := withoutPunctuation(cell) == cell
	isSetApart := isDash(before) || strings.ContainsAny(before, ",;+")
	switch {
	case isClosed && before != "", isSetApart && !isPunctuatedAlike(before, cell):
		return likelyCell
	case isClosed, !usual, isDash(before):
		return evenChance
	}
	return likelyDirection
}

// isPunctuatedAlike reports whether the same mark stands before a cell as inside it, as in "A1,H,4".
func isPunctuatedAlike(before, cell string) bool {
	inside := strings.TrimFunc(cell, func(r rune) bool { return !isPunctuation(r) })
	return strings.TrimSpace(before) == strings.TrimSpace(inside)
}

func (s *lineScanner) trusts(d doubt) bool {
	s.met[d] = true
	return d <= s.trust
}

const typedArrows = "><^"

func trueArrow(typed string) string {
	switch typed {
	case ">":
		return "→"
	case "<":
		return "←"
	case "^":
		return "↑"
	}
	return typed
}

// withArrows gives true arrows for the likes of "A1 > 4" and "A1>", but not for "A1 > D1" or "<A1>".
func withArrows(text string) string {
	if !strings.ContainsAny(text, typedArrows) || hasAngleBrackets(text) {
		return text
	}
	var out strings.Builder
	for scan := textscan.NewScanner(text); !scan.Done(); {
		token := scan.Next()
		out.WriteString(token.Text)
		if token.Kind != textscan.Number {
			continue
		}
		out.WriteString(scan.Any(" ,"))
		mark := scan.One(typedArrows)
		if mark != "" && endsPiece(scan) {
			mark = trueArrow(mark)
		}
		out.WriteString(mark)
	}
	return out.String()
}

// endsPiece reports whether at most a size comes before the next piece.
func endsPiece(scan textscan.Scanner) bool {
	scan.Any(" ")
	if scan.Done() || scan.One(",;") != "" {
		return true
	}
	return textscan.IsShortNumber(scan.Digits()) && scan.Letters() == ""
}

func hasAngleBrackets(text string) bool {
	for _, inside, found := strings.Cut(text, "<"); found; _, inside, found = strings.Cut(inside, "<") {
		scan := textscan.NewScanner(inside)
		scan.Any(" ")
		scan.Digits()
		if scan.Letters() != "" {
			return true
		}
	}
	return false
}
