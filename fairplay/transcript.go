package fairplay

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// Transcript is the record of a game that [Audit] checks. It can be written as JSON and read back.
// Get one from [Peer.Transcript], or write one by hand for a game on paper.
type Transcript struct {
	// Events is everything that was announced to both players, in order. For a game on paper, some
	// details are optional:
	//   - An answer needs no Class or Wreck.
	//   - Without a Seq, each shot counts as one move, and so does a whole blind salvo.
	//   - A game that ends with a sunk fleet needs no Ended event.
	Events []seabattle.Event `json:"events"`
	// First and Second are what the players revealed. Nil means that the player revealed nothing.
	First  *Reveal `json:"first"`
	Second *Reveal `json:"second"`
	// Commitments has one for each player, or none for a game on paper.
	Commitments []Commitment `json:"commitments,omitempty"`
}

// Commitment holds the hashes that a player sent, so that the player cannot change their board or
// their flights later.
type Commitment struct {
	Player  seabattle.Player `json:"player"`
	ID      Token            `json:"id"` // the hash of the player's share of the lot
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
