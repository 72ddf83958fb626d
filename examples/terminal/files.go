package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/paper"
)

// A fileError is a fault in a file, or in getting at it.
type fileError struct {
	path  string
	cause error
}

func (e *fileError) Error() string { return e.path + ": " + e.cause.Error() }

func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	var system *fs.PathError
	if errors.As(err, &system) {
		err = system.Err // which would name the file again, or a temporary one
	}
	return &fileError{path, err}
}

func readFile[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		value, err = read(file)
	}
	return value, inFile(path, err)
}

func loadRules(path string) (*seabattle.Variant, error) {
	return readFile(path, func(r io.Reader) (*seabattle.Variant, error) { return seabattle.LoadVariant(r) })
}

// secondSeatSave wraps a refereed game in which the player has the second seat.
// A save that is not wrapped means the first.
type secondSeatSave struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Game    json.RawMessage `json:"game"`
}

const secondSeatFormat = "seabattle-terminal-second-seat"

// loadGame also returns the player's seat.
func loadGame(path string) (g game, you seabattle.Player, err error) {
	g, err = readFile(path, func(r io.Reader) (game, error) {
		data, err := io.ReadAll(io.LimitReader(r, 2*seabattle.MaxSaveBytes))
		if err != nil {
			return nil, err
		}
		var wrapper secondSeatSave
		_ = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &wrapper) // Load says best what is wrong
		switch you = seabattle.First; {
		case wrapper.Format == "seabattle-paper":
			sheet, err := paper.Load(bytes.NewReader(data))
			you = sheet.Human()
			return sheet, err
		case wrapper.Format == secondSeatFormat && wrapper.Version != 1:
			return nil, seabattle.ErrVersion
		case wrapper.Format == secondSeatFormat:
			data, you = wrapper.Game, seabattle.Second
		}
		return seabattle.Load(bytes.NewReader(data))
	})
	return g, you, err
}

func saveGame(g game, you seabattle.Player, path string) error {
	var saved bytes.Buffer
	err := g.Save(&saved)
	data := saved.Bytes()
	if _, refereed := g.(*seabattle.Game); err == nil && refereed && you == seabattle.Second {
		data, err = json.MarshalIndent(secondSeatSave{secondSeatFormat, 1, data}, "", " ")
	}
	if err != nil {
		return inFile(path, err)
	}
	return writeFile(path, data)
}

// loadMemory gives an empty memory for no path, and for a file that is not there yet.
func loadMemory(path string) (*bot.Memory, error) {
	memory := new(bot.Memory)
	data, err := os.ReadFile(path)
	if err == nil {
		err = memory.UnmarshalJSON(data)
	} else if path == "" || errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(path))
	}
	return memory, inFile(path, err)
}

func saveMemory(memory *bot.Memory, path string) error {
	data, err := json.Marshal(memory)
	if err != nil || path == "" {
		return err
	}
	return writeFile(path, data)
}

// loadBoard takes a fleet that is not all placed, too. The form may be nil.
func loadBoard(v *seabattle.Variant, path string, form *seabattle.Form) (*seabattle.Board, error) {
	parse := seabattle.ParseBoard
	if form != nil {
		parse = form.ParseBoard
	}
	return readFile(path, func(r io.Reader) (*seabattle.Board, error) {
		text, err := io.ReadAll(io.LimitReader(r, seabattle.MaxTextBytes+1))
		if err != nil {
			return nil, err
		}
		board, err := parse(v, string(text))
		if errors.Is(err, seabattle.ErrIncomplete) && len(board.Pieces()) > 0 {
			return board, nil
		}
		return board, err
	})
}

// writeFile writes a new file and then renames it, so that a crash leaves the
// old one whole.
func writeFile(path string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return inFile(path, err)
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return inFile(path, err)
}

var rematchNumber = regexp.MustCompile(`-rematch-\d+$`)

// rematchPath names a new file beside a game's, so that the finished game stays.
func rematchPath(path string) string {
	if path == "" {
		return ""
	}
	extension := filepath.Ext(path)
	stem := rematchNumber.ReplaceAllString(strings.TrimSuffix(path, extension), "")
	for n := 1; ; n++ {
		next := fmt.Sprintf("%s-rematch-%d%s", stem, n, extension)
		if _, err := os.Lstat(next); err != nil {
			return next
		}
	}
}

// checkNewSave refuses a path that a save would overwrite, or that has no folder.
func checkNewSave(path string, p *phrases) error {
	if _, err := os.Lstat(path); err == nil {
		return inFile(path, errors.New(p.fileExists))
	}
	_, err := os.Stat(filepath.Dir(path))
	return inFile(path, err)
}
