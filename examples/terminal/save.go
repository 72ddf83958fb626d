package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/paper"
)

// keep lets the game go on after a failure, so that it can be saved elsewhere.
func (b *battle) keep() {
	if b.path == "" {
		return
	}
	b.unsaved = saveGame(b.game, b.you(), b.path)
	if b.unsaved != nil {
		b.tell("not-saved", "why", explain(b.words, b.unsaved))
	}
}

func (b *battle) saveAs(path string) error {
	path = cmp.Or(path, b.path)
	if path == "" {
		return b.refusal("name-file")
	}
	if path != b.path {
		if err := b.checkNewSave(path); err != nil {
			return err
		}
	}
	if err := saveGame(b.game, b.you(), path); err != nil {
		return err
	}
	b.path = path
	b.unsaved = nil
	b.tell("saved", "file", path)
	return errAskAgain
}

// checkNewSave refuses a path that a save would overwrite, or that has no folder.
func (c *console) checkNewSave(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return inFile(path, c.refusal("file-exists"))
	}
	_, err := os.Stat(filepath.Dir(path))
	return inFile(path, err)
}

// rematchPath names a new file beside a game's, so that the finished game stays.
func rematchPath(path string) string {
	if path == "" {
		return ""
	}
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	unnumbered := strings.TrimRight(stem, "0123456789")
	if original, isRematch := strings.CutSuffix(unnumbered, "-rematch-"); isRematch && unnumbered != stem {
		stem = original
	}
	for n := 1; ; n++ {
		next := fmt.Sprintf("%s-rematch-%d%s", stem, n, extension)
		if _, err := os.Lstat(next); err != nil {
			return next
		}
	}
}

// secondSeatSave wraps a refereed game in which the player has the second seat.
// A save that is not wrapped means the first.
type secondSeatSave struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Game    json.RawMessage `json:"game"`
}

const secondSeatFormat = "seabattle-terminal-second-seat"

func saveGame(g game, you seabattle.Player, path string) error {
	var saved bytes.Buffer
	if err := g.Save(&saved); err != nil {
		return inFile(path, err)
	}
	if _, onPaper := g.(*paper.Game); onPaper || you == seabattle.First {
		return writeFile(path, saved.Bytes())
	}
	wrapped, err := json.MarshalIndent(secondSeatSave{secondSeatFormat, 1, saved.Bytes()}, "", " ")
	if err != nil {
		return inFile(path, err)
	}
	return writeFile(path, wrapped)
}

// loadGame also returns the player's seat.
func loadGame(path string) (game, seabattle.Player, error) {
	data, err := readFile(path, 2*seabattle.MaxSaveBytes)
	if err != nil {
		return nil, seabattle.First, err
	}
	var wrapper secondSeatSave
	_ = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &wrapper) // Load says best what is wrong
	you := seabattle.First
	switch wrapper.Format {
	case "seabattle-paper":
		sheet, err := paper.Load(bytes.NewReader(data))
		return sheet, sheet.Human(), inFile(path, err)
	case secondSeatFormat:
		if wrapper.Version != 1 {
			return nil, you, inFile(path, seabattle.ErrVersion)
		}
		data = wrapper.Game
		you = seabattle.Second
	}
	g, err := seabattle.Load(bytes.NewReader(data))
	return g, you, inFile(path, err)
}
