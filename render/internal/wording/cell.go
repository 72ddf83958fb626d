package wording

import "github.com/seabattle/seabattle"

// Cell describes a cell of a grid.
func (s Speaker) Cell(c seabattle.Cell) string {
	text := s.mark(c)
	if c.Vital && text != "" {
		return text + ", " + s.Book.Say("mark.vital")
	}
	return text
}

func (s Speaker) mark(c seabattle.Cell) string {
	piece := s.pieceIn(c)
	isNamed := c.Class != "" || c.Role != seabattle.Ship
	switch {
	case c.Counted:
		return s.Book.SayCount("mark.counted", c.Count)
	case c.Mark == seabattle.AnswerWithheld:
		return s.Book.Say("mark.withheld")
	case c.Mark == seabattle.Intact && c.Disclosed:
		return s.Book.Say("mark.disclosed", "class", piece)
	case c.Mark == seabattle.Intact:
		return piece
	case c.Mark == seabattle.Wrecked && isNamed:
		return s.Book.Say("mark.sunk", "class", piece)
	case c.Mark == seabattle.Wounded && c.Class != "":
		return s.Book.Say("answer.named", "answer", s.Book.Say("mark.wounded"), "class", piece)
	}
	return s.Book.Say("mark."+c.Mark.String(), "class", piece)
}

// pieceIn names a cell's piece by its class, or else by its role.
func (s Speaker) pieceIn(c seabattle.Cell) string {
	switch {
	case c.Class != "":
		return s.Book.Class(c.Class)
	case c.Role == seabattle.Ship:
		return s.Book.Say("mark.ship")
	}
	return s.Book.Class(c.Role.String())
}
