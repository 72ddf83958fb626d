package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
)

const (
	saveSuffix     = ".game.json"
	minTokenLength = 26 // 128 bits, as crypto/rand.Text writes them
)

// A saveFile holds both fleets and all tokens, so only its owner may read it.
type saveFile struct {
	match
	Game json.RawMessage `json:"game,omitempty"`
}

func savePath(dir string, m *match) string { return filepath.Join(dir, m.Watch+saveSuffix) }

// save replaces the file in one step, so a crash leaves the old one or the new.
func save(dir string, m *match) error {
	if dir == "" {
		return nil
	}
	var game bytes.Buffer
	if m.game != nil {
		if err := m.game.Save(&game); err != nil {
			return err
		}
	}
	path := savePath(dir, m)
	draft, err := os.OpenFile(path+".tmp", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(json.NewEncoder(draft).Encode(saveFile{*m, game.Bytes()}), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

func erase(dir string, m *match) error {
	if dir == "" {
		return nil
	}
	for _, path := range []string{savePath(dir, m), savePath(dir, m) + ".tmp"} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// listSaves makes the folder if there is none.
func listSaves(dir string) (paths []string, err error) {
	if dir == "" {
		return nil, nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), saveSuffix) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, err
}

func load(path string) (match, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return match{}, err
	}
	var saved saveFile
	if err := decode(bytes.TrimPrefix(data, []byte("\uFEFF")), &saved); err != nil { // an editor may have added the mark
		return match{}, err
	}
	m := saved.match
	if err := m.check(); err != nil {
		return match{}, err
	}
	if saved.Game != nil {
		if m.game, err = seabattle.Load(bytes.NewReader(saved.Game), m.variant()); err != nil {
			return match{}, fmt.Errorf("game: %w", err)
		}
	}
	return m, checkLoaded(&m, path)
}

// checkLoaded checks what lies around the game, which seabattle.Load has replayed.
func checkLoaded(m *match, path string) error {
	tokens := m.tokens()
	slices.Sort(tokens)
	switch {
	case slices.ContainsFunc(tokens, func(token string) bool { return len(token) < minTokenLength }):
		return errors.New("a token is missing or too short")
	case len(slices.Compact(tokens)) < len(m.tokens()):
		return errors.New("two tokens are the same")
	case m.Watch+saveSuffix != filepath.Base(path):
		return errors.New(`the file's name is not its "watch" token`)
	case m.Touched.IsZero():
		return errors.New(`"touched" is missing`)
	case (m.game != nil) != (m.Seats[0].Ready && m.Seats[1].Ready):
		return errors.New("there must be a game exactly when both seats are ready")
	case m.game != nil && !m.game.Variant().Equal(m.variant()):
		return fmt.Errorf("the game's rules are not those of the preset %q", m.Preset)
	}
	for _, p := range players {
		if _, err := m.board(p); err != nil {
			return fmt.Errorf("%v seat: %w", p, err)
		}
		if m.game == nil && m.seat(p).Ready && !m.complete(p) {
			return fmt.Errorf("%v seat: ready, but %w", p, seabattle.ErrIncomplete)
		}
	}
	return nil
}
