package room

import (
	"fmt"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/coded"
	"github.com/seabattle/seabattle/render"
)

// keyPrefix starts the keys of the room's phrases in a [render.Language].
const keyPrefix = "room."

// Phrases returns a copy of the room's phrases in a language. Translate or edit them, and pass
// them as [Reader.Phrases]. A [render.Language] has the same phrases, with "room." before each
// key. English, Russian and Greek are built in. A language that lacks these phrases uses those
// of the language that it was derived from, or else the English ones.
func Phrases(l render.Language) map[string]string {
	table := map[string]string{}
	for key, phrase := range l.Phrases() {
		if name, ok := strings.CutPrefix(key, keyPrefix); ok {
			table[name] = phrase
		}
	}
	return table
}

// nameTheClaim makes the wording give a claim's true ground as the reason for
// the forfeit, which the game knows only as a skipped turn.
func (s *Snapshot) nameTheClaim() {
	why := s.say("why."+s.Result.Ending.String(), seabattle.Nobody)
	if why == "" {
		return
	}
	l := s.Wording.Language
	derived, err := l.Derive(l.String(), map[string]string{"why." + seabattle.SkippedTurn: why})
	if err == nil {
		s.Wording.Language = derived
	}
}

// Explain tells the reader why a request was refused. It knows the errors of both the room and
// the game.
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
		isShared := strings.EqualFold(name, render.Plain(r.seat(seat.Other()).Name))
		if name != "" && (isShared || isWordForPlayer(name, reader.Language)) {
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
			isName := func(p seabattle.Player) bool { return strings.EqualFold(name, w.Player(p)) }
			if isName(seabattle.First) || isName(seabattle.Second) {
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
	player := s.Wording.Player(about)
	if own := s.phrases[key]; own != "" {
		return strings.ReplaceAll(own, "{player}", player)
	}
	return s.Wording.Language.Say(keyPrefix+key, "player", player)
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
	switch {
	case s.Result.Ending == Played:
		outcome, _ := s.View.Outcome()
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
