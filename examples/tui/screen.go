package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

var (
	language = render.English

	bold     = lipgloss.NewStyle().Bold(true)
	faint    = lipgloss.NewStyle().Faint(true)
	reversed = lipgloss.NewStyle().Reverse(true)
	warning  = lipgloss.NewStyle().Foreground(red)
)

func (m *model) View() string {
	draw := m.playingScreen
	if m.game == nil {
		draw = m.placingScreen
	}
	return lipgloss.NewStyle().MaxHeight(m.height).Render(draw())
}

func (m *model) words() render.Wording {
	return render.Wording{Language: language, Variant: m.variant(), Reader: you}
}

func (m *model) placingScreen() string {
	outline := m.hand.Outline(m.cursor)
	own := grid{
		title:   language.Say("title.own"),
		cells:   m.board.Grid(),
		labels:  render.BoardLabels(m.board, nil),
		active:  true,
		touched: outline.Cells,
		refused: outline.Err != nil,
	}
	for _, at := range outline.Cells {
		own.labels[at.Row][at.Col] = "□"
	}
	if at := outline.Vital; at != nil {
		own.labels[at.Row][at.Col] = "◉"
	}
	status := "Press s to start, or pick a ship to move it."
	if class := m.hand.Class(); class != "" {
		status = "Place the " + language.Class(class) + "."
	}
	missing := m.board.Missing()
	side := []string{"", ""}
	for i := range missing {
		side = append(side, language.Fleet(missing[i:i+1]))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, m.drawGrid(own), m.column(side)) + "\n" + m.paragraphs(
		strings.Join(language.Rules(m.variant()), " "),
		bold.Render(status),
		m.complaint(cmp.Or(m.refusal, outline.Err)),
		faint.Render("arrows: move  enter: put or lift  r: rotate  f: fill at random  s: start  q: quit"),
	)
}

// playingScreen gives the lines under the grids first to the prompt, then to the
// news, and then to the ships that remain.
func (m *model) playingScreen() string {
	view := m.view()
	words := m.words()
	grids := lipgloss.JoinHorizontal(lipgloss.Top, m.drawGrid(m.gridOf(view, you)), m.drawGrid(m.gridOf(view, enemy)))
	prompt := m.paragraphs(
		m.scoreLine(view),
		m.abilityMenu(),
		cmp.Or(m.complaint(cmp.Or(m.refusal, m.saveErr)), bold.Render(m.status())),
		faint.Render(m.playingKeys()),
	)
	room := m.height - lipgloss.Height(grids) - lipgloss.Height(prompt)
	news := lastLines(m.paragraphs(words.Latest(view)), room)
	own := m.column(words.Remaining(view, you))
	ships := lipgloss.JoinHorizontal(lipgloss.Top, own, m.column(words.Remaining(view, enemy)))
	ships = firstLines(ships, room-lipgloss.Height(news))
	return grids + "\n" + ships + news + "\n" + prompt
}

func (m *model) gridOf(view seabattle.View, owner seabattle.Player) grid {
	title := language.Say("title.foreign")
	if owner == you {
		title = language.Say("title.own")
	}
	g := grid{
		title:  title + ": " + language.SayCount("title.afloat", view.ShipsLeft(owner)),
		cells:  view.Grid(owner),
		labels: render.ViewLabels(view, owner, nil),
		active: owner == m.activeOwner(),
	}
	if g.active {
		g.offered = m.choice.Next()
		g.touched = m.choice.Preview(m.cursor)
	}
	return g
}

func (m *model) scoreLine(view seabattle.View) string {
	if _, over := view.Outcome(); over {
		return "" // the news has the final scores
	}
	return m.words().ScoreLine(view)
}

func (m *model) status() string {
	if ability := m.choice.Ability(); ability != "" {
		return cmp.Or(language.AboutAbility(ability), "Pick the cells for the "+language.Ability(ability)+".")
	}
	return m.words().Turn(m.game.Turn())
}

func (m *model) abilityMenu() string {
	abilities := m.choice.Abilities()
	var items []string
	for i, ability := range abilities {
		item := language.Abilities(abilities[i : i+1])
		if ability.Name == m.choice.Ability() {
			item = reversed.Render("[" + item + "]")
		}
		items = append(items, item)
	}
	return strings.Join(items, "  ")
}

func (m *model) playingKeys() string {
	if _, over := m.game.Outcome(); over {
		return "q: quit"
	}
	keys := "arrows: move  enter: pick  "
	if len(m.choice.Abilities()) > 0 {
		keys += "tab: ability  "
	}
	if _, err := m.choice.Move(); err == nil {
		keys += "s: send  "
	}
	return keys + "esc: clear  q: quit"
}

func (m *model) complaint(err error) string {
	if err == nil {
		return ""
	}
	return warning.Render(m.words().Error(err))
}

// paragraphs wraps texts to the screen, and leaves out empty ones.
func (m *model) paragraphs(texts ...string) string {
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	return lipgloss.NewStyle().Width(m.width).Render(strings.Join(texts, "\n"))
}

// column sets lines in one half of the screen, in line with the grid's cells.
func (m *model) column(lines []string) string {
	return lipgloss.NewStyle().Width(m.half()).PaddingLeft(marginWidth + 1).Render(strings.Join(lines, "\n"))
}

func lastLines(text string, count int) string {
	lines := strings.Split(text, "\n")
	return strings.Join(lines[len(lines)-clamp(count, 1, len(lines)):], "\n")
}

// firstLines ends each line with a newline. If it leaves some out, its last line says so.
func firstLines(text string, count int) string {
	lines := strings.Split(text, "\n")
	switch {
	case len(lines) <= count:
		return text + "\n"
	case count < 2:
		return ""
	}
	return strings.Join(lines[:count-1], "\n") + "\n    …\n"
}
