package render

import "github.com/seabattle/seabattle"

// A symbol is a way that a cell can look. They are in the order of a legend.
type symbol int

const (
	blank symbol = iota
	land
	deck
	vitalDeck
	disclosedDeck
	miss
	countedMiss
	withheld
	knownEmpty
	hit
	wreck
	wreckedUnhitDeck
	lostDeck
	mine
	disclosedMine
	spentMine
	sweeper
	spentSweeper
	submarine
	disclosedSubmarine
	sunkSubmarine
	otherPiece
	spentOther

	// No cell has these as its own. They are drawn over or under another.
	heatFigure
	foundArea
	emptyArea
	latestShot
	aimedAt
	symbolCount
)

// glyphs is one mark in each Charset. An emoji that text fonts also have, and
// narrower, is followed by U+FE0F, which asks for the picture.
type glyphs [Emoji + 1]string

// symbolCells holds a cell that each symbol stands for.
var symbolCells = [heatFigure]seabattle.Cell{
	deck:               {Mark: seabattle.Intact},
	land:               {Mark: seabattle.Land},
	vitalDeck:          {Mark: seabattle.Intact, Vital: true},
	countedMiss:        {Mark: seabattle.Missed, Counted: true},
	withheld:           {Mark: seabattle.AnswerWithheld},
	wreckedUnhitDeck:   {Mark: seabattle.WreckedUnhit},
	disclosedDeck:      {Mark: seabattle.Intact, Disclosed: true},
	miss:               {Mark: seabattle.Missed},
	knownEmpty:         {Mark: seabattle.Clear},
	hit:                {Mark: seabattle.Wounded},
	wreck:              {Mark: seabattle.Wrecked},
	lostDeck:           {Mark: seabattle.Vacated},
	mine:               {Mark: seabattle.Intact, Role: seabattle.Mine},
	disclosedMine:      {Mark: seabattle.Intact, Role: seabattle.Mine, Disclosed: true},
	spentMine:          {Mark: seabattle.Spent, Role: seabattle.Mine},
	sweeper:            {Mark: seabattle.Intact, Role: seabattle.Minesweeper},
	spentSweeper:       {Mark: seabattle.Spent, Role: seabattle.Minesweeper},
	submarine:          {Mark: seabattle.Intact, Role: seabattle.Submarine},
	disclosedSubmarine: {Mark: seabattle.Intact, Role: seabattle.Submarine, Disclosed: true},
	sunkSubmarine:      {Mark: seabattle.Wrecked, Role: seabattle.Submarine},
	otherPiece:         {Mark: seabattle.Intact, Role: seabattle.Other},
	spentOther:         {Mark: seabattle.Spent, Role: seabattle.Other},
}

// symbolPhrases holds the key of a symbol's meaning, where that is not the name of its cell.
var symbolPhrases = [symbolCount]string{
	land:        "mark.land",
	vitalDeck:   "mark.vital",
	countedMiss: "mark.near",
	withheld:    "mark.withheld",
	heatFigure:  "mark.chance",
	foundArea:   "mark.area-found",
	emptyArea:   "mark.area-empty",
	latestShot:  "mark.latest",
	aimedAt:     "mark.aimed",
}

// symbols holds how text shows each symbol. Two have no text: the cells of an
// emptyArea are shown as knownEmpty, and the latestShot only by its colour.
var symbols = [symbolCount]struct {
	glyphs glyphs
	color  string // ANSI
}{
	blank:              {glyphs{"·", ".", "🟦"}, faint},
	deck:               {glyphs{"■", "#", "🚢"}, green},
	land:               {glyphs{"▒", "^", "🌴"}, sand},
	vitalDeck:          {glyphs{"◉", "V", "💜"}, green},
	countedMiss:        {glyphs{"2", "2", "2" + keycap}, cyan},
	withheld:           {glyphs{"?", "?", "❓\ufe0f"}, magenta},
	wreckedUnhitDeck:   {glyphs{"▬", "_", "⬛\ufe0f"}, red},
	disclosedDeck:      {glyphs{"!", "!", "❗\ufe0f"}, yellow},
	miss:               {glyphs{"•", "o", "⚪\ufe0f"}, cyan},
	knownEmpty:         {glyphs{"~", "~", "🌊"}, blue},
	hit:                {glyphs{"x", "x", "🔥"}, boldRed},
	wreck:              {glyphs{"X", "X", "❌\ufe0f"}, red},
	lostDeck:           {glyphs{"+", "+", "💨"}, red},
	mine:               {glyphs{"○", "M", "💣"}, magenta},
	disclosedMine:      {glyphs{"Ø", "Q", "🚨"}, yellow},
	spentMine:          {glyphs{"⊙", "m", "💥"}, red},
	sweeper:            {glyphs{"△", "W", "🔺"}, magenta},
	spentSweeper:       {glyphs{"▲", "w", "🔻"}, red},
	submarine:          {glyphs{"◇", "S", "🔶"}, green},
	disclosedSubmarine: {glyphs{"◈", "$", "💠"}, yellow},
	sunkSubmarine:      {glyphs{"◆", "s", "🔸"}, red},
	otherPiece:         {glyphs{"☆", "P", "⭐\ufe0f"}, magenta},
	spentOther:         {glyphs{"★", "p", "💫"}, red},
	heatFigure:         {glyphs{"%", "%", "🟩🟨🟧🟥"}, yellow},
	foundArea:          {glyphs{":", ":", "🟪"}, magenta},
	aimedAt:            {glyphs{"◎", "*", "🎯"}, boldCyan},
}

// deckFills tell apart the ships that touch. The first is that of deck. ParseBoard reads them all.
var deckFills = []glyphs{
	{"■", "#", "🚢"}, {"□", "@", "⛵\ufe0f"}, {"▣", "%", "🚤"}, {"▤", "&", "🛶"}, {"▥", "=", "🛳️"},
	{"▦", "B", "⛴️"}, {"▧", "D", "🛥️"}, {"▨", "H", "⚓\ufe0f"}, {"▩", "K", "🚣"},
}

func symbolOf(c seabattle.Cell) symbol {
	shown := seabattle.Cell{Mark: c.Mark, Role: c.Role}
	if c.Mark == seabattle.Intact {
		shown.Disclosed = c.Disclosed
		shown.Vital = c.Vital && c.Role == seabattle.Ship && !c.Disclosed
	}
	shown.Counted = c.Counted && c.Mark == seabattle.Missed
	for s := range heatFigure {
		if symbolCells[s].Mark == c.Mark && symbolCells[s] == shown { // the first test is only for speed
			return s
		}
	}
	if c.Mark == seabattle.Spent {
		return spentOther // a piece that went off unnamed
	}
	return blank // what has no symbol is not drawn as something else
}

func (s symbol) meaning(l Language) string {
	if key := symbolPhrases[s]; key != "" {
		return l.Say(key)
	}
	return Wording{Language: l}.Cell(symbolCells[s])
}

// A symbolSet is the symbols that a legend explains.
type symbolSet [symbolCount]bool

// symbolsIn returns what the panels show, and nothing else.
func symbolsIn(panels []*panel) (used symbolSet) {
	for _, p := range panels {
		for _, l := range p.looks {
			used[l.symbol] = true
			used[heatFigure] = used[heatFigure] || l.chance > 0
			used[latestShot] = used[latestShot] || l.latest
			used[aimedAt] = used[aimedAt] || l.aimed
		}
		for _, f := range p.findings {
			used[f.symbol()] = used[f.symbol()] || f.salvo == 0
		}
	}
	used[blank] = false
	return used
}
