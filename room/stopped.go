package room

import (
	"encoding/json"
	"slices"

	"github.com/seabattle/seabattle"
)

// stoppedView is p's view of an unfinished game, had it ended here with no winner.
// No move ends a game so, but a view's JSON can say it. So this reveals a copy of
// the game by a resignation, and puts the true ending in its place.
func stoppedView(game *seabattle.Game, p seabattle.Player, reason seabattle.Reason) (view seabattle.View, err error) {
	outcome := seabattle.Outcome{Reason: reason}
	resigned := game.Clone()
	if _, err = resigned.Play(seabattle.Move{Player: seabattle.First, Action: seabattle.Resign}); err != nil {
		return view, err
	}
	revealed, err := resigned.Reveal(p)
	if err != nil {
		return view, err
	}
	events := slices.Collect(revealed.Events())
	events[len(events)-1] = seabattle.Event{Seq: game.MoveCount(), Kind: seabattle.Ended, Outcome: outcome}
	var doc map[string]json.RawMessage
	if err := recode(revealed, &doc); err != nil {
		return view, err
	}
	ending := struct {
		Events  []seabattle.Event `json:"events"`
		Outcome seabattle.Outcome `json:"outcome"`
	}{events, outcome}
	if err := recode(ending, &doc); err != nil {
		return view, err
	}
	err = recode(doc, &view)
	return view, err
}

func recode[From, To any](from From, to *To) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, to)
}
