package main

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// A player drives a model as Bubble Tea would, and knows only what is on the screen.
type player struct {
	*model
	t *testing.T
}

func newPlayer(t *testing.T, o options) player {
	t.Helper()
	o.seed = 1
	o.level = bot.Hunter
	m, err := newModel(o)
	if err != nil {
		t.Fatal(err)
	}
	p := player{m, t}
	p.runCommands(m.Init())
	return p
}

func (p player) runCommands(cmd tea.Cmd) {
	for cmd != nil {
		_, cmd = p.Update(cmd())
	}
}

func (p player) receive(msg tea.Msg) {
	_, cmd := p.Update(msg)
	p.runCommands(cmd)
}

// keys takes names such as "down down enter r".
func (p player) keys(names string) {
	special := map[string]tea.KeyType{
		"left": tea.KeyLeft, "right": tea.KeyRight, "up": tea.KeyUp, "down": tea.KeyDown,
		"enter": tea.KeyEnter, "tab": tea.KeyTab, "esc": tea.KeyEsc,
	}
	for name := range strings.FieldsSeq(names) {
		if key, ok := special[name]; ok {
			p.receive(tea.KeyMsg{Type: key})
		} else {
			p.receive(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)})
		}
	}
}

// pickByKeys walks to a cell and presses Enter.
func (p player) pickByKeys(at seabattle.Coord) {
	p.keys(strings.Repeat("left ", p.cursor.Col) + strings.Repeat("up ", p.cursor.Row))
	p.keys(strings.Repeat("right ", at.Col) + strings.Repeat("down ", at.Row) + "enter")
}

// click finds a cell by the letters and numbers that are drawn.
func (p player) click(owner seabattle.Player, letter, number string) {
	p.t.Helper()
	lines := strings.Split(p.View(), "\n")
	x := strings.Index(lines[1], letter)
	if owner == enemy {
		x = strings.LastIndex(lines[1], letter)
	}
	for y, line := range lines {
		if x >= 0 && strings.HasPrefix(strings.ReplaceAll(strings.TrimSpace(line), ">", " "), number+" ") {
			p.receive(tea.MouseMsg{X: x, Y: y, Action: tea.MouseActionPress, Button: tea.MouseButtonLeft})
			return
		}
	}
	p.t.Fatalf("%s%s is not on the screen:\n%s", letter, number, p.View())
}

// sees also checks that the screen fits.
func (p player) sees(texts ...string) {
	p.t.Helper()
	screen := p.View()
	if width, height := lipgloss.Size(screen); width > p.width || height > p.height {
		p.t.Fatalf("the screen is %d×%d:\n%s", width, height, screen)
	}
	unbroken := strings.Join(strings.Fields(screen), " ")
	for _, text := range texts {
		if !strings.Contains(unbroken, text) {
			p.t.Fatalf("%q is not on the screen:\n%s", text, screen)
		}
	}
}
