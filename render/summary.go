package render

import (
	"iter"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render/internal/wording"
)

// TurnSummary is one turn of a history. A turn lasts until the other player gets
// one. Return fire, disclosures and flights are part of the turn that caused them.
type TurnSummary struct {
	Player seabattle.Player `json:"player"`
	Text   string           `json:"text"`
	// FirstSeq and LastSeq are the Seq of the turn's first and last events. A missed turn has the
	// Seq of the move before it.
	FirstSeq int `json:"firstSeq"`
	LastSeq  int `json:"lastSeq"`
	// Cells are those fired at, asked about or disclosed on the board of Player's
	// opponent. OwnCells are the same on Player's own board.
	Cells    []seabattle.Coord `json:"cells,omitempty"`
	OwnCells []seabattle.Coord `json:"ownCells,omitempty"`
}

// Summary describes events, such as those of a Report, in a sentence or two: "You use the bomb
// at E5: 4 hits (battleship: D4 E4 F4 G4), 5 misses. The opponent loses the battleship and an
// ability (bomb)."
//
// It always includes a sunk ship, return fire, a disclosure, a flight, a reading, a lost
// ability and the outcome, even if that takes more sentences. Take the view after the events:
// Summary gets the lost abilities and the final scores from it.
//
// A Report's events do not say where a ship moved. [Wording.Latest] tells that to the ship's
// owner.
func (w Wording) Summary(v seabattle.View, events iter.Seq[seabattle.Event]) string {
	if events == nil {
		return ""
	}
	return w.speaker().Summarizer(v).Summary(wording.SplitTurns(events)...)
}

// History returns a summary of each turn, oldest first. If the game is over, the last summary
// includes the outcome.
func (w Wording) History(v seabattle.View) []TurnSummary {
	summarizer := w.speaker().Summarizer(v)
	var history []TurnSummary
	for _, turn := range wording.SplitTurns(v.Events()) {
		history = append(history, TurnSummary{
			Player:   turn.Player,
			Text:     summarizer.Summary(turn),
			FirstSeq: turn.Events[0].Seq,
			LastSeq:  turn.Events[len(turn.Events)-1].Seq,
			Cells:    turn.CellsOn(turn.Player.Opponent()),
			OwnCells: turn.CellsOn(turn.Player),
		})
	}
	return history
}

// Latest returns a summary for a status line: all that has happened since the reader's last
// turn began, including the outcome. A missed turn does not count as the last turn. For a
// spectator, it describes the last turn of either player.
func (w Wording) Latest(v seabattle.View) string {
	turns := wording.SplitTurns(v.Events())
	first := 0
	for i, turn := range slices.Backward(turns) {
		if turn.HasMove && turn.Player != w.Reader.Opponent() {
			first = i
			break
		}
	}
	return w.speaker().Summarizer(v).Summary(turns[first:]...)
}

// ScoreLine describes the turn count, the scores and the supplies: "Round 3 of 30. Score: you
// 20, the opponent 10." It returns "" if the rules have none of these.
func (w Wording) ScoreLine(v seabattle.View) string { return w.speaker().ScoreLine(v) }

// Remaining returns a line for each class of owner's ships, with the count from
// View.Remaining, the damage and the abilities: "cruiser (3 decks): 1 of 2; decks hit: 1/3". A
// last line lists any abilities that belong to no ship.
func (w Wording) Remaining(v seabattle.View, owner seabattle.Player) []string {
	return w.speaker().Remaining(v, owner)
}
