package boardtext

import (
	"sync"

	"github.com/seabattle/seabattle/internal/textscan"
)

// Read finds the pieces in a text. They are legal together, though some may be
// missing. The result has its notes even with an error.
func Read(rules *Rules, words Vocabulary, data string) (Result, error) {
	decoded, err := textscan.Read(data)
	if err != nil {
		return Result{}, err
	}
	got := newReader(rules, words).read(unwrapped(rules, decoded.Lines))
	if decoded.Caveat != "" {
		got.Notes = append(got.Notes, textscan.Refuse(0, textscan.EncodingNote, "encoding", textscan.AssumedEncoding))
	}
	return got.Result, got.err
}

// reader reads texts for one variant.
type reader struct {
	*Rules
	words func() *lexicon // made on first use, because a picture needs none
}

func newReader(rules *Rules, words Vocabulary) reader {
	return reader{rules, sync.OnceValue(func() *lexicon { return newLexicon(rules, words) })}
}

// read is the table of forms. The first that fits a text reads it.
func (r reader) read(lines []textscan.Line) reading {
	switch d := r.dataIn(lines); {
	case d == nil: // no brackets, as in most texts
		return r.readLines(lines)
	case d.isCutOff(): // {"cruiser": ["A1",
		return refusal(textscan.Refuse(lines[len(lines)-1].Number, "cut-off"))
	case d.isPunctuation(): // (A1, B1)
		return d.asLines()
	case d.wordGrid() != nil: // [["water", "carrier", …
		return r.readList(d.wordGrid())
	case d.grids() != nil: // [[0, 1, 1, …
		return readPicture(r.Rules, d.grids()...)
	case d.list() != nil: // {"carrier": "A1-E1", …
		return r.readDataList(d.list())
	default:
		return d.asLines()
	}
}

// readLines is the rest of the table, for lines that are not a program's data.
func (r reader) readLines(lines []textscan.Line) reading {
	switch c := newCensus(r.Rules, lines); {
	case c.firstOfNumbersAlone() > 0: // 1 3 v
		return refusal(textscan.Refuse(c.firstOfNumbersAlone(), "numbers-alone", "example", r.Notation.Example()))
	case c.isPicture(): // ####.###.#
		return readPicture(r.Rules, lines)
	default: // A1-D1
		return r.readList(lines)
	}
}
