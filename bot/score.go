package bot

import (
	"fmt"
	"math"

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

// add counts game n of a match.
func (s *Score) add(n int, g *seabattle.Game) {
	s.Games++
	outcome, _ := g.Outcome()
	winner := n % 2
	switch outcome.Winner {
	case seabattle.Nobody:
		s.Draws++
		return
	case seabattle.First:
	case seabattle.Second:
		winner = 1 - winner
	}
	s.Wins[winner]++
	if outcome.Reason == seabattle.Forfeited {
		loser := 1 - winner
		if s.Forfeits[loser]++; s.Forfeits[loser] == 1 {
			s.Faults[loser] = outcome.Why
		}
	}
}

// WinRate is the share of games that Bots[0] won, a draw counting as half, with
// its 95% confidence interval (Wilson's). With no games that is 0.5, from 0 to 1.
func (s Score) WinRate() (rate, low, high float64) {
	if s.Games <= 0 {
		return 0.5, 0, 1
	}
	const z = 1.959964
	n := float64(s.Games)
	rate = (float64(s.Wins[0]) + float64(s.Draws)/2) / n
	centre := (rate + z*z/(2*n)) / (1 + z*z/n)
	margin := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return rate, min(rate, max(0, centre-margin)), max(rate, min(1, centre+margin))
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
