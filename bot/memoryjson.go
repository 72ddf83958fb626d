package bot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/strictjson"
)

var memoryFormat = strictjson.Format{
	Name:    "seabattle-memory",
	Version: 1,
	Limit:   seabattle.MaxSaveBytes,
	Refuse: func(sentinel error, field string, line int, text string) error {
		return &seabattle.Error{Err: sentinel, Field: field, Line: line, Detail: text}
	},
}

// memoryJSON writes each list of cells as one text, such as "A1 B1".
type memoryJSON struct {
	strictjson.Header
	Boards   []boardJSON  `json:"boards,omitempty"`
	Searches []searchJSON `json:"searches,omitempty"`
}

type boardJSON struct {
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Pieces []string `json:"pieces"`
}

type searchJSON struct {
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Tried   string `json:"tried"`
	Untried string `json:"untried,omitzero"`
}

// MarshalJSON writes a document that every later version will read.
func (m Memory) MarshalJSON() ([]byte, error) {
	doc := memoryJSON{Header: strictjson.Header{Format: memoryFormat.Name, Version: memoryFormat.Version}}
	format := seabattle.Latin.FormatCoords
	for _, b := range m.boards {
		board := boardJSON{Width: b.size.Width, Height: b.size.Height}
		for _, cells := range b.pieces {
			board.Pieces = append(board.Pieces, format(cells...))
		}
		doc.Boards = append(doc.Boards, board)
	}
	for _, s := range m.searches {
		doc.Searches = append(doc.Searches, searchJSON{
			Width:   s.size.Width,
			Height:  s.size.Height,
			Tried:   format(s.tried...),
			Untried: format(s.untried...),
		})
	}
	return json.Marshal(doc)
}

// UnmarshalJSON reads what MarshalJSON wrote. After an error, or JSON null, the
// memory is as it was.
func (m *Memory) UnmarshalJSON(data []byte) error {
	if m == nil {
		return errNilMemory()
	}
	doc, err := decodeMemory(data)
	if doc == nil {
		return err
	}
	var read Memory
	for i, b := range doc.Boards {
		r := cellReader{size: geom.Grid{Width: b.Width, Height: b.Height}}
		board := &pastBoard{size: r.size}
		for _, piece := range b.Pieces {
			board.pieces = append(board.pieces, r.read(piece, 1))
		}
		if len(b.Pieces) == 0 {
			r.refuse(seabattle.ErrIncomplete, "the board has no pieces")
		}
		if r.err != nil {
			r.err.Field = fmt.Sprintf("boards[%d]", i)
			return r.err
		}
		read.boards = append(read.boards, board)
	}
	for i, s := range doc.Searches {
		r := cellReader{size: geom.Grid{Width: s.Width, Height: s.Height}}
		read.searches = append(read.searches, pastSearch{r.size, r.read(s.Tried, 1), r.read(s.Untried, 0)})
		if r.err != nil {
			r.err.Field = fmt.Sprintf("searches[%d]", i)
			return r.err
		}
	}
	*m = read
	return nil
}

// decodeMemory returns no document for an error or for JSON null.
func decodeMemory(data []byte) (*memoryJSON, error) {
	if string(bytes.TrimSpace(data)) == "null" {
		return nil, nil
	}
	doc := new(memoryJSON)
	if err := strictjson.DecodeSave(data, memoryFormat, doc, &doc.Header); err != nil {
		return nil, err
	}
	if max(len(doc.Boards), len(doc.Searches)) > gamesRemembered {
		return nil, refuse(seabattle.ErrLimit, "a memory holds at most %d games", gamesRemembered)
	}
	return doc, nil
}

// cellReader reads the lists of one game, in which no cell may come twice. It
// keeps the first error.
type cellReader struct {
	size geom.Grid
	seen geom.Set
	err  *seabattle.Error
}

func (r *cellReader) refuse(sentinel error, format string, args ...any) {
	if r.err == nil {
		r.err = refuse(sentinel, format, args...)
	}
}

func (r *cellReader) read(list string, fewest int) (cells []seabattle.Coord) {
	if w, h := r.size.Width, r.size.Height; min(w, h) < 1 || max(w, h) > seabattle.MaxSide {
		r.refuse(seabattle.ErrLimit, "the size is %d×%d, but a side is from 1 to %d", w, h, seabattle.MaxSide)
	}
	for name := range strings.FieldsSeq(list) {
		switch at, err := seabattle.Latin.Parse(name); {
		case r.err != nil:
			return nil
		case err != nil:
			r.refuse(seabattle.ErrSyntax, "%.20q is not a cell", name)
		case !r.size.Contains(geom.Point(at)):
			r.refuse(seabattle.ErrOffBoard, "%v is off the board", at)
		case r.seen.Has(geom.Point(at)):
			r.refuse(seabattle.ErrOverlap, "%v is given twice", at)
		default:
			r.seen.Add(geom.Point(at))
			cells = append(cells, at)
		}
	}
	if len(cells) < fewest {
		r.refuse(seabattle.ErrCellCount, "a list of cells is empty")
	}
	return cells
}
