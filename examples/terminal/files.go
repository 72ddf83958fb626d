package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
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

// readFile reads one byte past a limit, so that the library refuses what is too long.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, inFile(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	return data, inFile(path, err)
}

// writeFile writes a new file and then renames it, so that a crash leaves the
// old one whole.
func writeFile(path string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return inFile(path, err)
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return inFile(path, err)
	}
	return inFile(path, os.Rename(file.Name(), path))
}

func loadRules(path string) (*seabattle.Variant, error) {
	data, err := readFile(path, seabattle.MaxTextBytes)
	if err != nil {
		return nil, err
	}
	v, err := seabattle.LoadVariant(bytes.NewReader(data))
	return v, inFile(path, err)
}

// loadBoard takes a fleet that is not all placed, too. The form may be nil.
func loadBoard(v *seabattle.Variant, path string, form *seabattle.Form) (*seabattle.Board, error) {
	text, err := readFile(path, seabattle.MaxTextBytes)
	if err != nil {
		return nil, err
	}
	parse := seabattle.ParseBoard
	if form != nil {
		parse = form.ParseBoard
	}
	board, err := parse(v, string(text))
	if errors.Is(err, seabattle.ErrIncomplete) && len(board.Pieces()) > 0 {
		return board, nil
	}
	return board, inFile(path, err)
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
