package seabattletest

import (
	"errors"
	"slices"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// The hooks that CustomVariants mixes in. Their Model methods let the slow model run them too.

func drawCustomRules(t *rapid.T) seabattle.Rules {
	const (
		placementRule = 1 << iota
		turnRule
		endRule
		trapPiece
		trapShip
		allHooks = 1<<iota - 1
	)
	rules := drawRules(t)
	hooks := rapid.IntRange(1, allHooks).Draw(t, "hooks")
	if hooks&placementRule != 0 {
		rules.Placement = island{seabattle.Coord{Col: oneOf(t, "col", 0, 1, 2), Row: oneOf(t, "row", 0, 1, 2)}}
	}
	if hooks&turnRule != 0 {
		rules.Turns = underdog{}
	}
	if hooks&endRule != 0 {
		rules.Ending = firstTo{rapid.IntRange(1, 8).Draw(t, "hits")}
	}
	if hooks&trapPiece != 0 {
		piece := seabattle.Class{Name: "trap", Role: seabattle.Other, Count: 1, Effect: trap{}}
		rules.Fleet = append(rules.Fleet, piece)
	}
	if hooks&trapShip != 0 {
		rules.Fleet[0].Effect = trap{}
	}
	return rules
}

// island is a cell where nothing may stand.
type island struct{ At seabattle.Coord }

func (i island) CheckPlacement(_ *seabattle.Variant, p seabattle.Piece) error {
	if slices.Contains(p.Cells, i.At) {
		return errors.New("that is an island")
	}
	return nil
}

// underdog lets Second begin, and gives two shots to a player who is behind.
type underdog struct{}

func (u underdog) NextTurn(r seabattle.Record) (seabattle.Player, int) { return u.ModelTurn(r) }

func (underdog) ModelTurn(r refmodel.Record) (seabattle.Player, int) {
	p := seabattle.Second
	if r.LastVolley().Player == p {
		p = seabattle.First
	}
	if r.ShipsLeft(p) < r.ShipsLeft(p.Opponent()) {
		return p, 2
	}
	return p, 1
}

// firstTo gives the game to the player who reaches a number of hits.
type firstTo struct{ Hits int }

func (f firstTo) Judge(r seabattle.Record) seabattle.Verdict { return f.ModelVerdict(r) }

func (f firstTo) ModelVerdict(r refmodel.Record) seabattle.Verdict {
	p := r.LastVolley().Player
	return seabattle.Verdict{Over: r.Hits(p) >= f.Hits, Winner: p, Why: "enough hits"}
}

// trap does all that an effect can.
type trap struct{}

func (t trap) React(_ seabattle.Record, _ seabattle.Player, hit seabattle.Shot) seabattle.Reaction {
	return t.ModelReaction(hit)
}

func (trap) ModelReaction(hit seabattle.Shot) seabattle.Reaction {
	left := seabattle.Coord{Col: hit.At.Col - 1, Row: hit.At.Row}
	below := seabattle.Coord{Col: hit.At.Col, Row: hit.At.Row + 1}
	return seabattle.Reaction{
		MissTurns: 1,
		Disclose:  seabattle.ShipCell,
		FireBack:  []seabattle.Coord{left, below, left},
	}
}
