package wording

import (
	"cmp"
	"strings"

	"github.com/seabattle/seabattle"
)

// Turn says who owes what.
func (s Speaker) Turn(t seabattle.Turn) string {
	switch {
	case t == seabattle.Turn{}:
		return s.Book.Say("turn.over")
	case t.MovesAnyShip():
		return s.About(t.Player, "turn.move-ship", 0)
	case t.Action == seabattle.Shoot && t.Shots == 0 && s.Variant.Supply().Shot > 0:
		return s.About(t.Player, "turn.no-shots", 0)
	case t.Action == seabattle.Shoot && t.Shots > 1:
		return s.About(t.Player, "turn.salvo", t.Shots)
	case t.Action == seabattle.Disclose:
		return s.About(t.Player, "turn.disclose-"+t.Secret.String(), 0)
	}
	return s.About(t.Player, "turn."+t.Action.String(), t.Decks, "class", s.Book.Class(t.Class))
}

// Outcome says how the game ended, why, and who won.
func (s Speaker) Outcome(o seabattle.Outcome) string {
	how, known := s.howItEnded(o)
	if !known {
		return ""
	}
	why := ""
	if o.Why != "" {
		why = s.Book.Say("outcome.why", "why", s.reason(o.Why))
	}
	return sentences(how, why, s.whoWon(o))
}

func (s Speaker) howItEnded(o seabattle.Outcome) (sentence string, known bool) {
	loser := o.Winner.Opponent()
	switch o.Reason {
	case seabattle.FleetSunk:
		return cmp.Or(s.About(loser, "outcome.sunk", 0), s.Book.Say("outcome.both-sunk")), true
	case seabattle.Resigned:
		return cmp.Or(s.About(loser, "outcome.resigned", 0), s.Book.Say("outcome.both-resigned")), true
	case seabattle.Forfeited:
		return s.About(loser, "outcome.forfeited", 0), true
	case seabattle.ByRule:
		return s.Book.Say("turn.over"), true
	case seabattle.Void:
		return s.Book.Say("outcome.void"), true
	default:
		return "", false
	}
}

func (s Speaker) whoWon(o seabattle.Outcome) string {
	switch {
	case o.Reason == seabattle.Void:
		return ""
	case o.Winner == seabattle.Nobody:
		return s.Book.Say("outcome.draw")
	}
	return s.About(o.Winner, "outcome.wins", 0)
}

// reason translates the text that a rule or a caller gave as a reason, if the book has it.
func (s Speaker) reason(why string) string {
	return cmp.Or(s.Book.Say("why."+why), strings.TrimSuffix(why, "."))
}
