package render

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
)

// Wording puts a game into words for one reader. The zero Wording speaks
// English to a spectator, with Latin cells. A value that has no words, such as
// a zero Event, gives "".
type Wording struct {
	Language Language
	// Variant gives the scheme for cells, and the classes that an answer may name.
	Variant *seabattle.Variant
	// Reader is addressed as "you". Nobody is a spectator.
	Reader seabattle.Player
	// Names stand for "the opponent", "the first player" and "the second player".
	Names map[seabattle.Player]string
}

// For returns the wording for the player whose view it is. It stays good for
// the whole game.
func (l Language) For(v seabattle.View) Wording {
	return Wording{Language: l, Variant: v.Variant(), Reader: v.Player()}
}

// WithScheme returns the wording for a reader who names cells in a scheme of
// their own. It writes and reads every cell in that scheme, whatever the game's is.
// It is an error if the scheme has too few letters for the board.
func (w Wording) WithScheme(s seabattle.Scheme) (Wording, error) {
	v, err := w.Variant.WithScheme(s)
	if err == nil {
		w.Variant = v
	}
	return w, err
}

// ParseBoard is [seabattle.ParseBoard] for the reader's board, in the wording's
// scheme, with the language's names for classes and directions.
func (w Wording) ParseBoard(text string) (*seabattle.Board, error) {
	var own map[string]string // the board reader knows the built-in languages
	if book := w.Language.orEnglish(); book.base != nil {
		own = book.phrases
	}
	list := func(key string) []string { return strings.FieldsFunc(own[key], func(r rune) bool { return r == '|' }) }
	words := seabattle.Vocabulary{
		Classes: map[string][]string{}, Filler: list("words.at"),
		Right: list("words.right"), Down: list("words.down"), Left: list("words.left"), Up: list("words.up"),
	}
	for _, class := range w.classes() {
		words.Classes[class.Name] = list("class." + class.Name)
	}
	return words.ParseBoard(w.Variant.For(w.Reader), text)
}

// Plain returns a user's text, such as a name, as one line that a terminal shows
// and does not obey: as this package writes it. It does not escape HTML.
func Plain(text string) string { return plain.Text(text) }

// Player names a player as the subject of a sentence: "You", "The opponent".
func (w Wording) Player(p seabattle.Player) string {
	switch {
	case p.Opponent() == seabattle.Nobody:
		return ""
	case p == w.Reader:
		return w.Language.say("player.you")
	case w.Names[p] != "":
		return plain.Text(w.Names[p])
	case p == w.Reader.Opponent():
		return w.Language.say("player.opponent")
	}
	return w.Language.say("player." + p.String())
}

// Answer is what is said to a shot: "miss", "sunk (cruiser)", "mine".
func (w Wording) Answer(s seabattle.Shot) string {
	if s.Result == seabattle.Triggered {
		return w.Language.Class(cmp.Or(s.Class, seabattle.Other.String()))
	}
	answer := w.Language.say("answer." + s.Result.String())
	if answer == "" || s.Class == "" {
		return answer
	}
	return w.Language.say("answer.named", "answer", answer, "class", w.Language.Class(s.Class))
}

// Turn says who owes what: "Your shot.", "The opponent must disclose a mine."
func (w Wording) Turn(t seabattle.Turn) string {
	switch {
	case t == seabattle.Turn{}:
		return w.Language.say("turn.over")
	case t.Action == seabattle.Shoot && t.Shots > 1:
		return w.about(t.Player, "turn.salvo", t.Shots)
	case t.Action == seabattle.Disclose:
		return w.about(t.Player, "turn.disclose-"+t.Secret.String(), 0)
	}
	return w.about(t.Player, "turn."+t.Action.String(), t.Decks, "class", w.Language.Class(t.Class))
}

