package seabattle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
)

const (
	gameFormat    = "seabattle-game"
	sideFormat    = "seabattle-side"
	formatVersion = 1
)

// header begins every save.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type gameDoc struct {
	header
	Rules  *rulesDoc  `json:"rules"`
	First  savedBoard `json:"first"`
	Second savedBoard `json:"second"`
	Moves  []string   `json:"moves"`
}

// savedBoard lists, for each class, each piece's cells as one string.
type savedBoard map[string][]string

// Save writes the whole game, both boards included, as one readable JSON
// document that every later version will load. Keep it from the players.
func (g *Game) Save(w io.Writer) error {
	if err := g.usable(); err != nil {
		return err
	}
	t := &g.t
	rules, err := t.v.document()
	if err != nil {
		return err
	}
	doc := gameDoc{header{gameFormat, formatVersion}, rules, saveBoard(t.v, t.fleets[0]), saveBoard(t.v, t.fleets[1]), []string{}}
	for _, m := range t.history() {
		doc.Moves = append(doc.Moves, m.String())
	}
	return writeDocument(w, doc)
}

// Load reads what [Game.Save] wrote and replays it, so that an impossible game
// is refused. A game with custom hooks loads only if its rules equal one of
// custom, and otherwise fails with [ErrCustomRule].
func Load(r io.Reader, custom ...*Variant) (*Game, error) {
	var doc gameDoc
	if err := readSave(r, gameFormat, &doc, &doc.header); err != nil {
		return nil, err
	}
	v, err := doc.Rules.playableVariant(custom)
	if err != nil {
		return nil, within("rules", err)
	}
	var fleets [2]*hidden
	for i, board := range []savedBoard{doc.First, doc.Second} {
		if fleets[i], err = board.hide(v); err != nil {
			return nil, within(Player(i+1).String()+" board", err)
		}
	}
	if doc.Moves == nil {
		return nil, refuse(ErrSyntax, "the moves are missing")
	}
	g := new(Game)
	g.t.start(v, fleets)
	for i, text := range doc.Moves {
		m, err := parseMove(text)
		if err == nil {
			_, err = g.Play(m)
		}
		if err != nil {
			return nil, within(movePlace(i), err)
		}
	}
	return g, nil
}

// readSave decodes a save into doc, whose header is head.
func readSave[D any](r io.Reader, format string, doc *D, head *header) error {
	data, err := readDocument(r, MaxSaveBytes)
	if err != nil {
		return err
	}
	// A newer save may well have fields that this version does not know: the
	// version is then the better complaint.
	err = decodeDocument(data, doc)
	if err != nil && (json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), head) != nil || head.Format == "") {
		return err
	}
	switch {
	case head.Format != format:
		return refuse(ErrSyntax, "this is %.40q, not %q", head.Format, format).in("format")
	case head.Version > formatVersion:
		return refuse(ErrVersion, "version %d is newer than this library, which reads up to %d", head.Version, formatVersion).in("version")
	case head.Version < 1:
		return refuse(ErrVersion, "there is no version %d", head.Version).in("version")
	}
	return err
}

func saveBoard(v *Variant, fleet *hidden) savedBoard {
	board := savedBoard{}
	for _, p := range fleet.start.export(v) {
		board[p.Class] = append(board[p.Class], formatCoords(p.Cells))
	}
	return board
}

func (s savedBoard) hide(v *Variant) (*hidden, error) {
	b := NewBoard(v)
	for _, class := range slices.Sorted(maps.Keys(s)) {
		for i, text := range s[class] {
			cells, err := parseCoords(text)
			if err == nil {
				err = b.Place(class, cells...)
			}
			if err != nil {
				return nil, within(fmt.Sprintf("%.40q %d", class, i+1), err)
			}
		}
	}
	return hide(b)
}
