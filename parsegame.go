package seabattle

import (
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// ParseGame reads what [Game.Notation] wrote, however its lines were wrapped. It
// plays the moves again, and checks their marks and the result. So a text that is
// incomplete or damaged is refused, and the error gives the line and the move. A text
// longer than [MaxTextBytes] is refused with [ErrLimit]. Custom is as for [Load].
func ParseGame(text string, custom ...*Variant) (*Game, error) {
	if len(text) > MaxTextBytes {
		const format = "the notation is past the limit of %d MiB: use a save for such a long game"
		return nil, refuse(ErrLimit, format, MaxTextBytes>>20)
	}
	decoded, err := textscan.Decode(text)
	if err != nil {
		return nil, refuse(ErrSyntax, "%v", err)
	}
	r := newNotationReader(decoded)
	g, err := r.readGame(custom)
	if err != nil {
		return nil, r.onLine(err)
	}
	return g, nil
}

func (r *notationReader) readGame(custom []*Variant) (*Game, error) {
	if err := r.readVersion(); err != nil {
		return nil, err
	}
	v, err := r.readRules(custom)
	if err != nil {
		return nil, within("rules", err)
	}
	v, err = r.readScheme("scheme", v)
	if err != nil {
		return nil, err
	}
	inSecondScheme, err := r.readScheme("second-scheme", v)
	if err != nil {
		return nil, err
	}
	first, err := r.readFleet(First, v)
	if err != nil {
		return nil, within(boardPlace(First), err)
	}
	second, err := r.readFleet(Second, inSecondScheme)
	if err != nil {
		return nil, within(boardPlace(Second), err)
	}
	g, err := NewGame(first, second)
	if err != nil {
		return nil, err
	}
	if err := r.readMoves(g); err != nil {
		return nil, err
	}
	return g, r.readResult(g)
}

func (r *notationReader) readVersion() error {
	r.skipCodeLabel()
	r.item = r.Offset()
	if !r.skip(notationName) {
		return refuse(ErrSyntax, "this is no notation of a game: it must begin with %q", notationName)
	}
	digits := r.Digits()
	version, err := strconv.Atoi(digits)
	switch {
	case err != nil:
		return r.errExpected("a version number")
	case version != notationVersion:
		return refuse(ErrVersion, "the notation has version %d, and this library reads %d", version, notationVersion)
	}
	return r.expect(";")
}

func (r *notationReader) readRules(custom []*Variant) (*Variant, error) {
	rules, err := r.readPart("rules")
	if err != nil {
		return nil, err
	}
	if !strings.HasPrefix(rules, "{") {
		return Preset(rules)
	}
	var doc *rulesDoc
	if err := decodeDocument([]byte(rules), &doc); err != nil {
		return nil, err
	}
	return doc.playableVariant(custom)
}

// readScheme returns v in the scheme that a part gives, if that part is next.
func (r *notationReader) readScheme(part string, v *Variant) (*Variant, error) {
	if !strings.HasPrefix(r.Rest(), part+":") {
		return v, nil
	}
	escaped, err := r.readPart(part)
	if err != nil {
		return nil, err
	}
	name, err := unescapeName(escaped)
	if err != nil {
		return nil, within(part, err)
	}
	var scheme Scheme
	if err := scheme.UnmarshalText([]byte(name)); err != nil {
		return nil, within(part, err)
	}
	return v.WithScheme(scheme)
}

func (r *notationReader) readFleet(owner Player, v *Variant) (*Board, error) {
	if err := r.beginPart(owner.String()); err != nil {
		return nil, err
	}
	b := NewBoard(v.For(owner))
	for n := 0; n == 0 || r.skip(","); n++ {
		if err := r.readPiece(b); err != nil {
			return nil, within(piecePlace(n), err)
		}
	}
	if err := r.expect(";"); err != nil {
		return nil, err
	}
	return b, b.complete()
}

func (r *notationReader) readPiece(b *Board) error {
	r.item = r.Offset()
	cells, err := r.readCells()
	if err != nil {
		return err
	}
	if len(cells) == 1 && r.skip("-") {
		end, err := r.readCell()
		if err != nil {
			return err
		}
		cells, err = Line(cells[0], end)
		if err != nil {
			return err
		}
	}
	if !r.skip("(") {
		return b.Place("", cells...)
	}
	class, err := r.readName()
	if err != nil {
		return err
	}
	if err := r.expect(")"); err != nil {
		return err
	}
	return b.Place(class, cells...)
}

func (r *notationReader) readMoves(g *Game) error {
	if err := r.beginPart("moves"); err != nil {
		return err
	}
	var writer moveWriter
	for n := 0; !r.skip(";"); n++ {
		if err := r.playMove(g, &writer); err != nil {
			return within(movePlace(n), err)
		}
	}
	return nil
}

// playMove reads a move and plays it. Its separator and marks are checked by
// writing the move again.
func (r *notationReader) playMove(g *Game, writer *moveWriter) error {
	r.item = r.Offset()
	start := r.Scanner
	r.One("/,")
	m, err := r.readMove(g.Turn())
	if err != nil {
		return err
	}
	report, err := g.Play(m)
	if err != nil {
		return err
	}
	written := start.Take(r.Offset() - r.item)
	if want := withoutSpaces(writer.write(&m, report)); !strings.EqualFold(written, want) {
		const format = "it is written %s, but these fleets and the earlier moves give %s"
		return refuse(ErrContradiction, format, textscan.Excerpt(written), textscan.Excerpt(want)).at(m.Cells...)
	}
	return nil
}

func (r *notationReader) readMove(turn Turn) (Move, error) {
	if r.skip("[") {
		return r.readBracket(turn)
	}
	m := Move{Player: turn.Player, Action: Shoot}
	for len(m.Cells) < max(turn.Shots, 1) {
		if len(m.Cells) > 0 && !r.skip(",") {
			break // Play says how many shots are missing
		}
		c, err := r.readCell()
		if err != nil {
			return m, err
		}
		m.Cells = append(m.Cells, c)
		r.Any(allHitMarks)
	}
	return m, nil
}

// readBracket reads what bracketNotation wrote, after the opening bracket.
func (r *notationReader) readBracket(turn Turn) (m Move, err error) {
	m.Player = turn.Player
	m.Action = readWord(r, Shoot, Use, Disclose, Relocate, Resign, Forfeit)
	switch {
	case m.Action == 0:
		err = r.errExpected("an action")
	case m.Action == Use:
		m.Ability, err = r.readName()
	case m.Action.quits():
		m.Player = readWord(r, First, Second)
	}
	if err == nil && r.skip(":") {
		if m.Action.quits() {
			m.Why, err = r.readName()
		} else {
			m.Cells, err = r.readCells()
		}
	}
	if err != nil {
		return m, err
	}
	err = r.expect("]")
	r.Any(allHitMarks)
	return m, err
}

func (r *notationReader) readResult(g *Game) error {
	written, err := r.readPart("result")
	if err != nil {
		return err
	}
	if want := resultNotation(g.state.outcome); written != withoutSpaces(want) {
		err := refuse(ErrContradiction, "it is written %s, but the moves give %q", textscan.Excerpt(written), want)
		return err.in("result")
	}
	if !r.Done() {
		return r.errExpected("the end of the text")
	}
	return nil
}
