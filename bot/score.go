package bot

import (
	"fmt"

	"github.com/seabattle/seabattle"
)

// Score is the result of a [Match]. Its arrays go by the match's Bots.
type Score struct {
	Games    int    `json:"games"`
	Wins     [2]int `json:"wins"`     // by the other's forfeit too
	Draws    int    `json:"draws"`    // games that no one won, void ones too
	Forfeits [2]int `json:"forfeits"` // games lost by forfeit
	// Faults is the cause of each bot's first forfeit. Match.Watch sees them all.
	Faults [2]string `json:"faults,omitzero"`
}

// add counts a game in which Bots[0] had the given seat.
func (s *Score) add(seat seabattle.Player, g *seabattle.Game) {
	s.Games++
	outcome, _ := g.Outcome()
	if outcome.Winner == seabattle.Nobody {
		s.Draws++
		return
	}
	loser := 0
	if outcome.Winner == seat {
		loser = 1
	}
	s.Wins[1-loser]++
	if outcome.Reason == seabattle.Forfeited {
		if s.Forfeits[loser] == 0 {
			s.Faults[loser] = outcome.Why
		}
		s.Forfeits[loser]++
	}
}

// WinRate is the share of games that Bots[0] won, a draw counting as half, with
// a confidence interval that covers at least 95% at any number of games (Clopper
// and Pearson's). With no games that is 0.5, from 0 to 1.
func (s Score) WinRate() (rate, low, high float64) {
	share := shareOf(float64(s.Wins[0])+float64(s.Draws)/2, s.Games)
	return share.Value, share.Low, share.High
}

// String gives the wins, any draws, and any forfeits with their first cause.
func (s Score) String() string {
	text := fmt.Sprintf("%d to %d", s.Wins[0], s.Wins[1])
	if s.Draws > 0 {
		text += fmt.Sprintf(", %d drawn", s.Draws)
	}
	for i, forfeits := range s.Forfeits {
		if forfeits > 0 {
			text += fmt.Sprintf("; bot %d forfeited %d, first for %q", i, forfeits, s.Faults[i])
		}
	}
	return text
}
