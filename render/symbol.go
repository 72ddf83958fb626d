package render

import "github.com/seabattle/seabattle"

// A symbol is a way that a cell can look. They are in the order of a legend.
type symbol int

const (
	blank symbol = iota
	deck
	disclosedDeck
	miss
	knownEmpty
	hit
	wreck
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
	symbolCount
)

// symbols holds, for each symbol, a cell that it stands for, and its text.
var symbols = [symbolCount]struct {
	cell  seabattle.Cell
	glyph string
	color string // ANSI
}{
	blank:              {seabattle.Cell{}, "·", faint},
	deck:               {seabattle.Cell{Mark: seabattle.Intact}, "■", green},
	disclosedDeck:      {seabattle.Cell{Mark: seabattle.Intact, Disclosed: true}, "!", yellow},
	miss:               {seabattle.Cell{Mark: seabattle.Missed}, "•", cyan},
	knownEmpty:         {seabattle.Cell{Mark: seabattle.Clear}, "~", blue},
	hit:                {seabattle.Cell{Mark: seabattle.Wounded}, "x", boldRed},
	wreck:              {seabattle.Cell{Mark: seabattle.Wrecked}, "X", red},
	lostDeck:           {seabattle.Cell{Mark: seabattle.Vacated}, "+", red},
	mine:               {seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Mine}, "○", magenta},
	disclosedMine:      {seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Mine, Disclosed: true}, "Ø", yellow},
	spentMine:          {seabattle.Cell{Mark: seabattle.Spent, Role: seabattle.Mine}, "⊙", red},
	sweeper:            {seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Minesweeper}, "△", magenta},
	spentSweeper:       {seabattle.Cell{Mark: seabattle.Spent, Role: seabattle.Minesweeper}, "▲", red},
	submarine:          {seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Submarine}, "◇", green},
	disclosedSubmarine: {seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Submarine, Disclosed: true}, "◈", yellow},
	sunkSubmarine:      {seabattle.Cell{Mark: seabattle.Wrecked, Role: seabattle.Submarine}, "◆", red},
	otherPiece:         {seabattle.Cell{Mark: seabattle.Intact, Role: seabattle.Other}, "☆", magenta},
	spentOther:         {seabattle.Cell{Mark: seabattle.Spent, Role: seabattle.Other}, "★", red},
}

func symbolOf(c seabattle.Cell) symbol {
	look := seabattle.Cell{Mark: c.Mark, Role: c.Role, Disclosed: c.Disclosed && c.Mark == seabattle.Intact}
	for s := range symbolCount {
		if symbols[s].cell == look {
			return s
		}
	}
	return spentOther // a piece that went off unnamed
}
