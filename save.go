package seabattle

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// Saves and rules files: what is written to and read from a stream.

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
		Header: strictjson.Header{Format: gameFormat, Version: formatVersion}, Rules: s.v.document,
		First: s.saveBoard(First), Second: s.saveBoard(Second), Moves: make([]string, 0, s.moves),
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
	v, err := doc.Rules.playableVariant(custom)
	if err != nil {
		return nil, within("rules", err)
	}
	var boards [2]*Board
	for i, saved := range []savedBoard{doc.First, doc.Second} {
		if boards[i], err = saved.board(v.For(Player(i + 1))); err != nil {
			return nil, within(Player(i+1).String()+" board", err)
		}
	}
	if doc.Moves == nil {
		return nil, refuse(ErrSyntax, "the moves are missing")
	}
	if doc.SecondScheme != nil {
		if boards[1].v, err = boards[1].v.WithScheme(*doc.SecondScheme); err != nil {
			return nil, within("secondScheme", err)
		}
	}
	g, err := NewGame(boards[0], boards[1])
	if err != nil {
		return nil, err
	}
	var cells []Coord
	for i, text := range doc.Moves {
		m, err := parseMove(text, cells[:0])
		if cells = m.Cells; err == nil {
			_, err = g.Play(m)
		}
		if err != nil {
			return nil, within(movePlace(i), err)
		}
	}
	return g, nil
}

