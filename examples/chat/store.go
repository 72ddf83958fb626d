package main

import (
	"context"
	"database/sql"
	"errors"
	"net/url"

	_ "modernc.org/sqlite"
)

// A store keeps records by key, and changes them only by compare-and-swap.
type store struct{ *sql.DB }

type record struct {
	key      string
	revision int64 // as loaded; 0 if there was no such record
	data     []byte
}

var errConflict = errors.New("another process wrote first")

// settings make a writer wait for its turn, and put a commit on the disk before it returns.
//
// SQLite commits by deleting its journal. Only "extra" syncs the folder after that. With "full", a
// power cut can bring the journal back, which undoes the commit. On macOS a sync also needs "fullfsync".
const settings = "_txlock=immediate&_pragma=busy_timeout(30000)&_pragma=synchronous(extra)&_pragma=fullfsync(on)"

func openStore(ctx context.Context, path string) (store, error) {
	if err := createPrivate(path); err != nil {
		return store{}, err
	}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+settings)
	if err != nil {
		return store{}, err
	}
	const schema = `CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, revision INTEGER NOT NULL, data BLOB)`
	if _, err := db.ExecContext(ctx, schema); err != nil {
		return store{}, errors.Join(err, db.Close())
	}
	// A file that was there already is changed only now that it is known to be a database.
	if err := errors.Join(makePrivate(path), makePrivate(path+"-journal")); err != nil {
		return store{}, errors.Join(err, db.Close())
	}
	return store{db}, nil
}

func (s store) load(ctx context.Context, key string) (record, error) {
	r := record{key: key}
	row := s.QueryRowContext(ctx, `SELECT revision, data FROM records WHERE key = ?`, key)
	err := row.Scan(&r.revision, &r.data)
	if errors.Is(err, sql.ErrNoRows) {
		return r, nil
	}
	return r, err
}

// swap writes all the records, or none if any has changed since it was loaded.
func (s store) swap(ctx context.Context, records ...record) error {
	const upsert = `INSERT INTO records VALUES (?1, ?2 + 1, ?3)
		ON CONFLICT (key) DO UPDATE SET revision = ?2 + 1, data = ?3 WHERE revision = ?2`
	tx, err := s.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit
	for _, r := range records {
		result, err := tx.ExecContext(ctx, upsert, r.key, r.revision, r.data)
		if err != nil {
			return err
		}
		if n, err := result.RowsAffected(); n == 0 {
			return errors.Join(errConflict, err)
		}
	}
	return tx.Commit()
}
