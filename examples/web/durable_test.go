package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestDisk_SyncsEachNewNameAfterItIsMade(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("folders are not synced on Windows")
	}
	top := t.TempDir()
	path := filepath.Join(top, "a", "b", "game")
	var steps []string
	watched := disk{func(file *os.File) error {
		contents, _ := os.ReadFile(path) // empty until the draft is renamed
		steps = append(steps, fmt.Sprintf("%s %q", seabattle.Must(filepath.Rel(top, file.Name())), contents))
		return file.Sync()
	}}
	seabattle.Must(0, watched.replace(path, []byte("old")))
	seabattle.Must(0, watched.replace(path, []byte("new")))
	testutil.Same(t, "what was synced, and what the file held then", steps, []string{
		`. ""`, `a ""`,
		`a/b/game.tmp ""`, `a/b "old"`,
		`a/b/game.tmp "old"`, `a/b "new"`,
	})
}

func TestDisk_ReportsAFolderThatFailsToSync(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("folders are not synced on Windows")
	}
	dir := t.TempDir()
	for fault, want := range map[error]error{syscall.EIO: syscall.EIO, syscall.EINVAL: nil} {
		failing := disk{func(file *os.File) error {
			if file.Name() == dir {
				return fault
			}
			return nil
		}}
		if err := failing.replace(filepath.Join(dir, "game"), nil); !errors.Is(err, want) {
			t.Errorf("with %q from the folder: got %v, want %v", fault, err, want)
		}
	}
}
