package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

type reply struct {
	to, text string
	picture  string // the path of a PNG file, or ""
}

//go:embed phrases.json
var phrasesFile []byte

// phrasebooks are the bot's own words. Those for errors replace the room's, to name a way out.
type phrasebooks map[render.Language]map[string]string

func readPhrases() (phrasebooks, error) {
	var books phrasebooks
	err := json.Unmarshal(phrasesFile, &books)
	return books, err
}

func (s *session) snapshot() room.Snapshot {
	reader := room.Reader{User: s.name, Language: s.Language, Scheme: s.Scheme, Phrases: s.phrases[s.Language]}
	return s.room.Snapshot(reader)
}

// say answers in words alone.
func (s *session) say(lines ...string) []reply {
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return []reply{{to: s.name, text: strings.Join(lines, "\n") + "\n"}}
}

func (s *session) help() []reply { return s.say(s.phrases[s.Language]["help"], s.snapshot().Status) }

// show tells what happened and where things stand, with one grid as emoji and both as a picture.
func (s *session) show(remark string, heat func(seabattle.Coord) float64) ([]reply, error) {
	if s.room == nil {
		return s.help(), nil
	}
	seen := s.snapshot()
	picture, emoji := s.draw(seen, heat)
	path, err := s.writePicture(picture)
	if err != nil {
		return nil, err
	}
	lines := append([]string{remark}, seen.Wording.Events(slices.Values(s.events))...)
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == seen.Status }) // how the game ended
	lines = append(lines, strings.TrimSuffix(emoji, "\n"), seen.Status, seen.Notice)
	replies := s.say(lines...)
	replies[0].picture = path
	return replies, nil
}

// hint shows the game, with the chance of a ship in each cell while it is being played.
func (s *session) hint(ctx context.Context) ([]reply, error) {
	if s.room.Phase() != room.Playing {
		return s.show("", nil)
	}
	heat, err := odds.Estimate(ctx, s.snapshot().View.Chart(), nil, nil)
	if err != nil {
		return nil, err
	}
	return s.show("", heat.At)
}

func (s *session) draw(seen room.Snapshot, heat func(seabattle.Coord) float64) (picture image.Image, emoji string) {
	options := &render.Options{Language: s.Language, Scheme: s.Scheme, Charset: render.Emoji, Stacked: true, Heat: heat}
	if seen.Board != nil {
		return render.BoardImage(seen.Board, options), render.BoardText(seen.Board, options)
	}
	picture = render.ViewImage(seen.View, options)
	options.Only = seen.View.Player().Opponent()
	return picture, render.ViewText(seen.View, options)
}

func (h handler) writePicture(picture image.Image) (path string, err error) {
	file, err := os.CreateTemp(h.pictures, "*.png")
	if err != nil {
		return "", err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed} // encoding takes far longer than drawing
	return file.Name(), errors.Join(encoder.Encode(file, picture), file.Close())
}

// tellBoth also writes to the opponent, if they are in the room and there is news for them.
func (s *session) tellBoth() ([]reply, error) {
	replies, err := s.show("", nil)
	if err != nil || !s.together() {
		return replies, err
	}
	before := s.other.snapshot()
	s.other.room = s.room
	s.other.events = s.events
	now := s.other.snapshot()
	remark := ""
	switch {
	case before.Sides[1].Vacant:
		remark = fmt.Sprintf(s.phrases[s.other.Language]["joined"], now.Sides[1].Name)
	case len(s.events) == 0 && now.Status+now.Notice == before.Status+before.Notice:
		return replies, nil
	}
	news, err := s.other.show(remark, nil)
	return append(replies, news...), err
}
