package boardtext

import (
	"slices"
	"strconv"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Result is what a text holds.
type Result struct {
	Pieces []Piece
	// Notes are what was assumed. They belong in any message about the text,
	// since they may be the cause.
	Notes []*textscan.Error
}

// reading is one meaning of a text: its pieces, or why they are not a board.
type reading struct {
	Result
	err error
}

func readingOf(pieces []Piece, err error) reading { return reading{Result{Pieces: pieces}, err} }

func refusal(err error) reading { return reading{err: err} }

func titleNote(line int) []*textscan.Error {
	return []*textscan.Error{textscan.Refuse(0, textscan.TitleNote, "title", strconv.Itoa(line))}
}

// best finds the different boards among legal readings: those with the whole
// fleet, or all of them if none has it. More than one means that the text is ambiguous.
func (r *Rules) best(readings ...reading) (indexes []int) {
	anyWhole := slices.ContainsFunc(readings, func(x reading) bool { return r.isWhole(x.Pieces) })
	for i, x := range readings {
		isRepeat := slices.ContainsFunc(indexes, func(j int) bool { return isSameBoard(x.Pieces, readings[j].Pieces) })
		if !isRepeat && r.isWhole(x.Pieces) == anyWhole {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// either chooses between two legal readings, or else gives the error.
func (r *Rules) either(a, b reading, unsure error) reading {
	switch best := r.best(a, b); {
	case len(best) > 1:
		return refusal(unsure)
	case best[0] == 1:
		return b
	}
	return a
}

func isSameBoard(a, b []Piece) bool { return len(onlyIn(a, b)) == 0 && len(a) == len(b) }

// firstDifference finds the first piece, in reading order, that only one of two different boards has.
func firstDifference(a, b []Piece) Piece {
	return slices.MinFunc(append(onlyIn(a, b), onlyIn(b, a)...), comparePieces)
}

func comparePieces(a, b Piece) int { return geom.Compare(a.Cells[0], b.Cells[0]) }

// onlyIn lists the pieces of a that b does not have.
func onlyIn(a, b []Piece) (pieces []Piece) {
	byFirstCell := make(map[geom.Point]Piece, len(b))
	for _, q := range b {
		byFirstCell[q.Cells[0]] = q
	}
	for _, p := range a {
		if q := byFirstCell[p.Cells[0]]; p.Class != q.Class || !slices.Equal(p.Cells, q.Cells) {
			pieces = append(pieces, p)
		}
	}
	return pieces
}
