package forms

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// mostLines is the limit for one picture with the words around it.
const mostLines = 10_000

// splitPictures cuts classified lines wherever a picture is whole and another begins.
func splitPictures(lines []line) (pictures [][]line, _ error) {
	var seen partsSeen
	lastCut := 0
	start := 0 // of this picture: after the last cut, and after the puzzle's number
	for i, l := range lines {
		if i-lastCut >= mostLines {
			return nil, refuse(seabattle.ErrLimit, lines[lastCut].Number,
				"no puzzle ends within the limit of %d lines from here", mostLines)
		}
		if seen.isWhole() && !seen.goesOn(lines[i:]) {
			pictures = append(pictures, lines[start:i])
			seen = partsSeen{}
			lastCut = i
			start = i
		}
		seen.add(l.kind)
		if seen == (partsSeen{}) && l.isPuzzleNumber() && i+1 < len(lines) {
			start = i + 1
		}
	}
	rest := lines[start:]
	switch last := len(pictures) - 1; {
	case last < 0 || seen.isWhole():
	case !slices.ContainsFunc(rest, line.isPartOfPuzzle): // closing words
		return pictures, nil
	case !seen.grid && !seen.tallies: // a fleet, which must be the last picture's
		pictures[last] = slices.Concat(pictures[last], rest)
		return pictures, nil
	}
	return append(pictures, rest), nil
}

// partsSeen is what the lines of a picture have had so far.
type partsSeen struct{ grid, tallies, talliesBelow, fleet bool }

func (p *partsSeen) add(kind lineKind) {
	talliesAreDue := p.grid && !p.tallies
	switch {
	case kind == fleetKind:
		p.fleet = true
	case kind == gridKind:
		p.grid = true
	case kind == talliesKind, kind == countKind && talliesAreDue:
		p.tallies = true
		p.talliesBelow = p.grid
	}
}

func (p *partsSeen) isWhole() bool { return p.grid && p.tallies }

// goesOn reports whether the first of the lines belongs to a picture that could have ended before it.
func (p *partsSeen) goesOn(lines []line) bool {
	switch l := lines[0]; {
	case l.Gap:
		return false
	case l.kind == fleetKind: // it may follow its picture, with a blank line only after it
		return !p.fleet && (len(lines) == 1 || lines[1].Gap)
	case p.talliesBelow:
		return false
	default:
		isFrame := l.kind == wordsKind && !textscan.HasWord(l.Text)
		return l.kind == gridKind || isFrame
	}
}
