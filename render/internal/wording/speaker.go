// Package wording puts a game into sentences, for render.Wording. It chooses the
// key of a phrase and its values; package phrase has the text.
//
// To word something new, add its phrase to the tables, and a method that calls
// [Speaker.About] for a sentence about a player, or Book.Say for any other.
package wording

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/render/internal/phrase"
)

// Speaker speaks to one reader. Its fields are those of render.Wording.
type Speaker struct {
	Book    *phrase.Book
	Variant *seabattle.Variant
	Reader  seabattle.Player
	Names   map[seabattle.Player]string
}

// Player names a player as the subject of a sentence.
func (s Speaker) Player(p seabattle.Player) string {
	switch {
	case p.Opponent() == seabattle.Nobody:
		return ""
	case p == s.Reader:
		return s.Book.Say("player.you")
	case s.Names[p] != "":
		return plain.Text(s.Names[p])
	case p == s.Reader.Opponent():
		return s.Book.Say("player.opponent")
	}
	return s.Book.Say("player." + p.String())
}

// About says a sentence of which p is the subject: the phrase key+".you" if p is the reader.
func (s Speaker) About(p seabattle.Player, key string, n int, pairs ...string) string {
	name := s.Player(p)
	if name == "" {
		return ""
	}
	if p == s.Reader {
		return capitalised(s.Book.SayCount(key+".you", n, pairs...))
	}
	return s.Book.SayCount(key, n, append([]string{"player", name}, pairs...)...)
}

// Cells writes cells in the reader's scheme, with spaces between.
func (s Speaker) Cells(cells ...seabattle.Coord) string {
	return s.Variant.Scheme().FormatCoords(cells...)
}

// OwnBoard is the variant of the reader's board. A spectator has the one that was given.
func (s Speaker) OwnBoard() *seabattle.Variant {
	if s.Reader == seabattle.Nobody {
		return s.Variant
	}
	return s.Variant.For(s.Reader)
}

// class finds a class of either fleet, the reader's first.
func (s Speaker) class(name string) (seabattle.Class, bool) {
	if class, ok := s.OwnBoard().Class(name); ok {
		return class, true
	}
	if class, ok := s.Variant.For(seabattle.First).Class(name); ok {
		return class, true
	}
	return s.Variant.For(seabattle.Second).Class(name)
}

// sentences joins those that are not empty.
func sentences(all ...string) string { return joinFilled(" ", all...) }

// joinFilled joins the parts that are not empty.
func joinFilled(separator string, parts ...string) string {
	filled := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	return strings.Join(filled, separator)
}

// withDetail adds a detail in brackets, if there is one.
func withDetail(text, detail string) string {
	if detail == "" {
		return text
	}
	return text + " (" + detail + ")"
}

// Times puts a count other than 1 before an item: "2 × cruiser".
func Times(count int, item string) string {
	if count == 1 {
		return item
	}
	return strconv.Itoa(count) + " × " + item
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
