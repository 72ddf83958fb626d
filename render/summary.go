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
	// FirstSeq and LastSeq are those of its events. A turn that had to be missed has
	// the Seq of the move before it.
	FirstSeq int `json:"firstSeq"`
	LastSeq  int `json:"lastSeq"`
	// Cells are those fired at, asked about or disclosed on the board of Player's
	// opponent. OwnCells are the same on Player's own board.
	Cells    []seabattle.Coord `json:"cells,omitempty"`
	OwnCells []seabattle.Coord `json:"ownCells,omitempty"`
}

// Summary tells events, such as those of a Report, in a sentence or two: "You use the
// bomb at E5: 4 hits (battleship: D4 E4 F4 G4), 5 misses. The opponent loses the
// battleship and an ability (bomb)."
//
// It takes more sentences where it must. It never leaves out a sinking, return fire,
// a disclosure, a flight, a reading, a lost ability or the outcome. The view is one
// taken after the events: it tells which abilities were lost, and the final scores.
//
// A Report's events do not say where a ship went. [Wording.Latest] tells that to its owner.
func (w Wording) Summary(v seabattle.View, events iter.Seq[seabattle.Event]) string {
	if events == nil {
		return ""
	}
	return w.speaker().Summarizer(v).Summary(wording.SplitTurns(events)...)
}

// History has a summary of each turn, from the first. The last one tells the outcome.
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

// Latest is the summary for a status line: all that has happened since the reader's
// own last turn began, and the outcome. A turn that had to be missed does not count
// as the last. A spectator is told of the last turn of either player.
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

// ScoreLine tells the turn count, the scores and the supplies, where the rules have
// them: "Round 3 of 30. Score: you 20, the opponent 10." For other rules it is "".
func (w Wording) ScoreLine(v seabattle.View) string { return w.speaker().ScoreLine(v) }

// Remaining has a line for each class of owner's ships, as View.Remaining counts
// them, with its damage and its abilities: "cruiser (3 decks): 1 of 2; decks
// hit: 1/3". A last line has the abilities that belong to no ship.
func (w Wording) Remaining(v seabattle.View, owner seabattle.Player) []string {
	return w.speaker().Remaining(v, owner)
}
