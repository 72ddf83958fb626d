package main

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/seabattle/seabattle"
)

// model is the match and what only the screen needs.
type model struct {
	match
	path string // where the game is kept, if anywhere

	width, height int
	cursor        seabattle.Coord
	corner        seabattle.Coord // the first cell shown of a board that does not fit

	refusal error // why the last key or click did nothing
	saveErr error
}

// computerMove is the message that the computer has chosen its move.
type computerMove struct {
	move seabattle.Move
	err  error
}

func (m *model) Init() tea.Cmd { return m.askComputer() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	before := m.choice
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width = msg.Width
		m.height = msg.Height
		m.moveCursor(0, 0)
	case tea.KeyMsg:
		if key := msg.String(); key == "q" || key == "ctrl+c" {
			return m, tea.Quit
		}
		m.refusal = m.onKey(msg.String())
	case tea.MouseMsg:
		m.onMouse(msg)
	case computerMove:
		m.refusal = msg.err
		if msg.err == nil {
			m.refusal = m.play(msg.move)
		}
	}
	if m.choice == before { // each move brings a new one
		return m, nil
	}
	if m.path != "" {
		m.saveErr = saveGame(m.game, m.path)
	}
	return m, m.askComputer()
}

// askComputer thinks in the background. A view never changes, so it needs no lock.
func (m *model) askComputer() tea.Cmd {
	if m.game == nil || m.game.Turn().Player != enemy {
		return nil
	}
	view := m.game.View(enemy)
	return func() tea.Msg {
		move, err := m.computer.Move(context.Background(), view)
		return computerMove{move, err}
	}
}

func (m *model) onKey(key string) error {
	switch key {
	case "left", "h":
		m.moveCursor(-1, 0)
	case "right", "l":
		m.moveCursor(1, 0)
	case "up", "k":
		m.moveCursor(0, -1)
	case "down", "j":
		m.moveCursor(0, 1)
	case "enter", " ":
		return m.press(m.cursor)
	}
	if m.game == nil {
		return m.onPlacingKey(key)
	}
	return m.onPlayingKey(key)
}

func (m *model) onPlacingKey(key string) error {
	switch key {
	case "r":
		m.hand.Rotate()
	case "f":
		return m.board.Fill(m.rng)
	case "s":
		return m.start()
	}
	return nil
}

func (m *model) onPlayingKey(key string) error {
	switch key {
	case "tab":
		names := m.abilityNames()
		next := slices.Index(names, m.choice.Ability()) + 1
		return m.choice.Use(names[next%len(names)])
	case "esc":
		return m.choice.Use("")
	case "s":
		return m.send()
	}
	return nil
}

// abilityNames begins with "", which is the turn's own move.
func (m *model) abilityNames() []string {
	names := []string{""}
	for _, ability := range m.choice.Abilities() {
		names = append(names, ability.Name)
	}
	return names
}

func (m *model) onMouse(msg tea.MouseMsg) {
	at, onGrid := m.cellAt(msg.X, msg.Y)
	if onGrid && !tea.MouseEvent(msg).IsWheel() {
		m.cursor = at
	}
	if msg.Action != tea.MouseActionPress {
		return
	}
	switch {
	case msg.Button == tea.MouseButtonWheelUp:
		m.moveCursor(0, -1)
	case msg.Button == tea.MouseButtonWheelDown:
		m.moveCursor(0, 1)
	case msg.Button == tea.MouseButtonRight:
		m.refusal = m.onKey("r")
	case msg.Button == tea.MouseButtonLeft && onGrid:
		m.refusal = m.press(at)
	}
}
