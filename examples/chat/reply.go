package main

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

// A reply has all that a messenger might show, and each takes the parts that suit it.
type reply struct {
	to      string // a user's ID
	news    string // what happened
	grid    string // as emoji, unless it would be too long
	status  string // where things stand
	picture []byte // PNG
	buttons [][]button
	// buttonsOnly asks to replace the buttons that were just used, with the status as a short note.
	buttonsOnly bool
}

// maxEmoji is about how many Discord is reported to draw in one message.
const maxEmoji = 199

func joinLines(lines ...string) string {
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

func (s *session) snapshot() room.Snapshot {
	reader := room.Reader{User: s.user, Language: s.Language, Scheme: s.Scheme, Phrases: s.phrases[s.Language]}
	return s.room.Snapshot(reader)
}

// say answers in words alone.
func (s *session) say(lines ...string) []reply {
	return []reply{{to: s.user, status: joinLines(lines...)}}
}

func (s *session) help() []reply {
	replies := s.say(s.phrase("help"), s.snapshot().Status)
	if s.room == nil {
		replies[0].buttons = s.commandButtons("/play", "/invite")
	}
	return replies
}

// show tells what happened and where things stand, with one grid as emoji and both as a picture.
func (s *session) show(remark string, heat func(seabattle.Coord) float64) ([]reply, error) {
	if s.room == nil {
		return s.help(), nil
	}
	seen := s.snapshot()
	picture, grid := s.draw(seen, heat)
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed} // encoding takes far longer than drawing
	if err := encoder.Encode(&encoded, picture); err != nil {
		return nil, err
	}
	r := reply{
		to:      s.user,
		news:    joinLines(remark, s.summary(seen)),
		status:  joinLines(seen.Status, s.advice(seen), seen.Notice),
		picture: encoded.Bytes(),
		buttons: s.buttons(seen),
	}
	withLabels := (seen.Variant.Width() + 1) * (seen.Variant.Height() + 1)
	if withLabels <= maxEmoji {
		r.grid = strings.TrimSuffix(grid, "\n")
	}
	return []reply{r}, nil
}

// summary leaves out how the game ended, which the status tells.
func (s *session) summary(seen room.Snapshot) string {
	isEnd := func(e seabattle.Event) bool { return e.Kind == seabattle.Ended }
	return seen.Wording.Summary(seen.View, slices.Values(slices.DeleteFunc(slices.Clone(s.events), isEnd)))
}

// advice tells the host how a friend can join.
func (s *session) advice(seen room.Snapshot) string {
	if !seen.Sides[1].Vacant || seen.Phase != room.Placing {
		return ""
	}
	return s.phrase("invitation", "{code}", s.roomCode())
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

// tellBoth also writes to the opponent, if they are in the room and there is news for them.
func (s *session) tellBoth() ([]reply, error) {
	replies, err := s.show("", nil)
	if err != nil || !s.together() {
		return replies, err
	}
	before := s.other.snapshot()
	s.other.room = s.room
	s.other.roomRecord = s.roomRecord
	s.other.events = s.events
	now := s.other.snapshot()
	remark := ""
	switch {
	case before.Sides[1].Vacant:
		remark = s.other.phrase("joined", "{name}", now.Sides[1].Name)
	case len(s.events) == 0 && now.Status+now.Notice == before.Status+before.Notice:
		return replies, nil
	}
	news, err := s.other.show(remark, nil)
	return append(replies, news...), err
}
