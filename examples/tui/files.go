package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/seabattle/seabattle"
)

// readFile takes seabattle.Load or seabattle.LoadVariant.
func readFile[T any](path string, load func(io.Reader, ...*seabattle.Variant) (*T, error)) (*T, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	value, err := load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return value, nil
}

// checkNewFile refuses a path that a save would overwrite, or that has no folder.
func checkNewFile(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w: go on from it with -resume", path, fs.ErrExist)
	}
	_, err := os.Stat(filepath.Dir(path))
	return err
}

// saveGame writes a new file and then renames it, so that a crash leaves the old one whole.
func saveGame(game *seabattle.Game, path string) error {
	var saved bytes.Buffer
	if err := game.Save(&saved); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".seabattle-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = saved.WriteTo(file)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
