package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// A disk writes files that survive a power cut. POSIX needs two syncs for that:
// one of the file for its contents, and one of the folder for its name.
type disk struct {
	sync func(*os.File) error // File.Sync, which a test replaces to see the order of the steps
}

func realDisk() disk { return disk{(*os.File).Sync} }

// draftSuffix marks a file that is still being written.
const draftSuffix = ".tmp"

// replace writes a private file in one step, so a crash leaves the old one or the new.
func (d disk) replace(path string, data []byte) error {
	if err := d.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	draft, err := os.OpenFile(path+draftSuffix, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err := errors.Join(err, d.sync(draft), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	return d.syncFolder(filepath.Dir(path))
}

// makeFolder is os.MkdirAll, and also syncs the parent of each folder that it makes.
func (d disk) makeFolder(dir string) error {
	dir = filepath.Clean(dir)
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := d.makeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil { // unlike Mkdir, it lets another game make the folder first
		return err
	}
	return d.syncFolder(parent)
}

func (d disk) syncFolder(dir string) error {
	if runtime.GOOS == "windows" { // it refuses to sync a folder that os.Open has opened
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	err = d.sync(folder)
	if errors.Is(err, syscall.EINVAL) { // this file system does not sync folders
		return nil
	}
	return err
}
