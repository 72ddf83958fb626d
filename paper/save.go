package paper

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/strictjson"
)

const (
	format        = "seabattle-paper"
	formatVersion = 1
)

type gameDoc struct {
	strictjson.Header
	Rules   json.RawMessage   `json:"rules"`
	Program seabattle.Player  `json:"program"`
	Board   []seabattle.Piece `json:"board"`
	Steps   []step            `json:"steps"`
}

// Save writes the game as one JSON document that every later version will load. It works at any
// point. The save contains the program's board, so do not let the human read it.
func (g *Game) Save(w io.Writer) error {
	if err := g.usable(); err != nil {
		return err
	}
	if w == nil {
		return refuse(seabattle.ErrArgument, "the writer is nil")
	}
	rules, err := g.Variant().MarshalJSON()
	if err != nil {
		return err
	}
	const head = "{\n \"format\": %q,\n \"version\": %d,\n \"rules\": %s,\n \"program\": %q"
	data := fmt.Appendf(nil, head, format, formatVersion, rules, g.Program())
	data = appendList(data, "board", g.board.Pieces())
	data = appendList(data, "steps", g.steps)
	data = append(data, "\n}\n"...)
	if len(data) > seabattle.MaxSaveBytes {
		return refuse(seabattle.ErrLimit, "the document is past the limit of %d MiB", seabattle.MaxSaveBytes>>20)
	}
	_, err = w.Write(data)
	return err
}

// appendList writes a field with one item a line, which reads best.
func appendList[T seabattle.Piece | step](data []byte, field string, items []T) []byte {
	data = fmt.Appendf(data, ",\n %q: [", field)
	for _, item := range items {
		line, _ := json.Marshal(item) // the game took it, so its cells and enums have names
		data = fmt.Appendf(data, "\n  %s,", line)
	}
	return append(bytes.TrimSuffix(data, []byte(",")), "\n ]"...)
}

// MarshalJSON always fails, so that encoding a game by accident cannot reveal the program's fleet
// or lose the game. Use [Game.Save].
func (Game) MarshalJSON() ([]byte, error) {
	return nil, refuse(seabattle.ErrArgument, "a game on paper holds the program's fleet: store it with Save")
}

var saveFormat = strictjson.Format{
	Name:    format,
	Version: formatVersion,
	Limit:   seabattle.MaxSaveBytes,
	Refuse: func(sentinel error, field string, line int, text string) error {
		return &seabattle.Error{Err: sentinel, Field: field, Line: line, Detail: text}
	},
}

// Load reads what [Game.Save] wrote. It replays the steps, and refuses an impossible game. You can
// still undo steps from before the save. The argument custom is the same as for [seabattle.Load].
func Load(r io.Reader, custom ...*seabattle.Variant) (*Game, error) {
	var doc gameDoc
	if err := strictjson.ReadSave(r, saveFormat, &doc, &doc.Header); err != nil {
		return nil, err
	}
	if doc.Rules == nil || doc.Steps == nil || doc.Program == seabattle.Nobody {
		return nil, refuse(seabattle.ErrSyntax, "the rules, the program's seat or the steps are missing")
	}
	v, err := seabattle.LoadVariant(bytes.NewReader(doc.Rules), custom...)
	if err != nil {
		return nil, within("rules", err)
	}
	board := seabattle.NewBoard(v.For(doc.Program))
	for i, piece := range doc.Board {
		if err := board.Place(piece.Class, piece.Cells...); err != nil {
			return nil, within(fmt.Sprintf("board: piece %d", i+1), err)
		}
	}
	return replay(board, doc.Program, doc.Steps)
}
