package boardtext

import (
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Reading a player's own grid as render draws it during a game. Some of its
// marks mean other things when people type them, so this reading holds only
// where the rest are just the fleet's cells.

// What a cell in play shows, if not a ship's fill or a role's mark.
const (
	shownShot  = "o" // water that was fired at, searched or aimed at
	shownHit   = "x" // a deck whose fill is hidden
	shownWreck = "X"
	shownUnhit = "_" // a deck that sank with its vital cell
	shownLost  = "+" // where a moving ship lost a deck
	shownVital = "v"
)

// playMarks gives render's marks for water, for each of those, and for each role, in their own letter case.
var playMarks = []struct{ kind, marks string }{
	{"", "·.🟦"}, {shownShot, "•o⚪🔢:🟪◎*🎯"}, {shownHit, "x!🔥❗"}, {shownWreck, "X❌"},
	{shownUnhit, "▬_⬛"}, {shownLost, "+💨"}, {shownVital, "◉V💜"},
	{"m", "○Ø⊙MQm💣🚨💥"}, {"w", "△▲Ww🔺🔻"}, {"s", "◇◈◆S$s🔶💠🔸"}, {"p", "☆★Pp⭐💫"},
}

// shownAt tells what the cell with that index shows, if render has its mark.
func (p *picture) shownAt(c int) (kind string, known bool) {
	mark := p.marks[c]
	switch {
	case mark == landMark:
		return "", true
	case textscan.IsDigits(mark):
		return shownShot, true
	}
	for _, play := range playMarks {
		if isOneOf(p.typed[c], play.marks) {
			return play.kind, true
		}
	}
	return mark, isFill(mark)
}

// inPlay returns the picture with the shots taken off and one mark on every
// deck, or nil if it is no own grid in play.
func (p *picture) inPlay() *picture {
	if !p.headed {
		return nil
	}
	shown := make([]string, len(p.marks))
	for c := range shown {
		kind, known := p.shownAt(c)
		if !known {
			return nil
		}
		shown[c] = kind
	}
	q := (&picture{Rules: p.Rules, marks: shown, lines: p.lines, shown: shown}).mapped(beforePlay)
	uses := countUses(shown)
	if uses[shownVital] > 0 {
		q.vital = shownVital
	}
	wasFiredAt := uses[shownShot]+uses[shownHit]+uses[shownWreck] > 0
	played := wasFiredAt || slices.Contains(p.typed, "Q") || slices.Contains(p.typed, "$")
	// People draw whole ships with + too.
	lost, moving := uses[shownLost], p.movingDecks()
	isLostInPlay := lost < moving || lost == moving && played
	q.moved = lost > 0 && isLostInPlay
	hasStrayUnhit := uses[shownUnhit] > 0 && uses[shownWreck] == 0
	if !played && !q.moved {
		return nil
	}
	if hasStrayUnhit || !q.hasAllDecks() {
		return nil
	}
	return q
}

// beforePlay gives the mark that a cell had before any shot.
func beforePlay(shown string) string {
	switch {
	case shown == shownShot:
		return ""
	case isFill(shown), isOneOf(shown, shownHit+shownWreck+shownUnhit+shownLost):
		return anyDeck
	}
	return shown
}

func (r *Rules) movingDecks() (n int) {
	for _, c := range r.Classes {
		if c.Special && c.Role == ship {
			n += c.Size
		}
	}
	return n
}

// piecesInPlay gives no pieces and no error if render cannot have drawn the picture after all.
func (p *picture) piecesInPlay() ([]Piece, error) {
	if p.moved {
		return nil, p.refuseCell(slices.Index(p.shown, shownLost), "moved")
	}
	pieces, err := p.onlySplit(splitRule{})
	if pieces == nil {
		return nil, err
	}
	return p.renamed(pieces, func(cells []geom.Point, c *Class) bool {
		return slices.ContainsFunc(cells, func(at geom.Point) bool { return p.isFillOf(p.shown[p.Cell(at)], c) })
	}), nil
}

// agreesWithPlay reports whether render could draw one ship of the class so: all
// sunk or all afloat, in one fill, which no ship beside it has.
func (s *search) agreesWithPlay(c *Class, cells []geom.Point) bool {
	fill := ""
	sunk := 0
	for _, at := range cells {
		switch mark := s.shown[s.Cell(at)]; {
		case mark == shownWreck, mark == shownUnhit:
			sunk++
		case !isFill(mark):
		case fill != "" && mark != fill:
			return false
		default:
			fill = mark
		}
	}
	if fill == "" {
		return sunk == 0 || sunk == len(cells)
	}
	for _, at := range cells {
		for next := range s.Neighbours(s.Cell(at), geom.Sides) {
			if s.shown[next] == fill && !slices.Contains(cells, s.Point(next)) {
				return false
			}
		}
	}
	s.effort -= len(s.Classes)
	hasFill := func(other *Class) bool { return s.alike(c, other) && s.isFillOf(fill, other) }
	return sunk == 0 && slices.ContainsFunc(s.bySize, hasFill)
}
