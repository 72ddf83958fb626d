package main

import (
	"github.com/charmbracelet/lipgloss"

	"github.com/seabattle/seabattle"
)

// Where the cells are on the screen. The grids are at the top, each in one half, and
// their place depends on no text, so nothing moves under the mouse.

const (
	headerLines = 2  // a title and the letters
	footerLines = 8  // the least that is kept for the text under the grids
	marginWidth = 3  // for the rows' numbers
	halfWidth   = 50 // of a screen with room to spare
)

func (m *model) variant() *seabattle.Variant {
	if m.game == nil {
		return m.board.Variant()
	}
	return m.game.Variant()
}

// activeOwner is the player whose grid has the cursor.
func (m *model) activeOwner() seabattle.Player {
	if m.game == nil {
		return you
	}
	return m.choice.Owner()
}

func (m *model) cellWidth() int {
	v := m.variant()
	return 1 + lipgloss.Width(v.Scheme().Column(v.Width()-1))
}

// half is the width of one player's side of the screen.
func (m *model) half() int {
	needed := 2*marginWidth + m.variant().Width()*m.cellWidth()
	return min(m.width/2, max(needed, halfWidth))
}

// window is how many columns and rows of a board are shown.
func (m *model) window() (columns, rows int) {
	columns = (m.half() - marginWidth - 1) / m.cellWidth()
	rows = m.height - headerLines - footerLines
	return clamp(columns, 1, m.variant().Width()), clamp(rows, 1, m.variant().Height())
}

// moveCursor scrolls as little as keeps the cursor in sight.
func (m *model) moveCursor(right, down int) {
	v := m.variant()
	columns, rows := m.window()
	m.cursor.Col = clamp(m.cursor.Col+right, 0, v.Width()-1)
	m.cursor.Row = clamp(m.cursor.Row+down, 0, v.Height()-1)
	m.corner.Col = clamp(m.corner.Col, m.cursor.Col-columns+1, min(m.cursor.Col, v.Width()-columns))
	m.corner.Row = clamp(m.corner.Row, m.cursor.Row-rows+1, min(m.cursor.Row, v.Height()-rows))
}

// cellAt finds the cell of the active grid at a place on the screen.
func (m *model) cellAt(x, y int) (at seabattle.Coord, ok bool) {
	x -= marginWidth
	y -= headerLines
	if m.activeOwner() == enemy {
		x -= m.half()
	}
	columns, rows := m.window()
	inColumns := x >= 0 && x < columns*m.cellWidth()
	inRows := y >= 0 && y < rows
	return seabattle.Coord{Col: m.corner.Col + x/m.cellWidth(), Row: m.corner.Row + y}, inColumns && inRows
}

func clamp(n, least, most int) int { return max(least, min(n, most)) }
