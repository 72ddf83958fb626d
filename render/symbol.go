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

// symbols holds what each symbol means, and its text.
var symbols = [symbolCount]struct {
	cell   seabattle.Cell // one that it stands for
	phrase string         // the key of its meaning, if not that of the cell
	glyphs glyphs
	color  string // ANSI
}{
	blank:              {glyphs: glyphs{"·", ".", "🟦"}, color: faint},
	deck:               {cell: seabattle.Cell{Mark: seabattle.Intact}, glyphs: deckFills[0], color: green},
	land:               {cell: seabattle.Cell{Mark: seabattle.Land}, phrase: "mark.land", glyphs: glyphs{"▒", "^", "🌴"}, color: sand},
	vitalDeck:          {cell: seabattle.Cell{Mark: seabattle.Intact, Vital: true}, phrase: "mark.vital", glyphs: glyphs{"◉", "V", "💜"}, color: green},
	countedMiss:        {cell: seabattle.Cell{Mark: seabattle.Missed, Counted: true}, phrase: "mark.near", glyphs: glyphs{"2", "2", "2" + keycap}, color: cyan},
	withheld:           {cell: seabattle.Cell{Mark: seabattle.AnswerWithheld}, phrase: "mark.withheld", glyphs: glyphs{"?", "?", "❓\ufe0f"}, color: magenta},
	wreckedUnhitDeck:   {cell: seabattle.Cell{Mark: seabattle.WreckedUnhit}, glyphs: glyphs{"▬", "_", "⬛\ufe0f"}, color: red},
	disclosedDeck:      {cell: seabattle.Cell{Mark: seabattle.Intact, Disclosed: true}, glyphs: glyphs{"!", "!", "❗\ufe0f"}, color: yellow},
	miss:               {cell: seabattle.Cell{Mark: seabattle.Missed}, glyphs: glyphs{"•", "o", "⚪\ufe0f"}, color: cyan},
	knownEmpty:         {cell: seabattle.Cell{Mark: seabattle.Clear}, glyphs: glyphs{"~", "~", "🌊"}, color: blue},
	hit:                {cell: seabattle.Cell{Mark: seabattle.Wounded}, glyphs: glyphs{"x", "x", "🔥"}, color: boldRed},
	wreck:              {cell: seabattle.Cell{Mark: seabattle.Wrecked}, glyphs: glyphs{"X", "X", "❌\ufe0f"}, color: red},
	lostDeck:           {cell: seabattle.Cell{Mark: seabattle.Vacated}, glyphs: glyphs{"+", "+", "💨"}, color: red},
	mine:               {cell: seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Mine}, glyphs: glyphs{"○", "M", "💣"}, color: magenta},
	disclosedMine:      {cell: seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Mine, Disclosed: true}, glyphs: glyphs{"Ø", "Q", "🚨"}, color: yellow},
	spentMine:          {cell: seabattle.Cell{Mark: seabattle.Spent, Role: seabattle.Mine}, glyphs: glyphs{"⊙", "m", "💥"}, color: red},
	sweeper:            {cell: seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Minesweeper}, glyphs: glyphs{"△", "W", "🔺"}, color: magenta},
	spentSweeper:       {cell: seabattle.Cell{Mark: seabattle.Spent, Role: seabattle.Minesweeper}, glyphs: glyphs{"▲", "w", "🔻"}, color: red},
	submarine:          {cell: seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Submarine}, glyphs: glyphs{"◇", "S", "🔶"}, color: green},
	disclosedSubmarine: {cell: seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Submarine, Disclosed: true}, glyphs: glyphs{"◈", "$", "💠"}, color: yellow},
	sunkSubmarine:      {cell: seabattle.Cell{Mark: seabattle.Wrecked, Role: seabattle.Submarine}, glyphs: glyphs{"◆", "s", "🔸"}, color: red},
	otherPiece:         {cell: seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Other}, glyphs: glyphs{"☆", "P", "⭐\ufe0f"}, color: magenta},
	spentOther:         {cell: seabattle.Cell{Mark: seabattle.Spent, Role: seabattle.Other}, glyphs: glyphs{"★", "p", "💫"}, color: red},

	heatFigure: {phrase: "mark.chance", glyphs: glyphs{"%", "%", "🟩🟨🟧🟥"}, color: yellow},
	foundArea:  {phrase: "mark.area-found", glyphs: glyphs{":", ":", "🟪"}, color: magenta},
	emptyArea:  {phrase: "mark.area-empty"}, // in text, its cells are known to be empty
	latestShot: {phrase: "mark.latest"},     // text shows it only in colour
	aimedAt:    {phrase: "mark.aimed", glyphs: glyphs{"◎", "*", "🎯"}, color: boldCyan},
}

// deckFills tell apart the ships that touch. ParseBoard reads them all.
var deckFills = []glyphs{
	{"■", "#", "🚢"}, {"□", "@", "⛵\ufe0f"}, {"▣", "%", "🚤"}, {"▤", "&", "🛶"}, {"▥", "=", "🛳️"},
	{"▦", "B", "⛴️"}, {"▧", "D", "🛥️"}, {"▨", "H", "⚓\ufe0f"}, {"▩", "K", "🚣"},
}

func symbolOf(c seabattle.Cell) symbol {
	shown := seabattle.Cell{Mark: c.Mark, Role: c.Role, Disclosed: c.Disclosed && c.Mark == seabattle.Intact}
	shown.Vital = c.Vital && c.Mark == seabattle.Intact && c.Role == seabattle.Ship && !c.Disclosed
	shown.Counted = c.Counted && c.Mark == seabattle.Missed
	for s := range heatFigure {
		if symbols[s].cell.Mark == c.Mark && symbols[s].cell == shown { // the first test is only for speed
			return s
		}
	}
	if c.Mark == seabattle.Spent {
		return spentOther // a piece that went off unnamed
	}
	return blank // what has no symbol is not drawn as something else
}

func (s symbol) meaning(l Language) string {
	if key := symbols[s].phrase; key != "" {
		return l.say(key)
	}
	return Wording{Language: l}.Cell(symbols[s].cell)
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
