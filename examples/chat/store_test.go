package main

import (
	"errors"
	"io/fs"
	"os"
	"reflect"
	"runtime"
	"testing"

	"github.com/seabattle/seabattle"
)

func TestStore_SwapWritesAllOrNothing(t *testing.T) {
	c := newChat(t)
	db := c.open().db
	seabattle.Must(0, db.swap(t.Context(), record{"a", 0, []byte("1")}))
	for _, stale := range []int64{0, 2} {
		err := db.swap(t.Context(), record{"b", 0, nil}, record{"a", stale, []byte("2")})
		if !errors.Is(err, errConflict) {
			t.Errorf("revision %d: got %v", stale, err)
		}
	}
	if got, want := c.dump(), (map[string]record{"a": {"a", 1, []byte("1")}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStore_SyncsTheFolderAtEachCommit(t *testing.T) {
	db := newChat(t).open().db
	db.SetMaxIdleConns(0) // each query gets a new connection, which must have the settings too
	const extra = "3"
	for pragma, want := range map[string]string{"journal_mode": "delete", "synchronous": extra, "fullfsync": "1"} {
		var got string
		seabattle.Must(0, db.QueryRow("PRAGMA "+pragma).Scan(&got))
		if got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
}

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	if got := seabattle.Must(os.Stat(path)).Mode().Perm(); got != want {
		t.Errorf("%s has the mode %v, want %v", path, got, want)
	}
}

// wantPrivate checks the database and its journal in the middle of a write.
func (c chat) wantPrivate() {
	tx := seabattle.Must(c.open().db.Begin())
	defer func() { seabattle.Must(0, tx.Rollback()) }()
	seabattle.Must(tx.Exec(`INSERT INTO records VALUES ('a', 1, 'fleet')`))
	wantMode(c.T, c.database, 0o600)
	wantMode(c.T, c.database+"-journal", 0o600)
}

func TestStore_IsPrivateFromTheStart(t *testing.T) {
	c := newChat(t)
	seabattle.Must(0, createPrivate(c.database))
	wantMode(t, c.database, 0o600)
	c.wantPrivate()
}

func TestStore_MakesAnOlderDatabasePrivate(t *testing.T) {
	c := newChat(t)
	c.send("Ann: /play\nAnn: /ready")
	seabattle.Must(0, os.WriteFile(c.database+"-journal", make([]byte, 512), 0o600)) // as a crash may leave it
	seabattle.Must(0, os.Chmod(c.database+"-journal", 0o644))
	seabattle.Must(0, os.Chmod(c.database, 0o644))
	c.send("Ann: /board", "Your shot.")
	c.wantPrivate()
}

func TestStore_LeavesAnotherFileAlone(t *testing.T) {
	c := newChat(t)
	seabattle.Must(0, os.WriteFile(c.database, []byte("This is not a database.\n"), 0o600))
	seabattle.Must(0, os.Chmod(c.database, 0o644))
	if _, err := openStore(t.Context(), c.database); err == nil {
		t.Fatal("a text file was opened")
	}
	wantMode(t, c.database, 0o644)
}
