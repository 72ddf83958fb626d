package external

import (
	"bytes"
	"cmp"
	"encoding/json"

	"github.com/seabattle/seabattle"
)

// viewParts gathers the requests into the JSON that a View is read from.
type viewParts struct {
	Player  seabattle.Player   `json:"player"`
	Rules   json.RawMessage    `json:"rules"`
	Turn    seabattle.Turn     `json:"turn"`
	Outcome *seabattle.Outcome `json:"outcome,omitzero"`
	First   seatParts          `json:"first"`
	Second  seatParts          `json:"second"`
	Events  []seabattle.Event  `json:"events"`
}

type seatParts struct {
	Board []seabattle.Piece `json:"board,omitzero"`
}

func (v *viewParts) add(r request) {
	if r.Rules != nil {
		v.Rules = r.Rules
	}
	v.Player = cmp.Or(r.Player, v.Player)
	if r.Board != nil && v.Player == seabattle.First {
		v.First.Board = r.Board
	} else if r.Board != nil {
		v.Second.Board = r.Board
	}
	v.Turn = r.Turn
	v.Outcome = r.Outcome
	v.Events = append(v.Events, r.Events...)
}

func (v *viewParts) decode(custom []*seabattle.Variant) (seabattle.View, error) {
	data, err := json.Marshal(v)
	if err != nil {
		return seabattle.View{}, err
	}
	return seabattle.LoadView(bytes.NewReader(data), custom...)
}
