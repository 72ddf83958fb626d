package main

import (
	"cmp"
	"context"
	"errors"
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

var helpTexts = map[string]string{
	"en": "Sea Battle. /play the computer, or /invite a friend, who says /join and your name. Then /random or /place A1-A4, C1-C3…, and /ready.\n" +
		"To fire, name a cell. Also: /play mines, /board, /hint, /resign, /rematch, /lang ru, /scheme cyrillic.",
	"ru": "Морской бой. /play — игра с компьютером, /invite — с другом: он пишет /join и ваше имя. Затем /random или /place А1-А4, В1-В3… и /ready.\n" +
		"Чтобы выстрелить, назовите клетку. Ещё: /play mines, /board, /hint, /resign, /rematch, /lang en, /scheme cyrillic.",
	"el": "Ναυμαχία. /play με τον υπολογιστή, ή /invite για έναν φίλο, που γράφει /join και το όνομά σας. Μετά /random ή /place Α1-Α4, Γ1-Γ3…, και /ready.\n" +
		"Για να ρίξετε, πείτε ένα τετράγωνο. Επίσης: /play mines, /board, /hint, /resign, /rematch, /lang en, /scheme greek.",
}

func (s *session) snapshot() room.Snapshot {
	seen := s.room.Snapshot(room.Reader{User: s.name, Language: s.Language, Scheme: s.Scheme})
	seen.Wording.Language = s.Language // with no room, the snapshot is zero
	return seen
}

// say answers in words alone.
func (s *session) say(lines ...string) []reply {
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return []reply{{to: s.name, text: strings.Join(lines, "\n") + "\n"}}
}

func (s *session) help() []reply {
	return s.say(cmp.Or(helpTexts[s.Language.String()], helpTexts["en"]), s.snapshot().Status)
}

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

func (s *session) hint(ctx context.Context) ([]reply, error) {
	if s.snapshot().Phase != room.Playing {
		return s.show("", nil)
	}
	heat, err := odds.Estimate(ctx, s.snapshot().View.Chart(), nil, nil)
	if err != nil {
		return nil, err
	}
	return s.show("", heat.At)
}

func (s *session) opponent() string { return s.room.User(s.room.SeatOf(s.name).Other()) }

// opponentSees is how things stand for the other player.
func (s *session) opponentSees() string {
	seen := s.room.Snapshot(room.Reader{User: s.opponent()})
	return seen.Status + seen.Notice
}

// tellBoth also writes to the other player, if there is news for them and they are still in the room.
func (s *session) tellBoth(ctx context.Context, before string) ([]reply, error) {
	replies, err := s.show("", nil)
	if err != nil || s.opponent() == "" || len(s.events) == 0 && s.opponentSees() == before {
		return replies, err
	}
	other, err := s.load(ctx, s.opponent())
	if err != nil || other.RoomKey != s.RoomKey {
		return replies, err
	}
	other.room, other.events = s.room, s.events
	news, err := other.show("", nil)
	return append(replies, news...), err
}
