package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/room"
)

const (
	saveSuffix     = ".game.json"
	probeName      = "probe.tmp"
	saveVersion    = 2
	minTokenLength = 26 // 128 bits, as crypto/rand.Text writes them
)

// A saveFile holds both fleets and all tokens, so only its owner may read it.
type saveFile struct {
	Version int `json:"version"`
	match
	Room json.RawMessage `json:"room"`
}

func savePath(dir string, m *match) string { return filepath.Join(dir, m.Watch+saveSuffix) }

// save replaces the file in one step, so a crash leaves the old one or the new.
func save(dir string, m *match) error {
	if dir == "" {
		return nil
	}
	var saved bytes.Buffer
	if err := errors.Join(m.room.Save(&saved), os.MkdirAll(dir, 0o700)); err != nil {
		return err
	}
	draft, err := os.OpenFile(savePath(dir, m)+".tmp", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(json.NewEncoder(draft).Encode(saveFile{saveVersion, *m, saved.Bytes()}), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), savePath(dir, m))
}

func erase(dir string, m *match) error {
	if dir == "" {
		return nil
	}
	return errors.Join(os.RemoveAll(savePath(dir, m)), os.RemoveAll(savePath(dir, m)+".tmp")) // a missing file is no error
}

// listSaves makes the folder if there is none, and checks that it can be written.
func listSaves(dir string) (paths []string, err error) {
	if dir == "" {
		return nil, nil
	}
	probe := filepath.Join(dir, probeName)
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(probe, []byte{0}, 0o600)); err != nil {
		return nil, fmt.Errorf("games cannot be saved in -dir: %w", err)
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), saveSuffix) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, errors.Join(err, os.Remove(probe))
}

func load(path string) (m match, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return m, err
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF")) // an editor may have added the mark
	var saved saveFile
	switch err = decode(data, &saved); saved.Version {
	case 0:
		m, err = loadVersion1(data)
	case saveVersion:
		if m = saved.match; err == nil {
			m.room, err = room.Load(bytes.NewReader(saved.Room))
		}
	default:
		err = fmt.Errorf("version %d is unknown", saved.Version)
	}
	if err != nil {
		return m, err
	}
	tokens := slices.Sorted(slices.Values(m.tokens()))
	switch guest := m.room.User(room.Guest); {
	case slices.ContainsFunc(tokens, func(token string) bool { return len(token) < minTokenLength }):
		err = errors.New("a token is missing or too short")
	case len(slices.Compact(tokens)) < len(m.tokens()):
		err = errors.New("two tokens are the same")
	case m.Watch+saveSuffix != filepath.Base(path):
		err = errors.New(`the file's name is not its "watch" token`)
	case m.room.Updated().IsZero():
		err = errors.New("the time of the last change is missing")
	case guest != "" && guest != m.Guest, m.room.Bot() != "" && m.level() == 0:
		err = errors.New("the guest is unknown")
	}
	return m, err
}
