package seabattle

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/seabattle/seabattle/internal/strictjson"
)

const (
	gameFormat    = "seabattle-game"
	sideFormat    = "seabattle-side"
	formatVersion = 1
)

type gameDoc struct {
	strictjson.Header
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
	doc := gameDoc{strictjson.Header{Format: gameFormat, Version: formatVersion}, rules, saveBoard(t.v, t.fleets[0]), saveBoard(t.v, t.fleets[1]), []string{}}
	for _, m := range t.history() {
		doc.Moves = append(doc.Moves, m.String())
	}
	return writeDocument(w, doc, MaxSaveBytes)
}

// Load reads what [Game.Save] wrote and replays it, so that an impossible game
// is refused. A game with custom hooks loads only if its rules equal one of
// custom, and otherwise fails with [ErrCustomRule].
func Load(r io.Reader, custom ...*Variant) (*Game, error) {
	var doc gameDoc
	if err := readSave(r, gameFormat, &doc, &doc.Header); err != nil {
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
func readSave[D any](r io.Reader, format string, doc *D, head *strictjson.Header) error {
	data, err := readDocument(r, MaxSaveBytes)
	if err != nil {
		return err
	}
	if err = decodeDocument(data, doc); err != nil && !head.Recover(data) {
		return err
	}
	if err := head.CheckFormat(format); err != nil {
		return refuse(ErrSyntax, "%v", err).in("format")
	}
	if err := head.CheckVersion(formatVersion); err != nil {
		return refuse(ErrVersion, "%v", err).in("version")
	}
	return err
}

func saveBoard(v *Variant, fleet *hidden) savedBoard {
	board := savedBoard{}
	for _, p := range fleet.start.export(v) {
		board[p.Class] = append(board[p.Class], Scheme{}.FormatCoords(p.Cells...))
	}
	return board
}

func (s savedBoard) hide(v *Variant) (*hidden, error) {
	b := NewBoard(v)
	for _, class := range slices.Sorted(maps.Keys(s)) {
		for i, text := range s[class] {
			cells, err := parseStoredCoords(text)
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
