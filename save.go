package seabattle

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// A saved game is a record: the rules, both boards and the moves.

const (
	gameFormat    = "seabattle-game"
	sideFormat    = "seabattle-side"
	formatVersion = 1
)

type gameDoc struct {
	strictjson.Header
	Rules        *rulesDoc  `json:"rules"`
	SecondScheme *Scheme    `json:"secondScheme,omitempty"` // if it is not that of the rules
	First        savedBoard `json:"first"`
	Second       savedBoard `json:"second"`
	Moves        []string   `json:"moves"`
}

// savedBoard lists, for each class, each piece's cells as one string.
type savedBoard map[string][]string

// Save writes the whole game, both boards included, as one readable JSON
// document that every later version will load. Keep it from the players.
func (g *Game) Save(w io.Writer) error {
	if err := g.usable(); err != nil {
		return err
	}
	s := &g.state
	doc := gameDoc{
		Header: strictjson.Header{Format: gameFormat, Version: formatVersion},
		Rules:  s.v.document,
		First:  s.saveBoard(First),
		Second: s.saveBoard(Second),
		Moves:  make([]string, 0, s.moves),
	}
	if g.second != nil {
		doc.SecondScheme = &g.second.rules.Scheme
	}
	for _, m := range s.history() {
		doc.Moves = append(doc.Moves, m.String())
	}
	return writeDocument(w, doc, MaxSaveBytes)
}

// Load reads what [Game.Save] wrote and replays it, so that an impossible game
// is refused. A game with custom hooks loads only if its rules equal one of
// custom, and otherwise fails with [ErrCustomRule].
func Load(r io.Reader, custom ...*Variant) (*Game, error) {
	var doc gameDoc
	if err := strictjson.ReadSave(r, format(gameFormat, MaxSaveBytes), &doc, &doc.Header); err != nil {
		return nil, err
	}
	g, err := doc.newGame(custom)
	if err != nil {
		return nil, err
	}
	var cells []Coord // one list for all the moves
	for i, text := range doc.Moves {
		m, err := parseMove(text, cells[:0])
		if err != nil {
			return nil, within(movePlace(i), err)
		}
		if _, err := g.Play(m); err != nil {
			return nil, within(movePlace(i), err)
		}
		cells = m.Cells
	}
	return g, nil
}

// newGame is the saved game before its first move.
func (doc *gameDoc) newGame(custom []*Variant) (*Game, error) {
	v, err := doc.Rules.playableVariant(custom)
	if err != nil {
		return nil, within("rules", err)
	}
	first, err := doc.First.board(v.For(First))
	if err != nil {
		return nil, within(boardPlace(First), err)
	}
	second, err := doc.Second.board(v.For(Second))
	if err != nil {
		return nil, within(boardPlace(Second), err)
	}
	if doc.Moves == nil {
		return nil, refuse(ErrSyntax, "the moves are missing")
	}
	if doc.SecondScheme != nil {
		second.v, err = second.v.WithScheme(*doc.SecondScheme)
		if err != nil {
			return nil, within("secondScheme", err)
		}
	}
	return NewGame(first, second)
}

// parseMove reads what Move.String wrote. It appends the cells to the given list.
func parseMove(text string, cells []Coord) (Move, error) {
	var m Move
	rest, err := m.parseWords(text)
	if err != nil {
		return m, refuse(ErrSyntax, "%.40q is not a move: %v", text, err)
	}
	m.Cells, err = appendStoredCoords(cells, rest)
	return m, err
}

// parseWords reads all of a move but its cells, and returns the text of those.
func (m *Move) parseWords(text string) (cells string, err error) {
	player, rest, _ := strings.Cut(text, " ")
	if err := m.Player.UnmarshalText([]byte(player)); err != nil {
		return "", err
	}
	m.Action = Shoot
	word, after, _ := strings.Cut(rest, " ")
	if isCell := strings.ContainsAny(word, "0123456789"); !isCell {
		if err := m.Action.UnmarshalText([]byte(word)); err != nil {
			return "", err
		}
		rest = after
	}
	switch {
	case m.Action == Use:
		m.Ability, rest, err = cutQuoted(rest)
		return rest, err
	case strings.HasPrefix(rest, `"`):
		m.Why, err = strconv.Unquote(rest)
		return "", err
	}
	return rest, nil
}

// cutQuoted reads the string in quotes that a text begins with.
func cutQuoted(text string) (unquoted, rest string, err error) {
	quoted, err := strconv.QuotedPrefix(text)
	if err != nil {
		return "", "", err
	}
	unquoted, err = strconv.Unquote(quoted)
	return unquoted, text[len(quoted):], err
}

// appendStoredCoords reads Latin cells with spaces between, as saves hold them.
func appendStoredCoords(cells []Coord, text string) ([]Coord, error) {
	for name := range strings.FieldsSeq(text) {
		c, err := Latin.Parse(name)
		if err != nil {
			return nil, err
		}
		cells = append(cells, c)
	}
	return cells, nil
}

func (s *gameState) saveBoard(owner Player) savedBoard {
	board := savedBoard{}
	for _, p := range s.v.For(owner).exportPieces(s.fleet(owner).Start) {
		board[p.Class] = append(board[p.Class], Latin.FormatCoords(p.Cells...))
	}
	return board
}

func (s savedBoard) board(v *Variant) (*Board, error) {
	var pieces []Piece
	place := func(n int) string {
		first := slices.IndexFunc(pieces, func(p Piece) bool { return p.Class == pieces[n].Class })
		return fmt.Sprintf("%.40q %d", pieces[n].Class, n-first+1)
	}
	for _, class := range slices.Sorted(maps.Keys(s)) {
		for _, text := range s[class] {
			cells, err := appendStoredCoords(nil, text)
			pieces = append(pieces, Piece{class, cells})
			if err != nil {
				return nil, within(place(len(pieces)-1), err)
			}
		}
	}
	b, err := storedBoard(v, pieces, place)
	if err != nil {
		return nil, err
	}
	return b, b.complete()
}
