package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/seabattle/seabattle"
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

func loadGame(path string) (*seabattle.Game, error) {
	return readFile(path, func(r io.Reader) (*seabattle.Game, error) { return seabattle.Load(r) })
}

// loadBoard takes a fleet that is not all placed, too.
func loadBoard(v *seabattle.Variant, path string) (*seabattle.Board, error) {
	return readFile(path, func(r io.Reader) (*seabattle.Board, error) {
		text, err := io.ReadAll(io.LimitReader(r, seabattle.MaxTextBytes+1))
		if err != nil {
			return nil, err
		}
		board, err := seabattle.ParseBoard(v, string(text))
		if errors.Is(err, seabattle.ErrIncomplete) && len(board.Pieces()) > 0 {
			return board, nil
		}
		return board, err
	})
}

// saveGame writes a new file and then renames it, so that a crash leaves the
// old save whole.
func saveGame(game *seabattle.Game, path string) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return inFile(path, err)
	}
	if err = errors.Join(game.Save(file), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return inFile(path, err)
}

// checkNewSave refuses a path that a save would overwrite, or that has no folder.
func checkNewSave(path string, p *phrases) error {
	if _, err := os.Lstat(path); err == nil {
		return inFile(path, errors.New(p.fileExists))
	}
	_, err := os.Stat(filepath.Dir(path))
	return inFile(path, err)
}
