package render

import (
	"fmt"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/render/internal/textwidth"
	"github.com/seabattle/seabattle/render/internal/wording"
)

// A shipList is the ships that remain to one player, as drawn under their grid.
type shipList []listedClass

type listedClass struct {
	seabattle.Remaining
	afloat, damage, abilities string
}

func newShipList(v seabattle.View, owner seabattle.Player, s wording.Speaker) shipList {
	var list shipList
	for _, left := range v.Remaining(owner) {
		list = append(list, listedClass{
			Remaining: left,
			afloat:    s.Afloat(left),
			damage:    s.Damage(left),
			abilities: s.AbilitiesOf(v, owner, left),
		})
	}
	return list
}

// text draws one ship of each class, with words beside it.
func (list shipList) text(charset Charset) []string {
	const (
		columns   = 36 // so that two lists fit in a terminal of 80
		mostDecks = 8  // a longer ship gets its size as a number
	)
	glyph := "■"
	if charset == ASCII {
		glyph = "#"
	}
	ships := make([]string, len(list))
	for i, class := range list {
		ships[i] = strings.Repeat(glyph, class.Size)
		if class.Size > mostDecks {
			ships[i] = fmt.Sprintf("%s×%d", glyph, class.Size)
		}
	}
	indent := longest(ships) + 1
	var lines []string
	for i, class := range list {
		ship := ships[i]
		for _, line := range wrapAll(columns-indent, class.afloat, class.damage, class.abilities) {
			lines = append(lines, ship+strings.Repeat(" ", indent-textwidth.Columns(ship))+line)
			ship = ""
		}
	}
	return lines
}

// wrapAll starts a new line for each text that is not empty.
func wrapAll(columns int, texts ...string) []string {
	var lines []string
	for _, text := range texts {
		if text != "" {
			lines = append(lines, textwidth.Wrap(text, columns)...)
		}
	}
	return lines
}

// Lengths of the small ships of a list, in SVG units.
const (
	largestListDeck  = 10
	smallestListDeck = 4
	listGap          = 5
)

// A placedList is a shipList on a page: every ship on the left, and words on the right.
type placedList struct {
	shipList
	deck        int // the side of a deck; 0 if the ships are too many to draw
	indent      int // of the words
	width, rows int
	lines       [][]string // for each class
}

func (list shipList) place(width int) placedList {
	placed := placedList{shipList: list, width: width}
	for deck := smallestListDeck; deck <= largestListDeck; deck++ {
		if indent := list.widthOfShips(deck); indent <= width/3+listGap {
			placed.deck = deck
			placed.indent = indent
		}
	}
	letters := lettersIn(width-placed.indent, captionFont.Size)
	for _, class := range list {
		if placed.deck > 0 {
			class.damage = "" // the ships show it
		}
		lines := wrapAll(letters, class.afloat, class.damage, class.abilities)
		placed.lines = append(placed.lines, lines)
		placed.rows += len(lines)
	}
	return placed
}

func (list shipList) widthOfShips(deck int) int {
	width := 0
	for _, class := range list {
		width = max(width, class.Total*(class.Size*deck+listGap)+listGap)
	}
	return width
}

// draw puts the list's top left corner at x, y.
func (list placedList) draw(c canvas.Canvas, x, y int) {
	var decks [len(listStyles)]canvas.Path
	shape := fmt.Sprintf("h%[1]dv%[1]dh-%[1]dz", list.deck)
	for i, class := range list.shipList {
		for ship := 0; ship < class.Total && list.deck > 0; ship++ {
			left := x + ship*(class.Size*list.deck+listGap)
			for deck := range class.Size {
				decks[class.stateOf(ship, deck)].Add(left+deck*list.deck, y+17-list.deck, shape)
			}
		}
		for _, line := range list.lines[i] {
			write(c, x+list.indent, y+17, line, captionFont, list.width-list.indent)
			y += square
		}
	}
	for state, path := range decks {
		c.Path(path, listStyles[state])
	}
}

type deckState int

const (
	deckAfloat deckState = iota
	deckHit
	deckUnsure
	deckSunk
)

var listStyles = [...]canvas.Style{
	deckAfloat: {Stroke: inkColor, Width: 1.2, Fill: hullColor},
	deckHit:    {Stroke: inkColor, Width: 1.2, Fill: redColor},
	deckUnsure: {Stroke: pencilColor, Width: 0.6},
	deckSunk:   {Stroke: wreckColor, Width: 1.2, Fill: wreckColor},
}

// stateOf puts the damaged ships first and the sunk ones last. Only the number of
// hits on a ship has a meaning, and not their place.
func (class listedClass) stateOf(ship, deck int) deckState {
	switch {
	case ship >= class.MaxAfloat:
		return deckSunk
	case ship < len(class.Hits) && deck < class.Hits[ship]:
		return deckHit
	case ship >= class.MinAfloat:
		return deckUnsure
	}
	return deckAfloat
}
