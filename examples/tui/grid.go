package main

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/seabattle/seabattle"
)

// Only the basic colours are used, so that they follow the terminal's theme.
const (
	black  = lipgloss.Color("0")
	red    = lipgloss.Color("1")
	green  = lipgloss.Color("2")
	yellow = lipgloss.Color("3")
	blue   = lipgloss.Color("4")
	cyan   = lipgloss.Color("6")
)

// grid is one board as it is to be drawn.
type grid struct {
	title   string
	cells   seabattle.Grid
	labels  [][]string
	active  bool              // it has the cursor
	offered []seabattle.Coord // may be picked next
	touched []seabattle.Coord // by the move or the piece in hand
	refused bool              // the piece in hand cannot stand there
}

func (m *model) drawGrid(g grid) string {
	scheme := m.variant().Scheme()
	columns, rows := m.window()
	margin := lipgloss.NewStyle().Width(marginWidth).Align(lipgloss.Right).Faint(true)
	letter := margin.Width(m.cellWidth())

	header := margin.Render("")
	for col := m.corner.Col; col < m.corner.Col+columns; col++ {
		header += letter.Render(scheme.Column(col))
	}
	title := bold.MaxWidth(m.half() - marginWidth).Render(" " + g.title + m.scrollSigns())
	lines := []string{margin.Render("") + title, header}
	for row := m.corner.Row; row < m.corner.Row+rows; row++ {
		line := margin.Render(scheme.Row(row))
		for col := m.corner.Col; col < m.corner.Col+columns; col++ {
			line += m.drawCell(g, seabattle.Coord{Col: col, Row: row})
		}
		lines = append(lines, line)
	}
	return lipgloss.PlaceHorizontal(m.half(), lipgloss.Left, strings.Join(lines, "\n"))
}

// scrollSigns say that the board goes on past the screen.
func (m *model) scrollSigns() (signs string) {
	columns, rows := m.window()
	if columns < m.variant().Width() {
		signs += " ↔"
	}
	if rows < m.variant().Height() {
		signs += " ↕"
	}
	return signs
}

func (m *model) drawCell(g grid, at seabattle.Coord) string {
	label := g.labels[at.Row][at.Col]
	style := markStyle(g.cells.At(at).Mark)
	if slices.Contains(g.offered, at) {
		style = style.Faint(false).Bold(true)
	}
	touched := slices.Contains(g.touched, at)
	switch {
	case touched && g.refused:
		style = lipgloss.NewStyle().Foreground(black).Background(red)
	case touched:
		style = lipgloss.NewStyle().Foreground(black).Background(yellow)
	}
	before := " "
	if g.active && at == m.cursor {
		before = ">" // which shows with no colours too
		style = style.Bold(true)
	}
	return style.Render(lipgloss.PlaceHorizontal(m.cellWidth(), lipgloss.Right, before+label))
}

func markStyle(mark seabattle.Mark) lipgloss.Style {
	style := lipgloss.NewStyle()
	switch mark {
	case seabattle.Unknown:
		return style.Faint(true)
	case seabattle.Clear:
		return style.Foreground(blue)
	case seabattle.Missed, seabattle.AnswerWithheld:
		return style.Foreground(cyan)
	case seabattle.Intact:
		return style.Foreground(green)
	case seabattle.Land:
		return style.Foreground(yellow)
	default:
		return style.Foreground(red)
	}
}
