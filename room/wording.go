package room

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/coded"
	"github.com/seabattle/seabattle/render"
)

// Phrases returns a copy of the room's own wording in a language, to translate or
// amend for [Reader.Phrases]. English, Russian and Greek are built in. Any other
// language gets those of the one that it was derived from, or else English.
func Phrases(l render.Language) map[string]string {
	table := maps.Clone(english)
	maps.Copy(table, phrasebookFor(l))
	return table
}

func phrasebookFor(l render.Language) map[string]string {
	if book := phrasebooks[l.String()]; book != nil {
		return book
	}
	var doc struct{ Base string }
	data, _ := l.MarshalJSON()
	_ = json.Unmarshal(data, &doc) // with no base, the book is nil and English stands in
	return phrasebooks[doc.Base]
}

// nameTheClaim makes the wording give a claim's true ground as the reason for
// the forfeit, which the game knows only as a skipped turn.
func (s *Snapshot) nameTheClaim() {
	if why := s.say("why."+s.Result.Ending.String(), seabattle.Nobody); why != "" {
		l := s.Wording.Language
		if derived, err := l.Derive(l.String(), map[string]string{"why." + seabattle.SkippedTurn: why}); err == nil {
			s.Wording.Language = derived
		}
	}
}

// Explain tells the reader why a request was refused, be it by the room or by the
// rules of the game.
func (s Snapshot) Explain(err error) string {
	if text := s.say("error."+coded.Of(err), seabattle.Nobody); text != "" {
		return text
	}
	return s.Wording.Error(err)
}

func (r *Room) wording(reader Reader) render.Wording {
	me := r.SeatOf(reader.User)
	w := render.Wording{Language: reader.Language, Variant: r.variant.For(r.Player(me)), Reader: r.Player(me)}
	if reader.Scheme != nil {
		if v, err := w.Variant.WithScheme(*reader.Scheme); err == nil {
			w.Variant = v
		}
	}
	w.Names = map[seabattle.Player]string{}
	for _, seat := range []Seat{Host, Guest} {
		name := render.Plain(r.seat(seat).Name)
		if name != "" && (strings.EqualFold(name, render.Plain(r.seat(seat.Other()).Name)) || isWordForPlayer(name, reader.Language)) {
			name = fmt.Sprintf("%s (%d)", name, int(seat))
		}
		w.Names[r.Player(seat)] = name
	}
	return w
}

// isWordForPlayer reports whether name is "You", "The opponent" or the like, in
// the reader's language or a built-in one.
func isWordForPlayer(name string, readers render.Language) bool {
	for _, l := range append(render.Languages(), readers) {
		for _, reader := range []seabattle.Player{seabattle.First, seabattle.Nobody} {
			w := render.Wording{Language: l, Reader: reader}
			if strings.EqualFold(name, w.Player(seabattle.First)) || strings.EqualFold(name, w.Player(seabattle.Second)) {
				return true
			}
		}
	}
	return false
}

// say gives a phrase about a player, or its ".you" form if that is the reader.
func (s *Snapshot) say(key string, about seabattle.Player) string {
	if about != seabattle.Nobody && about == s.Wording.Reader {
		key += ".you"
	}
	phrase := cmp.Or(s.phrases[key], s.book[key], english[key])
	return strings.ReplaceAll(phrase, "{player}", s.Wording.Player(about))
}

func (s *Snapshot) side(seat Seat) *SeatInfo {
	if s.Sides[0].Seat == seat {
		return &s.Sides[0]
	}
	return &s.Sides[1]
}

func (s *Snapshot) status() string {
	switch {
	case s.Phase == Over:
		return s.ending()
	case s.Phase == Playing:
		return s.Wording.Turn(s.View.Turn())
	case s.Can.Ready:
		return s.say("status.placed", seabattle.Nobody)
	case s.Can.Arrange:
		return s.say("status.place", seabattle.Nobody)
	case s.side(Guest).Vacant:
		return s.say("status.vacant", seabattle.Nobody)
	case s.Seat == NoSeat:
		return s.say("status.both-placing", seabattle.Nobody)
	}
	return s.say("status.placing", s.Sides[1].Player)
}

func (s *Snapshot) ending() string {
	key := "ending." + s.Result.Ending.String()
	switch outcome, _ := s.View.Outcome(); {
	case s.Result.Ending == Played:
		return s.Wording.Outcome(outcome)
	case s.Result.Winner == NoSeat:
		return s.say(key, seabattle.Nobody)
	}
	winner := s.side(s.Result.Winner).Player
	return s.say(key, winner.Opponent()) + " " + s.say("wins", winner)
}

// notice names an open offer even beside a claim, since it can still be accepted.
func (s *Snapshot) notice(ground Ending) string {
	var sentences []string
	if p := s.Proposal; p.Offer != 0 && !p.Declined {
		sentences = append(sentences, s.say("offer."+p.Offer.String(), s.side(p.By).Player))
	} else if p.Declined && ground == 0 {
		sentences = append(sentences, s.say("declined."+p.Offer.String(), s.side(p.By.Other()).Player))
	}
	if ground != 0 {
		sentences = append(sentences, s.say("claim."+ground.String(), s.Sides[1].Player))
	}
	return strings.Join(sentences, " ")
}
