package fairplay

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Transcript is a game as [Audit] takes it: plain data, which goes to JSON and
// back. Get one from [Peer.Transcript], or write one down from a game on paper.
type Transcript struct {
	// Events is all that was said aloud, in order. On paper an answer may be
	// bare, with no Class or Wreck; without a Seq, each shot counts as a move,
	// and so does a blind salvo; and a game that ends with a sunk fleet needs no Ended.
	Events []seabattle.Event `json:"events"`
	// First and Second are what the players revealed: nil for a refusal.
	First  *Reveal `json:"first"`
	Second *Reveal `json:"second"`
	// Commitments has one for each player, or none for a game on paper.
	Commitments []Commitment `json:"commitments,omitempty"`
}

// Commitment is the hashes that bind a player to what they will reveal.
type Commitment struct {
	Player  seabattle.Player `json:"player"`
	ID      Token            `json:"id"` // in this game: the hash of its share of the lot
	Rules   Token            `json:"rules"`
	Board   Token            `json:"board"`
	Flights []Token          `json:"flights,omitempty"`
}

var players = [...]seabattle.Player{seabattle.First, seabattle.Second}

func seated(p seabattle.Player) bool { return p.Opponent() != seabattle.Nobody }

// commitments returns the players' commitments in the order of their seats:
// both nil for a game on paper.
func (t *Transcript) commitments(rules Token) (bySeat [2]*Commitment, err error) {
	if len(t.Commitments) == 0 {
		return bySeat, nil
	}
	for i, p := range players {
		at := slices.IndexFunc(t.Commitments, func(c Commitment) bool { return c.Player == p })
		if at < 0 || len(t.Commitments) != len(players) {
			return bySeat, refuse(seabattle.ErrArgument, "there must be one for each player, or none")
		}
		bySeat[i] = &t.Commitments[at]
		if bySeat[i].Rules != rules {
			return bySeat, refuse(seabattle.ErrRules, "%v committed to other rules than those given", p)
		}
	}
	if bySeat[0].ID == bySeat[1].ID {
		return bySeat, refuse(seabattle.ErrArgument, "both have one ID, so one is a copy")
	}
	return bySeat, nil
}
