package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Reading a player's own grid as render draws it during a game. Some of its
// marks mean other things when people type them, so this reading holds only
// where the rest are just the fleet's cells.

// What a cell in play shows, if not a ship's fill or a role's mark.
const (
	shot  = "o" // water that was fired at, searched or aimed at
	hit   = "x" // a deck whose fill is hidden
	wreck = "X"
	unhit = "_" // a deck that sank with its vital cell
	lost  = "+" // where a moving ship lost a deck
	vital = "v"
)

// playMarks gives render's marks for each of those and for each role, in their own letter case.
var playMarks = map[string]string{
	"": "·.🟦", shot: "•o⚪🔢:🟪◎*🎯", hit: "x!🔥❗", wreck: "X❌", unhit: "▬_⬛", lost: "+💨", vital: "◉V💜",
	"m": "○Ø⊙MQm💣🚨💥", "w": "△▲Ww🔺🔻", "s": "◇◈◆S$s🔶💠🔸", "p": "☆★Pp⭐💫",
}

// inPlay returns the picture with the shots taken off and one mark on every
// deck, or nil if it is no own grid in play.
func (p *picture) inPlay() *picture {
	if !p.headed {
		return nil
	}
	shown := make([]string, len(p.typed))
	for c, mark := range p.marks {
		known := mark == landMark
		if fillNumber(mark) >= 0 {
			shown[c], known = mark, true
		}
		for kind, marks := range playMarks {
			if mark != landMark && (isOneOf(p.typed[c], marks) || kind == shot && textscan.IsDigits(mark)) {
				shown[c], known = kind, true
			}
		}
		if !known {
			return nil
		}
	}
	q := (&picture{Rules: p.Rules, marks: shown, lines: p.lines, shown: shown, vital: vital}).mapped(func(mark string) string {
		switch {
		case mark == shot:
			return ""
		case fillNumber(mark) >= 0, isOneOf(mark, hit+wreck+unhit+lost):
			return anyDeck
		}
		return mark
	})
	if q.uses[vital] == 0 {
		q.vital = ""
	}
	uses, moving := countUses(shown), 0
	for _, c := range p.Classes {
		if c.Special && c.Role == ship {
			moving += c.Size
		}
	}
	played := uses[shot]+uses[hit]+uses[wreck] > 0 || slices.Contains(p.typed, "Q") || slices.Contains(p.typed, "$")
	// People draw whole ships with + too.
	q.moved = uses[lost] > 0 && (uses[lost] < moving || uses[lost] == moving && played)
	if !played && !q.moved || uses[unhit] > 0 && uses[wreck] == 0 || !q.hasAllDecks() {
		return nil
	}
	return q
}

// piecesInPlay gives no pieces and no error if render cannot have drawn the picture after all.
func (p *picture) piecesInPlay() ([]Piece, error) {
	if p.moved {
		c := slices.Index(p.shown, lost)
		return nil, p.refuseAt(p.lines[c], "moved", []geom.Point{p.Point(geom.Cell(c))})
	}
	pieces, err := p.sole(reading{})
	if pieces == nil {
		return nil, err
	}
	return p.relabelled(pieces, func(cells []geom.Point, c *Class) bool {
		return slices.ContainsFunc(cells, func(at geom.Point) bool { return p.isFillOf(p.shown[p.Cell(at)], c) })
	}), nil
}

// agrees reports whether render could draw one ship of the class so: all sunk
// or all afloat, in one fill, which no ship beside it has.
func (s *search) agrees(c *Class, cells []geom.Point) bool {
	fill, sunk := "", 0
	for _, at := range cells {
		switch mark := s.shown[s.Cell(at)]; {
		case mark == wreck, mark == unhit:
			sunk++
		case fillNumber(mark) < 0:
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
	return sunk == 0 && slices.ContainsFunc(s.bySize, func(other *Class) bool { return s.alike(c, other) && s.isFillOf(fill, other) })
}

// The captions that render puts over a view's grids, in the built-in languages.
var (
	ownCaptions     = []string{"your fleet", "ваш флот", fold.Lower("ο στόλος σας")}
	foreignCaptions = []string{"enemy waters", "поле соперника", fold.Lower("εχθρικά νερά")}
)

// ownByCaptions tells which of two grids is the viewer's own, from 0, if both have their captions.
func ownByCaptions(lines []textscan.Line) (which int, ok bool) {
	var text strings.Builder
	for _, l := range sample(lines) {
		text.WriteString(fold.Lower(l.Text) + "\n")
	}
	for i := range ownCaptions {
		switch own, foreign := strings.Index(text.String(), ownCaptions[i]), strings.Index(text.String(), foreignCaptions[i]); {
		case own < 0 || foreign < 0:
		case own < foreign:
			return 0, true
		default:
			return 1, true
		}
	}
	return 0, false
}

// withCountsApart parts the cells of an emoji grid's row where some are
// keycaps, which would otherwise run into each other and into the label.
func withCountsApart(rules *Rules, lines []textscan.Line) []textscan.Line {
	for i, l := range lines {
		if len(l.Text) > 8*geom.MaxSide || !strings.ContainsAny(l.Raw, "\u20e3🔟") || strings.ContainsAny(l.Text, textscan.Separators+" ") {
			continue
		}
		var cells []string
		for part := range strings.SplitSeq(l.Raw, "🔟") {
			cells = append(append(cells, strings.Split(fold.Plain(part), "")...), "10")
		}
		cells = cells[:len(cells)-1]
		if at := len(cells) - rules.Width; at == 1 || at == 2 {
			if head := strings.Join(cells[:at], ""); label.MatchString(strings.TrimPrefix(head, padding)) {
				lines[i].Text = head + " " + strings.Join(cells[at:], " ")
			}
		}
	}
	return lines
}