// Outcome says how the game ended and who won: "The opponent resigns. You win!"
func (w Wording) Outcome(o seabattle.Outcome) string {
	var how, why string
	result, loser := w.about(o.Winner, "outcome.wins", 0), o.Winner.Opponent()
	if o.Winner == seabattle.Nobody {
		result = w.Language.say("outcome.draw")
	}
	switch o.Reason {
	case seabattle.FleetSunk:
		how = cmp.Or(w.about(loser, "outcome.sunk", 0), w.Language.say("outcome.both-sunk"))
	case seabattle.Resigned:
		how = cmp.Or(w.about(loser, "outcome.resigned", 0), w.Language.say("outcome.both-resigned"))
	case seabattle.Forfeited:
		how = w.about(loser, "outcome.forfeited", 0)
	case seabattle.ByRule:
		how = w.Language.say("turn.over")
	case seabattle.Void:
		how, result = w.Language.say("outcome.void"), ""
	default:
		return ""
	}
	if o.Why != "" {
		why = w.Language.say("outcome.why", "why", w.reason(o.Why))
	}
	return sentences(how, why, result)
}

func (w Wording) reason(why string) string {
	return cmp.Or(w.Language.say("why."+why), strings.TrimSuffix(why, "."))
}

// Cell describes a cell of a grid, for a tooltip or a screen reader: "miss",
// "hit (cruiser)", "mine, disclosed".
func (w Wording) Cell(c seabattle.Cell) string {
	text := w.mark(c)
	if c.Vital && text != "" {
		return text + ", " + w.Language.say("mark.vital")
	}
	return text
}

func (w Wording) mark(c seabattle.Cell) string {
	l := w.Language
	class := l.Class(c.Class)
	if c.Class == "" && c.Role == seabattle.Ship {
		class = l.say("mark.ship")
	} else if c.Class == "" {
		class = l.Class(c.Role.String())
	}
	switch {
	case c.Counted:
		return l.count("mark.counted", c.Count)
	case c.Mark == seabattle.AnswerWithheld:
		return l.say("mark.withheld")
	case c.Mark == seabattle.Intact && c.Disclosed:
		return l.say("mark.disclosed", "class", class)
	case c.Mark == seabattle.Intact:
		return class
	case c.Mark == seabattle.Wrecked && (c.Class != "" || c.Role != seabattle.Ship):
		return l.say("mark.sunk", "class", class)
	case c.Mark == seabattle.Wounded && c.Class != "":
		return l.say("answer.named", "answer", l.say("mark.wounded"), "class", class)
	}
	return l.say("mark."+c.Mark.String(), "class", class)
}

// about says a sentence of which p is the subject.
func (w Wording) about(p seabattle.Player, key string, n int, pairs ...string) string {
	name := w.Player(p)
	if name == "" {
		return ""
	}
	if p == w.Reader {
		return capitalised(w.Language.count(key+".you", n, pairs...))
	}
	return w.Language.count(key, n, append([]string{"player", name}, pairs...)...)
}

// FormatCells writes cells in the wording's scheme, with spaces between.
func (w Wording) FormatCells(cells ...seabattle.Coord) string {
	return w.Variant.Scheme().FormatCoords(cells...)
}

// classes lists the classes of both fleets, each name once.
func (w Wording) classes() seabattle.Fleet {
	all := w.Variant.Fleet()
	for _, class := range w.Variant.For(seabattle.Second).Fleet() {
		if _, shared := w.Variant.Class(class.Name); !shared {
			all = append(all, class)
		}
	}
	return all
}

// class finds a class of either fleet, the reader's first.
func (w Wording) class(name string) (seabattle.Class, bool) {
	if class, ok := w.Variant.For(w.Reader).Class(name); ok {
		return class, true
	}
	return w.Variant.For(seabattle.Second).Class(name)
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	text := ""
	for _, s := range all {
		text = strings.TrimSpace(text + " " + s)
	}
	return text
}

func capitalised(s string) string {
	if first, size := utf8.DecodeRuneInString(s); unicode.IsLower(first) {
		return string(unicode.ToTitle(first)) + s[size:]
	}
	return s
}
