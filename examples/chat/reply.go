package main

import (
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
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

type reply struct {
	to, text string
	picture  string // the path of a PNG file, or ""
}

//go:embed phrases.json
var phrasesFile []byte

// phrases are the bot's own words. Those for errors replace the room's, to name a way out.
var phrases map[render.Language]map[string]string

func init() { seabattle.Must(0, json.Unmarshal(phrasesFile, &phrases)) }

func (s *session) snapshot() room.Snapshot {
	return s.room.Snapshot(room.Reader{User: s.name, Language: s.Language, Scheme: s.Scheme, Phrases: phrases[s.Language]})
}

// say answers in words alone.
func (s *session) say(lines ...string) []reply {
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return []reply{{to: s.name, text: strings.Join(lines, "\n") + "\n"}}
}

func (s *session) help() []reply { return s.say(phrases[s.Language]["help"], s.snapshot().Status) }

// show tells what happened and where things stand, with one grid as emoji and both as a picture.
func (s *session) show(remark string, heat func(seabattle.Coord) float64) ([]reply, error) {
	if s.room == nil {
		return s.help(), nil
	}
	seen := s.snapshot()
	lines := append([]string{remark}, seen.Wording.Events(slices.Values(s.events))...)
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == seen.Status }) // how the game ended
	o := render.Options{Language: s.Language, Scheme: s.Scheme, Charset: render.Emoji, Stacked: true, Heat: heat}
	var picture image.Image
	var emoji string
	if seen.Board != nil {
		picture, emoji = render.BoardImage(seen.Board, &o), render.BoardText(seen.Board, &o)
	} else {
		picture = render.ViewImage(seen.View, &o)
		o.Only = seen.View.Player().Opponent()
		emoji = render.ViewText(seen.View, &o)
	}
	replies := s.say(append(lines, strings.TrimSuffix(emoji, "\n"), seen.Status, seen.Notice)...)
	file, err := os.CreateTemp(s.pictures, "*.png")
	if err != nil {
		return nil, err
	}
	replies[0].picture = file.Name()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed} // encoding takes far longer than drawing
	return replies, errors.Join(encoder.Encode(file, picture), file.Close())
}

// tellBoth also writes to the opponent, if they are in the room and there is news for them.
func (s *session) tellBoth() ([]reply, error) {
	replies, err := s.show("", nil)
	if err != nil || !s.together() {
		return replies, err
	}
	before, remark := s.other.snapshot(), ""
	s.other.room, s.other.events = s.room, s.events
	if now := s.other.snapshot(); before.Sides[1].Vacant {
		remark = fmt.Sprintf(phrases[s.other.Language]["joined"], now.Sides[1].Name)
	} else if len(s.events) == 0 && now.Status+now.Notice == before.Status+before.Notice {
		return replies, nil
	}
	news, err := s.other.show(remark, nil)
	return append(replies, news...), err
}
