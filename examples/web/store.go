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

// save returns only when the match is on the disk.
func save(dir string, m *match) error {
	if dir == "" {
		return nil
	}
	var saved bytes.Buffer
	if err := m.room.Save(&saved); err != nil {
		return err
	}
	data, err := json.Marshal(saveFile{saveVersion, *m, saved.Bytes()})
	if err != nil {
		return err
	}
	return realDisk().replace(savePath(dir, m), append(data, '\n'))
}

func erase(dir string, m *match) error {
	if dir == "" {
		return nil
	}
	path := savePath(dir, m)
	return errors.Join(os.RemoveAll(path), os.RemoveAll(path+draftSuffix)) // a missing file is no error
}

// listSaves makes the folder if there is none, and checks that it can be written.
func listSaves(dir string) (paths []string, err error) {
	if dir == "" {
		return nil, nil
	}
	probe := filepath.Join(dir, probeName)
	if err := errors.Join(realDisk().makeFolder(dir), os.WriteFile(probe, []byte{0}, 0o600)); err != nil {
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

func load(path string) (match, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return match{}, err
	}
	m, err := readSave(bytes.TrimPrefix(data, []byte("\uFEFF"))) // an editor may have added the mark
	if err != nil {
		return m, err
	}
	return m, checkSave(&m, filepath.Base(path))
}

func readSave(data []byte) (match, error) {
	var saved saveFile
	err := decode(data, &saved)
	switch {
	case saved.Version == 0:
		return loadVersion1(data)
	case saved.Version != saveVersion:
		return match{}, fmt.Errorf("version %d is unknown", saved.Version)
	case err != nil:
		return match{}, err
	}
	m := saved.match
	m.room, err = room.Load(bytes.NewReader(saved.Room))
	return m, err
}

// checkSave checks what room.Load knows nothing about.
func checkSave(m *match, fileName string) error {
	tokens := slices.Sorted(slices.Values(m.tokens()))
	guest := m.room.User(room.Guest)
	unknownUser := guest != "" && guest != m.Guest
	unknownBot := m.room.Bot() != "" && m.level() == 0
	switch {
	case slices.ContainsFunc(tokens, func(token string) bool { return len(token) < minTokenLength }):
		return errors.New("a token is missing or too short")
	case len(slices.Compact(tokens)) < len(m.tokens()):
		return errors.New("two tokens are the same")
	case m.Watch+saveSuffix != fileName:
		return errors.New(`the file's name is not its "watch" token`)
	case m.room.Updated().IsZero():
		return errors.New("the time of the last change is missing")
	case unknownUser || unknownBot:
		return errors.New("the guest is unknown")
	}
	return nil
}
