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

func openStore(ctx context.Context, path string) (store, error) {
	// A writer waits for its turn, and a commit is on the disk before it returns.
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?_txlock=immediate&_pragma=busy_timeout(30000)&_pragma=synchronous(full)")
	if err != nil {
		return store{}, err
	}
	const schema = `CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, revision INTEGER NOT NULL, data BLOB)`
	if _, err := db.ExecContext(ctx, schema); err != nil {
		return store{}, errors.Join(err, db.Close())
	}
	return store{db}, nil
}

func (s store) load(ctx context.Context, key string) (record, error) {
	r := record{key: key}
	err := s.QueryRowContext(ctx, `SELECT revision, data FROM records WHERE key = ?`, key).Scan(&r.revision, &r.data)
	if errors.Is(err, sql.ErrNoRows) {
		return r, nil
	}
	return r, err
}

// swap writes all the records, or none if any has changed since it was loaded.
func (s store) swap(ctx context.Context, records ...record) error {
	tx, err := s.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit
	for _, r := range records {
		result, err := tx.ExecContext(ctx, `INSERT INTO records VALUES (?1, ?2 + 1, ?3)
			ON CONFLICT (key) DO UPDATE SET revision = ?2 + 1, data = ?3 WHERE revision = ?2`, r.key, r.revision, r.data)
		if err != nil {
			return err
		}
		if n, err := result.RowsAffected(); n == 0 {
			return errors.Join(errConflict, err)
		}
	}
	return tx.Commit()
}
