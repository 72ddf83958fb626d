package main

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
)

// ownerOnly is the mode of the database, which holds the fleets. SQLite gives a new journal the same mode.
const ownerOnly = 0o600

// createPrivate makes an empty database file if there is none. SQLite would let everyone read it.
func createPrivate(path string) error {
	if path == "" || path == ":memory:" { // SQLite's names for a database that is not kept
		return nil
	}
	// O_EXCL never opens a database that is in use. Closing one would drop this process's locks on it.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, ownerOnly)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// makePrivate keeps other users from a file, if there is one.
func makePrivate(path string) error {
	if runtime.GOOS == "windows" { // it has no such modes: a file gets the access rights of its folder
		return nil
	}
	err := os.Chmod(path, ownerOnly)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