// parseMove reads what Move.String wrote. It appends the cells to the given list.
func parseMove(text string, cells []Coord) (Move, error) {
	m := Move{Action: Shoot}
	player, rest, _ := strings.Cut(text, " ")
	err := m.Player.UnmarshalText([]byte(player))
	if word, after, _ := strings.Cut(rest, " "); err == nil && !strings.ContainsAny(word, "0123456789") {
		rest, err = after, m.Action.UnmarshalText([]byte(word))
	}
	switch {
	case err != nil:
	case m.Action == Use:
		var quoted string
		if quoted, err = strconv.QuotedPrefix(rest); err == nil {
			m.Ability, err = strconv.Unquote(quoted)
		}
		rest = rest[len(quoted):]
	case strings.HasPrefix(rest, `"`):
		m.Why, err = strconv.Unquote(rest)
		rest = ""
	}
	if err != nil {
		return m, refuse(ErrSyntax, "%.40q is not a move: %v", text, err)
	}
	m.Cells, err = appendStoredCoords(cells, rest)
	return m, err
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
			if pieces = append(pieces, Piece{class, cells}); err != nil {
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

type sideDoc struct {
	strictjson.Header
	Rules    *rulesDoc     `json:"rules"`
	Player   Player        `json:"player"`
	Board    savedBoard    `json:"board"`
	Flights  []string      `json:"flights,omitempty"` // where each own flight went; "" for a stay
	Messages []keptMessage `json:"messages"`
}

// Save writes the side, its board included, as one JSON document that every
// later version will load. It works at any point. Keep it from the other player.
func (s *Side) Save(w io.Writer) error {
	if err := s.usable(); err != nil {
		return err
	}
	doc := sideDoc{
		Header: strictjson.Header{Format: sideFormat, Version: formatVersion}, Rules: s.Variant().document,
		Player: s.me, Board: s.settled.saveBoard(s.me), Messages: append([]keptMessage{}, s.messages...),
	}
	for _, flight := range s.settled.fleet(s.me).Flights {
		doc.Flights = append(doc.Flights, Latin.FormatCoords(s.Variant().coordsOf(flight)...))
	}
	return writeDocument(w, doc, MaxSaveBytes)
}

// LoadSide reads what [Side.Save] wrote and replays it. Custom is as for [Load].
func LoadSide(r io.Reader, custom ...*Variant) (*Side, error) {
	var doc sideDoc
	if err := strictjson.ReadSave(r, format(sideFormat, MaxSaveBytes), &doc, &doc.Header); err != nil {
		return nil, err
	}
	v, err := doc.Rules.playableVariant(custom)
	if err != nil {
		return nil, within("rules", err)
	}
	board, err := doc.Board.board(v.For(doc.Player))
	if err != nil {
		return nil, within("board", err)
	}
	s, err := NewSide(board, doc.Player)
	if err != nil {
		return nil, within("player", err)
	}
	// A draft copies both grids. Only the last shots need one, as they may be dropped.
	lastShots := 0
	for i, m := range doc.Messages {
		if m.Action == Shoot || m.Action == Use {
			lastShots = i
		}
	}
	for i, m := range doc.Messages {
		s.loading, s.inPlace = true, i < lastShots
		if i == len(s.messages) { // else it is a reply, which was made again
			err = s.replay(m, doc.Flights)
		}
		if err == nil && !reflect.DeepEqual(s.messages[i], keptMessage{m.clone(), m.Noted}) {
			err = refuse(ErrContradiction, "this side would have said something else")
		}
		if err != nil {
			return nil, within(fmt.Sprintf("message %d", i+1), err)
		}
	}
	if doc.Messages == nil || len(s.messages) > len(doc.Messages) || len(doc.Flights) > len(s.settled.fleet(s.me).Flights) {
		return nil, refuse(ErrSyntax, "messages are missing at the end")
	}
	s.loading = false
	return s, nil
}

func (s *Side) replay(m keptMessage, flights []string) (err error) {
	if m.From != s.me {
		_, _, err = s.receive(m)
		return err
	}
	move := Move{Player: s.me, Action: m.Action, Cells: m.Cells, Why: m.Why, Ability: m.Ability}
	if m.Action == Relocate {
		flown := len(s.settled.fleet(s.me).Flights)
		if flown >= len(flights) {
			return refuse(ErrSyntax, "flight %d is missing", flown+1)
		}
		if move.Cells, err = appendStoredCoords(nil, flights[flown]); err != nil {
			return err
		}
	}
	_, _, err = s.Play(move)
	return err
}

// Save writes the variant as a rules file: readable JSON.
func (v *Variant) Save(w io.Writer) error {
	if err := v.usable(); err != nil {
		return err
	}
	return writeDocument(w, v.document, MaxTextBytes)
}

// LoadVariant reads a rules file, in which a field left out means the classic
// rule. A file that names custom hooks loads only if it equals one of custom,
// and otherwise fails with [ErrCustomRule].
func LoadVariant(r io.Reader, custom ...*Variant) (*Variant, error) {
	data, err := format("", MaxTextBytes).Read(r)
	if err != nil {
		return nil, err
	}
	var doc *rulesDoc
	if err := decodeDocument(data, &doc); err != nil {
		return nil, err
	}
	return doc.playableVariant(custom)
}

// LoadView reads a view's JSON as json.Unmarshal does, but with the code of its
// custom hooks. Custom is as for [Load].
func LoadView(r io.Reader, custom ...*Variant) (View, error) {
	data, err := format("", MaxSaveBytes).Read(r)
	if err != nil {
		return View{}, err
	}
	var doc viewDoc
	if err := decodeDocument(data, &doc); err != nil {
		return View{}, err
	}
	return doc.view(doc.Rules.playableVariant(custom))
}

// format is a kind of document of the root's; one with no name has no header.
func format(name string, limit int) strictjson.Format {
	return strictjson.Format{Name: name, Version: formatVersion, Limit: limit, Refuse: func(sentinel error, field string, line int, text string) error {
		return &Error{Err: sentinel, Field: field, Line: line, Detail: text}
	}}
}

// writeDocument never writes more than its reader, with that limit, would take.
func writeDocument[D any](w io.Writer, doc D, limit int) error {
	if w == nil {
		return refuse(ErrArgument, "the writer is nil")
	}
	data, err := json.MarshalIndent(doc, "", " ")
	if data = append(data, '\n'); len(data) > limit {
		data, err = json.Marshal(doc)
	}
	switch {
	case err != nil:
		return err
	case len(data) > limit:
		return errTooLong(limit)
	}
	_, err = w.Write(data)
	return err
}
