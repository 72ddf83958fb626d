package seabattle

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// A game as text to share. docs/notation.md specifies it, and parsegame.go reads it.
// No white space in it has a meaning, so it may be wrapped anywhere.

const (
	notationName    = "seabattle"
	notationVersion = 1
)

// Notation writes the whole game as a short text that a person can read and paste
// into a chat, and that [ParseGame] reads in every later version. It shows both
// fleets, so keep it from the players until the game is over.
//
//	seabattle 1; rules: classic;
//	first: A1-D1, F1-H1, …;
//	second: B2-B5, …;
//	moves: C7/E5 B2+,B3+,C3/F1+,F2 …;
//	result: first wins;
//
// The text of an extremely long game can exceed [MaxTextBytes], and ParseGame then
// refuses it. [Game.Save] has a higher limit. For a nil or zero Game the text is empty.
func (g *Game) Notation() string {
	if g.usable() != nil {
		return ""
	}
	s := &g.state
	lines := []string{
		fmt.Sprintf("%s %d; %s", notationName, notationVersion, g.rulesNotation()),
		"first: " + s.fleetNotation(First),
		"second: " + s.fleetNotation(Second),
		"moves: " + g.movesNotation(),
		"result: " + resultNotation(s.outcome),
	}
	return strings.Join(lines, ";\n") + ";"
}

// rulesNotation names a preset, and spells any other rules out.
func (g *Game) rulesNotation() string {
	v := g.state.v
	text := "rules: " + escapeJSON(v.stored)
	if preset := findPreset(v.Name()); preset != nil {
		if _, isPreset := preset.equalButScheme(v); isPreset {
			text = "rules: " + preset.Name()
			if v.Scheme() != preset.Scheme() {
				text += "; scheme: " + escapeName(v.Scheme().String())
			}
		}
	}
	if g.second != nil {
		text += "; second-scheme: " + escapeName(g.second.Scheme().String())
	}
	return text
}

func (s *gameState) fleetNotation(owner Player) string {
	v := s.v.For(owner)
	var pieces []string
	for _, p := range s.fleet(owner).Start.Pieces {
		text := pieceNotation(v.coordsOf(p.Cells))
		if !v.sizeTellsClass(p.Class) {
			text += " (" + escapeName(v.className(p.Class)) + ")"
		}
		pieces = append(pieces, text)
	}
	return strings.Join(pieces, ", ")
}

// sizeTellsClass reports whether a class is a ship, and no other class has its size.
func (v *Variant) sizeTellsClass(k int) bool {
	class := &v.rules.Fleet[k]
	sharesSize := func(c Class) bool { return c.Size == class.Size && c.Name != class.Name }
	return class.Role.IsShip() && !slices.ContainsFunc(v.rules.Fleet, sharesSize)
}

// pieceNotation gives a straight piece by its ends, and any other by all its cells.
func pieceNotation(cells []Coord) string {
	first, last := cells[0], cells[len(cells)-1]
	if run, _ := Line(first, last); first != last && slices.Equal(run, cells) {
		return first.String() + "-" + last.String()
	}
	return Latin.FormatCoords(cells...)
}

func (g *Game) movesNotation() string {
	var text strings.Builder
	var writer moveWriter
	replay := g.restart()
	for _, m := range g.state.history() {
		report, err := replay.Play(*m)
		if err != nil { // a hook that is not pure
			break
		}
		text.WriteString(writer.write(m, report))
	}
	return strings.TrimLeft(text.String(), " ")
}

// moveWriter writes the moves of one game, in order.
type moveWriter struct {
	shooter Player // who had the latest turn to shoot
}

// write returns a move that has been played, with the separator before it.
func (w *moveWriter) write(m *Move, report Report) string {
	separator := w.separator(m)
	if m.Action != Shoot || len(m.Cells) == 0 {
		return separator + bracketNotation(m) + hitMarks(report)
	}
	var shots []string
	for shot := range report.Shots() {
		shots = append(shots, shot.At.String()+hitMark(shot.Result))
	}
	return separator + strings.Join(shots, ",")
}

// separator makes each round one word, with a slash before the second player's turn.
func (w *moveWriter) separator(m *Move) string {
	passes := (m.Action == Shoot || m.Action == Use) && m.Player != w.shooter
	switch {
	case passes && m.Player == Second:
		w.shooter = Second
		return "/"
	case passes:
		w.shooter = First
		return " "
	case m.Action.quits():
		return " "
	}
	return ","
}

// bracketNotation writes any move but plain shots: [use bomb: E5], [resign first].
func bracketNotation(m *Move) string {
	head := m.Action.String()
	tail := Latin.FormatCoords(m.Cells...)
	switch {
	case m.Action == Use:
		head += " " + escapeName(m.Ability)
	case m.Action.quits():
		head += " " + m.Player.String()
		tail = escapeName(m.Why)
	}
	if tail == "" {
		return "[" + head + "]"
	}
	return "[" + head + ": " + tail + "]"
}

// allHitMarks is each mark that hitMark gives.
const allHitMarks = "+#!"

func hitMark(result Result) string {
	switch result {
	case Hit:
		return "+"
	case Sunk:
		return "#"
	case Triggered:
		return "!"
	case Miss, Withheld:
	}
	return ""
}

func hitMarks(report Report) (marks string) {
	for shot := range report.Shots() {
		marks += hitMark(shot.Result)
	}
	return marks
}

func resultNotation(outcome *Outcome) string {
	switch {
	case outcome == nil:
		return "not over"
	case outcome.Reason == Void:
		return "void"
	case outcome.Winner == Nobody:
		return "draw"
	}
	return outcome.Winner.String() + " wins"
}

// isIgnored reports whether a reader passes over a character: white space, what
// programs insert unseen when they wrap a line, and a chat's marks for a quote and for code.
func isIgnored(r rune) bool {
	isChatMark := r == '>' || r == '`'
	return isChatMark || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

// escapeName keeps letters, digits and hyphens. A space becomes _, and each byte
// of anything else becomes % and two hexadecimal digits.
func escapeName(name string) string {
	var text strings.Builder
	for _, r := range name {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-':
			text.WriteRune(r)
		case r == ' ':
			text.WriteByte('_')
		default:
			for _, b := range []byte(string(r)) {
				fmt.Fprintf(&text, "%%%02X", b)
			}
		}
	}
	return text.String()
}

// escapeJSON escapes what the notation would not keep, or would end a part at. In
// compact JSON such characters stand only inside strings.
func escapeJSON(compact []byte) string {
	var text strings.Builder
	for _, r := range string(compact) {
		if r != ';' && !isIgnored(r) && unicode.IsPrint(r) {
			text.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&text, `\u%04x`, unit)
		}
	}
	return text.String()
}
